/* D13, D19: the opening bombardment, and siege rounds plotted turns ahead in secret. */
#include "systems/dba/rules/combat.h"

enum { PLOT_BATTERY, PLOT_AIM, PLOT_TURN, PLOT_NOTE };

static Span plots_of(int side)
{
    return (Span){side * PLOTS_A_SIDE, (side + 1) * PLOTS_A_SIDE};
}

/* The side's plot for this battery and turn; with NONE for both, a blank one. */
static int find_plot(const Position *at, int side, int battery, int due)
{
    for (int i = plots_of(side).first; i < plots_of(side).end; i++) {
        const Plot *plot = &dba_state(at)->plot[i];

        if (plot->battery == battery && (battery == NONE || plot->due == due))
            return i;
    }
    return NONE;
}

int dba_rounds_left(const Position *at, int battery)
{
    int left = dba_figures(at)->siege_rounds;

    for (int i = 0; i < SIDES * PLOTS_A_SIDE; i++)
        left -= dba_state(at)->plot[i].battery == battery;
    return max_int(left, 0);
}

bool dba_can_plot(const Position *at, int side)
{
    EACH_STAND (stand, dba_army(at, side))
        if (dba_present(at, stand) && dba_troop(at, stand) == SIEGE_BATTERY)
            return true;
    return false;
}

Base dba_siege_square(const Position *at, Point aim)
{
    int side = dba_figures(at)->siege_square;

    return base_centred(aim, FACING_NORTH, side, side);
}

/* Fires on each stand that is marked, with a gun of the step's type. */
void dba_run_shelling(Ruling *ruling, const Step *step)
{
    EACH_STAND (stand, dba_everyone(&ruling->at)) {
        if (!dba_stand(&ruling->at, stand)->spent)
            continue;
        dba_edit(ruling)->stand[stand].spent = false;
        SCHEDULE(ruling, {STEP_SHOT, step->side, {stand, 1 << step->arg[0], 0}, 0}, *step);
        return;
    }
}

void dba_run_bombardment(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    EMIT(ruling, EVERYONE, "bombardment", "D19", "The {side:side} open with a bombardment.",
         step->side);

    /* DH14: aircraft are not on the table yet. */
    EACH_STAND (stand, dba_army(at, enemy_of(step->side)))
        dba_edit(ruling)->stand[stand].spent = dba_on_ground(at, stand);
    push_step(ruling, (Step){STEP_SHELLING, step->side, {HEAVY_BATTERY}, 0});
}

static void land_round(Ruling *ruling, const Plot *plot, int side)
{
    const Position *at = &ruling->at;
    int square = dba_figures(at)->siege_square;

    if (plot->note != NONE)
        EMIT(ruling, EVERYONE, "salvo", "D13",
             "{unit}'s round falls on a {size:inches}-inch square at {note:text}.", plot->battery,
             square, plot->note);
    else
        EMIT(ruling, EVERYONE, "salvo", "D13",
             "{unit}'s round falls on a {size:inches}-inch square at {place}.", plot->battery,
             square, plot->aim);
    push_step(ruling, (Step){STEP_SHELLING, side, {SIEGE_BATTERY}, 0});
    if (refereeing(at)) {
        push_step(ruling, (Step){.type = STEP_SQUARE, .side = REFEREE});
        return;
    }

    Base beaten_zone = dba_siege_square(at, dba_spot(at, plot->aim));

    EACH_STAND (stand, dba_everyone(at))
        dba_edit(ruling)->stand[stand].spent =
            dba_on_ground(at, stand) && bases_overlap(beaten_zone, dba_base(at, stand));
}

/* DH12. The step holds the first stand still to be looked at, which gives no plot away. */
void dba_run_salvo(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Span side = dba_army(at, step->side);
    int turn = at->state->turn;

    for (int stand = max_int(step->arg[0], side.first); stand < side.end; stand++) {
        const Stand *battery = dba_stand(at, stand);

        if (battery->troop != SIEGE_BATTERY || battery->status != PRESENT)
            continue;

        int index = find_plot(at, step->side, stand, turn);

        if (index == NONE)
            continue;

        const Plot *plot = &dba_state(at)->plot[index];

        if (plot->aim == NONE && (plot->note == NONE || !refereeing(at)))
            continue;
        if (dba_is_down(at, stand)) {
            EMIT(ruling, only(step->side), "salvo", "DH12",
                 "{unit} is silenced, and loses its round.", stand);
            continue;
        }
        dba_clear_marks(ruling);
        push_step(ruling, (Step){STEP_SALVO, step->side, {stand + 1}, 0});
        land_round(ruling, plot, step->side);
        return;
    }
}

/* Before play, the first turn that has no round yet. */
static int due_turn(const Position *at, const Command *command, int battery)
{
    int delay = dba_figures(at)->siege_delay;
    int turn = 1;

    if (at->state->turn > 0 || given(command, PLOT_TURN))
        return arg_or(command, PLOT_TURN, at->state->turn + delay);
    while (turn < delay && find_plot(at, decider(at), battery, turn) != NONE)
        turn++;
    return turn;
}

static bool check_aim(const Position *at, const Command *command, Line *why)
{
    const Terrain *terrain = &dba_rules(at)->terrain;
    int aim = command->arg[PLOT_AIM];

    if (refereeing(at)) {
        if (given(command, PLOT_NOTE) || (aim != NONE && aim < terrain->place_count))
            return true;
        return refuse(why, "Name a place, or describe the spot: plot s1 near \"the mill\".");
    }
    if (aim == NONE || given(command, PLOT_NOTE))
        return refuse(why,
                      "Give a place, a unit or a point to aim at, as in \"plot s1 at 12,14\".");
    if (!bounds_contain(terrain_bounds(terrain), dba_spot(at, aim)))
        return refuse(why, "That point is off the table.");
    return true;
}

static bool check_plot(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[PLOT_BATTERY];
    int delay = dba_figures(at)->siege_delay;
    int turn = at->state->turn;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;

    int battery = dba_first_of(at, unit, 1 << SIEGE_BATTERY);

    if (battery == NONE)
        return refuse(why, "%s is no siege battery.", dba_unit_title(at, unit));

    int due = due_turn(at, command, battery);

    if (dba_rounds_left(at, battery) == 0 || find_plot(at, decider(at), NONE, NONE) == NONE)
        return refuse(why, "%s has no rounds left to plot (D13).", dba_label(at, battery));
    if (turn == 0 ? due > delay : due != turn + delay)
        return refuse(why, "A round plotted now falls %s turn %d (D13).", turn ? "in" : "by",
                      turn + delay);
    if (due > dba_rules(at)->turns)
        return refuse(why, "The game ends before turn %d.", due);
    if (find_plot(at, decider(at), battery, due) != NONE)
        return refuse(why, "%s has a round plotted for turn %d already; withdraw that first.",
                      dba_label(at, battery), due);
    return check_aim(at, command, why);
}

static void apply_plot(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = decider(at);
    int battery = dba_first_of(at, command->arg[PLOT_BATTERY], 1 << SIEGE_BATTERY);
    Plot plot = {battery, command->arg[PLOT_AIM], command->arg[PLOT_NOTE],
                 due_turn(at, command, battery)};

    /* The round falls where a unit is now, not where it may be by then. */
    if (!refereeing(at) && plot.aim >= dba_rules(at)->terrain.place_count) {
        Point point = dba_spot(at, plot.aim);

        plot.aim = spot_at(point.x, point.y);
    }
    dba_edit(ruling)->plot[find_plot(at, side, NONE, NONE)] = plot;
    EMIT(ruling, only(side), "plot", "D13",
         "{unit} plots a round for turn {turn}, and has {left} more.", battery, plot.due,
         dba_rounds_left(at, battery));
}

static int plot_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, decider(at)))
        if (dba_stand(at, stand)->troop == SIEGE_BATTERY && dba_present(at, stand))
            pieces[count++] = stand;
    return count;
}

static void offer_plot(const Position *at, int battery, int goal, Choices *choices)
{
    Command command = COMMAND(&DBA_PLOT, battery, goal);

    if (check_plot(at, &command, NULL))
        offer_command(choices, &command);
}

static void list_plots(const Position *at, int battery, Choices *choices)
{
    const Rules *rules = dba_rules(at);

    for (int i = 0; i < rules->objective_count; i++)
        offer_plot(at, battery, rules->objective[i].place, choices);
    for (int i = 0; i < rules->battalion_count && !refereeing(at); i++) {
        int unit = dba_battalion_unit(at, i);

        if (rules->battalion[i].side != decider(at) &&
            dba_first_of(at, unit, ~(FLIERS | 1 << WIRE)) != NONE)
            offer_plot(at, battery, rules->terrain.place_count + unit, choices);
    }
}

/* The battery's latest round that was plotted in this step, or NONE. */
static int fresh_plot(const Position *at, int unit)
{
    int battery = dba_first_of(at, unit, 1 << SIEGE_BATTERY);
    int last = at->state->turn + dba_figures(at)->siege_delay;

    for (int due = last; battery != NONE && due >= (at->state->turn ? last : 1); due--)
        if (find_plot(at, decider(at), battery, due) != NONE)
            return find_plot(at, decider(at), battery, due);
    return NONE;
}

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    if (!dba_check_side(at, command->arg[0], decider(at), why))
        return false;
    return fresh_plot(at, command->arg[0]) != NONE ||
           refuse(why, "%s has plotted no round in this step.",
                  dba_unit_title(at, command->arg[0]));
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    Plot *plot = &dba_edit(ruling)->plot[fresh_plot(&ruling->at, command->arg[0])];

    EMIT(ruling, only(decider(&ruling->at)), "plot", "D13",
         "{unit} takes back its round for turn {turn}.", plot->battery, plot->due);
    *plot = (Plot){NONE, NONE, NONE, NONE};
}

static void apply_square(Ruling *ruling, const Command *command)
{
    for (int i = 0; i < command->arg[0]; i++)
        EACH_STAND (stand, dba_span(&ruling->at, command->list[i]))
            dba_edit(ruling)->stand[stand].spent = dba_on_ground(&ruling->at, stand);
    finish_step(ruling);
}

static void list_square(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        Command command = COMMAND(&DBA_REPORT_SQUARE, 1);

        command.list[0] = dba_first_present(at, dba_battalion_unit(at, i));
        if (command.list[0] != NONE)
            offer_command(choices, &command);
    }
}

const Verb DBA_PLOT = {
    .name = "plot",
    .help = "Secretly aims one of a siege battery's four rounds, to fall four turns from now on "
            "friend and foe alike. Before play you may plot any of turns 1 to 4.",
    .example = "plot s1 at redoubt",
    .args = {DBA_OWN_UNIT("Which siege battery?"),
             {"aim", SPOT(&DBA_GOAL), ARG_TARGET | ARG_OPTIONAL, "at", "At what?", NULL},
             {"turn", NUMBER(1, TURNS_LIMIT), ARG_OPTIONAL, "turn", "For which turn?", NULL},
             {"near", TEXT, ARG_OPTIONAL, "near", "Where, in your own words?", NULL}},
    .check = check_plot,
    .apply = apply_plot,
    .pieces = plot_pieces,
    .list = list_plots,
};

const Verb DBA_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back a siege round plotted in this step.",
    .example = "withdraw s1",
    .args = {DBA_OWN_UNIT("Which siege battery?")},
    .check = check_withdraw,
    .apply = apply_withdraw,
};

const Verb DBA_REPORT_SQUARE = {
    .name = "report",
    .help = "Names the stands, of either side, that touch the square on which a siege round falls.",
    .example = "report p1 p2 w3",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE,
    .args = {{"stands", NAMED(&DBA_UNIT), ARG_LIST, NULL, "Which stands touch the square?", NULL}},
    .apply = apply_square,
    .list = list_square,
};
