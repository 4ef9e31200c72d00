/* GH14, GH15: who holds the objectives, who has won, and who is likely to. */
#include "systems/battles/rules/rules.h"

#include <stdlib.h>

enum { OBJECTIVE_RANGE = 3 * INCH };

static const Domain HOLDER = WORDS("holder", "allies", "axis", "neither");

static const Landmark *landmark_of(const Position *at, int objective)
{
    return &rules_of(at)->terrain.places[rules_of(at)->objectives[objective].landmark];
}

static bool on_objective(const Position *at, int objective, int body)
{
    const Landmark *place = landmark_of(at, objective);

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
             place_of_landmark(rules_of(&ruling->at)->objectives[objective].landmark));
}

/* An objective stays with the last side to have been seen alone on it. */
static void measure_holders(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int present[OBJECTIVES_LIMIT] = {0};
    Bodies bodies;

    for (int side = 0; side < SIDES; side++) {
        battles_known_bodies(at, side, &bodies);
        EACH (body, bodies)
            for (int i = 0; battles_fights(at, body) && i < rules_of(at)->objective_count; i++)
                present[i] |= on_objective(at, i, body) << side;
    }
    for (int i = 0; i < rules_of(at)->objective_count; i++)
        if (present[i] == 1 || present[i] == 2)
            hand_over(ruling, i, present[i] - 1);
}

void battles_ask_holders(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);

    for (int i = 0; refereeing(at) && i < rules->objective_count; i++) {
        if (battle_at(at)->day < rules->days && i != rules->force[0].supply_area &&
            i != rules->force[1].supply_area)
            continue;

        int holder = ask(ruling, CHARTS, (Type)NAMED(&HOLDER), "Which side was last alone in %s?",
                         landmark_of(at, i)->name);

        hand_over(ruling, i, holder < SIDES ? holder : NONE);
    }
}

static int stands_lost(const Position *at, int side)
{
    int lost = 0;

    EACH_STAND (unit, at)
        lost +=
            stand_at(at, unit)->lost && side_of(at, unit) == side && parent_at(at, unit)->listed;
    return lost;
}

static bool is_wiped_out(const Position *at, int side)
{
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && battles_fights(at, unit))
            return false;
    return battles_strength(at, side) == 0 && stands_lost(at, side) > 0;
}

void battles_take_stock(Ruling *ruling)
{
    if (!refereeing(&ruling->at))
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
    int score = stands_lost(at, enemy_of(side)) * rules->kill_worth;

    for (int i = 0; i < rules->objective_count; i++)
        score += holder_at(at, i) == side ? rules->objectives[i].worth : 0;
    return score;
}

static void add_nearness(const Position *at, const Verdict *verdict, Line *out)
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
        add_nearness(at, verdict, out);
    if (verdict->holds != NONE)
        line_add(out, "%s%s in their hands", verdict->near == NONE ? "" : " and ",
                 landmark_of(at, verdict->holds)->name);
    line_add(out, ".");
}

static bool is_near(Ruling *ruling, const Verdict *verdict)
{
    const Position *at = &ruling->at;
    Circle reach = {rules_of(at)->terrain.places[verdict->near].at, verdict->within};
    Bodies near = {0};
    Line what = {0};

    if (refereeing(at)) {
        add_nearness(at, verdict, &what);
        return ask(ruling, verdict->side, (Type)FLAG, "Have the %s %s?",
                   side_title(at->world, verdict->side), what.text);
    }
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == verdict->side && body_at(at, unit)->placed &&
            battles_fights(at, unit) && base_meets_circle(outline_of(at, unit), reach))
            near.unit[near.count++] = unit;
    if (verdict->supplied)
        battles_trace_supply(ruling, verdict->side, &near);
    EACH (unit, near)
        if (!verdict->supplied || !battalion_at(at, unit)->isolated)
            return true;
    return false;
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

    if (!refereeing(at)) {
        EACH_BATTALION (unit, at)
            battles_reveal(ruling, unit);
        measure_holders(ruling);
    }
    for (int i = 0; i < rules->verdict_count; i++) {
        const Verdict *verdict = &rules->verdicts[i];

        if ((verdict->holds == NONE || holder_at(at, verdict->holds) == verdict->side) &&
            (verdict->near == NONE || is_near(ruling, verdict))) {
            declare(ruling, verdict->outcome, verdict->text);
            return;
        }
    }

    int lead = battles_score(at, 0) - battles_score(at, 1);

    line_add(&reason, "At nightfall the score is %s %d, %s %d.", side_title(at->world, 0),
             battles_score(at, 0), side_title(at->world, 1), battles_score(at, 1));
    declare(ruling, lead == 0 ? DRAW : lead < 0, reason.text);
}

/* What a stand brings to a fight, in tenths. */
static int weight_of(const Position *at, int unit)
{
    const Stand *stand = stand_at(at, unit);
    int weight = battles_morale_number(&rules_of(at)->charts, parent_at(at, unit)->morale);

    if (stand->arm == ARM_ARMOUR)
        weight += 2 * (stand->gun + stand->armour);
    return stand->suppressed ? weight * 2 / 3 : weight;
}

/* Side 0's share of an objective, in thousandths: its weight there, discounted by distance. The
 * discount steepens as time runs out. */
static int share_of(const Position *at, int objective, int turns_left)
{
    int64_t pull[SIDES] = {1, 1};
    int64_t reach = 2 * INCH + turns_left * INCH / 2;
    int holder = holder_at(at, objective);

    if (holder != NONE)
        pull[holder] += 4000;
    EACH_STAND (unit, at) {
        if (side_of(at, unit) == NONE || !battles_fights(at, unit))
            continue;

        int64_t distance = body_at(at, unit)->placed && !refereeing(at)
                               ? point_distance(anchor_of(at, unit), landmark_of(at, objective)->at)
                               : rules_of(at)->terrain.width / 3;

        pull[side_of(at, unit)] +=
            1000 * weight_of(at, unit) * reach * reach / (reach * reach + distance * distance);
    }
    return (int)(1000 * pull[0] / (pull[0] + pull[1]));
}

void battles_standing(const Position *at, Standing *standing)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_at(at);
    int turns_left = max_int((rules->days - battle->day + 1) * rules->hours - battle->hour, 0);
    int weight[SIDES] = {0};
    int ground = 0;
    int worth = 1;

    EACH_STAND (unit, at)
        if (side_of(at, unit) != NONE && battles_fights(at, unit))
            weight[side_of(at, unit)] += weight_of(at, unit);
    for (int i = 0; i < rules->objective_count; i++) {
        ground += rules->objectives[i].worth * (2 * share_of(at, i, turns_left) - 1000);
        worth += rules->objectives[i].worth;
    }
    for (int side = 0; side < SIDES; side++) {
        standing->strength[side] = battles_strength(at, side);
        standing->score[side] = battles_score(at, side);
    }

    int edge = ground / worth + 1000 * (weight[0] - weight[1]) / (weight[0] + weight[1] + 1);

    if (rules->verdict_count == 0)
        edge += 1000 * (stands_lost(at, 1) - stands_lost(at, 0)) * rules->kill_worth / (worth + 4);
    standing->chance = 500 + 499 * edge / (abs(edge) + 200 + 30 * turns_left);
    if (at->state->outcome != NONE)
        standing->chance = at->state->outcome == DRAW ? 500 : at->state->outcome == 0 ? 1000 : 0;
}
