/* What the fuzzers feed: each takes any bytes, and must neither crash, hang nor leak. */
#ifndef SALIENT_TESTS_FUZZ_TARGETS_H
#define SALIENT_TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

typedef void Target(const char *bytes, size_t size);

/* The target that a name starts with, or NULL. The quick ones are command, prompt, xml, csv,
 * transcript and journal. played-command, played-prompt, played-xml and played-record go on to play
 * real scenarios. */
Target *target_for(const char *name);

/* Types lines, ending in NULL, into a game of the example system, which the quick targets use. */
bool targets_play_example(const char *journal, const char *const *lines);

#endif
