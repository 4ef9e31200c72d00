/* The report's figures: strength and score turn by turn, and how the dice fell. */
#include "kit/lists.h"
#include "study/analysis.h"
#include "study/report_parts.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 420, HEIGHT = 220, LEFT = 52, RIGHT = 14, TOP = 12, BOTTOM = 28 };
enum { MOST_RULES = 5, MOST_TICKS = 9 };
enum { MOST_SIDES = 100, MOST_BARS = 20, BAR_HEIGHT = 34, BAR_WIDTH = 12 };

typedef int Measure(const Standing *standing, int side);

static int strength_of(const Standing *standing, int side)
{
    return standing->strength[side];
}

static int score_of(const Standing *standing, int side)
{
    return standing->score[side];
}

/* The mark that the side must reach, or 0 if the chart has none. */
static int target_of(const Report *report, Measure *measure, int side)
{
    return measure == score_of ? report->standing.target[side] : 0;
}

typedef struct Axis {
    gint64 low, high, step;
} Axis;

/* From zero or below, in steps of 1, 2 or 5 times a power of ten. */
static Axis choose_axis(const Report *report, Measure *measure)
{
    Axis axis = {0, 1, 1};

    for (int i = 0; i < (int)report->chapters->len; i++) {
        for (int side = 0; side < SIDES; side++) {
            int value = measure(&report_chapter(report, i)->standing, side);

            axis.low = MIN(axis.low, value);
            axis.high = MAX(axis.high, value);
            axis.low = MIN(axis.low, target_of(report, measure, side));
            axis.high = MAX(axis.high, target_of(report, measure, side));
        }
    }
    for (int i = 0; axis.step * MOST_RULES < axis.high - axis.low; i++)
        axis.step = i % 3 == 1 ? axis.step / 2 * 5 : axis.step * 2;
    axis.low = -((axis.step - 1 - axis.low) / axis.step * axis.step);
    axis.high = (axis.high + axis.step - 1) / axis.step * axis.step;
    return axis;
}

static int across(const Report *report, int chapter)
{
    return LEFT + (WIDTH - LEFT - RIGHT) * chapter / max_int((int)report->chapters->len - 1, 1);
}

static int down(Axis axis, gint64 value)
{
    return TOP + (int)((HEIGHT - TOP - BOTTOM) * (axis.high - value) / (axis.high - axis.low));
}

static void add_rules(Report *report, Axis axis)
{
    int count = (int)report->chapters->len;

    for (gint64 value = axis.low; value <= axis.high; value += axis.step)
        report_add(report,
                   "<path class=\"rule\" d=\"M%d %dH%d\"/>"
                   "<text class=\"level\" x=\"%d\" y=\"%d\">%" G_GINT64_FORMAT "</text>\n",
                   LEFT, down(axis, value), WIDTH - RIGHT, LEFT - 8, down(axis, value) + 4, value);

    report_add(report, "<text x=\"%d\" y=\"%d\">start</text>\n", LEFT, HEIGHT - 8);
    for (int step = 1 + count / MOST_TICKS, i = step; i < count; i += step)
        report_add(report, "<text x=\"%d\" y=\"%d\">%d</text>\n", across(report, i), HEIGHT - 8,
                   member_int(report_chapter(report, i - 1)->view, "turn", i));
}

/* A mark that the sides share is drawn once. */
static void add_target(Report *report, Axis axis, Measure *measure, int side)
{
    int target = target_of(report, measure, side);
    bool shared = target == target_of(report, measure, enemy_of(side));
    Line who = shared ? line_of("Either side needs")
                      : line_of("The %s need", side_title(report->world, side));

    if (target != 0 && !(shared && side > 0))
        report_add(report,
                   "<path class=\"target\" d=\"M%d %dH%d\"/><text class=\"target\" x=\"%d\" "
                   "y=\"%d\">%s %d</text>\n",
                   LEFT, down(axis, target), WIDTH - RIGHT, LEFT + 4, down(axis, target) - 3,
                   who.text, target);
}

static void add_chart(Report *report, const char *title, Measure *measure)
{
    Axis axis = choose_axis(report, measure);

    report_add(report,
               "<figure><figcaption>%s</figcaption>\n"
               "<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n",
               title, WIDTH, HEIGHT, title);
    add_rules(report, axis);
    for (int side = 0; side < SIDES; side++) {
        add_target(report, axis, measure, side);
        report_add(report, "<polyline data-side=\"%s\" points=\"",
                   report->world->system->sides[side]);
        for (int i = 0; i < (int)report->chapters->len; i++)
            report_add(report, "%d,%d ", across(report, i),
                       down(axis, measure(&report_chapter(report, i)->standing, side)));
        report_add(report, "\"/>\n");
    }
    report_add(report, "</svg></figure>\n");
}

void report_add_charts(Report *report)
{
    report_add(report, "<h2>The course of the game</h2>\n<p class=\"key\">");
    for (int side = 0; side < SIDES; side++)
        report_add(report, "<b data-side=\"%s\">%s</b> ", report->world->system->sides[side],
                   side_title(report->world, side));
    report_add(report, "</p>\n<div class=\"charts\">\n");
    add_chart(report, "Strength after each turn", strength_of);
    add_chart(report, "Score after each turn", score_of);
    report_add(report, "</div>\n");
}

/* One roller's dice of one kind. */
typedef struct Tally {
    int dice;
    double pips;
    int faces[MOST_SIDES + 1];
} Tally;

static int roller_of(const Report *report, const json_t *roll)
{
    for (int side = 0; side < SIDES; side++)
        if (member_is(roll, "side", report->world->system->sides[side]))
            return side;
    return CHARTS;
}

/* A roll that was typed as a total or as hits has no faces, and is left out. */
static void count_roll(const json_t *roll, Tally by_sides[MOST_SIDES + 1])
{
    const json_t *faces = json_object_get(roll, "faces");
    const char *letter = strchr(member_text(roll, "dice"), 'd');
    gint64 sides = letter ? g_ascii_strtoll(letter + 1, NULL, 10) : 0;

    for (size_t i = 0; i < json_array_size(faces) && sides >= 2 && sides <= MOST_SIDES; i++) {
        json_int_t face = json_integer_value(json_array_get(faces, i));

        if (face >= 1 && face <= sides) {
            by_sides[sides].dice++;
            by_sides[sides].pips += (double)face;
            by_sides[sides].faces[face]++;
        }
    }
}

static void add_bars(Report *report, const Tally *tally, int sides)
{
    int tallest = 1;

    for (int face = 1; face <= sides; face++)
        tallest = max_int(tallest, tally->faces[face]);
    report_add(report, "<svg class=\"bars\" width=\"%d\" height=\"%d\">", sides * BAR_WIDTH,
               BAR_HEIGHT);
    for (int face = 1; face <= sides; face++) {
        int height = (int)((gint64)BAR_HEIGHT * tally->faces[face] / tallest);

        report_add(report,
                   "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">"
                   "<title>%d: %d times</title></rect>",
                   (face - 1) * BAR_WIDTH, BAR_HEIGHT - height, BAR_WIDTH - 2, height, face,
                   tally->faces[face]);
    }
    report_add(report, "</svg>");
}

static void add_tally(Report *report, int roller, const Tally *tally, int sides)
{
    double fair = (sides + 1) / 2.0;
    double spread = sqrt(tally->dice * (sides * sides - 1) / 12.0);
    double lower = 50 * erfc((fair * tally->dice - tally->pips) / spread / G_SQRT2);

    report_add(report,
               "<tr><th>%s</th><td>%d &times; d%d</td><td>%.2f</td><td>%.1f</td><td>%d%%</td><td>",
               roller == CHARTS ? "The charts" : side_title(report->world, roller), tally->dice,
               sides, tally->pips / tally->dice, fair, (int)lround(lower));
    if (sides <= MOST_BARS)
        add_bars(report, tally, sides);
    report_add(report, "</td></tr>\n");
}

/* One side's copy cannot be run again, and so has no such figures. */
static void add_losses(Report *report, Record *record)
{
    Course course;

    if (!course_trace(record, &course, NULL))
        return;
    for (int side = 0; side < SIDES; side++)
        report_add(report,
                   "<p class=\"balance\"><b data-side=\"%s\">%s</b> lost %d in strength, where "
                   "%.0f, give or take %.0f, was to be expected.</p>\n",
                   report->world->system->sides[side], side_title(report->world, side),
                   course.losses.actual[side], course.losses.expected[side],
                   sqrt(course.losses.variance[side]));
    report_add(report, "<p class=\"particulars\">What was expected is the mean of each command, "
                       "run again from the same position with other dice.</p>\n");
    course_clear(&course);
}

void report_add_luck(Report *report, Record *record)
{
    report_add(report, "<h2>The luck</h2>\n");
    if (json_array_size(report->rolls) == 0) {
        report_add(report, "<p>No dice were rolled.</p>\n");
        return;
    }
    add_losses(report, record);
    report_add(report, "<table>\n<tr><th>Rolled by</th><th>Dice</th><th>Average</th><th>Fair</th>"
                       "<th>Higher than</th><th>Faces, low to high</th></tr>\n");
    for (int roller = 0; roller <= CHARTS; roller++) {
        g_autofree Tally *by_sides = g_new0(Tally, MOST_SIDES + 1);

        EACH_ITEM (roll, report->rolls)
            if (roller_of(report, roll) == roller)
                count_roll(roll, by_sides);
        for (int sides = 2; sides <= MOST_SIDES; sides++)
            if (by_sides[sides].dice > 0)
                add_tally(report, roller, &by_sides[sides], sides);
    }
    report_add(report,
               "</table>\n<p class=\"particulars\">&ldquo;Higher than&rdquo; is the share of games "
               "in which as many fair dice would total less, by the normal approximation. Whether "
               "high is good depends on the rule. Rolls typed as a total or as hits are left "
               "out.</p>\n");
}
