/* Verbs with more arguments than a command has room for. Such a command is read, checked and
 * written as one of a narrower verb, which has just the spare arguments that it uses. */
#include "core/grammar/arguments.h"

#include "core/grammar/wording.h"

#include <glib.h>
#include <string.h>

enum { PAIRS_LIMIT = COMMAND_LIST / 2, KEYWORD_WORDS_LIMIT = 4 };

/* The list holds pairs: one more than the spare's index, and its value. */
int command_spare(const Command *command, int spare)
{
    for (int pair = 0; pair < PAIRS_LIMIT; pair++)
        if (command->list[2 * pair] == spare + 1)
            return command->list[2 * pair + 1];
    return NONE;
}

void command_give_spare(Command *command, int spare, int value)
{
    for (int *pair = command->list; pair < command->list + COMMAND_LIST; pair += 2)
        if (pair[0] == 0) {
            pair[0] = spare + 1;
            pair[1] = value;
            return;
        }
}

static bool has_spare(const Verb *narrow, const Arg *spare)
{
    for (int i = verb_arg_count(narrow); i-- > 0;)
        if (narrow->args[i].name == spare->name)
            return true;
    return false;
}

static void add_spare(Verb *narrow, const Arg *spare)
{
    if (verb_arg_count(narrow) < COMMAND_ARGS && !has_spare(narrow, spare))
        narrow->args[verb_arg_count(narrow)] = *spare;
}

Command command_narrowed(const Command *command, Verb *narrow)
{
    const Verb *verb = command->verb;
    Command plain = command_make(narrow, command->arg, COMMAND_ARGS);

    *narrow = *verb;
    narrow->spare_count = 0;
    for (int i = 0; i < verb->spare_count && verb_arg_count(narrow) < COMMAND_ARGS; i++)
        if (is_given(command_spare(command, i))) {
            plain.arg[verb_arg_count(narrow)] = command_spare(command, i);
            add_spare(narrow, &verb->spare[i]);
        }
    return plain;
}

static bool is_spelt_at(const Phrase *phrase, int from, const char *name)
{
    char key[KEY_SIZE] = "";

    for (int i = from; i < min_int(phrase->count, from + KEYWORD_WORDS_LIMIT); i++) {
        g_strlcat(key, i > from ? "-" : "", KEY_SIZE);
        g_strlcat(key, phrase->token[i].key, KEY_SIZE);
        if (strcmp(key, name) == 0)
            return true;
    }
    return false;
}

/* A word that begins several brings them all, so that it is refused as ambiguous, or else none. */
static void add_begun(const Verb *verb, const Token *token, Verb *narrow)
{
    Nearest nearest = {token->text};
    int begun = 0;

    for (int i = 0; i < verb->spare_count && *token->key; i++) {
        begun += g_str_has_prefix(verb->spare[i].name, token->key);
        nearest_offer(&nearest, verb->spare[i].name);
    }
    for (int i = 0; i < verb->spare_count && verb_arg_count(narrow) + begun <= COMMAND_ARGS; i++)
        if (begun > 0 ? g_str_has_prefix(verb->spare[i].name, token->key)
                      : verb->spare[i].name == nearest.best) {
            add_spare(narrow, &verb->spare[i]);
            if (--begun <= 0)
                return;
        }
}

bool arguments_read_spare(const Position *at, Phrase *phrase, Command *command, Line *why)
{
    const Verb *verb = command->verb;
    const int own = verb_arg_count(verb), room = min_int(PAIRS_LIMIT, COMMAND_ARGS - own);
    Verb narrow;
    Command plain = command_narrowed(command, &narrow), whole;
    int pairs = 0, named = 0;

    for (int i = 0; i < verb->spare_count; i++)
        for (int token = 0; token < phrase->count; token++)
            if (is_spelt_at(phrase, token, verb->spare[i].name) ||
                list_spelt(verb->spare[i].also,
                           (Words){phrase->token + token, phrase->count - token})) {
                add_spare(&narrow, &verb->spare[i]);
                named++;
                break;
            }
    for (int token = phrase->count; token-- > 0;)
        add_begun(verb, &phrase->token[token], &narrow);
    if (named <= room && !arguments_read(at, phrase, &plain, why))
        return false;

    whole = command_make(verb, plain.arg, own);
    for (int i = 0; i < verb->spare_count; i++)
        for (int arg = own; arg < verb_arg_count(&narrow); arg++)
            if (narrow.args[arg].name == verb->spare[i].name && is_given(plain.arg[arg]) &&
                pairs++ < room)
                command_give_spare(&whole, i, plain.arg[arg]);
    if (max_int(pairs, named) > room)
        return refuse(why, "That is too many: %d at most in one command.", room);
    if (phrase->dangling >= own)
        phrase->dangling = NONE;
    *command = whole;
    return true;
}
