/* Runs a doctrine through one decision many times, to find its alternatives and enter them in a
 * contest. Its dice are rolled, and its questions asked, only once. */
#ifndef SALIENT_AI_REHEARSAL_H
#define SALIENT_AI_REHEARSAL_H

#include "contest.h"
#include "doctrine.h"

#include "core/model/world.h"

enum { ANSWERS_LIMIT = 64 };

struct Search {
    const Doctrine *doctrine[SIDES];
};

/* Start it with the first four members. */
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

typedef enum Take {
    TAKE_FIRST, /* may ask the outside for dice */
    TAKE_OTHER,
    TAKE_FINAL, /* changes the real memory, and is heard and counted */
} Take;

/* Runs the doctrine from the thought's memory, which it copies to `memory` to work on. */
bool rehearse(Rehearsal *rehearsal, Take take, Steering *steering, int *memory, Command *command);

/* Readies a contest over the decision at which the doctrine chose `own`. */
void rehearsal_open_contest(Contest *contest, const Search *search, const Rehearsal *rehearsal,
                            const Command *own);

/* Enters what a take chose, as contest_enter does. */
Rival *rehearsal_enter(Contest *contest, const Steering *steering, const Command *command,
                       const int *memory);

/* Enters what the doctrine would do at each fork's second option, then its third, and so on, until
 * there are `room` rivals. `own` is the first take's steering, and `memory` is to work in. */
void rehearsal_enter_alternatives(Contest *contest, Rehearsal *rehearsal, const Steering *own,
                                  int *memory, int room);

/* The doctrine that a player is, or searches with; or NULL. */
const Doctrine *search_doctrine_of(const Player *player);

static inline bool can_search(const World *world, const Step *step)
{
    return world->mode == MODE_PLAY && step && step->side < SIDES;
}

#endif
