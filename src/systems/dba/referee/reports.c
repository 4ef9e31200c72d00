/* On a real table: the reports of shots and fights. */
#include "systems/dba/referee/reports.h"

#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"

ARGUMENTS(SquareReport, stands);

#define ONLY_ARG(Report)                                                  \
    [ARG(Report, only)] = {"only", FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL, \
                           "Is the rest of the battalion on other ground?"}

/* Works are long, so those of its battalion who came with it are taken to be in them too. */
static void report_ground(Ruling *ruling, int stand, int ground, int only)
{
    const Position *at = &ruling->at;
    int unit = dba_battalion_unit(at, dba_battalion_of(at, stand));
    bool others = false;

    if (!is_given(ground))
        return;
    dba_edit(ruling)->stand[stand].ground = ground;
    if (is_given(only))
        return;
    EACH_STAND (other, dba_span(at, unit)) {
        Stand *it = &dba_edit(ruling)->stand[other];

        if (ground > BROKEN && dba_deployed(at, other) && it->ground == NONE &&
            it->moved == dba_stand(at, stand)->moved) {
            it->ground = ground;
            others = true;
        }
    }
    if (others)
        EMIT(ruling, EVERYONE, "ground", "D20",
             "The rest of {unit} is taken to be in the {ground} too.", unit, ground);
}

/* The ground that the text names, or NONE. A letter or two might be a unit. */
static int ground_said(const Position *at, const char *text)
{
    return domain_match(at, &DBA_UNIT, REFEREE, text, NULL) == NONE ||
                   domain_find(at->world, &DBA_GROUND, text) != NONE
               ? domain_match(at, &DBA_GROUND, REFEREE, text, NULL)
               : NONE;
}

/* ---- Fire. */

/* The side that fires, or that has just moved. */
static int acting_side(const Position *at)
{
    return ARGS(Reports, current_step(at))->side;
}

static bool check_reach(const Position *at, const Command *command, int shooter, Line *why)
{
    const FireReport *report = ARGS(FireReport, command);
    int reach = dba_range(at, shooter, report->target);

    if (is_given(report->observed) && dba_is(at, shooter, BATTERIES)) {
        bool directed = false;

        if (dba_troop(at, shooter) != HEAVY_BATTERY)
            return refuse(why, "%s must see its own target (D12).", dba_label(at, shooter));
        EACH_STAND (spotter, dba_army(at, acting_side(at)))
            directed = directed || dba_directs(at, spotter, shooter);
        if (!directed)
            return refuse(why, "Nobody has been paid for to observe for %s (D11).",
                          dba_label(at, shooter));
        reach = dba_figures(at)->indirect_range;
    }
    return given_or(report->range, 0) <= reach ||
           refuse(why, "%s reaches only %s.", dba_label(at, shooter), dba_inches(reach).text);
}

static bool check_gun(const Position *at, const Command *command, int shooter, Line *why)
{
    if (dba_stand(at, shooter)->spent)
        return refuse(why, "%s has fired already in this step (DH9).", dba_label(at, shooter));
    return dba_check_shooter(at, shooter, why) &&
           dba_check_target(at, shooter, ARGS(FireReport, command)->target, why) &&
           check_reach(at, command, shooter, why);
}

static bool check_shot(const Position *at, const Command *command, Line *why)
{
    const FireReport *report = ARGS(FireReport, command);
    int target = report->target;

    if (dba_side(at, target) == acting_side(at))
        return refuse_as(
            why, REFUSED_OUT_OF_TURN,
            "It is for the %s to fire now (D22). Name the target first, then who fires on it.",
            side_title(at->world, acting_side(at)));
    if (dba_stand(at, target)->spent)
        return refuse(why,
                      "%s has been fired on in this step. All its attackers fire together "
                      "(D23); use \"amend\" to add one.",
                      dba_label(at, target));
    for (int i = 0; i < report->by; i++) {
        bool any = false;

        if (!dba_check_side(at, command->list[i], acting_side(at), why))
            return false;
        EACH_STAND (stand, dba_span(at, command->list[i]))
            any = any || check_gun(at, command, stand, NULL);
        if (!any)
            return check_gun(at, command, dba_first_of(at, command->list[i], ANY_TROOPS), why);
    }
    return true;
}

static void apply_shot(Ruling *ruling, const Command *command)
{
    const FireReport *report = ARGS(FireReport, command);
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    Stand *target = &state->stand[report->target];

    for (int i = 0; i < report->by; i++)
        EACH_STAND (stand, dba_span(at, command->list[i])) {
            if (!check_gun(at, command, stand, NULL))
                continue;
            state->stand[stand].target = report->target;
            state->stand[stand].spent = true;
            report_ground(ruling, stand, report->from, report->only);
            state->battalion[dba_battalion_of(at, stand)].deferred = false;
        }
    target->spent = true;
    report_ground(ruling, report->target, report->ground, report->only);
    push_step(ruling, (Step){.type = STEP_VOLLEY, .side = acting_side(at)});
}

/* The first stand of each battalion of this side that has yet to take part. */
static int fresh_stands(const Position *at, int side, int stands[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, side))
        if (dba_deployed(at, stand) && !dba_stand(at, stand)->spent &&
            (count == 0 || dba_battalion_of(at, stands[count - 1]) != dba_battalion_of(at, stand)))
            stands[count++] = stand;
    return count;
}

static int shot_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return fresh_stands(at, enemy_of(acting_side(at)), pieces);
}

static void list_shots(const Position *at, int target, Choices *choices)
{
    Command command = COMMAND(&DBA_REPORT_FIRE, target, 1);
    int last = NONE;

    EACH_STAND (stand, dba_army(at, acting_side(at))) {
        command.list[0] = stand;
        if (dba_battalion_of(at, stand) != last && dba_present(at, stand) &&
            check_shot(at, &command, NULL)) {
            last = dba_battalion_of(at, stand);
            offer_command(choices, &command);
        }
    }
}

static bool forecast_shot(const Position *at, const Command *command, Forecast *forecast)
{
    const FireReport *report = ARGS(FireReport, command);
    Combat combat = dba_no_fire_on(at, report->target);

    for (int i = 0; i < given_or(report->by, 0); i++)
        EACH_STAND (stand, dba_span(at, command->list[i]))
            if (check_gun(at, command, stand, NULL))
                dba_add_shooter(at, &combat, stand);
    if (combat.party[0].lead == NONE)
        return false;
    combat.party[1].ground = given_or(report->ground, combat.party[1].ground);
    return dba_forecast(at, combat, forecast);
}

static bool supply_shot(const Position *at, Command *command, const char *text)
{
    command->arg[ARG(FireReport, only)] = true;
    return is_given(command->arg[ARG(FireReport, ground)] = ground_said(at, text));
}

static bool fits_target(const Position *at, int stand)
{
    return dba_side(at, stand) != acting_side(at) && dba_deployed(at, stand);
}

static bool fits_shooter(const Position *at, int unit)
{
    return dba_unit_side(at, unit) == acting_side(at) && dba_has(at, unit, ANY_TROOPS);
}

void dba_prompt_fire_reports(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "The %s fire. Give each target and its shooters" TYPED(
                 ", as in \"A1 A2 at P1 in trench\". \"done\" ends the step, and \"pips\" all fire "
                 "and melee") ".",
             side_title(at->world, ARGS(Reports, step)->side));
}

const Verb DBA_REPORT_FIRE = {
    .name = "report",
    .help = "Resolves fire on one stand by all the stands or battalions that shoot at it. Its "
            "ground is remembered until it moves, and is open if nobody has said. \"observed\" is "
            "heavy fire directed by an "
            "observer, and a \"range\" is checked against each shooter's.",
    .example = "report p1 by a1 a2 trench",
    .also = "{target} by {by}, {by} at|on {target}, {by} fire|shoot|open-fire at|on {target}, {by} "
            "shoot|shell|strafe|bombard|engage|target|machine-gun|fire {target}, "
            "{by} open-up|have-a-shot|has-a-shot|take-a-shot|have-a-go at|on {target}, "
            "{target} take|draw|come-under fire from {by}, "
            "{target} fired|shot at|on by {by}, {target} "
            "shelled|shot|hit|engaged|targeted|bombarded|strafed by {by}, {target} under fire "
            "from {by}, "
            "{by} in {from} at {target}, {by} in {from} fire|shoot|open-fire at|on {target}, "
            "{by} return fire at|on {target}, {by} fire|shoot back at|on {target}, "
            "fire {by} at|on {target}, fire at|on {target}, fire at|on {target} from {by}",
    .small = "report, both, all, supported by, in support, supporting, behind, who is, who are, "
             "which is, which are, they're, they are, it's, it is",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE | VERB_PHRASED,
    .args =
        {PIECE_ARG(FireReport, target, NAMED(&DBA_STAND), "Which stand is fired on?", fits_target),
         [ARG(FireReport, by)] = {"by", NAMED(&DBA_UNIT), ARG_LIST, "by", "Who fires on it?",
                                  fits_shooter},
         OPTIONAL_ARG(FireReport, ground, NAMED(&DBA_GROUND), "On what ground?"),
         KEYWORD_ARG(FireReport, range, INCHES(0, 200 * INCH), "At what range?",
                     .also = "at, at range, at a range of"),
         FLAG_ARG(
             FireReport, observed, "Does an observer direct it?",
             .also =
                 "indirect, indirectly, spotted, directed, by op, by the op, with op, with the op, "
                 "op spotting, op observing, op directing, via op, via the op"),
         [ARG(FireReport, from)] = {"from", NAMED(&DBA_GROUND), ARG_OPTIONAL | ARG_KEYED, "from",
                                    "The shooters' ground?"},
         ONLY_ARG(FireReport)},
    .check = check_shot,
    .apply = apply_shot,
    .pieces = shot_pieces,
    .list = list_shots,
    .forecast = forecast_shot,
    .supply = supply_shot,
    .describe = dba_describe_shot,
};

/* ---- Siege rounds. */

void dba_prompt_square(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out, "Name the stands of either side that touch the square, or " WORDED(
                      "type \"done\"", "press Done") " for none.");
}

static void apply_square(Ruling *ruling, const Command *command)
{
    for (int i = 0; i < ARGS(SquareReport, command)->stands; i++)
        EACH_STAND (stand, dba_span(&ruling->at, command->list[i]))
            dba_edit(ruling)->stand[stand].spent = dba_on_ground(&ruling->at, stand);
    finish_step(ruling);
}

static void list_square(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        Command command = COMMAND(&DBA_REPORT_SQUARE, 1);

        command.list[0] = dba_first_of(at, dba_battalion_unit(at, i), ANY_TROOPS);
        if (command.list[0] != NONE)
            offer_command(choices, &command);
    }
}

const Verb DBA_REPORT_SQUARE = {
    .name = "report",
    .help = "Names the stands, of either side, that touch the square on which a siege round falls.",
    .example = "report p1 p2 w3",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE,
    .args = {[ARG(SquareReport, stands)] = {"stands", NAMED(&DBA_UNIT), ARG_LIST, NULL,
                                            "Which stands touch the square?"}},
    .apply = apply_square,
    .list = list_square,
};

/* ---- Melee. */

static bool check_fighter(const Position *at, int stand, Line *why)
{
    if (!dba_deployed(at, stand))
        return refuse(why, "%s is %s.", dba_label(at, stand),
                      dba_present(at, stand) ? "being carried" : "not on the table");
    return !dba_stand(at, stand)->spent ||
           refuse(why, "%s has fought already in this step.", dba_label(at, stand));
}

static bool is_swooping(const Position *at, int stand)
{
    return dba_troop(at, stand) == AIRCRAFT && dba_stand(at, stand)->duty == FIGHTING;
}

/* A battalion stands for all its stands that are free to fight. */
bool dba_joins_in(const Position *at, const Command *command, int stand)
{
    for (int i = 0; i < given_or(ARGS(MeleeReport, command)->with, 0); i++)
        if (span_holds(dba_span(at, command->list[i]), stand))
            return check_fighter(at, stand, NULL);
    return false;
}

static bool check_melee(const Position *at, const Command *command, Line *why)
{
    const MeleeReport *report = ARGS(MeleeReport, command);
    int unit = report->unit;
    int enemy = report->enemy;

    if (dba_side(at, unit) == dba_side(at, enemy))
        return refuse(why, "%s and %s are on the same side. Name the two lead stands first.",
                      dba_label(at, unit), dba_label(at, enemy));
    if (is_given(report->alongside) && (!is_given(report->with) || is_given(report->in_flank)))
        return refuse(why, "\"alongside\" is for all the stands named after \"with\". Otherwise "
                           "count them, as in \"supports 1\".");
    if (!check_fighter(at, unit, why) || !check_fighter(at, enemy, why))
        return false;
    for (int i = 0; i < given_or(report->with, 0); i++)
        if (dba_is_stand(at, command->list[i]) && !check_fighter(at, command->list[i], why))
            return false;
    if ((dba_is(at, unit, FLIERS) || dba_is(at, enemy, FLIERS)) && !is_swooping(at, unit) &&
        !is_swooping(at, enemy))
        return refuse(why, "What flies is in melee only when an aircraft has been paid for to "
                           "attack (D6, D18).");
    return true;
}

Combat dba_reported_melee(const Position *at, const Command *command)
{
    const MeleeReport *report = ARGS(MeleeReport, command);
    Combat combat = {true, {dba_party_of(at, report->unit), dba_party_of(at, report->enemy)}};
    Party *own = &combat.party[0];
    Party *enemy = &combat.party[1];

    EACH_STAND (stand, dba_everyone(at)) {
        if (!dba_joins_in(at, command, stand) || stand == own->lead || stand == enemy->lead ||
            dba_troop(at, stand) == WIRE)
            continue;

        Party *party = dba_side(at, stand) == dba_side(at, own->lead) ? own : enemy;

        if (is_given(report->alongside))
            party->supports++;
        else
            dba_join(&dba_rules(at)->charts, party, dba_troop(at, stand), true);
    }
    own->supports += given_or(report->supports, 0);
    enemy->supports += given_or(report->enemy_supports, 0);
    own->flanked = given_or(report->flanked, 0);
    enemy->flanked = given_or(report->flanking, 0);
    if (is_given(report->in_flank)) {
        int flanker = is_given(report->with) ? command->list[report->with - 1] : own->lead;
        Party *flanked = dba_unit_side(at, flanker) == dba_side(at, own->lead) ? enemy : own;

        flanked->flanked = max_int(flanked->flanked, 1);
    }
    for (int which = 0; which <= 1; which++)
        if (among(combat.party[which].troop, FLANKLESS))
            combat.party[which].flanked = 0;
    own->ground = given_or(report->own_ground, own->ground);
    enemy->ground = given_or(report->ground, enemy->ground);
    return combat;
}

static void apply_melee(Ruling *ruling, const Command *command)
{
    DbaState *state = dba_edit(ruling);
    Combat combat = dba_reported_melee(&ruling->at, command);

    EACH_STAND (stand, dba_everyone(&ruling->at))
        if (dba_joins_in(&ruling->at, command, stand) &&
            !is_given(ARGS(MeleeReport, command)->alongside))
            state->stand[stand].spent = true;
    report_ground(ruling, combat.party[0].lead, ARGS(MeleeReport, command)->own_ground,
                  ARGS(MeleeReport, command)->only);
    report_ground(ruling, combat.party[1].lead, ARGS(MeleeReport, command)->ground,
                  ARGS(MeleeReport, command)->only);
    for (int which = 0; which <= 1; which++) {
        const Party *party = &combat.party[which];

        state->stand[party->lead].spent = true;
        state->battalion[dba_battalion_of(&ruling->at, party->lead)].deferred = false;
    }
    dba_fight(ruling, &combat);
}

static int melee_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return fresh_stands(at, acting_side(at), pieces);
}

static void list_melees(const Position *at, int stand, Choices *choices)
{
    int enemies[PIECES_LIMIT];
    int count = fresh_stands(at, enemy_of(dba_side(at, stand)), enemies);

    for (int i = 0; i < count && dba_is(at, stand, CHARGERS); i++)
        OFFER_CHECKED(at, choices, stand, enemies[i]);
}

static bool forecast_melee(const Position *at, const Command *command, Forecast *forecast)
{
    return dba_forecast(at, dba_reported_melee(at, command), forecast);
}

static bool supply_melee(const Position *at, Command *command, const char *text)
{
    int ground = ground_said(at, text);
    Combat combat = dba_reported_melee(at, command);
    bool first = dba_party_on(at, &combat, ground) == 0;

    command->arg[ARG(MeleeReport, only)] = true;
    command->arg[first ? ARG(MeleeReport, own_ground) : ARG(MeleeReport, ground)] = ground;
    return is_given(ground);
}

void dba_prompt_melee_reports(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "Melee, in the order that the %s choose. Give each fight" TYPED(
                 ", as in \"A1 v P2 with A2 in the flank\"; then \"done\"") ".",
             side_title(at->world, ARGS(Reports, step)->side));
}

#define MEETS                                                                         \
    " v|vs|versus|against|fight|attack|charge|assault|melee|overrun|crush|cut|storm|" \
    "counterattack {enemy}"
#define FIGHTS MEETS ", "

/* Spelt out, since "with 1" could otherwise begin the name of the 119th. */
#define OVERLAPS(count, words)                                                        \
    "{unit}" MEETS " with " count "|" words " overlap|support = supports " count ", " \
    "{unit}" MEETS " with|plus " count " = supports " count ", "                      \
    "{unit}" MEETS " with " count "|" words                                           \
    " flanking|on-the-flank|in-the-flank = supports " count " flanking " count ", "   \
    "{unit}" MEETS " with " count "|" words " enemy overlap|support = enemy-supports " count ", "

const Verb DBA_REPORT_MELEE = {
    .name = "report",
    .help = "Resolves a melee between two lead stands. \"with\" names further stands, of either "
            "side, that are in contact, unless you add \"alongside\"; \"supports\" and "
            "\"enemy-supports\" count those that only "
            "stand alongside. \"flanking\" counts stands on the second's flank or rear, and "
            "\"flanked\" those on the first's; \"in-flank\" puts the attacker there, or the last "
            "of those \"with\" him. A bare ground is the second's.",
    .example = "report a1 against p2 with a2 flanking 1 trench",
    .also = "{unit}" FIGHTS "{unit} in {from}" FIGHTS
            "{unit} and {with}" FIGHTS OVERLAPS("1", "one|an") OVERLAPS("2", "two")
                OVERLAPS("3", "three") "{unit} in melee|contact|combat with {enemy}, {enemy} "
                                       "attacked|charged|assaulted|overrun by {unit}, "
                                       "melee|fight|combat between {unit} and {enemy}, {unit}" MEETS
                                       " with {with} flanking = in-flank",
    .small = "report, both, melee, close combat, fight, behind, in support, who is, who are, which "
             "is, which are, they're, they are, it's, it is",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE | VERB_PHRASED,
    .args = {PIECE_ARG(MeleeReport, unit, NAMED(&DBA_STAND), "Which stand leads the attack?"),
             [ARG(MeleeReport, enemy)] = {"enemy", NAMED(&DBA_STAND), ARG_TARGET, "against",
                                          "Against which stand?"},
             [ARG(MeleeReport, with)] = {"with", NAMED(&DBA_UNIT), ARG_LIST | ARG_OPTIONAL, "with",
                                         "Who else is in it?", .also = "supported by"},
             OPTIONAL_ARG(MeleeReport, ground, NAMED(&DBA_GROUND), "The second's ground?"),
             [ARG(MeleeReport, own_ground)] = {"from", NAMED(&DBA_GROUND), ARG_OPTIONAL, "from",
                                               "The first's ground?"},
             KEYWORD_ARG(MeleeReport, supports, NUMBER(0, 9), "How many stand alongside the first?",
                         .also = "overlap, with"),
             [ARG(MeleeReport, enemy_supports)] = {"enemy-supports", NUMBER(0, 9), ARG_OPTIONAL,
                                                   "enemy-supports",
                                                   "How many stand alongside the second?",
                                                   .also = "enemy overlap"},
             KEYWORD_ARG(MeleeReport, flanking, NUMBER(0, 9),
                         "How many are on the second's flank or rear?"),
             KEYWORD_ARG(MeleeReport, flanked, NUMBER(0, 9),
                         "How many are on the first's flank or rear?"),
             [ARG(MeleeReport,
                  in_flank)] = {"in-flank", FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL,
                                "Is the last stand named on its enemy's flank or rear?",
                                .also = "flank, rear, from the flank, from the rear"},
             [ARG(MeleeReport, alongside)] = {"alongside", FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL,
                                              "Do those named with it only stand alongside?",
                                              .also = "overlapping"},
             ONLY_ARG(MeleeReport)},
    .check = check_melee,
    .apply = apply_melee,
    .pieces = melee_pieces,
    .list = list_melees,
    .forecast = forecast_melee,
    .supply = supply_melee,
    .describe = dba_describe_melee,
};

/* ---- Amending. */

/* The argument that holds the ground under the unit's lead stand in this combat, or NONE. A bare
 * ground after the first stand's name is the second's, as it is in the report itself. */
static int ground_argument(const Position *at, const Command *report, int unit, bool placed)
{
    if (report->verb == &DBA_REPORT_FIRE)
        return span_holds(dba_span(at, unit), ARGS(FireReport, report)->target)
                   ? ARG(FireReport, ground)
                   : NONE;
    if (report->verb != &DBA_REPORT_MELEE)
        return NONE;
    if (span_holds(dba_span(at, unit), ARGS(MeleeReport, report)->enemy))
        return ARG(MeleeReport, ground);
    return placed && span_holds(dba_span(at, unit), ARGS(MeleeReport, report)->unit)
               ? ARG(MeleeReport, own_ground)
               : NONE;
}

bool dba_amend_ground(const Position *at, Command *report, const char *words)
{
    enum { UNIT, PLACED, GROUND, PARTS };
    Line part[PARTS];

    if (!text_parts("^(.+?)(?: is| are| was| were)?( (?:in|on)(?: the| a)?) (.+)$", words, part,
                    PARTS) &&
        !text_parts("^(.+)() (\\S+)$", words, part, PARTS))
        return false;

    int unit = domain_match(at, &DBA_UNIT, REFEREE, part[UNIT].text, NULL);
    int ground = ground_said(at, part[GROUND].text);
    int arg = unit == NONE ? NONE : ground_argument(at, report, unit, part[PLACED].length > 0);

    if (arg == NONE || ground == NONE)
        return false;
    report->arg[arg] = ground;
    return true;
}

/* ---- Waiting for a player. */

static void apply_defer(Ruling *ruling, const Command *command)
{
    int battalion = dba_unit_battalion(&ruling->at, ARGS(Subject, command)->unit);

    dba_edit(ruling)->battalion[battalion].deferred = true;
    EMIT(ruling, EVERYONE, "defer", NULL, "{unit} can wait until the end of this step.",
         dba_battalion_unit(&ruling->at, battalion));
}

/* The first `done` calls up whoever was put off; the second goes on without him. */
static void apply_end_reports(Ruling *ruling, const Command *command)
{
    bool waiting = false;

    (void)command;
    for (int i = 0; i < dba_rules(&ruling->at)->battalion_count; i++) {
        if (!dba_edit(ruling)->battalion[i].deferred)
            continue;
        dba_edit(ruling)->battalion[i].deferred = false;
        EMIT(ruling, EVERYONE, "defer", NULL,
             "{unit} {was/were} put off: report {it/them} now, or type done again.",
             dba_battalion_unit(&ruling->at, i));
        waiting = true;
    }
    if (!waiting)
        finish_step(ruling);
}

static void describe_end_fire(const Position *at, const Command *command, Line *out)
{
    (void)command;
    line_add(out, "no more fire from the %s", side_title(at->world, acting_side(at)));
}

static void describe_end_melee(const Position *at, const Command *command, Line *out)
{
    (void)at, (void)command;
    line_add(out, "no more melee");
}

const Verb DBA_DEFER = {
    .name = "defer",
    .help = "Puts off a battalion whose player is away; \"done\" calls it up before going on.",
    .example = "defer b",
    .flags = VERB_REFEREE,
    .args = {PIECE_ARG(Subject, unit, NAMED(&DBA_UNIT), "Put off which battalion?")},
    .check = dba_check_in_play,
    .apply = apply_defer,
};

const Verb DBA_END_FIRE = {
    PLAIN_VERB("done"),
    .help = "This side has no more fire to report.",
    .also = DBA_DONE_WORDS ", no fire, no more fire, no shooting, cease fire, nobody fire|shoot, "
                           "no one fire|shoot, no shots, no targets",
    .flags = VERB_TACIT,
    .apply = apply_end_reports,
    .describe = describe_end_fire,
};

const Verb DBA_END_MELEE = {
    PLAIN_VERB("done"),
    .help = "There are no more fights to report, so the other side rolls its PIPs.",
    .also = DBA_DONE_WORDS ", pips, no melee, no more melee, no combat, next bound, end bound, end "
                           "turn, end of turn, next turn, roll for, over to",
    .small = "roll, allies, allied, british, french, central, german, turkish",
    .flags = VERB_TACIT,
    .apply = apply_end_reports,
    .describe = describe_end_melee,
};

ARGUMENTS(Pass, side);

static bool check_pass(const Position *at, const Command *command, Line *why)
{
    return given_or(ARGS(Pass, command)->side, acting_side(at)) == acting_side(at) ||
           refuse_as(why, REFUSED_OUT_OF_TURN, "It is for the %s to fire now (D22).",
                     side_title(at->world, acting_side(at)));
}

const Verb DBA_PASS = {
    .name = "pass",
    .help = "Ends the fire of the side that you name, as \"done\" would.",
    .example = "pass central",
    .also = "no {side} fire, no more {side} fire, no fire from {side}, no more fire from {side}, "
            "hold fire",
    .flags = VERB_REFEREE | VERB_TACIT | VERB_YIELDS,
    .args = {OPTIONAL_ARG(Pass, side, NAMED(&SIDE_DOMAIN), "Which side?")},
    .check = check_pass,
    .apply = apply_end_reports,
    .describe = describe_end_fire,
};
