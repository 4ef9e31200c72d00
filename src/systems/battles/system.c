/* The system's table of functions: setting up, guessing at secrets, and testing a state. */
#include "systems/battles/system.h"

#include "systems/battles/rules/rules.h"

static void take_station(Ruling *ruling, int unit, Point point)
{
    const Position *at = &ruling->at;
    Body *body = body_in(ruling, unit);

    body->placed = true;
    body->formation = rules_of(at)->entries[unit].formation;
    if (!refereeing(at))
        battles_put(ruling, unit, point, battles_opening_facing(at, unit, point));
    battles_settle(ruling, unit);
}

static void set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);

    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];
        const Army *start = &rules->force[side].army;

        army->supply = start->supply;
        army->quality = start->quality;
        army->templates = start->templates;
        army->rounds = start->rounds;
        army->resupply = start->resupply;
        army->ceiling = start->ceiling;
    }
    for (int i = 0; i < rules->objective_count; i++)
        *holder_in(ruling, i) = rules->objectives[i].holder;
    for (int unit = 0; unit < rules->unit_count; unit++) {
        const Entry *entry = &rules->entries[unit];

        if (entry->node && is_battalion(at, unit))
            *battalion_in(ruling, unit) = entry->battalion;
        else if (entry->node && is_stand(at, unit))
            *stand_in(ruling, unit) = entry->stand;
        else if (entry->node)
            group_in(ruling, unit)->side = entry->side;
    }
    EACH_BATTALION (unit, at) {
        battles_dress(ruling, unit);
        if (!rules->entries[unit].on_table || !battalion_at(at, unit)->arms)
            continue;
        battalion_in(ruling, unit)->arrived = true;
        take_station(ruling, unit,
                     refereeing(at) ? (Point){0, 0} : battles_entry_point(at, unit, NONE));
    }
    push_step(ruling, (Step){STEP_DAYBREAK});
}

/* Hidden troops are taken to be activated once their side has spent any points today. */
static bool seems_activated(const Position *at, int unit)
{
    const Battalion *battalion = battalion_at(at, unit);
    int day = max_int(battle_at(at)->day, 1);

    return battalion->listed && !battalion->broken && !battles_is_post(at, unit) && !at_night(at) &&
           rules_of(at)->entries[unit].day <= day &&
           battle_at(at)->army[battalion->side].points <
               rules_of(at)->force[battalion->side].points[day - 1];
}

/* A hidden enemy that began on the table is somewhere near where it began. The rest are in reserve.
 */
static void invent(const World *world, State *state, int side, Dice *dice)
{
    Ruling ruling = ruling_on(world, state, 0);
    const Position *at = &ruling.at;

    EACH_BATTALION (unit, at) {
        const Entry *entry = &rules_of(at)->entries[unit];
        const Battalion *battalion = battalion_at(at, unit);

        if (side == REFEREE || battalion->side == side || !body_at(at, unit)->hidden)
            continue;
        battalion_in(&ruling, unit)->activated = seems_activated(at, unit);
        if (entry->on_table && battalion->arrived && battalion->arms) {
            int facing = dice_below(dice, FACINGS);
            int distance = battles_is_post(at, unit) ? 0 : dice_below(dice, entry->leeway + 1);
            Point gate =
                refereeing(at) ? (Point){0, 0} : battles_entry_point(at, unit, entry->gate);

            take_station(&ruling, unit, point_step(gate, facing, distance));
        }
        battles_dress(&ruling, unit);
    }
}

static bool stand_is_sound(const Position *at, int unit, Line *why)
{
    const Stand *stand = stand_at(at, unit);
    const Body *body = body_at(at, unit);

    if (stand->arm == NONE || stand->mobility == NONE || stand->gun == NONE ||
        stand->armour == NONE)
        return refuse(why, "%s needs an arm, a mobility, a gun and a plate.", title_of(at, unit));
    if (stand->battalion == NONE)
        return !(body->placed || stand->apart) ||
               refuse(why, "%s has no battalion.", title_of(at, unit));

    const Entry *entry = &rules_of(at)->entries[stand->battalion];

    if (unit < entry->first_stand || unit >= entry->last_stand || side_of(at, unit) == NONE)
        return refuse(why, "%s cannot belong to %s.", title_of(at, unit),
                      title_of(at, stand->battalion));
    if (stand->apart && (stand->lost || !in_sight(at, unit) || !battle_at(at)->detached))
        return refuse(why, "%s cannot act apart unless it is revealed on the table.",
                      title_of(at, unit));
    return !(stand->lost && body->placed) ||
           refuse(why, "%s is lost, yet on the table.", title_of(at, unit));
}

static bool battalion_is_sound(const Position *at, int unit, Line *why)
{
    const Battalion *battalion = battalion_at(at, unit);

    if (battalion->morale == NONE || (battalion->listed && battalion->side == NONE) ||
        (battalion->group != NONE && !is_group(at, battalion->group)))
        return refuse(why, "%s needs a side, a morale, and a battlegroup or none.",
                      title_of(at, unit));
    if (body_at(at, unit)->placed && (!battalion->listed || battles_stands(at, unit).count == 0))
        return refuse(why, "%s is on the table with no stands.", title_of(at, unit));
    return true;
}

static bool body_is_sound(const Position *at, int unit, Line *why)
{
    const Body *body = body_at(at, unit);
    Bounds table =
        bounds_grow(terrain_bounds(&rules_of(at)->terrain), 2 * STANDS_LIMIT * STAND_SIZE);

    if (body->formation == NONE || body->cover == NONE)
        return refuse(why, "%s needs a formation and a cover.", title_of(at, unit));
    if (!bounds_contain(table, anchor_of(at, unit)))
        return refuse(why, "%s would be off the table.", title_of(at, unit));
    if (body->foe != NONE &&
        (!body->placed || !body_at(at, body->foe)->placed || body_of(at, unit) != unit ||
         body_of(at, body->foe) != body->foe || side_of(at, unit) == side_of(at, body->foe)))
        return refuse(why, "%s is in contact with what is not an enemy on the table.",
                      title_of(at, unit));
    return true;
}

static bool army_is_sound(const Position *at, const Army *army, Line *why)
{
    if (army->supply == NONE || army->quality == NONE)
        return refuse(why, "Each side needs a grade of supply and of artillery.");
    for (int i = 0; i < MISSIONS_LIMIT; i++)
        if (army->mission[i] == NONE ||
            (army->mission[i] != NO_BARRAGE && army->mission_aim[i] == NONE))
            return refuse(why, "A barrage has no kind or no aim.");
    for (int i = 0; i < STRIKES_LIMIT; i++)
        if (army->strikes[i] != NONE && !is_stand(at, army->strikes[i]))
            return refuse(why, "An air strike is aimed at no stand.");
    return true;
}

static bool step_is_sound(const Step *step)
{
    if ((step->type == STEP_BARRAGE || step->type == STEP_ADVANCE) && step->arg[0] == NONE)
        return false;
    return step->side != NONE && (step->side == REFEREE) == (step->type == STEP_BARRAGE);
}

static bool sound(const Position *at, Line *why)
{
    const Battle *battle = battle_at(at);

    if (battle->weather == NONE || battle->first == NONE)
        return refuse(why, "The weather and the side that moves first cannot be none.");
    for (int i = 0; i < at->state->depth; i++)
        if (!step_is_sound(&at->state->agenda[i]))
            return refuse(why, "A step is waiting for the wrong side, or is about nothing.");
    EACH_STAND (unit, at)
        if (!stand_is_sound(at, unit, why))
            return false;
    EACH_BATTALION (unit, at)
        if (!battalion_is_sound(at, unit, why))
            return false;
    for (int unit = 0; unit < rules_of(at)->first_group; unit++)
        if (!body_is_sound(at, unit, why))
            return false;
    return army_is_sound(at, &battle->army[0], why) && army_is_sound(at, &battle->army[1], why);
}

static bool lawful(const Position *at, Line *why)
{
    Bodies bodies;

    for (int side = 0; side < SIDES && !refereeing(at); side++) {
        battles_bodies(at, side, &bodies);
        EACH (body, bodies)
            if (!battles_has_room(at, body, outline_of(at, body), MAY_TOUCH))
                return refuse(why, "%s is off the table, in the water, or on top of another unit.",
                              title_of(at, body));
    }
    EACH_BATTALION (unit, at)
        if (battalion_at(at, unit)->activated && battalion_at(at, unit)->broken)
            return refuse(why, "%s failed a morale test today, yet is activated (G30).",
                          title_of(at, unit));
    return true;
}

static void reckon(Ruling *ruling)
{
    const Position *at = &ruling->at;

    EACH_STAND (unit, at)
        if (stand_at(at, unit)->arm == NONE)
            return;
    EACH_STAND (unit, at) {
        Stand *stand = stand_in(ruling, unit);

        if (stand->battalion == NONE)
            continue;
        if (stand->lost && body_at(at, unit)->placed)
            battles_kill(ruling, unit);
        battle_in(ruling)->detached |= stand->apart;
    }
    EACH_BATTALION (unit, at) {
        battalion_in(ruling, unit)->arrived |= body_at(at, unit)->placed;
        if (!body_at(at, unit)->placed)
            body_in(ruling, unit)->hidden = true;
        battles_regroup(ruling, unit);
    }
    EACH_STAND (unit, at)
        if (stand_at(at, unit)->apart)
            battles_dress(ruling, unit);
    if (sound(at, NULL))
        battles_take_stock(ruling);
}

static const char *doctrine(const World *world, int side)
{
    const Rules *rules = world->rules;

    if (world->mode == MODE_REFEREE)
        return "paper";
    return side == rules->attacker ? "thrust" : "block";
}

static const Domain WEATHER_OPTION = WORDS("weather", "scenario", "clear", "rain", "snow", "fog");

static const Option OPTIONS[] = {
    [OPTION_DAYS] = {"days", NUMBER(0, DAYS_LIMIT), 0,
                     "How many days the battle lasts; 0 leaves it to the scenario."},
    [OPTION_WEATHER] = {"weather", NAMED(&WEATHER_OPTION), 0, "The weather on every day."},
    {0},
};

const System BATTLES_SYSTEM = {
    .id = "battles",
    .title = "Battles",
    .about = "Operations of the Second World War, over several days on a measured table",
    .revision = 1,
    .sides = {"allies", "axis"},
    .side_titles = {"Allies", "Axis"},
    .main_scenario = "arnhem",
    .lesson = "ridge",
    .options = OPTIONS,
    .groups = (const Group[]){{0}}, /* laid out when a scenario loads */
    .steps = BATTLES_STEPS,
    .step_count = STEP_COUNT,
    .any_time_verbs = VERBS(&BATTLES_SPOT, &BATTLES_ADD, &BATTLES_REMOVE),
    .domains =
        (const Domain *const[]){&BATTLES_UNIT, &BATTLES_PLACE, &BATTLES_ARM, &BATTLES_FORMATION,
                                &BATTLES_COVER, &BATTLES_MORALE, &BATTLES_MOBILITY,
                                &BATTLES_WEATHER, &BATTLES_WEAPON, &BATTLES_TARGET, NULL},
    .procedures = BATTLES_PROCEDURES,
    .features = (const Feature *const[]){BATTLES_FEATURES, NULL},
    .load = battles_load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = battles_view,
    .clock = battles_clock,
    .invent = invent,
    .standing = battles_standing,
    .sound = sound,
    .lawful = lawful,
    .reckon = reckon,
    .muster = battles_muster,
};
