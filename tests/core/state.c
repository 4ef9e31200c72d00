/* Fields, concealment and the agenda. */
#include "core.h"

#include <jansson.h>

static int start(void **state)
{
    *state = TRIAL(&EXAMPLE_SYSTEM);
    trial_advance(*state);
    return 0;
}

static int end(void **state)
{
    trial_free(*state);
    return 0;
}

static void a_secret_field_is_concealed_from_all_but_its_audience(void **state)
{
    Trial *trial = *state;
    const Slot *garrison = slot_find(trial->world, "post.cote-304.garrison");
    State *known = state_new(trial->world);
    static const int SEEN[] = {[0] = 4, [1] = 0, [REFEREE] = 4, [PUBLIC] = 0};

    trial_do(trial, "reinforce cote 3");
    for (int viewer = 0; viewer <= PUBLIC; viewer++) {
        state_conceal(known, &trial->at, viewer);
        assert_int_equal(slot_get(known, garrison), SEEN[viewer]);
    }
    state_free(known);
}

static void taking_a_post_reveals_it_and_failing_does_not(void **state)
{
    Trial *trial = *state;
    State *before = state_clone(&trial->at);
    Position then = {trial->world, before};

    TRIAL_DICE(trial, 1, 6);
    trial_do(trial, "attack chapel 1");
    assert_false(state_reveals(&then, trial->state, 0));
    trial_do(trial, "attack chapel 1");
    assert_true(state_reveals(&then, trial->state, 0));
    state_free(before);
}

static void changes_are_saved_by_name_and_move_the_hash(void **state)
{
    Trial *trial = *state;
    State *before = state_clone(&trial->at);
    uint64_t hash = state_hash(&trial->at);

    trial_set(trial, "post.mill.holder", "blue");
    assert_int_not_equal(state_hash(&trial->at), hash);

    json_t *changes = state_changes(&trial->at, before);
    char *text = json_dumps(changes, 0);

    assert_string_equal(text, "{\"post.mill.holder\": \"blue\"}");
    assert_true(state_apply(trial->world, before, changes, NULL, NULL));
    assert_int_equal(state_hash(&(Position){trial->world, before}), state_hash(&trial->at));
    free(text);
    json_decref(changes);
    state_free(before);
}

static void expect_applied(Trial *trial, const char *text, int unknown, const char *reason)
{
    json_t *changes = json_loads(text, 0, NULL);
    int skipped = 0;
    Line why = {0};

    assert_int_equal(state_apply(trial->world, trial->state, changes, &skipped, &why), !reason);
    assert_int_equal(skipped, unknown);
    assert_contains(why.text, reason ? reason : "");
    json_decref(changes);
}

static void a_saved_value_must_suit_its_field(void **state)
{
    expect_applied(*state, "{\"turn\": 2.0, \"weather\": \"rain\"}", 1, NULL);
    assert_int_equal(trial_get(*state, "turn"), 2);
    expect_applied(*state, "{\"turn\": \"6\"}", 0, "turn: It must be 0 to");
    expect_applied(*state, "{\"side.red.reserve\": 100}", 0, "0 to 99");
    expect_applied(*state, "{\"post.mill.holder\": \"green\"}", 0, "red or blue");
}

static void a_broken_agenda_is_unsound(void **state)
{
    Trial *trial = *state;
    Line why = {0};

    assert_true(state_sound(&trial->at, &why));
    trial->state->depth++;
    assert_false(state_sound(&trial->at, &why));
    assert_contains(why.text, "gap");
    trial->state->depth = 0;
    assert_false(state_sound(&trial->at, &why));
}

static void a_full_agenda_ends_the_game_as_a_fault(void **state)
{
    Trial *trial = *state;
    Step step = *current_step(&trial->at);

    for (int i = 0; i < AGENDA_LIMIT; i++)
        push_step(&trial->ruling, step);
    assert_string_equal(trial->ruling.fault, "the agenda is full");
    assert_int_equal(trial->state->outcome, DRAW);
}

int run_state_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_secret_field_is_concealed_from_all_but_its_audience,
                                        start, end),
        cmocka_unit_test_setup_teardown(taking_a_post_reveals_it_and_failing_does_not, start, end),
        cmocka_unit_test_setup_teardown(changes_are_saved_by_name_and_move_the_hash, start, end),
        cmocka_unit_test_setup_teardown(a_saved_value_must_suit_its_field, start, end),
        cmocka_unit_test_setup_teardown(a_broken_agenda_is_unsound, start, end),
        cmocka_unit_test_setup_teardown(a_full_agenda_ends_the_game_as_a_fault, start, end),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
