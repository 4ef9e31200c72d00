/* Asks a position's system for its view, its date, its soundness and a guess at its secrets. */
#include "core/engine/position.h"

#include "core/engine/system.h"
#include "core/model/view.h"

void position_clock(const Position *at, Line *out)
{
    if (at->world->system->clock)
        at->world->system->clock(at, out);
    else
        line_add(out, "T%d", at->state->turn);
}

struct json_t *view_build_concealed(const Position *at, int viewer)
{
    Line clock = {0};

    position_clock(at, &clock);
    return view_collect(at, viewer, clock.text, at->world->system->view);
}

struct json_t *view_build(const Position *at, int viewer)
{
    State *known = state_new(at->world);

    state_conceal(known, at, viewer);

    struct json_t *view = view_build_concealed(&(Position){at->world, known}, viewer);

    state_free(known);
    return view;
}

bool state_sound(const Position *at, Line *why)
{
    const System *system = at->world->system;

    return state_well_formed(at, why) && (!system->sound || system->sound(at, why));
}

void state_invent(State *state, const Position *from, int viewer, Dice *dice)
{
    const System *system = from->world->system;

    state_conceal(state, from, viewer);
    if (viewer != REFEREE && system->invent)
        system->invent(from->world, state, viewer, dice);
}
