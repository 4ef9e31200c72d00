/* The map in words, for a screen reader or a closer look. `subject` is NULL for the whole board. */
#ifndef SALIENT_GAME_RENDER_LOOK_H
#define SALIENT_GAME_RENDER_LOOK_H

#include "game/render/page.h"
#include "game/render/scene.h"

void look_print(const json_t *view, const Subject *subject, Page *page);

#endif
