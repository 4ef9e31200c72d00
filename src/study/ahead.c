/* Types `done` on a guess at the position. */
#include "study/ahead.h"

#include "core/engine/engine.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "game/record/json.h"
#include "study/odds.h"

static Reply withhold(void *context, const Request *request, Answer *answer)
{
    (void)context;
    (void)request;
    (void)answer;
    return REPLY_WAIT;
}

static size_t pieces_seen(const Position *at, int side)
{
    json_auto_t *view = view_build(at, side);

    return json_array_size(json_object_get(view, "pieces"));
}

/* The state is a guess, so a step that brought anything to light would show what is not there. */
bool ahead_end_step(const World *world, State *guess)
{
    const Position *at = &(Position){world, guess};
    int side = decider(at), turn = guess->turn, phase = guess->phase;
    int type = current_step(at)->type;
    size_t seen = pieces_seen(at, side);
    Ruling ruling = ruling_on(world, guess, ODDS_SEED);
    Command done;

    ruling.witness = (Witness){.answer = withhold};
    return command_read(at, "done", NULL, &done, NULL) && command_missing(&done) == NONE &&
           command_check(at, &done, NULL) && engine_apply(&ruling, &done) && decider(at) == side &&
           current_step(at) && current_step(at)->type != type && guess->turn == turn &&
           guess->phase == phase && pieces_seen(at, side) == seen;
}
