/* The move step in either mode: its prompt, paying for an observer, and its end. */
#include "systems/dba/orders/orders.h"

#include "kit/lists.h"

#include <ctype.h>

static bool may_move(const Position *at, int unit)
{
    return dba_first_where(at, dba_span(at, unit), dba_is_mobile) != NONE &&
           dba_check_pips(at, unit, dba_move_cost(at, dba_unit_battalion(at, unit)), NULL);
}

bool dba_any_may_move(const Position *at)
{
    int units[PIECES_LIMIT];

    for (int i = dba_own_battalions(at, units); i-- > 0;)
        if (may_move(at, units[i]))
            return true;
    return false;
}

/* The program's own board shows who has which letter, but a real table does not. */
static void add_mover(const Position *at, int unit, Line *out)
{
    int battalion = dba_unit_battalion(at, unit);
    int cost = dba_move_cost(at, battalion);
    const char *id = domain_id(at->world, &DBA_UNIT, unit);

    if (refereeing(at))
        line_add(out, "%s", dba_battalion_name(at, battalion));
    else
        line_add(out, WORDED("%s", "%c%s"), id, toupper((unsigned char)id[0]), id + 1);
    if (dba_state(at)->battalion[battalion].paid)
        line_add(out, " (the rest, free)");
    else if (cost != 1)
        line_add(out, cost == 0 ? " (free)" : " (%d PIPs)", cost);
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
                     pips, plural(pips));
    }
    for (int i = 0; i < count; i++) {
        if (!may_move(at, units[i]))
            continue;
        line_add(out, "%s ", opening);
        add_mover(at, units[i], out);
        opening = ",";
    }
    line_add(out, *opening == ',' ? "." : " Nothing more can move" TYPED(": type \"done\"") ".");
}

static bool is_free_to_observe(const Position *at, int stand)
{
    return dba_is(at, stand, SPOTTERS) && dba_deployed(at, stand) &&
           dba_stand(at, stand)->duty == IDLE && !dba_is_down(at, stand);
}

static int spotter_in(const Position *at, int unit)
{
    return dba_first_where(at, dba_span(at, unit), is_free_to_observe);
}

static bool check_observe(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Subject, command)->unit;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    if (spotter_in(at, unit) == NONE)
        return refuse(why, "No observer, aircraft or balloon of %s is free to watch for the guns.",
                      dba_unit_title(at, unit));
    return dba_check_pips(at, unit, dba_figures(at)->observer_pips, why);
}

static void apply_observe(Ruling *ruling, const Command *command)
{
    const Figures *figures = dba_figures(&ruling->at);
    int spotter = spotter_in(&ruling->at, ARGS(Subject, command)->unit);

    dba_spend_pips(ruling, spotter, figures->observer_pips);
    dba_edit(ruling)->stand[spotter].duty = OBSERVING;
    EMIT(ruling, EVERYONE, "observe", "D11",
         "{unit} ({troop}) directs the heavy guns at anything within {range:inches} of it.",
         spotter, dba_troop(&ruling->at, spotter), figures->observer_range);
}

static void list_observe(const Position *at, int unit, Choices *choices)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (is_free_to_observe(at, stand) &&
            dba_check_pips(at, stand, dba_figures(at)->observer_pips, NULL))
            OFFER(choices, stand);
}

static int observe_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_all_where(at, dba_army(at, decider(at)), is_free_to_observe, pieces);
}

const Verb DBA_OBSERVE = {
    .name = "observe",
    .help = "Pays a PIP for an observer, aircraft or balloon to direct heavy batteries until your "
            "next PIP roll. A ground observer serves only his own battalion.",
    .example = "observe g3",
    .also = "activate, spot",
    .small = "for the guns",
    .args = {[ARG(Subject, unit)] = DBA_OWN_UNIT("Who is to observe?")},
    .check = check_observe,
    .apply = apply_observe,
    .pieces = observe_pieces,
    .list = list_observe,
    .preview = dba_preview_observe,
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
    PLAIN_VERB("done"),
    .help = "Ends your movement. PIPs that are left are lost.",
    .also = DBA_DONE_WORDS ", no move, no more moves, out of pips, end move",
    .flags = VERB_TACIT,
    .apply = apply_end_moves,
    .preview = dba_preview_end_moves,
};
