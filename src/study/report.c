/* The after-action report: its chapters, its story, and the page that holds them. */
#include "study/report.h"

#include "core/model/load.h"
#include "game/record/ledger.h"
#include "study/analysis.h"
#include "study/report_parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HIGHLIGHTS = 9, LEAD_IN_REACH = 12 };

/* The web page's styles and drawing modules, as make has bundled them. Each follows its name. */
extern const char *const REPORT_FILES[];
enum { STYLES = 1, SCRIPT = 3 };

void report_add(Report *report, const char *markup, ...)
{
    va_list arguments;

    va_start(arguments, markup);

    g_autofree char *text = g_markup_vprintf_escaped(markup, arguments);
    g_autofree char *tame = text_tame(text);

    va_end(arguments);
    g_string_append(report->page, tame);
}

static void clear_chapter(void *data)
{
    Chapter *chapter = data;

    g_free(chapter->title);
    json_decref(chapter->events);
    json_decref(chapter->view);
}

static Chapter *last_chapter(const Report *report)
{
    return &g_array_index(report->chapters, Chapter, report->chapters->len - 1);
}

static void open_chapter(Report *report, const char *title)
{
    Chapter chapter = {g_strdup(title), json_array()};

    if (g_str_has_suffix(title, "."))
        chapter.title[strlen(title) - 1] = '\0';
    g_array_append_val(report->chapters, chapter);
}

static void close_chapter(Report *report, const Record *record)
{
    last_chapter(report)->view = record_view(record, report->viewer);
    last_chapter(report)->standing = report->standing;
}

/* How much an entry mattered, in thousandths of the result and of each side's strength. */
static json_int_t weigh(const Standing *before, const Standing *after)
{
    json_int_t weight = llabs((json_int_t)after->chance - before->chance);

    for (int side = 0; side < SIDES; side++)
        weight += 1000 * MAX((json_int_t)before->strength[side] - after->strength[side], 0) /
                  max_int(before->strength[side], 1);
    return MIN(weight, 1000);
}

static bool read_entry(Report *report, Record *record, int index, Line *why)
{
    Position at = {report->world, record_seek(record, index, why)};
    Standing before = report->standing;

    if (!at.state)
        return false;
    report->standing = (Standing){0};
    report->world->system->standing(&at, &report->standing);

    json_auto_t *entry = record_entry(record, index, REFEREE);

    EACH (event, entry, "events") {
        if (member_is(event, "kind", "turn")) {
            close_chapter(report, record);
            open_chapter(report, member_text(event, "text"));
        } else if (!member_is(event, "kind", "why") && !member_is(event, "kind", "lesson")) {
            put_text(event, "text", event_words(event));
            json_object_del(event, "gist");
            json_object_set(event, "side", json_object_get(entry, "side"));
            put_int(event, "weight", index > 0 ? weigh(&before, &report->standing) : 0);
            json_array_append(last_chapter(report)->events, event);
        }
    }
    json_array_extend(report->rolls, json_object_get(entry, "rolls"));
    return true;
}

static bool read_chapters(Report *report, Record *record, Line *why)
{
    if (record_length(record) == 0)
        return refuse(why, "The game has not begun.");
    open_chapter(report, "The opening position");
    for (int i = 0; i < record_length(record); i++)
        if (!read_entry(report, record, i, why))
            return false;
    close_chapter(report, record);
    return true;
}

static void add_verdict(Report *report)
{
    const char *outcome = member_text(report->summary, "outcome");

    report_add(report, "<p class=\"verdict\">");
    for (int side = 0; side < SIDES; side++)
        if (strcmp(outcome, report->world->system->sides[side]) == 0)
            report_add(report, "Victory: %s", side_title(report->world, side));
    if (strcmp(outcome, "draw") == 0)
        report_add(report, "A draw");
    if (!*outcome)
        report_add(report, "Unfinished, at %s", member_text(last_chapter(report)->view, "clock"));
    report_add(report, "</p>\n");
    EACH_ITEM (event, last_chapter(report)->events)
        if (member_is(event, "kind", "result"))
            report_add(report, "<p>%s</p>\n", member_text(event, "text"));
}

static void add_head(Report *report)
{
    const char *title = member_text(report->summary, "title");
    const json_t *seed = json_object_get(report->summary, "seed");

    report_add(report,
               "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
               "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
               "<title>%s: after-action report</title>\n<style>\n",
               title);
    g_string_append(report->page, REPORT_FILES[STYLES]);
    report_add(report,
               "</style>\n</head>\n<body>\n<header>\n<p class=\"kicker\">After-action report</p>\n"
               "<h1>%s</h1>\n",
               title);
    add_verdict(report);
    report_add(report, "<p class=\"particulars\">%s; level %s", report->world->system->title,
               member_text(report->summary, "level"));
    if (json_is_integer(seed))
        report_add(report, "; seed %" G_GINT64_FORMAT, (gint64)json_integer_value(seed));
    if (json_array_size(json_object_get(report->summary, "rollbacks")) > 0)
        report_add(report, "; rollbacks: %d",
                   (int)json_array_size(json_object_get(report->summary, "rollbacks")));
    if (report->viewer != REFEREE)
        report_add(report, "; only what was known to %s",
                   report->viewer < SIDES ? side_title(report->world, report->viewer) : "both");
    report_add(report, ".</p>\n</header>\n");
}

/* How often each kind of event comes in the whole game. */
static json_t *count_kinds(const Report *report)
{
    json_t *counts = json_object();

    for (guint c = 0; c < report->chapters->len; c++) {
        EACH_ITEM (event, report_chapter(report, (int)c)->events) {
            const char *kind = member_text(event, "kind");

            put_int(counts, kind, member_int(counts, kind, 0) + 1);
        }
    }
    return counts;
}

typedef struct Remark {
    int index;
    double interest;
} Remark;

static int best_first(const void *a, const void *b)
{
    double first = ((const Remark *)a)->interest;
    double second = ((const Remark *)b)->interest;

    return (first < second) - (first > second);
}

static int earlier_first(const void *a, const void *b)
{
    return ((const Remark *)a)->index - ((const Remark *)b)->index;
}

static void add_event(Report *report, const json_t *event)
{
    report_add(report, "<li data-kind=\"%s\">%s</li>\n", member_text(event, "kind"),
               member_text(event, "text"));
}

/* News is what changed the game, is rare in it (a breakout rather than a march), and names a unit
 * or a place. Each repeat of a kind within the turn counts for less. */
static double interest_of(const json_t *event, const json_t *counts, int repeats)
{
    double interest = (5.0 + member_int(event, "weight", 0)) * (event_has_subject(event) ? 4 : 1);

    if (member_is(event, "kind", "note") || member_is(event, "kind", "result"))
        return G_MAXDOUBLE;
    return interest / sqrt(member_int(counts, member_text(event, "kind"), 1)) / repeats;
}

/* An event such as "No effect." makes sense only after the one that names its hex. Returns the
 * index of that, or NONE. */
static int lead_in(const json_t *events, int index)
{
    const json_t *event = json_array_get(events, (size_t)index);

    if (event_has_subject(event) || json_object_get(json_object_get(event, "values"), "side") ||
        member_is(event, "kind", "note") || member_is(event, "kind", "result"))
        return NONE;
    for (int i = index - 1; i >= max_int(index - LEAD_IN_REACH, 0); i--) {
        const json_t *earlier = json_array_get(events, (size_t)i);

        if (json_object_get(json_object_get(earlier, "values"), "hex"))
            return i;
    }
    return NONE;
}

static void add_highlights(Report *report, const json_t *events, const json_t *counts)
{
    g_autoptr(GArray) remarks = g_array_new(FALSE, FALSE, sizeof(Remark));
    json_auto_t *seen = json_object();
    guint told = HIGHLIGHTS;

    for (int i = 0; i < (int)json_array_size(events); i++) {
        const char *kind = member_text(json_array_get(events, i), "kind");
        int repeats = member_int(seen, kind, 0) + 1;
        Remark remark = {i, interest_of(json_array_get(events, i), counts, repeats)};

        put_int(seen, kind, repeats);
        g_array_append_val(remarks, remark);
        told += member_is(json_array_get(events, i), "kind", "note");
    }
    g_array_sort(remarks, best_first);
    g_array_set_size(remarks, MIN(remarks->len, told));
    g_array_sort(remarks, earlier_first);

    report_add(report, "<ul>\n");
    for (int i = 0, last = NONE; i < (int)remarks->len; i++) {
        int index = g_array_index(remarks, Remark, i).index, lead = lead_in(events, index);

        if (lead > last)
            add_event(report, json_array_get(events, (size_t)lead));
        add_event(report, json_array_get(events, (size_t)index));
        last = index;
    }
    report_add(report, "</ul>\n");
    if (remarks->len == json_array_size(events))
        return;
    report_add(report, "<details><summary>All %d dispatches</summary><ul>\n",
               (int)json_array_size(events));
    EACH_ITEM (event, events)
        add_event(report, event);
    report_add(report, "</ul></details>\n");
}

static void add_balance(Report *report, int index)
{
    const Standing *now = &report_chapter(report, index)->standing;
    const Standing *before = &report_chapter(report, max_int(index - 1, 0))->standing;

    for (int side = 0; side < SIDES; side++) {
        report_add(report, "<p class=\"balance\"><b data-side=\"%s\">%s</b> strength %d",
                   report->world->system->sides[side], side_title(report->world, side),
                   now->strength[side]);
        if (now->strength[side] != before->strength[side])
            report_add(report, " (%+d)", now->strength[side] - before->strength[side]);
        report_add(report, ", score %d</p>\n", now->score[side]);
    }
}

static void add_story(Report *report)
{
    const Node *about = node_child(report->world->scenario, "about");
    json_auto_t *counts = count_kinds(report);

    report_add(report, "<h2>The story</h2>\n<noscript>The maps need JavaScript.</noscript>\n");
    for (int i = 0; i < (int)report->chapters->len; i++) {
        const Chapter *chapter = report_chapter(report, i);

        report_add(report, "<section class=\"chapter\">\n<h3>%s</h3>\n<figure></figure>\n<div>\n",
                   chapter->title);
        add_balance(report, i);
        if (i == 0 && about)
            report_add(report, "<p>%s</p>\n", about->text);
        add_highlights(report, chapter->events, counts);
        report_add(report, "</div>\n</section>\n");
    }
}

const char *report_styles(void)
{
    return REPORT_FILES[STYLES];
}

/* No "<" survives in what the script draws from, so no name can end the element. */
void report_draw_maps(GString *page, const json_t *maps)
{
    char *text = json_dumps(maps, JSON_COMPACT | JSON_ENSURE_ASCII);
    g_auto(GStrv) parts = g_strsplit(text ? text : "[]", "<", -1);
    g_autofree char *safe = g_strjoinv("\\u003c", parts);

    g_string_append_printf(page, "<script type=\"application/json\" id=\"chapters\">%s</script>\n",
                           safe);
    g_string_append(page, "<script type=\"module\">\n");
    g_string_append(page, REPORT_FILES[SCRIPT]);
    g_string_append(page, "</script>\n");
    free(text);
}

static void add_maps(Report *report)
{
    json_auto_t *maps = json_array();

    for (guint i = 0; i < report->chapters->len; i++) {
        const Chapter *chapter = report_chapter(report, (int)i);

        json_object_del(chapter->view, "lists");
        json_array_append_new(
            maps, json_pack("{sO*sO}", "view", chapter->view, "events", chapter->events));
    }
    report_draw_maps(report->page, maps);
}

char *report_page(Record *record, Line *why)
{
    g_autoptr(GArray) chapters = g_array_new(FALSE, FALSE, sizeof(Chapter));
    Report report = {record_world(record),   record_viewer(record),
                     record_summary(record), chapters,
                     json_array(),           .page = g_string_new(NULL)};

    g_array_set_clear_func(chapters, clear_chapter);

    bool sound = read_chapters(&report, record, why);

    if (sound) {
        add_head(&report);
        report_add_charts(&report);
        add_story(&report);
        report_add_luck(&report, record);
        report_add(&report, "<footer>Played with %s.</footer>\n",
                   member_text(report.summary, "program"));
        add_maps(&report);
        report_add(&report, "</body>\n</html>\n");
    }
    json_decref(report.summary);
    json_decref(report.rolls);
    return g_string_free(report.page, !sound);
}
