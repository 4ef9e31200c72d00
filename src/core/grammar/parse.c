/* Shares words in any order out among a verb's arguments, from left to right. */
#include "core/grammar/parse.h"

#include "core/model/state.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

enum { LABEL_START_LEAST = 3 };

typedef enum Outcome { PASSED_OVER, TAKEN, REFUSED } Outcome;

static Outcome refuse_word(Parse *parse);

static Words words_left(const Parse *parse)
{
    return words_from(parse->words, parse->next);
}

static bool in_name(const Parse *parse)
{
    return parse->last != NONE && parse->args[parse->last].type.kind == KIND_TEXT;
}

static Outcome take(Parse *parse, int index, const Offer *offer)
{
    const Arg *arg = &parse->args[index];
    const Token *token = token_at(parse, parse->next);
    int *value = &parse->command.arg[index];

    if (offer->matches.count > 1 && !(offer->matches.together && arg->flags & ARG_LIST)) {
        Line typed = {0};

        words_add((Words){token, offer->words}, &typed);
        refuse_ambiguous(parse->at, arg->type.domain, typed.text, &offer->matches, parse->why);
        if (parse->why)
            parse->why->kind = REFUSED_AS_AMBIGUOUS;
        return REFUSED;
    }
    if (arg->type.kind == KIND_TEXT) {
        if (parse->name[index].count++ == 0)
            parse->name[index].token = token;
    } else if (arg->flags & ARG_LIST) {
        if (!parse->filled[index])
            *value = 0;
        if (*value + offer->matches.count > COMMAND_LIST) {
            refuse(parse->why, "That is too many: %d at most in one command.", COMMAND_LIST);
            return REFUSED;
        }
        for (int i = 0; i < offer->matches.count; i++)
            parse->command.list[(*value)++] = offer->matches.member[i];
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
    bool sets = arg->flags & ARG_ADJUSTS && token_at(parse, parse->next + 1) &&
                strcmp(token_at(parse, parse->next)->key, "to") == 0;
    const char *text = token_at(parse, parse->next + sets)->text;

    if (arg->type.domain)
        refuse_unknown(parse->at, arg->type.domain, decider(parse->at), text, parse->why);
    else
        refuse_type(parse->why, parse->at->world, &arg->type,
                    "\"%s\" will not do for the %s: it must be ", text, arg_noun(arg));
    return REFUSED;
}

/* The next words must be for this argument. */
static Outcome take_for(Parse *parse, int index)
{
    parse->labelled[index] = true;
    parse->next = value_start(parse, index, parse->next);
    if (!token_at(parse, parse->next)) {
        parse->dangling = index;
        if (parse->trial || arg_required(&parse->args[index]))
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

static Outcome take_flag(Parse *parse, int index, int words)
{
    const Token *answer = token_at(parse, parse->next += words);
    bool said = answer && (!strcmp(answer->key, "yes") || !strcmp(answer->key, "no")) &&
                !bare_value_length(parse, parse->next);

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
        int index = parse->order[i], words = label_length(parse, index, parse->next);
        Kind kind = parse->args[index].type.kind;

        if (!words || !is_free(parse, index))
            continue;
        if (kind == KIND_FLAG)
            return take_flag(parse, index, words);
        if (offer_value(parse, index, value_start(parse, index, parse->next + words), MATCH_WORD)
                .words) {
            parse->next += words;
            return take_for(parse, index);
        }
    }
    return PASSED_OVER;
}

/* Whether a keyword that is also a small word leads up to a flag: "with a flamethrower". */
static bool leads_to_flag(const Parse *parse)
{
    int from = parse->next + 1;

    if (parse->latitude < AS_SPOKEN || !is_filler(token_at(parse, parse->next)->key))
        return false;
    from += small_words(parse->command.verb, words_from(parse->words, from));
    for (int index = 0; index < parse->count; index++)
        if (parse->args[index].type.kind == KIND_FLAG && label_length(parse, index, from))
            return true;
    return false;
}

/* A keyword whose value is free text, or else is wrong or missing. */
static Outcome take_lone_label(Parse *parse)
{
    int chosen = NONE;

    for (int i = 0; i < parse->count; i++) {
        int index = parse->order[i];
        bool text = parse->latitude == AS_SPOKEN && parse->args[index].type.kind == KIND_TEXT;

        if (is_free(parse, index) && label_length(parse, index, parse->next) &&
            (chosen == NONE || (text && parse->args[chosen].type.kind != KIND_TEXT)))
            chosen = index;
    }
    if (chosen == NONE || (parse->args[chosen].type.kind != KIND_TEXT && leads_to_flag(parse)))
        return PASSED_OVER;
    parse->next += label_length(parse, chosen, parse->next);
    return take_for(parse, chosen);
}

/* Whether the argument has no part in this reading, unless it is typed in full. */
static bool yields(const Parse *parse, int index)
{
    return parse->args[index].flags & ARG_YIELDS && parse->latitude < AS_SPOKEN;
}

static bool is_better(const Offer *offer, const Offer *than)
{
    if (offer->words != than->words)
        return offer->words > than->words;
    return offer->matches.fit && !than->matches.fit;
}

/* In "move d1 b1", with nobody in D1, any hex would do as the goal. To take D1 for it would turn
 * the order round. */
static bool would_reverse(const Parse *parse, int earlier, int later, const Offer *offer,
                          Closeness least)
{
    int after = parse->next + offer->words;

    return arg_required(&parse->args[earlier]) && !parse->args[later].fits &&
           token_at(parse, after) && offer_value(parse, later, after, least).words > 0;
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

        if (!is_free(parse, index) || (i >= 0 && !arg_goes_bare(&parse->args[index])) ||
            (least < MATCH_TITLE && yields(parse, index)))
            continue;

        Offer offer = offer_value(parse, index, parse->next, least);

        if (chosen != NONE && offer.words == best->words &&
            would_reverse(parse, chosen, index, &offer, least))
            continue;
        if (offer.words && is_better(&offer, best)) {
            *best = offer;
            chosen = index;
        }
    }
    return chosen;
}

/* In "advance on the wood near 84th" the name goes on, and it is not the 84th that is ordered. */
static bool goes_on_with_name(const Parse *parse, const Arg *arg)
{
    return in_name(parse) && !arg_required(arg) && arg->type.domain && !arg->type.domain->words &&
           list_spelt("the, of, near, by, beside, before, from, at, to, opposite, facing, past, "
                      "against, toward, around, between, and, enemy",
                      words_from(parse->words, parse->next - 1));
}

/* In "in a trench" and "at a march", there may be a unit A, but it is not meant. */
static bool is_article(const Parse *parse, int index)
{
    const Arg *arg = &parse->args[index];

    return parse->next > 0 && token_at(parse, parse->next + 1) && !in_name(parse) &&
           strcmp(token_at(parse, parse->next)->text, "a") == 0 && arg->flags & ARG_LIST &&
           (parse->filled[index] || !arg_required(arg)) &&
           list_spelt("in, into, at, on, behind", words_from(parse->words, parse->next - 1));
}

static Outcome take_whole_value(Parse *parse)
{
    Offer whole, part;
    int index = best_argument(parse, MATCH_TITLE, &whole);

    if (index == NONE || goes_on_with_name(parse, &parse->args[index]))
        return PASSED_OVER;
    if (is_article(parse, index)) {
        parse->next++;
        return TAKEN;
    }

    /* "fort dou" is Fort Douaumont, though "fort" is a word too. */
    if (parse->latitude > AS_RECORDED) {
        int other = best_argument(parse, MATCH_START, &part);

        if (part.words > whole.words && part.matches.count == 1)
            return take(parse, other, &part);
    }
    return take(parse, index, &whole);
}

static Outcome skip(Parse *parse, int words)
{
    parse->next += words;
    return words > 0 ? TAKEN : PASSED_OVER;
}

/* One that begins a synonym, as in "in craters", is left to the spoken reading. */
static Outcome skip_filler(Parse *parse)
{
    if (in_name(parse) || !is_filler(token_at(parse, parse->next)->key))
        return PASSED_OVER;

    Parse spoken = *parse;

    spoken.latitude = AS_SPOKEN;
    return bare_value_length(&spoken, parse->next) > 1 ? refuse_word(parse) : skip(parse, 1);
}

static int free_text_argument(const Parse *parse)
{
    if (in_name(parse)) {
        Words name = parse->name[parse->last];

        if (name.token + name.count == token_at(parse, parse->next) &&
            !name.token[name.count - 1].quoted)
            return parse->last;
    }
    for (int i = 0; i < parse->count; i++)
        if (parse->args[parse->order[i]].type.kind == KIND_TEXT &&
            !parse->filled[parse->order[i]] && !(parse->args[parse->order[i]].flags & ARG_KEYED))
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

        if (label && is_free(parse, i) && !yields(parse, i) &&
            g_str_has_prefix(label, token->key) &&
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

/* ---- Words as they are spoken */

/* "no gas", "not outnumbered" */
static Outcome take_denial(Parse *parse)
{
    int words = list_spelt("no, not, without", words_left(parse));

    for (int index = 0; words && index < parse->count; index++) {
        const Arg *arg = &parse->args[index];
        int label = label_length(parse, index, parse->next + words);
        bool flag = arg->type.kind == KIND_FLAG;

        if (!label || parse->filled[index] || bare_value_length(parse, parse->next) ||
            !(flag || (is_numeric(arg) && arg->type.min == 0)))
            continue;

        Offer offer = exactly(flag ? NONE : 0);

        offer.words = words + label;
        return take(parse, index, &offer);
    }
    return PASSED_OVER;
}

/* "6 artillery", "medium speed" */
static Outcome take_reversed(Parse *parse)
{
    Offer offer;
    int index = offer_reversed(parse, parse->next, &offer);

    return index == NONE ? PASSED_OVER : take(parse, index, &offer);
}

/* "8 battalions". In "by 3 heavy" the number stands between another argument's label and value. */
static Outcome take_bare(Parse *parse)
{
    int bare = verb_arg_with(parse->command.verb, ARG_BARE);
    Offer number = offer_bare(parse, parse->next);

    if (number.words)
        return bare_value_length(parse, parse->next) > number.words ? PASSED_OVER
                                                                    : take(parse, bare, &number);
    for (int index = 0; bare != NONE && index < parse->count; index++) {
        int label = label_length(parse, index, parse->next);

        if (!label || !parse->args[index].type.domain || !is_free(parse, index) ||
            !(number = offer_bare(parse, parse->next + label)).words)
            continue;
        parse->next += label;
        take(parse, bare, &number);

        int start = value_start(parse, index, parse->next);

        return offer_value(parse, index, start, MATCH_WORD).words ? take_for(parse, index) : TAKEN;
    }
    return PASSED_OVER;
}

/* The "2 lmg" of "4 infantry 2 lmg" is the same item twice. */
static Outcome take_counted(Parse *parse)
{
    int index = verb_arg_with(parse->command.verb, ARG_COUNTED), times;
    int words = index == NONE ? 0 : quantity_read(words_left(parse), &times);

    if (words == 0 || (times = quantity_as(&(Type)NUMBER(1, INT_MAX), times, false)) == NONE)
        return PASSED_OVER;

    Offer item = offer_value(parse, index, parse->next + words, MATCH_WORD);
    int start = parse->next + words;
    Outcome outcome = item.words ? TAKEN : PASSED_OVER;

    for (; times > 0 && outcome == TAKEN; times--) {
        parse->next = start;
        outcome = take(parse, index, &item);
    }
    return outcome;
}

/* In a report, "fired on by 9 infantry and 3 tanks" is 12. */
static Outcome take_addend(Parse *parse)
{
    const Arg *arg = parse->last == NONE ? NULL : &parse->args[parse->last];

    if (!arg || !(parse->command.verb->flags & VERB_REPORT) || arg->type.kind != KIND_NUMBER ||
        !arg->keyword || arg->flags & (ARG_LIST | ARG_ROUNDED) ||
        strcmp(token_at(parse, parse->next - 1)->key, "and") != 0)
        return PASSED_OVER;

    Offer offer = offer_value(parse, parse->last, parse->next, MATCH_TITLE);

    offer.matches.member[0] += parse->command.arg[parse->last];
    return offer.words && offer.matches.member[0] <= arg->type.max
               ? take(parse, parse->last, &offer)
               : PASSED_OVER;
}

/* "roll 4" is "rolling 4" even after free text, where other words are not shortened. */
static Outcome take_short_label(Parse *parse)
{
    const Token *token = token_at(parse, parse->next);
    int chosen = NONE;

    for (int index = 0; index < parse->count && strlen(token->key) >= LABEL_START_LEAST; index++) {
        const Arg *arg = &parse->args[index];

        if (parse->filled[index] || !is_numeric(arg) || !arg->keyword ||
            !g_str_has_prefix(arg->keyword, token->key) ||
            !offer_value(parse, index, parse->next + 1, MATCH_WORD).words)
            continue;
        if (chosen != NONE)
            return PASSED_OVER;
        chosen = index;
    }
    if (chosen == NONE || !in_name(parse))
        return PASSED_OVER;
    parse->next++;
    return take_for(parse, chosen);
}

/* The unit that has been called may be named first, though the verb has no use for it. */
static Outcome skip_subject(Parse *parse)
{
    int piece = verb_arg_with(parse->command.verb, ARG_PIECE);

    return skip(parse,
                parse->last == NONE && piece == NONE ? subject_length(parse, parse->next) : 0);
}

/* Small words inside a name are part of it; those that end one are taken off afterwards. */
static Outcome skip_small(Parse *parse)
{
    int words = small_words(parse->command.verb, words_left(parse));

    if (in_name(parse) && free_text_argument(parse) == parse->last)
        return PASSED_OVER;

    /* A value's label may be said after it as well as before: "range 3 inches", "9 bases". */
    if (words == 0 && parse->last != NONE && !in_name(parse) && !is_free(parse, parse->last) &&
        !offer_value(parse, parse->last, parse->next + 1, MATCH_TITLE).words)
        words = label_length(parse, parse->last, parse->next);
    return skip(parse, words);
}

static void trim_name(const Verb *verb, Words *name)
{
    for (int from = name->count - 1; from > 0; from--) {
        Words tail = words_from(*name, from);

        if (strlen(tail.token->key) > 1 && g_ascii_islower(*tail.token->text) &&
            small_words(verb, tail) == tail.count &&
            (from > 1 || strcmp(name->token->key, "the") != 0))
            name->count = from;
    }
}

/* ---- The whole phrase */

static Outcome refuse_word(Parse *parse)
{
    const Token *token = token_at(parse, parse->next);
    Nearest nearest = {token->text, NULL, 0};
    int number, wanted = NONE;
    bool numeric = number_read(token->text, &number) || quantity_read(words_left(parse), &number);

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
    if (!nearest.best)
        verb_advise(parse->command.verb, parse->why);
    return REFUSED;
}

typedef Outcome Reader(Parse *parse);

bool parse_words(Parse *parse)
{
    static Reader *const RECORDED[] = {take_labelled, take_whole_value, NULL};
    static Reader *const SHORT[] = {take_labelled, take_whole_value, take_lone_label, skip_filler,
                                    take_prefix,   take_text,        refuse_word,     NULL};
    static Reader *const SPOKEN[] = {
        take_denial,  take_labelled, take_reversed,   take_bare,        take_whole_value,
        take_counted, take_addend,   take_lone_label, take_short_label, skip_small,
        skip_subject, take_prefix,   take_text,       refuse_word,      NULL};
    static Reader *const *const READERS[] = {
        [AS_RECORDED] = RECORDED, [SHORTENED] = SHORT, [AS_SPOKEN] = SPOKEN};

    if (parse->expected != NONE && take_for(parse, parse->expected) == REFUSED)
        return false;
    while (token_at(parse, parse->next)) {
        Outcome outcome = PASSED_OVER;

        for (Reader *const *reader = READERS[parse->latitude]; *reader && !outcome; reader++)
            outcome = (*reader)(parse);
        if (outcome != TAKEN)
            return false;
    }
    for (int index = 0; index < parse->count && parse->latitude == AS_SPOKEN; index++)
        trim_name(parse->command.verb, &parse->name[index]);
    return true;
}

void parse_start(Parse *parse, const Position *at, const Phrase *phrase, const Command *command,
                 Latitude latitude)
{
    int placed = 0;

    *parse = (Parse){.at = at,
                     .words = {phrase->token, phrase->count},
                     .expected = phrase->expected,
                     .trial = phrase->trial,
                     .dangling = NONE,
                     .latitude = latitude,
                     .command = *command,
                     .args = command->verb->args,
                     .count = verb_arg_count(command->verb),
                     .last = NONE};
    for (int had = 0; had <= 1; had++)
        for (int index = 0; index < parse->count; index++)
            if (is_given(command->arg[index]) == had)
                parse->order[placed++] = index;
    for (int index = 0; index < parse->count; index++)
        parse->filled[index] = phrase->settled >> index & 1;
}
