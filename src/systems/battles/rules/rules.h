/* What each chapter of the rules offers the others. The two modes part in facts.h. */
#ifndef SALIENT_SYSTEMS_BATTLES_RULES_RULES_H
#define SALIENT_SYSTEMS_BATTLES_RULES_RULES_H

#include "systems/battles/rules/rolls.h"

typedef struct Stands {
    int count;
    int unit[STANDS_LIMIT];
} Stands;

typedef struct Bodies {
    int count;
    int unit[UNITS_LIMIT];
} Bodies;

/* Goes through the numbers in a Stands or a Bodies. */
#define EACH(name, list)           \
    for (int name##_i = 0, (name); \
         name##_i < (list).count && ((name) = (list).unit[name##_i], true); name##_i++)

/* These find their units once, before the first pass. */
#define EACH_STAND_OF(name, at, unit)                                                  \
    for (Stands name##_all = battles_stands((at), (unit)), *name##_once = &name##_all; \
         name##_once; name##_once = NULL)                                              \
        EACH (name, name##_all)
#define EACH_BODY_IF(name, at, side, hidden_too)                                \
    for (int name##_all[UNITS_LIMIT],                                           \
         name##_i = 0, (name),                                                  \
         name##_count = battles_bodies((at), (side), (hidden_too), name##_all); \
         name##_i < name##_count && ((name) = name##_all[name##_i], true); name##_i++)
#define EACH_BODY_NEAR(name, at, side, hidden_too, base, range)                            \
    for (int name##_all[UNITS_LIMIT],                                                      \
         name##_i = 0, (name),                                                             \
         name##_count =                                                                    \
             battles_bodies_near((at), (side), (hidden_too), (base), (range), name##_all); \
         name##_i < name##_count && ((name) = name##_all[name##_i], true); name##_i++)
#define EACH_BODY(name, at, side) EACH_BODY_IF (name, at, side, true)
#define EACH_KNOWN_BODY(name, at, side) EACH_BODY_IF (name, at, side, false)

typedef enum Act {
    ACT_MOVE,
    ACT_ATTACK,
    ACT_FIRE,
    ACT_MORTAR,
    ACT_RALLY,
    ACT_FORM,
    ACT_LIMBER,
    ACT_DISMOUNT,
    ACT_JOIN,
    ACT_HOLD,
} Act;

/* One action, in either mode. Whatever does not apply, or was not said, is NONE. */
typedef struct Order {
    int act, unit, target;
    int goal, distance, formation;
    bool backing;                                /* a move that keeps its facing */
    int range, stands, cover, flanking, shelled; /* what a referee reports */
    bool inside;                                 /* firer and target share a wood or town */
    bool unsupported;                            /* G2: the heavy weapons take no part */
} Order;

Order battles_order(Act act, int unit, int target);

/* ---- forces.c */

/* A body's living stands, companies before supports; for a stand in the ranks, just itself. */
Stands battles_stands(const Position *at, int unit);

/* All that belong to a battalion and are living, or all that are lost. */
bool battles_has_unspent(const Position *at, int unit); /* among those same stands */
Stands battles_members(const Position *at, int battalion, bool lost);

/* A side's bodies on the table, or those of them that the enemy knows of; returns how many. */
int battles_bodies(const Position *at, int side, bool hidden_too, int bodies[UNITS_LIMIT]);

/* A quick test: false means that all of the body is certainly farther than `reach`. */
static inline bool may_be_near(const Body *body, Point point, int reach)
{
    /* No outline reaches farther from its anchor than a file of every stand. */
    enum { LONGEST = STANDS_LIMIT * STAND_SIZE + STAND_SIZE / 2 + ROUNDING_SLACK };
    unsigned across = 2U * (unsigned)(reach + LONGEST);

    return (unsigned)(body->y - point.y + reach + LONGEST) <= across &&
           (unsigned)(body->x - point.x + reach + LONGEST) <= across &&
           points_within((Point){body->x, body->y}, point,
                         reach + base_extent((Base){.width = body->files * STAND_SIZE,
                                                    .depth = body->ranks * STAND_SIZE}));
}

/* Those of a side's bodies that may be within `range` of the base, as bases_may_be_within has it.
 */
int battles_bodies_near(const Position *at, int side, bool hidden_too, Base base, int range,
                        int bodies[UNITS_LIMIT]);

bool battles_has_arm(const Position *at, int unit, Arm arm);
bool battles_is_post(const Position *at, int unit); /* C Ops or FUP */
bool battles_fights(const Position *at, int unit);
bool battles_in_reserve(const Position *at, int battalion);
int battles_suppressed(const Position *at, const Stands *stands);
int battles_strength(const Position *at, int side);

/* The stand of this arm on the table that serves the unit: its battlegroup's HQ, or its division's
 * C Ops or FUP. The nearest, if there are several; NONE if there is none. */
int battles_staff(const Position *at, int unit, Arm arm);

bool battles_check_own(const Position *at, int unit, Line *why);
void battles_reveal(Ruling *ruling, int unit);
bool battles_suppress(Ruling *ruling, int stand); /* false if it was already */

/* Brings a battalion up to date once it has gained or lost a stand. */
void battles_regroup(Ruling *ruling, int battalion);
void battles_kill(Ruling *ruling, int stand);
void battles_strike_off(Ruling *ruling, int body); /* its record alone leaves the table */
void battles_take_off(Ruling *ruling, int battalion);
void battles_describe_stand(const Position *at, int stand, Line *out);
void battles_add_units(const Position *at, const Bodies *units, Line *out);

/* The same list as transcripts are verified against it, which is mostly by id. */
void battles_add_recorded_units(const Position *at, const Bodies *units, Line *out);
bool battles_plain_name(const Position *at, const char *id, Line *out); /* see Clerk */

/* ---- ground.c */

/* Sets a body's size, and its stands' places, cover and rank, from its anchor and formation. */
void battles_dress(Ruling *ruling, int body);
void battles_put(Ruling *ruling, int body, Point anchor, int facing);
Base battles_outline_in(const Position *at, int body, Shaping formation, int facing);

/* How much a question about room may take into account, and whether the enemy may be touched. */
enum { KNOWN_ONLY = 1, MAY_TOUCH = 2 };
bool battles_has_room(const Position *at, int body, Base outline, unsigned flags);

/* The same, for a series of nearby places. `*obstacle` starts as NONE, and keeps the body that was
 * last in the way, which is tried first. */
bool battles_finds_room(const Position *at, int body, Base outline, unsigned flags, int *obstacle);
int battles_facing_for(const Position *at, const Order *order);
bool battles_check_room_to_form(const Position *at, const Order *order, Line *why);
bool battles_check_room_to_join(const Position *at, int stand, Line *why);

/* Shifts a body to the nearest place where it has room. */
void battles_settle(Ruling *ruling, int body);

Cover battles_cover_at(const Position *at, Point point);
int battles_sight(const Position *at, Cover cover);
int battles_visible_from(const Position *at, int stand, Cover cover);
bool battles_sees(const Position *at, Base looker, Cover cover, int stand, int *range);
bool battles_seen_by(const Position *at, int side, int stand);
bool battles_observed(const Position *at, int side, Point point);
void battles_spot_around(Ruling *ruling, int body);
void battles_run_spotting(Ruling *ruling, const Step *step);

/* The nearest known enemy body that fights, or NONE; `gap` may be NULL. */
int battles_nearest_enemy(const Position *at, int side, Base from, int *gap);

/* Where a spot of "place" lies; a point of the compass is the table's edge that way. */
Point battles_locate(const Position *at, int spot, Point from);
bool battles_check_place(const Position *at, int spot, Line *why);
int battles_nearest_landmark(const Position *at, int spot); /* on the map; or NONE */
void battles_add_whereabouts(const Position *at, Point point, Line *out);

/* ---- movement.c: all but the first are for the measured table, and reached through facts.h. */
Pace battles_pace(const Position *at, int unit);
bool battles_check_course(const Position *at, const Order *order, Line *why);
bool battles_check_charge(const Position *at, const Order *order, Line *why);
void battles_move(Ruling *ruling, const Order *order);
bool battles_charge(Ruling *ruling, const Order *order);
int battles_fall_back(Ruling *ruling, int body, Point threat);
void battles_give_ground(Ruling *ruling, int body);
void battles_press_on(Ruling *ruling, int body);

/* ---- actions.c */
bool battles_moves_as_one(const Position *at, int unit);
int battles_ready_bodies(const Position *at, int pieces[PIECES_LIMIT]);
void battles_pending(const Position *at, Bodies *pending); /* yet to act, the deferred last */
bool battles_check_order(const Position *at, const Order *order, Line *why);
void battles_carry_out(Ruling *ruling, const Order *order);
void battles_end_if_idle(Ruling *ruling);
void battles_rejoin(Ruling *ruling, int stand);
void battles_overrun(Ruling *ruling, int body, int post);
void battles_refresh(Ruling *ruling, int round); /* makes every stand unspent */
void battles_run_action_rolls(Ruling *ruling, const Step *step);
void battles_run_round(Ruling *ruling, const Step *step);
void battles_run_watch(Ruling *ruling, const Step *step);

/* ---- fire.c */
typedef struct Volley {
    int count;
    int firer[STANDS_LIMIT], target[STANDS_LIMIT];
    Shot shot[STANDS_LIMIT];
} Volley;

/* Gives each stand that can fire its target; with none, says why. */
bool battles_aim(const Position *at, const Order *order, Volley *volley, Line *why);
Stands battles_firers(const Position *at, const Order *order);
bool battles_can_aim(const Position *at, const Order *order, Line *why);
bool battles_has_shot(const Position *at, int unit);
void battles_fire(Ruling *ruling, const Order *order);

/* ---- melee.c, morale.c */
Melee battles_foresee_melee(const Position *at, int attacker, int defender);
void battles_run_melee(Ruling *ruling, const Step *step);
void battles_rally(Ruling *ruling, int unit);
void battles_rally_beaten(Ruling *ruling, int body);
void battles_run_morale(Ruling *ruling, const Step *step);

/* ---- artillery.c */
int battles_free_rounds(const Position *at, int side);
int battles_free_strikes(const Position *at, int side);
bool battles_may_bombard(const Position *at, int side);
Circle battles_template(const Position *at, int aim);
void battles_shell(Ruling *ruling, int stand, int side, int templates);
void battles_cross_barrages(Ruling *ruling, int body, const Point *track, int count);
void battles_land_shells(Ruling *ruling, int side);
int battles_landing_aim(const Position *at, const Step *step);
bool battles_first_at_its_aim(const Army *army, int template); /* of those stacked there */
int battles_stacked(const Position *at, int side, int aim);    /* how many templates lie there */
void battles_drop_mission(Army *army, int mission);
void battles_cease_fire(Ruling *ruling);
void battles_run_artillery(Ruling *ruling, const Step *step);

/* ---- activation.c, reserves.c, supply.c, night.c */
bool battles_is_eligible(const Position *at, int unit); /* to be activated */
int battles_price(const Position *at, int groups);      /* with none, of one battalion */
bool battles_may_activate(const Position *at, int side);
bool battles_may_deploy(const Position *at, int unit);
int battles_gate_of(const Position *at, int unit); /* where the scenario deploys it, or NONE */
int battles_fup_for(const Position *at, int unit); /* its division's, on the table, or NONE */
bool battles_on_own_edge(const Position *at, int side, Point point);
bool battles_check_entry(const Position *at, int unit, int spot, Line *why);
Point battles_entry_point(const Position *at, int unit, int spot);
void battles_take_station(Ruling *ruling, int unit, int heading, int distance); /* from its gate */
void battles_set_down(Ruling *ruling, int unit, int spot);
void battles_deploy(Ruling *ruling, int unit, int formation, int where);
bool battles_has_reserves(const Position *at, int side);
void battles_arrive(Ruling *ruling, int side);
void battles_bring_up_fup(Ruling *ruling, int c_ops); /* if the unit is a C Ops on the table */
void battles_map_supply(Rules *rules, int side);
int battles_supply_grade(const Position *at, int side);
void battles_measure_supply(Ruling *ruling, int side, const Bodies *battalions);
bool battles_has_supply_path(const Position *at, int unit); /* now, on the measured table */
void battles_trace_fups(Ruling *ruling, int side);
void battles_run_nightfall(Ruling *ruling, const Step *step);
void battles_run_resupply(Ruling *ruling, const Step *step);

/* ---- victory.c */
void battles_confirm_holders(Ruling *ruling);
void battles_take_stock(Ruling *ruling);
void battles_judge(Ruling *ruling);
int battles_stands_lost(const Position *at, int side);
int battles_score(const Position *at, int side);
void battles_add_nearness(const Position *at, const Verdict *verdict, Line *out);
void battles_add_verdict(const Position *at, const Verdict *verdict, Line *out);

/* ---- turn.c */
void battles_run_daybreak(Ruling *ruling, const Step *step);
void battles_run_day_turn(Ruling *ruling, const Step *step);
void battles_run_player_turn(Ruling *ruling, const Step *step);

/* The verbs that take no argument, and are the same in both modes. */
extern const Verb BATTLES_SEIZE, BATTLES_PASS, BATTLES_ADVANCE;

#endif
