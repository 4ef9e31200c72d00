/* A bot's <command>: a verb at the prompt, and a procedure for `odds` and `resolve`. */
#include "systems/bot/decks.h"

#include "core/grammar/grammar.h"

#include <string.h>

/* Its inputs are its program's first working names. */
typedef struct BotCommand {
    Procedure procedure;
    Verb verb;
    Program program;
    int input_count, refusal_count;
    Clause *refusals;

    /* The input behind each of the procedure's, which leaves out those that are only names. */
    int input_of[COMMAND_ARGS];
    const Operand *results[PROCEDURE_RESULTS];
} BotCommand;

/* ---- Running. */

static void take_args(Machine *machine, const Command *command, int locals[SCRIPT_LOCALS_LIMIT])
{
    const BotCommand *own = command->verb->data;

    script_begin(machine, &own->program, locals);
    for (int i = 0; i < own->input_count; i++)
        locals[i] = given_or(command->arg[i], locals[i]);
}

static bool check_command(const Position *at, const Command *command, Line *why)
{
    const BotCommand *own = command->verb->data;
    Ruling reader = {.at = *at};
    int locals[SCRIPT_LOCALS_LIMIT];
    Machine machine = bot_reader(&reader);

    take_args(&machine, command, locals);
    for (int i = 0; i < own->refusal_count; i++)
        if (script_holds(&machine, own->refusals[i].when)) {
            line_clear(why);
            script_say(&machine, own->refusals[i].reason, why);
            return false;
        }
    return true;
}

static void apply_command(Ruling *ruling, const Command *command)
{
    Machine machine = {.ruling = ruling, .memory = bot_memory(ruling)};
    int locals[SCRIPT_LOCALS_LIMIT];

    take_args(&machine, command, locals);
    bot_run(&machine, &((const BotCommand *)command->verb->data)->program);
}

/* Offers one example: each input that must be given at its least, or its first. */
static void list_command(const Position *at, int piece, Choices *choices)
{
    const Verb *verb = choices->verb;
    Command command = command_make(verb, NULL, 0);

    (void)piece;
    for (int i = 0; i < verb_arg_count(verb); i++) {
        const Type *type = &verb->args[i].type;

        if (!arg_required(&verb->args[i]) || type->kind == KIND_TEXT)
            continue;
        command.arg[i] = type->min;
        while (type->domain && command.arg[i] < domain_count(at->world, type->domain) &&
               !domain_known(at, type->domain, BOT_PLAYER, command.arg[i]))
            command.arg[i]++;
    }
    if (command_check(at, &command, NULL))
        offer_command(choices, &command);
}

/* A bot's parameters are made at load time, so they lie in arrays, in the order declared. */
static void run_procedure(Ruling *ruling, const void *inputs, void *results)
{
    const int *input = inputs;
    int *result = results;
    const BotCommand *own = (const BotCommand *)ruling->procedure;
    Machine machine = {.ruling = ruling, .memory = bot_memory(ruling)};
    int locals[SCRIPT_LOCALS_LIMIT];
    const Bot *bot = bot_of(ruling->at.world);

    for (const BotKind *kind = bot->kinds; kind < bot->kinds + bot->kind_count; kind++)
        if (bot_is_deck(kind))
            pile_deal_unseen((Pile){kind, machine.memory}, ruling);
    script_begin(&machine, &own->program, locals);
    for (int i = 0; i < procedure_input_count(&own->procedure); i++)
        locals[own->input_of[i]] = input[i];
    bot_run(&machine, &own->program);
    for (int i = 0; i < procedure_result_count(&own->procedure); i++)
        result[i] = script_value(&machine, own->results[i]);
}

static bool forecast_command(const Position *at, const Command *command, Forecast *forecast)
{
    const BotCommand *own = command->verb->data;

    forecast->procedure = &own->procedure;
    for (int i = 0; i < procedure_input_count(&own->procedure); i++)
        forecast->inputs[i] =
            given_or(command->arg[own->input_of[i]], own->program.locals[own->input_of[i]]);
    command_write(at->world, command, &forecast->title);
    if (bot_of(at->world)->system.keeps_secrets)
        refuse(&forecast->advice,
               "This counts every card that could be face down. Any other secret "
               "is taken to be 0, or as it began.");
    return true;
}

/* ---- Compiling. */

_Static_assert(BOT_COMMANDS_LIMIT + 3 * BOT_KINDS_LIMIT + 5 <= OPEN_VERBS_LIMIT,
               "every verb must fit");

static bool has_verb(const Bot *bot, const char *name)
{
    for (int i = 0; i < bot->verb_count; i++)
        if (strcmp(bot->verbs[i]->name, name) == 0)
            return true;
    return false;
}

void bot_add_verb(Compiler *compiler, Bot *bot, const Node *node, const Verb *verb)
{
    static const char PROMPT_WORDS[] =
        "help rules status map look choices why odds hint auto history undo redo rollback cancel "
        "set dice note save export resign quit amend same secrets hand muster roster orders "
        "pending packup";

    if (script_listed(PROMPT_WORDS, verb->name))
        load_fail(compiler->loader, node,
                  "\"%s\" is one of the prompt's own words, so no command can have it.",
                  verb->name);
    if (has_verb(bot, verb->name))
        load_fail(compiler->loader, node, "There would be two commands called \"%s\".", verb->name);
    bot->verbs[bot->verb_count++] = verb;
}

Verb *bot_offer_verb(Compiler *compiler, Bot *bot, const char *word, const char *noun)
{
    Verb *verb = SCRIPT_NEW(compiler, Verb);

    verb->name = has_verb(bot, word) ? load_format(compiler->loader, "%s-%s", word, noun) : word;
    if (!has_verb(bot, verb->name))
        bot->verbs[bot->verb_count++] = verb;
    return verb;
}

static Type input_type(Compiler *compiler, const Node *node)
{
    Type type = script_type(compiler, node, (Type)ANY_NUMBER);

    if (type.kind != KIND_NUMBER && type.kind != KIND_INCHES)
        return type;
    if (!node_attribute(node, "min"))
        type.min = 0;
    if (!node_attribute(node, "max"))
        type.max = max_int(type.min, BOT_INPUT_LIMIT * (type.kind == KIND_INCHES ? INCH : 1));
    if (type.min < 0 || type.max < 0)
        load_fail(compiler->loader, node, "An input cannot be below 0. An <ask> can.");
    return type;
}

static void read_input(Compiler *compiler, BotCommand *own, const Node *node)
{
    const char *word = script_new_name(compiler, node, NULL);
    const char *question = node->text[0] ? node->text : load_format(compiler->loader, "%s?", word);
    Type type = input_type(compiler, node);
    bool optional = script_flag(compiler, node, "optional", type.kind == KIND_FLAG);
    int parameter = procedure_input_count(&own->procedure);
    int input = own->input_count++;
    Name *name;

    if (input == COMMAND_ARGS)
        load_fail(compiler->loader, node, "A command may have at most %d inputs.", COMMAND_ARGS);
    script_allow(compiler, node, "name optional", TYPE_ATTRIBUTES);
    script_allow_children(compiler, node, "");
    name = script_declare_local(compiler, node, word, type);
    name->operand.fixed = true;
    name->reach.low = optional ? 0 : type.min;
    if (node_attribute(node, "words"))
        compiler->locals[input] = 0;

    own->verb.args[input] = (Arg){word, type, optional ? ARG_OPTIONAL : 0,
                                  optional && type.kind != KIND_FLAG ? word : NULL, question};
    if (type.kind != KIND_TEXT) {
        own->input_of[parameter] = input;
        own->procedure.inputs[parameter] =
            (Parameter){word, type, question, optional && !node_attribute(node, "of")};
    }
}

static void read_refusal(Compiler *compiler, BotCommand *own, const Node *node)
{
    Clause clause = script_clause(compiler, node, "");

    if (!clause.when || !clause.reason)
        load_fail(compiler->loader, node, "<refuse> needs a condition, and the reason inside it.");
    own->refusals[own->refusal_count++] = clause;
}

static void add_result(Compiler *compiler, BotCommand *own, const Node *node, const char *text)
{
    int count = procedure_result_count(&own->procedure);
    const Operand *value = script_operand(compiler, node, text, NULL);

    own->results[count] = value;
    own->procedure.results[count] = (Parameter){text, value->type, ""};
}

/* Unless it names its results, they are the tracks that it can move. */
static void read_results(Compiler *compiler, const Bot *bot, BotCommand *own, const Node *node)
{
    int count;
    const char **words = load_words(compiler->loader, node_attribute(node, "results"), &count);

    if (count > PROCEDURE_RESULTS)
        load_fail(compiler->loader, node, "A command may have at most %d results.",
                  PROCEDURE_RESULTS);
    for (int i = 0; i < count; i++)
        add_result(compiler, own, node, words[i]);
    for (int i = 0; count == 0 && i < bot->track_count; i++)
        if (bot->tracks[i]->stored && bot_shows(bot->tracks[i]) &&
            procedure_result_count(&own->procedure) < PROCEDURE_RESULTS)
            add_result(compiler, own, node, bot->tracks[i]->word);
}

void bot_compile_command(Compiler *compiler, Bot *bot, const Node *node)
{
    BotCommand *own = SCRIPT_NEW(compiler, BotCommand);
    Surroundings outside = compiler->around;
    const Node *about = node_child(node, "about");
    const char *word = load_string(compiler->loader, node, "name");
    const char *help = about ? about->text : "Runs the bot's instructions of this name.";
    const Instruction *first;

    if (bot->verb_count == BOT_COMMANDS_LIMIT)
        load_fail(compiler->loader, node, "A bot may have at most %d commands.",
                  BOT_COMMANDS_LIMIT);
    if (strcmp(word, "turn") != 0) /* no name for a value, but a good one for a command */
        script_need_word(compiler, node, word);
    if (strcmp(word, BOT_END.name) == 0)
        load_fail(compiler->loader, node, "Every bot already has the command \"%s\".", word);
    script_allow(compiler, node, "name example results", "rule open quiet");
    script_enter(compiler, node);
    own->procedure = (Procedure){word, compiler->around.rule ? compiler->around.rule : "", help,
                                 .run = run_procedure};
    own->verb = (Verb){word,
                       help,
                       node_attribute(node, "example"),
                       .check = check_command,
                       .apply = apply_command,
                       .list = list_command,
                       .forecast = forecast_command,
                       .data = own};
    bot->procedures[bot->verb_count] = &own->procedure;
    bot_add_verb(compiler, bot, node, &own->verb);

    for (Name *name = compiler->names; name; name = name->next)
        name->stored = false;
    EACH_CHILD (input, node, "input")
        read_input(compiler, own, input);
    own->refusals = load_alloc(compiler->loader, node_count(node, "refuse"), sizeof(Clause));
    EACH_CHILD (refusal, node, "refuse")
        read_refusal(compiler, own, refusal);
    first = script_block(compiler, node, "about input refuse");
    read_results(compiler, bot, own, node);
    own->program = script_program(compiler, first);
    compiler->around = outside;
}
