/* Several seats at one game: rights, secrets, stale lines, descriptors, and the computer thinking.
 */
#include "game/table.h"

#include <poll.h>
#include <string.h>

static bool is_ringing(const Chair *chair)
{
    struct pollfd watched = {chair->host->descriptor(chair->seat), POLLIN, 0};

    return poll(&watched, 1, 0) == 1;
}

static const char *look_again(Chair *chair)
{
    return hear(chair, chair->host->refresh(chair->seat));
}

TEST(no_seat_sees_behind_the_computer)
{
    Sitting *sitting = SIT(.seed = 1);
    const SalientHost *host = sitting->keyboard.host;
    char *about = host->describe(host);

    assert_contains(about, "\"seats\":[\"red\",\"public\"]");
    assert_null(host->open_seat(host, "blue", 0));
    assert_null(host->open_seat(host, "referee", 0));
    assert_null(host->open_seat(host, "green", 0));
    host->release(about);
    rise(sitting);
}

TEST(each_seat_has_its_own_rights_and_news)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY);
    Chair red = pull_up(sitting, "red", 0), blue = pull_up(sitting, "blue", SALIENT_SEAT_FILES);
    Chair crowd = pull_up(sitting, "public", 0);

    assert_string_equal(prompt_has(&blue, "kind"), "wait");
    assert_refused(&blue, "done", REFUSED_OUT_OF_TURN);
    assert_refused(&blue, "hint", REFUSED_OUT_OF_TURN);
    assert_refused(&crowd, "undo", REFUSED_TO_SEAT);
    assert_refused(&red, "set mill garrison 9", REFUSED_TO_SEAT);
    assert_refused(&red, "quit", REFUSED_TO_SEAT);
    assert_refused(&red, "export %s/red.json", REFUSED_TO_SEAT);
    assert_refused(&blue, "export %s/red.json red", REFUSED_TO_SEAT);
    assert_false(is_ringing(&blue));

    say(&red, "reinforce mill 2; done; note feint at the mill");
    assert_heard(&red, "move men=2");
    assert_true(is_ringing(&blue));
    assert_false(is_ringing(&red));
    assert_string_equal(look_again(&blue), "");
    assert_false(is_ringing(&blue));
    assert_string_equal(look_again(&crowd), "");
    assert_lacks(say(&blue, "history all; why"), "ill");

    json_auto_t *copy = exported(&blue, "");

    assert_string_equal(member_text(copy, "viewer"), "blue");
    say(&blue, "reinforce chapel 1");
    look_again(&red);
    assert_refused(&red, "undo", REFUSED_WITHOUT_ROLLBACK);
    push_back(&red);
    push_back(&blue);
    push_back(&crowd);
    rise(sitting);
}

TEST(a_stale_line_is_refused)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    int number = member_int(me->reply, "number", 0);

    say(me, "status");
    assert_contains(hear(me, me->host->submit(me->seat, "reinforce mill 1", number)), "joins");
    assert_string_equal(hear(me, me->host->submit(me->seat, "reinforce mill 1", number)), "");
    assert_true(json_is_false(json_object_get(me->reply, "ok")));

    /* However many moves the computer makes. */
    say(me, "done");
    assert_int_equal(member_int(me->reply, "number", 0), number + 2);
    rise(sitting);
}

TEST(a_shared_keyboard_is_cleared_before_the_other_sides_secrets)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY, .rights = SALIENT_SEAT_INTERACTIVE);
    Chair *me = &sitting->keyboard;

    assert_lacks(say(me, "reinforce mill 2; done"), "Mill");
    assert_true(json_is_true(json_object_get(me->reply, "clear")));
    assert_contains(prompt_has(me, "text"), "Pass the keyboard to Blue");
    assert_string_equal(member_text(json_object_get(me->reply, "view"), "viewer"), "public");
    assert_refused(me, "done", REFUSED_OUT_OF_TURN);
    assert_lacks(say(me, "history"), "ill");
    assert_lacks(say(me, ""), "Mill");
    assert_string_equal(member_text(json_object_get(me->reply, "view"), "viewer"), "blue");
    say(me, "attack mill 1; done");
    assert_heard(me, "attack side=blue men=1");
    assert_contains(say(me, ""), "2 men join Mill.\nattack: Blue attack with 1");
    rise(sitting);
}

TEST(a_script_on_both_sides_is_told_each_event_once)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY);
    Chair *me = &sitting->keyboard;

    say(me, "attack chapel 1");
    assert_heard(me, "attack side=red");
    assert_string_equal(say(me, "done"), "");
    assert_string_equal(prompt_has(me, "side"), "blue");
    assert_string_equal(member_text(json_object_get(me->reply, "view"), "viewer"), "blue");
    assert_string_equal(say(me, "done"), "turn: Turn 2.\n");
    rise(sitting);
}

TEST(a_person_watches_a_turn_at_a_time_and_a_script_all_at_once)
{
    Sitting *person = SIT(.holders = NOBODY_PLAYS, .rights = SALIENT_SEAT_INTERACTIVE);
    Sitting *script = SIT(.holders = NOBODY_PLAYS);
    g_autofree char *end = position_of(&script->keyboard);

    assert_string_equal(prompt_has(&script->keyboard, "kind"), "over");
    assert_unheard(&person->keyboard, "turn turn=2");
    say(&person->keyboard, "");
    assert_heard(&person->keyboard, "turn turn=2");
    say(&person->keyboard, "finish");
    assert_position(&person->keyboard, end);
    rise(person);
    rise(script);
}

TEST(a_person_is_asked_before_resigning_or_losing_a_file)
{
    Sitting *sitting = SIT(.rights = SALIENT_SEAT_INTERACTIVE);
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);

    write_file("mine.json", "precious", 8);
    say(me, "export %s/mine.json");
    assert_contains(prompt_has(me, "text"), "Replace it?");
    assert_contains(refusal(me, "done"), "yes or no");
    say(me, "?; no; resign");
    assert_string_equal(prompt_has(me, "text"), "Resign for Red?");
    say(me, "cancel");
    assert_position(me, start);

    g_autofree char *kept = read_file("mine.json", NULL);

    assert_string_equal(kept, "precious");
    say(me, "export %s/mine.json; yes");
    assert_heard(me, "notice");

    g_autofree char *replaced = read_file("mine.json", NULL);

    assert_contains(replaced, "salient-transcript");
    rise(sitting);
}

typedef struct Onlooker {
    Chair chair;
    SalientSeat *thinker;
    int under_way;
    char *reply;
} Onlooker;

static void report_progress(void *context, int done, int total)
{
    Onlooker *onlooker = context;

    if (done < total)
        g_atomic_int_set(&onlooker->under_way, true);
}

static void *look_and_interrupt(void *context)
{
    Onlooker *onlooker = context;
    const SalientHost *host = onlooker->chair.host;

    while (!g_atomic_int_get(&onlooker->under_way))
        g_thread_yield();
    onlooker->reply = host->refresh(onlooker->chair.seat);
    host->interrupt(onlooker->thinker);
    return NULL;
}

TEST(others_can_look_while_the_computer_thinks_and_it_can_be_stopped)
{
    Sitting *sitting = SIT(.ai = "slow", .seed = 1), *unhurried = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    Onlooker onlooker = {pull_up(sitting, "red", 0), me->seat};
    GThread *thread = g_thread_new("onlooker", look_and_interrupt, &onlooker);

    me->host->watch(me->seat, report_progress, &onlooker);
    say(me, "done");
    g_thread_join(thread);
    hear(&onlooker.chair, onlooker.reply);
    assert_string_equal(prompt_has(&onlooker.chair, "kind"), "wait");
    assert_true(is_ringing(&onlooker.chair));
    assert_contains(prompt_has(me, "text"), "The computer has stopped");

    /* The thought that was cut short left no mark. */
    say(me, "hand blue computer random");
    say(&unhurried->keyboard, "done");

    g_autofree char *expected = position_of(&unhurried->keyboard);

    assert_position(me, expected);
    push_back(&onlooker.chair);
    rise(sitting);
    rise(unhurried);
}

TEST(when_one_frontend_returns_the_others_are_told_to_quit)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    game_end(sitting->game);
    assert_true(is_ringing(me));
    look_again(me);
    assert_true(json_is_true(json_object_get(me->reply, "quit")));
    refusal(me, "done");
    rise(sitting);
}
