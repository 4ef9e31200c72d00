/* The referee's order of battle: adding and removing units. */
#include "systems/dba/referee/referee.h"

#include "kit/lists.h"

#include <string.h>

ARGUMENTS(Add, side, name, stands, types, ground);
ARGUMENTS(Remove, unit, unharmed);

static bool has_named_battalion(const Position *at)
{
    for (int i = 0; i < dba_rules(at)->battalion_count; i++)
        if (dba_state(at)->battalion[i].name != NONE)
            return true;
    return false;
}

/* It is shown again at each change, so the advice is left out once it has been followed. */
void dba_prompt_muster(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out, "The %s attack, %s a bombardment, for %d turn%s. Objectives: ",
             side_title(at->world, dba_attacker(at)),
             dba_opens_with_bombardment(at) ? "after" : "without", dba_turns(at),
             plural(dba_turns(at)));
    dba_list_objectives(at, out);
    if (has_named_battalion(at)) {
        line_add(out, "." TYPED(" \"done\" starts the game."));
        return;
    }
    line_add(out,
             ". Each side has its HQ. Add the battalions" TYPED(
                 ", as in: %s. \"attacker\", \"bombardment %s\", \"turns\", \"objective\" and "
                 "\"drop\" change the rest. Then \"done\"") ".",
             DBA_ADD.example, dba_opens_with_bombardment(at) ? "no" : "yes");
}

/* What the referee may name. */
static const Domain NAMEABLE = {"battalion or objective", JOINED(&DBA_BATTALION, &DBA_OBJECTIVE)};

/* A scenario's battalion has its letter in its title, so its bare name is tested too. */
static bool check_name(const Position *at, int name, int except, Line *why)
{
    char wanted[KEY_SIZE], taken[KEY_SIZE];

    text_fold(names_text(at->world->names, name), wanted);
    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        text_fold(dba_battalion_name(at, i), taken);
        if (i != except && domain_known(at, &DBA_BATTALION, REFEREE, i) && !strcmp(wanted, taken))
            return refuse(why, "There is a battalion of that name already.");
    }

    /* A battalion may be called by the letter that it has, or is about to get. */
    if (except != NONE && domain_find(at->world, &DBA_BATTALION, wanted) == except)
        return true;
    return roster_check_name(at, &DBA_UNIT, name, NONE, why);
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
    if (!check_name(at, add->name, battalion, why))
        return false;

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
    dba_note_ground(ruling, dba_battalion_unit(at, index), add->ground);
    state->battalion[index].leader = state->stand[first].troop == WIRE ? NONE : first;
    if (count == 1)
        EMIT(ruling, EVERYONE, "add", "D3",
             "{unit} {joins/join} the {side:side}. Mark the stand {first:stand}.",
             dba_battalion_unit(at, index), add->side, first);
    else
        EMIT(ruling, EVERYONE, "add", "D3",
             "{unit} {joins/join} the {side:side}. Mark the stands {first:stand} to {last:stand}.",
             dba_battalion_unit(at, index), add->side, first, first + count - 1);
}

/* "4 infantry", "2 field batteries", "1 stand of wire". */
static Line stands_of(const Position *at, int troop, int count)
{
    const char *title = domain_title(at, &DBA_TROOP, troop);
    int length = (int)strlen(title);

    if (among(troop, 1 << GURKHA | 1 << COSSACK | 1 << WIRE))
        return line_of("%d stand%s of %s", count, plural(count), title);
    if (troop == FLAME)
        return line_of("%d flamethrower%s", count, plural(count));
    if (count == 1 || among(troop, 1 << INFANTRY | 1 << STURMTRUPPE | 1 << CAVALRY |
                                       1 << DISMOUNTED | 1 << HEADQUARTERS | 1 << AIRCRAFT))
        return line_of("%d %s", count, title);
    return title[length - 1] == 'y' ? line_of("%d %.*sies", count, length - 1, title)
                                    : line_of("%d %ss", count, title);
}

static void describe_add(const Position *at, const Command *command, Line *out)
{
    const Add *add = ARGS(Add, command);
    int counts[TROOPS] = {0}, troops[TROOPS], kinds = 0;

    for (int i = 0; i < add->types; i++) {
        if (counts[command->list[i]] == 0)
            troops[kinds++] = command->list[i];
        counts[command->list[i]] += i == 0 ? add->stands : 1;
    }
    line_add(out, "add \"%s\" to the %s, with ", names_text(at->world->names, add->name),
             side_title(at->world, add->side));
    for (int i = 0; i < kinds; i++)
        line_add_item(out, stands_of(at, troops[i], counts[troops[i]]).text, i, kinds, "and");
    if (is_given(add->ground))
        line_add(out, ", %s", dba_ground_phrase(add->ground));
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
         "{unit} {is/are} {lost?lost|struck off the roster}.", unit, lost);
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
    .also = "{side} have|has|get {stands} called|named {name}, {side} have|has|get {name} with "
            "{stands}, "
            "{side} get {stands}, give {side}",
    .small = "also, stands, companies, squadrons, plus, battalion of",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_PHRASED,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "For which side?"),
             REQUIRED_ARG(Add, name, TEXT, "What is it called?",
                          .also = "called, named, battalion called, battalion named"),
             REQUIRED_ARG(Add, stands, NUMBER(1, BATTALION_SIZE_LIMIT),
                          "How many stands of its main type?"),
             [ARG(Add, types)] = {"types", NAMED(&DBA_TROOP), ARG_LIST | ARG_COUNTED, NULL,
                                  "Its main type, and any supports?"},
             [ARG(Add, ground)] = {"ground", NAMED(&DBA_GROUND), ARG_OPTIONAL | ARG_KEYED, "in",
                                   "On what ground does it start?"}},
    .check = check_add,
    .apply = apply_add,
    .describe = describe_add,
};

const Verb DBA_REMOVE = {
    .name = "remove",
    .help =
        "Takes a stand or battalion off the table as lost, as when its retreat is blocked. With "
        "\"unharmed\", or before play, it is struck off the roster instead.",
    .example = "remove p2",
    .also = "destroy, eliminate, lose, delete, take off, {unit} die, {unit} is "
            "destroyed|lost|dead|killed|eliminated|removed|gone, {unit} "
            "cannot retreat",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {PIECE_ARG(Remove, unit, NAMED(&DBA_UNIT), "Remove what?"),
             FLAG_ARG(Remove, unharmed, "Does it leave without being lost?")},
    .check = dba_check_in_play,
    .apply = apply_remove,
};

static const int *name_at(const Position *at, int member)
{
    int battalions = dba_rules(at)->battalion_count;

    return member < battalions ? &dba_state(at)->battalion[member].name
                               : &dba_state(at)->objective_name[member - battalions];
}

ARGUMENTS(NewName, unit, name);

static bool check_rename(const Position *at, const Command *command, Line *why)
{
    const NewName *rename = ARGS(NewName, command);

    return roster_check_rename(at, command, why) &&
           (rename->unit >= dba_rules(at)->battalion_count ||
            roster_is_called(at, &DBA_BATTALION, rename->unit, rename->name) ||
            check_name(at, rename->name, rename->unit, why));
}

const Verb DBA_RENAME = {
    .name = "rename",
    .help = "Gives a battalion or an objective another name. Its id stays the same.",
    .example = "rename a to \"2nd Essex\"",
    .also = "call {unit} objective {name}, {unit} is|are called {name}",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(NewName, unit, NAMED(&NAMEABLE), "Rename what?"),
             [ARG(NewName, name)] = {"name", TEXT, 0, "to", "What is it to be called?",
                                     .also = "as"}},
    .check = check_rename,
    .apply = roster_rename,
    .data = &(const Renaming){name_at},
};

/* ---- Who leads. */

static bool leads_division(const Position *at, int stand)
{
    const Division *division = &dba_state(at)->division[dba_division_of(at, stand)];

    return dba_leader(at, stand) == stand && division->leaderless;
}

static bool check_leader(const Position *at, const Command *command, Line *why)
{
    int stand = ARGS(Subject, command)->unit;
    bool vacant = dba_state(at)->battalion[dba_battalion_of(at, stand)].frozen;

    if (!dba_is_manned(at, stand))
        return refuse(why, "%s cannot lead.", dba_label(at, stand));
    return vacant || leads_division(at, stand) || at->state->turn == 0 ||
           refuse(why,
                  "A new leader is named before play, or when the old one has just fallen (D8).");
}

static void apply_leader(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int stand = ARGS(Subject, command)->unit;
    int battalion = dba_battalion_of(at, stand);
    Division *division = &dba_edit(ruling)->division[dba_division_of(at, stand)];

    if (leads_division(at, stand) || division->leader == dba_leader(at, stand)) {
        division->leader = stand;
        EMIT(ruling, EVERYONE, "command", "D9", "{leader:stand} leads {division}.", stand,
             dba_division_of(at, stand));
    }
    dba_edit(ruling)->battalion[battalion].leader = stand;
    EMIT(ruling, EVERYONE, "command", "D8", "{leader:stand} leads {unit}.", stand,
         dba_battalion_unit(at, battalion));
}

const Verb DBA_LEADER = {
    .name = "leader",
    .help = "Names a battalion's command stand: before play, or as the nearest to one that has "
            "just fallen. If division HQ has fallen, name the nearest command stand.",
    .example = "leader a3",
    .corrects = "successor",
    .also =
        "{unit} lead, {unit} take over, {unit} take command, {unit} is nearest, {unit} command, "
        "{unit} is the command stand, {unit} is the leader|commander|nearest, {unit} is the new "
        "leader|commander, {unit} is in command",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {PIECE_ARG(Subject, unit, NAMED(&DBA_STAND), "Which stand leads?")},
    .check = check_leader,
    .apply = apply_leader,
};
