/* Plays the games that an estimate is fitted to and measured on, and notes their positions. */
#include "study/practice/train.h"

#include "ai/explorer.h"
#include "core/base/mix.h"
#include "study/pool.h"

#include <jansson.h>
#include <string.h>

enum {
    ROUNDS = 20,         /* each visits every venue, so that an interrupted run has seen them all */
    NORMAL_SHARE = 12,   /* games at the normal level, for one at each other */
    TRIAL_EVERY = 8,     /* one normal game in so many is kept back, to measure the result on */
    PLAIN_PERCENT = 35,  /* of the rest have no straying */
    POSITIONS_KEPT = 48, /* of one game, at most */
};

/* ---- One game. Some of it may be played astray. Only the positions after that are kept, since
 * the estimate is of what a position is worth if it is then played properly. */

typedef struct Outing {
    Explorer explorers[SIDES];
    Straying straying[SIDES];
    int from, span; /* when they stray, in hundredths of the game's time */
    uint64_t whim;

    int length; /* the time left at the start */
    int turn, phase;
    int commands, midway; /* in this part of the game; and after how many to take a second look */
    bool astray;
    GArray *readings;
} Outing;

static int draw(Outing *outing, int limit)
{
    outing->whim = mix_in(outing->whim, 0);
    return (int)(outing->whim % (uint64_t)limit);
}

static void plan_straying(Outing *outing)
{
    int strayer = draw(outing, SIDES + 1); /* or both */

    /* Most spells are short, as a mistake or a search's trial is; some are a habit. */
    outing->span = draw(outing, 3) == 0 ? draw(outing, 80) : draw(outing, 20);
    outing->from = draw(outing, 2) == 0 ? 0 : draw(outing, 95 - outing->span);
    for (int side = 0; side < SIDES; side++)
        if (strayer == side || strayer == SIDES)
            outing->straying[side] = (Straying)(1 + draw(outing, STRAYINGS - 1));
}

static void steer(Outing *outing, int left)
{
    int gone = 100 * (outing->length - left) / max_int(outing->length, 1);
    bool strays = outing->straying[0] != STRAY_NOT || outing->straying[1] != STRAY_NOT;

    /* It lasts for one part of the game at least, and happens once. */
    if (outing->astray && gone > outing->from + outing->span) {
        outing->astray = false;
        memset(outing->straying, 0, sizeof outing->straying);
    } else if (strays && gone >= outing->from) {
        outing->astray = true;
        g_array_set_size(outing->readings, 0);
    }
    for (int side = 0; side < SIDES; side++)
        outing->explorers[side].straying = outing->astray ? outing->straying[side] : STRAY_NOT;
}

/* A look is taken as each turn or phase opens, which is where the search takes its own; and one
 * more somewhere within it, for `analyse`. */
static bool watch(void *context, const Position *at, const Command *command)
{
    Outing *outing = context;
    bool opens = at->state->turn != outing->turn || at->state->phase != outing->phase;

    (void)command;
    if (!opens && (++outing->commands != outing->midway || outing->astray))
        return true;

    GaugeReading reading = reading_of(at);

    if (opens) {
        outing->length = max_int(outing->length, reading.left);
        outing->turn = at->state->turn;
        outing->phase = at->state->phase;
        outing->midway = 1 + draw(outing, max_int(outing->commands, 4));
        outing->commands = 0;
        steer(outing, reading.left);
    }
    if (!outing->astray && !reading.blank)
        g_array_append_val(outing->readings, reading);
    return true;
}

static Episode *episode_of(const Venue *venue, Outing *outing, int outcome)
{
    int all = (int)outing->readings->len, count = min_int(all, POSITIONS_KEPT);
    Episode *episode = g_malloc0(sizeof(Episode) + (size_t)count * sizeof(GaugeReading));

    episode->venue = venue;
    for (int i = 0; i < all; i++)
        if (draw(outing, all - i) < count - episode->count)
            episode->reading[episode->count++] = g_array_index(outing->readings, GaugeReading, i);
    if (count > 0)
        episode->result = outcome == DRAW ? 0.5 : outcome == episode->reading[0].side;
    return episode;
}

/* ---- Many games. */

typedef struct Campaign {
    const Training *training;
    bool measuring;
    GPtrArray *lessons, *trials; /* Episodes to fit to, and to measure on */
    int played;

    /* The batch in hand. */
    const Venue *venue;
    int first;
    Episode **episodes;
    char **faults;
} Campaign;

static bool is_trial(const Campaign *campaign, int game)
{
    return campaign->measuring ||
           (campaign->venue->world->level == LEVEL_NORMAL && game % TRIAL_EVERY == 1);
}

static void play_game(void *context, Arena *arena, int index)
{
    Campaign *campaign = context;
    const Training *training = campaign->training;
    int game = campaign->first + index;
    uint64_t series = 2 * (uint64_t)(campaign->venue - training->venues) + campaign->measuring;
    uint64_t seed = dice_derive_seed(dice_derive_seed(training->seed, series), (uint64_t)game);
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(GaugeReading));
    Outing outing = {.whim = seed, .turn = NONE, .readings = readings};
    Playout playout = {.watch = watch, .context = &outing};
    const Player *players[SIDES];

    for (int side = 0; side < SIDES; side++) {
        int percent = 15 + draw(&outing, 86);

        explorer_init(&outing.explorers[side], campaign->venue->players[side], percent,
                      outing.whim);
        players[side] = &outing.explorers[side].player;
    }
    if (!is_trial(campaign, game) && draw(&outing, 100) >= PLAIN_PERCENT)
        plan_straying(&outing);
    if (arena_play(arena, players, seed, &playout) == PLAYOUT_OVER)
        campaign->episodes[index] = episode_of(campaign->venue, &outing, arena->at.state->outcome);
    else
        campaign->faults[index] = g_strdup(playout.fault.text);
}

static bool keep_going(void *context, int done, int total)
{
    const Campaign *campaign = context;
    const Patience *patience = campaign->training->patience;

    (void)total;
    return !patience || patience->keep_going(patience->context, campaign->played + done,
                                             campaign->training->games);
}

/* False if it was cut short, with a reason if a game failed. */
static bool play_batch(Campaign *campaign, const Venue *venue, int first, int count, Line *fault)
{
    g_autofree Episode **episodes = g_new0(Episode *, count + 1);
    g_autofree char **faults = g_new0(char *, count + 1);
    Pool pool = {.world = venue->world,
                 .jobs = campaign->training->jobs,
                 .patience = &(Patience){campaign, keep_going},
                 .task = play_game,
                 .context = campaign};

    campaign->venue = venue;
    campaign->first = first;
    campaign->episodes = episodes;
    campaign->faults = faults;

    int done = pool_run(&pool, count);

    for (int i = 0; i < done; i++) {
        if (episodes[i])
            g_ptr_array_add(is_trial(campaign, first + i) ? campaign->trials : campaign->lessons,
                            episodes[i]);
        else if (fault->length == 0)
            refuse(fault, "A game of %s could not be finished. %s", venue->world->scenario_id,
                   faults[i]);
        g_free(faults[i]);
    }
    campaign->played += done;
    campaign->episodes = NULL;
    campaign->faults = NULL;
    return done == count && fault->length == 0;
}

static int share_of(const Campaign *campaign, const Venue *venue)
{
    return venue->world->level == LEVEL_NORMAL ? NORMAL_SHARE : !campaign->measuring;
}

/* How many games the venues before this one have between them. */
static int games_before(const Campaign *campaign, int venue)
{
    const Training *training = campaign->training;
    int before = 0, all = 0;

    for (int i = 0; i < training->venue_count; i++) {
        all += share_of(campaign, &training->venues[i]);
        before = i < venue ? all : before;
    }
    return (int)((int64_t)training->games * before / max_int(all, 1));
}

static bool play_all(Campaign *campaign, Line *why)
{
    const Training *training = campaign->training;
    Line fault = {0};
    bool going = true;

    for (int round = 0; round < ROUNDS && going; round++) {
        for (int i = 0; i < training->venue_count && going; i++) {
            int games = games_before(campaign, i + 1) - games_before(campaign, i);
            int first = games * round / ROUNDS, count = games * (round + 1) / ROUNDS - first;

            going = count == 0 || play_batch(campaign, &training->venues[i], first, count, &fault);
        }
    }
    keep_going(campaign, training->games - campaign->played, 0); /* wipes the progress bar */
    if (fault.length > 0)
        return refuse(why, "%s", fault.text);
    return campaign->played >= min_int(TRAINING_GAMES_LEAST, training->games) ||
           refuse(why, "It was interrupted after only %d games, which are too few to go by.",
                  campaign->played);
}

/* ---- Fitting and measuring. */

/* In a solitaire system each side's game is a different one, with a model of its own. */
static int model_count(const Training *training)
{
    return training->venues[0].world->system->solitaire && !training->general ? SIDES : 1;
}

static int model_for(const Training *training, const Venue *venue)
{
    return model_count(training) > 1 ? venue->world->side : 0;
}

static bool is_refereed(const System *system)
{
    for (int i = 0; i < gauge_count(system); i++)
        if (system->gauges[i].refereed)
            return true;
    return false;
}

/* Fits one of the models for play, and its fellow for a real table. False if it has no games. */
static bool fit(const Campaign *campaign, int index, Model *played, GString *xml)
{
    const Training *training = campaign->training;
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    World *world = NULL;

    for (guint i = 0; i < campaign->lessons->len; i++) {
        Episode *episode = campaign->lessons->pdata[i];

        if (episode->count > 0 && model_for(training, episode->venue) == index) {
            g_ptr_array_add(lessons, episode);
            world = episode->venue->world;
        }
    }
    if (!world)
        return false;
    for (Mode mode = MODE_PLAY; mode <= (is_refereed(world->system) ? MODE_REFEREE : MODE_PLAY);
         mode++) {
        Model prior, refereed, *model = mode == MODE_PLAY ? played : &refereed;
        bool informed =
            !training->general && model_load(world, GENERAL_ESTIMATE, mode, &prior, NULL);

        model_fit(model,
                  &(Fitting){world->system, mode, !training->general && mode == MODE_PLAY,
                             informed ? &prior : NULL},
                  lessons);
        write_model(xml, world->system, model, mode, model_count(training) > 1 ? index : NONE);
    }
    return true;
}

/* Of the new models, or with NULL of the estimates in use; JSON's null if there are none. */
static json_t *measure(const Campaign *campaign, const Model *models)
{
    Accuracy accuracy = {0};

    for (guint i = 0; i < campaign->trials->len; i++) {
        const Episode *episode = campaign->trials->pdata[i];
        const Estimate *in_use = models ? NULL : estimate_load(episode->venue->world, NULL);

        if (!models && !in_use)
            return json_null();
        accuracy_add(&accuracy,
                     in_use ? &in_use->model
                            : &models[model_for(campaign->training, episode->venue)],
                     episode);
    }
    return accuracy.positions > 0 ? accuracy_json(&accuracy) : json_null();
}

static json_t *results_of(const Campaign *campaign, const Model *models, gint64 start)
{
    const Training *training = campaign->training;
    const World *world = training->venues[0].world;
    json_t *results = json_pack(
        "{s:s, s:s?, s:I, s:i, s:b, s:o, s:o*, s:f}", "system", world->system->id, "scenario",
        training->general ? NULL : world->scenario_id, "seed", (json_int_t)training->seed, "games",
        campaign->played, "interrupted", campaign->played < training->games, "in-use",
        measure(campaign, NULL), "trained", models ? measure(campaign, models) : NULL, "seconds",
        (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    const Estimate *in_use = estimate_load(training->venues[0].world, NULL);

    if (in_use && in_use->notice.length > 0)
        json_object_set_new(results, "notice", json_string(in_use->notice.text));
    training_tell(results);
    return results;
}

json_t *training_run(const Training *training, char **xml, Line *why)
{
    g_autoptr(GPtrArray) lessons = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) trials = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    Campaign campaign = {.training = training, .lessons = lessons, .trials = trials};
    gint64 start = g_get_monotonic_time();
    Model models[SIDES] = {{0}};
    bool fitted = false;

    if (!play_all(&campaign, why))
        return NULL;
    write_estimate_head(text, training, campaign.played);
    for (int i = 0; i < model_count(training); i++)
        fitted |= fit(&campaign, i, &models[i], text);
    if (!fitted) {
        refuse(why, "The games have no position to judge: each side needs troops on the table.");
        return NULL;
    }
    write_estimate_foot(text);
    *xml = g_strdup(text->str);
    return results_of(&campaign, models, start);
}

json_t *training_measure(const Training *training, Line *why)
{
    g_autoptr(GPtrArray) trials = g_ptr_array_new_with_free_func(g_free);
    Campaign campaign = {.training = training, .measuring = true, .trials = trials};
    gint64 start = g_get_monotonic_time();

    for (int i = 0; i < training->venue_count; i++)
        if (!estimate_load(training->venues[i].world, why))
            return NULL;
    return play_all(&campaign, why) ? results_of(&campaign, NULL, start) : NULL;
}
