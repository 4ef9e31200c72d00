/* D25 to D27, DH10: falling back, taking to the bunkers, and being destroyed. */
#include "systems/dba/rules/facts.h"

static void take_off(Ruling *ruling, int stand)
{
    Stand *it = &dba_edit(ruling)->stand[stand];

    it->status = LOST;
    it->carrier = it->target = it->quarry = NONE;
    it->duty = IDLE;
}

void dba_lose(Ruling *ruling, int stand)
{
    const Position *at = &ruling->at;

    take_off(ruling, stand);
    if (dba_is(at, stand, CARRIERS)) {
        EACH_STAND (rider, dba_army(at, dba_side(at, stand))) {
            if (!dba_rides_in(at, rider, stand))
                continue;
            take_off(ruling, rider);
            EMIT(ruling, EVERYONE, "loss", "DH13", "{unit} is lost with it.", rider);
        }
    }
    dba_replace_leaders(ruling);
}

/* D15: the load of a wrecked transport is set down, and those that wrecked it turn on that. */
static void spill(Ruling *ruling, int carrier, const Combat *combat, int loser)
{
    const Position *at = &ruling->at;
    const Party *winner = &combat->party[!loser];
    int side = enemy_of(dba_side(at, carrier));

    dba_edit(ruling)->stand[carrier].status = LOST;
    EACH_STAND (rider, dba_army(at, dba_side(at, carrier))) {
        if (!dba_rides_in(at, rider, carrier) || !dba_set_down(ruling, rider, carrier, NONE))
            continue;
        EMIT(ruling, EVERYONE, "unload", "D15", "{unit} is set down there, and attacked in turn.",
             rider);
        if (combat->contact)
            PUSH(ruling, STEP_OVERRUN, side, Overrun, .passenger = rider, .wrecker = winner->lead,
                 .supports = winner->supports);
        else
            PUSH(ruling, STEP_SHOT, side, Shot, .target = rider, .family = winner->best,
                 .supports = winner->supports);
    }
}

/* DH10. False if its way is barred, which destroys it. */
static bool fall_back(Ruling *ruling, int stand, int inches, bool flees)
{
    const Position *at = &ruling->at;

    if (dba_profile(at, stand)->move == 0 || dba_troop(at, stand) == TRAIN) {
        EMIT(ruling, EVERYONE, "retreat", "DH10", "{unit} cannot fall back, and stays.", stand);
        return true;
    }
    dba_edit(ruling)->stand[stand].quarry = NONE;
    if (dba_is(at, stand, FLIERS)) {
        dba_fly_back(ruling, stand, inches);
        EMIT(ruling, EVERYONE, "retreat", flees ? "D26" : "D25",
             "{unit} sheers off {inches:inches}.", stand, inches);
        return true;
    }

    WayBack way = dba_room_to_fall_back(at, stand, inches);

    if (way.barred != HALT_NONE) {
        EMIT(ruling, EVERYONE, "loss", "DH10",
             "{unit} must fall back, is stopped {halt}, and is lost.", stand, way.barred);
        return false;
    }
    dba_send_back(ruling, stand, way.inches, flees);

    /* DH14: the bunkers are in the trench that it has left. */
    dba_edit(ruling)->stand[stand].down_from = dba_edit(ruling)->stand[stand].down_until = NONE;
    return true;
}

void dba_retreat(Ruling *ruling, int stand, int inches)
{
    if (!fall_back(ruling, stand, inches, false))
        dba_lose(ruling, stand);
}

/* D25, D27: it loses the next turn. One that is down now stays so. */
static void put_down(Ruling *ruling, int stand)
{
    Stand *it = &dba_edit(ruling)->stand[stand];
    int next = ruling->state->turn + 1;

    if (!dba_is_down(&ruling->at, stand))
        it->down_from = next;
    it->down_until = next;
}

void dba_go_to_ground(Ruling *ruling, int stand)
{
    put_down(ruling, stand);
    EMIT(ruling, EVERYONE, "bunker", "D27",
         "{unit} takes to the bunkers, and will miss turn {turn}.", stand, ruling->state->turn + 1);
}

static bool retreat_or_shelter(Ruling *ruling, const Party *party, int inches)
{
    int side = dba_side(&ruling->at, party->lead);
    int shelter = dba_state(&ruling->at)->habits[side].shelter;

    if (party->ground != TRENCH || !among(party->troop, DIGGERS) || shelter == SHELTER_RETREAT)
        return fall_back(ruling, party->lead, inches, false);
    if (shelter == SHELTER_BUNKER)
        dba_go_to_ground(ruling, party->lead);
    else
        PUSH(ruling, STEP_SHELTER, side, Beaten, .stand = party->lead, .inches = inches);
    return true;
}

void dba_suffer(Ruling *ruling, const Combat *combat, const Verdict *verdict)
{
    if (verdict->loser == NONE)
        return;

    const Party *party = &combat->party[verdict->loser];
    int stand = party->lead;
    bool survives = true;

    switch (verdict->outcome.effect) {
    case NO_EFFECT:
        break;
    case RETREAT:
        survives = retreat_or_shelter(ruling, party, verdict->outcome.inches);
        break;
    case FLEE:
        survives = fall_back(ruling, stand, verdict->outcome.inches, true);
        break;
    case SILENCED:
        put_down(ruling, stand);
        EMIT(ruling, EVERYONE, "silenced", "D25", "{unit} is silenced for turn {turn}.", stand,
             ruling->state->turn + 1);
        break;
    case WITHDRAWN:
        EMIT(ruling, EVERYONE, "loss", "D26", "{unit} is damaged, and quits the table.", stand);
        survives = false;
        break;
    case DESTROYED:
        EMIT(ruling, EVERYONE, "loss", verdict->margin == DOUBLED ? "D26" : "D25",
             "{unit} is {wire?cleared away|destroyed}.", stand, party->troop == WIRE);
        survives = false;
        break;
    }
    if (survives)
        return;
    if (among(party->troop, TRANSPORTS))
        spill(ruling, stand, combat, verdict->loser);
    dba_lose(ruling, stand);
}
