/* Has the computer take a decision: for its own side, or for a person who has typed `auto`. */
#include "game/session/advance.h"

#include "core/grammar/grammar.h"
#include "game/session/attempt.h"
#include "game/session/news.h"

void game_let_go(Game *game)
{
    game->thinking = true;
    g_mutex_unlock(&game->lock);
}

void game_take_back(Game *game)
{
    g_mutex_lock(&game->lock);
    game->thinking = false;
}

/* Puts a mind of the side's as it was after the side's last decision. */
static void recall(const Game *game, int side, Mind *mind)
{
    mind_reset(mind);
    for (int i = game->record->length - 1; i > 0; i--) {
        const Entry *entry = entry_at(game->record, i);

        if (!entry->thought || entry->side != side)
            continue;

        json_auto_t *json = entry_json(entry);
        const json_t *thought = json_object_get(json, "thought");
        const json_t *memory = json_object_get(thought, "memory");

        mind->rolls = clamp_int(member_int(thought, "counter", 0), 0, INT_MAX / 2);
        if (mind->player->recall && json_is_object(memory))
            mind->player->recall(mind->player, mind->memory, memory);
        return;
    }
}

Mind *game_adviser(Game *game, int side, Line *why)
{
    Mind *mind = &game->advisers[side];
    const Player *player = game->minds[side].player;

    if (!mind->player) {
        player =
            game->coach->adviser ? game->coach->adviser(game->world, player, side, why) : player;
        if (!player)
            return NULL;
        mind_init(mind, player);
    }
    recall(game, side, mind);
    return mind;
}

/* The mind that is to take the decision, ready to do so. */
static Mind *mind_for(Game *game, const Intent *intent)
{
    Mind *mind = intent->mandate.advised ? game_adviser(game, intent->side, NULL) : NULL;

    if (!mind) {
        mind = &game->minds[intent->side];
        recall(game, intent->side, mind);
    } else if (game->accepted && mind->player->recall) {
        mind->player->recall(mind->player, mind->memory, game->accepted);
    }
    return mind;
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

static json_t *thought_json(const Game *game, int side, const Mind *mind, json_t *log)
{
    static const char *const LISTS[] = {"rolls", "rolled-at", "answers", "cells"};
    const json_t *players = json_object_get(game->record->header, "players");
    json_t *thought =
        json_pack("{s:s, s:i, s:O}", "player",
                  mind == &game->minds[side] ? member_text(players, viewer_id(game->world, side))
                                             : mind->player->name,
                  "counter", mind->rolls, "trace", json_object_get(log, "events"));

    for (int i = 0; i < COUNT(LISTS); i++)
        if (json_array_size(json_object_get(log, LISTS[i])) > 0)
            json_object_set(thought, LISTS[i], json_object_get(log, LISTS[i]));
    if (mind->player->save)
        json_object_set_new(thought, "memory", mind->player->save(mind->player, mind->memory));
    return thought;
}

static Decision decide(Seat *seat, Mind *mind, Run *run, Command *command)
{
    Game *game = seat->game;
    Patience patience = seat_patience(seat);
    Counsel counsel = {record_seed(game->record), run_witness(run), NULL, &patience};

    game_let_go(game);

    Decision decision = mind_decide(mind, &run->at, &counsel, command);

    game_take_back(game);
    return decision;
}

static bool carry_out(Game *game, const Intent *intent, const Mind *mind, const Run *run,
                      const Command *command, Line *why)
{
    json_auto_t *thought = thought_json(game, intent->side, mind, run->log);
    Line text = {0};
    Intent decided = {intent->side, intent->by, text.text, intent->mandate, thought};

    command_write(game->world, command, &text);
    g_clear_pointer(&game->accepted, json_decref);
    if (intent->by == BY_AUTO)
        game_tell(game, only(intent->side), "auto", "%s: %s",
                  intent->mandate.advised ? "As advised" : "Auto", text.text);
    return attempt_command(game, &decided, false, why);
}

bool game_think(Seat *seat, const Intent *intent, bool begun, Line *why)
{
    Game *game = seat->game;
    Position before = game_position(game), at = {game->world, game->scratch};
    int side = intent->side;
    Asking asking = {game, intent->given, true, false};
    Run run = {.source = attempt_answers, .context = &asking};
    Command command;
    bool sound = true;

    if (side != decider(&before) || side == REFEREE || !game->minds[side].player)
        return refuse(why, "No doctrine can take this decision.");
    state_copy(game->scratch, &before);
    run_open(&run, &at);

    Mind *mind = mind_for(game, intent);
    Decision decision = decide(seat, mind, &run, &command);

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
        sound = carry_out(game, intent, mind, &run, &command, why);
    }
    run_close(&run);
    return sound;
}

/* ---- A person's `auto` */

static bool auto_stopped(const Game *game)
{
    return json_is_true(json_object_get(game->record->header, "auto-stopped"));
}

void game_stop_auto(Game *game)
{
    if (auto_under_way(game, 0) || auto_under_way(game, 1))
        game_write(game, "settings", json_pack("{s:b}", "auto-stopped", true), NULL);
}

const Mandate *auto_under_way(const Game *game, int side)
{
    const State *state = game->record->state;
    const Entry *last = side == REFEREE || auto_stopped(game)
                            ? NULL
                            : auto_before(game->record, game->record->length, side);

    if (last && last->mandate.whole_turn)
        return last->mandate.number == state->turn ? &last->mandate : NULL;
    for (int i = 0; last && i < state->depth; i++)
        if (state->agenda[i].serial == last->mandate.number)
            return &last->mandate;
    return NULL;
}

static bool hand_over(Seat *seat, bool whole_turn, bool advised, Line *why)
{
    Position at = game_position(seat->game);
    const Step *step = current_step(&at);
    Mandate mandate = {whole_turn, whole_turn ? at.state->turn : step->serial, advised};

    if (auto_stopped(seat->game))
        game_write(seat->game, "settings", json_pack("{s:b}", "auto-stopped", false), NULL);
    return game_think(seat, &(Intent){step->side, BY_AUTO, .mandate = mandate}, false, why);
}

bool game_auto(Seat *seat, bool whole_turn, Line *why)
{
    return hand_over(seat, whole_turn, false, why);
}

bool game_accept(Seat *seat, json_t *memory, Line *why)
{
    json_decref(seat->game->accepted);
    seat->game->accepted = json_incref(memory);
    return hand_over(seat, false, true, why);
}
