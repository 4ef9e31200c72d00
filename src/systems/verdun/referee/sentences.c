/* Talk at the table, pared down to the report in it: "XVIII Corps sends three battalions against
 * 14th-1", "the French take the decimation". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

#define FEW "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
#define GOES_ON "(?:(?:go(?:es)?|push(?:es)?|press(?:es)?|carry|carries) on (?:to|and) |then )?"
#define ASSAULTS "(?:attack|assault|storm)s?"
#define SENDS "(?:sends?|commits?|throws?|puts?)(?: in)?"
#define TROOP "(?:colonial )?(?:battalions?|batter(?:y|ies)|infantry|field|heavy)\\b"
#define LIGHT_CALIBRE "7[57]'?s"
#define HEAVY_CALIBRE "(?:1[25]0|155|210)'?s"
#define AGAINST "(?:in )?(?:against|at|to attack|to assault)"

enum { CALIBRES_LIMIT = 4 };

static const Rewording GUNS_MEANT[] = {
    {"^(?:the )?rest of the (?=heav|field|\\d+mm)", "rest of "},
    {"^(?:the )?(?:remaining|other) (?=heavies|(?:heavy|field|\\d+mm) (?:guns|batteries))",
     "rest of "},
    {"^the (?=(?:german|french) \\d+mm )", ""},
    {"^(\\S+(?: \\S+)?) (?:have )?all (?=moved?$)", "\\1 "},
};

static const Rewording ANSWERING[] = {
    {" (?:repl(?:y|ies)|answers?|returns? fire|fires? back) (?:on|at|to|against) ", " fire on "},
};

/* "Two battalions plus a battery of 75s". After "marked" or a count, "a" is the mark. */
static const Rewording RAISING[] = {
    {UNQUOTED ",? plus (?=(?:an?|" FEW ") )", " and "},
    {UNQUOTED "(?<=, |and )an? (?=" TROOP ")", "1 "},
    {UNQUOTED "\\bbatter(?:y|ies) of (?:" LIGHT_CALIBRE "|field guns)\\b", "field"},
    {UNQUOTED "\\bbatter(?:y|ies) of (?:" HEAVY_CALIBRE "|heavy guns|heavies|howitzers)\\b",
     "heavy"},
};

static const Rewording LASTING[] = {
    {"^(?:we(?:'ll|'ve|'re| will)? |let's )?(?:(?:only|just|have|got|time for|play|playing|make "
     "it) )+"
     "(" FEW ") (?:turns?|days?)(?: tonight| today| only)?$",
     "set turns \\1"},
};

static const Rewording SENDING[] = {
    {" go(?:es)? in (?:against|on|at) ", " attack "},
    {"^(?:the )?(?:germans?|french) " SENDS " (.+?) " AGAINST " ", "\\1 vs "},
    {"^(?:the )?(.+?) " SENDS " (" FEW ")(?: battalions?)? " AGAINST " ",
     "\\2 battalions of \\1 vs "},
    {"^(?:they|the same (?:battalions|units|troops|lot|stack)) " GOES_ON "(?=" ASSAULTS ")",
     "again "},
};

static const Rewording GIVING_UP[] = {
    {"^(?:take (?:off|away)|sacrifice) ", "lose "},
    {"^take (.+) off$", "lose \\1"},
};

static const Rewording CHOOSING[] = {
    {"^(?:takes?|accepts?) the (?:loss(?:es)?|casualties)(?:,? and (?:stands?|holds?)(?: firm)?)?$",
     "decimate"},
    {"^(?:(?:takes?|chooses?|accepts?|prefers?|opts? for|go(?:es)? for)(?: the| a| to)? |"
     "(?:let|have|leave) (?:it|them)(?: be)? |it(?:'s| is) )?(decimat|demorali[sz])\\w*(?: it)?$",
     "\\1e"},
};

/* "The 75s" are the 75mm, unless a formation has that very name. With neither, they are an arm. */
static void write_out_calibre(const Position *at, Line *line)
{
    enum { BEFORE, CALIBRE, AFTER, PARTS };
    Line part[PARTS];

    if (!text_parts("^([^\"]*?)\\b(\\d{2,3})'?s\\b([^\"]*)$", line->text, part, PARTS))
        return;

    Line guns = line_of("%ss", part[CALIBRE].text), name = line_of("%smm", part[CALIBRE].text);

    if (domain_match(at, &VERDUN_FORMATIONS, REFEREE, guns.text, NULL) != NONE)
        return;
    if (domain_find(at->world, &VERDUN_FORMATIONS, name.text) == NONE) {
        if (!text_has("^(?:" LIGHT_CALIBRE "|" HEAVY_CALIBRE ")$", guns.text))
            return;
        name = line_of("%s", text_has("^" LIGHT_CALIBRE, guns.text) ? "field" : "heavy");
    }
    *line = line_of("%s%s%s", part[BEFORE].text, name.text, part[AFTER].text);
}

/* "All French guns", when it is the French who fire. */
static void drop_gun_owner(const Position *at, Line *line)
{
    Line all = line_of("^all (?:of )?(?:the )?(?:%s|our|my) (?=guns|batteries|artillery)",
                       acting_side(at) == FRENCH ? "french" : "german");

    line_reword(line, &(Rewording){all.text, "all "}, 1);
}

/* "On the heavies" is the enemy's, so long as they are all of one added formation. */
static bool write_out_target_guns(const Position *at, Line *line, Line *why)
{
    enum { BEFORE, KIND, AFTER, PARTS };
    int enemy = enemy_of(acting_side(at)), formation = NONE;
    Line part[PARTS], guns = {0};

    if (!text_parts(line_of("^(.+ (?:on|at|vs|shells?|" ASSAULTS
                            ")) (?:the )?(?:%s )?(heavies|heavy|"
                            "field|guns)(?: guns?| batter(?:y|ies))?((?:,| in | with ).*|)$",
                            enemy == FRENCH ? "french" : "german")
                        .text,
                    line->text, part, PARTS))
        return true;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!in_play_for(unit, enemy) || unit->arm == BATTALION ||
            text_has(unit->arm == FIELD_GUNS ? "^h" : "^f", part[KIND].text))
            continue;
        if (!is_given(formation_of(at, unit->formation)->name))
            return true;
        if (formation != NONE && formation != unit->formation)
            return refuse(why, "Several formations have such guns. Name each unit in the hex.");
        formation = unit->formation;
        line_add(&guns, " %s", domain_id(at->world, &VERDUN_UNITS, i));
    }
    if (formation == NONE)
        return refuse(why, "The %s have no such guns on the table.", side_title(at->world, enemy));
    *line = line_of("%s%s%s", part[BEFORE].text, guns.text, part[AFTER].text);
    return true;
}

/* "All six battalions attack", if just so many may. */
static bool write_out_all_battalions(const Position *at, Line *line, Line *why)
{
    Line part[2], able = {0};
    int said = NONE, count = 0;

    if (!text_parts("^(?:all(?: the)?|the (?:other|remaining|last))(?: (" FEW "))? battalions "
                    "((?:vs?|" ASSAULTS ") .+)$",
                    line->text, part, 2))
        return true;
    if (part[0].length > 0)
        value_match(at, &(Type)NUMBER(1, PIECES_LIMIT), REFEREE, part[0].text, &said, NULL);
    EACH_UNIT (i, at)
        if (in_play_for(unit_of(at, i), acting_side(at)) && verdun_may_assault(at, i, NULL)) {
            line_add(&able, "%s ", domain_id(at->world, &VERDUN_UNITS, i));
            count++;
        }
    if (count == 0 || count != given_or(said, count))
        return refuse(why, "%d may assault. Name those that do, or their formation.", count);
    *line = line_of("%s%s", able.text, part[1].text);
    return true;
}

void verdun_count_troops(Line *line)
{
    static const char *const FIGURES[] = {"one",   "two",   "three", "four", "five",   "six",
                                          "seven", "eight", "nine",  "ten",  "eleven", "twelve"};

    line_reword(line, RAISING, COUNT(RAISING));
    for (int i = 0; i < COUNT(FIGURES); i++) {
        Line word = line_of(UNQUOTED "(?<= )(?<!ty )%s(?= " TROOP ")", FIGURES[i]);
        Line figure = line_of("%d", i + 1);

        line_reword(line, &(Rewording){word.text, figure.text}, 1);
    }
}

/* "The same four go on to attack", if just so many have won a rout. */
static bool write_out_same(const Position *at, Line *line, Line *why)
{
    Line part[2];
    int said, victors = 0;

    if (!text_parts("^(?:the same|those) (" FEW ")(?: battalions)? " GOES_ON "(" ASSAULTS " .+)$",
                    line->text, part, 2) ||
        !value_match(at, &(Type)NUMBER(1, PIECES_LIMIT), REFEREE, part[0].text, &said, NULL))
        return true;
    EACH_UNIT (i, at)
        victors += in_play_for(unit_of(at, i), acting_side(at)) && unit_of(at, i)->routs > 0 &&
                   verdun_may_assault(at, i, NULL);
    if (victors > 0 && victors != said)
        return refuse(why, "%d may assault again after a rout. Name those that do.", victors);
    *line = line_of("again %s", part[1].text);
    return true;
}

/* The side that must choose may be the sentence's subject. */
static void drop_chooser(const Position *at, Line *line)
{
    Line choice;

    if (text_parts(line_of("^(?:(?:the )?%s|we|i|they|he)(?:'ll| will)? (?=(?:take|los|gives? up "
                           "(?!the game)|choos|"
                           "accept|prefer|opt|go|sacrifice|decimate|demorali[sz]e)\\w*\\b)(.+)$",
                           decider(at) == FRENCH ? "french" : "germans?")
                       .text,
                   line->text, &choice, 1))
        *line = choice;
}

/* Results fall on particular units, so a bare count of the enemy will not do. */
static bool check_targets_named(const Position *at, const char *text, Line *why)
{
    return !text_has(line_of("\\w (?:on|at|vs|against|shells?|bombards?|" ASSAULTS ") (?:" FEW
                             "|an?) (?:%s )?(?:battalions?|units?)(?:$|,| (?:in|on|at) "
                             "(?!\\S*[-/]\\d))",
                             acting_side(at) == GERMAN ? "french" : "german")
                         .text,
                     text) ||
           refuse(why,
                  "Name each unit in the hex, since results fall on them one by one. "
                  "\"roster %s\" lists them.",
                  acting_side(at) == GERMAN ? "french" : "german");
}

bool verdun_pare_sentence(const Position *at, Line *line, Line *why)
{
    bool firing = at_step(at, STEP_BOMBARD) || at_step(at, STEP_COUNTER_BATTERY);

    if (at_step(at, STEP_DECIMATION) || at_step(at, STEP_LOSS))
        drop_chooser(at, line);
    if (at_step(at, STEP_DECIMATION))
        line_reword(line, CHOOSING, COUNT(CHOOSING));
    if (at_step(at, STEP_LOSS))
        line_reword(line, GIVING_UP, COUNT(GIVING_UP));
    if (firing || at_step(at, STEP_MOVE) || at_step(at, STEP_ASSAULT))
        for (int i = 0; i < CALIBRES_LIMIT; i++)
            write_out_calibre(at, line);
    if (firing)
        drop_gun_owner(at, line);
    if (firing || at_step(at, STEP_MOVE))
        line_reword(line, GUNS_MEANT, COUNT(GUNS_MEANT));
    line_reword(line, LASTING, COUNT(LASTING));
    if (firing)
        line_reword(line, ANSWERING, COUNT(ANSWERING));
    else if (at_step(at, STEP_ASSAULT))
        line_reword(line, SENDING, COUNT(SENDING));
    else
        return true;
    return (firing || (write_out_same(at, line, why) && write_out_all_battalions(at, line, why))) &&
           write_out_target_guns(at, line, why) && check_targets_named(at, line->text, why);
}
