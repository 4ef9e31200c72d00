/* Runs a follower through a decision again, with the same dice. */
#include "rehearsal.h"

#include <string.h>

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

bool rehearse(Rehearsal *rehearsal, Take take, const Plan *plan, const Steering *listener,
              Opening *opening)
{
    const Thought *real = rehearsal->thought;
    Ruling ruling = *real->mind;
    Thought thought = {real->sight, &ruling, (void *)opening->orders};

    ruling.witness = (Witness){rehearsal, answer_again, note_answer};
    if (take == TAKE_FINAL && listening(real->mind))
        ruling.witness.hear = pass_on;
    if (take != TAKE_FINAL)
        ruling.tallies = NULL;
    memmove(opening->orders, real->memory,
            (size_t)rehearsal->follower->player.memory_size * sizeof(int));
    opening->orders->plan = *plan;

    *ruling.dice.counter = rehearsal->first_roll;
    rehearsal->outside = take == TAKE_OTHER ? NULL : &real->mind->witness;
    rehearsal->asked = 0;
    return follower_decide(rehearsal->follower, &thought, listener, &opening->command);
}
