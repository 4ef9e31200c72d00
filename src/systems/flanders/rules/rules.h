/* What the chapters of flanders offer one another. A unit is named by its index. */
#ifndef SALIENT_SYSTEMS_FLANDERS_RULES_RULES_H
#define SALIENT_SYSTEMS_FLANDERS_RULES_RULES_H

#include "systems/flanders/state.h"

/* ---- turn.c */
void flanders_start_turn(Ruling *ruling, const Step *step);
void flanders_call_up(Ruling *ruling, const Step *step);
void flanders_end_turn(Ruling *ruling, const Step *step);
int flanders_called(const Position *at);                     /* or NONE */
bool flanders_waits_for_zero(const Position *at, int index); /* F31 */
void flanders_take_orders(Ruling *ruling, int index, bool wanted);
void flanders_tidy_up(Ruling *ruling); /* after the referee has taken a unit away */
void flanders_hold_back(Ruling *ruling, int index, int turn); /* counted from zero hour */
int flanders_contest_air(Ruling *ruling, int allies, int central);

/* ---- victory.c */
bool flanders_stands_on(const Unit *unit, Circle ground); /* as infantry that can hold it */
int flanders_holder(const Position *at, int place);       /* a side, DRAW if contested, or NONE */
int flanders_objectives_held(const Position *at);
void flanders_check_collapse(Ruling *ruling);
void flanders_judge(Ruling *ruling);

/* ---- delivery.c */
typedef struct Errand {
    int quality, gun, shelled, ahead, melee;
} Errand;

void flanders_forget_order(Unit *unit);
bool flanders_unconfirmed(const Unit *unit); /* it is not seen to do what it was last told */
void flanders_send_draft(Unit *unit);
bool flanders_ahead_of_front(const Position *at, const Unit *unit);
Errand flanders_errand(const Unit *unit, const Situation *situation, bool ahead);
int flanders_delivery_chance(const Charts *charts, const Errand *errand);
bool flanders_gets_through(Ruling *ruling, int side, int chance, const char *what, const char *who);
void flanders_send_runners(Ruling *ruling, int index);

/* ---- words.c */
void flanders_spot_words(const Position *at, int spot, int note, Line *out);
void flanders_target_words(const Position *at, const Order *order, Line *out);
void flanders_order_words(const Position *at, const Order *order, Line *out);
void flanders_situation_words(const Situation *situation, Line *out);
const char *flanders_state_words(int was, int state);

/* ---- reaction.c */
typedef struct Nerve {
    int quality, state;
    int start, lost, lost_in_all; /* men; the last includes `lost` */
} Nerve;

enum { ROUTED = DEMORALIZED + 1 }; /* a result of morale that removes the unit */

/* A roll, and its working, that only the referee sees. Outside a game there is no secret. */
static inline int secretly(int side)
{
    return side == CHARTS ? side : side | SECRET;
}

static inline Audience behind_screen(int side)
{
    return side == CHARTS ? EVERYONE : REFEREE_ONLY;
}

int flanders_firing_bases(int unpinned, int pinned);
int flanders_losses(Ruling *ruling, int side, const char *name, int type,
                    const Situation *situation);
int flanders_morale(Ruling *ruling, int side, const char *name, const Nerve *nerve,
                    const Situation *situation, int *score);
int flanders_band(const Rules *rules, int start, int men);
int flanders_bases_for(int men);
void flanders_remove(Ruling *ruling, int index);
void flanders_react(Ruling *ruling, const Step *step);

/* ---- fire.c. Sets of a unit's bases have a bit for each. */
bool flanders_in_contact(const Position *at, int index);
bool flanders_sees(const Position *at, Point from, Point to);
unsigned flanders_bases_bearing(const Position *at, int firer, int target);

/* The same in steps, for one firer and many targets. The second is a quick test, which must pass
 * before the third is asked about any of `bases`. */
typedef struct Zone {
    const Unit *firer;
    int range;
    Base outline;
    Base rear_rank; /* whose arc takes in that of every base ahead of it */
} Zone;

Zone flanders_zone(const Position *at, const Unit *firer);
bool flanders_in_zone(const Zone *zone, const Unit *target);
unsigned flanders_bearing(const Position *at, const Zone *zone, const Unit *target, unsigned bases);
int flanders_square_inches(int area); /* from square hundredths */
Situation flanders_measure(const Position *at, int index);

/* ---- ground.c */
int flanders_grade_at(const Position *at, Point point);
int flanders_protection(const Position *at, int index, unsigned bases_attacked);
bool flanders_dug_in(const Position *at, Point point);
Formation flanders_crater_shape(const Crater *crater);
void flanders_dig_craters(Ruling *ruling, int gun);
Walk flanders_walk(const Position *at, const Unit *unit, bool marching, Point from, Point to,
                   int allowance);

/* ---- wire.c */
typedef struct Snag {
    int belt;         /* or NONE */
    int enter, leave; /* how far the unit goes to reach it, and to clear it */
} Snag;

bool flanders_wire_stands(const Position *at, const Belt *belt, int length);
void flanders_cut_wire(Ruling *ruling, Base swathe, int *lengths);
int flanders_just_crossed(const Position *at, const Unit *unit);
Snag flanders_wire_ahead(const Position *at, int side, const Formation *formation, Point to,
                         int ignored);

/* ---- routes.c, for play mode. */
typedef struct Itinerary {
    int bends;
    Point bend[BENDS_LIMIT];
    int length;
    int run; /* how far a march goes before hostile wire stops it; NONE if none does */
} Itinerary;

Snag flanders_wire_between(const Position *at, int side, Point from, Point to, int ignored);
Itinerary flanders_route(const Position *at, const Unit *unit, Point goal); /* of a march */

/* Where an advance of so many files should head, to pass troops who stand before its goal. */
Point flanders_way_round(const Position *at, const Unit *unit, Point goal, int files);

/* Turns of advance, wire included, to come within holding range; NONE if there is no way. */
int flanders_turns_to(const Position *at, const Unit *unit, Point goal);

/* ---- guns.c */
typedef struct Laying {
    int air, commanding, direct, switching, scenario, adjustments, mortar;
    int too_far; /* as the referee has found */
} Laying;

typedef struct Deviation {
    int across, along; /* whole inches */
} Deviation;

/* The inches that a sheaf strays on one axis, when its first die exceeds its second by this. */
int flanders_stray(const Laying *laying, int difference);
Deviation flanders_deviation(Ruling *ruling, int side, const char *name, const Laying *laying);
bool flanders_roll_craters(Ruling *ruling, int side, const char *name);
Laying flanders_cuts(const Position *at, const Unit *gun, const Order *order, bool same_target);
void flanders_lift(Ruling *ruling, int index);
void flanders_overrun(Ruling *ruling, int index);
void flanders_serve_guns(Ruling *ruling, int index);

/* `placing` and `track` are added for someone who has to lay the sheaf by hand. */
void flanders_announce_laying(Ruling *ruling, int index, Deviation deviation, const char *placing,
                              const char *track);

/* ---- sheafs.c */
Formation flanders_pieces(Point centre, int facing, int wide, int count);
Formation flanders_sheaf_shape(const Unit *gun);
int flanders_load_of(const Unit *gun);

/* The ground, in square hundredths, that the sheaf shares with the unit; adds the bases struck. */
int flanders_sheaf_on(const Unit *gun, const Unit *unit, unsigned *struck);
bool flanders_in_range(const Position *at, const Unit *gun, Point target);
Laying flanders_survey(const Position *at, int index, const Order *order);
void flanders_place_sheaf(const Position *at, Unit *gun, Deviation deviation);
void flanders_roll_on(Ruling *ruling, int index);

/* ---- formations.c */
Unit flanders_recruit(int side, int type, int quality, int size);
int flanders_occupant(const Position *at, int index, const Formation *formation);
bool flanders_fits(const Position *at, int index, const Formation *formation);
bool flanders_take_up(Ruling *ruling, int index, const Formation *formation); /* if it fits */
void flanders_lose_bases(Ruling *ruling, int index, int bases);               /* the number left */
Formation flanders_turned(const Position *at, const Unit *unit, int facing);
int flanders_reform(Formation *formation, int wanted, int allowance);
int flanders_frontage_for(const Unit *unit, const Order *order);
void flanders_dress(Ruling *ruling, int index, const Order *order, int facing);

/* ---- movement.c */
int flanders_allowance(const Rules *rules, int type, int kind);
int flanders_axis(const Position *at, const Unit *unit, int kind); /* of an Advance or a Retire */
int flanders_pace(const Position *at, const Unit *unit, const Order *order); /* F13 */
void flanders_move(Ruling *ruling, int index, const Order *order);

#endif
