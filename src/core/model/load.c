/* What a loader reads XML with. */
#include "core/model/world_private.h"

#include <string.h>

World *load_world(Loader *loader)
{
    return loader->world;
}

static void place(Line *message, const Node *where, const char *format, va_list args)
    PRINTF_LIKE(3, 0);

static void place(Line *message, const Node *where, const char *format, va_list args)
{
    if (where)
        line_add_place(message, where->document->path, where->line);
    line_add_list(message, format, args);
}

static _Noreturn void leave(Loader *loader, const Line *message)
{
    if (loader->why)
        *loader->why = *message;
    longjmp(loader->failure, 1);
}

_Noreturn void load_fail(Loader *loader, const Node *where, const char *format, ...)
{
    Line message = {0};
    va_list args;

    va_start(args, format);
    place(&message, where, format, args);
    va_end(args);
    leave(loader, &message);
}

_Noreturn void load_fail_as(Loader *loader, Refusal kind, const Node *where, const char *format,
                            ...)
{
    Line message = {.kind = kind};
    va_list args;

    va_start(args, format);
    place(&message, where, format, args);
    va_end(args);
    leave(loader, &message);
}

_Noreturn void load_fail_near(Loader *loader, const Node *where, const Nearest *nearest,
                              const char *format, ...)
{
    Line message = {0};
    va_list args;

    va_start(args, format);
    place(&message, where, format, args);
    va_end(args);
    nearest_suggest(nearest, &message);
    leave(loader, &message);
}

void load_warn(Loader *loader, const Node *where, const char *format, ...)
{
    Line message = {0};
    va_list args;

    va_start(args, format);
    place(&message, where, format, args);
    va_end(args);
    g_ptr_array_add(loader->world->hidden->warnings, g_memdup2(&message, sizeof message));
}

static void *own(Loader *loader, void *memory)
{
    g_ptr_array_add(loader->world->hidden->memory, memory);
    return memory;
}

void *load_alloc(Loader *loader, int count, size_t size)
{
    enum { WORLD_SIZE_LIMIT = 256 << 20 };
    size_t *allocated = &loader->world->hidden->allocated;

    if (count < 0 || (size > 0 && (size_t)count > (WORLD_SIZE_LIMIT - *allocated) / size))
        load_fail(loader, loader->world->scenario,
                  "The game is too big to load: the limit is %d MiB.", WORLD_SIZE_LIMIT >> 20);
    *allocated += (size_t)count * size;
    return own(loader, g_malloc0(MAX((size_t)count * size, 1)));
}

char *load_slice(Loader *loader, const char *text, int length)
{
    return own(loader, g_strndup(text, (size_t)length));
}

char *load_format(Loader *loader, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    char *text = g_strdup_vprintf(format, args);

    va_end(args);
    return own(loader, text);
}

const char *load_id_from(Loader *loader, const char *title)
{
    char key[KEY_SIZE];

    text_fold(title, key);
    return own(loader, g_strdup(key));
}

const Node *load_adopt(Loader *loader, const Document *document)
{
    GPtrArray *documents = loader->world->hidden->documents;

    if (!g_ptr_array_find(documents, document, NULL))
        g_ptr_array_add(documents, (gpointer)(uintptr_t)document);
    return document->root;
}

const Node *load_document(Loader *loader, const Node *from, const char *kind, const char *id)
{
    const World *world = loader->world;
    Line why = {0};
    const Document *document =
        from && strcmp(kind, "map") == 0
            ? library_find_beside(world->library, from->document, kind, id, &why)
            : library_find(world->library, world->terms.system_id, id, &why);

    /* A document that is there but bad has a place of its own to name. */
    if (!document)
        load_fail_as(loader, why.kind, why.kind == REFUSED_AS_MISSING ? from : NULL, "%s",
                     why.text);
    if (strcmp(document->root->name, kind) != 0)
        load_fail(loader, from ? from : document->root, "\"%s\" is a <%s>, and a <%s> is needed.",
                  id, document->root->name, kind);
    return load_adopt(loader, document);
}

const Node *load_beside(Loader *loader, const Node *from, const char *kind, const char *file,
                        const char *id)
{
    Library *library = loader->world->library;
    const Document *document = library_find(library, loader->world->terms.system_id, id, NULL);
    const char *folder = own(loader, g_path_get_dirname(from->document->path));
    const char *path = own(loader, g_build_filename(folder, file, NULL));
    Line why = {0};

    if (from->document->built_in || (document && !document->built_in) ||
        (document && !g_file_test(path, G_FILE_TEST_IS_REGULAR)))
        return load_document(loader, from, kind, id);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        load_fail(loader, from, "There is no file %s.", path);
    document = library_add_file(library, path, &why);
    if (!document)
        load_fail(loader, NULL, "%s", why.text);
    if (strcmp(document->id, id) != 0)
        load_fail(loader, document->root, "Give it the id \"%s\", after its file.", id);
    return load_document(loader, from, kind, id);
}

const char *load_string(Loader *loader, const Node *node, const char *attribute)
{
    const char *text = node_attribute(node, attribute);

    if (!text)
        load_fail(loader, node, "<%s> needs the attribute \"%s\".", node->name, attribute);
    return text;
}

int load_word(Loader *loader, const Node *where, const char *what, const char *word, Type type)
{
    Line why = {0};
    int value = NONE;

    if (!value_read(loader->world, &type, word, &value, &why))
        load_fail(loader, where, "%s: %s", what, why.text);
    if (type.domain && value == NONE)
        load_fail(loader, where, "%s: It must name a %s, not \"none\".", what, type.domain->name);
    return value;
}

int load_value(Loader *loader, const Node *node, const char *attribute, Type type)
{
    return load_word(loader, node, attribute, load_string(loader, node, attribute), type);
}

int load_value_or(Loader *loader, const Node *node, const char *attribute, Type type, int fallback)
{
    const char *text = node_attribute(node, attribute);

    if (!text || (type.domain && fallback == NONE && strcmp(text, "none") == 0 &&
                  domain_find(loader->world, type.domain, text) == NONE))
        return fallback;
    return load_word(loader, node, attribute, text, type);
}

const char **load_words(Loader *loader, const char *text, int *count)
{
    char *copy = own(loader, g_strdup(text ? text : "")), *rest = NULL;
    const char **words = load_alloc(loader, (int)strlen(copy) / 2 + 2, sizeof *words);
    int found = 0;

    for (char *word = strtok_r(copy, " \t\n", &rest); word; word = strtok_r(NULL, " \t\n", &rest))
        words[found++] = word;
    if (count)
        *count = found;
    return words;
}

int load_values(Loader *loader, const Node *node, const char *attribute, Type type, int *values,
                int limit)
{
    int count;
    const char **words = load_words(loader, node_attribute(node, attribute), &count);

    if (count > limit)
        load_fail(loader, node, "%s: There are %d, and the limit is %d.", attribute, count, limit);
    for (int i = 0; i < count; i++)
        values[i] = load_word(loader, node, attribute, words[i], type);
    return count;
}

static int reserve_tallies(Loader *loader, const char *name, const Node *node, const Table *table,
                           int count)
{
    struct WorldPrivate *hidden = loader->world->hidden;
    TallyRun run = {hidden->tally_count, name, table, node};

    g_array_append_val(hidden->tallies, run);
    hidden->tally_count += count;
    return run.first;
}

int load_tally(Loader *loader, const char *name, const Node *node)
{
    return reserve_tallies(loader, load_format(loader, "%s", name), node, NULL, 1);
}

int load_table_tallies(Loader *loader, const Table *table)
{
    const GArray *runs = loader->world->hidden->tallies;

    /* A table that is loaded twice is still one table. */
    for (guint i = 0; i < runs->len; i++) {
        const TallyRun *run = &g_array_index(runs, TallyRun, i);

        if (run->table && run->table->node == table->node)
            return run->first;
    }
    return reserve_tallies(loader, table->id, table->node, table,
                           table->rows.count * table->columns.count);
}
