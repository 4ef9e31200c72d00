/* Reading a tabletop from a scenario, and naming its places in commands.
 *
 *     <terrain width="72" depth="36">
 *       <area kind="town" name="Oosterbeek" rect="32,4 42,14"/>
 *       <area kind="wood" points="22,17 50,17 40,30"/>
 *       <area kind="hill" id="knoll" circle="18,24 2.5"/>
 *       <line kind="road" points="0,9 72,9" width="1"/>
 *       <place id="bridge" name="Arnhem bridge" at="64,2"/>
 *     </terrain>
 *
 * Lengths are inches; a line is 1 wide unless it says otherwise. An id defaults to one made from
 * the name. Each <place>, and each area or line with an id or a name, becomes a Landmark. The
 * element's type is `terrain` in tables/schema/tabletop.xsd. */
#ifndef SALIENT_BOARD_TABLETOP_TERRAIN_LOAD_H
#define SALIENT_BOARD_TABLETOP_TERRAIN_LOAD_H

#include "board/tabletop/terrain.h"
#include "core/model/load.h"

/* Reads the <terrain> child of `parent`. A shape's kind is its member of `kinds`. What it points to
 * belongs to the world. */
Terrain terrain_load(Loader *loader, const Node *parent, const Domain *kinds);

/* A required attribute, "18,48.5", that must be on the table. */
Point terrain_load_point(Loader *loader, const Node *node, const char *attribute,
                         const Terrain *terrain);

/* Where a value of type SPOT(&places) lies. NONE is at (0, 0). */
Point terrain_spot(const Terrain *terrain, int spot);

#endif
