/* A table and the terrain on it: what lies at a point, under a base or along a line. */
#ifndef SALIENT_BOARD_TABLETOP_TERRAIN_H
#define SALIENT_BOARD_TABLETOP_TERRAIN_H

#include "board/geometry/shape.h"

/* A set of kinds, one bit each. It is an int so that a game state can hold one. */
typedef int KindMask;

enum { TERRAIN_KINDS = 31, EVERY_KIND = 0x7fffffff };

/* For constant masks: KIND_BIT(WOOD) | KIND_BIT(TOWN). Empty for a kind out of range. */
#define KIND_BIT(kind) ((unsigned)(kind) < TERRAIN_KINDS ? 1 << ((unsigned)(kind) % 32U) : 0)

/* A named point: an objective, a bridge, or the centre of a named shape. */
typedef struct {
    const char *id, *name;
    Point at;
    int shape; /* the shape that it names, or -1 */
} Landmark;

enum { INDEX_STRIPS = 128 };

/* Which shapes lie in each strip of the table, so that a question need not look at them all. Shape
 * N is bit N % 64 of a set. */
typedef struct {
    struct ShapeStrips {
        uint64_t begun[INDEX_STRIPS];   /* in this strip or an earlier one */
        uint64_t unended[INDEX_STRIPS]; /* before this strip */
    } x, y;
} ShapeIndex;

/* Immutable, and owns nothing. The table runs from (0, 0) to (width, depth). Ground that changes in
 * play, such as craters or cut wire, belongs in the game's state, as Bases or Circles. */
typedef struct {
    int width, depth;
    const TerrainShape *shapes;
    int shape_count;
    const Landmark *places;
    int place_count;
    const ShapeIndex *index; /* optional: it changes no answer */
} Terrain;

static inline Bounds terrain_bounds(const Terrain *terrain)
{
    return (Bounds){{0, 0}, {terrain->width, terrain->depth}};
}

/* Fills in the index from the shapes, which must all be there, and gives it to the terrain. */
void terrain_index(Terrain *terrain, ShapeIndex *index);

/* The index of the place with exactly this id; -1 if there is none. */
int terrain_find_place(const Terrain *terrain, const char *id);

/* Each query looks only at shapes of the `wanted` kinds, so a narrow mask is quicker. */

KindMask terrain_kinds_at(const Terrain *terrain, KindMask wanted, Point point);
KindMask terrain_kinds_under(const Terrain *terrain, KindMask wanted, Base base);
KindMask terrain_kinds_along(const Terrain *terrain, KindMask wanted, Point from, Point to);

/* A quick test: no other kind of shape lies anywhere in these bounds. */
KindMask terrain_kinds_near(const Terrain *terrain, Bounds bounds);

/* The first shape that holds the point, or -1. */
int terrain_shape_at(const Terrain *terrain, KindMask wanted, Point point);

/* The shape nearest to the point, or -1. */
int terrain_nearest_shape(const Terrain *terrain, KindMask wanted, Point point);

/* The first shape that the segment meets, or -1. `*distance` is how far it gets. */
int terrain_first_met(const Terrain *terrain, KindMask wanted, Point from, Point to, int *distance);

/* Walks a segment in stretches of the same ground. Gives the kinds just beyond the distance `start`
 * and returns the distance, at most the segment's length, at which they may next change. */
int terrain_stretch(const Terrain *terrain, KindMask wanted, Point from, Point to, int start,
                    KindMask *kinds);

/* How much of the segment is in any wanted shape. Overlaps count once. */
int terrain_length_inside(const Terrain *terrain, KindMask wanted, Point from, Point to);

enum { SIGHT_ANY_DEPTH = 4 * BOARD_LIMIT };

/* Whether no shape of a blocking kind is in the way. A shape that holds either end blocks only if
 * more than `depth` of the line is inside it: with SIGHT_ANY_DEPTH one sees into and out of a wood,
 * but never across it. Grazing a corner does not block. It is the same from either end. */
bool sight_clear(const Terrain *terrain, KindMask blocking, int depth, Point from, Point to);

#endif
