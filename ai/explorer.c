/* The player that strays from its guide. */
#include "explorer.h"

#include "doctrine.h"
#include "plan.h"
#include "players.h"

#include "core/base/mix.h"

static bool falls_to(const Explorer *explorer, int thing, int percent)
{
    return (int)(mix_in(explorer->whim, (uint64_t)thing) % 100) < percent;
}

static int take_turn(void *context, Junction junction)
{
    const Explorer *explorer = context;

    if (junction.chooses)
        return falls_to(explorer, junction.site, explorer->percent / 4);
    return (int)(mix_in(~explorer->whim, (uint64_t)junction.site) % (uint64_t)junction.options);
}

static bool concerns_no_idler(const void *context, const Command *command)
{
    const Explorer *explorer = context;

    return !has_subject(command) || !falls_to(explorer, subject_of(command), explorer->percent);
}

static bool stray(const Explorer *explorer, Thought *thought, Command *command)
{
    const Doctrine *doctrine = as_doctrine(explorer->guide);
    Explorer context = *explorer;
    bool decided;

    switch (explorer->straying) {
    case STRAY_IN_AIMS:
        return doctrine &&
               doctrine_decide(doctrine, thought,
                               &(Steering){.context = &context, .turn = take_turn}, command);
    case STRAY_IDLY:
        sight_restrain(thought->sight, concerns_no_idler, explorer);
        decided = doctrine && doctrine_decide(doctrine, thought, NULL, command);
        sight_restrain(thought->sight, NULL, NULL);
        return decided;
    case STRAY_AT_RANDOM:
        return dice_below(&thought->mind->dice, 100) < explorer->percent &&
               RANDOM_PLAYER.decide(&RANDOM_PLAYER, thought, command);
    default:
        return false;
    }
}

static bool decide(const Player *self, Thought *thought, Command *command)
{
    const Explorer *explorer = (const Explorer *)self;

    return stray(explorer, thought, command) ||
           explorer->guide->decide(explorer->guide, thought, command);
}

static void forget(const Player *self, int *memory)
{
    const Player *guide = ((const Explorer *)self)->guide;

    if (guide->forget)
        guide->forget(guide, memory);
}

void explorer_init(Explorer *explorer, const Player *guide, int percent, uint64_t whim)
{
    *explorer = (Explorer){.player = {.name = "explorer",
                                      .memory_size = guide->memory_size,
                                      .decide = decide,
                                      .forget = forget},
                           .guide = guide,
                           .percent = percent,
                           .whim = whim};
}
