/* The player that searches: its doctrine's choice, unless a contest finds a clearly better one. */
#include "search.h"

#include "rehearsal.h"

#include "core/engine/system.h"
#include "core/grammar/grammar.h"

#include <glib.h>
#include <string.h>

/* Another choice is clearly better when its lead is this many standard errors. */
static const double CLEAR_LEAD = 1.0;

/* Its memory is the doctrine's, and then as much again to work in. */
typedef struct Searcher {
    Player player;
    Search search;
    const Doctrine *own;
    int rollouts;
} Searcher;

static void describe_rival(const World *world, const Rival *rival, Line *out)
{
    command_write(world, &rival->command, out);
    if (rival->plan.length > 0)
        line_add(out, " with %s", rival->plan.text);
}

static void explain_search(const Contest *contest, const Rival *chosen, Line *out)
{
    const World *world = sight_world(contest->sight);
    const Rival *own = &contest->rival[0];

    line_add(out, "Search played %d candidates forward", contest->count);
    line_add(out, "%s", contest->interrupted ? " until it was interrupted" : "");
    if (chosen == own) {
        line_add(out, ", and none was clearly better than the doctrine's own.");
        return;
    }
    line_add(out, ", and prefers ");
    describe_rival(world, chosen, out);
    line_add(out, " (%.1f%% to win) to the doctrine's ", contest_compare(chosen, NULL).mean / 10);
    describe_rival(world, own, out);
    line_add(out, " (%.1f%%).", contest_compare(own, NULL).mean / 10);
}

static bool decide_by_search(const Player *self, Thought *thought, Command *command)
{
    const Searcher *searcher = (const Searcher *)self;
    const Doctrine *doctrine = searcher->own;
    const Step *step = sight_step(thought->sight);
    int size = doctrine->player.memory_size;
    int *spare = thought->memory + size;
    Rehearsal rehearsal = {doctrine, thought, .first_roll = *thought->mind->dice.counter};
    Steering steering = {.fork = NONE};
    Line account = {0};

    if (!doctrine->steps[step->type].has_forks || !can_search(doctrine->world, step))
        return doctrine_decide(doctrine, thought, NULL, command);

    /* The first and final takes may wait for dice, so nothing is allocated across them. */
    if (!rehearse(&rehearsal, TAKE_FIRST, &steering, spare, command))
        return false;
    if (steering.fork_count > 0) {
        Contest contest = {.rollouts = searcher->rollouts,
                           .thrifty = true,
                           .threads = thought->patience ? (int)g_get_num_processors() : 1};
        const Rival *chosen;

        rehearsal_open_contest(&contest, &searcher->search, &rehearsal, command);
        rehearsal_enter(&contest, &steering, command, spare)->stays = true;
        rehearsal_enter_alternatives(
            &contest, &rehearsal, &steering, spare,
            clamp_int(contest.rollouts / CONTEST_FEWEST_STATES, 2, SEARCH_CANDIDATES));
        if (contest.count > 1)
            contest_run(&contest);
        chosen = contest_clear_winner(&contest, CLEAR_LEAD, 0);
        if (contest.count > 1 && listening(thought->mind))
            explain_search(&contest, chosen, &account);
        steering = (Steering){.fork = chosen->fork, .option = chosen->option};
        contest_clear(&contest);
    }

    memset(spare, 0, (size_t)size * sizeof(int));
    if (!rehearse(&rehearsal, TAKE_FINAL, &steering, thought->memory, command))
        return false;

    if (steering.fork != NONE && doctrine->open)
        emit_text(thought->mind, only(enemy_of(step->side)), EVENT_WHY, NULL,
                  "Here the computer looked ahead, and left its doctrine's first choice.");

    /* Its estimates rest on all that its side knows, however open the doctrine is. */
    if (account.length > 0)
        emit_text(thought->mind, only(step->side), EVENT_WHY, NULL, "%s", account.text);
    return true;
}

const Doctrine *search_doctrine_of(const Player *player)
{
    return player->decide == decide_by_search ? ((const Searcher *)player)->own
                                              : as_doctrine(player);
}

static const Player *own_player(const Player *searcher)
{
    return &((const Searcher *)searcher)->own->player;
}

static void forget_search(const Player *self, int *memory)
{
    memset(memory, 0, (size_t)self->memory_size * sizeof(int));
    doctrine_forget(own_player(self), memory);
}

static struct json_t *save_search(const Player *self, const int *memory)
{
    return doctrine_save(own_player(self), memory);
}

static void recall_search(const Player *self, int *memory, const struct json_t *saved)
{
    forget_search(self, memory);
    doctrine_recall(own_player(self), memory, saved);
}

static void allocate_searcher(Loader *loader, void *data)
{
    *(Searcher **)data = load_alloc(loader, 1, sizeof(Searcher));
}

/* Only the doctrine of the side that is `counted`, if any, has tallies. */
static Searcher *load_doctrines(World *world, int counted, Line *why)
{
    Searcher *searcher = NULL;

    if (!world_extend(world, allocate_searcher, &searcher, why))
        return NULL;
    for (int side = 0; side < SIDES; side++) {
        searcher->search.doctrine[side] = doctrine_load(world, "table", side, side == counted, why);
        if (!searcher->search.doctrine[side])
            return NULL;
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
    searcher->own = searcher->search.doctrine[side];
    searcher->rollouts = rollouts;
    searcher->player = (Player){.name = "search",
                                .memory_size = 2 * searcher->own->player.memory_size + 1,
                                .decide = decide_by_search,
                                .forget = forget_search,
                                .save = save_search,
                                .recall = recall_search};
    return &searcher->player;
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
