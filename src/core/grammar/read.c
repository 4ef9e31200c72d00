/* Reads a typed line as a command: finds its verb, and hands on the rest as its arguments. */
#include "core/grammar/grammar.h"

#include "core/grammar/answers.h"
#include "core/grammar/arguments.h"
#include "core/grammar/endings.h"
#include "core/grammar/match.h"
#include "core/grammar/rewording.h"
#include "core/grammar/sayings.h"
#include "core/grammar/subjects.h"
#include "core/grammar/tenses.h"
#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

enum { MEANINGS_LIMIT = 2 * OPEN_VERBS_LIMIT };

/* What the first word of a line could be. */
typedef struct Opening {
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int verb_count;
    const Verb *exact, *implied, *begun;
    int words; /* that the exact verb takes */
    const char *meanings[MEANINGS_LIMIT];
    int meaning_count;
    bool begins_other; /* it is the start of one of the caller's own words */
} Opening;

static void add_meaning(Opening *opening, const char *word)
{
    for (int i = 0; i < opening->meaning_count; i++)
        if (strcmp(opening->meanings[i], word) == 0)
            return;
    if (opening->meaning_count < MEANINGS_LIMIT)
        opening->meanings[opening->meaning_count++] = word;
}

static void survey(const Position *at, const Tokens *tokens, const char *const *others,
                   Opening *opening)
{
    const char *key = tokens->token[0].key;
    g_autofree char *two =
        g_strconcat(key, "-", tokens->count > 1 ? tokens->token[1].key : "", NULL);

    *opening = (Opening){0};
    opening->verb_count = open_verbs(at, opening->verbs);
    for (int i = 0; i < opening->verb_count; i++) {
        const Verb *verb = opening->verbs[i];
        int words = !strcmp(verb->name, two) ? 2 : !strcmp(verb->name, key) ? 1 : 0;

        if (verb->flags & VERB_IMPLIED && !opening->implied)
            opening->implied = verb;
        if (words > opening->words) {
            opening->exact = verb;
            opening->words = words;
        }
        if (*key && g_str_has_prefix(verb->name, key) && !(verb->flags & VERB_YIELDS)) {
            opening->begun = verb;
            add_meaning(opening, verb->name);
        }
    }
    for (; *key && others && *others; others++) {
        if (g_str_has_prefix(*others, key)) {
            opening->begins_other = true;
            add_meaning(opening, *others);
        }
    }
}

static bool is_verb_elsewhere(const World *world, const char *key)
{
    for (int type = 0; type < world->terms.step_count; type++)
        for (const Verb *const *verb = world->terms.steps[type].verbs; verb && *verb; verb++)
            if (strcmp((*verb)->name, key) == 0)
                return true;
    return false;
}

static Nearest nearest_verb(const Token *word, const Opening *opening, const char *const *others)
{
    Nearest nearest = {word->text, NULL, 0};

    for (int i = 0; i < opening->verb_count; i++)
        nearest_offer(&nearest, opening->verbs[i]->name);
    for (; others && *others; others++)
        nearest_offer(&nearest, *others);
    return nearest;
}

bool verb_lacks_target(const Position *at, const Verb *verb)
{
    const Arg *arg = &verb->args[0];
    Command command = command_make(verb, NULL, 0);

    if (verb_arg_count(verb) != 1 || arg->flags != ARG_TARGET || arg->type.kind != KIND_NAMED)
        return false;
    for (int member = domain_count(at->world, arg->type.domain); member-- > 0;) {
        command.arg[0] = member;
        if (command_check(at, &command, NULL))
            return false;
    }
    return true;
}

static void add_usable(const Position *at, const Opening *opening, Line *why)
{
    const char *names[OPEN_VERBS_LIMIT];
    int count = 0;

    for (int i = 0; i < opening->verb_count; i++)
        if (!verb_lacks_target(at, opening->verbs[i]))
            names[count++] = opening->verbs[i]->name;
    for (int i = 0; i < count; i++) {
        line_add(why, "%s", i == 0 ? " Now you can type " : "");
        line_add_item(why, names[i], i, count, "or");
        line_add(why, "%s", i == count - 1 ? "." : "");
    }
}

static bool refuse_verb(const Position *at, const Tokens *tokens, const Opening *opening,
                        const char *const *others, Line *why)
{
    const Token *word = &tokens->token[0];
    Nearest nearest = {word->text, NULL, 0};

    if (opening->meaning_count > 1)
        return refuse_meanings(word->text, opening->meanings, opening->meaning_count, why);
    if (is_verb_elsewhere(at->world, word->key)) {
        if (!current_step(at))
            return refuse(why, "The game is over.");
        refuse(why, "\"%s\" is not for this step.", word->key);
    } else if (why && current_step(at) && (opening->meaning_count == 0 || tokens->count > 1) &&
               subject_explain(at, (Words){tokens->token, tokens->count}, why)) {
        return false;
    } else {
        nearest = nearest_verb(word, opening, others);
        if (opening->meaning_count == 1)
            nearest.best = opening->meanings[0];
        refuse(why, "There is no command \"%s\".", word->text);
        nearest_suggest(&nearest, why);
    }
    if (why && !nearest.best)
        add_usable(at, opening, why);
    return false;
}

static bool read_as(const Position *at, const Verb *verb, Phrase *phrase, Command *command,
                    Line *why)
{
    *command = command_make(verb, NULL, 0);
    return arguments_read(at, phrase, command, why);
}

/* Whether the implied verb has any use for the first word. */
static bool implies(const Position *at, const Verb *verb, const Tokens *tokens, bool whole)
{
    Command command;

    for (int count = 1; verb && count <= min_int(tokens->count, 3); count++) {
        Phrase phrase = {tokens->token, count, NONE, whole, .trial = true, .plain = true};

        if (read_as(at, verb, &phrase, &command, NULL))
            return true;
    }
    return false;
}

/* Returns the verb, and in `words` how many it takes up; or NULL. */
static const Verb *find_verb(const Position *at, const Tokens *tokens, const char *const *others,
                             int *words, Line *why)
{
    Opening opening;
    int number;

    survey(at, tokens, others, &opening);
    *words = opening.words;
    if (opening.exact)
        return opening.exact;
    if (implies(at, opening.implied, tokens, true))
        return opening.implied;
    if (opening.meaning_count == 1 && opening.begun) {
        *words = 1;
        return opening.begun;
    }
    if (opening.implied && opening.meaning_count == 0) {
        const Token *word = &tokens->token[0];

        if (implies(at, opening.implied, tokens, false) || number_read(word->text, &number) ||
            (!nearest_verb(word, &opening, others).best &&
             !is_verb_elsewhere(at->world, word->key)))
            return opening.implied;
    }
    refuse_verb(at, tokens, &opening, others, why);
    return NULL;
}

/* A line that the verbs' own names make nothing of. It may use a saying, or leave out its verb and
 * begin with a synonym. `why` is changed only if some such reading gets part of the way. */
static bool read_spoken(const Position *at, const Tokens *tokens, const char *const *others,
                        Command *command, Line *why)
{
    Words line = {tokens->token, tokens->count};
    Phrase phrase = {line.token, line.count, NONE};
    Opening opening;
    Line reason = {0};

    survey(at, tokens, others, &opening);

    /* "for allies" is still "forces allies", but "no" is never short for "note", and "a" may be a
     * unit. */
    if (opening.begins_other && !opening.exact &&
        (line.count == 1 || small_words(&(Verb){0}, line)))
        return (strcmp(line.token->key, "no") == 0 || strcmp(line.token->key, "a") == 0) &&
               saying_read(at, line, 1, command, NULL);
    if (saying_read(at, line, opening.words + 1, command, &reason))
        return true;
    if (reason.length == 0 && opening.implied && !opening.exact) {
        if (read_as(at, opening.implied, &phrase, command, &reason))
            return phrase.filled != 0;
        if (phrase.reached == 0)
            return false;
    }
    if (reason.length > 0 && why)
        *why = reason;
    return false;
}

static bool read_literally(const Position *at, const char *line, const char *const *others,
                           Command *command, Line *why)
{
    Tokens tokens;
    int words;

    if (!tokens_read(line, &tokens, why))
        return false;
    if (tokens.count == 0)
        return refuse(why, "Type a command, or \"?\" to see them.");

    const Verb *verb = find_verb(at, &tokens, others, &words, why);
    Phrase phrase = {tokens.token + words, tokens.count - words, NONE, false, false, NONE};
    int names = names_count(at->world->names);

    if (verb && verb->flags & VERB_PHRASED &&
        saying_read(at, (Words){tokens.token, tokens.count}, words + 1, command, NULL))
        return true;
    if (!verb || !read_as(at, verb, &phrase, command, why)) {
        if (read_spoken(at, &tokens, others, command, why))
            return true;
        if (verb && words == 0 && why)
            subject_advise(at, (Words){tokens.token, tokens.count}, verb, why);
        return false;
    }

    /* An implied verb would take any words for a name, and "no breakout" or "germans win" is no
     * place. */
    if (words > 0 || !phrase.guessed ||
        !(command_begins(at, line) || (tokens.count > 1 && verb->args[0].type.kind == KIND_TEXT &&
                                       arg_required(&verb->args[0]))))
        return true;
    names_forget(at->world->names, names);
    return saying_read(at, (Words){tokens.token, tokens.count}, 1, command, why) ||
           read_as(at, verb, &phrase, command, why);
}

/* Tries a line that made no whole command as a way of saying "done", and then in a simpler tense.
 * `read` is whether `command` already holds part of one. */
static bool read_reworded(const Position *at, const char *line, bool read, Command *command,
                          Line *why)
{
    Tokens tokens, simple;

    /* "Is going to dismount" is no move to a place of that name. */
    bool future = strstr(line, " going to ") != NULL;
    bool whole = read && command_missing(command) == NONE;

    /* Without its "then", "on the mill then attack the farm" would be one long name. */
    bool sequel = text_has("\\b(?:on|to|at|into|towards?) .+ then \\w", line);

    if ((whole && !future) || sequel || !tokens_read(line, &tokens, NULL))
        return read;

    Words words = {tokens.token, tokens.count};

    if (!whole && (!read || words.count > 1) && ending_read(at, words, command))
        return true;
    return ((!read || future) && tense_simplify(words, &simple) &&
            saying_read(at, (Words){simple.token, simple.count}, 1, command, read ? NULL : why)) ||
           read;
}

bool command_read(const Position *at, const char *line, const char *const *others, Command *command,
                  Line *why)
{
    Tokens tokens;

    return read_reworded(at, line, read_literally(at, line, others, command, why), command, why) ||
           (tokens_read(line, &tokens, NULL) &&
            saying_read_verbless(at, (Words){tokens.token, tokens.count}, command));
}

bool command_read_said(const Position *at, const char *line, Command *command, Line *why)
{
    Tokens tokens;

    bool read = tokens_read(line, &tokens, NULL) &&
                saying_read(at, (Words){tokens.token, tokens.count}, 1, command, why);

    return read_reworded(at, line, read, command, why);
}

bool command_begins(const Position *at, const char *line)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    Tokens tokens;

    if (!tokens_read(line, &tokens, NULL))
        return false;
    for (int i = 0, count = open_verbs(at, verbs); i < count; i++)
        if (saying_begins(verbs[i], (Words){tokens.token, tokens.count}))
            return true;
    return false;
}

int command_read_partly(const Position *at, const char *line, Command *command)
{
    Tokens tokens;
    int words = 0;

    command->verb = NULL;
    if (!tokens_read(line, &tokens, NULL) || tokens.count == 0)
        return NONE;

    const Verb *verb = find_verb(at, &tokens, NULL, &words, NULL);
    Phrase phrase = {tokens.token + words, tokens.count - words, NONE, false, true, NONE};

    while (verb && !read_as(at, verb, &phrase, command, NULL))
        phrase.count--;
    return phrase.dangling;
}

bool command_read_more(const Position *at, const char *text, Command *command, Line *why)
{
    Tokens tokens;

    return tokens_read(text, &tokens, why) &&
           arguments_read(at, &(Phrase){tokens.token, tokens.count, NONE, false, false, NONE},
                          command, why);
}

static bool read_talk(const Position *at, const char *text, int index, Command *command)
{
    const Arg *arg = &command->verb->args[index];
    int value;

    /* An argument's limit is not the number of stands that there are, so "all" is not it. */
    if (arg->flags & ARG_LIST || arg->type.kind == KIND_FLAG ||
        g_regex_match_simple("\\b(all|every)\\b", text, G_REGEX_CASELESS, 0) ||
        !answer_match(at, &arg->type, decider(at), arg->help, text, &value))
        return false;
    command->arg[index] = value;
    return true;
}

/* A name, other than the argument asked for, that an answer has given or altered; or NONE. */
static int name_taken_in(const Command *before, const Command *after, int asked)
{
    for (int i = 0, count = verb_arg_count(before->verb); i < count; i++)
        if (i != asked && before->verb->args[i].type.kind == KIND_TEXT &&
            before->arg[i] != after->arg[i])
            return i;
    return NONE;
}

bool command_read_arg(const Position *at, const char *text, int arg, Command *command, Line *why)
{
    const Type *type = &command->verb->args[arg].type;
    Tokens tokens;

    if (!tokens_read(text, &tokens, why))
        return false;
    if (tokens.count == 0)
        return refuse(why, "Type the %s.", arg_noun(&command->verb->args[arg]));

    Phrase phrase = {tokens.token, tokens.count, arg, false, false, NONE};

    if (type->kind == KIND_TEXT && !tokens.token[0].quoted)
        return name_answer_read(at, &phrase, text, command, why);

    Command read = *command;

    if (!arguments_read(at, &phrase, &read, why)) {
        /* The words may come in another order, or with the keyword. */
        phrase.expected = NONE;
        if (!arguments_read(at, &phrase, &read, NULL) || !is_given(read.arg[arg]))
            return read_talk(at, text, arg, command);
    }

    /* Any words would do for a name, even the "just" of "just the one". */
    int name = name_taken_in(command, &read, arg);

    if (name != NONE && read_talk(at, text, arg, command))
        return true;
    if (name != NONE && is_given(command->arg[name]) && !text_has("\"|(?-i: \\p{Lu})", text))
        return refuse(why, "Type only the %s.", arg_noun(&command->verb->args[arg]));
    *command = read;
    return true;
}

int command_missing(const Command *command)
{
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++)
        if (!is_given(command->arg[i]) && arg_required(&command->verb->args[i]))
            return i;
    return NONE;
}
