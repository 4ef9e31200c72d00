/* The post-mortem of a recorded game. */
#ifndef SALIENT_STUDY_ANALYSIS_H
#define SALIENT_STUDY_ANALYSIS_H

#include "ai/search.h"
#include "game/record/record.h"

#include <glib.h>

/* A new object, as doc/study.md describes it, whose "text" is ready to print; or NULL, with the
 * reason. `side` is as for review_decisions. */
struct json_t *analysis_of(Record *record, int side, const Patience *patience, Line *why);

/* ---- Its finished steps, each judged from what its decider knew */

/* A new object: {"decisions", "examined", "mistakes"}, as doc/study.md describes it; or {"skipped":
 * REASON}. `side` is 0 or 1; or NONE for whatever people decided, and for everything if the
 * computer decided it all. */
struct json_t *review_decisions(Record *record, int side, const Patience *patience);

/* Whether the play is clearly behind both the doctrine's plan and the search's. */
bool review_is_mistake(const System *system, const Candidate *played);

/* ---- Its course: where each turn left the sides, and how the dice treated them */

/* Losses are falls in a side's strength, in the system's own unit. What was expected is the mean of
 * each command run again from the same position with other dice. */
typedef struct Losses {
    double expected[SIDES];
    double variance[SIDES];
    int actual[SIDES];
} Losses;

/* A turn. The command that ends it is counted in it. */
typedef struct Stage {
    int turn;
    Line clock;
    int last_entry;
    Standing standing; /* at its end */
    Losses losses;
} Stage;

/* A phase, and how far it moved side 0's chance, in thousandths. The estimate is compared only
 * between phases, since within one it cannot see the blows that have been ordered. */
typedef struct Swing {
    int first, last; /* its entries */
    int change;
    int luck;  /* the part of that by which its commands did better than with other dice */
    int entry; /* the one that did most to cause it */
} Swing;

/* Whether the dice account for most of it. */
static inline bool swing_is_luck(const Swing *swing)
{
    return 2 * swing->luck * swing->change > swing->change * swing->change;
}

typedef struct Course {
    Standing start;
    GArray *stages;
    GArray *swings; /* the biggest first */
    Losses losses;
    int luck;             /* as a Swing's, over the whole game */
    struct json_t *kinds; /* how many events there were of each kind */
} Course;

/* False, with the reason, if the record is one side's copy or has an unsound position. */
bool course_trace(Record *record, Course *course, Line *why);
void course_clear(Course *course);

/* Moves to the position before the entry, and reads its command. False if it is no order of a
 * side's.
 */
bool course_order(Record *record, int index, Position *at, Command *command);

/* Whether the event's values name a unit or a place. */
bool event_has_subject(const struct json_t *event);

#endif
