/* The computer's doctrines, on the measured table. */
#include "fixture.h"

#include "ai/players.h"
#include "core/engine/playout.h"
#include "systems/battles/orders/orders.h"

#include <glib.h>
#include <string.h>

#define RIVER "<line kind='water' points='20,0 20,30'/>"
#define FAR_BRIDGE "<area kind='bridge' rect='19,25 21,27'/>"

/* The Allies have a battalion to send across the table, and the Axis one that is far out of the
 * way. */
static Trial *open_crossing(const char *terrain)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='crossing' system='battles' title='Crossing' days='2' season='summer' "
        "attacker='allies'>"
        "<terrain width='70' depth='30'>%s<place id='mill' name='Mill' at='28,6'/>"
        "<place id='farm' name='Farm' at='68,28'/></terrain>"
        "<side id='allies' edges='west'><division name='Foot' morale='veteran'>"
        " <battalion id='foot' name='Foot' at='12,6' facing='90' formation='assault' task='mill'>"
        "<stand arm='infantry' count='3'/></battalion></division></side>"
        "<side id='axis' edges='east'><division name='Guard' morale='raw'>"
        " <battalion id='guard' name='Guard' at='68,28' task='farm'><stand "
        "arm='infantry'/></battalion></division></side>"
        "<victory><objective place='mill' worth='3' holder='axis'/></victory></scenario>",
        terrain);

    return TRIAL(&BATTLES_SYSTEM, xml, .mode = MODE_PLAY);
}

static bool note_verb(void *context, const Position *at, const Command *command)
{
    (void)at;
    g_hash_table_add(context, g_strdup(command->verb->name));
    return true;
}

/* Returns the outcome, and adds each verb that was given to `verbs`. */
static int play_out(World *world, int seed, GHashTable *verbs)
{
    State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, (uint64_t)seed);
    Mind minds[SIDES];
    Playout playout = {.ruling = &ruling,
                       .minds = {&minds[0], &minds[1]},
                       .counsel = {.seed = (uint64_t)seed},
                       .watch = note_verb,
                       .context = verbs};

    for (int side = 0; side < SIDES; side++)
        mind_init(&minds[side], player_load(world, "table", side, NULL));
    engine_set_up(&ruling);
    engine_advance(&ruling);
    assert_int_equal(playout_run(&playout), PLAYOUT_OVER);

    int outcome = state->outcome;

    for (int side = 0; side < SIDES; side++)
        mind_clear(&minds[side]);
    state_free(state);
    return outcome;
}

TEST(gh16_the_doctrine_finds_a_bridge_that_is_far_to_one_side)
{
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Trial *t = open_crossing(RIVER FAR_BRIDGE);

    assert_int_equal(world_warning_count(t->world), 0);
    assert_int_equal(play_out(t->world, 1, verbs), ALLIES);
}

TEST(an_objective_beyond_unbridged_water_draws_a_warning)
{
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Trial *t = open_crossing(RIVER);

    assert_int_equal(world_warning_count(t->world), 1);
    assert_contains(world_warning(t->world, 0)->text, "Allies can reach");
    assert_int_equal(play_out(t->world, 1, verbs), AXIS);
}

TEST(a_side_that_is_not_winning_turns_from_a_held_objective_to_an_empty_one)
{
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Trial *t = TRIAL(
        &BATTLES_SYSTEM,
        "<scenario id='empty' system='battles' title='Empty' days='1' season='summer' "
        "attacker='allies'>"
        "<terrain width='40' depth='30'><place id='mill' name='Mill' at='24,6'/>"
        "<place id='farm' name='Farm' at='14,16'/></terrain>"
        "<side id='allies' edges='west'><division name='Foot' morale='veteran'>"
        " <battalion id='foot' name='Foot' at='4,6' facing='90' formation='assault' task='mill'>"
        "<stand arm='infantry' count='3'/></battalion></division></side>"
        "<side id='axis' edges='east'><division name='Guard' morale='veteran'>"
        " <battalion id='guard' name='Guard' at='24,6' facing='270' formation='defensive' "
        "task='mill'><stand arm='infantry' count='4'/></battalion></division></side>"
        "<victory><objective place='mill' worth='3' holder='axis'/>"
        "<objective place='farm' worth='5' holder='axis'/></victory></scenario>",
        .mode = MODE_PLAY);

    assert_int_equal(play_out(t->world, 1, verbs), ALLIES);
}

TEST(g13_g22_the_doctrines_detach_and_attach_their_supports)
{
    g_autoptr(GHashTable) verbs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem", .mode = MODE_PLAY, .level = LEVEL_NORMAL);

    for (int seed = 0; seed < 200 && !(g_hash_table_contains(verbs, "join") &&
                                       g_hash_table_contains(verbs, "attach"));
         seed++)
        play_out(t->world, seed, verbs);
    assert_true(g_hash_table_contains(verbs, "join"));
    assert_true(g_hash_table_contains(verbs, "attach"));
}

/* Checks one call of a sift against measuring every member. Returns how many were in range. */
static int check_sift(Probe probe, const Feature *feature, Range wanted)
{
    const Domain *domain = feature->of ? feature->of : feature->parameter;
    int *sought = feature->of ? &probe.member : &probe.parameter;
    Sifted sifted = {0};
    int next = 0, passed = 0;

    if (!feature->sift(&probe, wanted, &sifted) || sifted.count > SIFTED_LIMIT)
        return 0;
    for (*sought = 0; *sought < domain_count(probe.at->world, domain); ++*sought) {
        int value = feature->measure(&probe);
        bool listed = next < sifted.count && sifted.member[next] == *sought;

        next += listed;
        if (value >= wanted.low && value <= wanted.high) {
            assert_true(listed);
            passed++;
        }
    }
    assert_int_equal(next, sifted.count);
    return passed;
}

TEST(a_sift_misses_no_member_that_its_feature_would_pass)
{
    static const Range RANGES[] = {{0, 0}, {1, 1}, {1, 3 * INCH}, {0, 9 * INCH}, {1, 200 * INCH}};
    Trial *t = open_field();
    Command purchase = COMMAND(&BATTLES_ACTIVATE, 1);
    Probe probe = {&t->at, ALLIES, NONE, &purchase, NONE};

    dawn(t);
    post(t, "rifles", 10, 10, 0, MARCH);
    post(t, "ss", 12, 14, 0, DEFENSIVE);
    purchase.list[0] = domain_find(t->world, &BATTLES_UNIT, "red");
    for (const Feature *feature = BATTLES_FEATURES; feature->name; feature++) {
        int places =
            feature->of && feature->parameter ? domain_count(t->world, feature->parameter) : 1;
        int passed = 0;

        if (!feature->sift)
            continue;
        for (probe.parameter = 0; probe.parameter < places; probe.parameter++)
            for (int i = 0; i < COUNT(RANGES); i++)
                passed += check_sift(probe, feature, RANGES[i]);
        assert_true(passed > 0);
    }
}

TEST(no_battalion_or_stand_of_a_side_is_hostile_to_it)
{
    Trial *t = open_field();
    Probe probe = {&t->at, ALLIES, NONE, NULL, NONE};
    const Feature *hostile = BATTLES_FEATURES;

    while (strcmp(hostile->name, "hostile") != 0)
        hostile++;
    dawn(t);
    post(t, "rifles", 10, 10, 0, MARCH);
    post(t, "ss", 12, 14, 0, DEFENSIVE);
    for (probe.member = 0; probe.member < domain_count(t->world, &BATTLES_UNIT); probe.member++)
        if (side_of(&t->at, probe.member) == ALLIES)
            assert_false(hostile->measure(&probe));
    probe.member = domain_find(t->world, &BATTLES_UNIT, "ss");
    assert_true(hostile->measure(&probe));
}
