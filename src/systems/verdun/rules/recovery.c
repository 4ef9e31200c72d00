/* How shaken units recover: by resting off the map, or by rallying on it (VH15, V5). */
#include "systems/verdun/rules/rules.h"

void verdun_send_to_rest(Ruling *ruling, int index)
{
    Unit *unit = edit_unit(ruling, index);

    verdun_lift(unit, RESTING);
    unit->due = ruling->state->turn + figures_of(&ruling->at)->rest_turns;
    EMIT(ruling, EVERYONE, "rest", "VH15",
         "{unit} leaves the map to rest, and comes back whole on turn {turn}.", index, unit->due);
}

static bool at_home(const Position *at, const Unit *unit)
{
    return rules_of(at)->home[unit->side][unit->hex] == 0;
}

static bool may_rest(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    if (!shaken(unit))
        return why && refuse(why, "%s is whole and in good order, and needs no rest (VH15).",
                             verdun_name(at, index));
    if (at_home(at, unit) && unit->fired == NOT_FIRED)
        return true;
    return verdun_may_move(at, index, why);
}

static bool pick_resters(const Position *at, const Command *command, Party *party, Line *why)
{
    party->count = 0;
    if (given(command, 0))
        return verdun_gather(at, command->arg[0], decider(at), may_rest, party, why) &&
               verdun_take(at, command->arg[0], command->arg[1], may_rest, party, why);

    if (given(command, 1))
        return refuse(why, "A count needs a unit, stack or formation to take it from.");
    EACH_UNIT (i, at)
        if (in_play_for(unit_of(at, i), decider(at)) && unit_of(at, i)->demoralized &&
            may_rest(at, i, NULL))
            party->unit[party->count++] = i;
    return party->count > 0 || refuse(why, "No demoralized unit can go to rest now.");
}

static bool check_rest(const Position *at, const Command *command, Line *why)
{
    Party party;

    if (!pick_resters(at, command, &party, why))
        return false;
    for (int i = 0; i < party.count; i++)
        if (at_home(at, unit_of(at, party.unit[i])))
            return true;
    return verdun_can_approach(at, &party, rules_of(at)->home[decider(at)]) ||
           refuse(why, "There is no way nearer to %s this turn.",
                  decider(at) == GERMAN ? "the north edge" : "Verdun");
}

/* Sends off those who are home, and keeps the others in the party. */
static void leave_map(Ruling *ruling, Party *party)
{
    int kept = 0;

    for (int i = 0; i < party->count; i++) {
        if (at_home(&ruling->at, unit_of(&ruling->at, party->unit[i])))
            verdun_send_to_rest(ruling, party->unit[i]);
        else
            party->unit[kept++] = party->unit[i];
    }
    party->count = kept;
}

static void apply_rest(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Party party;

    pick_resters(at, command, &party, NULL);
    leave_map(ruling, &party);
    verdun_approach(ruling, &party, rules_of(at)->home[decider(at)]);
    leave_map(ruling, &party);
}

static int rest_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, decider(at), may_rest, pieces);
}

static void list_rest(const Position *at, int piece, Choices *choices)
{
    Command command = COMMAND(&VERDUN_REST, piece);

    if (check_rest(at, &command, NULL))
        offer_command(choices, &command);
}

const Verb VERDUN_REST = {
    .name = "rest",
    .help = "Sends demoralized or decimated units toward home: row 1 for the Germans, Verdun for "
            "the French. Those that get there leave the map, and come back whole. Alone, it sends "
            "every demoralized unit.",
    .example = "rest d2",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE | ARG_OPTIONAL, NULL,
              "Which unit, stack or formation?", verdun_own_force},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many units?"}},
    .check = check_rest,
    .apply = apply_rest,
    .pieces = rest_pieces,
    .list = list_rest,
};

/* On a real table the die comes first, so that the question is asked only when it matters. */
static bool rallies(Ruling *ruling, const Survey *survey, int index)
{
    const Position *at = &ruling->at;
    const Unit *unit = unit_of(at, index);
    const char *name = verdun_name(at, index);

    if (!unit->demoralized || unit->moved || unit->busy)
        return false;
    if (!refereeing(at))
        return verdun_enemy_neighbours(at, survey, unit->side, unit->hex) == 0 &&
               verdun_roll_rally(ruling, unit->side, name);
    return verdun_roll_rally(ruling, unit->side, name) &&
           ask(ruling, unit->side, (Type)FLAG, "Did %s stay still, with no enemy beside it?", name);
}

void verdun_rally(Ruling *ruling, const Step *step)
{
    Survey survey;

    verdun_survey(&ruling->at, &survey);
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->side != step->side)
            continue;
        if (unit->status == ON_MAP && rallies(ruling, &survey, i)) {
            unit->demoralized = false;
            EMIT(ruling, EVERYONE, "rally", "VH15", "{unit} rallies to good order.", i);
        }
        unit->busy = false;
    }
}
