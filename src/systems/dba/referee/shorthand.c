/* Lines whose sense hangs on the roster or the step: "everyone advances", "German turn", "the
 * objectives are the farm and the ridge". */
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "kit/naming.h"
#include "systems/dba/referee/referee.h"

#define WHO "(?:the )?(central powers|[a-z]+)"
#define ADVANCES "(?:advances?|moves?(?: up| forward)?|go(?:es)? forward|forward)"
#define STAYS                                                                       \
    "(?:stays?(?: put| where they are)?|stands? (?:fast|still)|sits? tight|waits?|" \
    "holds? (?:their )?(?:ground|positions?)|do(?:es)?(?: nothing|(?: not|n't) move))"
#define GOES "(?:advanc|mov|march|go|rid|driv|sail|steam|gallop|retir|withdraw|fall)(?:e|es|s|ing)?"
#define BY_WAY_OF "(?:a?round|along|up|down|across|over|through|past|via|by)"
#define WAY "(?:flank|wing|left|right|centre|road|track|lane|bridge|valley|ridge|hill|slope)s?"
#define WATERWAY "(?:along|up|down) the (?:river|canal|stream|bank|shore|coast)"
#define BEARING \
    "(?:(?:up|down)[ -]?(?:river|stream|hill)|inland|(?:on|north|south|east|west)wards?)"

static const Rewording ADDING[] = {
    {",? (?:all )?entrenched$", " in trench"},
    {",? (?:all )?dug[ -]in$", " in fieldworks"},
    {UNQUOTED "(\\d (?:gurkha|ghurka|indian)) warbands?\\b", "\\1"},
    {UNQUOTED "(\\d (?:gurkha|ghurka|irregular|militia)) infantry\\b", "\\1"},
    {UNQUOTED "(\\d) indian (infantry|cavalry)\\b", "\\1 \\2"},
    {UNQUOTED "(\\d cossack) cavalry\\b", "\\1"},
};

/* Whoever goes back to a trench has reached it, but one who advances on it may not have. A route is
 * passed over only if it names no ground that the rules care about. */
static const Rewording MOVING[] = {
    {" limbers? up and ", " "},
    {"^([^\"]*?\\b" GOES "\\b[^\"]*?)(?: " BY_WAY_OF " the (?:left |right |main )?" WAY
     "| " WATERWAY "| " BEARING ")+(?=$|,| (?:to|towards?|into|in|at|and) )",
     "\\1"},
    {"( (?:attack|charge|assault)s? [^,]+), (?!and )(?=[^,]+ (?:attack|charge|assault)s? )",
     "\\1\n"},
    {"^([^,]+ (?:stays?|holds?|remains?|halts?|waits?)(?: put)?)(?:,| but| while) (?=.+ " ADVANCES
     "$)",
     "\\1\n"},
    {"((?:back|retires?|withdraws?) to (?:the|their) \\w+ trench(?:es)?)$", "\\1 into trench"},
    {" into (the \\w+ trench(?:es)?)$", " to \"\\1\" into trench"},
};

static int called(const Position *at, const Domain *domain, const char *text)
{
    return member_called(at, domain, REFEREE, text);
}

static const char *side_id(const Position *at, int side)
{
    return at->world->system->sides[side];
}

static void write_out_answer(const Position *at, const Request *asked, Line *line)
{
    const Domain *domain = asked->type.domain;
    Line part[1];

    if (domain == &DBA_GROUND_ANSWER &&
        text_parts("^(?:they(?:'re| are) )?all (?:of them )?(?:in |on )?(?:the |a )?(.+)$",
                   line->text, part, 1) &&
        called(at, &DBA_GROUND, part[0].text) != NONE)
        *line = line_of("all-%s", DBA_GROUND.words[called(at, &DBA_GROUND, part[0].text)]);
    if (domain && domain_find(at->world, domain, "far") != NONE &&
        text_has("^(?:miles|a long way|well|too far)(?: away| off)?$|^nowhere near$|^out of range$",
                 line->text))
        *line = line_of("far");
}

/* ---- The muster */

/* "British: Essex, 4 infantry", "the Germans have 3 wire". */
static void write_out_arrival(const Position *at, Line *line)
{
    Line part[2];

    if (text_parts("^" WHO "(?::| (?:also )?(?:have|has|gets?)(?= \\d)) (.*\\d \\pL.*)$",
                   line->text, part, 2) &&
        called(at, &SIDE_DOMAIN, part[0].text) != NONE)
        *line = line_of("add %s %s", part[0].text, part[1].text);
}

/* A regiment's title may have a kind of troops in it: "Light Horse", "Machine Gun Corps". */
static void quote_title(const Position *at, Line *line)
{
    enum { SIDE, TITLE, STANDS, PARTS };
    Line part[PARTS];

    if (text_parts("^add " WHO
                   " (?!powers )((?:\\d+\\pL+ )?(?:(?-i:\\p{Lu}[\\pL']*(?: \\p{Lu}[\\pL']*)+)|"
                   "(?:\\pL+ )?(?:light|heavy) (?:horse|infantry|cavalry))),? "
                   "(\\d+ (?-i:\\p{Ll}).*)$",
                   line->text, part, PARTS) &&
        called(at, &SIDE_DOMAIN, part[SIDE].text) != NONE &&
        !text_has("\\b(?:called|named)\\b", line->text))
        *line = line_of("add %s \"%s\" %s", part[SIDE].text, part[TITLE].text, part[STANDS].text);
}

/* Wire needs no title, unless there is some already. */
static void name_wire(const Position *at, Line *line)
{
    Line part[2];

    if (text_parts("^add " WHO " (\\d+ (?:stands of )?(?:barbed )?wire)$", line->text, part, 2) &&
        called(at, &SIDE_DOMAIN, part[0].text) != NONE &&
        called(at, &DBA_BATTALION, "wire") == NONE)
        *line = line_of("add %s \"Wire\" %s", part[0].text, part[1].text);
}

/* The side goes by its id, so that "british Tanks" is not taken for a name. */
static void write_out_battalion(const Position *at, Line *line)
{
    Line part[2];

    line_reword(line, ADDING, COUNT(ADDING));
    quote_title(at, line);
    name_wire(at, line);
    if (text_parts("^add (\\w+) (?!.*\\b(?:allies|central)\\b)(\\pL+ \\d.*)$", line->text, part,
                   2) &&
        called(at, &SIDE_DOMAIN, part[0].text) != NONE)
        *line =
            line_of("add %s %s", side_id(at, called(at, &SIDE_DOMAIN, part[0].text)), part[1].text);
}

/* Quotes keep the article, which the questions about it will need. */
static Line objective_order(const char *name)
{
    return text_has("^the (?!.*\\bheld\\b)[^\"]+$", name) ? line_of("objective \"%s\"", name)
                                                          : line_of("objective %s", name);
}

/* "The farm", or "the farm (German)". */
static bool add_objective(const Position *at, const char *item, const Line *held, Line *line,
                          Line *why)
{
    Line part[2];

    line_add(line, "%s", line->length ? "\n" : "");
    if (text_parts("^(.+) \\(" WHO "\\)$", item, part, 2) &&
        called(at, &SIDE_DOMAIN, part[1].text) != NONE)
        line_add(line, "%s held %s", objective_order(part[0].text).text, part[1].text);
    else if (called(at, &SIDE_DOMAIN, item) != NONE || text_has("\\b(?:is|are|both|hold)\\b", item))
        return refuse(why, "\"%s\" looks like no name. Give a holder as in: the mill (German).",
                      item);
    else
        line_add(line, "%s%s", objective_order(item).text, held->text);
    return true;
}

/* The list takes the place of the objectives that there are. */
static bool write_out_objectives(const Position *at, const Line *list, Line *line, Line *why)
{
    Line part[2], held = {0};

    if ((text_parts("^(.+?)(?:,? (?:both|all)(?: held by)?|,? held by) " WHO "(?:[ -]held)?$",
                    list->text, part, 2) ||
         text_parts("^(.+?)(?:,|,? and) " WHO " holds? (?:it|them)$", list->text, part, 2)) &&
        called(at, &SIDE_DOMAIN, part[1].text) != NONE) {
        held = line_of(" held %s", side_id(at, called(at, &SIDE_DOMAIN, part[1].text)));
        list = &part[0];
    }

    Line name;

    line_clear(line);
    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        if (dba_is_objective(at, i))
            line_add(line, "%s %s", line->length ? "" : "drop",
                     domain_id(at->world, &DBA_OBJECTIVE, i));
    for (const char *rest = list->text; text_next_item(",? and |, ", &rest, &name);)
        if (!add_objective(at, name.text, &held, line, why))
            return false;
    return true;
}

/* "The Turks hold both", or "all three". */
static bool write_out_holder(const Position *at, Line *line, Line *why)
{
    Line part[3];

    if (!text_parts("^" WHO " (?:holds?|takes?|captures?|starts? with) (?:the |them )?"
                    "(both|all|everything|every|them|it|objectives)(?: of)?(?: the)?(?: (" DBA_FEW
                    "))?"
                    "(?: of)?(?: them| the)?(?: objectives?)?$",
                    line->text, part, 3) ||
        called(at, &SIDE_DOMAIN, part[0].text) == NONE ||
        (text_has("^them$", part[1].text) && at->state->turn > 0))
        return true;

    int count = dba_count_objectives(at);
    int said = text_has("^both$", part[1].text) ? 2
               : text_has("^it$", part[1].text) ? 1
                                                : dba_few(part[2].text);

    if (count == 0 || given_or(said, count) != count)
        return refuse(why, "The game has %d objective%s. Name those that are held.", count,
                      plural(count));
    *line = line_of("capture %s", side_id(at, called(at, &SIDE_DOMAIN, part[0].text)));
    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        if (dba_is_objective(at, i))
            line_add(line, " %s", domain_id(at->world, &DBA_OBJECTIVE, i));
    return true;
}

/* "B1 takes the wells": a stand does so for its side. */
static void write_out_captor(const Position *at, Line *line)
{
    enum { STAND, DEED, PLACE, PARTS };
    Line part[PARTS];

    if (!text_parts(
            "^([a-z]+\\d+) ((?:re)?(?:takes|captures)|holds|seizes|occupies) (?:the )?(.+)$",
            line->text, part, PARTS) ||
        domain_match(at, &DBA_OBJECTIVE, REFEREE, part[PLACE].text, NULL) == NONE)
        return;

    int stand = called(at, &DBA_STAND, part[STAND].text);

    if (stand != NONE && dba_deployed(at, stand))
        *line = line_of("%s takes %s", side_id(at, dba_side(at, stand)), part[PLACE].text);
}

/* The id of the battalion or objective that has the newest name; or NULL. */
static const char *last_named(const Position *at)
{
    const DbaState *state = dba_state(at);
    const char *id = NULL;
    int newest = NONE;

    for (int i = 0; i < dba_rules(at)->battalion_count; i++)
        if (state->battalion[i].name > newest) {
            newest = state->battalion[i].name;
            id = domain_id(at->world, &DBA_BATTALION, i);
        }
    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        if (state->objective_name[i] > newest && dba_is_objective(at, i)) {
            newest = state->objective_name[i];
            id = domain_id(at->world, &DBA_OBJECTIVE, i);
        }
    return id;
}

static bool write_out_renaming(const Position *at, const char *name, Line *line, Line *why)
{
    if (current_step(at)->type != STEP_MUSTER || !last_named(at))
        return refuse(why, "Say which, as in: rename a to %s", name);
    *line = line_of("rename %s to %s", last_named(at), name);
    return true;
}

/* ---- The turn */

static bool write_out_everyone(const Position *at, int family, Line *line, Line *why)
{
    int units[PIECES_LIMIT], movers = 0;

    line_clear(line);
    for (int i = 0, count = dba_own_battalions(at, units); i < count; i++) {
        int first = dba_first_where(at, dba_span(at, units[i]), dba_is_mobile);

        if (first == NONE || !dba_has(at, units[i], family))
            continue;
        line_add(line, "%s %s",
                 movers == 0   ? "move"
                 : movers == 1 ? " with"
                               : "",
                 domain_id(at->world, &DBA_UNIT, units[i]));
        movers++;
    }
    line_add(line, "%s", movers > 1 ? " apart" : "");
    return movers > 0 || refuse(why, "None of them can still move.");
}

/* "The Turks stay put" ends the orders, if they are theirs. */
static bool write_out_idleness(const Position *at, int side, Line *line, Line *why)
{
    if (side != at->state->phasing)
        return refuse(why, "These orders are for the %s. If they are over, type \"done\".",
                      side_title(at->world, at->state->phasing));
    *line = line_of("done");
    return true;
}

/* "The Essex advance and take the mill". */
static void write_out_seizure(const Position *at, Line *line)
{
    Line part[2];

    if (!text_parts("^(.*\\b" ADVANCES "\\b.*?),? and (?:(?:re)?(?:takes?|captures?)|seizes?|"
                    "occup(?:y|ies)) (?:the )?(.+)$",
                    line->text, part, 2))
        return;

    int objective = domain_match(at, &DBA_OBJECTIVE, REFEREE, part[1].text, NULL);

    if (objective == NONE)
        return;
    line_reword(&part[0], MOVING, COUNT(MOVING));
    *line = line_of("%s\ncapture %s %s", part[0].text, side_id(at, at->state->phasing),
                    domain_id(at->world, &DBA_OBJECTIVE, objective));
}

/* "The Gurkhas assault the redoubt" does not say whom they will meet there. */
static void write_out_assault(const Position *at, Line *line)
{
    Line part[2], who, orders = {0};

    if (!text_parts("^(.+) (?:(?:counter[ -]?)?attack|charge|assault|storm)s? (?:the )?(.+)$",
                    line->text, part, 2) ||
        domain_match(at, &DBA_UNIT, REFEREE, part[1].text, NULL) != NONE ||
        called(at, &DBA_OBJECTIVE, part[1].text) == NONE)
        return;
    for (const char *rest = part[0].text; text_next_item(",? and |, ", &rest, &who);) {
        const char *name = who.text;

        text_step_over("the ", &name);
        if (domain_match(at, &DBA_UNIT, REFEREE, name, NULL) == NONE)
            return;
        line_add(&orders, "%s%s attack", orders.length ? "\n" : "", name);
    }
    *line = orders;
}

static bool has_moved(const Position *at, int unit)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_stand(at, stand)->moved == at->state->turn)
            return true;
    return false;
}

/* Adds an attack by each of the list. False unless all are this side's, and yet to move. */
static bool add_charges(const Position *at, const char *list, const char *target, Line *orders)
{
    Line who;

    while (text_next_item(",? and |, ", &list, &who)) {
        const char *name = who.text;

        text_step_over("the ", &name);

        int unit = domain_match(at, &DBA_UNIT, REFEREE, name, NULL);

        if (unit == NONE || !dba_check_side(at, unit, at->state->phasing, NULL) ||
            has_moved(at, unit))
            return false;
        line_join(orders, "\n", "%s attack %s", name, target);
    }
    return true;
}

/* A charge by those who have not moved is their move, however many they are and whatever ground or
 * flank is named. Taken for a melee, it would cost no PIPs and pass over both sides' fire. */
static void write_out_charge(const Position *at, Line *line)
{
    enum { CHARGERS_NAMED, TARGET, HELPERS, PARTS };
    static const Rewording WHERE[] = {
        {",? (?:in|on|from) (?:the|his|its|their) (?:flank|rear|open|trench(?:es)?|woods?|craters?|"
         "village|town|fieldworks)\\b|,? (?:in support|supporting|alongside)\\b",
         ""}};
    Line part[PARTS], said = *line, orders = {0};

    line_reword(&said, WHERE, COUNT(WHERE));
    if (text_parts("^(.+?) (?:both |all )?(?:attack|charge|assault|storm)s? (?:the )?(.+?)"
                   "(?:,? (?:with|supported by) (.+))?$",
                   said.text, part, PARTS) &&
        domain_match(at, &DBA_UNIT, REFEREE, part[TARGET].text, NULL) != NONE &&
        add_charges(at, part[CHARGERS_NAMED].text, part[TARGET].text, &orders) &&
        add_charges(at, part[HELPERS].text, part[TARGET].text, &orders))
        *line = orders;
}

/* A battalion may be called "Turks", but "Germans" is not short for "German HQ". */
static bool is_a_title(const Position *at, const char *name)
{
    int battalion = called(at, &DBA_BATTALION, name);

    return battalion != NONE &&
           text_has(line_of("^(?:the )?\\Q%s\\E$", name).text, dba_battalion_name(at, battalion));
}

static bool write_out_orders(const Position *at, Line *line, Line *why)
{
    Line who;

    if (text_has("^(?:they|we|everyone|everybody|all)(?: all)? (?:" STAYS "|holds?)$", line->text))
        return write_out_idleness(at, at->state->phasing, line, why);
    if (text_parts("^" WHO " (?:all )?" STAYS "$", line->text, &who, 1) &&
        called(at, &SIDE_DOMAIN, who.text) != NONE && !is_a_title(at, who.text))
        return write_out_idleness(at, called(at, &SIDE_DOMAIN, who.text), line, why);
    if (text_has("^(?:(?:everyone|everybody|everything|all) " ADVANCES "|general advance|"
                 "(?:advance|move) (?:everyone|everybody|everything))$",
                 line->text))
        return write_out_everyone(at, ANY_TROOPS, line, why);
    if (text_has("^(?:all (?:the )?(?:infantry|foot) " ADVANCES
                 "|(?:advance|move) all (?:the )?(?:infantry|foot))$",
                 line->text))
        return write_out_everyone(at, RIFLES, line, why);
    write_out_seizure(at, line);
    write_out_assault(at, line);
    write_out_charge(at, line);
    line_reword(line, MOVING, COUNT(MOVING));
    return true;
}

static bool write_out_bound(const Position *at, int side, Line *line, Line *why)
{
    if (side == at->state->phasing)
        return refuse(why, "The %s have rolled their PIPs already. \"pips\" goes on to the %s.",
                      side_title(at->world, side), side_title(at->world, enemy_of(side)));
    *line = line_of("pips");
    return true;
}

static bool could_fire(const Position *at, int stand)
{
    return dba_check_shooter(at, stand, NULL);
}

/* At a side's fire step, a bare "no firing" is said of that side alone. */
static void write_out_silence(const Position *at, Line *line)
{
    const Step *step = current_step(at);
    bool moving = step->type == STEP_ORDERS;
    Line both, passes = {0};

    if ((!moving && step->type != STEP_FIRE_REPORTS) ||
        !text_parts("^(?|(?:no (?:fire|firing|shooting)|(?:nobody|no one) (?:fires|shoots))"
                    "( at all| (?:on|from|by) either side)?|(neither) side (?:fires|shoots))$",
                    line->text, &both, 1) ||
        (!moving && both.length == 0))
        return;

    int phasing = at->state->phasing;
    int first = moving ? enemy_of(phasing) : ARGS(Reports, step)->side;

    if (!moving || dba_first_where(at, dba_army(at, first), could_fire) != NONE)
        line_add(&passes, "pass %s", side_id(at, first));
    if (first != phasing && dba_first_where(at, dba_army(at, phasing), could_fire) != NONE)
        line_add(&passes, "%spass %s", passes.length ? "\n" : "", side_id(at, phasing));
    *line = passes.length ? passes : line_of("done");
}

/* If both sides have guns, those of "the guns fire on the tanks" are the tanks' enemies. */
static void write_out_shooters(const Position *at, Line *line)
{
    enum { KIND, DEED, TARGET, PARTS };
    Line part[PARTS];

    if (!text_parts("^(?:the )?(guns|artillery|tanks|mgs?|hmgs?|machine guns?|mortars?) "
                    "((?:fires?|shoots?) (?:at|on)|shells?|at) (?:the )?([\\w ]+)$",
                    line->text, part, PARTS) ||
        domain_match(at, &DBA_UNIT, REFEREE, part[KIND].text, NULL) != NONE)
        return;

    int target = domain_match(at, &DBA_STAND, REFEREE, part[TARGET].text, NULL);

    if (target != NONE)
        *line = line_of("%s %s %s %s", side_id(at, enemy_of(dba_side(at, target))), part[KIND].text,
                        part[DEED].text, part[TARGET].text);
}

/* "The Turkish HMG" is no one stand while two battalions have one. */
static bool check_combatants(const Position *at, const Line *line, Line *why)
{
    Line part[2];

    return !text_parts("^(?:the )?(.+?) (?:(?:fires?|shoots?) (?:at|on)|shells?|at|vs?|charges?|"
                       "attacks?|fights?) (?:the )?(.+?)(?:,.*| (?:in|with) .*)?$",
                       line->text, part, 2) ||
           (dba_check_description(at, part[0].text, why) &&
            dba_check_description(at, part[1].text, why));
}

bool dba_longhand(const Position *at, const Request *asked, Line *line, Line *why)
{
    int step = current_step(at)->type;
    Line part[2];

    if (asked) {
        write_out_answer(at, asked, line);
        return true;
    }
    if (text_parts("^(?:call|name|rename) (?:it|them) (?:to )?(?!(?:" DBA_FEW ")$)(.+)$",
                   line->text, part, 1))
        return write_out_renaming(at, part[0].text, line, why);
    if (text_parts("^call (?:the )?(\\w+) (?!objective)(.+)$", line->text, part, 2) &&
        called(at, &DBA_BATTALION, part[0].text) != NONE)
        *line = line_of("rename %s to %s", part[0].text, part[1].text);
    if (at->state->turn > 0 &&
        text_parts("^" WHO "(?:'s?)? (?:turn|bound)$", line->text, part, 1) &&
        called(at, &SIDE_DOMAIN, part[0].text) != NONE)
        return write_out_bound(at, called(at, &SIDE_DOMAIN, part[0].text), line, why);
    if (step == STEP_MUSTER &&
        text_parts("^(?:(?:the )?objectives(?: are|:)|the (?:only|one|sole) objective(?: is|:)|"
                   "(?:there(?:'s| is) )?(?:just |only )?(?:one|1|a single) objective[,:]) (.+)$",
                   line->text, part, 1))
        return write_out_objectives(at, &part[0], line, why);
    if (text_has("^(?:add )?objectives? [^\"]* and the ", line->text))
        return refuse(why, "Add one objective to a line. If it is all one name, put it in quotes.");
    if (text_has("^(?:(?:end|finish|stop)(?: of)?(?: the)? (?:game|battle)|game over)$",
                 line->text))
        return refuse(why,
                      "The verdict comes at the end of a turn, and \"pips\" goes on toward it. "
                      "To make this turn the last, type: set turns %d",
                      max_int(at->state->turn, 1));
    if (!dba_pare_sentence(at, line, why))
        return false;
    if (step == STEP_MUSTER)
        write_out_arrival(at, line);
    if (text_has("^add ", line->text))
        write_out_battalion(at, line);
    write_out_silence(at, line);
    write_out_shooters(at, line);
    write_out_captor(at, line);
    if (at->state->turn > 0 && !dba_write_out_groups(at, line, why))
        return false;
    if (!write_out_holder(at, line, why) ||
        (step != STEP_MUSTER && !check_combatants(at, line, why)))
        return false;
    return step != STEP_ORDERS || write_out_orders(at, line, why);
}
