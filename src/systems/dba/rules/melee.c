/* D24, DH8: who fights whom, with what support, and in what order. */
#include "systems/dba/rules/facts.h"

#include <string.h>

static bool is_at_front(const Position *at, int stand, int other)
{
    return dba_is(at, stand, FLIERS) || dba_is(at, other, FLIERS) ||
           base_edge_touched(dba_base(at, stand), dba_base(at, other)) == EDGE_FRONT;
}

/* DH10: wire is fought only by foot and tanks that come up against it in their own turn. */
static bool has_quarrel(const Position *at, int stand, int enemy)
{
    if (!dba_near(at, stand, enemy) || dba_stand(at, enemy)->spent ||
        !dba_engaged(at, stand, enemy))
        return false;
    return dba_troop(at, enemy) != WIRE ||
           (dba_side(at, stand) == dba_mover(at) && dba_is(at, stand, RIFLES | TANKS) &&
            dba_base_fronts(dba_base(at, stand), dba_base(at, enemy)));
}

/* Troops before wire, and the enemy at its front before one on its flank. */
static int adversary(const Position *at, int stand)
{
    int best = NONE;
    int best_rank = 0;
    Point centre = dba_centre(at, stand);

    if (dba_troop(at, stand) == WIRE)
        return NONE;
    EACH_STAND_ABOUT (enemy, at, dba_enemies(at, stand), centre, 2 * STAND_EXTENT) {
        if (!has_quarrel(at, stand, enemy))
            continue;

        int rank = dba_troop(at, enemy) == WIRE ? 1 : 2 + is_at_front(at, stand, enemy);

        if (rank > best_rank) {
            best = enemy;
            best_rank = rank;
        }
    }
    return best;
}

static bool lends_support(const Position *at, int friend, int fighter, int enemy)
{
    if (!dba_on_ground(at, friend) || dba_is(at, friend, 1 << WIRE | ON_TRACKS) ||
        dba_is(at, fighter, FLIERS) || dba_opponent(at, friend, enemy) != NONE)
        return false;
    if (dba_troop(at, enemy) == WIRE && adversary(at, friend) != NONE)
        return false;

    Base base = dba_base(at, friend);

    return bases_side_by_side(base, dba_base(at, fighter)) ||
           (!dba_is(at, enemy, FLIERS) && bases_touch(base, dba_base(at, enemy)));
}

static void muster_party(const Position *at, Combat *combat, int which)
{
    Party *party = &combat->party[which];
    Party *enemy = &combat->party[!which];

    if (party->troop == WIRE)
        return;
    EACH_STAND (stand, dba_army(at, dba_side(at, party->lead))) {
        if (!dba_near(at, stand, party->lead) && !dba_near(at, stand, enemy->lead))
            continue;

        bool engaged = dba_troop(at, stand) != WIRE && !dba_stand(at, stand)->spent &&
                       dba_engaged(at, stand, enemy->lead);

        /* DH13: aircraft have no flanks; nor has wire. */
        if (engaged && enemy->troop != WIRE && !is_at_front(at, enemy->lead, stand))
            enemy->flanked++;
        if (stand == party->lead)
            continue;
        if (engaged)
            dba_join(&dba_rules(at)->charts, party, dba_troop(at, stand), true);
        else if (lends_support(at, stand, party->lead, enemy->lead))
            party->supports++;
    }
}

/* The fight that the stand is in, as yet with only the two that lead it. */
static bool find_leads(const Position *at, int stand, Combat *combat)
{
    int enemy =
        dba_deployed(at, stand) && !dba_stand(at, stand)->spent ? adversary(at, stand) : NONE;

    if (enemy == NONE)
        return false;

    int lead = dba_troop(at, enemy) == WIRE ? stand : adversary(at, enemy);

    *combat =
        (Combat){true, {dba_party_of(at, lead == NONE ? stand : lead), dba_party_of(at, enemy)}};
    return true;
}

bool dba_find_fight(const Position *at, int stand, Combat *combat)
{
    if (!find_leads(at, stand, combat))
        return false;
    muster_party(at, combat, 0);
    muster_party(at, combat, 1);
    return true;
}

static void mark_fighters(Ruling *ruling, const Combat *combat)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);

    for (int which = 0; which <= 1; which++) {
        int enemy = combat->party[!which].lead;

        EACH_STAND (stand, dba_enemies(at, enemy))
            if (dba_near(at, stand, enemy) && dba_troop(at, stand) != WIRE &&
                dba_engaged(at, stand, enemy) && dba_opponent(at, stand, enemy) == NONE)
                state->stand[stand].spent = true;
        state->stand[enemy].spent = true;
    }
}

int dba_expected_fights(const Position *at, const Order *order, Combat fights[FIGHTS_LIMIT])
{
    int copy[(sizeof(DbaState) + STANDS_LIMIT * sizeof(Stand)) / sizeof(int)];
    DbaState *state = memcpy(copy, at->state, at->world->state_size);
    Ruling trial = ruling_on(at->world, &state->core, 0);
    Plan plan;
    int count = 0;

    if (!dba_plan_fully(at, order, &plan))
        return 0;
    for (int i = 0; i < plan.count; i++) {
        const Mover *mover = &plan.mover[i];

        if (mover->moved)
            dba_place(&trial, mover->stand, mover->end, mover->end_facing);
        if (dba_is(&trial.at, mover->stand, FLIERS))
            state->stand[mover->stand].quarry = mover->quarry;
    }
    for (int i = 0; i < plan.count && count < FIGHTS_LIMIT; i++)
        if (plan.mover[i].quarry != NONE &&
            dba_find_fight(&trial.at, plan.mover[i].stand, &fights[count]))
            mark_fighters(&trial, &fights[count++]);
    return count;
}

void dba_fight(Ruling *ruling, Combat *combat)
{
    const Party *party = combat->party;

    dba_learn_ground(ruling, combat);

    Verdict verdict = dba_roll_off(ruling, combat, dba_side(&ruling->at, party[0].lead));

    if (verdict.outcome.effect == NO_EFFECT)
        EMIT(ruling, EVERYONE, "melee", "D24",
             "{unit} ({by:troop}) fights {enemy:stand} ({troop}): {score} to {against}, no effect.",
             party[0].lead, party[0].troop, party[1].lead, party[1].troop, verdict.score[0],
             verdict.score[1]);
    else
        EMIT(ruling, EVERYONE, "melee", "D24",
             "{unit} ({by:troop}) fights {enemy:stand} ({troop}): {score} to {against}, "
             "{loser:stand} {margin}.",
             party[0].lead, party[0].troop, party[1].lead, party[1].troop, verdict.score[0],
             verdict.score[1], party[verdict.loser].lead, verdict.margin);
    dba_suffer(ruling, combat, &verdict);
}

int dba_fights_left(const Position *at, bool with_wire, int leads[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, dba_mover(at))) {
        Combat combat;
        bool fresh = find_leads(at, stand, &combat) && (with_wire || combat.party[1].troop != WIRE);

        for (int i = 0; fresh && i < count; i++)
            fresh = leads[i] != combat.party[0].lead;
        if (fresh)
            leads[count++] = combat.party[0].lead;
    }
    return count;
}

void dba_open_fights(Ruling *ruling, int side)
{
    int leads[PIECES_LIMIT];
    bool several = dba_fights_left(&ruling->at, false, leads) > 1;

    push_step(ruling, (Step){several ? STEP_MELEE : STEP_FIGHTS, side});
}

void dba_settle_fight(Ruling *ruling, Combat *combat)
{
    mark_fighters(ruling, combat);
    dba_fight(ruling, combat);
}

void dba_run_fights(Ruling *ruling, const Step *step)
{
    Combat combat;

    EACH_STAND (stand, dba_rules(&ruling->at)->side[step->side]) {
        if (!dba_find_fight(&ruling->at, stand, &combat))
            continue;
        push_step(ruling, *step);
        dba_settle_fight(ruling, &combat);
        return;
    }
}

/* D15: the stand that wrecked a transport turns on a passenger. */
void dba_run_overrun(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    const Overrun *overrun = ARGS(Overrun, step);

    if (!dba_deployed(at, overrun->passenger) || !dba_deployed(at, overrun->wrecker))
        return;

    Combat combat = {true,
                     {dba_party_of(at, overrun->wrecker), dba_party_of(at, overrun->passenger)}};

    combat.party[0].supports = clamp_int(overrun->supports, 0, 99);
    dba_edit(ruling)->stand[overrun->passenger].spent = true;
    dba_fight(ruling, &combat);
}
