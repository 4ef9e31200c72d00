/* The referee's order of battle: adding and removing units, and saving them as a scenario. */
#include "systems/dba/referee/referee.h"

#include "kit/muster.h"

#include <string.h>

enum { ADD_SIDE, ADD_NAME, ADD_STANDS, ADD_TYPES };

static int free_battalion(const Position *at, int side)
{
    const Rules *rules = dba_rules(at);

    for (int i = 0; i < rules->battalion_count; i++)
        if (rules->battalion[i].spare && rules->battalion[i].side == side &&
            dba_state(at)->battalion[i].name == NONE &&
            !domain_known(at, &DBA_BATTALION, REFEREE, i))
            return i;
    return NONE;
}

static int stands_added(const Command *command)
{
    return arg_or(command, ADD_STANDS, 1) + command->arg[ADD_TYPES] - 1;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const Rules *rules = dba_rules(at);
    int battalion = free_battalion(at, command->arg[ADD_SIDE]);

    if (battalion == NONE)
        return refuse(why,
                      "The %s have no room for another battalion. Save the forces with "
                      "\"muster\" and start from that file, which brings fresh room.",
                      side_title(at->world, command->arg[ADD_SIDE]));

    Span room = rules->battalion[battalion].stands;

    if (stands_added(command) > room.end - room.first)
        return refuse(why, "A battalion added here has at most %d stands.", room.end - room.first);
    for (int i = 0; i < rules->battalion_count; i++)
        if (dba_state(at)->battalion[i].name == command->arg[ADD_NAME])
            return refuse(why, "There is a battalion of that name already.");

    int family = 0;

    for (int i = 0; i < command->arg[ADD_TYPES]; i++)
        family |= 1 << command->list[i];
    return dba_check_mix(family, why);
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    int index = free_battalion(at, command->arg[ADD_SIDE]);
    int first = dba_rules(at)->battalion[index].stands.first;
    int count = stands_added(command);

    for (int i = 0; i < count; i++) {
        Stand *stand = &state->stand[first + i];
        int troop = command->list[max_int(i - arg_or(command, ADD_STANDS, 1) + 1, 0)];

        stand->troop = troop == DISMOUNTED ? CAVALRY : troop;
        stand->on_foot = troop == DISMOUNTED;
        stand->status = PRESENT;
    }
    state->battalion[index].name = command->arg[ADD_NAME];
    state->battalion[index].leader = state->stand[first].troop == WIRE ? NONE : first;
    EMIT(ruling, EVERYONE, "add", "D3",
         "{unit} joins the {side:side}. Mark its stands {first:stand} to {last:stand}.",
         dba_battalion_unit(at, index), command->arg[ADD_SIDE], first, first + count - 1);
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    return dba_check_side(at, command->arg[0], dba_unit_side(at, command->arg[0]), why);
}

/* A unit that is struck off never fought, so it costs its division nothing and freezes nobody. */
static void strike_off(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    int index = dba_unit_battalion(at, unit);
    Battalion *battalion = &state->battalion[index];
    Division *division = &state->division[dba_rules(at)->battalion[index].division];

    EACH_STAND (stand, dba_span(at, unit)) {
        state->stand[stand].status = ABSENT;
        state->stand[stand].carrier = NONE;
    }
    EACH_STAND (rider, dba_everyone(at))
        if (state->stand[rider].carrier != NONE && !dba_present(at, state->stand[rider].carrier))
            state->stand[rider].carrier = NONE;
    if (battalion->leader != NONE && !dba_present(at, battalion->leader))
        battalion->leader = dba_first_of(at, dba_battalion_unit(at, index), ~(1 << WIRE));
    if (division->leader != NONE && !dba_present(at, division->leader))
        division->leader = battalion->leader;
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int unit = command->arg[0];
    bool lost = !given(command, 1) && current_step(at)->type != STEP_MUSTER;

    EMIT(ruling, EVERYONE, lost ? "loss" : "remove", "DH15",
         "{unit} is {lost?lost|struck off the roster}.", unit, lost);
    if (!lost) {
        strike_off(ruling, unit);
        return;
    }

    EACH_STAND (rider, dba_army(at, dba_unit_side(at, unit))) {
        int carrier = dba_stand(at, rider)->carrier;
        Span going = dba_span(at, unit);

        if (carrier < going.first || carrier >= going.end || !dba_is(at, carrier, TRANSPORTS))
            continue;
        dba_set_down(ruling, rider, carrier, NONE);
        EMIT(ruling, EVERYONE, "unload", "D15", "{unit} is set down there.", rider);
    }

    /* All go at once, so that nobody is asked who leads the rest. */
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_present(at, stand))
            dba_edit(ruling)->stand[stand].status = LOST;
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_stand(at, stand)->status == LOST)
            dba_lose(ruling, stand);
}

const Verb DBA_ADD = {
    .name = "add",
    .help = "Adds a battalion: so many stands of the first type named, and one of each further "
            "type. Its first stand commands it.",
    .example = "add allies \"1st Essex\" 4 infantry lmg",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"side", NAMED(&SIDE_DOMAIN), 0, NULL, "For which side?", NULL},
             {"name", TEXT, 0, NULL, "What is it called?", NULL},
             {"stands", NUMBER(1, BATTALION_SIZE_LIMIT), 0, NULL,
              "How many stands of its main type?", NULL},
             {"types", NAMED(&DBA_TROOP), ARG_LIST, NULL, "Its main type, and any supports?",
              NULL}},
    .check = check_add,
    .apply = apply_add,
};

const Verb DBA_REMOVE = {
    .name = "remove",
    .help =
        "Takes a stand or battalion off the table as lost, as when its retreat is blocked. With "
        "\"unharmed\", or before play, it is struck off the roster instead.",
    .example = "remove p2",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"unit", NAMED(&DBA_UNIT), ARG_PIECE, NULL, "Remove what?", NULL},
             {"unharmed", FLAG, ARG_OPTIONAL, NULL, "Does it leave without being lost?", NULL}},
    .check = check_remove,
    .apply = apply_remove,
};

static void muster_point(Muster *muster, Point point)
{
    Line text = {0};

    line_add_inches(&text, point.x);
    line_add(&text, ",");
    line_add_inches(&text, point.y);
    muster_attribute(muster, "at", "%s", text.text);
}

/* A stand starts again where the scenario first put it; one that was added forms up at the rear. */
static void muster_stand(const Position *at, Muster *muster, int stand)
{
    const Stand *it = dba_stand(at, stand);
    const Stand *start = &dba_rules(at)->stand[stand].start;

    muster_open(muster, "stand");
    muster_attribute(muster, "type", "%s", DBA_TROOP.words[it->troop]);
    if (dba_state(at)->battalion[dba_battalion_of(at, stand)].leader == stand)
        muster_attribute(muster, "command", "yes");
    if (it->on_foot)
        muster_attribute(muster, "dismounted", "yes");
    if (start->status == PRESENT && start->carrier == NONE) {
        muster_point(muster, (Point){start->x, start->y});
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

        if (rules->battalion[i].division != division || dba_first_present(at, unit) == NONE)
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
