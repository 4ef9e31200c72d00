/* Writes the forces in play out as a scenario. */
#include "systems/dba/rules/rules.h"

#include "kit/muster.h"

#include <string.h>

/* A stand starts again where the scenario first put it; one that was added forms up at the rear. */
static void muster_stand(const Position *at, Muster *muster, int stand)
{
    const Stand *it = dba_stand(at, stand);
    const Stand *start = &dba_rules(at)->stand[stand].start;

    muster_open(muster, "stand");
    muster_attribute(muster, "type", "%s", DBA_TROOP.words[it->troop]);
    if (dba_leader(at, stand) == stand)
        muster_attribute(muster, "command", "yes");
    if (it->on_foot)
        muster_attribute(muster, "dismounted", "yes");
    if (start->status == PRESENT && start->carrier == NONE) {
        muster_attribute(muster, "at", "%s,%s", dba_inches(start->x).text,
                         dba_inches(start->y).text);
        muster_attribute(muster, "facing", "%s", DBA_COMPASS.words[start->facing / ARC_45]);
    }
    muster_close(muster);
}

static void muster_division(const Position *at, Muster *muster, int division)
{
    const Rules *rules = dba_rules(at);
    const DivisionEntry *entry = &rules->division[division];

    muster_open(muster, "division");
    muster_attribute(muster, "side", "%s", domain_id(at->world, &SIDE_DOMAIN, entry->side));
    muster_attribute(muster, "name", "%s", entry->title);
    muster_attribute(muster, "facing", "%s", DBA_COMPASS.words[entry->facing / ARC_45]);
    muster_attribute(muster, "doctrine", "%s", rules->doctrine[entry->side]);
    for (int i = 0; i < rules->battalion_count; i++) {
        int unit = dba_battalion_unit(at, i);

        if (rules->battalion[i].division != division || !dba_has(at, unit, ANY_TROOPS))
            continue;
        muster_open(muster, "battalion");
        muster_attribute(muster, "id", "%s", rules->battalion[i].id);
        muster_attribute(muster, "name", "%s", dba_battalion_name(at, i));
        muster_attribute(muster, "formation", "%s",
                         DBA_DEPLOYMENT.words[rules->battalion[i].deployment]);
        EACH_STAND (stand, dba_span(at, unit))
            if (dba_present(at, stand))
                muster_stand(at, muster, stand);
        muster_close(muster);
    }
    muster_close(muster);
}

void dba_muster(const Position *at, Muster *muster)
{
    const Rules *rules = dba_rules(at);

    muster_attribute(muster, "attacker", "%s", domain_id(at->world, &SIDE_DOMAIN, rules->attacker));
    muster_attribute(muster, "turns", "%d", rules->turns);
    for (const Node *child = at->world->scenario->child; child; child = child->next)
        if (strcmp(child->name, "terrain") == 0 || strcmp(child->name, "objective") == 0)
            muster_copy(muster, child);
    for (int i = 0; i < rules->division_count; i++)
        muster_division(at, muster, i);
}
