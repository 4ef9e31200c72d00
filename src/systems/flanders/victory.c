/* FH13: who holds the objectives, who has won, and who is likely to. */
#include "systems/flanders/flanders.h"

static bool can_hold(const Unit *unit)
{
    return on_table(unit) && is_foot(unit->type) && unit->state != DEMORALIZED;
}

int flanders_holder(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    Circle ground = {rules->terrain.places[place].at, rules->figures.hold_range};
    int holder = NONE;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (can_hold(unit) && base_meets_circle(outline_of(unit), ground))
            holder = holder == NONE || holder == unit->side ? unit->side : DRAW;
    }
    return holder;
}

int flanders_objectives_held(const Position *at)
{
    const Rules *rules = rules_of(at);
    int held = 0;

    for (int i = 0; i < rules->objective_count; i++)
        held += flanders_holder(at, rules->objective[i]) == rules->attacker;
    return held;
}

int flanders_needed_to_win(const Position *at)
{
    return rules_of(at)->win > 0 ? rules_of(at)->win : battle_of(at)->objectives / 2 + 1;
}

int flanders_needed_to_draw(const Position *at)
{
    return min_int(max_int(rules_of(at)->draw, 1), flanders_needed_to_win(at));
}

/* The game ends early when the attacker has no infantry left, or the defender nothing at all. */
void flanders_check_collapse(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int attacker = rules_of(at)->attacker;
    bool infantry = false, defence = false;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        infantry |= in_play(unit) && unit->side == attacker && is_foot(unit->type);
        defence |= in_play(unit) && unit->side != attacker;
    }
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
    int attacker = rules_of(at)->attacker;
    int objectives = battle_of(at)->objectives;
    int held = !refereeing(at)
                   ? flanders_objectives_held(at)
                   : ask(ruling, attacker, (Type)NUMBER(0, objectives),
                         "How many objectives do the %s hold, with infantry that is not "
                         "demoralized and none of the enemy's as near?",
                         side_title(at->world, attacker));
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

/* ---- The estimate. Chances are in thousandths. */

enum {
    CERTAIN = 1000,
    ATTACK_PACE = 250, /* hundredths a turn, with wire, fire and lost orders allowed for */
    DEFENCE_REACH = 8 * INCH,
    DEFENCE_WEIGHT = 4,
    FRICTION = 400, /* men's worth of resistance where there is nobody */
};

static int fighting_worth(const Unit *unit)
{
    static const int PER_CENT[] = {[STEADY] = 100, [PINNED] = 75, [DEMORALIZED] = 25};

    return in_play(unit) ? unit->men * PER_CENT[unit->state] / 100 : 0;
}

/* The attackers who can still get there, against the defenders who are near. */
static int chance_of_taking(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    Point goal = rules->terrain.places[place].at;
    int turns = max_int(battle_of(at)->last_turn - max_int(at->state->turn, rules->opening), 0);
    int reach = turns * ATTACK_PACE + rules->figures.hold_range + BASE_SIZE;
    int64_t attack = 0, defence = FRICTION;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        int distance = base_distance(outline_of(unit), goal);
        int64_t worth = fighting_worth(unit) / (is_foot(unit->type) ? 1 : 3);

        if (unit->side == rules->attacker)
            attack += worth * max_int(0, reach - distance) / reach * DEFENCE_REACH /
                      (DEFENCE_REACH + distance);
        else
            defence += DEFENCE_WEIGHT * worth * DEFENCE_REACH * DEFENCE_REACH /
                       (DEFENCE_REACH * DEFENCE_REACH + 4 * (int64_t)distance * distance) *
                       (turns + 2) / (turns + 6);
    }
    return (int)(CERTAIN * attack / (attack + defence));
}

static int attackers_chance(const Position *at)
{
    const Rules *rules = rules_of(at);
    int holding[OBJECTIVES_LIMIT + 1] = {CERTAIN * CERTAIN}; /* of holding just so many */
    int chance = 0;

    for (int i = 0; i < rules->objective_count; i++) {
        int taken = chance_of_taking(at, rules->objective[i]);

        for (int held = i; held >= 0; held--) {
            int moved = holding[held] * taken / CERTAIN;

            holding[held + 1] += moved;
            holding[held] -= moved;
        }
    }
    for (int held = flanders_needed_to_draw(at); held <= rules->objective_count; held++)
        chance += held >= flanders_needed_to_win(at) ? holding[held] : holding[held] / 2;
    return chance / CERTAIN;
}

void flanders_standing(const Position *at, Standing *standing)
{
    const Rules *rules = rules_of(at);
    int attacker = rules->attacker;
    int worth[SIDES] = {1, 1}, start[SIDES] = {1, 1};

    *standing = (Standing){0};
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        standing->strength[unit->side] += in_play(unit) ? unit->men : 0;
        worth[unit->side] += fighting_worth(unit);
        start[unit->side] += unit->status != SPARE ? unit->size * MEN_A_BASE : 0;
    }

    /* Who has kept more of his army: all that can be said of a table that the program cannot see.
     */
    int kept = (int)((int64_t)CERTAIN * worth[attacker] / start[attacker]);
    int lost = CERTAIN - (int)((int64_t)CERTAIN * worth[1 - attacker] / start[1 - attacker]);
    int chance = (kept + lost) / 2;

    if (!refereeing(at)) {
        standing->score[attacker] = flanders_objectives_held(at);
        standing->score[enemy_of(attacker)] = rules->objective_count - standing->score[attacker];
        chance = (4 * attackers_chance(at) + chance) / 5;
    }
    chance = clamp_int(chance, 1, CERTAIN - 1);
    standing->chance = attacker == ALLIES ? chance : CERTAIN - chance;
    if (at->state->outcome != NONE)
        standing->chance = at->state->outcome == DRAW     ? CERTAIN / 2
                           : at->state->outcome == ALLIES ? CERTAIN
                                                          : 0;
}
