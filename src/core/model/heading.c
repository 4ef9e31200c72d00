/* Reads the headings that charts print: runs of numbers, and odds. */
#include "core/model/heading.h"

#include <glib.h>
#include <limits.h>
#include <math.h>
#include <string.h>

/* Words that open a heading at one end. `step` leads from the figure to the first value inside. */
typedef struct OpenEnd {
    const char *before, *after;
    bool upward;
    int step;
} OpenEnd;

static const OpenEnd OPEN_ENDS[] = {
    {"<=", ""},
    {"\u2264", ""},
    {"up to", ""},
    {"at most", ""},
    {"", "or less"},
    {"", "or fewer"},
    {"", "or lower"},
    {"", "or under"},
    {"", "or below"},
    {"", "or worse"},
    {"", "-"},
    {"<", "", false, -1},
    {"less than", "", false, -1},
    {"fewer than", "", false, -1},
    {"under", "", false, -1},
    {"below", "", false, -1},
    {">=", "", true},
    {"\u2265", "", true},
    {"at least", "", true},
    {"", "or more", true},
    {"", "or higher", true},
    {"", "or greater", true},
    {"", "or better", true},
    {"", "or over", true},
    {"", "or above", true},
    {"", "or up", true},
    {"", "+", true},
    {">", "", true, 1},
    {"more than", "", true, 1},
    {"greater than", "", true, 1},
    {"over", "", true, 1},
    {"above", "", true, 1},
};

/* In small letters, with one spelling for each dash and each link. */
static char *plainly(const char *text)
{
    static const char *const SWAPS[][2] = {
        {"\u2010", "-"},   {"\u2011", "-"}, {"\u2013", "-"},  {"\u2014", "-"},  {"\u2212", "-"},
        {" and ", " or "}, {" & ", " or "}, {"\u2266", "<="}, {"\u2267", ">="},
    };
    GString *plain = g_string_ascii_down(g_string_new(text));

    for (int i = 0; i < COUNT(SWAPS); i++)
        if (strstr(plain->str, SWAPS[i][0]))
            g_string_replace(plain, SWAPS[i][0], SWAPS[i][1], 0);
    return g_strstrip(g_string_free(plain, FALSE));
}

/* What lies within the words of the open end, or NULL if the text does not have them. */
static char *within(const char *text, const OpenEnd *end)
{
    if (*end->before ? *text != *end->before : !strchr(text, *end->after))
        return NULL;

    size_t before = strlen(end->before), around = before + strlen(end->after);

    if (strlen(text) <= around || !g_str_has_prefix(text, end->before) ||
        !g_str_has_suffix(text, end->after))
        return NULL;
    return g_strstrip(g_strndup(text + before, strlen(text) - around));
}

/* 10 for "0", 100 for "00", 1000 for "000"; otherwise 0. */
static int top_face(const char *figure)
{
    size_t zeros = strspn(figure, "0");

    return figure[zeros] || zeros < 1 || zeros > 3 ? 0 : (int[]){10, 100, 1000}[zeros - 1];
}

static bool read_open_run(const char *text, Range *run)
{
    for (const OpenEnd *end = OPEN_ENDS; end < OPEN_ENDS + COUNT(OPEN_ENDS); end++) {
        g_autofree char *figure = within(text, end);
        int edge;

        if (!figure || !number_read(figure, &edge))
            continue;
        *run =
            end->upward ? (Range){edge + end->step, INT_MAX} : (Range){INT_MIN, edge + end->step};
        return true;
    }
    return false;
}

static bool read_run(const char *text, int before, Range *run)
{
    g_autoptr(GString) dashed = g_string_new(text);

    if (read_open_run(text, run))
        return true;
    if (top_face(text) && (before == 9 || before == 99 || before == 999)) {
        *run = (Range){before + 1, before + 1};
        return true;
    }
    g_string_replace(dashed, " to ", "-", 1);
    if (range_read(dashed->str, run))
        return true;

    char *dash = strrchr(dashed->str, '-');

    if (!dash)
        return false;
    *dash = '\0';
    run->high = top_face(g_strstrip(dash + 1));
    return number_read(dashed->str, &run->low) && run->low > 0 && run->low < run->high;
}

/* Splits the text at a pattern, which is compiled into `*kept` the first time. Each match has one
 * of the `signs` in it. Any thread may call it. */
static char **split(GRegex **kept, const char *pattern, const char *signs, const char *text)
{
    if (*text && !strpbrk(text, signs)) {
        char **whole = g_new0(char *, 2);

        whole[0] = g_strdup(text);
        return whole;
    }
    if (g_once_init_enter(kept))
        g_once_init_leave(kept, g_regex_new(pattern, 0, 0, NULL));
    return g_regex_split(*kept, text, 0);
}

bool heading_read(const char *text, int before, Runs *runs)
{
    static GRegex *joins;
    g_autofree char *plain = plainly(text);
    g_auto(GStrv) parts = split(&joins, " *, *(?:or )?| or (?=[-+0-9])", ",o", plain);

    runs->count = 0;
    for (char **part = parts; *part; part++) {
        /* "1,000" is neither 1 and 0, nor safely a thousand. */
        bool thousands = part > parts && strspn(*part, "0123456789") == 3 && !strchr(text, ' ') &&
                         runs->run[runs->count - 1].high < 99;

        if (thousands || runs->count == HEADING_RUNS_LIMIT ||
            !read_run(*part, before, &runs->run[runs->count]))
            return false;
        before = runs->run[runs->count++].high;
        before = before == INT_MAX ? 0 : before;
    }
    return runs->count > 0;
}

static bool read_strength(const char *text, int *hundredths)
{
    double strength = g_ascii_strtod(text, NULL);

    *hundredths = strength < 10000 ? (int)lround(strength * 100) : 0;
    return *hundredths > 0;
}

static bool read_bare_odds(const char *text, Odds *odds)
{
    static GRegex *ratio;
    g_auto(GStrv) parts =
        split(&ratio, "^(\\d+(?:\\.\\d\\d?)?) *(?:[-:/]|to) *(\\d+(?:\\.\\d\\d?)?)$", "-:/t", text);

    return g_strv_length(parts) >= 3 && read_strength(parts[1], &odds->of) &&
           read_strength(parts[2], &odds->to);
}

bool odds_read(const char *text, Odds *odds)
{
    if (!strpbrk(text, "0123456789"))
        return false;

    g_autofree char *plain = plainly(text);

    for (const OpenEnd *end = OPEN_ENDS; end < OPEN_ENDS + COUNT(OPEN_ENDS); end++) {
        g_autofree char *bare = within(plain, end);

        if (!bare || !read_bare_odds(bare, odds))
            continue;

        /* "Under 1:2" takes all that reaches no other column. "Over 6:1" has no exact start. */
        odds->of = end->step < 0 ? 0 : odds->of;
        return end->step <= 0;
    }
    return read_bare_odds(plain, odds);
}

bool headings_are_odds(const char *const *headings)
{
    Odds odds;
    Runs runs;

    for (; *headings; headings++)
        if (odds_read(*headings, &odds) && !heading_read(*headings, 0, &runs) &&
            (strchr(*headings, ':') || (odds.to == 100 && odds.of > odds.to)))
            return true;
    return false;
}

bool headings_are_figures(const char *const *headings)
{
    Runs runs;

    return headings[0] && (heading_read(headings[0], 0, &runs) || headings_are_odds(headings));
}
