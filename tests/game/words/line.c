/* A typed line: several commands, shortened words, odd text, and Tab. */
#include "game/table.h"

#include "core/grammar/grammar.h"

#include <string.h>

TEST(several_commands_share_a_line_and_stop_at_a_refusal)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_contains(refusal(me, "reinforce mill 9; reinforce mill 1"), "only 3");
    hear(me, me->host->submit(me->seat, "reinforce mill 1; reinforce mill 9; done", 0));
    assert_true(json_is_true(json_object_get(me->reply, "ok")));
    assert_contains(member_text(json_object_get(me->reply, "error"), "message"), "only 2");
    assert_string_equal(me->story, "move: 1 man joins Mill.\n");
    assert_contains(say(me, "reinforce; mill; 1; note one; two"), "Note: one; two");
    rise(sitting);
}

TEST(nothing_ambiguous_runs)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_contains(refusal(me, "d"), "done or dice");
    assert_refused(me, "h", REFUSED_AS_AMBIGUOUS);
    assert_contains(refusal(me, "stauts"), "Did you mean \"status\"?");
    assert_contains(say(me, "STAT"), "Reserve");
    assert_contains(refusal(me, "undo everything"), "takes nothing");
    say(me, "attack");
    refusal(me, "resi");
    rise(sitting);
}

static void assert_completes(const Chair *chair, const char *line, const char *expected)
{
    char *words = chair->host->complete(chair->seat, line);

    assert_string_equal(words, expected);
    chair->host->release(words);
}

TEST(tab_completes_in_context)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_completes(me, "a", "[\"amend\",\"attack\",\"auto\"]");
    assert_completes(me, "done; attack ch", "[\"chapel\",\"chateau\"]");
    assert_completes(me, "rules v", "[\"victory\"]");
    assert_completes(me, "set post.m", "[\"post.mill.\"]");
    assert_completes(me, "dice m", "[\"mine\"]");
    say(me, "reinforce");
    assert_completes(me, "", "[\"cote-304\",\"mill\"]");
    rise(sitting);
}

TEST(odd_text_is_read_or_refused_and_never_shown_raw)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *longest = g_strnfill(TYPED_LINE_LIMIT + 1, 'x');

    say(me, "\xef\xbb\xbfreinforce\xc2\xa0\tC\xc3\x94TE 1\r");
    assert_heard(me, "move post=cote-304");
    say(me, "reinforce c\xf4te 1");
    assert_heard(me, "move post=cote-304");
    assert_string_equal(say(me, "# a comment; done"), "");
    assert_lacks(say(me, "note \x1b[2J\a"), "\x1b");
    assert_lacks(refusal(me, "\x1b[2J"), "\x1b");
    assert_contains(refusal(me, longest), "64 KiB");
    memcpy(longest, "note ", 5);
    longest[TYPED_LINE_LIMIT] = '\0';
    assert_contains(say(me, longest), longest + 5);
    rise(sitting);
}

TEST(the_rest_of_a_line_waits_for_a_question_and_goes_with_a_cancel)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;

    assert_contains(say(me, "shelled 1; motto able Onward"), "waits until this is answered");
    assert_lacks(say(me, "trench; status; note tea"), "Onward");
    say(me, "1");
    assert_heard(me, "motto unit=able motto=Onward");
    say(me, "shelled 0; motto able Back");
    say(me, "cancel; open shelled 0");
    assert_unheard(me, "motto");
    rise(sitting);
}
