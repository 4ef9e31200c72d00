/* Putting a hex map in a View. The geometry is filled in; the caller gives the rest. */
#ifndef SALIENT_BOARD_HEX_HEX_DRAW_H
#define SALIENT_BOARD_HEX_HEX_DRAW_H

#include "board/hex/hex.h"
#include "core/model/view.h"

/* Sizes the plane; call it before drawing the hexes. */
void draw_hex_board(View *view, const HexGrid *grid);

void draw_hex_area(View *view, const HexGrid *grid, int hex, ViewArea area);

/* The side between two neighbours, for a front or a river; nothing for any other pair. */
void draw_hex_edge(View *view, const HexGrid *grid, int a, int b, ViewLine line);

#endif
