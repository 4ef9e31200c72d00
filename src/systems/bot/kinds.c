/* A bot's lists, decks and cups: each is a domain, with marks on its members. */
#include "systems/bot/bot.h"

#include <string.h>

enum { USUAL_ROOM = 24, MEMBERS_LIMIT = 200, COPIES_LIMIT = 200 };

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

static const char *member_element(const BotKind *kind)
{
    return kind->type == BOT_LIST ? "item" : kind->type == BOT_DECK ? "card" : "chit";
}

static void take_id(Compiler *compiler, BotKind *kind, const Node *node, const char **ids,
                    const char *title)
{
    const char *id = load_id_from(compiler->loader, title);

    if (kind->size == MEMBERS_LIMIT)
        load_fail(compiler->loader, node, "There is room for %d at most.", MEMBERS_LIMIT);
    if (id[0] == '\0' || strcmp(id, "none") == 0)
        load_fail(compiler->loader, node, "Nothing can be called \"%s\".", title);
    for (int other = 0; other < kind->size; other++)
        if (strcmp(ids[other], id) == 0)
            load_fail(compiler->loader, node, "\"%s\" is there twice.%s", title,
                      kind->type == BOT_LIST ? "" : " Give it copies=\"2\" instead.");
    ids[kind->size++] = id;
}

/* The places for items that the player will add are numbered, since their names are not known. */
static void read_items(Compiler *compiler, BotKind *list, const char **ids)
{
    Loader *loader = compiler->loader;
    int room =
        load_value_or(loader, list->node, "room", (Type)NUMBER(0, MEMBERS_LIMIT), USUAL_ROOM);

    script_allow(compiler, list->node, "name room", "");
    script_allow_children(compiler, list->node, "mark item");
    EACH_CHILD (node, list->node, "item")
        take_id(compiler, list, node, ids, load_string(loader, node, "name"));
    list->named = list->size;
    while (list->size < list->named + room)
        take_id(compiler, list, list->node, ids,
                load_format(loader, "%s-%d", list->domain.name, list->size + 1));
    if (list->size == 0)
        load_fail(loader, list->node, "The list has no items, and no room for any.");
}

static void read_cards(Compiler *compiler, BotKind *deck, const char **ids)
{
    Loader *loader = compiler->loader;
    const char *element = member_element(deck);

    script_allow(compiler, deck->node, "name", "");
    script_allow_children(compiler, deck->node, load_format(loader, "mark %s", element));
    deck->titles = load_alloc(loader, MEMBERS_LIMIT, sizeof(char *));
    deck->texts = load_alloc(loader, MEMBERS_LIMIT, sizeof(char *));
    deck->copies = load_alloc(loader, MEMBERS_LIMIT, sizeof(int));
    EACH_CHILD (node, deck->node, element) {
        int card = deck->size;

        take_id(compiler, deck, node, ids, load_string(loader, node, "name"));
        deck->titles[card] = node_attribute(node, "name");
        deck->texts[card] = node->text;
        deck->copies[card] =
            load_value_or(loader, node, "copies", (Type)NUMBER(1, COPIES_LIMIT), 1);
    }
    if (deck->size == 0)
        load_fail(loader, deck->node, "<%s> needs at least one <%s>.", deck->node->name, element);
}

void bot_declare_kind(Compiler *compiler, Bot *bot, const Node *node)
{
    const char *name = load_string(compiler->loader, node, "name");
    const char **ids = load_alloc(compiler->loader, MEMBERS_LIMIT + 1, sizeof(char *));
    BotKind *kind;

    if (bot->kind_count == BOT_KINDS_LIMIT)
        load_fail(compiler->loader, node, "A bot may have at most %d lists, decks and cups in all.",
                  BOT_KINDS_LIMIT);
    script_need_word(compiler, node, name);
    if (world_domain(compiler->world, name) || script_listed("game agenda", name))
        load_fail(compiler->loader, node, "The name \"%s\" is taken.", name);

    kind = &bot->kinds[bot->kind_count];
    kind->domain = (Domain){name, ids, .title_if_known = member_title};
    kind->node = node;
    kind->type = strcmp(node->name, "list") == 0   ? BOT_LIST
                 : strcmp(node->name, "deck") == 0 ? BOT_DECK
                                                   : BOT_CUP;
    if (kind->type == BOT_LIST)
        read_items(compiler, kind, ids);
    else
        read_cards(compiler, kind, ids);
    bot->domains[bot->kind_count++] = &kind->domain;
}

static const Name *declare_roll_call(Compiler *compiler, const BotKind *kind)
{
    bool listed = kind->type == BOT_LIST;
    Name *name = script_declare(compiler, kind->node, listed ? "name" : "left", FROM_MARK,
                                listed ? (Type)TEXT : (Type)NUMBER(0, COPIES_LIMIT));

    name->on = &kind->domain;
    name->operand.fixed = true;
    name->operand.members = kind->size;
    name->operand.index = script_reserve(compiler, kind->node, kind->size);
    return name;
}

void bot_declare_marks(Compiler *compiler, BotKind *kind)
{
    kind->roll_call = declare_roll_call(compiler, kind);
    EACH_CHILD (node, kind->node, "mark") {
        const Name *mark;

        if (kind->mark_count == BOT_MARKS_LIMIT)
            load_fail(compiler->loader, node, "There may be at most %d marks here.",
                      BOT_MARKS_LIMIT);
        script_allow(compiler, node, "name start title", TYPE_ATTRIBUTES);
        mark = script_declare_kept(compiler, node, &kind->domain);
        if (script_listed("name copies", mark->word) || strcmp(mark->word, kind->domain.name) == 0)
            load_fail(compiler->loader, node, "A mark here cannot be called \"%s\".", mark->word);
        kind->marks[kind->mark_count++] = mark;
    }
}

static void read_marks(Compiler *compiler, Bot *bot, const BotKind *kind, const Node *node,
                       int member)
{
    Line allowed = {0};

    for (int i = 0; i < kind->mark_count; i++) {
        const Name *mark = kind->marks[i];
        int *value = &bot->first_memory[mark->operand.index + member];

        line_add(&allowed, "%s ", mark->word);
        *value = load_value_or(compiler->loader, node, mark->word, mark->operand.type, *value);
    }
    script_allow(compiler, node, kind->type == BOT_LIST ? "name" : "name copies", allowed.text);
    script_allow_children(compiler, node, "");
}

void bot_stock(Compiler *compiler, Bot *bot, const BotKind *kind)
{
    int *roll_call = &bot->first_memory[kind->roll_call->operand.index];
    int member = 0;

    EACH_CHILD (node, kind->node, member_element(kind)) {
        read_marks(compiler, bot, kind, node, member);
        roll_call[member] = kind->type == BOT_LIST
                                ? load_value(compiler->loader, node, "name", (Type)TEXT)
                                : kind->copies[member];
        member++;
    }
}
