/* Sets up the games that the tests of despair play. */
#include "fixture.h"

#include <stdio.h>

Trial *quiet_front(const char *stacks)
{
    char xml[2048];

    snprintf(xml, sizeof xml,
             "<scenario id='quiet' system='despair' title='Quiet' map='western-front' first='7' "
             "last='8'><front allies='nieuwpoort ypres arras soissons reims valmy verdun nancy "
             "luneville saint-die thann' central='peronne noyon sommepy saint-mihiel mulhouse'/>"
             "<war blocks='allies' target='2'><blocks line='3' rail='10' artillery='12' air='6' "
             "logistics='1' counters='1' tanks='8'><turn number='8' manpower='30' economy='7'/>%s"
             "</blocks><pool total='100'><turn number='8' manpower='20'/></pool></war></scenario>",
             stacks);
    return TRIAL(&DESPAIR_SYSTEM, xml);
}

static Trial *in_phase(const char *stacks, int first)
{
    const Step steps[] = {
        {STEP_RECON}, {STEP_MOVE}, {STEP_ATTACKS}, {STEP_EXPLOIT}, {STEP_REORGANIZE}};
    Trial *trial = quiet_front(stacks);

    begin_phase(&trial->ruling, ALLIES);
    trial_run(trial, steps + first, COUNT(steps) - first);
    return trial;
}

Trial *at_recon(const char *stacks)
{
    return in_phase(stacks, 0);
}

Trial *at_movement(const char *stacks)
{
    return in_phase(stacks, 1);
}

Trial *at_attacks(const char *stacks)
{
    return in_phase(stacks, 2);
}

void pool_acts(Trial *trial, const char *faces)
{
    trial_faces(trial, faces);
    TRIAL_RUN(trial, {STEP_POOL_PHASE, CENTRAL}, {STEP_REORGANIZE, ALLIES});
}

void attack_with_8(Trial *trial, const char *hex)
{
    pool_acts(trial, LOCAL);
    trial_faces(trial, "1");
    trial_do(trial, "attack %s", hex);
    trial_do(trial, "done");
}
