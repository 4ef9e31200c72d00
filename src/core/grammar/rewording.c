/* Typed lines put into other words, by patterns. */
#include "core/grammar/rewording.h"

#include <glib.h>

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
