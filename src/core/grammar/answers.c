/* Answers with talk round them. A word is passed over only if it is mere talk, or is the question's
 * own; one that denies, compares or counts never is. */
#include "core/grammar/answers.h"

#include "core/grammar/rewording.h"
#include "core/grammar/wording.h"

#include <glib.h>
#include <string.h>

enum { ALL_LIMIT = 12, FOOT = 12, YARD = 36, SHADE = INCH / 10 };

#define LONG_UNITS "foot, feet, ft, yard"

static const char TALK[] =
    "it, it's, they, they're, them, that, that's, there, there's, he, we, i, my, our, their, a, "
    "an, the, in, at, of, to, on, from, with, about, roughly, around, approximately, approx, say, "
    "just, only, exactly, still, now, away, apart, or so, ish, i think, i'd say, i make it, "
    "call it, at all, out in, please, thanks, thank you, sitting, standing, lying, straight, "
    "directly, itself, themselves, clearly, obviously";
static const char AUXILIARY[] = "is, are, was, were, do, does, did, has, have, can, will";
static const char DENIAL[] =
    "no, not, never, nowhere, nobody, no one, none, nothing, neither, cannot, "
    "can't, isn't, aren't, wasn't, weren't, don't, doesn't, didn't, "
    "hasn't, haven't, won't, isnt, arent, dont, doesnt, cant, without";
static const char COMPARISON[] = "over, under, above, below, beyond, within, more, less, fewer, "
                                 "than, least, most, or, but, except, if, unless, outside, other";

typedef struct Exchange {
    const Type *type;
    Words whole;    /* the question, with any advice round it */
    Words question; /* the one sentence that asks */
    Words answer;
} Exchange;

static bool holds(Words words, const char *list)
{
    for (; words.count > 0; words = words_from(words, 1))
        if (list_spelt(list, words))
            return true;
    return false;
}

/* Where the question has this word, at or after `from`; or NONE. */
static int asked_at(Words question, const Token *word, int from)
{
    for (int i = from; i < question.count; i++)
        if (key_is_form_of(word->key, question.token[i].key) ||
            key_is_form_of(question.token[i].key, word->key))
            return i;
    return NONE;
}

/* Whether the first two words stand together in the question, as "within 6" may. */
static bool pair_is_asked(Words question, Words words)
{
    for (int i = 0; words.count > 1 && i + 1 < question.count; i++)
        if (strcmp(question.token[i].key, words.token[0].key) == 0 &&
            strcmp(question.token[i + 1].key, words.token[1].key) == 0)
            return true;
    return false;
}

/* How many of the first words add nothing to the question. */
static int idle_words(Words question, Words words)
{
    int talk = max_int(list_spelt(TALK, words), list_spelt(AUXILIARY, words)), number;

    if (quantity_read(words, &number) || list_spelt(DENIAL, words))
        return 0;
    if (talk > 0 || !*words.token->key)
        return talk > 0 ? talk : !strpbrk(words.token->text, "<>+");
    if (pair_is_asked(question, words) && quantity_read(words_from(words, 1), &number))
        return 2 + list_spelt("inch", words_from(words, 2));
    if (list_spelt(COMPARISON, words))
        return pair_is_asked(question, words);
    return asked_at(question, words.token, 0) != NONE;
}

/* ---- Numbers */

static bool asks_distance(const Exchange *exchange)
{
    return exchange->type->kind == KIND_INCHES || holds(exchange->question, "many inches");
}

/* "2 feet", "an inch", "just under 3". Returns how many words it takes, or 0. */
static int distance_read(const Exchange *exchange, Words words, int *hundredths)
{
    int under = list_spelt("just under, a bit under, nearly, almost", words);
    int over = list_spelt("just over, a bit over", words);
    int past = list_spelt("over, beyond, more than", words), used = under + over + past;
    int figure = quantity_read(words_from(words, used), hundredths);

    if (list_spelt("touching, in contact", words)) {
        *hundredths = 0;
        return list_spelt("touching, in contact", words);
    }
    if (figure == 0 && list_spelt("an inch, a foot, a yard", words_from(words, used))) {
        *hundredths = INCH;
        figure = 1;
    }

    /* "Over 12" will do only where the question says that beyond 12 is a guess. */
    if (figure == 0 ||
        (past && !(holds(exchange->whole, "guess") &&
                   pair_is_asked(exchange->whole,
                                 (Words){(Token[]){{"beyond", "beyond"}, words.token[used]}, 2}))))
        return 0;
    used += figure;

    int bit = list_spelt("and a bit, and a little", words_from(words, used));

    used += bit ? bit : list_spelt("an, a", words_from(words, used));

    Words unit = words_from(words, used);

    /* A bit of a foot may be any number of inches. */
    if (bit && list_spelt(LONG_UNITS, unit))
        return 0;
    *hundredths *= list_spelt("foot, feet, ft", unit) ? FOOT : list_spelt("yard", unit) ? YARD : 1;
    *hundredths += past ? INCH : 0;
    if (exchange->type->kind == KIND_INCHES)
        *hundredths += over || bit ? SHADE : under ? -SHADE : 0;
    used += list_spelt("inch, " LONG_UNITS, unit);
    return used + list_spelt("off, distant", words_from(words, used));
}

/* "both", "all but one", "2 out of 3". "All" is a number only where the limit is a real count. */
static int count_read(const Exchange *exchange, Words words, int *hundredths)
{
    int most = exchange->type->max, all = list_spelt("all, all of them, every, every one", words);
    int used = list_spelt("none, no, no one, nobody, nothing, neither, nil, not one", words), total;

    *hundredths = 0;
    if (used > 0)
        return used;
    if (list_spelt("both", words)) {
        *hundredths = 2 * INCH;
        return 1;
    }
    if ((used = quantity_read(words_from(words, all), hundredths)) > 0) {
        Words rest = words_from(words, used += all);
        int of = list_spelt("of, out of, of the, out of the", rest);
        int whole = of ? quantity_read(words_from(rest, of), &total) : 0;

        return list_spelt("inch", rest) ? 0 : used + (whole ? of + whole : 0);
    }
    if (all == 0 || most > ALL_LIMIT || !holds(exchange->question, "of"))
        return 0;

    int but = list_spelt("but, except", words_from(words, all));

    used = but ? quantity_read(words_from(words, all + but), hundredths) : 0;
    *hundredths = most * INCH - *hundredths;
    return but && !used ? 0 : all + but + used;
}

/* What the question allows for the thing that these words begin with: the 4 of "at 4 a battalion",
 * or the 2 of "2 if decimated". NONE if it gives no such rate. */
static int rate_of(Words question, Words thing, const char *joints)
{
    int rate;

    for (int i = 0; thing.count > 0 && i + 2 < question.count; i++)
        if (number_read(question.token[i].text, &rate) &&
            list_spelt(joints, words_from(question, i + 1)) &&
            key_is_form_of(thing.token->key, question.token[i + 2].key))
            return rate;
    return NONE;
}

static bool names_a_rate(const Exchange *exchange)
{
    for (Words words = exchange->answer; words.count > 0; words = words_from(words, 1))
        if (rate_of(exchange->question, words, "a, an, per, if") != NONE)
            return true;
    return false;
}

/* "2 battalions and a battery", at the question's rates. The 1 of "2 battalions, 1 decimated" may
 * or may not be one of the 2, so that needs its "and". */
static bool rated_match(const Exchange *exchange, int *value)
{
    Words question = exchange->question, words = exchange->answer;
    int total = 0;

    while (words.count > 0) {
        int joined = *words.token->text == '+' ? 1 : list_spelt("and, plus", words), count = INCH;
        Words rest = words_from(words, joined);
        int used = list_spelt("a, an", rest) ? 1 : quantity_read(rest, &count);

        rest = words_from(rest, used);

        int special = rate_of(question, rest, "if"), rate = rate_of(question, rest, "a, an, per");

        if (used == 0 || count > ALL_LIMIT * INCH ||
            (special == NONE ? rate == NONE : total > 0 && !joined))
            return false;
        words = words_from(rest, 1);
        if (special != NONE && rate_of(question, words, "a, an, per") != NONE)
            words = words_from(words, 1);
        total += count * (special != NONE ? special : rate);
    }
    *value = quantity_as(exchange->type, total, false);
    return *value != NONE;
}

static bool number_match(const Exchange *exchange, int *value)
{
    bool negative = holds(exchange->question, DENIAL), denied = false, stated = false;
    int found = NONE, hundredths;

    for (Words words = exchange->answer; words.count > 0;) {
        int used = found != NONE             ? 0
                   : asks_distance(exchange) ? distance_read(exchange, words, &hundredths)
                                             : count_read(exchange, words, &hundredths);

        if (used > 0) {
            found = hundredths;
        } else if (found != NONE && (used = list_spelt(DENIAL, words)) > 0) {
            denied = true;
        } else if ((used = idle_words(exchange->question, words)) > 0) {
            stated |= !list_spelt(TALK, words) && !list_spelt("stand", words);
        } else {
            return false;
        }
        words = words_from(words, used);
    }

    /* To "How many have no way back?", "2 have a way back" is not 2. */
    if (found < 0 || (denied ? !negative : negative && stated))
        return false;
    *value = quantity_as(exchange->type, found, false);
    return *value != NONE;
}

/* ---- Yes and no */

static const char YES[] = "yes, yeah, yep, yup, aye, sure, correct, affirmative, indeed, ok, okay, "
                          "of course, certainly, definitely, that's right, i think so, go ahead";
static const char NO[] = "no, nope, nah, negative, not yet, not at all, not quite, none, nobody, "
                         "no one, nothing, neither, nowhere near, i don't think so, afraid not";

/* "8 inches", to a question that asks only whether something is within 6. NONE for any other. */
static int measured_verdict(const Exchange *exchange, Words words)
{
    static const Type DISTANCE = INCHES(0, 999 * INCH);
    Exchange measure = {&DISTANCE, exchange->question, exchange->question, words};
    int limit, distance;

    if (holds(exchange->question, "and, or") || !holds(words, "inch, " LONG_UNITS) ||
        !holds(exchange->question, "inch") || !number_match(&measure, &distance))
        return NONE;
    for (Words rest = exchange->question; rest.count > 0; rest = words_from(rest, 1))
        if (list_spelt("within", rest) && quantity_read(words_from(rest, 1), &limit))
            return distance <= limit;
    return NONE;
}

/* What the question's words say when they are given back: "it does not enter". Or NONE. */
static int stated_verdict(const Exchange *exchange, Words words)
{
    Words question = exchange->question;
    int denials = 0, reached = 0;
    bool echoed = false, bare = true, affirmed = false, joined = holds(words, "and");

    if (holds(question, DENIAL))
        return NONE;
    for (int used; words.count > 0; words = words_from(words, used)) {
        if ((used = list_spelt(DENIAL, words)) > 0) {
            denials++;
            continue;
        }
        if ((used = idle_words(question, words)) == 0)
            return NONE;
        affirmed |= list_spelt(AUXILIARY, words) > 0;
        if (list_spelt(TALK, words) || list_spelt(AUXILIARY, words))
            continue;

        /* "B can see A" is no answer to "Can A see B?". */
        int place = asked_at(question, words.token, reached);

        if (place == NONE && !list_spelt("within", words))
            return NONE;
        reached = max_int(place, reached);
        echoed |= g_ascii_islower(*question.token[reached].text);
        bare = false;

        /* "It is not far" denies nothing that was asked, though a unit be called FAR. */
        if (denials > 0 && !echoed)
            return NONE;
    }

    /* Half of "A and B" is no yes, and half of "A or B" is no no. */
    if (denials > 1 || (!denials && !echoed && !affirmed) ||
        (!bare && (denials ? holds(question, "or") : holds(question, "and") && !joined)))
        return NONE;
    return denials == 0;
}

/* Whether the figures in the reason for a verdict are one distance, which bears it out. */
static bool figures_agree(const Exchange *exchange, Words reason, int verdict)
{
    int figures = 0, measured = NONE, number;

    for (Words words = reason; words.count > 0;) {
        int used = quantity_read(words, &number);

        if (used > 0 && used < words.count)
            measured = measured_verdict(exchange, (Words){words.token, used + 1});
        figures += used > 0;
        words = words_from(words, max_int(used, 1));
    }
    return figures == 0 || (figures == 1 && measured == verdict && !holds(reason, COMPARISON));
}

static bool has_comma_after(const char *text, int words)
{
    g_autofree char *pattern = g_strdup_printf("^(?:[\\w']+ ){%d}[\\w']+,", words - 1);

    return text_has(pattern, text);
}

static int verdict_of(const Exchange *exchange, const char *text)
{
    Words answer = exchange->answer;
    int yes = list_spelt(YES, answer), lead = yes ? yes : list_spelt(NO, answer);
    Words rest = words_from(answer, lead);
    int verdict = measured_verdict(exchange, rest);

    if (verdict == NONE)
        verdict = stated_verdict(exchange, rest);
    if (lead == 0 || verdict == (yes > 0))
        return verdict;
    if (list_spelt("please, thanks, thank you, of them", rest) == rest.count)
        return yes > 0;

    /* After a comma, or as a new clause, comes a reason, which must not take anything back. */
    if (!has_comma_after(text, lead) &&
        !text_has("^(?:yes|yeah|yep|no|nope) (?:it|they|he|we|there|the)\\b", text))
        return !yes && stated_verdict(exchange, answer) == 0 ? 0 : NONE;
    return verdict != NONE || !figures_agree(exchange, rest, yes > 0) ||
                   holds(rest, yes ? DENIAL : YES) ||
                   holds(rest, "but, except, if, unless, only, wait, undo, cancel, sorry, maybe")
               ? NONE
               : yes > 0;
}

/* ---- Names */

/* The answer is what is left between the idle words, with as many of them as belong to it. */
static bool name_match(const Position *at, const Exchange *exchange, Words question, int viewer,
                       int *value)
{
    const Domain *domain = exchange->type->domain;
    Words answer = exchange->answer;
    int first = NONE, end = 0;

    for (int i = 0, idle; i < answer.count; i += max_int(idle, 1)) {
        Words rest = words_from(answer, i);

        if ((idle = max_int(idle_words(question, rest), list_spelt(domain->name, rest))) > 0)
            continue;
        first = first == NONE ? i : first;
        end = i + 1;
    }
    for (int from = 0; from <= first; from++) {
        for (int to = answer.count; to >= end; to--) {
            Line text = {0};

            words_add((Words){answer.token + from, to - from}, &text);
            if (value_match(at, exchange->type, viewer, text.text, value, NULL) && *value != NONE)
                return true;
        }
    }
    return false;
}

/* ---- Any answer */

static bool exchange_read(const char *question, const char *text, Tokens *asked, Tokens *said,
                          Exchange *exchange)
{
    int first = 0, count = 0;

    if (!tokens_read(text, said, NULL) || said->count == 0)
        return false;
    if (!question || !tokens_read(question, asked, NULL))
        asked->count = 0;
    for (; count < asked->count && (count == 0 || !strchr(asked->token[count - 1].text, '?'));
         count++)
        if (count > 0 && g_str_has_suffix(asked->token[count - 1].text, ".") &&
            list_spelt("how, what, which, is, are, does, do, did, can, has, have",
                       (Words){asked->token + count, 1}))
            first = count;
    exchange->whole = (Words){asked->token, asked->count};
    exchange->question = (Words){asked->token + first, count - first};
    exchange->answer = (Words){said->token, said->count};
    return true;
}

int answer_verdict(const char *question, const char *typed)
{
    /* The verdict may come last, and no man's land denies nothing. */
    static const Rewording IN_ORDER[] = {
        {"^(?!(?:yes|no)\\b)(.+?)(?:, so|,| so) (yes|no)$", "\\2, \\1"},
        {"(?<= )no[- ]man'?s[- ]land\\b", "between"},
        {"(?<=\\d) (?=(?:away|off)$)", " inches "},
    };
    g_autofree char *text = reworded(typed, IN_ORDER, COUNT(IN_ORDER));
    Tokens asked, said;
    Exchange exchange = {0};

    return exchange_read(question, text, &asked, &said, &exchange) && !strchr(text, '?')
               ? verdict_of(&exchange, text)
               : NONE;
}

static bool clause_match(const Position *at, const Type *type, int viewer, const char *question,
                         const char *text, int *value)
{
    Tokens asked, said;
    Exchange exchange = {type};

    if (type->kind == KIND_FLAG)
        return (*value = answer_verdict(question, text)) != NONE;
    if (!exchange_read(question, text, &asked, &said, &exchange))
        return false;
    if (type->domain)
        return name_match(at, &exchange, (Words){0}, viewer, value) ||
               name_match(at, &exchange, exchange.question, viewer, value);
    if (type->kind == KIND_NUMBER && names_a_rate(&exchange))
        return rated_match(&exchange, value);
    return (type->kind == KIND_NUMBER || type->kind == KIND_INCHES) &&
           number_match(&exchange, value);
}

bool answer_match(const Position *at, const Type *type, int viewer, const char *question,
                  const char *text, int *value)
{
    /* "Behind a hedge, so soft" ends in its answer. A name may have its distance after it. */
    static const Rewording CONCLUSION[] = {{"^[^?]+, (?:so|which makes it|call it) ", ""}};
    static const Rewording REMARKS[] = {
        {"^none, (?=it|they)", ""},
        {",(?: about| at| some| only| just)? [\\w.]+ inch(?:es)?(?: away| off)?$", ""},
    };

    if (clause_match(at, type, viewer, question, text, value))
        return true;

    g_autofree char *last = reworded(text, CONCLUSION, COUNT(CONCLUSION));
    g_autofree char *bare = reworded(last, REMARKS, type->domain ? COUNT(REMARKS) : 0);

    return strcmp(bare, text) != 0 && clause_match(at, type, viewer, question, bare, value);
}

bool answer_faces(const char *text, Line *faces)
{
    Tokens said;

    if (!tokens_read(text, &said, NULL))
        return false;
    for (Words words = {said.token, said.count}; words.count > 0; words = words_from(words, 1)) {
        int hundredths;

        if (number_read(words.token->text, &hundredths) || list_spelt("hit, total", words))
            line_add(faces, "%s ", words.token->text);
        else if (quantity_read((Words){words.token, 1}, &hundredths) && hundredths % INCH == 0 &&
                 g_ascii_isalpha(*words.token->text))
            line_add(faces, "%d ", hundredths / INCH);
        else if (!list_spelt(
                     "i, we, he, she, they, it, it's, is, was, a, an, and, roll, threw, got",
                     words))
            return false;
    }
    return faces->length > 0;
}
