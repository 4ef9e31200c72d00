/* The rulings that need nothing but the charts and dice. Both modes of play and `salient resolve`
 * come here for every roll. */
#ifndef SALIENT_SYSTEMS_BATTLES_RULES_ROLLS_H
#define SALIENT_SYSTEMS_BATTLES_RULES_ROLLS_H

#include "systems/battles/state.h"

/* GH1: the highest face that succeeds, since a 10 never does. */
static inline int best_face(int number)
{
    return clamp_int(number, 0, D10 - 1);
}

/* GH1 */
int battles_morale_number(const Charts *charts, Morale morale);

/* G12, GH2. No battlegroups means a single battalion. */
int battles_activation_cost(const Charts *charts, int groups, bool by_day);

/* G20, GH3: the actions that a d10 gives against this number. */
int battles_actions_for(const Charts *charts, int die, int number);

/* G23, GH4: a move in each going. Roads are no faster than the ground except in March. */
typedef struct Pace {
    int good, bad, dirt, paved;
} Pace;

Pace battles_pace_for(const Charts *charts, Mobility mobility, Shaping formation, bool slowed);

/* Tells `simulate` that a move was made at this pace. */
void battles_count_pace(Ruling *ruling, Mobility mobility, Shaping formation);

/* G25, GH5 */
int battles_sight_limit(const Charts *charts, Cover cover, Weather weather, bool twilight);

typedef struct Shot {
    int weapon, range, target, cover;
    bool activated, marching, flank, boosted;
} Shot;

/* G25, GH6, GH7. A shot that the weapon cannot take has a hit number of 0. */
/* Beyond this range the weapon cannot hit the target; NONE if it never can. */
int battles_longest_shot(const Charts *charts, const Shot *shot);
int battles_hit_number(const Charts *charts, const Shot *shot);
int battles_damage_number(const Charts *charts, const Shot *shot);
Effect battles_roll_shot(Ruling *ruling, Roller roller, const Shot *shot);

/* G26: how many of the stands' dice suppress. */
int battles_roll_indirect(Ruling *ruling, Roller roller, int stands);

/* What a throw of dice came to: the number needed, and a count that each roll explains. */
typedef struct Throw {
    int number, count;
} Throw;

typedef struct Shellfire {
    int quality, templates, cover;
    bool armour;
} Shellfire;

/* G18, G19, GH12: counts the dice that suppress. */
Throw battles_roll_barrage(Ruling *ruling, Roller roller, const Shellfire *fire);

/* One side of a melee. Only unsuppressed stands count. */
typedef struct Fighters {
    int morale, stands;
    int armour; /* 0 for none, or 1 more than the grade of its best gun */
    bool smg, marching, anti_tank;
} Fighters;

typedef struct Melee {
    Fighters attacker, defender;
    int cover;
} Melee;

/* G27, GH8. `working` may be NULL. The roll gives the two scores, which differ. */
int battles_melee_modifier(const Charts *charts, const Melee *melee, bool attacking, Line *working);
Opposed battles_roll_melee(Ruling *ruling, Roller roller, const Melee *melee);

/* G29, GH9. The roll gives how many fail. */
int battles_rally_number(const Charts *charts, Morale morale, Cover cover, bool hq, int casualties);
int battles_roll_rally(Ruling *ruling, Roller roller, int number, int stands);

typedef struct Nerve {
    int stands, suppressed, lost, cover;
    int weather;
    bool c_ops;
} Nerve;

/* G30, GH10: the chance in a hundred of passing. */
int battles_morale_chance(const Charts *charts, const Nerve *nerve);
void battles_explain_morale(Ruling *ruling, Roller roller, const Nerve *nerve);
bool battles_roll_morale(Ruling *ruling, Roller roller, int chance);

typedef struct Replacement {
    int supply, lost;
    bool reserve, c_ops;
    bool isolated; /* so it does not roll */
} Replacement;

/* G14, GH11: counts the stands that return. */
Throw battles_roll_replacements(Ruling *ruling, Roller roller, const Replacement *wanted);

/* G15, GH13: what becomes of one stand that enters near the enemy. */
Effect battles_roll_entry(Ruling *ruling, Roller roller);

#endif
