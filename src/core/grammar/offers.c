/* What some typed words could be to one of a verb's arguments: its value, or its label. */
#include "core/grammar/parse.h"

#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

bool arg_goes_bare(const Arg *arg)
{
    return arg->type.kind != KIND_FLAG && !(arg->flags & ARG_KEYED) &&
           !(arg->keyword && is_numeric(arg) && !arg_required(arg));
}

static int longest_span(const Parse *parse, int from)
{
    return min_int(parse->words.count - from, parse->latitude > AS_RECORDED ? NAME_WORDS_LIMIT : 1);
}

static void join_keys(const Parse *parse, int from, int words, char key[KEY_SIZE])
{
    words_key((Words){token_at(parse, from), words}, key);
}

static int small_at(const Parse *parse, int from)
{
    return small_words(parse->command.verb, words_from(parse->words, from));
}

/* ---- Values */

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

Offer offer_bare(const Parse *parse, int from)
{
    int index = verb_arg_with(parse->command.verb, ARG_BARE), value, words;

    if (index == NONE || parse->filled[index] ||
        (words = quantity_read(words_from(parse->words, from), &value)) == 0 ||
        (value = quantity_as(&parse->args[index].type, value, false)) == NONE)
        return (Offer){0};
    return (Offer){words, exactly(value).matches};
}

/* A number is not part of the unit VII/8 in "with 8", or in "vii 8 battalions". */
static bool ends_in_count(const Parse *parse, int from, int words, bool partial)
{
    const Token *after = token_at(parse, from + words);

    if (!offer_bare(parse, from + words - 1).words)
        return false;
    if (words == 1)
        return partial;
    return after && g_str_has_suffix(after->key, "s") &&
           list_spelt(parse->command.verb->small, words_from(parse->words, from + words));
}

/* In a list, "cavalry hmg" is two items as "cavalry lmg" is, though "cavalry-hmg" is a word too. */
static bool is_two_items(const Parse *parse, const Arg *arg, int from)
{
    const Domain *domain = arg->type.domain;

    return arg->flags & ARG_LIST && domain->words &&
           domain_find(parse->at->world, domain, token_at(parse, from)->key) != NONE &&
           domain_find(parse->at->world, domain, token_at(parse, from + 1)->key) != NONE;
}

/* Whether these words are one item of a list, though each might begin another: "siege mortar". */
static bool is_one_item(const Parse *parse, const Arg *arg, const char *key, int words)
{
    return words > 1 && parse->latitude == SHORTENED && arg->flags & ARG_LIST &&
           arg->type.domain->words &&
           match_spoken(parse->at, arg->type.domain, decider(parse->at), key, MATCH_TITLE, NULL)
                   .count == 1;
}

static Matches match_as_spoken(const Parse *parse, const Arg *arg, const char *key, Closeness least)
{
    guint hash = g_str_hash(key) + 31 * (guint)(arg - parse->args) + least;
    Recalled *kept = parse->recalled ? &parse->recalled[hash % RECALLED_LIMIT] : NULL;

    if (kept && kept->arg == arg && kept->least == least && strcmp(kept->key, key) == 0)
        return kept->matches;

    Matches matches =
        match_spoken(parse->at, arg->type.domain, decider(parse->at), key, least, arg->fits);

    if (kept) {
        *kept = (Recalled){arg, least, .matches = matches};
        g_strlcpy(kept->key, key, KEY_SIZE);
    }
    return matches;
}

static Offer offer_member(const Parse *parse, const Arg *arg, int from, Closeness least)
{
    const Position *at = parse->at;
    char key[KEY_SIZE];

    for (int words = longest_span(parse, from); words > 0; words--) {
        if (words == 2 && is_two_items(parse, arg, from))
            continue;
        join_keys(parse, from, words, key);

        Matches matches =
            parse->latitude == AS_SPOKEN || is_one_item(parse, arg, key, words)
                ? match_as_spoken(parse, arg, key, least)
                : match_members(at, arg->type.domain, decider(at), key,
                                parse->latitude == SHORTENED ? least : MATCH_ID, arg->fits);
        bool partial = matches.closeness < MATCH_TITLE;

        if (matches.count == 0 || ends_in_count(parse, from, words, partial) ||
            (partial && words > 1 && is_wanted_number(parse, token_at(parse, from + words - 1))))
            continue;

        /* "on" is not the start of a name, when it is a word of the sentence. */
        if (!partial || parse->latitude < AS_SPOKEN || small_at(parse, from) < words)
            return (Offer){words, matches};
    }
    return (Offer){0};
}

/* "3", "-1" or "+1"; and where the last two are changes, "+ 1" and "to -1". */
static Offer offer_amount(const Parse *parse, const Arg *arg, int from)
{
    const char *first = token_at(parse, from)->text;
    bool adjusts = arg->flags & ARG_ADJUSTS;
    bool sets = adjusts && strcmp(token_at(parse, from)->key, "to") == 0;
    bool apart = adjusts && (strcmp(first, "+") == 0 || strcmp(first, "-") == 0);
    const Token *figure = token_at(parse, from + (sets || apart));
    bool change = adjusts && !sets && !g_ascii_isdigit(*first) && *first != '.';
    Type type = change ? (Type){arg->type.kind, 1 - AMOUNT_MINUS, AMOUNT_MINUS - 1} : arg->type;
    g_autofree char *text =
        g_strconcat(apart && *first == '-' ? "-" : "", figure ? figure->text : "", NULL);
    int value;

    if (!value_read(parse->at->world, &type, text + (*text == '+'), &value, NULL) ||
        value <= -AMOUNT_MINUS)
        return (Offer){0};
    if (change || value < 0)
        value = AMOUNT_CODED | (change ? AMOUNT_CHANGE : 0) | (value < 0 ? AMOUNT_MINUS : 0) |
                ABS(value);
    return (Offer){1 + (sets || apart), exactly(value).matches};
}

/* Whether the words from here name an option for the number before them, while a number that the
 * verb needs is still to come. */
static bool labels_second_number(const Parse *parse, int from)
{
    bool needed = false, labelled = false;
    int value;

    for (int i = 0; i < parse->count && token_at(parse, from); i++) {
        const Arg *arg = &parse->args[i];
        int label = is_numeric(arg) ? label_length(parse, i, from) : 0;

        needed |= is_numeric(arg) && arg_required(arg) && !parse->filled[i] &&
                  !is_given(parse->command.arg[i]);
        labelled |= label > 0 && !arg_required(arg) &&
                    !quantity_read(words_from(parse->words, from + label), &value);
    }
    return needed && labelled;
}

/* A quantity, or a sum of them. "10 + 2 guns" is no sum where the 10 has a use of its own. */
static int sum_length(const Parse *parse, int from, int *value)
{
    Words rest = words_from(parse->words, from);
    int words = quantity_read(rest, value);

    if (words == 0 || !labels_second_number(parse, from + words))
        return words;
    for (int i = words - 1; i >= 0; i--)
        if (strchr(rest.token[i].text, '+') || strcmp(rest.token[i].key, "plus") == 0)
            return quantity_read((Words){rest.token, i}, value);
    return words;
}

static bool needs_a_name(const Parse *parse)
{
    for (int index = 0; index < parse->count; index++)
        if (parse->args[index].type.kind == KIND_TEXT && arg_required(&parse->args[index]) &&
            !parse->filled[index] && !is_given(parse->command.arg[index]))
            return true;
    return false;
}

Offer offer_value(const Parse *parse, int index, int from, Closeness least)
{
    const Arg *arg = &parse->args[index];
    const Token *token = token_at(parse, from);
    int value, words;

    if (!token)
        return (Offer){0};
    if (arg->type.kind == KIND_TEXT)
        return token->quoted ? exactly(NONE) : (Offer){0};

    /* "Whippets" in quotes is the name that is wanted, and no kind of tank. */
    if (token->quoted && parse->latitude == AS_SPOKEN && arg->type.domain &&
        arg->type.domain->words && needs_a_name(parse))
        return (Offer){0};
    if (arg->flags & ARG_SIGNED && offer_amount(parse, arg, from).words)
        return offer_amount(parse, arg, from);
    if (parse->latitude == AS_SPOKEN && is_numeric(arg) &&
        (words = sum_length(parse, from, &value)) > 0) {
        value = quantity_as(&arg->type, value, arg->flags & ARG_ROUNDED);
        return value == NONE ? (Offer){0} : (Offer){words, exactly(value).matches};
    }
    if (arg->type.kind != KIND_NAMED &&
        value_read(parse->at->world, &arg->type, token->text, &value, NULL) && value >= 0 &&
        (arg->type.kind != KIND_SPOT || spot_is_point(value)))
        return exactly(value);
    return arg->type.domain ? offer_member(parse, arg, from, least) : (Offer){0};
}

int bare_value_length(const Parse *parse, int from)
{
    int most = 0;

    for (int index = 0; index < parse->count; index++)
        if (is_free(parse, index) && arg_goes_bare(&parse->args[index]))
            most = max_int(most, offer_value(parse, index, from, MATCH_TITLE).words);
    return most;
}

/* ---- Labels */

static int spells(const Parse *parse, const char *label, int from)
{
    char key[KEY_SIZE];

    if (!label || !token_at(parse, from) || token_at(parse, from)->quoted)
        return 0;
    for (int words = longest_span(parse, from); words > 0; words--) {
        join_keys(parse, from, words, key);
        if (strcmp(key, label) == 0)
            return words;
    }
    return 0;
}

static int exact_label_length(const Parse *parse, int index, int from)
{
    return max_int(spells(parse, parse->args[index].keyword, from),
                   spells(parse, parse->args[index].name, from));
}

/* "turn 5" says when, and is no way of saying "5 turns". */
static bool says_when(const Arg *arg, Words words)
{
    int number;

    return words.count > 1 && strcmp(words.token->key, "turn") == 0 && arg->also &&
           strstr(arg->also, "turns") && quantity_read(words_from(words, 1), &number) > 0;
}

static int spoken_label_length(const Parse *parse, int index, int from)
{
    const Arg *arg = &parse->args[index];
    Words words = words_from(parse->words, from);

    return max_int(says_when(arg, words) ? 0 : list_spelt(arg->also, words),
                   max_int(list_spelt(arg->name, words), list_spelt(arg->keyword, words)));
}

/* A synonym gives way to a longer one, to a value, and to another argument's own label. */
int label_length(const Parse *parse, int index, int from)
{
    int exact = exact_label_length(parse, index, from);
    int spoken = parse->latitude == AS_SPOKEN ? spoken_label_length(parse, index, from) : 0;

    if (spoken == 0)
        return exact;
    if (list_spelt(parse->command.verb->small, words_from(parse->words, from)) > spoken)
        return 0;
    for (int other = 0; other < parse->count; other++) {
        if (other == index)
            continue;
        if (is_free(parse, other) && spoken_label_length(parse, other, from) > spoken)
            return 0;
        if (spoken > exact && !is_filler(token_at(parse, from)->key) &&
            exact_label_length(parse, other, from) >= spoken)
            return exact;
    }

    int value = bare_value_length(parse, from);

    return value > spoken ? 0 : value == spoken ? exact : spoken;
}

int value_start(const Parse *parse, int index, int from)
{
    const Arg *arg = &parse->args[index];

    /* Before an amount, "to" and "by" are no small words. */
    if (arg->flags & ARG_ADJUSTS)
        return from;
    while (parse->latitude == AS_SPOKEN && token_at(parse, from) && arg->type.kind != KIND_TEXT &&
           !offer_value(parse, index, from, MATCH_WORD).words) {
        int small = small_at(parse, from);

        if (small == 0 && is_numeric(arg))
            small = list_spelt("by, from", words_from(parse->words, from));
        if (small == 0)
            break;
        from += small;
    }
    return from;
}

/* In "30 artillery 6" the label has a value of its own; in "6 artillery 30 cv" it has not. */
/* NOLINTNEXTLINE(misc-no-recursion): each call is further along the line. */
int offer_reversed(const Parse *parse, int from, Offer *offer)
{
    for (int i = 0; i < parse->count; i++) {
        int index = parse->order[i];
        const Arg *arg = &parse->args[index];

        if (parse->filled[index] ||
            !(is_numeric(arg) || (arg->type.domain && arg->type.domain->words)))
            continue;
        *offer = offer_value(parse, index, from, MATCH_TITLE);
        if (!offer->words)
            continue;

        int label = from + offer->words;

        if (!label_length(parse, index, label))
            label += list_spelt(parse->command.verb->small, words_from(parse->words, label));
        if (!label_length(parse, index, label) && token_at(parse, label) &&
            list_spelt("of, in", words_from(parse->words, label)))
            label++;

        int end = label + label_length(parse, index, label);

        if (end == label || (is_filler(token_at(parse, label)->key) &&
                             strcmp(token_at(parse, label)->key, "inches") != 0))
            continue;

        int own = value_start(parse, index, end);

        if (offer_value(parse, index, own, MATCH_TITLE).words &&
            offer_reversed(parse, own, &(Offer){0}) == NONE)
            return NONE;
        offer->words = end - from;
        return index;
    }
    return NONE;
}

/* ---- The step's subject */

int subject_length(const Parse *parse, int from)
{
    const Position *at = parse->at;
    const Step *step = current_step(at);
    const Domain *domain = step ? at->world->terms.steps[step->type].about[0] : NULL;
    char key[KEY_SIZE], title[KEY_SIZE];

    if (!domain || domain == &SIDE_DOMAIN || parse->command.verb->flags & VERB_ANY_TIME ||
        !domain_known(at, domain, decider(at), step->arg[0]))
        return 0;
    text_fold(domain_title(at, domain, step->arg[0]), title);
    for (int words = longest_span(parse, from); words > 0; words--) {
        join_keys(parse, from, words, key);
        if (strcmp(key, domain_id(at->world, domain, step->arg[0])) == 0 ||
            key_is_part_of(key, title))
            return words;
    }
    return 0;
}
