/* G3: adding to the order of battle, and removing from it. */
#include "systems/battles/referee/referee.h"

#include "kit/roster.h"

ARGUMENTS(Add, side, arm, stands, morale, mobility, gun, plate, formation, name, group, day, turn);

/* How a battalion starts: on the table in one of the formations, or off it. */
enum { IN_RESERVE = FORMATIONS };
static const Domain STANCE = WORDS_ALSO("formation", BATTLES_FORMATION_WORDS ", dug in, entrenched",
                                        "march", "assault", "defensive", "reserve");

static bool starts_off_table(const Add *add)
{
    return add->formation == IN_RESERVE || is_given(add->day) || is_given(add->turn);
}

static int battalion_named(const Position *at, const Add *add)
{
    EACH_BATTALION (unit, at)
        if (is_listed(at, unit) && roster_is_called(at, &BATTLES_UNIT, unit, add->name))
            return unit;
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
    for (int unit = rules_of(at)->first_group; unit < rules_of(at)->unit_count; unit++)
        if (side_of(at, unit) == NONE ||
            (side_of(at, unit) == side && roster_is_called(at, &BATTLES_UNIT, unit, name)))
            return unit;
    return NONE;
}

/* The unused stands that bear an added battalion's id. One from the scenario borrows the last. */
static Stands spare_stands(const Position *at, int battalion)
{
    const Rules *rules = rules_of(at);
    bool borrows = rules->entries[battalion].node != NULL;
    int room = STANDS_LIMIT - battles_members(at, battalion, false).count -
               battles_members(at, battalion, true).count;
    Stands spare = {0};

    for (int owner = borrows ? rules->first_stand - 1 : battalion;
         owner == battalion ? !borrows : borrows && side_of(at, owner) == NONE; owner--) {
        int first = rules->first_group - (rules->first_stand - owner) * rules->spare_stands;

        for (int unit = first; unit < first + rules->spare_stands && spare.count < room; unit++)
            if (stand_at(at, unit)->battalion == NONE && !stand_at(at, unit)->lost)
                spare.unit[spare.count++] = unit;
    }
    return spare;
}

static bool check_kind(const Add *add, Line *why)
{
    bool armour = add->arm == ARM_ARMOUR;

    if (is_given(add->mobility) && armour != (add->mobility >= SLOW))
        return refuse(
            why,
            "Armour is slow, medium, fast or wheeled; the rest are foot, motor or halftrack (G1).");
    bool light_gun = add->arm == ARM_FIELD_GUN && add->gun == LIGHT;

    if (!armour && ((is_given(add->gun) && !light_gun) || is_given(add->plate)))
        return refuse(why, "Only armour has a grade of gun and plate (G1).");
    if (add->arm >= ARM_C_OPS && (given_or(add->stands, 1) > 1 || is_given(add->group)))
        return refuse(why, "C Ops and the FUP are each one stand, outside any battlegroup.");
    return true;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const Add *add = ARGS(Add, command);
    int known = battalion_named(at, add);
    int unit = known == NONE ? spare_battalion(at) : known;

    if (!check_kind(add, why))
        return false;
    if (unit == NONE)
        return refuse(
            why,
            "There is no room for another battalion. `muster` these, and start from the file.");
    if (known != NONE && (side_of(at, known) != add->side || battles_is_post(at, known) ||
                          add->arm >= ARM_C_OPS || !battalion_at(at, known)->arms))
        return refuse(why, "%s %s in the battle already, and cannot take these stands.",
                      title_of(at, known), is_or_are(at, known));
    if (given_or(add->stands, 1) > spare_stands(at, unit).count)
        return refuse(why, "%s has room for %d more stands, and no battalion for over %d.",
                      names_text(at->world->names, add->name), spare_stands(at, unit).count,
                      STANDS_LIMIT);
    if (starts_off_table(add) && known != NONE && !body_at(at, known)->hidden)
        return refuse(why, "%s %s been seen on the table.", title_of(at, known),
                      has_or_have(at, known));
    if (!battles_check_arrival(at, add->turn, why))
        return false;
    return !is_given(add->group) || group_named(at, add->side, add->group) != NONE ||
           refuse(why, "There is no room for another battlegroup.");
}

static int raise_battalion(Ruling *ruling, const Add *add)
{
    const Rules *rules = rules_of(&ruling->at);
    int unit = spare_battalion(&ruling->at);
    int division = 0;

    while (rules->divisions[division].side != add->side)
        division++;
    *battalion_in(ruling, unit) = (Battalion){.listed = true,
                                              .name = add->name,
                                              .side = add->side,
                                              .division = division,
                                              .group = NONE,
                                              .morale = rules->divisions[division].morale,
                                              .arrived = true,
                                              .whereabouts = NONE,
                                              .station = NONE,
                                              .task = NONE};
    body_in(ruling, unit)->placed = true;
    return unit;
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Add *add = ARGS(Add, command);
    const Position *at = &ruling->at;
    int unit = battalion_named(at, add);
    int arm = add->arm;
    int count = given_or(add->stands, 1);
    bool armour = arm == ARM_ARMOUR;

    if (unit == NONE)
        unit = raise_battalion(ruling, add);

    Battalion *battalion = battalion_in(ruling, unit);
    Stands spare = spare_stands(at, unit);
    Line kind = {0};

    battalion->morale = given_or(add->morale, battalion->morale);
    battalion->dawn += count;
    if (arm < ARM_C_OPS && add->formation != IN_RESERVE)
        body_in(ruling, unit)->formation = given_or(add->formation, body_at(at, unit)->formation);
    if (is_given(add->group)) {
        battalion->group = group_named(at, battalion->side, add->group);
        if (side_of(at, battalion->group) == NONE)
            *group_in(ruling, battalion->group) = (Battlegroup){battalion->side, add->group};
    }
    for (int i = 0; i < count; i++)
        *stand_in(ruling, spare.unit[i]) = (Stand){
            unit, arm, given_or(add->mobility, usual_mobility(arm)),
            given_or(add->gun, armour ? MIDDLING : 0), given_or(add->plate, armour ? MIDDLING : 0)};
    battles_dress(ruling, unit);
    battles_describe_stand(at, spare.unit[0], &kind);
    emit_text(ruling, EVERYONE, "add", "G3", "%s (%s) musters %d %s.", title_of(at, unit),
              rules_of(at)->entries[unit].id, count, kind.text);
    if (is_given(add->gun) != is_given(add->plate) && armour)
        EMIT(ruling, EVERYONE, "default", "G1",
             "Its {gun?plate|gun} was not given, and so is medium.", is_given(add->gun));
    if (starts_off_table(add))
        battles_set_arrival(ruling, unit, add->day, add->turn);
}

static int suggest_arm(const Position *at, const Command *command, int arg)
{
    (void)at;
    return arg == ARG(Add, arm) && ARGS(Add, command)->gun == LIGHT ? ARM_FIELD_GUN : NONE;
}

const Verb BATTLES_ADD = {
    .name = "add",
    .help = "Adds a battalion: hidden on the table, in `reserve`, or to arrive on a `day` and "
            "`turn`. Add to the same name again to give it more kinds of stand.",
    .example = "add allies \"2nd Irish Guards\" armour 3 experienced assault gun medium plate "
               "medium group Guards",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "For which side?"),
             REQUIRED_ARG(Add, arm, NAMED(&BATTLES_ARM), "What kind of stand?"),
             OPTIONAL_ARG(Add, stands, NUMBER(1, 99), "How many stands?", .also = "company"),
             OPTIONAL_ARG(Add, morale, NAMED(&BATTLES_MORALE), "Of what morale?"),
             OPTIONAL_ARG(Add, mobility, NAMED(&BATTLES_MOBILITY), "With what transport or speed?",
                          .also = "speed, transport"),
             KEYWORD_ARG(Add, gun, NAMED(&BATTLES_GRADE), "With what gun?"),
             KEYWORD_ARG(Add, plate, NAMED(&BATTLES_GRADE), "With what armour?",
                         .also = "armour, armor"),
             OPTIONAL_ARG(Add, formation, NAMED(&STANCE), "In what formation, or in reserve?"),
             REQUIRED_ARG(Add, name, TEXT, "What is it called?", is_battalion,
                          .also = "called, named, battalion called, battalion named, unit called",
                          .among = &BATTLES_UNIT),
             KEYWORD_ARG(Add, group, TEXT, "In which battlegroup?", is_group,
                         .also = "battlegroup, battle group", .among = &BATTLES_UNIT),
             KEYWORD_ARG(Add, day, NUMBER(1, DAYS_LIMIT), "Arriving on which day?"),
             KEYWORD_ARG(Add, turn, NUMBER(1, HOURS_LIMIT), "Arriving in which turn of the day?")},
    .check = check_add,
    .apply = apply_add,
    .suggest = suggest_arm,
    .also = "give {name} a|an, add {arm} to {name}, add {arm} stand|company to {name}, add {side} "
            "sherman = tanks, add {side} "
            "tiger-ii|king-tiger = tanks slow gun super-heavy plate super-heavy",
    .small = "arrive, due, dawn, company, stand",
};

static void apply_remove(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int unit = ARGS(Action, command)->unit;
    int parent = parent_of(at, unit);
    Stands stands = unit == parent ? battles_members(at, parent, false) : battles_stands(at, unit);
    Battalion *battalion = battalion_in(ruling, parent);

    EMIT(ruling, EVERYONE, "remove", "G3", "{unit} {is/are} taken out of the battle.", unit);
    if (stands.count == battles_members(at, parent, false).count) {
        battles_take_off(ruling, parent);
        battalion->listed = battalion->arrived = false;
    }
    EACH (stand, stands) {
        battles_strike_off(ruling, stand);
        *stand_in(ruling, stand) = (Stand){.battalion = NONE, .lost = true};
    }
    battalion->dawn = max_int(battalion->dawn - stands.count, 0);
    battles_regroup(ruling, parent);
}

const Verb BATTLES_REMOVE = {
    .name = "remove",
    .help = "Takes a battalion or a stand out of the order of battle. It is no casualty.",
    .example = "remove 11th",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Remove what?", battles_fits_any)},
    .check = battles_check_listed,
    .apply = apply_remove,
    .also = "delete",
};

static const int *name_at(const Position *at, int unit)
{
    if (is_stand(at, unit))
        return NULL;
    return is_group(at, unit) ? &group_at(at, unit)->name : &battalion_at(at, unit)->name;
}

const Verb BATTLES_RENAME =
    RENAME_VERB(&BATTLES_UNIT, name_at, "rename 10th to \"10th Battalion\"");
