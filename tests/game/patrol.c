/* A system with all that the referee's desk deals in: a call-up by lot, reports, questions, secret
 * rolls, forced choices and typed names. Each turn every unit is called, and is shelled. */
#include "table.h"

#include "core/model/load.h"
#include "core/model/view.h"
#include "kit/muster.h"

enum { UNITS_LIMIT = 8, BASES_LIMIT = 30, LAWFUL_BASES = 20, LAST_TURN = 3 };

typedef struct Roster {
    int count;
    const char *id[UNITS_LIMIT], *name[UNITS_LIMIT];
    int side[UNITS_LIMIT], bases[UNITS_LIMIT];
} Roster;

typedef struct Unit {
    int bases, nerve, called, motto;
} Unit;

typedef struct Patrol {
    State core;
    Unit unit[UNITS_LIMIT];
} Patrol;

static const Roster *roster_of(const World *world)
{
    return world->rules;
}

static const Unit *unit_at(const Position *at, int unit)
{
    return &((const Patrol *)at->state)->unit[unit];
}

static int count_units(const World *world)
{
    return roster_of(world)->count;
}

static const char *unit_id(const World *world, int unit)
{
    return roster_of(world)->id[unit];
}

static const char *unit_title(const Position *at, int unit)
{
    return roster_of(at->world)->name[unit];
}

static const Domain UNIT = {"unit", .count = count_units, .id = unit_id, .title = unit_title};
static const Domain COVER = WORDS("cover", "open", "trench");

static const Group GROUPS[] = {
    {"unit", &UNIT, offsetof(Patrol, unit), sizeof(Unit),
     (const Field[]){{"bases", offsetof(Unit, bases), NUMBER(0, BASES_LIMIT)},
                     {"nerve", offsetof(Unit, nerve), NUMBER(0, 6), 0, seen_by_referee},
                     {"called", offsetof(Unit, called), FLAG, .internal = true},
                     {"motto", offsetof(Unit, motto), TEXT, NONE},
                     {0}}},
    {0}};

enum { STEP_TURN, STEP_CALL, STEP_REPORT, STEP_ORDER };
enum { REPORT_COVER, REPORT_SHELLED, REPORT_GAS };

static void reckon(Ruling *ruling)
{
    int bases[SIDES] = {0};

    for (int unit = 0; unit < count_units(ruling->at.world); unit++)
        bases[roster_of(ruling->at.world)->side[unit]] += unit_at(&ruling->at, unit)->bases;
    if (bases[0] > 0 && bases[1] > 0)
        return;
    EMIT(ruling, EVERYONE, "result", NULL, "{side} is left alone.", bases[0] == 0);
    declare_result(ruling, bases[0] == 0);
}

static void take_report(Ruling *ruling, const Command *command)
{
    int who = current_step(&ruling->at)->arg[0], side = roster_of(ruling->at.world)->side[who];
    Unit *unit = &((Patrol *)ruling->state)->unit[who];

    EMIT(ruling, EVERYONE, "report", NULL, "{unit} reports.", who);

    int lost = roll_hits(ruling, side, command->arg[REPORT_SHELLED], 6,
                         command->arg[REPORT_COVER] == 0 ? 2 : 6, 6, "shells on %s",
                         unit_title(&ruling->at, who));

    if (is_given(command->arg[REPORT_GAS]) && !ask(ruling, side, (Type)FLAG, "Are masks on?"))
        lost += roll(ruling, CHARTS, 2, 6, "gas");
    if (lost > 0) {
        unit->nerve = roll(ruling, CHARTS | SECRET, 1, 6, "nerve");
        EMIT(ruling, REFEREE_ONLY, "nerve", NULL, "{unit} has nerve {nerve}.", who, unit->nerve);
    }
    lost = min_int(lost, unit->bases);
    unit->bases -= lost;
    EXPLAIN(ruling, EVERYONE, "P1", "The shells and gas come to {lost}.", lost);
    EMIT(ruling, EVERYONE, "loss", "P1", "Remove {lost|base|bases} from {unit}.", lost, who);
    finish_step(ruling);
    push_step(ruling, (Step){STEP_ORDER, side, {who}});
    reckon(ruling);
}

static bool check_report(const Position *at, const Command *command, Line *why)
{
    int who = current_step(at)->arg[0];

    return command->arg[REPORT_SHELLED] <= unit_at(at, who)->bases ||
           refuse(why, "%s is too small a target.", unit_title(at, who));
}

static void list_reports(const Position *at, int piece, Choices *choices)
{
    (void)at;
    (void)piece;
    OFFER(choices, 0, 0);
}

static void set_motto(Ruling *ruling, const Command *command)
{
    ((Patrol *)ruling->state)->unit[command->arg[0]].motto = command->arg[1];
    EMIT(ruling, EVERYONE, "motto", NULL, "{unit}: {motto:text}.", command->arg[0],
         command->arg[1]);
}

static const Verb REPORT = {"report",
                            "Says what shells the unit.",
                            "trench shelled 2",
                            VERB_IMPLIED | VERB_REPORT,
                            {{"cover", NAMED(&COVER), 0, NULL, "In what cover?"},
                             {"shelled", NUMBER(0, BASES_LIMIT), 0, "shelled", "How many shells?"},
                             {"gas", FLAG}},
                            check_report,
                            take_report,
                            .list = list_reports};

static const Verb MOTTO = {"motto",
                           "Gives a unit a motto.",
                           "motto able Onward",
                           VERB_ANY_TIME,
                           {{"unit", NAMED(&UNIT)}, {"words", TEXT}},
                           .apply = set_motto};

static const Verb DONE = {"done", "Ends the call.", "done", .apply = apply_finish,
                          .list = list_plain};

static void begin_turn(Ruling *ruling, const Step *step)
{
    (void)step;
    if (ruling->state->turn == LAST_TURN) {
        EMIT(ruling, EVERYONE, "result", NULL, "Night falls.");
        declare_result(ruling, DRAW);
        return;
    }
    for (int unit = 0; unit < UNITS_LIMIT; unit++)
        ((Patrol *)ruling->state)->unit[unit].called = 0;
    ruling->state->turn++;
    EMIT(ruling, EVERYONE, "turn", NULL, "Turn {turn}.", ruling->state->turn);
    SCHEDULE(ruling, {STEP_CALL}, {STEP_TURN});
}

static void call_next(Ruling *ruling, const Step *step)
{
    int left[UNITS_LIMIT], count = 0;

    (void)step;
    for (int unit = 0; unit < count_units(ruling->at.world); unit++)
        if (!unit_at(&ruling->at, unit)->called)
            left[count++] = unit;
    if (count == 0)
        return;

    int unit = left[draw_lot(ruling, CHARTS | SECRET, count, "the call-up")];

    ((Patrol *)ruling->state)->unit[unit].called = 1;
    SCHEDULE(ruling, {STEP_REPORT, REFEREE, {unit}}, {STEP_CALL});
}

static void prompt_report(const Position *at, const Step *step, Line *out)
{
    line_add(out, "%s", unit_id(at->world, step->arg[0]));
}

static const StepType STEPS[] = {
    [STEP_TURN] = {"turn", .run = begin_turn},
    [STEP_CALL] = {"call", .run = call_next},
    [STEP_REPORT] = {"report", "report", .verbs = VERBS(&REPORT), prompt_report, {&UNIT}},
    [STEP_ORDER] = {"order", "order", .verbs = VERBS(&DONE), .about = {&UNIT}},
};

static void load(Loader *loader, World *world, const Node *scenario)
{
    Roster *roster = load_alloc(loader, 1, sizeof *roster);

    world->rules = roster;
    load_state_size(loader, sizeof(Patrol));
    EACH_CHILD (node, scenario, "unit") {
        int unit = roster->count++;

        if (unit == UNITS_LIMIT)
            load_fail(loader, node, "There are too many units.");
        roster->name[unit] = load_string(loader, node, "name");
        roster->id[unit] = load_id_from(loader, roster->name[unit]);
        roster->side[unit] = load_value(loader, node, "side", (Type)NAMED(&SIDE_DOMAIN));
        roster->bases[unit] = load_value(loader, node, "bases", (Type)NUMBER(0, BASES_LIMIT));
    }
}

static void set_up(Ruling *ruling)
{
    for (int unit = 0; unit < count_units(ruling->at.world); unit++)
        ((Patrol *)ruling->state)->unit[unit].bases = roster_of(ruling->at.world)->bases[unit];
    SCHEDULE(ruling, {STEP_TURN});
}

static void draw(const Position *at, int viewer, View *view)
{
    (void)viewer;
    for (int side = 0; side < SIDES; side++) {
        view_list(view, "roster", side, "Units", "id|bases|nerve");
        for (int unit = 0; unit < count_units(at->world); unit++)
            if (roster_of(at->world)->side[unit] == side)
                view_row(view, "%s\t%d\tnerve %d", unit_id(at->world, unit),
                         unit_at(at, unit)->bases, unit_at(at, unit)->nerve);
    }
    view_list(view, "weather", NONE, "Weather", NULL);
    view_row(view, "It is misty.");
}

static bool lawful(const Position *at, Line *why)
{
    for (int unit = 0; unit < count_units(at->world); unit++)
        if (unit_at(at, unit)->bases > LAWFUL_BASES)
            return refuse(why, "%s is over strength.", unit_title(at, unit));
    return true;
}

static void write_forces(const Position *at, Muster *muster)
{
    for (int unit = 0; unit < count_units(at->world); unit++) {
        muster_open(muster, "unit");
        muster_text(muster, "name", unit_title(at, unit));
        muster_text(muster, "side", at->world->system->sides[roster_of(at->world)->side[unit]]);
        muster_number(muster, "bases", unit_at(at, unit)->bases);
        muster_close(muster);
    }
}

static const char *doctrine(const World *world, int side)
{
    (void)world;
    (void)side;
    return "none";
}

const System PATROL_SYSTEM = {
    .id = "patrol",
    .revision = 1,
    .sides = {"red", "blue"},
    .side_titles = {"Red", "Blue"},
    .main_scenario = "dawn",
    .groups = GROUPS,
    .steps = STEPS,
    .step_count = COUNT(STEPS),
    .any_time_verbs = VERBS(&MOTTO),
    .domains = (const Domain *const[]){&UNIT, NULL},
    .procedures = (const Procedure *const[]){NULL},
    .load = load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = draw,
    .lawful = lawful,
    .reckon = reckon,
    .muster = write_forces,
};
