/* Tells what a plan comes to, and how the search came by it. */
#include "account.h"

#include "core/engine/engine.h"
#include "core/engine/phrasebook.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"

#include <string.h>

enum { REASONS_KEPT = 12, REASONS_TOLD = 2, COMMANDS_LIMIT = 1000 };

/* The decider's follower, taking notes. */
typedef struct Clerk {
    Player player;
    const Follower *follower;
    Candidate *candidate;
    const Sight *sight; /* the decider's, of the real position */
    int sequel_serial;  /* or NONE */
    Line reason;        /* for the order under way */
    Command rival;      /* what that reason speaks against; it may have no verb */
    int reason_count;
    struct {
        Line words;
        Command rival;
        int orders;
    } reasons[REASONS_KEPT];
} Clerk;

static void note_reason(Clerk *clerk)
{
    int place = 0;

    while (place < clerk->reason_count &&
           strcmp(clerk->reasons[place].words.text, clerk->reason.text) != 0)
        place++;
    if (clerk->reason.length == 0 || place == REASONS_KEPT)
        return;
    clerk->reasons[place].words = clerk->reason;
    clerk->reasons[place].rival = clerk->rival;
    clerk->reasons[place].orders++;
    clerk->reason_count += place == clerk->reason_count;
}

static bool same_but_for_amounts(const Command *a, const Command *b)
{
    Command other = *b;

    for (int arg = 0; a->verb == b->verb && arg < verb_arg_count(a->verb); arg++)
        if (a->verb->args[arg].type.kind == KIND_NUMBER)
            other.arg[arg] = a->arg[arg];
    return a->verb == b->verb && command_equal(a, &other);
}

/* "This rather than that" is no reason for a plan that goes on to order both. */
static void drop_overtaken_reasons(Clerk *clerk)
{
    const Candidate *candidate = clerk->candidate;
    int kept = 0;

    for (int i = 0; i < clerk->reason_count; i++) {
        bool both = false;

        for (int order = 0; order < candidate->order_count; order++)
            both |= same_but_for_amounts(&candidate->order[order], &clerk->reasons[i].rival);
        if (!both)
            clerk->reasons[kept++] = clerk->reasons[i];
    }
    clerk->reason_count = kept;
}

/* The reasons for the most orders; of equals, the latest, since a doctrine sees to chores first. */
static void give_reasons(Clerk *clerk, Line *out)
{
    for (int told = 0; told < min_int(clerk->reason_count, REASONS_TOLD); told++) {
        int best = 0;

        for (int i = 1; i < clerk->reason_count; i++)
            if (clerk->reasons[i].orders >= clerk->reasons[best].orders)
                best = i;
        line_add(out, "%s%s", told > 0 ? " " : "", clerk->reasons[best].words.text);
        clerk->reasons[best].orders = 0;
    }
}

/* Whether the candidate has orders for pieces or places, and none of this kind. */
static bool prepares_for(const Candidate *candidate, const Command *command)
{
    bool subject = false;

    for (int i = 0; i < candidate->order_count; i++) {
        if (candidate->order[i].verb == command->verb)
            return false;
        subject |= has_subject(&candidate->order[i]);
    }
    return subject;
}

static void note_order(Clerk *clerk, const Sight *sight, const Command *command)
{
    Candidate *candidate = clerk->candidate;
    const Step *step = sight_step(sight), *own = sight_step(clerk->sight);
    unsigned flags = phrase_flags(&(Speaker){.sight = sight, .step = step->type}, command);

    if (step->serial != own->serial && candidate->later_count < SEARCH_SEQUELS)
        candidate->later[candidate->later_count++] = *command;
    if (step->serial == own->serial && candidate->order_count < SEARCH_ORDERS) {
        candidate->order[candidate->order_count++] = *command;
        if (!(flags & ORDER_IDLE) || candidate->order_count == 1)
            note_reason(clerk);
    } else if (flags & ORDER_SEQUEL && prepares_for(candidate, command) &&
               sight_phasing(sight) == own->side &&
               (clerk->sequel_serial == NONE || clerk->sequel_serial == step->serial) &&
               candidate->sequel_count < SEARCH_SEQUELS) {
        clerk->sequel_serial = step->serial;
        candidate->sequel[candidate->sequel_count++] = *command;
    }
    line_clear(&clerk->reason);
    clerk->rival.verb = NULL;
}

static bool decide_and_note(const Player *self, Thought *thought, Command *command)
{
    Clerk *clerk = (Clerk *)(uintptr_t)self;

    if (!follower_decide(clerk->follower, thought,
                         &(Steering){.reason = &clerk->reason, .rival = &clerk->rival}, command))
        return false;
    note_order(clerk, thought->sight, command);
    return true;
}

/* Plays the rest of the phase in an invented position. Unlike a rollout, it lets the decider's
 * doctrine draw the lots that it really would, so that the orders told are the orders given. */
static void play_on(const Planner *planner, Clerk *clerk, const Opening *opening)
{
    const World *world = sight_world(clerk->sight);
    const Dice *lots = &planner->rehearsal->thought->mind->dice;
    int side = sight_step(clerk->sight)->side, counter = 0;
    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, planner->seed);
    Command command = opening->command;
    Mind minds[SIDES];

    sight_invent(clerk->sight, state, &(Dice){planner->seed, STREAM_STUDY, &counter});
    mind_init(&minds[side], &clerk->player);
    mind_init(&minds[enemy_of(side)], &planner->contest.setting.follower[enemy_of(side)]->player);
    memcpy(minds[side].memory, opening->orders, (size_t)clerk->player.memory_size * sizeof(int));
    minds[side].rolls = *lots->counter;
    for (int i = 0; i < COMMANDS_LIMIT && command_check(&ruling.at, &command, NULL); i++) {
        engine_apply(&ruling, &command);

        const Step *step = current_step(&ruling.at);

        if (!can_search(world, step) || state->phase != sight_phase(clerk->sight) ||
            mind_decide(&minds[step->side], &ruling.at,
                        &(Counsel){step->side == side ? lots->seed : planner->seed},
                        &command) != DECISION_MADE)
            break;
    }
    for (int each = 0; each < SIDES; each++)
        mind_clear(&minds[each]);
}

void account_of_plan(Planner *planner, const Plan *plan, Candidate *candidate)
{
    const Follower *follower = planner->rehearsal->follower;
    g_autofree Clerk *clerk = g_new(Clerk, 1);

    *clerk = (Clerk){{"clerk", follower->player.memory_size, decide_and_note},
                     follower,
                     candidate,
                     planner->contest.setting.sight,
                     NONE};

    Rival *rival = planner_field(
        planner, plan,
        &(Steering){.aims = &candidate->aims, .reason = &clerk->reason, .rival = &clerk->rival});

    if (!rival)
        return;
    note_order(clerk, clerk->sight, &rival->opening.command);
    play_on(planner, clerk, &rival->opening);
    drop_overtaken_reasons(clerk);
    give_reasons(clerk, &candidate->reason);
    rival_free(rival);
}

Plan plan_unaided(const Planner *planner)
{
    Plan plan = planner->plan;

    plan.count = 0;
    return plan;
}

/* ---- The search's trace */

static void describe_amendments(const Planner *planner, const Line *aims, Line *out)
{
    const Sight *sight = planner->contest.setting.sight;
    const Plan *plan = &planner->plan;
    const char *separator = ": ";

    for (const Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++) {
        if (each->kind == AMEND_TURN || each->serial != sight_step(sight)->serial)
            continue;
        line_add(out, "%s%s", separator, each->kind == AMEND_HOLD ? "not " : "");
        command_write(sight_world(sight), &each->command, out);
        separator = "; ";
    }
    if (aims->length > 0 || *separator == ':')
        line_add(out, "%s%s", separator,
                 aims->length > 0 ? aims->text : "fewer of its usual orders");
    line_add(out, ".");
}

static const char *side_of(const Sight *sight)
{
    return side_title(sight_world(sight), sight_step(sight)->side);
}

void account_of_search(Planner *planner, Account *account)
{
    const Sight *sight = planner->contest.setting.sight;

    account->changed = planner->gain > 0;
    if (planner->tried == 0)
        return;
    line_add(&account->text, "Search tried %d changes to the doctrine's plan", planner->tried);
    if (!account->changed) {
        line_add(&account->text, ", and none was clearly better.");
        return;
    }

    g_autofree Candidate *plans = g_new0(Candidate, 2);
    Plan unaided = plan_unaided(planner);
    Line changes = {0};

    account_of_plan(planner, &planner->plan, &plans[0]);
    account_of_plan(planner, &unaided, &plans[1]);
    line_add(&account->text, ", and adds about %.1f points to its chance of winning with these",
             planner->gain / 10);
    describe_amendments(planner, &plans[0].aims, &account->text);

    if (!phrase_changes(&(Speaker){.sight = sight, .step = sight_step(sight)->type}, plans[0].order,
                        plans[0].order_count, plans[1].order, plans[1].order_count, &changes))
        line_add(&changes, "act otherwise later in the phase");
    line_add(&account->gist,
             "The %s looked ahead, and changed their usual plan: %s. That adds about %.1f points "
             "to their chance of winning.",
             side_of(sight), changes.text, planner->gain / 10);
}

static void tell_enemy(const Doctrine *doctrine, Thought *thought, const char *what)
{
    Line text = {0};

    line_add(&text, "The %s looked ahead, and %s.", side_of(thought->sight), what);
    if (doctrine->open)
        explain_plainly(thought->mind, only(enemy_of(sight_step(thought->sight)->side)), text.text,
                        text.text, "");
}

void account_tell(const Account *account, const Doctrine *doctrine, Thought *thought)
{
    if (account->changed)
        tell_enemy(doctrine, thought, "changed their usual plan");
    if (account->text.length > 0)
        explain_plainly(thought->mind, only(sight_step(thought->sight)->side), account->text.text,
                        account->gist.text, "");
}

void account_tell_amendment(const Command *command, bool instead, const Doctrine *doctrine,
                            Thought *thought)
{
    const Step *step = sight_step(thought->sight);
    Line text = {0};

    line_add(&text, "The %s %s to ", side_of(thought->sight),
             instead ? "chose instead" : "also chose");
    phrase_orders(&(Speaker){.sight = thought->sight, .step = step->type}, command, 1, &text);
    line_add(&text, ".");
    tell_enemy(doctrine, thought, "gave an order that their doctrine would not");
    explain_plainly(thought->mind, only(step->side), text.text, text.text,
                    "It paid when played forward.");
}
