/* Writes to the record and to the journal together, so that they keep in step. */
#ifndef SALIENT_GAME_SESSION_SAVING_H
#define SALIENT_GAME_SESSION_SAVING_H

#include "game/session/session.h"

/* Folds the line into the record and adds it to the journal. It takes the reference. */
bool game_write(Game *game, const char *kind, json_t *line, Line *why);

/* Puts the journal on the disk, or tells everyone that it cannot. */
void game_sync(Game *game);

/* As journal_create; and then writes the record to it, and keeps it. */
Journal *game_new_journal(const Game *game, const char *path, Line *why);
void game_take_journal(Game *game, Journal *journal);

#endif
