/* The odds of a combat in a player's words: who wins, and who loses what. */
#ifndef SALIENT_STUDY_TELLING_H
#define SALIENT_STUDY_TELLING_H

#include "study/spread.h"

/* Asks the command's verb what it comes down to. False if it has no odds. */
bool telling_forecast(const Position *at, const Command *command, Forecast *forecast);

/* The procedure that covers the forecast's whole combat. Its inputs are put in `inputs`. */
const Procedure *telling_procedure(const Forecast *forecast, Bound *inputs);

/* Adds up that procedure's `tell` over its spread. A new object: {"summary", "worth", "futile",
 * "chart", "text"}, where the summary is one sentence and the text goes on to list each verdict. A
 * futile combat cannot achieve its first claim. */
struct json_t *telling_of(const Position *at, const Forecast *forecast, const Spread *spread);

/* "41.7%". Nothing uncertain is rounded to a certainty. */
void telling_percent(GString *text, double p);

#endif
