/* What the chapters of flanders offer one another. A unit is named by its index. */
#ifndef SALIENT_SYSTEMS_FLANDERS_RULES_RULES_H
#define SALIENT_SYSTEMS_FLANDERS_RULES_RULES_H

#include "systems/flanders/state.h"

/* ---- fields.c. A target is a place or, after the places, a unit. */
extern const Domain FLANDERS_UNIT, FLANDERS_TARGET, FLANDERS_TYPE, FLANDERS_QUALITY, FLANDERS_STATE,
    FLANDERS_BAND, FLANDERS_PROTECTION, FLANDERS_ORDER, FLANDERS_FIRE, FLANDERS_AIM;
extern const Group FLANDERS_GROUPS[];
extern const Order FLANDERS_NO_ORDER;

const char *flanders_name(const Position *at, int index);
int flanders_unit_as_target(const Position *at, int index);
int flanders_target_unit(const Position *at, int spot); /* NONE for a place or a point */

/* Where a spot lies for someone at `from`: of a trench or a road, the nearest part. */
Point flanders_locate(const Position *at, int spot, Point from);

/* ---- load.c, lists.c, muster.c */
void flanders_load(Loader *loader, World *world, const Node *scenario);
Unit flanders_recruit(int side, int type, int quality, int size);
void flanders_check_lists(Loader *loader, const Node *side, bool defending);
void flanders_muster(const Position *at, Muster *muster);

/* ---- turn.c */
extern const StepType FLANDERS_STEPS[STEP_TYPES];
void flanders_set_up(Ruling *ruling);
void flanders_clock(const Position *at, Line *out);
int flanders_called(const Position *at);                     /* or NONE */
bool flanders_waits_for_zero(const Position *at, int index); /* F31 */
void flanders_take_orders(Ruling *ruling, int index, bool wanted);
void flanders_tidy_up(Ruling *ruling); /* after the referee has taken a unit away */
int flanders_contest_air(Ruling *ruling, int allies, int central);
void flanders_situation_words(const Situation *situation, Line *out);

/* ---- victory.c, estimate.c */
int flanders_holder(const Position *at, int place); /* a side, DRAW if contested, or NONE */
int flanders_objectives_held(const Position *at);
int flanders_needed_to_win(const Position *at);
int flanders_needed_to_draw(const Position *at);
void flanders_check_collapse(Ruling *ruling);
void flanders_judge(Ruling *ruling);
void flanders_standing(const Position *at, Standing *standing);

/* ---- orders.c: writing and delivering. */
typedef struct Errand {
    int quality, gun, shelled, ahead, melee;
} Errand;

/* Every order's first argument is its unit, which defaults to the one called. */
enum { ORDER_UNIT };
#define ORDER_UNIT_ARG                                                                \
    {                                                                                 \
        "unit", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL | ARG_PIECE, NULL, "Which unit?", \
            flanders_commands                                                         \
    }

extern const Verb FLANDERS_REPEAT, FLANDERS_WITHDRAW, FLANDERS_DONE, FLANDERS_CONTINUE;

bool flanders_commands(const Position *at, int index);
int flanders_addressee(const Position *at, const Command *command);
bool flanders_check_addressee(const Position *at, const Command *command, Line *why);
bool flanders_check_order(const Position *at, int index, const Order *order, Line *why);
int flanders_awaiting_orders(const Position *at, int pieces[PIECES_LIMIT]);
void flanders_write_order(Ruling *ruling, int index, Order order);
void flanders_forget_order(Unit *unit);
bool flanders_unconfirmed(const Unit *unit); /* it is not seen to do what it was last told */
void flanders_order_words(const Position *at, const Order *order, Line *out);
void flanders_spot_words(const Position *at, int spot, int note, Line *out);
void flanders_target_words(const Position *at, const Order *order, Line *out);
bool flanders_ahead_of_front(const Position *at, int side, Point point);
int flanders_delivery_chance(const Rules *rules, const Errand *errand);
bool flanders_gets_through(Ruling *ruling, int side, int chance, const char *what, const char *who);
void flanders_send_runners(Ruling *ruling, int index);
bool flanders_forecast_delivery(const Position *at, const Command *command, Forecast *forecast);

/* ---- commands.c: the orders of play mode. desk_orders.c and desk.c: those of referee mode. */
extern const Verb FLANDERS_ADVANCE, FLANDERS_RETIRE, FLANDERS_MARCH, FLANDERS_HOLD,
    FLANDERS_BARRAGE, FLANDERS_OPEN_FIRE;
extern const Verb FLANDERS_DESK_ADVANCE, FLANDERS_DESK_RETIRE, FLANDERS_DESK_MARCH,
    FLANDERS_DESK_HOLD, FLANDERS_DESK_BARRAGE;
extern const Verb FLANDERS_REPORT, FLANDERS_NEXT, FLANDERS_DEFER, FLANDERS_ADD, FLANDERS_REMOVE;

/* Tells the referee how to move a unit that carries out this order. */
void flanders_direct_move(Ruling *ruling, int index, const Order *order);

/* ---- reaction.c */
typedef struct Nerve {
    int quality, state;
    int start, lost, lost_in_all; /* men; the last includes `lost` */
} Nerve;

enum { ROUTED = DEMORALIZED + 1 }; /* a result of morale that removes the unit */

int flanders_firing_bases(int unpinned, int pinned);
int flanders_losses(Ruling *ruling, int side, const char *name, int type,
                    const Situation *situation);
int flanders_morale(Ruling *ruling, int side, const char *name, const Nerve *nerve,
                    const Situation *situation, int *score);
int flanders_band(const Rules *rules, int start, int men);
int flanders_bases_for(int men);
void flanders_remove(Ruling *ruling, int index);
void flanders_react(Ruling *ruling, int index);

/* ---- fire.c. Sets of a unit's bases have a bit for each. */
bool flanders_in_contact(const Position *at, int index);
bool flanders_sees(const Position *at, Point from, Point to);
unsigned flanders_bases_bearing(const Position *at, int firer, int target);
Situation flanders_measure(const Position *at, int index);

/* ---- ground.c */
int flanders_grade_at(const Position *at, Point point);
int flanders_protection(const Position *at, int index, unsigned bases_attacked);
bool flanders_cratered(const Position *at, Point point);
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
Snag flanders_wire_ahead(const Position *at, int side, const Formation *formation, Point to,
                         int ignored);

/* ---- guns.c */
typedef struct Laying {
    int air, commanding, direct, switching, scenario, adjustments, mortar;
} Laying;

typedef struct Deviation {
    int across, along; /* whole inches */
} Deviation;

Deviation flanders_deviation(Ruling *ruling, int side, const char *name, const Laying *laying);
bool flanders_roll_craters(Ruling *ruling, int side, const char *name);
Formation flanders_pieces(Point centre, int facing, int wide, int count);
Formation flanders_sheaf_shape(const Unit *gun);
int flanders_load_of(const Unit *gun);

/* The ground, in square hundredths, that the sheaf shares with the unit; adds the bases struck. */
int flanders_sheaf_on(const Unit *gun, const Unit *unit, unsigned *struck);
bool flanders_in_range(const Position *at, const Unit *gun, Point target);
Laying flanders_survey(const Position *at, int index, const Order *order);
void flanders_lift(Ruling *ruling, int index);
void flanders_overrun(Ruling *ruling, int index);
void flanders_serve_guns(Ruling *ruling, int index);

/* ---- ranks.c */
int flanders_occupant(const Position *at, int index, const Formation *formation);
bool flanders_fits(const Position *at, int index, const Formation *formation);
bool flanders_take_up(Ruling *ruling, int index, const Formation *formation); /* if it fits */
void flanders_lose_bases(Ruling *ruling, int index, int bases);               /* the number left */
Formation flanders_turned(const Unit *unit, int facing);
int flanders_reform(Formation *formation, int wanted, int allowance);
int flanders_frontage_for(const Unit *unit, const Order *order);
void flanders_dress(Ruling *ruling, int index, const Order *order, int facing);

/* ---- move.c */
int flanders_allowance(const Rules *rules, int type, int kind);
int flanders_pace(const Position *at, const Unit *unit, const Order *order); /* F13 */
void flanders_move(Ruling *ruling, int index, const Order *order);

/* ---- procedures.c, view.c, features.c */
extern const Procedure FLANDERS_DEVIATION, FLANDERS_DELIVERY;
extern const Procedure *const FLANDERS_PROCEDURES[];
void flanders_deviation_inputs(const Laying *laying, int *inputs);
void flanders_delivery_inputs(const Errand *errand, int *inputs);
void flanders_view(const Position *at, int viewer, View *view);
extern const Feature *const FLANDERS_FEATURES[];

#endif
