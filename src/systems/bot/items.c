/* The verbs with which the player keeps a bot up to date: add, change and remove for its lists
 * and its board, and adjust for its tracks. */
#include "systems/bot/bot.h"

#include <string.h>

/* The first argument is the item. The marks follow, as many as fit, and any others are spare. */
ARGUMENTS(Listing, item, first_mark);

enum { ASKED_AMONG_MANY = 4 };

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

/* An amount added to a secret would be refused or not according to the secret. */
static bool is_offered(const Name *name)
{
    return !name->secret && !name->passing;
}

/* What the command gives for a track or a mark, as an amount; or NONE. */
static int amount_for(const Command *command, const Name *name)
{
    const Verb *verb = command->verb;

    for (int i = verb_arg_count(verb); i-- > 0;)
        if (verb->args[i].name == name->word)
            return command->arg[i];
    for (int i = 0; i < verb->spare_count; i++)
        if (verb->spare[i].name == name->word)
            return command_spare(command, i);
    return NONE;
}

static int value_after(const Position *at, const Command *command, const Name *name, int member)
{
    int amount = amount_for(command, name), before = bot_read(at, name, member);

    return is_given(amount) ? amount_applied(amount, before) : before;
}

static bool check_amounts(const Position *at, const Command *command, Name *const *names, int count,
                          int member, Line *why)
{
    int given = 0, offered = 0;

    for (int i = 0; i < count; i++) {
        const Type *type = &names[i]->operand.type;
        Line now = {0};

        offered += is_offered(names[i]);
        if (!is_given(amount_for(command, names[i])))
            continue;
        given++;
        value_write(at->world, type, bot_read(at, names[i], member), &now);
        if (!value_valid(at->world, type, value_after(at, command, names[i], member)))
            return refuse_type(why, at->world, type, "%s is %s now, and must stay within ",
                               names[i]->word, now.text);
    }
    if (given > 0)
        return true;
    refuse(why, "Say what to change, and by how much or to what: ");
    for (int i = 0; i < count; i++)
        if (is_offered(names[i]))
            line_add_item(why, names[i]->word, given++, offered, "or");
    line_add(why, ".");
    return false;
}

/* Stores what the command gives, and tells of that; or with `all`, of every mark that is shown. */
static void store_amounts(Ruling *ruling, const Command *command, Name *const *names, int count,
                          int member, bool all, Line *text)
{
    for (int i = 0, told = 0; i < count; i++) {
        const Name *name = names[i];
        int before = bot_read(&ruling->at, name, member);
        int after = value_after(&ruling->at, command, name, member);

        bot_memory(ruling)[name->operand.index + member] = after;
        if (!is_given(amount_for(command, name)) && !(all && bot_shows(name)))
            continue;
        line_add(text, "%s %s ", told++ == 0 ? ":" : ",", name->word);
        value_show(&ruling->at, &name->operand.type, after, text);
        if (!all) {
            line_add(text, " (was ");
            value_show(&ruling->at, &name->operand.type, before, text);
            line_add(text, ")");
        }
    }
}

static void write_marks(Ruling *ruling, const Command *command, int item, const char *done)
{
    const BotKind *kind = command->verb->data;
    Line text = {0};

    line_add(&text, "%s is %s", domain_title(&ruling->at, &kind->domain, item), done);
    store_amounts(ruling, command, kind->marks, kind->mark_count, item,
                  kind->type == BOT_LIST && command->verb->spare_count == 0, &text);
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

static bool check_stock(const Position *at, const Command *command, int space, Line *why)
{
    const BotBoard *board = &bot_of(at->world)->board;

    for (int pool = 0; pool < board->piece_count; pool++) {
        int available = max_int(bot_available(board, bot_memory_at(at), pool), 0);
        int wanted = 0;

        for (const BotPiece *piece = board->pieces; piece < board->pieces + board->piece_count;
             piece++)
            if (piece->pool == pool)
                wanted +=
                    value_after(at, command, piece->mark, space) - bot_read(at, piece->mark, space);
        if (wanted > available)
            return refuse(why, "That needs %d more %s, and %d of the %d are off the board.", wanted,
                          board->pieces[pool].title, available, board->pieces[pool].stock);
    }
    return true;
}

static bool check_change(const Position *at, const Command *command, Line *why)
{
    const BotKind *kind = command->verb->data;
    int member = ARGS(Listing, command)->item;

    return check_amounts(at, command, kind->marks, kind->mark_count, member, why) &&
           (kind->type != BOT_BOARD || check_stock(at, command, member, why));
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

static bool check_adjust(const Position *at, const Command *command, Line *why)
{
    const Bot *bot = bot_of(at->world);

    return check_amounts(at, command, bot->tracks, bot->track_count, 0, why);
}

static void apply_adjust(Ruling *ruling, const Command *command)
{
    const Bot *bot = bot_of(ruling->at.world);
    Line text = {0};

    store_amounts(ruling, command, bot->tracks, bot->track_count, 0, false, &text);
    emit_text(ruling, EVERYONE, "track", NULL, "Adjusted%s.", text.text);
}

/* ---- Making the verbs. */

/* When it is added, an item is asked for each mark that has a question. */
static Arg mark_arg(const Name *mark, bool adding)
{
    bool asked = adding && mark->node->text[0] != '\0';
    Arg arg = {mark->word, mark->operand.type, asked ? 0 : ARG_OPTIONAL, mark->word,
               mark->node->text[0] ? mark->node->text : NULL};

    arg.also = node_attribute(mark->node, "title");
    if (arg.type.kind == KIND_FLAG && (asked || !adding || mark->start))
        arg.type = (Type)NAMED(&NO_OR_YES);
    else if (arg.type.kind == KIND_FLAG)
        arg.keyword = NULL;
    else if (arg.type.kind == KIND_NUMBER || arg.type.kind == KIND_INCHES)
        arg.flags |= adding ? ARG_SIGNED : ARG_SIGNED | ARG_ADJUSTS;
    return arg;
}

static void add_mark_args(Compiler *compiler, Verb *verb, Name *const *marks, int count,
                          bool adding)
{
    Arg *spare = load_alloc(compiler->loader, count, sizeof(Arg));
    bool fit = verb_arg_count(verb) + count <= COMMAND_ARGS;

    for (int i = 0; i < count; i++) {
        Arg arg = mark_arg(marks[i], adding);

        if (!is_offered(marks[i]))
            continue;
        if (fit || (arg_required(&arg) && verb_arg_count(verb) <= ASKED_AMONG_MANY)) {
            verb->args[verb_arg_count(verb)] = arg;
        } else {
            arg.flags |= ARG_OPTIONAL;
            spare[verb->spare_count++] = arg;
        }
    }
    verb->spare = spare;
}

static Verb *keeping_verb(Compiler *compiler, Bot *bot, const BotKind *kind, const char *word,
                          const char *help)
{
    const char *noun = kind->domain.name;
    int lists = node_count(bot->root, "list");
    bool changes = strcmp(word, "change") == 0;
    bool alone =
        changes && bot->board.spaces ? kind->type == BOT_BOARD : lists == (kind->type == BOT_LIST);
    const char *name = alone ? word : load_format(compiler->loader, "%s-%s", word, noun);
    Verb *verb;

    if (kind->type == BOT_LIST) {
        verb = SCRIPT_NEW(compiler, Verb);
        verb->name = name;
        bot_add_verb(compiler, bot, kind->node, verb);
    } else {
        verb = bot_offer_verb(compiler, bot, name, noun);
        verb->flags = alone ? 0 : VERB_YIELDS;
    }
    verb->help = load_format(compiler->loader, "%s the %s %s.%s", help, noun,
                             kind->type == BOT_LIST ? "list" : "roster",
                             changes ? " +1 and -1 adjust a number, and \"to 3\" sets it." : "");
    verb->data = kind;
    verb->args[ARG(Listing, item)] = (Arg){noun, NAMED(&kind->domain), ARG_PIECE, NULL,
                                           load_format(compiler->loader, "Which %s?", noun)};
    return verb;
}

/* A faction's name is enough to tell its marks from a space's, or from the tracks. */
static const char *faction_sayings(Loader *loader, const BotKind *factions)
{
    const char *sayings = "";

    for (int i = 0; i < factions->size; i++)
        sayings = load_format(loader, "%s%schange|adjust %s = %s", sayings, i > 0 ? ", " : "",
                              factions->ids[i], factions->ids[i]);
    return sayings;
}

void bot_add_keeping_verbs(Compiler *compiler, Bot *bot, const BotKind *kind)
{
    Verb *verb;

    if (kind->type == BOT_LIST) {
        verb = keeping_verb(compiler, bot, kind, "add", "Puts something on");
        verb->args[ARG(Listing, item)] = (Arg){
            "name", TEXT,
            .help = load_format(compiler->loader, "What is the %s called?", kind->domain.name)};
        add_mark_args(compiler, verb, kind->marks, kind->mark_count, true);
        verb->check = check_add;
        verb->apply = apply_add;
    }
    if (kind->mark_count > 0) {
        verb = keeping_verb(compiler, bot, kind, "change", "Changes the marks of something on");
        add_mark_args(compiler, verb, kind->marks, kind->mark_count, false);
        verb->check = check_change;
        verb->apply = apply_change;
        if (kind->type == BOT_FACTIONS)
            verb->also = faction_sayings(compiler->loader, kind);
    }
    if (kind->type == BOT_LIST)
        keeping_verb(compiler, bot, kind, "remove", "Takes something off")->apply = apply_remove;
}

void bot_add_track_verb(Compiler *compiler, Bot *bot)
{
    Verb *verb;
    int open = 0;

    for (int i = 0; i < bot->track_count; i++)
        open += is_offered(bot->tracks[i]);
    if (open == 0)
        return;
    verb = bot_offer_verb(compiler, bot, "adjust", "track");
    verb->help = "Changes the bot's tracks. +1 and -1 adjust a number, and \"to 3\" sets it.";
    verb->flags = VERB_YIELDS;
    verb->check = check_adjust;
    verb->apply = apply_adjust;
    add_mark_args(compiler, verb, bot->tracks, bot->track_count, false);
}
