/* Finds out why a word means nothing where it stands, so that the error names the real cause. */
#include "core/script/reader.h"

#include <ctype.h>
#include <string.h>

static const char FUNCTIONS[] = "count any all sum most least min max abs floor ceil if";

/* The first instruction at or under these nodes that stores under the word. */
static const Node *find_setter(const Node *node, const char *word)
{
    for (; node; node = node->next) {
        const Node *found = find_setter(node->child, word);

        if (script_listed("set add subtract ratio roll lookup ask select draw peek do input",
                          node->name) &&
            strcmp(node_attribute_or_blank(node, "name"), word) == 0)
            return node;
        if (found)
            return found;
    }
    return NULL;
}

static void add_line(const Reader *reader, const Node *node, Line *out)
{
    line_add(out, "line %d", node->line);
    if (node->document != reader->node->document)
        line_add(out, " of %s", node->document->path);
}

/* A name that exists, but not here. */
static bool explain_reach(const Reader *reader, const char *word, Line *out)
{
    const Compiler *compiler = reader->compiler;
    const Node *setter = find_setter(reader->node->document->root, word);
    const Name *name = compiler->names;

    while (name &&
           (!name->node || name->operand.origin == FROM_CONSTANT || strcmp(name->word, word) != 0))
        name = name->next;
    if (name && name->on) {
        line_add(out, "\"%s\" belongs to each %s. Say whose it is, as in %s.%s.", word,
                 name->on->name, name->on->name, word);
    } else if (name && compiler->frame.depth > 0) {
        line_add(out,
                 "A <value> cannot read \"%s\", which is a working name. Keep it in a <track>.",
                 word);
    } else if (name && name->scoped) {
        line_add(out, "There is no value called \"%s\" here. It is known only inside the <%s> at ",
                 word, name->node->name);
        add_line(reader, name->node, out);
        line_add(out, ".");
    } else if (name && name->program != compiler->programs) {
        line_add(out, "\"%s\" is set at ", word);
        add_line(reader, name->node, out);
        line_add(out,
                 ", but a working name lasts for one %s only, and nothing sets it earlier in this "
                 "one. To keep it, declare <track name=\"%s\"%s/>.",
                 compiler->step ? "decision" : "command", word,
                 compiler->step ? "" : " show=\"no\"");
    } else if (setter) {
        line_add(out, "\"%s\" is read before anything has set it. It is set at ", word);
        add_line(reader, setter, out);
        line_add(out, ": have that run first, or declare <track name=\"%s\"/>.", word);
    }
    return out->length > 0;
}

/* "levies-1" and "6-guards" are sums that lack their spaces. */
static bool explain_hyphen(const Reader *reader, const char *word, const Domain *on, Line *out)
{
    for (const char *hyphen = strchr(word, '-'); hyphen; hyphen = strchr(hyphen + 1, '-')) {
        const char *left = load_slice(reader->compiler->loader, word, (int)(hyphen - word));
        const char *right = hyphen + 1;

        if ((script_find(reader->compiler, left, on) || (!on && isdigit((unsigned char)*left))) &&
            (script_find(reader->compiler, right, NULL) || isdigit((unsigned char)*right))) {
            line_add(out, "A hyphen joins \"%s\" into one name. To subtract, write \"%s - %s\".",
                     word, left, right);
            return true;
        }
    }
    return false;
}

static void offer_members(const Compiler *compiler, const Domain *domain, Nearest *nearest)
{
    for (int i = 0, count = domain_count(compiler->world, domain); i < count; i++)
        nearest_offer(nearest, domain_id(compiler->world, domain, i));
}

static void explain_plainly(const Reader *reader, const char *word, const Domain *on,
                            const Type *hint, Line *out)
{
    const Compiler *compiler = reader->compiler;
    Nearest nearest = {word};
    const char *what = "value";

    script_feature(compiler, on, &nearest, false);
    for (const Name *name = compiler->names; name; name = name->next)
        if (!name->ended && name->word[0] != '#' &&
            (name->on == on || (!on && script_candidate_of(compiler, name->on))))
            nearest_offer(&nearest, name->word);
    if (on) {
        what = load_format(compiler->loader, "feature or mark of a %s", on->name);
    } else if (*reader->at == '(') {
        for (const char **name = load_words(compiler->loader, FUNCTIONS, NULL); *name; name++)
            nearest_offer(&nearest, *name);
        what = "function";
    } else if (hint && hint->domain) {
        offer_members(compiler, hint->domain, &nearest);
        what = load_format(compiler->loader, "%s or value", hint->domain->name);
    } else if (*reader->at == '.') {
        for (const Domain *const *kind = compiler->world->terms.domains; kind && *kind; kind++)
            offer_members(compiler, *kind, &nearest);
        what = "thing or value";
    }
    line_add(out, "There is no %s called \"%s\".", what, word);
    nearest_suggest(&nearest, out);
    if (!nearest.best && !on && !hint && strcmp(reader->node->name, "set") == 0 &&
        strcmp(reader->text, word) == 0)
        line_add(out, " If it is just a word, list the words: words=\"%s ...\".", word);
}

_Noreturn void read_fail_unknown(Reader *reader, const char *word, const Domain *on,
                                 const Type *hint)
{
    const Compiler *compiler = reader->compiler;
    Line text = {0};

    if (!*word && !*reader->at)
        line_add(&text, "A value is missing%s%s%s.", *reader->text ? " at the end of \"" : " here",
                 reader->text, *reader->text ? "\"" : "");
    else if (!*word)
        line_add(&text, "In \"%s\", a value is missing before \"%s\".", reader->text, reader->at);
    else if (on && script_listed("neighbours neighbors", word))
        line_add(&text, "The neighbours are several. Go through them with count( ), any( ), "
                        "<each> or <select>.");
    else if (on && script_is_geography(compiler, word, on))
        line_add(&text, "\"%s\" needs a %s in brackets after it.", word, on->name);
    else if (!explain_hyphen(reader, word, on, &text) &&
             (on || !explain_reach(reader, word, &text)))
        explain_plainly(reader, word, on, hint, &text);

    if (compiler->around.caller) {
        line_add(&text, " This routine is run by the <do> at ");
        add_line(reader, compiler->around.caller, &text);
        line_add(&text, ".");
    }
    load_fail(compiler->loader, reader->node, "%s", text.text);
}
