/* Tailors the system to one <bot> file: its tracks and marks become the fields of the state. */
#include "systems/bot/decks.h"

#include <string.h>

static const char PARTS[] = "about setting option track value list deck cup board factions table "
                            "routine start command include";

static void start(Ruling *ruling, const Step *step)
{
    const Program *program = &bot_of(ruling->at.world)->start;
    Machine machine = {.ruling = ruling, .memory = bot_memory(ruling)};
    int locals[SCRIPT_LOCALS_LIMIT];

    (void)step;
    script_begin(&machine, program, locals);
    bot_run(&machine, program);
}

static void prompt(const Position *at, const Step *step, Line *out)
{
    const Bot *bot = bot_of(at->world);
    int count = 0, told = 0;

    (void)step;
    for (int i = 0; i < bot->verb_count; i++)
        count += !(bot->verbs[i]->flags & VERB_YIELDS);
    line_add(out, OPENS_TYPED "Type ");
    for (int i = 0; i < bot->verb_count; i++)
        if (!(bot->verbs[i]->flags & VERB_YIELDS))
            line_add_item(out, bot->verbs[i]->name, told++, count, "or");
    line_add(out, ".");
}

static void set_up(Ruling *ruling)
{
    const Bot *bot = bot_of(ruling->at.world);

    memcpy(bot_memory(ruling), bot->first_memory, (size_t)bot->memory_size * sizeof(int));
    ruling->state->turn = 1;
    SCHEDULE(ruling, {BOT_STEP_START, BOT_PLAYER}, {BOT_STEP_COMMANDS, BOT_PLAYER});
}

static void standing(const Position *at, Standing *unknown)
{
    (void)at;
    *unknown = (Standing){0}; /* it knows nothing of how the game is won */
}

static bool sound(const Position *at, Line *why)
{
    const Bot *bot = bot_of(at->world);
    const State *state = at->state;

    if (state->outcome == NONE && state->depth > 0 && state->agenda[0].type != BOT_STEP_COMMANDS)
        return refuse(why, "The bot would never wait for a command.");
    for (const BotKind *kind = bot->kinds; kind < bot->kinds + bot->kind_count; kind++)
        if (bot_is_deck(kind) && !pile_sound((Pile){kind, bot_reader(&(Ruling){*at}).memory}, why))
            return false;
    return true;
}

static bool lawful(const Position *at, Line *why)
{
    return bot_within_stock(&bot_of(at->world)->board, bot_memory_at(at), why);
}

/* ---- Loading. */

static void declare_track(Compiler *compiler, Bot *bot, const Node *node)
{
    if (bot->track_count == BOT_TRACKS_LIMIT)
        load_fail(compiler->loader, node, "A bot may have at most %d tracks.", BOT_TRACKS_LIMIT);
    bot->tracks[bot->track_count++] = bot_declare_kept(compiler, node, NULL);
}

static void declare_all(Compiler *compiler, Bot *bot, const Node *root)
{
    script_allow_children(compiler, root, PARTS);
    for (const Node *node = root->child; node; node = node->next)
        if (!script_declare_part(compiler, node) && strcmp(node->name, "setting") == 0)
            script_declare_setting(compiler, node);
    for (const Node *node = root->child; node; node = node->next)
        if (script_listed("list deck cup board factions", node->name))
            bot_declare_kind(compiler, bot, node);
    if (bot->board.spaces) /* first, since any track or mark may hold a kind of piece */
        bot_declare_marks(compiler, bot, bot->board.spaces);
    EACH_CHILD (node, root, "track")
        declare_track(compiler, bot, node);
    for (int i = 0; i < bot->kind_count; i++)
        if (bot->kinds[i].type != BOT_BOARD)
            bot_declare_marks(compiler, bot, &bot->kinds[i]);
    EACH_CHILD (node, root, "value")
        script_declare_value(compiler, node);
    for (int i = 0; i < bot->kind_count; i++)
        if (bot_is_deck(&bot->kinds[i]))
            deck_declare_counts(compiler, &bot->kinds[i]);
}

static void fill_memory(Compiler *compiler, Bot *bot)
{
    Line why = {0};

    bot->memory_size = compiler->memory_size;
    bot->first_memory = load_alloc(compiler->loader, bot->memory_size, sizeof(int));
    script_start_memory(script_kept_names(compiler), bot->first_memory);
    for (int i = 0; i < bot->kind_count; i++)
        bot_stock(compiler, bot, &bot->kinds[i]);
    if (!bot_within_stock(&bot->board, bot->first_memory, &why))
        load_fail(compiler->loader, bot->board.spaces->node, "%s", why.text);
}

/* What only closed instructions store in is a secret, unless it says that it is open. */
static void find_secrets(Compiler *compiler, Bot *bot)
{
    for (Name *name = compiler->names; name; name = name->next) {
        bool kept = name->operand.origin == FROM_MEMORY || name->operand.origin == FROM_MARK;

        if (kept && name->stored_secretly && !name->stored_openly &&
            !node_attribute(name->node, "open") && strcmp(name->node->name, "piece") != 0)
            name->secret = true;
        bot->system.keeps_secrets |= name->secret;
    }
    bot->system.keeps_secrets |= compiler->closed;
}

/* The fields of the marks on one kind; or, with none, of the tracks. */
static Group group_for(Loader *loader, const Bot *bot, const Domain *on)
{
    Field *fields;
    int count = 0;

    for (const Name *name = bot->names; name; name = name->next)
        count += name->on == on;
    fields = load_alloc(loader, count + 1, sizeof(Field));
    count = 0;
    for (const Name *name = bot->names; name; name = name->next)
        if (name->on == on)
            fields[count++] = (Field){name->word,
                                      (size_t)name->operand.index * sizeof(int),
                                      bot_saved_type(name),
                                      name->start,
                                      name->secret ? seen_by_referee : NULL,
                                      !on && name->operand.members > 1 ? name->operand.members : 0,
                                      .internal = name->word[0] == '#'};
    return (Group){on ? on->name : NULL, on, offsetof(BotState, memory), sizeof(int), fields};
}

static void make_fields(Compiler *compiler, Bot *bot)
{
    Loader *loader = compiler->loader;
    Group *groups = load_alloc(loader, BOT_KINDS_LIMIT + 2, sizeof(Group));

    bot->names = script_kept_names(compiler);
    bot->system.groups = groups;
    world_use_system(load_world(loader), &bot->system);
    load_state_size(loader, sizeof(BotState) + (size_t)bot->memory_size * sizeof(int));
    groups[0] = group_for(loader, bot, NULL);
    for (int i = 0; i < bot->kind_count; i++)
        groups[i + 1] = group_for(loader, bot, &bot->kinds[i].domain);
}

static void compile_start(Compiler *compiler, Bot *bot, const Node *root)
{
    const Node *node = node_child(root, "start");

    if (node && node_sibling(node))
        load_fail(compiler->loader, node_sibling(node), "A bot has only one <start>.");
    if (node)
        script_allow(compiler, node, "", "");
    bot->start = script_program(compiler, node ? script_block(compiler, node, "") : NULL);
}

/* The lists' verbs come first, since no other may take their names. */
static void add_verbs(Compiler *compiler, Bot *bot)
{
    const BotKind *end = bot->kinds + bot->kind_count;

    for (const BotKind *kind = bot->kinds; kind < end; kind++)
        if (kind->type == BOT_LIST)
            bot_add_keeping_verbs(compiler, bot, kind);
    for (const BotKind *kind = bot->kinds; kind < end; kind++)
        if (bot_is_deck(kind))
            deck_add_verbs(compiler, bot, kind);
        else if (kind->type != BOT_LIST)
            bot_add_keeping_verbs(compiler, bot, kind);
    bot_add_board_verbs(compiler, bot);
    bot_add_track_verb(compiler, bot);
    bot_add_verb(compiler, bot, bot->root, &BOT_END);
}

static void tailor(Loader *loader, World *world, const Node *scenario)
{
    Bot *bot = load_alloc(loader, 1, sizeof(Bot));

    bot->root = bot_splice_parts(loader, scenario);
    bot->system = BOT_SYSTEM;
    bot->steps[BOT_STEP_START] = (StepType){"start", .run = start};
    bot->steps[BOT_STEP_COMMANDS] =
        (StepType){"commands", scenario->document->id, .verbs = bot->verbs, .prompt = prompt,
                   .always_ask = true};
    bot->system.steps = bot->steps;
    bot->system.step_count = BOT_STEP_COUNT;
    bot->system.domains = bot->domains;
    bot->system.procedures = bot->procedures;
    world_use_system(world, &bot->system);
    world->rules = bot;
    bot->system.options = bot_read_options(loader, bot->root);
}

static void load(Loader *loader, World *world, const Node *scenario)
{
    Compiler compiler = script_compiler(loader, "");
    Bot *bot = (Bot *)(uintptr_t)world->rules; /* as `tailor` left it */
    const Node *root = bot->root;

    compiler.dialect = BOT_KEYWORDS;
    compiler.self_contained = compiler.tabletop = true;
    script_enter(&compiler, root);
    declare_all(&compiler, bot, root);
    fill_memory(&compiler, bot);
    for (Name *name = compiler.names; name; name = name->next)
        if (name->derived)
            script_check_value(&compiler, name);
    bot_compile_gauges(&compiler, bot);

    cards_compile_own(&compiler, bot);
    compile_start(&compiler, bot, root);
    if (!node_child(root, "command"))
        load_fail(loader, scenario, "A bot needs at least one <command>.");
    EACH_CHILD (node, root, "command")
        bot_compile_command(&compiler, bot, node);
    find_secrets(&compiler, bot);
    make_fields(&compiler, bot);
    add_verbs(&compiler, bot);
    script_finish(&compiler);
}

const System BOT_SYSTEM = {
    .id = "bots",
    .title = "Your own bot",
    .about = "A paper opponent for any board game, from one XML file.",
    .revision = 2,
    .scenario_kind = "bot",
    .turn_limit = LAST_TURN,
    .sides = {"player", "bot"},
    .side_titles = {"Player", "Bot"},
    .groups = (const Group[]){{0}},
    .domains = (const Domain *const[]){NULL},
    .procedures = (const Procedure *const[]){NULL},
    .tailor = tailor,
    .load = load,
    .set_up = set_up,
    .view = bot_view,
    .standing = standing,
    .sound = sound,
    .lawful = lawful,
};
