/* Answers as people give them: in a sentence, or in the question's own words. */
#ifndef SALIENT_CORE_GRAMMAR_ANSWERS_H
#define SALIENT_CORE_GRAMMAR_ANSWERS_H

#include "core/grammar/grammar.h"

/* Reads "about five inches", "all three can see it" or "they are in hard cover" as a value of the
 * type. The question may be NULL. */
bool answer_match(const Position *at, const Type *type, int viewer, const char *question,
                  const char *text, int *value);

/* 1 for "yes, it is", 0 for "it does not enter", and NONE for what is neither. */
int answer_verdict(const char *question, const char *typed);

/* Adds "4 6" for "I rolled a four and a 6". */
bool answer_faces(const char *text, Line *faces);

#endif
