/* Putting tables, bases and hexes in a View.
 *
 * A function that takes a ViewArea, ViewLine or ViewPiece fills in its geometry; the caller gives
 * the rest, such as its id, style and holder. */
#ifndef SALIENT_BOARD_DRAW_H
#define SALIENT_BOARD_DRAW_H

#include "board/hex.h"
#include "board/terrain.h"
#include "core/view.h"

/* The table, its shapes in the style of their kinds, and its places. `styles` has a member for each
 * kind; STYLE_COUNT leaves a kind for the caller to draw. */
void draw_terrain(View *view, const Terrain *terrain, const Style *styles);

void draw_shape(View *view, const TerrainShape *shape, Style style, int held);
void draw_circle(View *view, Circle circle, ViewArea area);

/* A base as ground, such as a sheaf or craters, and a base as troops. */
void draw_footprint(View *view, Base base, ViewArea area);
void draw_base(View *view, Base base, ViewPiece piece);

/* At most SHAPE_MAX_POINTS are drawn. */
void draw_polyline(View *view, const Point *points, int count, ViewLine line);

/* Sizes the plane for a hex map; call it before drawing the hexes. */
void draw_hex_board(View *view, const HexGrid *grid);

void draw_hex(View *view, const HexGrid *grid, int hex, ViewArea area);

/* The side between two neighbours, for a front or a river; nothing for any other pair. */
void draw_hex_edge(View *view, const HexGrid *grid, int a, int b, ViewLine line);

#endif
