/* DH15: objectives, broken divisions and the result. */
#include "core/engine/retell.h"
#include "systems/dba/rules/facts.h"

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

bool dba_claims(const Position *at, int stand, Point centre, int facing, int objective)
{
    Circle circle = {dba_objective_point(at, objective), dba_figures(at)->objective_reach};

    return points_within(circle.centre, centre, circle.radius + STAND_EXTENT) &&
           dba_can_hold(at, stand) && !dba_is_down_next_turn(at, stand) &&
           base_meets_circle(dba_base_at(at, stand, centre, facing), circle);
}

/* An objective changes hands when one side alone has fighting troops by it. */
static void settle_objectives(Ruling *ruling)
{
    const Rules *rules = dba_rules(&ruling->at);

    for (int i = 0; i < rules->objective_count; i++) {
        int side = dba_sole_claimant(&ruling->at, i);

        if (side == NONE || dba_state(&ruling->at)->holder[i] == side)
            continue;
        dba_edit(ruling)->holder[i] = side;
        EMIT(ruling, EVERYONE, "capture", "DH15", "The {side:side} take {place}.", side,
             rules->objective[i].place);
    }
}

int dba_count_objectives(const Position *at)
{
    int count = 0;

    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        count += dba_is_objective(at, i);
    return count;
}

int dba_objectives_held(const Position *at, int side)
{
    int held = 0;

    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        held += dba_is_objective(at, i) && dba_state(at)->holder[i] == side;
    return held;
}

static void decide_on_objectives(Ruling *ruling)
{
    dba_learn_holders(ruling);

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
        if (state->division[dba_division_of(at, stand)].broken && dba_is_manned(at, stand))
            dba_lose(ruling, stand);
}

void dba_run_turn_end(Ruling *ruling, const Step *step)
{
    bool beaten[SIDES];

    (void)step;
    dba_clear_marks(ruling);
    settle_objectives(ruling);
    break_divisions(ruling, beaten);
    if (beaten[0] != beaten[1]) {
        retell_story(ruling,
                     (Event){"result", "DH15", EVERYONE,
                             "The {side:side} win: the enemy is broken.", false,
                             (const int[]){beaten[0]}, 1},
                     "The {side:side} win, having broken the other side.");
        declare_result(ruling, beaten[0]);
    } else if (beaten[0] || ruling->state->turn >= dba_turns(&ruling->at)) {
        decide_on_objectives(ruling);
    } else {
        clear_away_broken(ruling);
    }
}
