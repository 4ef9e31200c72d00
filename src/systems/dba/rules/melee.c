/* D24, DH8: who fights whom, with what support, and in what order. */
#include "systems/dba/rules/combat.h"

#include <string.h>

static bool is_near(const Position *at, int a, int b)
{
    return points_within(dba_centre(at, a), dba_centre(at, b), 2 * STAND_EXTENT);
}

static bool is_at_front(const Position *at, int stand, int other)
{
    return dba_is(at, stand, FLIERS) || dba_is(at, other, FLIERS) ||
           base_edge_touched(dba_base(at, stand), dba_base(at, other)) == EDGE_FRONT;
}

/* DH10: wire is fought only by foot and tanks that come up against it in their own turn. */
static bool has_quarrel(const Position *at, int stand, int enemy)
{
    if (!is_near(at, stand, enemy) || dba_stand(at, enemy)->spent || !dba_engaged(at, stand, enemy))
        return false;
    if (dba_troop(at, stand) == WIRE)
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

    EACH_STAND (enemy, dba_enemies(at, stand)) {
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
        if (!is_near(at, stand, party->lead) && !is_near(at, stand, enemy->lead))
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

/* The fight that this stand of the moving side has still to take part in. */
static bool find_fight(const Position *at, int stand, Combat *combat)
{
    int enemy =
        dba_deployed(at, stand) && !dba_stand(at, stand)->spent ? adversary(at, stand) : NONE;

    if (enemy == NONE)
        return false;

    int lead = dba_troop(at, enemy) == WIRE ? stand : adversary(at, enemy);

    *combat =
        (Combat){true, {dba_party_of(at, lead == NONE ? stand : lead), dba_party_of(at, enemy)}};
    muster_party(at, combat, 0);
    muster_party(at, combat, 1);
    return true;
}

static void mark_fighters(const Position *at, DbaState *state, const Combat *combat)
{
    for (int which = 0; which <= 1; which++) {
        int enemy = combat->party[!which].lead;

        EACH_STAND (stand, dba_enemies(at, enemy))
            if (is_near(at, stand, enemy) && dba_troop(at, stand) != WIRE &&
                dba_engaged(at, stand, enemy) && dba_opponent(at, stand, enemy) == NONE)
                state->stand[stand].spent = true;
        state->stand[enemy].spent = true;
    }
}

int dba_expected_fights(const Plan *plan, Combat fights[FIGHTS_LIMIT])
{
    int copy[(sizeof(DbaState) + STANDS_LIMIT * sizeof(Stand)) / sizeof(int)];
    DbaState *state = memcpy(copy, plan->at->state, plan->at->world->state_size);
    Ruling trial = ruling_on(plan->at->world, &state->core, 0);
    int count = 0;

    for (int i = 0; i < plan->count; i++) {
        const Mover *mover = &plan->mover[i];

        if (mover->moved)
            dba_place(&trial, mover->stand, mover->end, mover->end_facing);
        if (dba_is(&trial.at, mover->stand, FLIERS))
            state->stand[mover->stand].quarry = mover->quarry;
    }
    for (int i = 0; i < plan->count && count < FIGHTS_LIMIT; i++)
        if (plan->mover[i].quarry != NONE &&
            find_fight(&trial.at, plan->mover[i].stand, &fights[count]))
            mark_fighters(&trial.at, state, &fights[count++]);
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

/* The lead stands of the fights still to come; `with_wire` counts those against wire too. */
static int fights_left(const Position *at, bool with_wire, int leads[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, dba_mover(at))) {
        Combat combat;
        bool fresh = find_fight(at, stand, &combat) && (with_wire || combat.party[1].troop != WIRE);

        for (int i = 0; fresh && i < count; i++)
            fresh = leads[i] != combat.party[0].lead;
        if (fresh)
            leads[count++] = combat.party[0].lead;
    }
    return count;
}

void dba_run_contact(Ruling *ruling, const Step *step)
{
    int leads[PIECES_LIMIT];

    dba_clear_marks(ruling);
    if (refereeing(&ruling->at))
        push_step(ruling, (Step){STEP_MELEE_REPORTS, REFEREE, {step->side}, 0});
    else
        push_step(ruling, (Step){.type = fights_left(&ruling->at, false, leads) > 1 ? STEP_MELEE
                                                                                    : STEP_FIGHTS,
                                 .side = step->side});
}

void dba_run_fights(Ruling *ruling, const Step *step)
{
    Combat combat;

    EACH_STAND (stand, dba_rules(&ruling->at)->side[step->side]) {
        if (!find_fight(&ruling->at, stand, &combat))
            continue;
        mark_fighters(&ruling->at, dba_edit(ruling), &combat);
        push_step(ruling, *step);
        dba_fight(ruling, &combat);
        return;
    }
}

/* D15. The step holds the passenger, the stand that wrecked its transport, and its supports. */
void dba_run_overrun(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    if (!dba_deployed(at, step->arg[0]) || !dba_deployed(at, step->arg[1]))
        return;

    Combat combat = {true, {dba_party_of(at, step->arg[1]), dba_party_of(at, step->arg[0])}};

    combat.party[0].supports = clamp_int(step->arg[2], 0, 99);
    dba_edit(ruling)->stand[step->arg[0]].spent = true;
    dba_fight(ruling, &combat);
}

void dba_prompt_melee(const Position *at, const Step *step, Line *out)
{
    const Charts *charts = &dba_rules(at)->charts;
    int leads[PIECES_LIMIT];
    int count = fights_left(at, true, leads);

    (void)step;
    line_add(out, "Fights:");
    for (int i = 0; i < count; i++) {
        Combat combat;

        if (find_fight(at, leads[i], &combat))
            line_add(out, "%s %s %+d v %s %+d", i ? ";" : "", dba_label(at, combat.party[0].lead),
                     dba_strength(charts, &combat, 0), dba_label(at, combat.party[1].lead),
                     dba_strength(charts, &combat, 1));
    }
    line_add(out, ". \"done\" takes them in that order; \"fight STAND\" takes one first.");
}

static bool check_fight(const Position *at, const Command *command, Line *why)
{
    Combat combat;

    if (!dba_check_side(at, command->arg[0], decider(at), why))
        return false;
    return find_fight(at, command->arg[0], &combat) ||
           refuse(why, "%s has no fight to settle.", dba_label(at, command->arg[0]));
}

static void apply_fight(Ruling *ruling, const Command *command)
{
    Combat combat;

    if (!find_fight(&ruling->at, command->arg[0], &combat))
        return;
    mark_fighters(&ruling->at, dba_edit(ruling), &combat);
    dba_fight(ruling, &combat);
}

static int fight_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return fights_left(at, true, pieces);
}

static void list_fight(const Position *at, int stand, Choices *choices)
{
    Combat combat;

    if (find_fight(at, stand, &combat))
        OFFER(choices, stand);
}

static bool forecast_fight(const Position *at, const Command *command, Forecast *forecast)
{
    Combat combat;

    if (!find_fight(at, command->arg[0], &combat))
        return false;
    dba_forecast(at, &combat, forecast);
    return true;
}

static void apply_fight_on(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);

    (void)command;
    finish_step(ruling);
    push_step(ruling, (Step){.type = STEP_FIGHTS, .side = side});
}

const Verb DBA_FIGHT = {
    .name = "fight",
    .help = "Settles this stand's melee before the others. Winning one may uncover a neighbour.",
    .example = "fight a2",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&DBA_STAND), ARG_PIECE, NULL, "Which stand's fight?", dba_fits_own}},
    .check = check_fight,
    .apply = apply_fight,
    .pieces = fight_pieces,
    .list = list_fight,
    .forecast = forecast_fight,
};

const Verb DBA_FIGHT_ON = {
    .name = "done",
    .help = "Settles the remaining fights in the order shown.",
    .example = "done",
    .apply = apply_fight_on,
    .list = list_plain,
};
