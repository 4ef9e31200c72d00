/* Reads a typed line: splits it into commands, and hands each to a word or to the session. */
#include "game/typing/line.h"

#include "core/grammar/answers.h"
#include "game/session/advance.h"
#include "game/session/prompt.h"
#include "game/session/thrown.h"
#include "game/typing/enquiry.h"
#include "game/typing/guess.h"
#include "game/typing/parts.h"
#include "game/typing/restate.h"
#include "game/words/words.h"

#include <string.h>

enum { RESTATED_LIMIT = 1024 };

/* ---- One command */

static void forget_question(Seat *seat)
{
    g_clear_pointer(&seat->unconfirmed, g_free);
    line_clear(&seat->question);
}

static bool run_word(Seat *seat, const Word *word, const char *rest, Line *why)
{
    Line asked = seat->question;

    line_clear(why);
    if (!word_allowed(seat, word, rest, why))
        return false;
    line_clear(&seat->question);
    if (word->flags & WORD_ACTS && !seat->thrown.words)
        thrown_drop(seat);

    bool done =
        word->action ? word->action(seat, rest, why) : show_list(seat, word->name, rest, why);

    if (seat->question.length > 0) {
        g_free(seat->unconfirmed);
        seat->unconfirmed = g_strconcat(word->name, " ", rest, NULL);
        line_clear(why);
        return true;
    }
    seat->question = asked;
    if (done && word->flags & (WORD_ACTS | WORD_FILES))
        forget_question(seat);
    return done;
}

static bool begins(const char *word, const char *typed)
{
    return *typed && g_ascii_strncasecmp(word, typed, strlen(typed)) == 0;
}

static bool answer_confirmation(Seat *seat, const char *line, Line *why)
{
    int verdict = answer_verdict(NULL, line);

    if (!*line || begins("no", line) || verdict == 0) {
        forget_question(seat);
        return true;
    }
    if (!begins("yes", line) && verdict != 1)
        return refuse(why, "Answer yes or no.");

    const char *rest;
    g_autofree char *whole = g_steal_pointer(&seat->unconfirmed);
    const Word *word = word_starting(seat, whole, &rest);

    forget_question(seat);
    seat->confirmed = true;

    bool done = word ? run_word(seat, word, rest, why) : refuse(why, "It is too late for that.");

    seat->confirmed = false;
    return done;
}

static bool answer_pause(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    bool finish = game->pause == PAUSE_WATCHING && begins("finish", line);

    if (*line && !finish && !begins("continue", line))
        return refuse(why, "The game is paused. Press Enter to go on.");
    game->hurried |= finish;
    game->pause = PAUSE_NONE;
    game->version++;
    return true;
}

/* The line as what the prompt asked for. `why` is left empty if nothing is asked of this seat. */
static bool run_natively(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;

    if (seat->unconfirmed)
        return answer_confirmation(seat, line, why);
    if (game->replay)
        return !*line && run_word(seat, word_find(seat, "next"), "", why);
    if (seat->handing_over && *line && !begins("ready", line))
        return refuse_as(why, REFUSED_OUT_OF_TURN,
                         "Press Enter first, once the keyboard has changed hands.");
    if (seat->handing_over) {
        seat_take_over(seat);
        return true;
    }
    if (game->pause != PAUSE_NONE && seat_is_master(seat))
        return answer_pause(seat, line, why);
    if (!seat_is_prompted(seat))
        return !*line;
    if (game->wait.active)
        return answer_take(seat, line, why);
    return (!*line && !game_drafting(game)) || order_take(seat, line, why);
}

static bool begins_a_verb(const Seat *seat, const char *typed)
{
    Position at = game_position(seat->game);
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = seat_is_prompted(seat) && between_questions(seat) ? open_verbs(&at, verbs) : 0;

    for (int i = 0; i < count; i++)
        if (begins(verbs[i]->name, typed) && !(verbs[i]->flags & VERB_YIELDS))
            return true;
    return false;
}

static void explain_unknown(const Seat *seat, const char *typed, Line *why)
{
    const Game *game = seat->game;
    Nearest nearest = {typed};

    if (game->replay)
        refuse(why, "\"%.40s\" means nothing in a replay.", typed);
    else if (game->record->state->outcome != NONE)
        refuse_as(why, REFUSED_OUT_OF_TURN, "The game is over, so \"%.40s\" cannot be played.",
                  typed);
    else
        refuse_as(why, REFUSED_OUT_OF_TURN,
                  "It is not this seat's turn, so \"%.40s\" cannot be played.", typed);
    for (const Word *word = prompt_words(); word->name; word++)
        if (word_offered(seat, word))
            nearest_offer(&nearest, word->name);
    nearest_suggest(&nearest, why);
}

static void add_begun_words(const Seat *seat, const char *typed, unsigned barred, GPtrArray *names)
{
    for (const Word *word = prompt_words(); word->name; word++)
        if (!(word->flags & barred) && begins(word->name, typed) && word_find(seat, word->name))
            g_ptr_array_add(names, g_strdup(word->name));
}

static bool begins_any(const GPtrArray *names, const char *typed)
{
    for (guint i = 0; i < names->len; i++)
        if (begins(names->pdata[i], typed))
            return true;
    return false;
}

static bool is_denial(const char *typed)
{
    return g_ascii_strcasecmp(typed, "no") == 0 || g_ascii_strcasecmp(typed, "not") == 0;
}

/* The line was nothing that the prompt asked for, for the reason in `why`. It may yet start with
 * part of a word, or name one of the view's lists. In mid-question only look-ups may be shortened.
 */
static bool run_shortened(Seat *seat, const char *typed, const char *rest, Line *why)
{
    g_autoptr(GPtrArray) lists = list_ids(seat);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    unsigned barred = between_questions(seat) ? 0 : WORD_ACTS | WORD_FILES | WORD_MASTER;

    add_begun_words(seat, typed, barred | WORD_YIELDS, lists);
    if (!begins_any(lists, typed))
        add_begun_words(seat, typed, barred, lists);
    for (guint i = 0; i < lists->len; i++) {
        if (g_ascii_strcasecmp(lists->pdata[i], typed) == 0) {
            g_ptr_array_set_size(found, 0);
            g_ptr_array_add(found, lists->pdata[i]);
            break;
        }
        if (begins(lists->pdata[i], typed) && !begins_a_verb(seat, typed))
            g_ptr_array_add(found, lists->pdata[i]);
    }

    if (found->len == 1) {
        const Word *word = word_find(seat, found->pdata[0]);

        /* Such a word takes any line, and "no fire" or "not moving" was meant for the rules. */
        if (word && word->flags & WORD_PROSE && is_denial(typed))
            return refuse(
                why, "That is not understood%s. To keep it as a remark, type \"%s\" first.",
                between_questions(seat) ? "; \"?\" lists what can be typed" : "", word->name);
        line_clear(why);

        g_autofree char *whole = tail_put_back(seat, rest);

        return word ? run_word(seat, word, whole, why)
                    : show_list(seat, found->pdata[0], whole, why);
    }
    if (found->len > 1 && !barred) {
        refuse_as(why, REFUSED_AS_AMBIGUOUS, "\"%s\" could be ", typed);
        for (guint i = 0; i < found->len; i++)
            line_add_item(why, found->pdata[i], (int)i, (int)found->len, "or");
        line_add(why, ".");
    } else if (why->length == 0) {
        explain_unknown(seat, typed, why);
    }
    return false;
}

/* "The game lasts 3 turns" is "set turns 3". Returns NULL for any other line. */
static char *length_setting(const char *line)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:the )?(?:game|battle) (?:lasts|will last) (?:for )?(\\w+) (day|turn)s?\\s*$", line,
        G_REGEX_CASELESS, 0);

    return g_strv_length(parts) > 2 ? g_strdup_printf("%ss %s", parts[2], parts[1]) : NULL;
}

static bool is_retraction(const char *line)
{
    return g_regex_match_simple(
        "^(?:(?:oops,? )?(?:(?:undo|scratch) (?:that|it)|take (?:that|it) back|go back (?:one|a) "
        "(?:step|line))|(?:(?:oops|whoops|sorry|wait),? )+go back)$",
        line, G_REGEX_CASELESS, 0);
}

/* Whether the word only begins one of the rules' sayings: "cancel the attack", "same orders". */
static bool begins_a_saying(const Seat *seat, const Word *word, const char *line, const char *rest)
{
    if (!(word->flags & WORD_BARE || strcmp(word->name, "same") == 0) || !*rest ||
        !seat_is_prompted(seat) || !between_questions(seat) || game_drafting(seat->game))
        return false;

    Position at = game_position(seat->game);

    return command_begins(&at, line);
}

/* A line that begins with none of the prompt's own words. */
static bool run_plain(Seat *seat, const char *line, Line *why)
{
    const char *rest;
    g_autofree char *typed = first_word(line, &rest);

    if (enquiry_is_certain(seat, line))
        return enquiry_answer(seat, line, why);
    if (report_take_fact(seat, line))
        return true;

    Line notice = {0};
    bool belied = report_is_belied(seat, line, &notice);

    if (run_natively(seat, line, why)) {
        if (belied)
            seat_say(seat, "notice", "%s", notice.text);
        return true;
    }
    if (belied) {
        line_add(why, " %s", notice.text);
        return false;
    }
    if (enquiry_is_likely(line) && !begins_a_verb(seat, typed))
        return enquiry_answer(seat, line, why);
    return *line && run_shortened(seat, typed, rest, why);
}

static bool run_part(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    const char *rest;
    g_autofree char *typed = first_word(line, &rest);
    const Word *word = word_find(seat, typed);
    int names = names_count(game->world->names);
    const Domain *answers = game->wait.active ? game->wait.request.type.domain : NULL;
    g_autofree char *length = length_setting(line);
    bool done;

    if (length && (word = word_find(seat, "set")))
        rest = length;
    if (is_retraction(line) && (word = word_find(seat, "undo")))
        rest = "";

    /* A bot's question may have an answer such as "map". */
    if (word && answers && domain_find(game->world, answers, line) != NONE)
        word = NULL;
    if (seat->unconfirmed && word && strcmp(word->name, "cancel") == 0)
        done = answer_confirmation(seat, "no", why);
    else if (word && begins_a_saying(seat, word, line, rest))
        done = run_natively(seat, line, why);
    else if (word)
        done = run_word(seat, word, rest, why);
    else
        done = run_plain(seat, line, why);
    if (!done)
        names_forget(game->world->names, names);
    return done;
}

/* Runs a command as it was typed, or else in plainer words. At a real table, where every order is
 * read back, one slip of the finger is mended too. */
static bool run_spoken(Seat *seat, const char *typed, Line *why)
{
    if (strlen(typed) > RESTATED_LIMIT)
        return run_part(seat, typed, why);

    const Word *word = word_starting(seat, typed, &(const char *){NULL});
    bool at_table = seat->game->world->mode == MODE_REFEREE && !seat->game->replay;
    g_autofree char *line = at_table && !word ? restate_tidily(typed) : g_strdup(typed);
    Line reason = {0}, notice = {0};
    g_autofree char *likewise = word ? NULL : restate_likewise(seat, line, &notice);

    if (likewise) {
        seat_say(seat, "notice", "%s", notice.text);
        return run_part(seat, likewise, why);
    }
    if (run_part(seat, line, why))
        return true;
    if (word && !(word->flags & WORD_BARE) && strcmp(word->name, "set") != 0 &&
        strcmp(word->name, "undo") != 0)
        return false;

    g_autofree char *plain = restate_plainly(seat, line);

    if (strcmp(plain, line) != 0) {
        line_clear(why);
        if (run_part(seat, plain, why))
            return true;
    }

    g_autofree char *concession = restate_concession(seat, plain);

    if (concession && word_find(seat, "resign"))
        return run_part(seat, concession, why);

    g_autofree char *setting = restate_setting(plain);

    if (at_table && between_questions(seat) && strcmp(setting, plain) != 0 &&
        run_part(seat, setting, &reason))
        return true;
    for (size_t from = 0; at_table && !word && seat_is_prompted(seat);) {
        g_autofree char *mended = restate_slip(seat, plain, &from, &notice);

        if (!mended)
            break;
        line_clear(&reason);

        size_t told = json_array_size(seat->events);

        if (run_natively(seat, mended, &reason)) {
            json_array_insert_new(seat->events, told,
                                  json_pack("{s:s, s:s}", "kind", "notice", "text", notice.text));
            return true;
        }
    }
    return false;
}

/* Shorthand may stand for several commands, each on a line. */
static bool run_in_full(Seat *seat, const char *typed, Line *why)
{
    g_autofree char *full = restate_in_full(seat, typed, why);

    for (char *line = full, *end; line; line = end + 1) {
        end = strchr(line, '\n');
        if (!end)
            return run_spoken(seat, line, why);
        *end = '\0';
        if (!run_spoken(seat, line, why))
            return false;
        line_clear(why);
        game_advance(seat);
        seat_catch_up(seat);
        if (!between_questions(seat)) {
            seat_say(seat, "notice", "Only the first is done. Answer this, then type the rest.");
            return true;
        }
    }
    return false;
}

/* ---- A whole line */

/* Tabs and the spaces that word processors use become plain ones, and their quotes too. */
static char *plain_line(const char *line)
{
    g_autofree char *decoded = text_decode(line, strlen(line), &(size_t){0});
    GString *plain = g_string_new(NULL);

    for (const char *p = decoded; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);

        if (c == 0x201c || c == 0x201d)
            c = '"';
        if (c != 0xfeff && c != 0x200b)
            g_string_append_unichar(plain, g_unichar_isspace(c) ? ' ' : c);
    }
    return g_string_free(plain, FALSE);
}

static bool run_with_dice(Seat *seat, const char *part, const char *dice, Line *why)
{
    long version = seat->game->version;
    int turn = seat->game->record->state->turn;

    thrown_open(seat);

    bool done = (!dice || tail_take(seat, dice, why)) && run_in_full(seat, part, why);

    if (done) {
        game_advance(seat);
        seat_catch_up(seat);
        order_explain_halt(seat, part, turn);
    } else if (dice && version == seat->game->version) {
        seat->thrown = (Thrown){0};
    }
    thrown_close(seat);
    return done;
}

/* A command that follows one which has stopped to ask something is no answer: it waits its turn. */
static bool hold_rest(Seat *seat, const char *part, const char *next)
{
    const Game *game = seat->game;
    const char *rest;
    g_autofree char *name = first_word(part, &rest);
    g_autoptr(GPtrArray) verbs = all_verbs(game->world);
    Position at = game_position(game);

    if (!game->record->pending || !seat_is_prompted(seat) || seat->held)
        return false;
    for (guint i = 0; i < verbs->len && !seat->held; i++)
        if (begins(((const Verb *)verbs->pdata[i])->name, name) || command_begins(&at, part))
            seat->held = g_strconcat(part, *next ? ";" : "", next, NULL);
    if (seat->held)
        seat_say(seat, "notice", "\"%s\" waits until this is answered.", seat->held);
    return seat->held != NULL;
}

/* Puts what was held before the rest of the line, once the command that was entry `first` is done.
 * If that has been taken back instead, what was held goes with it. */
static char *release_held(Seat *seat, int first, char **text, char *rest)
{
    const Record *record = seat->game->record;
    bool done = record->length > first && !entry_at(record, first)->remark;

    if (!seat->held || (!done && record->pending && record->length >= first))
        return rest;

    g_autofree char *held = g_steal_pointer(&seat->held);
    G_GNUC_UNUSED g_autofree char *old = done ? *text : NULL;

    return done ? (*text = g_strconcat(held, ";", rest, NULL)) : rest;
}

/* Whether the entries from `first` saw the computer finish a unit's call, and another is up. */
static bool call_has_passed(const Game *game, int first)
{
    const Record *record = game->record;
    const StepType *steps = game->world->system->steps;
    Position at = game_position(game);
    const Step *now = current_step(&at);

    /* The report is an entry older if the computer's order was waiting for an answer. */
    if (first > 0 && first < record->length && entry_at(record, first)->by == BY_COMPUTER)
        first--;
    if (first + 1 >= record->length || !now || game->wait.active)
        return false;

    const Entry *report = entry_at(record, first);

    return report->subject && report->step == now->type && steps[now->type].about[0] &&
           entry_at(record, first + 1)->by == BY_COMPUTER;
}

int line_run(Seat *seat, const char *line, Line *why)
{
    if (strlen(line) > TYPED_LINE_LIMIT)
        return refuse(why, "A line may be at most %d KiB long.", TYPED_LINE_LIMIT / 1024);

    g_autofree char *guessed = guess_take(seat, line);
    char *text = plain_line(guessed ? guessed : line), *part = g_strstrip(text);
    int accepted = 0;

    while (*part != '#' && !seat->quit) {
        const char *dice = NULL;
        char *end = part_end(seat, part, &dice), *next = *end ? end + 1 : end;
        int first = seat->game->record->length;

        *end = '\0';
        g_strchomp(part);
        if (accepted > 0 && order_is_retyped(seat->game, part) && hold_rest(seat, part, next))
            break;
        if (!run_with_dice(seat, part, dice, why)) {
            if (accepted > 0 && hold_rest(seat, part, next))
                line_clear(why);
            else
                guess_offer(seat, part, dice, why);
            break;
        }
        line_clear(why);
        accepted++;
        part = release_held(seat, first, &text, next + strspn(next, " "));
        if (!*part)
            break;
        if (call_has_passed(seat->game, first) &&
            !word_starting(seat, part, &(const char *){NULL})) {
            seat_say(seat, "notice",
                     "That unit is the computer's, so the rest of the line was left out.");
            break;
        }
    }
    g_free(text);
    return accepted;
}

const Vocabulary *prompt_vocabulary(void)
{
    static Vocabulary vocabulary = {line_run, line_complete, NULL, line_usable};

    if (g_once_init_enter(&vocabulary.names))
        g_once_init_leave(&vocabulary.names, prompt_word_names());
    return &vocabulary;
}
