/* The position as one viewer may see it: the table, the tracks and the lists. */
#include "board/tabletop/draw.h"
#include "systems/flanders/rules/rules.h"

#include <stdio.h>

enum { LABEL_SIZE = 5 };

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
    Base outline = formation_outline(shape);
    int count = formation_bases(shape, pieces, BASES_LIMIT);

    if (count == formation_ranks(shape) * formation_front_count(shape)) {
        draw_footprint(view, outline, area);
        return;
    }
    for (int i = 0; i < count; i++)
        draw_footprint(view, pieces[i], area);
}

static void draw_objectives(const Position *at, View *view)
{
    const Rules *rules = rules_of(at);

    for (int i = 0; i < rules->objective_count; i++) {
        const Landmark *place = &rules->terrain.places[rules->objective[i]];
        int holder = flanders_holder(at, rules->objective[i]);

        draw_circle(view, (Circle){place->at, rules->figures.hold_range},
                    (ViewArea){.id = place->id,
                               .name = place->name,
                               .style = STYLE_OBJECTIVE,
                               .worth = 1,
                               .held = holder == NONE   ? HELD_BY_NOBODY
                                       : holder == DRAW ? HELD_CONTESTED
                                                        : HELD_BY + holder});
    }
}

static void draw_unit(const Position *at, int viewer, int index, View *view)
{
    const Unit *unit = unit_of(at, index);
    const char *id = rules_of(at)->entry[index].id;
    Base bases[BASES_LIMIT];
    char label[LABEL_SIZE];
    Line note = {0};

    /* F33: a bunker is a base of infantry, and leaves its concrete behind. */
    int type = unit->type == TYPE_BUNKER && !flanders_dug_in(at, head_of(unit)) ? TYPE_INFANTRY
                                                                                : unit->type;

    /* An id is a folded word, and may hold letters of more than one byte. */
    int length = snprintf(label, sizeof label, "%s", id);

    for (int end = LABEL_SIZE - 1; length > end && end >= 0 && (id[end] & 0xc0) == 0x80; end--)
        label[end - 1] = '\0';
    line_add(&note, "%s", FLANDERS_STATE.words[unit->state]);
    if (owns(viewer, unit))
        line_add(&note, ", %s", FLANDERS_BAND.words[unit->band]);
    for (int i = 0, count = bases_of(unit, bases); i < count; i++)
        draw_base(view, bases[i],
                  (ViewPiece){.id = id,
                              .name = flanders_name(at, index),
                              .label = label,
                              .note = note.text,
                              .side = unit->side,
                              .symbol = SYMBOLS[type],
                              .shaken = unit->state != STEADY});
}

static void draw_sheaf(const Position *at, int viewer, int index, View *view)
{
    const Unit *gun = unit_of(at, index);
    Formation shape = flanders_sheaf_shape(gun);
    Line name = {0};

    line_add(&name, "%s of %s", gun->sheaf.gas ? "gas" : "barrage", flanders_name(at, index));
    draw_pieces(view, &shape,
                (ViewArea){.style = gun->sheaf.gas ? STYLE_GAS : STYLE_BARRAGE,
                           .held = HELD_BY + gun->side,
                           .note = name.text});
    if (gun->sheaf.speed > 0 && owns(viewer, gun))
        draw_polyline(view, (Point[]){gun->sheaf.centre, gun->sheaf.end}, 2,
                      (ViewLine){.style = STYLE_PLANNED, .held = HELD_BY + gun->side});
}

static void draw_table(const Position *at, int viewer, View *view)
{
    const Rules *rules = rules_of(at);
    const Crater *craters = battle_of(at)->crater;

    draw_terrain(view, &rules->terrain, STYLES);
    for (int i = 0; i < rules->belt_count; i++)
        draw_wire(at, &rules->belt[i], view);
    for (int i = 0; i < CRATERS_LIMIT && craters[i].pieces > 0; i++) {
        Formation shape = flanders_crater_shape(&craters[i]);

        draw_pieces(view, &shape, (ViewArea){.style = STYLE_CRATERS});
    }
    draw_objectives(at, view);
    EACH_UNIT (i, at) {
        if (unit_of(at, i)->sheaf.laid)
            draw_sheaf(at, viewer, i, view);
        if (on_table(unit_of(at, i)))
            draw_unit(at, viewer, i, view);
    }
}

/* ---- The lists. */

static void list_status(const Position *at, View *view)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_of(at);
    int win = flanders_needed_to_win(at), draw = flanders_needed_to_draw(at);
    Line terms = {0};

    view_list(view, "status", NONE, "Victory", NULL);
    line_add(&terms, "After turn %d the %s win by holding %d of %d objectives with infantry",
             battle->last_turn - rules->opening, side_title(at->world, battle_of(at)->attacker),
             win, battle->objectives);
    if (draw < win)
        line_add(&terms, ", and draw with %d", draw);
    view_row(view, "%s.", terms.text);
    for (int i = 0; i < rules->objective_count; i++) {
        const char *name = rules->terrain.places[rules->objective[i]].name;
        int holder = refereeing(at) ? NONE : flanders_holder(at, rules->objective[i]);

        view_row(view, "%s: %s.", name,
                 refereeing(at)   ? "an objective"
                 : holder == NONE ? "empty"
                 : holder == DRAW ? "contested"
                                  : side_title(at->world, holder));
    }
}

static void add_condition(const Position *at, const Unit *unit, Line *out)
{
    if (unit->status == EXPECTED)
        line_add(out, "due turn %d", unit->arrives - rules_of(at)->opening);
    else
        line_add(out, "%s", unit->status == GONE ? "gone" : FLANDERS_STATE.words[unit->state]);
}

static void list_roster(const Position *at, int viewer, int side, View *view)
{
    view_list(view, "roster", side, "Roster", "id|unit|type|quality|bases|state");
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        Line state = {0};

        if (unit->status == SPARE || unit->side != side)
            continue;
        add_condition(at, unit, &state);
        if (on_table(unit) && owns(viewer, unit))
            line_add(&state, ", %s", FLANDERS_BAND.words[unit->band]);
        if (on_table(unit) && viewer == REFEREE)
            line_add(&state, ", %d men", unit->men);
        view_row(view, "%s\t%s\t%s\t%s\t%d/%d\t%s", rules_of(at)->entry[i].id, flanders_name(at, i),
                 FLANDERS_TYPE.words[unit->type], FLANDERS_QUALITY.words[unit->quality],
                 unit->bases, unit->size, state.text);
    }
}

static void list_orders(const Position *at, int viewer, int side, View *view)
{
    view_list(view, "orders", side, "Orders", "id|last order|so far");
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        Line order = {0}, progress = {0};

        if (!in_play(unit) || unit->side != side)
            continue;
        flanders_order_words(at, unit->drafted ? &unit->draft : &unit->sent, &order);
        if (at->state->turn == 0 && unit->drafted) {
            line_add(&progress, "written");
        } else if (!unit->drafted && unit->sent.number == unit->sure &&
                   unit->obeyed != unit->sure) {
            line_add(&progress, "in hand");
        } else if (viewer == REFEREE && !unit->drafted && unit->order.number != unit->sent.number) {
            line_add(&progress, "lost; it has: ");
            flanders_order_words(at, &unit->order, &progress);
        } else {
            line_add(&progress, unit->drafted                       ? "goes at its call"
                                : unit->sent.number != unit->obeyed ? "not yet seen obeyed"
                                : unit->sent.kind != unit->action   ? "broken off"
                                                                    : "obeyed");
        }
        if (unit->fire != FIRE_CAREFULLY)
            line_add(&progress, "; fires %s", FLANDERS_FIRE.words[unit->fire]);
        view_row(view, "%s\t%s\t%s", rules_of(at)->entry[i].id, order.text, progress.text);
    }
}

static void list_pending(const Position *at, View *view)
{
    view_list(view, "pending", NONE, "Still to be called this turn", "id|unit|side|note");
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        bool now = i == flanders_called(at);

        if (on_table(unit) && (now || !unit->called))
            view_row(view, "%s\t%s\t%s\t%s", rules_of(at)->entry[i].id, flanders_name(at, i),
                     side_title(at->world, unit->side),
                     now              ? "called now"
                     : unit->deferred ? "deferred"
                                      : "");
    }
}

static void add_sheaf(const Position *at, int viewer, const Unit *gun, Line *out)
{
    const Sheaf *sheaf = &gun->sheaf;
    Order aim = FLANDERS_NO_ORDER;

    aim.target = refereeing(at) ? sheaf->target : spot_at(sheaf->centre.x, sheaf->centre.y);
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

static void list_packup(const Position *at, int viewer, View *view)
{
    view_list(view, "packup", NONE,
              refereeing(at) ? "Note or photograph where these stand, with the wire and craters"
                             : "Where everything stands",
              "id|bases|on the table");
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        Line text = {0};

        if (!on_table(unit))
            continue;
        add_condition(at, unit, &text);
        if (unit->action == ORDER_MARCH)
            line_add(&text, ", in file");
        if (!refereeing(at)) {
            line_add(&text, " at ");
            value_show(at, &(Type)SPOT(&FLANDERS_TARGET), spot_at(head_of(unit).x, head_of(unit).y),
                       &text);
            line_add(&text, ", facing %d", unit->facing * 360 / FACINGS);
        }
        if (unit->sheaf.laid)
            add_sheaf(at, viewer, unit, &text);
        view_row(view, "%s\t%d\t%s", rules_of(at)->entry[i].id, unit->bases, text.text);
    }
}

void flanders_view(const Position *at, int viewer, View *view)
{
    const Battle *battle = battle_of(at);

    if (!refereeing(at))
        draw_table(at, viewer, view);
    view_track(view, NONE, "turns to come", max_int(0, battle->last_turn - at->state->turn));
    view_track_text(view, NONE, "air advantage", "%s",
                    battle->advantage == NONE ? "neither"
                                              : side_title(at->world, battle->advantage));
    for (int side = 0; side < SIDES; side++) {
        int bases = 0;

        EACH_UNIT (i, at) {
            bases += on_table(&battle->unit[i]) && battle->unit[i].side == side
                         ? battle->unit[i].bases
                         : 0;
        }
        view_track(view, side, "bases", bases);
        view_track(view, side, "air strength", battle->army[side].air);
        view_track(view, side, "cut to deviation", battle->army[side].accuracy);
        list_roster(at, viewer, side, view);
        if (may_see(viewer, only(side)))
            list_orders(at, viewer, side, view);
    }
    list_status(at, view);
    list_pending(at, view);
    list_packup(at, viewer, view);
}
