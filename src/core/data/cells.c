/* Splits a line of a chart into its headings or cells. */
#include "core/data/cells.h"

#include <glib.h>
#include <string.h>

/* The end of the quoted cell that starts here; NULL if the quotes are only part of a cell. */
static const char *take_quoted(const char *at, char separator, GString *cell)
{
    if (*at != '"')
        return NULL;
    for (at++; *at && (*at != '"' || at[1] == '"'); at++) {
        at += *at == '"';
        g_string_append_c(cell, *at);
    }
    if (!*at++)
        return NULL;
    if (separator != ' ')
        at += strspn(at, " ");
    return !*at || *at == separator ? at : NULL;
}

static char **split_at(const char *at, char separator)
{
    GPtrArray *cells = g_ptr_array_new();

    for (bool more = *at || separator != ' '; more;) {
        GString *cell = g_string_new(NULL);
        const char *end = take_quoted(at += strspn(at, " "), separator, cell);

        if (!end) {
            end = at + strcspn(at, (char[]){separator, '\0'});
            g_string_append_len(g_string_truncate(cell, 0), at, end - at);
        }
        g_ptr_array_add(cells, g_strstrip(g_string_free(cell, FALSE)));
        more = *end != '\0';
        at = end + more;
    }
    g_ptr_array_add(cells, NULL);
    return (char **)g_ptr_array_free(cells, FALSE);
}

static bool among(const char *word, const char *const *words)
{
    for (; word && *words; words++)
        if (g_ascii_strcasecmp(word, *words) == 0)
            return true;
    return false;
}

static bool is_figure(const char *word)
{
    if (!word || !strpbrk(word, "0123456789"))
        return false;
    while (*word && !g_ascii_isalpha(*word))
        word++;
    return !*word;
}

/* How many of the words, from the first, make one heading. */
static int heading_length(char **word)
{
    static const char *const SIGNS[] = {"<",     "<=",   ">",     ">=",    "\u2264", "\u2265",
                                        "under", "over", "below", "above", NULL};
    static const char *const OPENERS[] = {"up", "at", "less", "fewer", "more", "greater", NULL};
    static const char *const LINKS[] = {"or", "and", "&", "to", "-", "\u2013", "\u2014", NULL};
    int length = 1;

    if (among(word[0], SIGNS) && is_figure(word[1]))
        return 2;
    if (among(word[0], OPENERS) && word[1] && !is_figure(word[1]) && is_figure(word[2]))
        return 3;
    while (is_figure(word[length - 1]) && among(word[length], LINKS) && word[length + 1])
        length += 2;
    return length;
}

/* Whether a bar stands outside the quotes. `words` is the text split at spaces. */
static bool has_bars(const char *text, char **words)
{
    bool quoted = false;

    for (; *text && (quoted || *text != '|'); text++)
        quoted ^= *text == '"';
    return *text || g_strv_contains((const char *const *)words, "|");
}

char **cells_of_columns(const char *text)
{
    g_auto(GStrv) words = split_at(text, ' ');

    if (has_bars(text, words))
        return split_at(text, '|');

    GPtrArray *headings = g_ptr_array_new();

    for (char **word = words; *word;) {
        GString *heading = g_string_new(*word);

        for (char **end = word + heading_length(word); ++word < end;)
            g_string_append_printf(heading, " %s", *word);
        g_ptr_array_add(headings, g_string_free(heading, FALSE));
    }
    g_ptr_array_add(headings, NULL);
    return (char **)g_ptr_array_free(headings, FALSE);
}

char **cells_of_row(const char *text, int columns)
{
    g_auto(GStrv) words = split_at(text, ' ');
    g_auto(GStrv) barred = split_at(text, '|');
    bool words_fit =
        (int)g_strv_length(words) == columns && !g_strv_contains((const char *const *)words, "|");

    /* Several bare figures under one heading are a slip, and not a phrase. */
    bool phrase = columns == 1 && strspn(text, "0123456789+-. ") < MAX(strlen(text), 1);

    if (has_bars(text, words) ? (int)g_strv_length(barred) == columns || !words_fit
                              : phrase || !*text)
        return g_steal_pointer(&barred);
    return g_steal_pointer(&words);
}

bool cell_is_one_word(const char *cell)
{
    return *cell && *cell != '"' && !strpbrk(cell, " |");
}

char *cell_quoted(const char *cell, bool alone)
{
    if (!strpbrk(cell, alone ? " \"|" : "\"|"))
        return g_strdup(cell);

    GString *quoted = g_string_new(cell);

    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_c(g_string_prepend_c(quoted, '"'), '"');
    return g_string_free(quoted, FALSE);
}
