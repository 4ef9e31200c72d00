/* The glyph and the words for each style and symbol, and the key to those that a map has used. */
#include "game/render/maps.h"

#include "kit/lists.h"

#include <string.h>

/* Letters are kept for troops, so that a map can be read without colour. */
static const StyleLook STYLES[STYLE_COUNT] = {
    [STYLE_CLEAR] = {"clear ground", ' ', INK_PLAIN, FILL_NONE},
    [STYLE_ROUGH] = {"rough ground", ',', INK_EARTH, FILL_SPARSE},
    [STYLE_WOOD] = {"wood", '"', INK_GREEN, FILL_SOLID},
    [STYLE_HILL] = {"hill", '^', INK_EARTH, FILL_SPARSE},
    [STYLE_MARSH] = {"marsh", ';', INK_WATER, FILL_SPARSE},
    [STYLE_VILLAGE] = {"village", ':', INK_EARTH, FILL_SOLID},
    [STYLE_TOWN] = {"town", '%', INK_EARTH, FILL_SPARSE},
    [STYLE_FORT] = {"fort", '@', INK_BOLD, FILL_SOLID},
    [STYLE_WATER] = {"water", '~', INK_WATER, FILL_SOLID},
    [STYLE_IMPASSABLE] = {"impassable", '/', INK_FAINT, FILL_SOLID},
    [STYLE_CRATERS] = {"craters", '`', INK_EARTH, FILL_SPARSE},
    [STYLE_FIELDWORKS] = {"fieldworks", '=', INK_EARTH, FILL_OUTLINE},
    [STYLE_RIVER] = {"river", '~', INK_WATER, FILL_SOLID},
    [STYLE_ROAD] = {"road", '-', INK_FAINT, FILL_SOLID},
    [STYLE_TRACK] = {"track", '.', INK_FAINT, FILL_SOLID},
    [STYLE_RAIL] = {"railway", '\'', INK_FAINT, FILL_SOLID},
    [STYLE_BRIDGE] = {"bridge", ']', INK_BOLD, FILL_SOLID},
    [STYLE_TRENCH] = {"trench", '=', INK_EARTH, FILL_SOLID},
    [STYLE_WIRE] = {"wire", 'x', INK_FAINT, FILL_SOLID},
    [STYLE_FRONT] = {"front line", '#', INK_CONTESTED, FILL_OUTLINE},
    [STYLE_OBJECTIVE] = {"objective", '$', INK_CONTESTED, FILL_MARK},
    [STYLE_SUPPLY] = {"supply", '{', INK_GREEN, FILL_MARK},
    [STYLE_PLACE] = {"place", '+', INK_PLAIN, FILL_MARK},
    [STYLE_BARRAGE] = {"barrage", '*', INK_DANGER, FILL_SOLID},
    [STYLE_GAS] = {"gas", '&', INK_GREEN, FILL_SPARSE},
    [STYLE_PLANNED] = {"planned fire", '?', INK_DANGER, FILL_OUTLINE},
    [STYLE_ATTACK] = {"attack", '>', INK_DANGER, FILL_OUTLINE},
    [STYLE_ROUTE] = {"route", '.', INK_BOLD, FILL_OUTLINE},
};

static const SymbolLook SYMBOLS[SYMBOL_COUNT] = {
    [SYMBOL_UNKNOWN] = {"unidentified", 'u'},
    [SYMBOL_INFANTRY] = {"infantry", 'i'},
    [SYMBOL_IRREGULAR] = {"irregulars", 'y'},
    [SYMBOL_ASSAULT] = {"assault troops", 's'},
    [SYMBOL_MOTORISED] = {"motorised infantry", 'z'},
    [SYMBOL_CAVALRY] = {"cavalry", 'c'},
    [SYMBOL_MACHINE_GUN] = {"machine guns", 'm'},
    [SYMBOL_MORTAR] = {"mortars", 'r'},
    [SYMBOL_FLAME] = {"flamethrowers", 'f'},
    [SYMBOL_ARTILLERY] = {"artillery", 'a'},
    [SYMBOL_HEAVY_ARTILLERY] = {"heavy guns", 'g'},
    [SYMBOL_ANTI_TANK] = {"anti-tank guns", 'k'},
    [SYMBOL_ARMOURED_CAR] = {"armoured cars", 'v'},
    [SYMBOL_LIGHT_TANK] = {"light tanks", 'l'},
    [SYMBOL_TANK] = {"tanks", 't'},
    [SYMBOL_HEADQUARTERS] = {"headquarters", 'h'},
    [SYMBOL_OBSERVER] = {"observer", 'o'},
    [SYMBOL_TRANSPORT] = {"transport", 'w'},
    [SYMBOL_TRAIN] = {"train", 'n'},
    [SYMBOL_AIRCRAFT] = {"aircraft", 'p'},
    [SYMBOL_BALLOON] = {"balloon", 'q'},
    [SYMBOL_BOAT] = {"boat", 'j'},
    [SYMBOL_BUNKER] = {"bunker", 'b'},
    [SYMBOL_OBSTACLE] = {"obstacle", 'x'},
    [SYMBOL_DEPOT] = {"depot", 'd'},
};

Style style_of(const json_t *shape)
{
    for (int style = 0; style < STYLE_COUNT; style++)
        if (member_is(shape, "style", STYLE_DOMAIN.words[style]))
            return style;
    return STYLE_CLEAR;
}

static Symbol symbol_of(const json_t *piece)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (member_is(piece, "symbol", SYMBOL_DOMAIN.words[symbol]))
            return symbol;
    return SYMBOL_UNKNOWN;
}

const StyleLook *style_look(const json_t *shape)
{
    return &STYLES[style_of(shape)];
}

const SymbolLook *symbol_look(const json_t *piece)
{
    return &SYMBOLS[symbol_of(piece)];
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

bool legend_plight(Legend *legend, const json_t *piece)
{
    if (!scene_flag(piece, "shaken"))
        return false;

    g_autofree char *plight =
        text_tame(*member_text(piece, "plight") ? member_text(piece, "plight") : "shaken");

    if (!strstr(legend->plights.text, plight))
        line_join(&legend->plights, " or ", "%s", plight);
    return true;
}

void legend_print(const Legend *legend, Page *page)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    bool explained[G_MAXINT8 + 1] = {0};

    for (int i = 0; i < SYMBOL_COUNT; i++)
        if (legend->symbols[i])
            g_ptr_array_add(items, g_strdup_printf("%c %s", SYMBOLS[i].letter, SYMBOLS[i].words));
    if (legend->plights.length > 0)
        g_ptr_array_add(items, g_strdup_printf("! %s", legend->plights.text));
    for (int i = STYLE_CLEAR + 1; i < STYLE_COUNT; i++) {
        Line words = {0};

        if (!legend->styles[i] || explained[(int)STYLES[i].glyph])
            continue;
        explained[(int)STYLES[i].glyph] = true;
        for (int like = i; like < STYLE_COUNT; like++)
            if (legend->styles[like] && STYLES[like].glyph == STYLES[i].glyph)
                line_join(&words, " or ", "%s", STYLES[like].words);
        g_ptr_array_add(items, g_strdup_printf("%c %s", STYLES[i].glyph, words.text));
    }
    page_items(page, items);
}
