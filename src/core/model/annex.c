/* Takes back out of a world all that was loaded since a certain moment. */
#include "core/model/annex.h"

#include "core/model/world_private.h"

struct Annex {
    struct WorldPrivate *hidden;
    GPtrArray *memory; /* the world's while it is open, and then its own */
    size_t allocated;
    guint documents, warnings, tallies;
    int tally_count;
};

Annex *annex_open(World *world)
{
    struct WorldPrivate *hidden = world->hidden;
    Annex *annex = g_new(Annex, 1);

    *annex = (Annex){hidden,
                     hidden->memory,
                     hidden->allocated,
                     hidden->documents->len,
                     hidden->warnings->len,
                     hidden->tallies->len,
                     hidden->tally_count};
    hidden->memory = g_ptr_array_new_with_free_func(g_free);
    return annex;
}

void annex_close(Annex *annex)
{
    struct WorldPrivate *hidden = annex->hidden;
    GPtrArray *own = hidden->memory;

    hidden->memory = annex->memory;
    annex->memory = own;
    hidden->allocated = annex->allocated;
    hidden->tally_count = annex->tally_count;
    g_ptr_array_set_size(hidden->documents, (int)annex->documents);
    g_ptr_array_set_size(hidden->warnings, (int)annex->warnings);
    g_array_set_size(hidden->tallies, annex->tallies);
}

void annex_free(Annex *annex)
{
    if (!annex)
        return;
    g_ptr_array_unref(annex->memory);
    g_free(annex);
}
