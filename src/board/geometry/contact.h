/* Bases in contact: which edges meet, how far one moves before it meets another, squaring up. */
#ifndef SALIENT_BOARD_GEOMETRY_CONTACT_H
#define SALIENT_BOARD_GEOMETRY_CONTACT_H

#include "board/geometry/base.h"

/* The edge of `base` that a point lies farthest beyond. Front and rear win ties. */
BaseEdge base_edge_toward(Base base, Point point);

/* The edge of `base` that `other` touches, or EDGE_NONE. A touch at a corner alone counts as
 * front or rear. */
BaseEdge base_edge_touched(Base base, Base other);

/* The same facing, flank touching flank, and front edges level to within a tenth of an inch. */
bool bases_side_by_side(Base a, Base b);

/* How far `mover` can slide, keeping its facing, as its front centre goes straight to `to`, before
 * it runs into `other`: -1 if it never does, and 0 if they overlap already. Sliding along an edge
 * or away from it is free, and so is arriving exactly edge to edge. */
int base_travel(Base mover, Point to, Base other);

/* The index of the first of `others` that it runs into, or -1. `*distance` is how far it gets. */
int base_first_met(Base mover, Point to, const Base *others, int count, int *distance);

/* `mover` with its front flush against an edge of `target`, centre to centre. */
Base base_against(Base mover, Base target, BaseEdge edge);

/* `mover` with its front flush against the edge of `target` that it touches or, failing that, lies
 * beyond. It shifts sideways only enough to share half of the shorter edge. The caller checks
 * that the place is free. */
Base base_square_up(Base mover, Base target);

#endif
