/* Compiles values: literals, names, and the features and marks that hang from them. */
#include "core/script/reader.h"

#include "core/engine/system.h"

#include <ctype.h>
#include <string.h>

const char *script_kind_words(const Compiler *compiler, const Type *type)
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

bool script_alike(const Type *a, const Type *b)
{
    if (a->domain || b->domain)
        return a->domain == b->domain;
    return a->kind == b->kind || (counts(a) && counts(b));
}

Type script_unbounded(Type type)
{
    if (type.kind == KIND_NUMBER || type.kind == KIND_INCHES) {
        type.min = -SCRIPT_NUMBER_LIMIT;
        type.max = SCRIPT_NUMBER_LIMIT;
    }
    return type;
}

Operand *script_copy(Compiler *compiler, Operand operand)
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

Operand *script_constant(Compiler *compiler, const char *text, const Type *type)
{
    static const Type GUESSES[] = {ANY_NUMBER, ANY_INCHES};
    Operand constant = {.origin = FROM_CONSTANT, .label = text};

    if (type && script_literal(compiler, text, type, &constant.index)) {
        constant.type = *type;
        return script_copy(compiler, constant);
    }
    for (int i = 0; i < COUNT(GUESSES); i++)
        if (script_literal(compiler, text, &GUESSES[i], &constant.index)) {
            constant.type = script_listed("yes no", text) ? (Type)FLAG : GUESSES[i];
            return script_copy(compiler, constant);
        }
    return NULL;
}

/* ---- Names. */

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

const Feature *script_feature(const Compiler *compiler, const Domain *of, Nearest *nearest,
                              bool exact)
{
    const Feature *feature = compiler->step ? compiler->world->system->features : NULL;
    const Feature *found = NULL;
    char initial = *nearest->typed;

    for (; feature && feature->name; feature++) {
        if (exact && *feature->name != initial)
            continue;
        if (feature->of != of || (feature->verbs && !about_verb(feature, compiler->around.verb)))
            continue;
        if (!exact)
            nearest_offer(nearest, feature->name);
        if (strcmp(feature->name, nearest->typed) == 0 && (!found || feature->verbs))
            found = feature;
    }
    return found;
}

static void read_parameter(Reader *reader, const char *word, const Domain *kind, Operand *operand)
{
    Type type = NAMED(kind);
    bool listing;

    if (!read_mark(reader, '('))
        load_fail(reader->compiler->loader, reader->node, "\"%s\" needs a %s in brackets after it.",
                  word, kind->name);
    listing = reader_open(reader, true);
    operand->parameter = read_as_type(reader, read_sum(reader, &type), &type);
    operand->needs |= operand->parameter->needs;
    reader_close(reader, listing);
}

static Operand *read_feature(Reader *reader, const Feature *feature, const Operand *owner)
{
    Operand operand = {.origin = FROM_FEATURE,
                       .type = script_unbounded(feature->type),
                       .owner = owner,
                       .feature = feature,
                       .needs = (owner ? owner->needs : 0) | (feature->verbs ? NEEDS_CHOICE : 0)};

    if (feature->parameter)
        read_parameter(reader, feature->name, feature->parameter, &operand);
    return script_copy(reader->compiler, operand);
}

static Operand *read_step(Reader *reader)
{
    Compiler *compiler = reader->compiler;
    Nearest nearest = {reader_word(reader)};

    for (int i = 0; i < STEP_ARGS; i++) {
        const Domain *about = compiler->step->about[i];
        bool by_number = nearest.typed[0] == '1' + i && nearest.typed[1] == '\0';

        if (by_number || (about && strcmp(about->name, nearest.typed) == 0))
            return script_copy(
                compiler, (Operand){FROM_STEP, i, about ? (Type)NAMED(about) : (Type)ANY_NUMBER});
        if (about)
            nearest_offer(&nearest, about->name);
    }
    script_unknown(compiler, reader->node, "subject of this step called", &nearest);
}

static Operand *read_option(Reader *reader)
{
    const World *world = reader->compiler->world;
    const Option *options = world->system->options;
    Nearest nearest = {reader_word(reader)};

    for (int i = 0; options && options[i].name; i++) {
        if (strcmp(options[i].name, nearest.typed) == 0)
            return script_copy(reader->compiler,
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
        return script_copy(compiler,
                           (Operand){FROM_CONSTANT, (int)world->mode, NAMED(&MODE_DOMAIN)});
    if (strcmp(word, "level") == 0)
        return script_copy(compiler,
                           (Operand){FROM_CONSTANT, (int)world->level, NAMED(&LEVEL_DOMAIN)});
    if (strcmp(word, "option") == 0 && read_mark(reader, '.'))
        return read_option(reader);
    if (strcmp(word, "turn") == 0)
        return script_copy(compiler, (Operand){FROM_TURN, 0, ANY_NUMBER});
    if (!compiler->step)
        return NULL;
    if (strcmp(word, "side") == 0)
        return script_copy(compiler, (Operand){FROM_SIDE, 0, NAMED(&SIDE_DOMAIN)});
    return strcmp(word, "step") == 0 && read_mark(reader, '.') ? read_step(reader) : NULL;
}

static Operand *read_name(Reader *reader, Name *name, const Operand *owner, const Type *hint)
{
    Compiler *compiler = reader->compiler;
    Operand *operand =
        name->setting
            ? script_constant(compiler, name->setting, hint)
            : script_copy(compiler, name->derived ? script_derived(compiler, reader->node, name)
                                                  : name->operand);

    if (!operand)
        load_fail(compiler->loader, reader->node, "The setting %s is \"%s\", which is not %s.",
                  name->word, name->setting, hint ? script_kind_words(compiler, hint) : "a number");
    name->read = true;
    compiler->secrets_named += name->secret;
    if (name->working)
        compiler->latest_store = max_int(compiler->latest_store, name->stored_at);
    if (name->choice && compiler->testing && !name->choice->user)
        name->choice->tested = true;
    operand->owner = owner;
    operand->needs |= owner ? owner->needs : 0;
    if (name->takes)
        read_parameter(reader, name->word, name->takes, operand);
    reader->last = name;
    return operand;
}

/* A mark, value or feature of the owner's; or with no owner, of the position. NULL if it has none
 * of that name. */
static Operand *read_own(Reader *reader, const char *word, const Operand *owner, const Type *hint)
{
    Compiler *compiler = reader->compiler;
    const Domain *on = owner ? owner->type.domain : NULL;
    Name *name = script_find_from(compiler, reader->node, word, on);
    const Feature *feature = script_feature(compiler, on, &(Nearest){word}, true);

    if (name && (name->takes || *reader->at != '('))
        return read_name(reader, name, owner, hint);
    if (feature)
        return read_feature(reader, feature, owner);
    if (script_is_geography(compiler, word, on) && read_mark(reader, '('))
        return read_geography(reader, word, owner);
    return NULL;
}

/* The innermost candidate that has something of this name, or NULL. Before a dot it must be
 * something that has marks in its turn. */
static const Name *implied_owner(const Reader *reader, const char *word)
{
    Compiler *compiler = reader->compiler;

    for (const Name *name = compiler->names; name; name = name->next) {
        const Domain *on = name->operand.type.domain;
        const Name *own;

        if (!name->candidate || name->ended || name->frame != compiler->frame.number)
            continue;
        own = script_find_from(compiler, reader->node, word, on);
        if (own ? own->operand.type.domain || own->derived || *reader->at != '.'
                : script_feature(compiler, on, &(Nearest){word}, true) ||
                      (*reader->at == '(' && script_is_geography(compiler, word, on)))
            return name;
    }
    return NULL;
}

static bool is_on_the_board(const Compiler *compiler, const Name *candidate)
{
    return compiler->graph && candidate->operand.type.domain == compiler->graph->domain;
}

static int recognise(Machine *machine, const Operand *self)
{
    return script_knows(machine, self->type.domain, self->index) ? self->index : NONE;
}

/* A member named directly, such as a space. A doctrine learns nothing of one that it cannot see. */
static Operand *named_member(Reader *reader, const char *word)
{
    Compiler *compiler = reader->compiler;
    const Domain *const *kinds = compiler->world->terms.domains;
    const Domain *home = NULL;
    Operand member = {FROM_CONSTANT};

    for (; kinds && *kinds; kinds++) {
        int found = domain_find(compiler->world, *kinds, word);

        if (found == NONE || (*kinds)->parts)
            continue;
        if (home)
            load_fail(compiler->loader, reader->node,
                      "\"%s\" is both a %s and a %s. Say which: %s(%s).", word, home->name,
                      (*kinds)->name, home->name, word);
        home = *kinds;
        member = (Operand){FROM_CONSTANT, found, NAMED(home)};
    }
    for (const Noted *kind = compiler->kinds; kind && !home && *reader->at != '.';
         kind = kind->next)
        if (domain_find(compiler->world, kind->thing, word) != NONE) {
            home = kind->thing;
            member =
                (Operand){FROM_CONSTANT, domain_find(compiler->world, home, word), NAMED(home)};
        }
    return home ? script_copy(compiler, member) : NULL;
}

/* A function, or "town(lens)" for a member whose name another kind has too. */
static Operand *read_call(Reader *reader, const char *word, const Type *hint)
{
    const Domain *kind = world_domain(reader->compiler->world, word);
    const char *bracket = reader->at++;
    Operand *result = read_function(reader, word, hint);
    Operand call = {0};

    result = result ? result : read_aggregate(reader, word);
    if (result)
        return result;
    reader->at = bracket;
    if (!kind)
        return NULL;
    read_parameter(reader, word, kind, &call);
    return script_copy(reader->compiler, *call.parameter);
}

static Operand *read_quoted(Reader *reader, const Type *hint)
{
    Compiler *compiler = reader->compiler;
    int length = (int)strcspn(reader->at, "'");
    const char *word = load_slice(compiler->loader, reader->at, length);
    Operand *operand = hint ? script_constant(compiler, word, hint) : NULL;

    reader->at += length;
    if (!read_mark(reader, '\''))
        load_fail(compiler->loader, reader->node, "A quotation mark is never closed.");
    operand = operand ? operand : named_member(reader, word);
    if (!operand)
        read_fail_unknown(reader, word, NULL, hint);
    return operand;
}

/* A bare word is both a name and something of a candidate's. Only an heir's own can settle that. */
static bool owner_prevails(const Reader *reader, const Name *owner, const Name *name)
{
    Compiler *compiler = reader->compiler;
    const Name *mark =
        script_find_from(compiler, reader->node, name->word, owner->operand.type.domain);

    if (!mark || mark->generation == name->generation)
        load_fail(compiler->loader, reader->node,
                  "\"%s\" could be %s.%s, or the name declared at line %d. Rename that one.",
                  name->word, owner->word, name->word, name->node ? name->node->line : 1);
    compiler->namesakes = true;
    return mark->node && mark->node->document == reader->node->document;
}

/* The first word of a path. */
static Operand *read_head(Reader *reader, const Type *hint)
{
    Compiler *compiler = reader->compiler;
    const char *word;
    const Name *owner, *name;
    Operand *operand = NULL;

    if (read_mark(reader, '\''))
        return read_quoted(reader, hint);
    word = reader_word(reader);
    if (*reader->at != '.' && *reader->at != '(')
        operand = script_constant(compiler, word, hint);
    if (operand)
        return operand;

    owner = implied_owner(reader, word);
    name = script_find_from(compiler, reader->node, word, NULL);
    if (owner && name && !name->candidate &&
        (owner->gathered || is_on_the_board(compiler, owner)) &&
        owner_prevails(reader, owner, name))
        operand = read_own(reader, word, &owner->operand, NULL);
    operand = operand ? operand : read_own(reader, word, NULL, hint);
    operand = operand ? operand : read_built_in(reader, word);
    if (!operand && owner)
        operand = read_own(reader, word, &owner->operand, NULL);
    if (!operand)
        operand = *reader->at == '(' ? read_call(reader, word, hint) : named_member(reader, word);
    if (!operand)
        read_fail_unknown(reader, word, NULL, hint);
    return operand;
}

Operand *read_path(Reader *reader, const Type *hint)
{
    Compiler *compiler = reader->compiler;
    const char *start = reader->at;
    Operand *operand;

    /* Numbers keep their own type, so that a sum means the same wherever it stands. */
    if (hint && !script_names_things(hint) && hint->kind != KIND_DATE)
        hint = NULL;
    reader->last = NULL;
    operand = read_head(reader, hint);
    operand->label = reader_label(reader, start);
    while (reader->at[0] == '.' && reader->at[1] != '.') {
        Operand *owner = operand;
        const char *word;

        reader->at++;
        word = reader_word(reader);
        if (!owner->type.domain)
            load_fail(compiler->loader, reader->node,
                      "What comes before \".%s\" is %s, and has no %s.", word,
                      script_kind_words(compiler, &owner->type), word);
        if (owner->origin == FROM_CONSTANT && compiler->step) {
            owner->origin = FROM_FUNCTION;
            owner->work = recognise;
        }
        operand = read_own(reader, word, owner, NULL);
        if (!operand)
            read_fail_unknown(reader, word, owner->type.domain, NULL);
        operand->label = reader_label(reader, start);
    }
    return operand;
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
                  operand->label, script_kind_words(compiler, &operand->type));
}

/* ---- Where to store. */

static void note_store(Compiler *compiler, Name *name)
{
    name->stored = true;
    compiler->secrets_named += name->secret;
    name->stored_at = compiler->instruction_count;
    name->stored_openly |= compiler->around.open;
    name->stored_secretly |= !compiler->around.open;
    name->choice = NULL;
}

const Operand *script_existing_target(Compiler *compiler, const Node *node, const char *attribute)
{
    const char *text = load_string(compiler->loader, node, attribute);
    Name *name = script_find_from(compiler, node, text, NULL);
    Reader reader = reader_start(compiler, node, text);
    const Name *owner = name ? NULL : implied_owner(&reader, text);
    Operand *target;

    if (name && script_only_lent(compiler, node, name)) {
        compiler->namesakes = true;
        script_warn(compiler, node,
                    load_format(compiler->loader,
                                "\"%s\" belongs to %s, and cannot be changed. From here on it is a "
                                "working name instead.",
                                text, name->node->document->id));
        return NULL;
    }
    if (!name && !strchr(text, '.') && !(owner && is_on_the_board(compiler, owner))) {
        /* No error, or each new feature would break the doctrines that had used its name. */
        if (script_feature(compiler, NULL, &(Nearest){text}, true))
            script_warn(compiler, node,
                        load_format(compiler->loader,
                                    "\"%s\" is a feature, which cannot be changed. From here on it "
                                    "is a working name instead.",
                                    text));
        return NULL;
    }
    if (name && !name->operand.fixed) {
        target = script_copy(compiler, name->operand);
    } else {
        target = read_path(&reader, NULL);
        reader_finish(&reader);
        name = reader.last;
        if (target->origin != FROM_MARK || target->fixed)
            load_fail(compiler->loader, node, "\"%s\" can be read, but not changed.", text);
        script_rely_on(compiler, node, target->owner);
    }
    note_store(compiler, name);
    reader.at = name->word + strlen(name->word);
    target->label = reader_label(&reader, name->word);
    return target;
}

const Operand *script_target(Compiler *compiler, const Node *node, const char *attribute, Type type)
{
    const char *text = load_string(compiler->loader, node, attribute);
    const Operand *target = script_existing_target(compiler, node, attribute);
    Name *name = script_find_from(compiler, node, text, NULL);

    if (!target) {
        script_need_word(compiler, node, text);
        name = script_declare_local(compiler, node, text, script_unbounded(type));
        name->working = true;
        name->reach = (Range){type.min, type.max};
        return script_existing_target(compiler, node, attribute);
    }
    if (!script_alike(&target->type, &type))
        load_fail(compiler->loader, node, "\"%s\" is %s, and cannot hold what is %s.", text,
                  script_kind_words(compiler, &target->type), script_kind_words(compiler, &type));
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

    /* Inside a loop, a later instruction may have stored something else on an earlier pass. */
    if (operand->origin == FROM_LOCAL && compiler->around.loops == 0)
        for (const Name *name = compiler->names; name; name = name->next)
            if (name->operand.origin == FROM_LOCAL && name->operand.index == operand->index &&
                name->frame == compiler->frame.number)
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
    for (const Verb *const *verb = compiler->step->verbs; *verb; verb++)
        if (strcmp((*verb)->name, nearest.typed) == 0 &&
            (!found || verb_suits_mode(compiler->world, *verb)))
            found = *verb;
    for (const Verb *const *verb = compiler->world->terms.any_time_verbs; !found && verb && *verb;
         verb++)
        if (strcmp((*verb)->name, nearest.typed) == 0)
            found = *verb;
    if (found)
        return found;
    for (const Verb *const *verb = compiler->step->verbs; *verb; verb++)
        nearest_offer(&nearest, (*verb)->name);
    script_unknown(
        compiler, node,
        load_format(compiler->loader, "verb at the step %s called", compiler->step->name),
        &nearest);
}
