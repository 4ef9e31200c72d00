/* The many ways of saying that a step is over. */
#ifndef SALIENT_CORE_GRAMMAR_ENDINGS_H
#define SALIENT_CORE_GRAMMAR_ENDINGS_H

#include "core/grammar/wording.h"

/* Reads "we have finished moving", "no more shooting" or "start the game" as the step's `done`. Any
 * business or side that the line names must be this step's. */
bool ending_read(const Position *at, Words line, Command *command);

/* Whether the line asks to go on to this very step: "on to the melee", "over to the Germans". */
bool ending_leads_here(const Position *at, const char *line);

/* Whether it begins as such a line does, and so is not an order to go somewhere. */
bool ending_looks_ahead(const char *line);

/* Whether it is "next turn", "end of turn" or the like. */
bool ending_asks_next_turn(const char *line);

#endif
