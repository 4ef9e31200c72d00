/* A position as it would be at a later step, for reading a line that is meant for that step. */
#ifndef SALIENT_KIT_FORESIGHT_H
#define SALIENT_KIT_FORESIGHT_H

#include "core/engine/system.h"

typedef struct Foresight {
    Position at;
    State *state;
} Foresight;

/* No step between is run. It holds memory until it is ended, and so is not for use in a rule. */
Foresight foresight_begin(const Position *at, Step step);
void foresight_end(Foresight *foresight);

#endif
