/* What a game of flanders is made of: the charts and scenario, which are fixed, and the state. */
#ifndef SALIENT_SYSTEMS_FLANDERS_STATE_H
#define SALIENT_SYSTEMS_FLANDERS_STATE_H

#include "core/engine/system.h"
#include "kit/lists.h"
#include "kit/places.h"
#include "kit/roster.h"
#include "kit/settings.h"
#include "systems/flanders/charts.h"

enum {
    /* F1, F2, F24: the game's scales. */
    BASE_SIZE = 2 * INCH,
    MEN_A_BASE = 1000,
    MINUTES_A_TURN = 30,
    SHEAF_WIDTH = 4 * INCH,
    SHEAF_DEPTH = INCH,

    BASES_LIMIT = 12,
    UNITS_LIMIT = 128,
    BENDS_LIMIT = 4,
    OBJECTIVES_LIMIT = 12,
    CRATERS_LIMIT = 48,
    TURNS_LIMIT = 96,
    OPENING_LIMIT = 12,
    LAST_MINUTE = 2359,
    ORDERS_LIMIT = 1000000,
    AIR_LIMIT = 10,
    ACCURACY_LIMIT = 2,
    AREA_LIMIT = 200,

    /* Wire is cut a length at a time, and the state keeps a bit for each. */
    WIRE_LENGTH = INCH,
    BELTS_LIMIT = 32,
    WIRE_WORDS = 32,
    WIRE_BITS = 30,
};

enum { ALLIES, CENTRAL };

enum { STEADY, PINNED, DEMORALIZED };
enum { BAND_FRESH, BAND_WORN, BAND_BATTERED, BAND_SHATTERED };
enum { OPEN, COVER, TRENCH, FORT, GRADES };
enum { SPARE, EXPECTED, ON_TABLE, GONE };
enum { ORDER_HOLD, ORDER_ADVANCE, ORDER_RETIRE, ORDER_MARCH, ORDER_BARRAGE };
enum { FIRE_CAREFULLY, FIRE_FREELY, FIRE_NEVER };
enum { BEHIND_FRONT, AHEAD_OF_FRONT, MOVED_SINCE_ASKED };
enum { FIELD_SHELL, HEAVY_SHELL, GAS, LOADS };
enum { AIM_OBJECTIVE, AIM_TROOPS, AIM_TRENCH, AIM_GUNS };

enum {
    GROUND_WOOD,
    GROUND_THICK_WOOD,
    GROUND_TOWN,
    GROUND_RUINS,
    GROUND_STRONGPOINT,
    GROUND_TRENCH,
    GROUND_FORT,
    GROUND_CRATERS,
    GROUND_ROUGH,
    GROUND_FORD,
    GROUND_RIVER,
    GROUND_CLIFF,
    GROUND_HEIGHT,
    GROUND_POOR_ROAD,
    GROUND_GOOD_ROAD,
    GROUND_RAILBED,
    GROUND_ALLIED_WIRE,
    GROUND_CENTRAL_WIRE,
    GROUNDS
};

enum {
    EARTHWORKS = 1 << GROUND_STRONGPOINT | 1 << GROUND_TRENCH | 1 << GROUND_FORT,
    SCREENS = 1 << GROUND_WOOD | 1 << GROUND_THICK_WOOD | 1 << GROUND_TOWN |
              1 << GROUND_STRONGPOINT | 1 << GROUND_HEIGHT,
};

enum { OPTION_INDIRECT_MG, OPTION_RESEND };

enum {
    STEP_MUSTER,
    STEP_PLAN,
    STEP_TURN,
    STEP_CALL,
    STEP_REPORT,
    STEP_ORDER,
    STEP_PASSED,
    STEP_REACT,
    STEP_TURN_END,
    STEP_TYPES
};

/* The steps of a call are about one unit. */
ARGUMENTS(Call, unit);

/* ---- The state. */

typedef struct Order {
    int number; /* counts the unit's orders; one that is sent again keeps its number */
    int kind;
    int target, end, bends[BENDS_LIMIT]; /* spots */
    int note, end_note;                  /* on a real table, typed; a route is the end note */
    int aim;                             /* or as a kind of target */
    int wide;                            /* bases or sheaf pieces abreast; 0 for the usual */
    int escort;
    int press; /* waits for no sheaf */
    int gas;
    int speed; /* of a rolling barrage */
} Order;

typedef struct Sheaf {
    int laid;
    Point centre, end;
    int facing, wide;
    int gas, speed, cratering;
    int order;                 /* the number of the order that laid it */
    int target, note;          /* what the guns last aimed at, which outlasts the sheaf */
    int layings;               /* on that target */
    int step, goal, goal_note; /* the speed and end that it was laid with */
} Sheaf;

typedef struct Unit {
    int name, side, type, quality, size;
    int status, arrives;
    int men, bases, state, band;
    int news; /* it has been attacked since its last report got through */
    Point at;
    int facing, frontage;
    int line; /* its frontage when not in file */
    int fire;
    int called, deferred;
    int action; /* the kind of order that it last carried out */
    int obeyed; /* and that order's number */
    int sure;   /* the number of its first order, which is known to have arrived */
    int leg;    /* of its march; on a real table, 1 once it has reached any goal */
    int sheltered, waited;
    int belt, crossed; /* the wire that it last crossed, and the turn */
    int forward;       /* on a real table: where it stands against its own front trench */
    int jumped[LOADS]; /* square inches owed to barrages that have rolled over it */
    int drafted;
    Order order; /* the last that reached it */
    Order sent;  /* the last that left headquarters */
    Order draft; /* written, and waiting for the unit's call */
    Sheaf sheaf;
} Unit;

/* F6: what is happening to the unit that has been called. */
typedef struct Situation {
    int protection;
    int firing; /* bases, those of pinned units already halved */
    int sheaf[LOADS];
    int touching, gunners; /* enemy bases in contact: troops, and guns */
    int outnumbered, tanks, cratering;
} Situation;

typedef struct Crater {
    Point centre;
    int facing, wide, pieces;
} Crater;

typedef struct Army {
    int air, accuracy;
    int passing;      /* writes no more orders this turn */
    int fire_ordered; /* at this decision */
} Army;

typedef struct Battle {
    State core;
    int last_turn, objectives;
    int attacker;
    int advantage; /* in the air */
    int written;   /* the unit called was given its order before its report */
    int mover;     /* on a real table, the unit that was told to move at the last call */

    /* Settings. `turns` is held only until it has been reckoned into `last_turn`. */
    int turns, opening, zero, win, draw;
    int delay; /* what a change of opening has added to the last turn and to each arrival */
    int objective_name[OBJECTIVES_LIMIT];

    Situation situation;
    Army army[SIDES];
    int cut[WIRE_WORDS];
    Crater crater[CRATERS_LIMIT]; /* the used ones first */
    Unit unit[];
} Battle;

/* ---- The scenario. */

typedef struct Belt {
    const TerrainShape *shape;
    int side;
    int first, lengths; /* its bits in Battle.cut */
} Belt;

typedef struct Entry {
    const char *id, *name;
    Unit start;
} Entry;

/* An objective, whether or not there is a map to put it on. Those on the map come first. */
typedef struct Prize {
    const char *id, *name;
} Prize;

typedef struct Camp {
    int forward; /* north or south */
    int front;   /* the y of its front trench */
    int air, accuracy;
} Camp;

typedef struct Rules {
    Charts charts;
    const struct Facts *facts; /* measured on the board, or asked of the referee */

    Terrain terrain;
    const Pathfinder *pathfinder; /* for all but armoured cars; in play mode only */
    Belt belt[BELTS_LIMIT];
    int belt_count;
    Camp camp[SIDES];
    int attacker;
    int opening, turns;
    int zero; /* the time of the first turn, as 620 */
    Objective objective[OBJECTIVES_LIMIT];
    int objective_count;
    int objectives; /* how many, even where there is no map to put them on */
    Prize prize[OBJECTIVES_LIMIT];
    int prize_count;  /* on a real table, with room to spare */
    int prizes_named; /* by the scenario */
    int win, draw;    /* objectives needed; 0 for the usual */
    Entry entry[UNITS_LIMIT];
    int unit_count;
} Rules;

static inline const Rules *rules_of(const Position *at)
{
    return at->world->rules;
}

static inline const Battle *battle_of(const Position *at)
{
    return (const Battle *)at->state;
}

static inline Battle *battle_in(Ruling *ruling)
{
    return (Battle *)ruling->state;
}

static inline const Unit *unit_of(const Position *at, int index)
{
    return &battle_of(at)->unit[index];
}

static inline Unit *unit_in(Ruling *ruling, int index)
{
    return &battle_in(ruling)->unit[index];
}

static inline const Charts *charts_of(const Position *at)
{
    return &rules_of(at)->charts;
}

static inline const Figures *figures_of(const Position *at)
{
    return &charts_of(at)->figures;
}

/* F31: the turns of bombardment. */
static inline int opening_of(const Position *at)
{
    return setting_or(battle_of(at)->opening, 0, rules_of(at)->opening);
}

static inline int forward_of(const Position *at, int side)
{
    return rules_of(at)->camp[side].forward;
}

static inline const char *id_of(const Position *at, int index)
{
    return rules_of(at)->entry[index].id;
}

#define EACH_ON_TABLE(each, at)                                                                  \
    for (const Unit *(each) = unit_of((at), 0), *each##_end = (each) + rules_of(at)->unit_count; \
         (each) < each##_end; (each)++)                                                          \
        if (on_table(each))
#define EACH_CRATER(each, at)                          \
    for (const Crater *(each) = battle_of(at)->crater; \
         (each) < battle_of(at)->crater + CRATERS_LIMIT && (each)->pieces > 0; (each)++)
#define EACH_OBJECTIVE(each, at)                            \
    for (const Objective *(each) = rules_of(at)->objective; \
         (each) < rules_of(at)->objective + rules_of(at)->objective_count; (each)++)
#define EACH_UNIT(index, at) \
    for (int(index) = 0, index##_end = rules_of(at)->unit_count; (index) < index##_end; (index)++)

static inline bool on_table(const Unit *unit)
{
    return unit->status == ON_TABLE;
}

static inline bool in_play(const Unit *unit)
{
    return unit->status == ON_TABLE || unit->status == EXPECTED;
}

static inline bool is_foot(int type)
{
    return type == TYPE_INFANTRY || type == TYPE_BUNKER;
}

static inline bool is_foot_or_horse(int type)
{
    return is_foot(type) || type == TYPE_CAVALRY;
}

static inline bool is_tracked(int type)
{
    return type == TYPE_TANK || type == TYPE_LIGHT_TANK;
}

static inline bool is_armour(int type)
{
    return is_tracked(type) || type == TYPE_ARMOURED_CAR;
}

static inline bool is_gun(int type)
{
    return type >= TYPE_FIELD_GUN;
}

static inline bool is_heavy(int type)
{
    return type == TYPE_HEAVY_GUN || type == TYPE_HEAVY_MORTAR;
}

static inline bool is_mortar(int type)
{
    return type == TYPE_LIGHT_MORTAR || type == TYPE_HEAVY_MORTAR;
}

static inline Formation formation_of(const Unit *unit)
{
    return (Formation){unit->at, unit->facing, BASE_SIZE, BASE_SIZE, unit->bases, unit->frontage};
}

static inline Base outline_of(const Unit *unit)
{
    Formation formation = formation_of(unit);

    return formation_outline(&formation);
}

static inline int bases_of(const Unit *unit, Base bases[BASES_LIMIT])
{
    Formation formation = formation_of(unit);

    return formation_bases(&formation, bases, BASES_LIMIT);
}

/* The middle of the front rank. */
static inline Point head_of(const Unit *unit)
{
    return point_step(unit->at, unit->facing, -BASE_SIZE / 2);
}

/* How much farther one point is than another toward the north or the south. */
static inline int distance_ahead(int facing, Point from, Point to)
{
    return facing == FACING_NORTH ? to.y - from.y : from.y - to.y;
}

static inline int spot_of(Point point)
{
    return spot_at(point.x, point.y);
}

/* Positions are announced to the nearest half inch. */
static inline int spot_near(Point point)
{
    int half = INCH / 2;

    return spot_at((point.x + half / 2) / half * half, (point.y + half / 2) / half * half);
}

/* No part of the unit, in any formation, is farther than this from where it is `at`. */
static inline int extent_of(const Unit *unit)
{
    return unit->bases * BASE_SIZE + BASE_SIZE / 2;
}

/* A quick test: false means that the unit is certainly farther than `range` from the point. */
static inline bool may_be_near(const Unit *unit, Point point, int range)
{
    int64_t reach = extent_of(unit) + range;

    return point_distance_squared(unit->at, point) <= reach * (reach + 1);
}

static inline int shelling(const Situation *situation)
{
    return situation->sheaf[FIELD_SHELL] + situation->sheaf[HEAVY_SHELL];
}

static inline int sheaf_area(const Situation *situation)
{
    return shelling(situation) + situation->sheaf[GAS];
}

static inline bool in_melee(const Situation *situation)
{
    return situation->touching + situation->gunners > 0;
}

static inline bool attacked(const Situation *situation)
{
    return situation->firing > 0 || sheaf_area(situation) > 0 || in_melee(situation);
}

/* ---- fields.c. A target is a place, a unit, or an objective that is on no map, in that order. */
extern const Domain FLANDERS_UNIT, FLANDERS_FIGHTING_ENEMY, FLANDERS_TARGET, FLANDERS_TYPE,
    FLANDERS_QUALITY, FLANDERS_STATE, FLANDERS_BAND, FLANDERS_PROTECTION, FLANDERS_ORDER,
    FLANDERS_FIRE, FLANDERS_AIM, FLANDERS_OBJECTIVE;
extern const Group FLANDERS_GROUPS[];
extern const Order FLANDERS_NO_ORDER;

const char *flanders_name(const Position *at, int index);
int flanders_unit_as_target(const Position *at, int index);
int flanders_target_unit(const Position *at, int spot); /* NONE for any other spot */
int flanders_objective_as_target(const Position *at, int objective);

/* The settings in force. The record is not used. */
int flanders_turns(const Position *at, int record); /* after the opening */
int flanders_zero(const Position *at, int record);
int flanders_needed_to_win(const Position *at);
int flanders_needed_to_draw(const Position *at);

/* Other words for each grade of protection (F18, F20). */
#define PROTECTION_WORDS                                                                        \
    "open: open ground, no cover, no protection, unprotected, exposed, no mans land; "          \
    "cover: wood, forest, town, village, ruin, in crater, shell hole, behind tank, behind the " \
    "tank, behind armour; trench: entrenched, dug in, gun pit, pit, prepared town, lone "       \
    "pillbox; fort: fortification, fortified, concrete, deep dugout, dugout, redoubt"

/* Where a spot lies for someone at `from`: of a trench or a road, the nearest part. */
Point flanders_locate(const Position *at, int spot, Point from);

/* ---- What the other files of this folder give to the System table, and to load.c. */
extern const Procedure *const FLANDERS_PROCEDURES[];
extern const Feature FLANDERS_FEATURES[];
extern const struct Phrasebook FLANDERS_PHRASEBOOK;

void flanders_load(Loader *loader, World *world, const Node *scenario);
void flanders_check_lists(Loader *loader, const Node *side, bool defending);
void flanders_muster(const Position *at, Muster *muster);
void flanders_view(const Position *at, int viewer, View *view);
void flanders_standing(const Position *at, Standing *standing);
extern const struct Staff FLANDERS_STAFF;
extern const Gauge FLANDERS_GAUGES[];
void flanders_read_gauges(const Position *at, GaugeReading *reading);
void flanders_invent(const World *world, State *state, int side, Dice *dice);
bool flanders_sound(const Position *at, Line *why);
bool flanders_lawful(const Position *at, Line *why);
void flanders_reckon(Ruling *ruling);

#endif
