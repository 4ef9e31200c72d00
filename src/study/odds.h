/* The chance of each result of a procedure, found by running the rules' own code. */
#ifndef SALIENT_STUDY_ODDS_H
#define SALIENT_STUDY_ODDS_H

#include "core/engine/procedure.h"

enum { ODDS_SEED = 1 };

/* A new object: {"exact", "outcomes": [{"p", "result"}], "means", "chart", "text"}, with "samples"
 * and "margin" if it is an estimate. The position is not changed. NULL, with the reason, if the
 * procedure asks what only a real table can tell. */
struct json_t *odds_of(const Position *at, const Procedure *procedure, const int *inputs,
                       uint64_t seed, Line *why);

/* A combat also has a "summary", and its text and chart are in a player's words. With this, or
 * after the word ODDS_DICE, its text goes on to give each result by name. */
#define ODDS_DICE "dice"
struct json_t *odds_with_dice(const Position *at, const Procedure *procedure, const int *inputs,
                              uint64_t seed, Line *why);

/* A new state that fits what the decider knows. Work done on it can show no secret. */
State *odds_guess(const Position *at);

/* Answers `odds` at the prompt: see Coach. */
struct json_t *odds_ask(const Position *at, const char *words, Line *why);

#endif
