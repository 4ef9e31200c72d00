/* Whole seeded games between the doctrines. The manual's figures come from far longer runs. */
#include "ai/players.h"
#include "core/engine/playout.h"
#include "fixture.h"

enum { MANY_GAMES = 120, FEW_GAMES = 10 };

/* The percentage of games of `final-push` that the blocks win. */
static int wins(int side, const char *blocks, int games)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push", .side = side, .level = LEVEL_NORMAL);
    Mind minds[SIDES];
    int won = 0;

    for (int seat = 0; seat < SIDES; seat++) {
        const Player *player =
            player_load(trial->world, seat == side ? blocks : "table", seat, NULL);

        assert_non_null(player);
        mind_init(&minds[seat], player);
    }
    for (int game = 0; game < games; game++) {
        uint64_t seed = dice_derive_seed(1, (uint64_t)game);
        State *state = state_new(trial->world);
        Ruling ruling = ruling_on(trial->world, state, seed);
        Playout playout = {&ruling, {&minds[0], &minds[1], &minds[side]}, {seed}};

        mind_reset(&minds[0]);
        mind_reset(&minds[1]);
        engine_set_up(&ruling);
        engine_advance(&ruling);
        assert_int_equal(playout_run(&playout), PLAYOUT_OVER);
        won += state->outcome == side;
        state_free(state);
    }
    mind_clear(&minds[0]);
    mind_clear(&minds[1]);
    trial_free(trial);
    return 100 * won / games;
}

TEST(sh17_ordinary_play_has_an_even_game_and_no_trick_pays)
{
    const char *const plausible[] = {"one-stack", "screen", "pickets"};
    const char *const hopeless[] = {"pinprick", "fourteen", "turtle", "random"};

    for (int side = 0; side < SIDES; side++) {
        int ordinary = wins(side, "table", MANY_GAMES);

        assert_in_range(ordinary, 30, 70);
        for (int trick = 0; trick < COUNT(plausible); trick++)
            assert_in_range(wins(side, plausible[trick], MANY_GAMES), 0, ordinary - 1);
        for (int trick = 0; trick < COUNT(hopeless); trick++)
            assert_in_range(wins(side, hopeless[trick], FEW_GAMES), 0, 10);
    }
}
