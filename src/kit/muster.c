/* Writes the forces in play as a scenario file. */
#include "kit/muster.h"

#include "core/model/load.h"

#include <glib.h>

struct Muster {
    const World *world;
    GString *xml;
    GPtrArray *open; /* the names of the elements not yet closed */
    bool in_tag;     /* the last start tag still lacks its ">" */
    bool has_text;
    bool options_due; /* until the root's first child: they follow its attributes */
};

static void add_escaped(Muster *muster, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    g_string_append(muster->xml, escaped);
}

static void new_line(Muster *muster)
{
    g_string_append_printf(muster->xml, "\n%*s", (int)muster->open->len * 2, "");
}

static void end_tag(Muster *muster)
{
    if (muster->in_tag)
        g_string_append_c(muster->xml, '>');
    muster->in_tag = false;
}

static void start_element(Muster *muster, const char *element)
{
    end_tag(muster);
    new_line(muster);
    g_string_append_printf(muster->xml, "<%s", element);
    g_ptr_array_add(muster->open, g_strdup(element));
    muster->in_tag = true;
    muster->has_text = false;
}

static void end_element(Muster *muster)
{
    g_autofree char *element = g_ptr_array_steal_index(muster->open, muster->open->len - 1);

    if (muster->in_tag) {
        g_string_append(muster->xml, "/>");
    } else {
        if (!muster->has_text)
            new_line(muster);
        g_string_append_printf(muster->xml, "</%s>", element);
    }
    muster->in_tag = muster->has_text = false;
}

static void write_value(Muster *muster, const char *name, const Type *type, int value)
{
    Line text = {0};

    value_write(muster->world, type, value, &text);
    muster_text(muster, name, text.text);
}

static void write_options(Muster *muster)
{
    const Option *options = muster->options_due ? muster->world->system->options : NULL;

    muster->options_due = false;
    for (int i = 0; options && options[i].name; i++) {
        start_element(muster, "option");
        muster_text(muster, "name", options[i].name);
        write_value(muster, "value", &options[i].type, muster->world->option[i]);
        end_element(muster);
    }
}

void muster_open(Muster *muster, const char *element)
{
    write_options(muster);
    start_element(muster, element);
}

void muster_attribute(Muster *muster, const char *name, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *value = g_strdup_vprintf(format, args);

    va_end(args);
    g_string_append_printf(muster->xml, " %s=\"", name);
    add_escaped(muster, value);
    g_string_append_c(muster->xml, '"');
}

void muster_text(Muster *muster, const char *name, const char *text)
{
    muster_attribute(muster, name, "%s", text);
}

void muster_number(Muster *muster, const char *name, int number)
{
    muster_attribute(muster, name, "%d", number);
}

void muster_member(Muster *muster, const char *name, const Domain *domain, int member)
{
    muster_text(muster, name, domain_id(muster->world, domain, member));
}

void muster_spot(Muster *muster, const char *name, int x, int y)
{
    write_value(muster, name, &(Type)SPOT(NULL), spot_at(x, y));
}

void muster_flag(Muster *muster, const char *name, bool set)
{
    if (set)
        muster_text(muster, name, "yes");
}

void muster_keep(Muster *muster, const Node *node, const char *const *names)
{
    for (; node && *names; names++)
        if (node_attribute(node, *names))
            muster_text(muster, *names, node_attribute(node, *names));
}

void muster_close(Muster *muster)
{
    write_options(muster);
    end_element(muster);
}

static void copy_element(Muster *muster, const Node *node)
{
    muster_open(muster, node->name);
    for (const char *const *pair = node->attributes; *pair; pair += 2)
        muster_text(muster, pair[0], pair[1]);
    if (*node->text) {
        end_tag(muster);
        add_escaped(muster, node->text);
        muster->has_text = true;
    }
    for (const Node *child = node->child; child; child = child->next)
        copy_element(muster, child);
    muster_close(muster);
}

void muster_copy_all(Muster *muster, const char *element)
{
    EACH_CHILD (node, muster->world->scenario, element)
        copy_element(muster, node);
}

char *muster_scenario(const Position *at, const char *id)
{
    const World *world = at->world;
    const char *title = node_attribute(world->scenario, "title");

    if (!world->system->muster)
        return NULL;

    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);
    Muster muster = {.world = world,
                     .xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>"),
                     .open = open};

    start_element(&muster, "scenario");
    muster_text(&muster, "id", id);
    muster_text(&muster, "system", world->system->id);
    muster_text(&muster, "title", title ? title : id);
    muster.options_due = true;
    world->system->muster(at, &muster);
    while (open->len > 0)
        muster_close(&muster);
    g_string_append_c(muster.xml, '\n');
    return g_string_free(muster.xml, FALSE);
}
