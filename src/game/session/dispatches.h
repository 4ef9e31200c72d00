/* What a seat that is configured for "dispatches" gets besides the news: the story so far, the dice
 * and cells behind each event, what has been undone, and the scenes since its last decision.
 * doc/plugins.md gives the JSON. */
#ifndef SALIENT_GAME_SESSION_DISPATCHES_H
#define SALIENT_GAME_SESSION_DISPATCHES_H

#include "game/session/seat.h"

Dispatches *dispatches_new(const Game *game);
void dispatches_free(Dispatches *dispatches);

/* Notes which item of the news an event for the seat's next reply came from. */
void dispatches_cite(json_t *event, guint news);

/* Adds all that to a reply that is otherwise complete. */
void dispatches_add(Seat *seat, json_t *reply);

/* Whether the seat has been shown a cell of this chart. */
bool dispatches_cited_chart(const Seat *seat, const char *id);

/* A new array: how entries `first` onwards changed the board, as this viewer sees it. `view` is his
 * view of the present. Those from entry `fresh` are marked as new. */
json_t *scenes_since(const Game *game, int viewer, json_t *view, int first, int fresh);

/* ---- What a seat may take away, or open beside the game */

/* As the host's `paper`. It needs the game's lock, and may let go of it for a while. */
char *seat_paper(Seat *seat, const char *name);

#endif
