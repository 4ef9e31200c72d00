/* The roads of a table as a network, and the shortest way along them. */
#ifndef SALIENT_BOARD_TABLETOP_ROADS_H
#define SALIENT_BOARD_TABLETOP_ROADS_H

#include "board/tabletop/terrain.h"

enum { ROAD_MAX_JUNCTIONS = 96, ROAD_MAX_LINKS = 160, ROUTE_MAX_POINTS = ROAD_MAX_JUNCTIONS + 4 };

typedef struct {
    int ends[2];
} RoadLink;

/* Made once by roads_build(). Every bend, end and crossing is a junction. */
typedef struct {
    int junction_count, link_count;
    Point junctions[ROAD_MAX_JUNCTIONS];
    RoadLink links[ROAD_MAX_LINKS];
    int distance[ROAD_MAX_JUNCTIONS][ROAD_MAX_JUNCTIONS]; /* negative where there is no way */
    unsigned char next[ROAD_MAX_JUNCTIONS][ROAD_MAX_JUNCTIONS];
} Roads;

/* From the road nearest the start to the road nearest the goal. */
typedef struct {
    int count, length;
    Point points[ROUTE_MAX_POINTS];
} Route;

/* Joins the lines of the wanted kinds where they cross, or where one ends on another. False if they
 * need more junctions or links than there is room for. */
bool roads_build(Roads *roads, const Terrain *terrain, KindMask wanted);

/* The nearest point of any road. Returns its link, or -1 if there are no roads. */
int roads_nearest(const Roads *roads, Point point, Point *nearest);

/* False if the two roads do not connect, or there are none. */
bool roads_route(const Roads *roads, Point from, Point goal, Route *route);

#endif
