/* Names given in full, in part, or with a slip. */
#include "core/grammar/match.h"

#include "core/grammar/wording.h"
#include "core/model/field.h"

#include <glib.h>
#include <string.h>

static Closeness part_of(const char *name, const char *key)
{
    if (g_str_has_prefix(name, key))
        return MATCH_START;
    for (const char *gap = name; (gap = strchr(gap, '-')); gap++)
        if (g_str_has_prefix(gap + 1, key))
            return MATCH_WORD;
    return MATCH_NONE;
}

static Closeness closeness_of(const Position *at, const Domain *domain, int member, const char *key,
                              Closeness least)
{
    char title[KEY_SIZE] = "";

    if (domain_has_titles(domain))
        text_fold(domain_title(at, domain, member), title);
    if (strcmp(title, key) == 0)
        return MATCH_TITLE;
    if (least >= MATCH_TITLE)
        return MATCH_NONE;

    Closeness by_id = part_of(domain_id(at->world, domain, member), key);
    Closeness by_title = part_of(title, key);

    return MAX(by_id, by_title);
}

static int rank(Closeness closeness, bool fit)
{
    return (closeness >= MATCH_TITLE) * 16 + fit * 8 + (int)closeness;
}

static Closeness spoken_closeness_of(const Position *at, const Domain *domain, int member,
                                     const char *key, Closeness least)
{
    const char *list = member_synonyms(at->world, domain, member);
    const char *id = domain_id(at->world, domain, member);
    char title[KEY_SIZE], synonym[KEY_SIZE];

    text_fold(domain_title(at, domain, member), title);
    if (key_is_form_of(key, id) || key_is_form_of(key, title))
        return MATCH_TITLE;
    while (list_next(&list, synonym))
        if (key_is_form_of(key, synonym))
            return MATCH_TITLE;
    return least <= MATCH_WORD && key_is_part_of(key, title) ? MATCH_WORD : MATCH_NONE;
}

typedef Closeness Measure(const Position *at, const Domain *domain, int member, const char *key,
                          Closeness least);

static Matches closest(const Position *at, const Domain *domain, int viewer, const char *key,
                       Closeness least, bool (*fits)(const Position *at, int member),
                       Measure *measure)
{
    Matches best = {0};

    for (int member = 0, count = domain_count(at->world, domain); *key && member < count;
         member++) {
        if (!domain_known(at, domain, viewer, member))
            continue;

        Closeness closeness = measure(at, domain, member, key, least);

        if (closeness == MATCH_NONE || closeness < least)
            continue;

        bool fit = !fits || fits(at, member);

        if (rank(closeness, fit) < rank(best.closeness, best.fit))
            continue;
        if (rank(closeness, fit) > rank(best.closeness, best.fit))
            best = (Matches){closeness, fit, 0, {0}};
        if (best.count < MATCHES_KEPT)
            best.member[best.count] = member;
        best.count++;
    }
    return best;
}

Matches match_members(const Position *at, const Domain *domain, int viewer, const char *key,
                      Closeness least, bool (*fits)(const Position *at, int member))
{
    int exact = domain_find(at->world, domain, key);

    if (exact != NONE && domain_known(at, domain, viewer, exact))
        return (Matches){MATCH_ID, !fits || fits(at, exact), 1, {exact}};
    return least < MATCH_ID ? closest(at, domain, viewer, key, least, fits, closeness_of)
                            : (Matches){0};
}

Matches match_spoken(const Position *at, const Domain *domain, int viewer, const char *key,
                     Closeness least, bool (*fits)(const Position *at, int member))
{
    Matches plain = match_members(at, domain, viewer, key, least, fits);

    if (plain.closeness >= MATCH_TITLE)
        return plain;

    Matches described = {MATCH_TITLE, .together = true};

    if (domain->described && (described.count = domain->described(at, key, described.member)) > 0) {
        described.fit = !fits || fits(at, described.member[0]);
        return described;
    }

    Matches spoken = closest(at, domain, viewer, key, least, fits, spoken_closeness_of);

    return spoken.closeness >= MATCH_TITLE || plain.count == 0 ? spoken : plain;
}

int domain_called(const Position *at, const Domain *domain, int viewer, const char *key)
{
    Matches matches = closest(at, domain, viewer, key, MATCH_WORD, NULL, spoken_closeness_of);

    return matches.count == 1 ? matches.member[0] : NONE;
}

/* The members that an answer could mean, when it is no name and no start of one. */
static Matches match_answer(const Position *at, const Domain *domain, int viewer, const char *text)
{
    static const Verb ANY = {0};
    Matches matches = {0};
    char key[KEY_SIZE];
    Tokens tokens;

    if (!tokens_read(text, &tokens, NULL))
        return matches;
    for (Words words = {tokens.token, tokens.count}; words.count > 0;
         words = words_from(words, 1)) {
        words_key(words, key);
        matches = match_spoken(at, domain, viewer, key, MATCH_WORD, NULL);
        if (matches.count > 0 || !small_words(&ANY, words))
            break;
    }
    return matches;
}

bool refuse_meanings(const char *text, const char *const *meanings, int count, Line *why)
{
    refuse(why, "\"%s\" could be ", text);
    for (int i = 0; i < count; i++)
        line_add_item(why, meanings[i], i, count, "or");
    line_add(why, ".");
    return false;
}

bool refuse_ambiguous(const Position *at, const Domain *domain, const char *text,
                      const Matches *matches, Line *why)
{
    int kept = min_int(matches->count, MATCHES_KEPT), more = matches->count - kept;

    refuse(why, "\"%s\" could be ", text);
    for (int i = 0; i < kept; i++) {
        const char *title = domain_title(at, domain, matches->member[i]);
        const char *id = domain_id(at->world, domain, matches->member[i]);
        char key[KEY_SIZE];

        text_fold(title, key);
        line_add_item(why, title, i, kept + (more > 0), "or");
        if (strcmp(key, id) != 0)
            line_add(why, " (%s)", id);
    }
    if (more > 0)
        line_add(why, " or %d more", more);
    line_add(why, ".");
    return false;
}

void nearest_offer_members(Nearest *nearest, const Position *at, const Domain *domain, int viewer)
{
    for (int member = 0, count = domain_count(at->world, domain); member < count; member++) {
        if (domain_known(at, domain, viewer, member)) {
            nearest_offer(nearest, domain_title(at, domain, member));
            nearest_offer(nearest, domain_id(at->world, domain, member));
        }
    }
}

bool refuse_unknown(const Position *at, const Domain *domain, int viewer, const char *text,
                    Line *why)
{
    Nearest nearest = {text, NULL, 0};

    if (!why)
        return false;

    Line kind = {0};

    line_add(&kind, "%s", domain->name);
    refuse(why, "There is no %s \"%s\".", g_strdelimit(kind.text, "-", ' '), text);
    nearest_offer_members(&nearest, at, domain, viewer);
    nearest_suggest(&nearest, why);
    if (!nearest.best && domain->words) {
        line_add(why, " It may be ");
        type_describe(at->world, &(Type)NAMED(domain), why);
        line_add(why, ".");
    }
    return false;
}

int domain_match(const Position *at, const Domain *domain, int viewer, const char *text, Line *why)
{
    char key[KEY_SIZE];

    text_fold(text, key);

    Matches matches = match_members(at, domain, viewer, key, MATCH_WORD, NULL);

    if (matches.count != 1 && matches.closeness < MATCH_TITLE) {
        Matches spoken = match_answer(at, domain, viewer, text);

        if (spoken.count > 0)
            matches = spoken;
    }
    if (matches.count == 1)
        return matches.member[0];
    if (matches.count > 1)
        refuse_ambiguous(at, domain, text, &matches, why);
    else
        refuse_unknown(at, domain, viewer, text, why);
    return NONE;
}

static bool sum_match(const Type *type, const char *text, int *value)
{
    Tokens tokens;
    int read;

    if ((type->kind != KIND_NUMBER && type->kind != KIND_INCHES) ||
        !tokens_read(text, &tokens, NULL) || tokens.count == 0 ||
        quantity_read((Words){tokens.token, tokens.count}, &read) != tokens.count ||
        (read = quantity_as(type, read, false)) == NONE)
        return false;
    *value = read;
    return true;
}

/* The words that say what a question counts, and all after them; or NULL. */
static const char *thing_counted(const char *question)
{
    static const char *const OPENINGS[] = {"How many of your ", "How many ", "How much "};

    for (int i = 0; i < COUNT(OPENINGS); i++) {
        const char *asked = strstr(question, OPENINGS[i]);

        if (asked)
            return asked + strlen(OPENINGS[i]);
    }
    return NULL;
}

bool count_match(const Type *type, const char *question, const char *text, int *value)
{
    const char *asked = thing_counted(question);
    Tokens tokens;
    int read = 0;

    if (!asked || !tokens_read(text, &tokens, NULL))
        return false;

    /* "air", or "air points" */
    int one = (int)strcspn(asked, " ,?");
    int two = asked[one] == ' ' ? one + 1 + (int)strcspn(asked + one + 1, " ,?") : one;
    g_autofree char *noun = g_strdup_printf("%.*s,%.*s", one, asked, two, asked);
    Words words = {tokens.token, tokens.count};
    int used = list_spelt("none, no, nil", words);

    if (used == 0)
        used = quantity_read(words, &read);
    if (used == 0 || used + list_spelt(noun, words_from(words, used)) != words.count)
        return false;
    *value = quantity_as(type, read, false);
    return *value != NONE;
}

bool value_match(const Position *at, const Type *type, int viewer, const char *text, int *value,
                 Line *why)
{
    int read;

    if (!type->domain)
        return sum_match(type, text, value) || value_read(at->world, type, text, value, why);
    if (value_read(at->world, type, text, &read, NULL) &&
        (read == NONE || spot_is_point(read) || type->domain->as_written)) {
        *value = read;
        return true;
    }
    read = domain_match(at, type->domain, viewer, text, why);
    if (read != NONE)
        *value = read;
    return read != NONE;
}

static bool names_record(const Position *at, const Slot *slot, Words words)
{
    const Domain *domain = slot->group->domain;
    char key[KEY_SIZE];

    if (words.count > (domain != NULL))
        words = words_from(words, list_spelt(slot->group->name, words));
    if (!domain || words.count == 0)
        return words.count == 0;
    words_key(words, key);
    return spoken_closeness_of(at, domain, slot->record, key, MATCH_WORD) != MATCH_NONE;
}

bool slot_is_called(const Position *at, const Slot *slot, const Token *words, int count)
{
    for (int first = 0; first < count; first++) {
        Words rest = {words + first, count - first};
        int length =
            max_int(list_spelt(slot->field->name, rest), list_spelt(slot->field->also, rest));

        if (length > 0 && (first == 0 || length == rest.count) &&
            names_record(at, slot, first == 0 ? words_from(rest, length) : (Words){words, first}))
            return true;
    }
    return false;
}
