/* The whole measured tabletop in one include. Start reading at point.h. */
#ifndef SALIENT_BOARD_TABLETOP_H
#define SALIENT_BOARD_TABLETOP_H

#include "board/base.h"
#include "board/contact.h"
#include "board/flood.h"
#include "board/formation.h"
#include "board/going.h"
#include "board/point.h"
#include "board/polyline.h"
#include "board/roads.h"
#include "board/shape.h"
#include "board/sight.h"
#include "board/terrain.h"

#endif
