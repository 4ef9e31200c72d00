/* Finding an element's attributes and children. */
#include "core/data/node.h"

#include <string.h>

const char *node_attribute_or(const Node *node, const char *name, const char *fallback)
{
    for (const char *const *pair = node ? node->attributes : NULL; pair && *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return fallback;
}

const char *node_attribute(const Node *node, const char *name)
{
    return node_attribute_or(node, name, NULL);
}

static const Node *first_named(const Node *node, const char *name)
{
    while (node && strcmp(node->name, name) != 0)
        node = node->next;
    return node;
}

const Node *node_child(const Node *node, const char *name)
{
    return node ? first_named(node->child, name) : NULL;
}

const Node *node_sibling(const Node *node)
{
    return first_named(node->next, node->name);
}

int node_count(const Node *parent, const char *name)
{
    int count = 0;

    EACH_CHILD (child, parent, name)
        count++;
    return count;
}
