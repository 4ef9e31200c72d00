/* Loads the frontends that the command line names, and runs a game with them. */
#ifndef SALIENT_CLI_PLUGINS_H
#define SALIENT_CLI_PLUGINS_H

#include "cli/cli.h"
#include "game/session/game.h"

/* A new array of the plugins; NULL, having said why, on failure. Load them before making a journal
 * that nobody would use. */
GArray *frontends_load(const Invocation *invocation);

/* Runs them until one returns; returns the exit status. */
int frontends_run(const GArray *frontends, const Invocation *invocation, Game *game);

/* What --ai and --dice ask for. `side` is as cli_setup gives it. */
Seating cli_seating(const Invocation *invocation, const System *system, int side);

/* Takes the game, which may be NULL with the reason in `why`; keeps its journal, and plays it.
 * `from` is the file that it was resumed from, or NULL. Returns the exit status. */
int cli_run_game(const Invocation *invocation, Game *game, const char *from, Line *why);

#endif
