/* The computer: what guides it, and its doctrines at play. */
#include "fixture.h"

#include "ai/players.h"
#include "core/engine/estimate.h"
#include "core/engine/playout.h"
#include "systems/dba/rules/combat.h"
#include "systems/systems.h"

#include <string.h>

/* What a run of games has used. */
typedef struct Usage {
    Line verbs;
    int troops; /* the types that were given an order, or a target */
    int fired;  /* and those of them that had a target */
} Usage;

static bool note_command(void *context, const Position *at, const Command *command)
{
    Usage *usage = context;
    int piece = verb_arg_with(command->verb, ARG_PIECE);
    Line word = {0};

    line_add(&word, " %s", command->verb->name);
    if (!strstr(usage->verbs.text, word.text))
        line_add(&usage->verbs, "%s", word.text);
    EACH_STAND (stand, dba_everyone(at)) {
        Span span = piece != NONE && is_given(command->arg[piece])
                        ? dba_span(at, command->arg[piece])
                        : (Span){0, 0};

        if (dba_stand(at, stand)->target != NONE || (stand >= span.first && stand < span.end))
            usage->troops |= 1 << dba_stand(at, stand)->troop;
        if (dba_stand(at, stand)->target != NONE)
            usage->fired |= 1 << dba_stand(at, stand)->troop;
    }
    return true;
}

/* Returns how many of the games side 0 wins. */
static int play_games(const char *scenario, const char *allies, const char *central, int games,
                      Usage *usage)
{
    Trial *trial = TRIAL(&DBA_SYSTEM, scenario, .mode = MODE_PLAY, .level = LEVEL_NORMAL);
    const char *names[] = {allies, central};
    Mind minds[SIDES];
    int wins = 0;

    for (int side = 0; side < SIDES; side++)
        mind_init(&minds[side], player_load(trial->world, names[side], side, NULL));
    for (int game = 0; game < games; game++) {
        State *state = state_new(trial->world);
        Ruling ruling = ruling_on(trial->world, state, (uint64_t)game);
        Playout playout = {.ruling = &ruling,
                           .minds = {&minds[0], &minds[1]},
                           .counsel = {.seed = (uint64_t)game},
                           .watch = note_command,
                           .context = usage};

        mind_reset(&minds[0]);
        mind_reset(&minds[1]);
        engine_set_up(&ruling);
        engine_advance(&ruling);
        assert_int_equal(playout_run(&playout), PLAYOUT_OVER);
        wins += state->outcome == 0;
        state_free(state);
    }
    mind_clear(&minds[0]);
    mind_clear(&minds[1]);
    trial_free(trial);
    return wins;
}

/* Of the 36 throws, how many destroy each party when the dice are really rolled. */
static Chances count_throws(Trial *trial, const Combat *combat)
{
    Chances counted = {{0, 0}, {0, 0}};

    for (int throw = 0; throw < THROWS; throw ++) {
        TRIAL_DICE(trial, throw / DIE + 1, throw % DIE + 1);

        Verdict verdict = dba_roll_off(&trial->ruling, combat, 0);

        if (verdict.outcome.effect >= WITHDRAWN)
            counted.destroyed[verdict.loser]++;
        else if (verdict.outcome.effect != NO_EFFECT)
            counted.shaken[verdict.loser]++;
    }
    return counted;
}

TEST(the_chances_that_guide_the_computer_agree_with_the_dice)
{
    Trial *trial = SET_UP(0);

    for (int i = 0; i < 4 * TROOPS; i++) {
        int first = i % TROOPS;
        int second = (7 * i + i / TROOPS) % TROOPS;
        Combat combat = {i % 2,
                         {{NONE, first, i % 4, 1 << first, i % 3, 0},
                          {NONE, second, i / 3 % 4, 1 << second, 0, i % 2 * (i % 5)}}};
        Chances counted = count_throws(trial, &combat);
        Chances worked_out = dba_chances(trial->world, &combat);

        assert_memory_equal(&counted, &worked_out, sizeof counted);
    }
}

TEST(the_doctrines_use_every_arm_that_they_are_given)
{
    Usage usage = {0};

    play_games("tigris", "table", "table", 6, &usage);
    play_games("trench-assault", "table", "table", 6, &usage);
    for (const char *const *verb = (const char *const[]){"move", "attack", "engage", "observe",
                                                         "plot", "unload", "bunker", NULL};
         *verb; verb++)
        assert_contains(usage.verbs.text, *verb);
    for (const int *troop =
             (const int[]){INFANTRY, WARBAND, GURKHA, STURMTRUPPE, HMG, CAVALRY, ARMOURED_CAR,
                           HEAVY_TANK, FIELD_BATTERY, HEAVY_BATTERY, SIEGE_BATTERY, OBSERVER,
                           HEADQUARTERS, TRAIN, AIRCRAFT, GUNBOAT, NONE};
         *troop != NONE; troop++)
        if (!among(*troop, usage.troops))
            fail_msg("%s was never used", DBA_TROOP.words[*troop]);
}

TEST(d17_the_doctrine_has_cossacks_ride_dismount_and_fire)
{
    Usage usage = {0};

    play_games(
        field_xml(&(Battlefield){.turns = 1,
                                 .terrain = FARM,
                                 .objectives = FARM_HELD,
                                 .allies = BATTALION("c", "10,5", STANDS(3, "cossack")),
                                 .central = BATTALION("p", "10,13", STANDS(3, "irregular"))}),
        "table", "table", 1, &usage);
    assert_contains(usage.verbs.text, " engage dismount");
    assert_true(among(COSSACK, usage.fired));
}

TEST(d15_d17_for_a_long_journey_the_doctrine_boards_lorries_and_remounts)
{
    Usage usage = {0};

    play_games(field_xml(&(Battlefield){
                   .terrain = FARM,
                   .objectives = FARM_HELD,
                   .allies = BATTALION("k", "40,5", STANDS(2, "lorry"))
                       BATTALION("a", "40,6.5", STANDS(2, "infantry"))
                           BATTALION("d", "35,5", "<stand type='cavalry' dismounted='yes'/>")}),
               "table", "table", 1, &usage);
    assert_contains(usage.verbs.text, " load");
    assert_contains(usage.verbs.text, " unload");
    assert_contains(usage.verbs.text, " mount");
}

TEST(the_attacker_crosses_by_a_bridge_that_lies_far_to_either_side)
{
    for (int x = 2; x <= 26; x += 24) {
        Usage usage = {0};
        Line terrain = {0};

        line_add(&terrain,
                 FARM "<line kind='river' points='0,10 60,10'/>"
                      "<area kind='bridge' rect='%d,9 %d,11'/>",
                 x, x + 1);
        assert_int_equal(play_games(field_xml(&(Battlefield){
                                        .terrain = terrain.text,
                                        .objectives = FARM_HELD,
                                        .turns = 20,
                                        .allies = BATTALION("a", "12,5", STANDS(4, "infantry")),
                                        .central = ONE("p", "balloon", "50,40")}),
                                    "table", "table", 1, &usage),
                         1);
    }
}

TEST(a_defender_stays_in_his_trench_when_the_objective_behind_it_is_safe)
{
    Usage usage = {0};

    play_games(field_xml(&(Battlefield){.terrain = TRENCH_AT_14 "<place id='farm' at='10,17'/>",
                                        .objectives = FARM_HELD,
                                        .turns = 4,
                                        .allies = ONE("a", "balloon", "10,5"),
                                        .central = BATTALION("p", "10,14", STANDS(4, "infantry"))}),
               "table", "table", 1, &usage);
    assert_string_equal(usage.verbs.text, " done");
}

TEST(a_defender_leaves_his_trench_to_retake_an_objective)
{
    Usage usage = {0};

    assert_int_equal(play_games(field_xml(&(Battlefield){
                                    .terrain = FARM "<line kind='trench' points='0,22 30,22'/>",
                                    .objectives = "<objective place='farm' held='allies'/>",
                                    .turns = 4,
                                    .allies = ONE("a", "balloon", "50,5"),
                                    .central = BATTALION("p", "10,22", STANDS(4, "infantry"))}),
                                "table", "table", 1, &usage),
                     0);
}

static int chance_after_losing(const char *status)
{
    Trial *trial = TRIAL(&DBA_SYSTEM, NULL, .mode = MODE_PLAY);
    Standing standing;

    trial_set(trial, "turn", "1");
    if (status)
        trial_set(trial, status, "lost");
    assert_non_null(estimate_load(trial->world, NULL));
    standing_of(&trial->at, &standing);
    trial_free(trial);
    return standing.odds;
}

TEST(the_standing_counts_every_loss_and_a_tank_above_a_company)
{
    assert_true(chance_after_losing("stand.p1.status") > chance_after_losing(NULL));
    assert_true(chance_after_losing("stand.c1.status") < chance_after_losing(NULL));
    assert_true(chance_after_losing("stand.m3.status") < chance_after_losing("stand.c1.status"));
}

TEST(the_doctrines_beat_random_play_from_either_side)
{
    Usage usage = {0};

    assert_true(play_games("trench-assault", "table", "random", 20, &usage) >= 16);
    assert_true(play_games("trench-assault", "random", "table", 20, &usage) <= 4);
}

/* The questions that the computer has put about each battalion in the present step. */
typedef struct Interview {
    const Position *at;
    int step;
    int asked[BATTALIONS_LIMIT];
    int most, orders;
} Interview;

static void note_question(void *context, const Request *request, const Answer *answer)
{
    Interview *interview = context;
    int named = 0;

    (void)answer;
    if (request->want != WANT_FACT)
        return;
    if (interview->step != current_step(interview->at)->serial)
        memset(interview->asked, 0, sizeof interview->asked);
    interview->step = current_step(interview->at)->serial;
    for (int i = 0; i < dba_rules(interview->at)->battalion_count; i++) {
        if (dba_rules(interview->at)->battalion[i].spare ||
            !strstr(request->purpose, domain_title(interview->at, &DBA_BATTALION, i)))
            continue;
        interview->most = max_int(interview->most, ++interview->asked[i]);
        named++;
    }
    assert_int_equal(named, 1);
}

static void note_order(void *context, const Event *event)
{
    ((Interview *)context)->orders += strcmp(event->kind, EVENT_WHY) != 0;
}

TEST(on_a_real_table_the_computer_asks_at_most_three_questions_a_battalion)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Trial *trial =
            TRIAL(&DBA_SYSTEM, seed % 2 ? "tigris" : "trench-assault", .mode = MODE_REFEREE);
        Ruling ruling = ruling_on(trial->world, trial->state, seed);
        Interview interview = {.at = &ruling.at};
        Mind minds[SIDES + 1];
        Playout playout = {
            .ruling = &ruling,
            .minds = {&minds[0], &minds[1], &minds[2]},
            .counsel = {seed, {&interview, NULL, note_question, note_order}, NULL, NULL}};

        for (int side = 0; side <= REFEREE; side++)
            mind_init(&minds[side],
                      player_load(trial->world, side == REFEREE ? "random" : "table", side, NULL));
        engine_advance(&ruling);
        assert_int_equal(playout_run(&playout), PLAYOUT_OVER);
        assert_in_range(interview.most, 1, 3);
        assert_true(interview.orders > 2);
        for (int side = 0; side <= REFEREE; side++)
            mind_clear(&minds[side]);
        trial_free(trial);
    }
}
