/* Typed lines put into other words, by patterns. */
#include "core/grammar/rewording.h"

#include <glib.h>
#include <string.h>

char *reworded(const char *line, const Rewording *list, int count)
{
    char *text = g_strdup(line);

    for (int i = 0; i < count; i++) {
        g_autoptr(GRegex) regex = g_regex_new(list[i].pattern, G_REGEX_CASELESS, 0, NULL);
        char *next = g_regex_replace(regex, text, -1, 0, list[i].replacement, 0, NULL);

        if (next) {
            g_free(text);
            text = next;
        }
    }
    return text;
}

void line_reword(Line *line, const Rewording *list, int count)
{
    g_autofree char *text = reworded(line->text, list, count);

    line_clear(line);
    line_add(line, "%s", text);
}

bool text_has(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool text_parts(const char *pattern, const char *text, Line *parts, int count)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(regex, text, 0, &match))
        return false;
    for (int i = 0; i < count; i++) {
        g_autofree char *part = g_match_info_fetch(match, i + 1);

        line_clear(&parts[i]);
        line_add(&parts[i], "%s", part ? part : "");
    }
    return true;
}

static bool find(const char *pattern, GRegexCompileFlags flags, const char *text, int *start,
                 int *end)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | flags, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    return g_regex_match(regex, text, 0, &match) && g_match_info_fetch_pos(match, 0, start, end);
}

bool text_step_over(const char *pattern, const char **text)
{
    int end;

    if (!find(pattern, G_REGEX_ANCHORED, *text, NULL, &end))
        return false;
    *text += end;
    return true;
}

bool text_next_item(const char *joint, const char **rest, Line *item)
{
    int start, end;

    if (!**rest)
        return false;
    if (!find(joint, 0, *rest, &start, &end) || end == 0)
        start = end = (int)strlen(*rest);
    line_clear(item);
    line_add(item, "%.*s", start, *rest);
    *rest += end;
    return true;
}
