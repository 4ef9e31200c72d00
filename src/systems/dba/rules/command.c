/* Command: the PIP roll, what orders cost, the two radii, and the loss of a leader. */
#include "systems/dba/rules/facts.h"

#include "kit/lists.h"

static void refresh(Ruling *ruling, int side)
{
    const Rules *rules = dba_rules(&ruling->at);
    DbaState *state = dba_edit(ruling);

    /* DH9: observers and aircraft stay on duty until their side next rolls. */
    EACH_STAND (stand, rules->side[side]) {
        state->stand[stand].duty = IDLE;
        state->stand[stand].quarry = NONE;
    }
    for (int battalion = 0; battalion < rules->battalion_count; battalion++)
        state->battalion[battalion].paid = false;
    dba_clear_marks(ruling);
}

void dba_run_pips(Ruling *ruling, const Step *step)
{
    const Rules *rules = dba_rules(&ruling->at);

    begin_phase(ruling, step->side);
    refresh(ruling, step->side);
    for (int i = 0; i < rules->division_count; i++) {
        Division *division = &dba_edit(ruling)->division[i];

        if (rules->division[i].side != step->side || division->broken)
            continue;
        if (division->leaderless) {
            division->leaderless = false;
            EMIT(ruling, EVERYONE, "pips", "D9",
                 "{division} has lost its commander, and rolls no PIPs.", i);
            continue;
        }
        division->pips = roll(ruling, step->side, 1, DIE, "PIPs for %s", rules->division[i].title);
        EMIT(ruling, EVERYONE, "pips", "D5", "{division} rolls {pips|PIP|PIPs}.", i,
             division->pips);
    }
    dba_call_for_moves(ruling, step->side);
}

int dba_move_cost(const Position *at, int battalion)
{
    int unit = dba_battalion_unit(at, battalion);

    if (dba_state(at)->battalion[battalion].paid || !dba_has(at, unit, ~FREE_MOVERS))
        return 0;
    return !dba_has(at, unit, TANKS) ? dba_figures(at)->battalion_pips : dba_figures(at)->tank_pips;
}

int dba_sortie_cost(const Position *at, int battalion)
{
    return dba_state(at)->battalion[battalion].paid ? 0 : dba_figures(at)->air_pips;
}

void dba_note_order(Ruling *ruling, int stand, bool sortie, bool released)
{
    const Position *at = &ruling->at;
    bool alone = released && dba_leader(at, stand) != stand;

    if (sortie)
        dba_edit(ruling)->stand[stand].duty = FIGHTING;
    if (sortie || (!dba_is(at, stand, FREE_MOVERS) && !alone))
        dba_edit(ruling)->battalion[dba_battalion_of(at, stand)].paid = true;
}

int dba_pips_of(const Position *at, int unit)
{
    return dba_state(at)->division[dba_unit_division(at, unit)].pips;
}

bool dba_check_pips(const Position *at, int unit, int cost, Line *why)
{
    int pips = dba_pips_of(at, unit);

    if (cost <= pips)
        return true;
    return refuse(why, "That costs %d PIP%s, and %s has %d left.", cost, plural(cost),
                  dba_rules(at)->division[dba_unit_division(at, unit)].title, pips);
}

void dba_spend_pips(Ruling *ruling, int unit, int cost)
{
    dba_edit(ruling)->division[dba_unit_division(&ruling->at, unit)].pips -= cost;
}

int dba_superior(const Position *at, int stand, int *radius)
{
    int superior = dba_leader(at, stand);
    int head = dba_state(at)->division[dba_division_of(at, stand)].leader;

    *radius = dba_figures(at)->command_radius;
    if (stand == head || dba_is(at, stand, FREE_MOVERS | 1 << OBSERVER | 1 << WIRE))
        return NONE;
    if (stand != superior)
        return superior;
    *radius = dba_figures(at)->division_radius;
    return head;
}

bool dba_is_stray(const Position *at, int stand)
{
    int radius;
    int superior = dba_superior(at, stand, &radius);

    return superior != NONE && !dba_in_reach(at, stand, superior, radius);
}

bool dba_check_ready(const Position *at, int stand, Line *why)
{
    int battalion = dba_battalion_of(at, stand);
    const char *label = dba_label(at, stand);

    if (!dba_present(at, stand))
        return refuse(why, "%s is no longer on the table.", label);
    if (dba_state(at)->battalion[battalion].frozen)
        return refuse(why, "%s cannot move this turn, having lost the command stand (D8).",
                      dba_unit_title(at, dba_battalion_unit(at, battalion)));
    if (dba_stand(at, stand)->moved == at->state->turn)
        return refuse(why, "%s has had its move this turn.", label);
    if (dba_stand(at, stand)->down_until >= at->state->turn &&
        dba_troop(at, stand) != SIEGE_BATTERY)
        return refuse(why, "%s is down in the bunkers until turn %d is over (D27).", label,
                      dba_stand(at, stand)->down_until);
    return true;
}

bool dba_check_mobile(const Position *at, int stand, Line *why)
{
    int carrier = dba_stand(at, stand)->carrier;

    if (!dba_check_ready(at, stand, why))
        return false;
    if (carrier != NONE)
        return refuse(why, "%s is aboard %s; move that, or unload it.", dba_label(at, stand),
                      dba_label(at, carrier));
    if (dba_profile(at, stand)->move == 0)
        return refuse(why, "%s (%s) never moves.", dba_label(at, stand),
                      domain_title(at, &DBA_TROOP, dba_troop(at, stand)));
    return true;
}

bool dba_is_mobile(const Position *at, int stand)
{
    return dba_check_mobile(at, stand, NULL);
}

bool dba_moves_with(const Position *at, int unit, int stand)
{
    return dba_is_mobile(at, stand) &&
           (dba_troop(at, stand) != OBSERVER || !dba_has(at, unit, ~(1 << OBSERVER)));
}

bool dba_refuse_move(const Position *at, int unit, Line *why)
{
    int example = dba_first_of(at, unit, ~(1 << OBSERVER));

    dba_check_mobile(at, example == NONE ? dba_first_of(at, unit, ANY_TROOPS) : example, why);
    return false;
}

bool dba_check_sortie(const Position *at, int stand, Line *why)
{
    return !dba_is(at, stand, FLIERS) || dba_stand(at, stand)->duty != OBSERVING ||
           refuse(why, "%s is directing the guns, and cannot fight as well (DH13).",
                  dba_label(at, stand));
}

bool dba_check_fit_to_march(const Position *at, int stand, Line *why)
{
    int shelled = dba_stand(at, stand)->shelled;

    if (dba_is(at, stand, FLIERS))
        return refuse(why, "Aircraft do not march.");
    if (shelled != NONE && shelled >= at->state->turn - 1)
        return refuse(why, "%s has just been shelled by heavy guns, and cannot march (D21).",
                      dba_label(at, stand));
    return true;
}

/* DH11: the nearest survivor takes over. */
static void replace_battalion_leader(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Battalion *battalion = &dba_edit(ruling)->battalion[index];
    int unit = dba_battalion_unit(at, index);
    int survivors[BATTALION_SIZE_LIMIT];
    int count = 0;

    /* An observer is far from his guns, so he leads only other observers. */
    bool has_others = dba_has(at, unit, ~(1 << OBSERVER | 1 << WIRE));

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_is_manned(at, stand) && !(has_others && dba_troop(at, stand) == OBSERVER))
            survivors[count++] = stand;
    battalion->leader = dba_nearest_to(ruling, battalion->leader, survivors, count);
    if (count == 0)
        return;
    battalion->frozen = true;
    EMIT(ruling, EVERYONE, "command", "D8",
         "{unit} {has/have} lost {its/their} command stand and {misses its/miss their} next move; "
         "then {leader:stand} leads.",
         unit, battalion->leader);
}

static void replace_division_leader(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Rules *rules = dba_rules(at);
    Division *division = &dba_edit(ruling)->division[index];
    int leaders[BATTALIONS_LIMIT];
    int count = 0;

    for (int i = 0; i < rules->battalion_count; i++) {
        int leader = dba_state(at)->battalion[i].leader;

        if (rules->battalion[i].division == index && leader != NONE &&
            !dba_is(at, leader, FREE_MOVERS))
            leaders[count++] = leader;
    }
    division->leader = dba_nearest_to(ruling, division->leader, leaders, count);
    division->leaderless = true;
    if (count > 0)
        EMIT(ruling, EVERYONE, "command", "D9",
             "{division} has lost its commander and misses its next PIP roll; then {leader:stand} "
             "leads.",
             index, division->leader);
}

void dba_replace_leaders(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const DbaState *state = dba_state(at);

    for (int i = 0; i < dba_rules(at)->battalion_count; i++)
        if (state->battalion[i].leader != NONE && !dba_present(at, state->battalion[i].leader))
            replace_battalion_leader(ruling, i);
    for (int i = 0; i < dba_rules(at)->division_count; i++)
        if (state->division[i].leader != NONE && !dba_present(at, state->division[i].leader))
            replace_division_leader(ruling, i);
}
