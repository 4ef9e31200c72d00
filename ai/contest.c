/* Rollouts, and how a budget of them is shared among rivals and threads. Each rollout is a function
 * of its rival and its number alone, so the results do not depend on who runs which. */
#include "contest.h"

#include "core/base/mix.h"
#include "core/engine/engine.h"
#include "core/engine/playout.h"
#include "core/engine/system.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    CERTAIN = 1000,
    THREADS_LIMIT = 64,
    OCCASIONS = 1024,
    STATES_TO_GIVE_UP_AFTER = 4,
    ROLLOUT_COMMANDS_LIMIT = 5000, /* in case a system's phases do not end */
};

/* In standard errors, and in thousandths of a win. */
static const double GENEROUS = 1.5;
static const double NEXT_TO_NOTHING = 1.0;

static int own_side(const Contest *contest)
{
    return sight_step(contest->sight)->side;
}

static size_t memory_bytes(const Contest *contest)
{
    return (size_t)contest->policy[own_side(contest)]->memory_size * sizeof(int);
}

Rival *contest_enter(Contest *contest, const Command *command, const int *memory)
{
    size_t bytes = memory_bytes(contest);
    Rival *rival;

    for (rival = contest->rival; rival < contest->rival + contest->count; rival++)
        if (command_equal(&rival->command, command) &&
            (bytes == 0 || memcmp(rival->memory, memory, bytes) == 0))
            return rival;
    if (contest->count == SEARCH_CANDIDATES)
        return NULL;
    contest->count++;
    *rival = (Rival){.command = *command, .memory = g_memdup2(memory, bytes), .fork = NONE};
    return rival;
}

void contest_clear(Contest *contest)
{
    for (int i = 0; i < contest->count; i++) {
        g_free(contest->rival[i].memory);
        g_free(contest->rival[i].result);
    }
    contest->count = 0;
}

/* ---- One rollout. */

/* What one thread plays with. */
typedef struct Sandbox {
    State *invented, *state;
    Standing before; /* in the invented state */
    Mind minds[SIDES];
    int last_phase;
    int commands;
    unsigned char repeats[OCCASIONS]; /* of each occasion, by its hash */
} Sandbox;

/* Rivals use up different numbers of dice, so one stream would soon give them different luck. Each
 * command instead starts at a place in the stream that depends on its occasion alone: the phase,
 * the step, and who acts. The same attack then meets the same dice, whatever went before it. */
static void line_up_dice(Sandbox *box, const Position *at, const Command *command)
{
    const Step *step = current_step(at);
    uint64_t occasion = mix_in(mix((uint64_t)at->state->phase), (uint64_t)step->type);

    occasion = mix_in(occasion, (uint64_t)step->side);
    for (int i = 0; i < STEP_ARGS; i++)
        occasion = mix_in(occasion, (uint64_t)step->arg[i]);
    if (!at->world->system->steps[step->type].about[0]) {
        int piece = max_int(verb_arg_with(command->verb, ARG_PIECE), 0);

        occasion = mix_in(occasion ^ mix_text(command->verb->name), (uint64_t)command->arg[piece]);
    }
    occasion = mix_in(occasion, box->repeats[occasion % OCCASIONS]++);
    box->state->rolls = (int)(occasion & INT32_MAX);
    for (int side = 0; side < SIDES; side++)
        box->minds[side].rolls = box->state->rolls;
}

static bool keep_playing(void *context, const Position *at, const Command *command)
{
    Sandbox *box = context;

    line_up_dice(box, at, command);
    return at->state->phase <= box->last_phase && ++box->commands < ROLLOUT_COMMANDS_LIMIT;
}

static Result result_for(const Position *at, int side, const Standing *before)
{
    int outcome = at->state->outcome;
    Standing after = {0};
    Result result;

    at->world->system->standing(at, &after);
    result.chance = side == 0 ? after.chance : CERTAIN - after.chance;
    if (outcome != NONE)
        result.chance = outcome == DRAW ? CERTAIN / 2 : outcome == side ? CERTAIN : 0;
    result.gained[0] = after.strength[side] - before->strength[side];
    result.gained[1] = after.strength[enemy_of(side)] - before->strength[enemy_of(side)];
    return result;
}

static Result roll_out(const Contest *contest, Sandbox *box, const Rival *rival, uint64_t seed)
{
    const World *world = sight_world(contest->sight);
    int side = own_side(contest);
    Ruling ruling = ruling_on(world, box->state, seed);
    Playout playout = {.ruling = &ruling,
                       .minds = {&box->minds[0], &box->minds[1]},
                       .counsel = {.seed = seed},
                       .watch = keep_playing,
                       .context = box};

    state_copy(box->state, &(Position){world, box->invented});
    box->last_phase = box->state->phase + (box->state->phasing == enemy_of(side) ? 2 : 1);
    memset(box->repeats, 0, sizeof box->repeats);
    box->commands = 0;
    for (int i = 0; i < SIDES; i++)
        mind_reset(&box->minds[i]);
    if (rival->memory)
        memcpy(box->minds[side].memory, rival->memory, memory_bytes(contest));

    if (!command_check(&ruling.at, &rival->command, NULL))
        return (Result){0};
    line_up_dice(box, &ruling.at, &rival->command);
    engine_apply(&ruling, &rival->command);
    playout_run(&playout);
    return result_for(&ruling.at, side, &box->before);
}

/* ---- One round: every rival still in meets the states from `first` to before `end`. */

typedef struct Round {
    Contest *contest;
    Rival *rival[SEARCH_CANDIDATES];
    int count;
    int first, end;
    int total;             /* rollouts in the whole contest */
    gint next, done, stop; /* atomic */
} Round;

static void *play_round(void *data)
{
    Round *round = data;
    const Contest *contest = round->contest;
    const Patience *patience = contest->patience;
    const World *world = sight_world(contest->sight);
    Sandbox box = {.invented = state_new(world), .state = state_new(world)};

    for (int side = 0; side < SIDES; side++)
        mind_init(&box.minds[side], contest->policy[side]);

    /* A state once taken is finished, so those that were played have no gaps among them. */
    while (!g_atomic_int_get(&round->stop)) {
        int number = g_atomic_int_add(&round->next, 1);
        uint64_t seed = dice_derive_seed(contest->seed, (uint64_t)number);
        int counter = 0;
        int done;

        if (number >= round->end)
            break;
        sight_invent(contest->sight, box.invented, &(Dice){seed, STREAM_STUDY, &counter});
        world->system->standing(&(Position){world, box.invented}, &box.before);
        for (int i = 0; i < round->count; i++)
            round->rival[i]->result[number] = roll_out(contest, &box, round->rival[i], seed);
        done = g_atomic_int_add(&round->done, round->count) + round->count;
        if (patience && !patience->keep_going(patience->context, done, round->total))
            g_atomic_int_set(&round->stop, 1);
    }

    for (int side = 0; side < SIDES; side++)
        mind_clear(&box.minds[side]);
    state_free(box.invented);
    state_free(box.state);
    return NULL;
}

static void play_on_threads(Round *round)
{
    GThread *helpers[THREADS_LIMIT];
    int wanted =
        min_int(min_int(round->contest->threads, THREADS_LIMIT), round->end - round->first);
    int count = 0;

    round->next = round->first;
    for (int i = 0; i < round->count; i++)
        round->rival[i]->result = g_renew(Result, round->rival[i]->result, round->end);

    /* A thread that cannot be had only makes the round slower. */
    for (int i = 1; i < wanted; i++) {
        helpers[count] = g_thread_try_new("search", play_round, round, NULL);
        count += helpers[count] != NULL;
    }
    play_round(round);
    for (int i = 0; i < count; i++)
        g_thread_join(helpers[i]);
    for (int i = 0; i < round->count; i++)
        round->rival[i]->played = min_int(round->next, round->end);
}

/* ---- The contest. */

Estimate contest_compare(const Rival *a, const Rival *b)
{
    int count = b ? min_int(a->played, b->played) : a->played;
    int64_t sum = 0;
    int64_t squares = 0;
    double mean;

    for (int i = 0; i < count; i++) {
        int64_t difference = a->result[i].chance - (b ? b->result[i].chance : 0);

        sum += difference;
        squares += difference * difference;
    }
    mean = count > 0 ? (double)sum / count : 0;
    if (count < 2)
        return (Estimate){mean, CERTAIN};
    return (Estimate){mean,
                      sqrt(fmax(0, (double)squares - mean * (double)sum) / (count - 1) / count)};
}

const Rival *contest_winner(const Contest *contest)
{
    const Rival *best = &contest->rival[0];

    for (const Rival *rival = best + 1; rival < contest->rival + contest->count; rival++)
        if (rival->played > best->played ||
            (rival->played == best->played && contest_compare(rival, best).mean > 0))
            best = rival;
    return best;
}

const Rival *contest_clear_winner(const Contest *contest, double errors, double least)
{
    const Rival *best = contest_winner(contest);
    Estimate lead = contest_compare(best, &contest->rival[0]);
    bool clear = best->played >= CONTEST_FEWEST_STATES && lead.mean > errors * lead.error &&
                 lead.mean > least;

    return clear ? best : &contest->rival[0];
}

static int count_challengers(const Round *round)
{
    int count = 0;

    for (int i = 0; i < round->count; i++)
        count += !round->rival[i]->stays;
    return count;
}

static void drop(Round *round, int place)
{
    round->count--;
    for (int i = place; i < round->count; i++)
        round->rival[i] = round->rival[i + 1];
}

static void drop_the_worst(Round *round, int how_many)
{
    for (; how_many > 0; how_many--) {
        int worst = NONE;

        for (int i = 0; i < round->count; i++)
            if (!round->rival[i]->stays &&
                (worst == NONE || contest_compare(round->rival[i], round->rival[worst]).mean <= 0))
                worst = i;
        drop(round, worst);
    }
}

/* Drops those that, even by a generous reading, gain next to nothing on the first rival. */
static void drop_the_hopeless(Round *round)
{
    for (int i = round->count - 1; i > 0 && round->end >= STATES_TO_GIVE_UP_AFTER; i--) {
        Estimate lead = contest_compare(round->rival[i], round->rival[0]);

        if (lead.mean + GENEROUS * lead.error < NEXT_TO_NOTHING)
            drop(round, i);
    }
}

/* Even a lone challenger has two rounds, so that if it is hopeless it can go early. */
static int rounds_needed(int challengers)
{
    int rounds = 2;

    for (; challengers > 2; challengers = (challengers + 1) / 2)
        rounds++;
    return rounds;
}

void contest_run(Contest *contest)
{
    Round round = {.contest = contest,
                   .count = contest->count,
                   .total = max_int(contest->rollouts, contest->count)};

    for (int i = 0; i < contest->count; i++)
        round.rival[i] = &contest->rival[i];

    for (int rounds = rounds_needed(count_challengers(&round)); rounds > 0 && !round.stop;
         rounds--) {
        int affordable = (round.total - round.done) / round.count;
        int states = max_int(affordable / rounds, min_int(affordable, 1));

        if (states == 0 || (contest->thrifty && round.count == 1))
            break;
        round.first = round.end;
        round.end += states;
        play_on_threads(&round);
        drop_the_worst(&round, count_challengers(&round) / 2);
        if (contest->thrifty)
            drop_the_hopeless(&round);
    }
    contest->interrupted = round.stop;
}
