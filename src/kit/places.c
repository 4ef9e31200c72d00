/* Places, objectives and the compass. */
#include "kit/places.h"

#include "board/tabletop/draw.h"
#include "kit/lists.h"

const Domain COMPASS_DOMAIN = WORDS("compass", "north", "north-east", "east", "south-east", "south",
                                    "south-west", "west", "north-west");

int load_place(Loader *loader, const Node *node, const char *attribute, const Terrain *terrain)
{
    const char *name = load_string(loader, node, attribute);
    int place = terrain_find_place(terrain, load_id_from(loader, name));

    if (place < 0)
        load_fail(loader, node, "the terrain has no place \"%s\"", name);
    return place;
}

Objective objective_new(const Terrain *terrain, int place)
{
    const Landmark *landmark = &terrain->places[place];

    return (Objective){.id = landmark->id,
                       .name = landmark->name,
                       .at = landmark->at,
                       .place = place,
                       .worth = 1,
                       .holder = NONE};
}

int objective_find(const Objective *objectives, int count, int place)
{
    for (int i = 0; i < count; i++)
        if (objectives[i].place == place)
            return i;
    return NONE;
}

void objective_warn_cut_off(Loader *loader, const Node *node, const Objective *objective,
                            const Pathfinder *finder, const char *side)
{
    if (!finder->crowded)
        load_warn(loader, node,
                  "no troops of the %s can reach %s: ground that they cannot cross cuts it off. "
                  "Add a bridge or a road that spans it, or leave a gap",
                  side, objective->name);
}

void objective_draw(View *view, const Objective *objective, int radius, int holder)
{
    draw_circle(view, (Circle){objective->at, radius},
                (ViewArea){.id = objective->id,
                           .name = objective->name,
                           .style = STYLE_OBJECTIVE,
                           .held = held_by(holder),
                           .worth = objective->worth});
}
