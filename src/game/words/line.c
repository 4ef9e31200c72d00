/* The table of the prompt's own words, and the reading of a typed line. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"

#include <string.h>

static bool word_quit(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    (void)why;
    seat->quit = true;
    return true;
}

enum {
    PLAYS = WORD_LIVE | WORD_ACTS,
    MOVES = WORD_REPLAY | WORD_ACTS,
    WRITES = WORD_FILES | WORD_PROSE,
};

const Word PROMPT_WORDS[] = {
    {"help", "[WORD]", "What can be typed now, or what one word does. \"?\" is the same.", 0,
     word_help, TOPIC_HELP},
    {"rules", "[TOPIC]", "The rules on a topic, or the rule with that id.", 0, word_rules,
     TOPIC_RULES},
    {"status", "[UNIT]", "The clock, the tracks, and how the game is won; or one unit.", 0,
     word_status},
    {"map", "[PLACE]", "Draws the board, or the part round a place or a piece.", 0, word_map,
     TOPIC_PLACES},
    {"look", "[PLACE]", "Says in words what the map draws, or what is at a place.", 0, word_look,
     TOPIC_PLACES},
    {"choices", "[WORDS]", "Lists moves that can be made now, or those with these words.",
     WORD_LIVE, word_choices, TOPIC_COMMAND},
    {"why", "[WORDS | N | all | dice]",
     "The working behind what just happened, a place or a unit, or entry N; or just the dice.", 0,
     word_why, TOPIC_PLACES, "all dice"},
    {"odds", "[COMMAND]", "The chances of a command, or of those already declared. Rolls no dice.",
     WORD_LIVE, word_odds, TOPIC_COMMAND},
    {"hint", "", "What the computer would do in your place.", WORD_LIVE | WORD_BARE | WORD_CALM,
     word_hint},
    {"history", "[N | all]", "The story of the last few decisions.", 0, word_history,
     .keywords = "all"},
    {"orders", "", "What you have ordered that is not yet carried out.", 0, NULL, TOPIC_SIDES},
    {"roster", "[SIDE | UNIT]", "A side's units, with their ids; or one unit.", 0, NULL,
     TOPIC_SIDES},
    {"pending", "", "Who has yet to be called this turn.", WORD_DESK, NULL, TOPIC_SIDES},
    {"packup", "", "All that is needed to set the table up again.", WORD_DESK | WORD_BARE, NULL},
    {"secrets", "[all | on | off]",
     "Shows the referee the latest secret events, or all; or shows them as they come.",
     WORD_LIVE | WORD_DESK, word_secrets, .keywords = "all on off"},

    {"auto", "[turn]", "Lets your side's doctrine play the rest of this step, or of this turn.",
     PLAYS | WORD_CALM, word_auto, .keywords = "turn"},
    {"same", "[UNIT] [WORDS]", "Repeats a unit's last report, with any changes.",
     PLAYS | WORD_CALM | WORD_DESK, word_same},
    {"amend", "[UNIT] WORDS",
     "Corrects a report made this turn, by default the last, and shows what changes first.",
     PLAYS | WORD_MASTER | WORD_CALM | WORD_DESK, word_amend},
    {"cancel", "", "Drops a command that waits for an answer, until one of its dice is seen.",
     PLAYS | WORD_BARE, word_cancel},
    {"undo", "", "Goes back to your last decision, unless you have since seen a roll or a secret.",
     PLAYS | WORD_BARE, word_undo},
    {"rollback", "", "Goes back to your last decision whatever you have seen, and is recorded.",
     PLAYS | WORD_BARE, word_rollback},
    {"redo", "", "Puts back what was last taken back.", PLAYS | WORD_BARE, word_redo},
    {"set", "FIELD [VALUE]", "Corrects any part of the position; without a value, lists fields.",
     PLAYS | WORD_MASTER, word_set, TOPIC_FIELDS},
    {"note", "TEXT", "Adds a remark to the record.", PLAYS | WORD_PROSE, word_note},
    {"dice", "[auto | mine | all]", "Which dice you roll yourself: none, your own, or all.",
     PLAYS | WORD_MASTER, word_dice, .keywords = "auto mine all"},
    {"hand", "SIDE computer [AI] | SIDE me", "Hands a side to the computer, or takes it back.",
     PLAYS | WORD_MASTER, word_hand, TOPIC_SIDES, "computer me"},
    {"resign", "[SIDE]", "Gives up the game.", PLAYS | WORD_CALM, word_resign, TOPIC_SIDES},

    {"next", "[N]", "Goes on one entry, or N. Enter is the same.", MOVES, word_next},
    {"back", "[N]", "Goes back one entry, or N.", MOVES, word_back},
    {"first", "", "Goes to the start.", MOVES | WORD_BARE, word_first},
    {"last", "", "Goes to the end.", MOVES | WORD_BARE, word_last},
    {"goto", "N", "Goes to the position after entry N.", MOVES, word_goto},
    {"turn", "N", "Goes to the start of turn N.", MOVES, word_turn},
    {"side", "SIDE", "Looks through a side's eyes, the referee's or the public's.",
     MOVES | WORD_MASTER, word_side, TOPIC_SIDES, "referee public"},
    {"branch", "[FILE]", "Plays on from here, in a new journal.", MOVES | WORD_MASTER | WRITES,
     word_branch},

    {"save", "NAME", "Keeps a copy of the game as it stands, for \"salient resume NAME\".",
     WORD_LIVE | WORD_MASTER | WORD_FILES, word_save},
    {"export", "FILE [SIDE]", "Writes the transcript; with a side, only what that side has seen.",
     WORD_FILES, word_export, TOPIC_SIDES},
    {"muster", "FILE", "Writes the forces now in play as a scenario.",
     WORD_MASTER | WORD_FILES | WORD_DESK, word_muster},
    {"quit", "", "Leaves. The game is already saved.", WORD_MASTER | WORD_BARE, word_quit},
    {0},
};

const char *const *word_names(void)
{
    static const char *names[COUNT(PROMPT_WORDS)];
    static gsize filled;

    if (g_once_init_enter(&filled)) {
        int count = 0;

        for (const Word *word = PROMPT_WORDS; word->name; word++)
            if (!(word->flags & WORD_REPLAY))
                names[count++] = word->name;
        g_once_init_leave(&filled, 1);
    }
    return names;
}

bool word_offered(const Seat *seat, const Word *word)
{
    return !(word->flags & (seat->game->replay ? WORD_LIVE : WORD_REPLAY));
}

const Word *word_find(const Seat *seat, const char *name)
{
    if (strcmp(name, "?") == 0)
        name = "help";
    for (const Word *word = PROMPT_WORDS; word->name; word++)
        if (g_ascii_strcasecmp(word->name, name) == 0 && word_offered(seat, word))
            return word;
    return NULL;
}

char *first_word(const char *text, const char **rest)
{
    size_t length = *text == '?' ? 1 : strcspn(text, " ");

    *rest = text + length + strspn(text + length, " ");
    return g_strndup(text, length);
}

bool read_count(const char *text, int low, int high, int *value, Line *why)
{
    gint64 number;

    if (!*text)
        return true;
    if (!g_ascii_string_to_signed(text, 10, low, high, &number, NULL))
        return refuse(why, "\"%.40s\" is not a number from %d to %d.", text, low, high);
    *value = (int)number;
    return true;
}

int read_side_name(const Game *game, const char *text, Line *why)
{
    Position at = game_position(game);

    return domain_match(&at, &SIDE_DOMAIN, PUBLIC, text, why);
}

/* ---- One command */

static bool may_use(const Seat *seat, const Word *word, const char *rest, Line *why)
{
    const Game *game = seat->game;

    if (word->flags & (WORD_ACTS | WORD_MASTER) && seat->who == PUBLIC)
        return refuse(why, "This seat only watches, so it cannot use \"%s\".", word->name);
    if (word->flags & WORD_MASTER && !seat_is_master(seat))
        return refuse(why, "Only the keyboard or the referee may use \"%s\".", word->name);
    if (word->flags & WORD_FILES && !(seat->rights & SALIENT_SEAT_FILES))
        return refuse(why, "This seat may not write files.");
    if (word->flags & WORD_ACTS && seat->handing_over)
        return refuse(why, "Press Enter first, once the keyboard has changed hands.");
    if (word->flags & WORD_BARE && *rest)
        return refuse(why, "\"%s\" takes nothing after it.", word->name);
    if (word->flags & WORD_CALM && game->record->pending)
        return refuse(why, "A command is waiting for an answer. Give that first, or \"cancel\".");
    return true;
}

static void forget_question(Seat *seat)
{
    g_clear_pointer(&seat->unconfirmed, g_free);
    line_clear(&seat->question);
}

static bool run_word(Seat *seat, const Word *word, const char *rest, Line *why)
{
    Line asked = seat->question;

    line_clear(why);
    if (!may_use(seat, word, rest, why))
        return false;
    line_clear(&seat->question);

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
    if (!*line || begins("no", line)) {
        forget_question(seat);
        return true;
    }
    if (!begins("yes", line))
        return refuse(why, "Answer yes or no.");

    const char *rest;
    char *whole = g_steal_pointer(&seat->unconfirmed), *name = first_word(whole, &rest);
    const Word *word = word_find(seat, name);

    forget_question(seat);
    seat->confirmed = true;

    bool done = word ? run_word(seat, word, rest, why) : refuse(why, "It is too late for that.");

    seat->confirmed = false;
    g_free(name);
    g_free(whole);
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

/* Whether the seat's prompt wants an order, or in a replay a move, rather than an answer. */
static bool between_questions(const Seat *seat)
{
    const Game *game = seat->game;

    return game->replay || (!seat->unconfirmed && !seat->handing_over && !game->record->pending);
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
        return refuse(why, "Press Enter first, once the keyboard has changed hands.");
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
        if (begins(verbs[i]->name, typed))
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
        refuse(why, "The game is over, so \"%.40s\" cannot be played.", typed);
    else
        refuse(why, "It is not this seat's turn, so \"%.40s\" cannot be played.", typed);
    for (const Word *word = PROMPT_WORDS; word->name; word++)
        if (word_offered(seat, word))
            nearest_offer(&nearest, word->name);
    nearest_suggest(&nearest, why);
}

/* The line was nothing that the prompt asked for, for the reason in `why`. It may yet start with
 * part of a word, or name one of the view's lists. In mid-question only look-ups may be shortened.
 */
static bool run_shortened(Seat *seat, const char *typed, const char *rest, Line *why)
{
    GPtrArray *lists = list_ids(seat), *found = g_ptr_array_new();
    unsigned barred = between_questions(seat) ? 0 : WORD_ACTS | WORD_FILES | WORD_MASTER;
    bool done = false;

    for (const Word *word = PROMPT_WORDS; word->name; word++)
        if (word_offered(seat, word) && !(word->flags & barred) && begins(word->name, typed))
            g_ptr_array_add(lists, g_strdup(word->name));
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

        line_clear(why);
        done = word ? run_word(seat, word, rest, why) : show_list(seat, found->pdata[0], rest, why);
    } else if (found->len > 1 && !barred) {
        refuse(why, "\"%s\" could be ", typed);
        for (guint i = 0; i < found->len; i++)
            line_add_item(why, found->pdata[i], (int)i, (int)found->len, "or");
        line_add(why, ".");
    } else if (why->length == 0) {
        explain_unknown(seat, typed, why);
    }
    g_ptr_array_unref(found);
    g_ptr_array_unref(lists);
    return done;
}

static bool run_part(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    const char *rest;
    char *typed = first_word(line, &rest);
    const Word *word = word_find(seat, typed);
    int names = names_count(game->world->names);
    const Domain *answers = game->wait.active ? game->wait.request.type.domain : NULL;
    bool done;

    /* A bot's question may have an answer such as "map". */
    if (word && answers && domain_find(game->world, answers, line) != NONE)
        word = NULL;
    if (seat->unconfirmed && word && word->action == word_cancel)
        done = answer_confirmation(seat, "no", why);
    else if (word)
        done = run_word(seat, word, rest, why);
    else
        done = run_natively(seat, line, why) || (*line && run_shortened(seat, typed, rest, why));
    if (!done)
        names_forget(game->world->names, names);
    g_free(typed);
    return done;
}

/* ---- A whole line */

/* Tabs and the spaces that word processors use become plain ones, and their quotes too. */
static char *plain_line(const char *line)
{
    char *decoded = text_decode(line, strlen(line), &(size_t){0});
    GString *plain = g_string_new(NULL);

    for (const char *p = decoded; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);

        if (c == 0x201c || c == 0x201d)
            c = '"';
        if (c != 0xfeff && c != 0x200b)
            g_string_append_unichar(plain, g_unichar_isspace(c) ? ' ' : c);
    }
    g_free(decoded);
    return g_string_free(plain, FALSE);
}

/* Whether the text is several faces of the handful that is being read, each an answer in itself. */
static bool is_handful(const Game *game, const char *text)
{
    size_t length = strspn(text, "0123456789 ,");
    int faces = 0;

    for (size_t i = 0; i < length; i++)
        faces += g_ascii_isdigit(text[i]) && !g_ascii_isdigit(text[i + 1]);
    return game->wait.active && g_ascii_isdigit(*text) && (!text[length] || text[length] == ';') &&
           faces > 1 && faces <= game->wait.request.handful;
}

/* Where the command that starts here ends. */
static char *end_of_part(const Seat *seat, char *part)
{
    const char *rest;
    char *name = first_word(part, &rest);
    const Word *word = word_find(seat, name);
    bool quoted = false;

    g_free(name);
    if (word && word->flags & WORD_PROSE)
        return part + strlen(part);
    if (is_handful(seat->game, part))
        return part + strcspn(part, " ,");
    for (; *part && (quoted || *part != ';'); part++)
        quoted ^= *part == '"';
    return part;
}

/* A command that follows one which has stopped to ask something is no answer: it waits its turn. */
static bool hold_rest(Seat *seat, const char *part, const char *next)
{
    const Game *game = seat->game;
    const char *rest;
    g_autofree char *name = first_word(part, &rest);
    g_autoptr(GPtrArray) verbs = all_verbs(game->world);

    if (!game->record->pending || !seat_is_prompted(seat) || seat->held)
        return false;
    for (guint i = 0; i < verbs->len && !seat->held; i++)
        if (begins(((const Verb *)verbs->pdata[i])->name, name))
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
    g_autofree char *old = done ? *text : NULL;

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

    return report->report && report->step == now->type && steps[now->type].about[0] &&
           entry_at(record, first + 1)->by == BY_COMPUTER;
}

static bool is_prompt_word(const Seat *seat, const char *part)
{
    const char *rest;
    g_autofree char *name = first_word(part, &rest);

    return word_find(seat, name) != NULL;
}

int line_run(Seat *seat, const char *line, Line *why)
{
    if (strlen(line) > TYPED_LINE_LIMIT)
        return refuse(why, "A line may be at most %d KiB long.", TYPED_LINE_LIMIT / 1024);

    char *text = plain_line(line), *part = g_strstrip(text);
    int accepted = 0;

    while (*part != '#' && !seat->quit) {
        char *end = end_of_part(seat, part), *next = *end ? end + 1 : end;
        int first = seat->game->record->length;

        *end = '\0';
        if (!run_part(seat, g_strchomp(part), why)) {
            if (accepted > 0 && hold_rest(seat, part, next))
                line_clear(why);
            break;
        }
        line_clear(why);
        accepted++;
        game_advance(seat);
        seat_catch_up(seat);
        part = release_held(seat, first, &text, next + strspn(next, " "));
        if (!*part)
            break;
        if (call_has_passed(seat->game, first) && !is_prompt_word(seat, part)) {
            seat_say(seat, "notice",
                     "That unit is the computer's, so the rest of the line was left out.");
            break;
        }
    }
    g_free(text);
    return accepted;
}
