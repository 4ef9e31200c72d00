/* G5, G15, GH13: arriving, and coming onto the table. */
#include "systems/battles/rules/facts.h"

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
        Battalion *battalion = battalion_in(ruling, unit);

        if (!battalion->listed || battalion->side != side || battalion->arrived ||
            battalion->broken || battle->day < due_day(at, unit) ||
            (battle->day == due_day(at, unit) && battle->hour < due_hour(at, unit)))
            continue;
        battalion->arrived = true;
        EMIT(ruling, only(side), "arrive", "G15", "{unit} {is/are} in reserve, ready to deploy.",
             unit);
    }
}

void battles_bring_up_fup(Ruling *ruling, int c_ops)
{
    const Position *at = &ruling->at;

    if (!body_at(at, c_ops)->placed || !battles_has_arm(at, c_ops, ARM_C_OPS))
        return;
    EACH_BATTALION (unit, at) {
        if (!battles_has_arm(at, unit, ARM_FUP) || !battalion_at(at, unit)->arrived ||
            battalion_at(at, unit)->division != battalion_at(at, c_ops)->division ||
            (body_at(at, unit)->placed && !at_night(at)))
            continue;

        Body *fup = body_in(ruling, unit);
        Point beside =
            point_offset(anchor_of(at, c_ops), body_at(at, c_ops)->facing, STAND_SIZE, 0);

        battalion_in(ruling, unit)->station =
            is_stationed(at, c_ops) ? battalion_at(at, c_ops)->station : NONE;
        fup->placed = true;
        fup->hidden = body_at(at, c_ops)->hidden;
        battles_put(ruling, unit, bounds_clamp(terrain_bounds(&rules_of(at)->terrain), beside),
                    body_at(at, c_ops)->facing);
        EMIT(ruling, witnesses(at, unit), "move", "G5", "{unit} {joins/join} {to:unit}.", unit,
             c_ops);
    }
}

static Point middle_of(const Position *at)
{
    return (Point){rules_of(at)->terrain.width / 2, rules_of(at)->terrain.depth / 2};
}

static int opening_facing(const Position *at, int battalion, Point from)
{
    const Entry *entry = &rules_of(at)->entries[battalion];

    if (entry->facing != NONE && battle_at(at)->day <= due_day(at, battalion))
        return entry->facing;
    return point_bearing(from, entry->task == NONE ? middle_of(at)
                                                   : battles_locate(at, entry->task, from));
}

/* Those that start on the table may be shifted once, at the first dawn. */
bool battles_may_deploy(const Position *at, int unit)
{
    return battles_in_reserve(at, unit) ||
           (battle_at(at)->day == 1 && at_dawn(at) && body_at(at, unit)->placed &&
            body_at(at, unit)->hidden && !battalion_at(at, unit)->deployed &&
            (!is_measured(at, unit) || rules_of(at)->entries[unit].gate != NONE));
}

/* The place that the scenario gives a battalion, while it still applies; or NONE. */
int battles_gate_of(const Position *at, int unit)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    return !battalion_at(at, unit)->deployed || battles_is_post(at, unit) ? entry->gate : NONE;
}

int battles_fup_for(const Position *at, int unit)
{
    int fup = battles_staff(at, unit, ARM_FUP);

    return fup == NONE || parent_of(at, fup) == unit ? NONE : parent_of(at, fup);
}

static int open_fup(const Position *at, int unit)
{
    int fup = battles_fup_for(at, unit);

    return fup == NONE || battalion_at(at, fup)->isolated ? NONE : fup;
}

bool battles_on_own_edge(const Position *at, int side, Point point)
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
    int gate = battles_gate_of(at, unit);
    int fup = open_fup(at, unit);
    const Entry *entry = &rules_of(at)->entries[unit];

    if (gate != NONE && points_within(point, battles_locate(at, gate, point), entry->leeway))
        return true;
    if (gate != NONE && !battalion_at(at, unit)->deployed)
        return false;
    return battles_on_own_edge(at, side_of(at, unit), point) ||
           (fup != NONE &&
            base_meets_circle(outline_of(at, fup), (Circle){point, figures_of(at)->entry_range}));
}

/* Where a battalion comes on if its owner does not say; NONE if it has nowhere. */
static int usual_entry(const Position *at, int unit)
{
    unsigned edges = rules_of(at)->force[side_of(at, unit)].edges;

    if (battles_gate_of(at, unit) != NONE)
        return battles_gate_of(at, unit);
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

bool battles_check_entry(const Position *at, int unit, int spot, Line *why)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    if (spot == NONE && usual_entry(at, unit) == NONE)
        return refuse(why, "%s %s no table edge, and no FUP with a supply line (G5).",
                      title_of(at, unit), has_or_have(at, unit));
    if (spot != NONE && !battles_check_place(at, spot, why))
        return false;
    if (may_enter_at(at, unit, battles_entry_point(at, unit, spot)))
        return true;
    if (battles_gate_of(at, unit) == NONE || battalion_at(at, unit)->deployed)
        return refuse(why,
                      "Reserves enter within %g inches of your own table edge, or of a FUP that "
                      "has a supply line (G15).",
                      inches(figures_of(at)->entry_range));
    refuse(why, "%s first %s within %g inches of ", title_of(at, unit),
           agreeing(title_of(at, unit), "deploys", "deploy"), inches(entry->leeway));
    if (why)
        value_show(at, &(Type)SPOT(&BATTLES_PLACE), entry->gate, why);
    line_add(why, ".");
    return false;
}

static void run_gauntlet(Ruling *ruling, int unit)
{
    battles_reveal(ruling, unit);
    EACH_STAND_OF (stand, &ruling->at, unit) {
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

void battles_take_station(Ruling *ruling, int unit, int heading, int distance)
{
    const Position *at = &ruling->at;
    const Entry *entry = &rules_of(at)->entries[unit];

    body_in(ruling, unit)->placed = true;
    body_in(ruling, unit)->formation = entry->formation;
    if (is_measured(at, unit)) {
        Point point = point_step(battles_entry_point(at, unit, entry->gate), heading, distance);

        battles_put(ruling, unit, point, opening_facing(at, unit, point));
    }
    battles_settle(ruling, unit);
}

void battles_set_down(Ruling *ruling, int unit, int spot)
{
    const Position *at = &ruling->at;
    Point point = battles_entry_point(at, unit, spot);

    battles_put(ruling, unit, point, opening_facing(at, unit, point));
    body_in(ruling, unit)->placed = true;
    battles_settle(ruling, unit);
    EMIT(ruling, only(side_of(at, unit)), "deploy", "G15",
         "{unit} {deploys/deploy} in {formation} at {to:place}.", unit,
         body_at(at, unit)->formation, rough_spot(anchor_of(at, unit)));
}

void battles_deploy(Ruling *ruling, int unit, int formation, int where)
{
    const Position *at = &ruling->at;
    Body *body = body_in(ruling, unit);
    Battalion *battalion = battalion_in(ruling, unit);
    bool entering = !body->placed;
    bool post = battles_is_post(at, unit);
    const Entry *entry = &rules_of(at)->entries[unit];
    int usual = entering && entry->node ? entry->formation : body->formation;

    body->formation = post ? MARCH : given_or(formation, usual);
    deeds_of(at)->set_down(ruling, unit, where);
    battalion->deployed = true;
    if (!at_dawn(at)) {
        Point anchor = anchor_of(at, unit);

        battalion->owed = min_int(battalion->owed + 1, 2);
        body->moved = true;
        battles_reveal(ruling, unit);
        battles_cross_barrages(ruling, unit, &anchor, 1);
        battles_spot_around(ruling, unit);
    }
    battles_bring_up_fup(ruling, unit);
    if (entering && !post && battles_enemy_is_near(ruling, unit))
        run_gauntlet(ruling, unit);
}
