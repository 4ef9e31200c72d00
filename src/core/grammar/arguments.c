/* Reads a verb's arguments from words in any order. */
#include "core/grammar/arguments.h"

#include "core/grammar/match.h"
#include "core/model/state.h"

#include <glib.h>
#include <string.h>

enum { NAME_WORDS_LIMIT = 6 };

typedef struct Parse {
    const Position *at;
    Phrase *phrase;
    Command command;
    const Arg *args;
    int count;
    int order[COMMAND_ARGS]; /* those that the command lacked come first */
    bool filled[COMMAND_ARGS];
    Line name[COMMAND_ARGS]; /* typed text, kept back until the whole line has been read */
    int next;                /* the next token */
    int last;                /* the argument that took the one before it */
    bool loose;              /* names may be cut short, or be several words */
    Line *why;
} Parse;

/* What the next words could mean for one argument. */
typedef struct Offer {
    int words; /* 0 if nothing */
    Matches matches;
} Offer;

typedef enum Outcome { PASSED_OVER, TAKEN, REFUSED } Outcome;

bool arg_goes_bare(const Arg *arg)
{
    bool numeric = arg->type.kind == KIND_NUMBER || arg->type.kind == KIND_INCHES;

    return arg->type.kind != KIND_FLAG && !(arg->keyword && numeric && !arg_required(arg));
}

static const Token *token_at(const Parse *parse, int index)
{
    return index < parse->phrase->count ? &parse->phrase->token[index] : NULL;
}

static bool is_free(const Parse *parse, int arg)
{
    return !parse->filled[arg] || parse->args[arg].flags & ARG_LIST;
}

static void join_keys(const Parse *parse, int from, int words, char key[KEY_SIZE])
{
    g_strlcpy(key, token_at(parse, from)->key, KEY_SIZE);
    for (int i = 1; i < words; i++) {
        g_strlcat(key, "-", KEY_SIZE);
        g_strlcat(key, token_at(parse, from + i)->key, KEY_SIZE);
    }
}

static int longest_span(const Parse *parse, int from)
{
    return min_int(parse->phrase->count - from, parse->loose ? NAME_WORDS_LIMIT : 1);
}

static Offer exactly(int value)
{
    return (Offer){1, {MATCH_ID, true, 1, {value}}};
}

/* In "reinforce cote 3" the 3 is the men, and not the start of Côte 304's number. */
static bool is_wanted_number(const Parse *parse, const Token *token)
{
    int number;

    for (int i = 0; i < parse->count && number_read(token->text, &number); i++)
        if (!parse->filled[i] && !parse->args[i].type.domain &&
            parse->args[i].type.kind != KIND_TEXT && arg_goes_bare(&parse->args[i]))
            return true;
    return false;
}

static Offer offer_value(const Parse *parse, int index, int from, Closeness least)
{
    const Arg *arg = &parse->args[index];
    const Token *token = token_at(parse, from);
    char key[KEY_SIZE];
    int value;

    if (!token)
        return (Offer){0};
    if (arg->type.kind == KIND_TEXT)
        return token->quoted ? exactly(NONE) : (Offer){0};
    if (arg->type.kind != KIND_NAMED &&
        value_read(parse->at->world, &arg->type, token->text, &value, NULL) && value >= 0 &&
        (arg->type.kind != KIND_SPOT || spot_is_point(value)))
        return exactly(value);

    for (int words = longest_span(parse, from); arg->type.domain && words > 0; words--) {
        join_keys(parse, from, words, key);

        Matches matches = match_members(parse->at, arg->type.domain, decider(parse->at), key,
                                        parse->loose ? least : MATCH_ID, arg->fits);

        if (matches.count > 0 && (words == 1 || matches.closeness >= MATCH_TITLE ||
                                  !is_wanted_number(parse, &token[words - 1])))
            return (Offer){words, matches};
    }
    return (Offer){0};
}

static Outcome take(Parse *parse, int index, const Offer *offer)
{
    const Arg *arg = &parse->args[index];
    const Token *token = token_at(parse, parse->next);
    int *value = &parse->command.arg[index];

    if (offer->matches.count > 1) {
        Line typed = {0};

        for (int i = 0; i < offer->words; i++)
            line_add(&typed, "%s%s", i ? " " : "", token[i].text);
        refuse_ambiguous(parse->at, arg->type.domain, typed.text, &offer->matches, parse->why);
        return REFUSED;
    }
    if (arg->type.kind == KIND_TEXT) {
        line_add(&parse->name[index], "%s%s", parse->filled[index] ? " " : "", token->text);
    } else if (arg->flags & ARG_LIST) {
        if (!parse->filled[index])
            *value = 0;
        if (*value == COMMAND_LIST) {
            refuse(parse->why, "That is too many: %d at most in one command.", COMMAND_LIST);
            return REFUSED;
        }
        parse->command.list[(*value)++] = offer->matches.member[0];
    } else {
        *value = offer->matches.member[0];
    }
    parse->filled[index] = true;
    parse->last = index;
    parse->next += offer->words;
    return TAKEN;
}

static Outcome refuse_value(const Parse *parse, int index)
{
    const Arg *arg = &parse->args[index];
    const char *text = token_at(parse, parse->next)->text;

    if (arg->type.domain)
        refuse_unknown(parse->at, arg->type.domain, decider(parse->at), text, parse->why);
    else
        refuse_type(parse->why, parse->at->world, &arg->type,
                    "\"%s\" will not do for the %s: it must be ", text, arg->name);
    return REFUSED;
}

/* The next words must be for this argument. */
static Outcome take_for(Parse *parse, int index)
{
    if (!token_at(parse, parse->next)) {
        parse->phrase->dangling = index;
        if (parse->phrase->trial || arg_required(&parse->args[index]))
            return TAKEN;
        refuse_type(parse->why, parse->at->world, &parse->args[index].type,
                    "\"%s\" must be followed by ", token_at(parse, parse->next - 1)->text);
        return REFUSED;
    }

    Offer offer = parse->args[index].type.kind == KIND_TEXT
                      ? exactly(NONE)
                      : offer_value(parse, index, parse->next, MATCH_WORD);

    return offer.words ? take(parse, index, &offer) : refuse_value(parse, index);
}

/* How many of the next words spell this label; 0 if they do not. */
static int spells(const Parse *parse, const char *label)
{
    char key[KEY_SIZE];

    if (!label || token_at(parse, parse->next)->quoted)
        return 0;
    for (int words = longest_span(parse, parse->next); words > 0; words--) {
        join_keys(parse, parse->next, words, key);
        if (strcmp(key, label) == 0)
            return words;
    }
    return 0;
}

static int label_length(const Parse *parse, int index)
{
    return max_int(spells(parse, parse->args[index].keyword),
                   spells(parse, parse->args[index].name));
}

static bool is_value_for_any(const Parse *parse, int from)
{
    for (int index = 0; index < parse->count; index++)
        if (is_free(parse, index) && arg_goes_bare(&parse->args[index]) &&
            offer_value(parse, index, from, MATCH_TITLE).words)
            return true;
    return false;
}

static Outcome take_flag(Parse *parse, int index, int words)
{
    const Token *answer = token_at(parse, parse->next += words);
    bool said = answer && (!strcmp(answer->key, "yes") || !strcmp(answer->key, "no")) &&
                !is_value_for_any(parse, parse->next);

    parse->command.arg[index] = said && answer->key[0] == 'n' ? NONE : 1;
    parse->filled[index] = true;
    parse->last = index;
    parse->next += said;
    return TAKEN;
}

/* A flag, or a keyword with a value after it. Several arguments may share a keyword. */
static Outcome take_labelled(Parse *parse)
{
    for (int i = 0; i < parse->count; i++) {
        int index = parse->order[i], words = label_length(parse, index);
        Kind kind = parse->args[index].type.kind;

        if (!words || !is_free(parse, index))
            continue;
        if (kind == KIND_FLAG)
            return take_flag(parse, index, words);
        if (offer_value(parse, index, parse->next + words, MATCH_WORD).words) {
            parse->next += words;
            return take_for(parse, index);
        }
    }
    return PASSED_OVER;
}

/* A keyword whose value is wrong or missing. */
static Outcome take_lone_label(Parse *parse)
{
    for (int i = 0; i < parse->count; i++) {
        int index = parse->order[i], words = label_length(parse, index);

        if (words && is_free(parse, index)) {
            parse->next += words;
            return take_for(parse, index);
        }
    }
    return PASSED_OVER;
}

static bool is_better(const Offer *offer, const Offer *than)
{
    if (offer->words != than->words)
        return offer->words > than->words;
    return offer->matches.fit && !than->matches.fit;
}

/* The first free argument that can take the words, unless a later one fits them and it does not. A
 * list that has just taken a value is asked first. */
static int best_argument(const Parse *parse, Closeness least, Offer *best)
{
    bool listing = parse->last != NONE && parse->args[parse->last].flags & ARG_LIST;
    int chosen = NONE;

    *best = (Offer){0};
    for (int i = listing ? -1 : 0; i < parse->count; i++) {
        int index = i < 0 ? parse->last : parse->order[i];

        if (!is_free(parse, index) || (i >= 0 && !arg_goes_bare(&parse->args[index])))
            continue;

        Offer offer = offer_value(parse, index, parse->next, least);

        if (offer.words && is_better(&offer, best)) {
            *best = offer;
            chosen = index;
        }
    }
    return chosen;
}

static Outcome take_whole_value(Parse *parse)
{
    Offer whole, part;
    int index = best_argument(parse, MATCH_TITLE, &whole);

    if (index == NONE)
        return PASSED_OVER;

    /* "fort dou" is Fort Douaumont, though "fort" is a word too. */
    if (parse->loose) {
        int other = best_argument(parse, MATCH_START, &part);

        if (part.words > whole.words && part.matches.count == 1)
            return take(parse, other, &part);
    }
    return take(parse, index, &whole);
}

static Outcome skip_filler(Parse *parse)
{
    static const char *const FILLERS[] = {"and", "the", "to", "at", "on", "with", "in", "inches"};
    bool in_name = parse->last != NONE && parse->args[parse->last].type.kind == KIND_TEXT;

    for (int i = 0; !in_name && i < COUNT(FILLERS); i++) {
        if (strcmp(token_at(parse, parse->next)->key, FILLERS[i]) == 0) {
            parse->next++;
            return TAKEN;
        }
    }
    return PASSED_OVER;
}

static int free_text_argument(const Parse *parse)
{
    if (parse->last != NONE && parse->args[parse->last].type.kind == KIND_TEXT &&
        !token_at(parse, parse->next - 1)->quoted)
        return parse->last;
    for (int i = 0; i < parse->count; i++)
        if (parse->args[parse->order[i]].type.kind == KIND_TEXT && !parse->filled[parse->order[i]])
            return parse->order[i];
    return NONE;
}

/* The start of a flag, a keyword or a name. Unless an argument that is needed can take it, it must
 * be the start of just one thing. */
static Outcome take_prefix(Parse *parse)
{
    const Token *token = token_at(parse, parse->next);
    const char *meanings[COMMAND_ARGS + 1];
    int count = 0, labelled = NONE;
    Offer offer;
    int index = best_argument(parse, MATCH_WORD, &offer);

    if (index != NONE && arg_required(&parse->args[index]) && !parse->filled[index])
        return take(parse, index, &offer);
    /* In "advance 2nd on mill" the first word is the 2nd Division, and not free text. */
    if (index != NONE && parse->last == NONE && parse->args[index].flags & ARG_PIECE &&
        free_text_argument(parse) != NONE && offer.matches.fit)
        return take(parse, index, &offer);
    if (free_text_argument(parse) != NONE || !*token->key)
        return PASSED_OVER;

    for (int i = 0; i < parse->count; i++) {
        const Arg *arg = &parse->args[i];
        bool flag = arg->type.kind == KIND_FLAG;
        const char *label = flag ? arg->name : arg->keyword;

        if (label && is_free(parse, i) && g_str_has_prefix(label, token->key) &&
            (flag || offer_value(parse, i, parse->next + 1, MATCH_WORD).words)) {
            meanings[count++] = label;
            labelled = i;
        }
    }
    if (count == 0)
        return index == NONE ? PASSED_OVER : take(parse, index, &offer);
    if (index != NONE)
        meanings[count++] =
            domain_title(parse->at, parse->args[index].type.domain, offer.matches.member[0]);
    if (count > 1) {
        refuse_meanings(token->text, meanings, count, parse->why);
        return REFUSED;
    }
    if (parse->args[labelled].type.kind == KIND_FLAG)
        return take_flag(parse, labelled, 1);
    parse->next++;
    return take_for(parse, labelled);
}

static Outcome take_text(Parse *parse)
{
    int index = free_text_argument(parse);
    Offer offer = exactly(NONE);

    return index == NONE ? PASSED_OVER : take(parse, index, &offer);
}

static Outcome refuse_word(Parse *parse)
{
    const Token *token = token_at(parse, parse->next);
    Nearest nearest = {token->text, NULL, 0};
    int number, wanted = NONE;
    bool numeric = number_read(token->text, &number);

    for (int index = parse->count - 1; index >= 0; index--) {
        const Arg *arg = &parse->args[index];

        if (!is_free(parse, index))
            continue;
        if (!parse->filled[index] && arg_required(arg))
            wanted = index;
        if (numeric && !arg->type.domain && arg_goes_bare(arg))
            return refuse_value(parse, index);
        if (arg->keyword || arg->type.kind == KIND_FLAG)
            nearest_offer(&nearest, arg->keyword ? arg->keyword : arg->name);
        nearest_offer_members(&nearest, parse->at, arg->type.domain, decider(parse->at));
    }
    if (!nearest.best && wanted != NONE)
        return refuse_value(parse, wanted);
    refuse(parse->why, "\"%s\" means nothing here.", token->text);
    nearest_suggest(&nearest, parse->why);
    if (!nearest.best) {
        line_add(parse->why, " The form is: ");
        verb_usage(parse->command.verb, parse->why);
    }
    return REFUSED;
}

static bool read_words(Parse *parse)
{
    static Outcome (*const READERS[])(Parse *) = {take_labelled, take_whole_value, take_lone_label,
                                                  skip_filler,   take_prefix,      take_text,
                                                  refuse_word};
    int expected = parse->phrase->expected;

    if (expected != NONE && take_for(parse, expected) == REFUSED)
        return false;
    while (token_at(parse, parse->next)) {
        Outcome outcome = PASSED_OVER;

        for (int i = 0; outcome == PASSED_OVER && i < (parse->loose ? COUNT(READERS) : 2); i++)
            outcome = READERS[i](parse);
        if (outcome != TAKEN)
            return false;
    }
    return true;
}

static bool read_once(Parse *parse, const Position *at, Phrase *phrase, const Command *command,
                      bool loose, Line *why)
{
    int placed = 0;

    *parse = (Parse){
        at,           phrase,         *command,  command->verb->args, verb_arg_count(command->verb),
        .last = NONE, .loose = loose, .why = why};
    for (int had = 0; had <= 1; had++)
        for (int index = 0; index < parse->count; index++)
            if (is_given(command->arg[index]) == had)
                parse->order[placed++] = index;
    phrase->dangling = NONE;
    return read_words(parse);
}

/* Taking each word as it stands comes first, so that the recorded spelling has one reading. */
bool arguments_read(const Position *at, Phrase *phrase, Command *command, Line *why)
{
    Parse parse;

    if (!read_once(&parse, at, phrase, command, false, NULL) &&
        (phrase->whole || !read_once(&parse, at, phrase, command, true, why)))
        return false;

    for (int index = 0; index < parse.count && !phrase->trial; index++) {
        const Type *type = &parse.args[index].type;

        if (type->kind == KIND_TEXT && parse.filled[index] &&
            !value_read(at->world, type, parse.name[index].text, &parse.command.arg[index], why))
            return false;
    }
    *command = parse.command;
    return true;
}
