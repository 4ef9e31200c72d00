/* Plurals and tenses, declared synonyms, small words, and sums. */
#include "core/grammar/wording.h"

#include "core/grammar/tenses.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

enum { STEM_LEAST = 3, SUM_WORDS_LIMIT = 15, HUNDRED = 100, TERM_LIMIT = 99999 };

void words_key(Words words, char key[KEY_SIZE])
{
    *key = '\0';
    for (int i = 0; i < words.count; i++) {
        g_strlcat(key, i ? "-" : "", KEY_SIZE);
        g_strlcat(key, words.token[i].key, KEY_SIZE);
    }
}

void words_add(Words words, Line *out)
{
    for (int i = 0; i < words.count; i++)
        line_add(out, "%s%s", i ? " " : "", words.token[i].text);
}

/* ---- Forms of a word */

static void copy_start(char copy[KEY_SIZE], const char *text, size_t length)
{
    length = MIN(length, KEY_SIZE - 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
}

/* Copies the first word of a key, and steps over it. */
static bool next_word(const char **key, char word[KEY_SIZE])
{
    size_t length = strcspn(*key, "-");

    copy_start(word, *key, length);
    *key += length + ((*key)[length] == '-');
    return length > 0;
}

/* Whether `form` is `word` with one ending changed for another. */
static bool has_ending(const char *form, const char *word, const char *dropped, const char *added)
{
    size_t stem = strlen(word) - strlen(dropped);

    return g_str_has_suffix(word, dropped) && strncmp(form, word, stem) == 0 &&
           strcmp(form + stem, added) == 0;
}

static bool is_plural(const char *form, const char *word)
{
    size_t length = strlen(word);

    return length >= 2 && (has_ending(form, word, "", "s") || has_ending(form, word, "y", "ies") ||
                           has_ending(form, word, "man", "men") ||
                           (strchr("sxho", word[length - 1]) && has_ending(form, word, "", "es")));
}

static bool is_tense(const char *form, const char *word)
{
    size_t length = strlen(word);

    /* "Noted" denies nothing. */
    if (length < STEM_LEAST || strcmp(word, "not") == 0)
        return false;

    const char past[] = {word[length - 1], 'e', 'd', '\0'};
    const char present[] = {word[length - 1], 'i', 'n', 'g', '\0'};

    return has_ending(form, word, "", "ed") || has_ending(form, word, "", "ing") ||
           has_ending(form, word, "e", "ed") || has_ending(form, word, "e", "ing") ||
           has_ending(form, word, "y", "ied") || has_ending(form, word, "", past) ||
           has_ending(form, word, "", present);
}

/* "first" and "1st" */
static bool is_same_ordinal(const char *typed, const char *word)
{
    return g_ascii_isdigit(*typed) != g_ascii_isdigit(*word) && ordinal_read(word) != NONE &&
           ordinal_read(typed) == ordinal_read(word);
}

static bool is_form(const char *typed, const char *word)
{
    if (is_same_ordinal(typed, word) || is_irregular_form(typed, word))
        return true;
    return *typed == *word &&
           (strcmp(typed, word) == 0 || is_plural(typed, word) || is_tense(typed, word) ||
            (strlen(typed) >= STEM_LEAST && is_plural(word, typed)));
}

static bool keys_match(const char *typed, const char *key, bool gaps)
{
    char said[KEY_SIZE], word[KEY_SIZE];
    const char *whole = typed;
    bool wanted = next_word(&typed, said);

    if (!wanted)
        return false;
    while (next_word(&key, word)) {
        if (wanted && is_form(said, word))
            wanted = next_word(&typed, said);
        else if (!gaps)
            return false;
    }

    /* A word of no letters leaves a gap, and is part of no name. */
    return !wanted && !strstr(whole, "--") && !g_str_has_suffix(whole, "-");
}

bool key_is_form_of(const char *typed, const char *key)
{
    return keys_match(typed, key, false);
}

bool key_is_part_of(const char *typed, const char *key)
{
    return keys_match(typed, key, true);
}

/* ---- Declared lists */

bool list_next(const char **list, char key[KEY_SIZE])
{
    char phrase[KEY_SIZE];

    if (!*list || !**list || **list == ';')
        return false;

    size_t length = strcspn(*list, ",;");

    copy_start(phrase, *list, length);
    text_fold(phrase, key);
    *list += length + ((*list)[length] == ',');
    return true;
}

int list_spelt(const char *list, Words words)
{
    char phrase[KEY_SIZE], typed[KEY_SIZE];
    int most = 0;

    if (words.count == 0 || words.token->quoted)
        return 0;
    while (list_next(&list, phrase)) {
        int length = 1;

        for (const char *c = phrase; *c; c++)
            length += *c == '-';
        for (int count = min_int(min_int(words.count, length), NAME_WORDS_LIMIT); count > most;
             count--) {
            words_key((Words){words.token, count}, typed);
            if (key_is_form_of(typed, phrase))
                most = count;
        }
    }
    return most;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as parts are nested. */
const char *member_synonyms(const World *world, const Domain *domain, int member)
{
    bool sides = domain == &SIDE_DOMAIN || domain == &DECIDER_DOMAIN;
    const char *entry = sides ? world->terms.side_words : domain->also;

    for (const Domain *const *part = domain->parts; !entry && part && *part; part++) {
        if (member < domain_count(world, *part))
            return member_synonyms(world, *part, member);
        member -= domain_count(world, *part);
    }
    for (; entry; entry = strchr(entry, ';')) {
        const char *id = domain_id(world, domain, member);

        entry += strspn(entry, "; ");
        if (g_str_has_prefix(entry, id) && entry[strlen(id)] == ':')
            return entry + strlen(id) + 1;
    }
    return NULL;
}

/* ---- Small words */

bool is_filler(const char *key)
{
    static const char *const FILLERS[] = {"and",  "the", "to",     "at", "on",
                                          "with", "in",  "inches", NULL};

    return g_strv_contains(FILLERS, key);
}

/* "by", "from" and "against" are not here: dropped, they would turn a sentence round. */
int small_words(const Verb *verb, Words words)
{
    static const char *const SMALL[] = {"a",    "an",     "of",      "for",    "into", "onto",
                                        "upon", "its",    "their",   "will",   "has",  "have",
                                        "inch", "toward", "towards", "please", NULL};
    static const Token PLUS = {.text = "plus", .key = "plus"};
    static const char *const BEING[] = {"is", "are", "was", "were", NULL};

    if (words.count == 0 || words.token->quoted)
        return 0;

    const char *key = words.token->key;
    int own = strcmp(words.token->text, "+") == 0 ? list_spelt(verb->small, (Words){&PLUS, 1})
                                                  : list_spelt(verb->small, words);

    if (own > 0 || !g_strv_contains(BEING, key))
        return own > 0 ? own : is_filler(key) || g_strv_contains(SMALL, key);

    /* "is attacked" is not "attacks", though "is shelled" may be the very word that is wanted. */
    if (words.count == 1 || !is_participle(words.token[1].key))
        return 1;
    for (int i = 0, count = verb_arg_count(verb); i < count; i++)
        if (strcmp(verb->args[i].name, words.token[1].key) == 0 ||
            list_spelt(verb->args[i].also, words_from(words, 1)))
            return 1;
    return 0;
}

/* ---- Quantities */

/* Steps over the word, if the text goes on with it and no more letters. */
static bool take_word(const char **text, const char *word)
{
    const char *at = *text + strspn(*text, " ");
    size_t length = strlen(word);

    if (g_ascii_strncasecmp(at, word, length) != 0 ||
        (g_ascii_isalnum(word[length - 1]) && g_ascii_isalnum(at[length])))
        return false;
    *text = at + length;
    return true;
}

static int take_fraction(const char **text)
{
    static const struct {
        const char *text;
        int hundredths;
    } FRACTIONS[] = {{"1/4", 25}, {"\u00bc", 25}, {"1/2", 50},        {"\u00bd", 50}, {"half", 50},
                     {"3/4", 75}, {"\u00be", 75}, {"and a half", 50}, {"a half", 50}};

    for (int i = 0; i < COUNT(FRACTIONS); i++)
        if (take_word(text, FRACTIONS[i].text))
            return FRACTIONS[i].hundredths;
    return 0;
}

static const char *const TENS[] = {"twenty", "thirty",  "forty",  "fifty",
                                   "sixty",  "seventy", "eighty", "ninety"};

int ordinal_read(const char *key)
{
    static const char *const ORDINALS[] = {"first",       "second",     "third",     "fourth",
                                           "fifth",       "sixth",      "seventh",   "eighth",
                                           "ninth",       "tenth",      "eleventh",  "twelfth",
                                           "thirteenth",  "fourteenth", "fifteenth", "sixteenth",
                                           "seventeenth", "eighteenth", "nineteenth"};
    static const char *const ENDINGS[] = {"st", "nd", "rd", "th", NULL};
    size_t digits = strspn(key, "0123456789"), length = strlen(key);
    int tens = 0;

    if (length < STEM_LEAST || !g_strv_contains(ENDINGS, key + length - 2))
        return NONE;
    if (digits > 0)
        return digits == length - 2 && digits <= 4 ? (int)g_ascii_strtoll(key, NULL, 10) : NONE;
    for (int i = 0; i < COUNT(TENS) && tens == 0; i++) {
        if (has_ending(key, TENS[i], "y", "ieth"))
            return (i + 2) * 10;
        if (g_str_has_prefix(key, TENS[i]) && key[strlen(TENS[i])] == '-') {
            tens = (i + 2) * 10;
            key += strlen(TENS[i]) + 1;
        }
    }
    for (int i = 0; i < (tens ? 9 : COUNT(ORDINALS)); i++)
        if (strcmp(key, ORDINALS[i]) == 0)
            return tens + i + 1;
    return NONE;
}

static int take_whole(const char **text)
{
    static const char *const NUMBERS[] = {
        "zero",     "one",     "two",     "three",     "four",     "five",    "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    const char *at = *text + strspn(*text, " ");
    int whole = 0, part = 0;

    for (int i = 0; i < COUNT(NUMBERS); i++)
        if (take_word(text, NUMBERS[i]))
            return i * HUNDRED;
    for (int i = 0; i < COUNT(TENS); i++) {
        if (!take_word(text, TENS[i]))
            continue;
        at = *text + (**text == '-');
        for (int units = 1; units < 10 && part == 0; units++)
            part = take_word(&at, NUMBERS[units]) ? units : 0;
        *text = part ? at : *text;
        return ((i + 2) * 10 + part) * HUNDRED;
    }
    if (!g_ascii_isdigit(at[*at == '.']))
        return NONE;
    for (; g_ascii_isdigit(*at) && whole <= TERM_LIMIT; at++)
        whole = whole * 10 + (*at - '0');
    if (*at == '.' && g_ascii_isdigit(at[1]))
        for (int worth = 10; g_ascii_isdigit(*++at); worth /= 10)
            part += worth * (*at - '0');
    *text = at;
    return whole > TERM_LIMIT ? NONE : whole * HUNDRED + part;
}

static bool sum_read(const char *text, int *hundredths)
{
    *hundredths = 0;
    do {
        int term = take_fraction(&text);

        if (term == 0 && (term = take_whole(&text)) != NONE)
            term += take_fraction(&text);
        if (term == NONE || *hundredths > TERM_LIMIT * HUNDRED)
            return false;
        *hundredths += term;
    } while (take_word(&text, "+") || take_word(&text, "plus"));
    return !*text;
}

int quantity_read(Words words, int *hundredths)
{
    for (int count = min_int(words.count, SUM_WORDS_LIMIT); count > 0; count--) {
        Line text = {0};

        words_add((Words){words.token, count}, &text);
        if (text.length < KEY_SIZE && !words.token->quoted && sum_read(text.text, hundredths))
            return count;
    }
    return 0;
}

int quantity_as(const Type *type, int hundredths, bool rounded)
{
    bool inches = type->kind == KIND_INCHES;
    int value = inches ? hundredths : (hundredths + HUNDRED - 1) / HUNDRED;

    if (!inches && !rounded && hundredths % HUNDRED != 0)
        return NONE;
    return value >= type->min && value <= type->max ? value : NONE;
}
