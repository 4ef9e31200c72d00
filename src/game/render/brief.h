/* The briefing: what has happened since a side's last turn opened, and how the game stands. */
#ifndef SALIENT_GAME_RENDER_BRIEF_H
#define SALIENT_GAME_RENDER_BRIEF_H

#include "game/record/ledger.h"
#include "game/render/view_text.h"

enum { BRIEF_LINES = 22 };

/* As Staff.spell; NONE too if the game is over, or the system has no staff. */
int spell_of(const Position *at, int side);

/* The first entry that a briefing for this viewer covers. */
int brief_start(const Record *record, int viewer);

/* The side's chance in thousandths, by the estimate, over several guesses at what is hidden from
 * it; or 0 if there is no estimate. */
int brief_chance(const Record *record, int side);

/* A new object, {"title", "paragraphs": [{"topic", "heading", "text"}], "chance"?}, made from what
 * the viewer may know. He is a side, or PUBLIC. `decision` is what he is being asked, or "". */
json_t *brief_build(const Record *record, int viewer, const char *decision);

/* That in at most BRIEF_LINES, as view_text.h lays text out. Free it with g_free. */
char *brief_text(const json_t *brief, Screen screen);

#endif
