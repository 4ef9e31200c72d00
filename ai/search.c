/* The player that searches: it makes a plan as each of its steps opens, and then follows it. */
#include "search.h"

#include "account.h"

#include "core/engine/estimate.h"

/* Its memory is a follower's, and then as much again to work in. */
typedef struct Searcher {
    Follower follower;
    Search search;
    int side, rollouts;
} Searcher;

bool plan_make(Planner *planner, const Search *search, Rehearsal *rehearsal, Opening *opening,
               Outlay outlay)
{
    const Thought *thought = rehearsal->thought;
    const Step *step = sight_step(thought->sight);
    Plan plan = orders_in(thought->memory)->plan;

    if (plan.phase != sight_phase(thought->sight))
        plan_start(&plan, sight_phase(thought->sight));
    plan_open(&plan, step);
    if (!rehearse(rehearsal, TAKE_FIRST, &plan, NULL, opening))
        return false;
    planner_start(planner, search, rehearsal, &plan, &opening->command);
    planner->contest.threads = outlay.threads ? outlay.threads : (int)g_get_num_processors();
    if (outlay.rollouts == NONE)
        return true;

    int rollouts =
        outlay.rollouts
            ? outlay.rollouts
            : planner_allowance(planner, sight_phasing(thought->sight) != enemy_of(step->side));

    planner->contest.allowed = outlay.ranked ? rollouts + rollouts / 2 : 0;
    planner_run(planner, rollouts);
    return true;
}

/* The first and final takes may wait for dice, so nothing is allocated across them. */
static bool plan_step(const Searcher *searcher, Thought *thought, Command *command)
{
    const Follower *follower = &searcher->search.follower[searcher->side];
    Rehearsal rehearsal = {follower, thought, *thought->mind->dice.counter};
    Opening opening = {.orders = orders_in(thought->memory + follower->player.memory_size)};
    Planner planner;
    Account account = {0};

    if (!plan_make(&planner, &searcher->search, &rehearsal, &opening,
                   (Outlay){searcher->rollouts, thought->patience ? 0 : 1}))
        return false;
    if (listening(thought->mind))
        account_of_search(&planner, &account);

    opening.orders = orders_in(thought->memory);
    if (!rehearse(&rehearsal, TAKE_FINAL, &planner.plan, NULL, &opening))
        return false;
    *command = opening.command;
    if (listening(thought->mind))
        account_tell(&account, follower->doctrine, thought);
    return true;
}

static bool decide_by_search(const Player *self, Thought *thought, Command *command)
{
    const Searcher *searcher = (const Searcher *)self;
    const Step *step = sight_step(thought->sight);
    Plan *plan = &orders_in(thought->memory)->plan;

    if (plan->phase != sight_phase(thought->sight))
        plan_start(plan, sight_phase(thought->sight));
    if (plan_covers(plan, step) || !can_search(sight_world(thought->sight), step))
        return follower_decide(&searcher->follower, thought, NULL, command);
    return plan_step(searcher, thought, command);
}

const Doctrine *doctrine_in(const Mind *mind, const int **memory)
{
    if (mind->player->decide != decide_by_search) {
        *memory = mind->memory;
        return as_doctrine(mind->player);
    }
    *memory = orders_in(mind->memory)->doctrine;
    return ((const Follower *)mind->player)->doctrine;
}

const Plan *plan_in(const Mind *mind, int *rollouts)
{
    if (mind->player->decide != decide_by_search)
        return NULL;
    *rollouts = ((const Searcher *)mind->player)->rollouts;
    return &orders_in(mind->memory)->plan;
}

static void allocate_searcher(Loader *loader, void *data)
{
    *(Searcher **)data = load_alloc(loader, 1, sizeof(Searcher));
}

/* Only the doctrine of the side that is `counted`, if any, has tallies. */
static Searcher *load_doctrines(World *world, int counted, Line *why)
{
    Searcher *searcher = NULL;

    if (!estimate_load(world, why) || !world_extend(world, allocate_searcher, &searcher, why))
        return NULL;
    for (int side = 0; side < SIDES; side++) {
        const Doctrine *doctrine = doctrine_load(world, "table", side, side == counted, why);

        if (!doctrine)
            return NULL;
        follower_init(&searcher->search.follower[side], doctrine);
    }
    return searcher;
}

static const Player *take_side(Searcher *searcher, int side, int rollouts)
{
    searcher->side = side;
    searcher->rollouts = rollouts;
    searcher->follower = searcher->search.follower[side];
    searcher->follower.player.name = "search";
    searcher->follower.player.memory_size *= 2;
    searcher->follower.player.decide = decide_by_search;
    return &searcher->follower.player;
}

const Player *search_player_load(World *world, int side, int rollouts, Line *why)
{
    Searcher *searcher;

    /* Without a board there is nothing to play forward. */
    if (world->mode != MODE_PLAY || side >= SIDES) {
        const Doctrine *doctrine = doctrine_load(world, "table", side, true, why);

        return doctrine ? &doctrine->player : NULL;
    }
    searcher = load_doctrines(world, side, why);
    return searcher ? take_side(searcher, side, rollouts) : NULL;
}

static Searcher *load_for_board(World *world, Line *why)
{
    if (world->mode != MODE_PLAY) {
        refuse(why, "The pieces are on your table, so the program cannot play them forward.");
        return NULL;
    }
    return load_doctrines(world, NONE, why);
}

const Search *search_load(World *world, Line *why)
{
    Searcher *searcher = load_for_board(world, why);

    return searcher ? &searcher->search : NULL;
}

const Player *search_adviser_load(World *world, const Player *player, int side, Line *why)
{
    if (player->decide == decide_by_search)
        return player;

    Searcher *searcher = load_for_board(world, why);

    if (searcher && as_doctrine(player))
        follower_init(&searcher->search.follower[side], as_doctrine(player));
    return searcher ? take_side(searcher, side, 0) : NULL;
}
