/* Runs a command on a copy of the state with the answers gathered so far, and enters it or waits.
 */
#include "game/session/attempt.h"

#include "game/session/news.h"
#include "game/session/prompt.h"
#include "game/session/thrown.h"

enum { SILENT_ROLLS_SHOWN = 3 };

static bool referee_present(const Game *game)
{
    unsigned persons = game_persons(game);

    return persons == 0 || (game->world->mode == MODE_REFEREE && persons == EVERYONE);
}

/* The person to put a request to, or NONE if it is secret from all of them. */
static int answerer_of(const Game *game, const Request *request, int commander)
{
    const int sides[] = {request->side, commander, 0, 1};

    if (commander == REFEREE && referee_present(game))
        return REFEREE;
    for (int i = 0; i < COUNT(sides); i++)
        if (game_is_person(game, sides[i]) && may_see(sides[i], request->audience))
            return sides[i];
    return referee_present(game) || request->want == WANT_FACT ? REFEREE : NONE;
}

static bool must_be_typed(const Asking *asking, const Request *request)
{
    const Game *game = asking->game;

    if (request->want == WANT_FACT)
        return true;
    if (request->want == WANT_LOT || answerer_of(game, request, NONE) == NONE)
        return false;
    if (asking->personal && thrown_is_for(game, request))
        return true;
    if (game->dice == DICE_AUTO)
        return false;
    return game->dice == DICE_ALL || (!asking->thinking && game_is_person(game, request->side));
}

Reply attempt_answers(Run *run, const Request *request, Answer *answer)
{
    const Asking *asking = run->context;
    bool answered = asking->given && run->asked < (int)asking->given->len;
    const char *text = answered ? asking->given->pdata[run->asked] : NULL;

    if (text && answer_read(run->at.world, request, text, answer, NULL))
        return REPLY_GIVEN;
    if (answered && !text && request->want != WANT_FACT)
        return REPLY_SEEDED;
    return must_be_typed(asking, request) ? REPLY_WAIT : REPLY_SEEDED;
}

void game_stop_waiting(Game *game)
{
    json_decref(game->wait.log);
    game->wait = (Wait){0};
}

void game_drop_pending(Game *game)
{
    if (game->record->pending)
        game_write(game, "cancel", json_object(), NULL);
    game_stop_waiting(game);
}

void attempt_tell(Game *game, const Run *run, const Intent *intent)
{
    const json_t *earlier = game->wait.log;
    const json_t *roll = json_array_get(json_object_get(run->log, "rolls"),
                                        json_array_size(json_object_get(earlier, "rolls")));

    if (game->wait.rolled && roll) {
        Line text = {0};

        log_roll_text(roll, &text);
        game_tell(game, member_audience(game->world, roll), "roll", "Rolled %s.", text.text);
    }
    game_tell_events(game, json_object_get(run->log, "events"),
                     json_array_size(json_object_get(earlier, "events")), intent,
                     game->record->length);
    game_stop_waiting(game);
}

void attempt_wait(Game *game, const Run *run, int commander, bool midway)
{
    Wait *wait = &game->wait;

    *wait = (Wait){.active = true,
                   .request = run->wanted,
                   .purpose = run->purpose,
                   .index = run->asked,
                   .answerer = answerer_of(game, &run->wanted, commander),
                   .shows = midway ? run_shows(run, game->record->state) : 0,
                   .midway = midway,
                   .log = json_incref(run->log)};
    wait->request.purpose = wait->purpose.text;
}

/* A doctrine's thought is long, so if its entry follows at once it is written only there. Should
 * that line be lost, the doctrine thinks again. */
void attempt_begin(Game *game, const Intent *intent, bool finished)
{
    Pending begun = {*intent, game->record->system->revision};

    if (finished && intent->thought) {
        begun.intent.thought = NULL;
        begun.intent.command = NULL;
    }
    if (begun.intent.command || !game->record->pending)
        game_write(game, "begin", pending_json(game->world, &begun), NULL);
}

/* A position that could not be loaded again must never reach the journal. */
static bool fit_to_keep(const Position *at, Line *why)
{
    Line fault = {0};

    return state_sound(at, &fault) ||
           refuse(why, "Salient's rules went wrong there, so nothing is changed: %s", fault.text);
}

static bool tells_all_of(const World *world, json_t *story, Audience audience)
{
    EACH_ITEM (event, story)
        if ((member_audience(world, event) & audience) == audience)
            return true;
    return false;
}

/* A roll bars `undo`, so those who may see it are told of it even if nothing comes of it. */
static void tell_silent_rolls(Game *game, const Run *run, Audience audience)
{
    json_auto_t *story = entry_story(run->log);
    Line text = {0};
    int count = 0;

    if (tells_all_of(game->world, story, audience))
        return;
    EACH (roll, run->log, "rolls") {
        if (member_audience(game->world, roll) != audience || ++count > SILENT_ROLLS_SHOWN)
            continue;
        line_add(&text, "%s", count > 1 ? "; " : "");
        log_roll_text(roll, &text);
    }
    if (count > SILENT_ROLLS_SHOWN)
        line_add(&text, "; and %d more", count - SILENT_ROLLS_SHOWN);
    if (count == 0)
        return;
    game_tell(game, audience, "dice", "Rolled %s. \"why\" explains.", text.text);
    game_reword(game, "Rolled %s.", text.text);
}

/* At a real table the computer announces what its rolls come to, when it has made up its mind. */
static bool is_desk_opponent(const Game *game, const Intent *intent)
{
    return intent->by == BY_COMPUTER && game->world->mode == MODE_REFEREE;
}

/* After one, the words of earlier answers may no longer be true. */
static bool is_correction(const Intent *intent)
{
    return command_is(intent->command, "set", NULL) || command_is(intent->command, "amend", NULL);
}

bool attempt_command(Game *game, const Intent *intent, bool begun, Line *why)
{
    Record *record = game->record;
    Position before = game_position(game), at = {game->world, game->scratch};
    Asking asking = {game, intent->given, false, intent->by == BY_PERSON};
    Run run = {.source = attempt_answers, .context = &asking, .refusable = intent->by == BY_PERSON};

    state_copy(game->scratch, &before);
    run_open(&run, &at);

    Ending ending = run_command(&run, record, record->length, game->scratch, intent->side,
                                intent->command, why);

    if (ending == RUN_DONE && !fit_to_keep(&at, why))
        ending = RUN_REFUSED;
    if (ending != RUN_REFUSED && !begun)
        attempt_begin(game, intent, ending == RUN_DONE);
    if (ending != RUN_REFUSED)
        attempt_tell(game, &run, intent);
    if (ending == RUN_DONE && !begun && !is_desk_opponent(game, intent) &&
        json_array_size(json_object_get(run.log, "rolls")) > 0) {
        tell_silent_rolls(game, &run, EVERYONE);
        for (int side = 0; side < SIDES; side++)
            tell_silent_rolls(game, &run, only(side));
    }
    if (ending == RUN_DONE && is_correction(intent))
        g_hash_table_remove_all(game->worded);
    if (ending == RUN_DONE)
        order_tell_passed_over(game, &at);
    if (ending == RUN_WAITING)
        attempt_wait(game, &run, intent->side, !command_is(intent->command, "amend", NULL));
    if (ending == RUN_DONE &&
        !game_write(game, "entry", run_entry(&run, intent, before.state), why))
        ending = RUN_REFUSED;
    run_close(&run);
    return ending != RUN_REFUSED;
}

/* A note changes nothing, so it can be entered while another command waits. */
static bool enter_note(Game *game, const Intent *intent, bool told, Line *why)
{
    Position at = game_position(game);
    Run run = {0};

    run_open(&run, &at);
    run_command(&run, game->record, game->record->length, game->record->state, intent->side,
                intent->command, why);
    if (told)
        game_tell_events(game, json_object_get(run.log, "events"), 0, intent, game->record->length);

    bool entered = game_write(game, "entry", run_entry(&run, intent, at.state), why);

    run_close(&run);
    return entered;
}

void game_keep_note(Game *game, int side, const char *command)
{
    enter_note(game, &(Intent){side, BY_PERSON, command}, false, NULL);
}

bool game_give(Game *game, int side, const char *command, Line *why)
{
    Intent intent = {side, BY_PERSON, command};
    bool given = command_is(command, "note", NULL) ? enter_note(game, &intent, true, why)
                                                   : attempt_command(game, &intent, false, why);

    if (given && (game->pause == PAUSE_FAULT || game->pause == PAUSE_CIRCLE))
        game->pause = PAUSE_NONE;
    return given;
}

void game_answer(Game *game, const char *text)
{
    game_write(game, "answer", json_pack("{s:i, s:s?}", "index", game->wait.index, "text", text),
               NULL);
    game->wait.rolled = !text;
    game->wait.active = false;
}
