/* Questions put to the program in plain English. */
#ifndef SALIENT_GAME_TYPING_ENQUIRY_H
#define SALIENT_GAME_TYPING_ENQUIRY_H

#include "game/session/seat.h"

/* Whether the line can only be a question, and so must never be carried out: "have the Rifles
 * moved?" */
bool enquiry_is_certain(const Seat *seat, const char *line);

/* Whether a line that means nothing else is worded as a question, or as "show me...". */
bool enquiry_is_likely(const char *line);

/* Answers it with one of the words that only look. */
bool enquiry_answer(Seat *seat, const char *line, Line *why);

#endif
