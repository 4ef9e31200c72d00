/* The loop that runs the agenda. */
#include "core/engine/engine.h"

#include "core/engine/system.h"

/* Far more steps than any real command sets off. */
enum { STEPS_LIMIT = 1000000 };

static void advance(Ruling *ruling, void *unused)
{
    const StepType *types = ruling->at.world->system->steps;
    const State *state = ruling->state;

    (void)unused;
    for (int done = 0; state->outcome == NONE; done++) {
        if (state->depth == 0 || done == STEPS_LIMIT) {
            abandon_game(ruling,
                         state->depth ? "the steps never end" : "nothing is left to happen");
            return;
        }

        Step step = state->agenda[state->depth - 1];

        if (!types[step.type].run)
            return;
        finish_step(ruling);
        types[step.type].run(ruling, &step);
    }
}

static void apply(Ruling *ruling, void *data)
{
    const Command *command = *(const Command **)data;

    command->verb->apply(ruling, command);
    advance(ruling, NULL);
}

static void reckon(Ruling *ruling, void *unused)
{
    const System *system = ruling->at.world->system;

    (void)unused;
    if (system->reckon)
        system->reckon(ruling);
    if (state_sound(&ruling->at, NULL))
        advance(ruling, NULL);
}

void engine_set_up(Ruling *ruling)
{
    ruling->at.world->system->set_up(ruling);
}

bool engine_advance(Ruling *ruling)
{
    return ruling_attempt(ruling, advance, NULL);
}

bool engine_apply(Ruling *ruling, const Command *command)
{
    return ruling_attempt(ruling, apply, &command);
}

bool engine_reckon(Ruling *ruling)
{
    return ruling_attempt(ruling, reckon, NULL);
}

void engine_resign(Ruling *ruling, int side)
{
    EMIT(ruling, EVERYONE, "result", NULL, "Resigned: {side}. Victory: {winner:side}.", side,
         enemy_of(side));
    declare_result(ruling, enemy_of(side));
}
