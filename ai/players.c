/* Finds the computer player that a name means. */
#include "players.h"

#include "doctrine.h"
#include "search.h"

#include "core/engine/system.h"

#include <glib.h>
#include <string.h>

static const Player *load_search(World *world, const char *budget, int side, Line *why)
{
    gint64 rollouts = 0;

    if (*budget &&
        !g_ascii_string_to_signed(budget + 1, 10, 1, SEARCH_ROLLOUTS_LIMIT, &rollouts, NULL)) {
        refuse(why, "search:N takes 1 to %d rollouts a decision, not \"%s\".",
               SEARCH_ROLLOUTS_LIMIT, budget + 1);
        return NULL;
    }
    return search_player_load(world, side, (int)rollouts, why);
}

/* Whether the system has a document of this id; if not, says what players there are. */
static bool has_document(World *world, const char *name, Line *why)
{
    static const char *const BUILT_IN[] = {"table", "random", "search"};
    g_auto(GStrv) ids = library_ids(world->library, world->system->id);
    g_autoptr(GPtrArray) players = g_ptr_array_new();
    Nearest nearest = {name};

    if (g_strv_contains((const char *const *)ids, name))
        return true;
    for (char **id = ids; *id; id++) {
        const Document *document = library_find(world->library, world->system->id, *id, NULL);

        if (document && strcmp(document->root->name, "doctrine") == 0)
            g_ptr_array_add(players, *id);
    }

    refuse(why, "There is no computer player \"%s\". Try ", name);
    for (int i = 0, count = COUNT(BUILT_IN) + (int)players->len; i < count; i++) {
        const char *player =
            i < COUNT(BUILT_IN) ? BUILT_IN[i] : players->pdata[i - COUNT(BUILT_IN)];

        line_add_item(why, player, i, count, "or");
        nearest_offer(&nearest, player);
    }
    line_add(why, ".");
    nearest_suggest(&nearest, why);
    return false;
}

const Player *player_load(World *world, const char *name, int side, Line *why)
{
    const Doctrine *doctrine;

    if (strcmp(name, "random") == 0)
        return &RANDOM_PLAYER;
    if (strcmp(name, "search") == 0 || g_str_has_prefix(name, "search:"))
        return load_search(world, name + strlen("search"), side, why);
    if (strcmp(name, "table") != 0 && !names_a_file(name) && !has_document(world, name, why))
        return NULL;
    doctrine = doctrine_load(world, name, side, true, why);
    return doctrine ? &doctrine->player : NULL;
}
