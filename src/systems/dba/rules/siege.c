/* D13, D19: the opening bombardment, and siege rounds plotted turns ahead in secret. */
#include "systems/dba/rules/facts.h"

int dba_find_plot(const Position *at, int side, int battery, int due)
{
    for (int i = side * PLOTS_A_SIDE; i < (side + 1) * PLOTS_A_SIDE; i++) {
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

bool dba_is_siege_gun(const Position *at, int stand)
{
    return dba_stand(at, stand)->troop == SIEGE_BATTERY && dba_present(at, stand);
}

bool dba_check_round(const Position *at, int battery, int due, Line *why)
{
    int side = dba_side(at, battery);
    int delay = dba_figures(at)->siege_delay;
    int turn = at->state->turn;

    if (dba_rounds_left(at, battery) == 0 || dba_find_plot(at, side, NONE, NONE) == NONE)
        return refuse(why, "%s has no rounds left to plot (D13).", dba_label(at, battery));
    if (turn == 0 ? due > delay : due != turn + delay)
        return refuse(why, "A round plotted now falls %s turn %d (D13).", turn ? "in" : "by",
                      turn + delay);
    if (due > dba_turns(at))
        return refuse(why, "The game ends before turn %d.", due);
    if (dba_find_plot(at, side, battery, due) != NONE)
        return refuse(why, "%s has a round plotted for turn %d already; withdraw that first.",
                      dba_label(at, battery), due);
    return true;
}

Base dba_siege_square(const Position *at, int aim)
{
    int side = dba_figures(at)->siege_square;

    return base_centred(dba_spot(at, aim), FACING_NORTH, side, side);
}

/* Fires on each stand that is marked, with a gun of the step's type. */
void dba_run_shelling(Ruling *ruling, const Step *step)
{
    EACH_STAND (stand, dba_everyone(&ruling->at)) {
        if (!dba_stand(&ruling->at, stand)->spent)
            continue;
        dba_edit(ruling)->stand[stand].spent = false;
        push_step(ruling, *step);
        PUSH(ruling, STEP_SHOT, step->side, Shot, .target = stand,
             .family = 1 << ARGS(Shelling, step)->gun);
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
    PUSH(ruling, STEP_SHELLING, step->side, Shelling, .gun = HEAVY_BATTERY);
}

static void land_round(Ruling *ruling, const Plot *plot, int side)
{
    int square = dba_figures(&ruling->at)->siege_square;

    if (plot->note != NONE)
        EMIT(ruling, EVERYONE, "salvo", "D13",
             "{unit}'s round falls on a {size:inches}-inch square at {note:text}.", plot->battery,
             square, plot->note);
    else
        EMIT(ruling, EVERYONE, "salvo", "D13",
             "{unit}'s round falls on a {size:inches}-inch square at {place}.", plot->battery,
             square, plot->aim);
    PUSH(ruling, STEP_SHELLING, side, Shelling, .gun = SIEGE_BATTERY);
    dba_mark_square(ruling, plot->aim);
}

/* DH12. The step holds the first stand still to be looked at, which gives no plot away. */
void dba_run_salvo(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Span side = dba_army(at, step->side);

    for (int stand = max_int(ARGS(Salvo, step)->next, side.first); stand < side.end; stand++) {
        int plot = dba_is_siege_gun(at, stand)
                       ? dba_find_plot(at, step->side, stand, at->state->turn)
                       : NONE;

        if (plot == NONE || !dba_is_aimed(at, &dba_state(at)->plot[plot]))
            continue;
        if (dba_is_down(at, stand)) {
            EMIT(ruling, only(step->side), "salvo", "DH12",
                 "{unit} is silenced, and loses its round.", stand);
            continue;
        }
        dba_clear_marks(ruling);
        PUSH(ruling, STEP_SALVO, step->side, Salvo, .next = stand + 1);
        land_round(ruling, &dba_state(at)->plot[plot], step->side);
        return;
    }
}
