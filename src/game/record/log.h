/* A log is what running a command wrote down: its "rolls", "lots", "answers" and "events". An entry
 * is its intent, its log and its changes. */
#ifndef SALIENT_GAME_RECORD_LOG_H
#define SALIENT_GAME_RECORD_LOG_H

#include "game/record/json.h"

/* Where a request and its answer are kept in a log: "rolls", "lots" or "answers". */
const char *log_list(const Request *request);

/* A new item for such a list. */
json_t *log_item(const World *world, const Request *request, const Answer *answer);

/* Turns an item of such a list back into the answer. */
bool log_answer(const World *world, const Request *request, const json_t *item, Answer *answer);

/* Whether the item answers a request like this one. */
bool log_fits(const Request *request, const json_t *item);

/* Adds "3d6 for hidden CV: 5 5 4". */
void log_roll_text(const json_t *roll, Line *out);

/* A new event that is no rule's. */
json_t *log_event(const World *world, Audience audience, const char *kind, const char *format,
                  va_list args) PRINTF_LIKE(4, 0);

/* Whether the event is working, which is told only by `why`. */
bool event_is_working(const json_t *event);

#endif
