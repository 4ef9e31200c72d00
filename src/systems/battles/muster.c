/* Referee mode's order of battle: typed with `add`, and written out as a scenario. */
#include "systems/battles/rules/rules.h"

#include "kit/muster.h"

#include <string.h>

enum { SIDE, ARM, STANDS, MORALE, MOBILITY, GUN, PLATE, FORMATION, NAME, GROUP };

static int battalion_named(const Position *at, const Command *command)
{
    const char *name = names_text(at->world->names, command->arg[NAME]);
    char key[KEY_SIZE], title[KEY_SIZE];

    text_fold(name, key);
    EACH_BATTALION (unit, at) {
        text_fold(title_of(at, unit), title);
        if (battalion_at(at, unit)->listed &&
            (strcmp(key, title) == 0 || strcmp(key, rules_of(at)->entries[unit].id) == 0))
            return unit;
    }
    return NONE;
}

static int spare_battalion(const Position *at)
{
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == NONE)
            return unit;
    return NONE;
}

/* The side's battlegroup of this name, or else a spare one, or else NONE. */
static int group_named(const Position *at, int side, int name)
{
    const Rules *rules = rules_of(at);
    char key[KEY_SIZE], title[KEY_SIZE];

    text_fold(names_text(at->world->names, name), key);
    for (int unit = rules->first_group; unit < rules->unit_count; unit++) {
        text_fold(title_of(at, unit), title);
        if (side_of(at, unit) == NONE ||
            (side_of(at, unit) == side &&
             (strcmp(key, title) == 0 || strcmp(key, rules->entries[unit].id) == 0)))
            return unit;
    }
    return NONE;
}

/* The unused stands that bear an added battalion's id. One from the scenario has none. */
static Stands spare_stands(const Position *at, int battalion)
{
    const Rules *rules = rules_of(at);
    int first = rules->first_group - (rules->first_stand - battalion) * SPARE_STANDS;
    Stands spare = {0};

    if (rules->entries[battalion].node)
        return spare;
    for (int unit = first; unit < first + SPARE_STANDS; unit++)
        if (stand_at(at, unit)->battalion == NONE && !stand_at(at, unit)->lost)
            spare.unit[spare.count++] = unit;
    return spare;
}

static bool check_kind(const Command *command, Line *why)
{
    bool armour = command->arg[ARM] == ARM_ARMOUR;

    if (given(command, MOBILITY) && armour != (command->arg[MOBILITY] >= SLOW))
        return refuse(
            why,
            "Armour is slow, medium, fast or wheeled; the rest are foot, motor or halftrack (G1).");
    if (!armour && (given(command, GUN) || given(command, PLATE)))
        return refuse(why, "Only armour has a grade of gun and plate (G1).");
    if (command->arg[ARM] >= ARM_C_OPS && (arg_or(command, STANDS, 1) > 1 || given(command, GROUP)))
        return refuse(why, "C Ops and the FUP are each one stand, outside any battlegroup.");
    return true;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    int known = battalion_named(at, command);
    int unit = known == NONE ? spare_battalion(at) : known;

    if (!check_kind(command, why))
        return false;
    if (unit == NONE)
        return refuse(
            why,
            "There is no room for another battalion. `muster` these, and start from the file.");
    if (known != NONE && (side_of(at, known) != command->arg[SIDE] ||
                          rules_of(at)->entries[known].node || battles_is_post(at, known) ||
                          command->arg[ARM] >= ARM_C_OPS || !battalion_at(at, known)->arms))
        return refuse(why, "%s is in the battle already, and cannot take these stands.",
                      title_of(at, known));
    if (arg_or(command, STANDS, 1) > spare_stands(at, unit).count ||
        battles_members(at, unit, false).count + battles_members(at, unit, true).count +
                arg_or(command, STANDS, 1) >
            STANDS_LIMIT)
        return refuse(why, "A battalion typed in has room for %d stands.", SPARE_STANDS);
    return !given(command, GROUP) ||
           group_named(at, command->arg[SIDE], command->arg[GROUP]) != NONE ||
           refuse(why, "There is no room for another battlegroup.");
}

static int raise_battalion(Ruling *ruling, const Command *command)
{
    const Rules *rules = rules_of(&ruling->at);
    int unit = spare_battalion(&ruling->at);
    int division = 0;

    while (rules->divisions[division].side != command->arg[SIDE])
        division++;
    *battalion_in(ruling, unit) = (Battalion){.listed = true,
                                              .name = command->arg[NAME],
                                              .side = command->arg[SIDE],
                                              .division = division,
                                              .group = NONE,
                                              .morale = rules->divisions[division].morale,
                                              .arrived = true,
                                              .whereabouts = NONE};
    body_in(ruling, unit)->placed = true;
    return unit;
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int unit = battalion_named(at, command);
    int arm = command->arg[ARM];
    int count = arg_or(command, STANDS, 1);
    bool armour = arm == ARM_ARMOUR;

    if (unit == NONE)
        unit = raise_battalion(ruling, command);

    Battalion *battalion = battalion_in(ruling, unit);
    Stands spare = spare_stands(at, unit);
    Line kind = {0};

    battalion->morale = arg_or(command, MORALE, battalion->morale);
    battalion->dawn += count;
    if (arm < ARM_C_OPS)
        body_in(ruling, unit)->formation = arg_or(command, FORMATION, body_at(at, unit)->formation);
    if (given(command, GROUP)) {
        battalion->group = group_named(at, battalion->side, command->arg[GROUP]);
        if (side_of(at, battalion->group) == NONE)
            *group_in(ruling, battalion->group) =
                (Battlegroup){battalion->side, command->arg[GROUP]};
    }
    for (int i = 0; i < count; i++)
        *stand_in(ruling, spare.unit[i]) = (Stand){unit, arm,
                                                   arg_or(command, MOBILITY,
                                                          armour             ? MEDIUM
                                                          : arm == ARM_C_OPS ? MOTOR
                                                                             : FOOT),
                                                   arg_or(command, GUN, armour ? MIDDLING : 0),
                                                   arg_or(command, PLATE, armour ? MIDDLING : 0)};
    battles_dress(ruling, unit);
    battles_describe_stand(at, spare.unit[0], &kind);
    emit_text(ruling, EVERYONE, "add", "G3", "%s (%s) musters %d %s.", title_of(at, unit),
              rules_of(at)->entries[unit].id, count, kind.text);
}

const Verb BATTLES_ADD = {
    "add",
    "Adds a battalion, hidden on the table. Add to the same name again to give it more kinds of "
    "stand.",
    "add allies \"2nd Irish Guards\" armour 3 experienced assault gun medium plate medium group "
    "Guards",
    VERB_ANY_TIME | VERB_REFEREE,
    {{"side", NAMED(&SIDE_DOMAIN), 0, NULL, "For which side?"},
     {"arm", NAMED(&BATTLES_ARM), 0, NULL, "What kind of stand?"},
     {"stands", NUMBER(1, SPARE_STANDS), ARG_OPTIONAL, NULL, "How many stands?"},
     {"morale", NAMED(&BATTLES_MORALE), ARG_OPTIONAL, NULL, "Of what morale?"},
     {"mobility", NAMED(&BATTLES_MOBILITY), ARG_OPTIONAL, NULL, "With what transport or speed?"},
     {"gun", NAMED(&BATTLES_GRADE), ARG_OPTIONAL, "gun", "With what gun?"},
     {"plate", NAMED(&BATTLES_GRADE), ARG_OPTIONAL, "plate", "With what armour?"},
     {"formation", NAMED(&BATTLES_FORMATION), ARG_OPTIONAL, NULL, "In what formation?"},
     {"name", TEXT, 0, NULL, "What is it called?"},
     {"group", TEXT, ARG_OPTIONAL, "group", "In which battlegroup?"}},
    check_add,
    apply_add,
};

static void write_word(Muster *muster, const char *name, const Domain *domain, int member)
{
    muster_attribute(muster, name, "%s", domain->words[member]);
}

static void copy_attributes(Muster *muster, const Node *node, const char *const *names)
{
    for (; node && *names; names++)
        if (node_attribute(node, *names))
            muster_attribute(muster, *names, "%s", node_attribute(node, *names));
}

#define COPY_ATTRIBUTES(muster, node, ...) \
    copy_attributes((muster), (node), (const char *const[]){__VA_ARGS__, NULL})

static void write_battalion(const Position *at, Muster *muster, int unit)
{
    const Entry *entry = &rules_of(at)->entries[unit];

    muster_open(muster, "battalion");
    muster_attribute(muster, "id", "%s", entry->id);
    muster_attribute(muster, "name", "%s", title_of(at, unit));
    write_word(muster, "morale", &BATTLES_MORALE, battalion_at(at, unit)->morale);
    COPY_ATTRIBUTES(muster, entry->node, "label", "day", "turn", "at", "within", "reserve",
                    "facing", "task");
    write_word(muster, "formation", &BATTLES_FORMATION,
               entry->node ? entry->formation : body_at(at, unit)->formation);
    EACH_STAND (each, at) {
        const Stand *stand = stand_at(at, each);

        if (stand->battalion != unit)
            continue;
        muster_open(muster, "stand");
        write_word(muster, "arm", &BATTLES_ARM, stand->arm);
        write_word(muster, "mobility", &BATTLES_MOBILITY, stand->mobility);
        if (stand->arm == ARM_ARMOUR) {
            write_word(muster, "gun", &BATTLES_GRADE, stand->gun);
            write_word(muster, "plate", &BATTLES_GRADE, stand->armour);
        }
        if (stand->lost)
            muster_attribute(muster, "lost", "yes");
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
    muster_attribute(muster, "name", "%s", rules->divisions[division].name);
    write_word(muster, "morale", &BATTLES_MORALE, rules->divisions[division].morale);
    for (int group = rules->first_group; group < rules->unit_count; group++) {
        bool opened = false;

        EACH_BATTALION (unit, at) {
            if (!belongs(at, unit, division, group))
                continue;
            if (!opened) {
                muster_open(muster, "battlegroup");
                muster_attribute(muster, "id", "%s", rules->entries[group].id);
                muster_attribute(muster, "name", "%s", title_of(at, group));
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
    const Node *scenario = at->world->scenario;

    COPY_ATTRIBUTES(muster, scenario, "days", "season", "attacker", "weather");
    if (node_child(scenario, "terrain"))
        muster_copy(muster, node_child(scenario, "terrain"));
    for (int side = 0; side < SIDES; side++) {
        const Army *army = &battle_at(at)->army[side];

        muster_open(muster, "side");
        COPY_ATTRIBUTES(muster, rules->force[side].node, "id", "points", "edges", "air",
                        "supply-area", "supply-without");
        write_word(muster, "supply", &BATTLES_SUPPLY, army->supply);
        muster_open(muster, "artillery");
        write_word(muster, "quality", &BATTLES_QUALITY, army->quality);
        muster_attribute(muster, "templates", "%d", army->templates);
        muster_attribute(muster, "rounds", "%d", army->rounds);
        muster_attribute(muster, "resupply", "%d", army->resupply);
        muster_attribute(muster, "ceiling", "%d", max_int(army->ceiling, army->rounds));
        muster_close(muster);
        for (int division = 0; division < rules->division_count; division++)
            if (rules->divisions[division].side == side)
                write_division(at, muster, division);
        muster_close(muster);
    }
    if (node_child(scenario, "victory"))
        muster_copy(muster, node_child(scenario, "victory"));
}
