/* The verbs that move stands on the measured table. */
#include "core/engine/retell.h"
#include "systems/dba/orders/orders.h"

#include <stdlib.h>

ARGUMENTS(Move, unit, to, heading, inches, face, formation, march, together);
ARGUMENTS(Closing, unit, enemy);

const Domain DBA_HEADING = WORDS_ALSO(
    "heading", "forward: ahead, forwards; back: backward", "forward", "right", "back", "left",
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");

Order dba_order_of(const Command *command)
{
    const Move *move = ARGS(Move, command);
    const Closing *closing = ARGS(Closing, command);

    if (command->verb != &DBA_MOVE)
        return (Order){command->verb == &DBA_ATTACK ? TO_ATTACK : TO_ENGAGE,
                       closing->unit,
                       closing->enemy,
                       .spot = NONE,
                       .heading = NONE,
                       .inches = NONE,
                       .facing = NONE,
                       .deployment = NONE};

    bool ahead = is_given(move->inches) && !is_given(move->to);

    return (Order){.purpose = TO_MOVE,
                   .unit = move->unit,
                   .enemy = NONE,
                   .spot = move->to,
                   .heading = given_or(move->heading, ahead ? FORWARD : NONE),
                   .inches = move->inches,
                   .facing = is_given(move->face) ? move->face * ARC_45 : NONE,
                   .deployment = move->formation,
                   .march = is_given(move->march),
                   .together = is_given(move->together)};
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    Order order = dba_order_of(command);
    Plan plan;

    if (order.purpose == TO_MOVE && order.spot != NONE && order.heading != NONE)
        return refuse(why, "Give a place or a direction, not both.");
    if (order.purpose == TO_MOVE && order.spot == NONE && order.heading == NONE &&
        order.facing == NONE && order.deployment == NONE)
        return refuse(why,
                      "Move it where? Give a place, a unit or a point, as in \"to 12,8\"; or a "
                      "direction, as in \"forward\" or \"north-east 2\".");
    return dba_plan_order(at, &order, &plan, why) && dba_plan_stands(&plan, false, why);
}

/* To the tenth of an inch, as a player would type it. */
static int spot_near(Point point)
{
    return spot_at((point.x + 5) / 10 * 10, (point.y + 5) / 10 * 10);
}

/* Whether broken ground between these points used up the move of one of its stands. */
static bool is_slowed(const Plan *plan, Point from, Point to)
{
    for (int i = 0; i < plan->count; i++) {
        int stand = plan->mover[i].stand;
        int needed = going_needed(&dba_rules(plan->at)->terrain,
                                  &dba_profile(plan->at, stand)->going, from, to);

        if (!dba_is(plan->at, stand, FLIERS) && needed > point_distance(from, to) + INCH / 4 &&
            needed > dba_pace(plan, stand) - INCH / 2)
            return true;
    }
    return false;
}

static void tell_move(Ruling *ruling, const Plan *plan, Point from)
{
    const Position *at = &ruling->at;
    int unit = plan->order.unit;
    Point to = dba_unit_centre(at, unit);
    int tenths = (point_distance(from, to) + 5) / 10 * 10;
    int spot = spot_near(to);
    Halt told = plan->halt;

    if (plan->order.purpose == TO_ATTACK)
        EMIT(ruling, EVERYONE, "attack", "D24", "{unit} {attacks/attack} {enemy:unit}.", unit,
             plan->order.enemy);
    else if (tenths == 0)
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} {flying?circles/circle|re-forms/re-form} where {it is/they are}.", unit,
             dba_is(at, plan->mover[0].stand, FLIERS));
    else if (plan->order.purpose == TO_ENGAGE)
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} {moves/move} {inches:inches} to {to:place}, to engage {enemy:unit}.", unit,
             tenths, spot, plan->order.enemy);
    else
        EMIT(ruling, EVERYONE, "move", plan->order.march ? "D21" : "D5",
             "{unit} {march?marches/march|moves/move} {inches:inches} to {to:place}{column?, with "
             "the column "
             "behind|}.",
             unit, plan->order.march, tenths, spot, plan->order.together);
    if (plan->order.purpose != TO_ATTACK && is_slowed(plan, from, to))
        EMIT(ruling, EVERYONE, EVENT_ASIDE, "DH1", "Broken ground slows {unit}.", unit);
    if (plan->released)
        EMIT(ruling, EVERYONE, "command", "D7",
             "{unit} {is/are} out of command, and {pays/pay} a PIP of {its/their} own to go that "
             "way.",
             unit);
    if (plan->halt == HALT_COMMAND && plan->order.purpose != TO_ATTACK)
        EMIT(ruling, EVERYONE, "halt", "D9",
             "{unit} {halts/halt} {radius:inches} from division HQ.", unit,
             dba_figures(at)->division_radius);
    else if (plan->halt != HALT_NONE && plan->order.purpose != TO_ATTACK)
        EMIT(ruling, EVERYONE, "halt", "DH1", "{unit} {is/are} stopped {halt}.", unit, plan->halt);
    for (int i = 0; i < plan->count; i++) {
        const Mover *mover = &plan->mover[i];

        if (mover->quarry != NONE)
            EXPLAIN(ruling, EVERYONE, "D24", "{unit} closes with {enemy:stand}.", mover->stand,
                    mover->quarry);
        if (mover->halt == HALT_NONE)
            continue;

        /* One stand speaks for the rest, unless they have a different tale. */
        bool news =
            mover->halt != told && mover->halt != HALT_FRIENDS && plan->order.purpose != TO_ATTACK;

        EMIT(ruling, EVERYONE, news ? "halt" : EVENT_WHY, "DH11", "{unit} is stopped {halt}.",
             mover->stand, mover->halt);
        if (news)
            told = mover->halt;
    }
}

static void apply_order(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    Order order = dba_order_of(command);
    Point from = dba_unit_centre(at, order.unit);
    Plan plan;

    dba_plan_fully(at, &order, &plan);
    dba_spend_pips(ruling, order.unit, plan.cost);
    for (int i = 0; i < plan.count; i++) {
        const Mover *mover = &plan.mover[i];
        Stand *stand = &state->stand[mover->stand];
        bool sortie = dba_is(at, mover->stand, FLIERS) && order.purpose != TO_MOVE;
        bool alone = dba_is_stand(at, order.unit);

        dba_note_order(ruling, mover->stand, sortie, plan.released && alone);
        if (!alone)
            state->battalion[dba_battalion_of(at, mover->stand)].deployment = plan.deployment;
        if (sortie)
            stand->quarry = mover->quarry;
        if (mover->moved)
            dba_place(ruling, mover->stand, mover->end, mover->end_facing);
        if (mover->moved || sortie)
            stand->moved = at->state->turn;
    }
    if (listening(ruling))
        tell_move(ruling, &plan, from);
}

/* Battalions that can still move, and stands that work alone: observers and strays. */
static int mover_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int units[PIECES_LIMIT];
    int battalions = dba_own_battalions(at, units);
    int count = 0;

    for (int i = 0; i < battalions; i++) {
        int battalion = dba_unit_battalion(at, units[i]);
        bool whole = false;

        if (!dba_check_pips(at, units[i], dba_move_cost(at, battalion), NULL))
            continue;
        EACH_STAND (stand, dba_span(at, units[i])) {
            bool alone = dba_troop(at, stand) == OBSERVER;

            if ((whole && !alone) || !dba_is_mobile(at, stand))
                continue;
            if (alone)
                pieces[count++] = stand;
            else
                whole = true;
        }
        if (whole)
            pieces[count++] = units[i];
    }
    return count;
}

/* One unit's choices as they are listed. They all use the one plan. */
typedef struct Listing {
    const Position *at;
    Choices *choices;
    Plan plan;
} Listing;

static void begin_listing(const Position *at, Choices *choices, Listing *listing)
{
    listing->at = at;
    listing->choices = choices;
    dba_plan_begin(at, &listing->plan);
}

static void offer_if_possible(Listing *listing, const Command *command)
{
    Order order = dba_order_of(command);

    if (dba_plan_next(&order, &listing->plan, NULL) && dba_plan_stands(&listing->plan, false, NULL))
        offer_command(listing->choices, command);
}

/* Offers the move as it is; then with the column behind it, and at a march, where those apply. */
static void offer_ways(Listing *listing, Command command, bool march, bool column)
{
    Move *move = ARGS_IN(Move, &command);

    offer_if_possible(listing, &command);
    if (column) {
        move->together = true;
        offer_if_possible(listing, &command);
    }
    if (march) {
        move->march = true;
        offer_if_possible(listing, &command);
    }
}

static Command move_by_heading(int unit, int heading)
{
    Command command = COMMAND(&DBA_MOVE, unit);

    ARGS_IN(Move, &command)->heading = heading;
    return command;
}

/* The point of the compass toward the nearest enemy, if he is near enough to matter; or NONE. */
static int threatened_side(const Position *at, int stand, Point from)
{
    int enemy = dba_nearest(at, dba_enemies(at, stand), dba_can_hold, from);

    if (enemy == NONE || !points_within(from, dba_centre(at, enemy), 12 * INCH))
        return NONE;
    return facing_turn(point_bearing(from, dba_centre(at, enemy)), 1) / ARC_45;
}

/* Offers a move to the spot that ends facing the enemy, if the unit would otherwise turn away. */
static void offer_facing_enemy(Listing *listing, int unit, int spot)
{
    const Position *at = listing->at;
    Point from = dba_unit_centre(at, unit);
    Point goal = dba_spot(at, spot);
    int first = dba_first_of(at, unit, ANY_TROOPS);
    int face = threatened_side(at, first, point_toward(from, goal, dba_profile(at, first)->move));
    Command command = COMMAND(&DBA_MOVE, unit, spot);

    if (face == NONE || abs(facing_difference(point_bearing(from, goal), face * ARC_45)) <= ARC_45)
        return;
    ARGS_IN(Move, &command)->face = face;
    offer_if_possible(listing, &command);
}

static void offer_facing_or_not(Listing *listing, int unit, int spot)
{
    Command command = COMMAND(&DBA_MOVE, unit, spot);

    offer_if_possible(listing, &command);
    offer_facing_enemy(listing, unit, spot);
}

/* Offers a way past the friends or the wire that lie within a move, on the way to the goal. */
static void offer_sidestep(Listing *listing, int unit, Point goal)
{
    const Position *at = listing->at;
    int first = dba_first_of(at, unit, ANY_TROOPS);
    int move = dba_profile(at, first)->move;
    Point from = dba_unit_centre(at, unit);
    Point ahead = point_toward(from, goal, move + STAND_WIDTH / 2);
    Base others[STANDS_LIMIT];
    int count = 0;

    EACH_STAND_ABOUT (stand, at, dba_everyone(at), ahead, 2 * move)
        if (points_within(ahead, dba_centre(at, stand), 2 * move) && dba_on_ground(at, stand) &&
            dba_battalion_of(at, stand) != dba_battalion_of(at, first) &&
            (dba_side(at, stand) == dba_side(at, first) || dba_troop(at, stand) == WIRE))
            others[count++] = dba_base(at, stand);

    int width = STAND_WIDTH * dba_all_where(at, dba_span(at, unit), dba_is_mobile, NULL);
    Point step =
        pathfinder_sidestep(dba_pathfinder(at, first), from, ahead, others, count, width / 2);

    if (!points_equal(step, ahead))
        offer_facing_or_not(listing, unit, spot_near(step));
}

static bool is_in_the_open(const Position *at, int stand)
{
    return dba_stand(at, stand)->ground < FIELDWORKS && dba_is_mobile(at, stand);
}

/* Offers troops who are in the open the nearest works, if those are within a move. */
static void offer_cover(Listing *listing, int unit)
{
    const Position *at = listing->at;
    const Terrain *terrain = &dba_rules(at)->terrain;
    int first = dba_first_of(at, unit, DIGGERS);
    Point from = dba_unit_centre(at, unit);
    int shape = terrain_nearest_shape(terrain, 1 << LAND_TRENCH | 1 << LAND_FIELDWORKS, from);

    if (first == NONE || shape == NONE ||
        dba_first_where(at, dba_span(at, unit), is_in_the_open) == NONE)
        return;

    const TerrainShape *works = &terrain->shapes[shape];
    Point place = works->form == SHAPE_POLYLINE
                      ? polyline_nearest(works->points, works->count, from).point
                      : shape_centre(works);

    if (points_within(from, place, dba_profile(at, first)->move))
        offer_facing_or_not(listing, unit, spot_near(place));
}

static void list_moves(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = dba_rules(at);
    int first = dba_first_of(at, unit, ANY_TROOPS);

    if (first == NONE)
        return;

    int nearest = NONE;
    bool march = dba_check_march(at, first, NULL);
    bool column = dba_state(at)->battalion[dba_battalion_of(at, first)].deployment == COLUMN &&
                  dba_heads_column(at, unit);
    Listing listing;

    begin_listing(at, choices, &listing);
    for (int i = 0; i < rules->objective_count; i++) {
        int place = rules->objective[i].place;
        bool near =
            points_within(dba_centre(at, first), dba_spot(at, place), dba_profile(at, first)->move);

        offer_ways(&listing, COMMAND(&DBA_MOVE, unit, place), march && !near, column);
        if (dba_has(at, unit, RIFLES | WEAPONS))
            offer_facing_enemy(&listing, unit, place);
        if (nearest == NONE ||
            point_distance_squared(dba_centre(at, first), dba_spot(at, place)) <
                point_distance_squared(dba_centre(at, first), dba_spot(at, nearest)))
            nearest = place;
    }
    offer_ways(&listing, move_by_heading(unit, FORWARD), march, column);
    offer_ways(&listing, move_by_heading(unit, BACK), false, false);
    if (dba_is(at, first, ON_TRACKS))
        return;

    if (nearest != NONE && dba_has(at, unit, RIFLES | TANKS))
        offer_sidestep(&listing, unit, dba_spot(at, nearest));
    offer_cover(&listing, unit);

    /* The points of the compass half left and half right. */
    for (int hand = -1; hand <= 1; hand += 2) {
        int bearing = facing_turn(dba_stand(at, first)->facing + 1, hand * ARC_45);

        offer_ways(&listing, move_by_heading(unit, HEADING_NORTH + bearing / ARC_45), false, false);
    }
}

/* The least bounds that hold the centres of the unit's deployed stands. */
static Bounds bounds_of(const Position *at, int unit)
{
    Point centres[BATTALION_SIZE_LIMIT];
    int count = 0;

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_deployed(at, stand))
            centres[count++] = dba_centre(at, stand);
    return bounds_around(centres, count);
}

/* Nothing outside `near` is within the range. */
static bool any_within(const Position *at, int unit, int enemy, int range, Bounds near)
{
    EACH_STAND_IN (other, at, dba_span(at, enemy), near)
        EACH_STAND (stand, dba_span(at, unit))
            if (points_within(dba_centre(at, stand), dba_centre(at, other), range) &&
                dba_deployed(at, stand) && dba_deployed(at, other))
                return true;
    return false;
}

/* Offers each enemy battalion that the unit might reach with this move, or with its fire after it.
 */
static void list_closings(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = dba_rules(at);
    int first = dba_first_of(at, unit, ANY_TROOPS);
    int side = decider(at);
    bool attack = choices->verb == &DBA_ATTACK;

    if (first == NONE ||
        !dba_has(at, unit, attack ? CHARGERS : ~(TRANSPORTS | 1 << OBSERVER | 1 << HEADQUARTERS)))
        return;

    const Profile *profile = dba_profile(at, first);
    int reach = attack ? profile->move + 2 * INCH : 2 * profile->move + profile->range;
    Bounds near = bounds_grow(bounds_of(at, unit), reach);
    Listing listing;

    begin_listing(at, choices, &listing);
    for (int i = 0; i < rules->battalion_count; i++) {
        int enemy = dba_battalion_unit(at, i);

        if (rules->battalion[i].side != side && any_within(at, unit, enemy, reach, near) &&
            (attack || dba_has(at, enemy, ~(1 << WIRE))))
            offer_if_possible(&listing, (const Command[]){COMMAND(choices->verb, unit, enemy)});
    }
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Order order = dba_order_of(command);
    Combat fights[FIGHTS_LIMIT];
    int count = dba_expected_fights(at, &order, fights);
    const Closing *closing = ARGS(Closing, command);

    return count > 0 &&
           dba_forecast_attack(at, closing->unit, closing->enemy, fights, count, forecast);
}

const Verb DBA_MOVE = {
    .name = "move",
    .help = "Moves a battalion or one stand toward a place, a unit or a point, or in a direction, "
            "as far as it may go or as many inches as you say. A battalion re-forms in line or "
            "column as it goes, or stays loose. \"march\" goes five times as far when the enemy is "
            "distant; \"together\" brings the battalions in column behind it for the one PIP.",
    .example = "move a to farm face north",
    .also =
        "go, advance = forward, advance to {to}, advance on {to}, advance toward {to}, advance "
        "{unit} to {to}, advance {unit} on {to}, march = march, "
        "fall back = back, retire = back, form {formation}, face {face}, turn {face}, wheel {face}",
    .flags = VERB_PLAY,
    .args = {[ARG(Move, unit)] = DBA_OWN_UNIT("Move which battalion or stand?"),
             [ARG(Move, to)] = {"to", SPOT(&DBA_GOAL), ARG_OPTIONAL | ARG_TARGET, "to",
                                "Toward where?"},
             OPTIONAL_ARG(Move, heading, NAMED(&DBA_HEADING), "Which way?"),
             OPTIONAL_ARG(Move, inches, INCHES(1, 200 * INCH), "How far at most?"),
             KEYWORD_ARG(Move, face, NAMED(&COMPASS_DOMAIN), "Facing which way?", .also = "facing"),
             [ARG(Move, formation)] = {"formation", NAMED(&DBA_DEPLOYMENT), ARG_OPTIONAL, "in",
                                       "In what formation?"},
             FLAG_ARG(Move, march, "At a march?"),
             FLAG_ARG(Move, together, "With the whole column?")},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_moves,
    .preview = dba_preview_move,
};

const Verb DBA_ATTACK = {
    .name = "attack",
    .help = "Moves into contact with an enemy battalion or stand. Each stand takes the nearest "
            "free edge; the rest come up alongside. Machine guns and the like hang back.",
    .example = "attack m q",
    .also = "charge, assault, close with, storm, counterattack, counter attack",
    .flags = VERB_PLAY,
    .args = {[ARG(Closing, unit)] = DBA_OWN_UNIT("Attack with which battalion or stand?"),
             TARGET_ARG(Closing, enemy, NAMED(&DBA_UNIT), "Attack whom?", dba_fits_enemy)},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_closings,
    .forecast = forecast_attack,
    .preview = dba_preview_move,
};

const Verb DBA_ENGAGE = {
    .name = "engage",
    .help = "Forms line, faces an enemy and moves up until every weapon is in range. For aircraft "
            "this is a strafing run, which costs a PIP.",
    .example = "engage a p",
    .also = "strafe, close on, close the range",
    .flags = VERB_PLAY,
    .args = {[ARG(Closing, unit)] = DBA_OWN_UNIT("Engage with which battalion or stand?"),
             TARGET_ARG(Closing, enemy, NAMED(&DBA_UNIT), "Engage whom?", dba_fits_enemy)},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_closings,
    .preview = dba_preview_move,
};
