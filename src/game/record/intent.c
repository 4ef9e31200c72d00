/* Reads and writes intents, and the pending command, as journals and transcripts have them. */
#include "game/record/intent.h"

static const Domain BY_DOMAIN = WORDS("chooser", "person", "auto", "forced", "computer");

bool intent_read(const World *world, const json_t *json, Intent *intent, Line *why)
{
    const json_t *mandate = json_object_get(json, "auto");
    bool whole_turn = json_object_get(mandate, "turn") != NULL;

    *intent = (Intent){
        .side = viewer_find(world, member_text(json, "side")),
        .by = max_int(BY_PERSON, domain_find(world, &BY_DOMAIN, member_text(json, "by"))),
        .command = json_string_value(json_object_get(json, "command")),
        .mandate = {whole_turn, member_int(mandate, whole_turn ? "turn" : "step", NONE),
                    json_is_true(json_object_get(mandate, "hint"))},
    };
    if (intent->side == NONE || intent->side == PUBLIC)
        return refuse(why, "\"%s\" is no side of this game", member_text(json, "side"));
    return true;
}

json_t *intent_json(const World *world, const Intent *intent)
{
    json_t *json = json_pack("{s:s, s:s}", "side", viewer_id(world, intent->side), "by",
                             domain_id(world, &BY_DOMAIN, intent->by));

    if (intent->by == BY_AUTO)
        json_object_set_new(json, "auto",
                            json_pack("{s:i, s:o*}", intent->mandate.whole_turn ? "turn" : "step",
                                      intent->mandate.number, "hint",
                                      intent->mandate.advised ? json_true() : NULL));
    if (intent->command)
        put_text(json, "command", intent->command);
    if (intent->thought)
        json_object_set(json, "thought", intent->thought);
    return json;
}

static char *kept(Pending *pending, const char *text)
{
    return text ? g_string_chunk_insert(pending->texts, text) : NULL;
}

/* NULL for no list. An item that is no text is NULL. */
static GPtrArray *read_lines(Pending *pending, const json_t *list)
{
    GPtrArray *lines = list ? g_ptr_array_new() : NULL;

    for (size_t i = 0; i < json_array_size(list); i++)
        g_ptr_array_add(lines, kept(pending, json_string_value(json_array_get(list, i))));
    return lines;
}

static void put_lines(json_t *object, const char *key, const GPtrArray *lines)
{
    json_t *list = lines ? member_array(object, key) : NULL;

    for (guint i = 0; list && i < lines->len; i++)
        json_array_append_new(list, json_pack("s?", lines->pdata[i]));
}

Pending *pending_read(const World *world, const json_t *json, Line *why)
{
    Intent intent;

    if (!intent_read(world, json, &intent, why))
        return NULL;

    Pending *pending = g_new(Pending, 1);

    pending->texts = g_string_chunk_new(LINE_SIZE);
    pending->revision = member_int(json, "revision", NONE);
    pending->typed = read_lines(pending, json_object_get(json, "typed"));
    pending->intent = intent;
    pending->intent.command = kept(pending, intent.command);
    pending->intent.thought = json_incref(json_object_get(json, "thought"));
    pending->intent.given = read_lines(pending, json_object_get(json, "given"));
    return pending;
}

void pending_free(Pending *pending)
{
    if (!pending)
        return;
    json_decref(pending->intent.thought);
    g_clear_pointer(&pending->intent.given, g_ptr_array_unref);
    g_clear_pointer(&pending->typed, g_ptr_array_unref);
    g_string_chunk_free(pending->texts);
    g_free(pending);
}

json_t *pending_json(const World *world, const Pending *pending)
{
    json_t *json = intent_json(world, &pending->intent);

    if (pending->typed)
        json_object_del(json, "by");
    if (pending->revision != NONE)
        put_int(json, "revision", pending->revision);
    put_lines(json, "typed", pending->typed);
    put_lines(json, "given", pending->intent.given);
    return json;
}

void pending_settle(Pending *pending, int count)
{
    if (!pending->intent.given)
        pending->intent.given = g_ptr_array_new();
    g_ptr_array_set_size(pending->intent.given, count);
}

void pending_answer(Pending *pending, const char *text)
{
    g_ptr_array_add(pending->intent.given, kept(pending, text));
}
