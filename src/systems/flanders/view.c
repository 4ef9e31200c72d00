/* The position as one viewer may see it: the table, the tracks and the lists. */
#include "board/tabletop/draw.h"
#include "systems/flanders/rules/rules.h"

#include <string.h>

enum { LABEL_BYTES = 4 };

static const Style STYLES[GROUNDS] = {
    [GROUND_WOOD] = STYLE_WOOD,           [GROUND_THICK_WOOD] = STYLE_WOOD,
    [GROUND_TOWN] = STYLE_TOWN,           [GROUND_RUINS] = STYLE_ROUGH,
    [GROUND_STRONGPOINT] = STYLE_VILLAGE, [GROUND_TRENCH] = STYLE_TRENCH,
    [GROUND_FORT] = STYLE_FORT,           [GROUND_CRATERS] = STYLE_CRATERS,
    [GROUND_ROUGH] = STYLE_ROUGH,         [GROUND_FORD] = STYLE_MARSH,
    [GROUND_RIVER] = STYLE_RIVER,         [GROUND_CLIFF] = STYLE_IMPASSABLE,
    [GROUND_HEIGHT] = STYLE_HILL,         [GROUND_POOR_ROAD] = STYLE_TRACK,
    [GROUND_GOOD_ROAD] = STYLE_ROAD,      [GROUND_RAILBED] = STYLE_RAIL,
    [GROUND_ALLIED_WIRE] = STYLE_COUNT,   [GROUND_CENTRAL_WIRE] = STYLE_COUNT,
};

static const Symbol SYMBOLS[TYPES] = {
    [TYPE_INFANTRY] = SYMBOL_INFANTRY,         [TYPE_BUNKER] = SYMBOL_BUNKER,
    [TYPE_CAVALRY] = SYMBOL_CAVALRY,           [TYPE_TANK] = SYMBOL_TANK,
    [TYPE_LIGHT_TANK] = SYMBOL_LIGHT_TANK,     [TYPE_ARMOURED_CAR] = SYMBOL_ARMOURED_CAR,
    [TYPE_FIELD_GUN] = SYMBOL_ARTILLERY,       [TYPE_LIGHT_MORTAR] = SYMBOL_MORTAR,
    [TYPE_HEAVY_GUN] = SYMBOL_HEAVY_ARTILLERY, [TYPE_HEAVY_MORTAR] = SYMBOL_MORTAR,
};

static bool owns(int viewer, const Unit *unit)
{
    return may_see(viewer, only(unit->side));
}

static void add_state(int viewer, const Unit *unit, Line *out)
{
    line_add(out, "%s", FLANDERS_STATE.words[unit->state]);
    note_if(out, owns(viewer, unit), FLANDERS_BAND.words[unit->band]);
}

/* ---- The table. */

/* Each stretch that still stands is a line of its own, with the belt's bends. */
static void draw_wire(const Position *at, const Belt *belt, View *view)
{
    const TerrainShape *shape = belt->shape;

    for (int first = 0, last; first < belt->lengths; first = last + 1) {
        Point points[SHAPE_MAX_POINTS + 1];
        int count = 0;

        for (last = first; last < belt->lengths && flanders_wire_stands(at, belt, last);)
            last++;
        if (last == first)
            continue;
        points[count++] = polyline_at(shape->points, shape->count, first * WIRE_LENGTH).point;
        for (int bend = 1; bend < shape->count - 1; bend++) {
            int along = polyline_length(shape->points, bend + 1);

            if (along > first * WIRE_LENGTH && along < last * WIRE_LENGTH)
                points[count++] = shape->points[bend];
        }
        points[count++] = polyline_at(shape->points, shape->count, last * WIRE_LENGTH).point;
        draw_polyline(view, points, count,
                      (ViewLine){.style = STYLE_WIRE,
                                 .width = 2 * shape->radius,
                                 .held = HELD_BY + belt->side});
    }
}

/* One footprint, unless the rear rank is short. */
static void draw_pieces(View *view, const Formation *shape, ViewArea area)
{
    Base pieces[BASES_LIMIT];
    int count = formation_bases(shape, pieces, BASES_LIMIT);

    if (count == formation_ranks(shape) * formation_front_count(shape))
        draw_footprint(view, formation_outline(shape), area);
    else
        for (int i = 0; i < count; i++)
            draw_footprint(view, pieces[i], area);
}

static void draw_unit(const Position *at, int viewer, int index, View *view)
{
    const Unit *unit = unit_of(at, index);
    const char *id = id_of(at, index);
    Base bases[BASES_LIMIT];
    int length = min_int((int)strlen(id), LABEL_BYTES);
    Line note = {0};

    /* F33: a bunker is a base of infantry, and leaves its concrete behind. */
    int type = unit->type == TYPE_BUNKER && !flanders_dug_in(at, head_of(unit)) ? TYPE_INFANTRY
                                                                                : unit->type;

    /* An id is a folded word, and may hold letters of more than one byte. */
    while ((id[length] & 0xc0) == 0x80)
        length--;
    add_state(viewer, unit, &note);
    for (int i = 0, count = bases_of(unit, bases); i < count; i++)
        draw_base(
            view, bases[i],
            (ViewPiece){.id = id,
                        .name = flanders_name(at, index),
                        .label = line_of("%.*s", length, id).text,
                        .note = note.text,
                        .side = unit->side,
                        .symbol = SYMBOLS[type],
                        .plight = unit->state != STEADY ? FLANDERS_STATE.words[unit->state] : NULL,
                        .acted = unit->called && index != flanders_called(at)});
}

static void draw_sheaf(const Position *at, int viewer, int index, View *view)
{
    const Unit *gun = unit_of(at, index);
    Formation shape = flanders_sheaf_shape(gun);
    Line name = line_of("%s of %s", gun->sheaf.gas ? "gas" : "barrage", flanders_name(at, index));

    draw_pieces(view, &shape,
                (ViewArea){.style = gun->sheaf.gas ? STYLE_GAS : STYLE_BARRAGE,
                           .held = HELD_BY + gun->side,
                           .note = name.text});
    if (gun->sheaf.speed > 0 && owns(viewer, gun))
        draw_polyline(view, (Point[]){gun->sheaf.centre, gun->sheaf.end}, 2,
                      (ViewLine){.style = STYLE_PLANNED, .held = HELD_BY + gun->side});
}

/* An order that is written, or sent and not yet seen obeyed. */
static void draw_order(const Position *at, int index, View *view)
{
    const Unit *unit = unit_of(at, index);
    const Order *order = unit->drafted ? &unit->draft : &unit->sent;
    Line words = line_of("%s: ", flanders_name(at, index)), goal = {0}, withdraw = {0};

    if (!unit->drafted && unit->sent.number == unit->obeyed)
        return;
    flanders_order_words(at, order, &words);
    if (order->target != NONE && !refereeing(at))
        value_write(at->world, &(Type)SPOT(&FLANDERS_TARGET),
                    spot_near(flanders_locate(at, order->target, head_of(unit))), &goal);
    if (unit->drafted)
        line_add(&withdraw, "withdraw %s", id_of(at, index));
    view_order(view, &(ViewOrder){words.text, FLANDERS_ORDER.words[order->kind], unit->side,
                                  id_of(at, index), goal.text, withdraw.text});
}

static void draw_table(const Position *at, int viewer, View *view)
{
    const Rules *rules = rules_of(at);

    draw_terrain(view, &rules->terrain, STYLES);
    for (int i = 0; i < rules->belt_count; i++)
        draw_wire(at, &rules->belt[i], view);
    EACH_CRATER (crater, at) {
        Formation shape = flanders_crater_shape(crater);

        draw_pieces(view, &shape, (ViewArea){.style = STYLE_CRATERS});
    }
    EACH_OBJECTIVE (objective, at)
        objective_draw(view, objective, figures_of(at)->hold_range,
                       flanders_holder(at, objective->place));
    EACH_UNIT (i, at) {
        if (unit_of(at, i)->sheaf.laid)
            draw_sheaf(at, viewer, i, view);
        if (on_table(unit_of(at, i)))
            draw_unit(at, viewer, i, view);
        if (in_play(unit_of(at, i)) && owns(viewer, unit_of(at, i)))
            draw_order(at, i, view);
    }
}

/* ---- The lists. */

static void list_status(const Position *at, View *view)
{
    const Battle *battle = battle_of(at);
    int win = flanders_needed_to_win(at), draw = flanders_needed_to_draw(at);
    Line terms = line_of("After turn %d the %s win by holding %d of %d objectives with infantry",
                         battle->last_turn - opening_of(at),
                         side_title(at->world, battle->attacker), win, battle->objectives);

    view_list(view, "status", NONE, "Victory", NULL);
    if (draw < win)
        line_add(&terms, ", and draw with %d", draw);
    view_row(view, "%s.", terms.text);
    if (refereeing(at)) {
        for (int i = 0; i < battle->objectives; i++)
            view_row(view, "%s: an objective.", domain_title(at, &FLANDERS_OBJECTIVE, i));
        return;
    }
    EACH_OBJECTIVE (objective, at) {
        int holder = flanders_holder(at, objective->place);

        view_row(view, "%s: %s.", objective->name,
                 holder == NONE   ? "empty"
                 : holder == DRAW ? "contested"
                                  : side_title(at->world, holder));
    }
}

CELL(cell_strength, "%d/%d", unit_of(at, member)->bases, unit_of(at, member)->size)

static void cell_condition(const Row *row, Line *cell)
{
    const Unit *unit = unit_of(row->at, row->member);

    if (unit->status == EXPECTED && !may_see(row->viewer, only(unit->side))) {
        line_add(cell, "not yet come");
    } else if (unit->status == EXPECTED) {
        line_add(cell, "due turn %d", unit->arrives - opening_of(row->at));
    } else if (unit->status == GONE) {
        line_add(cell, "gone");
    } else {
        add_state(row->viewer, unit, cell);
        if (row->viewer == REFEREE)
            line_add(cell, ", %d men", unit->men);
    }
}

static void list_roster(const Position *at, int viewer, int side, View *view)
{
    static const Column COLUMNS[] = {{"id", cell_id},
                                     {"unit", cell_title},
                                     {"type", .field = "unit.type"},
                                     {"quality", .field = "unit.quality"},
                                     {"bases", cell_strength},
                                     {"state", cell_condition},
                                     {0}};
    List list = list_start(view, at, viewer, &FLANDERS_UNIT, COLUMNS, "roster", side, "Roster");

    EACH_UNIT (i, at)
        if (unit_of(at, i)->status != SPARE && unit_of(at, i)->side == side)
            list_add(&list, i);
}

static void cell_order(const Row *row, Line *cell)
{
    const Unit *unit = unit_of(row->at, row->member);

    flanders_order_words(row->at, unit->drafted ? &unit->draft : &unit->sent, cell);
}

static void cell_progress(const Row *row, Line *cell)
{
    const Unit *unit = unit_of(row->at, row->member);

    if (unit->drafted) {
        line_add(cell, row->at->state->turn == 0 ? "written" : "goes at its call");
    } else if (unit->sent.number == unit->sure && unit->obeyed != unit->sure) {
        line_add(cell, "in hand");
    } else if (row->viewer == REFEREE && unit->order.number != unit->sent.number) {
        line_add(cell, "lost; it has: ");
        flanders_order_words(row->at, &unit->order, cell);
    } else if (unit->sent.number != unit->obeyed) {
        line_add(cell, "not yet seen obeyed");
    } else if (unit->sent.kind != unit->action && unit->state != STEADY) {
        line_add(cell, "stopped: it %s", flanders_state_words(STEADY, unit->state));
    } else {
        line_add(cell, unit->sent.kind != unit->action ? "broken off" : "obeyed");
    }
    if (unit->fire != FIRE_CAREFULLY)
        line_add(cell, "; fires %s", FLANDERS_FIRE.words[unit->fire]);
}

static void list_orders(const Position *at, int viewer, int side, View *view)
{
    static const Column COLUMNS[] = {
        {"id", cell_id}, {"last order", cell_order}, {"so far", cell_progress}, {0}};
    List list = list_start(view, at, viewer, &FLANDERS_UNIT, COLUMNS, "orders", side, "Orders");

    EACH_UNIT (i, at)
        if (in_play(unit_of(at, i)) && unit_of(at, i)->side == side)
            list_add(&list, i);
}

CELL(cell_call, "%s",
     member == flanders_called(at)   ? "called now"
     : unit_of(at, member)->deferred ? "deferred"
                                     : "")

static void list_pending(const Position *at, int viewer, View *view)
{
    static const Column COLUMNS[] = {{"id", cell_id},
                                     {"unit", cell_title},
                                     {"side", .field = "unit.side"},
                                     {"note", cell_call},
                                     {0}};
    List list = list_start(view, at, viewer, &FLANDERS_UNIT, COLUMNS, "pending", NONE,
                           "Still to be called this turn");

    EACH_UNIT (i, at)
        if (on_table(unit_of(at, i)) && (i == flanders_called(at) || !unit_of(at, i)->called))
            list_add(&list, i);
}

static void add_sheaf(const Position *at, int viewer, const Unit *gun, Line *out)
{
    const Sheaf *sheaf = &gun->sheaf;
    Order aim = FLANDERS_NO_ORDER;

    aim.target = refereeing(at) ? sheaf->target : spot_of(sheaf->centre);
    aim.note = sheaf->note;
    line_add(out, "; %s sheaf down", sheaf->gas ? "gas" : "shell");
    if ((owns(viewer, gun) || !refereeing(at)) && (aim.target != NONE || aim.note != NONE)) {
        line_add(out, ", laid on ");
        flanders_target_words(at, &aim, out);
    }
    if (sheaf->speed > 0) {
        line_add(out, ", rolling ");
        line_add_inches(out, sheaf->speed);
    }
    if (sheaf->cratering)
        line_add(out, ", cratering");
}

static void cell_whereabouts(const Row *row, Line *cell)
{
    const Unit *unit = unit_of(row->at, row->member);

    line_add(cell, "%s", FLANDERS_STATE.words[unit->state]);
    note_if(cell, unit->action == ORDER_MARCH, "in file");
    if (!refereeing(row->at)) {
        line_add(cell, " at ");
        flanders_spot_words(row->at, spot_of(head_of(unit)), NONE, cell);
        line_add(cell, ", facing %d", unit->facing * 360 / FACINGS);
    }
    if (unit->sheaf.laid)
        add_sheaf(row->at, row->viewer, unit, cell);
}

static void list_packup(const Position *at, int viewer, View *view)
{
    static const Column COLUMNS[] = {
        {"id", cell_id}, {"bases", .field = "unit.bases"}, {"on the table", cell_whereabouts}, {0}};
    List list = list_start(view, at, viewer, &FLANDERS_UNIT, COLUMNS, "packup", NONE,
                           refereeing(at)
                               ? "Note or photograph where these stand, with the wire and craters"
                               : "Where everything stands");

    EACH_UNIT (i, at)
        if (on_table(unit_of(at, i)))
            list_add(&list, i);
}

void flanders_view(const Position *at, int viewer, View *view)
{
    const Battle *battle = battle_of(at);

    if (!refereeing(at))
        draw_table(at, viewer, view);
    view_last_turn(view, at->state->turn >= battle->last_turn, "T%d", flanders_turns(at, 0));
    view_track(view, NONE, "turns to come", max_int(0, battle->last_turn - at->state->turn));
    view_track_text(view, NONE, "air advantage", "%s",
                    battle->advantage == NONE ? "neither"
                                              : side_title(at->world, battle->advantage));
    for (int side = 0; side < SIDES; side++) {
        int bases = 0;

        EACH_ON_TABLE (unit, at)
            if (unit->side == side)
                bases += unit->bases;
        view_track(view, side, "bases", bases);
        view_track(view, side, "air strength", battle->army[side].air);
        view_track(view, side, "cut to deviation", battle->army[side].accuracy);
        list_roster(at, viewer, side, view);
        if (may_see(viewer, only(side)))
            list_orders(at, viewer, side, view);
    }
    list_status(at, view);
    list_pending(at, viewer, view);
    list_packup(at, viewer, view);
}
