/* Calling a day, or the whole battle, before its turns have run out. */
#include "systems/battles/referee/referee.h"

#include "kit/lists.h"

ARGUMENTS(Nightfall, last);

static bool has_fight_to_settle(const Position *at)
{
    EACH_BATTALION (unit, at)
        if (battalion_at(at, unit)->hurt)
            return true;
    for (int side = 0; side < SIDES; side++)
        EACH_BODY (body, at, side)
            if (body_at(at, body)->foe != NONE)
                return true;
    return false;
}

static bool check_nightfall(const Position *at, const Command *command, Line *why)
{
    int step = current_step(at)->type;

    (void)command;
    if (step != STEP_ORDERS && step != STEP_ACTIONS)
        return refuse(why, "Call `nightfall` at a side's orders or actions.");
    return !has_fight_to_settle(at) ||
           refuse(why, "A melee or a morale test is still to come (G16). Finish this side's turn "
                       "with `done`, and then call `nightfall`.");
}

static void apply_nightfall(Ruling *ruling, const Command *command)
{
    Battle *battle = battle_in(ruling);
    bool last = is_given(ARGS(Nightfall, command)->last);

    if (last)
        battle->days = battle->day;
    EMIT(ruling, EVERYONE, "nightfall", "G9", "The {last?battle|day} is called in turn {turn}.",
         last, battle->hour);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < STRIKES_LIMIT; i++)
            battle->army[side].strikes[i] = NONE;
    while (current_step(&ruling->at))
        finish_step(ruling);
    push_step(ruling, (Step){STEP_NIGHTFALL});
}

const Verb BATTLES_NIGHTFALL = {
    .name = "nightfall",
    .help = "Ends the day now. With `last` it ends the battle, which is judged as it stands.",
    .example = "nightfall last",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {FLAG_ARG(Nightfall, last, "Is this the end of the battle?")},
    .check = check_nightfall,
    .apply = apply_nightfall,
};
