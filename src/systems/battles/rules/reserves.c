/* G5, G15, GH13: arriving, and coming onto the table. */
#include "systems/battles/rules/rules.h"

enum { UNIT, FORMATION, TO, GATE_CHOICES = 4 };

bool battles_has_reserves(const Position *at, int side)
{
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && battles_in_reserve(at, unit))
            return true;
    return false;
}

void battles_arrive(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    const Battle *battle = battle_at(at);

    EACH_BATTALION (unit, at) {
        const Entry *entry = &rules_of(at)->entries[unit];
        Battalion *battalion = battalion_in(ruling, unit);

        if (!battalion->listed || battalion->side != side || battalion->arrived ||
            battalion->broken || battle->day < entry->day ||
            (battle->day == entry->day && battle->hour < entry->hour))
            continue;
        battalion->arrived = true;
        EMIT(ruling, only(side), "arrive", "G15", "{unit} is in reserve, ready to deploy.", unit);
    }
}

void battles_bring_up_fup(Ruling *ruling, int c_ops)
{
    const Position *at = &ruling->at;

    EACH_BATTALION (unit, at) {
        if (!battles_has_arm(at, unit, ARM_FUP) || !battalion_at(at, unit)->arrived ||
            battalion_at(at, unit)->division != battalion_at(at, c_ops)->division ||
            (body_at(at, unit)->placed && !at_night(at)))
            continue;

        Body *fup = body_in(ruling, unit);
        Point beside =
            point_offset(anchor_of(at, c_ops), body_at(at, c_ops)->facing, STAND_SIZE, 0);

        fup->placed = true;
        fup->hidden = body_at(at, c_ops)->hidden;
        battles_put(ruling, unit, bounds_clamp(terrain_bounds(&rules_of(at)->terrain), beside),
                    body_at(at, c_ops)->facing);
        EMIT(ruling, witnesses(at, unit), "move", "G5", "{unit} joins {to:unit}.", unit, c_ops);
    }
}

static Point middle_of(const Position *at)
{
    return (Point){rules_of(at)->terrain.width / 2, rules_of(at)->terrain.depth / 2};
}

int battles_opening_facing(const Position *at, int battalion, Point from)
{
    const Entry *entry = &rules_of(at)->entries[battalion];

    if (entry->facing != NONE && battle_at(at)->day <= entry->day)
        return entry->facing;
    return point_bearing(from, entry->task == NONE ? middle_of(at)
                                                   : battles_locate(at, entry->task, from));
}

/* Those that start on the table may be shifted once, at the first dawn. */
static bool may_deploy(const Position *at, int unit)
{
    return battles_in_reserve(at, unit) ||
           (battle_at(at)->day == 1 && at_dawn(at) && body_at(at, unit)->placed &&
            body_at(at, unit)->hidden && !battalion_at(at, unit)->deployed &&
            (refereeing(at) || rules_of(at)->entries[unit].gate != NONE));
}

/* The place that the scenario gives a battalion, while it still applies; or NONE. */
static int gate_of(const Position *at, int unit)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    return !battalion_at(at, unit)->deployed || battles_is_post(at, unit) ? entry->gate : NONE;
}

static int open_fup(const Position *at, int unit)
{
    int fup = battles_staff(at, unit, ARM_FUP);

    return fup == NONE || parent_at(at, fup)->isolated || parent_of(at, fup) == unit
               ? NONE
               : parent_of(at, fup);
}

static bool on_own_edge(const Position *at, int side, Point point)
{
    const Rules *rules = rules_of(at);
    const int gaps[EDGES] = {rules->terrain.depth - point.y, rules->terrain.width - point.x,
                             point.y, point.x};

    for (int edge = 0; edge < EDGES; edge++)
        if ((rules->force[side].edges >> edge & 1) &&
            gaps[edge] <= rules->charts.figures.entry_range)
            return true;
    return false;
}

static bool may_enter_at(const Position *at, int unit, Point point)
{
    int gate = gate_of(at, unit);
    int fup = open_fup(at, unit);
    const Entry *entry = &rules_of(at)->entries[unit];

    if (gate != NONE && points_within(point, battles_locate(at, gate, point), entry->leeway))
        return true;
    if (gate != NONE && !battalion_at(at, unit)->deployed)
        return false;
    return on_own_edge(at, side_of(at, unit), point) ||
           (fup != NONE &&
            base_meets_circle(outline_of(at, fup), (Circle){point, figures_of(at)->entry_range}));
}

/* Where a battalion comes on if its owner does not say; NONE if it has nowhere. */
static int usual_entry(const Position *at, int unit)
{
    unsigned edges = rules_of(at)->force[side_of(at, unit)].edges;

    if (gate_of(at, unit) != NONE)
        return gate_of(at, unit);
    if (open_fup(at, unit) != NONE)
        return place_of_unit(at, open_fup(at, unit));
    for (int edge = 0; edge < EDGES; edge++)
        if (edges >> edge & 1)
            return edge * COMPASS_POINTS / EDGES;
    return NONE;
}

/* A point of the compass means the middle of that edge. C Ops takes the nearest road. */
Point battles_entry_point(const Position *at, int unit, int spot)
{
    Point point = battles_locate(at, spot == NONE ? usual_entry(at, unit) : spot, middle_of(at));
    Point road;

    if (battles_has_arm(at, unit, ARM_C_OPS) &&
        roads_nearest(&rules_of(at)->roads, point, &road) >= 0 && may_enter_at(at, unit, road))
        return road;
    return point;
}

static bool check_battalion(const Position *at, int unit, int spot, Line *why)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    if (!battalion_at(at, unit)->arrived)
        return refuse(why, "%s has not arrived.", title_of(at, unit));
    if (!may_deploy(at, unit))
        return refuse(why, "%s is not in reserve.", title_of(at, unit));
    if (refereeing(at))
        return true;
    if (spot == NONE && usual_entry(at, unit) == NONE)
        return refuse(why, "%s has no table edge, and no FUP with a supply line (G5).",
                      title_of(at, unit));
    if (spot != NONE && !battles_check_place(at, spot, why))
        return false;
    if (may_enter_at(at, unit, battles_entry_point(at, unit, spot)))
        return true;
    if (gate_of(at, unit) == NONE || battalion_at(at, unit)->deployed)
        return refuse(why,
                      "Reserves enter within %g inches of your own table edge, or of a FUP that "
                      "has a supply line (G15).",
                      inches(figures_of(at)->entry_range));
    refuse(why, "%s first deploys within %g inches of ", title_of(at, unit), inches(entry->leeway));
    if (why)
        value_show(at, &(Type)SPOT(&BATTLES_PLACE), entry->gate, why);
    line_add(why, ".");
    return false;
}

static bool is_named(const Position *at, const Command *command, int unit)
{
    return command->arg[UNIT] == unit ||
           (battalion_at(at, unit)->group == command->arg[UNIT] && may_deploy(at, unit));
}

static bool check_deploy(const Position *at, const Command *command, Line *why)
{
    int named = command->arg[UNIT];
    bool any = false;

    if (!battles_check_own(at, named, why))
        return false;
    if (is_stand(at, named))
        return refuse(why, "A stand deploys with its battalion.");
    EACH_BATTALION (unit, at) {
        if (is_named(at, command, unit) && !check_battalion(at, unit, command->arg[TO], why))
            return false;
        any |= is_named(at, command, unit);
    }
    return any || refuse(why, "%s has nothing in reserve.", title_of(at, named));
}

static bool enemy_is_near(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    int danger = figures_of(at)->entry_danger;
    Bodies enemies;

    if (refereeing(at))
        return ask(ruling, side_of(at, unit), (Type)FLAG,
                   "Does %s enter within %g inches of an enemy?", title_of(at, unit),
                   inches(danger));
    battles_bodies(at, enemy_of(side_of(at, unit)), &enemies);
    EACH (enemy, enemies)
        if (battles_fights(at, enemy) &&
            bases_within(outline_of(at, unit), outline_of(at, enemy), danger))
            return true;
    return false;
}

static void run_gauntlet(Ruling *ruling, int unit)
{
    Stands stands = battles_stands(&ruling->at, unit);

    battles_reveal(ruling, unit);
    EACH (stand, stands) {
        Effect effect = battles_roll_entry(ruling, roller_for(&ruling->at, stand));

        if (effect != MISS)
            EMIT(ruling, EVERYONE, effect == DESTROYED ? "kill" : "suppress", "G15",
                 "{unit} enters under fire, and is {dead?lost|suppressed}.", stand,
                 effect == DESTROYED);
        if (effect == DESTROYED)
            battles_kill(ruling, stand);
        else if (effect == SUPPRESSED)
            battles_suppress(ruling, stand);
    }
}

static void deploy(Ruling *ruling, int unit, const Command *command)
{
    const Position *at = &ruling->at;
    Body *body = body_in(ruling, unit);
    Battalion *battalion = battalion_in(ruling, unit);
    bool entering = !body->placed;
    bool post = battles_is_post(at, unit);
    int usual = entering ? rules_of(at)->entries[unit].formation : body->formation;

    body->formation = post ? MARCH : arg_or(command, FORMATION, usual);
    if (refereeing(at)) {
        battalion->whereabouts = command->arg[TO];
    } else {
        Point point = battles_entry_point(at, unit, command->arg[TO]);

        battles_put(ruling, unit, point, battles_opening_facing(at, unit, point));
    }
    body->placed = battalion->deployed = true;
    battles_settle(ruling, unit);
    if (refereeing(at))
        EMIT(ruling, only(battalion->side), "deploy", "G15", "{unit} deploys in {formation}.", unit,
             body->formation);
    else
        EMIT(ruling, only(battalion->side), "deploy", "G15",
             "{unit} deploys in {formation} at {to:place}.", unit, body->formation,
             rough_spot(anchor_of(at, unit)));
    if (!at_dawn(at)) {
        Point anchor = anchor_of(at, unit);

        battalion->owed = min_int(battalion->owed + 1, 2);
        body->moved = true;
        battles_reveal(ruling, unit);
        if (!refereeing(at))
            battles_cross_barrages(ruling, unit, &anchor, 1);
        battles_spot_around(ruling, unit);
    }
    if (battles_has_arm(at, unit, ARM_C_OPS))
        battles_bring_up_fup(ruling, unit);
    if (entering && !post && enemy_is_near(ruling, unit))
        run_gauntlet(ruling, unit);
}

static void apply_deploy(Ruling *ruling, const Command *command)
{
    EACH_BATTALION (unit, &ruling->at)
        if (is_named(&ruling->at, command, unit))
            deploy(ruling, unit, command);
}

static int deployable(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == decider(at) && may_deploy(at, unit))
            pieces[count++] = unit;
    return count;
}

static void offer_entry(const Position *at, int unit, int spot, Choices *choices)
{
    if (check_battalion(at, unit, spot, NULL))
        OFFER(choices, unit, NONE, spot);
}

/* The usual place, four round the scenario's, and each road that leaves an own edge. */
static void list_entries(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = rules_of(at);
    int gate = gate_of(at, unit);

    offer_entry(at, unit, NONE, choices);
    if (refereeing(at))
        return;
    for (int i = 0; gate != NONE && rules->entries[unit].leeway >= INCH && i < GATE_CHOICES; i++)
        offer_entry(
            at, unit,
            spot_of(point_step(battles_locate(at, gate, middle_of(at)), i * FACINGS / GATE_CHOICES,
                               rules->entries[unit].leeway * 3 / 4 / 10 * 10)),
            choices);
    for (int i = 0; i < rules->roads.junction_count; i++)
        if (on_own_edge(at, decider(at), rules->roads.junctions[i]))
            offer_entry(at, unit, spot_of(rules->roads.junctions[i]), choices);
}

/* clang-format off */
#define UNIT_ARG {"unit", NAMED(&BATTLES_UNIT), ARG_PIECE, NULL, "Deploy which battalion or battlegroup?", battles_fits_own}
#define FORMATION_ARG {"formation", NAMED(&BATTLES_FORMATION), ARG_OPTIONAL, "in", "In what formation?"}
/* clang-format on */

const Verb BATTLES_DEPLOY = {
    "deploy",
    "Brings reserves on: where the scenario says the first time, and later at your own edge or by "
    "the FUP. At the first dawn it also shifts a battalion that starts on the table.",
    "deploy 10th 12,20 in assault",
    VERB_PLAY,
    {UNIT_ARG,
     FORMATION_ARG,
     {"to", SPOT(&BATTLES_PLACE), ARG_OPTIONAL | ARG_TARGET, "at", "Where?", battles_fits_place}},
    check_deploy,
    apply_deploy,
    deployable,
    list_entries,
};

const Verb BATTLES_DEPLOY_TOLD = {
    "deploy",
    "Brings reserves on, at your own edge or by a FUP that has a supply line. At dawn a battalion "
    "stays hidden, and the place that you name is kept secret until it is revealed.",
    "deploy 16th at \"the hotel\" in defensive",
    VERB_REFEREE,
    {UNIT_ARG, FORMATION_ARG, {"to", TEXT, ARG_OPTIONAL, "at", "Where does it hide?"}},
    check_deploy,
    apply_deploy,
    deployable,
    list_entries,
};
