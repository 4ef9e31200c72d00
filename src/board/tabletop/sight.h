/* Lines of sight past terrain and bases. Sight is always the same in both directions. */
#ifndef SALIENT_BOARD_TABLETOP_SIGHT_H
#define SALIENT_BOARD_TABLETOP_SIGHT_H

#include "board/tabletop/terrain.h"

enum { SIGHT_ANY_DEPTH = 4 * BOARD_LIMIT };

/* Whether no shape of a blocking kind is in the way. A shape that holds either end blocks only if
 * more than `depth` of the line is inside it: with SIGHT_ANY_DEPTH one sees into and out of a wood,
 * but never across it. Grazing a corner does not block. */
bool sight_clear(const Terrain *terrain, KindMask blocking, int depth, Point from, Point to);

/* Whether the line passes through the base. Grazing it or ending on its edge does not count. */
bool base_blocks_sight(Base base, Point from, Point to);

#endif
