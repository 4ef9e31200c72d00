/* What only its system can tell of a position: its view, its date, and whether it is sound. */
#ifndef SALIENT_CORE_ENGINE_POSITION_H
#define SALIENT_CORE_ENGINE_POSITION_H

#include "core/engine/dice.h"

/* A new JSON object: the position as the viewer may see it. doc/view.md gives its form. */
struct json_t *view_build(const Position *at, int viewer);

/* The same, from a state that is already concealed for the viewer. */
struct json_t *view_build_concealed(const Position *at, int viewer);

/* Adds the date, as the prompt shows it. */
void position_clock(const Position *at, Line *out);

/* Whether the rules can safely run on this state: every field is in range, the agenda makes
 * sense, and the system finds it sound. */
bool state_sound(const Position *at, Line *why);

/* Fills `state` with one that fits all that the viewer knows. */
void state_invent(State *state, const Position *from, int viewer, Dice *dice);

#endif
