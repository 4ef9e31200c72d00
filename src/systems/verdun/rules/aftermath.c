/* What the owners choose after an assault: losses, retreats and the advance (VH18). */
#include "systems/verdun/rules/rules.h"

/* ---- Losses. The step's argument is how many are owed. */

static bool engaged(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->role != ROLE_IDLE ||
           (why && refuse(why, "%s took no part in this assault.", verdun_name(at, unit)));
}

/* How a unit came to be where it is makes no difference to losing it. */
static bool equal_losses(Unit a, Unit b)
{
    a.moved = b.moved;
    a.balked = b.balked;
    return verdun_alike(&a, &b);
}

/* One of each kind of unit that the side could lose. */
static int losable(const Position *at, int side, int *units)
{
    int count = 0;

    for (int i = 0, leaders = verdun_leaders(at, side, engaged, units); i < leaders; i++) {
        int other = 0;

        while (other < count && !equal_losses(*unit_of(at, units[other]), *unit_of(at, units[i])))
            other++;
        if (other == count)
            units[count++] = units[i];
    }
    return count;
}

static int loss_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return losable(at, decider(at), pieces);
}

static int loss_ways(const Position *at, const Step *step)
{
    int pieces[PIECES_LIMIT];

    return step->arg[0] > 0 ? losable(at, step->side, pieces) : 0;
}

static void lose(Ruling *ruling, int unit, int owed)
{
    verdun_eliminate(ruling, unit, "VH18");
    if (owed > 1)
        push_step(ruling, routine_step(STEP_LOSS, unit_of(&ruling->at, unit)->side, owed - 1));
}

/* What can best be spared: battalions before guns, and the weak, the broken and the untried. */
static int spareness(const Unit *unit)
{
    return 8 * (unit->arm == BATTALION) + 4 * unit->decimated + 2 * unit->demoralized +
           (unit->mark != NONE);
}

static void settle_loss(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int pieces[PIECES_LIMIT];
    int best = NONE;

    for (int i = 0, count = losable(at, step->side, pieces); i < count; i++)
        if (best == NONE || spareness(unit_of(at, pieces[i])) > spareness(unit_of(at, best)))
            best = pieces[i];
    if (best != NONE)
        lose(ruling, best, step->arg[0]);
}

const Routine VERDUN_LOSS_ROUTINE = {TOPIC_LOSSES, loss_ways, settle_loss};

void verdun_prompt_loss(const Position *at, const Step *step, Line *out)
{
    enum { SHOWN = 6 };
    int pieces[PIECES_LIMIT];
    int count = min_int(losable(at, step->side, pieces), SHOWN);

    line_add(out, "Which unit do you lose: ");
    for (int i = 0; i < count; i++) {
        const Unit *unit = unit_of(at, pieces[i]);
        Line item = {0};

        line_add(&item, "%s%s%s%s", unit->mark != NONE ? "untried " : "",
                 unit->demoralized ? "demoralized " : "", unit->decimated ? "decimated " : "",
                 verdun_name(at, pieces[i]));
        if (unit->hex != NONE && unit->role == ROLE_ATTACKING)
            line_add(&item, " in %s", verdun_hex_name(at, unit->hex));
        line_add_item(out, item.text, i, count, "or");
    }
    line_add(out, "? \"standing losses auto\" gives up the weakest from now on.");
}

static bool check_lose(const Position *at, const Command *command, Line *why)
{
    Party party;

    party.count = 0;
    return verdun_gather(at, command->arg[0], decider(at), engaged, &party, why);
}

static void apply_lose(Ruling *ruling, const Command *command)
{
    int owed = current_step(&ruling->at)->arg[0];
    Party party;

    party.count = 0;
    verdun_gather(&ruling->at, command->arg[0], decider(&ruling->at), engaged, &party, NULL);
    finish_step(ruling);
    lose(ruling, party.unit[0], owed);
}

static void list_lose(const Position *at, int piece, Choices *choices)
{
    (void)at;
    OFFER(choices, piece);
}

const Verb VERDUN_LOSE = {
    .name = "lose",
    .help = "Chooses the unit that an assault costs you. Name it, or its hex.",
    .example = "lose xviii-1",
    .flags = VERB_IMPLIED,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL, "Which unit?", verdun_own_force}},
    .check = check_lose,
    .apply = apply_lose,
    .pieces = loss_pieces,
    .list = list_lose,
};

/* Shifts the first `count` of a party by one hex, out of the fight. */
static void shift(Ruling *ruling, const Party *party, int count, int to)
{
    for (int i = 0; i < count; i++) {
        edit_unit(ruling, party->unit[i])->hex = to;
        edit_unit(ruling, party->unit[i])->role = ROLE_IDLE;
    }
    verdun_enter(ruling, unit_of(&ruling->at, party->unit[0])->side, to);
}

/* ---- Retreats. The step's argument is the hex that was assaulted. */

typedef struct Flight {
    Party party;
    Survey survey;
    int hexes[HEX_DIRECTIONS];
    int count;
} Flight;

/* Toward home, or else sideways; never overstacked, or into an enemy zone that lacks a friend. */
static void plan_flight(const Position *at, const Step *step, Flight *flight)
{
    const unsigned char *home = rules_of(at)->home[step->side];
    int from = step->arg[0];

    verdun_with_role(at, step->side, ROLE_DEFENDING, &flight->party);
    verdun_survey(at, &flight->survey);
    flight->count = 0;
    for (int nearer = 1; nearer >= 0 && flight->count == 0; nearer--) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int to = rules_of(at)->grid.neighbours[from][direction];

            if (to != NONE && home[from] - home[to] == nearer &&
                verdun_room(at, &flight->survey, step->side, to) > 0 &&
                (!enemy_controls(&flight->survey, step->side, to) || flight->survey.hex[to].units))
                flight->hexes[flight->count++] = to;
        }
    }
}

static int retreat_ways(const Position *at, const Step *step)
{
    Flight flight;

    plan_flight(at, step, &flight);
    return flight.party.count == 0 ? 0 : max_int(flight.count, 1);
}

static void fall_back(Ruling *ruling, const Step *step, const Flight *flight, int to, int wanted)
{
    int count = min_int(min_int(wanted, flight->party.count),
                        verdun_room(&ruling->at, &flight->survey, step->side, to));

    EMIT(ruling, EVERYONE, "retreat", "VH18",
         "{count|unit falls|units fall} back from {from:hex} to {to:hex}.", count, step->arg[0],
         to);
    shift(ruling, &flight->party, count, to);
    push_step(ruling, routine_step(STEP_RETREAT, step->side, step->arg[0]));
}

static int safety(const Position *at, const Survey *survey, int side, int hex)
{
    return going_at(at, hex)->defence - 100 * verdun_enemy_neighbours(at, survey, side, hex);
}

static void settle_retreat(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int best = NONE;
    Flight flight;

    plan_flight(at, step, &flight);
    for (int i = 0; i < flight.count; i++)
        if (best == NONE || safety(at, &flight.survey, step->side, flight.hexes[i]) >
                                safety(at, &flight.survey, step->side, best))
            best = flight.hexes[i];
    if (best != NONE) {
        fall_back(ruling, step, &flight, best, flight.party.count);
        return;
    }
    EMIT(ruling, EVERYONE, "trapped", "VH18", "There is no way back from {hex}.", step->arg[0]);
    for (int i = 0; i < flight.party.count; i++)
        verdun_eliminate(ruling, flight.party.unit[i], "VH18");
}

const Routine VERDUN_RETREAT_ROUTINE = {TOPIC_RETREATS, retreat_ways, settle_retreat};

static void add_refuges(const Position *at, const Flight *flight, Line *out)
{
    for (int i = 0; i < flight->count; i++)
        line_add_item(out, verdun_hex_name(at, flight->hexes[i]), i, flight->count, "or");
    line_add(out, ".");
}

void verdun_prompt_retreat(const Position *at, const Step *step, Line *out)
{
    Flight flight;

    plan_flight(at, step, &flight);
    verdun_add_party(at, &flight.party, out);
    line_add(out, " must retreat from %s, to ", verdun_hex_name(at, step->arg[0]));
    add_refuges(at, &flight, out);
    line_add(out, " \"standing retreats auto\" takes the safest from now on.");
}

static bool check_retreat(const Position *at, const Command *command, Line *why)
{
    Flight flight;

    plan_flight(at, current_step(at), &flight);
    for (int i = 0; i < flight.count; i++)
        if (flight.hexes[i] == command->arg[RETREAT_TO])
            return true;
    refuse(why, "The only ways back are ");
    add_refuges(at, &flight, why);
    return false;
}

static void apply_retreat(Ruling *ruling, const Command *command)
{
    Step step = *current_step(&ruling->at);
    Flight flight;

    plan_flight(&ruling->at, &step, &flight);
    finish_step(ruling);
    fall_back(ruling, &step, &flight, command->arg[RETREAT_TO],
              arg_or(command, 1, flight.party.count));
}

static void list_retreat(const Position *at, int piece, Choices *choices)
{
    Flight flight;

    (void)piece;
    plan_flight(at, current_step(at), &flight);
    for (int i = 0; i < flight.count; i++)
        OFFER(choices, flight.hexes[i]);
}

const Verb VERDUN_RETREAT = {
    .name = "retreat",
    .help = "Chooses where beaten defenders go: as many as fit, or up to a count.",
    .example = "retreat d4",
    .flags = VERB_PLAY | VERB_IMPLIED,
    .args = {{"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "to", "To which hex?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many units?"}},
    .check = check_retreat,
    .apply = apply_retreat,
    .list = list_retreat,
};

/* ---- The advance. The step's argument is the hex that was assaulted. */

enum { ADVANCE_FROM = 1 };

/* The attackers who might enter, and how many of them fit. */
static int plan_advance(const Position *at, const Step *step, Party *party)
{
    Survey survey;

    verdun_with_role(at, step->side, ROLE_ATTACKING, party);
    verdun_survey(at, &survey);
    return min_int(party->count, verdun_room(at, &survey, step->side, step->arg[0]));
}

static int advance_ways(const Position *at, const Step *step)
{
    Party party;

    return plan_advance(at, step, &party) > 0 ? 2 : 0;
}

static void advance(Ruling *ruling, const Party *party, int count, int hex)
{
    EMIT(ruling, EVERYONE, "advance", "VH18",
         "{count|battalion advances|battalions advance} into "
         "{to:hex}.",
         count, hex);
    shift(ruling, party, count, hex);
}

static void settle_advance(Ruling *ruling, const Step *step)
{
    Party party;
    int most = plan_advance(&ruling->at, step, &party);

    if (policy_of(&ruling->at, step->side, TOPIC_ADVANCE) == POLICY_ALWAYS)
        advance(ruling, &party, most, step->arg[0]);
}

const Routine VERDUN_ADVANCE_ROUTINE = {TOPIC_ADVANCE, advance_ways, settle_advance};

void verdun_prompt_advance(const Position *at, const Step *step, Line *out)
{
    Party party;

    line_add(out,
             "%s is empty. Advance with up to %d, or say done. \"standing advance always\" or "
             "\"never\" settles this.",
             verdun_hex_name(at, step->arg[0]), plan_advance(at, step, &party));
}

/* How many advance, from the front of the party; 0 if the command is refused. */
static int pick_advance(const Position *at, const Command *command, Party *party, Line *why)
{
    int most = plan_advance(at, current_step(at), party);

    if (command->arg[ADVANCE_FROM] > 0)
        party->count = 0;
    for (int i = 0; i < command->arg[ADVANCE_FROM]; i++)
        if (!verdun_gather(at, command->list[i], decider(at), engaged, party, why))
            return 0;
    most = min_int(most, party->count);
    if (arg_or(command, ADVANCE_COUNT, most) > most)
        return refuse(why, "Only %d can advance.", most);
    return arg_or(command, ADVANCE_COUNT, most);
}

static bool check_advance(const Position *at, const Command *command, Line *why)
{
    Party party;

    return pick_advance(at, command, &party, why) > 0;
}

static void apply_advance(Ruling *ruling, const Command *command)
{
    int hex = current_step(&ruling->at)->arg[0];
    Party party;
    int count = pick_advance(&ruling->at, command, &party, NULL);

    finish_step(ruling);
    advance(ruling, &party, count, hex);
}

static void list_advance(const Position *at, int piece, Choices *choices)
{
    Party party;

    (void)piece;
    for (int count = plan_advance(at, current_step(at), &party); count > 0; count--)
        OFFER(choices, count);
}

const Verb VERDUN_ADVANCE = {
    .name = "advance",
    .help = "Enters the emptied hex: with as many attackers as fit, or a count of them, or the "
            "units and stacks that you name.",
    .example = "advance count 2 with d2",
    .flags = VERB_PLAY,
    .args = {{"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many battalions?"},
             {"with", NAMED(&VERDUN_FORCES), ARG_OPTIONAL | ARG_LIST, "with", "With whom?",
              verdun_own_force}},
    .check = check_advance,
    .apply = apply_advance,
    .list = list_advance,
};
