/* salient play, referee and bot: start a game. */
#include "cli/cli.h"

static int start(const Invocation *invocation, const Setup *setup, int side)
{
    g_autoptr(Library) library = cli_library(invocation);

    if (!library)
        return EXIT_REFUSED;

    Seating seating = cli_seating(invocation, setup->system, side);
    Line why = {0};
    Game *game = game_start(library, setup, invocation->seed, &seating, &CLI_COACH, &why);

    cli_notices(library, game ? NULL : &why);
    return cli_run_game(invocation, game, NULL, &why);
}

/* A referee who names no side plays none: people hold both, but for any that --ai names. */
static int referee_side(const Invocation *invocation, const System *system)
{
    bool first = cli_player_name(invocation, system, 0),
         second = cli_player_name(invocation, system, 1);

    return second ? 0 : first ? 1 : SIDE_BOTH;
}

static int start_in(const Invocation *invocation, Mode mode)
{
    Setup setup;
    int side;

    if (!cli_setup(invocation, mode, &setup, &side))
        return EXIT_REFUSED;
    if (mode == MODE_REFEREE && !invocation->side && !setup.system->solitaire) {
        side = referee_side(invocation, setup.system);
        setup.side = side == 1;
    }
    return start(invocation, &setup, side);
}

int cli_play(const Invocation *invocation)
{
    return start_in(invocation, MODE_PLAY);
}

int cli_referee(const Invocation *invocation)
{
    return start_in(invocation, MODE_REFEREE);
}

int cli_bot(const Invocation *invocation)
{
    Line why = {0};
    Setup setup = {CLI_COACH.find_system("bots", &why),
                   invocation->words[0],
                   MODE_REFEREE,
                   0,
                   invocation->level,
                   (const char *const *)invocation->options};

    if (!setup.system)
        return cli_refuse("%s", why.text);
    return start(invocation, &setup, SIDE_BOTH);
}
