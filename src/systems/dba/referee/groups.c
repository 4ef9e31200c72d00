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

static const Rewording SUPPORT[] = {
    {"(?:,? (?:with|and)|,) (" ID MORE ") (?:is |are )?(?:supporting|supports?|in support)"
     "(?=$|,| and )",
     " with \\1"},
};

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
    int combats = count_combats(at, line);

    if (combats > 1)
        return refuse(why,
                      "Give each combat a line of its own, since one result may change the "
                      "next. Stands with the same enemy go together, as in: a1 a2 %s n1",
                      text_has("\\b(?:" FIGHTS ")\\b", line->text) ? "v" : "at");
    return combats == 0 ||
           !text_has("\\b(?:dice|die|roll(?:s|ed|ing)?|throws?|threw):? (?:of |a )?[1-6]\\b",
                     line->text) ||
           refuse(why, "Give the combat without its dice. If the players roll their own, first "
                       "type \"dice mine\", and each die will be asked for.");
}

bool dba_write_out_groups(const Position *at, Line *line, Line *why)
{
    return write_out_ranges(at, line, why) && check_one_combat(at, line, why) &&
           check_no_shot(at, line, why) && write_out_fight(at, line, why);
}
