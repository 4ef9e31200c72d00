/* The words with which a game asks for its next decision. */
#include "core/engine/engine.h"
#include "core/engine/system.h"

void engine_prompt_label(const Position *at, Line *out)
{
    const Step *step = current_step(at);

    position_clock(at, out);
    if (!step) {
        line_add(out, ", game over");
        return;
    }

    const StepType *type = &at->world->system->steps[step->type];

    line_add(out, " %s, %s", side_title(at->world, step->side),
             type->title ? type->title : type->name);
}

void engine_prompt_text(const Position *at, Line *out)
{
    const Step *step = current_step(at);
    int outcome = at->state->outcome;

    if (!step) {
        if (outcome == DRAW)
            line_add(out, "The game is over, and drawn.");
        else
            line_add(out, "The game is over. Victory: %s.", side_title(at->world, outcome));
        return;
    }

    const StepType *type = &at->world->system->steps[step->type];

    if (type->prompt) {
        type->prompt(at, step, out);
        return;
    }

    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = open_verbs(at, verbs);

    line_add(out, "Type ");
    for (int i = 0; i < count; i++)
        line_add_item(out, verbs[i]->name, i, count, "or");
    line_add(out, ".");
}
