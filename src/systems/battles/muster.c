/* Writes the order of battle out as a scenario. */
#include "systems/battles/rules/rules.h"

#include "kit/muster.h"

static void write_battalion(const Position *at, Muster *muster, int unit)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    muster_open(muster, "battalion");
    muster_text(muster, "id", entry->id);
    muster_text(muster, "name", title_of(at, unit));
    muster_member(muster, "morale", &BATTLES_MORALE, battalion_at(at, unit)->morale);
    MUSTER_KEEP(muster, entry->node, "label", "day", "turn", "at", "within", "reserve", "facing",
                "task");
    muster_member(muster, "formation", &BATTLES_FORMATION,
                  entry->node ? entry->formation : body_at(at, unit)->formation);
    EACH_STAND (each, at) {
        const Stand *stand = stand_at(at, each);

        if (stand->battalion != unit)
            continue;
        muster_open(muster, "stand");
        muster_member(muster, "arm", &BATTLES_ARM, stand->arm);
        muster_member(muster, "mobility", &BATTLES_MOBILITY, stand->mobility);
        if (stand->arm == ARM_ARMOUR) {
            muster_member(muster, "gun", &BATTLES_GRADE, stand->gun);
            muster_member(muster, "plate", &BATTLES_GRADE, stand->armour);
        }
        muster_flag(muster, "lost", stand->lost);
        muster_close(muster);
    }
    muster_close(muster);
}

static bool belongs(const Position *at, int unit, int division, int group)
{
    const Battalion *battalion = battalion_at(at, unit);

    return battalion->listed && battalion->arms && battalion->division == division &&
           battalion->group == group;
}

static void write_division(const Position *at, Muster *muster, int division)
{
    const Rules *rules = rules_of(at);

    muster_open(muster, "division");
    muster_text(muster, "name", rules->divisions[division].name);
    muster_member(muster, "morale", &BATTLES_MORALE, rules->divisions[division].morale);
    for (int group = rules->first_group; group < rules->unit_count; group++) {
        bool opened = false;

        EACH_BATTALION (unit, at) {
            if (!belongs(at, unit, division, group))
                continue;
            if (!opened) {
                muster_open(muster, "battlegroup");
                muster_text(muster, "id", rules->entries[group].id);
                muster_text(muster, "name", title_of(at, group));
            }
            opened = true;
            write_battalion(at, muster, unit);
        }
        if (opened)
            muster_close(muster);
    }
    EACH_BATTALION (unit, at)
        if (belongs(at, unit, division, NONE))
            write_battalion(at, muster, unit);
    muster_close(muster);
}

void battles_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);

    muster_settings(muster, at, GROUP_BATTLE, 0);
    MUSTER_KEEP(muster, at->world->scenario, "season", "attacker", "weather");
    muster_copy_all(muster, "terrain");
    for (int side = 0; side < SIDES; side++) {
        const Army *army = &battle_at(at)->army[side];

        muster_open(muster, "side");
        MUSTER_KEEP(muster, rules->force[side].node, "id", "points", "edges", "air", "supply-area",
                    "supply-without");
        muster_member(muster, "supply", &BATTLES_SUPPLY, army->supply);
        muster_open(muster, "artillery");
        muster_member(muster, "quality", &BATTLES_QUALITY, army->quality);
        muster_number(muster, "templates", army->templates);
        muster_number(muster, "rounds", army->rounds);
        muster_number(muster, "resupply", army->resupply);
        muster_number(muster, "ceiling", max_int(army->ceiling, army->rounds));
        muster_close(muster);
        for (int division = 0; division < rules->division_count; division++)
            if (rules->divisions[division].side == side)
                write_division(at, muster, division);
        muster_close(muster);
    }
    muster_copy_all(muster, "victory");
}
