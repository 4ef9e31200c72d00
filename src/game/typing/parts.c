/* Finds where each command of a typed line ends, and reads any dice that it ends with. */
#include "game/typing/parts.h"

#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "game/typing/restate.h"
#include "game/words/words.h"

#include <string.h>

enum { REPORT_AND_ORDER_LIMIT = 256, TAILED_LINE_LIMIT = 1024, SHORT_WORD = 4 };

bool between_questions(const Seat *seat)
{
    const Game *game = seat->game;

    return game->replay || (!seat->unconfirmed && !seat->handing_over && !game->record->pending);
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

/* The whole command that the first `length` bytes make. It has no verb if they make none. */
static Command command_in(const Game *game, const char *text, size_t length)
{
    Position at = game_position(game);
    g_autofree char *typed = g_strndup(text, length), *line = restate_first_command(&at, typed);
    int names = names_count(game->world->names);
    Command command;
    bool read = line && command_read(&at, line, game->vocabulary->names, &command, NULL);

    names_forget(game->world->names, names);
    return read && command_missing(&command) == NONE ? command : (Command){0};
}

static const Verb *verb_read(const Game *game, const char *text, size_t length)
{
    return command_in(game, text, length).verb;
}

/* Whether an order may follow this report. After "no new order" it would go to the next unit, and
 * the last word of "2 bases are firing" is no order. */
static bool leaves_room(const Command *report, const char *part, const char *gap)
{
    g_autofree char *words = g_strndup(part, (size_t)(gap - part));
    int closing = verb_arg_with(report->verb, ARG_ONCE);

    return (closing == NONE || !is_given(report->arg[closing])) &&
           !text_has("\\b(?:is|are|was|were|be|being|been|by|under|from|of|the)$", words);
}

/* The "barrage" of "barrage has lifted" is a thing, and no order. */
static bool opens_with_a_noun(const Position *at, const char *text)
{
    Line noun;

    return text_parts("^ *(\\w+) (?:has|have|had|is|are|was|were)\\b", text, &noun, 1) &&
           command_begins(at, noun.text);
}

/* "trench shelled 4, advance" is two commands: a report needs no semicolon before an order. It
 * takes all the words that it can, so the "shell" of "4 heavy shell, halt" is no order. */
static char *end_of_report(const Seat *seat, char *part, char *end)
{
    const Game *game = seat->game;
    Position at = game_position(game);

    if (end == part || game->world->mode != MODE_REFEREE || game->replay ||
        !seat_is_prompted(seat) || !between_questions(seat) ||
        end - part >= REPORT_AND_ORDER_LIMIT || verb_read(game, part, (size_t)(end - part)))
        return end;
    for (char *gap = end - 1; gap > part; gap--) {
        if (*gap != ' ' || (gap[-1] != ',' && !command_begins(&at, gap)) ||
            opens_with_a_noun(&at, gap))
            continue;

        Command report = command_in(game, part, (size_t)(gap - part));
        const Verb *first = report.verb;
        const Verb *second = first ? verb_read(game, gap, (size_t)(end - gap)) : NULL;

        if (second && first->flags & VERB_REPORT && first->flags & VERB_IMPLIED &&
            !(second->flags & VERB_REPORT) && leaves_room(&report, part, gap))
            return gap;
    }
    return end;
}

/* Whether a name could run on past this full stop, which is not that of "St.". */
static bool stop_ends_name(const Verb *verb, const char *part, const char *stop)
{
    bool named = false;

    for (int i = 0, count = verb_arg_count(verb); i < count; i++)
        named |= verb->args[i].type.kind == KIND_TEXT;
    return named && stop - part > SHORT_WORD && !memchr(stop - SHORT_WORD, ' ', SHORT_WORD);
}

static bool reports_a_name(const Verb *verb)
{
    return verb->flags & VERB_IMPLIED && verb->args[0].type.kind == KIND_TEXT &&
           arg_required(&verb->args[0]);
}

static bool is_a_call(const Game *game)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);

    return step && game->world->system->steps[step->type].about[0];
}

static bool may_leave_piece_unnamed(const Verb *verb)
{
    int piece = verb_arg_with(verb, ARG_PIECE);

    return piece != NONE && !arg_required(&verb->args[piece]);
}

/* In "advance on the mill and attack the farm" both orders are for one unit. By itself the second
 * would go to whichever is called next. */
static bool continues_order(const Verb *first, const Command *second)
{
    return may_leave_piece_unnamed(first) && may_leave_piece_unnamed(second->verb) &&
           !(second->verb->flags & VERB_ANY_TIME) &&
           !is_given(second->arg[verb_arg_with(second->verb, ARG_PIECE)]);
}

/* "11th moves. 10th holds" is two commands, and so is "11th moves, then 10th holds". */
static char *end_of_sentence(const Seat *seat, char *part, char *end)
{
    static const char *const JOINTS[] = {". ",     ", then ", " and then ",
                                         " then ", ", and ",  " and "};
    const Game *game = seat->game;

    if (game->world->mode != MODE_REFEREE || game->replay || !seat_is_prompted(seat) ||
        !between_questions(seat) || end - part >= REPORT_AND_ORDER_LIMIT ||
        memchr(part, '"', (size_t)(end - part)))
        return end;
    for (char *at = part; at < end; at++) {
        for (int i = 0; i < COUNT(JOINTS); i++) {
            char *next = at + strlen(JOINTS[i]);

            if (!g_str_has_prefix(at, JOINTS[i]) || next >= end ||
                (i > 0 && verb_read(game, part, (size_t)(end - part))))
                continue;

            const char *stop = g_strstr_len(next, end - next, ". ");
            size_t length = (size_t)((stop ? stop : end) - next);
            g_autofree char *second = g_strndup(next, length);
            Position now = game_position(game);
            Command sequel = command_in(game, next, length);
            const Verb *verb = sequel.verb;
            const Verb *first = verb ? verb_read(game, part, (size_t)(at - part)) : NULL;

            /* A unit's call takes one report, so half of it must not be filed. */
            if (first && first == verb && first->flags & VERB_REPORT && is_a_call(game))
                continue;

            if (first && i > 0 && continues_order(first, &sequel))
                continue;

            /* The last name of "remove Arras and Ypres" is no report in itself. */
            if (first && i > 0 && reports_a_name(verb) && first->apply != verb->apply &&
                !command_begins(&now, second))
                continue;

            /* A report's second sentence may only add to it. */
            if (first && (command_begins(&now, second) || stop_ends_name(first, part, at) ||
                          !verb_read(game, part, (size_t)(end - part))))
                return next - 1;
        }
    }
    return end;
}

/* Where a name alone is a report, "Vimy, Loos" is two of them. */
static char *end_of_name(const Seat *seat, char *part, char *end)
{
    const Game *game = seat->game;
    char *comma = g_strstr_len(part, end - part, ", ");

    if (!comma || game->world->mode != MODE_REFEREE || game->replay || !seat_is_prompted(seat) ||
        !between_questions(seat) || memchr(part, '"', (size_t)(end - part)))
        return end;

    const Verb *second = verb_read(game, comma + 1, strcspn(comma + 1, ",;"));
    const Verb *first = second ? verb_read(game, part, (size_t)(comma - part)) : NULL;

    if (!first)
        return end;
    if (reports_a_name(first) && strcmp(second->name, "done") == 0)
        return comma;
    return reports_a_name(second) && first->apply == second->apply ? comma : end;
}

/* Where the command that starts here ends. */
static char *end_of_part(const Seat *seat, char *part)
{
    const char *rest;
    const Word *word = word_starting(seat, part, &rest);
    bool quoted = false;

    if (word && word->flags & WORD_PROSE)
        return part + strlen(part);
    if (is_handful(seat->game, part))
        return part + strcspn(part, " ,");

    char *end = part;

    for (; *end && (quoted || *end != ';'); end++)
        quoted ^= *end == '"' && (quoted || end == part || !g_ascii_isdigit(end[-1]));
    return word ? end
                : end_of_report(seat, part,
                                end_of_sentence(seat, part, end_of_name(seat, part, end)));
}

/* ---- Dice at the end */

#define FACE "\\d{1,4}"
#define NEXT_FACE "(?:,? (?:and|against|vs?) (?:an? )?|, ?| ?[&+] ?| +)" FACE
#define LEAD ":? (?:(?:is|was|are|were|shows?|c[ao]mes? up) )?(?:of |an? )?" FACE

/* "Rolling 3" may be a barrage's pace and "Rolls 2" a unit, so such words need two faces. */
static const char TAIL[] =
    ",? +(?:(?:and|with) )?(?:(?:i|we|they|he|she|the(?= di[ce])) )?"
    "(?:(?:dice|die|rolled|threw)" LEAD "|(?:roll|rolls|rolling|throws?)" LEAD NEXT_FACE ")"
    "(?:" NEXT_FACE ")*\\.? *$";

static bool is_a_command(const Game *game, const char *text)
{
    Position at = game_position(game);
    g_autofree char *line = restate_tidily(text);
    int names = names_count(game->world->names);
    Command command;
    bool is = command_read(&at, line, game->vocabulary->names, &command, NULL) &&
              (command_missing(&command) != NONE || command_check(&at, &command, NULL));

    names_forget(game->world->names, names);
    return is;
}

/* Where dice begin, before the text's first semicolon. NULL if there are none, or if the words are
 * a command as they stand. */
static char *tail_find(const Seat *seat, char *text)
{
    const Game *game = seat->game;
    size_t length = strcspn(text, ";");

    if (game->world->mode != MODE_REFEREE || !seat_is_prompted(seat) || seat->unconfirmed ||
        game->record->pending || length > TAILED_LINE_LIMIT ||
        word_starting(seat, text, &(const char *){NULL}))
        return NULL;

    g_autofree char *line = g_strndup(text, length);
    g_autoptr(GRegex) regex = g_regex_new(TAIL, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start;

    if (!g_regex_match(regex, line, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, NULL))
        return NULL;

    bool quoted = false;

    for (int i = 0; i < start; i++)
        quoted ^= line[i] == '"' && (quoted || i == 0 || !g_ascii_isdigit(line[i - 1]));
    return start == 0 || quoted || is_a_command(game, line) ? NULL : text + start;
}

char *part_end(const Seat *seat, char *part, const char **dice)
{
    char *end = end_of_part(seat, part), *tail = tail_find(seat, part);

    if (!tail || end < tail)
        return end;

    char cut = *tail;

    *tail = '\0';
    end = end_of_part(seat, part);
    if (end < tail) {
        *tail = cut;
        return end;
    }
    *dice = tail + 1;
    return tail + 1 + strcspn(tail + 1, ";");
}

bool tail_take(Seat *seat, const char *words, Line *why)
{
    g_auto(GStrv) numbers = g_regex_split_simple("\\D+", words, 0, 0);
    Thrown thrown = {.words = words};

    if (!seat_is_master(seat))
        return refuse_as(why, REFUSED_TO_SEAT,
                         "Only the keyboard or the referee may give dice with an order.");
    for (char **number = numbers; *number; number++) {
        if (!**number)
            continue;
        if (thrown.count == THROWN_LIMIT)
            return refuse(why, "An order may end with at most %d dice.", THROWN_LIMIT);
        if (strcmp(*number, "00") == 0 || !face_read(*number, &thrown.faces[thrown.count++]))
            return refuse(why, "\"%s\" cannot be read as a die's face here.", *number);
    }
    seat->thrown = thrown;
    return true;
}

char *tail_put_back(Seat *seat, const char *rest)
{
    const char *words = seat->thrown.words;

    if (!words)
        return g_strdup(rest);
    seat->thrown = (Thrown){0};
    return g_strchug(g_strconcat(rest, *words == ' ' ? ", " : " ", words + (*words == ' '), NULL));
}
