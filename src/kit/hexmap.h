/* Reading a hex map, which either lists its hexes by name or draws them in letters.
 *
 *     <map columns="9" rows="7">                       <map>
 *       <hex name="Lens" column="3" row="2"/>            <row>. . w F</row>
 *     </map>                                             <place hex="d1" name="Vaux"/>
 *                                                      </map>
 *
 * A listed map may have gaps, and its hexes are numbered as they are listed. A drawn map is full: a
 * hex's number is its cell, and its id is its column's letter and its row's number. */
#ifndef SALIENT_KIT_HEXMAP_H
#define SALIENT_KIT_HEXMAP_H

#include "board/hex/hex.h"
#include "core/model/load.h"
#include "kit/domains.h"

/* What the map says of one hex. */
typedef struct Site {
    const char *id;
    const char *name;  /* NULL for a drawn hex that has none */
    const char *title; /* "Lens"; or "C1", or "Vaux (D1)" */
    const Node *node;  /* a listed hex's element, for the system's own attributes */
    int terrain;       /* a drawn hex's letter, as its place in the legend */
    int cell;          /* in the grid */
    int neighbour_count;
    int neighbour[HEX_DIRECTIONS]; /* hexes, clockwise from north */
} Site;

typedef struct HexMap {
    const Node *node;
    HexGrid grid;
    int count;
    Site *sites;
} HexMap;

typedef struct MapFormat {
    const char *usual; /* optional: the map of a scenario that has no attribute `map` */

    /* For a drawn map: the letter of each terrain, how many hexes the system has room for, and its
     * domain of them. */
    const char *legend;
    int limit;
    const Domain *hexes;
} MapFormat;

/* The members of a domain of hexes, where the rules have a HexMap called `map`. */
#define HEXES_OF(Rules) ARRAY(Rules, map.sites, map.count, id, title)

/* Reads the map that the scenario names. World.rules must be set, and hold `map`. */
void hexmap_load(Loader *loader, const Node *scenario, const MapFormat *format, HexMap *map);

#endif
