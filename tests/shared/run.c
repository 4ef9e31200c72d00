/* Seeded games for the shared tests. */
#include "suite.h"

#include "ai/players.h"
#include "core/engine/playout.h"

void run_start(Run *run, const Case *of, uint64_t seed, bool doctrines)
{
    *run = (Run){.of = of, .seed = seed, .state = state_new(of->world)};
    run->at = (Position){of->world, run->state};
    run->ruling = ruling_on(of->world, run->state, seed);
    run->dice = (Dice){seed, STREAM_STUDY, &run->counter};
    for (int side = 0; side <= REFEREE; side++)
        mind_init(&run->minds[side],
                  doctrines && side != REFEREE ? of->doctrines[side] : &RANDOM_PLAYER);
    engine_set_up(&run->ruling);
}

void run_end(Run *run)
{
    for (int side = 0; side <= REFEREE; side++)
        mind_clear(&run->minds[side]);
    state_free(run->state);
}

void run_fail(const Run *run, const char *format, ...)
{
    Line where = {0};
    va_list args;

    va_start(args, format);

    char *cause = g_strdup_vprintf(format, args);

    va_end(args);
    engine_prompt_label(&run->at, &where);
    fail_msg("%s, seed %d, after %ld commands (last \"%s\"), at %s:\n%s", run->of->name,
             (int)run->seed, run->actions, run->last.text, where.text, cause);
}

Command run_choose(Run *run)
{
    Counsel counsel = {.seed = run->seed};
    Command command = {0};
    Line why = {0};

    if (run->actions == PLAYOUT_ACTIONS_LIMIT)
        run_fail(run, "The game does not end.");
    if (mind_decide(&run->minds[decider(&run->at)], &run->at, &counsel, &command) != DECISION_MADE)
        run_fail(run, "There is no choice.");
    if (!command_check(&run->at, &command, &why)) {
        Line line = {0};

        command_write(run->at.world, &command, &line);
        run_fail(run, "\"%s\" was chosen, and is refused: %s", line.text, why.text);
    }
    return command;
}

void run_apply(Run *run, const Command *command)
{
    line_clear(&run->last);
    command_write(run->at.world, command, &run->last);
    engine_apply(&run->ruling, command);
    run->actions++;
    if (run->ruling.fault)
        run_fail(run, "The game cannot go on: %s.", run->ruling.fault);
}

void expect_sound(const Run *run, const Position *at, const char *after)
{
    const System *system = at->world->system;
    Line why = {0};

    if (!state_sound(at, &why))
        run_fail(run, "After %s the state is unsound: %s", after, why.text);
    if (!refereeing(at) && system->lawful && !system->lawful(at, &why))
        run_fail(run, "After %s a rule is broken: %s", after, why.text);
}

/* The ends of a range come up as often as its middle. */
static int random_within(Run *run, int min, int max)
{
    int span = (int)MIN((long long)max - min, 1000000);

    switch (dice_below(&run->dice, 6)) {
    case 0:
        return min;
    case 1:
        return max;
    case 2:
    case 3:
        return (int)MIN((long long)MAX(min, MIN(0, max)) + dice_below(&run->dice, 7), max);
    default:
        return min + dice_below(&run->dice, span + 1);
    }
}

int random_value(Run *run, const Type *type)
{
    const World *world = run->at.world;
    int members = domain_count(world, type->domain);

    if (type->kind == KIND_TEXT)
        return names_add(world->names, dice_below(&run->dice, 2) ? "King's Own" : "Côte 304", NULL);
    if (type->kind == KIND_DATE)
        return 19160215 + dice_below(&run->dice, 2) * 86 + dice_below(&run->dice, 15);
    if (type->kind == KIND_SPOT && (members == 0 || dice_below(&run->dice, 2))) {
        int x = random_within(run, 0, 80 * INCH);

        return spot_at(x, random_within(run, 0, 80 * INCH));
    }
    if (type->kind == KIND_NAMED || type->kind == KIND_SPOT)
        return members > 0 ? dice_below(&run->dice, members) : NONE;
    return random_within(run, type->min, type->max);
}

static void scramble(Run *run, Command *command, int index)
{
    const Arg *arg = &command->verb->args[index];

    if (!arg_required(arg) && dice_below(&run->dice, 2)) {
        command->arg[index] = NONE;
    } else if (arg->flags & ARG_LIST) {
        command->arg[index] = 1 + dice_below(&run->dice, 3);
        for (int i = 0; i < command->arg[index]; i++)
            command->list[i] = random_value(run, &arg->type);
    } else {
        command->arg[index] = arg->type.kind == KIND_FLAG ? 1 : random_value(run, &arg->type);
    }
}

Command random_command(Run *run, const Choices *listed)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int open = open_verbs(&run->at, verbs);
    Command command = listed->command[dice_below(&run->dice, listed->count)];
    int count = verb_arg_count(command.verb);

    if (count > 0 && dice_below(&run->dice, 2)) {
        scramble(run, &command, dice_below(&run->dice, count));
        return command;
    }
    command = command_make(verbs[dice_below(&run->dice, open)], NULL, 0);
    for (int i = 0; i < verb_arg_count(command.verb); i++)
        scramble(run, &command, i);
    return command;
}
