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
    if (refereeing(at) && it->ground != NONE && it->moved == NONE)
        muster_member(muster, "ground", &DBA_GROUND, it->ground);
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
    if (dba_attacker(at) == rules->attacker)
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

/* The objective that the referee has renamed, if this element is its place. */
static int renamed_at(const Position *at, const Node *node)
{
    const Rules *rules = dba_rules(at);
    char id[KEY_SIZE];

    text_fold(node_attribute_or(node, "id", node_attribute_or(node, "name", "")), id);

    int place = terrain_find_place(&rules->terrain, id);
    int objective =
        place < 0 ? NONE : objective_find(rules->objective, rules->objective_count, place);

    return objective != NONE && dba_state(at)->objective_name[objective] != NONE ? objective : NONE;
}

static void open_place(const Position *at, Muster *muster, const char *element, int objective)
{
    muster_open(muster, element);
    muster_member(muster, "id", &DBA_OBJECTIVE, objective);
    muster_text(muster, "name", domain_title(at, &DBA_OBJECTIVE, objective));
}

static void muster_terrain(const Position *at, Muster *muster)
{
    const Rules *rules = dba_rules(at);
    const Node *terrain = node_child(at->world->scenario, "terrain");

    muster_open(muster, "terrain");
    MUSTER_KEEP(muster, terrain, "width", "depth");
    for (const Node *node = terrain->child; node; node = node->next) {
        int objective = renamed_at(at, node);

        if (objective == NONE) {
            muster_copy(muster, node);
            continue;
        }
        open_place(at, muster, node->name, objective);
        MUSTER_KEEP(muster, node, "kind", "at", "rect", "points", "circle", "width");
        muster_close(muster);
    }
    for (int i = 0; i < rules->objective_count; i++) {
        if (rules->objective[i].place != NONE || !dba_is_objective(at, i))
            continue;
        open_place(at, muster, "place", i);
        muster_spot(muster, "at", rules->objective[i].at.x, rules->objective[i].at.y);
        muster_close(muster);
    }
    muster_close(muster);
}

/* The program's own board starts again as the scenario did. */
static void muster_objective(const Position *at, Muster *muster, int objective)
{
    int holder = refereeing(at) ? dba_state(at)->holder[objective]
                                : dba_rules(at)->objective[objective].holder;

    muster_open(muster, "objective");
    muster_member(muster, "place", &DBA_OBJECTIVE, objective);
    if (holder != NONE)
        muster_member(muster, "held", &SIDE_DOMAIN, holder);
    muster_close(muster);
}

void dba_muster(const Position *at, Muster *muster)
{
    const Rules *rules = dba_rules(at);

    muster_member(muster, "attacker", &SIDE_DOMAIN, dba_attacker(at));
    muster_number(muster, "turns", dba_turns(at));
    muster_terrain(at, muster);
    for (int i = 0; i < rules->objective_count; i++)
        if (dba_is_objective(at, i))
            muster_objective(at, muster, i);
    for (int i = 0; i < rules->division_count; i++)
        muster_division(at, muster, i);
}
