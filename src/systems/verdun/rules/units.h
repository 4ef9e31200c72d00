/* Picking units out, and what befalls them. */
#ifndef SALIENT_SYSTEMS_VERDUN_RULES_UNITS_H
#define SALIENT_SYSTEMS_VERDUN_RULES_UNITS_H

#include "systems/verdun/state.h"

typedef struct Party {
    int count;
    int unit[UNITS_LIMIT];
} Party;

/* It is two loops, so leave it by return and not by break. */
#define EACH_IN_PARTY(member, at, party)                                                  \
    for (int member##_place = 0; member##_place < (party)->count; member##_place++)       \
        for (const Unit *(member) = unit_of(at, (party)->unit[member##_place]); (member); \
             (member) = NULL)

static inline void enlist(Party *party, int unit)
{
    party->unit[party->count++] = unit;
}

/* The two sides of an assault. On a real table the hex is NONE, and the flags say whether the
 * defenders are surrounded. */
typedef struct Engagement {
    Party attackers, defenders;
    Fight terms;
} Engagement;

/* Whether a unit can do something, and if not, why not. */
typedef bool Ability(const Position *at, int unit, Line *why);

/* Adds the force's units that belong to the side, are on the map and pass the test, which may be
 * NULL. False, with the first one's reason, if there is none. verdun_gather empties the party
 * first, and verdun_first gives just the first unit, or NONE. */
bool verdun_gather_more(const Position *at, int force, int side, Ability *test, Party *party,
                        Line *why);
bool verdun_gather(const Position *at, int force, int side, Ability *test, Party *party, Line *why);
int verdun_first(const Position *at, int force, int side, Ability *test, Line *why);

/* Keeps the first `count` of a party gathered for the force, or all if it is NONE. A single unit
 * first brings along others like it, from its hex or, on a real table, its formation. */
bool verdun_take(const Position *at, int force, int count, Ability *test, Party *party, Line *why);

/* The side that a force belongs to, or NONE. */
int verdun_force_side(const Position *at, int force);
bool verdun_own_force(const Position *at, int force);

bool verdun_alike(const Unit *a, const Unit *b);

/* The first of each set of like units that passes the test, as a verb's `pieces`. */
int verdun_leaders(const Position *at, int side, Ability *test, int *leaders);

/* Keeps the first of each set of units that are the same by this test; returns how many. */
int verdun_distinct(const Position *at, int *units, int count,
                    bool (*same)(const Unit *, const Unit *));

/* The formations that have units on the table and no order yet (VH23); returns how many. */
int verdun_unordered(const Position *at, int side, int *formations);

bool verdun_in_party(const Party *party, int unit);
void verdun_with_role(const Position *at, int side, int role, Party *party);
int verdun_party_strength(const Position *at, const Party *party);
Line verdun_party_name(const Position *at, const Party *party); /* "VII/1" or "4 battalions" */
Line verdun_roll_call(const Position *at, const Party *party);  /* "VII/1, VII/2 and VII/3" */

int verdun_count_status(const Position *at, int side, int status);
int verdun_decimated(const Position *at, int side);
bool verdun_may_decimate(const Position *at, int unit, Line *why);
void verdun_lift(Unit *unit, Status status);
void verdun_eliminate(Ruling *ruling, int unit, const char *rule);
bool verdun_is_prize(const Position *at, int side, int hex); /* a fort, or Verdun, yet to be won */
void verdun_enter(Ruling *ruling, int side, int hex);

#endif
