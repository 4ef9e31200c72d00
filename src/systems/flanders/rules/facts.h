/* What the rules need to know of the table, and what they do to it. In play the program measures
 * and moves (facts.c); on a real table it asks and instructs (referee/questions.c). */
#ifndef SALIENT_SYSTEMS_FLANDERS_RULES_FACTS_H
#define SALIENT_SYSTEMS_FLANDERS_RULES_FACTS_H

#include "systems/flanders/rules/rules.h"

typedef struct Facts {
    /* ---- The turn. */
    bool (*room_to_arrive)(Ruling *ruling, int index);
    void (*take_stock)(Ruling *ruling, int index); /* finds the Situation, and then takes orders */
    bool (*stops_for_order)(const Position *at, int index, bool wanted);
    int (*objectives_held)(Ruling *ruling);

    /* ---- A unit's reaction. */
    void (*suffer_craters)(Ruling *ruling, int index); /* and brings the Situation up to date */
    void (*lose_bases)(Ruling *ruling, int index, int left);
    void (*announce_state)(Ruling *ruling, int index, const Situation *situation, int was);
    void (*stand_still)(Ruling *ruling, int index);
    void (*move)(Ruling *ruling, int index, const Order *order);

    /* ---- Its runners. */
    bool (*ahead_of_front)(Ruling *ruling, int index, bool worth_asking);
    Errand (*expected_errand)(const Position *at, int index); /* with nothing asked */

    /* ---- Guns, under the order that they hold. */
    bool (*in_range)(Ruling *ruling, int index);
    Laying (*laying)(Ruling *ruling, int index);
    void (*lay_sheaf)(Ruling *ruling, int index, Deviation deviation);
    void (*fire_on)(Ruling *ruling, int index);
    void (*crater_empty_ground)(Ruling *ruling, int index);
} Facts;

extern const Facts FLANDERS_MEASURED;

static inline const Facts *facts_of(const Ruling *ruling)
{
    return rules_of(&ruling->at)->facts;
}

#endif
