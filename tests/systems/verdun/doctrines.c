/* The computer's play: within its side's handicaps, with every arm, and on a real table. */
#include "fixture.h"

#include "ai/players.h"

#include <string.h>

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
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "4 d2, field d2", "3 d3", MAR_13);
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

static void play_step(Trial *t)
{
    int type = current_step(&t->at)->type, side = decider(&t->at);
    const Player *player = player_load(t->world, "table", side, NULL);
    Mind mind;

    mind_init(&mind, player);
    while (at_step(&t->at, type) && decider(&t->at) == side) {
        Command command;
        Line line = {0};

        assert_int_equal(mind_decide(&mind, &t->at, &(Counsel){1}, &command), DECISION_MADE);
        command_write(t->world, &command, &line);
        if (strcmp(line.text, "done") == 0)
            break;
        trial_do(t, "%s", line.text);
    }
    mind_clear(&mind);
}

static int distance_between(Trial *t, int unit, int other)
{
    return distances_from(&t->at, unit_of(&t->at, unit)->hex)[unit_of(&t->at, other)->hex];
}

TEST(german_guns_with_no_infantry_draw_back_from_the_enemys)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "2 heavy e8", "3 e11");

    play_step(t);
    assert_true(distance_between(t, 0, 2) > 3);
}

TEST(the_german_leaves_infantry_with_guns_that_the_enemy_can_reach)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "2 heavy e4, 2 e4", "4 c6");

    play_step(t);
    assert_true(min_int(distance_between(t, 0, 2), distance_between(t, 0, 3)) <= 1 ||
                distance_between(t, 0, 4) > 4);
}

TEST(the_heavy_guns_mass_on_the_fullest_hex)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "3 heavy d2", "c3, 4 e3");

    play_step(t);
    assert_int_equal(verdun_factors_laid(&t->at, trial_member(t, "hex", "e3")), 18);
}

TEST(french_arrivals_come_on_toward_the_threatened_fort)
{
    static const char *const DUE_NOW =
        "<formation name='r' side='french' entry='a12 d12 h12'><units turn='2'/></formation>";

    assert_chooses(SKIRMISH(STEP_ARRIVALS, FRENCH, "4 i8", "a11", .more = DUE_NOW), "h12");
    assert_chooses(SKIRMISH(STEP_ARRIVALS, FRENCH, "6 a9", "j12", .more = DUE_NOW), "a12");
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
    const World *world;
    const char *const *answers; /* ending in NULL */
} Interview;

static Reply answer_in_turn(void *context, const Request *request, Answer *answer)
{
    Interview *interview = context;

    if (request->want != WANT_FACT)
        return REPLY_SEEDED;
    assert_non_null(*interview->answers);
    assert_true(answer_read(interview->world, request, *interview->answers++, answer, NULL));
    return REPLY_GIVEN;
}

/* The order for the side's one formation, given the hex that it faces, how many of its battalions
 * can reach that, and the strength there. */
static const char *order_facing(int side, int turn, const char *const *answers)
{
    Trial *t = SKIRMISH(STEP_OPEN_PHASE, side, "6 d2, 6 c2", "4 d3, 4 d4", turn, ON_TABLE);

    trial_set(t, "zwehl", "refused");
    return choice(t, (Witness){&(Interview){t->world, answers}, answer_in_turn});
}

#define ORDER_FACING(side, turn, ...) order_facing(side, turn, (const char *[]){__VA_ARGS__, NULL})

TEST(vh23_on_a_real_table_the_computer_asks_what_it_faces_and_names_its_target)
{
    assert_contains(ORDER_FACING(GERMAN, 2, "d3", "12", "4"), "assault target d3");
    assert_contains(ORDER_FACING(GERMAN, 2, "d3", "2", "16"), "order g advance");
    assert_contains(ORDER_FACING(GERMAN, 2, "d3", "0"), "order g advance");
}

TEST(v11_vh23_its_orders_keep_within_the_first_day)
{
    assert_contains(ORDER_FACING(GERMAN, 1, "d3", "12", "16"), "count 10");
}

TEST(vh23_as_the_french_it_holds_its_ground_unless_the_odds_are_good)
{
    assert_string_equal(ORDER_FACING(FRENCH, 2, "d2", "4", "24"), "order f stand");
    assert_contains(ORDER_FACING(FRENCH, 2, "d2", "4", "4"), "counterattack target d2");
}
