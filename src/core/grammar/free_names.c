/* Names typed without quotes: whether one has swallowed an option, and which known one it means. */
#include "core/grammar/parse.h"

#include "core/grammar/sayings.h"
#include "core/model/state.h"

#include <glib.h>
#include <string.h>

/* The fewest letters in which the start of an option, or a slip in one, can be told from chance. */
enum { START_LEAST = 4, SLIP_LEAST = 5 };

static bool has_capital(const Token *word)
{
    return g_unichar_isupper(g_utf8_get_char(word->text));
}

bool word_is_proper(Words line, const Token *word)
{
    bool mixed = false;

    if (g_ascii_isdigit(*word->key))
        return word->key[strspn(word->key, "0123456789-")] != '\0';
    for (int i = 0; i < line.count; i++)
        mixed |= g_unichar_islower(g_utf8_get_char(line.token[i].text));
    return has_capital(word) && (mixed || line.count == 0);
}

static Words without_article(Words name)
{
    return words_from(name, name.count > 1 && strcmp(name.token->key, "the") == 0);
}

/* A parse of the name alone, in which what the command has already is filled. */
static Parse probe_of(const Parse *parse, int index)
{
    Parse probe = *parse;

    probe.words = parse->name[index];
    probe.latitude = AS_SPOKEN;
    probe.why = NULL;
    for (int i = 0; i < probe.count; i++)
        probe.filled[i] |= is_given(probe.command.arg[i]);
    return probe;
}

/* Whether the word can only be meant as part of the name: it is the first after the keyword, or has
 * a capital. */
static bool is_plainly_name(const Parse *parse, int index, int word)
{
    Words name = parse->name[index];
    const Token *token = &name.token[word];

    return (parse->labelled[index] && token <= without_article(name).token) ||
           (has_capital(token) && word_is_proper(parse->words, token));
}

static bool is_near(const char *key, const char *word)
{
    return word && strlen(key) >= SLIP_LEAST && text_slips(key, word) == 1;
}

static const char *label_of(const Arg *arg)
{
    return arg->keyword && !is_filler(arg->keyword) ? arg->keyword : arg->name;
}

/* The option of this argument that the words from here are, or all but are; or NULL. */
static const char *option_at(const Parse *probe, int other, int word)
{
    const Arg *arg = &probe->args[other];
    const Domain *domain = arg->type.domain;
    const char *key = token_at(probe, word)->key;
    bool flag = arg->type.kind == KIND_FLAG;

    if (label_length(probe, other, word) && (flag || arg->keyword || is_numeric(arg)))
        return arg->keyword ? arg->keyword : arg->name;
    if (domain && domain->words) {
        Offer offer = offer_value(probe, other, word, MATCH_TITLE);

        if (offer.words && arg_goes_bare(arg))
            return domain->words[offer.matches.member[0]];
        for (const char *const *value = domain->words; word > 0 && *value; value++)
            if (is_near(key, *value))
                return *value;
    }
    if (word > 0 && (flag || arg->keyword) &&
        (is_near(key, label_of(arg)) ||
         (strlen(key) >= START_LEAST && g_str_has_prefix(label_of(arg), key))))
        return label_of(arg);
    return NULL;
}

static bool doubt(Words name, Line *why)
{
    line_add(why, " If it is all one name, put it in quotes: \"");
    words_add(name, why);
    line_add(why, "\".");
    if (why)
        why->kind = REFUSED_AS_AMBIGUOUS;
    return true;
}

static bool doubt_option(const Parse *probe, int word, const char *option, Line *why)
{
    refuse(why, "\"");
    words_add(words_from(probe->words, word), why);
    line_add(why, "\" looks like an option, and not part of a name.");
    if (option && strcmp(option, token_at(probe, word)->key) != 0)
        line_add(why, " Did you mean \"%s\"?", option);
    verb_advise(probe->command.verb, why);
    return doubt(probe->words, why);
}

static bool doubt_lead(const Parse *probe, int word, Line *why)
{
    int piece = verb_arg_with(probe->command.verb, ARG_PIECE);
    Line lead = {0};

    words_add((Words){probe->words.token, word}, &lead);
    if (piece != NONE && !probe->filled[piece] && probe->args[piece].type.domain)
        refuse_unknown(probe->at, probe->args[piece].type.domain, decider(probe->at), lead.text,
                       why);
    else
        refuse(why, "\"%s\" means nothing here.", lead.text);
    return doubt(probe->words, why);
}

static bool begins_an_order(const Position *at, Words words)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    if (words.count == 0 || has_capital(words.token))
        return false;

    /* Only a verb is followed as in "and sight the Grenadiers". */
    if (words.count > 2 && !is_filler(words.token->key) && strcmp(words.token[1].key, "the") == 0)
        return true;

    /* "And reserve trench" goes on with a name, but "and spot 16th" does not. */
    bool names_one = words.count > 1 && word_is_proper(words, &words.token[1]);

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++)
        if ((names_one || !(verbs[i]->flags & VERB_ANY_TIME)) && saying_begins(verbs[i], words))
            return true;
    return false;
}

/* Whether a name is over before this word, and the sentence goes on to say how, when or why. */
static bool starts_clause(Words name, int word, const Position *at)
{
    static const char JOINTS[] =
        "with, without, using, then, instead, against, but, so, if, unless, until, when, while, "
        "because, despite, regardless, rather, not, never, as soon as, as fast as, as well, asap, "
        "no new, no order, avoiding, ignoring, keeping, escorting, escorted, supported, "
        "supporting, "
        "covered by, followed by, at full, at top, at speed, at once, this turn, next turn";
    static const char MANNERS[] =
        "quickly, slowly, rapidly, swiftly, steadily, carefully, cautiously, boldly, quietly, "
        "immediately, urgently, directly, heavily, briefly, continuously, aggressively";
    Words rest = words_from(name, word);

    if (word == 0)
        return false;
    if (strcmp(rest.token->key, "and") == 0)
        return begins_an_order(at, words_from(rest, 1));
    return list_spelt(JOINTS, rest) || list_spelt(MANNERS, rest);
}

static bool swallows_option(const Parse *parse, int index, Line *why)
{
    Parse probe = probe_of(parse, index);
    int count = probe.words.count, first = count - without_article(probe.words).count;

    for (int word = 0; word < count; word++) {
        if (is_plainly_name(parse, index, word))
            continue;
        if (starts_clause(probe.words, word, parse->at))
            return doubt_option(&probe, word, NULL, why);

        /* In "advance 7th on the mill" there may be no 7th, but that is not where it is going. */
        if (word > 0 && !parse->labelled[index] &&
            g_strcmp0(parse->args[index].keyword, token_at(&probe, word)->key) == 0)
            return doubt_lead(&probe, word, why);
        for (int other = 0; other < probe.count; other++) {
            const Arg *arg = &probe.args[other];
            const char *option = probe.filled[other] ? NULL : option_at(&probe, other, word);

            /* "Fort Vaux" gives no figure for a fortress. */
            if (index == 0 && word == 0 && count > 1 && is_numeric(arg) && !arg_required(arg) &&
                !offer_value(&probe, other, 1, MATCH_TITLE).words &&
                !is_filler(probe.words.token[1].key))
                continue;

            /* "the wire walking 3" has a number that an option could take; "hill 6" is a name. */
            if (!option && !probe.filled[other] && word > first && is_numeric(arg) &&
                !arg_required(arg) && offer_value(&probe, other, word + 1, MATCH_TITLE).words)
                option = label_of(arg);
            if (!option && word > first && arg->flags & ARG_BARE && offer_bare(&probe, word).words)
                option = label_of(arg);
            if (option)
                return doubt_option(&probe, word, option, why);
        }
    }
    return false;
}

static Matches known_as(const Parse *parse, int index, Words words, Closeness least)
{
    const Arg *arg = &parse->args[index];
    char key[KEY_SIZE];

    words_key(words, key);

    Matches matches =
        match_members(parse->at, arg->among, decider(parse->at), key, least, arg->fits);

    return matches.fit ? matches : (Matches){0};
}

/* Whether the key, which ends in a hyphen, is all of the title but its number: "1st Borders". */
static bool lacks_only_ordinal(const char *key, const char *title)
{
    g_autofree char *first = g_strndup(title, strcspn(title, "-"));
    g_autofree char *whole = g_strconcat(first, "-", key, NULL);

    whole[strlen(whole) - 1] = '\0';
    return ordinal_read(first) != NONE && strcmp(whole, title) == 0;
}

/* The known names that begin with these whole words, or have only a number before them. */
static Matches known_starting(const Parse *parse, int index, Words words)
{
    const Arg *arg = &parse->args[index];
    Matches matches = known_as(parse, index, words, MATCH_TITLE);
    char key[KEY_SIZE], title[KEY_SIZE];

    if (matches.count > 0)
        return matches;
    words_key(words, key);
    g_strlcat(key, "-", KEY_SIZE);
    for (int i = 0, count = domain_count(parse->at->world, arg->among); i < count; i++) {
        if (!domain_known(parse->at, arg->among, decider(parse->at), i) ||
            (arg->fits && !arg->fits(parse->at, i)))
            continue;
        text_fold(domain_title(parse->at, arg->among, i), title);
        if (!g_str_has_prefix(title, key) && !lacks_only_ordinal(key, title) &&
            !(g_str_has_prefix(title, "the-") && g_str_has_prefix(title + strlen("the-"), key)))
            continue;
        if (matches.count < MATCHES_KEPT)
            matches.member[matches.count] = i;
        matches.count++;
    }
    return matches;
}

/* "RFA shrapnel" is a known name and a word more. */
static bool runs_past_known(const Parse *parse, int index, Line *why)
{
    const Domain *among = parse->args[index].among;
    Words name = without_article(parse->name[index]);

    if (!among || known_starting(parse, index, name).count > 0)
        return false;
    for (int count = name.count - 1; count > 0; count--) {
        Matches matches = known_as(parse, index, (Words){name.token, count}, MATCH_TITLE);

        if (matches.count == 0 || word_is_proper(parse->words, &name.token[count]))
            continue;
        refuse(why, "%s is known, but \"", domain_title(parse->at, among, matches.member[0]));
        words_add(words_from(name, count), why);
        line_add(why, "\" means nothing here.");
        return doubt(parse->name[index], why);
    }
    return false;
}

/* In "add allies Poles 3 smg reserve", nothing says that the last word is a battlegroup. */
static bool is_stray(const Parse *parse, int index, Line *why)
{
    const Arg *arg = &parse->args[index];
    bool second = false;

    for (int other = 0; other < parse->count; other++)
        second |= parse->name[other].count > 0 ? parse->name[other].token < parse->name[index].token
                                               : parse->args[other].type.kind == KIND_TEXT &&
                                                     is_given(parse->command.arg[other]);
    if (!second || parse->labelled[index] || !arg->keyword || arg_required(arg))
        return false;

    Line text = {0};

    words_add(parse->name[index], &text);
    refuse_as(why, REFUSED_AS_AMBIGUOUS,
              "\"%s\" means nothing here. If it is the %s, say \"%s %s\".", text.text, arg->name,
              arg->keyword, text.text);
    verb_advise(parse->command.verb, why);
    return true;
}

static bool is_unquoted(Words name)
{
    return name.count > 0 && !name.token->quoted;
}

/* The "12/2" of "attack Lens 12/2", where a number should follow the name and none does. */
static bool ends_in_figures(const Parse *parse, Words name)
{
    return name.count > 1 && parse->count > 1 && is_numeric(&parse->args[1]) &&
           arg_required(&parse->args[1]) && !parse->filled[1] &&
           g_regex_match_simple("^[0-9]+/[0-9]+$", name.token[name.count - 1].text, 0, 0);
}

bool name_is_doubtful(const Parse *parse, int index, Line *why)
{
    Words name = parse->name[index];

    if (!is_unquoted(name))
        return false;
    if (is_stray(parse, index, why))
        return true;
    if (*name.token->text == '-' && g_ascii_isalpha(name.token->text[1])) {
        refuse(why, "A minus sign takes nothing away here: say so in a word, such as \"remove\".");
        return doubt(name, why);
    }
    if (parse->args[index].among && known_as(parse, index, name, MATCH_TITLE).count > 0)
        return false;
    if (parse->args[index].among && list_spelt("it, them, him, us", name) &&
        !has_capital(name.token)) {
        refuse(why, "Say who or what \"%s\" is.", name.token->text);
        return doubt(name, why);
    }
    if (index == 0 && ends_in_figures(parse, name)) {
        refuse(why, "Give each figure apart, with its name.");
        verb_advise(parse->command.verb, why);
        return doubt(name, why);
    }
    return swallows_option(parse, index, why) || runs_past_known(parse, index, why);
}

/* Whether the name begins with the end of something else, as "cars" does after "armoured"; or with
 * another word for its own keyword. */
static bool starts_early(const Parse *parse, int index)
{
    Parse line = *parse;
    int start = (int)(parse->name[index].token - parse->words.token);

    line.latitude = AS_SPOKEN;
    memset(line.filled, 0, sizeof line.filled);
    for (int back = 1; back <= min_int(start, 2); back++)
        if (bare_value_length(&line, start - back) > back)
            return true;
    return !parse->labelled[index] && list_spelt(parse->args[index].also, parse->name[index]);
}

int name_oddness(const Parse *parse, int index)
{
    Parse probe = probe_of(parse, index);
    int oddness = starts_early(parse, index) * 2, number;

    /* The 1 of "2 infantry 1 lmg" is a count. */
    oddness += is_unquoted(probe.words) && verb_arg_with(probe.command.verb, ARG_COUNTED) != NONE &&
               probe.words.count == 1 && number_read(probe.words.token->text, &number);

    memset(probe.filled, 0, sizeof probe.filled);
    for (int word = 0; is_unquoted(probe.words) && word < probe.words.count; word++) {
        Words rest = words_from(probe.words, word);
        bool odd = (word > 0 || !parse->labelled[index]) && strlen(rest.token->key) > 1 &&
                   small_words(probe.command.verb, rest) == rest.count;

        if (is_plainly_name(parse, index, word))
            continue;

        /* "over Cambrai" */
        odd |= word == 0 && rest.count > 1 && strlen(rest.token->key) > 1 &&
               !is_filler(rest.token->key) && small_words(probe.command.verb, rest) > 0;
        for (int other = 0; other < probe.count && !is_filler(rest.token->key); other++) {
            const Domain *domain = probe.args[other].type.domain;
            int label = label_length(&probe, other, word);

            odd |= label > 0 && (is_numeric(&probe.args[other]) ||
                                 (label == rest.count && probe.args[other].keyword));
            odd |= domain && (domain->words || domain == &SIDE_DOMAIN) &&
                   offer_value(&probe, other, word, MATCH_TITLE).words;
        }
        oddness += odd * (1 + (rest.count == 1));
    }
    return oddness;
}

bool name_resolve(const Parse *parse, int index, Line *name, Line *why)
{
    const Domain *among = parse->args[index].among;
    Words typed = parse->name[index];
    Matches matches = {0};

    words_add(typed, name);
    if (among && is_unquoted(typed) && known_as(parse, index, typed, MATCH_TITLE).count == 0)
        matches = known_starting(parse, index, without_article(typed));
    if (matches.count > 1) {
        refuse_ambiguous(parse->at, among, name->text, &matches, why);
        line_add(why, " If it is a new name, put it in quotes.");
        return false;
    }
    if (matches.count == 1) {
        line_clear(name);
        line_add(name, "%s", domain_title(parse->at, among, matches.member[0]));
    }
    return true;
}
