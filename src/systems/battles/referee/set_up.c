/* Setting up one's own game at the prompt: arrivals, artillery and objectives. */
#include "systems/battles/referee/referee.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

/* ---- G15: reserves and arrivals. */

ARGUMENTS(Arrival, unit, day, turn);

bool battles_check_arrival(const Position *at, int hour, Line *why)
{
    return hour <= turns_a_day(at) || refuse(why, "A day has %d turns.", turns_a_day(at));
}

void battles_set_arrival(Ruling *ruling, int unit, int day, int hour)
{
    const Position *at = &ruling->at;
    const Battle *battle = battle_at(at);
    Battalion *battalion = battalion_in(ruling, unit);
    int formation = body_at(at, unit)->formation;
    Audience owner = only(battalion->side);

    battles_take_off(ruling, unit);
    body_in(ruling, unit)->formation = formation;
    battles_dress(ruling, unit);
    battalion->due_day = day = given_or(day, max_int(battle->day, 1));
    battalion->due_hour = hour = given_or(hour, 0);
    battalion->arrived = day < battle->day || (day == battle->day && hour <= battle->hour);
    if (battalion->arrived)
        EMIT(ruling, owner, "arrive", "G15", "{unit} {is/are} in reserve, ready to deploy.", unit);
    else if (hour == 0)
        EMIT(ruling, owner, "due", "G15", "{unit} {is/are} due at dawn on day {day}.", unit, day);
    else
        EMIT(ruling, owner, "due", "G15", "{unit} {is/are} due on day {day}, in turn {turn}.", unit,
             day, hour);
    if (day > battles_days(at, 0))
        EMIT(ruling, owner, "late", "G9",
             "The battle ends on day {days}: `set days {day}` lengthens it.", battles_days(at, 0),
             day);
}

static bool is_meant(const Position *at, int named, int unit)
{
    return is_listed(at, unit) && battalion_at(at, unit)->arms &&
           (unit == named || battalion_at(at, unit)->group == named);
}

static bool check_arrive(const Position *at, const Command *command, Line *why)
{
    const Arrival *arrival = ARGS(Arrival, command);
    bool any = false;

    EACH_BATTALION (unit, at) {
        if (!is_meant(at, arrival->unit, unit))
            continue;
        if (!body_at(at, unit)->hidden)
            return refuse(why,
                          "%s %s been seen on the table. It may go into reserve at night (G13).",
                          title_of(at, unit), has_or_have(at, unit));
        any = true;
    }
    if (!any)
        return refuse(why, "%s is not a battalion or a battlegroup in this battle.",
                      title_of(at, arrival->unit));
    return battles_check_arrival(at, arrival->turn, why);
}

static void apply_arrive(Ruling *ruling, const Command *command)
{
    const Arrival *arrival = ARGS(Arrival, command);

    EACH_BATTALION (unit, &ruling->at)
        if (is_meant(&ruling->at, arrival->unit, unit))
            battles_set_arrival(ruling, unit, arrival->day, arrival->turn);
}

const Verb BATTLES_ARRIVE = {
    .name = "arrive",
    .help = "Keeps a hidden battalion or battlegroup off the table until a day and turn. With "
            "neither, it is in reserve now.",
    .example = "arrive 10th day 2 turn 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Arrival, unit, NAMED(&BATTLES_UNIT), "Which battalion or battlegroup?"),
             KEYWORD_ARG(Arrival, day, NUMBER(1, DAYS_LIMIT), "On which day?"),
             KEYWORD_ARG(Arrival, turn, NUMBER(1, HOURS_LIMIT), "In which turn of the day?")},
    .check = check_arrive,
    .apply = apply_arrive,
    .also = "due, start in reserve, keep {unit} in reserve, put {unit} in reserve",
    .small = "dawn",
};

/* ---- G6: a side's guns. */

ARGUMENTS(Guns, side, quality, templates, rounds, resupply, ceiling);

static bool check_artillery(const Position *at, const Command *command, Line *why)
{
    const Guns *guns = ARGS(Guns, command);
    int rounds = given_or(guns->rounds, battle_at(at)->army[guns->side].rounds);

    if (guns->quality == AIRCRAFT)
        return refuse(why, "Artillery is poor, average or good. Aircraft are `set %s air 2`.",
                      at->world->system->sides[guns->side]);
    return given_or(guns->ceiling, rounds) >= rounds ||
           refuse(why, "The ceiling cannot be under the %d rounds in hand (G6).", rounds);
}

/* What is left out stays as it was, unless the guns would then be of no use. */
static void apply_artillery(Ruling *ruling, const Command *command)
{
    const Guns *guns = ARGS(Guns, command);
    Army *army = &battle_in(ruling)->army[guns->side];

    army->quality = given_or(guns->quality, army->quality);
    army->templates = given_or(guns->templates, max_int(army->templates, 1));
    army->resupply = given_or(guns->resupply, army->resupply);
    army->rounds =
        given_or(guns->rounds, army->rounds > 0 ? army->rounds : given_or(guns->resupply, 0));
    army->ceiling =
        given_or(guns->ceiling, max_int(army->ceiling, max_int(army->rounds, army->resupply)));
    army->rounds = min_int(army->rounds, army->ceiling);

    Line stock =
        line_of("The %s have %s artillery: %d template%s and %d round%s",
                side_title(ruling->at.world, guns->side), BATTLES_QUALITY.words[army->quality],
                army->templates, plural(army->templates), army->rounds, plural(army->rounds));
    Line text =
        line_of("%s, with %d more each night up to %d.", stock.text, army->resupply, army->ceiling);

    line_add(&stock, ", with no resupply.");
    retell_story(ruling, (Event){"artillery", "G6", EVERYONE, text.text, true},
                 army->resupply > 0 ? text.text : stock.text);
}

const Verb BATTLES_ARTILLERY = {
    .name = "artillery",
    .help = "Gives a side its off-table guns.",
    .example = "artillery allies good templates 2 rounds 30 resupply 10 ceiling 40",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Guns, side, NAMED(&SIDE_DOMAIN), "For which side?"),
             OPTIONAL_ARG(Guns, quality, NAMED(&BATTLES_QUALITY), "Of what quality?"),
             KEYWORD_ARG(Guns, templates, NUMBER(0, TEMPLATES_LIMIT), "How many templates?",
                         .also = "battery"),
             KEYWORD_ARG(Guns, rounds, NUMBER(0, 999), "How many rounds in hand?"),
             KEYWORD_ARG(Guns, resupply, NUMBER(0, 999), "How many more each night?",
                         .also = "rounds a day, rounds per day, a day, per day, a night"),
             KEYWORD_ARG(Guns, ceiling, NUMBER(0, 999), "At most how many in hand?",
                         .also = "maximum, up to")},
    .check = check_artillery,
    .apply = apply_artillery,
    .also = "{side} has|have {rounds} rounds of artillery|ammunition, {side} has|have {templates} "
            "templates, {side} has|have {quality} artillery",
    .small = "artillery",
};

/* ---- GH15: objectives. */

ARGUMENTS(Goal, name, worth, holder);

/* The objective of this name, or else a spare one, or else NONE. */
static int objective_named(const Position *at, int name)
{
    const Rules *rules = rules_of(at);

    EACH_OBJECTIVE (i, at)
        if (battles_names_place(at, name, rules->objectives[i].place))
            return i;
    for (int i = rules->first_spare_objective; i < rules->objective_count; i++)
        if (!is_objective(at, i))
            return i;
    return NONE;
}

static bool check_objective(const Position *at, const Command *command, Line *why)
{
    int objective = objective_named(at, ARGS(Goal, command)->name), count = 0;

    EACH_OBJECTIVE (i, at)
        count += i != objective;
    if (count >= OBJECTIVES_LIMIT)
        return refuse(why, "A battle has at most %d objectives.", OBJECTIVES_LIMIT);
    if (objective == NONE)
        return refuse(
            why,
            "There is no room for another objective. `muster` these, and start from the file.");
    return is_objective(at, objective) || ARGS(Goal, command)->worth != 0 ||
           refuse(why, "There is no such objective to drop.");
}

static void apply_objective(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Goal *goal = ARGS(Goal, command);
    int objective = objective_named(at, goal->name);
    Holding *holding = holding_in(ruling, objective);
    bool typed = objective >= rules_of(at)->first_spare_objective;

    if (!is_objective(at, objective))
        *holding = (Holding){.holder = NONE, .name = goal->name, .worth = 1, .first_holder = NONE};
    holding->worth = given_or(goal->worth, holding->worth);
    if (is_given(goal->holder))
        holding->holder = holding->first_holder = goal->holder;
    if (typed && holding->worth == 0) {
        emit_text(ruling, EVERYONE, "objective", "GH15", "No longer an objective: %s.",
                  objective_title(at, objective));
        *holding = (Holding){NONE, NONE, NONE, NONE};
        return;
    }
    emit_text(ruling, EVERYONE, "objective", "GH15", "Objective: %s, worth %d, held by %s%s.",
              objective_title(at, objective), battles_worth(at, objective),
              holding->holder == NONE ? "nobody" : "the ",
              holding->holder == NONE ? "" : side_title(at->world, holding->holder));
}

const Verb BATTLES_OBJECTIVE = {
    .name = "objective",
    .help = "Names a place that scores for whoever holds it at the end, or changes one. A worth of "
            "0 drops it.",
    .example = "objective \"the bridge\" worth 5 held axis",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Goal, name, TEXT, "What is the place called?",
                          .among = &BATTLES_LANDMARK),
             [ARG(Goal, worth)] = {"worth", NUMBER(0, 99), ARG_OPTIONAL, "worth",
                                   "What is it worth?",
                                   .also = "points, victory points, vp, value"},
             [ARG(Goal, holder)] = {"holder", NAMED(&SIDE_DOMAIN), ARG_OPTIONAL, "held",
                                    "Who holds it?", .also = "held by"}},
    .check = check_objective,
    .apply = apply_objective,
    .also = "add objective, add an objective, {name} is worth {worth}, {name} is an objective",
};
