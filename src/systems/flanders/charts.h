/* The charts: every number that a player might change. */
#ifndef SALIENT_SYSTEMS_FLANDERS_CHARTS_H
#define SALIENT_SYSTEMS_FLANDERS_CHARTS_H

#include "board/tabletop/tabletop.h"
#include "core/model/table.h"

enum {
    TYPE_INFANTRY,
    TYPE_BUNKER,
    TYPE_CAVALRY,
    TYPE_TANK,
    TYPE_LIGHT_TANK,
    TYPE_ARMOURED_CAR,
    TYPE_FIELD_GUN,
    TYPE_LIGHT_MORTAR,
    TYPE_HEAVY_GUN,
    TYPE_HEAVY_MORTAR,
    TYPES
};

enum { QUALITY_AVERAGE, QUALITY_POOR, QUALITY_VETERAN, QUALITY_ELITE, QUALITIES };

typedef struct Figures {
    int rough_speed, poor_road_speed, good_road_speed, march_speed;
    int overshoot, shield_range, direct_range, roll_length, jumped_area, craters_on;
    int armour_small_arms, armour_gas, armour_melee, cavalry_exposure, outnumbered_melee;
    int gunners_melee;
    int trench_morale, fort_morale, shelled_morale, gas_morale, outnumbered_morale, tanks_morale;
    int melee_morale, light_attack_morale, quiet_morale, shock_step, attrition_step, rally_score,
        break_score, break_loss;
    int delivery, delivery_quality, delivery_guns, delivery_shelled, delivery_ahead;
    int delivery_melee, delivery_least, delivery_most;
    int worn, battered, shattered, air_lead, hold_range;
} Figures;

typedef struct Profile {
    int move, range, least, most;
} Profile;

typedef struct Charts {
    Figures figures;
    Profile profile[TYPES];
    int quality[QUALITIES];
    const Table *losses;
    Going going, car_going, car_march_going;
} Charts;

void flanders_load_charts(Loader *loader, Charts *charts);

#endif
