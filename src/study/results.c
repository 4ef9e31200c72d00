/* Keeping, merging and reporting the totals of simulations. */
#include "study/simulate.h"

#include "game/record/json.h"

#include <math.h>
#include <string.h>

enum { FAULTS_KEPT = 10, UNUSED_SHOWN = 12 };

#define COUNT_LIMIT (1LL << 53)

static const char *const COUNTS[] = {"games", "draws", "unfinished", "actions"};
static const char *const TALLIES[] = {"wins", "lengths", "uses", "spread"};
static const char *const SETUP[] = {"system", "revision", "scenario", "side",
                                    "level",  "options",  "players",  "tables"};

static long long number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static void start_totals(json_t *results)
{
    for (int i = 0; i < COUNT(COUNTS); i++)
        put_int(results, COUNTS[i], 0);
    json_object_set_new(results, "wins", json_object());
    json_object_set_new(results, "rates", json_object());
    json_object_set_new(results, "seconds", json_real(0));
    json_object_set_new(results, "shards", json_array());
    json_object_set_new(results, "faults", json_array());
    json_object_set_new(results, "lengths", json_object());
    json_object_set_new(results, "uses", json_object());
}

json_t *results_new(json_t *setup, uint64_t seed, int shard, int shards)
{
    start_totals(setup);
    json_array_append_new(
        json_object_get(setup, "shards"),
        json_pack("{s:I, s:i, s:i}", "seed", (json_int_t)seed, "shard", shard, "of", shards));
    return setup;
}

void results_count(json_t *object, const char *key, long long amount)
{
    put_int(object, key, MIN(number_at(object, key) + amount, COUNT_LIMIT));
}

void results_add_counts(json_t *total, json_t *part)
{
    const char *key;
    json_t *value;

    json_object_foreach (part, key, value)
        results_count(total, key, json_integer_value(value));
}

void results_add_fault(json_t *results, json_t *fault)
{
    json_t *faults = json_object_get(results, "faults");
    size_t place = 0;

    while (place < json_array_size(faults) &&
           number_at(json_array_get(faults, place), "game") < number_at(fault, "game"))
        place++;
    json_array_insert_new(faults, place, fault);
    json_array_remove(faults, FAULTS_KEPT);
}

Interval interval_of(long long successes, long long trials)
{
    const double z = 1.959964;

    if (trials <= 0)
        return (Interval){0, 1};

    double n = (double)trials, p = (double)successes / n;
    double centre = p + z * z / (2 * n), spread = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n));

    return (Interval){MAX((centre - spread) / (1 + z * z / n), 0),
                      MIN((centre + spread) / (1 + z * z / n), 1)};
}

static long long decided_games(const json_t *results)
{
    return number_at(results, "games") - number_at(results, "draws") -
           number_at(results, "unfinished");
}

/* Threads and shards find the lengths in any order. */
static void sort_lengths(json_t *results)
{
    json_t *found = json_object_get(results, "lengths"), *sorted = json_object();

    while (json_object_size(found) > 0) {
        const char *turn, *least = NULL;
        json_t *games;

        json_object_foreach (found, turn, games)
            if (!least || g_ascii_strtoll(turn, NULL, 10) < g_ascii_strtoll(least, NULL, 10))
                least = turn;
        json_object_set(sorted, least, json_object_get(found, least));
        json_object_del(found, least);
    }
    json_object_set_new(results, "lengths", sorted);
}

void results_finish(json_t *results, double seconds)
{
    long long decided = decided_games(results);
    double before = json_number_value(json_object_get(results, "seconds"));
    const char *side;
    json_t *wins;

    json_object_set_new(results, "seconds", json_real(round((before + seconds) * 1e6) / 1e6));
    json_object_foreach (json_object_get(results, "wins"), side, wins) {
        Interval interval = interval_of(json_integer_value(wins), decided);
        double rate = decided ? (double)json_integer_value(wins) / (double)decided : 0;

        json_object_set_new(
            json_object_get(results, "rates"), side,
            json_pack("{s:f, s:f, s:f}", "rate", rate, "low", interval.low, "high", interval.high));
    }
    sort_lengths(results);
}

static bool is_count(const json_t *json)
{
    return json_is_integer(json) && json_integer_value(json) >= 0 &&
           json_integer_value(json) <= COUNT_LIMIT;
}

static bool check_part(json_t *part, Line *why)
{
    double seconds = json_number_value(json_object_get(part, "seconds"));
    long long wins = 0;
    const char *key;
    json_t *value;

    for (int i = 0; i < COUNT(COUNTS); i++)
        if (!is_count(json_object_get(part, COUNTS[i])))
            return refuse(why, "\"%s\" is not a count. Is this from \"salient simulate --json\"?",
                          COUNTS[i]);
    for (int i = 0; i < COUNT(TALLIES); i++)
        json_object_foreach (json_object_get(part, TALLIES[i]), key, value)
            if (!is_count(value))
                return refuse(why, "\"%s\" in \"%s\" is not a count.", key, TALLIES[i]);
    if (json_object_size(json_object_get(part, "wins")) != SIDES)
        return refuse(why, "\"wins\" should have a count for each side.");
    if (json_object_size(json_object_get(part, "lengths")) > 1000 || seconds < 0 || seconds > 1e12)
        return refuse(why, "\"lengths\" or \"seconds\" is beyond belief.");
    json_object_foreach (json_object_get(part, "wins"), key, value)
        wins += json_integer_value(value);
    return wins == decided_games(part) || refuse(why, "The results do not add up to the games.");
}

static long long common_factor(long long a, long long b)
{
    return b > 0 ? common_factor(b, a % b) : a;
}

/* Shard I of N holds the games whose numbers leave I when divided by N. */
static bool share_games(const json_t *a, const json_t *b)
{
    long long factor = common_factor(MAX(number_at(a, "of"), 1), MAX(number_at(b, "of"), 1));

    return number_at(a, "seed") == number_at(b, "seed") &&
           number_at(a, "shard") % factor == number_at(b, "shard") % factor;
}

static bool check_fit(const json_t *total, json_t *part, Line *why)
{
    const char *side;
    json_t *wins;

    for (int member = 0; member < COUNT(SETUP); member++) {
        const json_t *a = json_object_get(total, SETUP[member]);
        const json_t *b = json_object_get(part, SETUP[member]);

        if (a != b && !json_equal(a, b))
            return refuse(why, "Its \"%s\" differs from the first file's.", SETUP[member]);
    }
    json_object_foreach (json_object_get(total, "wins"), side, wins)
        if (!json_object_get(json_object_get(part, "wins"), side))
            return refuse(why, "Its sides differ from the first file's.");
    EACH (theirs, part, "shards")
        EACH (ours, total, "shards")
            if (share_games(theirs, ours))
                return refuse(why, "Its games (seed %lld, shard %lld/%lld) are counted already.",
                              number_at(theirs, "seed"), number_at(theirs, "shard"),
                              number_at(theirs, "of"));
    return true;
}

bool results_merge(json_t **total, json_t *part, Line *why)
{
    if (!check_part(part, why) || (*total && !check_fit(*total, part, why)))
        return false;
    if (!*total) {
        *total = json_object();
        for (int i = 0; i < COUNT(SETUP); i++)
            json_object_set(*total, SETUP[i], json_object_get(part, SETUP[i]));
        start_totals(*total);
        if (json_object_get(part, "places")) {
            json_object_set(*total, "places", json_object_get(part, "places"));
            json_object_set_new(*total, "spread", json_object());
        }
    }
    for (int i = 0; i < COUNT(COUNTS); i++)
        results_count(*total, COUNTS[i], number_at(part, COUNTS[i]));
    for (int i = 0; i < COUNT(TALLIES); i++)
        results_add_counts(json_object_get(*total, TALLIES[i]), json_object_get(part, TALLIES[i]));
    EACH (fault, part, "faults")
        results_add_fault(*total, json_incref(fault));
    json_array_extend(json_object_get(*total, "shards"), json_object_get(part, "shards"));
    results_finish(*total, json_number_value(json_object_get(part, "seconds")));
    return true;
}

bool results_whole(const json_t *results, Line *why)
{
    const json_t *shards = json_object_get(results, "shards");

    EACH_ITEM (shard, shards) {
        double share = 0;

        EACH_ITEM (other, shards)
            if (number_at(other, "seed") == number_at(shard, "seed"))
                share += 1 / (double)MAX(number_at(other, "of"), 1);
        if (share < 1 - 1e-9)
            return refuse(why, "Shards of seed %lld are missing: these are %.0f%% of its games.",
                          number_at(shard, "seed"), 100 * share);
    }
    return true;
}

static void write_outcomes(GString *text, const json_t *results)
{
    long long games = MAX(number_at(results, "games"), 1);
    const char *side;
    json_t *rate;

    json_object_foreach (json_object_get(results, "rates"), side, rate) {
        g_autofree char *who = g_strdup_printf(
            "%s (%s)", side, member_text(json_object_get(results, "players"), side));

        g_string_append_printf(text,
                               "  %-22s %7lld  %5.1f%% of decided games (95%%: %.1f to %.1f)\n",
                               who, number_at(json_object_get(results, "wins"), side),
                               100 * json_number_value(json_object_get(rate, "rate")),
                               100 * json_number_value(json_object_get(rate, "low")),
                               100 * json_number_value(json_object_get(rate, "high")));
    }
    g_string_append_printf(text, "  %-22s %7lld  %5.1f%% of all games\n", "drawn",
                           number_at(results, "draws"),
                           100 * (double)number_at(results, "draws") / (double)games);
    if (number_at(results, "unfinished") > 0)
        g_string_append_printf(text, "  %-22s %7lld\n", "unfinished",
                               number_at(results, "unfinished"));
}

static void write_lengths(GString *text, const json_t *results)
{
    const char *turn, *first = NULL, *last = NULL;
    double turns = 0, games = 0, seconds = json_number_value(json_object_get(results, "seconds"));
    json_t *count;

    json_object_foreach (json_object_get(results, "lengths"), turn, count) {
        first = first ? first : turn;
        last = turn;
        games += json_number_value(count);
        turns += json_number_value(count) * g_ascii_strtod(turn, NULL);
    }
    if (games > 0)
        g_string_append_printf(text, "Games ended on turns %s to %s, %.1f on average.\n", first,
                               last, turns / games);
    games = (double)number_at(results, "games");
    if (games > 0 && seconds > 0)
        g_string_append_printf(text, "%.0f commands a game; %.2f seconds, %.1f games a second.\n",
                               (double)number_at(results, "actions") / games, seconds,
                               games / seconds);
}

/* A table's cells are summed up in one line; a doctrine's rules are named. */
static void write_unused(GString *text, const json_t *results)
{
    json_auto_t *cells = json_object(), *dead = json_object();
    json_t *count;
    const char *name;
    int rules = 0;

    json_object_foreach (json_object_get(results, "uses"), name, count) {
        const char *cell = strstr(name, TALLY_CELL_MARK);
        g_autofree char *table = cell ? g_strndup(name, (gsize)(cell - name)) : NULL;
        bool unused = json_integer_value(count) == 0;

        if (table)
            results_count(cells, table, 1);
        if (table && unused)
            results_count(dead, table, 1);
        if (!table && unused && rules++ < UNUSED_SHOWN)
            g_string_append_printf(text, "%s  %s\n", rules == 1 ? "Rules never used:\n" : "", name);
    }
    if (rules > UNUSED_SHOWN)
        g_string_append_printf(text, "  and %d more\n", rules - UNUSED_SHOWN);
    if (json_object_size(dead) > 0)
        g_string_append(text, "Cells never rolled on:\n");
    json_object_foreach (dead, name, count) {
        if (json_integer_value(count) < number_at(cells, name))
            g_string_append_printf(text, "  %s: %lld of %lld\n", name, json_integer_value(count),
                                   number_at(cells, name));
        else
            g_string_append_printf(text, "  %s: all\n", name);
    }
    if (rules > 0 || json_object_size(dead) > 0)
        g_string_append(text, "--json counts the uses of every rule and cell.\n");
}

char *results_text(const json_t *results)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s %s: %lld game%s\n", member_text(results, "system"),
                    member_text(results, "scenario"), number_at(results, "games"),
                    number_at(results, "games") == 1 ? "" : "s");
    write_outcomes(text, results);
    write_lengths(text, results);
    EACH (fault, results, "faults")
        g_string_append_printf(text, "Game %lld (seed %lld) failed. %s\n", number_at(fault, "game"),
                               number_at(fault, "seed"), member_text(fault, "cause"));
    write_unused(text, results);
    return g_string_free(text, FALSE);
}
