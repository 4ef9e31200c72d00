/* A bot's lists, decks, cups, board and factions: each is a domain, with marks on its members. */
#include "systems/bot/decks.h"

#include <string.h>

enum { USUAL_ROOM = 24 };

static const Domain SPANS = WORDS("span", "game", "command");

/* For each type: its element, that of a member, and the attributes that a member has of its own. */
static const struct {
    const char *element, *member, *attributes;
} FORMS[] = {
    [BOT_LIST] = {"list", "item", "name"},
    [BOT_DECK] = {"deck", "card", "name copies"},
    [BOT_CUP] = {"cup", "chit", "name copies"},
    [BOT_BOARD] = {"board", "space", "name at style adjacent"},
    [BOT_FACTIONS] = {"factions", "faction", "name side"},
};

const BotKind *bot_kind_of(const Bot *bot, const Domain *domain)
{
    for (int i = 0; i < bot->kind_count; i++)
        if (&bot->kinds[i].domain == domain)
            return &bot->kinds[i];
    return NULL;
}

static const char *member_title(const Position *at, const Domain *domain, int member)
{
    const BotKind *kind = bot_kind_of(bot_of(at->world), domain);

    if (kind->type != BOT_LIST)
        return kind->titles[member];

    int name = bot_read(at, kind->roll_call, member);

    return name == NONE ? NULL : names_text(at->world->names, name);
}

void bot_add_member(Compiler *compiler, BotKind *kind, const Node *node, const char *id,
                    const char *title)
{
    const char **ids = kind->ids;
    const Node *where = node ? node : kind->node;

    id = load_id_from(compiler->loader, id);
    if (kind->size == BOT_MEMBERS_LIMIT)
        load_fail(compiler->loader, where, "There is room for %d at most.", BOT_MEMBERS_LIMIT);
    if (id[0] == '\0' || strcmp(id, "none") == 0)
        load_fail(compiler->loader, where, "Nothing can be called \"%s\".", title);
    for (int other = 0; other < kind->size; other++)
        if (strcmp(ids[other], id) == 0)
            load_fail(compiler->loader, where, "\"%s\" is there twice.%s", title,
                      bot_is_deck(kind) ? " Give it copies=\"2\" instead." : "");
    kind->nodes[kind->size] = node;
    kind->titles[kind->size] = title;
    ids[kind->size++] = id;
}

static void read_members(Compiler *compiler, BotKind *kind)
{
    const char *element = FORMS[kind->type].member;

    script_allow_children(compiler, kind->node, load_format(compiler->loader, "mark %s", element));
    EACH_CHILD (node, kind->node, element) {
        const char *title = load_string(compiler->loader, node, "name");

        bot_add_member(compiler, kind, node, title, title);
    }
}

/* The places for items that the player will add are numbered, since their names are not known. */
static void read_items(Compiler *compiler, BotKind *list)
{
    Loader *loader = compiler->loader;
    int room =
        load_value_or(loader, list->node, "room", (Type)NUMBER(0, BOT_MEMBERS_LIMIT), USUAL_ROOM);

    script_allow(compiler, list->node, "name room", "");
    read_members(compiler, list);
    list->named = list->size;
    while (list->size < list->named + room) {
        const char *id = load_format(loader, "%s-%d", list->domain.name, list->size + 1);

        bot_add_member(compiler, list, NULL, id, id);
    }
    if (list->size == 0)
        load_fail(loader, list->node, "The list has no items, and no room for any.");
}

static void read_factions(Compiler *compiler, Bot *bot, BotKind *factions)
{
    script_allow(compiler, factions->node, "name", "");
    read_members(compiler, factions);
    bot->factions = factions;
    bot->sides = load_alloc(compiler->loader, factions->size, sizeof(int));
    for (int i = 0; i < factions->size; i++)
        bot->sides[i] = load_value_or(compiler->loader, factions->nodes[i], "side",
                                      (Type)NAMED(&SIDE_DOMAIN), BOT_ITSELF);
}

static const char *kind_name(Compiler *compiler, const Bot *bot, const Node *node, BotKindType type)
{
    const char *name = type >= BOT_BOARD ? node_attribute_or(node, "name", FORMS[type].member)
                                         : load_string(compiler->loader, node, "name");

    if (bot->kind_count == BOT_KINDS_LIMIT)
        load_fail(compiler->loader, node, "A bot may have at most %d lists, decks and cups in all.",
                  BOT_KINDS_LIMIT);
    if ((type == BOT_BOARD && bot->board.spaces) || (type == BOT_FACTIONS && bot->factions))
        load_fail(compiler->loader, node, "A bot has only one <%s>.", node->name);
    script_need_word(compiler, node, name);
    if (world_domain(compiler->world, name) || script_listed("game agenda", name))
        load_fail(compiler->loader, node, "The name \"%s\" is taken.", name);
    return name;
}

void bot_declare_kind(Compiler *compiler, Bot *bot, const Node *node)
{
    Loader *loader = compiler->loader;
    BotKind *kind = &bot->kinds[bot->kind_count];
    BotKindType type = BOT_LIST;
    const char *name;

    while (strcmp(FORMS[type].element, node->name) != 0)
        type++;
    name = kind_name(compiler, bot, node, type);
    *kind = (BotKind){{name, .title_if_known = member_title},
                      type,
                      node,
                      .nodes = load_alloc(loader, BOT_MEMBERS_LIMIT, sizeof(Node *)),
                      .titles = load_alloc(loader, BOT_MEMBERS_LIMIT, sizeof(char *))};
    kind->domain.words = kind->ids = load_alloc(loader, BOT_MEMBERS_LIMIT + 1, sizeof(char *));
    bot->domains[bot->kind_count++] = &kind->domain;
    if (type == BOT_LIST)
        read_items(compiler, kind);
    else if (type == BOT_FACTIONS)
        read_factions(compiler, bot, kind);
    else if (type == BOT_BOARD)
        bot_read_spaces(compiler, bot, kind);
    else
        deck_read_cards(compiler, kind, FORMS[type].member);
    if (kind->size == 0)
        load_fail(loader, node, "<%s> needs at least one <%s>.", node->name, FORMS[type].member);
}

/* ---- Tracks and marks. */

static bool has_only_a_max(const Name *name)
{
    return name->node && node_attribute(name->node, "max") && !node_attribute(name->node, "min") &&
           strcmp(name->node->name, "piece") != 0;
}

Type bot_saved_type(const Name *name)
{
    Type type = name->operand.type;

    if (has_only_a_max(name))
        type.min = -SCRIPT_NUMBER_LIMIT;
    return type;
}

Name *bot_declare_kept(Compiler *compiler, const Node *node, const Domain *on)
{
    Name *name;

    script_allow(compiler, node, "name start title show open lasts", TYPE_ATTRIBUTES);
    name = script_declare_kept(compiler, node, on);
    script_flag(compiler, node, "show", true);
    name->passing = load_value_or(compiler->loader, node, "lasts", (Type)NAMED(&SPANS), 0) == 1;
    name->secret = !script_flag(compiler, node, "open", true);
    if (has_only_a_max(name) && name->start >= 0)
        name->reach.low = name->operand.type.min = 0;
    return name;
}

Name *bot_declare_own(Compiler *compiler, const Node *node, const char *word, const Domain *on,
                      Type type, int members)
{
    Name *name = script_declare(compiler, node, word, on ? FROM_MARK : FROM_MEMORY, type);

    name->on = on;
    name->operand.fixed = true;
    name->operand.members = on ? domain_count(compiler->world, on) : members;
    name->operand.index = script_reserve(compiler, node, name->operand.members);
    return name;
}

Name *bot_declare_function(Compiler *compiler, const char *word, const Domain *on, Type type,
                           int (*work)(Machine *machine, const Operand *self), const void *data)
{
    bool taken = script_find(compiler, word, on) != NULL;
    Name *name = script_declare(compiler, NULL, word, FROM_FUNCTION, type);

    name->on = on;
    name->ended = taken;
    name->operand =
        (Operand){FROM_FUNCTION, .type = type, .fixed = true, .work = work, .data = data};
    return name;
}

void bot_declare_marks(Compiler *compiler, Bot *bot, BotKind *kind)
{
    Loader *loader = compiler->loader;
    const char *reserved = kind->type == BOT_LIST ? "name copies" : FORMS[kind->type].attributes;

    kind->marks = load_alloc(
        loader, node_count(kind->node, "mark") + node_count(kind->node, "piece"), sizeof(Name *));
    if (kind->type == BOT_LIST)
        kind->roll_call =
            bot_declare_own(compiler, kind->node, "name", &kind->domain, (Type)TEXT, 0);
    if (bot_is_deck(kind))
        deck_declare_state(compiler, kind);
    EACH_CHILD (node, kind->node, "mark")
        kind->marks[kind->mark_count++] = bot_declare_kept(compiler, node, &kind->domain);
    if (kind->type == BOT_BOARD)
        bot_declare_pieces(compiler, bot);
    for (int i = 0; i < kind->mark_count; i++)
        if (script_listed(reserved, kind->marks[i]->word) ||
            strcmp(kind->marks[i]->word, kind->domain.name) == 0)
            load_fail(loader, kind->marks[i]->node, "A mark here cannot be called \"%s\".",
                      kind->marks[i]->word);
}

void bot_stock(Compiler *compiler, Bot *bot, const BotKind *kind)
{
    Loader *loader = compiler->loader;
    const char *marks = "";

    for (int i = 0; i < kind->mark_count; i++)
        marks = load_format(loader, "%s %s", marks, kind->marks[i]->word);
    for (int member = 0; member < kind->size; member++) {
        const Node *node = kind->nodes[member];

        if (!node)
            continue;
        script_allow(compiler, node, FORMS[kind->type].attributes, marks);
        if (!bot_is_deck(kind))
            script_allow_children(compiler, node, "");
        for (int i = 0; i < kind->mark_count; i++) {
            const Name *mark = kind->marks[i];
            int *value = &bot->first_memory[mark->operand.index + member];

            *value = load_value_or(loader, node, mark->word, bot_saved_type(mark), *value);
        }
        if (kind->type == BOT_LIST)
            bot->first_memory[kind->roll_call->operand.index + member] =
                load_value(loader, node, "name", (Type)TEXT);
    }
    if (bot_is_deck(kind))
        deck_stock(compiler, kind, bot->first_memory);
}
