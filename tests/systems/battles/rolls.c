/* The procedures, with the published examples' dice and on both sides of each threshold. */
#include "fixture.h"

#include <stdio.h>

#define assert_resolves(t, procedure, inputs, results, ...)                \
    do {                                                                   \
        TRIAL_DICE(t, __VA_ARGS__);                                        \
        assert_string_equal(trial_resolve(t, procedure, inputs), results); \
        assert_dice_used(t);                                               \
    } while (0)

#define EVEN "attacker-morale=average defender-morale=average "

TEST(gx3_to_gx8_come_out_with_their_own_dice)
{
    Trial *t = open_field();
    const char *shot = "weapon=smg range=1 target=dismounted activated=no";

    assert_string_equal(trial_resolve(t, "activation", "battalions=2"), "allowed=no cost=0");
    assert_string_equal(trial_resolve(t, "activation", "battlegroups=1"), "allowed=yes cost=2");
    assert_resolves(t, "replacement", "supply=superior lost=2 reserve=yes", "target=7 recovered=1",
                    2, 9);
    assert_resolves(t, "close-combat",
                    "attacker-morale=veteran attacker-stands=3 attacker-smg=yes "
                    "defender-morale=inexperienced defender-stands=2 cover=hard",
                    "attacker-score=7 defender-score=4 winner=attacker", 4, 4);
    assert_resolves(t, "rally", "morale=inexperienced stands=2 cover=hard", "target=9 failed=1", 7,
                    10);
    assert_resolves(t, "morale", "stands=2 suppressed=1 cover=hard", "chance=103 passed=yes", 100);
    assert_resolves(t, "morale", "stands=2 suppressed=2 cover=hard", "chance=37 passed=no", 38);
    assert_resolves(t, "direct-fire", shot, "to-hit=4 effect=suppressed", 3, 10);
    assert_resolves(t, "direct-fire", shot, "to-hit=4 effect=destroyed", 1, 3);
    assert_resolves(t, "morale", "stands=2 suppressed=1 lost=1 cover=hard", "chance=20 passed=yes",
                    20);
}

TEST(gh1_a_ten_always_fails)
{
    Trial *t = open_field();

    assert_resolves(t, "rally", "morale=veteran stands=2 cover=hard", "target=12 failed=1", 9, 10);
    assert_resolves(t, "direct-fire",
                    "weapon=super-heavy-gun range=1 target=truck activated=yes march=yes",
                    "to-hit=9 effect=miss", 10);
    assert_resolves(t, "actions", "morale=veteran hq=yes", "actions=0", 10);
}

TEST(gh3_actions_follow_the_morale_number)
{
    Trial *t = open_field();

    assert_resolves(t, "actions", "morale=average", "actions=2", 4);
    assert_resolves(t, "actions", "morale=average", "actions=1", 5);
    assert_resolves(t, "actions", "morale=average", "actions=1", 8);
    assert_resolves(t, "actions", "morale=average", "actions=0", 9);
    assert_resolves(t, "actions", "morale=average hq=yes owed=1", "actions=1", 5);
}

TEST(gh4_gh5_moves_and_sight_come_from_the_charts)
{
    Trial *t = open_field();

    assert_string_equal(trial_resolve(t, "movement", "mobility=fast formation=march"),
                        "good=10 bad=5 dirt=12 paved=15");
    assert_string_equal(trial_resolve(t, "movement", "mobility=foot formation=assault slowed=yes"),
                        "good=1.5 bad=1 dirt=0 paved=0");
    assert_string_equal(trial_resolve(t, "sight", ""), "inches=12");
    assert_string_equal(trial_resolve(t, "sight", "twilight=yes"), "inches=6");
    assert_string_equal(trial_resolve(t, "sight", "weather=rain"), "inches=6");
    assert_string_equal(trial_resolve(t, "sight", "weather=fog"), "inches=3");
    assert_string_equal(trial_resolve(t, "sight", "cover=soft"), "inches=2");
}

TEST(gh6_each_range_band_and_modifier_counts)
{
    Trial *t = open_field();
    static const char *const CASES[][2] = {
        {"weapon=smg range=1.01 target=truck", "to-hit=2"},
        {"weapon=smg range=3.01 target=truck", "to-hit=0"},
        {"weapon=infantry range=6 target=halftrack", "to-hit=2"},
        {"weapon=infantry range=1 target=light-armour", "to-hit=5"},
        {"weapon=infantry range=2 target=light-armour", "to-hit=0"},
        {"weapon=anti-tank range=12 target=heavy-armour", "to-hit=1"},
        {"weapon=anti-tank range=1 target=dismounted", "to-hit=0"},
        {"weapon=heavy-gun range=12.5 target=gun", "to-hit=0"},
        {"weapon=heavy-gun range=9 target=gun cover=soft", "to-hit=3"},
        {"weapon=heavy-gun range=3 target=gun cover=hard outside-arc=yes", "to-hit=3"},
        {"weapon=infantry range=3 target=gun heavy-weapons=yes", "to-hit=5"},
        {"weapon=light-gun range=3 target=gun heavy-weapons=yes", "to-hit=5"},
    };
    char inputs[160];

    for (int i = 0; i < COUNT(CASES); i++) {
        snprintf(inputs, sizeof inputs, "%s activated=yes", CASES[i][0]);
        assert_contains(trial_resolve(t, "direct-fire", inputs), CASES[i][1]);
    }
    assert_resolves(t, "indirect-fire", "stands=3", "hits=2", 1, 2, 3);
}

TEST(gh7_the_weapon_matters_only_against_armour)
{
    Trial *t = open_field();
    const char *tiger = "weapon=super-heavy-gun range=6 target=medium-armour activated=yes";
    const char *rifles = "weapon=infantry range=1 target=medium-armour activated=yes";

    assert_resolves(t, "direct-fire", tiger, "to-hit=6 effect=destroyed", 6, 5);
    assert_resolves(t, "direct-fire", tiger, "to-hit=6 effect=suppressed", 6, 6);
    assert_resolves(t, "direct-fire", tiger, "to-hit=6 effect=miss", 7);
    assert_resolves(t, "direct-fire", rifles, "to-hit=5 effect=destroyed", 1, 3);
    assert_resolves(t, "direct-fire", rifles, "to-hit=5 effect=suppressed", 1, 4);
    assert_resolves(t, "direct-fire",
                    "weapon=super-heavy-gun range=6 target=dismounted activated=yes",
                    "to-hit=6 effect=suppressed", 1, 4);
}

TEST(gh8_each_melee_modifier_counts)
{
    Trial *t = open_field();
    static const char *const CASES[][2] = {
        {"attacker-stands=6 defender-stands=1", "attacker-score=13 defender-score=1"},
        {"attacker-stands=1 defender-stands=1 cover=hard", "attacker-score=8 defender-score=1"},
        {"attacker-stands=1 defender-stands=0 cover=soft", "attacker-score=10 defender-score=-2"},
        {"attacker-stands=1 defender-stands=1 attacker-march=yes defender-smg=yes",
         "attacker-score=8 defender-score=3"},
        {"attacker-stands=1 defender-stands=1 attacker-armour=light defender-smg=yes",
         "attacker-score=13 defender-score=1"},
        {"attacker-stands=1 defender-stands=1 attacker-armour=light defender-anti-tank=yes "
         "cover=soft",
         "attacker-score=8 defender-score=3"},
        {"attacker-stands=1 defender-stands=1 attacker-armour=light defender-armour=heavy",
         "attacker-score=10 defender-score=3"},
    };
    char inputs[200];

    for (int i = 0; i < COUNT(CASES); i++) {
        snprintf(inputs, sizeof inputs, EVEN "%s", CASES[i][0]);
        TRIAL_DICE(t, 10, 1);
        assert_contains(trial_resolve(t, "close-combat", inputs), CASES[i][1]);
    }
    assert_resolves(t, "close-combat", EVEN "attacker-stands=2 defender-stands=1",
                    "attacker-score=3 defender-score=4 winner=defender", 4, 5, 2, 4);
}

TEST(gh10_morale_falls_with_the_share_of_casualties)
{
    Trial *t = open_field();
    static const int CHANCES[][5] = {{83, 17, 0, 0, 0}, {100, 61, 17, 0, 0}, {100, 83, 50, 17, 0}};

    for (int stands = 2; stands <= 4; stands++)
        for (int points = 1; points <= 5; points++) {
            Nerve nerve = {stands, points % 2, points / 2};

            assert_int_equal(battles_morale_chance(&rules_of(&t->at)->charts, &nerve),
                             CHANCES[stands - 2][points - 1]);
        }
    assert_resolves(t, "morale", "stands=2 lost=1 cover=soft c-ops=yes weather=snow",
                    "chance=27 passed=no", 28);
}

TEST(gh11_gh12_gh13_replacements_shells_and_entry)
{
    Trial *t = open_field();

    assert_resolves(t, "replacement", "supply=poor lost=2 c-ops=yes", "target=2 recovered=1", 2, 3);
    assert_resolves(t, "replacement", "supply=superb lost=1 reserve=yes c-ops=yes",
                    "target=8 recovered=0", 9);
    assert_resolves(t, "barrage", "quality=good templates=2", "target=6 suppressed=yes", 7, 6);
    assert_resolves(t, "barrage", "quality=poor templates=1 armour=yes cover=hard",
                    "target=1 suppressed=no", 2);
    assert_resolves(t, "entry", "", "effect=unharmed", 6);
    assert_resolves(t, "entry", "", "effect=suppressed", 7);
    assert_resolves(t, "entry", "", "effect=suppressed", 9);
    assert_resolves(t, "entry", "", "effect=destroyed", 10);
}
