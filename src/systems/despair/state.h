/* The state and the charts of `despair`, and what its chapters share.
 *
 * One side has blocks on the map. The other is the pool, whose strength is a number on a track.
 * Blocks split and merge freely (P2), so a hex records only its CV of each arm. */
#ifndef SALIENT_SYSTEMS_DESPAIR_STATE_H
#define SALIENT_SYSTEMS_DESPAIR_STATE_H

#include "board/hex/hex.h"
#include "core/engine/system.h"
#include "core/model/table.h"
#include "core/script/response.h"

enum {
    LAST_TURN = 9,
    HEX_BLOCKS = 3,    /* S8, P2 */
    NAMED_HEXES = 64,  /* room for the names typed in referee mode */
    CV_LIMIT = 120,    /* in one hex */
    STOCK_LIMIT = 99,  /* of artillery, air or anything else that an army counts */
    ARMY_LIMIT = 9999, /* CV on a track */
    MOVE_LIMIT = 4,    /* hexes, whatever the figures say */
    REACH_LIMIT = 61,  /* hexes within that distance of one */
    EVENT_HEXES = 8,
    PAR_LIMIT = 72, /* phases in the longest game */
    DIE = 6,
};

typedef enum Arm { INFANTRY, CAVALRY, ARMS } Arm;
typedef enum Posture { HOLD, LOCAL_ATTACKS, OFFENSIVE } Posture;
typedef enum Item { ARTILLERY, AIR, LOGISTICS, GAS, MASKS, AIRCRAFT, TANKS, ITEMS } Item;
enum { LARGEST_BLOCK = ARMS }; /* SH12: where losses fall, if not on an arm */
enum { OPTION_EVENTS };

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

typedef struct Despair {
    State core;
    int round, last_turn;
    int score;
    int events;   /* the dated events are rolled */
    int revealed; /* S6 */
    int posture, attacks_left, ground_lost;
    int garrison, losses_on; /* the player's standing orders */
    Army army[SIDES];
    Hex hex[];
} Despair;

/* ---- What never changes. */

typedef struct Town {
    const char *id, *name;
    int cell; /* in the grid */
    int neighbour_count;
    int neighbour[HEX_DIRECTIONS];
    int home;                   /* the side that draws supply here, or NONE */
    int prize;                  /* the side that wins by taking it, or NONE */
    int needs_supply;           /* ...and only if it is in supply */
    int worth, fortress, rough; /* as the map has them */
} Town;

typedef struct Income {
    int manpower, economy, logistics, counters;
} Income;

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

typedef struct Rules {
    Figures figures;
    const Response *artillery_response, *hidden_cv, *reinforcement, *air_response, *recon_block;
    const Response *posture, *commitment;
    const Table *hidden_chart, *trench_dice;

    HexGrid grid;
    int hex_count;
    Town *towns; /* in referee mode they have ids and nothing else */
    Hex *start;

    int first_turn, last_turn, target;
    int par[PAR_LIMIT], par_count; /* the usual lead as each phase begins */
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

static inline const Hex *hex_of(const Position *at, int hex)
{
    return &game_of(at)->hex[hex];
}

static inline const Town *town_of(const Position *at, int hex)
{
    return &rules_of(at)->towns[hex];
}

#define EACH_HEX(hex, at) \
    for (int(hex) = 0, hexes_ = rules_of(at)->hex_count; (hex) < hexes_; (hex)++)

static inline int cv_in(const Hex *hex)
{
    return hex->cv[INFANTRY] + hex->cv[CAVALRY];
}

/* S6 */
static inline int hidden_cv(const Position *at)
{
    return army_of(at, pool_side(at))->strength - game_of(at)->revealed;
}

static inline bool held_alone(const Hex *hex, int side)
{
    return hex->holder == side && !hex->contested;
}

static inline bool is_objective(const Position *at, int hex)
{
    return hex_of(at, hex)->worth >= figures_of(at)->objective_worth;
}

/* ---- fields.c: names, and the upkeep of the state. */

extern const Domain DESPAIR_HEX, DESPAIR_ITEM, DESPAIR_POSTURE, DESPAIR_LOSSES, DESPAIR_EVENT;
extern const Group DESPAIR_GROUPS[];

const char *despair_name(const Position *at, int hex);
void despair_invent(const World *world, State *state, int side, Dice *dice);
bool despair_sound(const Position *at, Line *why);
bool despair_lawful(const Position *at, Line *why);
void despair_reckon(Ruling *ruling);

/* ---- load.c and muster.c */

void despair_load(Loader *loader, World *world, const Node *scenario);
void despair_muster(const Position *at, Muster *muster);

/* ---- ground.c: who holds what, supply and victory. */

typedef bool HexTest(const Position *at, int hex);

/* Adds "Lens, Loos and Arras" between the two phrases if any hex passes; returns how many do. */
int despair_list(const Position *at, HexTest *test, const char *before, const char *after,
                 Line *out);

bool despair_adjacent(const Position *at, int a, int b);
int despair_distance(const Position *at, int a, int b);
HexTest despair_manned;
HexTest despair_assailable; /* the blocks could attack there, after moving if need be */
HexTest despair_exposed;    /* the blocks' alone, and next to a hex that is the pool's alone */
HexTest despair_on_line;    /* contested or exposed */
HexTest despair_thin;       /* SH19 */
HexTest despair_gap;        /* SH19: exposed and empty */
HexTest despair_stranded;   /* SH9: blocks out of supply */

/* Adds what the pool will do about thin and empty hexes, if there are any. */
void despair_warn(const Position *at, Line *out);

/* P2: how much more of this arm the hex's three blocks can hold. */
int despair_room(const Position *at, const Hex *hex, Arm arm);
int despair_blocks_for(const Position *at, int cv);

/* Adds CV to the blocks in a hex, or with a negative number takes it off the map. */
void despair_place(Ruling *ruling, int hex, Arm arm, int cv);
void despair_blocks_lose(Ruling *ruling, int hex, int hits);
void despair_pool_loses(Ruling *ruling, int hits);

/* Turns the pool's CV in a hex face up, or with a negative number takes it out of view. */
void despair_reveal(Ruling *ruling, int hex, int cv);

/* Makes the hex one side's alone. Call despair_survey once the ground has stopped changing. */
void despair_take(Ruling *ruling, int hex, int side);

/* SH8: gives the pool a contested hex that the last block has left. */
void despair_vacate(Ruling *ruling, int hex);

/* Brings the blocks' supply up to date, and declares a sudden victory. */
void despair_survey(Ruling *ruling);
void despair_trace_supply(const Position *at, int side, bool supplied[HEX_MAX]);
void despair_check_pool(Ruling *ruling);

/* SH14: the worth that the blocks have gained since set-up, less what they have lost. */
int despair_net_worth(const Position *at);

/* ---- The chapters. */

/* turn.c */
extern const Verb DESPAIR_DONE;
void despair_open_turn(Ruling *ruling, const Step *step);
void despair_event(Ruling *ruling, const Step *step);
void despair_blocks_phase(Ruling *ruling, const Step *step);
void despair_fog(Ruling *ruling, const Step *step);
void despair_scoring(Ruling *ruling, const Step *step);
const Outcome *despair_roll_event(Ruling *ruling, int index);

/* production.c */
extern const Verb DESPAIR_BUY, DESPAIR_DEPLOY, DESPAIR_END_DEPLOYMENT, DESPAIR_RAIL;
void despair_receive(Ruling *ruling, int side, const Income *income);
void despair_arrivals(Ruling *ruling, const Step *step);
void despair_production_prompt(const Position *at, const Step *step, Line *out);
void despair_deploy_prompt(const Position *at, const Step *step, Line *out);
void despair_rail_prompt(const Position *at, const Step *step, Line *out);

/* recon.c */
extern const Verb DESPAIR_RECON, DESPAIR_END_RECON, DESPAIR_WITHDRAW;
int despair_air_left(const Position *at, int side);
void despair_order_flight(Ruling *ruling, int hex, int air);
void despair_fly(Ruling *ruling, const Step *step);
void despair_recon_prompt(const Position *at, const Step *step, Line *out);

/* movement.c */
typedef struct Reach {
    int count;
    int hex[REACH_LIMIT], distance[REACH_LIMIT]; /* nearest first */
} Reach;

extern const Verb DESPAIR_MOVE, DESPAIR_MASS, DESPAIR_END_MOVEMENT, DESPAIR_GARRISON;
void despair_reach(const Position *at, int origin, Reach *reach);
int despair_spare(const Position *at, int hex);
int despair_massable(const Position *at, int hex); /* the most CV that `mass` could have there */
bool despair_check_march(const Position *at, int from, int to, int cv, bool mounted, Line *why);
void despair_march(Ruling *ruling, int from, int to, int cv, bool mounted);
int despair_movable(const Position *at, int from, int to, int distance, bool mounted);
void despair_move_prompt(const Position *at, const Step *step, Line *out);

/* attacks.c */
extern const Verb DESPAIR_ATTACK, DESPAIR_FIRE, DESPAIR_END_ATTACKS;
int despair_guns_left(const Position *at, int side);
int despair_attacks_ordered(const Position *at);
void despair_order_attack(Ruling *ruling, int hex, int cv, int guns);
void despair_next_combat(Ruling *ruling, const Step *step);
void despair_attacks_prompt(const Position *at, const Step *step, Line *out);

/* S3: the hexes with orders, strongest first. Returns how many. */
int despair_order_of_combat(const Position *at, int order[HEX_MAX]);

/* Say which of the pool's blocks to put on a real table: these, or this CV in so many blocks. */
void despair_tell_sizes(Ruling *ruling, int hex, const int *sizes, int blocks);
void despair_tell_blocks(Ruling *ruling, int hex, int cv, int blocks);

/* Open and close the account of one hex's fighting. */
void despair_tell_attack(Ruling *ruling, int hex, int side);
void despair_tell_track(Ruling *ruling);

/* forecast.c. `ground` is the hex as it would be attacked, with its orders. */
void despair_forecast(const Position *at, const Hex *ground, const char *name, Forecast *forecast);
/* The pool's attack on a hex, met by this much. False if there is nothing to weigh. */
bool despair_forecast_defence(const Position *at, int hex, int cv, int artillery,
                              Forecast *forecast);
void despair_planned(const Position *at, Choices *choices);
void despair_standing(const Position *at, Standing *standing);

/* breakout.c */
extern const Verb DESPAIR_BREAKOUT, DESPAIR_POOL_BREAKOUT, DESPAIR_NO_POOL_BREAKOUT;
void despair_exploit(Ruling *ruling, const Step *step);
void despair_pool_exploit(Ruling *ruling, const Step *step);
void despair_pool_breaks_out(Ruling *ruling, int from, int to);
void despair_breakout_prompt(const Position *at, const Step *step, Line *out);

/* pool.c */
extern const Verb DESPAIR_POOL_ATTACK;
HexTest despair_pool_may_attack;
void despair_pool_phase(Ruling *ruling, const Step *step);
void despair_probes(Ruling *ruling, const Step *step);

/* defence.c */
extern const Verb DESPAIR_DEFEND, DESPAIR_STAND, DESPAIR_LOSSES_ON;
void despair_call_defence(Ruling *ruling, int hex);
void despair_pool_combat(Ruling *ruling, const Step *step);
void despair_defend_prompt(const Position *at, const Step *step, Line *out);

/* features.c and view.c */
extern const Feature DESPAIR_FEATURES[];
void despair_view(const Position *at, int viewer, View *view);

#endif
