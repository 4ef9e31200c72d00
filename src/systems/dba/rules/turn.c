/* D22, DH15: the order of the turn, objectives, broken divisions and the result. */
#include "systems/dba/rules/combat.h"

void dba_clear_marks(Ruling *ruling)
{
    DbaState *state = dba_edit(ruling);

    EACH_STAND (stand, dba_everyone(&ruling->at)) {
        state->stand[stand].spent = false;
        state->stand[stand].target = NONE;
    }
}

/* The division's HQ stand, or failing that its first command stand. */
static int first_leader(const Position *at, int division)
{
    const Rules *rules = dba_rules(at);
    int leader = NONE;

    for (int i = 0; i < rules->battalion_count; i++) {
        int headquarters = dba_first_of(at, dba_battalion_unit(at, i), 1 << HEADQUARTERS);

        if (rules->battalion[i].division != division)
            continue;
        if (headquarters != NONE)
            return headquarters;
        if (leader == NONE)
            leader = rules->battalion[i].leader;
    }
    return leader;
}

void dba_set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = dba_rules(at);
    DbaState *state = dba_edit(ruling);

    state->core.turn = 0;
    EACH_STAND (stand, dba_everyone(at))
        state->stand[stand] = rules->stand[stand].start;
    for (int i = 0; i < rules->battalion_count; i++) {
        state->battalion[i].leader = rules->battalion[i].leader;
        state->battalion[i].deployment = rules->battalion[i].deployment;
    }
    for (int i = 0; i < rules->division_count; i++)
        state->division[i].leader = first_leader(at, i);
    for (int i = 0; i < rules->objective_count; i++)
        state->holder[i] = rules->objective[i].holder;
    SCHEDULE(ruling, {.type = STEP_PRELUDE}, {.type = STEP_TURN});
    if (rules->musters)
        push_step(ruling, (Step){.type = STEP_MUSTER, .side = REFEREE});
}

void dba_run_prelude(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int attacker = dba_rules(at)->attacker;

    (void)step;
    if (at->world->option[OPTION_BOMBARDMENT])
        push_step(ruling, (Step){.type = STEP_BOMBARDMENT, .side = attacker});
    for (int i = 0, side = enemy_of(attacker); i < SIDES; i++, side = attacker)
        if (dba_can_plot(at, side))
            push_step(ruling, (Step){.type = STEP_PLAN, .side = side});
}

void dba_run_turn(Ruling *ruling, const Step *step)
{
    int a = dba_rules(&ruling->at)->attacker;
    int b = enemy_of(a);

    ruling->state->turn = min_int(ruling->state->turn + 1, TURNS_LIMIT);
    EMIT(ruling, EVERYONE, "turn", "D22", "Turn {turn} of {turns}.", ruling->state->turn,
         dba_rules(&ruling->at)->turns);
    push_step(ruling, *step);
    push_step(ruling, (Step){.type = STEP_TURN_END});
    for (int i = 0, side = b; i < SIDES; i++, side = a)
        SCHEDULE(ruling, {.type = STEP_PIPS, .side = side},
                 {.type = STEP_AIM, .side = enemy_of(side)}, {.type = STEP_SALVO, .side = side},
                 {.type = STEP_AIM, .side = side}, {.type = STEP_CONTACT, .side = side});
}

int dba_break_point(const Figures *figures, int stands)
{
    return max_int((stands + figures->break_share - 1) / figures->break_share, 1);
}

Losses dba_losses(const Position *at, int division)
{
    Losses losses = {0, 0, 0};

    EACH_STAND (stand, dba_rules(at)->side[dba_rules(at)->division[division].side]) {
        const Stand *it = dba_stand(at, stand);

        if (it->status == ABSENT || among(it->troop, UNCOUNTED) ||
            dba_division_of(at, stand) != division)
            continue;
        losses.raised++;
        losses.lost += it->status == LOST;
    }
    losses.limit = dba_break_point(dba_figures(at), losses.raised);
    return losses;
}

bool dba_can_hold(const Position *at, int stand)
{
    return dba_on_ground(at, stand) &&
           !dba_is(at, stand, UNCOUNTED | 1 << GUNBOAT | 1 << OBSERVER | 1 << HEADQUARTERS);
}

/* An objective changes hands when one side alone has fighting troops by it. */
static void settle_objectives(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = dba_rules(at);
    int reach = dba_figures(at)->objective_reach;

    for (int i = 0; i < rules->objective_count; i++) {
        Circle circle = {rules->terrain.places[rules->objective[i].place].at, reach};
        bool there[SIDES] = {false, false};

        EACH_STAND (stand, dba_everyone(at))
            if (points_within(circle.centre, dba_centre(at, stand), reach + STAND_EXTENT) &&
                dba_can_hold(at, stand) && base_meets_circle(dba_base(at, stand), circle))
                there[dba_side(at, stand)] = true;
        if (there[0] == there[1] || dba_state(at)->holder[i] == there[1])
            continue;
        dba_edit(ruling)->holder[i] = there[1];
        EMIT(ruling, EVERYONE, "capture", "DH15", "The {side:side} take {place}.", there[1],
             rules->objective[i].place);
    }
}

static void ask_objectives(Ruling *ruling)
{
    static const char *const HOLDERS[] = {"allies", "central", "nobody", NULL};
    static const Domain HOLDER = {.name = "holder", .words = HOLDERS};
    const Position *at = &ruling->at;

    for (int i = 0; i < dba_rules(at)->objective_count; i++) {
        int holder = ask(ruling, CHARTS, (Type)NAMED(&HOLDER), "Who last had %s to himself?",
                         domain_title(at, &DBA_OBJECTIVE, i));

        dba_edit(ruling)->holder[i] = holder < SIDES ? holder : NONE;
    }
}

int dba_objectives_held(const Position *at, int side)
{
    int held = 0;

    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        held += dba_state(at)->holder[i] == side;
    return held;
}

static void decide_on_objectives(Ruling *ruling)
{
    if (refereeing(&ruling->at))
        ask_objectives(ruling);

    int held[] = {dba_objectives_held(&ruling->at, 0), dba_objectives_held(&ruling->at, 1)};
    int winner = held[1] > held[0];

    if (held[0] == held[1])
        EMIT(ruling, EVERYONE, "result", "DH15",
             "A draw: each side holds {held|objective|objectives}.", held[0]);
    else
        EMIT(ruling, EVERYONE, "result", "DH15",
             "The {side:side} win, holding {held|objective|objectives} to {other}.", winner,
             held[winner], held[!winner]);
    declare_result(ruling, held[0] == held[1] ? DRAW : winner);
}

/* Marks the divisions that break now, and says which sides have half or more of theirs broken. */
static void break_divisions(Ruling *ruling, bool beaten[SIDES])
{
    const Position *at = &ruling->at;
    const Rules *rules = dba_rules(at);
    int balance[SIDES] = {0, 0};

    for (int i = 0; i < rules->division_count; i++) {
        Division *division = &dba_edit(ruling)->division[i];
        Losses losses = dba_losses(at, i);

        if (!division->broken && losses.lost >= losses.limit) {
            division->broken = true;
            EMIT(ruling, EVERYONE, "break", "DH15",
                 "{division} breaks, having lost {lost} of its {raised} stands.", i, losses.lost,
                 losses.raised);
        }
        balance[rules->division[i].side] += division->broken ? 1 : -1;
    }
    for (int side = 0; side < SIDES; side++)
        beaten[side] = balance[side] >= 0;
}

static void clear_away_broken(Ruling *ruling)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);

    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        Division *division = &state->division[dba_rules(at)->battalion[i].division];

        if (division->broken)
            state->battalion[i].leader = division->leader = NONE;
    }
    EACH_STAND (stand, dba_everyone(at))
        if (state->division[dba_division_of(at, stand)].broken && dba_present(at, stand) &&
            dba_troop(at, stand) != WIRE)
            dba_lose(ruling, stand);
}

void dba_run_turn_end(Ruling *ruling, const Step *step)
{
    bool beaten[SIDES];

    (void)step;
    dba_clear_marks(ruling);
    if (!refereeing(&ruling->at))
        settle_objectives(ruling);
    break_divisions(ruling, beaten);
    if (beaten[0] != beaten[1]) {
        EMIT(ruling, EVERYONE, "result", "DH15", "The {side:side} win: the enemy is broken.",
             beaten[0]);
        declare_result(ruling, beaten[0]);
    } else if (beaten[0] || ruling->state->turn >= dba_rules(&ruling->at)->turns) {
        decide_on_objectives(ruling);
    } else {
        clear_away_broken(ruling);
    }
}

/* A division breaks only as a turn ends, so a correction never ends the game on the spot. */
void dba_reckon(Ruling *ruling)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);

    EACH_STAND (stand, dba_everyone(at))
        if (state->stand[stand].troop == NONE ||
            (state->stand[stand].on_foot && !among(state->stand[stand].troop, HORSEMEN)))
            return;
    EACH_STAND (stand, dba_everyone(at)) {
        const Stand *it = &state->stand[stand];
        Battalion *battalion = &state->battalion[dba_battalion_of(at, stand)];

        if (dba_deployed(at, stand) && !refereeing(at))
            dba_place(ruling, stand, dba_centre(at, stand), it->facing);
        if (it->status == PRESENT && it->carrier != NONE && !dba_present(at, it->carrier))
            dba_lose(ruling, stand);
        if (it->status == PRESENT && battalion->leader == NONE && it->troop != WIRE)
            battalion->leader = stand;
    }
    dba_replace_leaders(ruling);
}
