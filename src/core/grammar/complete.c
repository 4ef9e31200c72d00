/* The words that Tab offers. */
#include "core/grammar/arguments.h"
#include "core/grammar/match.h"
#include "core/model/state.h"

#include <glib.h>
#include <string.h>

typedef struct Completion {
    const Position *at;
    char key[KEY_SIZE]; /* the start of the word */
    void (*found)(void *context, const char *word);
    void *context;
} Completion;

static bool propose(const Completion *completion, const char *word)
{
    if (!word || !g_str_has_prefix(word, completion->key))
        return false;
    completion->found(completion->context, word);
    return true;
}

/* Whether the command could still be legal with this member in it. */
static bool could_pass(const Position *at, Command command, int index, int member)
{
    if (command.verb->args[index].flags & ARG_LIST) {
        int length = given_or(command.arg[index], 0);

        if (length == COMMAND_LIST)
            return false;
        command.list[length] = member;
        member = length + 1;
    }
    command.arg[index] = member;
    return command_missing(&command) != NONE || command_check(at, &command, NULL);
}

static int propose_members(const Completion *completion, const Command *command, int index,
                           bool legal_only)
{
    const Position *at = completion->at;
    const Arg *arg = &command->verb->args[index];
    const Domain *domain = arg->type.domain;
    int proposed = 0;

    for (int member = 0, count = domain_count(at->world, domain); member < count; member++) {
        const char *id = domain_id(at->world, domain, member);
        char title[KEY_SIZE];

        if (!domain_known(at, domain, decider(at), member) || (arg->fits && !arg->fits(at, member)))
            continue;
        text_fold(domain_title(at, domain, member), title);
        if (!g_str_has_prefix(id, completion->key) && !g_str_has_prefix(title, completion->key))
            continue;
        if (!legal_only || could_pass(at, *command, index, member))
            proposed += propose(completion, id) || propose(completion, title);
    }
    return proposed;
}

/* What is legal, if anything is; a name that is not still earns an explanation when it is tried. */
static int propose_values(const Completion *completion, const Command *command, int index)
{
    int proposed = propose_members(completion, command, index, true);

    return proposed > 0 || !*completion->key ? proposed
                                             : propose_members(completion, command, index, false);
}

static void propose_arguments(const Completion *completion, const Command *command)
{
    int wanted = command_missing(command);
    bool served = wanted != NONE && propose_values(completion, command, wanted) > 0;

    for (int index = 0, count = verb_arg_count(command->verb); index < count; index++) {
        const Arg *arg = &command->verb->args[index];

        if (is_given(command->arg[index]) && !(arg->flags & ARG_LIST))
            continue;
        if (!served || *completion->key)
            propose(completion, arg->type.kind == KIND_FLAG ? arg->name : arg->keyword);
        if (!served && index != wanted && (*completion->key || !arg->keyword))
            propose_values(completion, command, index);
    }
    for (int i = 0; i < command->verb->spare_count && wanted == NONE; i++)
        if (!is_given(command_spare(command, i)))
            propose(completion, command->verb->spare[i].name);
}

void command_complete(const Position *at, const char *line,
                      void (*found)(void *context, const char *word), void *context)
{
    Completion completion = {at, "", found, context};
    const char *word = line + strlen(line);

    while (word > line && !strchr(" \t=,", word[-1]))
        word--;
    text_fold(word, completion.key);

    g_autofree char *before = g_strstrip(g_strndup(line, (gsize)(word - line)));
    Command command;

    if (*before) {
        int dangling = command_read_partly(at, before, &command);

        if (dangling != NONE)
            propose_values(&completion, &command, dangling);
        else if (command.verb)
            propose_arguments(&completion, &command);
        return;
    }

    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++) {
        propose(&completion, verbs[i]->name);
        if (verbs[i]->flags & VERB_IMPLIED) {
            command = command_make(verbs[i], NULL, 0);
            propose_arguments(&completion, &command);
        }
    }
}
