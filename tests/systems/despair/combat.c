/* The barrage, the infantry combat and the dogfight, away from the map. */
#include "fixture.h"

TEST(p3_guns_hit_on_5_with_gas_on_4_and_a_fortress_on_6)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "artillery-fire", "attacker=4 defender=2", "3 4 5 6 4 5",
                  "hits-on-defender=2 hits-on-attacker=1");
    assert_ruling(trial, "artillery-fire",
                  "attacker=4 defender=2 attacker-gas=yes defender-gas=yes", "3 4 5 6 4 5",
                  "hits-on-defender=3 hits-on-attacker=2");
    assert_ruling(trial, "artillery-fire", "attacker=4 fortress=2 attacker-gas=yes", "3 4 5 6 5 5",
                  "hits-on-defender=1 hits-on-attacker=2");
    assert_ruling(trial, "fight", "attack=3 defence=3 fortress=1", "1 3x1 4 5 6",
                  "defender-loss=1");
}

TEST(p4_the_defender_fires_first_with_up_to_five_more_dice)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "fight", "attack=3 defence=3", "5 6 4 5",
                  "cleared=no attacker-loss=2 defender-loss=1");
    assert_ruling(trial, "fight", "attack=14 defence=9", "9x1 14x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=15 defence=9", "10x1 15x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=60 defence=20", "25x1 60x1", "cleared=no");
}

TEST(sh7_rough_ground_adds_three_dice)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "fight", "attack=5 defence=2 rough=yes", "5x6", "attacker-loss=5");
}

TEST(sh8_defenders_surrender_at_four_to_one_or_in_a_fortress_at_twelve)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "fight", "attack=11 defence=3", "14x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=12 defence=3", "15x1",
                  "cleared=yes attacker-loss=0 defender-loss=3");
    assert_ruling(trial, "fight", "attack=11 defence=1 fortress=1", "13x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=12 defence=1 fortress=1", "14x1", "cleared=yes");
}

TEST(p5_a_5_turns_a_point_back_and_a_6_damages_it)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "dogfight", "scouts=3 patrol=3", "6 1 1 4 5 6",
                  "through=1 scouts-damaged=1 patrol-damaged=1");
    assert_ruling(trial, "dogfight", "scouts=3 patrol=1 patrol-aircraft=1", "3x1 4", "through=2");
    assert_ruling(trial, "dogfight", "scouts=1 patrol=3", "1 3x6", "through=0 scouts-damaged=1");
    assert_ruling(trial, "dogfight", "scouts=3 patrol=0", "", "through=3");
}
