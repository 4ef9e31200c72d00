/* Reading, writing, completing and listing commands, with verbs made for the purpose. */
#include "core/common.h"

#include "core/grammar/answers.h"

static const Domain COVER = WORDS("cover", "open", "trench", "shell-hole");
static const Domain ORDER = WORDS("order", "advance", "hold");
static const Domain TOWN = WORDS("town", "cambrai", "cambrin", "lens", "saint-quentin");

static int list_towns(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = domain_count(at->world, &TOWN);

    for (int i = 0; i < count; i++)
        pieces[i] = i;
    return count;
}

static void list_far_too_many(const Position *at, int piece, Choices *choices)
{
    (void)at;
    for (int shells = 1; shells <= (piece == 2 ? 3 : 400); shells++)
        OFFER(choices, piece, shells);
}

static const Verb REPORT = {"report", .flags = VERB_IMPLIED,
                            .args = {{"cover", NAMED(&COVER)},
                                     {"shelled", NUMBER(0, 20), ARG_OPTIONAL, "shelled"},
                                     {"order", NAMED(&ORDER), ARG_OPTIONAL},
                                     {"in-contact", FLAG}}};
static const Verb MARCH = {"march", .args = {{"via", NAMED(&TOWN), ARG_OPTIONAL | ARG_LIST, "via"},
                                             {"goal", NAMED(&TOWN)}}};
static const Verb MUSTER = {
    "add", .args = {{"name", TEXT},
                    {"bases", NUMBER(1, 12)},
                    {"sides", NAMED(&SIDE_DOMAIN), ARG_OPTIONAL | ARG_LIST, "for"}}};
static const Verb SHELL = {"shell",
                           .args = {{"town", NAMED(&TOWN), ARG_PIECE}, {"shells", NUMBER(1, 400)}},
                           .pieces = list_towns, .list = list_far_too_many};
static const Verb REST = {"rest", .list = list_plain};
static const StepType STEPS[] = {{"desk", .verbs = VERBS(&REPORT, &MARCH, &MUSTER, &SHELL, &REST)}};

static Trial *at_desk(void)
{
    static System desk;
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);

    desk = EXAMPLE_SYSTEM;
    desk.steps = STEPS;
    desk.step_count = COUNT(STEPS);
    world_use_system(trial->world, &desk);
    TRIAL_RUN(trial, {0, 0});
    return trial;
}

/* The canonical spelling, which must read back; or the reason for the refusal. */
static const char *reading(const Trial *trial, const char *line)
{
    static Line text;
    Command command, again;

    line_clear(&text);
    if (!command_read(&trial->at, line, (const char *[]){"help", "map", NULL}, &command, &text))
        return text.text;
    line_clear(&text);
    command_write(trial->world, &command, &text);
    assert_true(command_read(&trial->at, text.text, NULL, &again, NULL));
    assert_true(command_equal(&command, &again));
    return text.text;
}

#define assert_reads(line, wanted) assert_string_equal(reading(trial, line), wanted)

TEST(words_come_in_any_order_and_the_verb_may_be_implied)
{
    Trial *trial = at_desk();

    assert_reads("trench shelled 4 advance", "report trench shelled 4 advance");
    assert_reads("ADVANCE shelled=4, tr", "report trench shelled 4 advance");
    assert_reads("in contact shell hole", "report shell-hole in-contact");
    assert_reads("rep open in-contact no", "report open");
    assert_reads("open shelle 3 in-c", "report open shelled 3 in-contact");
}

TEST(names_may_be_cut_short_or_be_several_words)
{
    Trial *trial = at_desk();

    assert_reads("shell Saint Quentin 3", "shell saint-quentin 3");
    assert_reads("she 3 at quen", "shell saint-quentin 3");
    assert_reads("march goal lens via cambrai and saint",
                 "march via cambrai saint-quentin goal lens");
}

TEST(nothing_ambiguous_runs)
{
    Trial *trial = at_desk();

    assert_reads("shell cam 3", "\"cam\" could be cambrai or cambrin.");
    assert_reads("ma lens", "\"ma\" could be march or map.");
    assert_reads("re", "\"re\" could be report or rest.");
}

TEST(a_slip_is_answered_with_the_nearest_word)
{
    Trial *trial = at_desk();

    assert_reads("shell lenz 3", "\"lenz\" means nothing here. Did you mean \"lens\"?");
    assert_reads("hlep", "There is no command \"hlep\". Did you mean \"help\"?");
    assert_reads("open shelled 21", "\"21\" will not do for the shelled: it must be 0 to 20.");
    assert_reads("rest soon", "\"soon\" means nothing here. Type `rest` by itself.");
    assert_reads("add \"King", "A quotation mark is not closed.");
}

TEST(typed_text_keeps_its_spelling)
{
    Trial *trial = at_desk();

    assert_reads("add King's Own 4", "add \"King's Own\" 4");
    assert_reads("add 4 \u201c12 Côte\u201d", "add \"12 Côte\" 4");
    assert_contains(reading(trial, "add Buffs 4 more"), "means nothing here");
    assert_int_equal(names_count(trial->world->names), 2);
}

TEST(a_missing_argument_is_asked_for_and_more_may_follow)
{
    Trial *trial = at_desk();
    Command command;
    Line text = {0};

    assert_true(command_read(&trial->at, "shelled 2", NULL, &command, NULL));
    assert_int_equal(command_missing(&command), 0);
    assert_false(command_read_arg(&trial->at, "hold", 0, &command, &text));
    assert_contains(text.text, "There is no cover \"hold\"");
    assert_true(command_read_arg(&trial->at, "hold open", 0, &command, NULL));
    assert_true(command_read_more(&trial->at, "shelled 5", &command, NULL));
    line_clear(&text);
    command_write(trial->world, &command, &text);
    assert_string_equal(text.text, "report open shelled 5 hold");
    trial_refused(trial, "add Buffs 4 for red red", "named twice");
}

static void collect(void *line, const char *word)
{
    line_add(line, "%s ", word);
}

static void expect_completions(const Trial *trial, const char *line, const char *wanted)
{
    Line words = {0};

    command_complete(&trial->at, line, collect, &words);
    assert_string_equal(words.text, wanted);
}

TEST(tab_offers_what_suits_the_line)
{
    Trial *trial = at_desk();

    expect_completions(trial, "mar", "march ");
    expect_completions(trial, "shell Cam", "cambrai cambrin ");
    expect_completions(trial, "march lens via l", "lens ");
    expect_completions(trial, "trench sh", "shelled ");

    Trial *ridge = TRIAL(&EXAMPLE_SYSTEM);

    trial_advance(ridge);
    expect_completions(ridge, "attack ", "kings-own-farm chapel chateau ");
}

TEST(no_piece_or_verb_is_crowded_out_of_the_choices)
{
    Trial *trial = at_desk();

    assert_true(trial_offers(trial, "shell lens 3"));
    assert_true(trial_offers(trial, "shell saint-quentin 1"));
    assert_true(trial_offers(trial, "rest"));
}

enum { CAMBRAI, CAMBRIN, LENS, TRENCH = 1, SHELL_HOLE };

ARGUMENTS(Dig, town, cover);

static bool is_shelter(const Position *at, int cover)
{
    (void)at;
    return cover >= TRENCH;
}

static bool check_dig(const Position *at, const Command *command, Line *why)
{
    const Dig *dig = ARGS(Dig, command);

    (void)at;
    return (dig->town == LENS && dig->cover != TRENCH) || refuse(why, "The ground is too hard.");
}

TEST(ready_made_lists_offer_only_what_fits_and_passes_its_check)
{
    static Choices choices;
    Trial *trial = at_desk();
    Verb dig = {"dig",
                .args = {PIECE_ARG(Dig, town, NAMED(&TOWN), "Where?"),
                         OPTIONAL_ARG(Dig, cover, NAMED(&COVER), "What?", is_shelter)},
                .check = check_dig, .pieces = list_towns, .list = list_plain};

    list_verb(&trial->at, &dig, &choices);
    dig.list = list_each;
    list_verb(&trial->at, &dig, &choices);
    OFFER_CHECKED(&trial->at, &choices, CAMBRAI);
    assert_int_equal(choices.count, 2);
    assert_true(command_equal(&choices.command[0], (Command[]){COMMAND(&dig, LENS)}));
    assert_true(command_equal(&choices.command[1], (Command[]){COMMAND(&dig, LENS, SHELL_HOLE)}));
}

TEST(an_answer_is_not_found_in_words_that_only_look_like_one)
{
    static const Type DISTANCE = INCHES(0, 999 * INCH);
    g_autoptr(GString) sum = g_string_new(NULL);
    int value;

    assert_int_equal(answer_verdict("Is it in range?", "it is not"), 0);
    assert_int_equal(answer_verdict("Is it in range?", "noted"), NONE);

    /* In hundredths of an inch this is just over 2^32. */
    for (int i = 0; i < 11; i++)
        g_string_append(sum, "99999+");
    g_string_append(sum, "93058 yards");
    assert_false(answer_match(&at_desk()->at, &DISTANCE, REFEREE, "How far?", sum->str, &value));
}

TEST(a_reason_may_go_with_a_verdict_unless_it_takes_it_back)
{
    const char *question = "Is any enemy within 8 inches of the Guards?";

    assert_int_equal(answer_verdict(question, "no, the nearest is 14 inches off"), 0);
    assert_int_equal(answer_verdict(question, "yes, the nearest is 14 inches off"), NONE);
    assert_int_equal(answer_verdict(question, "no, the nearest is under 9 inches off"), NONE);
    assert_int_equal(answer_verdict(question, "yes it's in no man's land"), 1);
    assert_int_equal(answer_verdict(question, "yes it is not"), NONE);
    assert_int_equal(answer_verdict(question, "the Jaeger are close, yes"), 1);
    assert_int_equal(answer_verdict(question, "they have run off, so no"), 0);
}

TEST(a_name_is_found_among_remarks_but_not_among_doubts)
{
    const Position *at = &at_desk()->at;
    const Type type = NAMED(&TOWN);
    int value;

    assert_true(answer_match(at, &type, REFEREE, "Where?", "it's sitting in Lens", &value));
    assert_int_equal(value, LENS);
    assert_true(answer_match(at, &type, REFEREE, "Where?", "Lens, about 2 inches away", &value));
    assert_int_equal(value, LENS);
    assert_true(answer_match(at, &type, REFEREE, "Where?", "not Lens, so Cambrai", &value));
    assert_int_equal(value, CAMBRAI);
    assert_false(answer_match(at, &type, REFEREE, "Where?", "not Lens, 2 inches away", &value));
}
