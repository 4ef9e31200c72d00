/* The guns: laying and lifting a barrage, and its deviation (F24, F34 to F36). */
#include "systems/flanders/rules/facts.h"

#include "core/engine/retell.h"

#include <stdlib.h>

static int cuts_of(const Laying *laying)
{
    return laying->air + laying->commanding + laying->scenario + laying->adjustments;
}

static int error_of(const Laying *laying, int difference)
{
    return laying->mortar ? difference / 2 : difference;
}

int flanders_stray(const Laying *laying, int difference)
{
    int error = error_of(laying, difference), left = max_int(0, abs(error) - cuts_of(laying));

    return laying->direct || laying->switching ? 0 : error < 0 ? -left : left;
}

static int deviate(Ruling *ruling, int side, const char *name, const char *axis,
                   const Laying *laying)
{
    int first = roll(ruling, side, 1, 6, "%s: deviation %s, first die", name, axis);
    int second = roll(ruling, side, 1, 6, "%s: deviation %s, second die", name, axis);
    int stray = flanders_stray(laying, first - second);

    if (!listening(ruling))
        return stray;
    retell_text(ruling, EVERYONE, "FH5",
                GIST("%s rolls %d and %d to stray %s: %d off, or %d when corrected.", name, first,
                     second, axis, abs(error_of(laying, first - second)), abs(stray)),
                "Deviation %s: %d - %d%s = %+d, cut by %d to %+d.", axis, first, second,
                laying->mortar ? ", halved for mortars," : "", error_of(laying, first - second),
                cuts_of(laying), stray);
    return stray;
}

/* FH5, with the cuts of F30 and F35. */
Deviation flanders_deviation(Ruling *ruling, int side, const char *name, const Laying *laying)
{
    Deviation deviation = {0, 0};

    if (laying->direct || laying->switching) {
        EXPLAIN(ruling, EVERYONE, "F36",
                "{direct?Direct fire|A switch between shell and gas} does not deviate.",
                laying->direct);
        return deviation;
    }
    retell_text(
        ruling, EVERYONE, "F35", "",
        "Cuts to the deviation of %s: %d for the air, %d for a commanding height, %d for the "
        "scenario, %d for earlier layings.",
        name, laying->air, laying->commanding, laying->scenario, laying->adjustments);
    deviation.across = deviate(ruling, side, name, "across", laying);
    deviation.along = deviate(ruling, side, name, "along", laying);
    return deviation;
}

/* FH9. */
bool flanders_roll_craters(Ruling *ruling, int side, const char *name)
{
    int needed = figures_of(&ruling->at)->craters_on;
    int die = roll(ruling, side, 1, 6, "%s: craters", name);

    EXPLAIN(ruling, EVERYONE, "FH9", "Heavy shell craters on {needed} or more: rolled {die}.",
            needed, die);
    return die >= needed;
}

/* F24: a sheaf lifts when its unit really does something else. */
void flanders_lift(Ruling *ruling, int index)
{
    Sheaf *sheaf = &unit_in(ruling, index)->sheaf;

    if (sheaf->laid)
        EMIT(ruling, EVERYONE, "lift", "F24",
             "{table?Take up the sheaf of|No more shells come from} {unit}.",
             refereeing(&ruling->at), index);
    sheaf->laid = sheaf->cratering = false;
    sheaf->speed = 0;
}

/* F26: contact silences guns until a fresh fire order reaches them. */
void flanders_overrun(Ruling *ruling, int index)
{
    Unit *unit = unit_in(ruling, index);

    flanders_lift(ruling, index);
    if (unit->order.kind == ORDER_BARRAGE)
        flanders_forget_order(unit);
}

/* ---- Laying. */

/* F36: shell for gas or gas for shell, and no other change. What the order leaves unsaid stands. */
static bool only_switches(const Sheaf *sheaf, const Order *order)
{
    bool same_end = (order->end == NONE && order->end_note == NONE) ||
                    (order->end == sheaf->goal && order->end_note == sheaf->goal_note);

    return sheaf->laid && sheaf->gas != order->gas && order->speed == sheaf->step && same_end &&
           (order->wide == 0 || order->wide == sheaf->wide);
}

/* What bears on the accuracy of this order, but for who sees the target. */
Laying flanders_cuts(const Position *at, const Unit *gun, const Order *order, bool same_target)
{
    const Battle *battle = battle_of(at);

    return (Laying){.air = battle->advantage == gun->side,
                    .switching = same_target && only_switches(&gun->sheaf, order),
                    .scenario = battle->army[gun->side].accuracy,
                    .adjustments = same_target ? gun->sheaf.layings : 0,
                    .mortar = is_mortar(gun->type)};
}

static void add_error(int inches, bool with_unit, const char *more, const char *less, Line *out)
{
    line_add(out, "%d %s%s", abs(inches),
             !with_unit         ? ""
             : abs(inches) == 1 ? "inch "
                                : "inches ",
             inches > 0 ? more : less);
}

void flanders_announce_laying(Ruling *ruling, int index, Deviation deviation, const char *placing,
                              const char *track)
{
    const Position *at = &ruling->at;
    const Order *order = &unit_of(at, index)->order;
    bool measured = !refereeing(at) && order->target != NONE;
    Line text = {0};

    if (!listening(ruling))
        return;
    if (measured) {
        line_add(&text, "{unit} {gas?gasses|shells} {to:target}");
    } else {
        line_add(&text, "%s %s ", flanders_name(at, index), order->gas ? "gasses" : "shells");
        flanders_target_words(at, order, &text);
    }
    line_add(&text, ": %s", placing);
    if (deviation.across != 0)
        add_error(deviation.across, measured, "right", "left", &text);
    if (deviation.across != 0 && deviation.along != 0)
        line_add(&text, " and ");
    if (deviation.along != 0)
        add_error(deviation.along, measured, measured ? "long" : "over", "short", &text);
    line_add(&text, deviation.across == 0 && deviation.along == 0 ? "on target." : ".");
    if (order->speed > 0) {
        line_add(&text, " It will roll ");
        line_add_inches(&text, order->speed);
        line_add(&text, " at each call%s.", track);
    }
    if (measured)
        EMIT(ruling, EVERYONE, "barrage", "F24", text.text, index, order->gas, order->target);
    else
        emit_text(ruling, EVERYONE, "barrage", "F24", "%s", text.text);
}

/* False if the guns only switch their load, and the sheaf is as it was. */
static bool lay(Ruling *ruling, int index, Laying laying)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    const Order *order = &gun->order;
    Sheaf *sheaf = &gun->sheaf;
    Deviation deviation = flanders_deviation(ruling, gun->side, flanders_name(at, index), &laying);

    sheaf->order = order->number;
    sheaf->gas = order->gas;
    if (laying.switching) {
        EMIT(ruling, EVERYONE, "barrage", "F36",
             "{unit} switches to {gas?gas|shell}, with no deviation.", index, order->gas);
        return false;
    }
    sheaf->laid = true;
    sheaf->layings = min_int(laying.adjustments + 1, TURNS_LIMIT);
    sheaf->speed = sheaf->step = order->speed;
    sheaf->goal = order->end;
    sheaf->goal_note = order->end_note;
    sheaf->wide = order->wide > 0 ? min_int(order->wide, gun->bases) : gun->bases;
    facts_of(ruling)->lay_sheaf(ruling, index, deviation);
    return true;
}

/* F9: an order that is new to the guns starts or moves their barrage; after that it is ongoing. */
void flanders_serve_guns(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    bool ongoing = gun->sheaf.laid && gun->sheaf.order == gun->order.number;
    bool reaches = ongoing || facts_of(ruling)->in_range(ruling, index);
    Laying laying = reaches && !ongoing ? facts_of(ruling)->laying(ruling, index) : (Laying){0};

    if (!reaches || laying.too_far) {
        flanders_lift(ruling, index);
        EMIT(ruling, refereeing(at) ? EVERYONE : only(gun->side), "barrage", "FH1",
             "{unit} cannot reach its target.", index);
        return;
    }

    bool owed = ongoing && gun->sheaf.cratering && gun->sheaf.speed == 0;

    if (ongoing || !lay(ruling, index, laying))
        facts_of(ruling)->fire_on(ruling, index);

    /* F21, FH9: craters under a unit wait for its call, unless the sheaf has moved on. */
    bool craters = flanders_load_of(gun) == HEAVY_SHELL &&
                   flanders_roll_craters(ruling, gun->side, flanders_name(at, index));

    gun->sheaf.cratering = craters || owed;
    if (craters)
        facts_of(ruling)->crater_empty_ground(ruling, index);
}
