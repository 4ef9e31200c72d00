/* Plays a field of doctrines over the same seeds, and compares them game for game. */
#include "study/practice/race.h"

#include "ai/doctrine.h"
#include "core/engine/system.h"
#include "study/pool.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

enum {
    CERTAIN = 1000,
    USUAL_COMMANDS = 5000000,
    USUAL_LEAST = 6000,
    USUAL_MOST = 24000,
    ACTIONS_LIMIT = 20000, /* past which a variation is taken to be going round in circles */
};

static const double FAVOUR_SHARE = 0.3, Z_95 = 1.96;

/* Keeps these seeds apart from those of a simulation's games. */
static const uint64_t FRESH_SEEDS = UINT64_C(1) << 51;

Runner *runner_ordinary(const Practice *practice)
{
    Runner *runner = g_new0(Runner, 1);

    runner->player = practice->players[practice->side];
    runner->laps = g_array_new(FALSE, TRUE, sizeof(Lap));
    return runner;
}

Runner *runner_new(const Practice *practice, char *document, Line *why)
{
    World *world = practice->world;
    const Document *added =
        library_add_text(world->library, "variation", document, strlen(document), why);
    Annex *annex = annex_open(world);
    const Doctrine *doctrine =
        added ? doctrine_load(world, added->id, practice->side, false, why) : NULL;
    Runner *runner;

    annex_close(annex);
    if (!doctrine) {
        annex_free(annex);
        g_free(document);
        return NULL;
    }
    runner = runner_ordinary(practice);
    runner->player = &doctrine->player;
    runner->document = document;
    runner->annex = annex;
    return runner;
}

void runner_free(void *data)
{
    Runner *runner = data;

    annex_free(runner->annex);
    g_free(runner->document);
    g_array_unref(runner->laps);
    g_free(runner);
}

static const Lap *lap_of(const Runner *runner, guint lap)
{
    return &g_array_index(runner->laps, Lap, lap);
}

double runner_share(const Runner *runner)
{
    double halves = 0;

    for (guint i = 0; i < runner->laps->len; i++)
        halves += lap_of(runner, i)->halves;
    return halves / 2 / MAX(runner->laps->len, 1);
}

double runner_form(const Runner *runner)
{
    double favour = 0;

    for (guint i = 0; i < runner->laps->len; i++)
        favour += lap_of(runner, i)->favour;
    return runner_share(runner) * (1 - FAVOUR_SHARE) +
           favour / CERTAIN / MAX(runner->laps->len, 1) * FAVOUR_SHARE;
}

bool runner_stuck(const Runner *runner)
{
    for (guint i = 0; i < runner->laps->len; i++)
        if (lap_of(runner, i)->stuck)
            return true;
    return false;
}

int race_usual_games(int commands)
{
    return clamp_int(USUAL_COMMANDS / commands, USUAL_LEAST, USUAL_MOST);
}

/* ---- Running. */

typedef struct Timer {
    int side, turn, actions;
    int turns, favour;
} Timer;

static bool time_lap(void *context, const Position *at, const Command *command)
{
    Timer *timer = context;
    Standing standing = {0};

    (void)command;
    if (at->state->turn != timer->turn) {
        at->world->system->standing(at, &standing);
        timer->turn = at->state->turn;
        timer->favour += timer->side == 0 ? standing.chance : CERTAIN - standing.chance;
        timer->turns++;
    }
    return ++timer->actions < ACTIONS_LIMIT;
}

/* Task n is lap first + n / count for runner n % count. */
typedef struct Heat {
    Race *race;
    const GPtrArray *runners;
    int first;
} Heat;

static void run_lap(void *context, Arena *arena, int index)
{
    const Heat *heat = context;
    const Practice *practice = heat->race->practice;
    int count = (int)heat->runners->len, number = heat->first + index / count;
    Runner *runner = heat->runners->pdata[index % count];
    const Player *players[SIDES] = {practice->players[0], practice->players[1]};
    Timer timer = {practice->side, NONE};

    players[practice->side] = runner->player;

    bool over = arena_play(arena, players, dice_derive_seed(heat->race->seed, (uint64_t)number),
                           &(Playout){.watch = time_lap, .context = &timer}) == PLAYOUT_OVER;
    int outcome = over ? arena->at.state->outcome : NONE;

    g_array_index(runner->laps, Lap, number) =
        (Lap){outcome == practice->side ? 2 : outcome == DRAW,
              timer.favour / max_int(timer.turns, 1), state_hash(&arena->at), !over};
}

static bool show_progress(void *context, int done, int total)
{
    const Race *race = context;
    const Patience *patience = race->practice->patience;

    (void)total;
    return !patience ||
           patience->keep_going(patience->context, min_int(race->played + done, race->planned - 1),
                                race->planned);
}

bool race_goes_on(Race *race)
{
    race->interrupted |= !show_progress(race, 0, 0);
    return !race->interrupted;
}

void race_run(Race *race, const GPtrArray *runners, int laps)
{
    const Practice *practice = race->practice;
    int count = (int)runners->len;
    Heat heat = {race, runners, count ? (int)((Runner *)runners->pdata[0])->laps->len : laps};
    Pool pool = {practice->world, practice->jobs, &(Patience){race, show_progress}, run_lap,
                 .context = &heat};

    if (race->interrupted || laps <= heat.first)
        return;
    for (int i = 0; i < count; i++)
        g_array_set_size(((Runner *)runners->pdata[i])->laps, (guint)laps);

    int done = pool_run(&pool, count * (laps - heat.first));

    race->played += done;
    race->interrupted = done < count * (laps - heat.first);
    for (int i = 0; i < count; i++)
        g_array_set_size(((Runner *)runners->pdata[i])->laps, (guint)(heat.first + done / count));
}

void race_afresh(Race *race, const GPtrArray *runners)
{
    race->seed = dice_derive_seed(race->seed, FRESH_SEEDS);
    for (guint i = 0; i < runners->len; i++)
        g_array_set_size(((Runner *)runners->pdata[i])->laps, 0);
}

void race_finish(Race *race)
{
    const Patience *patience = race->practice->patience;

    if (patience)
        patience->keep_going(patience->context, race->planned, race->planned);
}

/* ---- Comparing. */

Margin race_margin(const Runner *runner, const Runner *other)
{
    guint count = MIN(runner->laps->len, other->laps->len);
    double sum = 0, squares = 0;

    if (count < 2)
        return (Margin){0, 1};
    for (guint i = 0; i < count; i++) {
        double difference = (lap_of(runner, i)->halves - lap_of(other, i)->halves) / 2.0;

        sum += difference;
        squares += difference * difference;
    }
    return (Margin){sum / count, sqrt(fmax(0, squares - sum * sum / count) / (count - 1) / count)};
}

json_t *race_result(const Runner *runner, const Runner *ordinary)
{
    Margin margin = race_margin(runner, ordinary);

    return json_pack("{s:i, s:f, s:f, s:f, s:f}", "games", (int)runner->laps->len, "share",
                     runner_share(runner), "gain", margin.mean, "low",
                     fmax(-1, margin.mean - Z_95 * margin.error), "high",
                     fmin(1, margin.mean + Z_95 * margin.error));
}
