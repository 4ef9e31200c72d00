/* A battle's state, and the scenario and charts that stay fixed beside it.
 *
 * Battalions, stands and battlegroups share one numbering, in that order, as the domain "unit", so
 * that an order can name any of them. A *body* is what moves as one: a battalion with the stands in
 * its ranks, or a stand that is acting apart. */
#ifndef SALIENT_SYSTEMS_BATTLES_STATE_H
#define SALIENT_SYSTEMS_BATTLES_STATE_H

#include "board/tabletop/tabletop.h"
#include "core/base/noun.h"
#include "core/engine/system.h"
#include "kit/places.h"
#include "systems/battles/charts.h"

enum {
    STAND_SIZE = INCH,
    STANDS_LIMIT = 12, /* in a battalion */
    UNITS_LIMIT = 480,
    DAYS_LIMIT = 10,
    HOURS_LIMIT = 12,
    TURNS_LIMIT = DAYS_LIMIT * (HOURS_LIMIT + 1), /* each hour, and each night */
    TEMPLATES_LIMIT = 8,
    MISSIONS_LIMIT = 16,
    REGISTERED_LIMIT = 3,
    STRIKES_LIMIT = 8,
    DIVISIONS_LIMIT = 8,
    OBJECTIVES_LIMIT = 16,
    SPARE_OBJECTIVES = 8, /* for the referee's `objective` */
    VERDICTS_LIMIT = 8,
    SEASONS = 4,
};

typedef enum Arm {
    ARM_INFANTRY,
    ARM_SMG,
    ARM_ARMOUR,
    ARM_ANTI_TANK,
    ARM_FIELD_GUN,
    ARM_HEAVY_WEAPONS,
    ARM_HQ,
    ARM_C_OPS,
    ARM_FUP,
} Arm;

typedef enum Ground { TOWN, WOOD, HILL, MARSH, WATER, BRIDGE, ROAD, TRACK, RAIL, ZONE } Ground;
typedef enum Barrage { NO_BARRAGE, PLANNED, REGISTERED, ON_CALL } Barrage;
typedef enum Edge { NORTH, EAST, SOUTH, WEST, EDGES } Edge;

/* Where a battalion or a stand is. A stand in the ranks mirrors its battalion: see battles_dress.
 */
typedef struct Body {
    int hidden;
    int placed; /* on the table */
    int x, y, facing;
    int formation;
    int files, ranks;
    int cover;
    int cover_told; /* referee mode: the phase in which the cover was last reported */
    int moved;      /* in this player turn */
    int fired;      /* the phase in which it last did, or 0 */
    int foe;        /* the body that it is in contact with */
    int goal;       /* where `continue` takes it */
} Body;

typedef struct Battalion {
    int listed; /* in the order of battle; a spare record is not */
    int name;   /* of one added in play */
    int side, division, group, morale;
    int arms; /* a bit for each Arm in its ranks */
    int arrived;
    int deployed;    /* its owner has placed it since the game began */
    int whereabouts; /* referee mode: its hiding place, in words */
    int station;     /* or as a spot of "place", if it is just where the scenario puts it */
    int due_day, due_hour, task; /* if the referee has overruled the scenario */
    int traced; /* referee mode: this FUP's supply line has been asked about in this turn */
    int activated, broken;
    int actions, owed;
    int watched;      /* it has used its opportunity fire in this enemy turn */
    int dawn, fallen; /* stands at dawn, and lost since */
    int hurt, won;    /* in this player turn */
    int isolated, deferred;
} Battalion;

typedef struct Stand {
    int battalion; /* NONE for a spare record */
    int arm, mobility, gun, armour;
    int lost, apart;
    int suppressed, afoot, unlimbered;
    int beneath; /* a bit for each side whose template it is under */
    int front, spent;
} Stand;

typedef struct Battlegroup {
    int side; /* NONE for a spare record */
    int name;
} Battlegroup;

/* An aim is a point in play mode, and a typed name in referee mode. */
typedef struct Army {
    int points, bought;
    int daily_points, daily_air;   /* settings */
    int points_issued, air_issued; /* at this dawn; NONE once any have been spent */
    int supply;
    int quality, templates, rounds, resupply, ceiling, air;
    int registered[REGISTERED_LIMIT];
    int mission[MISSIONS_LIMIT], mission_aim[MISSIONS_LIMIT];
    int mission_hour[MISSIONS_LIMIT], mission_rounds[MISSIONS_LIMIT];
    int falling[TEMPLATES_LIMIT];
    int strikes[STRIKES_LIMIT];
} Army;

typedef struct Holding {
    int holder;
    int name;         /* of an objective that the referee has added */
    int worth;        /* a setting: read it with battles_worth */
    int first_holder; /* as the referee gave it, with the worth */
} Holding;

enum {
    GROUP_BATTLE,
    GROUP_ARMIES,
    GROUP_BODIES,
    GROUP_BATTALIONS,
    GROUP_STANDS,
    GROUP_GROUPS,
    GROUP_HOLDERS
};

/* The battalions, stands, battlegroups and objectives' holders follow it. */
typedef struct Battle {
    State state;
    int day;
    int days;             /* a setting: read it with battles_days */
    int season, attacker; /* NONE leaves them to the scenario */
    int hour;             /* the day turn: 0 at dawn, and one past the last at night */
    int weather, first, round;
    int detached; /* whether any stand has acted apart today; it spares a search */
    Army army[SIDES];
    Body body[];
} Battle;

/* A unit as the scenario gives it. */
typedef struct Entry {
    const char *id, *title, *label;
    const Node *node;
    int first_stand, last_stand; /* the run that holds every stand that a battalion could have */
    int day, hour;               /* of arrival */
    int gate, leeway;            /* where it first deploys, as a spot of "place"; or NONE */
    int task;                    /* the place that the computer sends it to, or NONE */
    int ground, dawn_ground; /* referee mode: names for where it is and was, to aim barrages at */
    int facing, formation;
    bool on_table;
    Battalion battalion;
    Stand stand;
    int side; /* of a battlegroup */
} Entry;

/* The units from `first` up to, but without, `end`. */
typedef struct UnitRun {
    int first, end;
} UnitRun;

typedef struct Force {
    const Node *node;
    UnitRun battalions, stands; /* each holds all that the side could have, and may hold others */
    Army army;
    int points[DAYS_LIMIT], air;
    unsigned edges;
    int supply_area; /* an objective, or NONE */
    int supply_without;
    int sources[2][FLOOD_MAX_CELLS]; /* where supply lines may end, without the area and with it */
} Force;

typedef struct Division {
    const char *name;
    int side, morale;
} Division;

/* One line of the victory conditions. The first that holds decides the game. */
typedef struct Verdict {
    int outcome, side;
    int near, within; /* a landmark, or NONE */
    bool supplied;
    int holds; /* an objective, or NONE */
    const char *text;
} Verdict;

typedef struct Deeds Deeds;

typedef struct Rules {
    const Deeds *deeds; /* for the mode: see rules/facts.h */
    Charts charts;
    Terrain terrain;
    Roads roads;
    const struct Survey *survey; /* in play mode: see rules/ways.h */
    FloodGrid grid;
    int supply_costs[FLOOD_MAX_CELLS];

    int days, season, attacker;
    int hours[SEASONS];
    int weather[DAYS_LIMIT];
    Force force[SIDES];
    Division divisions[DIVISIONS_LIMIT];
    Objective objectives[OBJECTIVES_LIMIT + SPARE_OBJECTIVES];
    Verdict verdicts[VERDICTS_LIMIT];
    int division_count, objective_count, verdict_count, kill_worth;

    /* The landmarks on the map are followed by objectives that are only names, and then by spares,
     * each of which has one of the last objectives. */
    int mapped_places, first_spare_place, first_spare_objective;

    /* Battalions are numbered from 0, stands from first_stand, battlegroups from first_group. */
    int first_stand, first_group, unit_count;
    int spare_stands; /* for each spare battalion */
    Entry entries[UNITS_LIMIT];
} Rules;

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

ARGUMENTS(Round, number);
ARGUMENTS(Landing, side, template); /* of STEP_BARRAGE */
ARGUMENTS(Advance, body);

#define BATTLES_SIDE_WORDS                                                                       \
    "allies: allied, british, brit, american, yank, canadian, polish, french, soviet, russian; " \
    "axis: german, "                                                                             \
    "italian, japanese"

enum { OPTION_DAYS, OPTION_WEATHER };

extern const Domain BATTLES_UNIT, BATTLES_PLACE, BATTLES_LANDMARK, BATTLES_ARM, BATTLES_BARRAGE,
    BATTLES_SEASON;

static inline const Rules *rules_of(const Position *at)
{
    return at->world->rules;
}

static inline const Figures *figures_of(const Position *at)
{
    return &rules_of(at)->charts.figures;
}

static inline const Charts *charts_of(const Position *at)
{
    return &rules_of(at)->charts;
}

#define EACH_BATTALION(name, at) for (int(name) = 0; (name) < rules_of(at)->first_stand; (name)++)
#define EACH_STAND(name, at) \
    for (int(name) = rules_of(at)->first_stand; (name) < rules_of(at)->first_group; (name)++)
#define EACH_IN_RUN(name, run) \
    for (int(name) = (run).first, name##_end = (run).end; (name) < name##_end; (name)++)

/* Each record has a pair of these: `_at` reads it, and `_in` is for a ruling to change it. */

static inline const Battle *battle_at(const Position *at)
{
    return (const Battle *)at->state;
}

static inline Battle *battle_in(Ruling *ruling)
{
    return (Battle *)ruling->state;
}

static inline const Body *body_at(const Position *at, int unit)
{
    return &battle_at(at)->body[unit];
}

static inline Body *body_in(Ruling *ruling, int unit)
{
    return &battle_in(ruling)->body[unit];
}

static inline const Battalion *battalion_at(const Position *at, int unit)
{
    return (const Battalion *)records_at(at, GROUP_BATTALIONS) + unit;
}

static inline Battalion *battalion_in(Ruling *ruling, int unit)
{
    return (Battalion *)records_in(ruling, GROUP_BATTALIONS) + unit;
}

static inline const Stand *stand_at(const Position *at, int unit)
{
    return (const Stand *)records_at(at, GROUP_STANDS) + (unit - rules_of(at)->first_stand);
}

static inline Stand *stand_in(Ruling *ruling, int unit)
{
    return (Stand *)records_in(ruling, GROUP_STANDS) + (unit - rules_of(&ruling->at)->first_stand);
}

static inline const Battlegroup *group_at(const Position *at, int unit)
{
    return (const Battlegroup *)records_at(at, GROUP_GROUPS) + (unit - rules_of(at)->first_group);
}

static inline Battlegroup *group_in(Ruling *ruling, int unit)
{
    return (Battlegroup *)records_in(ruling, GROUP_GROUPS) +
           (unit - rules_of(&ruling->at)->first_group);
}

static inline const Holding *holding_at(const Position *at, int objective)
{
    return (const Holding *)records_at(at, GROUP_HOLDERS) + objective;
}

static inline Holding *holding_in(Ruling *ruling, int objective)
{
    return (Holding *)records_in(ruling, GROUP_HOLDERS) + objective;
}

static inline int holder_at(const Position *at, int objective)
{
    return holding_at(at, objective)->holder;
}

static inline int *holder_in(Ruling *ruling, int objective)
{
    return &holding_in(ruling, objective)->holder;
}

/* Whether the objective is in the battle, and not a spare record. */
static inline bool is_objective(const Position *at, int objective)
{
    return objective < rules_of(at)->first_spare_objective ||
           holding_at(at, objective)->name != NONE;
}

#define EACH_OBJECTIVE(name, at)                                          \
    for (int(name) = 0; (name) < rules_of(at)->objective_count; (name)++) \
        if (is_objective((at), (name)))

static inline const char *objective_title(const Position *at, int objective)
{
    return domain_title(at, &BATTLES_LANDMARK, rules_of(at)->objectives[objective].place);
}

static inline int season_of(const Position *at)
{
    return battle_at(at)->season == NONE ? rules_of(at)->season : battle_at(at)->season;
}

static inline int turns_a_day(const Position *at)
{
    return rules_of(at)->hours[season_of(at)];
}

static inline int attacker_of(const Position *at)
{
    return battle_at(at)->attacker == NONE ? rules_of(at)->attacker : battle_at(at)->attacker;
}

static inline bool is_battalion(const Position *at, int unit)
{
    return unit < rules_of(at)->first_stand;
}

static inline bool is_group(const Position *at, int unit)
{
    return unit >= rules_of(at)->first_group;
}

static inline bool is_stand(const Position *at, int unit)
{
    return !is_battalion(at, unit) && !is_group(at, unit);
}

/* The battalion that a battalion or stand belongs to, and the body that it moves with. */
static inline int parent_of(const Position *at, int unit)
{
    return is_battalion(at, unit) ? unit : stand_at(at, unit)->battalion;
}

static inline int body_of(const Position *at, int unit)
{
    return is_battalion(at, unit) || stand_at(at, unit)->apart ? unit : parent_of(at, unit);
}

static inline const Battalion *parent_at(const Position *at, int unit)
{
    return battalion_at(at, parent_of(at, unit));
}

/* NONE for a spare record. */
static inline int side_of(const Position *at, int unit)
{
    if (is_group(at, unit))
        return group_at(at, unit)->side;
    return parent_of(at, unit) == NONE ? NONE : parent_at(at, unit)->side;
}

/* Whether it is in the order of battle: neither a spare record, nor removed. */
static inline bool is_listed(const Position *at, int unit)
{
    return side_of(at, unit) != NONE && (is_group(at, unit) || parent_at(at, unit)->listed);
}

static inline const char *title_of(const Position *at, int unit)
{
    return domain_title(at, &BATTLES_UNIT, unit);
}

static inline const char *is_or_are(const Position *at, int unit)
{
    return agreeing(title_of(at, unit), "is", "are");
}

static inline const char *has_or_have(const Position *at, int unit)
{
    return agreeing(title_of(at, unit), "has", "have");
}

/* The day on which a battalion arrives, and the turn of that day. */
static inline int due_day(const Position *at, int unit)
{
    const Battalion *battalion = battalion_at(at, unit);

    return battalion->due_day > 0 ? battalion->due_day : rules_of(at)->entries[unit].day;
}

static inline int due_hour(const Position *at, int unit)
{
    const Battalion *battalion = battalion_at(at, unit);

    return battalion->due_day > 0 ? battalion->due_hour : rules_of(at)->entries[unit].hour;
}

/* Whether the program knows where the unit is hiding on a real table, though nobody there does. */
static inline bool is_stationed(const Position *at, int unit)
{
    return parent_at(at, unit)->station != NONE && body_at(at, unit)->hidden &&
           body_at(at, unit)->placed;
}

/* G8: who may be told of a battalion or stand, and how its dice are rolled. */
static inline Audience witnesses(const Position *at, int unit)
{
    return body_at(at, unit)->hidden ? only(side_of(at, unit)) : EVERYONE;
}

static inline Roller roller_for(const Position *at, int unit)
{
    return (Roller){side_of(at, unit) | (body_at(at, unit)->hidden ? PRIVATE : 0),
                    title_of(at, unit)};
}

static inline bool in_sight(const Position *at, int unit)
{
    return body_at(at, unit)->placed && !body_at(at, unit)->hidden;
}

/* The side whose command is being checked or applied. */
static inline int own_side(const Position *at)
{
    return clamp_int(decider(at), 0, SIDES - 1);
}

static inline bool at_dawn(const Position *at)
{
    return battle_at(at)->hour == 0;
}

static inline bool at_night(const Position *at)
{
    return battle_at(at)->hour > turns_a_day(at);
}

static inline bool is_infantry(const Stand *stand)
{
    return stand->arm <= ARM_SMG;
}

static inline bool is_armed(const Stand *stand)
{
    return stand->arm <= ARM_FIELD_GUN;
}

static inline bool limbers(const Stand *stand)
{
    return stand->arm >= ARM_ANTI_TANK && stand->arm <= ARM_HEAVY_WEAPONS;
}

static inline bool is_riding(const Stand *stand)
{
    return stand->arm != ARM_ARMOUR && stand->arm < ARM_C_OPS && stand->mobility != FOOT &&
           !stand->afoot;
}

static inline int usual_mobility(Arm arm)
{
    return arm == ARM_ARMOUR ? MEDIUM : arm == ARM_C_OPS ? MOTOR : FOOT;
}

static inline Mobility mobility_of(const Stand *stand)
{
    return stand->afoot ? FOOT : (Mobility)stand->mobility;
}

static inline Point anchor_of(const Position *at, int unit)
{
    return (Point){body_at(at, unit)->x, body_at(at, unit)->y};
}

/* A stand's base, or the rectangle round a battalion's. */
static inline Base outline_of(const Position *at, int unit)
{
    const Body *body = body_at(at, unit);

    return (Base){
        {body->x, body->y}, body->facing, body->files * STAND_SIZE, body->ranks * STAND_SIZE};
}

/* The domain "place" holds the points of the compass, then the landmarks, then the units. */
static inline int place_of_landmark(int landmark)
{
    return COMPASS_POINTS + landmark;
}

static inline int place_of_unit(const Position *at, int unit)
{
    return unit == NONE ? NONE : COMPASS_POINTS + rules_of(at)->terrain.place_count + unit;
}

/* NONE unless the spot names a unit. */
static inline int unit_of_place(const Position *at, int spot)
{
    int unit = spot - place_of_unit(at, 0);

    return spot_is_point(spot) || unit < 0 ? NONE : unit;
}

static inline bool is_compass_point(int spot)
{
    return spot >= 0 && spot < COMPASS_POINTS;
}

/* For "%g" in a message. */
static inline double inches(int hundredths)
{
    return (double)hundredths / INCH;
}

/* To a tenth of an inch, which is all that a reader wants. */
static inline int rough_spot(Point point)
{
    return spot_at((point.x + 5) / 10 * 10, (point.y + 5) / 10 * 10);
}

static inline int spot_of(Point point)
{
    return spot_at(point.x, point.y);
}

/* ---- What the files beside this one give to the System table. */

extern const Procedure *const BATTLES_PROCEDURES[];
extern const Feature BATTLES_FEATURES[];
extern const struct Phrasebook BATTLES_PHRASEBOOK;
extern const Group BATTLES_GROUPS[];
void battles_load(Loader *loader, World *world, const Node *scenario);

void battles_view(const Position *at, int viewer, View *view);
void battles_invent(const World *world, State *state, int side, Dice *dice);
void battles_standing(const Position *at, Standing *standing);
extern const struct Staff BATTLES_STAFF;
extern const Gauge BATTLES_GAUGES[];
void battles_read_gauges(const Position *at, GaugeReading *reading);
bool battles_sound(const Position *at, Line *why);
bool battles_lawful(const Position *at, Line *why);
void battles_reckon(Ruling *ruling);
void battles_muster(const Position *at, Muster *muster);

/* Settings: the scenario's, unless the referee has changed them. The battle has one record, 0. */
int battles_days(const Position *at, int record);
int battles_daily_points(const Position *at, int side);
int battles_daily_air(const Position *at, int side);
int battles_worth(const Position *at, int objective);
int battles_task(const Position *at, int battalion); /* a landmark, or NONE */

#endif
