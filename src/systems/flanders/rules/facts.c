/* The facts as the board gives them, in play mode. */
#include "systems/flanders/rules/facts.h"

enum { ARRIVAL_SHIFTS = 24 };

/* A unit whose place is taken comes on beside it, or else waits a turn. */
static bool room_to_arrive(Ruling *ruling, int index)
{
    Unit *unit = unit_in(ruling, index);

    for (int shift = 0; shift < ARRIVAL_SHIFTS; shift++) {
        Formation formation = formation_of(unit);

        formation.anchor.x += (shift % 2 ? 1 : -1) * ((shift + 1) / 2) * BASE_SIZE;
        if (flanders_fits(&ruling->at, index, &formation)) {
            unit->at = formation.anchor;
            return true;
        }
    }
    return false;
}

static void take_stock(Ruling *ruling, int index)
{
    battle_in(ruling)->situation = flanders_measure(&ruling->at, index);
    flanders_take_orders(ruling, index, true);
}

/* An order written ahead needs no stop. */
static bool stops_for_order(const Position *at, int index, bool wanted)
{
    const Unit *unit = unit_of(at, index);

    return wanted && !unit->drafted && !battle_of(at)->army[unit->side].passing &&
           !flanders_waits_for_zero(at, index);
}

static int objectives_held(Ruling *ruling)
{
    return flanders_objectives_held(&ruling->at);
}

/* F21. */
static void suffer_craters(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Situation *situation = &battle_in(ruling)->situation;
    unsigned struck = 0;

    if (!situation->cratering)
        return;
    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (gun->sheaf.cratering && flanders_sheaf_on(gun, unit_of(at, index), &struck) > 0)
            flanders_dig_craters(ruling, i);
    }
    situation->protection = flanders_measure(at, index).protection;
}

/* F6, F8: the players hear the state and see the bases, and are never told the men. */
static void announce_state(Ruling *ruling, int index, const Situation *situation, int was)
{
    if (!listening(ruling) || (was == STEADY && !attacked(situation)))
        return;

    int state = unit_of(&ruling->at, index)->state;
    Line text = {0};

    line_add(&text, "{unit}");
    if (attacked(situation)) {
        line_add(&text, " (");
        flanders_situation_words(situation, &text);
        line_add(&text, ")");
    }
    line_add(&text, " {unchanged?%s|%s}.", flanders_state_words(was, was),
             flanders_state_words(was, state));
    EMIT(ruling, EVERYONE, "reaction", "FH7", text.text, index, state == was);
}

/* The board shows that it has not moved. */
static void stand_still(Ruling *ruling, int index)
{
    (void)ruling;
    (void)index;
}

static bool ahead_of_front(Ruling *ruling, int index, bool worth_asking)
{
    (void)worth_asking;
    return flanders_ahead_of_front(&ruling->at, unit_of(&ruling->at, index));
}

static Errand expected_errand(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);
    Situation situation =
        index == flanders_called(at) ? battle_of(at)->situation : flanders_measure(at, index);

    return flanders_errand(unit, &situation, flanders_ahead_of_front(at, unit));
}

static bool in_range(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);

    return flanders_in_range(at, gun, flanders_locate(at, gun->order.target, gun->at));
}

static Laying measure_laying(Ruling *ruling, int index)
{
    return flanders_survey(&ruling->at, index, &unit_of(&ruling->at, index)->order);
}

static void lay_sheaf(Ruling *ruling, int index, Deviation deviation)
{
    flanders_place_sheaf(&ruling->at, unit_in(ruling, index), deviation);
    flanders_announce_laying(ruling, index, deviation, "", "");
}

static void crater_empty_ground(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    unsigned struck = 0;

    EACH_ON_TABLE (unit, at)
        flanders_sheaf_on(unit_of(at, index), unit, &struck);
    if (!struck)
        flanders_dig_craters(ruling, index);
}

const Facts FLANDERS_MEASURED = {
    .room_to_arrive = room_to_arrive,
    .take_stock = take_stock,
    .stops_for_order = stops_for_order,
    .objectives_held = objectives_held,
    .suffer_craters = suffer_craters,
    .lose_bases = flanders_lose_bases,
    .announce_state = announce_state,
    .stand_still = stand_still,
    .move = flanders_move,
    .ahead_of_front = ahead_of_front,
    .expected_errand = expected_errand,
    .in_range = in_range,
    .laying = measure_laying,
    .lay_sheaf = lay_sheaf,
    .fire_on = flanders_roll_on,
    .crater_empty_ground = crater_empty_ground,
};
