/* The words with which a game asks for its next decision. */
#include "core/engine/engine.h"
#include "core/engine/system.h"

#include <string.h>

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

static void add_both_wordings(const Position *at, Line *out)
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

    line_add(out, OPENS_TYPED "Type ");
    for (int i = 0; i < count; i++)
        line_add_item(out, verbs[i]->name, i, count, "or");
    line_add(out, ".");
}

static void add_wording(const Position *at, char unwanted, Line *out)
{
    Line both = {0};
    bool wanted = true;

    add_both_wordings(at, &both);
    for (const char *p = both.text; *p;) {
        int length = (int)strcspn(p, OPENS_TYPED OPENS_POINTED CLOSES_WORDING);

        if (wanted)
            line_add(out, "%.*s", length, p);
        p += length;
        if (*p)
            wanted = *p++ != unwanted;
    }
}

void engine_prompt_text(const Position *at, Line *out)
{
    add_wording(at, OPENS_POINTED[0], out);
}

void engine_prompt_pointing(const Position *at, Line *out)
{
    add_wording(at, OPENS_TYPED[0], out);
}
