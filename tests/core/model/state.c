/* Fields, concealment and the agenda. */
#include "core/common.h"

#include <jansson.h>

static Trial *started(void)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);

    trial_advance(trial);
    return trial;
}

TEST(a_secret_field_is_concealed_from_all_but_its_audience)
{
    Trial *trial = started();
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

TEST(taking_a_post_reveals_it_and_failing_does_not)
{
    Trial *trial = started();
    State *before = state_clone(&trial->at);
    Position then = {trial->world, before};

    TRIAL_DICE(trial, 1, 6);
    trial_do(trial, "attack chapel 1");
    assert_false(state_reveals(&then, trial->state, 0));
    trial_do(trial, "attack chapel 1");
    assert_true(state_reveals(&then, trial->state, 0));
    state_free(before);
}

TEST(changes_are_saved_by_name_and_move_the_hash)
{
    Trial *trial = started();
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

TEST(a_saved_value_must_suit_its_field)
{
    Trial *trial = started();

    expect_applied(trial, "{\"turn\": 2.0, \"weather\": \"rain\"}", 1, NULL);
    assert_int_equal(trial_get(trial, "turn"), 2);
    expect_applied(trial, "{\"turn\": \"6\"}", 0, "turn: It must be 0 to");
    expect_applied(trial, "{\"side.red.reserve\": 100}", 0, "0 to 99");
    expect_applied(trial, "{\"post.mill.holder\": \"green\"}", 0, "red or blue");
}

TEST(a_broken_agenda_is_unsound)
{
    Trial *trial = started();
    Line why = {0};

    assert_true(state_sound(&trial->at, &why));
    trial->state->depth++;
    assert_false(state_sound(&trial->at, &why));
    assert_contains(why.text, "gap");
    trial->state->depth = 0;
    assert_false(state_sound(&trial->at, &why));
}

TEST(a_full_agenda_ends_the_game_as_a_fault)
{
    Trial *trial = started();
    Step step = *current_step(&trial->at);

    for (int i = 0; i < AGENDA_LIMIT; i++)
        push_step(&trial->ruling, step);
    assert_string_equal(trial->ruling.fault, "the agenda is full");
    assert_int_equal(trial->state->outcome, DRAW);
}
