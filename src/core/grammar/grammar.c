/* Finds a line's verb, and writes commands out. */
#include "core/grammar/grammar.h"

#include "core/grammar/arguments.h"
#include "core/grammar/match.h"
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
        if (*key && g_str_has_prefix(verb->name, key)) {
            opening->begun = verb;
            add_meaning(opening, verb->name);
        }
    }
    for (; *key && others && *others; others++)
        if (g_str_has_prefix(*others, key))
            add_meaning(opening, *others);
}

static bool is_verb_elsewhere(const World *world, const char *key)
{
    for (int type = 0; type < world->terms.step_count; type++)
        for (const Verb *const *verb = world->terms.steps[type].verbs; verb && *verb; verb++)
            if (strcmp((*verb)->name, key) == 0)
                return true;
    return false;
}

static bool refuse_verb(const Position *at, const Token *word, const Opening *opening,
                        const char *const *others, Line *why)
{
    Nearest nearest = {word->text, NULL, 0};

    if (opening->meaning_count > 1) {
        refuse(why, "\"%s\" could be ", word->text);
        for (int i = 0; i < opening->meaning_count; i++)
            line_add_item(why, opening->meanings[i], i, opening->meaning_count, "or");
        line_add(why, ".");
        return false;
    }
    if (is_verb_elsewhere(at->world, word->key)) {
        if (!current_step(at))
            return refuse(why, "The game is over.");
        refuse(why, "\"%s\" is not for this step.", word->key);
    } else {
        for (int i = 0; i < opening->verb_count; i++)
            nearest_offer(&nearest, opening->verbs[i]->name);
        for (; others && *others; others++)
            nearest_offer(&nearest, *others);
        if (opening->meaning_count == 1)
            nearest.best = opening->meanings[0];
        refuse(why, "There is no command \"%s\".", word->text);
        nearest_suggest(&nearest, why);
    }
    for (int i = 0; !nearest.best && i < opening->verb_count; i++) {
        line_add(why, "%s", i == 0 ? " Now you can " : "");
        line_add_item(why, opening->verbs[i]->name, i, opening->verb_count, "or");
        line_add(why, "%s", i == opening->verb_count - 1 ? "." : "");
    }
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
        Phrase phrase = {tokens->token, count, NONE, whole, true, NONE};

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
        Nearest nearest = {word->text, NULL, 0};

        for (int i = 0; i < opening.verb_count; i++)
            nearest_offer(&nearest, opening.verbs[i]->name);
        for (const char *const *other = others; other && *other; other++)
            nearest_offer(&nearest, *other);
        if (implies(at, opening.implied, tokens, false) || number_read(word->text, &number) ||
            (!nearest.best && !is_verb_elsewhere(at->world, word->key)))
            return opening.implied;
    }
    refuse_verb(at, &tokens->token[0], &opening, others, why);
    return NULL;
}

bool command_read(const Position *at, const char *line, const char *const *others, Command *command,
                  Line *why)
{
    Tokens tokens;
    int words;

    if (!tokens_read(line, &tokens, why))
        return false;
    if (tokens.count == 0)
        return refuse(why, "Type a command, or \"?\" to see them.");

    const Verb *verb = find_verb(at, &tokens, others, &words, why);
    Phrase phrase = {tokens.token + words, tokens.count - words, NONE, false, false, NONE};

    return verb && read_as(at, verb, &phrase, command, why);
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

bool command_read_arg(const Position *at, const char *text, int arg, Command *command, Line *why)
{
    const Type *type = &command->verb->args[arg].type;
    Tokens tokens;

    if (!tokens_read(text, &tokens, why))
        return false;
    if (tokens.count == 0)
        return refuse(why, "Type the %s.", command->verb->args[arg].name);
    if (type->kind == KIND_TEXT && !tokens.token[0].quoted)
        return value_read(at->world, type, text, &command->arg[arg], why);

    Phrase phrase = {tokens.token, tokens.count, arg, false, false, NONE};

    if (arguments_read(at, &phrase, command, why))
        return true;

    /* The words may come in another order, or with the keyword. */
    Command reordered = *command;

    phrase.expected = NONE;
    if (!arguments_read(at, &phrase, &reordered, NULL) || !given(&reordered, arg))
        return false;
    *command = reordered;
    return true;
}

int command_missing(const Command *command)
{
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++)
        if (!given(command, i) && arg_required(&command->verb->args[i]))
            return i;
    return NONE;
}

static bool could_read(const World *world, const Arg *arg, const Arg *writer, const char *text)
{
    int value;

    if (arg->type.kind == KIND_TEXT)
        return writer->type.kind == KIND_TEXT;
    return value_read(world, &arg->type, text, &value, NULL) && value != NONE;
}

/* Whether a bare value would go astray: to an earlier argument that is still open, or as a label.
 */
static bool needs_label(const World *world, const Command *command, int index, const char *text)
{
    const Arg *args = command->verb->args;

    for (int other = 0, count = verb_arg_count(command->verb); other < count; other++) {
        bool open = !given(command, other) || args[other].flags & ARG_LIST;

        if (other < index && open && arg_goes_bare(&args[other]) &&
            could_read(world, &args[other], &args[index], text))
            return true;
        if (other != index && args[index].type.kind != KIND_TEXT &&
            (!strcmp(args[other].name, text) || !g_strcmp0(args[other].keyword, text)))
            return true;
    }
    return false;
}

static void write_argument(const World *world, const Command *command, int index, Line *out)
{
    const Arg *arg = &command->verb->args[index];
    const char *quote = arg->type.kind == KIND_TEXT ? "\"" : "";
    bool list = arg->flags & ARG_LIST;

    if (arg->type.kind == KIND_FLAG) {
        if (command->arg[index] > 0)
            line_add(out, " %s", arg->name);
        return;
    }
    for (int i = 0; i < (list ? min_int(command->arg[index], COMMAND_LIST) : 1); i++) {
        Line value = {0};

        value_write(world, &arg->type, list ? command->list[i] : command->arg[index], &value);
        if (i == 0 && arg->keyword)
            line_add(out, " %s", arg->keyword);
        else if (i == 0 && needs_label(world, command, index, value.text))
            line_add(out, " %s", arg->name);
        line_add(out, " %s%s%s", quote, value.text, quote);
    }
}

void command_write(const World *world, const Command *command, Line *out)
{
    line_add(out, "%s", command->verb->name);
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++)
        if (given(command, i))
            write_argument(world, command, i, out);
}

/* What stands for a value. Repeating the keyword in capitals would say nothing. */
static void add_blank(const Arg *arg, Line *out)
{
    enum { WORDS_SHOWN = 3 };
    const Domain *domain = arg->type.domain;
    g_autofree char *capitals = g_ascii_strup(arg->name, -1);
    bool repeats = g_strcmp0(arg->keyword, arg->name) == 0;
    int words = domain && domain->words ? domain_count(NULL, domain) : 0;

    if (repeats && arg->type.kind == KIND_NUMBER)
        line_add(out, "N");
    else if (repeats && arg->type.kind == KIND_INCHES)
        line_add(out, "INCHES");
    else if (!repeats || words == 0 || words > WORDS_SHOWN)
        line_add(out, "%s", capitals);
    else
        for (int i = 0; i < words; i++)
            line_add(out, "%s%s", i ? "|" : "", domain->words[i]);
}

void verb_usage(const Verb *verb, Line *out)
{
    line_add(out, "%s", verb->name);
    for (int i = 0, count = verb_arg_count(verb); i < count; i++) {
        const Arg *arg = &verb->args[i];

        line_add(out, " %s", arg_required(arg) ? "" : "[");
        if (arg->type.kind == KIND_FLAG) {
            line_add(out, "%s", arg->name);
        } else {
            if (arg->keyword)
                line_add(out, "%s ", arg->keyword);
            add_blank(arg, out);
        }
        line_add(out, "%s%s", arg->flags & ARG_LIST ? "..." : "", arg_required(arg) ? "" : "]");
    }
}
