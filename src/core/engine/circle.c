/* Counts how often a doctrine comes back to the same position. */
#include "core/engine/circle.h"

#include "core/base/mix.h"
#include "core/model/world.h"

#include <string.h>

void circle_start(Circle *circle, int grace)
{
    circle->grace = grace;
    circle->phase = NONE;
}

static uint64_t mix_ints(uint64_t hash, const int *ints, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = mix_in(hash, (uint32_t)ints[i]);
    return hash;
}

/* Leaves out the dice counter and the steps' serials, which rise even when nothing happens. */
static uint64_t position_key(const Position *at)
{
    const State *state = at->state;
    uint64_t key = mix((uint64_t)state->turn);

    for (const Step *step = state->agenda; step < state->agenda + state->depth; step++)
        key = mix_ints(mix_in(mix_in(key, (uint32_t)step->type), (uint32_t)step->side), step->arg,
                       STEP_ARGS);
    return mix_ints(key, (const int *)(state + 1),
                    (at->world->state_size - sizeof *state) / sizeof(int));
}

static bool is_worn(Circle *circle, const Position *at, const Mind *mind)
{
    uint64_t position = position_key(at);
    uint64_t memory = mix_ints(0, mind->memory, (size_t)mind->player->memory_size);
    struct Visited *visited = &circle->visited[position % CIRCLE_PLACES];

    if (visited->position != position) {
        *visited = (struct Visited){position, memory};
        return false;
    }
    visited->idle_returns = visited->memory == memory ? visited->idle_returns + 1 : 0;
    visited->memory = memory;
    return ++visited->returns >= CIRCLE_RETURNS || visited->idle_returns >= CIRCLE_IDLE_RETURNS;
}

static bool blame(const Circle *circle, Line *why)
{
    const Node *latest = circle->latest, *earlier = circle->earlier;

    line_clear(why);
    line_add_place(why, latest->document->path, latest->line);
    line_add(why, "The doctrine is going round in circles: it chooses here");
    if (earlier && earlier->document == latest->document)
        line_add(why, " and at line %d", earlier->line);
    else if (earlier)
        line_add(why, " and at %s:%d", earlier->document->path, earlier->line);
    line_add(why, " again and again, and gets no further. Limit it with <once> or times=\"...\".");
    return false;
}

bool circle_advance(Circle *circle, const Position *at, const Mind *mind, Line *why)
{
    const Node *source = mind_source(mind);

    if (circle->phase != at->state->phase) {
        circle->phase = at->state->phase;
        circle->decisions = 0;
        circle->latest = circle->earlier = NULL;
    }
    if (!source || ++circle->decisions <= circle->grace)
        return true;

    /* At first the source is that of some decision before the circle, so it is not blamed. */
    if (circle->decisions == circle->grace + 1) {
        memset(circle->visited, 0, sizeof circle->visited);
    } else if (source != circle->latest) {
        circle->earlier = circle->latest;
        circle->latest = source;
    }
    return (!is_worn(circle, at, mind) && circle->decisions < CIRCLE_DECISIONS) ||
           blame(circle, why);
}
