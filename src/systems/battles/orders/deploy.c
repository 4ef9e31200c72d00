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
        return refuse(why, "%s %s not arrived.", title_of(at, unit), has_or_have(at, unit));
    return battles_may_deploy(at, unit) ||
           refuse(why, "%s %s not in reserve.", title_of(at, unit), is_or_are(at, unit));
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
    return any ||
           refuse(why, "%s %s nothing in reserve.", title_of(at, named), has_or_have(at, named));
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

/* ---- On a real table. */

/* G5, G15. A table that the scenario does not describe is taken to have an edge for each side. */
static bool has_edge(const Position *at, int unit)
{
    return rules_of(at)->force[side_of(at, unit)].edges || rules_of(at)->terrain.width == 0;
}

/* The FUP that the battalion might enter by, or NONE. */
static int fup_in_question(const Position *at, int unit)
{
    return body_at(at, unit)->placed || battles_gate_of(at, unit) != NONE
               ? NONE
               : battles_fup_for(at, unit);
}

static bool check_way_on(const Position *at, int unit, Line *why)
{
    int fup = fup_in_question(at, unit);

    return fup == NONE || has_edge(at, unit) || !battalion_at(at, fup)->traced ||
           !battalion_at(at, fup)->isolated ||
           refuse(why, "%s %s no table edge, and its FUP has no supply line (G5).",
                  title_of(at, unit), has_or_have(at, unit));
}

static bool check_told(const Position *at, const Command *command, Line *why)
{
    const Deploy *deploy = ARGS(Deploy, command);

    if (!check_reserves(at, command, why))
        return false;
    EACH_BATTALION (unit, at) {
        if (is_named(at, command, unit) && !check_way_on(at, unit, why))
            return false;
        if (is_named(at, command, unit) && is_given(deploy->scripted) &&
            (is_given(deploy->to) || battles_gate_of(at, unit) == NONE))
            return refuse(why,
                          "\"scripted\" is for a battalion that goes where the scenario puts it.");
    }
    return true;
}

/* G5: asks about the FUP's supply line, once a turn. False if the battalion has no way on. */
static bool find_way_on(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    int fup = fup_in_question(at, unit);
    Line why = {0};

    if (fup == NONE)
        return true;
    if (!battalion_at(at, fup)->traced) {
        if (is_stationed(at, fup))
            battles_reveal(ruling, fup);
        battles_trace_supply(ruling, side_of(at, unit), &(Bodies){1, {fup}});
        battalion_in(ruling, fup)->traced = true;
    }
    if (!check_way_on(at, unit, &why)) {
        refuse_after_all(ruling, &why);
        emit_text(ruling, EVERYONE, "refused", "G5", "%s It stays in reserve.", why.text);
        return false;
    }
    if (battalion_at(at, fup)->isolated)
        EMIT(ruling, EVERYONE, "isolated", "G5",
             "{fup:unit} has no supply line, so reserves enter only at their own table edge.", fup);
    return true;
}

static void apply_told(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Deploy *deploy = ARGS(Deploy, command);

    EACH_BATTALION (unit, at) {
        if (!is_named(at, command, unit) || !find_way_on(ruling, unit))
            continue;
        battalion_in(ruling, unit)->station =
            is_given(deploy->scripted) ? battles_gate_of(at, unit) : NONE;
        battles_deploy(ruling, unit, deploy->formation, deploy->to);
    }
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
#define DEPLOY_WORDS "bring on, bring {unit} on, come on, enter, hide, hidden, place, set up, land"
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
    .also = DEPLOY_WORDS,
    .small = "from reserve, battalion",
};

const Verb BATTLES_DEPLOY_TOLD = {
    .name = "deploy",
    .help =
        "Brings reserves on, at your own edge or by a FUP that has a supply line. At dawn a "
        "battalion stays hidden, and the place that you name is kept secret until it is revealed.",
    .example = "deploy 16th at \"the hotel\" in defensive",
    .flags = VERB_REFEREE,
    .args = {UNIT_ARG, FORMATION_ARG,
             [ARG(Deploy, to)] = {"to", TEXT, ARG_OPTIONAL, "at", "Where does it hide?",
                                  .also = "in"},
             FLAG_ARG(Deploy, scripted, "Just where the scenario puts it, with nobody told?")},
    .check = check_told,
    .apply = apply_told,
    .pieces = deployable,
    .list = list_plain,
    .also = DEPLOY_WORDS,
    .small = "from reserve, battalion",
};
