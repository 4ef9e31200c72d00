/* Testing a state, mending one that has been corrected, and guessing at its secrets. */
#include "systems/battles/rules/facts.h"

#include "kit/lists.h"

/* Hidden troops are taken to be activated once their side has spent any points today. */
static bool seems_activated(const Position *at, int unit)
{
    const Battalion *battalion = battalion_at(at, unit);
    int day = max_int(battle_at(at)->day, 1);

    return battalion->listed && !battalion->broken && !battles_is_post(at, unit) && !at_night(at) &&
           due_day(at, unit) <= day &&
           battle_at(at)->army[battalion->side].points < battles_daily_points(at, battalion->side);
}

/* A hidden enemy that began on the table is somewhere near where it began. The rest are in reserve.
 */
void battles_invent(const World *world, State *state, int side, Dice *dice)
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

            battles_take_station(&ruling, unit, facing, distance);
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
    if (!refereeing(at) && battalion->side != rules_of(at)->entries[unit].battalion.side)
        return refuse(why, "%s cannot change sides.", title_of(at, unit));
    if (battalion->station != NONE && !spot_is_point(battalion->station) &&
        (is_compass_point(battalion->station) || unit_of_place(at, battalion->station) != NONE))
        return refuse(why, "%s is hiding at what is no place.", title_of(at, unit));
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
    if ((step->type == STEP_BARRAGE && ARGS(Landing, step)->side == NONE) ||
        (step->type == STEP_ADVANCE && ARGS(Advance, step)->body == NONE))
        return false;
    return step->side != NONE && (step->side == REFEREE) == (step->type == STEP_BARRAGE);
}

bool battles_sound(const Position *at, Line *why)
{
    const Battle *battle = battle_at(at);

    if (battle->weather == NONE || battle->first == NONE)
        return refuse(why, "The weather and the side that moves first cannot be none.");
    if (battles_daily_air(at, 0) > 0 && battles_daily_air(at, 1) > 0)
        return refuse(why, "Only the side with air superiority has air missions (G19).");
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

bool battles_lawful(const Position *at, Line *why)
{
    for (int side = 0; side < SIDES; side++)
        EACH_BODY (body, at, side)
            if (is_measured(at, body) &&
                !battles_has_room(at, body, outline_of(at, body), MAY_TOUCH))
                return refuse(why, "%s is off the table, in the water, or on top of another unit.",
                              title_of(at, body));
    EACH_BATTALION (unit, at)
        if (battalion_at(at, unit)->activated && battalion_at(at, unit)->broken)
            return refuse(why, "%s failed a morale test today, yet is activated (G30).",
                          title_of(at, unit));
    return true;
}

/* At dawn, until any of it is spent, today's allowance and every day's are one figure. */
static void keep_in_step(Ruling *ruling, int side, int *today, int *issued, int *daily,
                         int in_force, const char *what)
{
    if (*issued == NONE || (*today == *issued && in_force == *issued))
        return;
    *today = *issued = *daily = in_force != *issued ? in_force : *today;
    emit_text(ruling, EVERYONE, "allowance", "G10", "The %s have %d %s%s each day.",
              side_title(ruling->at.world, side), *daily, what, plural(*daily));
}

static void reckon_dawn(Ruling *ruling)
{
    const Position *at = &ruling->at;

    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];

        keep_in_step(ruling, side, &army->points, &army->points_issued, &army->daily_points,
                     battles_daily_points(at, side), "activation point");
        if (battles_daily_air(at, enemy_of(side)) == 0)
            keep_in_step(ruling, side, &army->air, &army->air_issued, &army->daily_air,
                         battles_daily_air(at, side), "air mission");
    }

    /* G11: the initiative has yet to be offered, unless it is the step in hand. */
    for (int i = 0; i < at->state->depth - 1; i++)
        if (ruling->state->agenda[i].type == STEP_INITIATIVE)
            ruling->state->agenda[i].side = attacker_of(at);
}

void battles_reckon(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (at_dawn(at))
        reckon_dawn(ruling);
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
    if (battles_sound(at, NULL))
        battles_take_stock(ruling);
}
