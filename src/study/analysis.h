/* The post-mortem of a recorded game. */
#ifndef SALIENT_STUDY_ANALYSIS_H
#define SALIENT_STUDY_ANALYSIS_H

#include "game/record/record.h"

#include <glib.h>

/* A new object, as doc/study.md describes it, whose "text" is ready to print; or NULL, with the
 * reason. `side` is as for review_decisions. */
struct json_t *analysis_of(Record *record, int side, const Patience *patience, Line *why);

/* ---- Its decisions, each judged from what its maker knew */

/* A new object: {"decisions", "examined", "mistakes": [{"entry", "clock", "side", "played",
 * "better", "gap", "margin", "reason"}]}; or {"skipped": REASON}. `side` is 0 or 1; or NONE for
 * whatever people decided, and for everything if the computer decided it all. */
struct json_t *review_decisions(Record *record, int side, const Patience *patience);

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

/* One command, and how far it moved side 0's chance, in thousandths. */
typedef struct Swing {
    int entry;
    int change;
} Swing;

typedef struct Course {
    Standing start;
    GArray *stages;
    GArray *swings; /* the biggest first */
    Losses losses;
} Course;

/* False, with the reason, if the record is one side's copy or has an unsound position. */
bool course_trace(Record *record, Course *course, Line *why);
void course_clear(Course *course);

#endif
