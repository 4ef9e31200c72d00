/* Turning an event's template and values into text and JSON. */
#include "core/engine/event.h"

#include "core/base/noun.h"
#include "core/model/world.h"

#include <glib.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>

/* One {...} of a template. */
typedef struct Blank {
    char name[KEY_SIZE];
    char sign;            /* what follows the name: ':', '|', '?' or nothing */
    char rest[LINE_SIZE]; /* and what follows that */
    const char *second;   /* the part of `rest` after a bar */
    Type type;
} Blank;

static bool find_type(const World *world, Blank *blank)
{
    static const struct {
        const char *word;
        Type type;
    } FORMS[] = {{"signed", NUMBER(INT_MIN, INT_MAX)},
                 {"inches", INCHES(INT_MIN, INT_MAX)},
                 {"date", DATE},
                 {"flag", FLAG},
                 {"text", TEXT}};

    blank->type = blank->sign == '?' ? (Type)FLAG : (Type)NUMBER(INT_MIN, INT_MAX);
    if (blank->sign == '?' || blank->sign == '|')
        return blank->second != NULL;
    for (int i = 0; i < COUNT(FORMS); i++) {
        if (strcmp(blank->rest, FORMS[i].word) == 0) {
            blank->type = FORMS[i].type;
            return true;
        }
    }

    const Domain *domain = world_domain(world, blank->sign ? blank->rest : blank->name);

    if (domain)
        blank->type = (Type)SPOT(domain);
    return domain || !blank->sign;
}

static bool read_blank(const World *world, const char *start, size_t length, Blank *blank)
{
    size_t name_length = strcspn(start, ":|?}");

    if (name_length >= sizeof blank->name || length >= sizeof blank->rest)
        return false;
    g_strlcpy(blank->name, start, name_length + 1);
    blank->sign = name_length < length ? start[name_length] : '\0';
    blank->rest[0] = '\0';
    if (blank->sign)
        g_strlcpy(blank->rest, start + name_length + 1, length - name_length);

    char *bar = strchr(blank->rest, '|');

    blank->second = bar ? bar + 1 : NULL;
    if (bar)
        *bar = '\0';
    return find_type(world, blank);
}

/* Adds one half of "is/are", or the whole of words that have no stroke. */
static void add_agreeing(const char *words, size_t length, bool plural, Line *out)
{
    const char *stroke = memchr(words, '/', length);
    const char *start = stroke && plural ? stroke + 1 : words;
    const char *end = stroke && !plural ? stroke : words + length;

    line_add(out, "%.*s", (int)(end - start), start);
}

static void fill_blank(const Position *at, const Blank *blank, int value, bool plural, Line *out)
{
    const char *chosen = value ? blank->rest : blank->second;

    if (blank->sign == '?')
        add_agreeing(chosen, strlen(chosen), plural, out);
    else if (blank->sign == '|')
        line_add(out, "%d %s", value, value == 1 ? blank->rest : blank->second);
    else if (strcmp(blank->rest, "signed") == 0)
        line_add(out, "%+d", value);
    else
        value_show(at, &blank->type, value, out);
}

static bool fill(const Position *at, const Event *event, Line *out, json_t *values)
{
    const char *text = event->text;
    int used = 0;
    bool plural = false;

    for (const char *open; !event->literal && (open = strchr(text, '{'));) {
        const char *close = strchr(open, '}');
        Blank blank;

        line_add(out, "%.*s", (int)(open - text), text);
        if (close && open[strcspn(open, "/:|?}")] == '/') {
            add_agreeing(open + 1, (size_t)(close - open - 1), plural, out);
            text = close + 1;
            continue;
        }
        if (!close || used == event->value_count ||
            !read_blank(at->world, open + 1, (size_t)(close - open - 1), &blank))
            return false;

        int value = event->values[used++];
        int start = out ? out->length : 0;

        fill_blank(at, &blank, value, plural, out);
        if (out && blank.type.domain && !blank.type.domain->words)
            plural = noun_is_plural(out->text + start);
        if (values && *blank.name && !json_object_get(values, blank.name))
            json_object_set_new(values, blank.name, value_to_json(at->world, &blank.type, value));
        text = close + 1;
    }
    line_add(out, "%s", text);
    return event->literal || used == event->value_count;
}

bool event_text(const Position *at, const Event *event, Line *out)
{
    return fill(at, event, out, NULL);
}

json_t *event_to_json(const Position *at, const Event *event)
{
    json_t *values = json_object();
    Line text = {0};

    fill(at, event, &text, values);
    if (json_object_size(values) == 0) {
        json_decref(values);
        values = NULL;
    }

    g_autofree char *valid = g_utf8_make_valid(text.text, text.length);

    return json_pack("{s:s, s:s, s:s*, s:o*, s:o*, s:o*, s:o*}", "kind", event->kind, "text", valid,
                     "rule", event->rule, "values", values, "detail",
                     event->detail ? json_true() : NULL, "gist", json_string(event->gist), "motive",
                     json_string(event->motive));
}
