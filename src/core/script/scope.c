/* Declares what instructions can name: settings, tracks, marks, working names and kinds. */
#include "core/script/compiler.h"

#include "core/engine/system.h"

#include <string.h>

enum { NAMES_IN_A_SCRIPT = 20000, MEMORY_LIMIT = 1 << 18 };

/* A <value> sees nothing of the run that reads it. */
static bool in_sight(const Compiler *compiler, const Name *name)
{
    return !name->ended &&
           (name->frame == compiler->frame.number ||
            (name->operand.origin != FROM_LOCAL && name->operand.origin != FROM_ARG));
}

const Name *script_candidate_of(const Compiler *compiler, const Domain *domain)
{
    for (const Name *name = compiler->names; name; name = name->next)
        if (name->candidate && name->operand.type.domain == domain && in_sight(compiler, name))
            return name;
    return NULL;
}

Name *script_find(const Compiler *compiler, const char *word, const Domain *on)
{
    for (Name *name = compiler->names; name; name = name->next)
        if (*name->word == *word && name->on == on && in_sight(compiler, name) &&
            strcmp(name->word, word) == 0)
            return name;
    return NULL;
}

/* ---- Which declaration a word means, where a document and those that it extends have one each.
 * An ancestor may gain names after its heirs were written, and neither may disturb the other. */

/* 0 for a node of the document itself, 1 for one of the document that it extends, and so on. */
static int generation_of(const Compiler *compiler, const Node *node)
{
    for (int i = 1; node && i < compiler->generations; i++)
        if (compiler->lineage[i]->document == node->document)
            return i;
    return 0;
}

/* Whether an ancestor of the node's document keeps the word from its heirs. */
static bool is_private(const Compiler *compiler, const Node *node, const char *word)
{
    for (int i = generation_of(compiler, node) + 1; i < compiler->generations; i++)
        if (script_listed(node_attribute_or_blank(compiler->lineage[i], "private"), word))
            return true;
    return false;
}

/* Of a name that belongs to the run and one declared at the top of a file, whether the first is
 * what an instruction of this generation means. */
static bool local_prevails(const Name *local, const Name *declared, int generation)
{
    if (declared->generation < generation)
        return true;
    return local->generation >= generation &&
           (local->scoped || local->generation <= declared->generation);
}

static Name *find_in_lineage(const Compiler *compiler, const Node *node, const char *word,
                             const Domain *on)
{
    int generation = generation_of(compiler, node);
    Name *local = NULL, *declared = NULL, *heirs = NULL;

    for (Name *name = compiler->names; name; name = name->next) {
        if (name->on != on || !in_sight(compiler, name) || strcmp(name->word, word) != 0)
            continue;
        if (name->operand.origin == FROM_LOCAL || name->operand.origin == FROM_ARG)
            local = local ? local : name;
        else if (name->generation < generation)
            heirs = name;
        else if (!declared || name->generation < declared->generation)
            declared = name;
    }

    /* A user's doctrine may leave a name for its heirs to declare. A shipped one never does. */
    if (!declared && !node->document->built_in)
        declared = heirs;
    return local && (!declared || local_prevails(local, declared, generation)) ? local : declared;
}

Name *script_find_from(Compiler *compiler, const Node *node, const char *word, const Domain *on)
{
    Name *latest = script_find(compiler, word, on);
    Name *meant =
        latest && compiler->generations > 1 ? find_in_lineage(compiler, node, word, on) : latest;

    compiler->namesakes |= meant != latest;
    return meant;
}

bool script_only_lent(const Compiler *compiler, const Node *node, const Name *name)
{
    if (name->generation <= generation_of(compiler, node))
        return false;
    return name->setting || name->derived ||
           (name->operand.origin == FROM_MEMORY && is_private(compiler, node, name->word));
}

/* Whether a <do> gives all the arguments that the routine needs, and no others. */
static bool call_fits(Compiler *compiler, const Node *call, const Node *routine)
{
    const char **takes = load_words(compiler->loader, node_attribute(routine, "takes"), NULL);
    const char *allowed = "routine name " CLAUSE_ATTRIBUTES;

    for (; *takes; takes++) {
        const char *word = load_format(compiler->loader, "%.*s", (int)strcspn(*takes, "="), *takes);

        if (!strchr(*takes, '=') && !node_attribute(call, word))
            return false;
        allowed = load_format(compiler->loader, "%s %s", allowed, word);
    }
    for (const char *const *attribute = call->attributes; *attribute; attribute += 2)
        if (!script_listed(allowed, *attribute))
            return false;
    return true;
}

static bool mentions(const Node *node, const char *attribute, const char *word)
{
    for (; node; node = node->next)
        if (strcmp(node_attribute_or_blank(node, attribute), word) == 0 ||
            mentions(node->child, attribute, word))
            return true;
    return false;
}

/* An heir's part that the heirs never use themselves can only be meant to replace. */
static bool replaces(const Compiler *compiler, const Noted *part)
{
    if (!is_private(compiler, part->node, part->thing))
        return true;
    for (int i = generation_of(compiler, part->node); i >= 0; i--)
        if (mentions(compiler->lineage[i], part->node->name, part->thing))
            return false;
    return true;
}

Noted *script_find_part(Compiler *compiler, Noted *parts, const Node *node, Nearest *nearest)
{
    int generation = generation_of(compiler, node);
    Noted *latest = NULL, *heirs = NULL, *own = NULL;

    /* An heir's come before its ancestors'. */
    for (Noted *part = parts; part && !own; part = part->next) {
        if (strcmp(part->thing, nearest->typed) != 0) {
            nearest_offer(nearest, part->thing);
            continue;
        }
        latest = latest ? latest : part;
        if (generation_of(compiler, part->node) >= generation)
            own = part;
        else if (!heirs && (strcmp(node->name, "do") != 0 || call_fits(compiler, node, part->node)))
            heirs = part;
    }
    if (!own)
        return latest;
    if (heirs && replaces(compiler, heirs))
        own = heirs;
    compiler->namesakes |= own != latest;
    return own;
}

/* ---- Declarations. */

Name *script_declare(Compiler *compiler, const Node *node, const char *word, Origin origin,
                     Type type)
{
    Name *name = SCRIPT_NEW(compiler, Name);

    if (++compiler->name_count > NAMES_IN_A_SCRIPT)
        load_fail(compiler->loader, node, "There are more than %d names.", NAMES_IN_A_SCRIPT);
    *name = (Name){.word = word,
                   .node = node,
                   .operand = {.origin = origin, .type = type},
                   .start = script_nothing(&type),
                   .reach = {type.min, type.max},
                   .frame = compiler->frame.number,
                   .generation = generation_of(compiler, node),
                   .program = compiler->programs,
                   .next = compiler->names};
    compiler->names = name;
    return name;
}

Name *script_declare_local(Compiler *compiler, const Node *node, const char *word, Type type)
{
    Name *name = script_declare(compiler, node, word, FROM_LOCAL, type);

    if (compiler->frame.local_count == compiler->frame.locals_limit)
        load_fail(compiler->loader, node, "There are more than %d working names in one %s.",
                  compiler->frame.locals_limit, compiler->frame.depth ? "<value>" : "run");
    name->operand.index = compiler->frame.local_count++;
    compiler->locals[name->operand.index] = name->start;
    return name;
}

void script_need_word(Compiler *compiler, const Node *node, const char *word)
{
    size_t plain = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-");

    if (word[0] < 'a' || word[0] > 'z' || word[plain] != '\0' || word[plain - 1] == '-' ||
        strstr(word, "--"))
        load_fail(compiler->loader, node,
                  "\"%s\" cannot be a name: use small letters, digits and single hyphens, starting "
                  "with a letter.",
                  word);
    if (script_listed("yes no none not or any step option turn", word))
        load_fail(compiler->loader, node, "\"%s\" cannot be a name: it is a word of the language.",
                  word);
}

const char *script_new_name(Compiler *compiler, const Node *node, const Domain *on)
{
    const char *word = load_string(compiler->loader, node, "name");
    const Name *other = script_find_from(compiler, node, word, on);

    script_need_word(compiler, node, word);
    if (other && other->node && other->node->document != node->document && compiler->lineage) {
        compiler->namesakes = true;
        return word;
    }
    if (other && other->node)
        load_fail(compiler->loader, node, "\"%s\" is already declared, at line %d of %s.", word,
                  other->node->line, other->node->document->id);
    if (other)
        load_fail(compiler->loader, node, "\"%s\" is already declared.", word);
    return word;
}

void script_declare_setting(Compiler *compiler, const Node *node)
{
    Name *name = script_find(compiler, load_string(compiler->loader, node, "name"), NULL);

    script_allow(compiler, node, "name value easy normal hard", "source rule");
    if (!name || !name->setting || name->node->document == node->document)
        name = script_declare(compiler, node, script_new_name(compiler, node, NULL), FROM_CONSTANT,
                              (Type)ANY_NUMBER);
    name->node = node;
    name->operand.fixed = true;
    name->setting = node_attribute_or(
        node, domain_id(compiler->world, &LEVEL_DOMAIN, (int)compiler->world->level),
        load_string(compiler->loader, node, "value"));
}

int script_reserve(Compiler *compiler, const Node *node, int ints)
{
    int offset = compiler->memory_size;

    compiler->memory_size += ints;
    if (compiler->memory_size > MEMORY_LIMIT)
        load_fail(compiler->loader, node, "The tracks and marks hold more than %d values in all.",
                  MEMORY_LIMIT);
    return offset;
}

Name *script_declare_kept(Compiler *compiler, const Node *node, const Domain *on)
{
    const char *word = script_new_name(compiler, node, on);
    Type type = script_type(compiler, node, (Type)ANY_NUMBER);
    Name *name = script_declare(compiler, node, word, on ? FROM_MARK : FROM_MEMORY, type);
    const char *start = node_attribute(node, "start");

    script_allow_children(compiler, node, "");
    name->on = on;
    name->operand.members = on ? domain_count(compiler->world, on) : 1;
    name->operand.index = script_reserve(compiler, node, name->operand.members);

    if (node_attribute(node, "words"))
        name->start = 0;
    else if (!script_names_things(&type))
        name->start = clamp_int(0, type.min, type.max);
    if (start && (!script_literal(compiler, start, &type, &name->start) ||
                  !value_valid(compiler->world, &type, name->start))) {
        Line allowed = {0};

        type_describe(compiler->world, &type, &allowed);
        load_fail(compiler->loader, node, "%s cannot start at \"%s\": it is %s.", word, start,
                  allowed.text);
    }
    return name;
}

static bool has_namesake(const Name *names, const Name *name)
{
    while (names && (names->on != name->on || strcmp(names->word, name->word) != 0))
        names = names->next;
    return names != NULL;
}

const Name *script_kept_names(Compiler *compiler)
{
    Name *kept = NULL;

    for (const Name *name = compiler->names; name; name = name->next)
        if (name->operand.origin == FROM_MEMORY || name->operand.origin == FROM_MARK) {
            Name *copy = SCRIPT_NEW(compiler, Name);

            *copy = *name;
            if (name->generation > 0 && has_namesake(kept, name))
                copy->word =
                    load_format(compiler->loader, "%s:%s", name->node->document->id, name->word);
            copy->next = kept;
            kept = copy;
        }
    return kept;
}

void script_start_memory(const Name *kept, int *memory)
{
    for (; kept; kept = kept->next)
        for (int member = 0; member < kept->operand.members; member++)
            memory[kept->operand.index + member] = kept->start;
}

const Progress *script_declare_progress(Compiler *compiler, const Node *node, const Domain *domain)
{
    Progress *progress = SCRIPT_NEW(compiler, Progress);
    int members = domain ? domain_count(compiler->world, domain) : 0;
    int number = 1;

    for (const Progress *other = compiler->progress; other; other = other->next)
        number++;
    progress->name = load_format(compiler->loader, "#%s-%d", node->name, number);
    progress->size = PROGRESS_INTS + (members + PROGRESS_BITS - 1) / PROGRESS_BITS;
    progress->offset = script_reserve(compiler, node, progress->size);
    progress->domain = domain;
    progress->next = compiler->progress;
    compiler->progress = progress;
    return progress;
}

const Progress *script_shared_progress(Compiler *compiler, const Node *node, const Operand *member)
{
    const Domain *domain = member ? member->type.domain : NULL;

    for (const Noted *noted = compiler->shared_progress; noted; noted = noted->next)
        if (noted->node == node && ((const Progress *)noted->thing)->domain == domain)
            return noted->thing;
    return script_note(compiler, &compiler->shared_progress, node,
                       script_declare_progress(compiler, node, domain))
        ->thing;
}

/* ---- Kinds and types. */

static bool same_words(const char *const *a, const char *const *b)
{
    while (*a && *b && strcmp(*a, *b) == 0) {
        a++;
        b++;
    }
    return !*a && !*b;
}

const Domain *script_words(Compiler *compiler, const Node *node, const char *name,
                           const char *const *words)
{
    Domain *domain;
    bool as_written = false;

    if (!words[0])
        load_fail(compiler->loader, node, "The list of words is empty.");
    for (int i = 0; words[i]; i++) {
        const char *id = load_id_from(compiler->loader, words[i]);

        if (i == SCRIPT_MEMBERS_LIMIT)
            load_fail(compiler->loader, node, "There are more than %d words.", i);
        if (!*id || strcmp(id, "none") == 0 || strpbrk(words[i], "\",;|"))
            load_fail(compiler->loader, node,
                      "\"%s\" cannot be one of the words: it needs a letter or a digit, has no "
                      "quote, comma, semicolon or bar, and is not \"none\".",
                      words[i]);
        as_written |= strcmp(id, words[i]) != 0;
        for (int j = 0; j < i; j++)
            if (strcmp(id, as_written ? load_id_from(compiler->loader, words[j]) : words[j]) == 0)
                load_fail(compiler->loader, node, "\"%s\" is listed twice.", words[i]);
    }

    for (const Noted *kind = compiler->kinds; kind; kind = kind->next) {
        const Domain *known = kind->thing;

        if (!known->title && same_words(known->words, words))
            return known;
    }
    domain = SCRIPT_NEW(compiler, Domain);
    *domain = (Domain){.name = name, .words = words, .as_written = as_written};
    script_note(compiler, &compiler->kinds, node, domain);
    return domain;
}

const Domain *script_kind(Compiler *compiler, const Node *node, const char *attribute)
{
    return script_kind_called(compiler, node, load_string(compiler->loader, node, attribute));
}

const Domain *script_kind_called(Compiler *compiler, const Node *node, const char *name)
{
    Nearest nearest = {name};
    const Domain *domain = world_domain(compiler->world, nearest.typed);

    if (domain)
        return domain;
    for (const Noted *kind = compiler->kinds; kind; kind = kind->next) {
        domain = kind->thing;
        if (strcmp(domain->name, nearest.typed) == 0)
            return domain;
        nearest_offer(&nearest, domain->name);
    }
    for (const Domain *const *kind = compiler->world->system->domains; kind && *kind; kind++)
        nearest_offer(&nearest, (*kind)->name);
    script_unknown(compiler, node, "kind of thing called", &nearest);
}

static int read_bound(Compiler *compiler, const Node *node, const char *attribute, const Type *type,
                      int fallback)
{
    const Operand *bound = script_optional(compiler, node, attribute, type);

    if (bound && bound->origin != FROM_CONSTANT)
        load_fail(compiler->loader, node, "%s must be a number or a setting.", attribute);
    return bound ? bound->index : fallback;
}

Type script_type(Compiler *compiler, const Node *node, Type fallback)
{
    static const char *const PLAIN_WORDS[] = {"number", "flag", "inches", "name", NULL};
    static const Domain PLAIN = {.name = "type", .words = PLAIN_WORDS};
    static const Type PLAIN_TYPES[] = {ANY_NUMBER, FLAG, ANY_INCHES, TEXT};
    Loader *loader = compiler->loader;
    const char *words = node_attribute(node, "words");
    bool bounded = node_attribute(node, "min") || node_attribute(node, "max");
    bool plain = node_attribute(node, "type") != NULL;
    Type type = bounded ? PLAIN_TYPES[0] : fallback;

    if ((words != NULL) + (node_attribute(node, "of") != NULL) + (plain || bounded) > 1)
        load_fail(loader, node, "Give only one of words, of, and a type or bounds.");
    if (words)
        return (Type)NAMED(script_words(compiler, node, load_string(loader, node, "name"),
                                        load_words(loader, words, NULL)));
    if (node_attribute(node, "of"))
        return (Type)NAMED(script_kind(compiler, node, "of"));
    if (plain)
        type = PLAIN_TYPES[max_int(0, load_value(loader, node, "type", (Type)NAMED(&PLAIN)))];
    if (bounded && (type.kind == KIND_FLAG || type.kind == KIND_TEXT))
        load_fail(loader, node, "Only a number or a distance has a min or max.");

    type.min = read_bound(compiler, node, "min", &type, type.min);
    type.max = read_bound(compiler, node, "max", &type, type.max);
    if (type.min > type.max)
        load_fail(loader, node, "min is more than max.");
    return type;
}
