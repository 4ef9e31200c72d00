/* The referee's desk: its verbs, and the facts as a real table gives them. */
#ifndef SALIENT_SYSTEMS_FLANDERS_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_FLANDERS_REFEREE_REFEREE_H

#include "systems/flanders/orders/orders.h"

extern const Verb FLANDERS_DESK_ADVANCE, FLANDERS_DESK_RETIRE, FLANDERS_DESK_MARCH,
    FLANDERS_DESK_HOLD, FLANDERS_DESK_BARRAGE, FLANDERS_DESK_ENGAGE, FLANDERS_DESK_DIRECT;
extern const Verb FLANDERS_REPORT, FLANDERS_NEXT, FLANDERS_DEFER, FLANDERS_ADD, FLANDERS_RENAME,
    FLANDERS_REMOVE, FLANDERS_RESERVE, FLANDERS_ARRIVED, FLANDERS_NAME_OBJECTIVE, FLANDERS_AIR;
extern const Facts FLANDERS_ASKED;

bool flanders_longhand(const Position *at, const Request *asked, Line *line, Line *why);

/* Whether the unit's id is only a serial number, as it is for one added at the desk. */
bool flanders_is_numbered(const Position *at, int index);

extern const struct Clerk FLANDERS_CLERK;

#endif
