/* How the rules say what is to happen next. */
#ifndef SALIENT_CORE_ENGINE_AGENDA_H
#define SALIENT_CORE_ENGINE_AGENDA_H

#include "core/model/state.h"

/* The step runs next, before all that is already on the agenda. */
void push_step(Ruling *ruling, Step step);

/* The steps run next, in the order given:
 *     SCHEDULE(ruling, {STEP_RECON, side}, {STEP_MOVE, side}, {STEP_FIGHT, side, {hex}}); */
#define SCHEDULE(ruling, ...) \
    push_steps((ruling), (const Step[]){__VA_ARGS__}, COUNT(((const Step[]){__VA_ARGS__})))
void push_steps(Ruling *ruling, const Step *steps, int count);

/* Ends the current decision. Call it before pushing what follows. */
void finish_step(Ruling *ruling);

/* Marks the start of a side's part of the turn. A search looks ahead to the end of the enemy's next
 * one. Where the sides act together, call it once a turn, for the REFEREE. */
void begin_phase(Ruling *ruling, int side);

/* Ends the game; emit an event of kind "result" that says why. No further step runs, and the first
 * result declared stands. */
void declare_result(Ruling *ruling, int outcome);

/* A verb's `apply` that just ends the step. */
void apply_finish(Ruling *ruling, const Command *command);

/* One that goes on to another step of the same side's: `.data = &(const int){STEP_FLY}`. */
void apply_next_step(Ruling *ruling, const Command *command);

/* Ends in a draw a game that the rules cannot go on with, and notes the fault in the ruling. That
 * can be saved and looked into, as a crash or a hang cannot. */
void abandon_game(Ruling *ruling, const char *fault);

#endif
