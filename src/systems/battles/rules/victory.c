/* GH14, GH15: who holds the objectives, and who has won. */
#include "systems/battles/rules/facts.h"

enum { OBJECTIVE_RANGE = 3 * INCH };

static bool on_objective(const Position *at, int objective, int body)
{
    const Landmark *place =
        &rules_of(at)->terrain.places[rules_of(at)->objectives[objective].place];

    if (place->shape >= 0)
        return shape_contains(&rules_of(at)->terrain.shapes[place->shape],
                              base_centre(outline_of(at, body)));
    return base_meets_circle(outline_of(at, body), (Circle){place->at, OBJECTIVE_RANGE});
}

static void hand_over(Ruling *ruling, int objective, int side)
{
    if (*holder_in(ruling, objective) == side)
        return;
    *holder_in(ruling, objective) = side;
    if (side != NONE)
        EMIT(ruling, EVERYONE, "objective", "GH15", "The {side:side} hold {place}.", side,
             place_of_landmark(rules_of(&ruling->at)->objectives[objective].place));
}

/* An objective stays with the last side to have been seen alone on it. */
static void measure_holders(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int present[OBJECTIVES_LIMIT + SPARE_OBJECTIVES] = {0};

    for (int side = 0; side < SIDES; side++)
        EACH_KNOWN_BODY (body, at, side)
            if (is_measured(at, body) && battles_fights(at, body))
                for (int i = 0; i < rules_of(at)->objective_count; i++)
                    present[i] |= on_objective(at, i, body) << side;
    for (int i = 0; i < rules_of(at)->objective_count; i++)
        if (present[i] == 1 || present[i] == 2)
            hand_over(ruling, i, present[i] - 1);
}

/* Until the last night, only the supply areas matter. */
void battles_confirm_holders(Ruling *ruling)
{
    const Rules *rules = rules_of(&ruling->at);

    EACH_OBJECTIVE (i, &ruling->at)
        if (battle_in(ruling)->day >= battles_days(&ruling->at, 0) ||
            i == rules->force[0].supply_area || i == rules->force[1].supply_area)
            hand_over(ruling, i, battles_holder(ruling, i));
}

int battles_stands_lost(const Position *at, int side)
{
    int lost = 0;

    EACH_IN_RUN (unit, rules_of(at)->force[side].stands) {
        const Stand *stand = stand_at(at, unit);

        if (stand->lost && stand->battalion != NONE) {
            const Battalion *battalion = battalion_at(at, stand->battalion);

            lost += battalion->side == side && battalion->listed;
        }
    }
    return lost;
}

static bool is_wiped_out(const Position *at, int side)
{
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && battles_fights(at, unit))
            return false;
    return battles_strength(at, side) == 0 && battles_stands_lost(at, side) > 0;
}

void battles_take_stock(Ruling *ruling)
{
    measure_holders(ruling);
    for (int side = 0; side < SIDES; side++)
        if (is_wiped_out(&ruling->at, side) && ruling->state->outcome == NONE) {
            EMIT(ruling, EVERYONE, "result", "GH15",
                 "The {loser:side} have nothing left to fight with. "
                 "The {side:side} win.",
                 side, enemy_of(side));
            declare_result(ruling, enemy_of(side));
        }
}

int battles_score(const Position *at, int side)
{
    const Rules *rules = rules_of(at);
    int score = battles_stands_lost(at, enemy_of(side)) * rules->kill_worth;

    for (int i = 0; i < rules->objective_count; i++)
        score += holder_at(at, i) == side ? battles_worth(at, i) : 0;
    return score;
}

void battles_add_nearness(const Position *at, const Verdict *verdict, Line *out)
{
    line_add(out, "%s battalion within %g inches of %s", verdict->supplied ? "an unisolated" : "a",
             inches(verdict->within), rules_of(at)->terrain.places[verdict->near].name);
}

void battles_add_verdict(const Position *at, const Verdict *verdict, Line *out)
{
    if (verdict->outcome == DRAW)
        line_add(out, "It is a draw");
    else
        line_add(out, "The %s win", side_title(at->world, verdict->outcome));
    if (verdict->near == NONE && verdict->holds == NONE) {
        line_add(out, " if nothing above applies.");
        return;
    }
    if (verdict->side == verdict->outcome)
        line_add(out, " if they end with ");
    else
        line_add(out, " if the %s end with ", side_title(at->world, verdict->side));
    if (verdict->near != NONE)
        battles_add_nearness(at, verdict, out);
    if (verdict->holds != NONE)
        line_add(out, "%s%s in their hands", verdict->near == NONE ? "" : " and ",
                 rules_of(at)->objectives[verdict->holds].name);
    line_add(out, ".");
}

static void declare(Ruling *ruling, int outcome, const char *reason)
{
    if (outcome == DRAW)
        emit_text(ruling, EVERYONE, "result", "GH15", "%s%sThe battle is drawn.", reason,
                  *reason ? " " : "");
    else
        emit_text(ruling, EVERYONE, "result", "GH15", "%s%sThe %s win.", reason, *reason ? " " : "",
                  side_title(ruling->at.world, outcome));
    declare_result(ruling, outcome);
}

void battles_judge(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Line reason = {0};

    EACH_BATTALION (unit, at)
        if (is_measured(at, unit))
            battles_reveal(ruling, unit);
    measure_holders(ruling);
    for (int i = 0; i < rules->verdict_count; i++) {
        const Verdict *verdict = &rules->verdicts[i];

        if ((verdict->holds == NONE || holder_at(at, verdict->holds) == verdict->side) &&
            (verdict->near == NONE || battles_is_near(ruling, verdict))) {
            declare(ruling, verdict->outcome, verdict->text);
            return;
        }
    }

    int lead = battles_score(at, 0) - battles_score(at, 1);

    line_add(&reason, "At nightfall the score is %s %d, %s %d.", side_title(at->world, 0),
             battles_score(at, 0), side_title(at->world, 1), battles_score(at, 1));
    declare(ruling, lead == 0 ? DRAW : lead < 0, reason.text);
}
