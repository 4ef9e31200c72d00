/* A referee's shorthand, written out as commands. */
#include "systems/battles/referee/referee.h"

#include "core/grammar/rewording.h"

#include <glib.h>
#include <string.h>

#define REWORD(line, list) line_reword(line, list, COUNT(list))

/* The pattern's groups, counted from 1; or NULL if it does not match. */
static char **parts_of(const char *pattern, const Line *line)
{
    return text_has(pattern, line->text)
               ? g_regex_split_simple(pattern, line->text, G_REGEX_CASELESS, 0)
               : NULL;
}

static void replace(Line *line, const char *text)
{
    line_clear(line);
    line_add(line, "%s", text);
}

/* ---- Answers */

#define TOO_FAR                                                                               \
    "^(?:it's |they're |it is |they are )?(?:out of (?:range|reach)|not in range|too far(?: " \
    "away)?)$"
#define UNSEEN                                                                               \
    "^(?:out of sight|not in sight|no (?:line of sight|los|shot)|can(?:'?t|not) see(?: it| " \
    "them)?)$"

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    const char *question = asked->purpose;
    bool far = text_has(TOO_FAR, line->text), unseen = text_has(UNSEEN, line->text);

    if (text_has("^(?:(?:the )?same(?: again| as before)?|as before|unchanged)$", line->text)) {
        replace(line, strstr(question, "the same") ? "yes" : "");
    } else if ((far || unseen) && g_str_has_prefix(question, "What is the range")) {
        replace(line, "cancel");
    } else if ((far || unseen) && g_str_has_prefix(question, "How many front stands")) {
        replace(line, "0");
    } else if (far && asked->type.kind == KIND_FLAG && text_has(" (?:within|reach) ", question)) {
        replace(line, "no");
    } else if (text_has("^How many inches .* nearest", question) &&
               (far || text_has("^(?:far|miles)(?: away| off)?$|^nowhere near$", line->text))) {
        line_clear(line);
        line_add(line, "%g", inches(figures_of(at)->close + INCH));
    }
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

static const Rewording ADDING[] = {
    {"^(add \\S+ \\S.* " SO_MANY " " KIND ".*?)(?:,? (?:part of|of|in)|,) (?:the )?"
     "(?!.*group)((?:\\w+ ){1,2}(?:brigade|regiment))$",
     "\\1 group \\2"},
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

    g_auto(GStrv) part = parts_of(
        "^add ((?:" SO_MANY " )?" KIND ")(?: guns?| stands?| compan\\w+)? to (.+)$", &text);
    int unit = part ? battles_called(at, &BATTLES_UNIT, part[2]) : NONE;

    if (unit == NONE || is_stand(at, unit))
        return;
    line_clear(line);
    line_add(line, "add %s %s \"%s", at->world->system->sides[side_of(at, unit)], part[1],
             title_of(at, unit));
    if (is_group(at, unit))
        line_add(line, " %s\" group \"%s", text_has("hq$", part[1]) ? "HQ" : "Support",
                 title_of(at, unit));
    line_add(line, "\"");
}

/* "9th Brigade HQ" belongs to that battlegroup, and is no namesake outside it. */
static void write_out_staff(const Position *at, Line *line)
{
    g_auto(GStrv) part = parts_of("^add (\\S+) (.+?),? (?:1 |an? )?(?:hq|headquarters)$", line);
    int unit = part ? battles_called(at, &BATTLES_UNIT, part[2]) : NONE;

    if (unit == NONE || !is_group(at, unit) ||
        g_ascii_strcasecmp(part[2], title_of(at, unit)) != 0 ||
        side_of(at, unit) != battles_called(at, &SIDE_DOMAIN, part[1]))
        return;
    line_clear(line);
    line_add(line, "add hq to %s", part[2]);
}

static bool check_tanks_graded(const Line *line, Line *why)
{
    g_auto(GStrv) part =
        parts_of("^add \\S+ .+ (" SO_MANY ") (?:panzers?|pz|panthers?|tigers?|stugs?|churchills?|"
                 "cromwells?|stuarts?|firefl(?:y|ies)|t-?34s?)\\b",
                 line);

    return !part || text_has("\\b(?:" KIND "|armou?r\\b)", line->text) ||
           refuse(why,
                  "Only the Sherman and the Tiger II have published grades (GX1). Give this "
                  "tank's own, as in \"%s tanks gun heavy plate medium slow\".",
                  part[1]);
}

static void write_out_setting(const Position *at, Line *line)
{
    static const Rewording SETTINGS[] = {
        {"^(spring|summer|autumn|winter)$", "set season \\1"},
        {"^(rain|snow|fog)(?:ing|gy)?$", "set weather \\1"},
    };
    g_auto(GStrv) part = parts_of("^(.+?) (?:attacks?|(?:is|are) attacking)$", line);
    int side = part ? battles_called(at, &SIDE_DOMAIN, part[1]) : NONE;

    REWORD(line, SETTINGS);
    if (side == NONE)
        return;
    line_clear(line);
    line_add(line, "set attacker %s", at->world->system->sides[side]);
}

static void write_out_capture(const Position *at, Line *line)
{
    static const Rewording SIDE_FIRST[] = {
        {"^(.+) (?:is (?:still |now )?(?:held by )?|falls to )((?:the )?\\w+)$", "\\2 hold \\1"}};
    Line text = *line;

    REWORD(&text, SIDE_FIRST);

    g_auto(GStrv) part = parts_of("^((?:the )?\\w+) (?:have |still "
                                  ")?(?:(?:re)?(?:takes?|taken|took)|captur\\w+|holds?) (.+)$",
                                  &text);
    int side = part ? battles_called(at, &SIDE_DOMAIN, part[1]) : NONE;
    int place = side == NONE ? NONE : battles_called(at, &BATTLES_LANDMARK, part[2]);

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

/* "The ditch" is "the anti-tank ditch", if that is the only ditch registered. */
static void write_out_registered(const Position *at, Line *line)
{
    g_auto(GStrv) part =
        parts_of("^shell (?:on )?the ([a-z]+)((?:,? (?:\\d|rounds?\\b|templates?\\b).*)?)$", line);

    if (!part || battles_called(at, &BATTLES_LANDMARK, part[1]) != NONE ||
        battles_called(at, &BATTLES_UNIT, part[1]) != NONE)
        return;

    g_autofree char *pattern = g_strdup_printf("^(?:the )?(?:[\\w-]+ )?%s$", part[1]);
    const int *registered = battle_at(at)->army[decider(at)].registered;
    const char *spot = NULL;
    int count = 0;

    for (int i = 0; i < REGISTERED_LIMIT; i++) {
        const char *name = registered[i] == NONE ? "" : names_text(at->world->names, registered[i]);

        if (text_has(pattern, name)) {
            spot = name;
            count++;
        }
    }
    if (count != 1)
        return;
    line_clear(line);
    line_add(line, "shell on \"%s\"%s", spot, part[2]);
}

static const Rewording ORDERING[] = {
    {ACTION_ROLLS, "done"},
    {"(?:, [\\w /-]+ (?:observing|observes?|spotting|can see it)|,? (?:observed|spotted) by "
     "[\\w /-]+)(?=,|$)",
     " observed"},
};

/* ---- Actions */

static const Rewording ACTING[] = {
    {"^" EVERYONE_WORDS " (?:holds?|stays?(?: put)?|pass(?:es)?|waits?|do(?:es)? nothing)$",
     "done"},
    {"(?<=\\w) shells? (?=(?!fire|hole)\\w)", " fire at "},
    {"(?<=\\w )(moves?|advances?|marche?s?|drives?) ([\\d.]+)(?: inch(?:es)?)? "
     "((?:to|towards?|into) .+)$",
     "\\1 \\3 by \\2"},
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
};

static void write_out_joining(const Position *at, Line *line)
{
    g_auto(GStrv) part = parts_of("^(.+) joins? (?:in )?(?:the )?(?:melee|attack|assault)$", line);
    Bodies locked = {0};

    if (!part)
        return;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at)))
        if (body_at(at, enemy)->foe != NONE)
            locked.unit[locked.count++] = enemy;
    line_clear(line);
    line_add(line, "%s attack", part[1]);
    if (locked.count == 1)
        line_add(line, " %s", rules_of(at)->entries[locked.unit[0]].id);
}

static bool check_aimed_at_unit(const Position *at, const Line *line, Line *why)
{
    g_auto(GStrv) part =
        parts_of("^.+ (?:attacks?|assaults?|charges?|fires? (?:at|on)) (.+)$", line);
    int place = part ? battles_called(at, &BATTLES_LANDMARK, part[1]) : NONE;

    return place == NONE || battles_called(at, &BATTLES_UNIT, part[1]) != NONE ||
           battles_called(at, &BATTLES_COVER, part[1]) != NONE ||
           refuse(why, "%s is a place. Name the enemy battalion that is there.",
                  domain_title(at, &BATTLES_LANDMARK, place));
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
            if (g_ascii_isupper(*c) && (c == title || c[-1] == ' '))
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
    g_auto(GStrv) part = g_regex_split_simple("(?<![\\w-])([A-Z]{3,})(?![\\w-])", line->text, 0, 0);

    line_clear(line);
    for (int i = 0; part[i]; i++) {
        bool unknown = i % 2 == 1 && battles_called(at, &BATTLES_UNIT, part[i]) == NONE &&
                       battles_called(at, &BATTLES_LANDMARK, part[i]) == NONE;
        int unit = unknown ? initialled(at, part[i]) : NONE;

        line_add(line, "%s", unit == NONE ? part[i] : rules_of(at)->entries[unit].id);
    }
}

static bool write_out_step(const Position *at, Line *line, Line *why)
{
    switch (current_step(at)->type) {
    case STEP_DAWN:
        write_out_setting(at, line);
        write_out_waiver(at, line, why);
        return true;
    case STEP_ORDERS:
        write_out_registered(at, line);
        REWORD(line, ORDERING);
        write_out_waiver(at, line, why);
        return true;
    case STEP_ACTIONS:
        REWORD(line, ACTING);
        write_out_joining(at, line);
        return check_aimed_at_unit(at, line, why);
    case STEP_OPPORTUNITY:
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
    if (asked && asked->want == WANT_FACT)
        write_out_answer(at, asked, line);
    if (asked || strchr(line->text, '"') || text_has("^(?:rename|objective) ", line->text))
        return true;
    write_out_staff(at, line);
    write_out_gift(at, line);
    if (text_has("^add ", line->text)) {
        REWORD(line, ADDING);
        return check_tanks_graded(line, why);
    }
    write_out_initials(at, line);
    write_out_capture(at, line);
    if (!write_out_step(at, line, why) || !battles_share_out(at, line, why))
        return false;
    REWORD(line, DISMOUNTING);
    return !text_has(ACTION_ROLLS, line->text) ||
           refuse(why, "The actions are rolled when a side's orders for the turn are done (G16).");
}
