/* The referee's desk: its verbs, and the facts as a real table gives them. */
#ifndef SALIENT_SYSTEMS_FLANDERS_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_FLANDERS_REFEREE_REFEREE_H

#include "systems/flanders/orders/orders.h"

extern const Verb FLANDERS_DESK_ADVANCE, FLANDERS_DESK_RETIRE, FLANDERS_DESK_MARCH,
    FLANDERS_DESK_HOLD, FLANDERS_DESK_BARRAGE;
extern const Verb FLANDERS_REPORT, FLANDERS_NEXT, FLANDERS_DEFER, FLANDERS_ADD, FLANDERS_RENAME,
    FLANDERS_REMOVE;
extern const Facts FLANDERS_ASKED;

#endif
