/* Writes the forces in play as a scenario file. */
#include "kit/muster.h"

#include "core/model/load.h"

#include <glib.h>
#include <libxml/xmlwriter.h>

struct Muster {
    const World *world;
    xmlTextWriter *writer;
    const Position *at;
    bool options_due; /* until the root's first child: they follow its attributes */
};

static void write_escaped(Muster *muster, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    xmlTextWriterWriteRaw(muster->writer, (const xmlChar *)escaped);
}

static void write_value(Muster *muster, const char *name, const Type *type, int value)
{
    Line text = {0};

    value_write(muster->world, type, value, &text);
    muster_text(muster, name, text.text);
}

/* An option that overrides the scenario has in its turn been overridden by a setting of its name.
 */
static int option_in_force(const Position *at, int index)
{
    const Option *option = &at->world->system->options[index];
    const Slot *slot = slot_find(at->world, option->name);
    int value = at->world->option[index];

    bool overrides = value != option->fallback || option->type.kind == KIND_FLAG;

    return slot && slot->field->in_force && overrides ? slot_in_force(at, slot) : value;
}

static void write_options(Muster *muster)
{
    const Option *options = muster->options_due ? muster->world->system->options : NULL;

    muster->options_due = false;
    for (int i = 0; options && options[i].name; i++) {
        muster_open(muster, "option");
        muster_text(muster, "name", options[i].name);
        write_value(muster, "value", &options[i].type, option_in_force(muster->at, i));
        muster_close(muster);
    }
}

void muster_open(Muster *muster, const char *element)
{
    write_options(muster);
    xmlTextWriterStartElement(muster->writer, (const xmlChar *)element);
}

void muster_text(Muster *muster, const char *name, const char *text)
{
    xmlTextWriterStartAttribute(muster->writer, (const xmlChar *)name);
    write_escaped(muster, text);
    xmlTextWriterEndAttribute(muster->writer);
}

void muster_number(Muster *muster, const char *name, int number)
{
    xmlTextWriterWriteFormatAttribute(muster->writer, (const xmlChar *)name, "%d", number);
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

void muster_settings(Muster *muster, const Position *at, int group, int record)
{
    for (const Field *field = at->world->system->groups[group].fields; field->name; field++)
        if (field->in_force)
            write_value(muster, field->name, &field->type, field->in_force(at, record));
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
    xmlTextWriterEndElement(muster->writer);
}

void muster_copy(Muster *muster, const Node *node)
{
    muster_open(muster, node->name);
    for (const char *const *pair = node->attributes; *pair; pair += 2)
        muster_text(muster, pair[0], pair[1]);
    if (*node->text)
        write_escaped(muster, node->text);
    for (const Node *child = node->child; child; child = child->next)
        muster_copy(muster, child);
    muster_close(muster);
}

void muster_copy_all(Muster *muster, const char *element)
{
    EACH_CHILD (node, muster->world->scenario, element)
        muster_copy(muster, node);
}

char *muster_scenario(const Position *at, const char *id)
{
    const World *world = at->world;

    if (!world->system->muster)
        return NULL;

    xmlBuffer *buffer = xmlBufferCreate();
    Muster muster = {world, xmlNewTextWriterMemory(buffer, 0), at};

    xmlTextWriterSetIndent(muster.writer, true);
    xmlTextWriterSetIndentString(muster.writer, (const xmlChar *)"  ");
    xmlTextWriterStartDocument(muster.writer, NULL, "UTF-8", NULL);
    muster_open(&muster, "scenario");
    muster_text(&muster, "id", id);
    muster_text(&muster, "system", world->system->id);
    muster_text(&muster, "title", node_attribute_or(world->scenario, "title", id));
    muster.options_due = true;
    world->system->muster(at, &muster);
    muster_close(&muster);
    xmlTextWriterEndDocument(muster.writer);
    xmlFreeTextWriter(muster.writer);

    char *xml = g_strdup((const char *)xmlBufferContent(buffer));

    xmlBufferFree(buffer);
    return xml;
}
