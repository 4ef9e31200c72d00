/* D13: plotting siege rounds, and taking them back. */
#include "systems/dba/orders/orders.h"

#include "core/base/noun.h"

void dba_prompt_plan(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out,
             "You may plot siege rounds for turns 1 to %d now, in secret" TYPED(
                 ": \"plot BATTERY at PLACE turn N\". Then \"done\"") ".",
             dba_figures(at)->siege_delay);
}

/* Unless it says, a round falls after the delay; before play, in the first turn that has none. */
static Plot plot_of(const Position *at, const Plotting *plotting)
{
    int battery = dba_first_of(at, plotting->unit, 1 << SIEGE_BATTERY);
    int last = at->state->turn + dba_figures(at)->siege_delay;
    int due = at->state->turn > 0 ? last : 1;

    while (due < last && dba_find_plot(at, decider(at), battery, due) != NONE)
        due++;
    return (Plot){battery, plotting->aim, plotting->note, given_or(plotting->turn, due)};
}

static bool check_plot(const Position *at, const Command *command, Line *why)
{
    const Plotting *plotting = ARGS(Plotting, command);

    if (!dba_check_side(at, plotting->unit, decider(at), why))
        return false;

    Plot plot = plot_of(at, plotting);

    if (plot.battery == NONE)
        return refuse(why, "%s %s no siege battery.", dba_unit_title(at, plotting->unit),
                      agreeing(dba_unit_title(at, plotting->unit), "is", "are"));
    return dba_check_round(at, plot.battery, plot.due, why) && dba_take_aim(at, &plot, why);
}

static void apply_plot(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = decider(at);
    Plot plot = plot_of(at, ARGS(Plotting, command));

    dba_take_aim(at, &plot, NULL);
    dba_edit(ruling)->plot[dba_find_plot(at, side, NONE, NONE)] = plot;
    EMIT(ruling, only(side), "plot", "D13",
         "{unit} plots a round for turn {turn}, and has {left} more.", plot.battery, plot.due,
         dba_rounds_left(at, plot.battery));
}

static bool forecast_plot(const Position *at, const Command *command, Forecast *forecast)
{
    Plot plot = plot_of(at, ARGS(Plotting, command));
    Line where = {0};

    if (refereeing(at))
        return false;
    value_show(at, &command->verb->args[ARG(Plotting, aim)].type, plot.aim, &where);
    return dba_take_aim(at, &plot, NULL) && dba_forecast_round(at, &plot, where.text, forecast);
}

static int plot_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_all_where(at, dba_army(at, decider(at)), dba_is_siege_gun, pieces);
}

static void list_plots(const Position *at, int battery, Choices *choices)
{
    const Rules *rules = dba_rules(at);

    for (int i = 0; i < rules->objective_count; i++) {
        int name = dba_state(at)->objective_name[i];

        if (dba_is_objective(at, i))
            OFFER_CHECKED(at, choices, battery, name == NONE ? rules->objective[i].place : NONE,
                          NONE, name);
    }
    for (int i = 0; i < rules->battalion_count; i++) {
        int unit = dba_battalion_unit(at, i);

        if (rules->battalion[i].side != decider(at) && dba_has(at, unit, ~(FLIERS | 1 << WIRE)))
            OFFER_CHECKED(at, choices, battery, rules->terrain.place_count + unit);
    }
}

/* The battery's latest round that was plotted in this step, or NONE. */
static int fresh_plot(const Position *at, int unit)
{
    int battery = dba_first_of(at, unit, 1 << SIEGE_BATTERY);
    int last = at->state->turn + dba_figures(at)->siege_delay;

    for (int due = last; battery != NONE && due >= (at->state->turn ? last : 1); due--)
        if (dba_find_plot(at, decider(at), battery, due) != NONE)
            return dba_find_plot(at, decider(at), battery, due);
    return NONE;
}

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Subject, command)->unit;

    return dba_check_side(at, unit, decider(at), why) &&
           (fresh_plot(at, unit) != NONE ||
            refuse(why, "%s %s plotted no round in this step.", dba_unit_title(at, unit),
                   agreeing(dba_unit_title(at, unit), "has", "have")));
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    Plot *plot = &dba_edit(ruling)->plot[fresh_plot(&ruling->at, ARGS(Subject, command)->unit)];

    EMIT(ruling, only(decider(&ruling->at)), "plot", "D13",
         "{unit} takes back its round for turn {turn}.", plot->battery, plot->due);
    *plot = (Plot){NONE, NONE, NONE, NONE};
}

const Verb DBA_PLOT = {
    .name = "plot",
    .help = "Secretly aims one of a siege battery's four rounds, to fall four turns from now on "
            "friend and foe alike. Before play you may plot any of turns 1 to 4.",
    .example = "plot s1 at redoubt",
    .also = "aim, register",
    .small = "round, shot",
    .args = {[ARG(Plotting, unit)] = DBA_OWN_UNIT("Which siege battery?"),
             [ARG(Plotting, aim)] = {"aim", SPOT(&DBA_GOAL), ARG_TARGET | ARG_OPTIONAL, "at",
                                     "At what?"},
             KEYWORD_ARG(Plotting, turn, NUMBER(1, TURNS_LIMIT), "For which turn?"),
             [ARG(Plotting, note)] = {"near", TEXT, ARG_OPTIONAL, "near",
                                      "Where, in your own words?", .also = "at, on"}},
    .check = check_plot,
    .apply = apply_plot,
    .pieces = plot_pieces,
    .list = list_plots,
    .forecast = forecast_plot,
    .preview = dba_preview_plot,
};

const Verb DBA_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back a siege round plotted in this step.",
    .example = "withdraw s1",
    .args = {[ARG(Subject, unit)] = DBA_OWN_UNIT("Which siege battery?")},
    .check = check_withdraw,
    .apply = apply_withdraw,
};
