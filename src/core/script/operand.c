/* Compiles values: literals, names, and the features and marks that hang from them. */
#include "core/script/compiler.h"

#include "core/engine/system.h"

#include <ctype.h>
#include <string.h>

enum { VALUE_LENGTH_LIMIT = 200 };

/* A value's text, part read. */
typedef struct Reader {
    Compiler *compiler;
    const Node *node;
    const char *at;
} Reader;

static const char *kind_words(const Compiler *compiler, const Type *type)
{
    static const char *const WORDS_FOR[] = {
        [KIND_NUMBER] = "a number", [KIND_FLAG] = "yes or no", [KIND_INCHES] = "a distance",
        [KIND_DATE] = "a date",     [KIND_TEXT] = "a name",
    };

    if (type->domain)
        return load_format(compiler->loader, "of the kind \"%s\"", type->domain->name);
    return WORDS_FOR[type->kind] ? WORDS_FOR[type->kind] : "a point";
}

static bool counts(const Type *type)
{
    return type->kind == KIND_NUMBER || type->kind == KIND_FLAG;
}

static bool alike(const Type *a, const Type *b)
{
    if (a->domain || b->domain)
        return a->domain == b->domain;
    return a->kind == b->kind || (counts(a) && counts(b));
}

static Type unbounded(Type type)
{
    if (type.kind == KIND_NUMBER || type.kind == KIND_INCHES) {
        type.min = -SCRIPT_NUMBER_LIMIT;
        type.max = SCRIPT_NUMBER_LIMIT;
    }
    return type;
}

static Operand *copy_of(Compiler *compiler, Operand operand)
{
    Operand *copy = SCRIPT_NEW(compiler, Operand);

    *copy = operand;
    return copy;
}

/* ---- Literals. */

/* Reads "-4.5" as a whole number of 1/`scale`. */
static bool read_decimal(const char *text, int scale, int *value)
{
    const char *at = text + (*text == '-' || *text == '+');
    int64_t sum = 0;

    if (!isdigit((unsigned char)*at))
        return false;
    for (; isdigit((unsigned char)*at) && sum <= SCRIPT_NUMBER_LIMIT; at++)
        sum = sum * 10 + (int64_t)(*at - '0') * scale;
    if (*at == '.' && isdigit((unsigned char)at[1]))
        for (at++, scale /= 10; isdigit((unsigned char)*at) && scale > 0; at++, scale /= 10)
            sum += (*at - '0') * scale;
    *value = (int)(*text == '-' ? -sum : sum);
    return *at == '\0' && sum <= SCRIPT_NUMBER_LIMIT;
}

bool script_literal(const Compiler *compiler, const char *text, const Type *type, int *value)
{
    if (script_names_things(type) && strcmp(text, "none") == 0) {
        *value = NONE;
        return true;
    }
    if (counts(type) && script_listed("yes no", text)) {
        *value = text[0] == 'y';
        return true;
    }
    if (counts(type) || type->kind == KIND_INCHES)
        return read_decimal(text, counts(type) ? 1 : INCH, value);
    if (type->domain) {
        *value = domain_find(compiler->world, type->domain, text);
        return *value != NONE;
    }
    return type->kind == KIND_DATE && value_read(compiler->world, type, text, value, NULL);
}

static Operand *literal(Compiler *compiler, const char *text, const Type *type)
{
    static const Type GUESSES[] = {ANY_NUMBER, ANY_INCHES};
    Operand constant = {.origin = FROM_CONSTANT, .label = text};

    if (type && script_literal(compiler, text, type, &constant.index)) {
        constant.type = *type;
        return copy_of(compiler, constant);
    }
    for (int i = 0; i < COUNT(GUESSES); i++)
        if (script_literal(compiler, text, &GUESSES[i], &constant.index)) {
            constant.type = script_listed("yes no", text) ? (Type)FLAG : GUESSES[i];
            return copy_of(compiler, constant);
        }
    return NULL;
}

/* ---- Names. */

static const char *read_word(Reader *reader)
{
    int length = (int)strcspn(reader->at, ".()");
    const char *word = load_format(reader->compiler->loader, "%.*s", length, reader->at);

    reader->at += length;
    return word;
}

static bool read_mark(Reader *reader, char mark)
{
    if (*reader->at != mark)
        return false;
    reader->at++;
    return true;
}

static bool about_verb(const Feature *feature, const Verb *verb)
{
    for (const Verb *const *listed = feature->verbs; *listed; listed++)
        if (*listed == verb)
            return true;
    return false;
}

static const Feature *find_feature(const Compiler *compiler, const Domain *of, Nearest *nearest,
                                   bool suggest)
{
    const Feature *feature = compiler->step ? compiler->world->system->features : NULL;
    const Feature *found = NULL;

    for (; feature && feature->name; feature++) {
        if (feature->of != of || (feature->verbs && !about_verb(feature, compiler->around.verb)))
            continue;
        if (suggest)
            nearest_offer(nearest, feature->name);
        if (strcmp(feature->name, nearest->typed) == 0 && (!found || feature->verbs))
            found = feature;
    }
    return found;
}

static _Noreturn void fail_unknown(Reader *reader, const char *word, const Domain *on,
                                   const Type *wanted)
{
    Compiler *compiler = reader->compiler;
    Nearest nearest = {word};
    const char *what = "value called";

    find_feature(compiler, on, &nearest, true);
    for (const Name *name = compiler->names; name; name = name->next)
        if (!name->ended && name->on == on)
            nearest_offer(&nearest, name->word);
    if (on) {
        what = load_format(compiler->loader, "feature or mark of a %s called", on->name);
    } else if (wanted && wanted->domain) {
        for (int i = 0; i < domain_count(compiler->world, wanted->domain); i++)
            nearest_offer(&nearest, domain_id(compiler->world, wanted->domain, i));
        what = load_format(compiler->loader, "%s or value called", wanted->domain->name);
    }
    script_unknown(compiler, reader->node, what, &nearest);
}

static Operand *read_feature(Reader *reader, const Feature *feature, const Operand *owner)
{
    Compiler *compiler = reader->compiler;
    Operand operand = {.origin = FROM_FEATURE,
                       .type = unbounded(feature->type),
                       .owner = owner,
                       .feature = feature,
                       .needs = (owner ? owner->needs : 0) | (feature->verbs ? NEEDS_CHOICE : 0)};
    int length = 0;

    if (!feature->parameter)
        return copy_of(compiler, operand);
    if (!read_mark(reader, '('))
        load_fail(compiler->loader, reader->node, "\"%s\" needs a %s in brackets after it.",
                  feature->name, feature->parameter->name);
    for (int depth = 1; (depth += (reader->at[length] == '(') - (reader->at[length] == ')')) > 0;)
        if (reader->at[length++] == '\0')
            load_fail(compiler->loader, reader->node, "The bracket after \"%s\" is never closed.",
                      feature->name);
    operand.parameter = script_operand(compiler, reader->node,
                                       load_format(compiler->loader, "%.*s", length, reader->at),
                                       &(Type)NAMED(feature->parameter));
    operand.needs |= operand.parameter->needs;
    reader->at += length + 1;
    return copy_of(compiler, operand);
}

static Operand *read_step(Reader *reader)
{
    Compiler *compiler = reader->compiler;
    Nearest nearest = {read_word(reader)};

    for (int i = 0; i < STEP_ARGS; i++) {
        const Domain *about = compiler->step->about[i];
        bool by_number = nearest.typed[0] == '1' + i && nearest.typed[1] == '\0';

        if (by_number || (about && strcmp(about->name, nearest.typed) == 0))
            return copy_of(compiler,
                           (Operand){FROM_STEP, i, about ? (Type)NAMED(about) : (Type)ANY_NUMBER});
        if (about)
            nearest_offer(&nearest, about->name);
    }
    script_unknown(compiler, reader->node, "subject of this step called", &nearest);
}

static Operand *read_option(Reader *reader)
{
    const World *world = reader->compiler->world;
    const Option *options = world->system->options;
    Nearest nearest = {read_word(reader)};

    for (int i = 0; options && options[i].name; i++) {
        if (strcmp(options[i].name, nearest.typed) == 0)
            return copy_of(reader->compiler,
                           (Operand){FROM_CONSTANT, world->option[i], options[i].type});
        nearest_offer(&nearest, options[i].name);
    }
    script_unknown(reader->compiler, reader->node, "option", &nearest);
}

/* What every system has, unless it gives the word a meaning of its own. NULL for any other word. */
static Operand *read_built_in(Reader *reader, const char *word)
{
    Compiler *compiler = reader->compiler;
    const World *world = compiler->world;

    if (strcmp(word, "mode") == 0)
        return copy_of(compiler, (Operand){FROM_CONSTANT, (int)world->mode, NAMED(&MODE_DOMAIN)});
    if (strcmp(word, "level") == 0)
        return copy_of(compiler, (Operand){FROM_CONSTANT, (int)world->level, NAMED(&LEVEL_DOMAIN)});
    if (strcmp(word, "option") == 0 && read_mark(reader, '.'))
        return read_option(reader);
    if (strcmp(word, "turn") == 0)
        return copy_of(compiler, (Operand){FROM_TURN, 0, ANY_NUMBER});
    if (!compiler->step)
        return NULL;
    if (strcmp(word, "side") == 0)
        return copy_of(compiler, (Operand){FROM_SIDE, 0, NAMED(&SIDE_DOMAIN)});
    return strcmp(word, "step") == 0 && read_mark(reader, '.') ? read_step(reader) : NULL;
}

/* Reads one word of a path, as something of its owner's, or with no owner as a name. */
static Operand *read_link(Reader *reader, const Operand *owner, const Type *wanted)
{
    Compiler *compiler = reader->compiler;
    const Domain *on = owner ? owner->type.domain : NULL;
    const char *word = read_word(reader);
    Name *name = script_find(compiler, word, on);
    const Feature *feature = find_feature(compiler, on, &(Nearest){word}, false);
    Operand *operand;

    if (owner && !on)
        load_fail(compiler->loader, reader->node, "What comes before \".%s\" is %s, and has no %s.",
                  word, kind_words(compiler, &owner->type), word);
    if (!name && feature)
        return read_feature(reader, feature, owner);
    if (!name) {
        operand = owner ? NULL : read_built_in(reader, word);
        if (!operand)
            fail_unknown(reader, word, on, wanted);
        return operand;
    }

    name->read = true;
    operand =
        name->setting ? literal(compiler, name->setting, wanted) : copy_of(compiler, name->operand);
    if (!operand)
        load_fail(compiler->loader, reader->node, "The setting %s is \"%s\", which is not %s.",
                  word, name->setting, wanted ? kind_words(compiler, wanted) : "a number");
    operand->owner = owner;
    operand->needs |= owner ? owner->needs : 0;
    return operand;
}

/* "hex.seen-cv" reads as "hex seen cv". */
static const char *label_for(Compiler *compiler, const char *text)
{
    char *label = load_format(compiler->loader, "%s", text);

    for (char *at = label; *at; at++)
        if (*at == '-' || *at == '.')
            *at = ' ';
    return label;
}

static Operand *read_path(Compiler *compiler, const Node *node, const char *text, const Type *type)
{
    Reader reader = {compiler, node, text};
    Operand *operand;

    if (text[0] == '\0' || strlen(text) > VALUE_LENGTH_LIMIT)
        load_fail(compiler->loader, node, "A value is %s here.", text[0] ? "too long" : "missing");
    operand = read_link(&reader, NULL, type);
    while (read_mark(&reader, '.'))
        operand = read_link(&reader, operand, NULL);
    if (*reader.at != '\0')
        load_fail(compiler->loader, node, "\"%s\" should end before \"%s\".", text, reader.at);
    operand->label = label_for(compiler, text);
    return operand;
}

const Operand *script_operand(Compiler *compiler, const Node *node, const char *text,
                              const Type *type)
{
    const Operand *operand = literal(compiler, text, type);

    if (!operand)
        operand = read_path(compiler, node, text, type);
    if (!type || alike(&operand->type, type))
        return operand;
    if (type->kind == KIND_INCHES && counts(&operand->type))
        return copy_of(compiler, (Operand){.origin = FROM_WHOLE_INCHES,
                                           .type = ANY_INCHES,
                                           .owner = operand,
                                           .needs = operand->needs,
                                           .label = operand->label});
    load_fail(compiler->loader, node, "\"%s\" is %s, but what is needed here is %s.", text,
              kind_words(compiler, &operand->type), kind_words(compiler, type));
}

const Operand *script_required(Compiler *compiler, const Node *node, const char *attribute,
                               const Type *type)
{
    return script_operand(compiler, node, load_string(compiler->loader, node, attribute), type);
}

const Operand *script_optional(Compiler *compiler, const Node *node, const char *attribute,
                               const Type *type)
{
    const char *text = node_attribute(node, attribute);

    return text ? script_operand(compiler, node, text, type) : NULL;
}

void script_need_amount(Compiler *compiler, const Node *node, const Operand *operand)
{
    if (operand->type.kind != KIND_NUMBER && operand->type.kind != KIND_INCHES)
        load_fail(compiler->loader, node, "<%s> works on numbers, but \"%s\" is %s.", node->name,
                  operand->label, kind_words(compiler, &operand->type));
}

/* ---- Where to store. */

const Operand *script_existing_target(Compiler *compiler, const Node *node, const char *attribute)
{
    const char *text = load_string(compiler->loader, node, attribute);
    Name *name = script_find(compiler, text, NULL);
    Operand *target;

    if (!name && !strchr(text, '.') && !find_feature(compiler, NULL, &(Nearest){text}, false))
        return NULL;
    if (name && !name->operand.fixed) {
        name->stored = true;
        target = copy_of(compiler, name->operand);
        target->label = label_for(compiler, text);
        return target;
    }
    target = read_path(compiler, node, text, NULL);
    if (target->origin != FROM_MARK || target->fixed)
        load_fail(compiler->loader, node, "\"%s\" can be read, but not changed.", text);
    target->label = label_for(compiler, strrchr(text, '.') + 1);
    return target;
}

const Operand *script_target(Compiler *compiler, const Node *node, const char *attribute, Type type)
{
    const char *text = load_string(compiler->loader, node, attribute);
    const Operand *target = script_existing_target(compiler, node, attribute);
    Name *name = script_find(compiler, text, NULL);

    if (!target) {
        script_need_word(compiler, node, text);
        name = script_declare_local(compiler, node, text, unbounded(type));
        name->working = true;
        name->reach = (Range){type.min, type.max};
        return script_existing_target(compiler, node, attribute);
    }
    if (!alike(&target->type, &type))
        load_fail(compiler->loader, node, "\"%s\" is %s, and cannot hold what is %s.", text,
                  kind_words(compiler, &target->type), kind_words(compiler, &type));
    if (name && name->working)
        name->reach =
            (Range){min_int(name->reach.low, type.min), max_int(name->reach.high, type.max)};
    return target;
}

Range script_reach(const Compiler *compiler, const Operand *operand)
{
    Range any = {-SCRIPT_NUMBER_LIMIT, SCRIPT_NUMBER_LIMIT};

    if (operand->type.kind != KIND_NUMBER)
        return any;
    if (operand->origin == FROM_MEMORY || operand->origin == FROM_MARK)
        return (Range){operand->type.min, operand->type.max};

    /* Inside an <each>, a later instruction may have stored something else on an earlier pass. */
    if (operand->origin == FROM_LOCAL && !compiler->around.member)
        for (const Name *name = compiler->names; name; name = name->next)
            if (name->operand.origin == FROM_LOCAL && name->operand.index == operand->index)
                return name->reach;
    return any;
}

/* ---- Verbs. */

const Verb *script_verb(Compiler *compiler, const Node *node)
{
    Nearest nearest = {load_string(compiler->loader, node, "verb")};
    const Verb *found = NULL;

    if (!compiler->step)
        load_fail(compiler->loader, node, "Only a doctrine can name a verb.");
    for (const Verb *const *verb = compiler->step->verbs; *verb; verb++) {
        if (strcmp((*verb)->name, nearest.typed) != 0)
            nearest_offer(&nearest, (*verb)->name);
        else if (!found || verb_suits_mode(compiler->world, *verb))
            found = *verb;
    }
    if (!found)
        script_unknown(
            compiler, node,
            load_format(compiler->loader, "verb at the step %s called", compiler->step->name),
            &nearest);
    return found;
}
