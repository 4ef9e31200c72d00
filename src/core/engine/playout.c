/* Plays a game on between computer players. */
#include "core/engine/playout.h"

#include "core/engine/circle.h"
#include "core/engine/engine.h"
#include "core/grammar/grammar.h"

/* Few phases have more decisions, so a sound doctrine seldom pays for the watch on circles. */
enum { UNWATCHED_DECISIONS = 200 };

static PlayoutEnd fail(Playout *playout, const Command *command, const char *cause)
{
    const Position *at = &playout->ruling->at;
    Line fault = {0};

    engine_prompt_label(at, &fault);
    line_add(&fault, ": ");
    if (command) {
        command_write(at->world, command, &fault);
        line_add(&fault, ": ");
    }
    line_add(&fault, "%s", cause);
    playout->fault = fault;
    return PLAYOUT_FAULT;
}

PlayoutEnd playout_run(Playout *playout)
{
    Ruling *ruling = playout->ruling;
    const Position *at = &ruling->at;
    Command command;
    Circle circle;

    circle_start(&circle, UNWATCHED_DECISIONS);
    for (long done = 0; current_step(at); done++) {
        Mind *mind = playout->minds[decider(at)];

        if (done == PLAYOUT_ACTIONS_LIMIT)
            return fail(playout, NULL, "The game does not end.");
        if (mind && !circle_advance(&circle, at, mind, &playout->fault))
            return PLAYOUT_FAULT;
        if (!mind || mind_decide(mind, at, &playout->counsel, &command) != DECISION_MADE)
            return fail(playout, NULL, "There is no choice to make.");
        if (!command_check(at, &command, NULL)) {
            command_check(at, &command, &playout->fault);
            return fail(playout, &command, playout->fault.text);
        }
        if (playout->watch && !playout->watch(playout->context, at, &command))
            return PLAYOUT_STOPPED;
        engine_apply(ruling, &command);
        playout->actions++;
    }
    return ruling->fault ? fail(playout, NULL, ruling->fault) : PLAYOUT_OVER;
}
