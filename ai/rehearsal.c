/* Finds a doctrine's alternatives at a decision, by running it again with the same dice. */
#include "rehearsal.h"

/* Keeps a search's seeds apart from those of a simulation's games. */
static const uint64_t SEARCH_SEEDS = UINT64_C(1) << 52;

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

bool rehearse(Rehearsal *rehearsal, Take take, Steering *steering, int *memory, Command *command)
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

Rival *rehearsal_enter(Contest *contest, const Steering *steering, const Command *command,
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

void rehearsal_enter_alternatives(Contest *contest, Rehearsal *rehearsal, const Steering *own,
                                  int *memory, int room)
{
    for (int option = 1; option < SCRIPT_OPTIONS_LIMIT; option++)
        for (int fork = 0; fork < own->fork_count && contest->count < room; fork++) {
            Steering steering = {.fork = fork, .option = option};
            Command command;

            if (option < own->options[fork] &&
                rehearse(rehearsal, TAKE_OTHER, &steering, memory, &command))
                rehearsal_enter(contest, &steering, &command, memory);
        }
}

void rehearsal_open_contest(Contest *contest, const Search *search, const Rehearsal *rehearsal,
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
