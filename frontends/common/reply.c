/* The host's replies as jansson values. */
#include "reply.h"

#include <string.h>

json_t *reply_take(const SalientHost *host, char *text)
{
    json_t *value = text ? json_loads(text, 0, NULL) : NULL;

    host->release(text);
    return value ? value : json_pack("{sbsb}", "ok", false, "quit", true);
}

json_t *reply_refusal(const SalientHost *host, SalientSeat *seat, const char *message)
{
    json_t *reply = reply_take(host, host->refresh(seat));

    json_object_set_new(reply, "ok", json_false());
    json_object_set_new(reply, "error", json_pack("{ss}", "message", message));
    return reply;
}

const char *member_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

bool member_is(const json_t *object, const char *key, const char *text)
{
    return strcmp(member_text(object, key), text) == 0;
}

bool member_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}
