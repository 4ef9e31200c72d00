/* What each chapter of the rules offers the others. A function that takes a Ruling and needs a fact
 * about the table measures it in play mode, and asks for it in referee mode. */
#ifndef SALIENT_SYSTEMS_BATTLES_RULES_RULES_H
#define SALIENT_SYSTEMS_BATTLES_RULES_RULES_H

#include "systems/battles/state.h"

enum {
    STEP_DAYBREAK,
    STEP_DAWN,
    STEP_FIRST_LIGHT,
    STEP_INITIATIVE,
    STEP_DAY_TURN,
    STEP_PLAYER_TURN,
    STEP_ORDERS,
    STEP_ARTILLERY,
    STEP_BARRAGE,
    STEP_ACTION_ROLLS,
    STEP_ROUND,
    STEP_ACTIONS,
    STEP_WATCH,
    STEP_OPPORTUNITY,
    STEP_MELEE,
    STEP_ADVANCE,
    STEP_MORALE,
    STEP_NIGHTFALL,
    STEP_NIGHT,
    STEP_RESUPPLY,
    STEP_COUNT
};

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

#define EACH_BATTALION(name, at) for (int(name) = 0; (name) < rules_of(at)->first_stand; (name)++)
#define EACH_STAND(name, at) \
    for (int(name) = rules_of(at)->first_stand; (name) < rules_of(at)->first_group; (name)++)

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
} Order;

Order battles_order(Act act, int unit, int target);

/* ---- fields.c, load.c */
void battles_lay_out_state(Loader *loader, World *world, Rules *rules);
Type battles_aim_type(const World *world);
void battles_load(Loader *loader, World *world, const Node *scenario);

/* ---- forces.c */

/* A body's living stands, companies before supports; for a stand in the ranks, just itself. */
Stands battles_stands(const Position *at, int unit);

/* All that belong to a battalion and are living, or all that are lost. */
Stands battles_members(const Position *at, int battalion, bool lost);

/* A side's bodies on the table, and those of them that the enemy knows of. */
void battles_bodies(const Position *at, int side, Bodies *bodies);
void battles_known_bodies(const Position *at, int side, Bodies *bodies);

bool battles_has_arm(const Position *at, int unit, Arm arm);
bool battles_is_post(const Position *at, int unit); /* C Ops or FUP */
bool battles_fights(const Position *at, int unit);
bool battles_in_reserve(const Position *at, int battalion);
int battles_suppressed(const Position *at, const Stands *stands);
int battles_strength(const Position *at, int side);

/* The stand of this arm on the table that serves the unit: its battlegroup's HQ, or its division's
 * C Ops or FUP. The nearest, if there are several; NONE if there is none. */
int battles_staff(const Position *at, int unit, Arm arm);
bool battles_staff_within(Ruling *ruling, int unit, Arm arm, int range);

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

/* ---- ground.c */

/* Sets a body's size, and its stands' places, cover and rank, from its anchor and formation. */
void battles_dress(Ruling *ruling, int body);
void battles_put(Ruling *ruling, int body, Point anchor, int facing);
Base battles_outline_in(const Position *at, int body, Shaping formation, int facing);

/* How much a question about room may take into account, and whether the enemy may be touched. */
enum { KNOWN_ONLY = 1, MAY_TOUCH = 2 };
bool battles_has_room(const Position *at, int body, Base outline, unsigned flags);

/* Shifts a body to the nearest place where it has room. */
void battles_settle(Ruling *ruling, int body);

Cover battles_cover_at(const Position *at, Point point);
Cover battles_cover(Ruling *ruling, int body);
void battles_tell_cover(Ruling *ruling, int body, Cover cover);
int battles_sight(const Position *at, Cover cover);
int battles_visible_from(const Position *at, int stand, Cover cover);
bool battles_sees(const Position *at, Base looker, Cover cover, int stand, int *range);
bool battles_seen_by(const Position *at, int side, int stand);
bool battles_observed(const Position *at, int side, Point point);
void battles_spot_around(Ruling *ruling, int body);
void battles_spot_all(Ruling *ruling);

/* The nearest known enemy body that fights, or NONE; `gap` may be NULL. */
int battles_nearest_enemy(const Position *at, int side, Base from, int *gap);

/* Where a spot of "place" lies; a point of the compass is the table's edge that way. */
Point battles_locate(const Position *at, int spot, Point from);
bool battles_check_place(const Position *at, int spot, Line *why);
void battles_add_whereabouts(const Position *at, Point point, Line *out);

/* ---- movement.c */
Pace battles_pace(const Position *at, int unit);
bool battles_check_course(const Position *at, const Order *order, Line *why);
bool battles_check_charge(const Position *at, const Order *order, Line *why);
void battles_move(Ruling *ruling, const Order *order);
bool battles_charge(Ruling *ruling, const Order *order); /* whether it made contact */
bool battles_fall_back(Ruling *ruling, int body, Point threat);
void battles_press_on(Ruling *ruling, int body);

/* ---- actions.c */
bool battles_is_ready(const Position *at, int unit);
bool battles_moves_as_one(const Position *at, int unit);
int battles_ready_bodies(const Position *at, int pieces[PIECES_LIMIT]);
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
bool battles_in_range(const Position *at, int unit,
                      int enemy); /* a quick test, that errs toward yes */
bool battles_has_shot(const Position *at, int unit);
void battles_fire(Ruling *ruling, const Order *order);

/* ---- melee.c, morale.c */
Melee battles_foresee_melee(const Position *at, int attacker, int defender);
void battles_run_melee(Ruling *ruling, const Step *step);
void battles_rally(Ruling *ruling, int unit);
void battles_rally_beaten(Ruling *ruling, int body, Cover cover);

/* Referee mode: forgets the cover and barrage of a body that has been pushed to new ground. */
void battles_note_retreat(Ruling *ruling, int body);
void battles_test_morale(Ruling *ruling);

/* ---- artillery.c, fire_plan.c */
int battles_free_rounds(const Position *at, int side);
bool battles_may_bombard(const Position *at, int side);
void battles_add_aim(const Position *at, int aim, Line *out);
Circle battles_template(const Position *at, int aim);
void battles_shell(Ruling *ruling, int stand, int side, int templates);
void battles_cross_barrages(Ruling *ruling, int body, const Point *track, int count);
int battles_stacked(const Position *at, int side, int aim);
int battles_side_shelling(const Position *at, int unit); /* the enemy, if his shells are falling */
void battles_drop_mission(Army *army, int mission);
void battles_cease_fire(Ruling *ruling);
void battles_run_artillery(Ruling *ruling, const Step *step);

/* ---- activation.c, reserves.c, supply.c, night.c */
bool battles_may_activate(const Position *at, int side);
bool battles_is_bought(const Position *at, const Command *purchase, int battalion);
int battles_purchase_cost(const Position *at, const Command *purchase);
Point battles_entry_point(const Position *at, int unit, int spot);
bool battles_has_reserves(const Position *at, int side);
void battles_arrive(Ruling *ruling, int side);
void battles_bring_up_fup(Ruling *ruling, int c_ops);
int battles_opening_facing(const Position *at, int battalion, Point from);
void battles_map_supply(Rules *rules, int side);
int battles_supply_grade(const Position *at, int side);

/* Whether each of the side's listed battalions is isolated, into its record. */
void battles_trace_supply(Ruling *ruling, int side, const Bodies *battalions);
void battles_trace_fups(Ruling *ruling, int side);
void battles_run_nightfall(Ruling *ruling, const Step *step);
void battles_run_resupply(Ruling *ruling, const Step *step);

/* ---- victory.c */
void battles_ask_holders(Ruling *ruling);
void battles_take_stock(Ruling *ruling);
void battles_judge(Ruling *ruling);
int battles_score(const Position *at, int side);
void battles_add_verdict(const Position *at, const Verdict *verdict, Line *out);
void battles_standing(const Position *at, Standing *standing);

/* ---- procedures.c */
extern const Procedure BATTLES_INDIRECT_FIRE, BATTLES_SHELLFIRE;
extern const Procedure *const BATTLES_PROCEDURES[];
void battles_forecast_melee(const Melee *melee, Forecast *forecast);
void battles_forecast_shot(const Shot *shot, Forecast *forecast);

/* ---- The verbs. Those ending in _TOLD are referee mode's, where the table is out of sight. */
extern const Verb BATTLES_ADVANCE, BATTLES_ACTIVATE, BATTLES_DEPLOY, BATTLES_DEPLOY_TOLD,
    BATTLES_PLAN, BATTLES_PLAN_TOLD, BATTLES_REGISTER, BATTLES_REGISTER_TOLD, BATTLES_SHELL,
    BATTLES_SHELL_TOLD, BATTLES_STRIKE, BATTLES_WITHDRAW, BATTLES_MOVE, BATTLES_CONTINUE,
    BATTLES_ATTACK, BATTLES_FIRE, BATTLES_MORTAR, BATTLES_RALLY, BATTLES_FORM, BATTLES_FORM_TOLD,
    BATTLES_LIMBER, BATTLES_DISMOUNT, BATTLES_JOIN, BATTLES_HOLD, BATTLES_RESERVE, BATTLES_ATTACH,
    BATTLES_REPORT, BATTLES_ATTACK_TOLD, BATTLES_FIRE_TOLD, BATTLES_MORTAR_TOLD, BATTLES_UNDER,
    BATTLES_DEFER, BATTLES_SPOT, BATTLES_ADD, BATTLES_REMOVE;

/* For an Arg's `fits`: what the decider commands, and the enemy bodies that he may name. */
bool battles_fits_own(const Position *at, int unit);
bool battles_fits_own_body(const Position *at, int unit); /* no battlegroup */
bool battles_fits_enemy(const Position *at, int unit);
bool battles_fits_place(const Position *at, int place);
void battles_offer_checked(const Position *at, const Command *command, Choices *choices);
void battles_list_targets(const Position *at, int unit, Choices *choices);
bool battles_forecast_order(const Position *at, const Order *order, Forecast *forecast);

/* ---- day.c, view.c, features.c, muster.c */
extern const StepType BATTLES_STEPS[STEP_COUNT];
extern const Feature BATTLES_FEATURES[];
void battles_clock(const Position *at, Line *out);

/* Who has yet to act at this decision, the deferred last. */
void battles_pending(const Position *at, Bodies *pending);
void battles_view(const Position *at, int viewer, View *view);
void battles_muster(const Position *at, Muster *muster);

#endif
