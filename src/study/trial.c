/* Plays a bot with random commands and answers, and counts what it does. */
#include "study/trial.h"

#include "core/engine/engine.h"
#include "core/engine/system.h"
#include "game/record/json.h"

#include <string.h>

enum { NAMES = 12, TRIES = 60, EVEN_SPAN = 100 };

typedef struct Trial {
    Ruling *ruling;
    Dice chance; /* the player's */
    json_t *spread;
    const char *command; /* that is running, or NULL while the player keeps the board */
} Trial;

void trial_prepare(const World *world)
{
    for (int i = 0; i < NAMES; i++)
        names_add(world->names, (char[]){(char)('A' + i), '\0'}, NULL);
}

/* Over a wide range, small numbers come most often, as they do on a table. */
static int some_number(Dice *chance, int min, int max, int unit)
{
    static const int REACHES[] = {4, 10, 10, 30, 100, 1000, 10000};
    int middle = clamp_int(0, min, max);

    if ((int64_t)max - min > (int64_t)EVEN_SPAN * unit) {
        int reach = REACHES[dice_below(chance, COUNT(REACHES))] * unit;

        min = (int)MAX(min, (int64_t)middle - (dice_below(chance, 4) ? 0 : reach));
        max = (int)MIN(max, (int64_t)middle + reach);
    }
    return min + dice_below(chance, max - min + 1);
}

static int some_member(const Position *at, Dice *chance, const Domain *domain)
{
    int chosen = NONE, seen = 0;

    for (int member = 0, count = domain_count(at->world, domain); member < count; member++)
        if (domain_known(at, domain, REFEREE, member) && dice_below(chance, ++seen) == 0)
            chosen = member;
    return chosen;
}

static int some_value(const Position *at, Dice *chance, const Type *type)
{
    if (type->domain)
        return some_member(at, chance, type->domain);
    if (type->kind == KIND_TEXT)
        return dice_below(chance, names_count(at->world->names));
    return some_number(chance, type->min, type->max, type->kind == KIND_INCHES ? INCH : 1);
}

/* An answer depends on the position alone, so that a command can be run twice alike. */
static Reply answer_at_random(void *context, const Request *request, Answer *answer)
{
    const Ruling *ruling = context;
    int counter = 0;
    Dice chance = {dice_derive_seed(ruling->dice.seed, (uint64_t)*ruling->dice.counter),
                   STREAM_STUDY, &counter};

    if (request->want != WANT_FACT)
        return REPLY_SEEDED;
    answer->value = some_value(&ruling->at, &chance, &request->type);
    answer->face_count = 0;
    return REPLY_GIVEN;
}

static Reply answer_in_trial(void *context, const Request *request, Answer *answer)
{
    return answer_at_random(((Trial *)context)->ruling, request, answer);
}

static void count(const Trial *trial, const char *topic, const char *what)
{
    g_autofree char *key = g_strjoin("\t", trial->command, topic, what, NULL);

    results_count(trial->spread, key, 1);
}

static void hear(void *context, const Event *event)
{
    const Trial *trial = context;
    Line text = {0};

    if (!trial->command || strcmp(event->kind, "say") != 0)
        return;
    event_text(&trial->ruling->at, event, &text);
    count(trial, "", text.text);
}

/* Where a number can be adjusted, that is what a player most often does. */
static int some_argument(Trial *trial, const Arg *arg)
{
    Dice *chance = &trial->chance;

    if (arg->flags & ARG_SIGNED && arg->flags & ARG_ADJUSTS && dice_below(chance, 8) > 0) {
        int sign = dice_below(chance, 2) ? AMOUNT_MINUS : 0;

        return AMOUNT_CODED | AMOUNT_CHANGE | sign | (1 + dice_below(chance, 2));
    }

    int value =
        arg->type.kind == KIND_FLAG ? 1 : some_value(&trial->ruling->at, chance, &arg->type);

    return arg->flags & ARG_SIGNED && value < 0 ? AMOUNT_CODED | AMOUNT_MINUS | -value : value;
}

/* The player changes one or two things at a time, however many marks there are. */
static bool some_command(Trial *trial, const Verb *verb, Command *command)
{
    const Position *at = &trial->ruling->at;
    int odds = verb->forecast ? 2 : max_int(verb_arg_count(verb) / 2, 2);

    *command = command_make(verb, NULL, 0);
    for (int i = 0; i < verb_arg_count(verb); i++) {
        const Arg *arg = &verb->args[i];

        if (!arg_required(arg) && dice_below(&trial->chance, odds) > 0)
            continue;

        int value = some_argument(trial, arg);

        command->arg[i] = arg->flags & ARG_LIST ? 1 : value;
        if (arg->flags & ARG_LIST)
            command->list[0] = value;
    }
    if (verb->spare_count > 0) {
        int spare = dice_below(&trial->chance, verb->spare_count);

        command_give_spare(command, spare, some_argument(trial, &verb->spare[spare]));
    }
    return command_check(at, command, NULL);
}

/* The verbs that yield are for tracks, factions and decks, which chance should leave alone. */
static bool keeps_the_board(const Verb *verb)
{
    return !verb->forecast && strcmp(verb->name, "end") != 0 && !(verb->flags & VERB_YIELDS);
}

/* One of the bot's own commands; or else one by which the player keeps the lists and the board. */
static bool choose(Trial *trial, bool own, Command *command)
{
    const Verb *open[OPEN_VERBS_LIMIT];
    int count = 0;

    for (int i = 0, all = open_verbs(&trial->ruling->at, open); i < all; i++)
        if (own ? open[i]->forecast != NULL : keeps_the_board(open[i]))
            open[count++] = open[i];

    /* Each verb gets its tries, or those that are seldom refused would crowd out the others. */
    while (count > 0) {
        int chosen = dice_below(&trial->chance, count);

        for (int try = 0; try < TRIES; try++)
            if (some_command(trial, open[chosen], command))
                return true;
        open[chosen] = open[--count];
    }
    return false;
}

/* A command's results are its procedure's, which is run on a copy with the same dice. */
static void count_results(const Trial *trial, const Command *command)
{
    const Position *at = &trial->ruling->at;
    g_autofree State *copy = state_clone(at);
    Ruling ruling = ruling_on(at->world, copy, trial->ruling->dice.seed);
    Forecast forecast = {0};
    int results[PROCEDURE_RESULTS];

    ruling.witness = (Witness){&ruling, answer_at_random};
    if (!command->verb->forecast(at, command, &forecast) ||
        !procedure_run(&ruling, forecast.procedure, forecast.inputs, results))
        return;
    for (int i = 0; i < procedure_result_count(forecast.procedure); i++) {
        const Parameter *result = &forecast.procedure->results[i];
        Line value = {0};

        value_show(&ruling.at, &result->type, results[i], &value);
        count(trial, result->name, value.text);
    }
}

int trial_game(Ruling *ruling, json_t *spread, Line *fault)
{
    int counter = 0, given = 0;
    Trial trial = {ruling, {ruling->dice.seed, STREAM_STUDY, &counter}, spread};
    Command command;

    /* In some games the player hardly touches the board, and in others he changes it often. */
    int meddling = 1 + dice_below(&trial.chance, 4);

    ruling->witness = (Witness){&trial, answer_in_trial, NULL, hear};
    engine_advance(ruling);
    for (int round = 0; round < TRIAL_COMMANDS_LIMIT && current_step(&ruling->at); round++) {
        trial.command = NULL;
        for (int i = dice_below(&trial.chance, meddling + 1);
             i > 0 && current_step(&ruling->at) && choose(&trial, false, &command); i--)
            engine_apply(ruling, &command);
        if (!current_step(&ruling->at) || !choose(&trial, true, &command))
            continue;
        trial.command = command.verb->name;
        results_count(spread, trial.command, 1);
        count_results(&trial, &command);
        engine_apply(ruling, &command);
        given++;
    }
    ruling->witness = (Witness){0};
    if (ruling->fault)
        refuse(fault, "%s", ruling->fault);
    else
        state_sound(&ruling->at, fault);
    return given;
}

void trial_add_places(json_t *results, const World *world)
{
    json_t *places = json_object();

    for (int i = 0; i < world_tally_count(world); i++) {
        const Node *node = world_tally_node(world, i);
        Line name = {0}, place = {0};

        world_tally_name(world, i, &name);

        /* A refusal is tested before a command is given, when nothing is being counted. */
        if (!node || strcmp(node->name, "refuse") == 0) {
            json_object_del(json_object_get(results, "uses"), name.text);
            continue;
        }
        line_add(&place, "%s:%d", node->document->path, node->line);
        put_text(places, name.text, place.text);
    }
    for (const Procedure *const *command = world->system->procedures; *command; command++)
        results_count(json_object_get(results, "spread"), (*command)->id, 0);
    json_object_set_new(results, "places", places);
}
