/* What a person gets and a script does not: a briefing as each of his turns opens, the computer's
 * turn as a summary, and relief from steps that hold no decision. */
#ifndef SALIENT_GAME_SESSION_BRIEFING_H
#define SALIENT_GAME_SESSION_BRIEFING_H

#include "game/session/seat.h"

/* Through whose eyes the seat is briefed: a side, or PUBLIC. */
int briefing_viewer(const Seat *seat);

/* Edits a reply that is otherwise complete. A seat that points gets the briefing in its prompt. */
void briefing_add(Seat *seat, json_t *reply);

/* The first entry of the story that was last shortened for him, or else of his briefing. */
int briefing_detail_start(const Seat *seat);

/* As Vocabulary.run. A step's formality that a page sends is no decision for `undo` to stop at, and
 * one that a person types from habit, when it has just been taken for him, is refused once.
 * A person may also let turns go by until he is needed: see Staff.pass and Staff.routine. */
int briefing_run(Seat *seat, const char *line, Line *why);

/* After a line has moved the game on, ends each of the seat's steps that has nothing left in it. */
void briefing_skip_spent(Seat *seat);

#endif
