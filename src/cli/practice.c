/* `salient exploit` and `salient tune`. */
#include "cli/cli.h"

#include "ai/doctrine.h"
#include "ai/players.h"
#include "study/practice/exploit.h"
#include "study/practice/tune.h"

enum {
    USUAL_SEED = 1,
    LEAST_GAMES = 20,
    TELLING_SEEDS = 30, /* with fewer, a run of like results makes the interval far too narrow */
};

/* A gain this small is no trick worth knowing. */
static const double TOLERATED_GAIN = 0.05;

typedef int Exercise(const Invocation *invocation, const Practice *practice);

static bool reports_in_words(const Invocation *invocation)
{
    return !invocation->json && g_strcmp0(invocation->output, "-") != 0;
}

static double percent(const json_t *object, const char *key)
{
    return 100 * json_number_value(json_object_get(object, key));
}

/* Ctrl-C can come before any of the fresh seeds is played. */
static bool is_measured(const json_t *result)
{
    return member_int(result, "games", 0) > 0;
}

static bool is_telling(const json_t *result)
{
    return member_int(result, "games", 0) >= TELLING_SEEDS;
}

static const char TOO_FEW[] = "So few seeds prove nothing. Try more --games.";

static void print_heading(const Practice *practice)
{
    const World *world = practice->world;
    int side = practice->side, enemy = enemy_of(side);

    cli_print("%s %s: %s (%s) against %s (%s)\n", world->system->id, world->scenario_id,
              world->system->sides[side], practice->players[side]->name,
              world->system->sides[enemy], practice->players[enemy]->name);
}

static void print_gain(const json_t *result)
{
    cli_print("wins %.1f%%: %+.1f points", percent(result, "share"), percent(result, "gain"));
    if (is_telling(result))
        cli_print(" (%+.1f to %+.1f at 95%% confidence)", percent(result, "low"),
                  percent(result, "high"));
    cli_print("\n");
}

static void print_ordinary(const json_t *results, const json_t *rival)
{
    cli_print("On %d fresh seeds, counting a draw as half, the ordinary doctrine wins %.1f%%.\n",
              (int)member_int(rival, "games", 0), percent(results, "ordinary"));
}

/* Writes the doctrine, if there is one and it was asked for, and then the JSON. */
static int finish(const Invocation *invocation, const Practice *practice, json_t *results,
                  const json_t *holder)
{
    const char *doctrine = json_string_value(json_object_get(holder, "doctrine"));

    if (cli_interrupted())
        cli_warn(doctrine ? "Interrupted: this is the best so far, and has not been fully measured."
                          : "Interrupted before anything was found.");
    if (!doctrine && invocation->output)
        cli_warn("There is no doctrine to write, so nothing was written.");
    if (doctrine && invocation->output) {
        if (!cli_write_output(invocation, doctrine))
            return EXIT_REFUSED;
        if (reports_in_words(invocation))
            cli_print("Wrote %s. To try it, add \"--ai %s=%s%s\".\n", invocation->output,
                      practice->world->system->sides[practice->side],
                      names_a_file(invocation->output) ? "" : "./", invocation->output);
    }
    if (invocation->json)
        cli_print_json(json_incref(results));
    return 0;
}

static const char *verdict_on_habit(const json_t *best)
{
    if (!is_telling(best))
        return TOO_FEW;
    if (percent(best, "gain") <= 0)
        return "The best habit does no better than the ordinary doctrine.";
    if (percent(best, "low") <= 0)
        return "The best habit is no better than chance can explain.";
    return percent(best, "gain") <= 100 * TOLERATED_GAIN
               ? "The best habit pays, but by 5 points at most."
               : "The best habit pays.";
}

static void print_habits(const json_t *results)
{
    const json_t *habits = json_object_get(results, "habits"), *best = json_array_get(habits, 0);

    cli_print("Tried %d of %d habits, in %d games.\n", (int)member_int(results, "tried", 0),
              (int)member_int(results, "possible", 0), (int)member_int(results, "games", 0));
    if (!best) {
        if (!cli_interrupted())
            cli_print("None of them changes how the side plays.\n");
        return;
    }
    if (!is_measured(best)) {
        cli_print_entry("1.", 6, json_string_value(json_object_get(best, "habit")));
        return;
    }
    print_ordinary(results, best);
    cli_print("The finalists are in the order of the heats, whose winner counts as the best.\n");
    for (size_t i = 0; i < json_array_size(habits); i++) {
        const json_t *habit = json_array_get(habits, i);
        g_autofree char *number = g_strdup_printf("%zu.", i + 1);

        cli_print("\n");
        cli_print_entry(number, 6, json_string_value(json_object_get(habit, "habit")));
        cli_print("      ");
        print_gain(habit);
    }
    cli_print("\n%s\n", verdict_on_habit(best));
}

static int exploit(const Invocation *invocation, const Practice *practice)
{
    g_autofree char *id = g_strconcat(practice->players[practice->side]->name, "-habit", NULL);
    json_auto_t *results = exploit_hunt(practice, id);

    if (reports_in_words(invocation)) {
        print_heading(practice);
        print_habits(results);
    }
    return finish(invocation, practice, results,
                  json_array_get(json_object_get(results, "habits"), 0));
}

static void print_tuning(const json_t *results)
{
    const json_t *changes = json_object_get(results, "changes");
    const json_t *tuned = json_object_get(results, "tuned");

    cli_print("Changed %zu of %d numbers, in %d games.\n", json_array_size(changes),
              (int)member_int(results, "numbers", 0), (int)member_int(results, "games", 0));
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);

        cli_print("  %s, line %d: %s, from %g to %g\n",
                  json_string_value(json_object_get(change, "document")),
                  (int)member_int(change, "line", 0),
                  json_string_value(json_object_get(change, "name")),
                  json_number_value(json_object_get(change, "from")),
                  json_number_value(json_object_get(change, "to")));
    }
    if (!is_measured(tuned))
        return;
    print_ordinary(results, tuned);
    if (json_array_size(changes) == 0) {
        cli_print(
            "No number moved, so the tuned one plays the same. More --games may find a gain.\n");
        return;
    }
    cli_print("The tuned one ");
    print_gain(tuned);
    if (!is_telling(tuned))
        cli_print("%s\n", TOO_FEW);
    else if (percent(tuned, "high") < 0)
        cli_print("It is worse than the doctrine that you had, so keep that one.\n");
    else if (percent(tuned, "low") <= 0)
        cli_print("That is no more than chance can explain. More --games may find a gain.\n");
}

static int tune(const Invocation *invocation, const Practice *practice)
{
    g_autofree char *id = g_strconcat(practice->players[practice->side]->name, "-tuned", NULL);
    Line why = {0};
    json_auto_t *results = tune_doctrine(practice, id, &why);

    if (!results)
        return cli_refuse("%s", why.text);
    if (reports_in_words(invocation)) {
        print_heading(practice);
        print_tuning(results);
    }
    return finish(invocation, practice, results, results);
}

static int practise_in(World *world, const Invocation *invocation, int side, Exercise *exercise)
{
    Practice practice = {world,
                         side,
                         .seed = invocation->seeded ? invocation->seed : USUAL_SEED,
                         .games = invocation->games,
                         .jobs = cli_jobs(invocation),
                         .patience = &CLI_PATIENCE};
    Line why = {0};

    for (int each = 0; each < SIDES; each++) {
        const char *name = cli_player_name(invocation, world->system, each);

        practice.players[each] = player_load(world, name ? name : "table", each, &why);
        if (!practice.players[each])
            return cli_refuse("%s", why.text);
    }
    if (!as_doctrine(practice.players[side]))
        return cli_refuse("%s must be played by a doctrine here. To change only its opponent, "
                          "use --ai %s=NAME.",
                          side_title(world, side), world->system->sides[enemy_of(side)]);
    cli_catch_interrupt();
    return exercise(invocation, &practice);
}

static int practise(const Invocation *invocation, Exercise *exercise)
{
    Setup setup;
    int side;

    if (!cli_setup(invocation, MODE_PLAY, &setup, &side) ||
        (invocation->output && !cli_may_write_output(invocation)))
        return EXIT_REFUSED;
    if (side == SIDE_NONE || side == SIDE_BOTH)
        return cli_misuse("--side must name one side: %s or %s.", setup.system->sides[0],
                          setup.system->sides[1]);
    if (is_given(invocation->games) && invocation->games < LEAST_GAMES)
        return cli_refuse("--games must be at least %d here.", LEAST_GAMES);

    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(World) world = library ? cli_world(library, &setup) : NULL;

    return world ? practise_in(world, invocation, side, exercise) : EXIT_REFUSED;
}

int cli_exploit(const Invocation *invocation)
{
    return practise(invocation, exploit);
}

int cli_tune(const Invocation *invocation)
{
    if (!invocation->side)
        return cli_misuse("Name the side whose doctrine is to be tuned: --side SIDE.");
    if (!invocation->output)
        return cli_misuse("Name the file to write: -o FILE.");
    return practise(invocation, tune);
}
