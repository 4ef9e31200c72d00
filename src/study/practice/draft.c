/* Folds a doctrine's ancestors into it, finds its numbers, and writes it out again. */
#include "study/practice/draft.h"

#include "core/engine/system.h"

#include <math.h>
#include <string.h>

static bool is(const Node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

static const char *knob_attribute(const Node *node, const char *level)
{
    if (is(node, "setting"))
        return node_attribute(node, level) ? level : "value";
    return is(node, "weigh") ? "by" : NULL;
}

static const char *name_of(const Node *part)
{
    return node_attribute_or(part, "name", node_attribute_or_blank(part, "id"));
}

static const Node *root_of(const Draft *draft, guint generation)
{
    return g_array_index(draft->lineage, const Node *, generation);
}

/* Whether a nearer document has a part that takes this one's place. */
static bool is_replaced(const Draft *draft, guint generation, const Node *part)
{
    for (guint i = 0; i < generation && !is(part, "decision"); i++)
        EACH_CHILD (other, root_of(draft, i), part->name) {
            if (strcmp(name_of(other), name_of(part)) == 0)
                return true;
        }
    return false;
}

static void find_knobs(GArray *knobs, const Node *node, const char *level)
{
    const char *attribute = knob_attribute(node, level);
    const char *text = attribute ? node_attribute(node, attribute) : NULL;
    char *end = NULL;
    Knob knob = {node, attribute, text ? g_ascii_strtod(text, &end) : 0,
                 text && is(node, "setting") && !strchr(text, '.')};

    if (text && end != text && !*end && !g_ascii_isalpha(*text))
        g_array_append_val(knobs, knob);
    for (const Node *child = node->child; child; child = child->next)
        find_knobs(knobs, child, level);
}

Draft draft_new(const World *world, const char *id, bool folded)
{
    const char *level = domain_id(world, &LEVEL_DOMAIN, (int)world->level);
    Draft draft = {g_array_new(FALSE, FALSE, sizeof(Node *)),
                   g_array_new(FALSE, FALSE, sizeof(Knob))};

    while (id) {
        const Node *root = library_find(world->library, world->system->id, id, NULL)->root;

        for (const Node *part = root->child; part; part = part->next)
            if (!is_replaced(&draft, draft.lineage->len, part))
                find_knobs(draft.knobs, part, level);
        g_array_append_val(draft.lineage, root);
        id = folded ? node_attribute(root, "extends") : NULL;
    }
    return draft;
}

void draft_clear(Draft *draft)
{
    g_array_unref(draft->lineage);
    g_array_unref(draft->knobs);
}

double knob_round(const Knob *knob, double value)
{
    if (is(knob->node, "setting") && knob->start >= 0)
        value = fmax(value, 0);

    /* Adding 0 turns -0 into 0. */
    return (knob->whole ? round(value) : round(value * 100) / 100) + 0.0;
}

char *knob_name(const Knob *knob)
{
    const Node *node = knob->node;

    if (is(node, "setting"))
        return g_strdup_printf("the setting %s", name_of(node));
    if (node_attribute(node, "of"))
        return g_strdup_printf("the weight of %s", node_attribute(node, "of"));
    return g_strdup_printf("the bonus when %s", node_attribute_or(node, "when", "always"));
}

/* ---- Writing. */

typedef struct Writer {
    const Draft *draft;
    const double *values;
    GString *out;
} Writer;

static void write_attribute(GString *out, const char *name, const char *value)
{
    g_autofree char *text = g_markup_printf_escaped(" %s=\"%s\"", name, value);

    g_string_append(out, text);
}

static void write_attributes(const Writer *writer, const Node *node)
{
    const GArray *knobs = writer->draft->knobs;

    for (const char *const *pair = node->attributes; *pair; pair += 2) {
        const char *value = pair[1];
        char number[G_ASCII_DTOSTR_BUF_SIZE];

        for (guint i = 0; i < knobs->len; i++) {
            const Knob *knob = &g_array_index(knobs, Knob, i);
            double tuned = knob_round(knob, writer->values[i]);

            if (knob->node == node && strcmp(pair[0], knob->attribute) == 0 && tuned != knob->start)
                value =
                    g_ascii_formatd(number, sizeof number, knob->whole ? "%.0f" : "%.2f", tuned);
        }
        write_attribute(writer->out, pair[0], value);
    }
}

/* A decision takes along what it inherited from its root. */
static void write_element(const Writer *writer, const Node *node, const Node *root, int indent)
{
    static const char *const INHERITED[] = {"rule", "open"};
    g_autofree char *text = g_markup_escape_text(node->text, -1);
    GString *out = writer->out;

    g_string_append_printf(out, "%*s<%s", indent, "", node->name);
    write_attributes(writer, node);
    for (int i = 0; i < COUNT(INHERITED) && is(node, "decision"); i++)
        if (node_attribute(root, INHERITED[i]) && !node_attribute(node, INHERITED[i]))
            write_attribute(out, INHERITED[i], node_attribute(root, INHERITED[i]));
    if (!node->child) {
        g_string_append_printf(out, *text ? ">%s</%s>\n" : "/>\n", text, node->name);
        return;
    }
    g_string_append(out, ">\n");
    if (*text)
        g_string_append_printf(out, "%*s%s\n", indent + 2, "", text);
    for (const Node *child = node->child; child; child = child->next)
        write_element(writer, child, root, indent + 2);
    g_string_append_printf(out, "%*s</%s>\n", indent, "", node->name);
}

static void write_parts(const Writer *writer, guint generation, bool decisions)
{
    const Node *root = root_of(writer->draft, generation);

    for (const Node *part = root->child; part; part = part->next) {
        if (is(part, "decision") != decisions || is_replaced(writer->draft, generation, part))
            continue;
        if (part->child)
            g_string_append_c(writer->out, '\n');
        write_element(writer, part, root, 2);
    }
}

char *draft_write(const Draft *draft, const char *id, const double *values)
{
    const Node *nearest = root_of(draft, 0);
    const char *parent = node_attribute(root_of(draft, draft->lineage->len - 1), "extends");
    Writer writer = {draft, values,
                     g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<doctrine")};
    g_autofree char *title =
        g_strconcat(node_attribute_or(nearest, "title", nearest->document->id), ", tuned", NULL);

    write_attribute(writer.out, "id", id);
    write_attribute(writer.out, "system", nearest->document->system);
    write_attribute(writer.out, "title", title);
    if (node_attribute(nearest, "mode"))
        write_attribute(writer.out, "mode", node_attribute(nearest, "mode"));
    if (parent)
        write_attribute(writer.out, "extends", parent);
    g_string_append(writer.out, ">\n");

    /* The oldest declarations come first, and the newest decisions. */
    for (guint i = draft->lineage->len; i-- > 0;)
        write_parts(&writer, i, false);
    for (guint i = 0; i < draft->lineage->len; i++)
        write_parts(&writer, i, true);
    g_string_append(writer.out, "</doctrine>\n");
    return g_string_free(writer.out, FALSE);
}
