/* What is settled before a bot is compiled: the files that it includes, and its options. */
#include "systems/bot/bot.h"

#include <string.h>

enum { PARTS_LIMIT = 100 };

typedef struct Splice {
    Loader *loader;
    const Node **link; /* where the next element goes */
    const Node *parts[PARTS_LIMIT];
    int part_count;
} Splice;

/* A part goes by its id, which is its file's name, so that a saved game can hold it. */
static const Node *load_part(Loader *loader, const Node *include)
{
    const char *file = load_string(loader, include, "file");
    const char *name = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
    const char *dot = strrchr(name, '.');

    if (include->attributes[2] || include->child)
        load_fail(loader, include, "<include> takes file=\"...\", and nothing else.");
    return load_beside(
        loader, include, "part", file,
        load_id_from(loader, dot ? load_slice(loader, name, (int)(dot - name)) : name));
}

static void splice_children(Splice *splice, const Node *parent)
{
    for (const Node *node = parent->child; node; node = node->next) {
        const Node *part = strcmp(node->name, "include") ? NULL : load_part(splice->loader, node);
        int seen = 0;

        if (!part && (strcmp(node->name, "about") != 0 || strcmp(parent->name, "part") != 0)) {
            Node *copy = load_alloc(splice->loader, 1, sizeof(Node));

            *copy = *node;
            copy->next = NULL;
            *splice->link = copy;
            splice->link = &copy->next;
        }
        while (seen < splice->part_count && splice->parts[seen] != part)
            seen++;
        if (!part || seen < splice->part_count)
            continue;
        if (seen == PARTS_LIMIT)
            load_fail(splice->loader, node, "A bot may include at most %d files.", PARTS_LIMIT);
        splice->parts[splice->part_count++] = part;
        splice_children(splice, part);
    }
}

const Node *bot_splice_parts(Loader *loader, const Node *root)
{
    Node *copy = load_alloc(loader, 1, sizeof(Node));

    *copy = *root;
    copy->child = NULL;
    splice_children(&(Splice){loader, &copy->child}, root);
    return copy;
}

const Option *bot_read_options(Loader *loader, const Node *root)
{
    Option *options = load_alloc(loader, OPTIONS_LIMIT + 1, sizeof(Option));
    Compiler compiler = script_compiler(loader, NULL);
    int count = 0;

    EACH_CHILD (node, root, "option") {
        const char *name = script_new_name(&compiler, node, NULL);
        const char *value = load_string(loader, node, "value");
        Type type = script_type(&compiler, node,
                                script_listed("yes no", value) ? (Type)FLAG : (Type)ANY_NUMBER);

        script_allow(&compiler, node, "name value", "min max words");
        if (count == OPTIONS_LIMIT)
            load_fail(loader, node, "A bot may have at most %d options.", OPTIONS_LIMIT);
        script_declare(&compiler, node, name, FROM_CONSTANT, type);
        options[count++] =
            (Option){name, type, load_value(loader, node, "value", type), node->text};
    }
    return options;
}
