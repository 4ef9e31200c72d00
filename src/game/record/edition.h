/* An edited bot, taken into a game that is under way.
 *
 * The entry that does it holds the new XML under "documents". From there on the record has the new
 * world, and every earlier position is restated in that world's fields. The earlier worlds are kept
 * for `--verify`, which runs each entry under the XML that it was played with. */
#ifndef SALIENT_GAME_RECORD_EDITION_H
#define SALIENT_GAME_RECORD_EDITION_H

#include "game/record/ledger.h"

/* Gives the record the world of these documents. Nothing may be undone beyond this point. */
bool record_begin_edition(Record *record, json_t *documents, Line *why);

/* The record's world after so many edits. */
World *record_edition_world(const Record *record, int edits);

/* A new entry, which leads from the position to `state` in the edited world. NULL, with the reason,
 * if the position cannot be carried over. */
json_t *edition_entry(const Position *from, const World *edited, State *state, Line *why);

/* The record's game, loaded from another library. In header.c. */
World *record_load_again(const Record *record, Library *library, Line *why);

#endif
