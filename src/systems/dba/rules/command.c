/* Command: the PIP roll, what orders cost, the two radii, and the loss of a leader. */
#include "systems/dba/rules/movement.h"

#include <limits.h>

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
    push_step(ruling, (Step){.type = refereeing(&ruling->at) ? STEP_ORDERS : STEP_MOVE,
                             .side = step->side});
}

int dba_move_cost(const Position *at, int battalion)
{
    int unit = dba_battalion_unit(at, battalion);

    if (dba_state(at)->battalion[battalion].paid || dba_first_of(at, unit, ~FREE_MOVERS) == NONE)
        return 0;
    return dba_first_of(at, unit, TANKS) == NONE ? dba_figures(at)->battalion_pips
                                                 : dba_figures(at)->tank_pips;
}

int dba_pips_of(const Position *at, int unit)
{
    return dba_state(at)->division[dba_division_of(at, dba_span(at, unit).first)].pips;
}

bool dba_check_pips(const Position *at, int unit, int cost, Line *why)
{
    int pips = dba_pips_of(at, unit);

    if (cost <= pips)
        return true;
    return refuse(why, "That costs %d PIP%s, and %s has %d left.", cost, cost == 1 ? "" : "s",
                  dba_rules(at)->division[dba_division_of(at, dba_span(at, unit).first)].title,
                  pips);
}

void dba_spend_pips(Ruling *ruling, int unit, int cost)
{
    const Position *at = &ruling->at;

    dba_edit(ruling)->division[dba_division_of(at, dba_span(at, unit).first)].pips -= cost;
}

int dba_superior(const Position *at, int stand, int *radius)
{
    const DbaState *state = dba_state(at);
    int superior = state->battalion[dba_battalion_of(at, stand)].leader;
    int head = state->division[dba_division_of(at, stand)].leader;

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

    return superior != NONE && !dba_within(at, stand, superior, radius);
}

bool dba_check_ready(const Position *at, int stand, Line *why)
{
    int battalion = dba_battalion_of(at, stand);
    const char *label = dba_label(at, stand);

    if (!dba_present(at, stand))
        return refuse(why, "%s is no longer on the table.", label);
    if (dba_state(at)->battalion[battalion].frozen)
        return refuse(why, "%s has lost its command stand, and cannot move this turn (D8).",
                      dba_unit_title(at, dba_battalion_unit(at, battalion)));
    if (dba_stand(at, stand)->moved == at->state->turn)
        return refuse(why, "%s has had its move this turn.", label);
    if (dba_is_down(at, stand) && dba_troop(at, stand) != SIEGE_BATTERY)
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

bool dba_moves_with(const Position *at, int unit, int stand)
{
    return dba_check_mobile(at, stand, NULL) &&
           (dba_troop(at, stand) != OBSERVER || dba_first_of(at, unit, ~(1 << OBSERVER)) == NONE);
}

bool dba_refuse_move(const Position *at, int unit, Line *why)
{
    int example = dba_first_of(at, unit, ~(1 << OBSERVER));

    dba_check_mobile(at, example == NONE ? dba_first_present(at, unit) : example, why);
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

/* DH11: the nearest survivor takes over. On a real table only the players can see which it is. */
static int successor(Ruling *ruling, int lost, const int *candidates, int count)
{
    const Position *at = &ruling->at;
    int best = NONE;
    int64_t least = INT64_MAX;

    if (count > 1 && refereeing(at)) {
        Line list = {0};

        for (int i = 0; i < count; i++)
            line_add_item(&list, dba_label(at, candidates[i]), i, count, "or");

        int named = ask(ruling, dba_side(at, lost), (Type)NAMED(&DBA_STAND),
                        "Which stand was nearest to %s: %s?", dba_label(at, lost), list.text);

        for (int i = 0; i < count; i++)
            if (candidates[i] == named)
                return named;
        return candidates[0];
    }
    for (int i = 0; i < count; i++) {
        int64_t squared =
            point_distance_squared(dba_centre(at, lost), dba_centre(at, candidates[i]));

        if (squared < least) {
            least = squared;
            best = candidates[i];
        }
    }
    return best;
}

static void replace_battalion_leader(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Battalion *battalion = &dba_edit(ruling)->battalion[index];
    int unit = dba_battalion_unit(at, index);
    int survivors[BATTALION_SIZE_LIMIT];
    int count = 0;

    /* An observer is far from his guns, so he leads only other observers. */
    bool has_others = dba_first_of(at, unit, ~(1 << OBSERVER | 1 << WIRE)) != NONE;

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_present(at, stand) && dba_troop(at, stand) != WIRE &&
            !(has_others && dba_troop(at, stand) == OBSERVER))
            survivors[count++] = stand;
    battalion->leader = successor(ruling, battalion->leader, survivors, count);
    if (count == 0)
        return;
    battalion->frozen = true;
    EMIT(ruling, EVERYONE, "command", "D8",
         "{unit} has lost its command stand and misses its next move; then {leader:stand} leads.",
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
    division->leader = successor(ruling, division->leader, leaders, count);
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

void dba_prompt_pips(const Position *at, const Step *step, Line *out)
{
    const Rules *rules = dba_rules(at);
    int units[PIECES_LIMIT];
    int count = dba_own_battalions(at, units);
    const char *opening = " Yet to move:";

    for (int i = 0; i < rules->division_count; i++) {
        int pips = dba_state(at)->division[i].pips;

        if (rules->division[i].side == step->side && !dba_state(at)->division[i].broken)
            line_add(out, "%s%s has %d PIP%s.", out->length ? " " : "", rules->division[i].title,
                     pips, pips == 1 ? "" : "s");
    }
    for (int i = 0; i < count; i++) {
        int cost = dba_move_cost(at, dba_unit_battalion(at, units[i]));
        bool mobile = false;

        EACH_STAND (stand, dba_span(at, units[i]))
            mobile = mobile || dba_check_mobile(at, stand, NULL);
        if (!mobile || !dba_check_pips(at, units[i], cost, NULL))
            continue;
        line_add(out, "%s %s", opening, domain_id(at->world, &DBA_UNIT, units[i]));
        if (cost != 1)
            line_add(out, cost == 0 ? " (free)" : " (%d PIPs)", cost);
        opening = ",";
    }
    line_add(out, *opening == ',' ? "." : " Nothing more can move: type \"done\".");
}

static int spotter_in(const Position *at, int unit)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_deployed(at, stand) && dba_is(at, stand, SPOTTERS) &&
            dba_stand(at, stand)->duty == IDLE && !dba_is_down(at, stand))
            return stand;
    return NONE;
}

static bool check_observe(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[0];

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    if (spotter_in(at, unit) == NONE)
        return refuse(why, "%s has no observer, aircraft or balloon free to watch for the guns.",
                      dba_unit_title(at, unit));
    return dba_check_pips(at, unit, dba_figures(at)->observer_pips, why);
}

static void apply_observe(Ruling *ruling, const Command *command)
{
    const Figures *figures = dba_figures(&ruling->at);
    int spotter = spotter_in(&ruling->at, command->arg[0]);

    dba_spend_pips(ruling, spotter, figures->observer_pips);
    dba_edit(ruling)->stand[spotter].duty = OBSERVING;
    EMIT(ruling, EVERYONE, "observe", "D11",
         "{unit} ({troop}) directs the heavy guns at anything within {range:inches} of it.",
         spotter, dba_troop(&ruling->at, spotter), figures->observer_range);
}

static void list_observe(const Position *at, int unit, Choices *choices)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (spotter_in(at, stand) != NONE &&
            dba_check_pips(at, stand, dba_figures(at)->observer_pips, NULL))
            OFFER(choices, stand);
}

static int observe_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, decider(at)))
        if (dba_is(at, stand, SPOTTERS) && spotter_in(at, stand) != NONE)
            pieces[count++] = stand;
    return count;
}

const Verb DBA_OBSERVE = {
    .name = "observe",
    .help = "Pays a PIP for an observer, aircraft or balloon to direct heavy batteries until your "
            "next PIP roll. A ground observer serves only his own battalion.",
    .example = "observe g3",
    .args = {DBA_OWN_UNIT("Who is to observe?")},
    .check = check_observe,
    .apply = apply_observe,
    .pieces = observe_pieces,
    .list = list_observe,
};

static void apply_end_moves(Ruling *ruling, const Command *command)
{
    const Rules *rules = dba_rules(&ruling->at);
    DbaState *state = dba_edit(ruling);
    int side = decider(&ruling->at);

    (void)command;
    for (int i = 0; i < rules->battalion_count; i++)
        if (rules->battalion[i].side == side)
            state->battalion[i].frozen = false;
    for (int i = 0; i < rules->division_count; i++)
        state->division[i].pips = 0;
    finish_step(ruling);
}

const Verb DBA_END_MOVES = {
    .name = "done",
    .help = "Ends your movement. PIPs that are left are lost.",
    .example = "done",
    .apply = apply_end_moves,
    .list = list_plain,
};
