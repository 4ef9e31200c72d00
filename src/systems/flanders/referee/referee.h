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

/* Makes "the guns" of an order into the side's only such unit. False if it has several. */
bool flanders_write_out_arm(const Position *at, Line *line, Line *why);

/* Makes "call it Krupps" rename the unit last added. */
void flanders_write_out_naming(const Position *at, Line *line);

/* "51st is in Flesquieres" is `arrived`, if that is its goal. Otherwise there is nothing to record,
 * and the line is left empty. False for a line of any other kind. */
bool flanders_write_out_whereabouts(const Position *at, Line *line, Line *notice);

/* "They also get 2 tanks" is said of the side whose unit was added last. */
void flanders_write_out_owner(const Position *at, Line *line);

/* To "Which of them is nearest?", "the tanks" is the enemy's only unit of that arm. */
void flanders_write_out_foe(const Position *at, const Request *asked, Line *line);

#endif
