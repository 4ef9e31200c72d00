/* D27: the choice of a stand that is beaten in its trench. */
#include "systems/dba/orders/orders.h"

ARGUMENTS(Habit, always);
ARGUMENTS(StandingOrder, choice);

static int retreat_asked(const Step *step)
{
    return clamp_int(ARGS(Beaten, step)->inches, 0, 24 * INCH);
}

void dba_prompt_shelter(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "%s is beaten in its trench. It may \"bunker\", and neither move nor fire in turn "
             "%d; or \"retreat\" %s." TYPED(" Add \"always\" not to be asked again."),
             dba_label(at, ARGS(Beaten, step)->stand), at->state->turn + 1,
             dba_inches(retreat_asked(step)).text);
    if (refereeing(at) && at->state->turn > 0)
        line_add(out, TYPED(" If you go on to the next combat, it bunkers."));
}

static void apply_choice(Ruling *ruling, const Command *command)
{
    Step step = *current_step(&ruling->at);
    int stand = ARGS(Beaten, &step)->stand;
    bool bunker = command->verb == &DBA_BUNKER;

    finish_step(ruling);
    if (is_given(ARGS(Habit, command)->always))
        dba_edit(ruling)->habits[step.side].shelter = bunker ? SHELTER_BUNKER : SHELTER_RETREAT;
    if (!dba_deployed(&ruling->at, stand))
        return;
    if (bunker)
        dba_go_to_ground(ruling, stand);
    else
        dba_retreat(ruling, stand, retreat_asked(&step));
}

const Verb DBA_BUNKER = {
    .name = "bunker",
    .help = "The beaten stand stays in its trench, but neither moves nor fires in the next turn.",
    .example = "bunker always",
    .also = "take cover, take to the bunkers, go to ground, go into the bunkers, stay, always "
            "bunker = always",
    .small = "go, into, down, it, bunker",
    .flags = VERB_TACIT,
    .args = {FLAG_ARG(Habit, always, "From now on?")},
    .apply = apply_choice,
    .list = list_plain,
};

const Verb DBA_RETREAT = {
    PLAIN_VERB("retreat"),
    .help = "The beaten stand falls back out of its trench.",
    .also = "fall back, go back, pull back, recoil, retire, always retreat = always",
    .small = "it",
    .args = {FLAG_ARG(Habit, always, "From now on?")},
    .apply = apply_choice,
};

static void apply_shelter(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);
    int choice = ARGS(StandingOrder, command)->choice;

    dba_edit(ruling)->habits[side].shelter = choice;
    EMIT(ruling, only(side), "orders", "D27", "Standing order for beaten trench stands: {shelter}.",
         choice);
}

const Verb DBA_SHELTER = {
    .name = "shelter",
    .help = "Sets what your stands do when beaten in a trench: ask you, bunker, or retreat.",
    .example = "shelter ask",
    .args = {REQUIRED_ARG(StandingOrder, choice, NAMED(&DBA_SHELTER_CHOICE),
                          "Ask, bunker or retreat?")},
    .apply = apply_shelter,
};
