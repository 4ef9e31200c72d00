/* The bot pool-defence places what the despair system's referee places, for the same dice. */
#include "support.h"

#include "systems/systems.h"

#include <stdio.h>
#include <string.h>

typedef struct Attack {
    int hidden, guns, logistics;
    int cv, artillery, objective;
    int seen_blocks, seen_cv;
} Attack;

typedef struct Defence {
    int artillery, cv, reinforced;
} Defence;

static int one_of(Dice *dice, const int *values, int count)
{
    return values[dice_below(dice, count)];
}

/* Each threshold of the charts is likely to come up, on both of its sides. */
static Attack some_attack(Dice *dice)
{
    Attack attack;

    attack.hidden = dice_below(dice, 3) ? dice_below(dice, 50) : one_of(dice, INTS(0, 1, 3, 170));
    attack.guns = dice_below(dice, 24);
    attack.logistics = dice_below(dice, 3);
    attack.cv = one_of(dice, INTS(0, 1, 5, 6, 10, 14, 15, 22, 29, 30, 60));
    attack.artillery = attack.cv == 0 ? 1 + dice_below(dice, 16) : one_of(dice, INTS(0, 0, 1, 8));
    attack.objective = dice_below(dice, 2);
    attack.seen_blocks = one_of(dice, INTS(0, 0, 1, 2, 3));
    attack.seen_cv = attack.seen_blocks * (1 + dice_below(dice, 5));
    return attack;
}

static void set_number(Trial *trial, const char *path, int value)
{
    slot_set(trial->state, slot_find(trial->world, path), value);
}

static void note_defence(void *context, const Event *event)
{
    Defence *defence = context;

    if (event->value_count == 0)
        return;
    if (strcmp(event->kind, "artillery-response") == 0)
        defence->artillery = event->values[0];
    if (strcmp(event->kind, "reveal") == 0 || strcmp(event->kind, "reinforce") == 0)
        defence->cv = event->values[event->value_count - 1];
    defence->reinforced |= strcmp(event->kind, "reinforce") == 0;
}

static Defence referee_answers(Trial *trial, const Attack *attack, uint64_t seed)
{
    const Domain *hexes = world_domain(trial->world, "hex");
    Ruling ruling = ruling_on(trial->world, trial->state, seed);
    Defence defence = {0};
    Command done;
    char path[KEY_SIZE];

    set_number(trial, "army.central.total", attack->hidden + attack->seen_cv);
    set_number(trial, "revealed", attack->seen_cv);
    set_number(trial, "army.central.artillery", attack->guns);
    set_number(trial, "army.central.artillery-ready", attack->guns);
    set_number(trial, "army.central.logistics", attack->logistics);
    if (attack->cv > 0)
        trial_do(trial, "attack Cambrai %d artillery %d worth %d", attack->cv, attack->artillery,
                 attack->objective ? 3 : 1);
    else
        trial_do(trial, "fire Cambrai %d worth %d", attack->artillery, attack->objective ? 3 : 1);
    for (int hex = 0; hex < domain_count(trial->world, hexes); hex++) {
        if (strcmp(domain_title(&trial->at, hexes, hex), "Cambrai") != 0)
            continue;
        snprintf(path, sizeof path, "hex.%s.seen-blocks", domain_id(trial->world, hexes, hex));
        set_number(trial, path, attack->seen_blocks);
        snprintf(path, sizeof path, "hex.%s.seen-cv", domain_id(trial->world, hexes, hex));
        set_number(trial, path, attack->seen_cv);
    }

    trial->state->rolls = 0;
    ruling.witness = (Witness){&defence, .hear = note_defence};
    assert_true(command_read(&trial->at, "done", NULL, &done, NULL));
    engine_apply(&ruling, &done);
    return defence;
}

static Defence bot_answers(Trial *trial, const Attack *attack, uint64_t seed)
{
    Ruling ruling = ruling_on(trial->world, trial->state, seed);
    int results[PROCEDURE_RESULTS];

    set_number(trial, "hidden", attack->hidden);
    set_number(trial, "available", attack->guns);
    set_number(trial, "logistics", attack->logistics);
    trial->state->rolls = 0;
    procedure_run(&ruling, procedure_find(trial->world->system, "attack", NULL),
                  (const int[]){attack->cv, attack->artillery, attack->objective,
                                attack->seen_blocks, attack->seen_cv},
                  results);
    assert_int_equal(trial_get(trial, "available"), attack->guns - results[0]);
    return (Defence){results[0], results[1], attack->logistics - trial_get(trial, "logistics")};
}

TEST(the_bot_places_what_the_referee_places_for_the_same_dice)
{
    Trial *referee = TRIAL(system_find("despair", NULL), .mode = MODE_REFEREE);
    Trial *bot = TRIAL(system_find("bots", NULL), "pool-defence", MODE_REFEREE);
    State *declaring;
    Defence total = {0};
    int counter = 0;

    trial_advance(referee);
    while (strcmp(trial_step(referee), "declare-attacks") != 0)
        trial_do(referee, "done");
    declaring = state_clone(&referee->at);

    for (uint64_t seed = 0; seed < 2000; seed++) {
        Attack attack = some_attack(&(Dice){1, STREAM_STUDY, &counter});
        Defence ours = bot_answers(bot, &attack, seed);
        Defence theirs;

        state_copy(referee->state, &(Position){referee->world, declaring});
        theirs = referee_answers(referee, &attack, seed);
        if (ours.artillery != theirs.artillery || ours.cv != theirs.cv ||
            ours.reinforced != theirs.reinforced)
            fail_msg("Seed %d: the bot places %d artillery and %d CV, and the referee %d and %d.",
                     (int)seed, ours.artillery, ours.cv, theirs.artillery, theirs.cv);
        total.artillery += ours.artillery;
        total.reinforced += ours.reinforced;
    }
    assert_true(total.artillery > 0 && total.reinforced > 0);
    state_free(declaring);
    trial_free(referee);
}
