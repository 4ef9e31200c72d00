/* Tailors the system to one <bot> file: its tracks and marks become the fields of the state. */
#include "systems/bot/bot.h"

#include <string.h>

static const char PARTS[] = "about setting track list deck cup table routine start command";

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

    (void)step;
    line_add(out, OPENS_TYPED "Type ");
    for (int i = 0; i < bot->verb_count; i++)
        line_add_item(out, bot->verbs[i]->name, i, bot->verb_count, "or");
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
        for (int card = 0; kind->type != BOT_LIST && card < kind->size; card++)
            if (bot_read(at, kind->roll_call, card) > kind->copies[card])
                return refuse(why, "There %s only %d of %s in all.",
                              kind->copies[card] == 1 ? "is" : "are", kind->copies[card],
                              kind->titles[card]);
    return true;
}

/* ---- Loading. */

static void declare_track(Compiler *compiler, Bot *bot, const Node *node)
{
    if (bot->track_count == BOT_TRACKS_LIMIT)
        load_fail(compiler->loader, node, "A bot may have at most %d tracks.", BOT_TRACKS_LIMIT);
    script_allow(compiler, node, "name start title", TYPE_ATTRIBUTES);
    bot->tracks[bot->track_count++] = script_declare_kept(compiler, node, NULL);
}

static void declare_all(Compiler *compiler, Bot *bot, const Node *root)
{
    script_allow_children(compiler, root, PARTS);
    for (const Node *node = root->child; node; node = node->next)
        if (!script_declare_part(compiler, node) && strcmp(node->name, "setting") == 0)
            script_declare_setting(compiler, node);
    for (const Node *node = root->child; node; node = node->next)
        if (script_listed("list deck cup", node->name))
            bot_declare_kind(compiler, bot, node);
    EACH_CHILD (node, root, "track")
        declare_track(compiler, bot, node);
    for (int i = 0; i < bot->kind_count; i++)
        bot_declare_marks(compiler, &bot->kinds[i]);
}

static void fill_memory(Compiler *compiler, Bot *bot)
{
    bot->names = script_kept_names(compiler);
    bot->memory_size = compiler->memory_size;
    bot->first_memory = load_alloc(compiler->loader, bot->memory_size, sizeof(int));
    script_start_memory(bot->names, bot->first_memory);
    for (int i = 0; i < bot->kind_count; i++)
        bot_stock(compiler, bot, &bot->kinds[i]);
}

/* The fields of the marks on one kind; or, with none, of the tracks. */
static Group group_for(Loader *loader, const Bot *bot, const Domain *on)
{
    Field *fields = load_alloc(loader, BOT_TRACKS_LIMIT + 1, sizeof(Field));
    int count = 0;

    for (const Name *name = bot->names; name; name = name->next)
        if (name->on == on)
            fields[count++] = (Field){name->word, (size_t)name->operand.index * sizeof(int),
                                      name->operand.type, name->start};
    return (Group){on ? on->name : NULL, on, offsetof(BotState, memory), sizeof(int), fields};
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

static void load(Loader *loader, World *world, const Node *root)
{
    Compiler compiler = script_compiler(loader, "");
    Bot *bot = SCRIPT_NEW(&compiler, Bot);
    Group *groups = load_alloc(loader, BOT_KINDS_LIMIT + 2, sizeof(Group));

    bot->system = BOT_SYSTEM;
    bot->steps[BOT_STEP_START] = (StepType){"start", .run = start};
    bot->steps[BOT_STEP_COMMANDS] = (StepType){"commands", root->document->id, .verbs = bot->verbs,
                                               .prompt = prompt, .always_ask = true};
    bot->system.steps = bot->steps;
    bot->system.step_count = BOT_STEP_COUNT;
    bot->system.domains = bot->domains;
    bot->system.procedures = bot->procedures;
    bot->system.groups = groups;
    world_use_system(world, &bot->system);
    world->rules = bot;

    compiler.dialect = BOT_KEYWORDS;
    compiler.self_contained = true;
    script_enter(&compiler, root);
    declare_all(&compiler, bot, root);
    fill_memory(&compiler, bot);
    load_state_size(loader, sizeof(BotState) + (size_t)bot->memory_size * sizeof(int));
    groups[0] = group_for(loader, bot, NULL);
    for (int i = 0; i < bot->kind_count; i++)
        groups[i + 1] = group_for(loader, bot, &bot->kinds[i].domain);

    compile_start(&compiler, bot, root);
    if (!node_child(root, "command"))
        load_fail(loader, root, "A bot needs at least one <command>.");
    EACH_CHILD (node, root, "command")
        bot_compile_command(&compiler, bot, node);
    for (int i = 0; i < bot->kind_count; i++)
        if (bot->kinds[i].type == BOT_LIST)
            bot_add_list_verbs(&compiler, bot, &bot->kinds[i]);
    bot_add_verb(&compiler, bot, root, &BOT_END);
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
    .load = load,
    .set_up = set_up,
    .view = bot_view,
    .standing = standing,
    .sound = sound,
};
