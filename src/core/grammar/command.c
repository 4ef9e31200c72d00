/* Making, comparing and checking commands. */
#include "core/grammar/command.h"

#include "core/model/state.h"
#include "core/model/world.h"

#include <string.h>

Command command_make(const Verb *verb, const int *args, int count)
{
    Command command = {.verb = verb};

    for (int i = 0; i < COMMAND_ARGS; i++)
        command.arg[i] = NONE;
    for (int i = 0; i < count && i < COMMAND_ARGS; i++)
        command.arg[i] = args[i];
    return command;
}

int verb_arg_count(const Verb *verb)
{
    int count = 0;

    while (count < COMMAND_ARGS && verb->args[count].name)
        count++;
    return count;
}

int verb_arg_with(const Verb *verb, unsigned flag)
{
    for (int i = 0; i < COMMAND_ARGS && verb->args[i].name; i++)
        if (verb->args[i].flags & flag)
            return i;
    return NONE;
}

bool verb_suits_mode(const World *world, const Verb *verb)
{
    return !(verb->flags & (world->mode == MODE_PLAY ? VERB_REFEREE : VERB_PLAY));
}

static int add_open(const Position *at, const Verb *const *from, const Verb **verbs, int count)
{
    for (; from && *from && count < OPEN_VERBS_LIMIT; from++)
        if (verb_suits_mode(at->world, *from))
            verbs[count++] = *from;
    return count;
}

int open_verbs(const Position *at, const Verb *verbs[OPEN_VERBS_LIMIT])
{
    const Terms *terms = &at->world->terms;
    const Step *step = current_step(at);

    if (!step)
        return 0;

    int count = add_open(at, terms->steps[step->type].verbs, verbs, 0);

    return add_open(at, terms->any_time_verbs, verbs, count);
}

bool arg_required(const Arg *arg)
{
    return !(arg->flags & ARG_OPTIONAL) && arg->type.kind != KIND_FLAG;
}

static bool check_value(const Position *at, const Arg *arg, int value, Line *why)
{
    const Type *type = &arg->type;

    if (type->domain && !spot_is_point(value))
        return domain_known(at, type->domain, decider(at), value) ||
               refuse(why, "There is no such %s.", type->domain->name);
    if (arg->flags & ARG_SIGNED && value >= 0 &&
        (amount_is_change(value) ? arg->flags & ARG_ADJUSTS
                                 : value_valid(at->world, type, amount_applied(value, 0))))
        return true;
    if (value >= 0 && value_valid(at->world, type, value))
        return true;
    return refuse_type(why, at->world, type, "The %s must be ", arg->name);
}

static bool check_list(const Position *at, const Arg *arg, const int *list, int count, Line *why)
{
    const Domain *domain = arg->type.domain;
    bool things = arg->type.kind == KIND_NAMED && !domain->words;

    if (count < 1 || count > COMMAND_LIST)
        return refuse(why, "Give 1 to %d for the %s.", COMMAND_LIST, arg->name);
    for (int i = 0; i < count; i++) {
        if (!check_value(at, arg, list[i], why))
            return false;
        for (int earlier = 0; things && earlier < i; earlier++)
            if (list[earlier] == list[i])
                return refuse(why, "%s is named twice.", domain_title(at, domain, list[i]));
    }
    return true;
}

static bool is_among(const Verb *verb, const Verb *const *verbs)
{
    while (verbs && *verbs && *verbs != verb)
        verbs++;
    return verbs && *verbs;
}

bool command_check(const Position *at, const Command *command, Line *why)
{
    const Verb *verb = command->verb;
    const Terms *terms = &at->world->terms;
    const Step *step = current_step(at);

    if (!step)
        return refuse(why, "The game is over.");
    if (!verb_suits_mode(at->world, verb) ||
        !(is_among(verb, terms->steps[step->type].verbs) || is_among(verb, terms->any_time_verbs)))
        return refuse(why, "\"%s\" is not for this step.", verb->name);

    for (int i = 0; i < COMMAND_ARGS && verb->args[i].name; i++) {
        const Arg *arg = &verb->args[i];

        if (!is_given(command->arg[i])) {
            if (arg_required(arg))
                return refuse(why, "\"%s\" needs its %s.", verb->name, arg->name);
        } else if (arg->flags & ARG_LIST ? !check_list(at, arg, command->list, command->arg[i], why)
                                         : !check_value(at, arg, command->arg[i], why)) {
            return false;
        }
    }
    return !verb->check || verb->check(at, command, why);
}

bool command_equal(const Command *a, const Command *b)
{
    if (a->verb != b->verb ||
        (a->verb->spare_count > 0 && memcmp(a->list, b->list, sizeof a->list) != 0))
        return false;
    for (int i = 0, count = verb_arg_count(a->verb); i < count; i++) {
        if (a->arg[i] != b->arg[i])
            return false;
        if (a->verb->args[i].flags & ARG_LIST && is_given(a->arg[i]) &&
            memcmp(a->list, b->list, (size_t)a->arg[i] * sizeof(int)) != 0)
            return false;
    }
    return true;
}
