/* Verdun 1916: what is fixed when a scenario loads, and what changes during a game. */
#ifndef SALIENT_SYSTEMS_VERDUN_STATE_H
#define SALIENT_SYSTEMS_VERDUN_STATE_H

#include "core/engine/system.h"
#include "core/model/table.h"
#include "core/model/view.h"
#include "kit/hexmap.h"

enum { GERMAN, FRENCH };

enum {
    UNITS_LIMIT = 400,
    FORMATIONS_LIMIT = 60,
    HEXES_LIMIT = 600,
    TURNS_LIMIT = 99,
    STACK_LIMIT = 12, /* the most that a terrain chart may allow */
    FAR = 99,         /* the distance to something that is not there */
};

/* Each of these follows the words of its domain, in fields.c. */
typedef enum Terrain { CLEAR, MARSH, WOOD, HEIGHT, VILLAGE, FORT, CITY, TERRAINS } Terrain;
typedef enum Arm { BATTALION, FIELD_GUNS, HEAVY_GUNS, ARMS } Arm;
typedef enum Mark { MARK_T, MARK_A } Mark;
typedef enum Status { ABSENT, HELD_BACK, DUE, ON_MAP, RESTING, ELIMINATED } Status;
typedef enum Role { ROLE_IDLE, ROLE_ATTACKING, ROLE_DEFENDING, ROLE_STRUCK } Role;
typedef enum Firing { NOT_FIRED, BOMBARDED, REPLIED } Firing;
typedef enum Arrival { ON_SCHEDULE, ON_RELEASE, AS_REPLACEMENT } Arrival;
typedef enum Zwehl { ZWEHL_UNASKED, ZWEHL_AGREED, ZWEHL_REFUSED } Zwehl;
typedef enum Policy { POLICY_ASK, POLICY_AUTO, POLICY_ALWAYS, POLICY_NEVER } Policy;
typedef enum Scope { SCOPE_WHOLE, SCOPE_VARIANTS } Scope;
typedef enum OrderKind {
    ORDER_ADVANCE,
    ORDER_ASSAULT,
    ORDER_COUNTERATTACK,
    ORDER_HOLD,
    ORDER_FALL_BACK,
    ORDER_REST,
    ORDER_BOMBARD,
    ORDER_DISPLACE,
    ORDER_STAND,
} OrderKind;
typedef enum Shelling { SHELL_NOTHING = NONE, SHELL_D, SHELL_DE, SHELL_E } Shelling;
typedef enum Result { RESULT_L, RESULT_A, RESULT_S, RESULT_X, RESULT_D, RESULT_R } Result;

typedef enum Topic {
    TOPIC_LOSSES,
    TOPIC_DECIMATION,
    TOPIC_RETREATS,
    TOPIC_ADVANCE,
    TOPIC_ARRIVALS,
    TOPICS
} Topic;

/* The switches, in the order of the system's options. The variants come first (VH1). */
enum {
    USE_DECIMATION,
    USE_NO_RETREAT,
    USE_COUNTERATTACKS,
    USE_COLONIALS,
    USE_SCATTER,
    USE_FIRST_DAY,
    USE_PROLONGED,
    USE_FADING_FLAME,
    USE_RESERVE_CORPS,
    USE_RALLY,
};

typedef enum StepKind {
    /* Automatic. */
    STEP_OPEN_TURN,
    STEP_OPEN_PHASE,
    STEP_RALLY,
    STEP_OPEN_FIRE,
    STEP_SHELL,
    STEP_FIGHT,
    STEP_TRAPPED,
    STEP_CLOSE_FIGHT,
    STEP_REINFORCE,
    STEP_CLOSE_TURN,
    STEP_VERDICT,
    STEP_ROUTINE,
    /* Decisions. */
    STEP_MOVE,
    STEP_BOMBARD,
    STEP_COUNTER_BATTERY,
    STEP_ASSAULT,
    STEP_DESK,
    /* Routine decisions, which come up only when there is something to decide. */
    STEP_LOSS,
    STEP_DECIMATION,
    STEP_RETREAT,
    STEP_ADVANCE,
    STEP_FORFEIT,
    STEP_RELEASE,
    STEP_ARRIVALS,
    STEP_ORDERS,
    STEP_STRAY,
    STEP_KINDS
} StepKind;

/* The arguments of STEP_ROUTINE, which are the type of a decision and its one argument; of the
 * decisions, which are about a number of units owed or the hex assaulted; and of STEP_FIGHT. */
ARGUMENTS(Pending, about, type);
ARGUMENTS(Owed, units);
ARGUMENTS(Assaulted, hex);
ARGUMENTS(Fight, hex, terrain, flags);

enum { FIGHT_FLAME = 1, FIGHT_SURROUNDED = 2 };

typedef struct Unit {
    int status;
    int side, arm, formation;
    int hex;    /* NONE off the map, and always in referee mode */
    int placed; /* it has a hex; a correction that changes the hex or the status leaves this behind
                 */
    int due;    /* the turn on which it arrives or comes back */
    int demoralized, decimated;
    int mark;
    int busy; /* it has fired since its last movement step, so cannot rally */

    /* These last a turn. */
    int moved;
    int balked;  /* V6: it rolled odd */
    int pledged; /* V8: it moved as a counterattacker, and has yet to assault */
    int fought;  /* it may not assault again */
    int routs;
    int points; /* movement won by a rout */
    int fired;
    int gas;

    /* These last while fire or an assault is worked out. */
    int target;
    int shot;  /* factors in the air */
    int stray; /* the direction in which they went astray, or NONE */
    int role;
} Unit;

typedef struct Formation {
    int side;           /* NONE for a spare */
    int name;           /* typed, for one that was added */
    int arrival, entry; /* as the referee has set them; NONE leaves each to the scenario */
    int reported, deferred;

    /* Its order in words, for this turn. */
    int order;
    int target, second; /* the hexes to assault or shell */
    int goal;           /* where the units that do neither make for */
    int count;          /* the battalions or batteries that take part */
    int flame, phosgene, softened;
} Formation;

typedef struct Ground {
    int holder; /* of a fort or of Verdun */
    int assaulted;
} Ground;

typedef struct Army {
    int policy[TOPICS];
    int decimated; /* counted here only when there is no roster */
    int shells;    /* a setting */
} Army;

enum { GROUP_BATTLE, GROUP_ARMIES, GROUP_UNITS, GROUP_FORMATIONS, GROUP_GROUND };

/* The core puts the formations and the ground after the units. */
typedef struct Battle {
    State core;
    int snow;
    int counterattacks;
    int zwehl;
    int phosgene;
    int flames_used;
    int nearest; /* V12: from Verdun to the nearest German, as the turn began */
    int gain;

    int last_turn, fort_points, german_win, draw, flamethrowers; /* settings */

    /* What only a real table can tell. */
    int forts;
    int assaulting; /* V11, without a roster */
    int marks[2];   /* untested battalions, without a roster */
    int divisions;  /* replacement divisions arrived, without a roster */

    Army armies[SIDES];
    Unit units[];
} Battle;

typedef struct Figures {
    int early_until, middle_until;
    int decimation[3][SIDES];
    int no_retreat_until, counterattacks, counterattacks_before;
    int colonial_until, nerve_fails_on, scatter_on;
    int first_day_battalions, zwehl_on, zwehl_battalions;
    int prolonged_gain, flame_until;
    int colonial_battalions, reserve_divisions, reserve_battalions;
    int snow_from_turn, snow_on, snow_shift;
    int rest_turns, rally_on;
    int phosgene_shoots, phosgene_drifts_on, phosgene_on;
    int flamethrowers, demoralized_shift, condition_modifier;
    int rout_points, second_rout_points;
    int release_turn, replacement_on;
} Figures;

typedef struct TerrainRules {
    int cost, defence, stack, shelter, sight; /* defence is a percentage */
} TerrainRules;

typedef struct ArmRules {
    int strength, decimated, move, fire, range;
} ArmRules;

typedef struct UnitPlan {
    const char *id, *title;
    Unit start;
} UnitPlan;

typedef struct FormationPlan {
    const char *id, *title;
    const Node *node; /* NULL for a spare */
    int side;
    int arrival;
    bool entry[HEXES_LIMIT];
} FormationPlan;

typedef struct AssaultOdds {
    int odds, column; /* headings of the assault table, before and after the shift */
    int modifier;
} AssaultOdds;

/* How many faces of the assault die rout the defenders, drive them back, cost them a unit or more,
 * and cost the attackers one. */
typedef struct Faces {
    int routs, drives, hurts, costs;
} Faces;

enum { CONDITIONS = 3, RATIOS = 8 };

enum { CALENDAR_DATE, CALENDAR_GUNS };

typedef struct Rules {
    Figures figures;
    TerrainRules terrain[TERRAINS];
    ArmRules arms[ARMS];
    const Table *calendar, *bombardment, *assault;
    Faces assault_faces[CONDITIONS + 1][RATIOS];    /* by demoralizing conditions, and whole odds */
    int shell_faces[TABLE_AXIS_LIMIT][SHELL_E + 1]; /* that give a result or worse, by column */

    HexMap map;
    bool german_fort[HEXES_LIMIT];          /* as the scenario begins */
    const unsigned char *distances;         /* from each hex to each */
    unsigned char home[SIDES][HEXES_LIMIT]; /* to the north edge, and to Verdun */
    int fort_count;
    int stack_count; /* the hexes that can be named as forces: none on a real table */

    int scope;
    int first_turn;
    int last_turn, fort_points, german_win, draw, flamethrowers; /* read these as settings */
    int shells[SIDES];                                           /* NONE for the calendar's */

    /* A battle already begun. The last five are for a real table, and NONE if not given. */
    int counterattacks_made, phosgene;
    int forts, nearest, divisions, marks[2], decimated[SIDES];

    int unit_count, formation_count;
    UnitPlan *units;
    FormationPlan *formations;

} Rules;

static inline const Rules *rules_of(const Position *at)
{
    return at->world->rules;
}

static inline const Figures *figures_of(const Position *at)
{
    return &rules_of(at)->figures;
}

static inline bool in_use(const Position *at, int option)
{
    return at->world->option[option] != 0;
}

/* Whether the base game is the owner's own, so that there is no roster. */
static inline bool variants_only(const Position *at)
{
    return rules_of(at)->scope == SCOPE_VARIANTS;
}

static inline const Battle *battle_of(const Position *at)
{
    return (const Battle *)at->state;
}

static inline Battle *edit_battle(Ruling *ruling)
{
    return (Battle *)ruling->state;
}

static inline const Unit *unit_of(const Position *at, int unit)
{
    return &battle_of(at)->units[unit];
}

static inline Unit *edit_unit(Ruling *ruling, int unit)
{
    return &edit_battle(ruling)->units[unit];
}

static inline const Formation *formation_of(const Position *at, int formation)
{
    return (const Formation *)records_at(at, GROUP_FORMATIONS) + formation;
}

static inline Formation *edit_formation(Ruling *ruling, int formation)
{
    return (Formation *)records_in(ruling, GROUP_FORMATIONS) + formation;
}

static inline const Ground *ground_of(const Position *at, int hex)
{
    return (const Ground *)records_at(at, GROUP_GROUND) + hex;
}

static inline Ground *edit_ground(Ruling *ruling, int hex)
{
    return (Ground *)records_in(ruling, GROUP_GROUND) + hex;
}

#define EACH_UNIT(index, at) \
    for (int(index) = 0, index##_end = rules_of(at)->unit_count; (index) < index##_end; (index)++)

/* The same, where only the counters matter and not their numbers. */
#define EACH_COUNTER(unit, at)                                                                     \
    for (const Unit *(unit) = unit_of(at, 0), *unit##_end = unit_of(at, rules_of(at)->unit_count); \
         (unit) < unit##_end; (unit)++)

#define EACH_HEX(hex, at) \
    for (int(hex) = 0, hex##_end = rules_of(at)->map.count; (hex) < hex##_end; (hex)++)

#define EACH_FORMATION(index, at) \
    for (int(index) = 0; (index) < rules_of(at)->formation_count; (index)++)

/* Those that are on the map, clockwise from the north. */
#define EACH_NEIGHBOUR(next, at, hex)                                           \
    for (int next##_way = 0, (next); next##_way < HEX_DIRECTIONS; next##_way++) \
        if (((next) = rules_of(at)->map.grid.neighbours[hex][next##_way]) != NONE)

static inline int terrain_at(const Position *at, int hex)
{
    return rules_of(at)->map.sites[hex].terrain;
}

static inline const TerrainRules *going_at(const Position *at, int hex)
{
    return &rules_of(at)->terrain[terrain_at(at, hex)];
}

static inline const unsigned char *distances_from(const Position *at, int hex)
{
    return rules_of(at)->distances + hex * rules_of(at)->map.count;
}

static inline const ArmRules *arm_of(const Position *at, const Unit *unit)
{
    return &rules_of(at)->arms[unit->arm];
}

static inline int strength_of(const Position *at, const Unit *unit)
{
    return unit->decimated ? arm_of(at, unit)->decimated : arm_of(at, unit)->strength;
}

/* VH14. */
static inline int firepower_of(const Position *at, const Unit *unit)
{
    int fire = arm_of(at, unit)->fire;

    return unit->demoralized ? (fire + 1) / 2 : fire;
}

static inline bool in_play_for(const Unit *unit, int side)
{
    return unit->status == ON_MAP && unit->side == side;
}

static inline bool good_infantry(const Unit *unit)
{
    return unit->arm == BATTALION && !unit->demoralized;
}

static inline bool shaken(const Unit *unit)
{
    return unit->demoralized || unit->decimated;
}

static inline int date_of_turn(const Position *at, int turn)
{
    return table_cell(rules_of(at)->calendar, turn, CALENDAR_DATE);
}

static inline int today(const Position *at)
{
    return date_of_turn(at, at->state->turn);
}

/* The side whose half of the turn it is. */
static inline int phasing_side(const Position *at)
{
    return at->state->phasing == FRENCH ? FRENCH : GERMAN;
}

/* The side that acts at this decision, which in referee mode may be the referee's to report. */
static inline int acting_side(const Position *at)
{
    const Step *step = current_step(at);

    if (step && step->side != REFEREE)
        return step->side;
    return step && step->type == STEP_COUNTER_BATTERY ? enemy_of(phasing_side(at))
                                                      : phasing_side(at);
}

static inline bool at_step(const Position *at, int type)
{
    return current_step(at) && current_step(at)->type == type;
}

/* ---- fields.c: the names of things. */

extern const Group VERDUN_GROUPS[];
extern const Domain VERDUN_UNITS, VERDUN_FORMATIONS, VERDUN_HEXES;

/* Whatever takes orders: the units, under their own numbers; the formations; and, on the program's
 * own map, the hexes, each standing for its stack. */
extern const Domain VERDUN_FORCES;

extern const Domain VERDUN_TERRAINS, VERDUN_ARMS, VERDUN_MARKS, VERDUN_STATUSES, VERDUN_ARRIVALS,
    VERDUN_POLICIES, VERDUN_TOPICS, VERDUN_SCOPES, VERDUN_SHELLINGS, VERDUN_RESULTS,
    VERDUN_DIRECTIONS, VERDUN_ORDERS, VERDUN_WINNERS;

static inline int verdun_formation_force(const Position *at, int formation)
{
    return rules_of(at)->unit_count + formation;
}

static inline int verdun_hex_force(const Position *at, int hex)
{
    return rules_of(at)->unit_count + rules_of(at)->formation_count + hex;
}

/* These three say what a force is, or NONE if it is of another kind. */
static inline int verdun_force_unit(const Position *at, int force)
{
    return force < rules_of(at)->unit_count ? force : NONE;
}

static inline int verdun_force_formation(const Position *at, int force)
{
    int formation = force - rules_of(at)->unit_count;

    return formation >= 0 && formation < rules_of(at)->formation_count ? formation : NONE;
}

static inline int verdun_force_hex(const Position *at, int force)
{
    return max_int(force - verdun_hex_force(at, 0), NONE);
}

const char *verdun_name(const Position *at, int force);
const char *verdun_formation_name(const Position *at, int formation);
const char *verdun_hex_name(const Position *at, int hex);
const char *verdun_nationality(int side); /* "German" */
Line verdun_day(int date);                /* "26 Feb" */

/* Adds "H1, I1 or J1", where `last` is "or". */
void verdun_add_hexes(const Position *at, const int *hexes, int count, const char *last, Line *out);

/* The settings: see kit/settings.h. The battle has one record, 0. */
int verdun_last_turn(const Position *at, int record);
int verdun_fort_points(const Position *at, int record);
int verdun_german_win(const Position *at, int record);
int verdun_draw(const Position *at, int record);
int verdun_flamethrowers(const Position *at, int record);
int verdun_shells(const Position *at, int side); /* batteries that may fire this turn */

Arrival verdun_arrival(const Position *at, int formation);

/* ---- charts.c */

/* The calendar must cover the scenario, so the rules have their last turn already. */
void verdun_load_charts(Loader *loader, Rules *rules);
void verdun_load_map(Loader *loader, Rules *rules, const Node *scenario);

/* ---- The other files beside this one, for the table in system.c. */

void verdun_load(Loader *loader, World *world, const Node *scenario);
void verdun_muster(const Position *at, Muster *muster);
bool verdun_sound(const Position *at, Line *why);
bool verdun_lawful(const Position *at, Line *why);
void verdun_reckon(Ruling *ruling);
void verdun_standing(const Position *at, Standing *standing);
extern const struct Staff VERDUN_STAFF;
extern const Gauge VERDUN_GAUGES[];
void verdun_read_gauges(const Position *at, GaugeReading *reading);
void verdun_view(const Position *at, int viewer, View *view);
void verdun_prompt_move(const Position *at, const Step *step, Line *out);
void verdun_prompt_fire(const Position *at, const Step *step, Line *out);
void verdun_prompt_assault(const Position *at, const Step *step, Line *out);
extern const Feature VERDUN_FEATURES[];
extern const struct Phrasebook VERDUN_PHRASEBOOK;
extern const Procedure *const VERDUN_PROCEDURES[];

#endif
