/* Plays a plan forward. */
#include "rollout.h"

#include "core/base/mix.h"
#include "core/engine/engine.h"
#include "core/engine/estimate.h"
#include "core/engine/playout.h"
#include "core/engine/system.h"

#include <glib.h>
#include <string.h>

enum {
    CERTAIN = 1000,
    WIDEST_ODDS = 6000,    /* a wider lead is worth no more */
    COMMANDS_LIMIT = 5000, /* in case a system's phases do not end */
};

static const Temper TEMPERS[] = {TEMPER_STEADY,   TEMPER_STEADY,   TEMPER_STEADY,
                                 TEMPER_CONTRARY, TEMPER_CONTRARY, TEMPER_IDLE};

struct Sandbox {
    Player own; /* the decider's follower, with the onlooker at its shoulder */
    const Setting *setting;
    const Onlooker *onlooker;
    int side;

    State *invented, *state;
    bool has_invented;
    uint64_t seed;   /* that it was invented from */
    Standing before; /* in the invented state */

    Mind minds[SIDES];
    int last_phase;
    int commands;
    Luck luck;
};

static bool decide_in_view(const Player *self, Thought *thought, Command *command)
{
    const Sandbox *box = (const Sandbox *)self;
    const Onlooker *onlooker =
        sight_phase(thought->sight) == box->invented->phase ? box->onlooker : NULL;

    if (!follower_decide(box->setting->follower[box->side], thought,
                         onlooker ? &onlooker->steering : NULL, command))
        return false;
    if (onlooker && onlooker->decided)
        onlooker->decided(onlooker->steering.context, thought->sight, command);
    return true;
}

Sandbox *sandbox_new(const Setting *setting)
{
    const World *world = sight_world(setting->sight);
    int side = sight_step(setting->sight)->side;
    Sandbox *box = g_new(Sandbox, 1);

    *box = (Sandbox){{.name = "rollout",
                      .memory_size = setting->follower[side]->player.memory_size,
                      .decide = decide_in_view},
                     setting,
                     .side = side,
                     .invented = state_new(world),
                     .state = state_new(world)};
    mind_init(&box->minds[side], &box->own);
    mind_init(&box->minds[enemy_of(side)], &setting->follower[enemy_of(side)]->player);
    return box;
}

void sandbox_free(Sandbox *box)
{
    for (int side = 0; side < SIDES; side++)
        mind_clear(&box->minds[side]);
    state_free(box->invented);
    state_free(box->state);
    g_free(box);
}

/* Plans use up different numbers of the doctrines' own dice, so one stream would soon give them
 * different luck. Each command instead starts at a place in the stream that depends on its occasion
 * alone: the phase, the step, and who acts. */
static void line_up_dice(Sandbox *box, const Position *at, const Command *command)
{
    const Step *step = current_step(at);
    uint64_t occasion = mix((uint64_t)step->type);

    occasion = mix_in(occasion, (uint64_t)step->side);
    for (int i = 0; i < STEP_ARGS; i++)
        occasion = mix_in(occasion, (uint64_t)step->arg[i]);
    if (!at->world->system->steps[step->type].about[0]) {
        int piece = max_int(verb_arg_with(command->verb, ARG_PIECE), 0);

        occasion = mix_in(occasion ^ mix_text(command->verb->name), (uint64_t)command->arg[piece]);
    }
    occasion = luck_count(&box->luck, occasion);
    for (int side = 0; side < SIDES; side++)
        box->minds[side].rolls = (int)(occasion & (INT32_MAX / 2));
}

static bool keep_playing(void *context, const Position *at, const Command *command)
{
    Sandbox *box = context;

    line_up_dice(box, at, command);
    return at->state->phase <= box->last_phase && ++box->commands < COMMANDS_LIMIT;
}

/* A chance near 0 or 1 hardly moves, and a search that went by it alone would grow careless when
 * far ahead or behind. In an even game, the odds supply a sixth of the worth. */
static int worth_of(int chance, int odds)
{
    return WORTH_SCALE * (20 * chance + clamp_int(odds, -WIDEST_ODDS, WIDEST_ODDS)) / 24;
}

static Result result_for(const Sandbox *box, const Position *at)
{
    int outcome = at->state->outcome, side = box->side;
    Standing after = {0};
    Result result = {.commands = box->commands + 1};

    standing_of(at, &after);
    result.chance = side == 0 ? after.chance : CERTAIN - after.chance;
    if (outcome != NONE)
        result.chance = outcome == DRAW ? CERTAIN / 2 : outcome == side ? CERTAIN : 0;
    result.worth = worth_of(result.chance, side == 0 ? after.odds : -after.odds);
    result.gained[0] = after.strength[side] - box->before.strength[side];
    result.gained[1] = after.strength[enemy_of(side)] - box->before.strength[enemy_of(side)];
    return result;
}

static void invent(Sandbox *box, const World *world, uint64_t seed)
{
    int counter = 0;

    if (box->has_invented && box->seed == seed)
        return;
    sight_invent(box->setting->sight, box->invented, &(Dice){seed, STREAM_STUDY, &counter});
    world->system->standing(&(Position){world, box->invented}, &box->before);
    box->has_invented = true;
    box->seed = seed;
}

static void ready_minds(Sandbox *box, const Opening *opening)
{
    Mind *own = &box->minds[box->side], *enemy = &box->minds[enemy_of(box->side)];
    Plan *plan = &orders_in(enemy->memory)->plan;

    memcpy(own->memory, opening->orders, (size_t)box->own.memory_size * sizeof(int));
    follower_forget(enemy->player, enemy->memory);
    plan->whim = mix(box->seed);
    plan->temper = TEMPERS[luck_below(&box->luck, "temper", COUNT(TEMPERS))];
}

Result roll_out(Sandbox *box, const Opening *opening, Deal deal, const Onlooker *onlooker)
{
    uint64_t seed = dice_derive_seed(deal.seed, (uint64_t)deal.number);
    const World *world = sight_world(box->setting->sight);
    Ruling ruling = ruling_on(world, box->state, seed);
    Playout playout = {.ruling = &ruling,
                       .minds = {&box->minds[0], &box->minds[1]},
                       .counsel = {.seed = seed},
                       .watch = keep_playing,
                       .context = box};

    invent(box, world, seed);
    state_copy(box->state, &(Position){world, box->invented});
    box->onlooker = onlooker;
    box->last_phase = box->state->phase + (box->state->phasing == enemy_of(box->side) ? 2 : 1) +
                      world->system->search_reach;
    box->commands = 0;
    box->luck = (Luck){deal, &ruling};
    ruling.witness = luck_witness(&box->luck);
    ready_minds(box, opening);

    if (!command_check(&ruling.at, &opening->command, NULL))
        return (Result){.worth = worth_of(0, -ODDS_CERTAIN), .commands = 1};
    line_up_dice(box, &ruling.at, &opening->command);
    engine_apply(&ruling, &opening->command);
    playout_run(&playout);
    return result_for(box, &ruling.at);
}
