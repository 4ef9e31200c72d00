/* Words that only look: help, rules, secrets and rosters. */

#include "game/table.h"

TEST(help_rules_and_lists_answer_from_the_system)
{
    Sitting *ridge = SIT(.seed = 1), *desk = DESK(.seed = 1);
    Chair *me = &ridge->keyboard;

    assert_contains(me->story, "about: The Ridge\nHold more posts");
    assert_contains(say(me, "help"), "reinforce POST MEN");
    assert_contains(say(me, "help att"), "For example: attack chapel 3");
    assert_contains(say(me, "help undo"), "your last decision");
    assert_contains(say(me, "rules r1"), "R1 (house rule). Men may join");
    assert_contains(say(me, "rules wire"), "R2");
    assert_contains(say(me, "rules spends"), "R2");
    assert_contains(say(me, "rules"), "assault, attack, garrison");
    assert_contains(refusal(me, "rules vicotry"), "Did you mean \"victory\"?");
    assert_contains(say(me, "choices attack chap"), "attack chapel 1");
    assert_contains(say(&desk->keyboard, "weath"), "It is misty.");
    rise(ridge);
    rise(desk);
}

TEST(secrets_appear_only_when_asked_for)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;
    const char *story = say(me, "open shelled 1; 6");

    assert_lacks(story, "nerve");
    assert_contains(story, "(1 line kept from the players: see \"secrets\".)");
    assert_lacks(say(me, "history"), "nerve");
    assert_contains(say(me, "secrets"), "Referee only: ");
    assert_contains(say(me, "secrets all"), " has nerve ");
    say(me, "secrets on; open shelled 1; 6");
    assert_heard(me, "nerve");
    rise(sitting);
}

TEST(a_sides_roster_holds_only_what_it_knows)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_contains(say(me, "set able nerve 5"), "was 0, now 5");
    assert_contains(say(me, "roster"), "nerve 5");
    assert_contains(say(me, "packup"), "nerve 5");

    const char *page = say(me, "roster red");

    assert_contains(page, "able");
    assert_lacks(page, "nerve 5");
    assert_lacks(page, "xray");
    rise(sitting);
}

TEST(another_unit_can_be_looked_up_in_mid_question)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;

    say(me, "trench");
    assert_contains(say(me, "look zeb"), "zebra");
    assert_lacks(me->story, "xray");
    assert_contains(say(me, "status ABLE"), "able");
    assert_contains(refusal(me, "roster charlie"), "nothing under \"roster\"");
    assert_string_equal(prompt_has(me, "label"), "report, shelled");
    rise(sitting);
}
