/* The movement step: command points, moves, and getting on and off things. */
#ifndef SALIENT_SYSTEMS_DBA_RULES_MOVEMENT_H
#define SALIENT_SYSTEMS_DBA_RULES_MOVEMENT_H

#include "systems/dba/rules/ground.h"

#define DBA_OWN_UNIT(question)                                            \
    {                                                                     \
        "unit", NAMED(&DBA_UNIT), ARG_PIECE, NULL, question, dba_fits_own \
    }

/* ---- command.c: D5 to D9. */

void dba_run_pips(Ruling *ruling, const Step *step);

/* What it costs to move the battalion at all this turn: nothing once that is paid. */
int dba_move_cost(const Position *at, int battalion);

int dba_pips_of(const Position *at, int unit);
bool dba_check_pips(const Position *at, int unit, int cost, Line *why);
void dba_spend_pips(Ruling *ruling, int unit, int cost);

/* The stand that this one must keep near, or NONE if it is free to roam; and how near. */
int dba_superior(const Position *at, int stand, int *radius);

/* Whether it is farther from its superior than that. Only in play mode. */
bool dba_is_stray(const Position *at, int stand);

/* Whether the stand still has its move: it is not frozen, in bunkers, or moved already. */
bool dba_check_ready(const Position *at, int stand, Line *why);

/* The same, and it can move at all. */
bool dba_check_mobile(const Position *at, int stand, Line *why);

/* Whether the stand goes when the unit is ordered: an observer is not dragged along with his guns.
 */
bool dba_moves_with(const Position *at, int unit, int stand);

/* Says why none of the unit's stands does, and returns false. */
bool dba_refuse_move(const Position *at, int unit, Line *why);

/* DH13: an aircraft either fights or observes. */
bool dba_check_sortie(const Position *at, int stand, Line *why);

/* D8, D9: finds new leaders for those that are lost. */
void dba_replace_leaders(Ruling *ruling);

/* D21, as far as it needs no measuring: it is on the ground, and heavy guns have left it alone. */
bool dba_check_fit_to_march(const Position *at, int stand, Line *why);

void dba_prompt_pips(const Position *at, const Step *step, Line *out);

extern const Verb DBA_OBSERVE, DBA_END_MOVES;

/* ---- plan.c, dressing.c and stride.c: working out a move, without changing anything. */

typedef enum Purpose { TO_MOVE, TO_ATTACK, TO_ENGAGE } Purpose;
typedef enum Heading {
    FORWARD,
    RIGHT,
    BACK,
    LEFT,
    HEADING_NORTH /* then round the compass */
} Heading;

typedef enum Halt {
    HALT_NONE,
    HALT_PINNED,
    HALT_ENEMY,
    HALT_WIRE,
    HALT_GROUND,
    HALT_EDGE,
    HALT_FRIENDS,
    HALT_COMMAND,
    HALT_MARCH,
} Halt;

/* Its titles complete "A1 is stopped ...". */
extern const Domain DBA_HALT;

/* What a player asked for. Whatever he left out is NONE. */
typedef struct Order {
    Purpose purpose;
    int unit, enemy;
    int spot, heading, inches, facing, deployment;
    bool march, together;
} Order;

enum { MOVERS_LIMIT = 64 };

typedef struct Mover {
    int stand;
    Point goal, end;
    int facing, end_facing;
    int quarry; /* the enemy that it closes with */
    Halt halt;
    bool moved;
    bool stays; /* it is in a melee that the rest are joining */
} Mover;

/* A stand that is near enough to get in the way, where the plan has it so far. */
typedef struct Obstacle {
    int stand;
    Point centre;
    Base base;
} Obstacle;

typedef struct Plan {
    const Position *at;
    Order order;
    int cost;
    bool released; /* D7: a PIP is paid to go where it likes */
    Halt halt;     /* what keeps the unit as a whole from going farther */
    bool on_line;  /* it follows a railway or a river */
    int count;
    Mover mover[MOVERS_LIMIT];
    Point start, end; /* of the unit as a whole, if no stand gets in its way */
    int facing, deployment;
    int obstacle_count;
    Obstacle obstacle[STANDS_LIMIT];
} Plan;

/* Finds who moves, what it costs and where the unit is bound. It is quick, and places no stand. */
bool dba_plan_order(const Position *at, const Order *order, Plan *plan, Line *why);

/* The command stand if it moves, or else the first that does. */
int dba_guide(const Plan *plan);

/* Then places the stands: all of them, or only until one is found to move. False if none does. */
bool dba_plan_stands(Plan *plan, bool all, Line *why);

/* Whether the battalion is in single file, and another follows on its tail (DH11). */
bool dba_heads_column(const Position *at, int unit);

/* D21: whether the stand could begin a march here. */
bool dba_check_march(const Position *at, int stand, Line *why);

/* Whether it could end one here. Within its ordinary move it always can. */
bool dba_may_end_march(const Position *at, int stand, Point centre, int facing);

/* Notes the stands within `reach` of the plan's start. */
void dba_gather_obstacles(Plan *plan, int reach);

/* Where the plan has the stand so far. */
Base dba_planned_base(const Plan *plan, int stand);

/* Why the stand may not end its move here, or HALT_NONE. */
Halt dba_objection(const Plan *plan, int stand, Point centre, int facing, bool may_touch);

/* Ends the mover's move here; false if that is where it began. */
bool dba_settle(Plan *plan, Mover *mover, Point centre, int facing);

/* Takes the mover as far toward its goal as the rules allow; false if it stays as it is. */
bool dba_stride(Plan *plan, Mover *mover);

/* Takes the mover exactly to this place, in or beside a fight, or leaves it and returns false. */
bool dba_charge(Plan *plan, Mover *mover, Base place, int enemy);

/* ---- tracks.c: trains and gunboats. */

/* Whether the movers go along a railway or river to this goal, and if so where that takes them. */
bool dba_follows_line(const Plan *plan, Point goal);
Point dba_line_end(const Plan *plan, Point goal);

bool dba_run_along_line(Plan *plan);

/* ---- assault.c */

/* Places those that make contact, and those that support them. False if none makes contact. */
bool dba_plan_assault(Plan *plan, bool all, Line *why);

/* ---- orders.c */

extern const Domain DBA_HEADING;
extern const Verb DBA_MOVE, DBA_ATTACK, DBA_ENGAGE;

Order dba_order_of(const Command *command);

/* ---- carriers.c: D10, D15 to D17. */

/* Whether the carrier can take this stand, beside `booked` room already promised to others. */
bool dba_check_berth(const Position *at, int stand, int carrier, int booked, Line *why);

int dba_count_passengers(const Position *at, int unit);

/* Puts a passenger on the table by its carrier, toward a spot or NONE; false if there is no room.
 */
bool dba_set_down(Ruling *ruling, int stand, int carrier, int toward);

extern const Verb DBA_LOAD, DBA_UNLOAD, DBA_DISMOUNT, DBA_MOUNT;

#endif
