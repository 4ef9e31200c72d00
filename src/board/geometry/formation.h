/* Where the bases of a unit stand, given its anchor, facing and frontage. */
#ifndef SALIENT_BOARD_GEOMETRY_FORMATION_H
#define SALIENT_BOARD_GEOMETRY_FORMATION_H

#include "board/geometry/base.h"

enum { FORMATION_MAX_BASES = 64 };

/* The bases fill the fewest ranks that `frontage` allows, as evenly as possible and with the fuller
 * ranks in front: 9 bases with a frontage of 4 stand 3, 3, 3, and 7 stand 4, 3. A frontage of 1 is
 * single file. Files line up, so each base shares a whole edge with another. */
typedef struct {
    Point anchor; /* the centre of the front rank's front edge */
    int facing;
    int base_width, base_depth;
    int count;    /* held to 0..FORMATION_MAX_BASES */
    int frontage; /* the most bases in a rank; held to 1..count */
} Formation;

static inline int formation_count(const Formation *formation)
{
    return clamp_int(formation->count, 0, FORMATION_MAX_BASES);
}

static inline int formation_ranks(const Formation *formation)
{
    int count = formation_count(formation);

    return count <= formation->frontage ? count > 0
           : formation->frontage <= 1   ? count
                                        : (count - 1) / formation->frontage + 1;
}

/* How many bases stand in the front rank. They are the first in formation_bases(). */
static inline int formation_front_count(const Formation *formation)
{
    int count = formation_count(formation), ranks = formation_ranks(formation);

    return ranks > 1 ? (count - 1) / ranks + 1 : count;
}

/* Writes at most `room` bases, rank by rank from the front, left to right. Returns how many. */
int formation_bases(const Formation *formation, Base *bases, int room);

/* One rectangle round the whole formation: a quick stand-in for its bases. */
static inline Base formation_outline(const Formation *formation)
{
    return (Base){formation->anchor, facing_turn(formation->facing, 0),
                  formation_front_count(formation) * max_int(formation->base_width, 0),
                  formation_ranks(formation) * max_int(formation->base_depth, 0)};
}

bool groups_overlap(const Base *ours, int our_count, const Base *theirs, int their_count);

#endif
