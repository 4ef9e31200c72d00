/* The computer's play: within its side's handicaps, with every arm, and on a real table. */
#include "fixture.h"

#include "ai/players.h"

/* What the side's doctrine would type now. */
static const char *choice(Trial *t, Witness witness)
{
    static Line line;
    const Player *player = player_load(t->world, "table", decider(&t->at), NULL);
    Command command;
    Mind mind;

    assert_non_null(player);
    mind_init(&mind, player);
    assert_int_equal(mind_decide(&mind, &t->at, &(Counsel){1, witness}, &command), DECISION_MADE);
    mind_clear(&mind);
    line_clear(&line);
    command_write(t->world, &command, &line);
    return line.text;
}

#define assert_chooses(t, words) assert_contains(choice(t, (Witness){0}), (words))

TEST(the_german_rolls_for_von_zwehl_and_uses_phosgene_and_flamethrowers)
{
    Trial *t = BEGIN("campaign");

    assert_chooses(t, "zwehl");
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "4 d2, field d2", "2 d3");
    assert_chooses(t, "phosgene");
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3");
    assert_chooses(t, "attack d3 flame");
}

TEST(the_german_walks_into_an_empty_fort)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "e5", "j12");

    trial_do(t, "%s", choice(t, (Witness){0}));
    assert_int_equal(ground_of(&t->at, unit_of(&t->at, 0)->hex)->holder, GERMAN);
}

TEST(the_french_put_off_a_hopeless_counterattack_until_the_last_day)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_24);

    assert_chooses(t, "done");
    t = SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_25);
    assert_chooses(t, "attack d2");
    t = SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_26);
    assert_chooses(t, "done");
}

TEST(the_french_assault_germans_in_verdun_at_any_odds)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, FRENCH, "2 a11", "a10", MAR_7);

    assert_chooses(t, "attack a11");
}

typedef struct Interview {
    unsigned answers; /* a bit for each question */
    int asked;
} Interview;

static Reply answer_from_bits(void *context, const Request *request, Answer *answer)
{
    Interview *interview = context;

    if (request->want != WANT_FACT)
        return REPLY_SEEDED;
    *answer = (Answer){.value = (int)(interview->answers >> interview->asked++ & 1U)};
    return REPLY_GIVEN;
}

TEST(vh23_a_formation_on_a_real_table_gets_an_order_within_three_questions)
{
    for (int side = 0; side < SIDES; side++) {
        int most = 0;

        Trial *t = SKIRMISH(STEP_OPEN_PHASE, side, "4 d2", "4 d3", FEB_26, .mode = MODE_REFEREE);

        for (unsigned answers = 0; answers < 16; answers++) {
            Interview interview = {answers, 0};

            assert_contains(choice(t, (Witness){&interview, answer_from_bits}), "order ");
            most = max_int(most, interview.asked);
        }
        assert_int_equal(most, 3);
    }
}
