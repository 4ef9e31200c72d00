/* JSON as the records use it: bounded reading, and members that may be missing or mistyped. */
#include "game/record/json.h"

#include "game/record/record.h"

#include <limits.h>
#include <string.h>

/* Parsed, a value or a key costs up to 90 bytes, and an object four times that. This keeps a file
 * of nothing but brackets within 512 MiB; a real transcript of 32 MiB comes to about four million.
 */
enum { VALUES_LIMIT = 5 * 1000 * 1000, CONTAINER_WEIGHT = 4 };

static bool within_limits(const char *text, size_t size, int *line, Line *why)
{
    int depth = 0, values = 0;
    bool quoted = false;

    for (size_t i = 0; i < size; i++) {
        char c = text[i];

        if (quoted && c == '\\')
            i++;
        else if (c == '"')
            quoted = !quoted;
        else if (c == '\n')
            ++*line;
        else if (quoted)
            continue;
        else if (c == ',' || c == ':')
            values++;
        else if (c == ']' || c == '}')
            depth--;
        else if (c == '[' || c == '{') {
            values += CONTAINER_WEIGHT;
            if (++depth > JSON_DEPTH_LIMIT)
                return refuse(why, "it is nested more than %d deep", JSON_DEPTH_LIMIT);
        }
        if (values > VALUES_LIMIT)
            return refuse(why, "it holds more values than any game could");
    }
    return true;
}

bool document_fits(const char *text, size_t size)
{
    return size <= TRANSCRIPT_SIZE_LIMIT && within_limits(text, size, &(int){0}, NULL);
}

json_t *document_parse(const char *text, size_t size, int *line, Line *why)
{
    json_error_t error;

    *line = 1;
    if (!within_limits(text, size, line, why))
        return NULL;

    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);

    if (!json) {
        *line = max_int(error.line, 1);
        refuse(why, "not valid JSON: %s", error.text);
    }
    return json;
}

/* JSON lets the control characters above ASCII stand as they are, and a terminal would obey them.
 */
static int append_piece(const char *piece, size_t size, void *out)
{
    const char *plain = piece, *end = piece + size;

    for (const char *at = piece; at < end; at++) {
        if ((unsigned char)*at <= '~' || (*at & 0xC0) == 0x80 ||
            !text_is_control(g_utf8_get_char(at)))
            continue;
        g_string_append_len(out, plain, at - plain);
        g_string_append_printf(out, "\\u%04X", g_utf8_get_char(at));
        plain = g_utf8_next_char(at);
    }
    g_string_append_len(out, plain, end - plain);
    return 0;
}

void document_append_as(GString *out, const json_t *json, size_t flags)
{
    json_dump_callback(json, append_piece, out, flags);
}

void document_append(GString *out, const json_t *json)
{
    document_append_as(out, json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
}

char *document_dump(const json_t *json)
{
    GString *out = g_string_new(NULL);

    document_append(out, json);

    /* A long game keeps many of these, so give back the string's spare room. */
    size_t size = out->len + 1;

    return g_realloc(g_string_free(out, FALSE), size);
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

int member_int(const json_t *object, const char *key, int fallback)
{
    const json_t *member = json_object_get(object, key);
    json_int_t value = json_integer_value(member);

    return json_is_integer(member) && value >= INT_MIN && value <= INT_MAX ? (int)value : fallback;
}

void put_text(json_t *object, const char *key, const char *text)
{
    json_t *string = json_string(text);

    if (!string) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);

        string = json_string(valid);
    }
    json_object_set_new(object, key, string);
}

void put_tame(json_t *object, const char *key, const char *text)
{
    g_autofree char *tame = text_tame(text);

    put_text(object, key, tame);
}

void put_int(json_t *object, const char *key, json_int_t value)
{
    json_object_set_new(object, key, json_integer(value));
}

json_t *member_array(json_t *object, const char *key)
{
    if (!json_is_array(json_object_get(object, key)))
        json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

const char *viewer_id(const World *world, int viewer)
{
    if (viewer == 0 || viewer == 1)
        return world->system->sides[viewer];
    return viewer == REFEREE ? "referee" : "public";
}

int viewer_find(const World *world, const char *id)
{
    for (int viewer = 0; viewer <= PUBLIC; viewer++)
        if (g_ascii_strcasecmp(id, viewer_id(world, viewer)) == 0)
            return viewer;
    return NONE;
}

const char *viewer_title(const World *world, int viewer)
{
    return viewer == PUBLIC ? "the public" : side_title(world, viewer);
}

static const char *without_article(const char *key)
{
    return g_str_has_prefix(key, "the-") ? key + strlen("the-") : key;
}

int viewer_named(const World *world, const char *text)
{
    char typed[KEY_SIZE], title[KEY_SIZE];

    text_fold(text, typed);
    for (int viewer = 0; viewer <= PUBLIC; viewer++) {
        text_fold(viewer_title(world, viewer), title);
        if (strcmp(without_article(typed), without_article(title)) == 0)
            return viewer;
    }
    return viewer_find(world, without_article(typed));
}

int audience_viewer(Audience audience)
{
    return audience == only(0) ? 0 : audience == only(1) ? 1 : REFEREE;
}

void put_audience(const World *world, json_t *object, Audience audience)
{
    if (audience != EVERYONE)
        put_text(object, "seen_by", viewer_id(world, audience_viewer(audience)));
}

Audience member_audience(const World *world, const json_t *object)
{
    if (!json_object_get(object, "seen_by"))
        return EVERYONE;
    return only(viewer_find(world, member_text(object, "seen_by")));
}
