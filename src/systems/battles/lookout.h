/* What a side can make out round a unit or a place, for the features. Of the enemy, only what has
 * been revealed counts. The unit in question is the probe's member, unless another is named. */
#ifndef SALIENT_SYSTEMS_BATTLES_LOOKOUT_H
#define SALIENT_SYSTEMS_BATTLES_LOOKOUT_H

#include "systems/battles/orders/orders.h"

enum { FAR = 99 * INCH, NEIGHBOURHOOD = 6 * INCH };

typedef struct NearestEnemy {
    int enemy, gap;
} NearestEnemy;

static inline bool is_plain(const Probe *probe, int unit)
{
    const Position *at = probe->at;

    return !is_group(at, unit) && side_of(at, unit) != NONE &&
           (side_of(at, unit) == probe->side || !body_at(at, unit)->hidden);
}

static inline bool is_located(const Probe *probe, int unit)
{
    return is_plain(probe, unit) && is_measured(probe->at, unit);
}

static inline Stands stands_of(const Probe *probe)
{
    return is_plain(probe, probe->member) ? battles_stands(probe->at, probe->member) : (Stands){0};
}

static inline bool is_own(const Probe *probe)
{
    return is_plain(probe, probe->member) && side_of(probe->at, probe->member) == probe->side &&
           stands_of(probe).count > 0;
}

/* False for a unit that the side cannot place. */
bool battles_find_place(const Probe *probe, int place, Point from, Point *point);
int battles_spot_on_table(const Position *at, Point point);

const NearestEnemy *battles_nearest_to(const Probe *probe, int unit);
int battles_stands_near(const Probe *probe, int place, int side, int range);

/* These are features as they stand: see their table. */
int battles_threat(const Probe *probe);
int battles_leader(const Probe *probe);
int battles_enemy_armour(const Probe *probe);
int battles_is_flanked(const Probe *probe);
int battles_way_back(const Probe *probe);

bool battles_may_engage(const Probe *probe, int enemy);

/* The longest range at which a stand of the unit would hit on this number, in the open. */
int battles_range_to_hit(const Probe *probe, int enemy, int number);

/* The hits or kills to expect of the probe's choice of `fire`, in hundredths. */
int battles_volley_sum(const Probe *probe, bool kills);

#endif
