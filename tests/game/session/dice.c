/* Dice that a person rolls and types. */

#include "game/table.h"

TEST(typed_dice_are_checked_and_an_empty_line_rolls)
{
    Sitting *sitting = SIT(.dice = "all", .seed = 1);
    Chair *me = &sitting->keyboard;

    say(me, "attack chapel 1");
    assert_string_equal(prompt_has(me, "kind"), "roll");
    assert_string_equal(prompt_has(me, "dice"), "1d6");
    assert_contains(refusal(me, "7"), "A d6 has no 7");
    assert_contains(say(me, "?"), "An empty line rolls for you");
    say(me, "6");
    assert_heard(me, "attack post=chapel taken=yes");
    assert_contains(say(me, "why"), "A 6 at a lead of +0. (R2)");
    say(me, "attack chateau 1");
    say(me, "");
    assert_heard(me, "roll");
    assert_verifies(me);
    rise(sitting);
}

TEST(mine_asks_only_for_my_own_dice_and_tells_each_event_once)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;

    say(me, "open shelled 2 gas");
    assert_heard(me, "report");
    assert_contains(prompt_has(me, "text"), "hitting on 2 to 6");
    assert_string_equal(say(me, "hits 0"), "");
    assert_string_equal(prompt_has(me, "text"), "Are masks on? (yes or no)");
    say(me, "no");
    assert_unheard(me, "report");
    assert_string_equal(prompt_has(me, "kind"), "command");

    json_auto_t *transcript = exported(me, "");
    json_t *rolls =
        json_object_get(json_array_get(json_object_get(transcript, "entries"), 1), "rolls");

    assert_int_equal(member_int(json_array_get(rolls, 0), "hits", NONE), 0);
    assert_null(json_object_get(json_array_get(rolls, 0), "faces"));
    assert_int_equal(json_array_size(json_object_get(json_array_get(rolls, 1), "faces")), 2);
    assert_verifies(me);
    rise(sitting);
}

TEST(a_secret_roll_is_asked_only_of_a_referee)
{
    Sitting *desk = DESK(.dice = "all");
    Sitting *solo = SIT(&PATROL_SYSTEM, RED_PLAYS, MODE_REFEREE, .dice = "all");

    say(&desk->keyboard, "open shelled 1; 6");
    assert_string_equal(prompt_has(&desk->keyboard, "text"), "Roll 1d6 for nerve.");
    assert_lacks(say(&solo->keyboard, "open shelled 1; 6; why dice; history"), "nerve");
    assert_string_equal(prompt_has(&solo->keyboard, "kind"), "command");
    assert_refused(&solo->keyboard, "secrets", REFUSED_TO_SEAT);
    rise(desk);
    rise(solo);
}

TEST(changing_the_dice_in_mid_roll_keeps_what_was_rolled)
{
    Sitting *seeded = DESK(.seed = 4), *changed = DESK(.seed = 4, .journal = "game.jsonl");

    say(&seeded->keyboard, "open shelled 3 gas; no");
    say(&changed->keyboard, "open shelled 3 gas; dice all");
    rise(changed);
    changed = sit_resumed("game.jsonl", NULL);
    assert_contains(prompt_has(&changed->keyboard, "text"), "Are masks on?");
    say(&changed->keyboard, "no");
    assert_string_equal(prompt_has(&changed->keyboard, "dice"), "2d6");
    say(&changed->keyboard, "dice auto");

    g_autofree char *expected = position_of(&seeded->keyboard);

    assert_position(&changed->keyboard, expected);
    assert_contains(refusal(&changed->keyboard, "dice loaded"), "auto, mine or all");
    rise(seeded);
    rise(changed);
}

TEST(only_a_seat_that_may_choose_the_dice_may_give_them_with_an_order)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY, .mode = MODE_REFEREE, .seed = 1);
    Chair red = pull_up(sitting, "red", 0);

    assert_refused(&red, "dice mine", REFUSED_TO_SEAT);
    assert_refused(&red, "done, rolled 6 6", REFUSED_TO_SEAT);
    say(&red, "done");
    push_back(&red);
    rise(sitting);
}
