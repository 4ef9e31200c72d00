/* The orders that release the reserve and place arrivals (VH19, VH20). */
#include "systems/verdun/orders/orders.h"

void verdun_prompt_release(const Position *at, const Step *step, Line *out)
{
    int formation = verdun_next_reserve(at, ON_RELEASE);

    (void)step;
    if (formation != NONE)
        line_add(out,
                 "Release %s now, or " WORDED("say done to hold", "press Done to hold") " it back.",
                 verdun_formation_name(at, formation));
}

ARGUMENTS(Release, formation);

static bool check_release(const Position *at, const Command *command, Line *why)
{
    int next = verdun_next_reserve(at, ON_RELEASE);

    return given_or(ARGS(Release, command)->formation, next) == next ||
           refuse(why, "The next to be released is %s.", verdun_formation_name(at, next));
}

static void apply_release(Ruling *ruling, const Command *command)
{
    int formation = verdun_next_reserve(&ruling->at, ON_RELEASE);

    (void)command;
    verdun_call_up(ruling, formation);
    EMIT(ruling, EVERYONE, "release", "VH19", "{formation} is committed.", formation);
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_RELEASE = {
    PLAIN_VERB("release"),
    .help = "Commits the reserve corps, whole.",
    .args = {OPTIONAL_ARG(Release, formation, NAMED(&VERDUN_FORMATIONS), "Which corps?")},
    .check = check_release,
    .apply = apply_release,
    .also = "commit",
    .small = "it",
};

void verdun_prompt_arrivals(const Position *at, const Step *step, Line *out)
{
    int leaders[UNITS_LIMIT];
    int count = min_int(verdun_drafts(at, step->side, leaders), 8);
    Party party;

    line_add(out, "Waiting to come on: ");
    for (int i = 0; i < count; i++) {
        Line item = {0};

        verdun_gather_draft(at, leaders[i], UNITS_LIMIT, &party);
        line_add(&item, "%s", verdun_name(at, leaders[i]));
        if (party.count > 1)
            line_add(&item, " with %d more", party.count - 1);
        line_add_item(out, item.text, i, count, "and");
    }
    line_add(
        out,
        ". Place them, or " WORDED(
            "say done to put them nearest the enemy, as \"standing arrivals auto\" always does",
            "press Done to put them nearest the enemy") ".");
}

ARGUMENTS(Placing, force, hex, count);

static bool plan_place(const Position *at, const Placing *place, Party *party, Line *why)
{
    int formation = verdun_force_formation(at, place->force);
    int hex = place->hex;
    int leader = NONE;
    Survey survey;

    party->count = 0;
    EACH_UNIT (i, at)
        if (leader == NONE && verdun_waiting(at, i, decider(at)) &&
            (i == place->force || unit_of(at, i)->formation == formation))
            leader = i;
    if (leader == NONE)
        return refuse(why, "%s is not waiting to come on.", verdun_name(at, place->force));
    if (!verdun_may_enter(at, unit_of(at, leader), hex))
        return refuse(why, "%s comes on %s.", verdun_name(at, leader),
                      verdun_entries(at, leader).text);

    verdun_survey(at, &survey);

    int room = verdun_room(at, &survey, decider(at), hex);
    int count = given_or(place->count, 1);

    if (room < count)
        return refuse(why, "%s has room for %d more (VH11).", verdun_hex_name(at, hex), room);
    verdun_gather_draft(at, leader, given_or(place->count, formation == NONE ? 1 : room), party);
    return party->count >= count || refuse(why, "Only %d such units are waiting.", party->count);
}

static bool check_place(const Position *at, const Command *command, Line *why)
{
    Party party;

    return plan_place(at, ARGS(Placing, command), &party, why);
}

static void apply_place(Ruling *ruling, const Command *command)
{
    Party party;

    if (plan_place(&ruling->at, ARGS(Placing, command), &party, NULL))
        verdun_bring_on(ruling, &party, ARGS(Placing, command)->hex);
    verdun_repeat_routine(ruling);
}

static int place_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_drafts(at, decider(at), pieces);
}

static void list_place(const Position *at, int piece, Choices *choices)
{
    int hexes[HEXES_LIMIT];
    Survey survey;
    Party party;

    verdun_survey(at, &survey);
    verdun_gather_draft(at, piece, UNITS_LIMIT, &party);
    for (int i = 0, open = verdun_open_entries(at, &survey, piece, hexes); i < open; i++) {
        int count = min_int(party.count, verdun_room(at, &survey, decider(at), hexes[i]));

        OFFER(choices, piece, hexes[i], count > 1 ? count : NONE);
    }
}

const Verb VERDUN_PLACE = {
    .name = "place",
    .help = "Brings on a waiting unit, or as much of a formation as fits, at an entry hex.",
    .example = "place xv i2 count 4",
    .flags = VERB_PLAY,
    .args = {[ARG(Placing, force)] = {"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL,
                                      "Which unit or formation?"},
             [ARG(Placing, hex)] = {"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "at", "At which hex?"},
             [ARG(Placing, count)] = {COUNT_OF("units")}},
    .check = check_place,
    .apply = apply_place,
    .pieces = place_pieces,
    .list = list_place,
    .also = "deploy, bring on, enter, arrive, put",
    .small = TROOPS,
};

static void apply_place_rest(Ruling *ruling, const Command *command)
{
    Step step = *current_step(&ruling->at);

    apply_finish(ruling, command);
    VERDUN_ARRIVALS_ROUTINE.settle(ruling, &step);
}

const Verb VERDUN_PLACE_REST = {
    PLAIN_VERB("done"),
    .help = "Places all who are waiting at their entry hexes nearest the enemy.",
    .apply = apply_place_rest,
    .also = DONE_WORDS,
};
