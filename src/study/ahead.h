/* A look at the decider's next step, for weighing an attack before it can be ordered. */
#ifndef SALIENT_STUDY_AHEAD_H
#define SALIENT_STUDY_AHEAD_H

#include "core/engine/system.h"

/* Ends the step of a guessed state. False, and the state is spoilt, if a die or another player
 * would come before the decider's next step of another kind. */
bool ahead_end_step(const World *world, State *guess);

#endif
