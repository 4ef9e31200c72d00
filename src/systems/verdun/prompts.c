/* What is asked for at the steps of movement, fire and assault, in either mode. */
#include "kit/lists.h"
#include "systems/verdun/rules/rules.h"

static const char *zwehl_hint(const Position *at)
{
    return battle_of(at)->zwehl == ZWEHL_UNASKED
               ? "; " WORDED("\"zwehl\"", "`zwehl`") " rolls for more"
               : "";
}

static void add_counterattacks_due(const Position *at, Line *out)
{
    if (acting_side(at) == FRENCH && verdun_counterattacks_due(at) > 0)
        line_add(out, " Counterattacks still due: %d.", verdun_counterattacks_due(at));
}

void verdun_prompt_move(const Position *at, const Step *step, Line *out)
{
    int side = acting_side(at);
    int left = verdun_assaults_left(at, side);
    bool reported = step->side == REFEREE;

    if (reported)
        line_add(out, "Move the %s on the table. Report guns that moved and units that go to rest.",
                 side_title(at->world, side));
    else
        line_add(out, "Move units, stacks or formations. Guns that move cannot fire.");
    if (verdun_held_fast(at, side))
        line_add(out, " %s",
                 reported ? "Report each retreat toward Verdun before making it."
                          : "A move toward Verdun needs a roll, unless to counterattack.");
    add_counterattacks_due(at, out);
    if (left < UNITS_LIMIT)
        line_add(out, " Only %d battalions may assault today%s.", left, zwehl_hint(at));
}

/* It stays the same while guns are laid, so that it is not printed again after each order. */
void verdun_prompt_fire(const Position *at, const Step *step, Line *out)
{
    int side = acting_side(at);
    bool reply = step->type == STEP_COUNTER_BATTERY;
    int shells = verdun_shells_left(at, side);

    EACH_COUNTER (unit, at)
        shells += unit->side == side && unit->target != NONE;
    if (step->side == REFEREE) {
        line_add(out,
                 "Report the %s %s, a line for each hex: the guns, the units under fire, and "
                 "\"fort\" if they are in one.",
                 verdun_nationality(side), reply ? "counter-battery fire" : "bombardment");
        return;
    }
    line_add(out, "Lay your guns%s, and " WORDED("say done to fire", "press Done to fire") ".",
             reply ? " on those that have just fired" : "");
    line_add(out, " There are shells for %d %s", shells, shells == 1 ? "battery" : "batteries");
    if (reply == (side == FRENCH))
        line_add(out, ", now or in %s", reply ? "your own bombardment" : "counter-battery");
    if (side == GERMAN && battle_of(at)->phosgene > 0)
        line_add(out, "; phosgene shoots left: %d", battle_of(at)->phosgene);
    line_add(out, ".");
}

static void add_rout_moves(const Position *at, const Party *through, Line *out)
{
    bool stands[HEXES_LIMIT] = {0};
    int hexes[HEXES_LIMIT], count = 0;

    EACH_IN_PARTY (unit, at, through)
        if (unit->hex != NONE)
            stands[unit->hex] = true;
    EACH_HEX (hex, at)
        if (stands[hex])
            hexes[count++] = hex;
    if (count == 0)
        return;
    line_add(out, " %s may move after the rout, from ", verdun_party_name(at, through).text);
    verdun_add_hexes(at, hexes, count, "and", out);
    line_add(out, ".");
}

void verdun_prompt_assault(const Position *at, const Step *step, Line *out)
{
    int left = verdun_assaults_left(at, acting_side(at));
    Party pledged = {0}, through = {0};

    EACH_UNIT (i, at) {
        if (unit_of(at, i)->pledged && verdun_may_assault(at, i, NULL))
            enlist(&pledged, i);
        if (unit_of(at, i)->points > 0 && step->side != REFEREE)
            enlist(&through, i);
    }
    if (step->side == REFEREE)
        line_add(out,
                 "Report the %s assaults, a line for each: the attackers, the defenders and their "
                 "terrain.",
                 verdun_nationality(acting_side(at)));
    else
        line_add(out,
                 "Assault one hex at a time" TYPED("; \"odds attack HEX\" shows the risk") ".");
    if (left < UNITS_LIMIT)
        line_add(out, " %d more battalion%s may assault today%s.", left, plural(left),
                 zwehl_hint(at));
    if (verdun_check_flame(at, NULL)) {
        int flames = verdun_flamethrowers(at, 0) - battle_of(at)->flames_used;

        line_add(out, " You have %d flamethrower%s ready.", flames, plural(flames));
    }
    add_counterattacks_due(at, out);
    if (pledged.count > 0)
        line_add(out, " %s moved to counterattack, and must assault if possible.",
                 verdun_party_name(at, &pledged).text);
    if (through.count > 0)
        add_rout_moves(at, &through, out);
}
