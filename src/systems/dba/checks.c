/* What makes a state sound and lawful, and what follows from a correction. */
#include "systems/dba/rules/facts.h"

#include "core/base/noun.h"

static bool stand_sound(const Position *at, int stand, Line *why)
{
    const Stand *it = dba_stand(at, stand);
    const char *label = dba_label(at, stand);

    if (it->troop == NONE || it->status == NONE || it->duty == NONE)
        return refuse(why, "%s needs a type, a status and a duty.", label);
    if (it->on_foot && !among(it->troop, HORSEMEN))
        return refuse(why, "%s has no horses to get down from.", label);
    if (it->status != PRESENT)
        return true;
    if (!bounds_contain(dba_table(at), dba_centre(at, stand)))
        return refuse(why, "%s would be off the table.", label);
    if (it->carrier != NONE &&
        (!dba_deployed(at, it->carrier) || !dba_is(at, it->carrier, CARRIERS) ||
         dba_side(at, it->carrier) != dba_side(at, stand)))
        return refuse(why, "%s can ride only on a friendly transport or gunboat.", label);
    return true;
}

static bool commands_sound(const Position *at, Line *why)
{
    const DbaState *state = dba_state(at);

    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        int leader = state->battalion[i].leader;

        if (state->battalion[i].deployment == NONE)
            return refuse(why, "%s must have a formation.", domain_title(at, &DBA_BATTALION, i));
        if (leader != NONE && dba_battalion_of(at, leader) != i)
            return refuse(why, "%s must be led by one of %s own stands.",
                          domain_title(at, &DBA_BATTALION, i),
                          agreeing(domain_title(at, &DBA_BATTALION, i), "its", "their"));
    }
    for (int i = 0; i < dba_rules(at)->division_count; i++) {
        int leader = state->division[i].leader;

        if (leader != NONE && dba_division_of(at, leader) != i)
            return refuse(why, "%s must be led by one of its own stands.",
                          domain_title(at, &DBA_DIVISION, i));
    }
    return true;
}

static bool agenda_sound(const Position *at, Line *why)
{
    for (int i = 0; i < at->state->depth; i++) {
        const Step *step = &at->state->agenda[i];
        bool for_referee = step->type == STEP_MUSTER || step->type == STEP_FIRE_REPORTS ||
                           step->type == STEP_MELEE_REPORTS || step->type == STEP_SQUARE;
        const StepType *type = &at->world->system->steps[step->type];

        if (step->side < 0 || (step->side == REFEREE) != for_referee)
            return refuse(why, "The step \"%s\" is given to the wrong party.", type->name);
        for (int arg = 0; arg < STEP_ARGS; arg++)
            if (type->about[arg] && (step->arg[arg] == NONE || (type->about[arg] == &DBA_UNIT &&
                                                                !dba_is_stand(at, step->arg[arg]))))
                return refuse(why, "The step \"%s\" lacks what it is about.", type->name);
    }
    if (at->state->outcome == NONE && at->state->depth > 0 &&
        at->state->agenda[0].type != STEP_TURN)
        return refuse(why, "No further turn is on the agenda.");
    return true;
}

bool dba_sound(const Position *at, Line *why)
{
    if (at->state->turn < 0 || at->state->turn > TURNS_LIMIT)
        return refuse(why, "The turn must be from 0 to %d.", TURNS_LIMIT);
    EACH_STAND (stand, dba_everyone(at))
        if (!stand_sound(at, stand, why))
            return false;
    return commands_sound(at, why) && agenda_sound(at, why);
}

bool dba_lawful(const Position *at, Line *why)
{
    EACH_STAND (stand, dba_everyone(at))
        if (dba_on_ground(at, stand) && !dba_check_place(at, stand, why))
            return false;
    return true;
}

/* A division breaks only as a turn ends, so a correction never ends the game on the spot. */
void dba_reckon(Ruling *ruling)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);

    EACH_STAND (stand, dba_everyone(at))
        if (state->stand[stand].troop == NONE ||
            (state->stand[stand].on_foot && !among(state->stand[stand].troop, HORSEMEN)))
            return;
    EACH_STAND (stand, dba_everyone(at)) {
        const Stand *it = &state->stand[stand];
        Battalion *battalion = &state->battalion[dba_battalion_of(at, stand)];

        if (dba_deployed(at, stand))
            dba_resettle(ruling, stand);
        if (it->status == PRESENT && it->carrier != NONE && !dba_present(at, it->carrier))
            dba_lose(ruling, stand);
        if (battalion->leader == NONE && dba_is_manned(at, stand))
            battalion->leader = stand;
    }
    dba_replace_leaders(ruling);
}
