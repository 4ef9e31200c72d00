/* What the pool's response tables are asked, and what they answer. The procedures of the same names
 * are bound to the same structs. */
#ifndef SALIENT_SYSTEMS_DESPAIR_CHARTS_H
#define SALIENT_SYSTEMS_DESPAIR_CHARTS_H

#include "systems/despair/state.h"

/* An attack or a flight, which the pool may meet with the guns or squadrons that it has left. */
typedef struct Threat {
    int available, strength;
    bool objective;
} Threat;

typedef struct Reaction {
    bool responds;
    int placed;
} Reaction;

/* The player's troops or scouts come upon the hidden army. */
typedef struct Contact {
    int hidden, attack;
    int seen_blocks, defence; /* what is already face up in the hex */
    int logistics, ratio;     /* for reinforcement, which works out the ratio itself */
} Contact;

typedef struct Turnout {
    int column_value; /* the hidden CV that the chart is read for, once capped */
    int column;       /* from 1, or 0 when nothing is hidden */
    int table_cv, placed_cv, hex_cv;
} Turnout;

typedef struct Relief {
    int ratio, added_cv, logistics;
} Relief;

typedef struct Outlook {
    int side, turn, zeal;
    int strength; /* the pool's, as a percentage of the enemy's */
    int lost;     /* hexes */
    int behind;   /* in its last phase, the worth that it must take to win; otherwise 0 */
} Outlook;

typedef struct Stance {
    int posture, attacks;
} Stance;

typedef struct Means {
    int posture, hidden, available, attacks;
} Means;

typedef struct Commitment {
    int cv, artillery;
} Commitment;

void despair_load_charts(Loader *loader, Rules *rules);

#endif
