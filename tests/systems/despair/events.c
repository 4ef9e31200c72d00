/* The dated events. */
#include "fixture.h"

TEST(sh13_the_mutinies_limit_the_allies_attacks_for_a_turn)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push");

    trial_faces(trial, "1 2");
    trial_advance(trial);
    assert_value(trial, "hex.noyon.holder", ALLIES);
    TRIAL_RUN(trial, {STEP_BLOCKS_PHASE}, {STEP_SCORING});
    trial_do(trial, "done");
    trial_do(trial, "done");
    trial_do(trial, "attack arras");
    trial_refused(trial, "attack ypres", "only 1 hex a phase");
    trial_do(trial, "withdraw arras");
    trial_faces(trial, "6 6");
    trial_do(trial, "done");
    assert_value(trial, "army.allies.attack-limit", STOCK_LIMIT);
    assert_value(trial, "army.central.zeal", 3);
    assert_told(trial, REFEREE, "+52 CV");
}

TEST(sh13_blocks_that_withdraw_to_the_hindenburg_line_are_deployed_again)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push", .side = CENTRAL);
    int withdrawn =
        trial_get(trial, "hex.noyon.infantry") + trial_get(trial, "hex.peronne.infantry");

    trial_faces(trial, "1 6");
    trial_advance(trial);
    assert_value(trial, "hex.noyon.infantry", 0);
    assert_value(trial, "army.central.manpower",
                 rules_of(&trial->at)->income[CENTRAL][7].manpower + 6 + withdrawn);
}

TEST(sh13_events_can_be_switched_off)
{
    Trial *trial =
        TRIAL(&DESPAIR_SYSTEM, "final-push", .options = (const char *const[]){"events=no", NULL});

    trial_advance(trial);
    assert_dice_used(trial);
    assert_value(trial, "hex.noyon.contested", true);
}
