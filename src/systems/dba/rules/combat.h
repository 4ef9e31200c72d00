/* Fire, melee and what comes of them. */
#ifndef SALIENT_SYSTEMS_DBA_RULES_COMBAT_H
#define SALIENT_SYSTEMS_DBA_RULES_COMBAT_H

#include "systems/dba/rules/movement.h"

/* One side of a roll-off. `best` is the troop types that share its best factor, as a family. */
typedef struct Party {
    int lead; /* the stand on which the result falls; NONE outside a game */
    int troop, ground;
    int best, supports, flanked;
} Party;

/* Fire (D23), in which only the second party can suffer; or melee (D24). */
typedef struct Combat {
    bool contact;
    Party party[2];
} Combat;

typedef struct Verdict {
    int score[2];
    int loser; /* 0, 1 or NONE */
    int winner_troop;
    Margin margin;
    Outcome outcome;
} Verdict;

/* Of the 36 ways that two dice fall, how many destroy each party, and how many harm it less. */
typedef struct Chances {
    int destroyed[2], shaken[2];
} Chances;

enum { THROWS = DIE * DIE };

/* ---- combat.c: the roll-off, which knows nothing of the table. */

/* Counts a stand of this type into a party that is firing, or fighting with its Close factor. */
void dba_join(const Charts *charts, Party *party, int troop, bool contact);

/* What a party adds to its die. */
int dba_strength(const Charts *charts, const Combat *combat, int which);

Chances dba_chances(const World *world, const Combat *combat);

/* Rolls the first party's die and then the second's, and explains the totals. */
Verdict dba_roll_off(Ruling *ruling, const Combat *combat, int first_side);

void dba_explain_outcome(Ruling *ruling, Margin margin, bool contact, int loser, int winner,
                         Outcome outcome);

/* The type that stands for a family in messages. */
int dba_first_in(int family);

/* A party of this stand alone. */
Party dba_party_of(const Position *at, int stand);

/* ---- rolls.c: the same roll-off for `resolve` and `odds`. */

/* The two results that give a struct's `outcome`. */
/* clang-format off */
#define DBA_OUTCOME_RESULTS(Struct)                                                             \
    {"effect", NAMED(&DBA_EFFECT), "What becomes of the loser.", BIND(Struct, outcome.effect)}, \
    {"inches", INCHES(0, 24 * INCH), "How far it goes back.", BIND(Struct, outcome.inches)}
/* clang-format on */

extern const Procedure DBA_FIRE_ROLL, DBA_BOMBARDMENT_ROLL, DBA_MELEE_ROLL;

/* Always true, for a Verb's `forecast` to return. */
bool dba_forecast(const Position *at, Combat combat, Forecast *forecast);

/* The same, for all the fights that one unit's attack on another would start. */
bool dba_forecast_attack(const Position *at, int unit, int enemy, const Combat *combats, int count,
                         Forecast *forecast);

/* A siege round on the stands that are in its square now. False if there are none. */
bool dba_forecast_round(const Position *at, const Plot *plot, const char *where,
                        Forecast *forecast);

/* ---- results.c */

/* Carries out the verdict on the loser's lead stand. It may push steps. */
void dba_suffer(Ruling *ruling, const Combat *combat, const Verdict *verdict);

/* D27: the two things that a stand beaten in its trench may do. */
void dba_go_to_ground(Ruling *ruling, int stand);
void dba_retreat(Ruling *ruling, int stand, int inches);

/* Takes a stand off the table for good, with anything aboard it. */
void dba_lose(Ruling *ruling, int stand);

/* ---- fire.c and targets.c */

/* Whether the stand is in a state to fire, and may fire at such a target. Neither measures. */
bool dba_check_shooter(const Position *at, int stand, Line *why);
bool dba_check_target(const Position *at, int shooter, int target, Line *why);

/* Whether it is in a state to fire, and has not done so in this step. */
bool dba_yet_to_fire(const Position *at, int stand);

/* DH13: the shooter's direct range against this target. */
static inline int dba_range(const Position *at, int shooter, int target)
{
    return dba_profile(at, shooter)->range / (dba_is(at, target, FLIERS) ? 2 : 1);
}

/* No stand that it can hit has its centre farther than this from its own. */
int dba_farthest_target(const Position *at, int shooter);

/* D11: whether this spotter may direct that battery now. */
static inline bool dba_directs(const Position *at, int spotter, int battery)
{
    return dba_stand(at, spotter)->duty == OBSERVING && dba_deployed(at, spotter) &&
           dba_troop(at, battery) == HEAVY_BATTERY &&
           (dba_is(at, spotter, FLIERS) ||
            dba_battalion_of(at, spotter) == dba_battalion_of(at, battery));
}

/* Whether some such spotter is near enough to the target, and the target to the guns. */
bool dba_is_observed(const Position *at, int battery, int target);

/* The same in two steps, for one battery and many targets. */
typedef struct Spotters {
    int count;
    int stand[STANDS_LIMIT];
} Spotters;

void dba_find_spotters(const Position *at, int battery, Spotters *spotters);
bool dba_is_spotted(const Position *at, const Spotters *spotters, int battery, int target);

/* DH9, DH13: whether a melee shields the stand from fire, and whether it lets it fire. A swooping
 * aircraft shields nobody, and keeps nobody from firing at it. */
bool dba_is_locked(const Position *at, int stand);
bool dba_is_free_to_fire(const Position *at, int stand);

/* Whether range, arc and sight allow the shot. */
bool dba_check_bearing(const Position *at, int shooter, int target, Line *why);

/* Whether the shooter may fire on the target now, all these things considered. */
bool dba_check_shot(const Position *at, int shooter, int target, Line *why);

/* A volley is built up from none, a shooter at a time. */
Combat dba_no_fire_on(const Position *at, int target);
void dba_add_shooter(const Position *at, Combat *combat, int shooter);

/* Everything that is aimed at this stand. */
Combat dba_volley_at(const Position *at, int target);

/* The nearest stand of the unit that the shooter can hit, or NONE. */
int dba_mark_in(const Position *at, int shooter, int unit, Line *why);

/* Aims every stand that has a target, and if any has, lets the side look that over. */
void dba_propose_targets(Ruling *ruling, int side);

void dba_run_volley(Ruling *ruling, const Step *step);
void dba_run_shot(Ruling *ruling, const Step *step);

/* ---- siege.c: D13 and D19. */

bool dba_is_siege_gun(const Position *at, int stand);
int dba_rounds_left(const Position *at, int battery);
Base dba_siege_square(const Position *at, int aim);

/* The side's plot for this battery and turn, or NONE; with NONE for both, a blank one. */
int dba_find_plot(const Position *at, int side, int battery, int due);

/* Whether the battery has a round left that it may plot now for that turn. */
bool dba_check_round(const Position *at, int battery, int due, Line *why);

void dba_run_bombardment(Ruling *ruling, const Step *step);
void dba_run_salvo(Ruling *ruling, const Step *step);
void dba_run_shelling(Ruling *ruling, const Step *step);

/* ---- melee.c */

enum { FIGHTS_LIMIT = BATTALION_SIZE_LIMIT };

/* The fight that this stand of the moving side has still to take part in. */
bool dba_find_fight(const Position *at, int stand, Combat *combat);

/* The lead stands of the fights still to come; `with_wire` counts those against wire too. */
int dba_fights_left(const Position *at, bool with_wire, int leads[PIECES_LIMIT]);

/* The fights that an attack would start, as things would stand after it; returns how many. */
int dba_expected_fights(const Position *at, const Order *order, Combat fights[FIGHTS_LIMIT]);

/* Fights one that is reported; and one that is found, whose stands are then spent. */
void dba_fight(Ruling *ruling, Combat *combat);
void dba_settle_fight(Ruling *ruling, Combat *combat);

/* DH8: the side orders its fights, if there are several. */
void dba_open_fights(Ruling *ruling, int side);

void dba_run_fights(Ruling *ruling, const Step *step);
void dba_run_overrun(Ruling *ruling, const Step *step);

#endif
