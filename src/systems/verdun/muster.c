/* Writes the forces in play back out as a scenario. */
#include "kit/muster.h"
#include "kit/lists.h"
#include "systems/verdun/state.h"

static void muster_unit(const Position *at, Muster *muster, int index)
{
    const Unit *unit = unit_of(at, index);

    muster_open(muster, "units");
    muster_text(muster, "name", verdun_name(at, index));
    muster_member(muster, "arm", &VERDUN_ARMS, unit->arm);
    if (unit->status != ON_MAP || verdun_arrival(at, unit->formation) != ON_SCHEDULE)
        muster_member(muster, "status", &VERDUN_STATUSES, unit->status);
    if (unit->hex != NONE)
        muster_member(muster, "at", &VERDUN_HEXES, unit->hex);
    if ((unit->status == DUE || unit->status == RESTING) && unit->due > 0)
        muster_number(muster, "turn", unit->due);
    if (unit->mark != NONE && unit->arm == BATTALION)
        muster_member(muster, "mark", &VERDUN_MARKS, unit->mark);
    muster_flag(muster, "demoralized", unit->demoralized);
    muster_flag(muster, "decimated", unit->decimated && unit->arm == BATTALION);
    muster_close(muster);
}

static void muster_formation(const Position *at, Muster *muster, int formation)
{
    const FormationPlan *plan = &rules_of(at)->formations[formation];
    int entry = formation_of(at, formation)->entry;

    muster_open(muster, "formation");
    muster_text(muster, "name", node_attribute_or(plan->node, "name", plan->id));
    muster_text(muster, "title", verdun_formation_name(at, formation));
    muster_member(muster, "side", &SIDE_DOMAIN, formation_of(at, formation)->side);
    if (verdun_arrival(at, formation) != ON_SCHEDULE)
        muster_member(muster, "arrives", &VERDUN_ARRIVALS, (int)verdun_arrival(at, formation));
    if (entry != NONE)
        muster_member(muster, "entry", &VERDUN_HEXES, entry);
    else
        MUSTER_KEEP(muster, plan->node, "entry");
    EACH_UNIT (i, at)
        if (unit_of(at, i)->formation == formation && unit_of(at, i)->status != ABSENT)
            muster_unit(at, muster, i);
    muster_close(muster);
}

/* Shells that nobody has set still follow the calendar. */
static void muster_shells(const Position *at, Muster *muster, int side, const char *attribute)
{
    if (battle_of(at)->armies[side].shells != NONE || rules_of(at)->shells[side] != NONE)
        muster_number(muster, attribute, verdun_shells(at, side));
}

/* What the program's own map or rosters would otherwise show. */
static void muster_counts(const Position *at, Muster *muster)
{
    const Battle *battle = battle_of(at);

    if (variants_only(at)) {
        muster_number(muster, "german-decimated", battle->armies[GERMAN].decimated);
        muster_number(muster, "french-decimated", battle->armies[FRENCH].decimated);
        muster_number(muster, "untested-t", battle->marks[MARK_T]);
        muster_number(muster, "untested-a", battle->marks[MARK_A]);
        muster_number(muster, "divisions", battle->divisions);
    } else if (refereeing(at)) {
        muster_number(muster, "forts-taken", battle->forts);
        muster_number(muster, "nearest", battle->nearest);
    }
}

void verdun_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_of(at);
    Line forts = {0};

    MUSTER_KEEP(muster, at->world->scenario, "map");
    if (variants_only(at))
        muster_member(muster, "scope", &VERDUN_SCOPES, rules->scope);
    muster_number(muster, "first-turn", battle->core.turn);
    muster_settings(muster, at, GROUP_BATTLE, 0);
    muster_shells(at, muster, GERMAN, "german-shells");
    muster_shells(at, muster, FRENCH, "french-shells");
    muster_number(muster, "counterattacks-made", battle->counterattacks);
    muster_number(muster, "phosgene", battle->phosgene);
    muster_counts(at, muster);
    EACH_HEX (hex, at)
        if (terrain_at(at, hex) == FORT && ground_of(at, hex)->holder == GERMAN)
            line_join(&forts, " ", "%s", rules->map.sites[hex].id);
    if (forts.length > 0)
        muster_text(muster, "german-forts", forts.text);

    EACH_FORMATION (i, at)
        if (formation_of(at, i)->side != NONE)
            muster_formation(at, muster, i);
}
