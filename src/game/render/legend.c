/* The glyph and the words for each style and symbol, and the key to those that a map has used. */
#include "game/render/maps.h"

/* Letters are kept for troops, so that a map can be read without colour. */
static const struct {
    const char *id;
    StyleLook look;
} STYLES[STYLE_COUNT] = {
    [STYLE_CLEAR] = {"clear", {"clear ground", ' ', INK_PLAIN, FILL_NONE}},
    [STYLE_ROUGH] = {"rough", {"rough ground", ',', INK_EARTH, FILL_SPARSE}},
    [STYLE_WOOD] = {"wood", {"wood", '"', INK_GREEN, FILL_SOLID}},
    [STYLE_HILL] = {"hill", {"hill", '^', INK_EARTH, FILL_SPARSE}},
    [STYLE_MARSH] = {"marsh", {"marsh", ';', INK_WATER, FILL_SPARSE}},
    [STYLE_VILLAGE] = {"village", {"village", ':', INK_EARTH, FILL_SOLID}},
    [STYLE_TOWN] = {"town", {"town", '%', INK_EARTH, FILL_SPARSE}},
    [STYLE_FORT] = {"fort", {"fort", '@', INK_BOLD, FILL_SOLID}},
    [STYLE_WATER] = {"water", {"water", '~', INK_WATER, FILL_SOLID}},
    [STYLE_IMPASSABLE] = {"impassable", {"impassable", '/', INK_FAINT, FILL_SOLID}},
    [STYLE_CRATERS] = {"craters", {"craters", '`', INK_EARTH, FILL_SPARSE}},
    [STYLE_FIELDWORKS] = {"fieldworks", {"fieldworks", '=', INK_EARTH, FILL_OUTLINE}},
    [STYLE_RIVER] = {"river", {"river", '~', INK_WATER, FILL_SOLID}},
    [STYLE_ROAD] = {"road", {"road", '-', INK_FAINT, FILL_SOLID}},
    [STYLE_TRACK] = {"track", {"track", '.', INK_FAINT, FILL_SOLID}},
    [STYLE_RAIL] = {"rail", {"railway", '\'', INK_FAINT, FILL_SOLID}},
    [STYLE_BRIDGE] = {"bridge", {"bridge", ']', INK_BOLD, FILL_SOLID}},
    [STYLE_TRENCH] = {"trench", {"trench", '=', INK_EARTH, FILL_SOLID}},
    [STYLE_WIRE] = {"wire", {"wire", 'x', INK_FAINT, FILL_SOLID}},
    [STYLE_FRONT] = {"front", {"front line", '#', INK_CONTESTED, FILL_OUTLINE}},
    [STYLE_OBJECTIVE] = {"objective", {"objective", '$', INK_CONTESTED, FILL_MARK}},
    [STYLE_SUPPLY] = {"supply", {"supply", '{', INK_GREEN, FILL_MARK}},
    [STYLE_PLACE] = {"place", {"place", '+', INK_PLAIN, FILL_MARK}},
    [STYLE_BARRAGE] = {"barrage", {"barrage", '*', INK_DANGER, FILL_SOLID}},
    [STYLE_GAS] = {"gas", {"gas", '&', INK_GREEN, FILL_SPARSE}},
    [STYLE_PLANNED] = {"planned", {"planned fire", '?', INK_DANGER, FILL_OUTLINE}},
    [STYLE_ATTACK] = {"attack", {"attack", '>', INK_DANGER, FILL_OUTLINE}},
    [STYLE_ROUTE] = {"route", {"route", '.', INK_BOLD, FILL_OUTLINE}},
};

static const struct {
    const char *id;
    SymbolLook look;
} SYMBOLS[SYMBOL_COUNT] = {
    [SYMBOL_UNKNOWN] = {"unknown", {"unidentified", 'u'}},
    [SYMBOL_INFANTRY] = {"infantry", {"infantry", 'i'}},
    [SYMBOL_IRREGULAR] = {"irregular", {"irregulars", 'y'}},
    [SYMBOL_ASSAULT] = {"assault", {"assault troops", 's'}},
    [SYMBOL_MOTORISED] = {"motorised", {"motorised infantry", 'z'}},
    [SYMBOL_CAVALRY] = {"cavalry", {"cavalry", 'c'}},
    [SYMBOL_MACHINE_GUN] = {"machine-gun", {"machine guns", 'm'}},
    [SYMBOL_MORTAR] = {"mortar", {"mortars", 'r'}},
    [SYMBOL_FLAME] = {"flame", {"flamethrowers", 'f'}},
    [SYMBOL_ARTILLERY] = {"artillery", {"artillery", 'a'}},
    [SYMBOL_HEAVY_ARTILLERY] = {"heavy-artillery", {"heavy guns", 'g'}},
    [SYMBOL_ANTI_TANK] = {"anti-tank", {"anti-tank guns", 'k'}},
    [SYMBOL_ARMOURED_CAR] = {"armoured-car", {"armoured cars", 'v'}},
    [SYMBOL_LIGHT_TANK] = {"light-tank", {"light tanks", 'l'}},
    [SYMBOL_TANK] = {"tank", {"tanks", 't'}},
    [SYMBOL_HEADQUARTERS] = {"headquarters", {"headquarters", 'h'}},
    [SYMBOL_OBSERVER] = {"observer", {"observer", 'o'}},
    [SYMBOL_TRANSPORT] = {"transport", {"transport", 'w'}},
    [SYMBOL_TRAIN] = {"train", {"train", 'n'}},
    [SYMBOL_AIRCRAFT] = {"aircraft", {"aircraft", 'p'}},
    [SYMBOL_BALLOON] = {"balloon", {"balloon", 'q'}},
    [SYMBOL_BOAT] = {"boat", {"boat", 'j'}},
    [SYMBOL_BUNKER] = {"bunker", {"bunker", 'b'}},
    [SYMBOL_OBSTACLE] = {"obstacle", {"obstacle", 'x'}},
    [SYMBOL_DEPOT] = {"depot", {"depot", 'd'}},
};

Style style_of(const json_t *shape)
{
    for (int style = 0; style < STYLE_COUNT; style++)
        if (member_is(shape, "style", STYLES[style].id))
            return style;
    return STYLE_CLEAR;
}

static Symbol symbol_of(const json_t *piece)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (member_is(piece, "symbol", SYMBOLS[symbol].id))
            return symbol;
    return SYMBOL_UNKNOWN;
}

const StyleLook *style_look(const json_t *shape)
{
    return &STYLES[style_of(shape)].look;
}

const SymbolLook *symbol_look(const json_t *piece)
{
    return &SYMBOLS[symbol_of(piece)].look;
}

char legend_style(Legend *legend, const json_t *shape)
{
    legend->styles[style_of(shape)] = true;
    return style_look(shape)->glyph;
}

char legend_symbol(Legend *legend, const json_t *piece)
{
    legend->symbols[symbol_of(piece)] = true;
    return symbol_look(piece)->letter;
}

void legend_print(const Legend *legend, Page *page)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (int i = 0; i < SYMBOL_COUNT; i++)
        if (legend->symbols[i])
            g_ptr_array_add(
                items, g_strdup_printf("%c %s", SYMBOLS[i].look.letter, SYMBOLS[i].look.words));
    if (legend->shaken)
        g_ptr_array_add(items, g_strdup("! shaken"));
    for (int i = STYLE_CLEAR + 1; i < STYLE_COUNT; i++)
        if (legend->styles[i])
            g_ptr_array_add(items,
                            g_strdup_printf("%c %s", STYLES[i].look.glyph, STYLES[i].look.words));
    page_items(page, items);
}
