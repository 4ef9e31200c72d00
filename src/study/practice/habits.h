/* Cheap habits: simple rules that a player might follow without thinking, each written as
 * decisions to lay over a side's doctrine. */
#ifndef SALIENT_STUDY_PRACTICE_HABITS_H
#define SALIENT_STUDY_PRACTICE_HABITS_H

#include "study/practice/census.h"

typedef struct Habit {
    char *words;     /* "never `attack` where hex.rough" */
    char *decisions; /* XML */
    int subtlety;    /* 0 for the bluntest */
} Habit;

/* Every habit that the census allows, in an array that frees them. */
GPtrArray *habits_list(const Census *census);

/* Both at once. */
Habit *habits_join(const Habit *first, const Habit *second);
void habit_free(void *data);

/* A whole doctrine, to be freed with g_free. */
char *habit_document(const Habit *habit, const char *id, const char *system, const char *base);

#endif
