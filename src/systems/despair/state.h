/* The state and the charts of `despair`, and how to reach them.
 *
 * One side has blocks on the map. The other is the pool, whose strength is a number on a track.
 * Blocks split and merge freely (P2), so a hex records only its CV of each arm. */
#ifndef SALIENT_SYSTEMS_DESPAIR_STATE_H
#define SALIENT_SYSTEMS_DESPAIR_STATE_H

#include "core/model/table.h"
#include "core/script/response.h"
#include "kit/hexmap.h"
#include "kit/judging.h"
#include "kit/lists.h"

enum {
    LAST_TURN = 9,
    HEX_BLOCKS = 3,    /* S8, P2 */
    NAMED_HEXES = 64,  /* room for the names typed in referee mode */
    CV_LIMIT = 120,    /* in one hex */
    STACK_LIMIT = 240, /* in one order, which may be of both arms */
    STOCK_LIMIT = 99,  /* of artillery, air or anything else that an army counts */
    ARMY_LIMIT = 9999, /* CV on a track */
    MOVE_LIMIT = 4,    /* hexes, whatever the figures say */
    REACH_LIMIT = 61,  /* hexes within that distance of one */
    EVENT_HEXES = 8,
    DIE = 6,
};

#define CV NUMBER(0, ARMY_LIMIT)
#define HEX_CV NUMBER(0, CV_LIMIT)
#define STOCK NUMBER(0, STOCK_LIMIT)
#define MODIFIER NUMBER(-STOCK_LIMIT, STOCK_LIMIT)
#define CV_CHANGE NUMBER(-ARMY_LIMIT, ARMY_LIMIT)
#define A_HEX NAMED(&DESPAIR_HEX)

typedef enum Arm { INFANTRY, CAVALRY, ARMS } Arm;
typedef enum Posture { HOLD, LOCAL_ATTACKS, OFFENSIVE } Posture;
typedef enum Item { ARTILLERY, AIR, LOGISTICS, GAS, MASKS, AIRCRAFT, TANKS, ITEMS } Item;
enum { LARGEST_BLOCK = ARMS }; /* SH12: where losses fall, if not on an arm */
enum { OPTION_EVENTS };
enum { TERRAIN_MAP, TERRAIN_BOX }; /* SH18: whether the desk takes a hex's ground from the map */

/* ---- The state. */

typedef struct Hex {
    int name; /* as typed, in referee mode */
    int worth, rough;
    int fortress; /* its dice; it is the holder's */
    int holder;   /* the last side to hold it alone */
    int contested;
    int manned;  /* blocks stand here; in referee mode, the pool may attack here */
    int cut_off; /* for the blocks */
    int cv[ARMS], moved[ARMS];
    int kept;                  /* CV that `mass` has set aside here */
    int sighted, counted;      /* the blocks' CV that the pool has seen, and whether that is all */
    int seen_blocks, seen_cv;  /* the pool's blocks that are face up */
    int flights, attack, guns; /* the phasing side's orders */
    int victors;               /* CV that cleared it and may still break out */
    int broken_out;            /* in referee mode, those of them reported to have done so */
    int breached;              /* a tank counter has been spent here */
    int open;                  /* no trenches in the coming combat */
} Hex;

typedef struct Army {
    int strength; /* the blocks on the map, or the pool's Total CV */
    int casualties;
    int stock[ITEMS];
    int artillery_ready, air_ready;
    int counters; /* tank counters */
    int economy, manpower, rail;
    int attack_limit; /* in each phase of this turn */
    int zeal;         /* what this turn's events add to the posture roll */
} Army;

typedef struct Income {
    int manpower, economy, logistics, counters;
} Income;

/* What each turn brings an army unless that turn has figures of its own. */
typedef struct Allowance {
    int logistics, counters;
} Allowance;

typedef struct Despair {
    State core;
    int round, last_turn;
    int score;
    int events;   /* the dated events are rolled */
    int revealed; /* S6 */
    int posture, attacks_left, ground_lost;
    int garrison, losses_on; /* the player's standing orders */
    int terrain;
    Allowance allowance[SIDES]; /* settings: read them through despair_income */
    Income income[LAST_TURN];   /* likewise; the pool's, from turn 1 */
    Army army[SIDES];
    Hex hex[];
} Despair;

/* ---- What never changes. */

/* What the map says of a hex, beyond where it lies. */
typedef struct Town {
    int home;         /* the side that draws supply here, or NONE */
    int prize;        /* the side that wins by taking it, or NONE */
    int needs_supply; /* ...and only if it is in supply */
    int foothold;     /* the scenario starts with the blocks there, but not entrenched (SH21) */
    Hex ground;       /* as the map has it, whatever the scenario changes */
} Town;

typedef struct Outcome {
    const char *text;
    int manpower, economy, artillery, counters, zeal, attack_limit;
} Outcome;

typedef struct DatedEvent {
    const char *id, *title;
    int turn, side;
    int gives_up[EVENT_HEXES], gives_up_count;
    Outcome outcome[DIE];
} DatedEvent;

typedef struct Figures {
    int block_cv, rounds;
    int moves[ARMS];
    int hit, gas_hit, open_hit, fortress_hit, rough_dice;
    int surrender_odds, fortress_surrender_odds;
    int turn_back, better_turn_back, damage;
    int rearguard, reserve_cv, thin_cv, probe_cv, cut_off_cv;
    int garrison, objective_worth, wear;
    int price[ITEMS], most[ITEMS], tank_step;
} Figures;

/* The scenario's map and set-up, kept for the desk, whose own hexes are named as the game goes. */
typedef struct Atlas {
    HexMap map;
    const Town *towns;
    const Hex *start;
} Atlas;

typedef struct Rules {
    Figures figures;
    const Response *artillery_response, *hidden_cv, *reinforcement, *air_response, *recon_block;
    const Response *posture, *commitment;
    const Table *hidden_chart, *trench_dice;

    HexMap map; /* in referee mode its sites have ids and nothing else */
    Town *towns;
    Hex *start;
    Atlas atlas;

    int first_turn, last_turn, target, terrain;
    bool events_at_desk;
    bool single_phase; /* a lesson: one action phase, and no pool's phase or production */
    Army armies[SIDES];
    Income income[SIDES][LAST_TURN + 1];
    DatedEvent *events;
    int event_count, events_from; /* those of earlier turns are past */

    int *examples; /* names to list among the choices in referee mode */
    int example_count;
} Rules;

typedef enum StepId {
    STEP_TURN,
    STEP_EVENT,
    STEP_PRODUCTION,
    STEP_POOL_PRODUCTION,
    STEP_ARRIVALS,
    STEP_DEPLOY,
    STEP_BLOCKS_PHASE,
    STEP_RECON,
    STEP_FLY,
    STEP_MOVE,
    STEP_ATTACKS,
    STEP_NEXT_COMBAT,
    STEP_EXPLOIT,
    STEP_BREAKOUT,
    STEP_FOG,
    STEP_POOL_PHASE,
    STEP_POOL_RECON,
    STEP_POOL_ATTACKS,
    STEP_PROBES,
    STEP_DEFEND,
    STEP_POOL_COMBAT,
    STEP_POOL_EXPLOIT,
    STEP_POOL_BREAKOUT,
    STEP_REORGANIZE,
    STEP_SCORING,
    STEP_SET_UP,
    STEP_REPORT_INCOME,
    STEP_DECLARE_RECON,
    STEP_DECLARE_ATTACKS,
    STEP_DECLARE_BREAKOUT,
    STEP_REPORT_FRONT,
    STEP_REPORT_DEFENCE,
    STEP_REPORT_BEYOND,
    STEP_COUNT
} StepId;

/* Of the steps about one hex. STEP_POOL_COMBAT alone has the artillery that answers there. */
ARGUMENTS(Engagement, hex, artillery);

static inline const Rules *rules_of(const Position *at)
{
    return at->world->rules;
}

static inline const Figures *figures_of(const Position *at)
{
    return &rules_of(at)->figures;
}

static inline const Despair *game_of(const Position *at)
{
    return (const Despair *)at->state;
}

static inline Despair *game_in(Ruling *ruling)
{
    return (Despair *)ruling->state;
}

static inline int blocks_side(const Position *at)
{
    return at->world->side;
}

static inline int pool_side(const Position *at)
{
    return enemy_of(at->world->side);
}

static inline const Army *army_of(const Position *at, int side)
{
    return &game_of(at)->army[side];
}

static inline const Army *blocks_of(const Position *at)
{
    return army_of(at, blocks_side(at));
}

static inline const Army *pool_of(const Position *at)
{
    return army_of(at, pool_side(at));
}

static inline Army *blocks_in(Ruling *ruling)
{
    return &game_in(ruling)->army[blocks_side(&ruling->at)];
}

static inline Army *pool_in(Ruling *ruling)
{
    return &game_in(ruling)->army[pool_side(&ruling->at)];
}

/* Whoever has the blocks. */
static inline Audience the_player(const Position *at)
{
    return only(blocks_side(at));
}

static inline Hex *hex_in(Ruling *ruling, int hex)
{
    return &game_in(ruling)->hex[hex];
}

/* The hex that the waiting decision is about. */
static inline int hex_in_question(const Position *at)
{
    return ARGS(Engagement, current_step(at))->hex;
}

static inline const Hex *hex_of(const Position *at, int hex)
{
    return &game_of(at)->hex[hex];
}

static inline const Site *site_of(const Position *at, int hex)
{
    return &rules_of(at)->map.sites[hex];
}

/* A hex of the atlas. */
static inline const Site *place_of(const Position *at, int place)
{
    return &rules_of(at)->atlas.map.sites[place];
}

static inline const Town *town_of(const Position *at, int hex)
{
    return &rules_of(at)->towns[hex];
}

#define EACH_HEX(hex, at) \
    for (int(hex) = 0, hexes_ = rules_of(at)->map.count; (hex) < hexes_; (hex)++)
#define EACH_PLACE(place, at) \
    for (int(place) = 0; (place) < rules_of(at)->atlas.map.count; (place)++)
#define EACH_NEIGHBOUR(next, at, hex)                                   \
    for (int(next), i_ = 0, count_ = site_of(at, hex)->neighbour_count; \
         i_ < count_ && ((next) = site_of(at, hex)->neighbour[i_], true); i_++)

static inline int cv_in(const Hex *hex)
{
    return hex->cv[INFANTRY] + hex->cv[CAVALRY];
}

/* S6 */
static inline int hidden_cv(const Position *at)
{
    return pool_of(at)->strength - game_of(at)->revealed;
}

static inline bool held_alone(const Hex *hex, int side)
{
    return hex->holder == side && !hex->contested;
}

static inline bool blocks_hold(const Position *at, int hex)
{
    return held_alone(hex_of(at, hex), blocks_side(at));
}

static inline bool pool_holds(const Position *at, int hex)
{
    return held_alone(hex_of(at, hex), pool_side(at));
}

static inline bool is_objective(const Position *at, int hex)
{
    return hex_of(at, hex)->worth >= figures_of(at)->objective_worth;
}

/* ---- fields.c */

extern const Domain DESPAIR_HEX, DESPAIR_ITEM, DESPAIR_POSTURE, DESPAIR_LOSSES, DESPAIR_EVENT;
extern const Domain DESPAIR_TERRAIN;
extern const Group DESPAIR_GROUPS[];

/* What a side receives in a turn: as the referee has set it, or else as the scenario says. */
Income despair_income(const Position *at, int side, int turn);
Allowance despair_allowance(const Position *at, int side);
const char *despair_name(const Position *at, int hex);

/* ---- The rest of the System table, each from the file of its name or from checks.c. */

extern const Feature DESPAIR_FEATURES[];
extern const struct Phrasebook DESPAIR_PHRASEBOOK;
extern const Procedure *const DESPAIR_PROCEDURES[];
void despair_load(Loader *loader, World *world, const Node *scenario);
void despair_view(const Position *at, int viewer, View *view);
void despair_standing(const Position *at, Standing *standing);
extern const struct Staff DESPAIR_STAFF;
extern const Gauge DESPAIR_GAUGES[];
void despair_read_gauges(const Position *at, GaugeReading *reading);
void despair_planned(const Position *at, Choices *choices);
void despair_muster(const Position *at, Muster *muster);
void despair_invent(const World *world, State *state, int side, Dice *dice);
bool despair_sound(const Position *at, Line *why);
bool despair_lawful(const Position *at, Line *why);
void despair_reckon(Ruling *ruling);

#endif
