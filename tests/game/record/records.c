/* Journals and transcripts: resuming, damage, old files, limits and verifying. */
#include "game/table.h"

#include "game/record/saves.h"

#include <string.h>

static const char *const DESK_LINES[] = {
    "report",
    "trench",
    "2",
    "6 1",
    "",
    "open gas shelled 1",
    "",
    "no",
    "7",
    "3",
    "rollback",
    "redo",
    "note tea",
    "amend trench",
    "yes",
    "undo",
    "motto able \"Ça ira\"",
    "set zebra bases 4",
    "open",
    "cancel",
    "dice auto",
    "open 2",
};

TEST(a_game_resumed_at_every_prompt_is_the_same_game)
{
    Sitting *unbroken = DESK(.dice = "all", .seed = 5);
    Sitting *broken = DESK(.dice = "all", .seed = 5, .journal = "game.jsonl");

    for (int i = 0; i < COUNT(DESK_LINES); i++) {
        g_autofree char *story = g_strdup(say(&unbroken->keyboard, DESK_LINES[i]));
        g_autofree char *position = position_of(&unbroken->keyboard);

        assert_string_equal(say(&broken->keyboard, DESK_LINES[i]), story);
        rise(broken);
        broken = sit_resumed("game.jsonl", NULL);
        assert_position(&broken->keyboard, position);
    }

    json_auto_t *one = exported(&unbroken->keyboard, ""), *other = exported(&broken->keyboard, "");

    assert_true(json_equal(one, other));
    assert_verifies(&broken->keyboard);
    rise(unbroken);
    rise(broken);
}

TEST(a_transcript_resumes_at_its_waiting_command_and_is_left_alone)
{
    Sitting *sitting = DESK(.dice = "all");

    say(&sitting->keyboard, "open gas shelled 1; 6; no; export %s/game.json");

    g_autofree char *position = position_of(&sitting->keyboard);
    g_autofree char *before = read_file("game.json", NULL);

    assert_contains(before, "\"pending\": {");
    rise(sitting);
    sitting = sit_resumed("game.json", NULL);
    assert_position(&sitting->keyboard, position);
    say(&sitting->keyboard, "12");

    g_autofree char *after = read_file("game.json", NULL);

    assert_string_equal(after, before);
    rise(sitting);
}

/* A journal of a few lines, and where the game stood as each was acknowledged. */
typedef struct Acknowledged {
    size_t size;
    char *position;
} Acknowledged;

static void check_cut(const char *journal, size_t cut, const Acknowledged *marks, int count)
{
    size_t header = strcspn(journal, "\n");
    Line why = {0};

    write_file("cut.jsonl", journal, cut);

    Sitting *sitting = sit_resumed("cut.jsonl", &why);

    if (cut < header) {
        assert_null(sitting);
        assert_contains(why.text, cut == 0 ? ":1: the file is empty" : ":1: the journal's header");
        return;
    }
    if (!sitting) {
        fail_msg("cut at %zu: %s", cut, why.text);
        return;
    }

    g_autofree char *position = position_of(&sitting->keyboard);
    bool torn = journal[cut] != '\n' && journal[cut - 1] != '\n';
    int last = 0;

    while (last + 1 < count && marks[last + 1].size <= cut)
        last++;
    assert_int_equal(strstr(sitting->keyboard.story, "cut short") != NULL, torn);
    if (last + 1 == count || strcmp(position, marks[last + 1].position) != 0)
        assert_string_equal(position, marks[last].position);
    say(&sitting->keyboard, "note mended");
    rise(sitting);

    size_t size;
    g_autofree char *mended = read_file("cut.jsonl", &size);

    assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, mended, size), "");
}

/* `make soak` sets the stride to 1. Whatever it is, every cut next to a line's end is tried. */
TEST(a_journal_cut_at_any_byte_resumes_or_says_why_not)
{
    static const char *const LINES[] = {"", "reinforce côte 1", "undo", "attack", "chapel 2", "6"};
    size_t stride = g_getenv("SALIENT_SOAK") ? 1 : 199, size = 0;
    Sitting *sitting = SIT(.dice = "all", .journal = "game.jsonl");
    Acknowledged marks[COUNT(LINES)];
    g_autofree char *journal = NULL;

    for (int i = 0; i < COUNT(LINES); i++) {
        say(&sitting->keyboard, LINES[i]);
        g_free(journal);
        journal = read_file("game.jsonl", &size);
        marks[i] = (Acknowledged){size, position_of(&sitting->keyboard)};
    }
    rise(sitting);
    for (size_t cut = 0; cut <= size; cut++)
        if (cut % stride == 0 || journal[cut] == '\n' || journal[cut - 1] == '\n' ||
            (cut < size && journal[cut + 1] == '\n'))
            check_cut(journal, cut, marks, COUNT(LINES));
    for (int i = 0; i < COUNT(LINES); i++)
        g_free(marks[i].position);
}

static char *edited(const char *text, const char *from, const char *to)
{
    GString *copy = g_string_new(text);

    if (g_string_replace(copy, from, to, 1) != 1)
        fail_msg("The file has no %s", from);
    return g_string_free(copy, FALSE);
}

static const char *verdict_after(const char *text, const char *from, const char *to)
{
    g_autofree char *changed = edited(text, from, to);

    return verdict_on(&EXAMPLE_SYSTEM, changed, strlen(changed));
}

TEST(damage_inside_a_journal_is_named_and_the_file_is_kept)
{
    Sitting *sitting = SIT(.journal = "game.jsonl");
    Line why = {0};

    say(&sitting->keyboard, "reinforce mill 1; reinforce mill 1");
    assert_null(sit_resumed("game.jsonl", &why));
    assert_int_equal(why.kind, REFUSED_AS_TAKEN);
    assert_refused(&sitting->keyboard, "export %s/game.jsonl", REFUSED_AS_TAKEN);
    rise(sitting);

    g_autofree char *journal = read_file("game.jsonl", NULL);
    g_autofree char *damaged = edited(journal, "{\"record\":\"entry\"", "{\"record\"entry\"");

    write_file("game.jsonl", damaged, strlen(damaged));
    assert_null(sit_resumed("game.jsonl", &why));
    assert_contains(why.text, "game.jsonl:3: not valid JSON");

    g_autofree char *kept = read_file("game.jsonl", NULL);

    assert_string_equal(kept, damaged);
    assert_contains(
        verdict_after(journal, "\"post.mill.garrison\":2", "\"post.mill.garrison\":200"),
        "game.json:5: post.mill.garrison");
    assert_contains(verdict_after(journal, "\"record\":\"begin\"", "\"record\":\"undo\""),
                    "game.json:2: it goes back");
}

static char *short_transcript(void)
{
    Sitting *sitting = SIT(.dice = "all", .seed = 2);

    say(&sitting->keyboard, "reinforce mill 1; attack chapel 1; 1; dice auto; attack chateau 1");
    say(&sitting->keyboard, "resign; export %s/game.json");
    rise(sitting);
    return read_file("game.json", NULL);
}

TEST(verify_names_the_first_difference)
{
    g_autofree char *text = short_transcript();

    assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, text, strlen(text)), "");
    assert_contains(verdict_after(text, "reinforce mill 1", "reinforce mill 2"), "entry 1, ");
    assert_contains(verdict_after(text, "reinforce mill 1", "reinforce chapel 1"), "is refused");
    assert_contains(verdict_after(text, "joins Mill", "joins Moll"), "event 1 differs");
    assert_contains(verdict_after(text, "\"faces\":[1],\"typed\"", "\"faces\":[6],\"typed\""),
                    "entry 2, ");
    assert_contains(verdict_after(text, "\"faces\":[1],\"typed\"", "\"faces\":[9],\"typed\""),
                    "no possible answer");
    assert_contains(verdict_after(text, "\"seed\": 2", "\"seed\": 3"), "roll 1 differs");
    assert_contains(verdict_after(text, "\"post.mill.garrison\":2", "\"post.mill.garrison\":3"),
                    "post.mill.garrison differs");
    assert_contains(verdict_after(text, "\"outcome\": \"blue\"", "\"outcome\": \"red\""),
                    "the outcome differs");
    assert_contains(verdict_after(text, "reinforce mill 1", "reinforce Mill 1"), "were edited");
}

TEST(a_file_that_is_no_record_is_refused_with_the_reason)
{
    g_autofree char *text = short_transcript();
    g_autofree char *deep = g_strnfill(JSON_DEPTH_LIMIT, '[');
    g_autofree char *nested = g_strconcat("\"deep\": ", deep, "\"seed\"", NULL);
    g_autofree char *huge = g_strnfill(TRANSCRIPT_SIZE_LIMIT + 1, '{');

    assert_contains(verdict_after(text, "\"version\": 1", "\"version\": 2"),
                    "version 2, and Salient");
    assert_contains(verdict_after(text, "\"version\": 1", "\"version\": 2"), "reads version 1");
    assert_contains(verdict_after(text, "\"seed\": 2", "\"seed\": \"2\""), "\"seed\" must be");
    assert_contains(verdict_after(text, "\"seed\": 2", "\"seed\": 2, \"seed\": 3"), "duplicate");
    assert_contains(verdict_after(text, "\"seed\"", nested), "nested more than 64");
    assert_contains(verdict_after(text, "\"example\"", "\"chess\""), "no system \"chess\"");
    assert_contains(verdict_after(text, "\"ridge\"", "\"./ridge.xml\""), "a scenario's id");
    assert_contains(verdict_after(text, "salient-transcript", "other"), "neither a transcript");
    assert_contains(verdict_after(text, "\"post.mill.holder\":\"red\"", "\"turn.x\":1"), "damaged");
    assert_contains(verdict_on(&EXAMPLE_SYSTEM, huge, strlen(huge)), "at most 32 MiB");
}

TEST(records_open_however_an_editor_saved_them)
{
    Sitting *sitting = SIT(.journal = "game.jsonl");

    say(&sitting->keyboard, "reinforce côte 1; note Château");
    say(&sitting->keyboard, "export %s/game.json");
    rise(sitting);
    for (int journal = 0; journal < 2; journal++) {
        static const char *const ENCODINGS[] = {"UTF-8", "UTF-16", "WINDOWS-1252"};
        g_autofree char *text = read_file(journal ? "game.jsonl" : "game.json", NULL);
        g_autoptr(GString) windows = g_string_new(text);
        g_autofree char *decomposed = g_utf8_normalize(text, -1, G_NORMALIZE_NFD);

        assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, decomposed, strlen(decomposed)), "");
        g_string_replace(windows, "\n", "\r\n\r\n", 0);
        for (int i = 0; i < COUNT(ENCODINGS); i++) {
            g_autofree char *marked = g_strconcat(i == 0 ? "\uFEFF" : "", windows->str, NULL);
            size_t size;
            g_autofree char *bytes =
                g_convert(marked, -1, ENCODINGS[i], "UTF-8", NULL, &size, NULL);

            assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, bytes, size), "");
        }
    }
}

/* frozen/ holds files as they were once written. They are never regenerated. */
TEST(a_frozen_game_goes_on_under_a_later_revision)
{
    static const char *const FILES[] = {"example-1.json", "example-1.jsonl"};

    later_example()->revision = 2;
    for (int i = 0; i < COUNT(FILES); i++) {
        g_autofree char *path =
            g_build_filename(g_getenv("SALIENT_SRCDIR"), "tests/game/frozen", FILES[i], NULL);
        g_autofree char *text = read_file(path, NULL);

        assert_contains(verdict_on(&EXAMPLE_SYSTEM, text, strlen(text)),
                        "revision 1 of the rules of example, and this program has revision 2");
        write_file(FILES[i], text, strlen(text));

        Sitting *sitting = sit_resumed(FILES[i], NULL);
        Chair *me = &sitting->keyboard;

        assert_contains(me->story, "the waiting command was given, so it is asked again");
        assert_string_equal(prompt_has(me, "label"), "T2 Red, orders");
        assert_contains(say(me, "set mill garrison"), "post.mill.garrison = 3");
        say(me, "dice auto; done; done; done");
        assert_string_equal(prompt_has(me, "kind"), "over");
        rise(sitting);
    }
}

TEST(an_old_file_may_lack_a_field_or_a_chart_and_have_others)
{
    Sitting *sitting = SIT(.ai = "bold");

    say(&sitting->keyboard, "export %s/game.json");
    rise(sitting);

    g_autofree char *text = read_file("game.json", NULL);
    g_autofree char *renamed = edited(text, "\"post.mill.garrison\"", "\"post.mill.guards\"");
    g_autofree char *retuned = edited(renamed, "most of=\\\"sent", "most of=\\\"forgotten");
    json_auto_t *old = json_loads(retuned, 0, NULL);
    json_t *documents = json_object_get(old, "documents");

    for (size_t i = json_array_size(documents); i-- > 0;)
        if (strcmp(member_text(json_array_get(documents, i), "id"), "assault") == 0)
            json_array_remove(documents, i);
    json_dump_file(old, in_folder("old.json"), 0);
    sitting = sit_resumed("old.json", NULL);
    assert_contains(sitting->keyboard.story, "has no \"assault\", so the built-in one is used");
    assert_contains(sitting->keyboard.story, "fields that this release does not use");
    assert_contains(sitting->keyboard.story, "the built-in doctrines are used");
    assert_contains(say(&sitting->keyboard, "set mill garrison"), "garrison = 0");
    say(&sitting->keyboard, "done");
    assert_heard(&sitting->keyboard, "attack side=blue men=3");
    rise(sitting);
}

TEST(a_game_goes_on_with_its_own_tables)
{
    static const char SCENARIO[] = "<scenario id='ridge' system='example' turns='1'>"
                                   "<post name='Well' holder='red'/></scenario>";

    write_file("mine.xml", SCENARIO, strlen(SCENARIO));

    g_autofree char *path = g_strdup(in_folder("mine.xml"));

    rise(SIT(.scenario = path, .journal = "game.jsonl"));
    write_file("mine.xml", "", 0);

    Sitting *sitting = sit_resumed("game.jsonl", NULL);

    say(&sitting->keyboard, "reinforce well 3");
    assert_heard(&sitting->keyboard, "result red=1");
    rise(sitting);
}

TEST(a_sides_copy_is_the_same_whatever_the_secrets)
{
    static const char *const ORDERS[] = {"reinforce chapel 2; done",
                                         "reinforce kings 2; done; note hush"};
    json_t *copies[COUNT(ORDERS)];

    for (int i = 0; i < COUNT(ORDERS); i++) {
        Sitting *sitting = SIT(.holders = BOTH_PLAY, .seed = i);

        Chair blue = pull_up(sitting, "blue", 0);

        say(&sitting->keyboard, "done");
        say(&blue, ORDERS[i]);
        push_back(&blue);
        copies[i] = exported(&sitting->keyboard, "red");
        rise(sitting);
    }

    g_autofree char *first = document_dump(copies[0]), *second = document_dump(copies[1]);
    Line why = {0};

    assert_string_equal(first, second);
    assert_lacks(first, "\"seed\"");
    assert_lacks(first, "\"hash\"");
    assert_lacks(first, "chapel.garrison");
    write_file("red.json", first, strlen(first));
    assert_null(sit_resumed("red.json", &why));
    assert_contains(why.text, "can only be replayed");

    Sitting *replay = sit_replaying("red.json", REFEREE);

    assert_contains(say(&replay->keyboard, "last; status"), "Reserve");
    assert_refused(&replay->keyboard, "side blue", REFUSED_TO_SEAT);
    rise(replay);
    json_decref(copies[0]);
    json_decref(copies[1]);
}

TEST(commands_make_a_transcript_that_names_the_one_refused)
{
    Library *library = test_library_for(&EXAMPLE_SYSTEM);
    const char *const commands[] = {"attack chapel 1", "attack chapel 9", "done", NULL};
    g_autofree char *text =
        record_of_commands(library, &(Setup){&EXAMPLE_SYSTEM}, 1, commands, NULL);

    assert_contains(text, "\"fault\": {\"command\":\"attack chapel 9\"");
    assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, text, strlen(text)), "");
    library_free(library);
}

TEST(a_saved_game_is_described_from_its_members_and_not_from_its_notes)
{
    Sitting *sitting = SIT(.seed = 1, .journal = "game.jsonl");
    Line journal = {0}, transcript = {0}, junk = {0};

    say(&sitting->keyboard, "done; note \"clock\":\"T9\"");
    saves_describe(in_folder("game.jsonl"), &journal);
    assert_contains(journal.text, "The Ridge (example), T2, played ");
    say(&sitting->keyboard, "resign; export %s/game.json");
    saves_describe(in_folder("game.json"), &transcript);
    assert_contains(transcript.text, "The Ridge (example), T2, finished, played ");
    write_file("junk.json", "{", 1);
    saves_describe(in_folder("junk.json"), &junk);
    assert_contains(junk.text, "junk.json, played ");
    rise(sitting);
}
