/* The post-mortem of a recorded game. */
#ifndef SALIENT_STUDY_ANALYSIS_H
#define SALIENT_STUDY_ANALYSIS_H

#include "game/record/record.h"

/* A new object, as doc/study.md describes it, whose "text" is ready to print; or NULL, with the
 * reason. `side` is as for review_decisions. */
struct json_t *analysis_of(Record *record, int side, const Patience *patience, Line *why);

#endif
