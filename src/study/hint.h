/* The best few commands for the decider, each with an estimate and a reason. */
#ifndef SALIENT_STUDY_HINT_H
#define SALIENT_STUDY_HINT_H

#include "core/engine/player.h"

/* Answers `hint` at the prompt: see Coach. The object also has "hints": [{"command", "chance",
 * "margin", "reason"}], the best first. */
struct json_t *hint_ask(World *world, const State *state, const Mind *mind,
                        const Patience *patience, Line *why);

#endif
