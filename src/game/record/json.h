/* JSON as the records use it: bounded reading, and members that may be missing or mistyped. */
#ifndef SALIENT_GAME_RECORD_JSON_H
#define SALIENT_GAME_RECORD_JSON_H

#include "core/engine/system.h"

#include <glib.h>
#include <jansson.h>

/* Runs through an array, or the one under an object's key. It declares ITEM and ITEM_index. */
#define EACH_ITEM(item, array)                                                \
    for (json_t * (item) = json_array_get((array), 0); (item); (item) = NULL) \
        for (size_t item##_index = 0; (item); (item) = json_array_get((array), ++item##_index))
#define EACH(item, object, key) EACH_ITEM (item, json_object_get((object), (key)))

/* NULL if the text is no JSON, is nested too deep or is too crowded. `line` gets the place. */
json_t *document_parse(const char *text, size_t size, int *line, Line *why);

/* Whether a transcript of this text is within the limits of what can be opened. */
bool document_fits(const char *text, size_t size);

/* One line, without its newline. Free it with g_free. */
char *document_dump(const json_t *json);
void document_append(GString *out, const json_t *json);

/* The same, laid out by jansson's flags. */
void document_append_as(GString *out, const json_t *json, size_t flags);

/* "" and the fallback where the member is missing, or of another type. */
const char *member_text(const json_t *object, const char *key);
int member_int(const json_t *object, const char *key, int fallback);
bool member_is(const json_t *object, const char *key, const char *text);

/* Bytes that are not UTF-8 are replaced. */
void put_text(json_t *object, const char *key, const char *text);
void put_int(json_t *object, const char *key, json_int_t value);

/* The same, with control characters spelled out. */
void put_tame(json_t *object, const char *key, const char *text);

/* The array under this key, made if it is missing. */
json_t *member_array(json_t *object, const char *key);

/* A side's id, "referee" or "public"; and back, or NONE. */
const char *viewer_id(const World *world, int viewer);
int viewer_find(const World *world, const char *id);

/* The same as a person would say it; and back from the whole of a title or an id, or NONE. */
const char *viewer_title(const World *world, int viewer);
int viewer_named(const World *world, const char *text);

/* The one side, or else REFEREE, that a secret with this audience is for. */
int audience_viewer(Audience audience);

/* "seen_by", which is left out of what everyone may see. */
void put_audience(const World *world, json_t *object, Audience audience);
Audience member_audience(const World *world, const json_t *object);

#endif
