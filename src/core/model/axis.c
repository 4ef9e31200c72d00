/* Reads the headings along one edge of a chart, and checks that they cover what will be looked up.
 */
#include "core/model/world_private.h"

#include "core/data/cells.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SPAN_LIMIT = 200000, HEADING_LIMIT = 1000000 };

/* One run of numbers, and the heading that covers it. */
typedef struct Stretch {
    Range range;
    int heading;
} Stretch;

/* An axis as it is being read. */
typedef struct Edge {
    Loader *loader;
    Axis *axis;
    const Node *node;
    Stretch *stretches; /* rising */
    int stretch_count;
} Edge;

static const char **keep_cells(Loader *loader, char **cells, int *count)
{
    g_auto(GStrv) given = cells;
    int length = (int)g_strv_length(cells);
    const char **kept = load_alloc(loader, length + 1, sizeof *kept);

    for (int i = 0; i < length; i++)
        kept[i] = load_format(loader, "%s", given[i]);
    if (count)
        *count = length;
    return kept;
}

const char **load_cells(Loader *loader, const Node *row, int columns, int *count)
{
    return keep_cells(loader, cells_of_row(row->text, columns), count);
}

const char **load_headings(Loader *loader, const Node *edge, int *count)
{
    if (strcmp(edge->name, "columns") == 0)
        return keep_cells(loader, cells_of_columns(edge->text), count);

    const char **headings = load_alloc(loader, node_count(edge, "row") + 1, sizeof *headings);
    int length = 0;

    EACH_CHILD (row, edge, "row")
        headings[length++] = load_string(loader, row, "at");
    if (count)
        *count = length;
    return headings;
}

/* The element that a heading is written in. */
static const Node *place_of(const Edge *edge, int heading)
{
    EACH_CHILD (row, edge->node, "row")
        if (heading-- == 0)
            return row;
    return edge->node;
}

static const char *plain_heading(Loader *loader, Range range)
{
    if (range.low == range.high)
        return load_format(loader, "%d", range.low);
    if (range.low == INT_MIN)
        return load_format(loader, "..%d", range.high);
    if (range.high == INT_MAX)
        return load_format(loader, "%d+", range.low);
    return load_format(loader, range.low < 0 ? "%d..%d" : "%d-%d", range.low, range.high);
}

static bool within_reason(int bound)
{
    return bound == INT_MIN || bound == INT_MAX ||
           (bound > -HEADING_LIMIT && bound < HEADING_LIMIT);
}

static int compare_stretches(const void *first, const void *second)
{
    const Stretch *a = first, *b = second;

    if (a->range.low != b->range.low)
        return a->range.low < b->range.low ? -1 : 1;
    return a->heading - b->heading;
}

static void read_stretches(Edge *edge)
{
    Axis *axis = edge->axis;
    int before = 0;

    edge->stretches = load_alloc(edge->loader, axis->count * HEADING_RUNS_LIMIT, sizeof(Stretch));
    for (int i = 0; i < axis->count; i++) {
        const char *text = axis->headings[i];
        Range *hull = &axis->ranges[i], plain;
        Runs runs;
        bool good = heading_read(text, before, &runs);

        *hull = (Range){INT_MAX, INT_MIN};
        for (const Range *run = runs.run; good && run < runs.run + runs.count; run++) {
            good = within_reason(run->low) && within_reason(run->high);
            *hull = (Range){min_int(hull->low, run->low), max_int(hull->high, run->high)};
            edge->stretches[edge->stretch_count++] = (Stretch){*run, i};
            before = run->high == INT_MAX ? 0 : run->high;
        }
        if (!good)
            load_fail(edge->loader, place_of(edge, i),
                      "\"%s\" is not a heading such as 4, 13-16, 41+, 2 or less, 51-00 or 1,6.",
                      text);
        if (range_read(text, &plain) && (*text != '0' || (!text[1] && plain.low == hull->low)))
            axis->headings[i] = plain_heading(edge->loader, plain);
    }
    qsort(edge->stretches, (size_t)edge->stretch_count, sizeof(Stretch), compare_stretches);
}

/* Whether every digit is a face of a d6, and there are two or more. */
static bool reads_as_digits(int number)
{
    if (number < 11)
        return false;
    for (; number > 0; number /= 10)
        if (number % 10 < 1 || number % 10 > 6)
            return false;
    return true;
}

/* A d66 chart goes from 16 to 21, and that is no gap. */
static bool skips_no_roll(const Edge *edge, Range gap)
{
    for (const Stretch *each = edge->stretches; each < edge->stretches + edge->stretch_count;
         each++)
        if ((each->range.low != INT_MIN && !reads_as_digits(each->range.low)) ||
            (each->range.high != INT_MAX && !reads_as_digits(each->range.high)))
            return false;
    for (int number = gap.low; number <= gap.high; number++)
        if (reads_as_digits(number))
            return false;
    return true;
}

static void check_stretches(const Edge *edge, bool rising)
{
    const char **headings = edge->axis->headings;

    for (const Stretch *next = edge->stretches + 1; next < edge->stretches + edge->stretch_count;
         next++) {
        const Stretch *last = next - 1;
        int first = min_int(last->heading, next->heading);
        int second = max_int(last->heading, next->heading);

        if (next->range.low <= last->range.high || (rising && next->heading < last->heading))
            load_fail(edge->loader, place_of(edge, second), "The headings %s and %s %s.",
                      headings[first], headings[second],
                      rising ? "overlap, or are out of order" : "overlap");

        Range gap = {last->range.high + 1, next->range.low - 1};

        if (gap.low <= gap.high && !skips_no_roll(edge, gap))
            load_fail(edge->loader, place_of(edge, second),
                      "There is a gap between %s and %s: nothing covers %s.",
                      headings[last->heading], headings[next->heading],
                      plain_heading(edge->loader, gap));
    }
}

static void check_ends(const Edge *edge, Type type)
{
    const Stretch *first = edge->stretches, *last = first + edge->stretch_count - 1;
    int unit = type.kind == KIND_INCHES ? INCH : 1;
    int min = type.min / unit, max = type.max / unit;
    bool short_below = first->range.low > min;

    if (type.min == type.max || (!short_below && last->range.high >= max))
        return;
    load_fail(edge->loader, place_of(edge, short_below ? first->heading : last->heading),
              "There is a gap at the end: nothing covers %s.",
              plain_heading(edge->loader, short_below ? (Range){min, first->range.low - 1}
                                                      : (Range){last->range.high + 1, max}));
}

static void to_hundredths(Range *range)
{
    if (range->low != INT_MIN)
        range->low = range->low > 0 ? (range->low - 1) * INCH + 1 : range->low * INCH;
    if (range->high != INT_MAX)
        range->high *= INCH;
}

static void index_numbers(Edge *edge, Type type, bool rising)
{
    Axis *axis = edge->axis;

    read_stretches(edge);
    check_stretches(edge, rising);
    check_ends(edge, type);

    Stretch *stretch = edge->stretches, *last = stretch + edge->stretch_count - 1;

    for (int i = 0; type.kind == KIND_INCHES && i < axis->count; i++)
        to_hundredths(&axis->ranges[i]);
    for (int i = 0; type.kind == KIND_INCHES && i < edge->stretch_count; i++)
        to_hundredths(&stretch[i].range);

    /* Whatever lies beyond the inner edge of an end heading falls under it. */
    axis->first = last > stretch ? stretch->range.high : 0;
    axis->span = last > stretch ? last->range.low - axis->first + 1 : 1;
    if (axis->span > SPAN_LIMIT)
        load_fail(edge->loader, place_of(edge, 0), "The headings span too wide a range.");
    axis->index = load_alloc(edge->loader, axis->span, sizeof(int));
    for (int i = 0; i < axis->span; i++) {
        if (stretch < last && axis->first + i > stretch->range.high)
            stretch++;
        axis->index[i] = stretch->heading;
    }
}

static void index_odds(const Edge *edge)
{
    Axis *axis = edge->axis;
    Odds *odds = load_alloc(edge->loader, axis->count, sizeof(Odds));

    axis->odds = odds;
    axis->span = axis->count;
    axis->index = load_alloc(edge->loader, axis->span, sizeof(int));
    for (int i = 0; i < axis->count; i++) {
        if (!odds_read(axis->headings[i], &odds[i]))
            load_fail(edge->loader, place_of(edge, i),
                      "\"%s\" is among odds, and is not written as 1:2, 3:2 or 6:1+ is.",
                      axis->headings[i]);
        if (i > 0 && (int64_t)odds[i].of * odds[i - 1].to <= (int64_t)odds[i - 1].of * odds[i].to)
            load_fail(edge->loader, place_of(edge, i), "The odds must rise, but %s follows %s.",
                      axis->headings[i], axis->headings[i - 1]);
        axis->ranges[i] = (Range){i, i};
        axis->index[i] = i;
    }
}

int axis_find_odds(const Axis *axis, int of, int to)
{
    int heading = axis->count - 1;

    while (heading > 0 &&
           (of <= 0 || (int64_t)of * axis->odds[heading].to < (int64_t)to * axis->odds[heading].of))
        heading--;
    return heading;
}

static void index_words(const Edge *edge, Type type)
{
    const World *world = edge->loader->world;
    Axis *axis = edge->axis;

    axis->span = type.kind == KIND_FLAG ? 2 : domain_count(world, type.domain);
    axis->index = load_alloc(edge->loader, axis->span, sizeof(int));
    for (int member = 0; member < axis->span; member++)
        axis->index[member] = NONE;

    for (int i = 0; i < axis->count; i++) {
        int member = load_word(edge->loader, place_of(edge, i), "heading", axis->headings[i], type);

        if (axis->index[member] != NONE)
            load_fail(edge->loader, place_of(edge, i), "\"%s\" is there twice.", axis->headings[i]);
        axis->index[member] = i;
        axis->ranges[i] = (Range){member, member};
    }
    for (int member = 0; member < axis->span; member++) {
        Line word = {0};

        if (axis->index[member] != NONE)
            continue;
        value_write(world, &type, member, &word);
        load_fail(edge->loader, place_of(edge, axis->count - 1),
                  "There is a gap: nothing covers \"%s\".", word.text);
    }
}

static Edge start_edge(Loader *loader, Axis *axis, const Node *node)
{
    axis->by = node_attribute_or(node, "by", "");
    axis->headings = load_headings(loader, node, &axis->count);
    if (axis->count < 1 || axis->count > TABLE_AXIS_LIMIT)
        load_fail(loader, node, "A table has 1 to %d %s.", TABLE_AXIS_LIMIT, node->name);
    axis->ranges = load_alloc(loader, axis->count, sizeof(Range));
    return (Edge){loader, axis, node};
}

void load_axis(Loader *loader, Axis *axis, const Node *node, Type type, unsigned freedoms)
{
    Edge edge = start_edge(loader, axis, node);
    bool unstated = type.kind == KIND_NUMBER && type.min == type.max;

    if (type.kind == KIND_NAMED || type.kind == KIND_FLAG) {
        index_words(&edge, type);
    } else if (freedoms & AXIS_ODDS && headings_are_odds(axis->headings)) {
        index_odds(&edge);
    } else if (unstated && axis->count == 1) {
        axis->ranges[0] = (Range){INT_MIN, INT_MAX};
        axis->index = load_alloc(loader, 1, sizeof(int));
        axis->span = 1;
    } else {
        index_numbers(&edge, type, !(freedoms & AXIS_ANY_ORDER));
    }
}

Range load_axis_reach(Loader *loader, const Node *node)
{
    Edge edge = start_edge(loader, &(Axis){0}, node);

    read_stretches(&edge);
    check_stretches(&edge, false);
    return (Range){edge.stretches[0].range.low, edge.stretches[edge.stretch_count - 1].range.high};
}
