/* The charts, and the rulings that need nothing but them and dice. Both modes of play and
 * `salient resolve` come here for every roll. */
#ifndef SALIENT_BATTLES_CHARTS_H
#define SALIENT_BATTLES_CHARTS_H

#include "core/engine/ruling.h"
#include "core/model/table.h"

enum { D10 = 10, D100 = 100, LONGEST_RANGE = 12 * INCH };

typedef enum Morale { RAW, INEXPERIENCED, AVERAGE, EXPERIENCED, VETERAN } Morale;
typedef enum Cover { OPEN, SOFT, HARD, COVERS } Cover;
typedef enum Shaping { MARCH, ASSAULT, DEFENSIVE, FORMATIONS } Shaping;
typedef enum Mobility { FOOT, MOTOR, HALFTRACK, SLOW, MEDIUM, FAST, WHEELED } Mobility;
typedef enum Grade { LIGHT, MIDDLING, HEAVY, SUPER_HEAVY, GRADES } Grade;
typedef enum Weather { CLEAR, RAIN, SNOW, FOG } Weather;
typedef enum Quality { POOR_GUNS, AVERAGE_GUNS, GOOD_GUNS, AIRCRAFT } Quality;
typedef enum Effect { MISS, SUPPRESSED, DESTROYED } Effect;
enum { SUPPLY_AVERAGE = 2 };

typedef enum Weapon {
    WEAPON_SMG,
    WEAPON_INFANTRY,
    WEAPON_LIGHT_GUN,
    WEAPON_MEDIUM_GUN,
    WEAPON_ANTI_TANK,
    WEAPON_HEAVY_GUN,
    WEAPON_SUPER_HEAVY_GUN,
} Weapon;

/* The four grades of armour follow TARGET_ARMOUR. */
typedef enum Target {
    TARGET_DISMOUNTED,
    TARGET_GUN,
    TARGET_TRUCK,
    TARGET_HALFTRACK,
    TARGET_ARMOUR
} Target;

extern const Domain BATTLES_MORALE, BATTLES_COVER, BATTLES_FORMATION, BATTLES_MOBILITY,
    BATTLES_GRADE, BATTLES_WEATHER, BATTLES_QUALITY, BATTLES_SUPPLY, BATTLES_WEAPON, BATTLES_TARGET,
    BATTLES_EFFECT;

/* tables/battles/figures.xml says what each means. */
typedef struct Figures {
    int battalion_at_dawn, battalion_by_day, group_at_dawn, group_by_day, groups_at_once;
    int close, default_points;
    int second_action, hq_command, hq_command_range, c_ops_morale;
    int sight_open, sight_dim, sight_fog, sight_wood, sight_town;
    int hit_unactivated, hit_soft, hit_hard, hit_march, hit_flank, hit_boost, infantry_on_armour;
    int indirect_range, indirect_number;
    int melee_numbers, melee_march, melee_helpless, melee_hard, melee_hard_few, melee_soft;
    int melee_smg, melee_anti_tank, melee_armour_open, melee_armour_cover, retreat, advance;
    int rally_soft, rally_hard, rally_hq, rally_hq_range;
    int morale_soft, morale_hard, morale_c_ops, morale_weather, c_ops_range;
    int replace_reserve, replace_c_ops, supply_gap;
    int template_size, barrage_armour, barrage_hard, delay_registered, delay_on_call;
    int entry_range, entry_danger, entry_suppressed, entry_dead;
    int turns_winter, turns_spring, turns_summer;
} Figures;

typedef struct Charts {
    Figures figures;
    const Table *morale, *movement, *hit, *damage, *penetration, *replacement, *barrage;
} Charts;

void battles_load_charts(Loader *loader, Charts *charts);

/* Who rolls, as roll() wants it, and for what unit. */
typedef struct Roller {
    int by;
    const char *name;
} Roller;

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
bool battles_in_reach(const Charts *charts, const Shot *shot);
int battles_hit_number(const Charts *charts, const Shot *shot);
int battles_damage_number(const Charts *charts, const Shot *shot);
Effect battles_roll_shot(Ruling *ruling, Roller roller, const Shot *shot);

/* G26: how many of the stands' dice suppress. */
int battles_roll_indirect(Ruling *ruling, Roller roller, int stands);

/* G18, G19, GH12 */
int battles_barrage_number(const Charts *charts, Quality quality, bool armour, Cover cover);
bool battles_roll_barrage(Ruling *ruling, Roller roller, int number, int templates);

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
    bool c_ops, foul_weather;
} Nerve;

/* G30, GH10: the chance in a hundred of passing. */
int battles_morale_chance(const Charts *charts, const Nerve *nerve);
void battles_explain_morale(Ruling *ruling, Roller roller, const Nerve *nerve);
bool battles_roll_morale(Ruling *ruling, Roller roller, int chance);

/* G14, GH11. The roll gives how many return. */
int battles_replacement_number(const Charts *charts, int supply, bool reserve, bool c_ops);
int battles_roll_replacements(Ruling *ruling, Roller roller, int number, int lost);

/* G15, GH13: what becomes of one stand that enters near the enemy. */
Effect battles_roll_entry(Ruling *ruling, Roller roller);

#endif
