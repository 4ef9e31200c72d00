/* Stands that are named by id, several at a time: "b1-b3 at o1", "a1 a2 v n1 n2". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "systems/dba/referee/referee.h"

#include <stdlib.h>
#include <string.h>

#define ID "[a-z]{1,2}\\d{1,2}\\b"
#define JOINT "(?:,? and | ?& ?|, ?| )"
#define MORE "(?:" JOINT ID ")*+"
#define VERSUS "v|vs|versus|against|fights?"
#define CHARGES "attacks?|charges?|assaults?"
#define FIGHTS VERSUS "|" CHARGES
#define SHOOTS "(?:fires?|shoots?) (?:at|on)|at"
#define ON_GROUND "(?: in (?:the )?(?!flank|rear|support)\\w+(?: ground)?)?"
#define FLANKS "(?:on|in|from) (?:the|his|its|their) (?:flanks?|rear)|flanking(?! \\d)"
#define BESIDE "alongside|overlapping"
#define HELPS "supporting|in support"

/* The stands that join a melee. The counts are for the first lead stand's side, then the other. */
typedef struct Helpers {
    Line touching;
    int beside[2], flanking[2], clauses;
} Helpers;

static const Rewording SUPPORT[] = {
    {"(?: is| are)?(?: still)? ((?:on|in) )(?:the|his|its|their)( (?:flank|rear))\\b",
     " \\1the\\2"},
    {"(?:,? (?:with|and)|,) (" ID MORE ") (?:is |are )?(?:supporting|supports?|in support)"
     "(?=$|,| and )",
     " with \\1"},
};

/* After a list of stands, "flanking" would be read as said of the last, and its count left over. */
static const Rewording COUNT_FIRST[] = {{"( with " ID ".*?),?( flanking \\d)\\b", "\\2\\1"}};

int dba_few(const char *text)
{
    static const char *const WORDS[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};

    for (int i = 0; i < COUNT(WORDS); i++)
        if (text_has(line_of("^(?:%d|%s)$", i, WORDS[i]).text, text))
            return i;
    return NONE;
}

/* NONE if there is no such stand. */
static int side_of(const Position *at, const char *id)
{
    char key[KEY_SIZE];

    text_fold(id, key);

    int stand = domain_find(at->world, &DBA_STAND, key);

    return stand == NONE ? NONE : dba_side(at, stand);
}

static bool is_stand(const Position *at, const char *id)
{
    return side_of(at, id) != NONE;
}

/* "Move b1 to b3" is no range, so "to" makes one only of those who begin the line and then act. */
static bool write_out_ranges(const Position *at, Line *line, Line *why)
{
    enum { BEFORE, LETTER, FIRST, OTHER_LETTER, LAST, AFTER, PARTS };
    static const Rewording TO[] = {
        {"^(([a-z]{1,2})\\d+) to (\\2\\d+)(?= (?:at|fires?|shoots?|" VERSUS ") )", "\\1-\\3"}};
    Line part[PARTS];

    line_reword(line, TO, COUNT(TO));
    while (text_parts("^([^\"]*?)\\b([a-z]{1,2})(\\d{1,2})-([a-z]{0,2})(\\d{1,2})\\b(.*)$",
                      line->text, part, PARTS)) {
        const char *letter = part[LETTER].text;
        int first = (int)strtol(part[FIRST].text, NULL, 10);
        int last = (int)strtol(part[LAST].text, NULL, 10);

        if (!is_stand(at, line_of("%s%d", letter, first).text))
            break;
        if (last <= first || !text_has(line_of("^(?:%s)?$", letter).text, part[OTHER_LETTER].text))
            return refuse(why, "A range runs upward within one battalion, as in: a1-a3");
        if (!is_stand(at, line_of("%s%d", letter, last).text))
            return refuse(why, "There is no stand \"%s%d\".", letter, last);
        *line = part[BEFORE];
        for (int i = first; i <= last; i++)
            line_add(line, "%s%s%d", i > first ? " and " : "", letter, i);
        line_add(line, "%s", part[AFTER].text);
    }
    return true;
}

/* In "with n2 a2 a3 in the flank", only the last side named is on a flank. */
static bool add_helpers(const Position *at, int side, const char *ids, const char *role,
                        Helpers *helpers, Line *why)
{
    bool beside = text_has(BESIDE, role);
    int party = 0, run = 0;
    Line id;

    while (text_next_item(JOINT, &ids, &id)) {
        int stand = domain_match(at, &DBA_STAND, REFEREE, id.text, NULL);

        if (stand == NONE || !dba_deployed(at, stand))
            return refuse(why, "There is no stand \"%s\" on the table.", id.text);

        int its_party = dba_side(at, stand) != side;

        run = its_party == party ? run + 1 : 1;
        party = its_party;
        if (beside)
            helpers->beside[party]++;
        else
            line_add(&helpers->touching, " %s", id.text);
    }
    if (text_has(FLANKS, role))
        helpers->flanking[party] += run;
    helpers->clauses++;
    return true;
}

static void add_count(Line *line, const char *word, int count)
{
    if (count > 0)
        line_add(line, " %s %d", word, count);
}

static void add_counts(Line *line, const Helpers *helpers)
{
    add_count(line, "supports", helpers->beside[0]);
    add_count(line, "enemy-supports", helpers->beside[1]);
    add_count(line, "flanking", helpers->flanking[0]);
    add_count(line, "flanked", helpers->flanking[1]);
}

/* "A1 v N1, A2 alongside, A3 and A4 on the flank": parts that one flag cannot give are counted. */
static bool write_out_helpers(const Position *at, Line *line, Line *why)
{
    enum { FIGHT, LEAD, FRIENDS, DEED, ENEMIES, REST, PARTS };
    enum { IDS, ROLE, AFTER, CLAUSE_PARTS };
    Line part[PARTS], clause[CLAUSE_PARTS];
    Helpers helpers = {0};

    if (!text_parts("^((" ID ")(" MORE ")" ON_GROUND " (" FIGHTS ") " ID "((?: " ID ")*+)" ON_GROUND
                    ")(.*)$",
                    line->text, part, PARTS) ||
        !is_stand(at, part[LEAD].text) || !text_has(FLANKS "|" BESIDE, part[REST].text) ||
        (current_step(at)->type == STEP_ORDERS && text_has("^(?:" CHARGES ")", part[DEED].text)))
        return true;
    if (text_has("\\b(" ID ").*\\b\\1\\b", line->text))
        return refuse(why, "Name each stand once. One on a flank supports as well.");
    for (; text_parts("^(?:,? (?:with|and|supported by)|,) (" ID MORE ")(?: is| are)?"
                      "(?: still| both| all)?(?: (" FLANKS "|" BESIDE "|" HELPS ")\\b)?(.*)$",
                      part[REST].text, clause, CLAUSE_PARTS);
         part[REST] = clause[AFTER])
        if (!add_helpers(at, side_of(at, part[LEAD].text), clause[IDS].text, clause[ROLE].text,
                         &helpers, why))
            return false;

    int flankers = helpers.flanking[0] + helpers.flanking[1];
    int beside = helpers.beside[0] + helpers.beside[1];
    bool mixed =
        helpers.clauses > 1 || (beside > 0 && part[FRIENDS].length + part[ENEMIES].length > 0);

    if (flankers + beside == 0 || (!mixed && flankers < 2))
        return true;
    *line = line_of("%s%s%s", part[FIGHT].text, helpers.touching.length ? " with" : "",
                    helpers.touching.text);
    add_counts(line, &helpers);
    line_add(line, "%s", part[REST].text);
    return true;
}

/* Its groups: the joint, the count, "of them", "enemy" and the role; or the count of "supports". */
#define COUNTED                                                                                    \
    "(,? (?:with|and|plus) |,? )(?:(" DBA_FEW ")( of them| of which)?( enemy| enemies)?(?: more)?" \
    "(?: stands?)?(?: is| are)? ((?:(?:supports?|supporters?) )?(?:" FLANKS ")|" BESIDE "|" HELPS  \
    "|overlaps?|supports?|supporters?)|supports (\\d))\\b"

/* A stand on a flank supports as well (DH8), unless it is one of the supports just counted. */
static void count_helpers(const Line *clause, int *included, Helpers *helpers)
{
    enum { JOINED_BY, FEW, OF_THEM, ENEMY, ROLE, KEYED };
    int count = dba_few(clause[FEW].length ? clause[FEW].text : clause[KEYED].text);
    int party = clause[ENEMY].length > 0;

    if (!text_has(FLANKS, clause[ROLE].text)) {
        helpers->beside[party] += count;
        included[party] += text_has("alongside|overlap", clause[ROLE].text) ? 0 : count;
        return;
    }

    bool further = text_has("and|plus", clause[JOINED_BY].text) || count > included[party];

    helpers->flanking[party] += count;
    helpers->beside[party] += further && clause[OF_THEM].length == 0 ? count : 0;
}

/* "Lancers v Militia, 2 supports, 1 on the flank". */
static void write_out_counts(const Position *at, Line *line)
{
    enum { FIGHT, REST, PARTS };
    enum { AFTER = 6, CLAUSE_PARTS };
    Line part[PARTS], clause[CLAUSE_PARTS];
    Helpers helpers = {0};
    int included[2] = {0};

    if (!text_parts("^(.+? (?:" FIGHTS ") .+?)((?=" COUNTED ").*)$", line->text, part, PARTS) ||
        (current_step(at)->type == STEP_ORDERS && text_has(CHARGES, part[FIGHT].text)) ||
        text_has("\\b(?:with|and|support\\w*|overlaps?|flanking|flanked)\\b|\\b" ID JOINT ID,
                 part[FIGHT].text))
        return;
    for (; text_parts("^" COUNTED "(.*)$", part[REST].text, clause, CLAUSE_PARTS);
         part[REST] = clause[AFTER])
        count_helpers(clause, included, &helpers);
    if (text_has("^ \\d", part[REST].text))
        return;
    *line = part[FIGHT];
    add_counts(line, &helpers);
    line_add(line, "%s", part[REST].text);
}

/* The first of each side leads. The attacker's friends come last, where "in the flank" looks. */
static bool write_out_fight(const Position *at, Line *line, Line *why)
{
    enum { LEAD, FRIENDS, DEED, ENEMY, ENEMIES, REST, PARTS };
    static const Rewording BARE[] = {{JOINT, " "}};
    Line part[PARTS], said = *line;

    line_reword(&said, SUPPORT, COUNT(SUPPORT));
    if (!text_parts("^(" ID ")(" MORE ") (" FIGHTS ") (" ID ")((?:(?!, " ID "(?!" JOINT ID "))" MORE
                    ")?)(.*)$",
                    said.text, part, PARTS) ||
        !is_stand(at, part[LEAD].text) || text_has("\\b(?:" FIGHTS ")\\b", part[REST].text) ||
        (current_step(at)->type == STEP_ORDERS && text_has("^(?:" CHARGES ")", part[DEED].text)))
        return true;
    line_reword(&part[FRIENDS], BARE, COUNT(BARE));
    line_reword(&part[ENEMIES], BARE, COUNT(BARE));

    Line others = line_of("%s%s", part[ENEMIES].text, part[FRIENDS].text);

    if (part[ENEMIES].length > 0 &&
        (part[FRIENDS].length > 0 ||
         side_of(at, strrchr(others.text, ' ') + 1) != side_of(at, part[LEAD].text)) &&
        text_has("^,? (?:\\w+ the )?(?:flank|rear)\\b", part[REST].text))
        return refuse(why, "Put the stand that is on a flank last, as in: a1 v n1 with n2 a2 in "
                           "the flank");
    *line = line_of("%s %s %s%s%s%s", part[LEAD].text, part[DEED].text, part[ENEMY].text,
                    others.length ? " with" : "", others.text, part[REST].text);
    line_reword(line, COUNT_FIRST, COUNT(COUNT_FIRST));
    return others.length == 0 ||
           !text_has("\\bwith " ID ".*\\b(?:alongside|overlapping)", part[REST].text) ||
           refuse(why, "Name those in contact, and count those alongside, as in: a1 a2 v n1 "
                       "supports 1");
}

/* "N4 at A5" is how a shot is given, and must not be fought hand to hand. */
static bool check_no_shot(const Position *at, const Line *line, Line *why)
{
    Line part[2];

    return current_step(at)->type != STEP_MELEE_REPORTS ||
           !text_parts("^(" ID ")" MORE " (?:" SHOOTS ") (" ID ")", line->text, part, 2) ||
           refuse_as(why, REFUSED_OUT_OF_TURN,
                     "The firing is over until the next PIPs (D22). For a melee, type: %s v %s",
                     part[0].text, part[1].text);
}

/* How many times the line sets somebody on a unit. An attack in the orders is only a move. */
static int count_combats(const Position *at, const Line *line)
{
    Line deed = line_of("^.*?\\S (?:" SHOOTS "|%s) (?:the )?((\\w+).*)$",
                        current_step(at)->type == STEP_ORDERS ? VERSUS : FIGHTS);
    Line rest = *line, part[2];
    int count = 0;

    for (; text_parts(deed.text, rest.text, part, 2); rest = part[0])
        count += domain_match(at, &DBA_UNIT, REFEREE, part[1].text, NULL) != NONE;
    return count;
}

static bool check_one_combat(const Position *at, const Line *line, Line *why)
{
    return count_combats(at, line) <= 1 ||
           refuse(why,
                  "Give each combat a line of its own, since one result may change the "
                  "next. Stands with the same enemy go together, as in: a1 a2 %s n1",
                  text_has("\\b(?:" FIGHTS ")\\b", line->text) ? "v" : "at");
}

bool dba_write_out_groups(const Position *at, Line *line, Line *why)
{
    if (!write_out_ranges(at, line, why) || !check_one_combat(at, line, why) ||
        !check_no_shot(at, line, why))
        return false;
    write_out_counts(at, line);
    return write_out_helpers(at, line, why) && write_out_fight(at, line, why);
}
