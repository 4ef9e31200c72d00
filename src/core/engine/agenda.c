/* Putting steps on the agenda, taking them off, and ending the game. */
#include "core/engine/agenda.h"

#include "core/engine/ruling.h"
#include "core/grammar/command.h"

void abandon_game(Ruling *ruling, const char *fault)
{
    if (ruling->state->outcome != NONE)
        return;
    ruling->fault = fault;
    emit_text(ruling, EVERYONE, "result", NULL, "The game cannot go on: %s.", fault);
    declare_result(ruling, DRAW);
}

void push_step(Ruling *ruling, Step step)
{
    State *state = ruling->state;

    if (state->depth == AGENDA_LIMIT) {
        abandon_game(ruling, "the agenda is full");
        return;
    }
    step.serial = ruling->at.world->terms.steps[step.type].run ? 0 : ++state->serial;
    state->agenda[state->depth++] = step;
}

void push_steps(Ruling *ruling, const Step *steps, int count)
{
    while (count > 0)
        push_step(ruling, steps[--count]);
}

void finish_step(Ruling *ruling)
{
    State *state = ruling->state;

    if (state->depth > 0)
        state->agenda[--state->depth] = (Step){.type = NONE, .side = NONE};
}

void begin_phase(Ruling *ruling, int side)
{
    ruling->state->phase++;
    ruling->state->phasing = side;
}

void declare_result(Ruling *ruling, int outcome)
{
    if (ruling->state->outcome == NONE)
        ruling->state->outcome = outcome;
}

void apply_finish(Ruling *ruling, const Command *command)
{
    (void)command;
    finish_step(ruling);
}

void apply_next_step(Ruling *ruling, const Command *command)
{
    Step next = {.type = *(const int *)command->verb->data, .side = decider(&ruling->at)};

    finish_step(ruling);
    push_step(ruling, next);
}
