/* The verbs with which the player keeps a bot's lists: add, change and remove. */
#include "systems/bot/bot.h"

/* The first argument is the item, and each of the others is a mark, in order. */
ARGUMENTS(Listing, item, first_mark);

/* A flag is typed as its name alone, which could never clear one. */
static const Domain NO_OR_YES = WORDS("answer", "no", "yes");

/* Where an item of this name would go: the place kept for it, or a spare one. NONE if all are full.
 */
static int place_for(const Position *at, const BotKind *list, int name)
{
    int kept = domain_find(at->world, &list->domain, names_text(at->world->names, name));

    if (kept != NONE && bot_read(at, list->roll_call, kept) == NONE)
        return kept;
    for (int item = list->named; item < list->size; item++)
        if (bot_read(at, list->roll_call, item) == NONE)
            return item;
    return NONE;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const BotKind *list = command->verb->data;
    int name = ARGS(Listing, command)->item;

    for (int item = 0; item < list->size; item++)
        if (bot_read(at, list->roll_call, item) == name)
            return refuse(why, "%s is already listed.", names_text(at->world->names, name));
    return place_for(at, list, name) != NONE ||
           refuse(why, "The bot's file leaves room for only %d to be added.",
                  list->size - list->named);
}

static void write_marks(Ruling *ruling, const Command *command, int item, const char *done)
{
    const BotKind *list = command->verb->data;
    Line text = {0};

    line_add(&text, "%s is %s", domain_title(&ruling->at, &list->domain, item), done);
    for (int i = 0; i < list->mark_count; i++) {
        const Name *mark = list->marks[i];
        int *value = &bot_memory(ruling)[mark->operand.index + item];

        *value = given_or(command->arg[ARG(Listing, first_mark) + i], *value);
        line_add(&text, "%s %s ", i == 0 ? ":" : ",", mark->word);
        value_show(&ruling->at, &mark->operand.type, *value, &text);
    }
    emit_text(ruling, EVERYONE, "list", NULL, "%s.", text.text);
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const BotKind *list = command->verb->data;
    int item = place_for(&ruling->at, list, ARGS(Listing, command)->item);

    bot_memory(ruling)[list->roll_call->operand.index + item] = ARGS(Listing, command)->item;
    for (int i = 0; i < list->mark_count; i++)
        bot_memory(ruling)[list->marks[i]->operand.index + item] = list->marks[i]->start;
    write_marks(ruling, command, item, "listed");
}

static bool check_change(const Position *at, const Command *command, Line *why)
{
    const BotKind *list = command->verb->data;

    (void)at;
    for (int i = 0; i < list->mark_count; i++)
        if (is_given(command->arg[ARG(Listing, first_mark) + i]))
            return true;
    refuse(why, "Say what to change, and to what: ");
    for (int i = 0; i < list->mark_count; i++)
        line_add_item(why, list->marks[i]->word, i, list->mark_count, "or");
    line_add(why, ".");
    return false;
}

static void apply_change(Ruling *ruling, const Command *command)
{
    write_marks(ruling, command, ARGS(Listing, command)->item, "changed");
}

void bot_remove_item(Ruling *ruling, const BotKind *list, int item)
{
    int *memory = bot_memory(ruling);

    emit_text(ruling, EVERYONE, "list", NULL, "%s is off the list.",
              domain_title(&ruling->at, &list->domain, item));
    for (const Name *name = bot_of(ruling->at.world)->names; name; name = name->next) {
        int *values = memory + name->operand.index;

        if (name->on == &list->domain)
            values[item] = name->start;
        for (int i = 0; name->operand.type.domain == &list->domain && i < name->operand.members;
             i++)
            if (values[i] == item)
                values[i] = NONE;
    }
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    bot_remove_item(ruling, command->verb->data, ARGS(Listing, command)->item);
}

/* When it is added, an item is asked for each mark that has a question. */
static Arg mark_arg(const Name *mark, bool adding)
{
    bool asked = adding && mark->node->text[0] != '\0';
    Arg arg = {mark->word, mark->operand.type, asked ? 0 : ARG_OPTIONAL, mark->word,
               mark->node->text[0] ? mark->node->text : NULL};

    if (arg.type.kind == KIND_FLAG && (asked || !adding || mark->start))
        arg.type = (Type)NAMED(&NO_OR_YES);
    else if (arg.type.kind == KIND_FLAG)
        arg.keyword = NULL;
    else if (arg.type.kind == KIND_NUMBER || arg.type.kind == KIND_INCHES)
        arg.type.min = max_int(arg.type.min, 0);
    return arg;
}

static Verb *list_verb_called(Compiler *compiler, Bot *bot, const BotKind *list, const char *word,
                              const char *help)
{
    Verb *verb = SCRIPT_NEW(compiler, Verb);
    const char *noun = list->domain.name;
    bool alone = node_count(compiler->world->scenario, "list") == 1;

    verb->name = alone ? word : load_format(compiler->loader, "%s-%s", word, noun);
    verb->help = load_format(compiler->loader, "%s the %s list.", help, noun);
    verb->data = list;
    verb->args[ARG(Listing, item)] = (Arg){noun, NAMED(&list->domain), ARG_PIECE, NULL,
                                           load_format(compiler->loader, "Which %s?", noun)};
    bot_add_verb(compiler, bot, list->node, verb);
    return verb;
}

void bot_add_list_verbs(Compiler *compiler, Bot *bot, const BotKind *list)
{
    Verb *verb = list_verb_called(compiler, bot, list, "add", "Puts something on");

    verb->args[ARG(Listing, item)] =
        (Arg){"name", TEXT,
              .help = load_format(compiler->loader, "What is the %s called?", list->domain.name)};
    for (int i = 0; i < list->mark_count; i++)
        verb->args[ARG(Listing, first_mark) + i] = mark_arg(list->marks[i], true);
    verb->check = check_add;
    verb->apply = apply_add;

    if (list->mark_count > 0) {
        verb = list_verb_called(compiler, bot, list, "change", "Changes the marks of something on");
        for (int i = 0; i < list->mark_count; i++)
            verb->args[ARG(Listing, first_mark) + i] = mark_arg(list->marks[i], false);
        verb->check = check_change;
        verb->apply = apply_change;
    }
    list_verb_called(compiler, bot, list, "remove", "Takes something off")->apply = apply_remove;
}
