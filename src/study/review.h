/* Judges the decisions of a recorded game, each from what its maker knew. */
#ifndef SALIENT_STUDY_REVIEW_H
#define SALIENT_STUDY_REVIEW_H

#include "game/record/record.h"

/* A new object: {"decisions", "examined", "mistakes": [{"entry", "clock", "side", "played",
 * "better", "gap", "margin", "reason"}]}; or {"skipped": REASON}. `side` is 0 or 1; or NONE for
 * whatever people decided, and for everything if the computer decided it all. */
struct json_t *review_decisions(Record *record, int side, const Patience *patience);

#endif
