/* Seeded and typed dice. */
#include "core/common.h"

static const Request THREE_DICE = {WANT_TOTAL, .count = 3, .sides = 6, .purpose = "a test"};
static const Request VOLLEY = {WANT_HITS, .count = 4, .sides = 6, .low = 5, .high = 6};
static const Request DUEL = {WANT_OPPOSED, .count = 2, .sides = 10, .lead = 2};

TEST(seeded_dice_are_fair_and_independent)
{
    enum { THROWS = 72000 };
    int seen[6][6] = {{0}}, counter = 0;
    Dice dice = {7, STREAM_RULES, &counter};
    double chi_square = 0;

    for (int i = 0; i < THROWS; i++) {
        int first = dice_below(&dice, 6);

        seen[first][dice_below(&dice, 6)]++;
    }
    for (int i = 0; i < 36; i++) {
        int pairs = seen[i / 6][i % 6];
        double excess = pairs - THROWS / 36.0;

        chi_square += excess * excess / (THROWS / 36.0);
    }
    /* The middle 99.8% of the distribution with 35 degrees of freedom. */
    assert_in_range((int)chi_square, 14, 66);
}

/* Saved games are verified against these, so they can never change. */
TEST(a_seed_gives_the_same_faces_in_every_release)
{
    int counter = 5;
    Answer answer;
    Line faces = {0};

    for (int stream = 0; stream < 3; stream++) {
        dice_answer(&(Dice){1916, stream, &counter}, NULL, &THREE_DICE, &answer);
        answer_write(NULL, &THREE_DICE, &answer, &faces);
        line_add(&faces, ";");
    }
    assert_string_equal(faces.text, "5 3 1;6 3 4;2 6 5;");
    assert_int_equal(counter, 5);
}

static int typed(const Request *request, const char *text, const char *reason)
{
    Answer answer;
    Line why = {0};

    assert_int_equal(answer_read(NULL, request, text, &answer, &why), reason == NULL);
    assert_contains(why.text, reason ? reason : "");
    return answer.value;
}

TEST(a_roll_is_typed_as_faces_or_as_what_matters)
{
    assert_int_equal(typed(&THREE_DICE, "5 5 4", NULL), 14);
    assert_int_equal(typed(&THREE_DICE, "5,5,4", NULL), 14);
    assert_int_equal(typed(&THREE_DICE, "14", NULL), 14);
    assert_int_equal(typed(&VOLLEY, "6 4 5 1", NULL), 2);
    assert_int_equal(typed(&VOLLEY, "hits 3", NULL), 3);
    assert_int_equal(typed(&DUEL, "3 5 9 1", NULL), 9);
}

TEST(an_impossible_roll_is_refused)
{
    typed(&THREE_DICE, "5 7 4", "A d6 has no 7");
    typed(&THREE_DICE, "19", "cannot total 19");
    typed(&THREE_DICE, "2", "cannot total 2");
    typed(&THREE_DICE, "5 5", "Type the 3 faces");
    typed(&THREE_DICE, "5 5 4 1", "Type the 3 faces");
    typed(&THREE_DICE, "hits 3", "or their total");
    typed(&VOLLEY, "hits 5", "0 to 4");
    typed(&VOLLEY, "3", "hits N");
    typed(&DUEL, "3 5", "tie");
}

static Reply never_ready(void *context, const Request *request, Answer *answer)
{
    (void)answer;
    line_add(context, "%s", request->purpose);
    return REPLY_WAIT;
}

TEST(a_roll_that_waits_leaves_the_counter_alone)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Line purpose = {0};
    Command command;

    trial_advance(trial);
    assert_true(command_read(&trial->at, "attack chapel 3", NULL, &command, NULL));
    trial->ruling.witness = (Witness){&purpose, never_ready, NULL, NULL};
    assert_false(engine_apply(&trial->ruling, &command));
    assert_string_equal(purpose.text, "the assault");
    assert_int_equal(trial->state->rolls, 0);
}

TEST(more_dice_than_one_request_holds_are_all_thrown)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);

    assert_int_equal(roll_hits(&trial->ruling, 0, 600, 6, 1, 6, "all"), 600);
    assert_int_equal(roll_hits(&trial->ruling, 0, 0, 6, 1, 6, "none"), 0);
    assert_int_equal(trial->state->rolls, 3);
}
