/* Writes the forces in play out as a scenario. */
#include "systems/dba/rules/rules.h"

#include "kit/muster.h"

/* A stand starts again where the scenario first put it; one that was added forms up at the rear. */
static void muster_stand(const Position *at, Muster *muster, int stand)
{
    const Stand *it = dba_stand(at, stand);
    const Stand *start = &dba_rules(at)->stand[stand].start;

    muster_open(muster, "stand");
    muster_member(muster, "type", &DBA_TROOP, it->troop);
    muster_flag(muster, "command", dba_leader(at, stand) == stand);
    muster_flag(muster, "dismounted", it->on_foot);
    if (start->status == PRESENT && start->carrier == NONE) {
        muster_spot(muster, "at", start->x, start->y);
        muster_member(muster, "facing", &COMPASS_DOMAIN, start->facing / ARC_45);
    }
    muster_close(muster);
}

static void muster_division(const Position *at, Muster *muster, int division)
{
    const Rules *rules = dba_rules(at);
    const DivisionEntry *entry = &rules->division[division];

    muster_open(muster, "division");
    muster_member(muster, "side", &SIDE_DOMAIN, entry->side);
    muster_text(muster, "name", entry->title);
    muster_member(muster, "facing", &COMPASS_DOMAIN, entry->facing / ARC_45);
    muster_text(muster, "doctrine", rules->doctrine[entry->side]);
    for (int i = 0; i < rules->battalion_count; i++) {
        int unit = dba_battalion_unit(at, i);

        if (rules->battalion[i].division != division || !dba_has(at, unit, ANY_TROOPS))
            continue;
        muster_open(muster, "battalion");
        muster_text(muster, "id", rules->battalion[i].id);
        muster_text(muster, "name", dba_battalion_name(at, i));
        muster_member(muster, "formation", &DBA_DEPLOYMENT, rules->battalion[i].deployment);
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

    muster_member(muster, "attacker", &SIDE_DOMAIN, rules->attacker);
    muster_number(muster, "turns", rules->turns);
    muster_copy_all(muster, "terrain");
    muster_copy_all(muster, "objective");
    for (int i = 0; i < rules->division_count; i++)
        muster_division(at, muster, i);
}
