/* What a system tells the estimate of who is winning. A gauge is one thing that a player could
 * count; how much it matters is fitted by `salient train`. See doc/training.md. */
#ifndef SALIENT_CORE_ENGINE_GAUGE_H
#define SALIENT_CORE_ENGINE_GAUGE_H

#include "core/base/basics.h"

enum { GAUGES_LIMIT = 32 };

/* Training keeps to this, so that no quirk of self-play can make a loss look like a gain. */
typedef enum GaugeSense { HURTS = -1, EITHER_WAY, HELPS } GaugeSense;

/* Users' estimates name gauges, so one that has been released keeps its name and its unit. */
typedef struct Gauge {
    const char *name;
    GaugeSense sense; /* of more of it, for GaugeReading.side */
    const char *help;
    bool refereed; /* it is known in referee mode too; the rest are not used there */
} Gauge;

typedef struct GaugeReading {
    int side;   /* that the gauges speak for: the attacker, say */
    int left;   /* the time to play, in the system's own unit, such as half-turns */
    bool blank; /* there is nothing to judge by */

    /* In the order of System.gauges. A weight is a whole number of millionths, so a difference that
     * matters should read as 100 or so. */
    int value[GAUGES_LIMIT];
} GaugeReading;

#endif
