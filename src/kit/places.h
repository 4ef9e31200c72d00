/* The named places of a tabletop, the objectives among them, and the compass. */
#ifndef SALIENT_KIT_PLACES_H
#define SALIENT_KIT_PLACES_H

#include "board/tabletop/pathfinder.h"
#include "core/model/load.h"
#include "core/model/view.h"
#include "kit/domains.h"

/* "north", "north-east"... clockwise. */
enum { COMPASS_POINTS = 8 };
extern const Domain COMPASS_DOMAIN;

/* The members of a domain of places, where the rules have a Terrain called `terrain`. */
#define PLACES_OF(Rules) ARRAY(Rules, terrain.places, terrain.place_count, id, name)

/* The place that a required attribute names. */
int load_place(Loader *loader, const Node *node, const char *attribute, const Terrain *terrain);

/* A place that scores. With its own id and name, an array of them can back a domain. */
typedef struct Objective {
    const char *id, *name;
    Point at;
    int place; /* in Terrain.places */
    int worth;
    int holder; /* at the start, or NONE */
} Objective;

/* An objective at the place, worth 1 and held by nobody. */
Objective objective_new(const Terrain *terrain, int place);

/* Which of the objectives is at the place, or NONE. */
int objective_find(const Objective *objectives, int count, int place);

/* Has `check` warn, at the node, that the side's troops have no way to the objective. Call it when
 * pathfinder_length() finds none for any of them. It says nothing if the survey was incomplete. */
void objective_warn_cut_off(Loader *loader, const Node *node, const Objective *objective,
                            const Pathfinder *finder, const char *side);

/* A circle of this radius, which can be clicked by the place's id. `holder` is as for held_by. */
void objective_draw(View *view, const Objective *objective, int radius, int holder);

#endif
