/* The player that searches: it makes a plan as each of its steps opens, and then follows it. */
#include "search.h"

#include "planner.h"

#include "core/engine/estimate.h"
#include "core/grammar/grammar.h"

/* Its memory is a follower's, and then as much again to work in. */
typedef struct Searcher {
    Follower follower;
    Search search;
    int side, rollouts;
} Searcher;

static void describe_amendment(const World *world, const Amendment *amendment, Line *out)
{
    line_add(out, "%s", amendment->kind == AMEND_HOLD ? "not " : "");
    command_write(world, &amendment->command, out);
}

static void describe_plan(Planner *planner, const Step *step, Line *out)
{
    const Plan *plan = &planner->plan;
    const char *separator = ": ";
    Line aims = {0};

    line_add(out, "Search tried %d changes to the doctrine's plan", planner->tried);
    if (planner->gain <= 0) {
        line_add(out, ", and none was clearly better.");
        return;
    }
    line_add(out, ", and adds about %.1f points to its chance of winning with these",
             planner->gain / 10);
    rival_free(planner_field(planner, plan, &(Steering){.aims = &aims}));
    for (const Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++) {
        if (each->kind == AMEND_TURN || each->serial != step->serial)
            continue;
        line_add(out, "%s", separator);
        describe_amendment(sight_world(planner->contest.setting.sight), each, out);
        separator = "; ";
    }
    if (aims.length > 0 || *separator == ':')
        line_add(out, "%s%s", separator, aims.length > 0 ? aims.text : "fewer of its usual orders");
    line_add(out, ".");
}

/* The first and final takes may wait for dice, so nothing is allocated across them. */
static bool plan_step(const Searcher *searcher, Thought *thought, Command *command)
{
    const Follower *follower = &searcher->search.follower[searcher->side];
    const Step *step = sight_step(thought->sight);
    Rehearsal rehearsal = {follower, thought, *thought->mind->dice.counter};
    Opening opening = {.orders = orders_in(thought->memory + follower->player.memory_size)};
    Plan plan = orders_in(thought->memory)->plan;
    Planner planner;
    Line account = {0};

    plan_open(&plan, step);
    if (!rehearse(&rehearsal, TAKE_FIRST, &plan, NULL, &opening))
        return false;
    planner_start(&planner, &searcher->search, &rehearsal, &plan, &opening.command);
    if (thought->patience)
        planner.contest.threads = (int)g_get_num_processors();
    planner_run(&planner, searcher->rollouts
                              ? searcher->rollouts
                              : planner_allowance(&planner, sight_phasing(thought->sight) !=
                                                                enemy_of(step->side)));
    if (planner.tried > 0 && listening(thought->mind))
        describe_plan(&planner, step, &account);

    opening.orders = orders_in(thought->memory);
    if (!rehearse(&rehearsal, TAKE_FINAL, &planner.plan, NULL, &opening))
        return false;
    *command = opening.command;

    if (planner.gain > 0 && follower->doctrine->open)
        emit_text(thought->mind, only(enemy_of(step->side)), EVENT_WHY, NULL,
                  "Here the computer looked ahead, and changed its doctrine's plan.");

    /* Its estimates rest on all that its side knows, however open the doctrine is. */
    if (account.length > 0)
        emit_text(thought->mind, only(step->side), EVENT_WHY, NULL, "%s", account.text);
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

const Player *search_player_load(World *world, int side, int rollouts, Line *why)
{
    Searcher *searcher;

    /* Without a board there is nothing to play forward. */
    if (world->mode != MODE_PLAY || side >= SIDES) {
        const Doctrine *doctrine = doctrine_load(world, "table", side, true, why);

        return doctrine ? &doctrine->player : NULL;
    }
    searcher = load_doctrines(world, side, why);
    if (!searcher)
        return NULL;
    searcher->side = side;
    searcher->rollouts = rollouts;
    searcher->follower = searcher->search.follower[side];
    searcher->follower.player.name = "search";
    searcher->follower.player.memory_size *= 2;
    searcher->follower.player.decide = decide_by_search;
    return &searcher->follower.player;
}

const Search *search_load(World *world, Line *why)
{
    Searcher *searcher;

    if (world->mode != MODE_PLAY) {
        refuse(why, "The pieces are on your table, so the program cannot play them forward.");
        return NULL;
    }
    searcher = load_doctrines(world, NONE, why);
    return searcher ? &searcher->search : NULL;
}
