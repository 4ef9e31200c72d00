/* The referee's order of battle: adding and removing units. */
#include "systems/dba/referee/referee.h"

ARGUMENTS(Add, side, name, stands, types);
ARGUMENTS(Remove, unit, unharmed);

void dba_prompt_muster(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out,
             "Each side has its HQ. Add the battalions" TYPED(", as in: %s. Then \"done\"") ".",
             DBA_ADD.example);
}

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

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const Add *add = ARGS(Add, command);
    const Rules *rules = dba_rules(at);
    int battalion = free_battalion(at, add->side);

    if (battalion == NONE)
        return refuse(why,
                      "The %s have no room for another battalion. Save the forces with "
                      "\"muster\" and start from that file, which brings fresh room.",
                      side_title(at->world, add->side));

    Span room = rules->battalion[battalion].stands;

    if (add->stands + add->types - 1 > room.end - room.first)
        return refuse(why, "A battalion added here has at most %d stands.", room.end - room.first);
    for (int i = 0; i < rules->battalion_count; i++)
        if (dba_state(at)->battalion[i].name == add->name)
            return refuse(why, "There is a battalion of that name already.");

    int family = 0;

    for (int i = 0; i < add->types; i++)
        family |= 1 << command->list[i];
    return dba_check_mix(family, why);
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Add *add = ARGS(Add, command);
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    int index = free_battalion(at, add->side);
    int first = dba_rules(at)->battalion[index].stands.first;
    int count = add->stands + add->types - 1;

    for (int i = 0; i < count; i++)
        dba_raise(&state->stand[first + i], command->list[max_int(i - add->stands + 1, 0)]);
    state->battalion[index].name = add->name;
    state->battalion[index].leader = state->stand[first].troop == WIRE ? NONE : first;
    EMIT(ruling, EVERYONE, "add", "D3",
         "{unit} joins the {side:side}. Mark its stands {first:stand} to {last:stand}.",
         dba_battalion_unit(at, index), add->side, first, first + count - 1);
}

bool dba_check_in_play(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Subject, command)->unit;

    return dba_check_side(at, unit, dba_unit_side(at, unit), why);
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
    int unit = ARGS(Remove, command)->unit;
    bool lost = !is_given(ARGS(Remove, command)->unharmed) && current_step(at)->type != STEP_MUSTER;

    EMIT(ruling, EVERYONE, lost ? "loss" : "remove", "DH15",
         "{unit} is {lost?lost|struck off the roster}.", unit, lost);
    if (!lost) {
        strike_off(ruling, unit);
        return;
    }

    EACH_STAND (rider, dba_army(at, dba_unit_side(at, unit))) {
        int carrier = dba_stand(at, rider)->carrier;

        if (!span_holds(dba_span(at, unit), carrier) || !dba_is(at, carrier, TRANSPORTS))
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
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "For which side?"),
             REQUIRED_ARG(Add, name, TEXT, "What is it called?"),
             REQUIRED_ARG(Add, stands, NUMBER(1, BATTALION_SIZE_LIMIT),
                          "How many stands of its main type?"),
             [ARG(Add, types)] = {"types", NAMED(&DBA_TROOP), ARG_LIST | ARG_COUNTED, NULL,
                                  "Its main type, and any supports?"}},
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
    .args = {PIECE_ARG(Remove, unit, NAMED(&DBA_UNIT), "Remove what?"),
             FLAG_ARG(Remove, unharmed, "Does it leave without being lost?")},
    .check = dba_check_in_play,
    .apply = apply_remove,
};
