/* A world's lifetime, and what it remembers of its loading: documents, warnings and tallies. */
#include "core/model/world_private.h"

#include <string.h>

const Domain MODE_DOMAIN = WORDS("mode", "play", "referee");
const Domain LEVEL_DOMAIN = WORDS("level", "easy", "normal", "hard");

World *world_new(Library *library)
{
    World *world = g_new(World, 1);
    struct WorldPrivate *hidden = g_new0(struct WorldPrivate, 1);

    *world = (World){.names = names_new(), .library = library, .hidden = hidden};
    hidden->memory = g_ptr_array_new_with_free_func(g_free);
    hidden->documents = g_ptr_array_new();
    hidden->warnings = g_ptr_array_new_with_free_func(g_free);
    hidden->shelves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    hidden->tallies = g_array_new(FALSE, FALSE, sizeof(TallyRun));
    return world;
}

bool world_extend(World *world, void (*work)(Loader *loader, void *data), void *data, Line *why)
{
    Loader loader = {.world = world, .why = why};

    if (setjmp(loader.failure) != 0)
        return false;
    work(&loader, data);
    return true;
}

const void **world_shelf(World *world, const char *name)
{
    GHashTable *shelves = world->hidden->shelves;

    if (!g_hash_table_contains(shelves, name))
        g_hash_table_insert(shelves, g_strdup(name), g_new0(const void *, 1));
    return g_hash_table_lookup(shelves, name);
}

void world_free(World *world)
{
    if (!world)
        return;
    layout_clear(&world->hidden->layout);
    g_hash_table_destroy(world->hidden->shelves);
    g_array_unref(world->hidden->tallies);
    g_ptr_array_unref(world->hidden->warnings);
    g_ptr_array_unref(world->hidden->documents);
    g_ptr_array_unref(world->hidden->memory);
    g_free(world->hidden);
    names_free(world->names);
    g_free(world);
}

int world_document_count(const World *world)
{
    return (int)world->hidden->documents->len;
}

const Document *world_document(const World *world, int index)
{
    return world->hidden->documents->pdata[index];
}

int world_warning_count(const World *world)
{
    return (int)world->hidden->warnings->len;
}

const Line *world_warning(const World *world, int index)
{
    return world->hidden->warnings->pdata[index];
}

int world_tally_count(const World *world)
{
    return world->hidden->tally_count;
}

static const TallyRun *run_of(const World *world, int counter)
{
    const GArray *runs = world->hidden->tallies;
    const TallyRun *run = &g_array_index(runs, TallyRun, runs->len - 1);

    while (run->first > counter)
        run--;
    return run;
}

const Node *world_tally_node(const World *world, int counter)
{
    const TallyRun *run = run_of(world, counter);
    int place = run->table ? (counter - run->first) / run->table->columns.count : 0;

    EACH_CHILD (row, run->table ? node_child(run->node, "rows") : NULL, "row")
        if (place-- == 0)
            return row;
    return run->node;
}

void world_tally_name(const World *world, int counter, Line *out)
{
    const TallyRun *run = run_of(world, counter);

    line_add(out, "%s", run->name);
    if (run->table) {
        int cell = counter - run->first, width = run->table->columns.count;

        line_add(out, TALLY_CELL_MARK "%s, column %s", run->table->rows.headings[cell / width],
                 run->table->columns.headings[cell % width]);
    }
}

const Table *world_table(const World *world, int index)
{
    const GArray *runs = world->hidden->tallies;

    for (guint i = 0; i < runs->len; i++)
        if (g_array_index(runs, TallyRun, i).table && index-- == 0)
            return g_array_index(runs, TallyRun, i).table;
    return NULL;
}

const char *side_title(const World *world, int side)
{
    return side == 0 || side == 1 ? world->terms.side_titles[side] : "Referee";
}

const Domain *world_domain(const World *world, const char *name)
{
    for (const Domain *const *domain = world->terms.domains; domain && *domain; domain++)
        if (strcmp((*domain)->name, name) == 0)
            return *domain;
    return strcmp(name, SIDE_DOMAIN.name) == 0 ? &SIDE_DOMAIN : NULL;
}
