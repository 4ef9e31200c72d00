/* The choices of losses, retreats and the advance (VH18), and of the French forfeit (V7). */
#include "systems/verdun/orders/orders.h"

ARGUMENTS(Victim, force);

void verdun_prompt_loss(const Position *at, const Step *step, Line *out)
{
    enum { SHOWN = 6 };
    int pieces[PIECES_LIMIT];
    int count = min_int(verdun_losable(at, step->side, pieces), SHOWN);
    bool guns = false;

    for (int i = 0; i < count; i++)
        guns |= unit_of(at, pieces[i])->arm != BATTALION;
    line_add(out, "Which unit do you lose: ");
    for (int i = 0; i < count; i++) {
        const Unit *unit = unit_of(at, pieces[i]);
        Line item = {0};

        line_add(&item, "%s%s%s%s", unit->mark != NONE ? "untried " : "",
                 unit->demoralized ? "demoralized " : "", unit->decimated ? "decimated " : "",
                 verdun_name(at, pieces[i]));
        if (refereeing(at) && guns)
            line_add(&item, " (%s%s)", domain_id(at->world, &VERDUN_ARMS, unit->arm),
                     unit->arm == BATTALION ? "" : " battery");
        if (unit->hex != NONE && unit->role == ROLE_ATTACKING)
            line_add(&item, " in %s", verdun_hex_name(at, unit->hex));
        line_add_item(out, item.text, i, count, "or");
    }
    line_add(out, "?" TYPED(" \"standing losses auto\" gives up the weakest from now on."));
}

static int loss_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_losable(at, decider(at), pieces);
}

static bool check_lose(const Position *at, const Command *command, Line *why)
{
    return verdun_first(at, ARGS(Victim, command)->force, decider(at), verdun_engaged, why) != NONE;
}

static void apply_lose(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int owed = ARGS(Owed, current_step(at))->units;
    int unit = verdun_first(at, ARGS(Victim, command)->force, decider(at), verdun_engaged, NULL);

    finish_step(ruling);
    verdun_lose(ruling, unit, owed);
}

const Verb VERDUN_LOSE = {
    .name = "lose",
    .help = "Chooses the unit that an assault costs you. Name it, or its hex.",
    .example = "lose xviii-1",
    .flags = VERB_IMPLIED,
    .args = {[ARG(Victim, force)] = {OWN_FORCE("Which unit?")}},
    .check = check_lose,
    .apply = apply_lose,
    .pieces = loss_pieces,
    .list = list_plain,
    .also = "eliminate, lost, give up, {unit} is eliminated",
};

void verdun_prompt_forfeit(const Position *at, const Step *step, Line *out)
{
    (void)at;
    line_add(out, "Pick a French battalion to eliminate: %d to go.", ARGS(Owed, step)->units);
}

static int forfeit_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, FRENCH, verdun_may_forfeit, pieces);
}

static bool check_eliminate(const Position *at, const Command *command, Line *why)
{
    return verdun_first(at, ARGS(Victim, command)->force, FRENCH, verdun_may_forfeit, why) != NONE;
}

static void apply_eliminate(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int owed = ARGS(Owed, current_step(at))->units;
    int unit = verdun_first(at, ARGS(Victim, command)->force, FRENCH, verdun_may_forfeit, NULL);

    finish_step(ruling);
    verdun_forfeit(ruling, unit, owed);
}

const Verb VERDUN_ELIMINATE = {
    .name = "eliminate",
    .help = "Picks a French battalion to pay for a missing counterattack. Name it, or its hex.",
    .example = "eliminate 72nd-1",
    .flags = VERB_IMPLIED,
    .args = {[ARG(Victim, force)] = {"unit", NAMED(&VERDUN_FORCES), ARG_PIECE,
                                     .help = "Which French battalion?"}},
    .check = check_eliminate,
    .apply = apply_eliminate,
    .pieces = forfeit_pieces,
    .list = list_plain,
    .also = "pick, lose, forfeit",
};

ARGUMENTS(Retreat, to, count);

void verdun_prompt_retreat(const Position *at, const Step *step, Line *out)
{
    Flight flight;

    verdun_plan_flight(at, step, &flight);
    line_add(out, "%s must retreat from %s, to ", verdun_party_name(at, &flight.party).text,
             verdun_hex_name(at, flight.from));
    verdun_add_hexes(at, flight.hexes, flight.count, "or", out);
    line_add(out, "." TYPED(" \"standing retreats auto\" takes the safest from now on."));
}

static bool check_retreat(const Position *at, const Command *command, Line *why)
{
    Flight flight;

    verdun_plan_flight(at, current_step(at), &flight);
    for (int i = 0; i < flight.count; i++)
        if (flight.hexes[i] == ARGS(Retreat, command)->to)
            return true;
    refuse(why, "The only ways back are ");
    verdun_add_hexes(at, flight.hexes, flight.count, "or", why);
    line_add(why, ".");
    return false;
}

static void apply_retreat(Ruling *ruling, const Command *command)
{
    const Retreat *retreat = ARGS(Retreat, command);
    Flight flight;

    verdun_plan_flight(&ruling->at, current_step(&ruling->at), &flight);
    finish_step(ruling);
    verdun_fall_back(ruling, &flight, retreat->to, given_or(retreat->count, flight.party.count));
}

static void list_retreat(const Position *at, int piece, Choices *choices)
{
    Flight flight;

    (void)piece;
    verdun_plan_flight(at, current_step(at), &flight);
    for (int i = 0; i < flight.count; i++)
        OFFER(choices, flight.hexes[i]);
}

const Verb VERDUN_RETREAT = {
    .name = "retreat",
    .help = "Chooses where beaten defenders go: as many as fit, or up to a count.",
    .example = "retreat d4",
    .flags = VERB_PLAY | VERB_IMPLIED,
    .args = {[ARG(Retreat, to)] = {"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "to", "To which hex?"},
             [ARG(Retreat, count)] = {COUNT_OF("units")}},
    .check = check_retreat,
    .apply = apply_retreat,
    .list = list_retreat,
    .also = "fall back, retire, withdraw",
    .small = TROOPS,
};

ARGUMENTS(Advance, count, with);

void verdun_prompt_advance(const Position *at, const Step *step, Line *out)
{
    Party party;

    line_add(out,
             "%s is empty. Advance with up to %d, or " WORDED(
                 "say done. \"standing advance always\" or \"never\" settles this.", "press Done."),
             verdun_hex_name(at, ARGS(Assaulted, step)->hex),
             verdun_plan_advance(at, step, &party));
}

int verdun_pick_advance(const Position *at, const Command *command, Party *party, Line *why)
{
    const Advance *advance = ARGS(Advance, command);
    int most = verdun_plan_advance(at, current_step(at), party);

    if (advance->with > 0)
        party->count = 0;
    for (int i = 0; i < advance->with; i++)
        if (!verdun_gather_more(at, command->list[i], decider(at), verdun_engaged, party, why))
            return 0;
    most = min_int(most, party->count);
    if (given_or(advance->count, most) > most)
        return refuse(why, "Only %d can advance.", most);
    return given_or(advance->count, most);
}

static bool check_advance(const Position *at, const Command *command, Line *why)
{
    Party party;

    return verdun_pick_advance(at, command, &party, why) > 0;
}

static void apply_advance(Ruling *ruling, const Command *command)
{
    int hex = ARGS(Assaulted, current_step(&ruling->at))->hex;
    Party party;
    int count = verdun_pick_advance(&ruling->at, command, &party, NULL);

    finish_step(ruling);
    verdun_advance(ruling, &party, count, hex);
}

static void list_advance(const Position *at, int piece, Choices *choices)
{
    Party party;

    (void)piece;
    for (int count = verdun_plan_advance(at, current_step(at), &party); count > 0; count--)
        OFFER(choices, count);
}

const Verb VERDUN_ADVANCE = {
    .name = "advance",
    .help = "Enters the emptied hex: with as many attackers as fit, or a count of them, or the "
            "units and stacks that you name.",
    .example = "advance count 2 with d2",
    .flags = VERB_PLAY,
    .args = {[ARG(Advance, count)] = {COUNT_OF("battalions")}, [ARG(Advance, with)] = {WITH_WHOM}},
    .check = check_advance,
    .apply = apply_advance,
    .list = list_advance,
    .preview = verdun_preview_advance,
    .also = "occupy, enter, follow up",
    .small = TROOPS ", all",
};
