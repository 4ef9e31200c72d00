/* An XML document once it is read: a tree of elements. */
#ifndef SALIENT_CORE_DATA_NODE_H
#define SALIENT_CORE_DATA_NODE_H

#include "core/base/basics.h"

/* One file. Its root element says what it is (table, figures, response, map, scenario, doctrine,
 * rules...), and has an `id` that is unique within its `system`. A built-in one is
 * tables/SYSTEM/ID.xml. Each is checked against tables/schema/SYSTEM.xsd, which includes
 * common.xsd, when it is first used. */
typedef struct Document {
    const char *system;
    const char *id;
    const char *path; /* for messages */
    const char *text; /* UTF-8 */
    const Node *root;
    bool built_in;
} Document;

/* An element. It and its strings live as long as the library. */
struct Node {
    const char *name;
    const char *text;              /* its own text, each run of white space one space; or "" */
    const char *const *attributes; /* name, value, name, value... NULL */
    const Node *child, *next;
    const Document *document;
    int line;
};

/* NULL if it is absent. */
const char *node_attribute(const Node *node, const char *name);
const char *node_attribute_or(const Node *node, const char *name, const char *fallback);

static inline const char *node_attribute_or_blank(const Node *node, const char *name)
{
    return node_attribute_or(node, name, "");
}

const Node *node_child(const Node *node, const char *name);
const Node *node_sibling(const Node *node); /* the next of the same name */
int node_count(const Node *parent, const char *name);

/* A NULL parent has no children. */
#define EACH_CHILD(item, parent, name) \
    for (const Node *(item) = node_child((parent), (name)); (item); (item) = node_sibling(item))

#endif
