/* The computer's play: within its side's handicaps, with every arm, and on a real table. */
#include "fixture.h"

#include "ai/players.h"

/* What the side's doctrine would type now. */
static const char *choice(Witness witness)
{
    static Line line;
    const Player *player = player_load(game->world, "table", decider(&game->at), NULL);
    Command command;
    Mind mind;

    assert_non_null(player);
    mind_init(&mind, player);
    assert_int_equal(mind_decide(&mind, &game->at, &(Counsel){1, witness}, &command),
                     DECISION_MADE);
    mind_clear(&mind);
    line_clear(&line);
    command_write(game->world, &command, &line);
    return line.text;
}

#define assert_chooses(words) assert_contains(choice((Witness){0}), (words))

TEST(the_german_rolls_for_von_zwehl_and_uses_phosgene_and_flamethrowers)
{
    BEGIN("campaign");
    assert_chooses("zwehl");
    SKIRMISH(STEP_BOMBARD, GERMAN, "4 d2, field d2", "2 d3");
    assert_chooses("phosgene");
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3");
    assert_chooses("attack d3 flame");
}

TEST(the_german_walks_into_an_empty_fort)
{
    SKIRMISH(STEP_MOVE, GERMAN, "e5", "j12");
    trial_do(game, "%s", choice((Witness){0}));
    assert_int_equal(ground_of(&game->at, unit_of(&game->at, 0)->hex)->holder, GERMAN);
}

TEST(the_french_put_off_a_hopeless_counterattack_until_the_last_day)
{
    SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_24);
    assert_chooses("done");
    SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_25);
    assert_chooses("attack d2");
    SKIRMISH(STEP_ASSAULT, FRENCH, "4 d2", "d3", FEB_26);
    assert_chooses("done");
}

TEST(the_french_assault_germans_in_verdun_at_any_odds)
{
    SKIRMISH(STEP_ASSAULT, FRENCH, "2 a11", "a10", MAR_7);
    assert_chooses("attack a11");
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

        SKIRMISH(STEP_OPEN_PHASE, side, "4 d2", "4 d3", FEB_26, .mode = MODE_REFEREE);
        for (unsigned answers = 0; answers < 16; answers++) {
            Interview interview = {answers, 0};

            assert_contains(choice((Witness){&interview, answer_from_bits}), "order ");
            most = max_int(most, interview.asked);
        }
        assert_int_equal(most, 3);
    }
}

int run_doctrines(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_german_rolls_for_von_zwehl_and_uses_phosgene_and_flamethrowers),
        cmocka_unit_test(the_german_walks_into_an_empty_fort),
        cmocka_unit_test(the_french_put_off_a_hopeless_counterattack_until_the_last_day),
        cmocka_unit_test(the_french_assault_germans_in_verdun_at_any_odds),
        cmocka_unit_test(vh23_a_formation_on_a_real_table_gets_an_order_within_three_questions),
    };

    return cmocka_run_group_tests_name("verdun doctrines", tests, NULL, NULL);
}
