/* Compiles blocks of instructions: what all have in common, <if> and <else>, and routines. */
#include "core/script/compiler.h"

#include "core/model/world.h"

#include <string.h>

/* Routines are compiled afresh at each <do>, so a small file could otherwise be vast. */
enum { INSTRUCTIONS_LIMIT = 50000, NESTING_LIMIT = 100 };

/* Each level of <each> holds its runners on the stack. The others are for one run at its worst. */
enum { LOOPS_LIMIT = 8, WORK_LIMIT = 2000000, TESTS_LIMIT = 1000000000 };

Compiler script_compiler(Loader *loader, const char *user)
{
    return (Compiler){.loader = loader,
                      .world = load_world(loader),
                      .user = user,
                      .around = {.open = true},
                      .frame = {.locals_limit = SCRIPT_LOCALS_LIMIT}};
}

bool script_listed(const char *list, const char *word)
{
    size_t length = strlen(word);

    for (const char *at = list; length > 0 && (at = strstr(at, word)) != NULL; at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

static void offer_list(Compiler *compiler, Nearest *nearest, const char *list)
{
    for (const char **word = load_words(compiler->loader, list, NULL); *word; word++)
        nearest_offer(nearest, *word);
}

_Noreturn void script_unknown(Compiler *compiler, const Node *node, const char *what,
                              const Nearest *nearest)
{
    load_fail_near(compiler->loader, node, nearest, "There is no %s \"%s\".", what, nearest->typed);
}

void script_allow(Compiler *compiler, const Node *node, const char *these, const char *those)
{
    for (const char *const *attribute = node->attributes; *attribute; attribute += 2) {
        Nearest nearest = {*attribute};

        if (script_listed(these, *attribute) || script_listed(those, *attribute))
            continue;
        offer_list(compiler, &nearest, these);
        offer_list(compiler, &nearest, those);
        load_fail_near(compiler->loader, node, &nearest, "<%s> has no attribute \"%s\".",
                       node->name, *attribute);
    }
}

void script_allow_children(Compiler *compiler, const Node *node, const char *these)
{
    for (const Node *child = node->child; child; child = child->next) {
        Nearest nearest = {child->name};

        if (script_listed(these, child->name))
            continue;
        offer_list(compiler, &nearest, these);
        load_fail_near(compiler->loader, child, &nearest, "<%s> cannot go inside <%s>.",
                       child->name, node->name);
    }
}

bool script_flag(Compiler *compiler, const Node *node, const char *attribute, bool fallback)
{
    return load_value_or(compiler->loader, node, attribute, (Type)FLAG, fallback) != 0;
}

Noted *script_note(Compiler *compiler, Noted **list, const Node *node, const void *thing)
{
    Noted *noted = SCRIPT_NEW(compiler, Noted);

    *noted = (Noted){.node = node, .thing = thing, .next = *list};
    *list = noted;
    return noted;
}

static const Noted *find_noted(const Noted *list, const Node *node)
{
    while (list && list->node != node)
        list = list->next;
    return list;
}

void script_warn(Compiler *compiler, const Node *node, const char *text)
{
    if (find_noted(compiler->warned, node))
        return;
    script_note(compiler, &compiler->warned, node, NULL);
    load_warn(compiler->loader, node, "%s", text);
}

static int new_tally(Compiler *compiler, const Node *node)
{
    static const char *const TELLING[] = {"step", "verb", "name", "routine", "of", "when"};
    const Noted *known = find_noted(compiler->tallies, node);
    Line name = {0};
    int counter;

    if (!compiler->user)
        return NONE;
    if (known)
        return known->number;

    line_add(&name, "%s%s: line %d, %s", compiler->user, node->document->id, node->line,
             node->name);
    for (int i = 0; i < COUNT(TELLING); i++)
        if (node_attribute(node, TELLING[i]))
            line_add(&name, " %s=\"%s\"", TELLING[i], node_attribute(node, TELLING[i]));
    counter = load_tally(compiler->loader, load_format(compiler->loader, "%s", name.text), node);
    script_note(compiler, &compiler->tallies, node, NULL)->number = counter;
    return counter;
}

void script_enter(Compiler *compiler, const Node *node)
{
    const char *rule = node_attribute(node, "rule");

    if (rule)
        compiler->around.rule = rule;
    compiler->around.open = script_flag(compiler, node, "open", compiler->around.open);
    compiler->closed |= !compiler->around.open;
    compiler->around.quiet = script_flag(compiler, node, "quiet", compiler->around.quiet);
}

Clause script_open_clause(Compiler *compiler, const Node *node, const char *attributes,
                          bool counted)
{
    Clause clause = {.tally = NONE};

    if (attributes)
        script_allow(compiler, node, attributes, CLAUSE_ATTRIBUTES);
    script_enter(compiler, node);
    compiler->testing = true;
    clause.when = script_condition(compiler, node, "when");
    compiler->testing = false;
    clause.quiet = compiler->around.quiet;
    if (clause.when)
        script_note(compiler, &compiler->around.conditions, node, clause.when);
    clause.rule = compiler->around.rule;
    clause.audience = compiler->around.open ? EVERYONE : compiler->insiders;
    if (counted || clause.when)
        clause.tally = new_tally(compiler, node);
    return clause;
}

Clause script_clause(Compiler *compiler, const Node *node, const char *attributes)
{
    Surroundings outside = compiler->around;
    Clause clause = script_open_clause(compiler, node, attributes, false);

    script_allow_children(compiler, node, "");
    clause.reason = script_phrase(compiler, node, node->text);
    compiler->around = outside;
    return clause;
}

/* ---- What a run may cost. */

void script_multiply_passes(Compiler *compiler, int passes)
{
    int64_t before = compiler->around.passes > 0 ? compiler->around.passes : 1;

    compiler->around.passes = before > TESTS_LIMIT ? before : before * max_int(passes, 1);
}

void script_enter_loop(Compiler *compiler, const Node *node, int passes)
{
    if (++compiler->around.loops > LOOPS_LIMIT)
        load_fail(compiler->loader, node, "<each> and <repeat> may be only %d deep.", LOOPS_LIMIT);
    script_multiply_passes(compiler, passes);
}

void script_count_tests(Compiler *compiler, const Node *node, int64_t tests)
{
    int64_t passes = compiler->around.passes > 0 ? compiler->around.passes : 1;

    if (passes > TESTS_LIMIT || (compiler->frame.tests += passes * tests) > TESTS_LIMIT)
        load_fail(compiler->loader, node,
                  "With so many loops around it, this could look at more than %d candidates. Work "
                  "it out once, before the loop, or give the loop a lower bound.",
                  TESTS_LIMIT);
}

/* ---- Routines and tables. */

static void declare_in(Compiler *compiler, Noted **list, const Node *node, const char *attribute)
{
    const char *name = load_string(compiler->loader, node, attribute);

    for (const Noted *other = *list; other; other = other->next)
        if (other->node->document == node->document && strcmp(other->thing, name) == 0)
            load_fail(compiler->loader, node, "There is already a %s \"%s\", at line %d.",
                      node->name, name, other->node->line);
    script_note(compiler, list, node, name);
}

bool script_declare_part(Compiler *compiler, const Node *node)
{
    if (strcmp(node->name, "routine") == 0) {
        script_allow(compiler, node, "name takes", "rule open quiet");
        declare_in(compiler, &compiler->routines, node, "name");
    } else if (strcmp(node->name, "table") == 0) {
        declare_in(compiler, &compiler->tables, node, "id");
    }
    return script_listed("routine table about", node->name);
}

/* ---- Blocks. */

static const Keyword *find_keyword(Compiler *compiler, const Node *node, const char *others)
{
    const Keyword *const tables[] = {SCRIPT_FLOW_KEYWORDS,      SCRIPT_STATEMENT_KEYWORDS,
                                     SCRIPT_ROLL_KEYWORDS,      SCRIPT_LOOKUP_KEYWORDS,
                                     SCRIPT_CANDIDATE_KEYWORDS, compiler->dialect};
    Nearest nearest = {node->name};

    for (const Keyword *keyword = compiler->dialect; keyword && keyword->word; keyword++)
        if (keyword->given && strcmp(keyword->word, node->name) == 0 &&
            node_attribute(node, keyword->given))
            return keyword;
    for (int i = 0; i < COUNT(tables); i++)
        for (const Keyword *keyword = tables[i]; keyword && keyword->word; keyword++)
            if (strcmp(keyword->word, node->name) == 0)
                return keyword;

    for (int i = 0; i < COUNT(tables); i++)
        for (const Keyword *keyword = tables[i]; keyword && keyword->word; keyword++)
            nearest_offer(&nearest, keyword->word);
    offer_list(compiler, &nearest, others);
    load_fail_near(compiler->loader, node, &nearest, "<%s> is not an instruction that can go here.",
                   node->name);
}

static Instruction *compile_instruction(Compiler *compiler, const Node *node,
                                        const Keyword *keyword)
{
    Surroundings outside = compiler->around;
    const Name *outer_names = compiler->names;
    Instruction *self = load_alloc(compiler->loader, 1, keyword->size);
    int secrets_named = compiler->secrets_named;

    if (++compiler->instruction_count > INSTRUCTIONS_LIMIT)
        load_fail(compiler->loader, node,
                  "There are more than %d instructions, counting a routine's each time it is used.",
                  INSTRUCTIONS_LIMIT);
    if (++compiler->around.depth > NESTING_LIMIT)
        load_fail(compiler->loader, node, "Instructions and routines are more than %d deep here.",
                  NESTING_LIMIT);
    compiler->work += compiler->around.passes > 0 ? compiler->around.passes : 1;
    if ((!compiler->step || compiler->around.repeating) && compiler->work > WORK_LIMIT)
        load_fail(compiler->loader, node,
                  "With so many loops around it, this could take more than %d instructions to "
                  "finish.",
                  WORK_LIMIT);
    if (!(keyword->flags & KEYWORD_PARENT))
        script_allow_children(compiler, node, "");

    self->run = keyword->run;
    self->tallies_itself = (keyword->flags & KEYWORD_TALLIES_ITSELF) != 0;
    self->clause = script_open_clause(compiler, node, keyword->attributes,
                                      keyword->flags & (KEYWORD_COUNTED | KEYWORD_TALLIES_ITSELF));
    self->clause.detail =
        compiler->tabletop && keyword->flags & KEYWORD_BOOKKEEPING && !*node->text;
    self->clause.aside = !compiler->tabletop && keyword->flags & KEYWORD_BOOKKEEPING &&
                         !*node->text && (compiler->step || strcmp(node->name, "set") == 0);
    if (keyword->compile)
        keyword->compile(compiler, node, self);
    if (compiler->secrets_named > secrets_named && keyword->flags & KEYWORD_BOOKKEEPING &&
        !(keyword->flags & KEYWORD_PARENT))
        self->clause.audience = compiler->insiders; /* its trace would give the secret away */
    self->clause.reason = script_phrase(compiler, node, node->text);

    for (Name *name = compiler->names; name != outer_names; name = name->next)
        name->ended |= name->scoped;
    compiler->around = outside;
    return self;
}

/* Whether nothing after this element can run. */
static bool always_stops(const Node *node)
{
    return script_listed("stop end return", node->name) && !node_attribute(node, "when") &&
           !node_attribute(node, "card");
}

static bool holds_a_stop(const Node *node)
{
    for (const Node *child = node->child; child; child = child->next)
        if (always_stops(child))
            return true;
    return false;
}

const Instruction *script_block(Compiler *compiler, const Node *parent, const char *except)
{
    Instruction *first = NULL;
    Instruction **link = &first;
    Instruction *branch = NULL; /* that an <else> would follow */
    bool branches_stop = false;
    bool exhausted = false; /* the last <else> has no condition */
    const Node *end = NULL;
    Stretch *block;
    int count = 0;

    for (const Node *node = parent->child; node; node = node->next)
        count++;
    block = load_alloc(compiler->loader, count, sizeof(Stretch));
    count = 0;
    for (const Node *node = parent->child; node; node = node->next) {
        int serial = compiler->instruction_count + 1;
        Instruction *self;

        if (script_listed(except, node->name))
            continue;
        self = compile_instruction(compiler, node, find_keyword(compiler, node, except));
        if (end)
            script_warn(compiler, node,
                        load_format(compiler->loader,
                                    "This can never run: nothing gets past the <%s> at line %d.",
                                    end->name, end->line));
        end = always_stops(node) ? node : NULL;

        if (strcmp(node->name, "else") != 0) {
            *link = self;
            link = &self->next;
            block[count++] = (Stretch){self, node, serial, compiler->instruction_count};
            branch = script_listed("if select each", node->name) ? self : NULL;
            branches_stop = holds_a_stop(node);
            exhausted = false;
            continue;
        }
        if (!branch)
            load_fail(compiler->loader, node,
                      "<else> must follow an <if>, a <select>, an <each> or another <else>.");
        if (exhausted)
            script_warn(compiler, node, "This can never run: the <else> before it always does.");
        branch->otherwise = self;
        branch = self;
        block[count - 1].last = compiler->instruction_count;
        exhausted = !self->clause.when;
        branches_stop = branches_stop && holds_a_stop(node);
        if (branches_stop && !self->clause.when)
            end = node;
    }
    script_guard_choices(compiler, block, count);
    return first;
}

Program script_program(Compiler *compiler, const Instruction *first)
{
    int count = compiler->frame.local_count;
    int *locals = load_alloc(compiler->loader, count + 1, sizeof(int));

    memcpy(locals, compiler->locals, (size_t)count * sizeof(int));
    for (Name *name = compiler->names; name; name = name->next)
        name->ended |= name->operand.origin == FROM_LOCAL;
    compiler->frame.local_count = 0;
    compiler->frame.tests = 0;
    compiler->programs++;
    compiler->choices = NULL;
    compiler->work = 0;
    return (Program){first, count, locals};
}

/* A routine declares its working names again for each caller, and one reader is enough. */
static bool ever_read(const Compiler *compiler, const Name *name)
{
    for (const Name *other = compiler->names; other; other = other->next)
        if (other->read && other->node == name->node && strcmp(other->word, name->word) == 0)
            return true;
    return false;
}

static void warn_unread(Compiler *compiler, const Name *name)
{
    Nearest nearest = {name->word};
    Line text = {0};

    for (const Name *other = compiler->names; other; other = other->next)
        if (!other->operand.fixed && !other->on && strcmp(other->word, name->word) != 0)
            nearest_offer(&nearest, other->word);
    line_add(&text, "Nothing reads \"%s\".", name->word);
    nearest_suggest(&nearest, &text);
    script_warn(compiler, name->node, text.text);
}

void script_finish(Compiler *compiler)
{
    for (const Name *name = compiler->names; name; name = name->next)
        if ((name->working || name->setting || name->derived) && !name->read &&
            !ever_read(compiler, name))
            warn_unread(compiler, name);

    for (const Noted *routine = compiler->routines; routine; routine = routine->next)
        if (routine->number == ROUTINE_UNUSED)
            script_warn(compiler, routine->node, "This can never run: no <do> names the routine.");

    for (const Noted *table = compiler->tables; table; table = table->next)
        if (!script_loaded_table(compiler->loaded_tables, table->thing))
            script_warn(compiler, table->node, "No <lookup> reads this table.");
}
