/* A view's JSON as text: the map, the same in words, the tracks and the lists.
 *
 * Each result is UTF-8 lines, each ending in a newline; free it with g_free. It is already laid out
 * for the screen's width, so a frontend must not wrap it. Control characters in names are spelled
 * out, and the only escapes are the colours that the screen asks for. NULL is a refusal, with the
 * reason in `why`. Names are matched in any case, with or without accents, by any unique prefix. */
#ifndef SALIENT_GAME_RENDER_VIEW_TEXT_H
#define SALIENT_GAME_RENDER_VIEW_TEXT_H

#include "core/base/text.h"

typedef struct Screen {
    int columns; /* 0 means 80 */
    bool colour;
    int rows; /* that a map or a briefing must fit, with the prompt; 0 means any number */
} Screen;

/* The board with its key. `place` is NULL, or an area, a line or a piece to centre on; on a
 * tabletop it may also be a point, "12,30". Refuses where there is no board. */
char *view_text_map(const struct json_t *view, const char *place, Screen screen, Line *why);

/* In words, all that the map draws; or, given a place or a piece, what is there and around it. */
char *view_text_look(const struct json_t *view, const char *subject, Screen screen, Line *why);

/* The clock, the tracks and the lists called "status". Never refuses. */
char *view_text_status(const struct json_t *view, Screen screen);

/* Every list with this id. `side` is NULL, or a side's id or title to show only that side's. */
char *view_text_list(const struct json_t *view, const char *id, const char *side, Screen screen,
                     Line *why);

#endif
