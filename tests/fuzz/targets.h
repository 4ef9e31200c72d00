/* What the fuzzers feed: each takes any bytes, and must neither crash, hang nor leak. */
#ifndef SALIENT_TESTS_FUZZ_TARGETS_H
#define SALIENT_TESTS_FUZZ_TARGETS_H

#include <stddef.h>

typedef void Target(const char *bytes, size_t size);

/* The target that a name starts with: command, prompt, xml, transcript or journal; or NULL. */
Target *target_for(const char *name);

#endif
