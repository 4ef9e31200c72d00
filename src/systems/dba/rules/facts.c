/* Each fact and deed in its two forms: at a real table, and on the measured one. */
#include "systems/dba/rules/facts.h"

bool dba_in_reach(const Position *at, int a, int b, int reach)
{
    return refereeing(at) || dba_within(at, a, b, reach);
}

bool dba_in_melee(const Position *at, int stand)
{
    return !refereeing(at) && dba_opponent(at, stand, NONE) != NONE;
}

bool dba_has_target(const Position *at, int stand)
{
    if (refereeing(at) || !dba_check_shooter(at, stand, NULL))
        return false;

    Point centre = dba_centre(at, stand);
    int reach = dba_farthest_target(at, stand);

    EACH_STAND_ABOUT (enemy, at, dba_enemies(at, stand), centre, reach)
        if (dba_troop(at, enemy) != WIRE && dba_check_target(at, stand, enemy, NULL) &&
            dba_check_bearing(at, stand, enemy, NULL))
            return true;
    return false;
}

bool dba_room_to_land(const Position *at, int stand, int carrier)
{
    Point centre;
    int facing;

    return refereeing(at) || dba_find_landing(at, stand, carrier, NONE, &centre, &facing);
}

WayBack dba_room_to_fall_back(const Position *at, int stand, int inches)
{
    return refereeing(at) ? (WayBack){inches, HALT_NONE} : dba_measure_way_back(at, stand, inches);
}

int dba_sole_claimant(const Position *at, int objective)
{
    bool there[SIDES] = {false, false};

    if (refereeing(at))
        return NONE;
    EACH_STAND (stand, dba_everyone(at))
        if (dba_claims(at, stand, dba_centre(at, stand), dba_stand(at, stand)->facing, objective))
            there[dba_side(at, stand)] = true;
    return there[0] == there[1] ? NONE : there[1];
}

bool dba_check_place(const Position *at, int stand, Line *why)
{
    if (!refereeing(at) && dba_on_ground(at, stand))
        return dba_check_footing(at, stand, why);
    return bounds_contain(dba_table(at), dba_centre(at, stand)) ||
           refuse(why, "%s is off the table.", dba_label(at, stand));
}

void dba_learn_ground(Ruling *ruling, Combat *combat)
{
    if (refereeing(&ruling->at))
        dba_rules(&ruling->at)->desk->learn_ground(ruling, combat);
}

void dba_learn_holders(Ruling *ruling)
{
    if (refereeing(&ruling->at))
        dba_rules(&ruling->at)->desk->ask_holders(ruling);
}

int dba_nearest_to(Ruling *ruling, int lost, const int *stands, int count)
{
    const Position *at = &ruling->at;
    Point from = dba_centre(at, lost);
    int nearest = count > 0 ? stands[0] : NONE;

    if (refereeing(at) && count > 1)
        return dba_rules(at)->desk->guess_nearest(ruling, lost, stands, count);
    for (int i = 1; i < count; i++)
        if (dba_is_nearer(at, stands[i], nearest, from))
            nearest = stands[i];
    return nearest;
}

bool dba_take_aim(const Position *at, Plot *plot, Line *why)
{
    if (refereeing(at))
        return dba_rules(at)->desk->check_aim(at, plot, why);
    if (plot->aim == NONE || plot->note != NONE)
        return refuse(why,
                      "Give a place, a unit or a point to aim at, as in \"plot s1 at 12,14\".");

    Point point = dba_spot(at, plot->aim);

    if (plot->aim >= dba_rules(at)->terrain.place_count)
        plot->aim = spot_at(point.x, point.y);
    return bounds_contain(dba_table(at), point) || refuse(why, "That point is off the table.");
}

bool dba_is_aimed(const Position *at, const Plot *plot)
{
    return plot->aim != NONE || (refereeing(at) && plot->note != NONE);
}

void dba_send_back(Ruling *ruling, int stand, int inches, bool flees)
{
    const Position *at = &ruling->at;

    if (refereeing(at)) {
        dba_rules(at)->desk->send_back(ruling, stand, inches, flees);
        return;
    }
    dba_place(ruling, stand, dba_behind(at, stand, inches), dba_stand(at, stand)->facing);
    EMIT(ruling, EVERYONE, "retreat", flees ? "D26" : "D25",
         "{unit} {flees?flees|falls back} {inches:inches}.", stand, flees, inches);
}

void dba_fly_back(Ruling *ruling, int stand, int inches)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        dba_place(ruling, stand, bounds_clamp(dba_table(at), dba_behind(at, stand, inches)),
                  dba_stand(at, stand)->facing);
}

bool dba_set_down(Ruling *ruling, int stand, int carrier, int toward)
{
    Point centre = {0, 0};
    int facing;

    if (refereeing(&ruling->at))
        dba_edit(ruling)->stand[stand].ground = NONE;
    else if (dba_find_landing(&ruling->at, stand, carrier, toward, &centre, &facing))
        dba_place(ruling, stand, centre, facing);
    else
        return false;
    dba_edit(ruling)->stand[stand].carrier = NONE;
    return true;
}

void dba_resettle(Ruling *ruling, int stand)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        dba_place(ruling, stand, dba_centre(at, stand), dba_stand(at, stand)->facing);
}

void dba_mark_square(Ruling *ruling, int aim)
{
    const Position *at = &ruling->at;

    if (refereeing(at)) {
        push_step(ruling, (Step){STEP_SQUARE, REFEREE});
        return;
    }

    Base square = dba_siege_square(at, aim);

    EACH_STAND (stand, dba_everyone(at))
        dba_edit(ruling)->stand[stand].spent =
            dba_on_ground(at, stand) && bases_overlap(square, dba_base(at, stand));
}

void dba_call_for_moves(Ruling *ruling, int side)
{
    push_step(ruling, (Step){refereeing(&ruling->at) ? STEP_ORDERS : STEP_MOVE, side});
}

void dba_run_aim(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    dba_clear_marks(ruling);
    if (!refereeing(at))
        dba_propose_targets(ruling, step->side);
    else if (dba_first_where(at, dba_army(at, step->side), dba_yet_to_fire) != NONE)
        PUSH(ruling, STEP_FIRE_REPORTS, REFEREE, Reports, .side = step->side);
}

void dba_run_contact(Ruling *ruling, const Step *step)
{
    dba_clear_marks(ruling);
    if (refereeing(&ruling->at))
        PUSH(ruling, STEP_MELEE_REPORTS, REFEREE, Reports, .side = step->side);
    else
        dba_open_fights(ruling, step->side);
}
