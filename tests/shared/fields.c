/* The fields are the whole state, and no value that is let into one can crash or stall the rules.
 */
#include "suite.h"

#include "ai/players.h"
#include "core/engine/estimate.h"
#include "core/model/view.h"
#include "kit/muster.h"

#include <jansson.h>
#include <string.h>

enum { CORRECTIONS_TRIED = 4, COMMANDS_AFTER = 25, COMMANDS_AFTER_EXTREME = 80 };

static void expect_muster_loads(Run *run)
{
    const World *world = run->at.world;
    g_autofree char *xml = refereeing(&run->at) ? muster_scenario(&run->at, "mustered") : NULL;
    Line why = {0};

    if (xml && !library_add_text(world->library, "mustered.xml", xml, strlen(xml), &why))
        run_fail(run, "The order of battle that it writes cannot be read: %s", why.text);

    /* `salient check` tries both modes, and forgives only a refusal that names the other. */
    for (int mode = MODE_PLAY; xml && mode <= MODE_REFEREE; mode++) {
        Setup setup = {world->system, "mustered", (Mode)mode, world->side, LEVEL_NORMAL, NULL};
        World *again = world_load(world->library, &setup, &why);

        if (!again && (mode == MODE_REFEREE || why.kind != REFUSED_FOR_MODE))
            run_fail(run, "The order of battle that it writes is refused: %s", why.text);
        world_free(again);
    }
}

void check_fields(Run *run)
{
    const World *world = run->at.world;
    State *rebuilt = state_new(world);
    json_t *fields = state_changes(&run->at, NULL);
    Line why = {0};

    if (!state_apply(world, rebuilt, fields, NULL, &why))
        run_fail(run, "The saved fields are refused: %s", why.text);
    for (size_t i = 0; i < world->state_size / sizeof(int); i++)
        if (((const int *)rebuilt)[i] != ((const int *)run->state)[i])
            run_fail(run, "The int at offset %zu holds %d, and is not saved as a field.",
                     i * sizeof(int), ((const int *)run->state)[i]);
    json_decref(fields);
    state_free(rebuilt);

    json_decref(view_build(&run->at, dice_below(&run->dice, PUBLIC + 1)));
    if (dice_below(&run->dice, 16) == 0)
        expect_muster_loads(run);
}

/* Each kind of field is as likely as any other, however many records have it. */
static const Slot *random_slot(Run *run)
{
    const World *world = run->at.world;
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    const Slot *chosen = NULL;
    int seen = 0;

    for (int i = 0; i < slot_count(world); i++)
        if (slot_at(world, i)->record == 0 &&
            (i == 0 || slot_at(world, i)->field != slot_at(world, i - 1)->field))
            g_ptr_array_add(kinds, (gpointer)(uintptr_t)slot_at(world, i)->field);

    const Field *field = kinds->pdata[dice_below(&run->dice, (int)kinds->len)];

    for (int i = 0; i < slot_count(world); i++) {
        const Slot *slot = slot_at(world, i);
        bool in_use = slot_get(run->state, slot) != field->fallback;

        if (slot->field == field &&
            dice_below(&run->dice, seen += in_use ? 8 : 1) < (in_use ? 8 : 1))
            chosen = slot;
    }
    return chosen;
}

/* A field that `set` does not offer can still be edited in a file. The game may then be nonsense,
 * but it must not crash. */
static void play_on(Run *run, Ruling *ruling, const Slot *slot, int value, int commands)
{
    Mind mind;
    Command command;
    Standing standing;
    Line prompt = {0};

    json_decref(view_build(&ruling->at, dice_below(&run->dice, PUBLIC + 1)));
    ruling->at.world->system->standing(&ruling->at, &standing);
    reading_of(&ruling->at);
    engine_prompt_text(&ruling->at, &prompt);
    mind_init(&mind, &RANDOM_PLAYER);
    for (int i = 0; i < commands && current_step(&ruling->at); i++) {
        bool chosen = mind_decide(&mind, &ruling->at, &(Counsel){.seed = run->seed}, &command) ==
                          DECISION_MADE &&
                      command_check(&ruling->at, &command, NULL);

        if (chosen)
            engine_apply(ruling, &command);
        if ((!chosen || ruling->fault) && !slot->field->internal)
            run_fail(run, "With %s set to %d, the game sticks %d commands later.", slot->path,
                     value, i);
        if (!chosen)
            break;
        if (!slot->field->internal && !state_sound(&ruling->at, &prompt))
            run_fail(run, "With %s set to %d, the game breaks %d commands later: %s", slot->path,
                     value, i, prompt.text);
    }
    mind_clear(&mind);
}

static void try_correction(Run *run, const Slot *slot, int value, int commands)
{
    State *copy = state_clone(&run->at);
    Ruling ruling = ruling_on(run->at.world, copy, run->seed);

    if (g_getenv("SALIENT_TEST_TRACE"))
        print_message("set %s %d\n", slot->path, value);
    slot_set(copy, slot, value);
    if (!slot->field->internal)
        engine_reckon(&ruling);
    else if (state_sound(&ruling.at, NULL))
        engine_advance(&ruling);
    if (state_sound(&ruling.at, NULL))
        play_on(run, &ruling, slot, value, commands);
    state_free(copy);
}

void check_corrections(Run *run)
{
    for (int i = 0; i < CORRECTIONS_TRIED; i++) {
        const Slot *slot = random_slot(run);
        const Type *type = &slot->field->type;
        int value = type->domain && dice_below(&run->dice, 5) == 0 ? NONE : random_value(run, type);

        try_correction(run, slot, value, COMMANDS_AFTER);
    }
}

void check_extremes(Run *run)
{
    const char *commands = g_getenv("SALIENT_TEST_EXTREMES");
    int count = commands ? (int)g_ascii_strtoll(commands, NULL, 10) : COMMANDS_AFTER_EXTREME;

    for (int i = 0; i < slot_count(run->at.world); i++) {
        const Slot *slot = slot_at(run->at.world, i);
        const Type *type = &slot->field->type;

        if (slot->field->internal || slot->record > 0 ||
            (type->kind != KIND_NUMBER && type->kind != KIND_INCHES))
            continue;
        try_correction(run, slot, type->max, count);
        if (slot_get(run->state, slot) != type->min)
            try_correction(run, slot, type->min, count);
    }
}
