/* One heading of a chart, as charts print it. */
#ifndef SALIENT_CORE_MODEL_HEADING_H
#define SALIENT_CORE_MODEL_HEADING_H

#include "core/model/value.h"

enum { HEADING_RUNS_LIMIT = 16 };

/* The numbers that a heading covers. */
typedef struct Runs {
    int count;
    Range run[HEADING_RUNS_LIMIT];
} Runs;

/* Reads "13-16", "51-00", "1,6", "5 or more" and the like. Zeros that follow nines are the top face
 * of a die, so `before` is the number on which the last heading ended, or 0. */
bool heading_read(const char *text, int before, Runs *runs);

/* Strength to strength, in hundredths. */
typedef struct Odds {
    int of, to;
} Odds;

/* Reads "3:2", "1.5:1", "2-1", "6:1+" or "1:3 or less". */
bool odds_read(const char *text, Odds *odds);

/* Whether headings, which end in NULL, are odds. Without a colon only "2-1" can show it. */
bool headings_are_odds(const char *const *headings);

/* Whether they start as numbers, or are odds. */
bool headings_are_figures(const char *const *headings);

#endif
