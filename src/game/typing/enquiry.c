/* Answers "whose turn is it?" and "show me the Saxons" with the look-up that tells most. Nothing
 * here changes the game, so a poor guess costs nothing. */
#include "game/typing/enquiry.h"

#include "core/engine/engine.h"
#include "core/grammar/grammar.h"
#include "game/session/news.h"
#include "game/session/prompt.h"
#include "game/words/words.h"

#include <string.h>

#define WH "(?:what|who|whose|which|where|when|how)(?:'?s|'re)?"

enum { NAME_WORDS = 3, WORD_LEAST = 2, QUESTION_LIMIT = 200 };

static bool has(const char *pattern, const char *line)
{
    return g_regex_match_simple(pattern, line, G_REGEX_CASELESS, 0);
}

/* A verb's own name is still an order, and a doubtful answer ("3?") still an answer. */
static bool may_be_meant(const Seat *seat, const char *line)
{
    const char *rest;
    g_autofree char *first = first_word(line, &rest);
    g_autoptr(GPtrArray) verbs = all_verbs(seat->game->world);

    g_strdelimit(first, "?", '\0');
    for (guint i = 0; i < verbs->len; i++)
        if (g_ascii_strcasecmp(((const Verb *)verbs->pdata[i])->name, first) == 0)
            return true;
    return seat->unconfirmed || (seat->game->record->pending && !has("^" WH " .*\\?$", line));
}

bool enquiry_is_certain(const Seat *seat, const char *line)
{
    return seat->game->world->mode == MODE_REFEREE &&
           has("^\\W*+\\w.*\\?$|^(?:is|are|was|were|has|does|did|can) (?:the|there|[a-z]\\d+) ",
               line) &&
           !may_be_meant(seat, line);
}

bool enquiry_is_likely(const char *line)
{
    return has("^(?:" WH "|show|list|tell me|remind me|explain|describe|let me see)\\b|"
               "^(?:can|could|may|should|do|am|are) (?:i|we|you) |^(?>.*?\\w \\w).*\\?$|"
               "^(?:the )?(?:score|casualties|losses|forces|units|order of battle|oob)\\??$",
               line);
}

static bool look_up(Seat *seat, const char *name, const char *rest)
{
    const Word *word = word_find(seat, name);
    g_autoptr(GPtrArray) lists = word ? NULL : list_ids(seat);
    Line ignored = {0};

    if (!word && !g_ptr_array_find_with_equal_func(lists, name, g_str_equal, NULL))
        return false;
    if (word && (word->flags & (WORD_ACTS | WORD_MASTER | WORD_FILES) ||
                 !word_allowed(seat, word, rest, NULL)))
        return false;
    return word && word->action ? word->action(seat, rest, &ignored)
                                : show_list(seat, name, rest, &ignored);
}

/* The words that may say what the question is about. */
static GStrv subject_words(const char *line)
{
    g_autoptr(GRegex) idle = g_regex_new(
        "\\b(?:" WH "|show|list|tell|remind|explain|describe|let|see|me|about|is|are|was|were|do|"
        "does|did|has|have|can|could|may|i|we|you|my|our|the|an?|of|for|in|on|to|it|there|many|"
        "much|far|left|got|still|work|mean|rules?|please)\\b|'s\\b|[?.,!]",
        G_REGEX_CASELESS, 0, NULL);
    g_autofree char *kept = g_regex_replace_literal(idle, line, -1, 0, " ", 0, NULL);

    return g_regex_split_simple(" +", g_strstrip(kept), 0, 0);
}

/* Tries each run of the words after this look-up, the longest first. */
static bool look_up_any(Seat *seat, const char *name, GStrv words)
{
    int count = (int)g_strv_length(words);

    for (int length = min_int(count, NAME_WORDS); length > 0; length--) {
        for (int first = 0; first + length <= count; first++) {
            Line text = {0};

            for (int i = first; i < first + length; i++)
                line_add(&text, "%s%s", i > first ? " " : "", words[i]);
            if (text.length >= WORD_LEAST && look_up(seat, name, text.text))
                return true;
        }
    }
    return false;
}

/* "Show me the map", "what are my orders?" */
static bool look_up_named(Seat *seat, GStrv words)
{
    g_autofree char *rest = *words ? g_strjoinv(" ", words + 1) : NULL;

    return rest && look_up(seat, *words, rest);
}

static bool tell_prompt(Seat *seat)
{
    json_auto_t *prompt = prompt_json(seat);
    Position at = game_position(seat->game);
    Line label = {0};

    if (!current_step(&at))
        return look_up(seat, "status", "");
    engine_prompt_label(&at, &label);
    seat_say(seat, "status", "%s. %s", label.text, member_text(prompt, "text"));
    return true;
}

static bool tell_odds(Seat *seat, const char *line)
{
    g_auto(GStrv) parts = g_regex_split_simple("\\b(?:odds|chances?)(?: (?:of|for|if|on))? *|\\?",
                                               line, G_REGEX_CASELESS, 0);

    return g_strv_length(parts) > 1 && look_up(seat, "odds", parts[1]);
}

static bool answer(Seat *seat, const char *line)
{
    g_auto(GStrv) words = subject_words(line);

    if (has("\\b(?:odds|chances?)\\b", line))
        return tell_odds(seat, line);
    if (has("\\bwhat(?:'s| has)?(?: just)? happened|\\blast (?:move|order|turn|shot)", line))
        return look_up(seat, "history", "");
    if (has("\\bshould (?:i|we)\\b|\\bwould you\\b|\\b(?:advice|suggest)", line) &&
        look_up(seat, "hint", ""))
        return true;
    if (has("\\b(?:options|commands)\\b|\\b(?:i|we) (?:do|type|say)\\b|^what (?:now|next)", line))
        return look_up(seat, "help", "");
    if (has("^how (?:do|does|can|is|are|to) (?!we stand|i win|it stand|things)|^explain|\\bmean\\b|"
            "\\brules?\\b",
            line))
        return look_up_any(seat, "help", words) || look_up(seat, "rules", "");
    if (has("^who(?:'s| is| has| can|se)?.*\\b(?:moved?|left|acted|yet)\\b", line))
        return look_up(seat, "pending", "") || tell_prompt(seat);
    if (has("^who(?:se|'s)? (?:is )?(?:turn|go|bound|next|up|fir|shoot)|\\b(?:phase|step)\\b|"
            "^(?:what|which) turn|^where (?:are|were) we",
            line))
        return tell_prompt(seat);
    if (has("\\b(?:score|winning|win|won|ahead|losses|lost|casualties|objectives?|holds|victory|"
            "turns|days|time|how long|game|pips?|points|break|breaking|stand\\?)",
            line))
        return look_up(seat, "status", "");
    if (look_up_named(seat, words) || look_up_any(seat, "roster", words))
        return true;
    if (has("\\b(?:forces|units|troops|army|armies|order of battle|oob|got)\\b", line))
        return look_up(seat, "roster", "");
    return has("^who", line) ? tell_prompt(seat) : look_up_any(seat, "rules", words);
}

bool enquiry_answer(Seat *seat, const char *line, Line *why)
{
    line_clear(why);
    return (strlen(line) <= QUESTION_LIMIT && answer(seat, line)) ||
           refuse(why, "That was taken as a question, so nothing is done. \"status\", \"roster\", "
                       "\"history\", \"rules WORD\" or \"help\" may answer it.");
}
