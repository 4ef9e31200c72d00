/* The host's replies as jansson values. */
#ifndef SALIENT_FRONTENDS_REPLY_H
#define SALIENT_FRONTENDS_REPLY_H

#include <jansson.h>
#include <salient/frontend.h>
#include <stdbool.h>

/* Parses text that the host returned, and releases it. The value is the caller's. */
json_t *reply_take(const SalientHost *host, char *text);

/* The present reply, made into the refusal of a line that could not be sent. */
json_t *reply_refusal(const SalientHost *host, SalientSeat *seat, const char *message);

/* A member that is missing reads as "" or false. */
const char *member_text(const json_t *object, const char *key);
bool member_is(const json_t *object, const char *key, const char *text);
bool member_flag(const json_t *object, const char *key);

#endif
