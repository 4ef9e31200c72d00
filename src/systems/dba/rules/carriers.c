/* D10, D15 to D17: getting on and off transports, trains, gunboats and horses. */
#include "systems/dba/rules/facts.h"

enum { HALF_BERTH = 1, BERTH = 2 };

static int room_of(const Position *at, int carrier)
{
    const Figures *figures = dba_figures(at);

    return BERTH *
           (dba_troop(at, carrier) == GUNBOAT ? figures->gunboat_room : figures->transport_room);
}

/* A battery takes all the room there is. 0 for what cannot be carried. */
static int room_for(const Position *at, int stand, int carrier)
{
    int troop = dba_stand(at, stand)->troop;

    if (troop == FIELD_BATTERY || troop == HEAVY_BATTERY)
        return room_of(at, carrier);
    if (among(troop, WEAPONS | 1 << OBSERVER))
        return HALF_BERTH;
    return among(troop, RIFLES | 1 << HEADQUARTERS) ? BERTH : 0;
}

bool dba_rides_in(const Position *at, int stand, int unit)
{
    int carrier = dba_stand(at, stand)->carrier;

    return carrier != NONE && span_holds(dba_span(at, unit), carrier) && dba_present(at, stand);
}

int dba_count_passengers(const Position *at, int unit)
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, dba_unit_side(at, unit)))
        count += dba_rides_in(at, stand, unit);
    return count;
}

bool dba_check_berth(const Position *at, int stand, int carrier, Line *why)
{
    if (!dba_is(at, carrier, CARRIERS) || !dba_deployed(at, carrier) ||
        dba_side(at, carrier) != dba_side(at, stand))
        return refuse(why, "%s is no friendly transport, train or gunboat.",
                      dba_label(at, carrier));

    int needed = room_for(at, stand, carrier);

    if (needed == 0)
        return refuse(why, "%s cannot be carried: only foot and field or heavy batteries can.",
                      dba_label(at, stand));
    EACH_STAND (rider, dba_army(at, dba_side(at, stand)))
        if (dba_rides_in(at, rider, carrier))
            needed += room_for(at, rider, carrier);
    if (needed > room_of(at, carrier))
        return refuse(why, "%s has no room for %s (%s).", dba_label(at, carrier),
                      dba_label(at, stand), dba_troop(at, carrier) == GUNBOAT ? "D10" : "D15");
    return true;
}

static int handling_cost(const Position *at, int carrier)
{
    int battalion = dba_battalion_of(at, carrier);

    if (dba_troop(at, carrier) == GUNBOAT || dba_state(at)->battalion[battalion].paid)
        return 0;
    return dba_troop(at, carrier) == TRAIN ? dba_figures(at)->train_pips
                                           : dba_move_cost(at, battalion);
}

/* A train stands still as a whole while any carriage is worked. */
static void pay_for_handling(Ruling *ruling, int carrier)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    int battalion = dba_battalion_of(at, carrier);

    dba_spend_pips(ruling, carrier, handling_cost(at, carrier));
    if (dba_troop(at, carrier) != GUNBOAT)
        state->battalion[battalion].paid = true;
    EACH_STAND (stand, dba_rules(at)->battalion[battalion].stands)
        if (stand == carrier || dba_troop(at, stand) == TRAIN)
            state->stand[stand].moved = state->stand[stand].busy = at->state->turn;
}

static bool check_unengaged(const Position *at, int stand, Line *why)
{
    return !dba_in_melee(at, stand) || refuse(why, "%s is in melee.", dba_label(at, stand));
}

/* A carrier that has stood to load or unload may go on doing so. */
static bool check_standing_by(const Position *at, int carrier, Line *why)
{
    return (dba_stand(at, carrier)->busy == at->state->turn || dba_check_ready(at, carrier, why)) &&
           check_unengaged(at, carrier, why) &&
           dba_check_pips(at, carrier, handling_cost(at, carrier), why);
}

bool dba_check_boarding(const Position *at, int stand, int carrier, Line *why)
{
    int reach = dba_figures(at)->loading_reach;

    /* Where no reason is wanted, the quickest test may come first. */
    if (!why && !dba_in_reach(at, stand, carrier, reach))
        return false;
    if (!dba_check_berth(at, stand, carrier, why) || !dba_check_mobile(at, stand, why))
        return false;
    if (!dba_in_reach(at, stand, carrier, reach))
        return refuse(why, "%s must be within %s of %s to board it.", dba_label(at, stand),
                      dba_inches(reach).text, dba_label(at, carrier));
    return check_unengaged(at, stand, why) && check_standing_by(at, carrier, why);
}

void dba_board(Ruling *ruling, int stand, int carrier)
{
    Stand *stands = dba_edit(ruling)->stand;

    pay_for_handling(ruling, carrier);
    stands[stand].carrier = carrier;
    stands[stand].x = stands[carrier].x;
    stands[stand].y = stands[carrier].y;
    stands[stand].moved = ruling->state->turn;
    stands[stand].duty = IDLE;
    EMIT(ruling, EVERYONE, "load", "D15", "{unit} goes aboard {carrier:stand}.", stand, carrier);
}

bool dba_check_landing(const Position *at, int stand, Line *why)
{
    int carrier = dba_stand(at, stand)->carrier;

    if (!dba_check_ready(at, stand, why) || !check_standing_by(at, carrier, why))
        return false;
    return dba_room_to_land(at, stand, carrier) ||
           refuse(why, "There is no free, dry ground beside %s%s.", dba_label(at, carrier),
                  dba_troop(at, carrier) == GUNBOAT ? "; bring it to a bank or jetty (D10)" : "");
}

void dba_land(Ruling *ruling, int stand, int toward)
{
    int carrier = dba_stand(&ruling->at, stand)->carrier;

    pay_for_handling(ruling, carrier);
    dba_set_down(ruling, stand, carrier, toward);
    dba_edit(ruling)->stand[stand].moved = ruling->state->turn;
    EMIT(ruling, EVERYONE, "unload", "D15", "{unit} gets down from {carrier:stand}.", stand,
         carrier);
}

/* D17: Cossacks may get down after riding. */
bool dba_check_saddle(const Position *at, int stand, bool down, Line *why)
{
    const Stand *it = dba_stand(at, stand);

    if (!dba_deployed(at, stand) || !among(it->troop, HORSEMEN) || it->on_foot == down)
        return false;

    bool rode =
        down && it->troop == COSSACK && it->moved == at->state->turn && it->busy != at->state->turn;

    return (rode || dba_check_ready(at, stand, why)) && check_unengaged(at, stand, why);
}

void dba_change_saddles(Ruling *ruling, int unit, bool down)
{
    const Position *at = &ruling->at;
    int battalion = dba_unit_battalion(at, unit);

    dba_spend_pips(ruling, unit, dba_move_cost(at, battalion));
    dba_edit(ruling)->battalion[battalion].paid = true;
    EACH_STAND (stand, dba_span(at, unit)) {
        Stand *it = &dba_edit(ruling)->stand[stand];

        if (!dba_check_saddle(at, stand, down, NULL))
            continue;
        it->on_foot = down;
        it->moved = at->state->turn;
        if (!down || it->troop != COSSACK)
            it->busy = at->state->turn;
    }
    EMIT(ruling, EVERYONE, down ? "dismount" : "mount", "D17",
         "{unit} {down?dismounts/dismount|mounts/mount}.", unit, down);
}
