#include "kit/foresight.h"

#include "core/engine/engine.h"

Foresight foresight_begin(const Position *at, Step step)
{
    State *state = state_clone(at);
    Ruling ruling = ruling_on(at->world, state, 0);

    push_step(&ruling, step);
    return (Foresight){ruling.at, state};
}

void foresight_end(Foresight *foresight)
{
    state_free(foresight->state);
    *foresight = (Foresight){0};
}
