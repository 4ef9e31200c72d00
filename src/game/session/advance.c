/* Moves a game on: takes the computer's decisions and the forced ones, until a person is needed. */
#include "game/session/advance.h"

#include "core/engine/circle.h"
#include "core/engine/playout.h"
#include "core/grammar/grammar.h"
#include "game/session/attempt.h"
#include "game/session/news.h"
#include "game/session/prompt.h"
#include "game/session/thrown.h"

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
    if (game->pause != PAUSE_NONE || game_in_mid_command(game))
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

    return attempt_command(game, &(Intent){step->side, BY_FORCED, text.text}, false, why);
}

static bool run_pending(Seat *seat, Line *why)
{
    Game *game = seat->game;
    const Pending *pending = game->record->pending;
    bool personal = pending->intent.by == BY_PERSON;

    if (pending->revision != NONE && pending->revision != game->record->system->revision) {
        game_tell(game, EVERYONE, "notice",
                  "The rules have been revised since the waiting command was given, so it is asked "
                  "again.");
        game_drop_pending(game);
        return true;
    }
    if (!pending->intent.command)
        return game_think(seat, &pending->intent, true, why);
    if (attempt_command(game, &pending->intent, true, why))
        return true;
    if (personal) {
        game_tell_giver(game, game_giver(game, pending->intent.side), "cancel", NULL, "%s",
                        why->text);
        game_drop_pending(game);
    }
    return personal;
}

typedef enum Progress { MOVED, NEEDS_PERSON, CIRCLING, FAULTED } Progress;

static Progress moved(bool sound)
{
    return sound ? MOVED : FAULTED;
}

/* A doctrine that goes round in circles stops the game, or hands a person back his `auto`. */
static Progress think(Seat *seat, const Intent *intent, Circle *circle, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);

    if (circle_advance(circle, &at, &game->minds[intent->side], why))
        return moved(game_think(seat, intent, false, why));
    if (intent->by == BY_COMPUTER)
        return CIRCLING;
    game_tell(game, only(intent->side), "warning", "%s", why->text);
    game_stop_auto(game);
    return MOVED;
}

static Progress take_step(Seat *seat, Circle *circle, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    const Step *step = current_step(&at);
    Command draft;

    if (game_drafting(game) && draft_command(game, &draft) && game_prompted(game) != NONE)
        return NEEDS_PERSON;
    if (game_drafting(game))
        game_drop_pending(game);
    if (game->record->pending)
        return moved(run_pending(seat, why));
    if (game->record->length > 0 && !step)
        return NEEDS_PERSON;
    if (!step)
        return moved(attempt_command(game, &(Intent){REFEREE, BY_FORCED, "start"}, false, why));
    if (step->side != REFEREE && game->computer[step->side])
        return think(seat, &(Intent){step->side, BY_COMPUTER}, circle, why);

    const Mandate *mandate = auto_under_way(game, step->side);

    if (mandate)
        return think(seat, &(Intent){step->side, BY_AUTO, .mandate = *mandate}, circle, why);

    const Command *forced = forced_command(game, step);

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
    if (game->computer[side] || game_in_mid_command(game))
        pause_game(game, PAUSE_INTERRUPTED);
    else
        game_stop_auto(game);
}

void game_advance(Seat *seat)
{
    Game *game = seat->game;
    const State *state = game->record->state;
    int turn = state->turn;
    Circle circle;

    circle_start(&circle, 0);
    thrown_answer(seat);
    answer_if_foregone(seat);
    for (int actions = 0; !game->replay && !game->wait.active && game->pause == PAUSE_NONE;
         actions++) {
        Line why = {0};
        Progress progress = actions < PLAYOUT_ACTIONS_LIMIT
                                ? take_step(seat, &circle, &why)
                                : moved(refuse(&why, "This game shows no sign of ending."));

        thrown_answer(seat);
        answer_if_foregone(seat);
        if (progress == NEEDS_PERSON) {
            game_teach(game);
            return;
        }
        if (progress == FAULTED || progress == CIRCLING) {
            game_tell(game, EVERYONE, "warning", "%s", why.text);
            game_drop_pending(game);
            pause_game(game, progress == CIRCLING ? PAUSE_CIRCLE : PAUSE_FAULT);
        } else if (atomic_exchange(&game->interrupted, false) || game->ending) {
            heed_interrupt(game);
        } else if (state->turn != turn && state->outcome == NONE && !game->wait.active &&
                   is_watched(game)) {
            pause_game(game, PAUSE_WATCHING);
        }
    }
}
