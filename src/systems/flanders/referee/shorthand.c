/* A referee's shorthand, written out for the grammar: "2 objectives", "british attack". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "systems/flanders/referee/referee.h"

#include <glib.h>
#include <string.h>

#define REWORD(text, list) line_reword(text, list, COUNT(list))
#define FIGURE "(\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|sixteen)"
#define SMALL_ARMS "(?:machine[- ]guns?|mgs?|rifles?|small arms)(?: fire)?"
#define AIR_LEAD "(?:air (?:superiority|supremacy|advantage)|(?:advantage in|command of) the air)"
#define TYPE_WORD "tank|cav|horse|gun|art[iy]|mortar|\\bcars?\\b|\\binf|foot|bunker|pillbox|\\bmg"

static void rewrite(Line *line, const char *text)
{
    line_clear(line);
    line_add(line, "%s", text);
}

/* The pattern's first group; or NULL if the text does not match. */
static char *caught(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static int member_named(const Position *at, const Domain *domain, const char *name)
{
    char key[KEY_SIZE];

    if (!name)
        return NONE;
    text_fold(name, key);
    return domain_called(at, domain, REFEREE, key);
}

/* The side that the pattern's first group names, or NONE. */
static int side_in(const Position *at, const char *pattern, const Line *line)
{
    g_autofree char *name = caught(pattern, line->text);

    return member_named(at, &SIDE_DOMAIN, name);
}

static GStrv items_of(const char *list)
{
    return g_regex_split_simple(UNQUOTED ",? (?:and|&) |, *", list, G_REGEX_CASELESS, 0);
}

/* ---- Setting up. */

static const Rewording TERMS[] = {
    {"^(?:there are |play |we play )?" FIGURE " (objective|turn)s?(?: game| long)?$",
     "set \\2s \\1"},
    {"^(objectives|turns):? " FIGURE "$", "set \\1 \\2"},
    {"^" FIGURE " turns? (?:of )?(?:opening |preliminary )?bombardment$", "set bombardment \\1"},
    {"^(?:opening |preliminary )?bombardment:? (?:of )?" FIGURE "(?: turns?)?$",
     "set bombardment \\1"},
    {"^zero(?: hour)?:? (?:is |at )?(\\d\\d?)[:.]?(\\d\\d)$", "set zero \\1\\2"},
};

/* "objectives Pozieres and Windmill". If none had a name, these are all that there are. */
static bool write_out_objectives(const Position *at, Line *line, Line *why)
{
    g_autofree char *list =
        caught("^(?:the |\\d+ )?objectives(?: are|:)? (.+(?:,| and | & ).+)$", line->text);
    g_autofree char *stated = caught("^(\\d+) ", line->text);

    if (!list)
        return true;

    g_auto(GStrv) names = items_of(list);
    int count = (int)g_strv_length(names), figure;

    if (stated && number_read(stated, &figure) && figure != count)
        return refuse(why,
                      "That names %d objectives, and not %d. Put quotes round a name that "
                      "has \"and\" in it.",
                      count, figure);
    line_clear(line);
    if (rules_of(at)->prizes_named == 0 && battle_of(at)->objective_name[0] == NONE)
        line_add(line, "set objectives %d\n", count);
    for (int i = 0; i < count; i++)
        line_add(line, "%sobjective %s", i > 0 ? "\n" : "", names[i]);
    return true;
}

/* A line that begins with a side gives its part in the battle, its aircraft, or a unit. */
static void write_out_side(const Position *at, Line *line)
{
    static const Rewording SIDE_FIRST[] = {
        {"^(?:the )?(\\w+) (?:(?:is|are) )?attack(?:s|ing)?$", "set attacker \\1"},
        {"^(?:the )?(\\w+) (?:ha(?:s|ve) )?(?:the )?(?:" AIR_LEAD "|air(?: strength)?)"
         "(?:(?: of| is)?( \\w+))?$",
         "air \\1\\2"},
        {"^(\\w+) (accuracy \\d)$", "set \\1 \\2"},
        {"^(?!set |air |\\w+ ha(?:s|ve) )(?=.*(?:\\d battalions|" TYPE_WORD "))(?=.* \\d+\\b)",
         "add "},
    };
    int defender = side_in(at, "^(?:the )?(\\w+) (?:(?:is|are) )?defend(?:s|ing)?$", line);

    if (defender != NONE) {
        line_clear(line);
        line_add(line, "set attacker %s", at->world->system->sides[enemy_of(defender)]);
    } else if (side_in(at, "^(?:the )?(\\w+) ", line) != NONE) {
        REWORD(line, SIDE_FIRST);
    }
}

/* F2: a base of infantry is a battalion. */
static void write_out_battalions(Line *line)
{
    static const Rewording INFANTRY[] = {
        {UNQUOTED "\\b(\\d+) (?:battalions|bns)\\b", "\\1 infantry"}};

    if (text_has("^add ", line->text) && !text_has(TYPE_WORD "|whippet|batter|heavies", line->text))
        REWORD(line, INFANTRY);
}

/* ---- A unit's call. */

static const Rewording FIRERS[] = {
    {UNQUOTED "\\b" SMALL_ARMS " (?:from )?(\\d+)(?: bases?)?(?:,? and|,| plus) " SMALL_ARMS
              " (?:from )?(\\d+)",
     "fired \\1+\\2"},
    {UNQUOTED "(?<=^|, |by |from )(\\d+) " SMALL_ARMS "(?:,? and|,| plus) (\\d+) " SMALL_ARMS
              "(?! \\d)",
     "fired \\1+\\2"},
};

/* With no heavy shell falling, craters are where the unit shelters. */
static void write_out_report(Line *line)
{
    static const Rewording SHELTER[] = {{"^craters?\\b", "in craters"}};

    REWORD(line, FIRERS);
    if (!text_has("\\bhea|\\bhvy", line->text))
        REWORD(line, SHELTER);
}

/* To a unit that has been told to advance, "press on" keeps its goal and its tanks. */
static void write_out_urging(const Unit *called, Line *line)
{
    if (called->sent.kind == ORDER_ADVANCE && text_has("^ *(?:press|push) on$", line->text))
        rewrite(line, "repeat");
}

/* "Hold the mill" is to stay put. A unit's name there is left to the grammar. */
static void write_out_holding(const Position *at, Line *line)
{
    static const Rewording HOLD[] = {{"\\b(?:hold|defend)s? .+$", "hold"}};
    g_autofree char *place = caught("\\b(?:hold|defend)s? (?:the )?(.+)$", line->text);

    if (place && member_named(at, &FLANDERS_UNIT, place) == NONE &&
        (member_named(at, &FLANDERS_OBJECTIVE, place) != NONE ||
         text_has("^(?:village|town|woods?|ridge|hill|farm|fort|redoubt|craters?|objective|"
                  "(?:front|second|support) (?:line|trench))$",
                  place)))
        REWORD(line, HOLD);
}

/* "It ran off the table". Unless just one unit is in flight, `remove` asks which. */
static void write_out_flight(const Position *at, Line *line)
{
    int fleeing = NONE, count = 0;

    if (!text_has("^(?:it |they )?(?:ha(?:s|ve) )?(?:ran|runs?|fled|flees?|routs?|routed|gone) "
                  "off(?: the)? (?:table|board)$",
                  line->text))
        return;
    EACH_UNIT (i, at) {
        if (on_table(unit_of(at, i)) && unit_of(at, i)->state == DEMORALIZED) {
            fleeing = i;
            count++;
        }
    }
    rewrite(line, "remove");
    if (count == 1)
        line_add(line, " %s", id_of(at, fleeing));
}

static void write_out_air(const Position *at, Line *line)
{
    int side =
        side_in(at, "^(?:the )?(\\w+) (?:now )?(?:ha(?:s|ve) )?(?:the )?" AIR_LEAD "$", line);

    if (side == NONE)
        return;
    line_clear(line);
    line_add(line, "set air-advantage %s", at->world->system->sides[side]);
}

/* FH13: only the last turn decides who holds an objective. */
static bool check_no_capture(const Position *at, const Line *line, Line *why)
{
    g_autofree char *place =
        caught("\\b(?:taken|took|captured|retaken|retook|lost) (?:the )?(.+)$", line->text);

    return member_named(at, &FLANDERS_OBJECTIVE, place) == NONE ||
           refuse(why, "Objectives are counted after the last turn, and you will be asked then. "
                       "If a unit halts there, type `arrived` and its name.");
}

/* ---- Answers. */

/* To "How many objectives?", their names will do. */
static void count_objectives(const Position *at, Line *line)
{
    static const Rewording TALK[] = {
        {"^(?:(?:we|they) (?:hold|have) )?(?:just |only )?| only$", ""}, {"\\bthe ", ""}};
    g_autofree char *list = reworded(line->text, TALK, COUNT(TALK));
    g_auto(GStrv) names = items_of(list);
    bool held[OBJECTIVES_LIMIT] = {false};
    int count = 0;

    for (; names[count]; count++) {
        int objective = member_named(at, &FLANDERS_OBJECTIVE, names[count]);

        if (objective == NONE || held[objective] || text_has("^\\d+$", names[count]))
            return;
        held[objective] = true;
    }
    if (count > 0) {
        line_clear(line);
        line_add(line, "%d", count);
    }
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    static const Rewording SIGHTINGS[] = {
        {"^(?:it is |it's )?(?:spotted|seen|observed|visible|in sight) (?:from|by|of) ", ""},
        {"^(?:straight|dead|directly) ahead$|^in front$", "ahead"},
    };

    if (asked->want != WANT_FACT)
        return;
    if (asked->type.domain)
        REWORD(line, SIGHTINGS);
    else if (g_str_has_prefix(asked->purpose, "How many objectives"))
        count_objectives(at, line);
}

bool flanders_longhand(const Position *at, const Request *asked, Line *line, Line *why)
{
    const Step *step = current_step(at);

    if (asked) {
        write_out_answer(at, asked, line);
        return true;
    }
    if (!step || text_has("^ren", line->text))
        return true;
    if (step->type == STEP_MUSTER) {
        REWORD(line, TERMS);
        write_out_side(at, line);
        write_out_battalions(line);
        return write_out_objectives(at, line, why);
    }
    write_out_battalions(line);
    if (step->type == STEP_REPORT)
        write_out_report(line);
    if (flanders_called(at) != NONE)
        write_out_urging(unit_of(at, flanders_called(at)), line);
    write_out_holding(at, line);
    write_out_flight(at, line);
    write_out_air(at, line);
    return check_no_capture(at, line, why) && write_out_objectives(at, line, why);
}
