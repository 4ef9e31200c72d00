/* Putting tables and bases in a View.
 *
 * A function that takes a ViewArea, ViewLine or ViewPiece fills in its geometry; the caller gives
 * the rest, such as its id, style and holder. */
#ifndef SALIENT_BOARD_TABLETOP_DRAW_H
#define SALIENT_BOARD_TABLETOP_DRAW_H

#include "board/tabletop/terrain.h"
#include "core/model/view.h"

/* The table, its shapes in the style of their kinds, and its places. `styles` has a member for each
 * kind; STYLE_COUNT leaves a kind for the caller to draw. */
void draw_terrain(View *view, const Terrain *terrain, const Style *styles);

void draw_circle(View *view, Circle circle, ViewArea area);

/* A base as ground, such as a sheaf or craters, and a base as troops. */
void draw_footprint(View *view, Base base, ViewArea area);
void draw_base(View *view, Base base, ViewPiece piece);

void draw_polyline(View *view, const Point *points, int count, ViewLine line);

enum { ALL_ROUND = FACINGS / 2 };

/* For a preview: the ground within `length` of a base's front edge, and `half_arc` steps either
 * side of its facing or ALL_ROUND. It is named as a move for STYLE_ROUTE, and otherwise as a range.
 */
void draw_reach(View *view, Base base, int half_arc, int length, Style style);

#endif
