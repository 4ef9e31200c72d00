/* Ranks the commands at a decision, for a hint or an analysis. */
#include "search.h"

#include "rehearsal.h"

#include <glib.h>
#include <math.h>

/* Advice goes against the doctrine only for a lead that is both sure and worth having: in standard
 * errors, and in thousandths. */
static const double NINETY_FIVE_PERCENT = 1.96;
static const double WORTH_HAVING = 5;

/* A player only so that it is handed the decider's Sight. */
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

static long mean_gain(const Rival *rival, int whose)
{
    double sum = 0;

    for (int i = 0; i < rival->played; i++)
        sum += rival->result[i].gained[whose];
    return lround(sum / max_int(rival->played, 1));
}

static void give_reason(const Rival *rival, bool own, Line *out)
{
    long ours = mean_gain(rival, 0);
    long theirs = mean_gain(rival, 1);

    if (rival->reason.length > 0)
        line_add(out, "%s", rival->reason.text);
    else if (own)
        line_add(out, "It is the doctrine's choice.");
    else
        line_add(out, "%s",
                 rival->fork == NONE ? "It is not one that the doctrine considers."
                                     : "It is one of the doctrine's alternatives.");
    if (rival->plan.length > 0)
        line_add(out, " The plan: %s.", rival->plan.text);
    if (ours != 0 || theirs != 0)
        line_add(out, " Strength, on average: yours %+ld, theirs %+ld.", ours, theirs);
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

    give_reason(rival, candidate.own, &candidate.reason);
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
    const Rival *best = contest_clear_winner(contest, NINETY_FIVE_PERCENT, WORTH_HAVING);

    verdict->candidate[verdict->count++] = assess(contest, best, best, played);
    for (const Rival *rival = contest->rival; rival < contest->rival + contest->count; rival++) {
        Candidate candidate = assess(contest, rival, best, played);

        /* A lead over the first that is not clear counts as none. */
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
    int room = clamp_int(contest.rollouts / (4 * CONTEST_FEWEST_STATES), 3, SEARCH_CANDIDATES - 1);

    if (!rehearse(&rehearsal, TAKE_FIRST, &steering, memory, command))
        return false;
    rehearsal_open_contest(&contest, judge->search, &rehearsal, command);
    rehearsal_enter(&contest, &steering, command, memory)->stays = true;
    rehearsal_enter_alternatives(&contest, &rehearsal, &steering, memory, room);

    /* A command that the doctrine did not choose has used up none of its pieces or turns. */
    enter_listed(&contest, thought->sight, thought->memory, room);
    if (inquiry->played)
        enter_played(&contest, inquiry->played, thought->memory);

    contest_run(&contest);
    give_verdict(&contest, inquiry->played, judge->verdict);
    contest_clear(&contest);
    return true;
}

bool search_rank(const Search *search, const Position *at, const Mind *mind, const Inquiry *inquiry,
                 Verdict *verdict, Line *why)
{
    const Doctrine *known = mind && mind->player ? search_doctrine_of(mind->player) : NULL;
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
