/* A referee's shorthand, written out as commands. */
#include "systems/battles/referee/referee.h"

#include "core/grammar/answers.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/naming.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define REWORD(line, list) line_reword(line, list, COUNT(list))

static void replace(Line *line, const char *text)
{
    line_clear(line);
    line_add(line, "%s", text);
}

/* ---- Answers */

#define THEY_ARE "(?:it's |they're |it is |they are )?"
#define TOO_FAR                                                                               \
    "^(?:it's |they're |it is |they are )?(?:out of (?:range|reach)|not in range|too far(?: " \
    "away)?)$"
#define UNSEEN                                                                               \
    "^(?:out of sight|not in sight|no (?:line of sight|los|shot)|can(?:'?t|not) see(?: it| " \
    "them)?)$"

/* The side that "the Germans still hold it" or "the Suffolks are in it" names, or NONE. */
static int side_present(const Position *at, const Line *line)
{
    Line name;

    if (!text_parts("^(.+?) (?:(?:is|are|was|were) (?:still )?(?:in it|there)|(?:still )?(?:holds?|"
                    "held|has|have|took|ha(?:s|ve) taken|never (?:left|lost)) it|never left)$",
                    line->text, &name, 1))
        return NONE;

    int side = battles_called(at, &SIDE_DOMAIN, name.text);
    int unit = battles_called(at, &BATTLES_UNIT, name.text);

    return side != NONE || unit == NONE ? side : side_of(at, unit);
}

/* A doctrine's question allows as many stands as any battalion could have, so "all" and "all but
 * one" are counted from those of the battalion that it names. */
static bool write_out_all(const Position *at, const Request *asked, Line *line, Line *why)
{
    Line name;
    int count;

    if (asked->type.kind != KIND_NUMBER || asked->type.max < STANDS_LIMIT ||
        !text_has("\\b(?:all|every)\\b", line->text) ||
        !text_parts("How many (?:\\w+ )?stands of (.+?) (?:can|have) ", asked->purpose, &name, 1))
        return true;

    int unit = member_called(at, &BATTLES_UNIT, REFEREE, name.text);

    if (unit == NONE || !answer_match(at, &(Type)NUMBER(0, battles_stands(at, unit).count), REFEREE,
                                      asked->purpose, line->text, &count))
        return refuse(why, "Give the number of stands.");
    *line = line_of("%d", count);
    return true;
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    const char *question = asked->purpose;
    bool far = text_has(TOO_FAR, line->text), unseen = text_has(UNSEEN, line->text);

    if ((far || unseen) && text_has("^What is the range", question)) {
        replace(line, "cancel");
    } else if ((far || unseen) && text_has("^How many front stands", question)) {
        replace(line, "0");
    } else if (text_has(" no way back", question) &&
               text_has("^(?:they )?(?:all(?: of them)? (?:can )?|can (?:all )?)(?:get "
                        "(?:away|back|out)|retreat|fall back|escape)$",
                        line->text)) {
        replace(line, "0");
    } else if (text_has("^Which side was last alone", question) && side_present(at, line) != NONE) {
        replace(line, at->world->system->sides[side_present(at, line)]);
    } else if (text_has("^How many inches .* from the middle", question) &&
               text_has("^" THEY_ARE "(?:right )?(?:in it|there|on it|in the middle(?: of it)?)$",
                        line->text)) {
        replace(line, "0");
    } else if (text_has("^What cover", question) &&
               text_has("^none, " THEY_ARE "(?:on|in) (?:the|a) (?:road|track|fields?|bridge)$",
                        line->text)) {
        replace(line, "open");
    } else if (far && asked->type.kind == KIND_FLAG && text_has(" (?:within|reach) ", question)) {
        replace(line, "no");
    } else if (text_has("^How many inches .* nearest", question) &&
               (far || text_has("^(?:far|miles)(?: away| off)?$|^nowhere near$", line->text))) {
        line_clear(line);
        line_add(line, "%g", inches(figures_of(at)->close + INCH));
    }
}

/* ---- Places */

/* Whether the words after "in" say where a unit is, and not how it is formed, carried or led. */
static bool is_whereabouts(const Position *at, const char *words)
{
    return !text_has("^\\d|\\b(?:line|column|march|assault|defen[cs]\\w+|formation|reserve|dawn|"
                     "day|turn|trucks?|lorries|half-?tracks?|\\w*gr(?:oup|uppe)|brigade|regiment|"
                     "range|arc|guns?)\\b",
                     words) &&
           battles_called(at, &BATTLES_MOBILITY, words) == NONE &&
           battles_called(at, &BATTLES_MORALE, words) == NONE &&
           battles_called(at, &BATTLES_UNIT, words) == NONE;
}

/* A place's name does not say what cover it gives, so that is left to be asked. */
static void drop_place(const Position *at, Line *line)
{
    enum { BEFORE, PLACE, AFTER, PARTS };
    Line part[PARTS];
    bool found = text_parts("^(.*\\b(?:attack|assault|charge|fire|shoot|mortar|rall|hold|stand)\\w*"
                            "\\b.*?) in ([a-z][a-z' -]*?)((?:,| at | range | stands | \\d).*)?$",
                            line->text, part, PARTS);

    if (!found || !is_whereabouts(at, part[PLACE].text) ||
        text_has("\\b(?:open|soft|hard|cover|woods?|town)\\b", part[PLACE].text) ||
        battles_called(at, &BATTLES_COVER, part[PLACE].text) != NONE)
        return;
    if (battles_called(at, &BATTLES_LANDMARK, part[PLACE].text) != NONE ||
        text_has("^(?-i:[A-Z][a-z])", part[PLACE].text))
        *line = line_of("%s%s", part[BEFORE].text, part[AFTER].text);
}

/* ---- Setting up */

#define SO_MANY "(?:\\d+|an?|one|two|three|four|five|six)"
#define KIND                                                                                     \
    "(?:(?:motor\\w*|foot|halftrack|light|medium|heavy|slow|fast|veteran|experienced|raw) )*"    \
    "(?:infantry|rifles?|smgs?|tanks?|shermans?|armoured cars?|anti[- ]?tank|at guns?|atgs?|hq|" \
    "field guns?|heavy weapons?|hw)\\b"

/* One line for each kind of stand. */
#define NEXT_KIND                                                       \
    {                                                                   \
        "(?m)^(add \\S+ \\S.*?),? (" SO_MANY " " KIND                   \
        ".*?)(?:,? (?:and|with|plus|\\+)|,) (" SO_MANY " " KIND ".*)$", \
            "\\1 \\2\n\\1 \\3"                                          \
    }

#define AFTER_KIND "^(add \\S+ \\S.* " SO_MANY " " KIND ".*?),? "

static const Rewording ADDING[] = {
    {"\\b(" SO_MANY ") (?:stands?|compan(?:y|ies)|squadrons?) of (?=shermans?|tigers?|king)",
     "\\1 "},
    {"^add (?:(?-i:USA?)|u\\.s\\.?) ", "add allies "},
    {AFTER_KIND "(?:as )?reinforcements?(?= (?:on |in |at |for )?(?:day|turn) )", "\\1"},
    {AFTER_KIND "(?:off[- ](?:the )?(?:table|board|map)|(?:as )?reinforcements?)(?=,|$)",
     "\\1 reserve"},
    {AFTER_KIND "(?:hidden|concealed|in hiding)(?=,|$| in )", "\\1"},
    {"^(add \\S+ \\S.* " SO_MANY " " KIND ".*?)(?:,? (?:part of|of|in)|,) (?:the )?"
     "(?!.*group)((?:\\w+ ){1,2}(?:brigade|regiment))$",
     "\\1 group \\2"},
    {"(?:^add \\S+ \\S.*? " SO_MANY " " KIND
     "|\\G(?!^)).*? (?:and|with|plus|\\+) \\K(?:its |their )?"
     "(?=(?:heavy weapons?|hw|hq|anti[- ]?tank|at gun|field gun)\\b(?! guns))",
     "1 "},
    NEXT_KIND,
    NEXT_KIND,
    NEXT_KIND,
    {"\\b(" SO_MANY ") shermans?\\b", "\\1 tanks"},
    {"\\b(" SO_MANY ") (?:tiger[- ]iis?|king[- ]tigers?)\\b",
     "\\1 tanks slow gun super-heavy plate super-heavy"},
    {"\\ban? (?=" KIND ")", "1 "},
    {"\\b(" SO_MANY ") (?:anti[- ]?tank|at) guns?\\b", "\\1 anti-tank"},
    {"\\b(" SO_MANY ") field guns?\\b", "\\1 field-gun"},
};

/* "The Germans have a battalion of Grenadiers, 3 infantry", or "the British have 2 batteries". A
 * battery off the table lays one template. */
static void write_out_forces(const Position *at, Line *line)
{
    static const Rewording FORCES[] = {
        {"^(?:the )?(\\w+)(?::| (?:also )?(?:ha(?:s|ve)|gets?))? (?:an? "
         "(?:battalion|regiment|unit) "
         "(?:of|called|named) |the )?((?!" SO_MANY " )[^,]+, " SO_MANY
         " (?:(?:stands?|compan(?:y|ies)|squadrons?) of )?" KIND ".*)$",
         "add \\1 \\2"},
        {"^(?:the )?(\\w+):?(?: also)?(?: ha(?:s|ve)| gets?)? (" SO_MANY ") batter(?:y|ies)"
         "(?: of (?:artillery|guns))?(?: off[- ](?:the )?table)?",
         "artillery \\1 templates \\2"},
        {"^(artillery \\w+ templates) an?\\b", "\\1 1"},
    };
    Line name;

    if (text_parts("^(?:the )?(\\w+):? ", line->text, &name, 1) &&
        battles_called(at, &SIDE_DOMAIN, name.text) != NONE)
        REWORD(line, FORCES);
}

/* A unit that is in the battle already says whose the new stands are. */
static void write_out_gift(const Position *at, Line *line)
{
    static const Rewording GIFTS[] = {
        {"^(.+) gets? (" SO_MANY " " KIND ".*)$", "add \\2 to \\1"},
        {"^give (.+) (" SO_MANY " " KIND ".*)$", "add \\2 to \\1"},
        {"^add an? ", "add "},
    };
    Line text = *line;

    REWORD(&text, GIFTS);

    Line part[2];
    bool found =
        text_parts("^add ((?:" SO_MANY " )?" KIND ")(?: guns?| stands?| compan\\w+)? to (.+)$",
                   text.text, part, COUNT(part));
    int unit = found ? battles_called(at, &BATTLES_UNIT, part[1].text) : NONE;

    if (unit == NONE || is_stand(at, unit))
        return;
    line_clear(line);
    line_add(line, "add %s %s \"%s", at->world->system->sides[side_of(at, unit)], part[0].text,
             title_of(at, unit));
    if (is_group(at, unit))
        line_add(line, " %s\" group \"%s", text_has("hq$", part[0].text) ? "HQ" : "Support",
                 title_of(at, unit));
    line_add(line, "\"");
}

/* "9th Brigade HQ" belongs to that battlegroup, and is no namesake outside it. */
static void write_out_staff(const Position *at, Line *line)
{
    Line part[2];
    bool found = text_parts("^add (\\S+) (.+?),? (?:1 |an? )?(?:hq|headquarters)$", line->text,
                            part, COUNT(part));
    int unit = found ? battles_called(at, &BATTLES_UNIT, part[1].text) : NONE;

    if (unit == NONE || !is_group(at, unit) || strcasecmp(part[1].text, title_of(at, unit)) != 0 ||
        side_of(at, unit) != battles_called(at, &SIDE_DOMAIN, part[0].text))
        return;
    line_clear(line);
    line_add(line, "add hq to %s", part[1].text);
}

/* "In 4th Para" is a battlegroup, if there is one of that name. */
static void write_out_group(const Position *at, Line *line)
{
    Line part[2];
    bool found =
        text_parts(AFTER_KIND "(?:in|of|part of|under) ([^,]+)$", line->text, part, COUNT(part));
    int unit = found ? battles_called(at, &BATTLES_UNIT, part[1].text) : NONE;

    if (unit != NONE && is_group(at, unit))
        *line = line_of("%s group %s", part[0].text, part[1].text);
}

static bool check_tanks_graded(const Line *line, Line *why)
{
    Line part[2];
    bool found =
        text_parts("^add \\S+ .+ (" SO_MANY ") (?:panzers?|pz|panthers?|tigers?|stugs?|churchills?|"
                   "cromwells?|stuarts?|firefl(?:y|ies)|t-?34s?)\\b",
                   line->text, part, COUNT(part));

    return !found || text_has("\\b(?:" KIND "|armou?r\\b)", line->text) ||
           refuse(why,
                  "Only the Sherman and the Tiger II have published grades (GX1). Give this "
                  "tank's own, as in \"%s tanks gun heavy plate medium slow\".",
                  part[0].text);
}

static bool check_added_nowhere(const Position *at, const Line *line, Line *why)
{
    enum { NAME, PREPOSITION, PLACE, PARTS };
    Line part[PARTS];
    bool found = text_parts("(?m)^add \\S+ (\\S.*?),? " SO_MANY " " KIND
                            ".*(?<! dug) (in|at|behind|near) ([^,\\n]+)(?:,.*)?$",
                            line->text, part, PARTS);

    return !found || !is_whereabouts(at, part[PLACE].text) ||
           refuse(why,
                  "`add` takes no place. Add the battalion without it, and then at its side's dawn "
                  "prompt say \"%s hides %s %s\".",
                  part[NAME].text, part[PREPOSITION].text, part[PLACE].text);
}

static bool check_day_unmeasured(const Position *at, const Line *line, Line *why)
{
    if (!text_has("^(?:set (?:the )?(?:number of |day )?(?:turns|hours|daylight|length)\\b|"
                  "(?:set )?(?:\\d+ turns|turns \\d+)(?: (?:a|per) day)?$|(?:the|a|each) day "
                  "(?:is|has|lasts) .*\\bturns\\b)",
                  line->text))
        return true;
    refuse(why, "The season sets the turns in a day (GH13): ");
    for (int season = 0; season < SEASONS; season++) {
        Line item = line_of("%d in %s", rules_of(at)->hours[season], BATTLES_SEASON.words[season]);

        line_add_item(why, item.text, season, SEASONS, "and");
    }
    line_add(why, ". Say `set season winter`, and `set days 2` for the length of the battle.");
    return false;
}

static void write_out_setting(const Position *at, Line *line)
{
    static const Rewording SETTINGS[] = {
        {"^(spring|summer|autumn|winter)$", "set season \\1"},
        {"^(rain|snow|fog)(?:ing|gy)?$", "set weather \\1"},
        {"^(?|(" SO_MANY ")[- ]days?(?: battle| game| long| only)?|days:? (\\d+))$",
         "set days \\1"},
        {"^set days an?$", "set days 1"},
        {"^(?:the )?(\\w+) (?:gets?|ha(?:s|ve)|receives?) (\\w+) (?|(air)(?: missions?| strikes?)?|"
         "(?:activation )?(points))(?: (?:a|per|each|every) day| daily)$",
         "set \\1 \\3 \\2"},
    };
    Line part[2];
    bool found =
        text_parts("^(.+?) (?:attacks?|(?:is|are) attacking)$", line->text, part, COUNT(part));
    int side = found ? battles_called(at, &SIDE_DOMAIN, part[0].text) : NONE;

    REWORD(line, SETTINGS);
    if (side == NONE)
        return;
    line_clear(line);
    line_add(line, "set attacker %s", at->world->system->sides[side]);
}

/* "Objectives Arnhem and Driel worth 3 each", or "objective Arnhem worth 3 and Driel worth 2". */
static void write_out_objectives(Line *line)
{
    static const Rewording EACH_WORTH[] = {
        {"^([^,]+) is (?:the|an(?:other)?) objective(?=$|,? (?:worth|held) )", "objective \\1"},
        {"(?:^(?:the )?objectives?(?: are|:)? |\\G(?!^))(.+? worth \\d+)(?:,? and|,) (?=.+ worth "
         "\\d)",
         "objective \\1\n"},
        {"\n(?!objective )", "\nobjective "},
    };
    Line part[2], name;

    REWORD(line, EACH_WORTH);
    if (!text_parts("^(?:the )?objectives(?: are|:)? (.+?),?( (?:worth|held) .*?)?(?: each)?$",
                    line->text, part, COUNT(part)) ||
        !text_has(",| and ", part[0].text))
        return;
    line_clear(line);
    for (const char *rest = part[0].text; text_next_item(",? and |, ", &rest, &name);)
        line_join(line, "\n", "objective %s%s", name.text, part[1].text);
}

static void write_out_capture(const Position *at, Line *line)
{
    static const Rewording SIDE_FIRST[] = {
        {"^(.+) (?:is (?:still |now )?(?:held by )?|falls to |has (?:fallen to|been "
         "(?:taken|captured) by) )((?:the )?\\w+)$",
         "\\2 hold \\1"}};
    Line text = *line;

    REWORD(&text, SIDE_FIRST);

    Line part[2];
    bool found = text_parts("^((?:the )?\\w+) (?:have |still "
                            ")?(?:(?:re)?(?:takes?|taken|took)|captur\\w+|holds?) (.+)$",
                            text.text, part, COUNT(part));
    int side = found ? battles_called(at, &SIDE_DOMAIN, part[0].text) : NONE;
    int place = side == NONE ? NONE : battles_called(at, &BATTLES_LANDMARK, part[1].text);

    EACH_OBJECTIVE (i, at) {
        if (place == NONE || rules_of(at)->objectives[i].place != place)
            continue;
        line_clear(line);
        line_add(line, "set objective.%s.holder %s", rules_of(at)->objectives[i].id,
                 at->world->system->sides[side]);
    }
}

/* ---- Dawn and orders */

#define ACTION_ROLLS "^(?:roll(?: for| the)? actions|action rolls?|roll for (?:the )?action dice)$"

/* "No reserves" ends the orders only if the side has nothing else to give. */
static void write_out_waiver(const Position *at, Line *line, Line *notice)
{
    static const Rewording NOTHING[] = {
        {"^(?:(?:the )?\\w+ )?activates? (?:nothing|nobody|none|no one)$", "no activation"},
        {"^(?:nothing|nobody) (?:comes on|enters|arrives)$", "no reserves"},
    };
    int side = decider(at);
    const Army *army = &battle_at(at)->army[side];
    const struct {
        const char *words;
        bool open;
    } choices[] = {
        {"^no (?:reserves?|reinforcements)$", battles_has_reserves(at, side)},
        {"^no activations?$", !army->bought && battles_may_activate(at, side)},
        {"^no (?:artillery|arty|barrages?)$",
         army->templates > 0 && battles_free_rounds(at, side) > 0},
        {"^no air(?: ?strikes?)?$", army->air > 0},
    };
    Line text = *line;
    bool waived = false, more = at_dawn(at);

    REWORD(&text, NOTHING);
    for (int i = 0; i < COUNT(choices); i++) {
        bool named = text_has(choices[i].words, text.text);

        waived |= named;
        more |= !named && choices[i].open;
    }
    if (waived)
        replace(line, more ? "" : "done");
    if (waived && more)
        line_add(notice, "Very well. Give any other orders of the %s, and then `done`.",
                 side_title(at->world, side));
}

/* "Ready", or "the Germans do nothing" at their own prompt. */
static void write_out_readiness(const Position *at, Line *line)
{
    Line who;

    if (text_parts("^(?|(\\S+|the \\S+) |)(?:do(?:es)? nothing|(?:is |are )?ready)$", line->text,
                   &who, 1) &&
        (text_has("^(?:we|we're|they|they're|all)?$", who.text) ||
         battles_called(at, &SIDE_DOMAIN, who.text) == decider(at)))
        replace(line, "done");
}

/* "The ditch" is "the anti-tank ditch", if that is the only ditch registered. */
static void write_out_registered(const Position *at, Line *line)
{
    Line part[2];
    bool found =
        text_parts("^shell (?:on )?the ([a-z]+)((?:,? (?:\\d|rounds?\\b|templates?\\b).*)?)$",
                   line->text, part, COUNT(part));

    if (!found || battles_called(at, &BATTLES_LANDMARK, part[0].text) != NONE ||
        battles_called(at, &BATTLES_UNIT, part[0].text) != NONE)
        return;

    Line pattern = line_of("^(?:the )?(?:[\\w-]+ )?%s$", part[0].text);
    const int *registered = battle_at(at)->army[decider(at)].registered;
    const char *spot = NULL;
    int count = 0;

    for (int i = 0; i < REGISTERED_LIMIT; i++) {
        const char *name = registered[i] == NONE ? "" : names_text(at->world->names, registered[i]);

        if (text_has(pattern.text, name)) {
            spot = name;
            count++;
        }
    }
    if (count != 1)
        return;
    line_clear(line);
    line_add(line, "shell on \"%s\"%s", spot, part[1].text);
}

/* "Turns 2-4" is one barrage, and "turns 2 and 5" is one for each. */
static void write_out_turns(Line *line)
{
    static const Rewording SPAN[] = {
        {"\\bturns (\\d+) ?(?:-|to|through) ?(\\d+)\\b", "turn \\1 until \\2"},
        {"\\b(?:lasting|to last)(?: for)? (?=\\w+ (?:turns|rounds)\\b)", "for "}};
    enum { BEFORE, TURNS, AFTER, PARTS };
    Line part[PARTS], turn;

    REWORD(line, SPAN);
    if (!text_parts(
            "^(.+?)(?<!\\bfor \\d)(?: (?:in|on|for|at))? turns? (\\d+(?:, \\d+)*,? and \\d+)"
            "(?! ?(?:\\d|rounds?|templates?|turns?))(.*)$",
            line->text, part, PARTS))
        return;
    line_clear(line);
    for (const char *rest = part[TURNS].text; text_next_item(",? and |, ", &rest, &turn);)
        line_join(line, "\n", "%s turn %s%s", part[BEFORE].text, turn.text, part[AFTER].text);
}

/* Nothing acts at dawn, so a formation is the one to be set out in. */
static void write_out_forming(const Position *at, Line *line)
{
    Line part[2];
    bool found = text_parts(
        "^(.+?) (?:(?:re-?)?forms?(?: up)?(?: in(?:to)?)?|(?:is|are|starts?) (?:dug in )?in) "
        "(\\w+)(?: formation)?$",
        line->text, part, COUNT(part));

    if (found && battles_called(at, &BATTLES_UNIT, part[0].text) != NONE &&
        battles_called(at, &BATTLES_FORMATION, part[1].text) != NONE)
        *line = line_of("deploy %s in %s", part[0].text, part[1].text);
}

static bool check_hides_own(const Position *at, const Line *line, Line *why)
{
    Line name;
    bool found = text_parts("^(.+?) (?:(?:is|are) )?hid(?:es?|den|ing)\\b", line->text, &name, 1);
    int unit = found ? battles_called(at, &BATTLES_UNIT, name.text) : NONE;

    return unit == NONE || side_of(at, unit) == decider(at) ||
           refuse(why, "%s %s the enemy's. Say where it hides at the dawn prompt of the %s.",
                  title_of(at, unit), is_or_are(at, unit),
                  side_title(at->world, side_of(at, unit)));
}

static bool check_not_acting(const Position *at, const Line *line, Line *why)
{
    Line name;
    bool found = text_parts("^(.+?) (?:(?:(?:return|open)s? )?fires?|shoots?|charges?|attacks?|"
                            "assaults?|advances?|moves?|forms?|rally|rallies)\\b",
                            line->text, &name, 1);
    int unit = found ? battles_called(at, &BATTLES_UNIT, name.text) : NONE;

    return unit == NONE || is_group(at, unit) || side_of(at, unit) != decider(at) ||
           !body_at(at, body_of(at, unit))->placed || text_has("\\breserve\\b", line->text) ||
           refuse(why, "%s %s after the orders (G16). `done` ends them, and rolls for actions.",
                  title_of(at, unit), agreeing(title_of(at, unit), "acts", "act"));
}

static const Rewording ORDERING[] = {
    {ACTION_ROLLS, "done"},
    {"^(?:pay|spend \\w+(?: points?)?) to (?=activate )", ""},

    {"(?:, [\\w /-]+ (?:observing|observes?|spotting|can see it)|,? (?:observed|spotted) by "
     "[\\w /-]+)(?=,|$)",
     " observed"},
};

/* ---- Actions */

static const Rewording ACTING[] = {
    {"^" EVERYONE_WORDS " (?:holds?|stays?(?: put)?|pass(?:es)?|waits?|do(?:es)? nothing)$",
     "done"},
    {"\\b(?:go(?:es)?|gets?) (?:stuck )?in(?: with (?:the )?bayonets?| with cold steel)? "
     "(?:against|at|on) ",
     "attack "},
    {"\\b(follows?) (?:them|it|behind|on)(?: (?:up|down|along) the (?:road|track|lane))?$", "\\1"},
    {"(?<=\\w )(?:push|press)(?:es)?(?: on| forward| ahead)? "
     "(?=(?:to|towards?|into|through|across) )",
     "advance "},
    {"\\b(advances?|moves?) (?:through|across) the (?:corn|wheat|crops|fields?) (?=(?:to|towards?) "
     ")",
     "\\1 "},
    {"\\bshakes? out in(?:to)? ", "form "},
    {"(?<=\\w) shells? (?=(?!fire|hole)\\w)", " fire at "},
    {"(?<=\\w )(moves?|advances?|marche?s?|drives?) ([\\d.]+)(?: inch(?:es)?)? "
     "((?:to|towards?|into) .+)$",
     "\\1 \\3 by \\2"},
};

static const Rewording FIRING[] = {
    {"(?<=\\w )(?:(?:shoot|fire)s? back|opens? up|lets? (?:them|'em) have it)\\b", "fire"},
    {"(?:,? and|,) (?:every(?:one|body| stand)|all(?: of them)?|they all) can see(?: it| "
     "them)?(?=,|$)",
     ""},
    {"(?:,| with) both (?:tanks|guns|stands|companies)(?=,|$)", ", stands 2"},
    {"(\\b(?:fire|shoot|mortar)s? .+), (?:they're|they are|it's|it is|who are|which is) (?=in )",
     "\\1, "},
    {"\\btarget (?:is )?(?=in (?:the open|soft|hard|cover))", ""},
    {" as (?:they|it) (?:run|go|move|pass|come|cross|retreat|advance)(?:e?s)?(?=,|$)", ""},
    {"\\b(?:(?:without|no|not using) (?:its |the )?hws?|(?:the )?(?:heavy weapons|hws?) "
     "(?:stay|remain|are|still) limbered)\\b",
     "unsupported"},
    {"^(?!mortar )(.+) mortars? again\\b", "mortar \\1 again"},
    {"\\b(?:keeps?(?: on)?|continues?|carr(?:y|ies) on|go(?:es)? on) (?:firing|shooting|to "
     "fire)\\b",
     "fire again"},
    {"\\b(?:once more|once again|a second time)\\b", "again"},
    {"(?:(?:at|on) )?(?:the |its |their )?\\b(?:same|last|previous) "
     "(?:target|enemy|unit|battalion)\\b",
     "same target"},
    {"\\b(?:(?:at|from) )?(?:the )?same (?:range|distance)\\b", "same range"},
    {"\\bsame target,? and (?:same )?range\\b", "same target same range"},
    {"^(?!.*\\b(?:fir|shoot|mortar|attack|assault|charg|engag))(.+?),? same target",
     "\\1 fire same target"},
};

/* Dismounting is free, so the action goes with it. */
static const Rewording DISMOUNTING[] = {
    {"(?m)^(.+) (?:dismounts?|debus(?:es)?),? (?:and then|and|then) "
     "((?:form|move|advance|fire|dig|attack|assault|charge|go|deploy)(?:e?s)?\\b.*)$",
     "\\1 dismount\n\\1 \\2"},
};

static const Rewording WATCHING[] = {{"^(?:no|pass|hold your fire)$", "done"}};

static const Rewording ADVANCING[] = {
    {"^(?:no|(?:(?:they|we|it) )?(?:holds?|stays?(?: where (?:they are|we are|it is))?))$", "done"},
    {"^yes$", "advance"},
    {"^(?:they |it )?(?:follows? up|advances?) (?:in|on)to [^,]+$", "advance"},
};

/* "They" are the only unit that has yet to act. */
static void write_out_pronoun(const Position *at, Line *line)
{
    Bodies pending;
    Line deed;

    battles_pending(at, &pending);
    if (pending.count == 1 &&
        text_parts("^(?:they|it) ((?:(?:try|tries) to "
                   ")?(?:rall|move|advance|fire|shoot|charge|attack|hold|form|dig).*)$",
                   line->text, &deed, 1))
        *line = line_of("%s %s", rules_of(at)->entries[pending.unit[0]].id, deed.text);
}

static void write_out_joining(const Position *at, Line *line)
{
    Line part[2];
    bool found = text_parts("^(.+) joins? (?:in )?(?:the )?(?:melee|attack|assault)$", line->text,
                            part, COUNT(part));
    Bodies locked = {0};

    if (!found)
        return;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at)))
        if (body_at(at, enemy)->foe != NONE)
            locked.unit[locked.count++] = enemy;
    line_clear(line);
    line_add(line, "%s attack", part[0].text);
    if (locked.count == 1)
        line_add(line, " %s", rules_of(at)->entries[locked.unit[0]].id);
}

static bool check_aimed_at_unit(const Position *at, const Line *line, Line *why)
{
    Line part[2];
    bool found = text_parts("^.+ (?:attacks?|assaults?|charges?|fires? (?:at|on)) (.+)$",
                            line->text, part, COUNT(part));
    int place = found ? battles_called(at, &BATTLES_LANDMARK, part[0].text) : NONE;

    return place == NONE || battles_called(at, &BATTLES_UNIT, part[0].text) != NONE ||
           battles_called(at, &BATTLES_COVER, part[0].text) != NONE ||
           refuse(why, "%s is a place. Name the enemy battalion that is there.",
                  domain_title(at, &BATTLES_LANDMARK, place));
}

static bool check_who_goes_back(const Line *line, Line *why)
{
    return !text_has("^go back$", line->text) ||
           refuse(why, "Name the battalion that moves back, or say `undo` to take back your last "
                       "line.");
}

/* The one known battalion whose name has these initials, or NONE. */
static int initialled(const Position *at, const char *initials)
{
    int found = NONE, count = 0;

    EACH_BATTALION (unit, at) {
        if (!is_listed(at, unit))
            continue;

        const char *title = title_of(at, unit);
        Line own = {0};

        for (const char *c = title; *c; c++)
            if (isupper((unsigned char)*c) && (c == title || c[-1] == ' '))
                line_add(&own, "%c", *c);
        if (strcmp(own.text, initials) == 0 && battles_called(at, &BATTLES_UNIT, title) == unit) {
            found = unit;
            count++;
        }
    }
    return count == 1 ? found : NONE;
}

/* "HLI", in capitals, is the Highland Light Infantry. */
static void write_out_initials(const Position *at, Line *line)
{
    enum { BEFORE, INITIALS, AFTER, PARTS };
    Line part[PARTS], rest = *line;

    line_clear(line);
    while (text_parts("(?s)^(.*?)(?<![\\w-])((?-i:[A-Z]{3,}))(?![\\w-])(.*)$", rest.text, part,
                      PARTS)) {
        const char *word = part[INITIALS].text;
        bool unknown = battles_called(at, &BATTLES_UNIT, word) == NONE &&
                       battles_called(at, &BATTLES_LANDMARK, word) == NONE;
        int unit = unknown ? initialled(at, word) : NONE;

        line_add(line, "%s%s", part[BEFORE].text,
                 unit == NONE ? word : rules_of(at)->entries[unit].id);
        rest = part[AFTER];
    }
    line_add(line, "%s", rest.text);
}

static const Rewording CALLING[] = {
    {"^(?:(?:we're|we are) )?out of time(?:,? (?:so )?(?:let's )?call it(?: a day| a night| "
     "there)?)?(?:,? and see who(?: has|'s)? w[oi]ns?)?$",
     "nightfall last"},
    {"^(?:(?:end|finish|call|stop|score)(?: of)?(?: the)? (?:game|battle)(?: here| now)?|game "
     "over)$",
     "nightfall last"},
    {"^(?:(?:end|finish)(?: of)?(?: the)? day(?: here| now)?|night falls|(?:go|skip) to (?:the "
     ")?night)$",
     "nightfall"},
};

static bool write_out_step(const Position *at, Line *line, Line *why)
{
    switch (current_step(at)->type) {
    case STEP_DAWN:
        write_out_setting(at, line);
        write_out_turns(line);
        write_out_forming(at, line);
        write_out_readiness(at, line);
        write_out_waiver(at, line, why);
        return check_hides_own(at, line, why);
    case STEP_ORDERS:
        write_out_registered(at, line);
        REWORD(line, ORDERING);
        write_out_readiness(at, line);
        write_out_waiver(at, line, why);
        return check_not_acting(at, line, why);
    case STEP_BARRAGE:
        drop_place(at, line);
        return true;
    case STEP_ACTIONS:
        write_out_pronoun(at, line);
        drop_place(at, line);
        REWORD(line, FIRING);
        REWORD(line, ACTING);
        write_out_joining(at, line);
        return check_aimed_at_unit(at, line, why) && check_who_goes_back(line, why);
    case STEP_OPPORTUNITY:
        drop_place(at, line);
        REWORD(line, FIRING);
        REWORD(line, WATCHING);
        return true;
    case STEP_ADVANCE:
        REWORD(line, ADVANCING);
        return true;
    default:
        return true;
    }
}

bool battles_longhand(const Position *at, const Request *asked, Line *line, Line *why)
{
    if (asked && asked->want == WANT_FACT) {
        write_out_answer(at, asked, line);
        return write_out_all(at, asked, line, why);
    }
    if (asked || strchr(line->text, '"'))
        return true;
    write_out_objectives(line);
    if (text_has("^(?:rename|objective) ", line->text))
        return true;
    if (!check_day_unmeasured(at, line, why))
        return false;
    write_out_forces(at, line);
    write_out_staff(at, line);
    write_out_gift(at, line);
    if (text_has("^add ", line->text)) {
        write_out_group(at, line);
        REWORD(line, ADDING);
        return check_tanks_graded(line, why) && check_added_nowhere(at, line, why);
    }
    REWORD(line, CALLING);
    write_out_initials(at, line);
    battles_write_out_stands(at, line);
    write_out_capture(at, line);
    battles_write_out_purchase(at, line);
    if (!battles_write_out_arms(at, line, why) || !write_out_step(at, line, why) ||
        !battles_share_out(at, line, why))
        return false;
    REWORD(line, DISMOUNTING);
    return !text_has(ACTION_ROLLS, line->text) ||
           refuse(why, "The actions are rolled when a side's orders for the turn are done (G16).");
}
