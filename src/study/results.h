/* The totals of a simulation, as the JSON that doc/study.md describes. */
#ifndef SALIENT_STUDY_RESULTS_H
#define SALIENT_STUDY_RESULTS_H

#include "core/base/text.h"

/* Takes the reference to `setup`, which says what was played. */
struct json_t *results_new(struct json_t *setup, uint64_t seed, int shard, int shards);

/* Adds to a number in any object, making it if need be. */
void results_count(struct json_t *object, const char *key, long long amount);

/* Takes the reference. Only the faults of the lowest-numbered games are kept. */
void results_add_fault(struct json_t *results, struct json_t *fault);

/* Adds the time taken, and works out the rates. */
void results_finish(struct json_t *results, double seconds);

/* Adds a part to the total, which starts as NULL. False, with the reason, if the part is not a
 * simulation's results, is of another game, or is there already. */
bool results_merge(struct json_t **total, struct json_t *part, Line *why);

/* False, with the reason, if a shard is missing. */
bool results_whole(const struct json_t *results, Line *why);

/* To be freed with g_free. */
char *results_text(const struct json_t *results);

typedef struct Interval {
    double low, high;
} Interval;

/* Wilson's 95% interval for a proportion. */
Interval interval_of(long long successes, long long trials);

#endif
