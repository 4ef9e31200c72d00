/* Loads a doctrine with those that it extends, and runs its decisions. */
#include "doctrine.h"

#include "core/engine/system.h"
#include "core/grammar/grammar.h"

#include <string.h>

enum { LINEAGE_LIMIT = 8 };

/* ---- Deciding. */

/* The first listed choice of a verb. */
static bool first_choice(Sight *sight, const Verb *verb, Command *command)
{
    int pieces[PIECES_LIMIT];
    int count = verb->pieces ? sight_pieces(sight, verb, pieces) : 1;

    for (int i = 0; i < count; i++) {
        const Choices *choices = sight_choices(sight, verb, verb->pieces ? pieces[i] : NONE);

        if (choices->count > 0) {
            *command = choices->command[0];
            return true;
        }
    }
    return false;
}

static bool fall_back(Sight *sight, Command *command)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int count = sight_verbs(sight, verbs);

    for (int i = 0; i < count; i++)
        if (verbs[i]->list && strcmp(verbs[i]->name, "done") == 0 &&
            first_choice(sight, verbs[i], command))
            return true;
    for (int i = 0; i < count; i++)
        if (verbs[i]->list && first_choice(sight, verbs[i], command))
            return true;
    return false;
}

void explain_plainly(Ruling *mind, Audience audience, const char *text, const char *gist,
                     const char *motive)
{
    if (listening(mind))
        mind->witness.hear(mind->witness.context,
                           &(Event){EVENT_WHY, NULL, audience, text, .literal = true, .gist = gist,
                                    .motive = motive});
}

static void explain_fallback(const Doctrine *doctrine, Machine *machine)
{
    Line text = {0};

    line_add(&text, "The doctrine has nothing more to choose, so: ");
    command_write(doctrine->world, machine->chosen, &text);
    line_add(&text, ".");

    explain_plainly(machine->ruling, doctrine->open ? EVERYONE : only(machine->step->side),
                    text.text, "", NULL);
}

bool doctrine_decide(const Doctrine *doctrine, Thought *thought, Steering *steering,
                     Command *command)
{
    const Bar *bars[BARS_LIMIT];
    int bar_locals[SCRIPT_LOCALS_LIMIT];
    Staff staff = {{.ruling = thought->mind,
                    .memory = thought->memory,
                    .sight = thought->sight,
                    .step = sight_step(thought->sight),
                    .chosen = command,
                    .steering = steering},
                   .bar = bars,
                   .bar_locals = bar_locals};
    Machine *machine = &staff.machine;
    int locals[SCRIPT_LOCALS_LIMIT];
    Flow flow = FLOW_ON;

    for (const Article *article = doctrine->steps[machine->step->type]; article && flow == FLOW_ON;
         article = article->next) {
        script_begin(machine, &article->program, locals);
        if (script_applies(machine, &article->clause))
            flow = script_run(machine, article->program.first);
    }
    if (flow == FLOW_CHOSEN)
        return true;
    if (!fall_back(thought->sight, command))
        return false;
    sight_cite(thought->sight, doctrine->root);
    if (listening(thought->mind))
        explain_fallback(doctrine, machine);
    return true;
}

static bool decide_by_doctrine(const Player *self, Thought *thought, Command *command)
{
    return doctrine_decide((const Doctrine *)self, thought, NULL, command);
}

const Doctrine *as_doctrine(const Player *player)
{
    return player->decide == decide_by_doctrine ? (const Doctrine *)player : NULL;
}

/* ---- Loading. */

typedef struct Order {
    const char *id;
    int side;
    bool counted;
    Doctrine *doctrine;
} Order;

/* Fills in the document and its ancestors, nearest first; returns how many. */
static int read_lineage(Loader *loader, const char *id, const Node *lineage[LINEAGE_LIMIT])
{
    int count = 0;

    for (const Node *from = NULL; id; id = node_attribute(from, "extends")) {
        if (count == LINEAGE_LIMIT)
            load_fail(loader, lineage[0],
                      "A doctrine cannot extend itself, or more than %d others in a chain.",
                      LINEAGE_LIMIT - 1);
        from = lineage[count++] = load_document(loader, from, "doctrine", id);

        int mode = (int)load_world(loader)->mode;

        if (load_value_or(loader, from, "mode", (Type)NAMED(&MODE_DOMAIN), mode) != mode)
            load_fail_as(loader, REFUSED_FOR_MODE, from, "This doctrine is %s `salient referee`.",
                         mode == MODE_PLAY ? "only for" : "not for");
    }
    return count;
}

static void declare_settings(Compiler *compiler, const Node *root)
{
    script_allow_children(compiler, root, "about setting track mark value table routine decision");
    for (const Node *node = root->child; node; node = node->next)
        if (!script_declare_part(compiler, node) && strcmp(node->name, "setting") == 0)
            script_declare_setting(compiler, node);
}

static void declare_memory(Compiler *compiler, const Node *root)
{
    for (const Node *node = root->child; node; node = node->next) {
        if (strcmp(node->name, "track") == 0) {
            script_allow(compiler, node, "name start", TYPE_ATTRIBUTES);
            script_declare_kept(compiler, node, NULL);
        } else if (strcmp(node->name, "mark") == 0) {
            script_allow(compiler, node, "name start on", TYPE_ATTRIBUTES);
            script_declare_kept(compiler, node, script_kind(compiler, node, "on"));
        } else if (strcmp(node->name, "value") == 0) {
            script_declare_value(compiler, node);
        }
    }
}

static int find_step(Compiler *compiler, const Node *node, const char *name)
{
    const System *system = compiler->world->system;
    Nearest nearest = {name};

    for (int type = 0; type < system->step_count; type++) {
        if (!system->steps[type].verbs)
            continue;
        if (strcmp(system->steps[type].name, name) == 0)
            return type;
        nearest_offer(&nearest, system->steps[type].name);
    }
    script_unknown(compiler, node, "decision step", &nearest);
}

static void compile_article(Compiler *compiler, const Node *node, int type, Doctrine *doctrine)
{
    Surroundings outside = compiler->around;
    Article *article = SCRIPT_NEW(compiler, Article);
    Article **link = &doctrine->steps[type];

    compiler->step = &compiler->world->system->steps[type];
    article->clause = script_open_clause(compiler, node, "step key", true);
    compiler->around.key = script_flag(compiler, node, "key", false);
    article->program = script_program(compiler, script_block(compiler, node, "about"));
    compiler->around = outside;

    while (*link)
        link = &(*link)->next;
    *link = article;
}

static void compile_decisions(Compiler *compiler, const Node *root, Doctrine *doctrine)
{
    compiler->around = (Surroundings){0};
    script_enter(compiler, root);
    doctrine->open = compiler->around.open;
    EACH_CHILD (node, root, "decision") {
        const char **step =
            load_words(compiler->loader, load_string(compiler->loader, node, "step"), NULL);

        if (!*step)
            load_fail(compiler->loader, node, "<decision> needs the name of a step.");
        for (; *step; step++)
            compile_article(compiler, node, find_step(compiler, node, *step), doctrine);
    }
}

static void keep_own(Noted **list, const Document *own)
{
    while (*list)
        if ((*list)->node->document == own)
            list = &(*list)->next;
        else
            *list = (*list)->next;
}

/* What an heir inherits may serve only a routine that it has replaced, so each doctrine is warned
 * of its own unused parts alone. */
static void overlook_inherited(Compiler *compiler, const Document *own)
{
    for (Name *name = compiler->names; name; name = name->next)
        name->read |= name->node && name->node->document != own;
    keep_own(&compiler->routines, own);
    keep_own(&compiler->tables, own);
}

static void compile_doctrine(Loader *loader, void *data)
{
    Order *order = data;
    const World *world = load_world(loader);
    const char *user = domain_id(world, &DECIDER_DOMAIN, order->side);
    Compiler compiler =
        script_compiler(loader, order->counted ? load_format(loader, "%s by ", user) : NULL);
    Doctrine *doctrine = SCRIPT_NEW(&compiler, Doctrine);
    const Node *lineage[LINEAGE_LIMIT];
    int count = read_lineage(loader, order->id, lineage);

    compiler.dialect = DOCTRINE_KEYWORDS;
    compiler.lineage = lineage;
    compiler.generations = count;
    compiler.insiders = only(order->side);
    doctrine->world = world;
    doctrine->root = lineage[0];
    doctrine->steps = load_alloc(loader, world->system->step_count, sizeof(Article *));

    for (int i = count - 1; i >= 0; i--)
        declare_settings(&compiler, lineage[i]);
    for (int i = count - 1; i >= 0; i--)
        declare_memory(&compiler, lineage[i]);
    for (int i = 0; i < count; i++)
        compile_decisions(&compiler, lineage[i], doctrine);
    overlook_inherited(&compiler, doctrine->root->document);
    script_finish(&compiler);

    doctrine->kept = script_kept_names(&compiler);
    doctrine->namesakes = compiler.namesakes;
    doctrine->progress = compiler.progress;
    doctrine->player = (Player){.name = load_format(loader, "%s", order->id),
                                .memory_size = compiler.memory_size,
                                .decide = decide_by_doctrine,
                                .forget = doctrine_forget,
                                .save = doctrine_save,
                                .recall = doctrine_recall};
    order->doctrine = doctrine;
}

static const char *doctrine_id(World *world, const char *name, int side, Line *why)
{
    const System *system = world->system;
    const Document *document;

    if (strcmp(name, "table") == 0) {
        name = system->doctrine ? system->doctrine(world, side) : NULL;
        if (!name)
            refuse(why, "%s has no doctrine for %s.", system->id, side_title(world, side));
        return name;
    }
    if (!names_a_file(name))
        return name;

    document = library_add_file(world->library, name, why);
    if (document && strcmp(document->system, system->id) != 0) {
        refuse(why, "%s:%d: This is for %s, not %s.", document->path, document->root->line,
               document->system, system->id);
        return NULL;
    }
    return document ? document->id : NULL;
}

const Doctrine *doctrine_load(World *world, const char *name, int side, bool counted, Line *why)
{
    Order order = {doctrine_id(world, name, side, why), side, counted};

    return order.id && world_extend(world, compile_doctrine, &order, why) ? order.doctrine : NULL;
}
