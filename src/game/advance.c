/* Moves a game on: runs the pending command with the answers gathered so far, and takes the
 * computer's decisions and the forced ones, until a person is needed. */
#include "game/session.h"

#include "core/grammar.h"
#include "core/playout.h"

#include <string.h>

typedef struct Asking {
    const Game *game;
    const json_t *given;
    bool thinking;
} Asking;

static bool referee_present(const Game *game)
{
    unsigned persons = game_persons(game);

    return persons == 0 || (game->world->mode == MODE_REFEREE && persons == EVERYONE);
}

static bool is_person(const Game *game, int side)
{
    return (side == 0 || side == 1) && !game->computer[side];
}

/* The person to put a request to, or NONE if it is secret from all of them. */
static int answerer_of(const Game *game, const Request *request, int commander)
{
    const int sides[] = {request->side, commander, 0, 1};

    if (commander == REFEREE && referee_present(game))
        return REFEREE;
    for (int i = 0; i < COUNT(sides); i++)
        if (is_person(game, sides[i]) && may_see(sides[i], request->audience))
            return sides[i];
    return referee_present(game) || request->want == WANT_FACT ? REFEREE : NONE;
}

static bool must_be_typed(const Asking *asking, const Request *request)
{
    const Game *game = asking->game;

    if (request->want == WANT_FACT)
        return true;
    if (request->want == WANT_LOT || game->dice == DICE_AUTO ||
        answerer_of(game, request, NONE) == NONE)
        return false;
    return game->dice == DICE_ALL || (!asking->thinking && is_person(game, request->side));
}

static Reply typed_answers(Run *run, const Request *request, Answer *answer)
{
    const Asking *asking = run->context;
    const json_t *given = json_array_get(asking->given, run->asked);

    if (json_is_string(given) &&
        answer_read(run->at.world, request, json_string_value(given), answer, NULL))
        return REPLY_GIVEN;
    if (json_is_null(given) && request->want != WANT_FACT)
        return REPLY_SEEDED;
    return must_be_typed(asking, request) ? REPLY_WAIT : REPLY_SEEDED;
}

void game_stop_waiting(Game *game)
{
    json_decref(game->wait.log);
    game->wait = (Wait){0};
}

static int side_of(const Game *game, const json_t *intent)
{
    return viewer_find(game->world, member_text(intent, "side"));
}

/* Tells what this run has that the last one of the same command did not. */
static void tell_progress(Game *game, const Run *run, const json_t *intent)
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

static void begin_waiting(Game *game, const Run *run, int commander, bool midway)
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
static void write_begin(Game *game, json_t *intent, bool finished)
{
    json_t *line = json_copy(intent);

    put_int(line, "revision", game->record->system->revision);
    if (finished && json_object_del(line, "thought") == 0)
        json_object_del(line, "command");
    if (json_object_get(line, "command") || !game->record->pending)
        game_write(game, "begin", json_incref(line), NULL);
    json_decref(line);
}

/* A position that could not be loaded again must never reach the journal. */
static bool fit_to_keep(const Position *at, Line *why)
{
    Line fault = {0};

    return state_sound(at, &fault) ||
           refuse(why, "Salient's rules went wrong there, so nothing is changed: %s", fault.text);
}

/* Runs the intent's command. Unless it is already `begun`, a refusal leaves no trace. */
static bool attempt(Game *game, json_t *intent, bool begun, Line *why)
{
    Record *record = game->record;
    Position before = game_position(game), at = {game->world, game->scratch};
    const char *command = member_text(intent, "command");
    Asking asking = {game, json_object_get(intent, "given"), false};
    Run run = {.source = typed_answers, .context = &asking};
    int side = side_of(game, intent);

    json_incref(intent); /* it may be the pending one, which the entry replaces */
    state_copy(game->scratch, &before);
    run_open(&run, &at);

    Ending ending = run_command(&run, record, record->length, game->scratch, side, command, why);

    if (ending == RUN_DONE && !fit_to_keep(&at, why))
        ending = RUN_REFUSED;
    if (ending != RUN_REFUSED && !begun)
        write_begin(game, intent, ending == RUN_DONE);
    if (ending != RUN_REFUSED)
        tell_progress(game, &run, intent);
    if (ending == RUN_WAITING)
        begin_waiting(game, &run, side, !command_is(command, "amend", NULL));
    if (ending == RUN_DONE &&
        !game_write(game, "entry", run_entry(&run, intent, before.state), why))
        ending = RUN_REFUSED;
    run_close(&run);
    json_decref(intent);
    return ending != RUN_REFUSED;
}

static json_t *new_intent(const Game *game, int side, By by, const char *command)
{
    json_t *intent = json_pack("{s:s, s:s}", "side", viewer_id(game->world, side), "by",
                               domain_id(game->world, &BY_DOMAIN, by));

    if (command)
        put_text(intent, "command", command);
    return intent;
}

/* A note changes nothing, so it can be entered while another command waits. */
static bool enter_note(Game *game, json_t *intent, Line *why)
{
    Position at = game_position(game);
    Run run = {0};

    run_open(&run, &at);
    run_command(&run, game->record, game->record->length, game->record->state,
                side_of(game, intent), member_text(intent, "command"), why);
    game_tell_events(game, json_object_get(run.log, "events"), 0, intent, game->record->length);

    bool entered = game_write(game, "entry", run_entry(&run, intent, at.state), why);

    run_close(&run);
    return entered;
}

bool game_give(Game *game, int side, const char *command, Line *why)
{
    json_t *intent = new_intent(game, side, BY_PERSON, command);
    bool given = command_is(command, "note", NULL) ? enter_note(game, intent, why)
                                                   : attempt(game, intent, false, why);

    json_decref(intent);
    if (given && game->pause == PAUSE_FAULT)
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

/* ---- The computer's decisions */

void game_recall(Game *game, int side)
{
    Mind *mind = &game->minds[side];

    mind_reset(mind);
    for (int i = game->record->length - 1; i > 0; i--) {
        const Entry *entry = entry_at(game->record, i);

        if (!entry->thought || entry->side != side)
            continue;

        json_t *json = entry_json(entry), *thought = json_object_get(json, "thought");
        const json_t *memory = json_object_get(thought, "memory");

        mind->rolls = clamp_int(member_int(thought, "counter", 0), 0, INT_MAX / 2);
        if (mind->player->recall && json_is_object(memory))
            mind->player->recall(mind->player, mind->memory, memory);
        json_decref(json);
        return;
    }
}

static bool keep_going(void *context, int done, int total)
{
    Seat *seat = context;

    if (seat->progress && g_mutex_trylock(&seat->progress_lock)) {
        seat->progress(seat->progress_context, done, total);
        g_mutex_unlock(&seat->progress_lock);
    }
    return !atomic_load(&seat->game->interrupted);
}

Patience seat_patience(Seat *seat)
{
    return (Patience){seat, keep_going};
}

static json_t *thought_json(const Game *game, int side, json_t *log)
{
    static const char *const LISTS[] = {"rolls", "answers"};
    const Mind *mind = &game->minds[side];
    const json_t *players = json_object_get(game->record->header, "players");
    json_t *thought =
        json_pack("{s:s, s:i, s:O}", "player", member_text(players, viewer_id(game->world, side)),
                  "counter", mind->rolls, "trace", json_object_get(log, "events"));

    for (int i = 0; i < COUNT(LISTS); i++)
        if (json_array_size(json_object_get(log, LISTS[i])) > 0)
            json_object_set(thought, LISTS[i], json_object_get(log, LISTS[i]));
    if (mind->player->save)
        json_object_set_new(thought, "memory", mind->player->save(mind->player, mind->memory));
    return thought;
}

static Decision decide(Seat *seat, int side, Run *run, Command *command)
{
    Game *game = seat->game;
    Patience patience = seat_patience(seat);
    Counsel counsel = {record_seed(game->record), run_witness(run), NULL, &patience};

    game_recall(game, side);
    game_let_go(game);

    Decision decision = mind_decide(&game->minds[side], &run->at, &counsel, command);

    game_take_back(game);
    return decision;
}

static bool carry_out(Game *game, json_t *intent, const Run *run, const Command *command, Line *why)
{
    int side = side_of(game, intent);
    json_t *decided = json_copy(intent);
    Line text = {0};

    command_write(game->world, command, &text);
    json_object_del(decided, "given");
    put_text(decided, "command", text.text);
    json_object_set_new(decided, "thought", thought_json(game, side, run->log));
    if (json_object_get(intent, "auto"))
        game_tell(game, only(side), "auto", "Auto: %s", text.text);

    bool accepted = attempt(game, decided, false, why);

    json_decref(decided);
    return accepted;
}

/* Has the doctrine choose a command for an intent that lacks one, and runs that. */
static bool think(Seat *seat, json_t *intent, bool begun, Line *why)
{
    Game *game = seat->game;
    Position before = game_position(game), at = {game->world, game->scratch};
    int side = side_of(game, intent);
    Asking asking = {game, json_object_get(intent, "given"), true};
    Run run = {.source = typed_answers, .context = &asking};
    Command command;
    bool sound = true;

    if (side != decider(&before) || side == REFEREE || !game->minds[side].player)
        return refuse(why, "No doctrine can take this decision.");
    state_copy(game->scratch, &before);
    run_open(&run, &at);

    Decision decision = decide(seat, side, &run, &command);

    if (decision == DECISION_NONE) {
        sound = refuse(why, "The rules offer the computer no move, which is a fault in Salient.");
    } else if (decision == DECISION_WAITING) {
        if (!begun)
            write_begin(game, intent, false);
        tell_progress(game, &run, intent);
        begin_waiting(game, &run, side, false);
    } else if (!atomic_load(&game->interrupted)) {
        /* A thought cut short is thrown away, so that the seed still decides the game. */
        tell_progress(game, &run, intent);
        sound = carry_out(game, intent, &run, &command, why);
    }
    run_close(&run);
    return sound;
}

const Entry *auto_before(const Record *record, int index, int side)
{
    for (int i = index - 1; i > 0; i--) {
        const Entry *entry = entry_at(record, i);

        if (entry->side == side && entry->by != BY_FORCED && !entry->remark)
            return entry->by == BY_AUTO ? entry : NULL;
    }
    return NULL;
}

bool auto_under_way(const Game *game, int side)
{
    const State *state = game->record->state;
    const Entry *last = side == REFEREE || game->dismissed
                            ? NULL
                            : auto_before(game->record, game->record->length, side);

    if (last && last->whole_turn)
        return last->mandate == state->turn;
    for (int i = 0; last && i < state->depth; i++)
        if (state->agenda[i].serial == last->mandate)
            return true;
    return false;
}

static bool think_for(Seat *seat, int side, bool whole_turn, int mandate, Line *why)
{
    json_t *intent = new_intent(seat->game, side, BY_AUTO, NULL);

    json_object_set_new(intent, "auto", json_pack("{s:i}", whole_turn ? "turn" : "step", mandate));

    bool sound = think(seat, intent, false, why);

    json_decref(intent);
    return sound;
}

bool game_auto(Seat *seat, bool whole_turn, Line *why)
{
    Position at = game_position(seat->game);
    const Step *step = current_step(&at);

    seat->game->dismissed = false;
    return think_for(seat, step->side, whole_turn, whole_turn ? at.state->turn : step->serial, why);
}

/* ---- Going on */

const Choices *game_choices(Game *game)
{
    Position at = game_position(game);

    if (game->listed != game->version) {
        game->listed = game->version;
        game->choices->count = 0;
        if (current_step(&at))
            list_choices(&at, game->choices);
    }
    return game->choices;
}

int game_prompted(const Game *game)
{
    Position at = game_position(game);
    int side = decider(&at);

    if (game->wait.active)
        return game->wait.answerer;
    if (game->pause != PAUSE_NONE || (game->record->pending && !game_drafting(game)))
        return NONE;
    return side == REFEREE || is_person(game, side) ? side : NONE;
}

/* A report is the table's to give, however few examples are listed. */
static const Command *forced_command(Game *game, const Step *step)
{
    if (game->world->system->steps[step->type].always_ask)
        return NULL;

    const Choices *choices = game_choices(game);

    return choices->count == 1 && !(choices->command[0].verb->flags & VERB_REPORT)
               ? &choices->command[0]
               : NULL;
}

static bool take_forced(Game *game, const Step *step, const Command *command, Line *why)
{
    const StepType *type = &game->world->system->steps[step->type];
    Line text = {0};

    command_write(game->world, command, &text);
    if (!type->unannounced)
        game_tell(game, step->side == REFEREE ? EVERYONE : only(step->side), "forced",
                  "%s, %s: \"%s\" is the only choice.", side_title(game->world, step->side),
                  type->title ? type->title : type->name, text.text);

    json_t *intent = new_intent(game, step->side, BY_FORCED, text.text);
    bool accepted = attempt(game, intent, false, why);

    json_decref(intent);
    return accepted;
}

static void drop_pending(Game *game)
{
    if (game->record->pending)
        game_write(game, "cancel", json_object(), NULL);
    game_stop_waiting(game);
}

static bool run_pending(Seat *seat, Line *why)
{
    Game *game = seat->game;
    json_t *pending = json_incref(game->record->pending);
    int revision = game->record->system->revision;
    bool personal = strcmp(member_text(pending, "by"), "person") == 0, sound = true;

    if (member_int(pending, "revision", revision) != revision) {
        game_tell(game, EVERYONE, "notice",
                  "The rules have been revised since the waiting command was given, so it is asked "
                  "again.");
        drop_pending(game);
    } else if (!json_object_get(pending, "command")) {
        sound = think(seat, pending, true, why);
    } else if (!attempt(game, pending, true, why)) {
        sound = personal;
        if (personal) {
            game_tell(game, EVERYONE, "cancel", "%s", why->text);
            drop_pending(game);
        }
    }
    json_decref(pending);
    return sound;
}

typedef enum Progress { MOVED, NEEDS_PERSON, FAULTED } Progress;

static Progress moved(bool sound)
{
    return sound ? MOVED : FAULTED;
}

static Progress take_step(Seat *seat, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    const Step *step = current_step(&at);
    const Command *forced;
    Command draft;

    if (game_drafting(game) && draft_command(game, &draft) && game_prompted(game) != NONE)
        return NEEDS_PERSON;
    if (game_drafting(game))
        drop_pending(game);
    if (game->record->pending)
        return moved(run_pending(seat, why));
    if (game->record->length > 0 && !step)
        return NEEDS_PERSON;

    if (!step || (step->side != REFEREE && game->computer[step->side])) {
        json_t *intent = step ? new_intent(game, step->side, BY_COMPUTER, NULL)
                              : new_intent(game, REFEREE, BY_FORCED, "start");
        bool sound = step ? think(seat, intent, false, why) : attempt(game, intent, false, why);

        json_decref(intent);
        return moved(sound);
    }
    if (auto_under_way(game, step->side)) {
        const Entry *last = auto_before(game->record, game->record->length, step->side);

        return moved(think_for(seat, step->side, last->whole_turn, last->mandate, why));
    }
    forced = forced_command(game, step);
    return forced ? moved(take_forced(game, step, forced, why)) : NEEDS_PERSON;
}

static bool is_watched(const Game *game)
{
    if (game_persons(game) != 0 || game->hurried || game->world->mode != MODE_PLAY)
        return false;
    for (guint i = 0; i < game->seats->len; i++)
        if (((const Seat *)game->seats->pdata[i])->rights & SALIENT_SEAT_INTERACTIVE)
            return true;
    return false;
}

static void pause_game(Game *game, Pause pause)
{
    game->pause = pause;
    game->version++;
}

static void heed_interrupt(Game *game)
{
    Position at = game_position(game);
    int side = decider(&at);

    if (game->wait.active || side == NONE || side == REFEREE)
        return;
    if (game->computer[side] || (game->record->pending && !game_drafting(game)))
        pause_game(game, PAUSE_INTERRUPTED);
    else
        game->dismissed = true;
}

void game_advance(Seat *seat)
{
    Game *game = seat->game;
    const State *state = game->record->state;
    int turn = state->turn;

    for (int actions = 0; !game->replay && !game->wait.active && game->pause == PAUSE_NONE;
         actions++) {
        Line why = {0};
        Progress progress = actions < PLAYOUT_ACTIONS_LIMIT
                                ? take_step(seat, &why)
                                : moved(refuse(&why, "This game shows no sign of ending."));

        if (progress == NEEDS_PERSON) {
            game_teach(game);
            return;
        }
        if (progress == FAULTED) {
            game_tell(game, EVERYONE, "warning", "%s", why.text);
            drop_pending(game);
            pause_game(game, PAUSE_FAULT);
        } else if (atomic_exchange(&game->interrupted, false) || game->ending) {
            heed_interrupt(game);
        } else if (state->turn != turn && state->outcome == NONE && !game->wait.active &&
                   is_watched(game)) {
            pause_game(game, PAUSE_WATCHING);
        }
    }
}
