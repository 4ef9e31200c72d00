/* Breaking out of a cleared hex, for the blocks and for the pool (S12, S14). */
#include "systems/despair/rules/facts.h"

bool despair_may_break_out(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);
    int side = at->state->phasing == blocks_side(at) ? blocks_side(at) : pool_side(at);

    return ground->victors > 0 &&
           (ground->breached || despair_stock(at, side, army_of(at, side)->counters) > 0);
}

void despair_exploit(Ruling *ruling, const Step *step)
{
    if (despair_count(&ruling->at, despair_may_break_out) > 0)
        SEQUENCE(ruling, {STEP_BREAKOUT, step->side});
}

void despair_spend_counter(Ruling *ruling, int side, int hex)
{
    Despair *game = game_in(ruling);

    if (game->hex[hex].breached)
        return;
    game->hex[hex].breached = true;
    game->army[side].counters = max_int(0, game->army[side].counters - 1);
    EMIT(ruling, EVERYONE, "breakout", "S12",
         "The {side} spend a tank counter to break out of {hex}!", side, hex);
}

void despair_break_out(Ruling *ruling, int from, int to, int cv)
{
    Hex *source = hex_in(ruling, from);
    int before = cv_in(source);

    despair_spend_counter(ruling, blocks_side(&ruling->at), from);
    if (pool_holds(&ruling->at, to))
        hex_in(ruling, to)->open = true;
    despair_march(ruling, from, to, cv, false);
    source->victors -= before - cv_in(source);
}

bool despair_open_to_breakout(const Position *at, int hex)
{
    return blocks_hold(at, hex) && hex_of(at, hex)->attack == 0;
}

/* Asks for one breakout at a time; then those that met blocks attack them. */
void despair_pool_exploit(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    EACH_HEX (hex, at) {
        if (!despair_may_break_out(at, hex) || !despair_ground_beyond(at, hex))
            continue;
        push_step(ruling, *step);
        despair_choose_breakout(ruling, hex);
        return;
    }
    push_step(ruling, (Step){STEP_NEXT_COMBAT, step->side});
}

void despair_pool_breaks_out(Ruling *ruling, int from, int to)
{
    const Position *at = &ruling->at;
    Hex *source = hex_in(ruling, from), *target = hex_in(ruling, to);
    int cv = min_int(source->victors, source->seen_cv);

    despair_spend_counter(ruling, pool_side(at), from);
    source->victors = 0;
    despair_reveal(ruling, from, -cv);
    despair_reveal(ruling, to, cv);
    target->seen_blocks = HEX_BLOCKS;
    INSTRUCT(ruling, "place", "SH18",
             "Take {cv} CV off its blocks at {from:hex}, to go into {to:hex}.", cv, from, to);
    if (target->manned) {
        target->attack = cv;
        target->open = true;
        return;
    }
    EMIT(ruling, EVERYONE, "control", "S14", "{cv} CV pour into {hex}, and find it empty.", cv, to);
    despair_take(ruling, to, pool_side(at));
    despair_survey(ruling);
}
