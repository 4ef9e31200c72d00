/* FH13: who holds the objectives, and who has won. */
#include "systems/flanders/rules/facts.h"

bool flanders_stands_on(const Unit *unit, Circle ground)
{
    return is_foot(unit->type) && unit->state != DEMORALIZED &&
           may_be_near(unit, ground.centre, ground.radius) &&
           base_meets_circle(outline_of(unit), ground);
}

int flanders_holder(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    Circle ground = {rules->terrain.places[place].at, rules->charts.figures.hold_range};
    int holder = NONE;

    EACH_ON_TABLE (unit, at)
        if (flanders_stands_on(unit, ground))
            holder = holder == NONE || holder == unit->side ? unit->side : DRAW;
    return holder;
}

int flanders_objectives_held(const Position *at)
{
    int held = 0;

    EACH_OBJECTIVE (objective, at)
        held += flanders_holder(at, objective->place) == battle_of(at)->attacker;
    return held;
}

/* The game ends early when the attacker has lost all his infantry, or the defender everything. A
 * side that has lost nothing may have yet to `add` its troops. */
void flanders_check_collapse(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int attacker = battle_of(at)->attacker;
    bool left[SIDES] = {false, false}, lost[SIDES] = {false, false};

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side == attacker && !is_foot(unit->type))
            continue;
        left[unit->side] |= in_play(unit);
        lost[unit->side] |= unit->status == GONE;
    }

    bool infantry = left[attacker] || !lost[attacker];
    bool defence = left[enemy_of(attacker)] || !lost[enemy_of(attacker)];

    if ((infantry && defence) || ruling->state->outcome != NONE)
        return;

    int winner = infantry ? attacker : enemy_of(attacker);

    EMIT(ruling, EVERYONE, "result", "FH13",
         "The {side:side} win: {attack?no defender is left|the attack has no infantry left}.",
         winner, infantry);
    declare_result(ruling, winner);
}

void flanders_judge(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int attacker = battle_of(at)->attacker;
    int objectives = battle_of(at)->objectives;
    int held = facts_of(ruling)->objectives_held(ruling);
    int outcome = held >= flanders_needed_to_win(at)    ? attacker
                  : held >= flanders_needed_to_draw(at) ? DRAW
                                                        : enemy_of(attacker);

    if (outcome == DRAW)
        EMIT(ruling, EVERYONE, "result", "FH13",
             "A draw: the {side:side} hold {held} of {objectives|objective|objectives}.", attacker,
             held, objectives);
    else
        EMIT(ruling, EVERYONE, "result", "FH13",
             "The {side:side} win: the attack holds {held} of {objectives|objective|objectives}.",
             outcome, held, objectives);
    declare_result(ruling, outcome);
}
