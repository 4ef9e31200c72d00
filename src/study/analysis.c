/* Sets a game's course and its doubtful decisions out, as JSON and as text. */
#include "study/analysis.h"

#include "core/engine/estimate.h"
#include "core/engine/phrasebook.h"
#include "core/model/view.h"
#include "game/record/ledger.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TURNING_POINTS = 3, LEAST_SWING = 10, EVENTS_QUOTED = 3, GAUGE_WIDTH = 20 };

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

static double rarity(const Course *course, const json_t *event)
{
    return 1.0 / member_int(course->kinds, member_text(event, "kind"), 1);
}

/* Those of the rarest kinds that name a unit or a place, up to the end of the turn. */
static void quote_events(const Course *course, const json_t *entry, GString *text)
{
    g_autoptr(GPtrArray) told = g_ptr_array_new();

    EACH (event, entry, "events") {
        if (member_is(event, "kind", "turn"))
            break;
        if (!member_is(event, "kind", EVENT_WHY) && event_has_subject(event))
            g_ptr_array_add(told, event);
    }
    while (told->len > EVENTS_QUOTED) {
        guint commonest = 0;

        for (guint i = 1; i < told->len; i++)
            if (rarity(course, told->pdata[i]) < rarity(course, told->pdata[commonest]))
                commonest = i;
        g_ptr_array_remove_index(told, commonest);
    }
    for (guint i = 0; i < told->len; i++)
        g_string_append_printf(text, "    %s\n", event_words(told->pdata[i]));
}

/* Sums up the orders of the latest step, up to the swing's chief entry, in which the side gave any
 * that are worth telling. */
static void tell_orders(Record *record, const Swing *swing, int side, Line *out)
{
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(Command));
    int serial = NONE;
    Position at;
    Command command;

    for (int index = swing->first; index <= swing->last; index++) {
        if (!course_order(record, index, &at, &command) || decider(&at) != side)
            continue;

        const Step *step = current_step(&at);
        Speaker speaker = {&at, .step = step->type};

        if (phrase_flags(&speaker, &command) & ORDER_IDLE ||
            (index > swing->entry && step->serial != serial))
            continue;
        if (step->serial != serial)
            g_array_set_size(orders, 0);
        serial = step->serial;
        g_array_append_val(orders, command);
        line_clear(out);
        phrase_orders(&speaker, (const Command *)(void *)orders->data, (int)orders->len, out);
    }
}

static const char *plural_of(double count)
{
    return lrint(count) == 1 ? "" : "s";
}

/* Whose phase it was, or NONE if both sides acted in it. */
static int mover_in(Record *record, const Swing *swing)
{
    const State *state = record_seek(record, swing->first - 1, NULL);

    return state && (state->phasing == 0 || state->phasing == 1) ? state->phasing : NONE;
}

/* Whether the game ended in the phase of the side that it went against. */
static bool is_full_time(Record *record, const Swing *swing, int gainer)
{
    const State *state = record_seek(record, swing->last, NULL);

    return state && state->outcome != NONE && !swing_is_luck(swing) &&
           mover_in(record, swing) == enemy_of(gainer);
}

static void tell_play(Record *record, const Swing *swing, int gainer, Line *out)
{
    const World *world = record_world(record);
    int mover = mover_in(record, swing);
    Line orders = {0};

    if (mover == NONE) {
        line_add(out, "It came of the orders that both sides had in force.");
        return;
    }
    tell_orders(record, swing, mover, &orders);
    if (orders.length == 0)
        line_add(out, "The %s let the phase pass without a blow.", side_title(world, mover));
    else
        line_add(out, "The %s chose to %s%s.", side_title(world, mover), orders.text,
                 mover == gainer ? "" : ", which was not enough");
}

static void tell_cause(Record *record, const Swing *swing, int gainer, Line *out)
{
    int luck = (int)lround(swing->luck * (gainer ? -0.1 : 0.1));

    if (swing_is_luck(swing)) {
        line_add(out, "The dice did it: they were worth %d point%s.", luck, plural_of(luck));
        return;
    }
    if (is_full_time(record, swing, gainer)) {
        line_add(out, "The game ended here, and the result took the place of the estimate.");
        return;
    }
    tell_play(record, swing, gainer, out);
    if (luck != 0)
        line_add(out, " The dice %s %d of those points.", luck > 0 ? "gave" : "took back",
                 abs(luck));
}

static json_t *tell_swing(Record *record, const Course *course, const Swing *swing, GString *text)
{
    const World *world = record_world(record);
    json_auto_t *entry = record_entry(record, swing->entry, REFEREE);
    int gainer = swing->change < 0;
    Line cause = {0};

    tell_cause(record, swing, gainer, &cause);
    g_string_append_printf(text, "  %s, entries %d to %d: %.0f point%s to the %s.\n    %s\n",
                           member_text(entry, "clock"), swing->first, swing->last,
                           abs(swing->change) / 10.0, plural_of(abs(swing->change) / 10.0),
                           side_title(world, gainer), cause.text);
    if (!is_full_time(record, swing, gainer))
        quote_events(course, entry, text);

    return json_pack("{s:i, s:s, s:s, s:s, s:f, s:i, s:i, s:f, s:s}", "entry", swing->entry,
                     "clock", member_text(entry, "clock"), "command", member_text(entry, "command"),
                     "favours", world->system->sides[gainer], "swing", abs(swing->change) / 1000.0,
                     "first", swing->first, "last", swing->last, "luck",
                     swing->luck / (gainer ? -1000.0 : 1000.0), "cause",
                     swing_is_luck(swing) ? "dice" : "play");
}

static json_t *tell_swings(Record *record, const Course *course, GString *text)
{
    json_t *points = json_array();

    g_string_append(text, "\nTurning points (a point is 1% in the chance of winning)\n");
    for (guint i = 0; i < MIN(course->swings->len, TURNING_POINTS); i++) {
        const Swing *swing = &g_array_index(course->swings, Swing, i);

        if (abs(swing->change) >= LEAST_SWING)
            json_array_append_new(points, tell_swing(record, course, swing, text));
    }
    if (json_array_size(points) == 0)
        g_string_append(text, "  No phase moved the estimate by a point.\n");
    return points;
}

static void tell_luck(const World *world, const Course *course, GString *text)
{
    const Losses *losses = &course->losses;

    g_string_append(text, "\nThe dice\n");
    if (abs(course->luck) >= LEAST_SWING)
        g_string_append_printf(text, "  In all they were worth %.0f point%s to the %s.\n",
                               abs(course->luck) / 10.0, plural_of(abs(course->luck) / 10.0),
                               side_title(world, course->luck < 0));
    for (int side = 0; side < SIDES; side++) {
        double excess = losses->actual[side] - losses->expected[side];
        double margin = luck_margin(losses, side);

        g_string_append_printf(
            text, "  The %s lost %d, against %.0f expected, give or take %.0f: %s.\n",
            side_title(world, side), losses->actual[side], losses->expected[side], margin,
            fabs(excess) <= margin + 1e-6 ? "ordinary luck"
            : excess > 0                  ? "unlucky"
                                          : "lucky");
    }
}

static void tell_review(const World *world, const json_t *review, GString *text)
{
    const json_t *mistakes = json_object_get(review, "mistakes");

    g_string_append(text, "\nDecisions\n");
    if (!mistakes) {
        g_string_append_printf(text, "  Not judged. %s\n", member_text(review, "skipped"));
        return;
    }
    g_string_append_printf(text, "  %d of %d finished steps were judged, each before its dice. ",
                           member_int(review, "examined", 0), member_int(review, "decisions", 0));
    if (json_array_size(mistakes) == 0)
        g_string_append(text, "None was a clear mistake.\n");
    else
        g_string_append_printf(text, "Clear mistakes: %zu.\n", json_array_size(mistakes));
    EACH_ITEM (mistake, mistakes) {
        g_string_append_printf(text,
                               "  %s, %s, from entry %d: it cost the %s %.0f points, give or take "
                               "%.0f.\n    Played: %s.\n    Better: %s.\n",
                               member_text(mistake, "clock"), member_text(mistake, "step"),
                               member_int(mistake, "entry", 0),
                               side_title(world, viewer_find(world, member_text(mistake, "side"))),
                               100 * json_number_value(json_object_get(mistake, "gap")),
                               ceil(100 * json_number_value(json_object_get(mistake, "margin"))),
                               member_text(mistake, "plan"), member_text(mistake, "better-plan"));
        if (*member_text(mistake, "reason"))
            g_string_append_printf(text, "    %s\n", member_text(mistake, "reason"));
    }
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

    tell_luck(world, &course, text);
    tell_review(world, review, text);

    const Line *notice = &estimate_load(record_world(record), NULL)->notice;

    if (notice->length > 0)
        g_string_append_printf(text, "\n%s\n", notice->text);

    json_t *analysis =
        json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:s}", "system", world->system->id, "scenario",
                  world->scenario_id, "turns", turns, "turning-points", points, "losses",
                  losses_json(world, &course.losses), "review", review, "text", text->str);

    json_object_set_new(
        analysis, "luck",
        by_side(world, json_real(course.luck / 1000.0), json_real(-course.luck / 1000.0)));
    if (notice->length > 0)
        put_text(analysis, "notice", notice->text);
    course_clear(&course);
    return analysis;
}
