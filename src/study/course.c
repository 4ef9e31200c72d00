/* Follows a recorded game entry by entry, and runs each roll again to see what was to be expected.
 */
#include "study/analysis.h"

#include "core/engine/engine.h"
#include "core/engine/estimate.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "game/record/json.h"

#include <stdlib.h>
#include <string.h>

enum { RERUNS = 64 };

typedef struct Rerun {
    const World *world;
    const json_t *entry;
} Rerun;

/* What the table said stands. Only a question that other dice bring up is answered by chance. */
static Reply repeat_facts(void *context, const Request *request, Answer *answer)
{
    const Rerun *rerun = context;

    EACH (fact, rerun->entry, "answers")
        if (request->want == WANT_FACT && member_is(fact, "for", request->purpose) &&
            answer_read(rerun->world, request, member_text(fact, "text"), answer, NULL))
            return REPLY_GIVEN;
    return REPLY_SEEDED;
}

static Standing standing_at(const Position *at)
{
    Standing standing;

    standing_of(at, &standing);
    return standing;
}

static int loss(const Standing *before, const Standing *after, int side)
{
    return max_int(before->strength[side] - after->strength[side], 0);
}

/* An entry with no dice in it, or that is no command of the rules, went as expected. */
static Losses weigh_entry(const Position *before, const json_t *entry, int index,
                          const Standing *then, const Standing *now)
{
    Losses losses = {{0}, {0}, {loss(then, now, 0), loss(then, now, 1)}};
    Command command;

    if (json_array_size(json_object_get(entry, "rolls")) == 0 ||
        !command_read(before, member_text(entry, "command"), NULL, &command, NULL) ||
        !command_check(before, &command, NULL)) {
        for (int side = 0; side < SIDES; side++)
            losses.expected[side] = losses.actual[side];
        return losses;
    }

    g_autofree State *scratch = state_new(before->world);
    Rerun rerun = {before->world, entry};

    for (int trial = 0; trial < RERUNS; trial++) {
        Ruling ruling =
            ruling_on(before->world, scratch, dice_derive_seed((uint64_t)index, (uint64_t)trial));

        state_copy(scratch, before);
        if (refereeing(before))
            ruling.witness = (Witness){&rerun, repeat_facts, NULL, NULL};
        engine_apply(&ruling, &command);

        Standing other = standing_at(&ruling.at);

        for (int side = 0; side < SIDES; side++) {
            double lost = loss(then, &other, side);

            losses.expected[side] += lost / RERUNS;
            losses.variance[side] += lost * lost / RERUNS;
        }
    }
    for (int side = 0; side < SIDES; side++)
        losses.variance[side] =
            MAX(losses.variance[side] - losses.expected[side] * losses.expected[side], 0);
    return losses;
}

static void add_losses(Losses *total, const Losses *more)
{
    for (int side = 0; side < SIDES; side++) {
        total->expected[side] += more->expected[side];
        total->variance[side] += more->variance[side];
        total->actual[side] += more->actual[side];
    }
}

static Stage *stage_for(Course *course, const Position *at)
{
    GArray *stages = course->stages;

    if (stages->len == 0 || g_array_index(stages, Stage, stages->len - 1).turn != at->state->turn) {
        Stage stage = {.turn = at->state->turn};

        position_clock(at, &stage.clock);
        g_array_append_val(stages, stage);
    }
    return &g_array_index(stages, Stage, stages->len - 1);
}

static int compare_swings(gconstpointer a, gconstpointer b)
{
    return abs(((const Swing *)b)->change) - abs(((const Swing *)a)->change);
}

static void trace_entry(Course *course, Record *record, int index, const Position *before,
                        const Position *after)
{
    Standing then = standing_at(before), now = standing_at(after);
    json_auto_t *entry = record_entry(record, index, REFEREE);
    Losses losses = weigh_entry(before, entry, index, &then, &now);
    Stage *stage = stage_for(course, before);
    Swing swing = {index, now.chance - then.chance};

    stage->last_entry = index;
    stage->standing = now;
    add_losses(&stage->losses, &losses);
    add_losses(&course->losses, &losses);
    if (swing.change != 0 && after->state->outcome == NONE)
        g_array_append_val(course->swings, swing);
}

bool course_trace(Record *record, Course *course, Line *why)
{
    const World *world = record_world(record);

    if (record_viewer(record) != REFEREE)
        return refuse(why,
                      "This is one side's copy, which lacks the other side's forces and dice.");
    if (!estimate_load(record_world(record), why))
        return false;
    if (record_length(record) == 0)
        return refuse(why, "The game has not begun.");

    Position after = {world, record_seek(record, 0, why)};

    if (!after.state)
        return false;

    g_autofree State *before = state_new(world);

    *course = (Course){standing_at(&after), g_array_new(FALSE, FALSE, sizeof(Stage)),
                       g_array_new(FALSE, FALSE, sizeof(Swing))};
    for (int index = 1; index < record_length(record) && after.state; index++) {
        state_copy(before, &after);
        after.state = record_seek(record, index, why);
        if (after.state)
            trace_entry(course, record, index, &(Position){world, before}, &after);
    }
    g_array_sort(course->swings, compare_swings);
    if (!after.state)
        course_clear(course);
    return after.state != NULL;
}

void course_clear(Course *course)
{
    g_clear_pointer(&course->stages, g_array_unref);
    g_clear_pointer(&course->swings, g_array_unref);
}
