/* Moving stands on the measured table. */
#ifndef SALIENT_SYSTEMS_DBA_RULES_MOVEMENT_H
#define SALIENT_SYSTEMS_DBA_RULES_MOVEMENT_H

#include "systems/dba/rules/rules.h"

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
    int march, together; /* yes or no */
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
    int facing;
    int radius;         /* as dba_radius gives it */
    bool wire, hostile; /* to the movers; wire is nobody's enemy */
} Obstacle;

typedef struct Plan {
    const Position *at;
    Order order;
    int cost;
    bool released; /* D7: a PIP is paid to go where it likes */
    Halt halt;     /* what keeps the unit as a whole from going farther */
    bool on_line;  /* it follows a railway or a river */
    bool files;    /* each stand finds its own way, as over a bridge */
    int count;
    Mover mover[MOVERS_LIMIT];
    int slowest;      /* the stand that sets the pace */
    Point start, end; /* of the unit as a whole, if no stand gets in its way */
    int facing, deployment;
    Circle surveyed; /* the ground that the obstacles were gathered from */
    int obstacle_count;
    Obstacle obstacle[STANDS_LIMIT];
    int barrier_count;
    const Obstacle *barrier[STANDS_LIMIT]; /* those that are wire or hostile */
} Plan;

/* Finds who moves, what it costs and where the unit is bound. It is quick, and places no stand. */
bool dba_plan_order(const Position *at, const Order *order, Plan *plan, Line *why);

/* The same in two steps, for several orders of one side in one position. They share the work of
 * finding what is in the way. */
void dba_plan_begin(const Position *at, Plan *plan);
bool dba_plan_next(const Order *order, Plan *plan, Line *why);

/* Then places the stands: all of them, or only until one is found to move. False if none does. */
bool dba_plan_stands(Plan *plan, bool all, Line *why);

/* Does both, for all the stands. */
bool dba_plan_fully(const Position *at, const Order *order, Plan *plan);

/* D21: how far the stand may go over good ground under this plan. */
static inline int dba_pace(const Plan *plan, int stand)
{
    return dba_profile(plan->at, stand)->move *
           (plan->order.march ? dba_figures(plan->at)->march_multiple : 1);
}

/* How far the unit may go together: as far as its slowest stand, and as the order allows. */
int dba_unit_pace(const Plan *plan);

bool dba_is_mover(const Plan *plan, int stand);

/* The command stand if it moves, or else the first that does. */
int dba_guide(const Plan *plan);

/* Whether the battalion is in single file, and another follows on its tail (DH11). */
bool dba_heads_column(const Position *at, int unit);

/* D21: whether the stand could begin a march here. */
bool dba_check_march(const Position *at, int stand, Line *why);

/* Whether it could end one here. Within its ordinary move it always can. */
bool dba_may_end_march(const Position *at, int stand, Point centre, int facing);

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

/* ---- footing.c: finding room for a stand that is pushed back or set down. */

/* DH10: how far back a stand goes, unless something bars the way. */
typedef struct WayBack {
    int inches;
    Halt barred;
} WayBack;

WayBack dba_measure_way_back(const Position *at, int stand, int inches);

/* The dry, free place by the carrier that is nearest to the spot, which may be NONE; from a wreck,
 * nearest to the wreck. For a gunboat, that there is such a place is what makes a bank or jetty. */
bool dba_find_landing(const Position *at, int stand, int carrier, int spot, Point *centre,
                      int *facing);

#endif
