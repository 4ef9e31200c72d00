/* The whole measured tabletop in one include. Start reading at point.h. */
#ifndef SALIENT_BOARD_TABLETOP_TABLETOP_H
#define SALIENT_BOARD_TABLETOP_TABLETOP_H

#include "board/geometry/contact.h"
#include "board/geometry/formation.h"
#include "board/geometry/polyline.h"
#include "board/tabletop/flood.h"
#include "board/tabletop/going.h"
#include "board/tabletop/pathfinder.h"
#include "board/tabletop/roads.h"
#include "board/tabletop/terrain.h"

#endif
