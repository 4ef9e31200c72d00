/* Writes a command in its one recorded spelling, and a verb in the form that help shows. */
#include "core/grammar/arguments.h"

#include <glib.h>
#include <string.h>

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
        bool open = !is_given(command->arg[other]) || args[other].flags & ARG_LIST;

        if (other < index && open && arg_goes_bare(&args[other]) &&
            could_read(world, &args[other], &args[index], text))
            return true;
        if (other != index && args[index].type.kind != KIND_TEXT &&
            (!strcmp(args[other].name, text) || !g_strcmp0(args[other].keyword, text)))
            return true;
    }
    return false;
}

static void write_amount(const World *world, const Arg *arg, int amount, Line *out)
{
    int value = amount_applied(amount, 0);

    if (amount_is_change(amount))
        line_add(out, "%s", value < 0 ? "" : "+");
    else if (value < 0 && arg->flags & ARG_ADJUSTS)
        line_add(out, "to ");
    value_write(world, &arg->type, value, out);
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

        if (arg->flags & ARG_SIGNED)
            write_amount(world, arg, command->arg[index], &value);
        else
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
    Verb narrow;
    Command plain;

    if (command->verb->spare_count > 0) {
        plain = command_narrowed(command, &narrow);
        command = &plain;
    }
    line_add(out, "%s", command->verb->name);
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++)
        if (is_given(command->arg[i]))
            write_argument(world, command, i, out);
}

static void describe_argument(const Position *at, const Command *command, int index, Line *out)
{
    const Arg *arg = &command->verb->args[index];
    const char *quote = arg->type.kind == KIND_TEXT ? "\"" : "";
    bool list = arg->flags & ARG_LIST;
    int count = list ? min_int(command->arg[index], COMMAND_LIST) : 1;

    if (arg->type.kind == KIND_FLAG) {
        line_add(out, "%s", arg->name);
        return;
    }
    if (arg->keyword || arg->type.kind == KIND_NUMBER || arg->type.kind == KIND_INCHES)
        line_add(out, "%s ", arg->keyword ? arg->keyword : arg->name);
    for (int i = 0, times; i < count; i += times) {
        for (times = 1; i + times < count && command->list[i + times] == command->list[i];)
            times++;
        line_add(out, "%s%s", i ? " and " : "", quote);
        if (times > 1)
            line_add(out, "%d x ", times);
        if (arg->flags & ARG_SIGNED)
            write_amount(at->world, arg, command->arg[index], out);
        else
            value_show(at, &arg->type, list ? command->list[i] : command->arg[index], out);
        line_add(out, "%s", quote);
    }
}

void command_describe(const Position *at, const Command *command, Line *out)
{
    const char *separator = " ";
    Verb narrow;
    Command plain;

    if (command->verb->spare_count > 0) {
        plain = command_narrowed(command, &narrow);
        command = &plain;
    }
    line_add(out, "%s", command->verb->name);
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++) {
        if (!is_given(command->arg[i]))
            continue;
        line_add(out, "%s", separator);
        describe_argument(at, command, i, out);
        separator = ", ";
    }
}

const char *arg_noun(const Arg *arg)
{
    static const char *const PREPOSITIONS[] = {"with", "to",  "by",   "from",   "at",     "on",
                                               "onto", "via", "near", "toward", "facing", NULL};

    if (!g_strv_contains(PREPOSITIONS, arg->name))
        return arg->name;
    if (!arg->keyword)
        return arg->type.domain && strcmp(arg->type.domain->name, "unit") == 0 ? "target"
                                                                               : arg->name;
    if (arg->type.kind == KIND_SPOT || arg->type.kind == KIND_TEXT)
        return "place";
    return arg->type.domain ? arg->type.domain->name : arg->name;
}

/* What stands for a value. Repeating the keyword in capitals would say nothing. */
static void add_blank(const Arg *arg, Line *out)
{
    enum { WORDS_SHOWN = 3 };
    const Domain *domain = arg->type.domain;
    g_autofree char *capitals = g_ascii_strup(arg_noun(arg), -1);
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
    if (verb->spare_count > 0)
        line_add(out, " [%s VALUE]...", verb_arg_count(verb) > 0 ? "MARK" : "NAME");
}

void verb_advise(const Verb *verb, Line *why)
{
    if (verb_arg_count(verb) == 0 && verb->spare_count == 0)
        line_add(why, " Type `%s` by itself.", verb->name);
    else if (verb->example && strcmp(verb->example, verb->name) != 0)
        line_add(why, " Say it as in `%s`, or see `help %s`.", verb->example, verb->name);
    else
        line_add(why, " See `help %s`.", verb->name);
}

void verb_synonyms(const Verb *verb, Line *out)
{
    bool blank = false, meaning = false;

    for (const char *at = verb->also; at && *at; at++) {
        blank = *at == '{' || (blank && *at != '}');
        meaning = *at != ',' && (meaning || *at == '=' || g_str_has_prefix(at, " ="));
        if (!meaning && *at != '{' && *at != '}')
            line_add(out, "%c", blank ? g_ascii_toupper(*at) : *at);
    }
    for (int i = 0, count = verb_arg_count(verb); i < count; i++) {
        const Arg *arg = &verb->args[i];

        if (arg->also)
            line_add(out, "%s%s for \"%s\"", out->length ? "; " : "", arg->also,
                     arg->keyword ? arg->keyword : arg->name);
    }
}
