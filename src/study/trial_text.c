/* Puts a bot's trial games into words: what it did and how often, and what it never did. */
#include "study/trial.h"

#include "game/record/json.h"

#include <string.h>

enum { VALUES_SHOWN = 12 };

/* One count of the spread. A command's own has no topic, and what it said has an empty one. */
typedef struct Finding {
    char **parts; /* the command, the topic and the value */
    long long count;
} Finding;

static void clear_finding(void *finding)
{
    g_strfreev(((Finding *)finding)->parts);
}

static int compare_topics(const Finding *a, const Finding *b)
{
    int order = strcmp(a->parts[0], b->parts[0]);

    return order ? order : g_strcmp0(a->parts[1], b->parts[1]);
}

static int commonest_first(const void *first, const void *second)
{
    const Finding *a = first, *b = second;

    if (compare_topics(a, b) || !a->parts[1])
        return compare_topics(a, b);
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : strcmp(a->parts[2], b->parts[2]);
}

static GArray *sorted_findings(const json_t *results)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
    const char *key;
    json_t *count;

    g_array_set_clear_func(findings, clear_finding);
    json_object_foreach (json_object_get(results, "spread"), key, count) {
        Finding finding = {g_strsplit(key, "\t", 3), json_integer_value(count)};

        if (g_strv_length(finding.parts) % 2 == 1)
            g_array_append_val(findings, finding);
        else
            clear_finding(&finding);
    }
    g_array_sort(findings, commonest_first);
    return findings;
}

static void write_topic(GString *text, const Finding *first, int count, long long given)
{
    if (!*first->parts[1])
        g_string_append(text, "  It said, for each 100 times:\n");
    else
        g_string_append_printf(text, "  %s:", first->parts[1]);
    for (const Finding *each = first; each < first + MIN(count, VALUES_SHOWN); each++) {
        double share = 100.0 * (double)each->count / (double)MAX(given, 1);

        if (!*first->parts[1])
            g_string_append_printf(text, "  %7.1f  %s\n", share, each->parts[2]);
        else
            g_string_append_printf(text, "%s %s %.1f%%", each > first ? "," : "", each->parts[2],
                                   share);
    }
    if (count > VALUES_SHOWN)
        g_string_append_printf(text,
                               *first->parts[1] ? ", and %d more" : "           and %d more\n",
                               count - VALUES_SHOWN);
    g_string_append(text, *first->parts[1] ? "\n" : "");
}

static void write_spread(GString *text, const json_t *results)
{
    g_autoptr(GArray) findings = sorted_findings(results);
    long long given = 0;

    for (guint i = 0, next; i < findings->len; i = next) {
        const Finding *first = &g_array_index(findings, Finding, i);

        for (next = i + 1; next < findings->len && !compare_topics(first, first + next - i);)
            next++;
        if (first->parts[1]) {
            write_topic(text, first, (int)(next - i), given);
            continue;
        }
        given = first->count;
        if (given > 0)
            g_string_append_printf(text, "\n%s, given %lld times\n", first->parts[0], given);
        else
            g_string_append_printf(text, "\n%s was refused every time.\n", first->parts[0]);
    }
}

/* The cells of one row make one line. */
static void write_dead(GString *text, const json_t *results)
{
    json_auto_t *lines = json_object();
    const char *name;
    json_t *value;

    json_object_foreach (json_object_get(results, "uses"), name, value) {
        const char *place = member_text(json_object_get(results, "places"), name);
        const char *column = strstr(name, TALLY_CELL_MARK) ? g_strrstr(name, ", column ") : NULL;
        const char *rule = column || !strstr(name, ", ") ? name : strstr(name, ", ") + 2;
        g_autofree char *head =
            g_strdup_printf("%s: %.*s", place, (int)(column ? column - name : LINE_SIZE), rule);
        const char *earlier = member_text(lines, head);
        g_autofree char *tail = *earlier && column
                                    ? g_strconcat(earlier, ", ", column + strlen(", column "), NULL)
                                    : g_strdup(column ? column : "");

        if (json_integer_value(value) == 0)
            put_text(lines, head, tail);
    }
    g_string_append(text, json_object_size(lines) > 0 ? "\nNever reached:\n"
                                                      : "\nEvery branch and cell was reached.\n");
    json_object_foreach (lines, name, value)
        g_string_append_printf(text, "  %s%s\n", name, json_string_value(value));
}

char *trial_text(const json_t *results)
{
    const json_t *wins = json_object_get(results, "wins");
    GString *text = g_string_new(NULL);
    int games = member_int(results, "games", 0);

    g_string_printf(
        text,
        "%s: %d game%s, with random commands and answers\n"
        "The bot won %d and the player %d; %d drawn; %d still going after %d commands.\n",
        member_text(results, "scenario"), games, games == 1 ? "" : "s", member_int(wins, "bot", 0),
        member_int(wins, "player", 0), member_int(results, "draws", 0),
        member_int(results, "unfinished", 0), TRIAL_COMMANDS_LIMIT);
    EACH (fault, results, "faults")
        g_string_append_printf(text, "Game %d failed. %s\n", member_int(fault, "game", 0),
                               member_text(fault, "cause"));
    write_spread(text, results);
    write_dead(text, results);
    return g_string_free(text, FALSE);
}
