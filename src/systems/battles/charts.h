/* The charts and figures, and the words that their rows and columns go by. */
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

/* The movement chart has good and bad going for each formation, and then these columns. */
enum { GOING_DIRT = 2 * FORMATIONS, GOING_PAVED };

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

#define BATTLES_FORMATION_WORDS                                                               \
    "march: column, march column, road column, march formation; assault: assault formation; " \
    "defensive: line, defence, defense, defensive formation"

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
    int longest[WEAPON_SUPER_HEAVY_GUN + 1]; /* the greatest range at which `hit` has no dash */
} Charts;

void battles_load_charts(Loader *loader, Charts *charts);

/* Who rolls, as roll() wants it, and for what unit. */
typedef struct Roller {
    int by;
    const char *name;
} Roller;

#endif
