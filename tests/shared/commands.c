/* Listed choices are accepted, and any command that is accepted keeps the game sound. */
#include "suite.h"

#include <string.h>

enum { SPELLINGS_TRIED = 12, STRAYS_TRIED = 16 };

static void expect_one_reading(Run *run, const Command *command)
{
    Line line = {0}, why = {0}, again = {0};
    Command read;

    command_write(run->at.world, command, &line);
    if (!command_read(&run->at, line.text, NULL, &read, &why))
        run_fail(run, "\"%s\" cannot be read back: %s", line.text, why.text);
    command_write(run->at.world, &read, &again);
    if (!command_equal(command, &read))
        run_fail(run, "\"%s\" is read back as another command, \"%s\".", line.text, again.text);
}

static void try_stray(Run *run, const Command *command)
{
    Line line = {0}, why = {0};

    command_write(run->at.world, command, &line);
    if (!command_check(&run->at, command, &why)) {
        if (why.length == 0)
            run_fail(run, "\"%s\" is refused with no reason.", line.text);
        return;
    }
    expect_one_reading(run, command);

    State *copy = state_clone(&run->at);
    Ruling ruling = ruling_on(run->at.world, copy, run->seed);

    engine_apply(&ruling, command);
    if (ruling.fault)
        run_fail(run, "After \"%s\" the game cannot go on: %s.", line.text, ruling.fault);
    expect_sound(run, &ruling.at, line.text);
    state_free(copy);
}

void check_choices(Run *run, const Choices *listed)
{
    State *before = state_clone(&run->at);

    for (int i = 0; i < listed->count; i++) {
        Line line = {0}, why = {0};

        if (command_check(&run->at, &listed->command[i], &why))
            continue;
        command_write(run->at.world, &listed->command[i], &line);
        run_fail(run, "\"%s\" is listed, and refused: %s", line.text, why.text);
    }
    for (int i = 0, tried = min_int(listed->count, SPELLINGS_TRIED); i < tried; i++)
        expect_one_reading(run, &listed->command[i * listed->count / tried]);
    for (int i = 0; i < STRAYS_TRIED; i++) {
        Command command = random_command(run, listed);

        try_stray(run, &command);
    }
    if (memcmp(before, run->state, run->at.world->state_size) != 0)
        run_fail(run, "Checking commands changed the state.");
    state_free(before);
}
