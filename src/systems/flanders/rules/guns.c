/* The guns: laying sheafs, their deviation, and rolling barrages (F24, F25, F34 to F36). */
#include "systems/flanders/rules/rules.h"

#include <stdlib.h>

enum { SAME_TARGET = INCH };
enum { SEEN_BY_NOBODY, SEEN_FROM_HEIGHT, SEEN_BY_GUNS };

static const Domain OBSERVER = WORDS("observer", "nobody", "height", "guns");

static int deviate(Ruling *ruling, int side, const char *name, const char *axis, bool mortar,
                   int cut)
{
    int first = roll(ruling, side, 1, 6, "%s: deviation %s, first die", name, axis);
    int second = roll(ruling, side, 1, 6, "%s: deviation %s, second die", name, axis);
    int error = mortar ? (first - second) / 2 : first - second;
    int left = max_int(0, abs(error) - cut);

    if (listening(ruling))
        emit_text(ruling, EVERYONE, EVENT_WHY, "FH5",
                  "Deviation %s: %d - %d%s = %+d, cut by %d to %+d.", axis, first, second,
                  mortar ? ", halved for mortars," : "", error, cut, error < 0 ? -left : left);
    return error < 0 ? -left : left;
}

/* FH5, with the cuts of F30 and F35. */
Deviation flanders_deviation(Ruling *ruling, int side, const char *name, const Laying *laying)
{
    int cut = laying->air + laying->commanding + laying->scenario + laying->adjustments;
    Deviation deviation = {0, 0};

    if (laying->direct || laying->switching) {
        EXPLAIN(ruling, EVERYONE, "F36",
                "{direct?Direct fire|A switch between shell and gas} does not deviate.",
                laying->direct);
        return deviation;
    }
    emit_text(ruling, EVERYONE, EVENT_WHY, "F35",
              "Cuts to the deviation of %s: %d for the air, %d for a commanding height, %d for the "
              "scenario, %d for earlier layings.",
              name, laying->air, laying->commanding, laying->scenario, laying->adjustments);
    deviation.across = deviate(ruling, side, name, "across", laying->mortar, cut);
    deviation.along = deviate(ruling, side, name, "along", laying->mortar, cut);
    return deviation;
}

/* FH9. */
bool flanders_roll_craters(Ruling *ruling, int side, const char *name)
{
    int needed = rules_of(&ruling->at)->figures.craters_on;
    int die = roll(ruling, side, 1, 6, "%s: craters", name);

    EXPLAIN(ruling, EVERYONE, "FH9", "Heavy shell craters on {needed} or more: rolled {die}.",
            needed, die);
    return die >= needed;
}

/* ---- Sheafs on the table. */

/* F24: a piece for each base, all touching. */
Formation flanders_pieces(Point centre, int facing, int wide, int count)
{
    Formation pieces = {centre, facing, SHEAF_WIDTH, SHEAF_DEPTH, count, wide};

    pieces.anchor = point_step(centre, facing, formation_ranks(&pieces) * SHEAF_DEPTH / 2);
    return pieces;
}

Formation flanders_sheaf_shape(const Unit *gun)
{
    return flanders_pieces(gun->sheaf.centre, gun->sheaf.facing, gun->sheaf.wide, gun->bases);
}

int flanders_load_of(const Unit *gun)
{
    return gun->sheaf.gas ? GAS : is_heavy(gun->type) ? HEAVY_SHELL : FIELD_SHELL;
}

int flanders_sheaf_on(const Unit *gun, const Unit *unit, unsigned *struck)
{
    if (!gun->sheaf.laid || !on_table(unit) ||
        !may_be_near(unit, gun->sheaf.centre, gun->bases * SHEAF_WIDTH / 2 + SHEAF_DEPTH))
        return 0;

    Formation shape = flanders_sheaf_shape(gun);

    if (!bases_overlap(formation_outline(&shape), outline_of(unit)))
        return 0;

    Base pieces[BASES_LIMIT], bases[BASES_LIMIT];
    int piece_count = formation_bases(&shape, pieces, BASES_LIMIT);
    int area = 0;

    for (int i = bases_of(unit, bases); i-- > 0;)
        for (int j = 0; j < piece_count; j++) {
            int shared = bases_overlap_area(bases[i], pieces[j]);

            area += shared;
            *struck |= shared > 0 ? 1U << i : 0;
        }
    return area;
}

bool flanders_in_range(const Position *at, const Unit *gun, Point target)
{
    return points_within(gun->at, target, rules_of(at)->profile[gun->type].range);
}

/* F24: a sheaf lifts when its unit really does something else. */
void flanders_lift(Ruling *ruling, int index)
{
    Sheaf *sheaf = &unit_in(ruling, index)->sheaf;

    if (sheaf->laid)
        EMIT(ruling, EVERYONE, "lift", "F24",
             "{table?Take up the sheaf of|The barrage lifts from the target of} {unit}.",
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

/* F35: a height behind the side's own front, with some of its troops on it. */
static bool seen_from_height(const Position *at, int side, Point target)
{
    const Terrain *terrain = &rules_of(at)->terrain;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side != side || !on_table(unit) || unit->state == DEMORALIZED)
            continue;

        Point post = head_of(unit);

        if (!flanders_ahead_of_front(at, side, post) &&
            terrain_shape_at(terrain, KIND_BIT(GROUND_HEIGHT), post) >= 0 &&
            flanders_sees(at, post, target))
            return true;
    }
    return false;
}

/* F36: shell for gas or gas for shell, and no other change. What the order leaves unsaid stands. */
static bool only_switches(const Sheaf *sheaf, const Order *order)
{
    bool same_end = (order->end == NONE && order->end_note == NONE) ||
                    (order->end == sheaf->goal && order->end_note == sheaf->goal_note);

    return sheaf->laid && sheaf->gas != order->gas && order->speed == sheaf->step && same_end &&
           (order->wide == 0 || order->wide == sheaf->wide);
}

static Laying reckon_cuts(const Position *at, const Unit *gun, const Order *order, bool same_target)
{
    const Battle *battle = battle_of(at);

    return (Laying){.air = battle->advantage == gun->side,
                    .switching = same_target && only_switches(&gun->sheaf, order),
                    .scenario = battle->army[gun->side].accuracy,
                    .adjustments = same_target ? gun->sheaf.layings : 0,
                    .mortar = is_mortar(gun->type)};
}

/* All that bears on the accuracy of this order, measured on the board. */
Laying flanders_survey(const Position *at, int index, const Order *order)
{
    const Unit *gun = unit_of(at, index);
    Point aim = flanders_locate(at, order->target, gun->at);
    bool same_target = gun->sheaf.target != NONE &&
                       points_within(aim, flanders_locate(at, gun->sheaf.target, aim), SAME_TARGET);
    Laying laying = reckon_cuts(at, gun, order, same_target);

    laying.direct = points_within(gun->at, aim, rules_of(at)->figures.direct_range) &&
                    flanders_sees(at, head_of(gun), aim);
    laying.commanding = seen_from_height(at, gun->side, aim);
    return laying;
}

/* The same on a real table. A place is known again by its name, but troops may have moved. */
static Laying enquire(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);
    const char *name = flanders_name(at, index);
    bool named = order->note != NONE ||
                 (order->target != NONE && flanders_target_unit(at, order->target) == NONE);
    bool same_target = gun->sheaf.layings > 0 && order->target == gun->sheaf.target &&
                       order->note == gun->sheaf.note;

    if (same_target && !named)
        same_target = ask(ruling, gun->side, (Type)FLAG,
                          "Is %s aiming at the same spot as at its last laying?", name);

    Laying laying = reckon_cuts(at, gun, order, same_target);

    if (!laying.switching) {
        Line target = {0};

        if (listening(ruling))
            flanders_target_words(at, order, &target);

        int observer = ask(ruling, gun->side, (Type)NAMED(&OBSERVER),
                           "%s lays on %s. Who sees it: the guns, within %d inches; a commanding "
                           "height behind their lines; or nobody?",
                           name, target.text, rules_of(at)->figures.direct_range / INCH);

        laying.direct = observer == SEEN_BY_GUNS;
        laying.commanding = observer == SEEN_FROM_HEIGHT;
    }
    return laying;
}

static void announce_laying(Ruling *ruling, int index, const Order *order, Deviation deviation)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);
    Line text = {0};

    if (!listening(ruling))
        return;
    line_add(&text, "%s %s ", flanders_name(at, index), order->gas ? "gasses" : "shells");
    flanders_target_words(at, order, &text);
    line_add(&text, ": ");
    if (refereeing(at))
        line_add(&text, "lay %d piece%s of sheaf ", gun->bases, gun->bases == 1 ? "" : "s");
    if (deviation.across != 0)
        line_add(&text, "%d %s%s", abs(deviation.across), deviation.across > 0 ? "right" : "left",
                 deviation.along != 0 ? " and " : "");
    if (deviation.along != 0)
        line_add(&text, "%d %s", abs(deviation.along), deviation.along > 0 ? "over" : "short");
    line_add(&text, deviation.across == 0 && deviation.along == 0 ? "on target." : ".");
    if (order->speed > 0) {
        line_add(&text, " It will roll ");
        line_add_inches(&text, order->speed);
        line_add(&text, " at each call%s.", refereeing(at) ? ", its whole track offset alike" : "");
    }
    emit_text(ruling, EVERYONE, "barrage", "F24", "%s", text.text);
}

/* F25: the first deviation offsets the whole track. */
static void place_sheaf(const Position *at, Unit *gun, const Order *order, Deviation deviation)
{
    const Rules *rules = rules_of(at);
    Bounds table = terrain_bounds(&rules->terrain);
    Sheaf *sheaf = &gun->sheaf;
    int forward = rules->camp[gun->side].forward;
    Point aim = flanders_locate(at, order->target, gun->at);
    Point end = order->end != NONE ? flanders_locate(at, order->end, aim)
                                   : point_step(aim, forward, rules->figures.roll_length);
    int bearing = point_bearing(gun->at, aim);
    int across = deviation.across * INCH, along = deviation.along * INCH;

    sheaf->target = spot_at(aim.x, aim.y);
    sheaf->facing = order->speed > 0 ? point_bearing(aim, end) : forward;
    sheaf->centre = bounds_clamp(table, point_offset(aim, bearing, across, along));
    sheaf->end = bounds_clamp(table, point_offset(end, bearing, across, along));
}

/* False if the guns only switch their load, and the sheaf is as it was. */
static bool lay(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    const Order *order = &gun->order;
    Sheaf *sheaf = &gun->sheaf;
    Laying laying =
        refereeing(at) ? enquire(ruling, index, order) : flanders_survey(at, index, order);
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
    if (refereeing(at)) {
        sheaf->target = order->target;
        sheaf->note = order->note;
    } else {
        place_sheaf(at, gun, order, deviation);
    }
    announce_laying(ruling, index, order, deviation);
    return true;
}

/* ---- Rolling. */

/* F25, FH6: a unit that the barrage steps clean over is hit once, at its next call. */
static void strike_jumped(Ruling *ruling, int index, Base before)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);
    Formation shape = flanders_sheaf_shape(gun);
    Base after = formation_outline(&shape);
    Base gap = {point_step(after.front, after.facing, -after.depth), after.facing, after.width,
                point_distance(before.front, after.front) - after.depth};

    EACH_UNIT (i, at) {
        Unit *unit = unit_in(ruling, i);
        int *owed = &unit->jumped[flanders_load_of(gun)];
        Base bases[BASES_LIMIT];
        unsigned struck = 0;
        int crossed = 0;

        if (!on_table(unit) || !bases_overlap(gap, outline_of(unit)) ||
            bases_overlap(before, outline_of(unit)) || flanders_sheaf_on(gun, unit, &struck) > 0)
            continue;
        for (int base = bases_of(unit, bases); base-- > 0;)
            crossed += bases_overlap(gap, bases[base]);
        *owed = min_int(*owed + crossed * rules_of(at)->figures.jumped_area, AREA_LIMIT);
    }
}

static void roll_on(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    Sheaf *sheaf = &gun->sheaf;
    Formation shape = flanders_sheaf_shape(gun);
    Point next = point_toward(sheaf->centre, sheaf->end, sheaf->speed);

    if (!flanders_in_range(at, gun, next))
        next = sheaf->end = sheaf->centre;
    sheaf->centre = next;
    strike_jumped(ruling, index, formation_outline(&shape));
    if (points_equal(next, sheaf->end))
        sheaf->speed = 0;
    EMIT(ruling, EVERYONE, "barrage", "F25",
         "The barrage of {unit} rolls on to {place:target}{rolling?|, and will stay there}.", index,
         spot_near(next), sheaf->speed > 0);
}

static void remind_referee(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Figures *figures = &rules_of(at)->figures;
    const Sheaf *sheaf = &unit_of(at, index)->sheaf;
    Line text = {0};

    if (sheaf->speed == 0) {
        EMIT(ruling, EVERYONE, "barrage", "F24", "{unit} fires on; its sheaf stays.", index);
        return;
    }
    if (!listening(ruling))
        return;
    line_add(&text, "Roll the barrage of %s ", flanders_name(at, index));
    line_add_inches(&text, sheaf->speed);
    line_add(&text, " on, but not past ");
    if (sheaf->goal != NONE || sheaf->goal_note != NONE) {
        flanders_spot_words(at, sheaf->goal, sheaf->goal_note, &text);
    } else {
        line_add_inches(&text, figures->roll_length);
        line_add(&text, " inches forward of where it was laid");
    }
    emit_text(ruling, EVERYONE, "barrage", "F25",
              "%s. A unit that it jumps counts %d square inches a base crossed, once.", text.text,
              figures->jumped_area);
}

/* F21, FH9: the craters wait for a unit beneath to be called. */
static void churn(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    unsigned struck = 0;

    gun->sheaf.cratering = flanders_load_of(gun) == HEAVY_SHELL &&
                           flanders_roll_craters(ruling, gun->side, flanders_name(at, index));
    if (!gun->sheaf.cratering)
        return;
    if (refereeing(at)) {
        EMIT(ruling, EVERYONE, "craters", "F21",
             "That sheaf is cratering. If no unit is under it, remove the wire that it touches and "
             "mark its ground as cover now. Otherwise that waits for the unit's call.");
        return;
    }
    EACH_UNIT (i, at) {
        flanders_sheaf_on(gun, unit_of(at, i), &struck);
    }
    if (!struck)
        flanders_dig_craters(ruling, index);
}

/* F9: an order that is new to the guns starts or moves their barrage; after that it is ongoing. */
void flanders_serve_guns(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    bool ongoing = gun->sheaf.laid && gun->sheaf.order == gun->order.number;

    if (!ongoing && !refereeing(at) &&
        !flanders_in_range(at, gun, flanders_locate(at, gun->order.target, gun->at))) {
        flanders_lift(ruling, index);
        EMIT(ruling, only(gun->side), "barrage", "FH1", "{unit} cannot reach its target.", index);
        return;
    }
    if (ongoing || !lay(ruling, index)) {
        if (refereeing(at))
            remind_referee(ruling, index);
        else if (gun->sheaf.speed > 0)
            roll_on(ruling, index);
    }
    churn(ruling, index);
}
