/* Chooses among the readings of a verb's arguments. The plainest that makes sense wins, so a new
 * synonym never changes what a line already meant. */
#include "core/grammar/parse.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

enum { SPAN_LIMIT = 8, SPANNED_LINE_LIMIT = 24 };

/* What counts against a reading. Each outweighs any number of the next, and then comes oddness. */
enum { COST_FAILED = INT_MAX, COST_DOUBT = 100000, COST_MISSING = 1000 };

typedef struct Reading {
    Parse parse;
    int cost;
} Reading;

static bool lacks(const Parse *parse, int index)
{
    return arg_required(&parse->args[index]) && !parse->filled[index] &&
           !is_given(parse->command.arg[index]);
}

/* Whether the name stops in the middle of a run of capitals: "3rd" in "3rd Veterans". */
static bool cuts_a_name(const Parse *parse, Words name)
{
    Words line = parse->words;
    const Token *last = name.token + name.count - 1;

    return !last->quoted && last + 1 < line.token + line.count && word_is_proper(line, last) &&
           word_is_proper(line, last + 1);
}

static int cost_of(const Parse *parse)
{
    int cost = 0;
    bool named = false;

    for (int index = 0; index < parse->count && !parse->trial; index++) {
        Words name = parse->name[index];

        cost += lacks(parse, index) * COST_MISSING;
        if (name.count == 0 || name.token->quoted)
            continue;
        named = true;
        cost += name_is_doubtful(parse, index, NULL) * COST_DOUBT + name_oddness(parse, index);
        cost += parse->latitude == AS_SPOKEN && cuts_a_name(parse, name);
    }
    return named ? cost : 0;
}

static Reading read_with(const Position *at, const Phrase *phrase, const Command *command,
                         Latitude latitude, Line *why)
{
    Reading reading;

    parse_start(&reading.parse, at, phrase, command, latitude);
    reading.parse.why = why;
    reading.cost = parse_words(&reading.parse) ? cost_of(&reading.parse) : COST_FAILED;
    return reading;
}

/* Reads the line as if these words were in quotes. That must leave nothing to ask or to doubt. */
static Reading read_around(const Position *at, const Phrase *phrase, const Command *command,
                           int first, int count, Recalled *recalled)
{
    Token tokens[SPANNED_LINE_LIMIT];
    Phrase quoted = *phrase;
    Reading reading;
    Parse *parse = &reading.parse;

    quoted.token = tokens;
    quoted.count -= count - 1;
    for (int i = 0; i < quoted.count; i++)
        tokens[i] = phrase->token[i <= first ? i : i + count - 1];
    tokens[first].quoted = true;
    words_key((Words){phrase->token + first, count}, tokens[first].key);
    g_strlcpy(tokens[first].text, tokens[first].key, KEY_SIZE);
    parse_start(parse, at, &quoted, command, AS_SPOKEN);
    parse->recalled = recalled;
    reading.cost = COST_FAILED;
    if (!parse_words(parse))
        return reading;

    bool sound = false;

    parse->words = (Words){phrase->token, phrase->count};
    for (int index = 0; index < parse->count; index++) {
        Words *name = &parse->name[index];
        int from = name->count ? (int)(name->token - tokens) : NONE;

        if (from == first && name->count == 1) {
            *name = (Words){phrase->token + first, count};
            sound = true;
        } else if (from != NONE) {
            name->token = phrase->token + from + (from > first ? count - 1 : 0);
        }
    }
    if (sound && cost_of(parse) < COST_MISSING)
        reading.cost = cost_of(parse);
    return reading;
}

/* A name may hold words that mean something to the verb, as "1st Cavalry Division" does. It ends
 * with one that does not, or that has a capital. */
static bool could_end_name(const Parse *line, int word)
{
    const Token *token = token_at(line, word);
    int number;

    if (word_is_proper(line->words, token))
        return true;

    /* "Hill 70 with 30" */
    if (token_at(line, word + 2) && strcmp(token[1].key, "with") == 0 &&
        number_read(token->text, &number) && number_read(token[2].text, &number))
        return true;
    for (int index = 0; index < line->count; index++)
        if (label_length(line, index, word))
            return false;
    return !bare_value_length(line, word) &&
           !small_words(line->command.verb, words_from(line->words, word));
}

static void try_spans(const Position *at, const Phrase *phrase, const Command *command,
                      Reading *best)
{
    Parse line;
    bool takes_text = false, ends[SPANNED_LINE_LIMIT];

    parse_start(&line, at, phrase, command, AS_SPOKEN);
    for (int index = 0; index < line.count; index++)
        takes_text |= line.args[index].type.kind == KIND_TEXT;
    if (!takes_text || phrase->count > SPANNED_LINE_LIMIT)
        return;

    g_autofree Recalled *recalled = g_new0(Recalled, RECALLED_LIMIT);

    line.recalled = recalled;
    for (int word = 0; word < phrase->count; word++) {
        if (phrase->token[word].quoted)
            return;
        ends[word] = could_end_name(&line, word);
    }
    for (int count = 1; count <= SPAN_LIMIT && best->cost > 0; count++) {
        for (int first = 0; first + count <= phrase->count; first++) {
            const char *key = phrase->token[first].key;

            if (!ends[first + count - 1] || (is_filler(key) && strcmp(key, "the") != 0))
                continue;

            /* In "Whippets 3 light tanks", only its capital makes the one word a name. */
            if (count == 1 && !word_is_proper(line.words, &phrase->token[first]))
                continue;

            Reading reading = read_around(at, phrase, command, first, count, recalled);

            if (reading.cost < best->cost)
                *best = reading;
        }
    }
    best->parse.recalled = NULL;
}

/* In "add allies Tanks 3 heavy tanks" every word has a meaning, and yet a name is needed. It is
 * what comes before the first number, if that leaves nothing to ask. */
static void try_name_before_count(const Position *at, const Phrase *phrase, const Command *command,
                                  Reading *best)
{
    bool nameless = false;
    int end = 0, number;

    for (int index = 0; index < best->parse.count; index++)
        nameless |= best->parse.args[index].type.kind == KIND_TEXT && lacks(&best->parse, index);
    while (end < phrase->count && !number_read(phrase->token[end].text, &number))
        end++;
    for (int word = 0; word < phrase->count; word++)
        nameless &= !phrase->token[word].quoted;
    if (!nameless || end == phrase->count || phrase->count > SPANNED_LINE_LIMIT ||
        verb_arg_with(command->verb, ARG_COUNTED) == NONE)
        return;
    for (int first = 0; first < end; first++) {
        Reading reading = read_around(at, phrase, command, first, end - first, NULL);

        if (reading.cost != COST_FAILED) {
            *best = reading;
            return;
        }
    }
}

static bool finish(const Parse *parse, Phrase *phrase, Command *command, Line *why)
{
    Command read = parse->command;

    phrase->dangling = parse->dangling;
    for (int index = 0; index < parse->count && !phrase->trial; index++) {
        Line name = {0};

        if (parse->name[index].count == 0)
            continue;
        if (name_is_doubtful(parse, index, why) || !name_resolve(parse, index, &name, why) ||
            !value_read(parse->at->world, &parse->args[index].type, name.text, &read.arg[index],
                        why))
            return false;
        phrase->guessed |= !parse->name[index].token->quoted;
    }
    for (int index = 0; index < parse->count; index++)
        phrase->filled |= (unsigned)parse->filled[index] << index;
    *command = read;
    return true;
}

bool arguments_read(const Position *at, Phrase *phrase, Command *command, Line *why)
{
    if (command->verb->spare_count > 0)
        return arguments_read_spare(at, phrase, command, why);

    Reading best = read_with(at, phrase, command, AS_RECORDED, NULL);
    Line plain = {0}, spoken = {0};

    if (best.cost == COST_FAILED && !phrase->whole)
        best = read_with(at, phrase, command, SHORTENED, why ? &plain : NULL);
    if (best.cost > 0 && !phrase->whole && !phrase->plain) {
        Reading other = read_with(at, phrase, command, AS_SPOKEN, why ? &spoken : NULL);

        /* Of two failures, the one that got further has the better reason. */
        if (best.cost == COST_FAILED &&
            other.parse.next + (spoken.kind == REFUSED_AS_AMBIGUOUS) > best.parse.next)
            plain = spoken;
        phrase->reached = max_int(best.parse.next, other.parse.next);
        if (other.cost < best.cost)
            best = other;
        if (best.cost > 0 && !phrase->trial)
            try_spans(at, phrase, command, &best);
    }
    if ((best.cost == 0 || best.cost == COST_FAILED) && !phrase->trial && !phrase->whole &&
        !phrase->plain)
        try_name_before_count(at, phrase, command, &best);
    if (best.cost != COST_FAILED)
        return finish(&best.parse, phrase, command, why);
    if (why)
        *why = plain;
    return false;
}

bool name_answer_read(const Position *at, Phrase *phrase, const char *text, Command *command,
                      Line *why)
{
    int index = phrase->expected;
    Line name = {0}, typed = {0};
    Parse parse;

    parse_start(&parse, at, phrase, command, SHORTENED);
    parse.name[index] = parse.words;
    parse.filled[index] = parse.labelled[index] = true;

    /* A name with a capital is not doubted here, since nothing else need be in lower case. */
    Parse alone = parse;

    alone.words.count = 0;
    if (name_is_doubtful(&alone, index, why))
        return arguments_read(at, phrase, command, NULL);
    if (!name_resolve(&parse, index, &name, why))
        return false;
    words_add(parse.words, &typed);
    return value_read(at->world, &parse.args[index].type,
                      strcmp(name.text, typed.text) == 0 ? text : name.text, &command->arg[index],
                      why);
}
