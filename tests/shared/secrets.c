/* Two states that differ only in secrets look and behave alike to the side that does not know them.
 */
#include "suite.h"

#include "core/engine/preview.h"

#include <jansson.h>
#include <string.h>

enum { REFUSALS_TRIED = 12 };

static void add_word(void *text, const char *word)
{
    g_string_append_printf(text, "%s ", word);
}

static void add_command(GString *text, const Position *at, const Command *command, bool checked)
{
    Line line = {0}, why = {0};

    command_write(at->world, command, &line);
    if (checked && !command_check(at, command, &why))
        line_add(&line, " is refused: %s", why.text);
    g_string_append_printf(text, "%s\n", line.text);
}

static void add_preview(GString *text, const Position *at, const Command *command)
{
    Preview preview = {.accepted = command_check(at, command, NULL), .likely = *command};
    json_auto_t *data = preview_run(at, command, &preview);
    g_autofree char *dump = json_dumps(data, JSON_COMPACT);

    g_string_append_printf(text, "the preview of %s is %s\n", command->verb->name, dump);
}

static void add_doctrine(GString *text, const Run *run, const Position *at)
{
    int side = decider(at);
    Command command;
    Mind mind;

    mind_init(&mind, run->of->doctrines[side]);
    if (run->minds[side].player == mind.player)
        memcpy(mind.memory, run->minds[side].memory, sizeof(int) * mind.player->memory_size);
    g_string_append(text, "the doctrine chooses ");
    if (mind_decide(&mind, at, &(Counsel){.seed = run->seed}, &command) == DECISION_MADE)
        add_command(text, at, &command, false);
    mind_clear(&mind);
}

/* All that the decider can get out of a position, a line for each thing. */
static char **probe(const Run *run, const Position *at, const Command *strays)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Choices *listed = g_new0(Choices, 1);
    Line prompt = {0}, start = {0};

    engine_prompt_label(at, &prompt);
    engine_prompt_text(at, &prompt);
    g_string_append_printf(text, "%s\n", prompt.text);
    list_choices(at, listed);
    for (int i = 0; i < listed->count; i++)
        add_command(text, at, &listed->command[i], false);
    for (int i = 0; i < REFUSALS_TRIED; i++)
        add_command(text, at, &strays[i], true);
    add_preview(text, at, &strays[0]);
    add_preview(text, at, &listed->command[0]);

    line_add(&start, "%s ", strays[0].verb->name);
    g_string_append_printf(text, "Tab after \"%s\": ", start.text);
    command_complete(at, start.text, add_word, text);
    g_string_append_c(text, '\n');
    add_doctrine(text, run, at);
    return g_strsplit(text->str, "\n", -1);
}

static void expect_same_knowledge(Run *run, const Position *guess, int side)
{
    const World *world = run->at.world;
    State *known = state_new(world), *guessed = state_new(world);
    Line why = {0};

    if (!state_sound(guess, &why))
        run_fail(run, "The state invented for %s is unsound: %s", side_title(world, side),
                 why.text);
    state_conceal(known, &run->at, side);
    state_conceal(guessed, guess, side);
    for (int i = 0; i < slot_count(world); i++)
        if (slot_get(known, slot_at(world, i)) != slot_get(guessed, slot_at(world, i)))
            run_fail(run, "The state invented for %s shows it another %s.", side_title(world, side),
                     slot_at(world, i)->path);
    state_free(known);
    state_free(guessed);
}

void check_secrets(Run *run, const Choices *listed)
{
    int side = decider(&run->at);

    if (side == REFEREE)
        return;

    State *state = state_new(run->at.world);
    Position guess = {run->at.world, state};
    Command strays[REFUSALS_TRIED];

    state_invent(state, &run->at, side, &run->dice);
    expect_same_knowledge(run, &guess, side);
    for (int i = 0; i < REFUSALS_TRIED; i++)
        strays[i] = random_command(run, listed);

    g_auto(GStrv) truth = probe(run, &run->at, strays);
    g_auto(GStrv) other = probe(run, &guess, strays);

    for (int i = 0; truth[i] || other[i]; i++)
        if (g_strcmp0(truth[i], other[i]) != 0)
            run_fail(run, "A secret shows. In truth: %s\nWith other secrets: %s",
                     truth[i] ? truth[i] : "", other[i] ? other[i] : "");
    state_free(state);
}
