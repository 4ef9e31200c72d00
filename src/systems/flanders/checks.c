/* What keeps a state sound and lawful, and guessing at the secrets of one. */
#include "systems/flanders/rules/rules.h"

enum { ARRIVALS_IN_TEN = 7 };

/* What a unit is seen to do is the best guess at the order that it holds. */
static Order order_seen(const Unit *unit)
{
    Order order = FLANDERS_NO_ORDER;

    order.number = unit->obeyed;
    if (unit->sheaf.laid) {
        order.kind = ORDER_BARRAGE;
        order.number = unit->sheaf.order;
        order.target = spot_of(unit->sheaf.centre);
        order.gas = unit->sheaf.gas;
    } else if (unit->action == ORDER_ADVANCE) {
        order.kind = ORDER_ADVANCE;
    }
    return order;
}

/* F8: the men are known only to the base, and to the band of the last report. */
static int guess_men(const Rules *rules, const Unit *unit, bool reported, Dice *dice)
{
    int start = unit->size * MEN_A_BASE;
    int men = unit->bases * MEN_A_BASE;

    if (unit->status == EXPECTED)
        return men;
    for (int guesses = 0; guesses < 8; guesses++) {
        men = unit->bases * MEN_A_BASE - dice_below(dice, MEN_A_BASE / (reported ? 1 : 2));
        if (!reported || flanders_band(rules, start, men) == unit->band)
            break;
    }
    return men;
}

void flanders_invent(const World *world, State *state, int side, Dice *dice)
{
    const Rules *rules = world->rules;
    Battle *battle = (Battle *)state;

    for (int i = 0; i < rules->unit_count; i++) {
        Unit *unit = &battle->unit[i];
        bool ours = unit->side == side;

        /* The best guess at a reserve is what the scenario says. */
        if (unit->status == EXPECTED && !ours && side != REFEREE) {
            unit->arrives = rules->entry[i].start.arrives;
            unit->at = rules->entry[i].start.at;
        }
        if (!in_play(unit) || side == REFEREE)
            continue;
        unit->men =
            state->turn == 0 ? unit->bases * MEN_A_BASE : guess_men(rules, unit, ours, dice);
        unit->order = order_seen(unit);
        if (ours && (!flanders_unconfirmed(unit) || dice_below(dice, 10) < ARRIVALS_IN_TEN))
            unit->order = unit->sent;
        if (!ours && unit->sheaf.speed > 0)
            unit->sheaf.end = bounds_clamp(terrain_bounds(&rules->terrain),
                                           point_step(unit->sheaf.centre, unit->sheaf.facing,
                                                      rules->charts.figures.roll_length / 2));
    }
}

static bool order_sound(const Position *at, int index, const Order *order, Line *why)
{
    if (order->kind == NONE || (order->kind == ORDER_BARRAGE && !is_gun(unit_of(at, index)->type)))
        return refuse(why, "%s has an order that it could not carry out.",
                      flanders_name(at, index));
    return true;
}

static bool unit_sound(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);
    const char *name = flanders_name(at, index);
    const int words[] = {unit->side, unit->type, unit->quality, unit->status, unit->state,
                         unit->band, unit->fire, unit->action,  unit->forward};

    for (int i = 0; i < COUNT(words); i++)
        if (words[i] == NONE)
            return refuse(why, "No field of %s may be none.", name);
    if (in_play(unit) && unit->men == 0)
        return refuse(why, "%s would be in play with no men. Set its men first.", name);
    if (unit->bases != flanders_bases_for(unit->men) || unit->bases > unit->size)
        return refuse(why, "%s would have more men than its size, or the wrong bases for them.",
                      name);
    if (unit->sheaf.laid && (!on_table(unit) || !is_gun(unit->type)))
        return refuse(why, "Only guns on the table have a sheaf, and %s is not that.", name);
    return order_sound(at, index, &unit->order, why) && order_sound(at, index, &unit->sent, why) &&
           order_sound(at, index, &unit->draft, why);
}

bool flanders_sound(const Position *at, Line *why)
{
    const State *state = at->state;

    if (state->turn < 0 || state->turn > TURNS_LIMIT)
        return refuse(why, "The turn must be from 0 to %d.", TURNS_LIMIT);
    if (battle_of(at)->last_turn > TURNS_LIMIT)
        return refuse(why, "A game has at most %d turns, with its bombardment.", TURNS_LIMIT);
    if (flanders_zero(at, 0) % 100 >= 60)
        return refuse(why, "Zero hour is a time, written as 0620.");
    if (battle_of(at)->situation.protection == NONE || battle_of(at)->attacker == NONE)
        return refuse(why, "Neither the protection nor the attacker may be none.");
    for (int i = 0; i < state->depth; i++) {
        const Step *step = &state->agenda[i];
        bool by_side =
            step->type == STEP_PLAN || step->type == STEP_ORDER || step->type == STEP_PASSED;

        if ((by_side && step->side == REFEREE) ||
            (at->world->system->steps[step->type].about[ARG(Call, unit)] &&
             ARGS(Call, step)->unit == NONE) ||
            (step->type == STEP_REPORT && !refereeing(at)))
            return refuse(why, "The agenda holds a step that this game could not reach.");
    }
    EACH_UNIT (i, at)
        if (!unit_sound(at, i, why))
            return false;
    return true;
}

bool flanders_lawful(const Position *at, Line *why)
{
    EACH_UNIT (i, at) {
        Formation formation = formation_of(unit_of(at, i));

        if (!refereeing(at) && on_table(unit_of(at, i)) && !flanders_fits(at, i, &formation))
            return refuse(why, "%s overlaps another unit, or is off the table (F16).",
                          flanders_name(at, i));
        if (unit_of(at, i)->status == EXPECTED && refereeing(at) && at->state->turn == 0 &&
            unit_of(at, i)->arrives > battle_of(at)->last_turn)
            return refuse(why, "A reserve is due after the last turn.");
    }
    if (max_int(battle_of(at)->win, battle_of(at)->draw) > battle_of(at)->objectives)
        return refuse(why, "There are only %d objectives to hold (FH13).",
                      battle_of(at)->objectives);
    return true;
}

/* F31: the battle and its arrivals are counted from the end of the bombardment. */
static void reckon_timetable(Ruling *ruling)
{
    const Position *at = &ruling->at;
    Battle *battle = battle_in(ruling);
    int shift = opening_of(at) - rules_of(at)->opening - battle->delay;

    battle->delay += shift;
    battle->last_turn =
        battle->turns > 0 ? opening_of(at) + battle->turns : max_int(1, battle->last_turn + shift);
    battle->turns = 0;
    EACH_UNIT (i, at) {
        Unit *unit = unit_in(ruling, i);

        if (unit->arrives == 0)
            continue;
        unit->arrives = clamp_int(unit->arrives + shift, 1, TURNS_LIMIT);
        if (refereeing(at) && at->state->turn == 0 && on_table(unit))
            flanders_hold_back(ruling, i, unit->arrives - opening_of(at));
    }
}

/* F5: the bases follow from the men. */
void flanders_reckon(Ruling *ruling)
{
    if (battle_of(&ruling->at)->attacker == NONE)
        return; /* the state is unsound, and will be refused */
    reckon_timetable(ruling);
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = unit_in(ruling, i);

        if (unit->status == GONE && unit->men > 0 && unit->bases == 0)
            unit->status = ON_TABLE;
        if ((in_play(unit) && unit->men == 0 && unit->bases > 0) || unit->status == GONE)
            flanders_remove(ruling, i);
        unit->bases = flanders_bases_for(unit->men);
        if (unit->state != STEADY)
            flanders_lift(ruling, i);
    }
    flanders_tidy_up(ruling);
}
