/* The troop types, the unit chart, the outcome tables and the figures. */
#ifndef SALIENT_DBA_CHARTS_H
#define SALIENT_DBA_CHARTS_H

#include "board/tabletop/tabletop.h"
#include "core/engine/system.h"
#include "core/model/table.h"

typedef enum Troop {
    INFANTRY,
    IRREGULAR,
    WARBAND,
    GURKHA,
    STURMTRUPPE,
    FLAME,
    LMG,
    HMG,
    MORTAR,
    CAVALRY,
    COSSACK,
    DISMOUNTED,
    CAVALRY_HMG,
    WAGON_MG,
    ARMOURED_CAR,
    LIGHT_TANK,
    HEAVY_TANK,
    FIELD_BATTERY,
    HEAVY_BATTERY,
    SIEGE_BATTERY,
    OBSERVER,
    HEADQUARTERS,
    TRANSPORT,
    LORRY,
    TRAIN,
    AIRCRAFT,
    BALLOON,
    GUNBOAT,
    WIRE,
    TROOPS
} Troop;

/* The families that the rules speak of, one bit for each troop type. */
enum {
    ANY_TROOPS = (1 << TROOPS) - 1,
    RIFLES = 1 << INFANTRY | 1 << IRREGULAR | 1 << WARBAND | 1 << GURKHA | 1 << STURMTRUPPE |
             1 << FLAME | 1 << DISMOUNTED,
    WEAPONS = 1 << LMG | 1 << HMG | 1 << MORTAR,
    HORSEMEN = 1 << CAVALRY | 1 << COSSACK | 1 << CAVALRY_HMG,
    TANKS = 1 << LIGHT_TANK | 1 << HEAVY_TANK,
    BIG_GUNS = 1 << HEAVY_BATTERY | 1 << SIEGE_BATTERY,
    BATTERIES = 1 << FIELD_BATTERY | BIG_GUNS,
    TRANSPORTS = 1 << TRANSPORT | 1 << LORRY | 1 << TRAIN,
    CARRIERS = TRANSPORTS | 1 << GUNBOAT,
    FLIERS = 1 << AIRCRAFT | 1 << BALLOON,
    FLANKLESS = FLIERS | 1 << WIRE,
    SPOTTERS = 1 << OBSERVER | FLIERS,
    ON_TRACKS = 1 << TRAIN | 1 << GUNBOAT, /* bound to a railway or a river */
    FOOT = RIFLES | WEAPONS | 1 << OBSERVER,
    DIGGERS = FOOT | BATTERIES | 1 << HEADQUARTERS, /* DH14 */
    CHARGERS = RIFLES | TANKS | 1 << CAVALRY | 1 << COSSACK | 1 << ARMOURED_CAR | 1 << AIRCRAFT |
               1 << GUNBOAT,
    ANTI_AIRCRAFT = 1 << LMG | 1 << HMG | 1 << WAGON_MG | 1 << FIELD_BATTERY | 1 << GUNBOAT |
                    1 << AIRCRAFT,      /* DH13 */
    FREE_MOVERS = FLIERS | ON_TRACKS,   /* D6, D10, D16 */
    UNCOUNTED = TRANSPORTS | 1 << WIRE, /* DH15 */
};

static inline bool among(int troop, int family)
{
    return troop >= 0 && (family >> troop & 1) != 0;
}

/* What a stand stands on. Works dug in broken ground count as works. */
typedef enum Ground { OPEN, BROKEN, FIELDWORKS, TRENCH } Ground;

typedef enum Effect { NO_EFFECT, RETREAT, FLEE, SILENCED, WITHDRAWN, DESTROYED } Effect;
typedef enum Margin { HELD, BEATEN, DOUBLED } Margin;

typedef enum TerrainKind {
    LAND_ROUGH,
    LAND_CRATERS,
    LAND_MARSH,
    LAND_WOOD,
    LAND_TOWN,
    LAND_HILL,
    LAND_WATER,
    LAND_RIVER,
    LAND_BRIDGE,
    LAND_JETTY,
    LAND_ROAD,
    LAND_RAIL,
    LAND_FIELDWORKS,
    LAND_TRENCH,
    LAND_KINDS
} TerrainKind;

enum {
    BROKEN_LAND =
        1 << LAND_ROUGH | 1 << LAND_CRATERS | 1 << LAND_MARSH | 1 << LAND_WOOD | 1 << LAND_TOWN,
    WET_LAND = 1 << LAND_WATER | 1 << LAND_RIVER,
    DECKED_LAND = 1 << LAND_BRIDGE | 1 << LAND_JETTY,
    SCREENING_LAND = 1 << LAND_WOOD | 1 << LAND_TOWN | 1 << LAND_HILL,
};

enum { OPTION_HMG_KILLS, OPTION_BOMBARDMENT };
enum { DIE = 6, STAND_WIDTH = INCH /* D1: 25 mm */ };

/* No part of a base of this size is farther than this from its centre, nor is what touches it. */
static inline int dba_radius(int width, int depth)
{
    return (max_int(width, depth) + min_int(width, depth) * 3 / 7) / 2 + TOUCH_GAP;
}

/* A row of the unit chart. */
typedef struct Profile {
    int move, broken, range, fire, close, depth;
    int radius; /* of its base, as dba_radius gives it */
    Going going, marching;
} Profile;

typedef struct Outcome {
    Effect effect;
    int inches;
} Outcome;

typedef struct Figures {
    int battalion_pips, tank_pips, air_pips, observer_pips, train_pips, stray_pips;
    int command_radius, division_radius;
    int observer_range, indirect_range;
    int siege_square, siege_rounds, siege_delay;
    int fieldworks_cover, trench_cover;
    int march_multiple, march_clearance;
    int transport_room, gunboat_room, loading_reach;
    int front_zone, objective_reach, break_share;
} Figures;

typedef struct Charts {
    Profile profile[TROOPS];
    Outcome outcome[2][2][2][TROOPS]
                   [TROOPS]; /* doubled, in contact, broken ground, loser, winner */
    Figures figures;
    Going wading; /* only water is closed */
} Charts;

extern const Domain DBA_TROOP, DBA_GROUND, DBA_EFFECT, DBA_MARGIN, DBA_LAND;

void dba_load_charts(Loader *loader, Charts *charts);

/* DH2. */
static inline Margin dba_margin(int loser_score, int winner_score)
{
    if (loser_score >= winner_score)
        return HELD;
    return 2 * loser_score <= winner_score ? DOUBLED : BEATEN;
}

/* D25, D26, DH4 to DH7: what becomes of the loser. */
Outcome dba_outcome(const World *world, Margin margin, bool contact, bool broken, int loser,
                    int winner);

/* D20, DH14: what the ground adds for this troop type. */
int dba_cover(const Charts *charts, int troop, int ground);

#endif
