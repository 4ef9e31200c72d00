/* Moving units, stacks and formations (VH13), under the French order not to retreat (V6, V8). */
#include "systems/verdun/rules/rules.h"

bool verdun_may_move(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    if (at_step(at, STEP_ASSAULT))
        return unit->points > 0 ||
               refuse(why, "Only battalions that have just won a rout may move now (VH18).");
    if (!unit->moved && unit->fired == NOT_FIRED && (!unit->balked || good_infantry(unit)))
        return true;
    return why && refuse(why, "%s %s.", verdun_name(at, index),
                         unit->moved    ? "has already moved"
                         : unit->balked ? "was refused its retreat, and cannot counterattack (V6)"
                                        : "has fired this turn, so it stays (VH11)");
}

int verdun_allowance(const Position *at, const Unit *unit)
{
    return at_step(at, STEP_ASSAULT) ? unit->points : arm_of(at, unit)->move;
}

/* V6 binds the movement step alone: a rout's moves belong to a counterattack (V8). */
bool verdun_held_fast(const Position *at, int side)
{
    return side == FRENCH && !at_step(at, STEP_ASSAULT) && verdun_retreat_forbidden(at, today(at));
}

bool verdun_move_is_retreat(const Position *at, int side, int from, int to)
{
    const unsigned char *verdun = rules_of(at)->home[FRENCH];

    return verdun[to] < verdun[from] && verdun_held_fast(at, side);
}

bool verdun_must_stand(const Position *at, const Unit *unit)
{
    return unit->balked && !at_step(at, STEP_ASSAULT);
}

bool verdun_try_retreat(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = edit_unit(ruling, index);
    Withdrawal effect = verdun_roll_retreat(ruling, today(at), verdun_name(at, index));

    if (effect == WITHDRAWAL_REFUSED) {
        unit->balked = true;
        EMIT(ruling, EVERYONE, "balk", "V6",
             "{unit} fails its retreat roll: it is ordered to stand{able?, and may move only to "
             "counterattack|}.",
             index, good_infantry(unit));
        return false;
    }
    if (effect == WITHDRAWAL_DEMORALIZED && !unit->demoralized) {
        unit->demoralized = true;
        EMIT(ruling, EVERYONE, "demoralized", "V6",
             "{unit} falls back against orders, demoralized.", index);
    }
    return true;
}

static void tell_move(Ruling *ruling, const Party *party, int from, int to, bool counterattack)
{
    int first = party->unit[0];

    if (party->count == 1)
        EMIT(ruling, EVERYONE, "move", NULL,
             "{unit} moves from {from:hex} to {to:hex}{counterattack?, to counterattack|}.", first,
             from, to, counterattack);
    else
        EMIT(ruling, EVERYONE, "move", NULL,
             "{unit} and {others} more move from {from:hex} to {to:hex}"
             "{counterattack?, to counterattack|}.",
             first, party->count - 1, from, to, counterattack);
}

void verdun_march(Ruling *ruling, const Party *party, int to, const int *previous,
                  bool counterattack)
{
    const Position *at = &ruling->at;
    int side = unit_of(at, party->unit[0])->side;
    int from = unit_of(at, party->unit[0])->hex;
    bool retreat = !counterattack && verdun_move_is_retreat(at, side, from, to);
    int path[HEXES_LIMIT];
    Party gone;

    gone.count = 0;
    for (int i = 0; i < party->count; i++) {
        Unit *unit = edit_unit(ruling, party->unit[i]);

        if (retreat && !verdun_try_retreat(ruling, party->unit[i]))
            continue;
        unit->hex = to;
        unit->moved = true;
        unit->points = 0;
        unit->pledged = counterattack;
        enlist(&gone, party->unit[i]);
    }
    if (gone.count == 0)
        return;
    tell_move(ruling, &gone, from, to, counterattack);
    for (int i = 0, length = hex_path(&rules_of(at)->map.grid, previous, to, path); i < length; i++)
        verdun_enter(ruling, side, path[i]);
}

/* The hex in reach that is nearest the goal and has room; NONE if none is nearer than its own. */
static int best_step(const Position *at, const Survey *survey, int index, const unsigned char *goal,
                     int *previous)
{
    const Unit *unit = unit_of(at, index);
    int spent[HEXES_LIMIT];
    int best = unit->hex;

    if (verdun_must_stand(at, unit) || !verdun_may_move(at, index, NULL))
        return NONE;
    verdun_reach(at, survey, unit->side, unit->hex, verdun_allowance(at, unit), spent, previous);
    EACH_HEX (hex, at) {
        if (spent[hex] <= 0 || verdun_room(at, survey, unit->side, hex) == 0)
            continue;
        if (goal[hex] < goal[best] || (goal[hex] == goal[best] && spent[hex] < spent[best]))
            best = hex;
    }
    return best == unit->hex ? NONE : best;
}

bool verdun_can_approach(const Position *at, const Party *party, const unsigned char *goal)
{
    Survey survey;

    verdun_survey(at, &survey);
    for (int i = 0; i < party->count; i++)
        if (best_step(at, &survey, party->unit[i], goal, NULL) != NONE)
            return true;
    return false;
}

void verdun_approach(Ruling *ruling, const Party *party, const unsigned char *goal)
{
    const Position *at = &ruling->at;
    int previous[HEXES_LIMIT];
    Survey survey;
    Party group;

    /* The nearest go first, to make room for those behind. */
    for (int distance = 1; distance < FAR; distance++) {
        for (int i = 0; i < party->count; i++) {
            const Unit *leader = unit_of(at, party->unit[i]);

            if (goal[leader->hex] != distance)
                continue;
            verdun_survey(at, &survey);

            int to = best_step(at, &survey, party->unit[i], goal, previous);
            int room = to == NONE ? 0 : verdun_room(at, &survey, leader->side, to);

            group.count = 0;
            for (int j = i; j < party->count && group.count < room; j++)
                if (verdun_alike(leader, unit_of(at, party->unit[j])))
                    enlist(&group, party->unit[j]);
            if (group.count > 0)
                verdun_march(ruling, &group, to, previous, false);
        }
    }
}
