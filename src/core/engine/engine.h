/* The one path through the rules, the same for a person, a transcript and the simulator. Each of
 * these runs steps until someone must decide or the game is over, and returns false if the ruling's
 * witness made it wait (see ruling_attempt). */
#ifndef SALIENT_CORE_ENGINE_ENGINE_H
#define SALIENT_CORE_ENGINE_ENGINE_H

#include "core/engine/player.h"

/* Sets up a state fresh from state_new. It runs no step, so it never waits. */
void engine_set_up(Ruling *ruling);

/* Runs the steps on the agenda: the opening ones, after engine_set_up. */
bool engine_advance(Ruling *ruling);

/* Applies a command that has passed command_check. */
bool engine_apply(Ruling *ruling, const Command *command);

/* Draws the consequences of a correction to the state. Test the result with state_sound. */
bool engine_reckon(Ruling *ruling);

/* Ends the game in the other side's favour. */
void engine_resign(Ruling *ruling, int side);

/* Adds the prompt's short form, "T7 Allies, attacks", and the sentence that says what is wanted. */
void engine_prompt_label(const Position *at, Line *out);
void engine_prompt_text(const Position *at, Line *out);

/* That sentence for one who points, which may be empty: see wording.h. */
void engine_prompt_pointing(const Position *at, Line *out);

#endif
