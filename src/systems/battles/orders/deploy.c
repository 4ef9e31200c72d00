/* G15: the verb that brings reserves on, in each mode. */
#include "systems/battles/orders/orders.h"

enum { GATE_CHOICES = 4 };

static bool is_named(const Position *at, const Command *command, int unit)
{
    int named = ARGS(Deploy, command)->unit;

    return named == unit ||
           (battalion_at(at, unit)->group == named && battles_may_deploy(at, unit));
}

static bool check_ready(const Position *at, int unit, Line *why)
{
    if (!battalion_at(at, unit)->arrived)
        return refuse(why, "%s has not arrived.", title_of(at, unit));
    return battles_may_deploy(at, unit) || refuse(why, "%s is not in reserve.", title_of(at, unit));
}

static bool check_reserves(const Position *at, const Command *command, Line *why)
{
    int named = ARGS(Deploy, command)->unit;
    bool any = false;

    if (!battles_check_own(at, named, why))
        return false;
    if (is_stand(at, named))
        return refuse(why, "A stand deploys with its battalion.");
    EACH_BATTALION (unit, at) {
        if (is_named(at, command, unit) && !check_ready(at, unit, why))
            return false;
        any |= is_named(at, command, unit);
    }
    return any || refuse(why, "%s has nothing in reserve.", title_of(at, named));
}

static bool check_deploy(const Position *at, const Command *command, Line *why)
{
    if (!check_reserves(at, command, why))
        return false;
    EACH_BATTALION (unit, at)
        if (is_named(at, command, unit) &&
            !battles_check_entry(at, unit, ARGS(Deploy, command)->to, why))
            return false;
    return true;
}

static void apply_deploy(Ruling *ruling, const Command *command)
{
    const Deploy *deploy = ARGS(Deploy, command);

    EACH_BATTALION (unit, &ruling->at)
        if (is_named(&ruling->at, command, unit))
            battles_deploy(ruling, unit, deploy->formation, deploy->to);
}

static int deployable(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == decider(at) && battles_may_deploy(at, unit))
            pieces[count++] = unit;
    return count;
}

static void offer_entry(const Position *at, int unit, int spot, Choices *choices)
{
    Command command = COMMAND(&BATTLES_DEPLOY, unit);

    ARGS_IN(Deploy, &command)->to = spot;
    if (check_ready(at, unit, NULL) && battles_check_entry(at, unit, spot, NULL))
        offer_command(choices, &command);
}

/* The usual place, four round the scenario's, and each road that leaves an own edge. */
static void list_entries(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = rules_of(at);
    int gate = battles_gate_of(at, unit);

    offer_entry(at, unit, NONE, choices);
    for (int i = 0; gate != NONE && rules->entries[unit].leeway >= INCH && i < GATE_CHOICES; i++)
        offer_entry(
            at, unit,
            spot_of(point_step(battles_locate(at, gate, (Point){0, 0}), i * FACINGS / GATE_CHOICES,
                               rules->entries[unit].leeway * 3 / 4 / 10 * 10)),
            choices);
    for (int i = 0; i < rules->roads.junction_count; i++)
        if (battles_on_own_edge(at, decider(at), rules->roads.junctions[i]))
            offer_entry(at, unit, spot_of(rules->roads.junctions[i]), choices);
}

/* clang-format off */
#define UNIT_ARG \
    PIECE_ARG(Deploy, unit, NAMED(&BATTLES_UNIT), "Deploy which battalion or battlegroup?", \
              battles_fits_own)
#define FORMATION_ARG [ARG(Deploy, formation)] = \
    {"formation", NAMED(&BATTLES_FORMATION), ARG_OPTIONAL, "in", "In what formation?"}
/* clang-format on */

const Verb BATTLES_DEPLOY = {
    .name = "deploy",
    .help =
        "Brings reserves on: where the scenario says the first time, and later at your own edge or "
        "by the FUP. At the first dawn it also shifts a battalion that starts on the table.",
    .example = "deploy 10th 12,20 in assault",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG, FORMATION_ARG,
             [ARG(Deploy, to)] = {"to", SPOT(&BATTLES_PLACE), ARG_OPTIONAL | ARG_TARGET, "at",
                                  "Where?", battles_fits_place}},
    .check = check_deploy,
    .apply = apply_deploy,
    .pieces = deployable,
    .list = list_entries,
    .preview = battles_preview_unopposed,
};

const Verb BATTLES_DEPLOY_TOLD = {
    .name = "deploy",
    .help =
        "Brings reserves on, at your own edge or by a FUP that has a supply line. At dawn a "
        "battalion stays hidden, and the place that you name is kept secret until it is revealed.",
    .example = "deploy 16th at \"the hotel\" in defensive",
    .flags = VERB_REFEREE,
    .args = {UNIT_ARG, FORMATION_ARG,
             [ARG(Deploy, to)] = {"to", TEXT, ARG_OPTIONAL, "at", "Where does it hide?"}},
    .check = check_reserves,
    .apply = apply_deploy,
    .pieces = deployable,
    .list = list_plain,
};
