/* The best plan for the decider's step, and a few others, in plain words. */
#ifndef SALIENT_STUDY_HINT_H
#define SALIENT_STUDY_HINT_H

#include "ai/search.h"
#include "game/record/record.h"

/* Answers `hint` at the prompt: see Coach. The object also has "hints", as doc/study.md describes
 * them. Each has either the "memory" with which the adviser follows it, or a lesson's "script". */
struct json_t *hint_ask(World *world, const State *state, const Consultation *consultation,
                        Line *why);

/* If the last trial put a rival clearly ahead of the search's plan, and by the system's
 * `search_doubt`, they change places. A lesson's plan stays first. */
void hint_put_best_first(const System *system, Verdict *verdict);

/* Adds a sentence on why a briefing's chance is not the hint's, if it is not. `guessed` is whether
 * the enemy has secrets, so that the hint goes no further than 9 chances in 10, or 1. */
void hint_reconcile(const Consultation *consultation, int chance, bool guessed, Line *out);

#endif
