/* What follows an assault: losses, retreats and the advance (VH18). */
#include "core/engine/retell.h"
#include "systems/verdun/rules/rules.h"

bool verdun_engaged(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->role != ROLE_IDLE ||
           (why && refuse(why, "%s took no part in this assault.", verdun_name(at, unit)));
}

/* How a unit came to be where it is makes no difference to losing it. */
static bool equal_losses(const Unit *a, const Unit *b)
{
    Unit other = *b;

    other.moved = a->moved;
    other.balked = a->balked;
    return verdun_alike(a, &other);
}

int verdun_losable(const Position *at, int side, int *units)
{
    return verdun_distinct(at, units, verdun_leaders(at, side, verdun_engaged, units),
                           equal_losses);
}

static int loss_ways(const Position *at, const Step *step)
{
    int pieces[PIECES_LIMIT];

    return ARGS(Owed, step)->units > 0 ? verdun_losable(at, step->side, pieces) : 0;
}

void verdun_lose(Ruling *ruling, int unit, int owed)
{
    verdun_eliminate(ruling, unit, "VH18");
    if (owed > 1)
        push_step(ruling, routine_step(STEP_LOSS, unit_of(&ruling->at, unit)->side, owed - 1));
}

/* What can best be spared: battalions before guns, and the weak, the broken and the untried. */
static int spareness(const Unit *unit)
{
    return 8 * (unit->arm == BATTALION) + 4 * unit->decimated + 2 * unit->demoralized +
           (unit->mark != NONE);
}

static void settle_loss(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int pieces[PIECES_LIMIT];
    int best = NONE;

    for (int i = 0, count = verdun_losable(at, step->side, pieces); i < count; i++)
        if (best == NONE || spareness(unit_of(at, pieces[i])) > spareness(unit_of(at, best)))
            best = pieces[i];
    if (best != NONE)
        verdun_lose(ruling, best, ARGS(Owed, step)->units);
}

const Routine VERDUN_LOSS_ROUTINE = {TOPIC_LOSSES, loss_ways, settle_loss};

/* Shifts the first `count` of a party by one hex, out of the fight. */
static void shift(Ruling *ruling, const Party *party, int count, int to)
{
    for (int i = 0; i < count; i++) {
        edit_unit(ruling, party->unit[i])->hex = to;
        edit_unit(ruling, party->unit[i])->role = ROLE_IDLE;
    }
    verdun_enter(ruling, unit_of(&ruling->at, party->unit[0])->side, to);
}

/* Toward home, or else sideways; never overstacked, or into an enemy zone that lacks a friend. */
void verdun_plan_flight(const Position *at, const Step *step, Flight *flight)
{
    const unsigned char *home = rules_of(at)->home[step->side];
    int from = ARGS(Assaulted, step)->hex;

    verdun_with_role(at, step->side, ROLE_DEFENDING, &flight->party);
    verdun_survey(at, &flight->survey);
    flight->side = step->side;
    flight->from = from;
    flight->count = 0;
    for (int nearer = 1; nearer >= 0 && flight->count == 0; nearer--)
        EACH_NEIGHBOUR (to, at, from)
            if (home[from] - home[to] == nearer &&
                verdun_room(at, &flight->survey, step->side, to) > 0 &&
                (!enemy_controls(&flight->survey, step->side, to) || flight->survey.hex[to].units))
                flight->hexes[flight->count++] = to;
}

static int retreat_ways(const Position *at, const Step *step)
{
    Flight flight;

    verdun_plan_flight(at, step, &flight);
    return flight.party.count == 0 ? 0 : max_int(flight.count, 1);
}

void verdun_fall_back(Ruling *ruling, const Flight *flight, int to, int wanted)
{
    int count = min_int(min_int(wanted, flight->party.count),
                        verdun_room(&ruling->at, &flight->survey, flight->side, to));

    EMIT(ruling, EVERYONE, "retreat", "VH18",
         "{count|unit falls|units fall} back from {from:hex} to {to:hex}.", count, flight->from,
         to);
    shift(ruling, &flight->party, count, to);
    push_step(ruling, routine_step(STEP_RETREAT, flight->side, flight->from));
}

static int safety(const Position *at, const Flight *flight, int hex)
{
    return going_at(at, hex)->defence -
           100 * verdun_enemy_neighbours(at, &flight->survey, flight->side, hex);
}

static void settle_retreat(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int best = NONE;
    Flight flight;

    verdun_plan_flight(at, step, &flight);
    for (int i = 0; i < flight.count; i++)
        if (best == NONE || safety(at, &flight, flight.hexes[i]) > safety(at, &flight, best))
            best = flight.hexes[i];
    if (best != NONE) {
        verdun_fall_back(ruling, &flight, best, flight.party.count);
        return;
    }
    EMIT(ruling, EVERYONE, "trapped", "VH18", "There is no way back from {hex}.", flight.from);
    for (int i = 0; i < flight.party.count; i++)
        verdun_eliminate(ruling, flight.party.unit[i], "VH18");
}

const Routine VERDUN_RETREAT_ROUTINE = {TOPIC_RETREATS, retreat_ways, settle_retreat};

int verdun_plan_advance(const Position *at, const Step *step, Party *party)
{
    Survey survey;

    verdun_with_role(at, step->side, ROLE_ATTACKING, party);
    verdun_survey(at, &survey);
    return min_int(party->count, verdun_room(at, &survey, step->side, ARGS(Assaulted, step)->hex));
}

static int advance_ways(const Position *at, const Step *step)
{
    Party party;

    return verdun_plan_advance(at, step, &party) > 0 ? 2 : 0;
}

void verdun_advance(Ruling *ruling, const Party *party, int count, int hex)
{
    EMIT(ruling, EVERYONE, "advance", "VH18",
         "{count|battalion advances|battalions advance} into {to:hex}.", count, hex);
    shift(ruling, party, count, hex);
}

static void settle_advance(Ruling *ruling, const Step *step)
{
    Party party;
    const Position *at = &ruling->at;
    int most = verdun_plan_advance(at, step, &party), hex = ARGS(Assaulted, step)->hex;

    if (policy_of(at, step->side, TOPIC_ADVANCE) == POLICY_ALWAYS)
        verdun_advance(ruling, &party, most, hex);
    else if (!refereeing(at) && verdun_is_prize(at, step->side, hex))
        EMIT(ruling, only(step->side), EVENT_ASIDE, "VH21",
             "{hex} is empty, but is not yours until you enter it, and your standing answer is "
             "never to advance.",
             hex);
}

const Routine VERDUN_ADVANCE_ROUTINE = {TOPIC_ADVANCE, advance_ways, settle_advance};
