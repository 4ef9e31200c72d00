/* The two kinds of text map. `centre` is NULL for the whole board. */
#ifndef SALIENT_GAME_RENDER_MAPS_H
#define SALIENT_GAME_RENDER_MAPS_H

#include "game/render/page.h"
#include "game/render/scene.h"

void hex_map_print(const json_t *view, const Subject *centre, Page *page);
void table_map_print(const json_t *view, const Subject *centre, Page *page);

#endif
