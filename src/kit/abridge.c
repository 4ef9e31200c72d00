/* Writes a scenario without what a viewer may not know. */
#include "kit/abridge.h"

#include <glib.h>
#include <libxml/xmlwriter.h>
#include <string.h>

/* An element, and those that enclose it. */
typedef struct Lineage {
    const Node *node;
    const struct Lineage *parent;
} Lineage;

typedef struct Abridger {
    const World *world;
    int viewer;
    xmlTextWriter *writer;
} Abridger;

static const Secret LESSON = {"lesson", "side", "lesson", NULL};

static bool is_listed(const char *list, const char *word)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);

    return g_strv_contains((const char *const *)words, word);
}

/* Whether the secret keeps this attribute, or with NULL this whole element, from the viewer. */
static bool withholds(const Abridger *abridger, const Secret *secret, const Lineage *at,
                      const char *attribute)
{
    if (strcmp(secret->element, at->node->name) != 0 ||
        (secret->attributes && !(attribute && is_listed(secret->attributes, attribute))))
        return false;
    while (at && strcmp(at->node->name, secret->within) != 0)
        at = at->parent;

    const char *owner = at ? node_attribute(at->node, secret->owner) : NULL;

    return owner &&
           !may_see(abridger->viewer, only(domain_find(abridger->world, &SIDE_DOMAIN, owner)));
}

static bool is_withheld(const Abridger *abridger, const Lineage *at, const char *attribute)
{
    for (const Secret *secret = abridger->world->system->secrets; secret && secret->element;
         secret++)
        if (withholds(abridger, secret, at, attribute))
            return true;
    return withholds(abridger, &LESSON, at, attribute);
}

static void write_element(const Abridger *abridger, const Lineage *at)
{
    const Node *node = at->node;

    if (is_withheld(abridger, at, NULL))
        return;
    xmlTextWriterStartElement(abridger->writer, (const xmlChar *)node->name);
    for (const char *const *pair = node->attributes; *pair; pair += 2)
        if (!is_withheld(abridger, at, pair[0]))
            xmlTextWriterWriteAttribute(abridger->writer, (const xmlChar *)pair[0],
                                        (const xmlChar *)pair[1]);
    if (*node->text)
        xmlTextWriterWriteString(abridger->writer, (const xmlChar *)node->text);
    for (const Node *child = node->child; child; child = child->next)
        write_element(abridger, &(Lineage){child, at});
    xmlTextWriterEndElement(abridger->writer);
}

char *scenario_abridged(const World *world, int viewer)
{
    xmlBuffer *buffer = xmlBufferCreate();
    Abridger abridger = {world, viewer, xmlNewTextWriterMemory(buffer, 0)};

    xmlTextWriterSetIndent(abridger.writer, true);
    xmlTextWriterStartDocument(abridger.writer, NULL, "UTF-8", NULL);
    write_element(&abridger, &(Lineage){world->scenario, NULL});
    xmlTextWriterEndDocument(abridger.writer);
    xmlFreeTextWriter(abridger.writer);

    char *xml = g_strdup((const char *)xmlBufferContent(buffer));

    xmlBufferFree(buffer);
    return xml;
}
