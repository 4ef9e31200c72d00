/* Moves a game on: takes the computer's decisions and the forced ones, until a person is needed. */
#include "game/session/attempt.h"

#include "core/engine/playout.h"
#include "core/grammar/grammar.h"

#include <string.h>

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
    int side = intent_side(game, intent);
    json_t *decided = json_copy(intent);
    Line text = {0};

    command_write(game->world, command, &text);
    json_object_del(decided, "given");
    put_text(decided, "command", text.text);
    json_object_set_new(decided, "thought", thought_json(game, side, run->log));
    if (json_object_get(intent, "auto"))
        game_tell(game, only(side), "auto", "Auto: %s", text.text);

    bool accepted = attempt_command(game, decided, false, why);

    json_decref(decided);
    return accepted;
}

/* Has the doctrine choose a command for an intent that lacks one, and runs that. */
static bool think(Seat *seat, json_t *intent, bool begun, Line *why)
{
    Game *game = seat->game;
    Position before = game_position(game), at = {game->world, game->scratch};
    int side = intent_side(game, intent);
    Asking asking = {game, json_object_get(intent, "given"), true};
    Run run = {.source = attempt_answers, .context = &asking};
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
            attempt_begin(game, intent, false);
        attempt_tell(game, &run, intent);
        attempt_wait(game, &run, side, false);
    } else if (!atomic_load(&game->interrupted)) {
        /* A thought cut short is thrown away, so that the seed still decides the game. */
        attempt_tell(game, &run, intent);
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

static bool auto_stopped(const Game *game)
{
    return json_is_true(json_object_get(game->record->header, "auto-stopped"));
}

void game_stop_auto(Game *game)
{
    if (auto_under_way(game, 0) || auto_under_way(game, 1))
        game_write(game, "settings", json_pack("{s:b}", "auto-stopped", true), NULL);
}

bool auto_under_way(const Game *game, int side)
{
    const State *state = game->record->state;
    const Entry *last = side == REFEREE || auto_stopped(game)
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
    json_t *intent = intent_new(seat->game, side, BY_AUTO, NULL);

    json_object_set_new(intent, "auto", json_pack("{s:i}", whole_turn ? "turn" : "step", mandate));

    bool sound = think(seat, intent, false, why);

    json_decref(intent);
    return sound;
}

bool game_auto(Seat *seat, bool whole_turn, Line *why)
{
    Position at = game_position(seat->game);
    const Step *step = current_step(&at);

    if (auto_stopped(seat->game))
        game_write(seat->game, "settings", json_pack("{s:b}", "auto-stopped", false), NULL);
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
    return side == REFEREE || game_is_person(game, side) ? side : NONE;
}

/* A report is the table's to give, however few examples are listed. */
static const Command *forced_command(Game *game, const Step *step)
{
    const StepType *type = &game->world->system->steps[step->type];

    if (type->always_ask)
        return NULL;

    const Choices *choices = game_choices(game);

    for (int i = 0; type->waived_by && i < choices->count; i++)
        if (choices->command[i].verb == type->waived_by)
            return &choices->command[i];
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

    json_t *intent = intent_new(game, step->side, BY_FORCED, text.text);
    bool accepted = attempt_command(game, intent, false, why);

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
    } else if (!attempt_command(game, pending, true, why)) {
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
        json_t *intent = step ? intent_new(game, step->side, BY_COMPUTER, NULL)
                              : intent_new(game, REFEREE, BY_FORCED, "start");
        bool sound =
            step ? think(seat, intent, false, why) : attempt_command(game, intent, false, why);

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
        game_stop_auto(game);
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
