/* Runs the tests of despair, and sets up the games that they play. */
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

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
    dice(trial, faces);
    TRIAL_RUN(trial, {STEP_POOL_PHASE, CENTRAL}, {STEP_REORGANIZE, ALLIES});
}

void dice(Trial *trial, const char *faces)
{
    int script[DICE_LIMIT];
    int count = 0;

    while (*faces) {
        char *end;
        long face = strtol(faces, &end, 10), repeats = 1;

        if (*end == 'x') {
            repeats = face;
            face = strtol(end + 1, &end, 10);
        }
        assert_true(end > faces && count + repeats <= DICE_LIMIT);
        while (repeats-- > 0)
            script[count++] = (int)face;
        faces = end;
    }
    trial_dice(trial, script, count);
}

void correct(Trial *trial, const char *path, const char *value)
{
    trial_set(trial, path, value);
    assert_true(engine_reckon(&trial->ruling));
    assert_true(state_sound(&trial->at, NULL));
}

int free_game(void **state)
{
    if (*state)
        trial_free(*state);
    return 0;
}

int main(void)
{
    int failures = run_table_tests();

    failures += run_combat_tests();
    failures += run_map_tests();
    failures += run_pool_tests();
    failures += run_turn_tests();
    failures += run_referee_tests();
    failures += run_doctrine_tests();
    return failures > 0;
}
