/* The board as text, and its key. `centre` and `subject` are NULL for the whole board. */
#ifndef SALIENT_GAME_RENDER_MAPS_H
#define SALIENT_GAME_RENDER_MAPS_H

#include "core/model/view.h"
#include "game/render/page.h"
#include "game/render/scene.h"

void hex_map_print(const json_t *view, const Subject *centre, Page *page);
void table_map_print(const json_t *view, const Subject *centre, Page *page);
void space_map_print(const json_t *view, const Subject *centre, Page *page);

/* The map in words, for a screen reader or a closer look. */
void look_print(const json_t *view, const Subject *subject, Page *page);
void space_look_print(const json_t *view, const Subject *subject, Page *page);

/* ---- The glyph and the words for each style and symbol, and the key to those that a map has used
 */

/* How an area of a style is drawn on a tabletop. */
typedef enum Fill { FILL_NONE, FILL_SOLID, FILL_SPARSE, FILL_OUTLINE, FILL_MARK } Fill;

typedef struct StyleLook {
    const char *words;
    char glyph;
    Ink ink;
    Fill fill;
} StyleLook;

typedef struct SymbolLook {
    const char *words;
    char letter; /* in lower case */
} SymbolLook;

Style style_of(const struct json_t *shape);
const StyleLook *style_look(const struct json_t *shape);
const SymbolLook *symbol_look(const struct json_t *piece);

/* What a map has drawn. Start it as {0}. */
typedef struct Legend {
    bool styles[STYLE_COUNT];
    bool symbols[SYMBOL_COUNT];
    Line plights; /* what "!" stands for */
} Legend;

/* These give the glyph, and note that it needs explaining. */
char legend_style(Legend *legend, const struct json_t *shape);
char legend_symbol(Legend *legend, const struct json_t *piece);

/* Whether the piece is to be marked with "!". */
bool legend_plight(Legend *legend, const struct json_t *piece);

void legend_print(const Legend *legend, Page *page);

#endif
