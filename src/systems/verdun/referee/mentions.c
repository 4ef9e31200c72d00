/* Finds the forces that a referee's line mentions, and names their units where the grammar could
 * not: "72/5,6", "u1-4", "2 heavy 1 field". A line that needs none of this is left as it is. */
#include "core/grammar/rewording.h"
#include "core/grammar/wording.h"
#include "systems/verdun/referee/referee.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ADDED = -2, NUMBER_LIMIT = 999 }; /* ADDED stands for a formation in "u4" */

#define NOUNS TROOPS ", " GUNS
#define EVERY_GUN "everything, all guns, all the guns, all batteries, all artillery, every gun"
#define NUMBERS "^\\d{1,3}(?:(?:[-/+,&]|\\.\\.)u?\\d{1,3})*$"

typedef struct Mention {
    int first, end; /* its words */
    int formation, arm, count;
    bool again;  /* whoever has just routed an enemy */
    bool spaced; /* one number, after a space: "xviii 8" */
    bool plain;  /* the grammar reads it rightly as it stands */
    Party units; /* those that it names by number, or that it has been found to mean */
} Mention;

typedef struct Scan {
    const Position *at;
    Words words;
    Line *why;
    bool refused;
} Scan;

static const char *word_at(const Scan *scan, int index)
{
    return index >= 0 && index < scan->words.count ? scan->words.token[index].text : "";
}

static int spelt(const Scan *scan, int index, const char *list)
{
    return index >= 0 && index < scan->words.count
               ? list_spelt(list, words_from(scan->words, index))
               : 0;
}

/* ---- Formations */

/* The one formation with this id, or whose name begins with this word. */
static int formation_begun(const Position *at, const char *key)
{
    int found = NONE, count = 0;
    size_t length = strlen(key);
    char title[KEY_SIZE];

    EACH_FORMATION (i, at) {
        if (formation_of(at, i)->side == NONE)
            continue;
        if (strcmp(domain_id(at->world, &VERDUN_FORMATIONS, i), key) == 0)
            return i;
        text_fold(verdun_formation_name(at, i), title);
        if (strncmp(title, key, length) == 0 && (!title[length] || title[length] == '-')) {
            found = i;
            count++;
        }
    }
    return count == 1 && domain_called(at, &SIDE_DOMAIN, REFEREE, key) == NONE ? found : NONE;
}

/* "72" for the 72nd, "75" for the 75mm, and "18th" for XVIII Corps. */
static int formation_numbered(const Position *at, int number)
{
    static const char *const ENDINGS[] = {"st", "nd", "rd", "th", "mm"};
    static const char *const ONES[] = {"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    char key[KEY_SIZE];

    for (int i = 0; i < COUNT(ENDINGS); i++) {
        snprintf(key, sizeof key, "%d%s", number, ENDINGS[i]);
        if (formation_begun(at, key) != NONE)
            return formation_begun(at, key);
    }
    if (number < 1 || number >= 40)
        return NONE;
    snprintf(key, sizeof key, "%.*s%s", number / 10, "xxx", ONES[number % 10]);
    return formation_begun(at, key);
}

/* Whether the name is a formation's, an arm's, or both. A bare figure is a name only in "72/5". */
static bool read_name(const Position *at, const char *name, bool numbered, Mention *mention)
{
    char key[KEY_SIZE];

    text_fold(name, key);
    if (!*key || !isalnum((unsigned char)name[strlen(name) - 1]))
        return false;

    bool figure = text_has("^\\d{1,3}$", key);

    mention->arm = text_has("^heav(y|ies)$", key) ? domain_find(at->world, &VERDUN_ARMS, "heavy")
                   : strcmp(key, "field") == 0    ? domain_find(at->world, &VERDUN_ARMS, key)
                                                  : NONE;
    mention->formation = figure ? NONE : formation_begun(at, key);
    mention->plain = mention->formation != NONE;
    if (mention->formation == NONE && (figure ? numbered : ordinal_read(key) != NONE))
        mention->formation =
            formation_numbered(at, figure ? (int)strtol(key, NULL, 10) : ordinal_read(key));
    if (mention->formation == NONE && numbered && strcmp(key, "u") == 0)
        mention->formation = ADDED;
    return mention->formation != NONE || mention->arm != NONE;
}

/* Beside a figure, any word or beginning that the grammar would take for a formation is one, or the
 * figures of "chasseurs 1 and 2" would be left over as a count. */
static bool read_loose_name(const Scan *scan, int index, Mention *mention)
{
    if (!text_has("^[a-z]{4,}$", word_at(scan, index)) ||
        spelt(scan, index, NOUNS ", german, french, corps, division, reserve, count") ||
        !(text_has(NUMBERS, word_at(scan, index + 1)) ||
          text_has("^\\d+$", word_at(scan, index - 1))))
        return false;
    mention->arm = NONE;
    mention->formation =
        domain_match(scan->at, &VERDUN_FORMATIONS, REFEREE, word_at(scan, index), NULL);
    mention->plain = true;
    return mention->formation != NONE;
}

/* Reads the word as a name, and returns the numbers that are joined to it; or NULL. */
static const char *read_head(const Scan *scan, int index, Mention *mention)
{
    const char *word = word_at(scan, index);
    int length = (int)strlen(word);

    for (int cut = length; cut > 0; cut--) {
        char name[KEY_SIZE];
        bool marked = word[cut] && strchr("-/#", word[cut]);
        const char *numbers = word + cut + marked;

        snprintf(name, sizeof name, "%.*s", cut, word);

        bool joined =
            marked || (isalpha((unsigned char)word[cut - 1]) && (cut > 2 || text_has("^u$", name)));

        if ((cut == length || (joined && text_has(NUMBERS, numbers))) &&
            read_name(scan->at, name,
                      cut < length || spelt(scan, index + 1, "corps, div, division"), mention))
            return numbers;
    }
    return read_loose_name(scan, index, mention) ? "" : NULL;
}

/* Steps over the rest of a formation's name: "Reserve Corps", "div". */
static int after_name(const Scan *scan, int index, const Mention *mention)
{
    char title[KEY_SIZE] = "";

    if (mention->formation >= 0)
        text_fold(verdun_formation_name(scan->at, mention->formation), title);
    for (; index < scan->words.count; index++) {
        Line part = {0};

        line_add(&part, "-%s", scan->words.token[index].key);
        if (!spelt(scan, index, GUNS) &&
            (part.length <= 3 || !strstr(title, part.text) || spelt(scan, index, "heavy, field")))
            break;
    }
    return index;
}

/* ---- Units by number */

/* The unit with this number in its id. An added formation's are counted from its first. */
static int unit_numbered(const Position *at, const Mention *mention, int number)
{
    int formation = mention->formation;
    Line id = {0};

    if (formation < 0)
        line_add(&id, "u%d", number);
    else
        line_add(&id, "%s-%d", domain_id(at->world, &VERDUN_FORMATIONS, formation), number);

    int unit = formation == NONE ? NONE : domain_find(at->world, &VERDUN_UNITS, id.text);

    if (unit != NONE || formation == ADDED)
        return unit != NONE && unit_of(at, unit)->formation != NONE ? unit : NONE;
    EACH_UNIT (i, at) {
        const Unit *other = unit_of(at, i);
        bool member = formation != NONE ? other->formation == formation
                                        : other->formation != NONE && other->arm == mention->arm &&
                                              other->side == acting_side(at);

        if (member && --number == 0)
            return i;
    }
    return NONE;
}

/* Adds "1,2" or "1-4". `last` is the number before, from which a range may run. */
static void add_numbers(Scan *scan, const char *text, bool range, int *last, Mention *mention)
{
    while (*text && !scan->refused) {
        char *end;
        int number = (int)strtol(text + strcspn(text, "0123456789"), &end, 10);

        if (range && number <= *last)
            scan->refused =
                !refuse(scan->why, "A range runs upward, and not from %d to %d.", *last, number);
        for (int next = range ? *last + 1 : number; next <= number && !scan->refused; next++) {
            int unit = unit_numbered(scan->at, mention, next);

            if (unit == NONE)
                scan->refused = !refuse(scan->why, "\"%s\" has no unit %d; \"roster\" lists them.",
                                        word_at(scan, mention->first), next);
            else if (!verdun_in_party(&mention->units, unit))
                enlist(&mention->units, unit);
        }
        *last = number;
        range = *end == '-' || *end == '.';
        text = end;
    }
}

static int figure_at(const Scan *scan, int index)
{
    int hundredths;

    if (index >= scan->words.count ||
        !quantity_read((Words){scan->words.token + index, 1}, &hundredths) ||
        strchr(word_at(scan, index), '+'))
        return NONE;
    return quantity_as(&(Type)NUMBER(1, NUMBER_LIMIT), hundredths, false);
}

/* Where the name stands that a figure counts, as in "4 battalions of xviii"; or NONE. */
static int counted_name(const Scan *scan, int index)
{
    int name = index + 1;
    Mention mention;

    if (figure_at(scan, index) == NONE || spelt(scan, index - 1, "count, turn"))
        return NONE;
    while (spelt(scan, name, NOUNS ", of, from, the, german, french") &&
           !read_head(scan, name, &mention))
        name++;

    const char *numbers = read_head(scan, name, &mention);

    return numbers && !*numbers ? name : NONE;
}

/* In "heavy 1 2 field" the 2 counts, but in "heavy 1 2 72nd 5" it does not. */
/* NOLINTNEXTLINE(misc-no-recursion): each call is further along the line. */
static bool is_count(const Scan *scan, int index)
{
    int name = counted_name(scan, index);

    if (figure_at(scan, index) != NONE && spelt(scan, index + 1, NOUNS ", of"))
        return true;
    return name != NONE &&
           (!text_has(NUMBERS, word_at(scan, name + 1)) || is_count(scan, name + 1));
}

/* "72-5" and "14/2" are units. "1-4" is not, and nor is "3-1", a range typed backward. */
static bool is_new_unit(const Scan *scan, int index)
{
    Mention other;
    const char *numbers = read_head(scan, index, &other);

    return numbers && !text_has("^\\d-", word_at(scan, index)) &&
           strtol(word_at(scan, index), NULL, 10) > strtol(numbers, NULL, 10);
}

/* Reads on through "5 and 6", "1 to 4" and "u1 to u4". */
static void read_numbers(Scan *scan, int last, Mention *mention)
{
    while (!scan->refused) {
        bool named = mention->units.count > 0;
        bool range = named && text_has("^(to|thru|through|-)$", word_at(scan, mention->end));
        bool joined = named && text_has("^(and|&|\\+)$", word_at(scan, mention->end));
        int index = mention->end + (range || joined);
        const char *word = word_at(scan, index);
        Mention other;
        const char *numbers = range ? read_head(scan, index, &other) : NULL;

        if (numbers && *numbers && other.formation == mention->formation &&
            !text_has(NUMBERS, word))
            word = numbers;
        else if (!text_has(NUMBERS, word) || spelt(scan, index + 1, NOUNS ", of, hex") ||
                 (named && (is_count(scan, index) ||
                            (!joined && !range && strtol(word, NULL, 10) <= last))) ||
                 (named && strchr(word, '/')) || is_new_unit(scan, index))
            return;
        mention->spaced = !named && text_has("^\\d+$", word);
        mention->plain &= mention->spaced;
        mention->end = index + 1;
        add_numbers(scan, word, range, &last, mention);
    }
}

static bool is_added(const Position *at, const Mention *mention)
{
    return mention->formation < 0 || is_given(formation_of(at, mention->formation)->name);
}

/* "xviii x8", "xviii 8 battalions"; and "guards 3", since added units have no such numbers. */
static bool read_count_after(const Scan *scan, Mention *mention)
{
    const char *word = word_at(scan, mention->end);
    int index = mention->end, noun = spelt(scan, index + 1, NOUNS);
    bool alone =
        is_added(scan->at, mention) && !text_has("^(\\d+|to|and)$", word_at(scan, index + 1));

    if (text_has("^x\\d{1,2}$", word)) {
        mention->count = (int)strtol(word + 1, NULL, 10);
        mention->plain = false;
        noun = 0;
    } else if (figure_at(scan, index) != NONE && (noun || alone) &&
               counted_name(scan, index) == NONE) {
        mention->count = figure_at(scan, index);
    } else {
        return false;
    }
    mention->end += 1 + noun;
    return true;
}

static bool read_mention(Scan *scan, int index, Mention *mention)
{
    int name = counted_name(scan, index), all = spelt(scan, index, "all, all of, all the, rest of");
    int last = 0;
    Mention arm;

    *mention = (Mention){index, index + 1, NONE, NONE, NONE};
    if (index == 0 && spelt(scan, index, "again") && at_step(scan->at, STEP_ASSAULT))
        return mention->again = true;
    if (index == 0 && spelt(scan, index, EVERY_GUN) &&
        (at_step(scan->at, STEP_BOMBARD) || at_step(scan->at, STEP_COUNTER_BATTERY))) {
        mention->end = spelt(scan, index, EVERY_GUN);
        return !read_head(scan, mention->end + spelt(scan, mention->end, "of, from"), &arm);
    }
    if (name != NONE)
        mention->count = figure_at(scan, index);
    else
        name = index + all;

    const char *numbers = read_head(scan, name, mention);

    if (!numbers)
        return false;
    mention->plain &= !all;
    mention->end = *numbers ? name + 1 : after_name(scan, name + 1, mention);
    if (*numbers) {
        add_numbers(scan, numbers, false, &last, mention);
        mention->plain =
            domain_find(scan->at->world, &VERDUN_UNITS, scan->words.token[name].key) != NONE;
    } else if (mention->arm == NONE && is_added(scan->at, mention) &&
               spelt(scan, mention->end, "heavy, field") && read_head(scan, mention->end, &arm)) {
        mention->arm = arm.arm;
        mention->plain = false;
        mention->end = after_name(scan, mention->end + 1, mention);
    }
    if (mention->count == NONE && (*numbers || !read_count_after(scan, mention)))
        read_numbers(scan, last, mention);
    return true;
}

/* ---- What the mentions come to */

static int side_of(const Position *at, const Mention *mention)
{
    if (mention->units.count > 0)
        return unit_of(at, mention->units.unit[0])->side;
    return mention->formation >= 0 ? formation_of(at, mention->formation)->side : acting_side(at);
}

/* In "french guns u19 u20" the first two words add nothing, so long as they are true. */
static bool read_with_side(Scan *scan, int index, Mention *mention)
{
    int side = spelt(scan, index, "french") ? FRENCH : spelt(scan, index, "german") ? GERMAN : NONE;
    int noun = spelt(scan, index + 1, NOUNS);

    if (side == NONE || spelt(scan, 0, "set") || !read_mention(scan, index + 1 + noun, mention) ||
        side_of(scan->at, mention) != side || (noun && mention->units.count == 0))
        return read_mention(scan, index, mention);
    mention->first = index;
    mention->plain = false;
    return true;
}

/* Picks the units of a mention that has no numbers, leaving out those that are `taken`. */
static bool pick_units(const Position *at, Mention *mention, const Party *taken, Line *why)
{
    Ability *test = at_step(at, STEP_ASSAULT) ? verdun_may_assault
                    : at_step(at, STEP_MOVE)  ? verdun_may_move
                                              : verdun_may_fire;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (in_play_for(unit, acting_side(at)) && mention->units.count != mention->count &&
            (mention->formation == NONE || unit->formation == mention->formation) &&
            (mention->arm == NONE || unit->arm == mention->arm) &&
            (!mention->again || unit->routs > 0) && !verdun_in_party(taken, i) && test(at, i, NULL))
            enlist(&mention->units, i);
    }
    mention->plain = false;
    if (mention->again && mention->units.count == 0)
        return refuse(why, "Nobody has routed an enemy and may assault again (VH18).");
    return mention->units.count >= given_or(mention->count, 1) ||
           refuse(why, "%s can bring only %d now.",
                  mention->formation >= 0 ? verdun_formation_name(at, mention->formation)
                                          : side_title(at->world, acting_side(at)),
                  mention->units.count);
}

/* Results fall on particular units, so a count of the enemy will do only if it is of them all. */
static bool pick_targets(const Position *at, Mention *mention, Line *why)
{
    const char *name = verdun_formation_name(at, mention->formation);
    Party *units = &mention->units;
    Line example = {0};

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->formation == mention->formation && unit->status == ON_MAP &&
            (mention->arm == NONE || unit->arm == mention->arm))
            enlist(units, i);
    }
    mention->plain = false;
    if (units->count < mention->count)
        return refuse(why, "%s has only %d on the table.", name, units->count);
    for (int i = 0; i < mention->count; i++)
        line_add(&example, "%s%s", i ? " " : "",
                 domain_id(at->world, &VERDUN_UNITS, units->unit[i]));
    return units->count == mention->count || refuse(why, "Which %d of %s? Name them, as in \"%s\".",
                                                    mention->count, name, example.text);
}

/* The grammar has one count, which is of all who take part. So where there are several forces,
 * each count becomes its units. */
static bool settle(const Scan *scan, Mention *mentions, int count)
{
    const Position *at = scan->at;
    int side = acting_side(at), own = 0;
    Party taken = {0};

    for (Mention *mention = mentions; mention < mentions + count; mention++) {
        /* To the French too, "2 heavy" are their own. */
        if (mention->arm != NONE && mention->units.count == 0 && side_of(at, mention) != side &&
            (mention->count != NONE || (count > 1 && mention->first == 0)))
            mention->formation = NONE;
        own += side_of(at, mention) == side;
        for (int i = 0; i < mention->units.count; i++)
            if (!verdun_in_party(&taken, mention->units.unit[i]))
                enlist(&taken, mention->units.unit[i]);
    }
    for (Mention *mention = mentions; mention < mentions + count; mention++) {
        bool ours = side_of(at, mention) == side, counted = mention->count != NONE;

        if (mention->units.count > 0)
            continue;
        if (!ours && counted && own > 0 && !at_step(at, STEP_MOVE) &&
            !pick_targets(at, mention, scan->why))
            return false;
        if (!ours || !(mention->formation == NONE || (counted && own > 1) ||
                       (mention->arm != NONE && is_added(at, mention))))
            continue;
        if (!pick_units(at, mention, &taken, scan->why))
            return false;
        for (int i = 0; i < mention->units.count; i++)
            enlist(&taken, mention->units.unit[i]);
    }
    return true;
}

/* A battalion seldom assaults alone, so "xviii 8 vs" may well mean eight of them. */
static bool check_spaced(const Scan *scan, const Mention *mentions, int count)
{
    const Position *at = scan->at;

    if (!at_step(at, STEP_ASSAULT) || count == 0 || mentions->first > 0 || !mentions->spaced ||
        figure_at(scan, mentions->end - 1) == 1 || side_of(at, mentions) != acting_side(at) ||
        !spelt(scan, mentions->end, "vs, against, attack, assault"))
        return true;
    return refuse(scan->why, "Is that one battalion, or %s? Type \"%s-%s\" or \"%s %s\".",
                  word_at(scan, mentions->end - 1), word_at(scan, 0),
                  word_at(scan, mentions->end - 1), word_at(scan, mentions->end - 1),
                  word_at(scan, 0));
}

/* "2 heavy on 72/1, 2 field on 72/2" is two reports, and never one. */
static bool check_one_report(const Scan *scan, const Mention *mentions, int count)
{
    int side = acting_side(scan->at), aims = 0;

    for (int i = 1; i < count; i++)
        aims += side_of(scan->at, &mentions[i - 1]) == side &&
                side_of(scan->at, &mentions[i]) != side && mentions[i - 1].end < mentions[i].first;
    return aims < 2 || refuse(scan->why, "That is two reports. Put \";\" between them.");
}

static void write_mention(const Position *at, const Mention *mention, Line *out)
{
    for (int i = 0; i < mention->units.count; i++)
        line_add(out, "%s ", domain_id(at->world, &VERDUN_UNITS, mention->units.unit[i]));
    if (mention->units.count > 0)
        return;
    line_add(out, "%s ", domain_id(at->world, &VERDUN_FORMATIONS, mention->formation));
    if (mention->count != NONE)
        line_add(out, "count %d ", mention->count);
}

/* `remove` takes one unit at a time. */
static void write_removals(const Scan *scan, const Mention *mention, Line *out)
{
    line_clear(out);
    for (int i = 0; i < mention->units.count; i++) {
        line_add(out, "%sremove %s ", i ? "\n" : "",
                 domain_id(scan->at->world, &VERDUN_UNITS, mention->units.unit[i]));
        words_add(words_from(scan->words, mention->end), out);
    }
}

static void write_out(const Scan *scan, const Mention *mentions, int count, Line *out)
{
    const Mention *next = mentions;

    line_clear(out);
    for (int index = 0; index < scan->words.count;) {
        while (next < mentions + count && next->plain)
            next++;
        if (next < mentions + count && next->first == index) {
            write_mention(scan->at, next, out);
            index = next++->end;
        } else {
            line_add(out, "%s ", word_at(scan, index++));
        }
    }
    out->text[--out->length] = '\0';
}

/* "72nd-5 dem" in a report adds nothing, so long as the roster agrees. */
static void read_state(Scan *scan, Mention *mention)
{
    if (mention->units.count == 0 || spelt(scan, 0, "set") ||
        !text_has("^\\(?(dem|demorali[sz]ed)\\)?$", word_at(scan, mention->end)))
        return;

    int unit = mention->units.unit[mention->units.count - 1];

    if (!unit_of(scan->at, unit)->demoralized)
        scan->refused =
            !refuse(scan->why,
                    "The roster has %s in good order. If that is wrong, first type "
                    "\"%s demoralized\".",
                    verdun_name(scan->at, unit), domain_id(scan->at->world, &VERDUN_UNITS, unit));
    mention->end++;
    mention->plain = false;
}

bool verdun_name_units(const Position *at, Line *line, Line *why)
{
    Tokens tokens;

    if (text_has("\"|\\?$", line->text) || !tokens_read(line->text, &tokens, NULL))
        return true;

    Scan scan = {at, {tokens.token, tokens.count}, why};
    Mention mentions[TOKENS_LIMIT];
    int count = 0;
    bool plain = true;

    for (int index = 0; index < tokens.count && !scan.refused; index++) {
        if (read_with_side(&scan, index, &mentions[count])) {
            read_state(&scan, &mentions[count]);
            index = mentions[count++].end - 1;
        }
    }
    if (scan.refused)
        return false;
    if (spelt(&scan, 0, "remove")) {
        if (count == 1 && mentions->first == 1 && mentions->units.count > 0 && !mentions->plain)
            write_removals(&scan, mentions, line);
        return true;
    }
    if (!check_spaced(&scan, mentions, count) || !check_one_report(&scan, mentions, count) ||
        !settle(&scan, mentions, count))
        return false;
    for (int i = 0; i < count; i++)
        plain &= mentions[i].plain;
    if (!plain)
        write_out(&scan, mentions, count, line);
    return true;
}
