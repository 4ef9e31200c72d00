/* What an order would come to at the unit's next call, supposing that it got through. */
#include "systems/flanders/orders/orders.h"

#include "board/tabletop/draw.h"
#include "core/engine/preview.h"

enum { DANGER_CLOSE = 2 * INCH };

static void mark_reach(const Position *at, const Unit *unit, int kind, View *marks)
{
    int move = flanders_allowance(rules_of(at), unit->type, kind);
    int range = charts_of(at)->profile[unit->type].range;
    bool in_line = kind == ORDER_ADVANCE || kind == ORDER_RETIRE;
    Base front = outline_of(unit);

    if (kind == ORDER_BARRAGE || !is_gun(unit->type))
        draw_reach(marks, front, is_gun(unit->type) ? ALL_ROUND : ARC_45, range, STYLE_ATTACK);
    if (in_line)
        front = base_turned(front, flanders_axis(at, unit, kind));
    if (in_line || kind == ORDER_MARCH)
        draw_reach(marks, front, in_line ? ARC_45 : ALL_ROUND, move, STYLE_ROUTE);
}

/* F25: where the sheaf falls if it does not stray, and the ground that it then rolls over. */
static Base beaten_ground(const Position *at, const Unit *unit)
{
    Unit gun = *unit;

    gun.order = gun.draft;
    gun.sheaf.wide = gun.order.wide > 0 ? gun.order.wide : gun.bases;
    flanders_place_sheaf(at, &gun, (Deviation){0, 0});

    Formation shape = flanders_sheaf_shape(&gun);
    Base ground = formation_outline(&shape);
    int roll = gun.order.speed > 0 ? point_distance(gun.sheaf.centre, gun.sheaf.end) : 0;

    ground.front = point_step(ground.front, ground.facing, roll);
    ground.depth += roll;
    return ground;
}

static void foresee_barrage(const Position *at, const Unit *gun, Preview *preview)
{
    Base ground = beaten_ground(at, gun);
    Line under = {0}, near = {0};

    draw_footprint(preview->marks, ground,
                   (ViewArea){.style = gun->draft.gas ? STYLE_GAS : STYLE_BARRAGE});
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!on_table(unit) || unit->side != gun->side ||
            !bases_within(ground, outline_of(unit), DANGER_CLOSE))
            continue;
        line_join(bases_overlap(ground, outline_of(unit)) ? &under : &near, ", ", "%s",
                  flanders_name(at, i));
    }
    if (under.length > 0)
        line_add(&preview->warning, "This would fall on your own %s.", under.text);
    if (near.length > 0)
        line_join(&preview->warning, " ", "If it strays, it may fall on your own %s.", near.text);
}

/* Whether it alone holds the place, and its order would in time take it off. */
static bool is_deserting(const Position *at, const Unit *unit, int place)
{
    Circle ground = {rules_of(at)->terrain.places[place].at, figures_of(at)->hold_range};
    Unit there = *unit;

    if (unit->draft.kind == ORDER_HOLD || flanders_holder(at, place) != unit->side)
        return false;
    EACH_ON_TABLE (other, at)
        if (other != unit && flanders_stands_on(other, ground))
            return false;
    if (unit->draft.target == NONE)
        return true;
    there.at = flanders_locate(at, unit->draft.target, head_of(unit));
    return !flanders_stands_on(&there, ground);
}

static void foresee_move(Ruling *ruling, int index, Preview *preview)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Unit *unit = unit_in(ruling, index);
    int holders[OBJECTIVES_LIMIT] = {0};
    bool deserted[OBJECTIVES_LIMIT] = {0};

    if (unit->state != STEADY && unit->draft.kind != ORDER_RETIRE) {
        if (unit->draft.kind != ORDER_HOLD)
            line_add(&preview->warning, "%s is %s, and cannot obey this until it recovers.",
                     flanders_name(&ruling->at, index), FLANDERS_STATE.words[unit->state]);
        return;
    }
    battle_in(ruling)->situation = flanders_measure(&ruling->at, index);
    unit->order = unit->draft;
    unit->leg = 0;
    for (int i = 0; i < rules->objective_count; i++) {
        holders[i] = flanders_holder(at, rules->objective[i].place);
        deserted[i] = is_deserting(at, unit, rules->objective[i].place);
    }
    flanders_move(ruling, index, &unit->order);
    for (int i = 0; i < rules->objective_count; i++) {
        int place = rules->objective[i].place;
        const char *name = rules->terrain.places[place].name;

        if (holders[i] == unit->side && flanders_holder(at, place) == NONE)
            line_join(&preview->warning, " ", "This leaves nobody to hold %s.", name);
        else if (deserted[i])
            line_join(&preview->warning, " ", "This leads away from %s, which nobody else holds.",
                      name);
    }
}

static int kind_of(const Verb *verb)
{
    return verb == &FLANDERS_ADVANCE   ? ORDER_ADVANCE
           : verb == &FLANDERS_RETIRE  ? ORDER_RETIRE
           : verb == &FLANDERS_MARCH   ? ORDER_MARCH
           : verb == &FLANDERS_BARRAGE ? ORDER_BARRAGE
                                       : ORDER_HOLD;
}

void flanders_preview_order(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int index = flanders_addressee(at, command), kind = kind_of(command->verb);

    if (index == NONE || !flanders_commands(at, index))
        return;

    const Unit *unit = unit_of(at, index);

    preview->foremost = kind == ORDER_BARRAGE;
    if (on_table(unit))
        mark_reach(at, unit, kind, preview->marks);
    preview_apply(ruling, command, preview);
    if (!preview->accepted || !on_table(unit))
        return;
    if (kind == ORDER_BARRAGE)
        foresee_barrage(at, unit, preview);
    else
        foresee_move(ruling, index, preview);
}

/* F4: the attacker who writes no first order has to send each later one by runner. */
void flanders_preview_done(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    bool idle = current_step(at)->type == STEP_PLAN && decider(at) == battle_of(at)->attacker;

    EACH_ON_TABLE (unit, at)
        if (unit->side == decider(at) && (unit->drafted || unit->sent.number > 0))
            idle = false;
    if (idle)
        line_add(&preview->warning, "No unit has a first order, and later ones may go astray.");
    preview_apply(ruling, command, preview);
}
