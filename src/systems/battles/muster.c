/* Writes the order of battle out as a scenario. */
#include "systems/battles/rules/facts.h"

#include "kit/lists.h"
#include "kit/muster.h"

/* An objective that was typed in is the place of that name on the map, if there is one. */
static int on_the_map(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    int spare = place - rules->first_spare_place;

    for (int i = 0; spare >= 0 && i < rules->mapped_places; i++)
        if (battles_names_place(at, holding_at(at, rules->first_spare_objective + spare)->name, i))
            return i;
    return place;
}

static void write_arrival(const Position *at, Muster *muster, int unit)
{
    int day = due_day(at, unit), hour = min_int(due_hour(at, unit), turns_a_day(at));

    if (day > 1)
        muster_number(muster, "day", day);
    if (hour > 0)
        muster_number(muster, "turn", hour);
    if (battalion_at(at, unit)->due_day == 0)
        MUSTER_KEEP(muster, rules_of(at)->entries[unit].node, "reserve");
    else
        muster_flag(muster, "reserve", day == 1 && hour == 0);
}

static void write_battalion(const Position *at, Muster *muster, int unit)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    muster_open(muster, "battalion");
    muster_text(muster, "id", entry->id);
    muster_text(muster, "name", title_of(at, unit));
    muster_member(muster, "morale", &BATTLES_MORALE, battalion_at(at, unit)->morale);
    MUSTER_KEEP(muster, entry->node, "label", "at", "within", "facing");
    write_arrival(at, muster, unit);
    if (battles_task(at, unit) != NONE)
        muster_member(muster, "task", &BATTLES_LANDMARK, on_the_map(at, battles_task(at, unit)));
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
        muster_flag(muster, "dismounted", rules_of(at)->entries[each].stand.afoot);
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

/* The scenario's weather, with today's as it now is. */
static void write_weather(const Position *at, Muster *muster)
{
    Line list = {0};

    for (int day = 1; day <= battles_days(at, 0); day++)
        line_join(
            &list, " ", "%s",
            BATTLES_WEATHER.words[day == battle_at(at)->day ? battle_at(at)->weather
                                                            : rules_of(at)->weather[day - 1]]);
    muster_text(muster, "weather", list.text);
}

/* Who held the objective when the battle began. */
static int first_holder(const Position *at, int objective)
{
    const Holding *holding = holding_at(at, objective);

    if (battle_at(at)->day <= 1 && at_dawn(at))
        return holding->holder;
    return holding->first_holder != NONE ? holding->first_holder
                                         : rules_of(at)->objectives[objective].holder;
}

static void write_victory(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);

    muster_open(muster, "victory");
    muster_number(muster, "stand", rules->kill_worth);
    EACH_OBJECTIVE (i, at) {
        int place = on_the_map(at, rules->objectives[i].place);

        muster_open(muster, "objective");
        muster_member(muster, place < rules->mapped_places ? "place" : "id", &BATTLES_LANDMARK,
                      place);
        if (place >= rules->mapped_places)
            muster_text(muster, "name", objective_title(at, i));
        muster_number(muster, "worth", battles_worth(at, i));
        if (first_holder(at, i) != NONE)
            muster_member(muster, "holder", &SIDE_DOMAIN, first_holder(at, i));
        muster_close(muster);
    }
    EACH_CHILD (result, node_child(at->world->scenario, "victory"), "result") {
        if (attacker_of(at) == rules->attacker || node_attribute(result, "side")) {
            muster_copy(muster, result);
            continue;
        }

        /* It was about the attacker, who is now the other side. */
        muster_open(muster, "result");
        MUSTER_KEEP(muster, result, "winner", "near", "within", "supplied", "holds");
        muster_member(muster, "side", &SIDE_DOMAIN, rules->attacker);
        muster_close(muster);
    }
    muster_close(muster);
}

void battles_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);

    muster_settings(muster, at, GROUP_BATTLE, 0);
    write_weather(at, muster);
    muster_copy_all(muster, "terrain");
    for (int side = 0; side < SIDES; side++) {
        const Army *army = &battle_at(at)->army[side];

        muster_open(muster, "side");
        MUSTER_KEEP(muster, rules->force[side].node, "id", "edges", "supply-area",
                    "supply-without");
        if (army->daily_points >= 0)
            muster_number(muster, "points", army->daily_points);
        else
            MUSTER_KEEP(muster, rules->force[side].node, "points");
        if (battles_daily_air(at, side) > 0)
            muster_number(muster, "air", battles_daily_air(at, side));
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
    write_victory(at, muster);
}
