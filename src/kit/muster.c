/* Writes the forces in play as a scenario file. */
#include "kit/muster.h"

#include "core/model/load.h"

#include <glib.h>

struct Muster {
    GString *xml;
    GPtrArray *open; /* the names of the elements not yet closed */
    bool in_tag;     /* the last start tag still lacks its ">" */
    bool has_text;
    const World *options_due; /* until the root's first child: they follow its attributes */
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

static void write_options(Muster *muster)
{
    const World *world = muster->options_due;

    muster->options_due = NULL;
    for (int i = 0; world && world->system->options && world->system->options[i].name; i++) {
        const Option *option = &world->system->options[i];
        Line value = {0};

        value_write(world, &option->type, world->option[i], &value);
        start_element(muster, "option");
        muster_attribute(muster, "name", "%s", option->name);
        muster_attribute(muster, "value", "%s", value.text);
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

void muster_close(Muster *muster)
{
    write_options(muster);
    end_element(muster);
}

void muster_copy(Muster *muster, const Node *node)
{
    muster_open(muster, node->name);
    for (const char *const *pair = node->attributes; *pair; pair += 2)
        muster_attribute(muster, pair[0], "%s", pair[1]);
    if (*node->text) {
        end_tag(muster);
        add_escaped(muster, node->text);
        muster->has_text = true;
    }
    for (const Node *child = node->child; child; child = child->next)
        muster_copy(muster, child);
    muster_close(muster);
}

char *muster_scenario(const Position *at, const char *id)
{
    const World *world = at->world;
    const char *title = node_attribute(world->scenario, "title");

    if (!world->system->muster)
        return NULL;

    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);
    Muster muster = {.xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>"),
                     .open = open};

    start_element(&muster, "scenario");
    muster_attribute(&muster, "id", "%s", id);
    muster_attribute(&muster, "system", "%s", world->system->id);
    muster_attribute(&muster, "title", "%s", title ? title : id);
    muster.options_due = world;
    world->system->muster(at, &muster);
    while (open->len > 0)
        muster_close(&muster);
    g_string_append_c(muster.xml, '\n');
    return g_string_free(muster.xml, FALSE);
}
