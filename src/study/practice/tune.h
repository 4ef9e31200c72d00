/* Fits a doctrine's weights and settings by play. See doc/practice.md. */
#ifndef SALIENT_STUDY_PRACTICE_TUNE_H
#define SALIENT_STUDY_PRACTICE_TUNE_H

#include "study/practice/race.h"

/* A new object: {"numbers", "games", "interrupted", "ordinary", "changes", "tuned", "doctrine"}.
 * "tuned" is a race_result on fresh seeds, and the doctrine has this id. NULL, with the reason, if
 * there is nothing to tune. */
struct json_t *tune_doctrine(const Practice *practice, const char *id, Line *why);

#endif
