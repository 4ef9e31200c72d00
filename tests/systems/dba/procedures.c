/* The procedures, and the outcome of every pair of troop types. The expectations restate D25, D26
 * and DH2 to DH7 as code, and never read the XML. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

static const char *const TYPES[] = {
    "infantry",   "irregular",    "warband",       "gurkha",        "sturmtruppe",
    "flame",      "lmg",          "hmg",           "mortar",        "cavalry",
    "cossack",    "dismounted",   "cavalry-hmg",   "wagon-mg",      "armoured-car",
    "light-tank", "heavy-tank",   "field-battery", "heavy-battery", "siege-battery",
    "observer",   "headquarters", "transport",     "lorry",         "train",
    "aircraft",   "balloon",      "gunboat",       "wire",
};

#define TANK " light-tank heavy-tank "
#define BATTERY " field-battery heavy-battery siege-battery "
#define MACHINE_GUN " hmg cavalry-hmg wagon-mg "
#define WIRE_CUTTER " infantry irregular warband gurkha sturmtruppe flame "

#define DIES "effect=destroyed inches=0"
#define NOTHING "effect=none inches=0"
#define BACK_2 "effect=retreat inches=2"

typedef struct Case {
    const char *loser, *winner;
    bool melee, broken;
} Case;

/* `list` has a space at each end. */
static bool is(const char *type, const char *list)
{
    char word[KEY_SIZE];

    snprintf(word, sizeof word, " %s ", type);
    return strstr(list, word) != NULL;
}

static bool dies_when_beaten(Case c)
{
    bool mown_down = c.broken && is(c.winner, MACHINE_GUN);

    if (is(c.loser, " infantry irregular dismounted "))
        return mown_down || (c.melee && is(c.winner, TANK "warband gurkha "));
    if (is(c.loser, " warband gurkha cavalry cossack "))
        return mown_down || (c.melee && is(c.winner, TANK));
    if (is(c.loser, MACHINE_GUN "lmg mortar observer headquarters" BATTERY))
        return c.melee;
    if (is(c.loser, " light-tank armoured-car "))
        return c.melee && is(c.winner, " flame heavy-tank" MACHINE_GUN BATTERY);
    if (is(c.loser, " heavy-tank "))
        return c.melee && is(c.winner, " flame heavy-battery" MACHINE_GUN);
    if (is(c.loser, " flame sturmtruppe "))
        return c.melee && is(c.winner, TANK);
    if (is(c.loser, " transport lorry train "))
        return c.melee || is(c.winner, TANK BATTERY);
    if (is(c.loser, " aircraft "))
        return c.melee && is(c.winner, " aircraft ");
    if (is(c.loser, " wire "))
        return c.melee && is(c.winner, WIRE_CUTTER TANK);
    return is(c.loser, " balloon ");
}

static const char *when_beaten(Case c)
{
    if (dies_when_beaten(c))
        return DIES;
    if (is(c.loser, " siege-battery "))
        return "effect=silenced inches=0";
    if (is(c.loser, " gunboat "))
        return c.melee || is(c.winner, BATTERY "heavy-tank ") ? "effect=retreat inches=3" : NOTHING;
    return is(c.loser, " wire ") ? NOTHING : BACK_2;
}

static const char *when_doubled(Case c)
{
    bool big_gun = !c.melee && is(c.winner, " heavy-tank gunboat" BATTERY);

    if (dies_when_beaten(c))
        return DIES;
    if (is(c.loser, " light-tank armoured-car "))
        return big_gun || (c.melee && is(c.winner, MACHINE_GUN "flame sturmtruppe light-tank "))
                   ? DIES
                   : "effect=flee inches=6";
    if (is(c.loser, " heavy-tank "))
        return big_gun || (c.melee && is(c.winner, MACHINE_GUN "flame ")) ? DIES : BACK_2;
    if (is(c.loser, " gunboat "))
        return c.melee || is(c.winner, BATTERY "heavy-tank ") ? DIES : "effect=withdrawn inches=0";
    if (is(c.loser, " wire "))
        return big_gun ? DIES : NOTHING;
    return DIES;
}

static void expect(Trial *trial, Case c, int loser_score, int winner_score, const char *expected)
{
    char inputs[2 * KEY_SIZE];

    snprintf(inputs, sizeof inputs,
             "loser=%s winner=%s loser-score=%d winner-score=%d contact=%s broken=%s", c.loser,
             c.winner, loser_score, winner_score, c.melee ? "yes" : "no", c.broken ? "yes" : "no");

    const char *result = trial_resolve(trial, "outcome", inputs);

    if (strcmp(result, expected) != 0)
        fail_msg("%s gives %s, not %s", inputs, result, expected);
}

TEST(d25_d26_hold_for_every_pair_of_types)
{
    Trial *trial = SET_UP(0);

    for (int loser = 0; loser < COUNT(TYPES); loser++)
        for (int winner = 0; winner < COUNT(TYPES); winner++)
            for (int way = 0; way < 4; way++) {
                Case c = {TYPES[loser], TYPES[winner], way & 1, way & 2};

                expect(trial, c, 5, 9, when_beaten(c));
                expect(trial, c, 5, 10, when_doubled(c));
            }
}

TEST(dh2_doubling_starts_at_exactly_half_and_ties_do_nothing)
{
    Trial *trial = SET_UP(0);
    Case c = {"infantry", "infantry", true, false};

    expect(trial, c, 6, 5, NOTHING);
    expect(trial, c, 5, 5, NOTHING);
    expect(trial, c, 0, 0, NOTHING);
    expect(trial, c, 5, 6, BACK_2);
    expect(trial, c, 4, 7, BACK_2);
    expect(trial, c, 4, 8, DIES);
    expect(trial, c, 0, 1, DIES);
}

TEST(dh4_the_switch_moves_the_hmg_kill_to_open_ground)
{
    Trial *trial = SET_UP(.option = "hmg-kills=open");

    expect(trial, (Case){"infantry", "hmg", false, false}, 6, 7, DIES);
    expect(trial, (Case){"cavalry", "hmg", true, false}, 6, 7, DIES);
    expect(trial, (Case){"infantry", "hmg", false, true}, 6, 7, BACK_2);
    TRIAL_DICE(trial, 4, 2);
    assert_string_equal(trial_resolve(trial, "fire", "shooter=hmg target=infantry ground=trench"),
                        BACK_2);
}

TEST(worked_examples_dt1_to_dt7_come_out)
{
    static const struct {
        const char *procedure, *inputs;
        int dice[2];
        const char *totals[2], *result;
    } EXAMPLES[] = {
        {"fire",
         "shooter=hmg supports=1 target=infantry ground=trench",
         {4, 2},
         {"= 9.", "= 7."},
         BACK_2},
        {"fire", "shooter=hmg target=infantry", {6, 2}, {"= 10.", "= 5."}, DIES},
        {"fire", "shooter=hmg target=infantry ground=broken", {3, 3}, {"= 7.", "= 6."}, DIES},
        {"melee",
         "attacker=heavy-tank defender=infantry defender-ground=trench",
         {3, 2},
         {"= 8.", "= 7."},
         "loser=defender " DIES},
        {"melee",
         "attacker=infantry attacker-supports=1 defender=armoured-car defender-flanked=1",
         {5, 2},
         {"= 9.", "= 4."},
         "loser=defender effect=flee inches=6"},
        {"bombardment", "target=wire", {3, 2}, {"= 8.", "= 4."}, DIES},
        {"bombardment", "target=wire", {2, 2}, {"= 7.", "= 4."}, NOTHING},
        {"fire", "shooter=infantry target=heavy-tank", {1, 6}, {"= 3.", "= 11."}, NOTHING},
    };
    Trial *trial = SET_UP(0);

    for (int i = 0; i < COUNT(EXAMPLES); i++) {
        trial_dice(trial, EXAMPLES[i].dice, 2);
        assert_string_equal(trial_resolve(trial, EXAMPLES[i].procedure, EXAMPLES[i].inputs),
                            EXAMPLES[i].result);
        assert_told(trial, PUBLIC, EXAMPLES[i].totals[0]);
        assert_told(trial, PUBLIC, EXAMPLES[i].totals[1]);
    }
}

TEST(d2_gurkhas_fight_as_warband_and_shoot_as_infantry)
{
    Trial *trial = SET_UP(0);

    TRIAL_DICE(trial, 3, 1, 3, 1, 1, 1);
    assert_string_equal(trial_resolve(trial, "fire", "shooter=gurkha target=infantry"), BACK_2);
    assert_string_equal(trial_resolve(trial, "fire", "shooter=warband target=infantry"), NOTHING);
    assert_string_equal(trial_resolve(trial, "melee", "attacker=gurkha defender=infantry"),
                        "loser=defender " DIES);
}

TEST(dh2_a_total_stops_at_zero)
{
    Trial *trial = SET_UP(0);

    TRIAL_DICE(trial, 1, 1);
    assert_string_equal(
        trial_resolve(trial, "melee",
                      "attacker=mortar defender=mortar attacker-flanked=2 defender-flanked=3"),
        "loser=neither " NOTHING);
}

TEST(the_lesser_procedures_answer)
{
    Trial *trial = SET_UP(0);

    TRIAL_DICE(trial, 4);
    assert_string_equal(trial_resolve(trial, "pips", ""), "pips=4");
    assert_string_equal(trial_resolve(trial, "move", "type=heavy-tank march=yes"),
                        "inches=15 pips=2");
    assert_string_equal(trial_resolve(trial, "move", "type=cavalry march=yes broken=yes"),
                        "inches=3 pips=1");
    assert_string_equal(trial_resolve(trial, "break", "stands=17 lost=5"), "limit=6 broken=no");
    assert_string_equal(trial_resolve(trial, "break", "stands=18 lost=6"), "limit=6 broken=yes");
}
