/* Courtesies, punctuation, numbers in words, and slips: what any system's line may have. */
#include "game/typing/restate.h"

#include "core/grammar/rewording.h"
#include "core/grammar/sayings.h"
#include "core/grammar/slips.h"
#include "core/grammar/wording.h"
#include "game/session/prompt.h"
#include "game/typing/parts.h"
#include "game/words/words.h"
#include "kit/lists.h"
#include "kit/naming.h"

#include <string.h>

enum { SHORTHAND_LIMIT = 256 };

#define FIGURE "(?=[0-9]|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\\b)"

static const Rewording TIDY[] = {
    {"^(?:please,? )?(?:could|would|can|will) you (?:please )?(.+?)\\??$", "\\1"},
    {"^(?:(?:please|ok|okay)[,.!]? +)+(?=\\w)", ""},
    {"(?<=[\\w\")]),? +(?:please|pls|thanks|thank you|cheers)[.!]*$", ""},
    {"^(same|amend)[,:] (?:(?:and|but|plus) )?", "\\1 "},
    {"(?<=\\w)(?:,? and)?(?:,? then|,? and)$", ""},
    {"(?<!\\.\\w)(?<=[\\w\")])[.!]+$", ""},
    {UNQUOTED "(?<![\\w,])([0-9.]*[0-9\u00bc-\u00be])(?:\"|''|ins?\\b| ins\\b)", "\\1 inches"},
    {UNQUOTED "\\b([0-9]+)(cv|arty?|guns?|air|[elmv]p|hits?)\\b", "\\1 \\2"},
    {UNQUOTED "(?<=[0-9])\\+(?=[0-9]+ (?:arty?|artillery|guns?)\\b)", " + "},
    {UNQUOTED "\\bhalf an inch\\b", "0.5 inches"},
    {UNQUOTED "\\ban inch and a half\\b", "1.5 inches"},
    {UNQUOTED "(?<!of )\\ban inch\\b", "1 inch"},
    {UNQUOTED "\\ba (?:couple|pair)(?: of)?\\b", "2"},
    {UNQUOTED "\\bhalf a dozen\\b", "6"},
    {UNQUOTED "\\ba dozen\\b", "12"},
};

static const Rewording PLAIN[] = {
    {"^(?:(?:right|all right|alright|now|then|and|so|well|um|er|oh|sorry|actually|also|good|fine|"
     "ok|okay|please|thanks)(?:[,.!:] *| +))+(?=\\w)",
     ""},
    {"^(?:yes|yeah)[,.] +(?=\\w)", ""},
    {"^(?:oops|whoops|scratch that|take that back|go back|(?:oops,? )?undo (?:that|it))$", "undo"},
    {"^(?:(?:no|oops),? )?(?:make that|change that to|that should (?:be|have been)) ", "amend "},
    {UNQUOTED "(?:\\b(?:about|roughly|approximately|approx|just|only) |~)" FIGURE, ""},
    {"^([0-9]+)h$", "\\1 hits"},
    {"^turns ([0-9]+)-([0-9]+)$", "turns \\1 to \\2"},
    {"^turn ([0-9]+) only$", "turns \\1 to \\1"},
    {UNQUOTED "(?<=[0-9])-?ish\\b", ""},
    {UNQUOTED "\\bboth (?=stands|companies|can\\b)", "2 "},
    {UNQUOTED "\\bwon'?t (?=fire|shoot)", "does not "},
    {UNQUOTED "\\bbde\\b", "brigade"},
    {UNQUOTED "\\b(?:bn|btn)\\b", "battalion"},
    {UNQUOTED "\\bregt\\b", "regiment"},
    {UNQUOTED "\\bcoy\\b", "company"},
    {UNQUOTED "\\bsqn\\b", "squadron"},
    {UNQUOTED "\\ba single\\b", "1"},
};

/* Statements that are settings. Each has a value, so none can be taken for a look at the field. */
static const Rewording SETTINGS[] = {
    {"^(?:let )?(?:the )?computer (?:will |is to )?(?:play|command|take|run)s? (?:over )?(?:the "
     ")?(\\w+)(?: powers| side)?$",
     "hand \\1 computer"},
    {"^(?:the )?((?:\\w+ )?(?:weather|season|supply|attacker))(?: is|:)? (?:now |the )?(\\w+)$",
     "set \\1 \\2"},
    {"^(?:it is|it's) (rain|snow|fog|clear)(?:ing|gy|y)?(?: now| today)?$", "set weather \\1"},
    {"^(?:it is|it's) (spring|summer|autumn|winter)$", "set season \\1"},
    {"^(?:the )?(\\w+) (?:is|are) the attackers?$", "set attacker \\1"},
    {"^(?:the )?(\\w+) (?:has|have|gets?) ([\\w-]+) ((?:activation|air) [a-z ]+)$",
     "set \\1 \\3 \\2"},
};

/* Group 1 may be an ordinal. With a group 2, "on the third turn" becomes "on turn 3". */
static gboolean add_ordinal(const GMatchInfo *match, GString *out, void *unused)
{
    g_autofree char *whole = g_match_info_fetch(match, 0), *word = g_match_info_fetch(match, 1);
    g_autofree char *noun = g_match_info_fetch(match, 2);
    char key[KEY_SIZE];

    (void)unused;
    text_fold(word, key);

    int number = ordinal_read(key), last = number / 10 % 10 == 1 ? 0 : number % 10;

    if (number == NONE || (!noun && g_ascii_isdigit(*key)))
        g_string_append(out, whole);
    else if (noun)
        g_string_append_printf(out, "%s %d", noun, number);
    else
        g_string_append_printf(out, "%d%s", number,
                               last == 1   ? "st"
                               : last == 2 ? "nd"
                               : last == 3 ? "rd"
                                           : "th");
    return FALSE;
}

static char *with_ordinals(const char *line, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    char *text = g_regex_replace_eval(regex, line, -1, 0, 0, add_ordinal, NULL, NULL);

    return text ? text : g_strdup(line);
}

char *restate_tidily(const char *line)
{
    g_autofree char *text = reworded(line, TIDY, COUNT(TIDY));

    return with_ordinals(text, UNQUOTED
                         "(?<=\\bon |\\bin |\\bfor |\\bfrom |\\buntil )the (\\w+) (turn|day)\\b");
}

/* A referee may call a battalion "Turks". */
static bool is_a_piece(const Position *at, const char *name)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++) {
        int arg = verb_arg_with(verbs[i], ARG_PIECE);
        const Domain *domain = arg == NONE ? NULL : verbs[i]->args[arg].type.domain;
        int piece = domain ? domain_match(at, domain, decider(at), name, NULL) : NONE;

        if (piece != NONE && g_ascii_strcasecmp(domain_title(at, domain, piece), name) == 0)
            return true;
    }
    return false;
}

/* Steps over "the Germans" or "I", if that is who is to decide. */
static const char *after_speaker(const Seat *seat, const char *line)
{
    Position at = game_position(seat->game);
    const char *name = line + (g_ascii_strncasecmp(line, "the ", 4) == 0 ? 4 : 0);
    size_t length = strcspn(name, " ,:");
    const char *rest = name + length + strspn(name + length, " ,:");
    g_autofree char *key = g_ascii_strdown(name, (gssize)length);

    if (!*rest || seat->game->record->pending || !current_step(&at))
        return line;

    int side = domain_called(&at, &SIDE_DOMAIN, decider(&at), key);

    return side != NONE && side == decider(&at) && command_begins(&at, rest) &&
                   !is_a_piece(&at, key)
               ? rest
               : line;
}

char *restate_plainly(const Seat *seat, const char *line)
{
    g_autofree char *tidy = restate_tidily(line), *plain = reworded(tidy, PLAIN, COUNT(PLAIN));

    return with_ordinals(after_speaker(seat, plain), UNQUOTED
                         "(?<!go |goes |move |moves )\\b((?:[a-z]+ty[- ](?=(?:first|second|"
                         "third|[a-z]+th)\\b))?[a-z]+)\\b(?! move\\b)");
}

char *restate_setting(const char *line)
{
    return reworded(line, SETTINGS, COUNT(SETTINGS));
}

/* A bare "surrender" or "give up" is left out, since it may be said of a few units. */
char *restate_concession(const Seat *seat, const char *line)
{
    Position at = game_position(seat->game);
    Line name;
    char key[KEY_SIZE];

    if (!text_parts("^(?:(?:the )?([\\w ]+?)(?: player)?(?: has| have)? )?(?:(?:concede[sd]?|"
                    "resign(?:s|ed)?|capitulate[sd]?)(?: the game| defeat)?|"
                    "(?:gives? up|surrenders?) the game|throws? in the towel)$",
                    line, &name, 1))
        return NULL;
    if (name.length == 0 || text_has("^(?:i|we)$", name.text))
        return g_strdup("resign");
    text_fold(name.text, key);

    int side = domain_called(&at, &SIDE_DOMAIN, PUBLIC, key);

    return side == NONE ? NULL : g_strconcat("resign ", viewer_id(at.world, side), NULL);
}

/* The last command that a person gave, if it was this turn and for whoever is now to decide. */
static bool last_order(const Game *game, Command *command)
{
    const Record *record = game->record;
    Position at = game_position(game);

    for (int i = record->length - 1; i > 0 && entry_at(record, i)->turn == at.state->turn; i--) {
        const Entry *entry = entry_at(record, i);

        if (entry->by != BY_PERSON || entry->remark)
            continue;

        json_auto_t *json = entry_json(entry);

        return entry->side == decider(&at) &&
               command_read(&at, member_text(json, "command"), NULL, command, NULL);
    }
    return false;
}

/* What was measured or counted for one unit does not hold for another. */
static void forget_figures(Command *report)
{
    for (int i = 0; i < verb_arg_count(report->verb); i++) {
        Kind kind = report->verb->args[i].type.kind;

        if (kind == KIND_NUMBER || kind == KIND_INCHES)
            report->arg[i] = NONE;
    }
}

char *restate_likewise(const Seat *seat, const char *line, Line *notice)
{
    Position at = game_position(seat->game);
    Command command;
    Line name, text = {0};

    if (!text_parts(
            "^(?:and )?(?|(.+?),? (?:too|as well|likewise|(?:do|does) (?:the same|likewise)|"
            "follows? suit)|(?:ditto|likewise)(?: for)? (.+))$",
            line, &name, 1) ||
        seat->game->replay || !current_step(&at) || !seat_is_prompted(seat) ||
        !between_questions(seat) || !last_order(seat->game, &command))
        return NULL;

    int subject = saying_subject(command.verb);
    const Arg *arg = subject == NONE ? NULL : &command.verb->args[subject];
    int member = arg && !arg->type.domain->words
                     ? member_called(&at, arg->type.domain, decider(&at), name.text)
                     : NONE;

    if (member == NONE)
        return NULL;
    if (command.verb->flags & VERB_REPORT)
        forget_figures(&command);
    command.arg[subject] = arg->flags & ARG_LIST ? 1 : member;
    if (arg->flags & ARG_LIST)
        command.list[0] = member;
    line_add(notice, "The same again: ");
    command_describe(&at, &command, notice);
    line_add(notice, ".");
    command_write(at.world, &command, &text);
    return g_strdup(text.text);
}

char *restate_slip(const Seat *seat, const char *line, size_t *from, Line *notice)
{
    const Game *game = seat->game;
    Position at = game_position(game);
    const Domain *asked = game->wait.active ? game->wait.request.type.domain : NULL;
    char meant[KEY_SIZE];

    if (!current_step(&at) || (game->wait.active && !asked) || strchr(line, '"'))
        return NULL;
    while (line[*from]) {
        const char *word = line + *from;
        size_t length = strcspn(word, " ,.:");
        g_autofree char *typed = g_strndup(word, length);

        *from += MAX(length, 1);
        if (strspn(typed, G_CSET_a_2_z G_CSET_A_2_Z) == length &&
            slip_mend(&at, asked, asked ? game->wait.answerer : decider(&at), typed, meant)) {
            line_clear(notice);
            line_add(notice, "\"%s\" is taken as \"%s\".", typed, meant);
            return g_strdup_printf("%.*s%s%s", (int)(word - line), line, meant, word + length);
        }
    }
    return NULL;
}

/* "Call it Krupps", to the question of a name. */
static bool offers_a_name(const Game *game, const char *line, Line *name)
{
    Command draft;

    return draft_command(game, &draft) &&
           draft.verb->args[command_missing(&draft)].type.kind == KIND_TEXT &&
           text_parts("^(?:(?:let'?s |just )?(?:call|name) (?:it|them)|(?:it'?s|it is|they're|they "
                      "are) (?:called|named)) \"?([^\"]+?)\"?\\.?$",
                      line, name, 1);
}

/* "Same as before" is a question's default, or yes if it asks whether something is the same. */
static const char *repeated_answer(const Request *asked, const char *line)
{
    Line noun;

    if (!text_parts("^(?:(?:still |it's |it is )?(?:the )?same(?: (?!again|as )(\\w+))?(?: "
                    "again| " AS_BEFORE ")?|" AS_BEFORE "|unchanged)\\.?$",
                    line, &noun, 1) ||
        (noun.length > 0 && !text_has(line_of("\\b%s\\b", noun.text).text, asked->purpose)) ||
        (asked->type.domain && asked->type.domain->words &&
         g_strv_contains(asked->type.domain->words, line)))
        return NULL;
    return asked->type.kind == KIND_FLAG && strstr(asked->purpose, "the same") ? "yes" : "";
}

char *restate_in_full(Seat *seat, const char *line, Line *why)
{
    const Game *game = seat->game;
    const System *system = game->world->system;
    Position at = game_position(game);
    const Request *asked = game->wait.active ? &game->wait.request : NULL;
    const char *rest;
    const Word *word = word_starting(seat, line, &rest);
    bool leads = word && !asked && *rest &&
                 g_strv_contains((const char *const[]){"odds", "preview", "same", "amend", NULL},
                                 word->name);

    Line name;

    if (strlen(line) <= SHORTHAND_LIMIT && offers_a_name(game, line, &name))
        return g_strdup_printf("\"%s\"", name.text);
    if (asked && asked->want == WANT_FACT && refereeing(&at) && seat_is_prompted(seat) &&
        !seat->unconfirmed && repeated_answer(asked, line))
        return g_strdup(repeated_answer(asked, line));
    if (!system->longhand || !refereeing(&at) || game->replay || !current_step(&at) ||
        !seat_is_prompted(seat) || seat->unconfirmed || strlen(line) > SHORTHAND_LIMIT ||
        (word && !leads && !(asked && !*rest)))
        return g_strdup(line);

    g_autofree char *tidy = restate_tidily(leads ? rest : line);
    Line full = {0};
    int figure;

    line_add(&full, "%s", tidy);
    if (asked && asked->want == WANT_FACT)
        g_hash_table_insert(game->worded, g_strdup(asked->purpose), g_strdup(tidy));
    if (!system->longhand(&at, asked, &full, why)) {
        /* What is amended belongs to an earlier step. */
        if (!leads || strcmp(word->name, "amend") != 0 || !why || why->kind != REFUSED_OUT_OF_TURN)
            return NULL;
        line_clear(why);
    }
    if (full.length == 0 && why && why->length > 0)
        seat_say(seat, "notice", "%s", why->text);
    if (full.length > LINE_SIZE - KEY_SIZE) {
        refuse(why, "That is too much for one command.");
        return NULL;
    }
    if (strcmp(full.text, tidy) == 0)
        return g_strdup(line);

    /* Neither an answer nor a bare "done" is read back. */
    if ((asked ? number_read(full.text, &figure) : strcmp(full.text, "done") == 0) &&
        !strstr(line, full.text))
        seat_say(seat, "notice", "Taken as %s.", full.text);
    return leads ? g_strconcat(word->name, " ", full.text, NULL) : g_strdup(full.text);
}

char *restate_first_command(const Position *at, const char *line)
{
    const System *system = at->world->system;
    Line full = {0};

    if (!system->longhand || strlen(line) > SHORTHAND_LIMIT)
        return g_strdup(line);
    line_add(&full, "%s", line);
    g_strstrip(full.text);
    full.length = (int)strlen(full.text);
    return system->longhand(at, NULL, &full, NULL) ? g_strndup(full.text, strcspn(full.text, "\n"))
                                                   : NULL;
}
