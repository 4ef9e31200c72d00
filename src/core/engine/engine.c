/* The agenda, and the loop that runs it. */
#include "core/engine/engine.h"

#include "core/engine/system.h"
#include "core/model/view.h"

/* Far more steps than any real command sets off. */
enum { STEPS_LIMIT = 1000000 };

/* Better a drawn game that can be saved and looked into than a crash or a hang. */
static void abandon(Ruling *ruling, const char *fault)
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
        abandon(ruling, "the agenda is full");
        return;
    }
    step.serial = ruling->at.world->system->steps[step.type].run ? 0 : ++state->serial;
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

static void advance(Ruling *ruling, void *unused)
{
    const StepType *types = ruling->at.world->system->steps;
    const State *state = ruling->state;

    (void)unused;
    for (int done = 0; state->outcome == NONE; done++) {
        if (state->depth == 0 || done == STEPS_LIMIT) {
            abandon(ruling, state->depth ? "the steps never end" : "nothing is left to happen");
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
