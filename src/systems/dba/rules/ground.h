/* Stands on the measured table: their bases, the ground under them, contact and sight. */
#ifndef SALIENT_SYSTEMS_DBA_RULES_GROUND_H
#define SALIENT_SYSTEMS_DBA_RULES_GROUND_H

#include "systems/dba/state.h"

/* No part of any base is farther than this from its centre. */
enum { STAND_EXTENT = 115 };

/* Takes up room on the table. */
static inline bool dba_on_ground(const Position *at, int stand)
{
    return dba_deployed(at, stand) && !among(dba_stand(at, stand)->troop, FLIERS);
}

/* The stand's base where it is, and where it might be. */
Base dba_base(const Position *at, int stand);
Base dba_base_at(const Position *at, int stand, Point centre, int facing);

/* Whether the gap between two stands is at most `range`. */
static inline bool dba_within(const Position *at, int a, int b, int range)
{
    if (points_within(dba_centre(at, a), dba_centre(at, b), range))
        return true;
    return points_within(dba_centre(at, a), dba_centre(at, b), range + 2 * STAND_EXTENT) &&
           bases_within(dba_base(at, a), dba_base(at, b), range);
}

int dba_gap(const Position *at, int a, int b);

/* The middle of the unit's stands that are in play. */
Point dba_unit_centre(const Position *at, int unit);

/* Where a landmark, a unit or a typed point is. */
Point dba_spot(const Position *at, int spot);

Ground dba_ground_at(const Terrain *terrain, Point centre, int facing);

/* Whether the ground at a point bears this troop type. */
bool dba_bears(const Rules *rules, int troop, Point point);

/* Puts the stand, and any passengers, at this place. */
void dba_place(Ruling *ruling, int stand, Point centre, int facing);

/* A stand, other than `stand`, that this base would lie on; or NONE. */
int dba_occupant(const Position *at, int stand, Base base);

/* Whether the stand is wholly on the table, on ground that bears it and on no other stand. */
bool dba_check_footing(const Position *at, int stand, Line *why);

/* Whether the front edge of one base is against the other; corners alone do not count. */
bool dba_base_fronts(Base base, Base other);

/* D18, D24: whether two stands of opposite sides are fighting hand to hand. */
bool dba_engaged(const Position *at, int a, int b);

/* An enemy, other than wire and `except`, with which the stand is engaged; or NONE. */
int dba_opponent(const Position *at, int stand, int except);

/* DH9. */
bool dba_sees(const Position *at, int looker, int target);

#endif
