/* Lays out small tables for the tests of flanders, and calls their units. */
#include "fixture.h"

#include <stdio.h>

const char *scenario_xml(const char *terrain, const char *allies, const char *central)
{
    static char xml[8192];

    snprintf(xml, sizeof xml,
             "<scenario id='test' system='flanders' title='Test'>"
             "<terrain width='100' depth='100'><place id='hill' at='90,60'/>%s</terrain>"
             "<objective place='hill'/>"
             "<side id='allies' front='10'>%s<unit name='depot' bases='1' at='99,1'/></side>"
             "<side id='central' front='50'>%s<unit name='etappe' bases='1' at='99,99'/></side>"
             "</scenario>",
             terrain, allies, central);
    return xml;
}

Trial *lay_out(const char *terrain, const char *allies, const char *central)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, scenario_xml(terrain, allies, central));

    trial->state->turn = 1;
    EACH_UNIT (i, &trial->at) {
        unit_in(&trial->ruling, i)->fire = FIRE_NEVER;
    }
    return trial;
}

Trial *lay_out_desk(const char *allies, const char *central)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, scenario_xml("", allies, central), MODE_REFEREE);

    trial->state->turn = 1;
    return trial;
}

Unit *unit(Trial *trial, const char *id)
{
    return unit_in(&trial->ruling, trial_member(trial, "unit", id));
}

Situation situation(Trial *trial, const char *id)
{
    return flanders_measure(&trial->at, trial_member(trial, "unit", id));
}

void give(Trial *trial, const char *line)
{
    char id[KEY_SIZE];

    assert_int_equal(sscanf(line, "%*s %60s", id), 1);

    int side = unit(trial, id)->side;

    TRIAL_RUN(trial, {STEP_PLAN, side}, {STEP_PLAN, side});
    trial_do(trial, "%s", line);
    trial_do(trial, "done");
}

void call(Trial *trial, const char *id)
{
    int index = trial_member(trial, "unit", id);

    battle_in(&trial->ruling)->situation = situation(trial, id);
    TRIAL_RUN(trial, {STEP_REACT, unit(trial, id)->side, {index}}, {STEP_PLAN, ALLIES});
}

void stop_at(Trial *trial, const char *id)
{
    int index = trial_member(trial, "unit", id);
    int side = unit(trial, id)->side;

    unit(trial, id)->called = true;
    battle_in(&trial->ruling)->written = false;
    if (refereeing(&trial->at)) {
        TRIAL_RUN(trial, {STEP_REPORT, REFEREE, {index}}, {STEP_PLAN, ALLIES});
        return;
    }
    battle_in(&trial->ruling)->situation = situation(trial, id);
    TRIAL_RUN(trial, {STEP_ORDER, side, {index}}, {STEP_REACT, side, {index}}, {STEP_PLAN, ALLIES});
}
