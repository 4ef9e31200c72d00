/* The divisional game's forces and state, which all its chapters share. */
#ifndef SALIENT_SYSTEMS_DBA_STATE_H
#define SALIENT_SYSTEMS_DBA_STATE_H

#include "kit/places.h"
#include "kit/roster.h"
#include "kit/settings.h"
#include "systems/dba/charts.h"

enum {
    DIVISIONS_LIMIT = 6,
    BATTALIONS_LIMIT = 48,
    STANDS_LIMIT = 320,
    BATTALION_SIZE_LIMIT = 24,
    OBJECTIVES_LIMIT = 8,
    PLOTS_A_SIDE = 16,
    TURNS_LIMIT = 99,
};

typedef enum Status { ABSENT, PRESENT, LOST } Status;
typedef enum Duty { IDLE, FIGHTING, OBSERVING } Duty;
typedef enum Deployment { LINE, COLUMN, LOOSE } Deployment;
typedef enum Shelter { SHELTER_ASK, SHELTER_BUNKER, SHELTER_RETREAT } Shelter;
typedef enum Volleys { VOLLEYS_ASK, VOLLEYS_AUTO } Volleys;

/* A side's standing orders. */
typedef struct Habits {
    int shelter, volleys;
} Habits;

typedef enum StepKind {
    STEP_MUSTER,
    STEP_PRELUDE,
    STEP_PLAN,
    STEP_BOMBARDMENT,
    STEP_SHELLING,
    STEP_TURN,
    STEP_PIPS,
    STEP_MOVE,
    STEP_ORDERS,
    STEP_SALVO,
    STEP_SQUARE,
    STEP_AIM,
    STEP_FIRE,
    STEP_FIRE_REPORTS,
    STEP_VOLLEY,
    STEP_SHOT,
    STEP_CONTACT,
    STEP_MELEE,
    STEP_MELEE_REPORTS,
    STEP_FIGHTS,
    STEP_OVERRUN,
    STEP_SHELTER,
    STEP_TURN_END,
    STEP_KINDS
} StepKind;

/* What the steps are about. */
ARGUMENTS(Shelling, gun);                         /* the type that fires on each marked stand */
ARGUMENTS(Salvo, next);                           /* the first stand still to be looked at */
ARGUMENTS(Reports, side);                         /* who fires, or has just moved */
ARGUMENTS(Shot, target, family, supports);        /* fire from no stand in particular */
ARGUMENTS(Overrun, passenger, wrecker, supports); /* D15 */
ARGUMENTS(Beaten, stand, inches);                 /* D27 */

/* PUSH(ruling, STEP_SALVO, side, Salvo, .next = stand) */
#define PUSH(ruling, kind, who, Name, ...)             \
    do {                                               \
        Step pushed = {.type = (kind), .side = (who)}; \
        *ARGS_IN(Name, &pushed) = (Name){__VA_ARGS__}; \
        push_step((ruling), pushed);                   \
    } while (0)

/* Fields that hold a turn are NONE until the thing first happens. */
typedef struct Stand {
    int troop; /* as raised; see dba_troop */
    int status;
    int x, y, facing; /* its centre; unused on a real table */
    int ground;       /* on a real table NONE, from when it moves until it is next reported */
    int on_foot;      /* D17 */
    int carrier;      /* D15 */
    int moved;        /* the turn in which it last used its move */
    int busy;         /* the turn in which getting down kept it from firing */
    int down_from;    /* the first turn that it spends in bunkers (D27) or silent (D25), */
    int down_until;   /* and the last */
    int shelled;      /* the turn in which heavy guns last fired on it (D21) */
    int duty;         /* D6, D11 */
    int quarry;       /* D18: what this aircraft has swooped on */
    int target;       /* in a fire step */
    int spent; /* it has been aimed, has fired, has fought, or awaits a shell, in this step */
} Stand;

typedef struct Battalion {
    int name;   /* typed at the prompt, or NONE */
    int leader; /* its command stand */
    int deployment;
    int frozen; /* D8 */
    int paid;   /* its PIPs are spent, so the rest of its stands may move too */
    int deferred;
} Battalion;

typedef struct Division {
    int pips;
    int leader;     /* its HQ, or the stand that has taken over */
    int leaderless; /* DH11: it misses its next PIP roll */
    int broken;
} Division;

/* D13: one round of a siege battery. */
typedef struct Plot {
    int battery;
    int aim;  /* a spot */
    int note; /* on a real table, the aim in words */
    int due;
} Plot;

typedef struct DbaState {
    State core;
    Habits habits[SIDES];
    int turns, attacker, bombardment; /* settings */
    int holder[OBJECTIVES_LIMIT];
    int objective_name[OBJECTIVES_LIMIT]; /* typed at the prompt, or NONE */
    int dropped[OBJECTIVES_LIMIT];        /* the referee has taken it out of the game */
    Plot plot[SIDES * PLOTS_A_SIDE];
    Division division[DIVISIONS_LIMIT];
    Battalion battalion[BATTALIONS_LIMIT];
    Stand stand[];
} DbaState;

/* The stands from `first` up to, but not including, `end`. */
typedef struct Span {
    int first, end;
} Span;

#define EACH_STAND(stand, span) \
    for (int(stand) = (span).first, stand##_end = (span).end; (stand) < stand##_end; (stand)++)

static inline bool span_holds(Span span, int stand)
{
    return stand >= span.first && stand < span.end;
}

typedef struct StandEntry {
    const char *id, *label;
    int battalion, side;
    Stand start;
} StandEntry;

typedef struct BattalionEntry {
    const char *id, *name;
    const char *title; /* "A (Fusiliers)", so that the story shows what to type */
    int division, side;
    Span stands;
    int leader, deployment;
    bool spare; /* room for the referee's `add` */
} BattalionEntry;

typedef struct DivisionEntry {
    const char *id, *title;
    int side, facing;
} DivisionEntry;

/* A unit is a stand or a battalion; a goal is a landmark or a unit. Each numbers the former first.
 */
typedef struct Rules {
    Charts charts;
    const struct Desk *desk; /* see rules/facts.h; NULL in play mode */
    Terrain terrain;
    const Pathfinder *on_foot, *on_wheels; /* the latter keeps off broken ground; play mode only */
    int attacker, turns; /* the scenario's; the rules ask dba_attacker and dba_turns */
    bool musters;        /* the order of battle is typed before turn 1 */
    const char *doctrine[SIDES];
    int objective_count, division_count, battalion_count, stand_count;
    Objective objective[OBJECTIVES_LIMIT]; /* those with no place are room for the referee's */
    DivisionEntry division[DIVISIONS_LIMIT];
    BattalionEntry battalion[BATTALIONS_LIMIT];
    StandEntry stand[STANDS_LIMIT];
    Span side[SIDES];
} Rules;

extern const Domain DBA_STAND, DBA_BATTALION, DBA_DIVISION, DBA_UNIT, DBA_GOAL, DBA_OBJECTIVE,
    DBA_DEPLOYMENT, DBA_SHELTER_CHOICE, DBA_VOLLEYS_CHOICE, DBA_ARM, DBA_YES_OR_NO;
extern const Group DBA_GROUPS[];

static inline const Rules *dba_rules(const Position *at)
{
    return at->world->rules;
}

static inline const Charts *dba_charts(const World *world)
{
    return &((const Rules *)world->rules)->charts;
}

static inline const Figures *dba_figures(const Position *at)
{
    return &dba_rules(at)->charts.figures;
}

static inline Bounds dba_table(const Position *at)
{
    return terrain_bounds(&dba_rules(at)->terrain);
}

static inline const DbaState *dba_state(const Position *at)
{
    return (const DbaState *)at->state;
}

static inline int dba_turns(const Position *at)
{
    return setting_or(dba_state(at)->turns, 1, dba_rules(at)->turns);
}

static inline int dba_attacker(const Position *at)
{
    return setting_or(dba_state(at)->attacker, 0, dba_rules(at)->attacker);
}

static inline bool dba_opens_with_bombardment(const Position *at)
{
    return setting_or(dba_state(at)->bombardment, 0, at->world->option[OPTION_BOMBARDMENT]);
}

static inline bool dba_is_objective(const Position *at, int objective)
{
    return !dba_state(at)->dropped[objective] &&
           (dba_rules(at)->objective[objective].place != NONE ||
            dba_state(at)->objective_name[objective] != NONE);
}

static inline DbaState *dba_edit(Ruling *ruling)
{
    return (DbaState *)ruling->state;
}

static inline const Stand *dba_stand(const Position *at, int stand)
{
    return &dba_state(at)->stand[stand];
}

static inline const char *dba_label(const Position *at, int stand)
{
    return dba_rules(at)->stand[stand].label;
}

static inline int dba_side(const Position *at, int stand)
{
    return dba_rules(at)->stand[stand].side;
}

static inline Span dba_army(const Position *at, int side)
{
    return dba_rules(at)->side[side == 1];
}

static inline Span dba_enemies(const Position *at, int stand)
{
    return dba_army(at, enemy_of(dba_side(at, stand)));
}

static inline Span dba_everyone(const Position *at)
{
    return (Span){0, dba_rules(at)->stand_count};
}

static inline int dba_battalion_of(const Position *at, int stand)
{
    return dba_rules(at)->stand[stand].battalion;
}

static inline int dba_division_of(const Position *at, int stand)
{
    return dba_rules(at)->battalion[dba_battalion_of(at, stand)].division;
}

static inline bool dba_is_stand(const Position *at, int unit)
{
    return unit < dba_rules(at)->stand_count;
}

static inline int dba_battalion_unit(const Position *at, int battalion)
{
    return dba_rules(at)->stand_count + battalion;
}

static inline Span dba_span(const Position *at, int unit)
{
    const Rules *rules = dba_rules(at);

    if (dba_is_stand(at, unit))
        return (Span){unit, unit + 1};
    return rules->battalion[unit - rules->stand_count].stands;
}

static inline int dba_unit_side(const Position *at, int unit)
{
    return dba_side(at, dba_span(at, unit).first);
}

static inline int dba_unit_battalion(const Position *at, int unit)
{
    return dba_battalion_of(at, dba_span(at, unit).first);
}

static inline int dba_unit_division(const Position *at, int unit)
{
    return dba_division_of(at, dba_span(at, unit).first);
}

/* The command stand of this stand's battalion. */
static inline int dba_leader(const Position *at, int stand)
{
    return dba_state(at)->battalion[dba_battalion_of(at, stand)].leader;
}

static inline const char *dba_unit_title(const Position *at, int unit)
{
    return domain_title(at, &DBA_UNIT, unit);
}

/* Without the id that its title has. */
static inline const char *dba_battalion_name(const Position *at, int battalion)
{
    return roster_name(at, dba_state(at)->battalion[battalion].name,
                       dba_rules(at)->battalion[battalion].name);
}

static inline Point dba_objective_point(const Position *at, int objective)
{
    return dba_rules(at)->objective[objective].at;
}

/* What the stand fights as just now (D17). */
static inline int dba_troop(const Position *at, int stand)
{
    const Stand *it = dba_stand(at, stand);

    if (!it->on_foot)
        return it->troop;
    return it->troop == CAVALRY_HMG ? HMG : DISMOUNTED;
}

static inline bool dba_is(const Position *at, int stand, int family)
{
    return (family >> dba_troop(at, stand) & 1) != 0;
}

static inline const Profile *dba_profile(const Position *at, int stand)
{
    return &dba_rules(at)->charts.profile[dba_troop(at, stand)];
}

static inline const Pathfinder *dba_pathfinder(const Position *at, int stand)
{
    return dba_profile(at, stand)->broken > 0 ? dba_rules(at)->on_foot : dba_rules(at)->on_wheels;
}

static inline bool dba_present(const Position *at, int stand)
{
    return dba_stand(at, stand)->status == PRESENT;
}

/* In play, and not wire. */
static inline bool dba_is_manned(const Position *at, int stand)
{
    return dba_present(at, stand) && dba_stand(at, stand)->troop != WIRE;
}

/* In play, and nobody's passenger. */
static inline bool dba_deployed(const Position *at, int stand)
{
    return dba_present(at, stand) && dba_stand(at, stand)->carrier == NONE;
}

static inline bool dba_is_down(const Position *at, int stand)
{
    const Stand *it = dba_stand(at, stand);

    return it->down_from <= at->state->turn && it->down_until >= at->state->turn;
}

static inline bool dba_is_down_next_turn(const Position *at, int stand)
{
    return dba_stand(at, stand)->down_until > at->state->turn;
}

static inline Point dba_centre(const Position *at, int stand)
{
    return (Point){dba_stand(at, stand)->x, dba_stand(at, stand)->y};
}

/* ---- What system.c gathers into the table, from the files beside it. */

void dba_load(Loader *loader, World *world, const Node *scenario);
const char *dba_doctrine(const World *world, int side);
bool dba_sound(const Position *at, Line *why);
bool dba_lawful(const Position *at, Line *why);
void dba_reckon(Ruling *ruling);
void dba_view(const Position *at, int viewer, View *view);
void dba_standing(const Position *at, Standing *standing);
extern const struct Staff DBA_STAFF;
extern const Gauge DBA_GAUGES[];
void dba_read_gauges(const Position *at, GaugeReading *reading);
void dba_muster(const Position *at, Muster *muster);

/* Domain.described, for a stand and for a unit. */
int dba_describe_stand(const Position *at, const char *key, int members[DESCRIBED_LIMIT]);
int dba_describe_unit(const Position *at, const char *key, int members[DESCRIBED_LIMIT]);

/* False, with the choice, if the words are a side and a kind that two of its battalions have. */
bool dba_check_description(const Position *at, const char *text, Line *why);

extern const Feature DBA_FEATURES[];
extern const struct Phrasebook DBA_PHRASEBOOK;
extern const Procedure *const DBA_PROCEDURES[];

#endif
