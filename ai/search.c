/* Finds a doctrine's alternatives at a decision, and chooses or ranks them by a contest. */
#include "search.h"

#include "contest.h"
#include "doctrine.h"

#include "core/grammar.h"
#include "core/system.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* Another choice is clearly better when its lead is this many standard errors. */
static const double CLEAR_LEAD = 1.0;
static const double NINETY_FIVE_PERCENT = 1.96;

/* Keeps a search's seeds apart from those of a simulation's games. */
static const uint64_t SEARCH_SEEDS = UINT64_C(1) << 52;

enum { ANSWERS_LIMIT = 64, FEWEST_STATES = 3 };

struct Search {
    const Doctrine *doctrine[SIDES];
};

/* Its memory is the doctrine's, and then as much again to work in. */
typedef struct Searcher {
    Player player;
    Search search;
    const Doctrine *own;
    int rollouts;
} Searcher;

/* ---- Rehearsing a decision. The doctrine runs many times, but rolls or asks only the first. */

typedef struct Rehearsal {
    const Doctrine *doctrine;
    const Thought *thought;
    bool every_pick;
    int first_roll;
    const Witness *outside; /* is asked for what has not been answered yet; or NULL */
    int asked, answer_count;
    bool repeating;
    struct {
        Want want;
        int count, sides, value;
    } answer[ANSWERS_LIMIT];
} Rehearsal;

static Reply answer_again(void *context, const Request *request, Answer *answer)
{
    Rehearsal *rehearsal = context;
    const Witness *outside = rehearsal->outside;
    int number = rehearsal->asked++;

    rehearsal->repeating = number < rehearsal->answer_count &&
                           rehearsal->answer[number].want == request->want &&
                           rehearsal->answer[number].count == request->count &&
                           rehearsal->answer[number].sides == request->sides;
    if (rehearsal->repeating) {
        answer->value = rehearsal->answer[number].value;
        answer->face_count = 0;
        return REPLY_GIVEN;
    }
    return outside && outside->answer ? outside->answer(outside->context, request, answer)
                                      : REPLY_SEEDED;
}

static void note_answer(void *context, const Request *request, const Answer *answer)
{
    Rehearsal *rehearsal = context;
    const Witness *outside = rehearsal->outside;
    int number = rehearsal->answer_count;

    if (!outside || rehearsal->repeating)
        return;
    if (number == rehearsal->asked - 1 && number < ANSWERS_LIMIT) {
        rehearsal->answer[number].want = request->want;
        rehearsal->answer[number].count = request->count;
        rehearsal->answer[number].sides = request->sides;
        rehearsal->answer[number].value = answer->value;
        rehearsal->answer_count++;
    }
    if (outside->answered)
        outside->answered(outside->context, request, answer);
}

static void pass_on(void *context, const Event *event)
{
    const Witness *outside = ((Rehearsal *)context)->outside;

    outside->hear(outside->context, event);
}

typedef enum Take {
    TAKE_FIRST, /* may ask the outside for dice */
    TAKE_OTHER,
    TAKE_FINAL, /* changes the real memory, and is heard and counted */
} Take;

static bool rehearse(Rehearsal *rehearsal, Take take, Steering *steering, int *memory,
                     Command *command)
{
    const Thought *real = rehearsal->thought;
    Ruling ruling = *real->mind;
    Thought thought = {real->sight, &ruling, memory};

    ruling.witness = (Witness){rehearsal, answer_again, note_answer};
    if (take == TAKE_FINAL && listening(real->mind))
        ruling.witness.hear = pass_on;
    if (take != TAKE_FINAL)
        ruling.tallies = NULL;
    for (int i = 0; memory != real->memory && i < rehearsal->doctrine->player.memory_size; i++)
        memory[i] = real->memory[i];

    *ruling.dice.counter = rehearsal->first_roll;
    rehearsal->outside = take == TAKE_OTHER ? NULL : &real->mind->witness;
    rehearsal->asked = 0;
    steering->every_pick = rehearsal->every_pick;
    return doctrine_decide(rehearsal->doctrine, &thought, steering, command);
}

static Rival *enter_take(Contest *contest, const Steering *steering, const Command *command,
                         const int *memory)
{
    int before = contest->count;
    Rival *rival = contest_enter(contest, command, memory);

    if (contest->count > before) {
        rival->fork = steering->fork;
        rival->option = steering->option;
        rival->plan = steering->plan;
        rival->reason = steering->reason;
    }
    return rival;
}

/* Enters what the doctrine would do at each fork's second option, then its third, and so on. */
static void enter_alternatives(Contest *contest, Rehearsal *rehearsal, const Steering *own,
                               int *memory, int room)
{
    for (int option = 1; option < SCRIPT_OPTIONS_LIMIT; option++)
        for (int fork = 0; fork < own->fork_count && contest->count < room; fork++) {
            Steering steering = {.fork = fork, .option = option};
            Command command;

            if (option < own->options[fork] &&
                rehearse(rehearsal, TAKE_OTHER, &steering, memory, &command))
                enter_take(contest, &steering, &command, memory);
        }
}

static void open_contest(Contest *contest, const Search *search, const Rehearsal *rehearsal,
                         const Command *own)
{
    const Thought *thought = rehearsal->thought;
    const Step *step = sight_step(thought->sight);
    uint64_t seed =
        dice_derive_seed(thought->mind->dice.seed, SEARCH_SEEDS + (uint64_t)step->serial);

    for (int i = 0; i < verb_arg_count(own->verb); i++)
        seed = dice_derive_seed(seed, (uint64_t)(own->arg[i] - NONE));
    contest->sight = thought->sight;
    contest->patience = thought->patience;
    contest->seed = seed;
    contest->policy[step->side] = &rehearsal->doctrine->player;
    contest->policy[enemy_of(step->side)] = &search->doctrine[enemy_of(step->side)]->player;
}

static bool can_search(const World *world, const Step *step)
{
    return world->mode == MODE_PLAY && step && step->side < SIDES;
}

/* ---- The player. */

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

static const Rival *clear_winner(const Contest *contest)
{
    const Rival *own = &contest->rival[0];
    const Rival *best = contest_winner(contest);
    Estimate lead = contest_compare(best, own);

    return best->played >= FEWEST_STATES && lead.mean > CLEAR_LEAD * lead.error ? best : own;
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

        open_contest(&contest, &searcher->search, &rehearsal, command);
        enter_take(&contest, &steering, command, spare)->stays = true;
        enter_alternatives(&contest, &rehearsal, &steering, spare,
                           clamp_int(contest.rollouts / FEWEST_STATES, 2, SEARCH_CANDIDATES));
        if (contest.count > 1)
            contest_run(&contest);
        chosen = clear_winner(&contest);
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

/* ---- Ranking, for a hint or an analysis. A player of its own gets the decider's Sight. */

typedef struct Judge {
    Player player;
    const Search *search;
    const Doctrine *doctrine;
    const Inquiry *inquiry;
    Verdict *verdict;
} Judge;

/* Fills spare room with listed choices, spread evenly over each verb's. */
static void enter_listed(Contest *contest, Sight *sight, const int *memory, int room)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = sight_verbs(sight, verbs);

    for (int i = 0; i < count && contest->count < room; i++) {
        const Choices *choices = verbs[i]->list ? sight_choices(sight, verbs[i], NONE) : NULL;
        int share = choices ? min_int(choices->count, (room - contest->count + 1) / 2) : 0;

        for (int j = 0; j < share; j++) {
            const Command *choice = &choices->command[j * choices->count / share];
            bool entered = false;

            for (int k = 0; k < contest->count; k++)
                entered = entered || command_equal(&contest->rival[k].command, choice);
            if (!entered)
                contest_enter(contest, choice, memory);
        }
    }
}

static void enter_played(Contest *contest, const Command *played, const int *memory)
{
    for (int i = 0; i < contest->count; i++)
        if (command_equal(&contest->rival[i].command, played)) {
            contest->rival[i].stays = true;
            return;
        }
    contest_enter(contest, played, memory)->stays = true;
}

static int margin_of(Estimate estimate)
{
    return (int)ceil(fmin(NINETY_FIVE_PERCENT * estimate.error, 1000));
}

static Candidate assess(const Contest *contest, const Rival *rival, const Rival *best,
                        const Command *played)
{
    Estimate top = contest_compare(best, NULL);
    Estimate gap = rival == best ? (Estimate){0} : contest_compare(best, rival);
    Candidate candidate = {.command = rival->command,
                           .chance = clamp_int((int)lround(top.mean - gap.mean), 0, 1000),
                           .margin = margin_of(contest_compare(rival, NULL)),
                           .gap = (int)lround(gap.mean),
                           .gap_margin = margin_of(gap),
                           .rollouts = rival->played,
                           .own = command_equal(&rival->command, &contest->rival[0].command),
                           .played = played && command_equal(&rival->command, played)};
    Line *reason = &candidate.reason;

    line_add(reason, "%s", rival->reason.text);
    if (rival->plan.length > 0)
        line_add(reason, "%sThe plan: %s.", reason->length > 0 ? " " : "", rival->plan.text);
    if (reason->length == 0)
        line_add(reason, "%s",
                 candidate.own ? "It is the doctrine's choice."
                               : "The doctrine would not do this.");
    return candidate;
}

/* Inserts in order of merit. Of two with the same command, the better speaks for both. */
static void place_candidate(Verdict *verdict, const Candidate *candidate)
{
    int place = verdict->count;

    for (int i = 0; i < verdict->count; i++)
        if (command_equal(&verdict->candidate[i].command, &candidate->command)) {
            if (i == 0 || verdict->candidate[i].gap <= candidate->gap)
                return;
            place = i;
        }
    verdict->count += place == verdict->count;
    for (; place > 1 && verdict->candidate[place - 1].gap > candidate->gap; place--)
        verdict->candidate[place] = verdict->candidate[place - 1];
    verdict->candidate[place] = *candidate;
}

static void give_verdict(const Contest *contest, const Command *played, Verdict *verdict)
{
    const Rival *best = contest_winner(contest);

    verdict->candidate[verdict->count++] = assess(contest, best, best, played);
    for (const Rival *rival = contest->rival; rival < contest->rival + contest->count; rival++) {
        Candidate candidate = assess(contest, rival, best, played);

        /* One that was dropped early may have been lucky in the few states that it met. */
        candidate.gap = max_int(candidate.gap, 0);
        candidate.chance = min_int(candidate.chance, verdict->candidate[0].chance);
        place_candidate(verdict, &candidate);
    }
    verdict->interrupted = contest->interrupted;
}

static bool judge_choices(const Player *self, Thought *thought, Command *command)
{
    const Judge *judge = (const Judge *)self;
    const Inquiry *inquiry = judge->inquiry;
    g_autofree int *memory = g_new(int, self->memory_size + 1);
    Rehearsal rehearsal = {judge->doctrine, thought, true, *thought->mind->dice.counter};
    Steering steering = {.fork = NONE};
    Contest contest = {
        .rollouts = inquiry->rollouts > 0 ? inquiry->rollouts : SEARCH_DEFAULT_ROLLOUTS,
        .threads = inquiry->threads > 0 ? inquiry->threads : (int)g_get_num_processors()};
    int room = clamp_int(contest.rollouts / (4 * FEWEST_STATES), 3, SEARCH_CANDIDATES - 1);

    if (!rehearse(&rehearsal, TAKE_FIRST, &steering, memory, command))
        return false;
    open_contest(&contest, judge->search, &rehearsal, command);
    enter_take(&contest, &steering, command, memory)->stays = true;
    enter_alternatives(&contest, &rehearsal, &steering, memory, room);

    /* A command that the doctrine did not choose has used up none of its pieces or turns. */
    enter_listed(&contest, thought->sight, thought->memory, room);
    if (inquiry->played)
        enter_played(&contest, inquiry->played, thought->memory);

    contest_run(&contest);
    give_verdict(&contest, inquiry->played, judge->verdict);
    contest_clear(&contest);
    return true;
}

static const Doctrine *doctrine_in(const Mind *mind)
{
    if (!mind || !mind->player)
        return NULL;
    if (mind->player->decide == decide_by_search)
        return ((const Searcher *)mind->player)->own;
    return as_doctrine(mind->player);
}

bool search_rank(const Search *search, const Position *at, const Mind *mind, const Inquiry *inquiry,
                 Verdict *verdict, Line *why)
{
    const Doctrine *known = doctrine_in(mind);
    Judge judge = {.search = search, .inquiry = inquiry, .verdict = verdict};
    Mind judging;
    Command command;

    verdict->count = 0;
    if (!can_search(at->world, current_step(at)))
        return refuse(why, "Neither side has a decision to make on the program's board.");
    judge.doctrine = known ? known : search->doctrine[decider(at)];
    judge.player = (Player){.name = "judge",
                            .memory_size = judge.doctrine->player.memory_size,
                            .decide = judge_choices};

    mind_init(&judging, &judge.player);
    doctrine_forget(&judge.doctrine->player, judging.memory);
    for (int i = 0; known && i < judge.player.memory_size; i++)
        judging.memory[i] = mind->memory[i];
    judging.rolls = known ? mind->rolls : 0;
    mind_decide(&judging, at, &(Counsel){.seed = inquiry->seed, .patience = inquiry->patience},
                &command);
    mind_clear(&judging);
    return verdict->count > 0 || refuse(why, "There is no choice to rank.");
}
