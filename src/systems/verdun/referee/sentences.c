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
#define AGAINST "(?:in )?(?:against|at|to attack|to assault)"

static const Rewording GUNS_MEANT[] = {
    {"^(?:the )?rest of the (?=heav|field|\\d+mm)", "rest of "},
    {"^(?:the )?(?:remaining|other) (?=heavies|(?:heavy|field|\\d+mm) (?:guns|batteries))",
     "rest of "},
    {"^the (?=(?:german|french) \\d+mm )", ""},
    {"^(\\S+(?: \\S+)?) (?:have )?all (?=moved?$)", "\\1 "},
};

static const Rewording SENDING[] = {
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
    {"^(?:(?:takes?|chooses?|accepts?|prefers?|opts? for|go(?:es)? for)(?: the| a| to)? |"
     "(?:let|have|leave) (?:it|them)(?: be)? |it(?:'s| is) )?(decimat|demorali[sz])\\w*(?: it)?$",
     "\\1e"},
};

/* "The 75s" are the 75mm, unless a formation has that very name. */
static void write_out_calibre(const Position *at, Line *line)
{
    enum { BEFORE, CALIBRE, AFTER, PARTS };
    Line part[PARTS];

    if (text_parts("^([^\"]*?)\\b(\\d{2,3})'?s\\b([^\"]*)$", line->text, part, PARTS) &&
        domain_find(at->world, &VERDUN_FORMATIONS, line_of("%smm", part[CALIBRE].text).text) !=
            NONE &&
        domain_match(at, &VERDUN_FORMATIONS, REFEREE, line_of("%ss", part[CALIBRE].text).text,
                     NULL) == NONE)
        *line = line_of("%s%smm%s", part[BEFORE].text, part[CALIBRE].text, part[AFTER].text);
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
        write_out_calibre(at, line);
    if (firing || at_step(at, STEP_MOVE))
        line_reword(line, GUNS_MEANT, COUNT(GUNS_MEANT));
    if (!at_step(at, STEP_ASSAULT))
        return !firing || check_targets_named(at, line->text, why);
    line_reword(line, SENDING, COUNT(SENDING));
    return write_out_same(at, line, why) && check_targets_named(at, line->text, why);
}
