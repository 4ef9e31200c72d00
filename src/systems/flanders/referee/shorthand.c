/* A referee's shorthand, written out for the grammar: "2 objectives", "british attack". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/naming.h"
#include "systems/flanders/referee/referee.h"

#include <string.h>

#define REWORD(text, list) line_reword(text, list, COUNT(list))
#define FIGURE "(\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|sixteen)"
#define SMALL_ARMS "(?:machine[- ]guns?|mgs?|rifles?|small arms)(?: fire)?"
#define AIR_LEAD "(?:air (?:superiority|supremacy|advantage)|(?:advantage in|command of) the air)"
#define TAKE "(?:(?:re)?(?:take|capture)|seize|occupy)"
#define DRILL_WORD "(?:dismounts?|unlimbers?|(?:mount|limber)s? up)"
#define TYPE_WORD "tank|cav|horse|gun|art[iy]|mortar|\\bcars?\\b|\\binf|foot|bunker|pillbox|\\bmg"

static void rewrite(Line *line, const char *text)
{
    line_clear(line);
    line_add(line, "%s", text);
}

static int member_named(const Position *at, const Domain *domain, const char *name)
{
    char key[KEY_SIZE];

    text_fold(name, key);
    return domain_called(at, domain, REFEREE, key);
}

/* The member that the pattern's first group names, or NONE. */
static int member_in(const Position *at, const Domain *domain, const char *pattern,
                     const Line *line)
{
    Line name;

    return text_parts(pattern, line->text, &name, 1) ? member_named(at, domain, name.text) : NONE;
}

static int side_in(const Position *at, const char *pattern, const Line *line)
{
    return member_in(at, &SIDE_DOMAIN, pattern, line);
}

static bool objective_in(const Position *at, const char *pattern, const Line *line)
{
    return member_in(at, &FLANDERS_OBJECTIVE, pattern, line) != NONE;
}

/* Puts each item of a list on a line of its own, and returns how many there are. */
static int split_items(Line *list)
{
    static const Rewording BREAKS[] = {{UNQUOTED ",? (?:and|&) |, *", "\n"}};
    int count = 1;

    REWORD(list, BREAKS);
    for (const char *letter = list->text; *letter; letter++)
        count += *letter == '\n';
    return count;
}

/* ---- Setting up. */

static const Rewording TERMS[] = {
    {"^(?:there(?: is|'s) )?(?:only |just )?(?:one|1|a single) objective(?:[,:]| is| called) (.+)$",
     "set objectives 1\nobjective \\1"},
    {"^(?:the )?([^,]+) is the (?:only|sole) objective$", "set objectives 1\nobjective \\1"},
    {"^(?:there are |there is |there's |play |we play )?(?:only |just )?" FIGURE
     " (objective|turn)s?(?: game| long)?$",
     "set \\2s \\1"},
    {"^(?:we have |we've |there is |there's )?(?:only )?time for " FIGURE " turns?$",
     "set turns \\1"},
    {"^(objectives|turns):? " FIGURE "$", "set \\1 \\2"},
    {"^" FIGURE " turns? (?:of )?(?:opening |preliminary )?bombardment$", "set bombardment \\1"},
    {"^(?:opening |preliminary )?bombardment:? (?:of )?" FIGURE "(?: turns?)?$",
     "set bombardment \\1"},
    {"^no (?:opening |preliminary )?bombardment$", "set bombardment 0"},
    {"^(?:the )?(?:opening |preliminary )?bombardment (?:lasts|is) (?:for )?" FIGURE " turns?$",
     "set bombardment \\1"},
    {"^(?:the attackers? needs? )?" FIGURE "(?: objectives?)? (?:to|for a) (win|draw)$",
     "set \\2 \\1"},
    {"^(?:the )?([^,]+) is (?:an(?:other)?|the) objective$", "objective \\1"},
    {"^zero(?: hour)?:? (?:is |at )?(\\d\\d?)[:.]?(\\d\\d)$", "set zero \\1\\2"},
};

/* "objectives Pozieres and Windmill". If none had a name, these are all that there are. */
static bool write_out_objectives(const Position *at, Line *line, Line *why)
{
    static const Rewording EACH[] = {{"(^|\n)", "\\1objective "}};
    Line parts[2], *stated = &parts[0], *names = &parts[1];

    if (!text_parts("^(?:the |(?:there are )?" FIGURE
                    " )?objectives(?: are|[:,])? (.+(?:,| and | & ).+)$",
                    line->text, parts, COUNT(parts)))
        return true;

    int count = split_items(names), figure;

    if (stated->length > 0 &&
        value_match(at, &(Type)NUMBER(0, 999), REFEREE, stated->text, &figure, NULL) &&
        figure != count)
        return refuse(why,
                      "That names %d objectives, and not %d. Put quotes round a name that "
                      "has \"and\" in it.",
                      count, figure);
    line_clear(line);
    if (rules_of(at)->prizes_named == 0 && battle_of(at)->objective_name[0] == NONE)
        line_add(line, "set objectives %d\n", count);
    REWORD(names, EACH);
    line_add(line, "%s", names->text);
    return true;
}

/* A line that begins with a side gives its part in the battle, its aircraft, or a unit. */
static void write_out_side(const Position *at, Line *line)
{
    static const Rewording SIDE_FIRST[] = {
        {"^((?:the )?\\w+): ", "\\1 "},
        {"^(?:the )?(\\w+) (?:also )?(?:ha(?:s|ve) )?an? (tank|cavalry|infantry) (brigade|division|"
         "regiment|battalion|corps)(?: of| with|,) " FIGURE "\\b(?!.*\\b(?:called|named)\\b)",
         "add \\1 \"\\u\\2 \\u\\3\" \\2 \\4"},
        {"^(?:the )?(\\w+) (?:(?:is|are) )?attack(?:s|ing)?$", "set attacker \\1"},
        {"^(?:the )?(\\w+) (?:ha(?:s|ve) )?(?:the )?(?:" AIR_LEAD "|air(?: strength)?)"
         "(?:(?: of| is)?( \\w+))?$",
         "air \\1\\2"},
        {"^(?:the )?(\\w+) (?:also )?(?:ha(?:s|ve)|gets?) (?:the )?(?!an? )(?=[^,]+, " FIGURE
         " .*(?:" TYPE_WORD "))",
         "add \\1 "},
        {"^(\\w+) (accuracy \\d)$", "set \\1 \\2"},
        {"^(?!set |air |add |\\w+ ha(?:s|ve) )(?=.*(?:\\d batt(?:alions|er)|" TYPE_WORD
         "))(?=.* " FIGURE "\\b)",
         "add "},
    };
    static const Rewording ATTACKER[] = {{"^(?:the )?\\w+ needs? ", "the attacker needs "}};
    int defender = side_in(at, "^(?:the )?(\\w+) (?:(?:is|are) )?defend(?:s|ing)?$", line);

    if (defender != NONE) {
        line_clear(line);
        line_add(line, "set attacker %s", at->world->system->sides[enemy_of(defender)]);
    } else if (side_in(at, "^(?:the )?(\\w+) needs? ", line) == battle_of(at)->attacker) {
        REWORD(line, ATTACKER);
    } else if (side_in(at, "^(?:the )?(\\w+):? ", line) != NONE) {
        REWORD(line, SIDE_FIRST);
    }
}

/* F2: a base of infantry is a battalion. */
static void write_out_battalions(Line *line)
{
    static const Rewording INFANTRY[] = {
        {UNQUOTED "\\b(\\d+) (?:battalions|bns|storm ?troop(?:er)?s)\\b", "\\1 infantry"}};

    if (text_has("^add ", line->text) && !text_has(TYPE_WORD "|whippet|batter|heavies", line->text))
        REWORD(line, INFANTRY);
}

/* A battery is a base of guns, and where a unit stands is for the table to show. */
static void write_out_addition(const Position *at, Line *line)
{
    static const Rewording BATTERIES[] = {
        {UNQUOTED "(?<!field |heavy |gun )\\b" FIGURE " batter(?:y|ies)(?: of)?\\b", "\\1 bases"}};
    Line part[2];

    if (!text_has("^add ", line->text))
        return;
    write_out_battalions(line);
    REWORD(line, BATTERIES);
    if (text_parts("^(.* (?:\\d|bases |stands ).*?),? (?:holding|defending|(?:starting|dug "
                   "in|entrenched) (?:in|at)|in) (.+)$",
                   line->text, part, COUNT(part)) &&
        member_called(at, &FLANDERS_OBJECTIVE, REFEREE, part[1].text) != NONE)
        *line = part[0];
}

static bool check_reserve_timed(const Line *line, Line *why)
{
    return !text_has("^add [^\"]* \\d.* (?-i:reserve)$", line->text) ||
           refuse(why, "Say when it comes on, as in \"in reserve until turn 4\". `arrived` can "
                       "bring it on sooner.");
}

/* ---- A unit's call. */

static const Rewording FIRERS[] = {
    {"^(?:only |just )?" SMALL_ARMS ", (?:from )?" FIGURE " bases?(?=$|,)", "fired \\1"},
    {UNQUOTED "\\bshell fire(?= \\d)", "shelled"},
    {UNQUOTED "\\b" SMALL_ARMS " (?:from )?(\\d+)(?: bases?)?(?:,? and|,| plus) " SMALL_ARMS
              " (?:from )?(\\d+)",
     "fired \\1+\\2"},
    {UNQUOTED "(?<=^|, |by |from )(\\d+) " SMALL_ARMS "(?:,? and|,| plus) (\\d+) " SMALL_ARMS
              "(?! \\d)",
     "fired \\1+\\2"},
};

/* A report in a sentence. */
static const Rewording SENTENCES[] = {
    {"^(?:they're|it's|they are|it is) (?:still )?", ""},
    {", (?:they're|it's|they are|it is) (?:still )?(?=in )", ", "},
    {"(?<=inches of )the ", ""},
    {UNQUOTED "(?<=^|, )(?:the )?" FIGURE
              " tanks? (?:(?:is|are) )?(?:firing|shooting|fires?|shoots?) (?:at|on) (?:it|them)",
     "fired \\1 tanks"},
    {UNQUOTED "(?<=^|, )" FIGURE " (?:(?:is|are) )?(?:firing|shooting) (?:at|on) (?:it|them)",
     "fired \\1"},
    {"^(?:still )?(?:(?:nobody|no one|nothing)(?: at all|(?: is|'s)? "
     "(?:shoot|fir|attack)(?:e?s|ing)(?: at| on)? "
     "(?:it|them))?|untouched|unharmed|left alone)(?=$|,)",
     "nothing"},
    {",? (?:but|and) (?:nobody|no one|nothing)(?: is|'s)? (?:shoot|fir|attack)(?:e?s|ing)"
     "(?: at| on)?(?: it| them)?(?: now| any more| this turn)?(?=$|,)",
     ", nothing"},
    {UNQUOTED "(?<=\\d )(?:german|british|french|allied) (?=bases?\\b)", ""},
    {"\\boutnumbered (?:by )?(?:two|three|four|[2-9])(?: to |-to-|:)(?:one|1)\\b", "outnumbered"},
    {"(\\d.*\\b(?:shell|shellfire|gas|sheaf|barrage))(?: falling| falls| fell| land(?:ing|ed|s))? "
     "on (?:it|them)(?=$|,)",
     "\\1"},
    {"(^|, )out of range(?: of (?:everything|everyone|the enemy))?(?=$|,)", "\\1nothing"},
    {"\\b(?:carry|carries|go|goes) on (?:firing|shelling|advancing|fighting)$", "carry on"},
    {UNQUOTED "\\b(\\d+) pinned (?:bases? )?(?:(?:is|are) )?(?:firing|shooting|fires?)(?: "
              "(?:at|on) (?:it|them))?",
     "pinned \\1"},
    {UNQUOTED
     "\\b(\\d+) (?:enemy )?bases? (?:(?:is|are) )?(?:firing|shooting|fires?) (?:at|on) (?:it|them)",
     "fired \\1"},
    {UNQUOTED "(?<=^|, )fighting (\\d+)", "melee \\1"},
    {"\\b(under|by) (?:the |a )?(?:german|british|french|allied) "
     "(?=barrage|shell|gas|guns|artillery)",
     "\\1 "},
};

/* "4 bases of the 84th": a report counts the attackers, and has no use for their name. */
static void drop_attacker(const Position *at, Line *line)
{
    enum { BEFORE, NAME, AFTER, PARTS };
    Line part[PARTS];
    bool found = text_parts("^(.*\\b(?:(?:fired (?:on |at )?|shot at )by \\d+|\\d+ bases?)) "
                            "(?:of|from) (?:the )?([^,]+?)"
                            "((?:,| in | and | (?:is |are )?(?:fir|shoot|touch)).*)?$",
                            line->text, part, PARTS);
    int unit = found ? member_called(at, &FLANDERS_UNIT, REFEREE, part[NAME].text) : NONE;

    /* Tanks and pinned units have words of their own. */
    if (unit != NONE && !is_armour(unit_of(at, unit)->type) && unit_of(at, unit)->state == STEADY)
        *line = line_of("%s%s", part[BEFORE].text, part[AFTER].text);
}

/* "At 10 inches": small arms do the same at any range that they reach. */
static bool drop_range(const Position *at, Line *line, Line *why)
{
    enum { BEFORE, RANGE, AFTER, PARTS };
    Line part[PARTS];
    int range, reach = charts_of(at)->profile[TYPE_INFANTRY].range / INCH;

    if (!text_parts("^(.*\\b(?:fir(?:e|ed|ing)|shot|shooting|rifles?|mgs?)\\b.*?),? at (?:a range "
                    "of )?(\\d+) inch(?:es)?(?: range)?(,.*)?$",
                    line->text, part, PARTS) ||
        text_has("shell|barrage|gas|heavy|artillery|\\b(?:advance|march|retire)",
                 part[BEFORE].text) ||
        !number_read(part[RANGE].text, &range))
        return true;
    *line = line_of("%s%s", part[BEFORE].text, part[AFTER].text);
    return range <= reach ||
           refuse(why, "Small arms reach %d inches. Count only the bases within that.", reach);
}

static bool check_firers_counted(const Position *at, const Line *line, Line *why)
{
    int firer = member_in(at, &FLANDERS_UNIT,
                          "^\\D*\\b(?:fire from|fired (?:on|at) by|shot at by) (?:the )?(?!\\d+\\b)"
                          "([^,]+)",
                          line);

    if (firer == NONE)
        firer = member_in(at, &FLANDERS_UNIT,
                          "^(?:the )?(?!\\d+\\b)([^,]+?) (?:is |are )?(?:still "
                          ")?(?:fires?|firing|shoots?|shooting) (?:at|on) (?:it|them)(?: again)?$",
                          line);
    return firer == NONE ||
           refuse(why,
                  "How many bases of %s can fire on it? Say it again with that, as in `open "
                  "fired 3`.",
                  flanders_name(at, firer));
}

static bool check_sheaf_measured(const Line *line, Line *why)
{
    return !text_has(FIGURE " (?:pieces?|sheaves|sheafs|batter(?:y|ies))\\b", line->text) ||
           text_has("^add ", line->text) ||
           refuse(why, "Count the square inches of sheaf that lie on the unit, and not the pieces: "
                       "`shelled 4`, `heavy 4` or `gas 4`.");
}

/* "The 27th in the factory" is the 27th, so that the layings on it are counted. */
static void drop_whereabouts(const Position *at, Line *line)
{
    Line part[2];

    if (text_parts(
            "^(.*\\b(?:(?:barrage|fire)s? (?:on|at)|shells?|bombards?) (?:the )?([^,\"]+?)) in the "
            "(?!gas\\b)\\w+$",
            line->text, part, COUNT(part)) &&
        member_called(at, &FLANDERS_UNIT, REFEREE, part[1].text) != NONE)
        *line = part[0];
}

/* With no heavy shell falling, craters are where the unit shelters. */
static bool write_out_report(const Position *at, Line *line, Line *why)
{
    static const Rewording SHELTER[] = {{"^craters?\\b", "in craters"}};

    if (!check_sheaf_measured(line, why) || !drop_range(at, line, why))
        return false;
    drop_attacker(at, line);
    REWORD(line, SENTENCES);
    REWORD(line, FIRERS);
    if (!text_has("\\bhea|\\bhvy", line->text))
        REWORD(line, SHELTER);
    return check_firers_counted(at, line, why);
}

#define SHELLING                                                            \
    "(\\b(?:barrage|bombard|shell|fire|engage|counter-battery)s? (?!(?:on " \
    ")?by\\b|from\\b|\\d+\\b)[^,\"]+?),? "
#define MOVE_VERBS                                                                                 \
    "advance|attack|counter-?attack|assault|charge|retire|retreat|back|march|withdraw|push|press|" \
    "adv|atk"
#define MOVING "(\\b(?:" MOVE_VERBS ")(?:e?s)? [^,\"]+?),? "

/* Orders in a player's words. */
static const Rewording IDIOMS[] = {
    {UNQUOTED "\\bfollows? the tanks (?:to|into|towards?) ([^,]+)$",
     "advance on \\1 behind the tanks"},
    {UNQUOTED "\\b(?:heads?|makes?) (?:for|towards?) ", "advance on "},
    {UNQUOTED "\\bopens? up (?:on|at) ", "fire on "},
    {UNQUOTED "\\blifts?(?: (?:the )?(?:barrage|fire))? \\K(?:onto|on to) ", "to "},
};

/* Words that belong to the order, and would be taken for part of its goal. */
static const Rewording FLOURISHES[] = {
    {"\\badvances? (?:on|to|towards?) ([^,\"]+?),? in (?:column|(?:single )?file)$",
     "march to \\1"},
    {UNQUOTED "\\b(?:(?-i:chlorine)(?: gas)?|(?:tear|poison) gas)\\b", "gas"},
    {UNQUOTED "\\b(?:standing|stationary) (?=barrage)", ""},
    {UNQUOTED SHELLING "(?:with |using )?(?:(?-i:shrapnel|standing|stationary)|he)(?: shells?)?"
                       "(?=$|,| (?:creep|roll|lift))",
     "\\1"},
    {UNQUOTED MOVING
     "(?:and then|and|then) (?:(?:digs? in|holds?|halts?|stops?|waits?|consolidates?)"
     "(?: it| there)?|" TAKE "s? it)$",
     "\\1"},
    {UNQUOTED
     "(?|" MOVING "|" SHELLING ")(?:at the double|at once|at all costs|immediately|quickly|"
     "slowly|cautiously|now|again|as before|instead|as fast as (?:possible|(?:it|they) can)|asap)$",
     "\\1"},
};

/* An order up to the start of its goal. Next to a figure, the same verbs make a report. */
#define AIMED(verbs)                                                    \
    "(?<!\\b\\d |\\b\\d\\d )\\b(?:" verbs                               \
    ")(?:e?s)? (?!\\d+\\b)(?:(?=the |(?-i:[A-Z]))|[^,\"]*?\\b(?:on|at|" \
    "onto|against|to|towards?|into) (?!it\\b|by\\b|\\d+\\b))"
#define GUN_VERBS "barrage|bombard|shell|gas|fire|engage"

/* A goal that could be whole, and then one of these words, with no capital to make it a name. */
#define TRAILED_BY(words)                                                                       \
    "([^,\"]+?)(?<!\\bthe|\\ba|\\btheir|\\bour|\\bown|\\benemy|\\bgerman|\\bbritish|\\bfrench|" \
    "\\bnearest|\\bof|\\bthrough|\\bin|\\binto|\\bbehind|\\bby|\\bunder|\\band|\\bwith|\\dst|"  \
    "\\dnd|"                                                                                    \
    "\\drd|\\dth) ((?-i:" words "))(?=$|,| \\d| (?:gas|rolling|creeping|with|via)\\b)"

/* Each order has one pace, shell is the usual load, and guns are asked who sees their target. */
static const Rewording UNDERSTOOD[] = {
    {UNQUOTED "(" AIMED(MOVE_VERBS) ")" TRAILED_BY(
         "fast|quick|slow|flat out|(?:at )?(?:double(?: time| quick)?|(?:top|full|double) speed)"),
     "\\1\\2"},
    {UNQUOTED "(" AIMED(GUN_VERBS) ")" TRAILED_BY("(?:with )?shells?|(?:in)?direct(?: fire)?"),
     "\\1\\2"},
};

#define REPORT_APART "A report is kept apart from the order, as in `trench heavy 4; advance`."
#define OWN_SHELL "Guns fire the shell of their own type, or `gas`."

static const struct {
    const char *pattern, *advice;
    bool may_be_target; /* as in "the corn field" and "the forward mortars" */
} STRAYS[] = {
    {AIMED(GUN_VERBS) TRAILED_BY("heavy|smoke|cratering"), OWN_SHELL},
    {AIMED(GUN_VERBS) TRAILED_BY("field|light|heavies|howitzers?|(?:heavy |field |light )?"
                                 "(?:guns?|mortars?|artillery)"),
     OWN_SHELL, true},
    {AIMED(GUN_VERBS) TRAILED_BY("fast|quick|slow|(?:rapid|intense)(?: fire)?|ongoing"),
     "Guns fire at one rate until they have another order. `rolling 4` makes a barrage move."},
    {AIMED(MOVE_VERBS) TRAILED_BY("gas|rolling|creeping|smoke"), "Only a barrage has that."},
    {AIMED(MOVE_VERBS) TRAILED_BY("(?:and )?press(?:ing)?(?: on)?(?: through [a-z ]+)?"),
     "At the table it is for the player to halt short of a sheaf, or to press on."},
    {AIMED(MOVE_VERBS) TRAILED_BY("without (?:the |its |their )?(?:tanks|escort)|alone"),
     "An advance escorts tanks only if it says so."},
    {AIMED(MOVE_VERBS) TRAILED_BY("march|in line|wide|abreast"),
     "`march` is in single file, and the other moves are in ranks."},
    {AIMED(GUN_VERBS "|" MOVE_VERBS) TRAILED_BY("heavy|shelled|fired|pinned|melee|next"),
     REPORT_APART},
    {AIMED(GUN_VERBS "|" MOVE_VERBS) TRAILED_BY("open|cover"), REPORT_APART, true},
};

static bool is_whole_place(const Position *at, const char *goal)
{
    if (text_has("\\b(?:heavy|field|light)$", goal))
        return false;
    return member_called(at, &FLANDERS_TARGET, REFEREE, goal) != NONE ||
           text_has("\\b(?:wire|trenches|line|woods?|village|ridge|farm|mill|road|redoubt|land)$",
                    goal);
}

/* A goal is any words, so a word of the game after it would pass for part of its name. */
static bool check_goal_ends(const Position *at, const Line *line, Line *why)
{
    for (int i = 0; i < COUNT(STRAYS); i++) {
        Line parts[2], *goal = &parts[0], *word = &parts[1], whole = {0};

        if (!text_parts(STRAYS[i].pattern, line->text, parts, COUNT(parts)) ||
            (STRAYS[i].may_be_target && !is_whole_place(at, goal->text)))
            continue;
        line_add(&whole, "%s %s", goal->text, word->text);
        if (member_called(at, &FLANDERS_TARGET, REFEREE, whole.text) == NONE)
            return refuse(why,
                          "Is \"%s\" part of the goal? %s Leave it out, or put the whole name in "
                          "quotes: \"%s\".",
                          word->text, STRAYS[i].advice, whole.text);
    }
    return true;
}

static bool check_figures_placed(const Line *line, Line *why)
{
    if (text_has("\\battacked by \\d", line->text))
        return refuse(
            why,
            "Say how it is attacked: `fired 2` for bases that fire on it, or `melee 2` for bases "
            "that touch it. Add `tanks` if any are tanks.");
    return !text_has(MOVING "[\\d.]+ inch(?:es)?$", line->text) ||
           refuse(why, "An order gives a goal, and no distance. You are told how far the unit goes "
                       "when it obeys.");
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
    Line place;

    if (text_parts("\\b(?:hold|defend)s? (?:the )?(.+)$", line->text, &place, 1) &&
        member_named(at, &FLANDERS_UNIT, place.text) == NONE &&
        (member_named(at, &FLANDERS_OBJECTIVE, place.text) != NONE ||
         text_has("^(?:village|town|woods?|ridge|hill|farm|fort|redoubt|craters?|objective|"
                  "(?:front|second|support) (?:line|trench))$",
                  place.text)))
        REWORD(line, HOLD);
}

/* In "dismount and hold" or "halt and dig in", the second part is the whole order. */
static bool write_out_drill(Line *line, Line *why)
{
    static const Rewording DRILL[] = {
        {UNQUOTED "\\b" DRILL_WORD "(?:,? and|,? then|,) ", ""},
        {UNQUOTED "\\b(?:halt|stop)s? and (?=(?:hold|digs? in|consolidate|defend|wait))", ""},
    };

    REWORD(line, DRILL);
    return !text_has("\\b" DRILL_WORD "$", line->text) ||
           refuse(why, "The rules have no mounting or limbering. Give the order that follows it, "
                       "such as `hold`, `advance` or `march`.");
}

/* "Take Pozieres" is an order. After a name, as in "Guards take Pozieres", it may be news. */
static void write_out_taking(const Position *at, Line *line)
{
    static const Rewording ADVANCE[] = {
        {"\\b(?:(?:advance|attack) (?:and|to)|will|must) " TAKE " ", "advance on "},
        {"(^ *|, )" TAKE " ", "\\1advance on "},
    };

    if (objective_in(at, "\\b" TAKE " (?:the )?(.+)$", line))
        REWORD(line, ADVANCE);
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
    if (!objective_in(
            at,
            "\\b(?:" TAKE
            "s?|(?:re)?(?:taken|took|captured)|seized|occupie[sd]|lost|loses?) (?:the )?(.+)$",
            line) &&
        !objective_in(at,
                      "^(?:the )?(.+?) (?:falls|fell|(?:is|was|has|has been) "
                      "(?:fallen|lost|(?:re)?(?:taken|captured)))(?: (?:to|by) .+)?$",
                      line))
        return true;
    return refuse(why, "Objectives are counted after the last turn, and you will be asked then. "
                       "If a unit halts there, type `arrived` and its name. To send it there, "
                       "order `advance on` the place.");
}

/* ---- Answers. */

/* To "How many objectives?", their names will do. */
static void count_objectives(const Position *at, Line *line)
{
    static const Rewording TALK[] = {
        {"^(?:(?:we|they)(?:(?:'ve| have)? (?:taken|took|captured|got)| hold| have) )?(?:just "
         "|only )?| only$",
         ""},
        {"\\bthe ", ""}};
    Line names = *line;
    bool held[OBJECTIVES_LIMIT] = {false};

    REWORD(&names, TALK);

    int count = split_items(&names);
    char *name = names.text;

    for (int i = 0; i < count; i++, name += strlen(name) + 1) {
        name[strcspn(name, "\n")] = '\0';

        int objective = member_named(at, &FLANDERS_OBJECTIVE, name);

        if (objective == NONE || held[objective] || text_has("^\\d*$", name))
            return;
        held[objective] = true;
    }
    line_clear(line);
    line_add(line, "%d", count);
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    static const Rewording SIGHTINGS[] = {
        {"^(?:it is |it's )?(?:spotted|seen|observed|visible|in sight) (?:from|by|of) ", ""},
        {"^(?:straight|dead|directly) ahead$|^in front$", "ahead"},
        {"^(?:(?:it|they)(?: has| have| is| are|'s|'ve|'re) )?(?:(?:got|already) "
         "there|arrived|there (?:now|already))$",
         "reached"},
    };

    if (asked->want != WANT_FACT)
        return;
    if (text_has("Who sees it", asked->purpose) &&
        text_has("^(?:they can(?:'?t|not)|(?:nobody|no one) can) see (?:it|them)"
                 "(?:, (?:it's|it is|they're) (?:behind|beyond|hidden|in dead ground)[\\w ]*)?$",
                 line->text) &&
        !text_has("\\b(?:but|op|observer|sees)\\b", line->text))
        rewrite(line, "nobody");
    else if (text_has("^Which of them is nearest", asked->purpose))
        flanders_write_out_foe(at, asked, line);
    else if (asked->type.domain)
        REWORD(line, SIGHTINGS);
    else if (text_has("^How many objectives", asked->purpose))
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
    if (text_has("^(?:set )?(?:days \\d+|\\d+ days?)$", line->text))
        return refuse(why, "A battle is counted in turns of %d minutes, as in `set turns 16`.",
                      MINUTES_A_TURN);
    if (flanders_write_out_whereabouts(at, line, why))
        return true;
    if (step->type == STEP_MUSTER) {
        flanders_write_out_owner(at, line);
        write_out_side(at, line);
        REWORD(line, TERMS);
        write_out_addition(at, line);
        flanders_write_out_naming(at, line);
        return check_reserve_timed(line, why) && write_out_objectives(at, line, why);
    }
    write_out_addition(at, line);
    REWORD(line, IDIOMS);
    if (step->type == STEP_REPORT ? !write_out_report(at, line, why)
                                  : !flanders_write_out_arm(at, line, why))
        return false;
    if (step->type != STEP_REPORT && text_has("^go back$", line->text))
        return refuse(why, "Say `retire` to order a unit back, or `undo` to take back your last "
                           "line.");
    if (flanders_called(at) != NONE)
        write_out_urging(unit_of(at, flanders_called(at)), line);
    if (!write_out_drill(line, why) || !check_reserve_timed(line, why) ||
        !check_figures_placed(line, why))
        return false;
    REWORD(line, FLOURISHES);
    REWORD(line, UNDERSTOOD);
    drop_whereabouts(at, line);
    write_out_taking(at, line);
    write_out_holding(at, line);
    write_out_flight(at, line);
    write_out_air(at, line);
    return check_goal_ends(at, line, why) && check_no_capture(at, line, why) &&
           write_out_objectives(at, line, why);
}
