/* Plays every scenario of every system in both modes, and looks closely at some of the games.
 *
 * Usage: test_shared [WORD...]   runs the cases whose names hold every word: "verdun referee".
 * SALIENT_TEST_GAMES sets the number of random games a scenario, and has the seats' secrets tried
 * in every scenario, not just each system's first. SALIENT_TEST_TRACE names each correction before
 * it is tried. SALIENT_TEST_EXTREMES sets how many commands are played after a number is set to the
 * end of its range. */
#include "suite.h"

#include "ai/players.h"
#include "core/engine/estimate.h"
#include "core/engine/playout.h"
#include "example/example.h"
#include "systems/systems.h"

#include <string.h>

enum { USUAL_GAMES = 50, GAMES_TO_A_CLOSE_ONE = 25, FIRST_LOOKS = 2, LOOK_ONE_IN = 60 };

/* The same game twice more: with the same faces typed under another seed, and with nobody
 * listening. */
typedef struct Shadow {
    Run *run;
    GPtrArray *typed;
    guint used;
    State *by_hand, *unheard;
} Shadow;

static void note_answer(void *context, const Request *request, const Answer *answer)
{
    Shadow *shadow = context;
    Line text = {0};

    answer_write(shadow->run->at.world, request, answer, &text);
    g_ptr_array_add(shadow->typed, g_strdup(text.text));
    if (request->want == WANT_FACT && !refereeing(&shadow->run->at))
        run_fail(shadow->run, "In play mode it asks: %s", request->purpose);
}

static Reply type_answer(void *context, const Request *request, Answer *answer)
{
    Shadow *shadow = context;
    Line why = {0};

    if (shadow->used == shadow->typed->len ||
        !answer_read(shadow->run->at.world, request, shadow->typed->pdata[shadow->used++], answer,
                     &why))
        run_fail(shadow->run, "The typed answer for \"%s\" fails: %s", request->purpose, why.text);
    return REPLY_GIVEN;
}

static void hear(void *context, const Event *event)
{
    const Run *run = ((Shadow *)context)->run;
    g_auto(GStrv) rules = g_strsplit_set(event->rule ? event->rule : "", ", ", -1);
    Line text = {0};

    if (!event_text(&run->at, event, &text))
        run_fail(run, "The template \"%s\" does not match its values.", event->text);
    for (char **rule = rules; *rule; rule++)
        if (**rule && !g_hash_table_contains(run->of->rule_ids, *rule))
            run_fail(run, "\"%s\" cites %s, which rules.xml lacks.", text.text, *rule);
}

static void shadow_step(Shadow *shadow, const Command *command)
{
    Run *run = shadow->run;
    const World *world = run->at.world;
    Ruling by_hand = ruling_on(world, shadow->by_hand, run->seed + 1);
    Ruling unheard = ruling_on(world, shadow->unheard, run->seed);

    g_ptr_array_set_size(shadow->typed, 0);
    shadow->used = 0;
    by_hand.witness = (Witness){shadow, type_answer, NULL, NULL};
    if (command) {
        run_apply(run, command);
        engine_apply(&by_hand, command);
        engine_apply(&unheard, command);
    } else {
        engine_advance(&run->ruling);
        engine_advance(&by_hand);
        engine_advance(&unheard);
    }
    if (memcmp(shadow->by_hand, run->state, world->state_size) != 0)
        run_fail(run, "The same faces, typed, give another game.");
    if (memcmp(shadow->unheard, run->state, world->state_size) != 0)
        run_fail(run, "The game differs when nobody listens.");
}

static void look_closely(Run *run)
{
    g_autofree Choices *listed = g_new0(Choices, 1);
    Standing standing = {0};

    expect_sound(run, &run->at, "that");
    list_choices(&run->at, listed);
    if (listed->count == 0)
        run_fail(run, "No choice is listed.");
    assert_non_null(estimate_load(run->of->world, NULL));
    standing_of(&run->at, &standing);
    assert_in_range(standing.chance, 1, 999);
    check_choices(run, listed);
    check_fields(run);
    check_secrets(run, listed);
    check_corrections(run);
}

static void play_closely(const Case *of, uint64_t seed, bool doctrines)
{
    g_autofree int *visits = g_new0(int, of->world->system->step_count);
    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);
    Run run;

    run_start(&run, of, seed, doctrines);

    Shadow shadow = {&run, typed, 0, state_clone(&run.at), state_clone(&run.at)};

    expect_sound(&run, &run.at, "setting up");
    run.ruling.witness = (Witness){&shadow, NULL, note_answer, hear};
    shadow_step(&shadow, NULL);
    for (const Step *step; (step = current_step(&run.at));) {
        if (visits[step->type]++ < FIRST_LOOKS || dice_below(&run.dice, LOOK_ONE_IN) == 0)
            look_closely(&run);

        Command command = run_choose(&run);

        shadow_step(&shadow, &command);
    }
    expect_sound(&run, &run.at, "the last command");
    check_fields(&run);
    state_free(shadow.by_hand);
    state_free(shadow.unheard);
    run_end(&run);
}

static void play_quickly(const Case *of, uint64_t seed)
{
    Run run;

    run_start(&run, of, seed, false);

    Playout playout = {&run.ruling, {&run.minds[0], &run.minds[1], &run.minds[2]}, {.seed = seed}};

    engine_advance(&run.ruling);
    if (playout_run(&playout) != PLAYOUT_OVER)
        run_fail(&run, "%s", playout.fault.text);
    expect_sound(&run, &run.at, "the last command");
    run_end(&run);
}

static void play_to_extremes(const Case *of)
{
    Run run;

    run_start(&run, of, 1, false);
    engine_advance(&run.ruling);
    while (run.state->turn < 1 && current_step(&run.at)) {
        Command command = run_choose(&run);

        run_apply(&run, &command);
    }
    check_extremes(&run);
    run_end(&run);
}

static bool is_first_scenario(const World *world)
{
    const System *system = world->system;

    return strcmp(world->scenario_id, system->lesson ? system->lesson : system->main_scenario) == 0;
}

static void test_case(void **state)
{
    Case *of = *state;
    Line why = {0};

    for (int side = 0; side < SIDES; side++)
        if (!(of->doctrines[side] = player_load(of->world, "table", side, &why)))
            fail_msg("%s", why.text);

    const Document *rules = library_find(of->world->library, of->world->system->id, "rules", &why);

    if (!rules) {
        fail_msg("%s", why.text);
        return;
    }
    EACH_CHILD (rule, rules->root, "rule")
        g_hash_table_add(of->rule_ids, g_strdup(node_attribute(rule, "id")));

    check_declarations(of);
    if (strcmp(of->world->scenario_id, of->world->system->main_scenario) == 0)
        play_to_extremes(of);
    if (g_getenv("SALIENT_TEST_GAMES") || is_first_scenario(of->world))
        check_seats(of);
    for (int game = 0; game < of->games; game++) {
        if (game % GAMES_TO_A_CLOSE_ONE != 0) {
            play_quickly(of, (uint64_t)game);
            continue;
        }
        play_closely(of, (uint64_t)game, false);
        play_closely(of, (uint64_t)game, true);
    }
}

static void test_loads(void **state)
{
    fail_msg("%s", (const char *)*state);
}

typedef struct Suite {
    char **words;
    GArray *tests;
    GPtrArray *cases, *libraries, *texts;
} Suite;

static void add_test(Suite *suite, const char *name, CMUnitTestFunction function, void *state)
{
    struct CMUnitTest test = {name, function, NULL, NULL, state};

    g_array_append_val(suite->tests, test);
}

static void add_case(Suite *suite, Library *library, const Setup *setup)
{
    const System *system = setup->system;
    const char *games = g_getenv("SALIENT_TEST_GAMES");
    char *name = g_strjoin(" ", system->id, setup->scenario, MODE_DOMAIN.words[setup->mode],
                           system->solitaire ? system->sides[setup->side] : NULL, NULL);
    Line why = {0};

    g_ptr_array_add(suite->texts, name);
    for (char **word = suite->words; *word; word++)
        if (!strstr(name, *word))
            return;

    World *world = world_load(library, setup, &why);

    if (!world) {
        if (why.kind == REFUSED_FOR_MODE)
            return;
        g_ptr_array_add(suite->texts, g_strdup(why.text));
        add_test(suite, name, test_loads, suite->texts->pdata[suite->texts->len - 1]);
        return;
    }

    Case *of = g_new0(Case, 1);
    int share = system->solitaire ? 4 : 2, total = USUAL_GAMES;

    if (games)
        number_read(games, &total);
    *of = (Case){name,
                 world,
                 {NULL},
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 (total + share - 1) / share};
    g_ptr_array_add(suite->cases, of);
    add_test(suite, name, test_case, of);
}

static void add_system(Suite *suite, const System *system)
{
    Library *library = test_library_for(system);
    g_auto(GStrv) ids = library_ids(library, system->id);

    g_ptr_array_add(suite->libraries, library);
    for (char **id = ids; *id; id++) {
        const Document *document = library_find(library, system->id, *id, NULL);

        if (document && strcmp(document->root->name, "scenario") != 0)
            continue;
        for (int mode = MODE_PLAY; mode <= MODE_REFEREE; mode++)
            for (int side = 0; side <= system->solitaire; side++)
                add_case(suite, library,
                         &(Setup){system, *id, (Mode)mode, side, LEVEL_NORMAL, NULL});
    }
}

static void free_case(gpointer data)
{
    Case *of = data;

    world_free(of->world);
    g_hash_table_destroy(of->rule_ids);
    g_free(of);
}

static void free_library(gpointer library)
{
    library_free(library);
}

int main(int count, char **words)
{
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func(free_library);
    g_autoptr(GPtrArray) cases = g_ptr_array_new_with_free_func(free_case);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    Suite suite = {words + (count > 0), tests, cases, libraries, texts};

    add_system(&suite, &EXAMPLE_SYSTEM);
    for (const System *const *system = SYSTEMS; *system; system++)
        add_system(&suite, *system);
    return tests->len == 0 || _cmocka_run_group_tests("shared", (struct CMUnitTest *)tests->data,
                                                      tests->len, NULL, NULL) != 0;
}
