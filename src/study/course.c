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

static bool read_command(const Position *before, const json_t *entry, Command *command)
{
    return command_read(before, member_text(entry, "command"), NULL, command, NULL) &&
           command_check(before, command, NULL);
}

/* An entry with no dice in it, or with no command of the rules, went as expected. `luck` gets how
 * much better side 0's chance is than it was to be expected. */
static Losses weigh_entry(const Position *before, const json_t *entry, const Command *command,
                          int index, const Standing *then, const Standing *now, int *luck)
{
    Losses losses = {{0}, {0}, {loss(then, now, 0), loss(then, now, 1)}};
    int chances = 0;

    *luck = 0;
    if (json_array_size(json_object_get(entry, "rolls")) == 0 || !command) {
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
        engine_apply(&ruling, command);

        Standing other = standing_at(&ruling.at);

        chances += other.chance;
        for (int side = 0; side < SIDES; side++) {
            double lost = loss(then, &other, side);

            losses.expected[side] += lost / RERUNS;
            losses.variance[side] += lost * lost / RERUNS;
        }
    }
    for (int side = 0; side < SIDES; side++)
        losses.variance[side] =
            MAX(losses.variance[side] - losses.expected[side] * losses.expected[side], 0);
    *luck = now->chance - (chances + RERUNS / 2) / RERUNS;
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

/* What one entry of the phase under way did to side 0's chance. */
typedef struct Shift {
    int entry, change, luck;
} Shift;

static void close_phase(Course *course, GArray *shifts)
{
    if (shifts->len == 0)
        return;

    const Shift *first = (const Shift *)(void *)shifts->data, *end = first + shifts->len;
    Swing swing = {first->entry, end[-1].entry};
    int most = INT_MIN;

    for (const Shift *each = first; each < end; each++) {
        swing.change += each->change;
        swing.luck += each->luck;
    }
    for (const Shift *each = first; each < end; each++) {
        int share =
            (swing_is_luck(&swing) ? each->luck : each->change) * (swing.change < 0 ? -1 : 1);

        swing.entry = share > most ? each->entry : swing.entry;
        most = max_int(most, share);
    }
    course->luck += swing.luck;
    g_array_append_val(course->swings, swing);
    g_array_set_size(shifts, 0);
}

static void trace_entry(Course *course, GArray *shifts, const json_t *entry, int index,
                        const Position *before, const Position *after)
{
    Standing then = standing_at(before), now = standing_at(after);
    Shift shift = {index, now.chance - then.chance};
    Command command;
    bool lawful = read_command(before, entry, &command);
    Losses losses =
        weigh_entry(before, entry, lawful ? &command : NULL, index, &then, &now, &shift.luck);
    Stage *stage = stage_for(course, before);

    stage->last_entry = index;
    stage->standing = now;
    add_losses(&stage->losses, &losses);
    add_losses(&course->losses, &losses);
    EACH (event, entry, "events") {
        const char *kind = member_text(event, "kind");

        put_int(course->kinds, kind, member_int(course->kinds, kind, 0) + 1);
    }

    /* A correction or a resignation is no part of the play. */
    if (lawful)
        g_array_append_val(shifts, shift);
    if (after->state->phase != before->state->phase || after->state->outcome != NONE)
        close_phase(course, shifts);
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
    g_autoptr(GArray) shifts = g_array_new(FALSE, FALSE, sizeof(Shift));

    *course = (Course){standing_at(&after), g_array_new(FALSE, FALSE, sizeof(Stage)),
                       g_array_new(FALSE, FALSE, sizeof(Swing)), .kinds = json_object()};
    for (int index = 1; index < record_length(record) && after.state; index++) {
        json_auto_t *entry = record_entry(record, index, REFEREE);

        state_copy(before, &after);
        after.state = record_seek(record, index, why);
        if (after.state)
            trace_entry(course, shifts, entry, index, &(Position){world, before}, &after);
    }
    close_phase(course, shifts);
    g_array_sort(course->swings, compare_swings);
    if (!after.state)
        course_clear(course);
    return after.state != NULL;
}

void course_clear(Course *course)
{
    g_clear_pointer(&course->stages, g_array_unref);
    g_clear_pointer(&course->swings, g_array_unref);
    g_clear_pointer(&course->kinds, json_decref);
}

bool course_order(Record *record, int index, Position *at, Command *command)
{
    json_auto_t *entry = record_entry(record, index, REFEREE);

    *at = (Position){record_world(record), record_seek(record, index - 1, NULL)};
    return at->state && read_command(at, entry, command) && decider(at) != REFEREE;
}

bool event_has_subject(const json_t *event)
{
    static const char *const SUBJECTS[] = {"unit", "hex", "place", "to", "target"};

    for (int i = 0; i < COUNT(SUBJECTS); i++)
        if (json_object_get(json_object_get(event, "values"), SUBJECTS[i]))
            return true;
    return false;
}
