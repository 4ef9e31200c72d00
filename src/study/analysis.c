/* Sets a game's course and its doubtful decisions out, as JSON and as text. */
#include "study/analysis.h"

#include "core/engine/estimate.h"
#include "core/model/view.h"
#include "game/record/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TURNING_POINTS = 3, LEAST_SWING = 10, EVENTS_QUOTED = 4, GAUGE_WIDTH = 20 };

static json_t *by_side(const World *world, json_t *first, json_t *second)
{
    return json_pack("{s:o, s:o}", world->system->sides[0], first, world->system->sides[1], second);
}

static json_t *counts_json(const World *world, const int counts[SIDES])
{
    return by_side(world, json_integer(counts[0]), json_integer(counts[1]));
}

/* Chance alone takes losses this far from what was expected in one game in twenty. */
static double luck_margin(const Losses *losses, int side)
{
    return 1.96 * sqrt(losses->variance[side]);
}

static json_t *losses_json(const World *world, const Losses *losses)
{
    json_t *each[SIDES];

    for (int side = 0; side < SIDES; side++)
        each[side] = json_pack("{s:i, s:f, s:f}", "actual", losses->actual[side], "expected",
                               losses->expected[side], "margin", luck_margin(losses, side));
    return by_side(world, each[0], each[1]);
}

static json_t *tell_stages(const World *world, const Course *course, GString *text)
{
    json_t *turns = json_array();
    int width = 4;

    for (guint i = 0; i < course->stages->len; i++)
        width = max_int(width, text_width(g_array_index(course->stages, Stage, i).clock.text));
    g_string_append_printf(text, "The standing after each turn. Pairs are %s : %s.\n",
                           side_title(world, 0), side_title(world, 1));
    g_string_append_printf(text, "%-*s  %-*s %11s %9s %9s\n", width, "Turn", GAUGE_WIDTH + 7,
                           "Estimated chance", "Strength", "Score", "Lost");

    for (guint i = 0; i < course->stages->len; i++) {
        const Stage *stage = &g_array_index(course->stages, Stage, i);
        const Standing *standing = &stage->standing;
        char gauge[GAUGE_WIDTH + 1] = "";

        for (int mark = 0; mark < GAUGE_WIDTH; mark++)
            gauge[mark] = (2 * mark + 1) * 500 < standing->chance * GAUGE_WIDTH ? '#' : '.';
        g_string_append_printf(text, "%s%*s  %3.0f%% [%s] %5d:%-5d %4d:%-4d %4d:%d\n",
                               stage->clock.text, width - text_width(stage->clock.text), "",
                               standing->chance / 10.0, gauge, standing->strength[0],
                               standing->strength[1], standing->score[0], standing->score[1],
                               stage->losses.actual[0], stage->losses.actual[1]);
        json_array_append_new(turns, json_pack("{s:i, s:s, s:i, s:o, s:o, s:o, s:o}", "turn",
                                               stage->turn, "clock", stage->clock.text, "entry",
                                               stage->last_entry, "chance",
                                               by_side(world, json_real(standing->chance / 1000.0),
                                                       json_real(1 - standing->chance / 1000.0)),
                                               "strength", counts_json(world, standing->strength),
                                               "score", counts_json(world, standing->score),
                                               "losses", losses_json(world, &stage->losses)));
    }
    return turns;
}

/* How it began and how it ended. */
static void quote_events(const json_t *events, GString *text)
{
    g_autoptr(GPtrArray) told = g_ptr_array_new();

    EACH_ITEM (event, events)
        if (!member_is(event, "kind", EVENT_WHY))
            g_ptr_array_add(told, event);
    for (guint i = 0; i < told->len; i++) {
        if (i == 0 || i + EVENTS_QUOTED > told->len)
            g_string_append_printf(text, "    %s\n", member_text(told->pdata[i], "text"));
        else if (i == 1)
            g_string_append(text, "    ...\n");
    }
}

static json_t *tell_swing(Record *record, const Swing *swing, GString *text)
{
    const World *world = record_world(record);
    json_auto_t *entry = record_entry(record, swing->entry, REFEREE);
    int gainer = swing->change < 0;

    g_string_append_printf(text, "  %s, entry %d (%s: %s): %.0f points to %s.\n",
                           member_text(entry, "clock"), swing->entry, member_text(entry, "side"),
                           member_text(entry, "command"), abs(swing->change) / 10.0,
                           side_title(world, gainer));
    quote_events(json_object_get(entry, "events"), text);

    return json_pack("{s:i, s:s, s:s, s:s, s:f}", "entry", swing->entry, "clock",
                     member_text(entry, "clock"), "command", member_text(entry, "command"),
                     "favours", world->system->sides[gainer], "swing", abs(swing->change) / 1000.0);
}

static json_t *tell_swings(Record *record, const Course *course, GString *text)
{
    json_t *points = json_array();

    g_string_append(text, "\nTurning points\n");
    for (guint i = 0; i < MIN(course->swings->len, TURNING_POINTS); i++) {
        const Swing *swing = &g_array_index(course->swings, Swing, i);

        if (abs(swing->change) >= LEAST_SWING)
            json_array_append_new(points, tell_swing(record, swing, text));
    }
    if (json_array_size(points) == 0)
        g_string_append(text, "  No one command moved the estimate by a point.\n");
    return points;
}

static void tell_luck(const World *world, const Losses *losses, GString *text)
{
    g_string_append(text, "\nThe dice\n");
    for (int side = 0; side < SIDES; side++) {
        double excess = losses->actual[side] - losses->expected[side];
        double margin = luck_margin(losses, side);

        g_string_append_printf(
            text, "  %s lost %d, against %.0f expected, give or take %.0f: %s.\n",
            side_title(world, side), losses->actual[side], losses->expected[side], margin,
            fabs(excess) <= margin + 1e-6 ? "ordinary luck"
            : excess > 0                  ? "unlucky"
                                          : "lucky");
    }
}

static void tell_review(const json_t *review, GString *text)
{
    const json_t *mistakes = json_object_get(review, "mistakes");

    g_string_append(text, "\nDecisions\n");
    if (!mistakes) {
        g_string_append_printf(text, "  Not judged. %s\n", member_text(review, "skipped"));
        return;
    }
    g_string_append_printf(text, "  %d of %d examined; %zu worse than another beyond the margin.\n",
                           member_int(review, "examined", 0), member_int(review, "decisions", 0),
                           json_array_size(mistakes));
    EACH_ITEM (mistake, mistakes)
        g_string_append_printf(
            text,
            "  %s, entry %d (%s: %s) cost %.1f points, give or take %.1f.\n    Better: %s. %s\n",
            member_text(mistake, "clock"), member_int(mistake, "entry", 0),
            member_text(mistake, "side"), member_text(mistake, "played"),
            100 * json_number_value(json_object_get(mistake, "gap")),
            100 * json_number_value(json_object_get(mistake, "margin")),
            member_text(mistake, "better"), member_text(mistake, "reason"));
}

json_t *analysis_of(Record *record, int side, const Patience *patience, Line *why)
{
    const World *world = record_world(record);
    Course course;

    if (!course_trace(record, &course, why))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    json_t *turns = tell_stages(world, &course, text);
    json_t *points = tell_swings(record, &course, text);
    json_t *review = review_decisions(record, side, patience);

    tell_luck(world, &course.losses, text);
    tell_review(review, text);

    const Line *notice = &estimate_load(record_world(record), NULL)->notice;

    if (notice->length > 0)
        g_string_append_printf(text, "\n%s\n", notice->text);

    json_t *analysis =
        json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:s}", "system", world->system->id, "scenario",
                  world->scenario_id, "turns", turns, "turning-points", points, "losses",
                  losses_json(world, &course.losses), "review", review, "text", text->str);

    if (notice->length > 0)
        put_text(analysis, "notice", notice->text);
    course_clear(&course);
    return analysis;
}
