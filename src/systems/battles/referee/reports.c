/* The verbs of referee mode: reports from a real table. */
#include "systems/battles/referee/referee.h"

static const Domain ACT = WORDS("act", "move", "attack", "fire", "mortar", "rally", "form",
                                "limber", "dismount", "join", "hold");

/* `fire`, `attack` and `mortar` take the first of a report's arguments. */
ARGUMENTS(Report, unit, to, cover, shelled, range, stands, flanking, inside, act, formation);

static Order order_of(const Command *command)
{
    const Act *act = command->verb->data;
    const Report *report = ARGS(Report, command);
    Order order = battles_order(act ? (int)*act : report->act, report->unit, report->to);

    order.cover = report->cover;
    order.shelled = report->shelled;
    order.range = report->range;
    order.stands = report->stands;
    order.flanking = report->flanking;
    order.inside = is_given(report->inside);
    order.formation = report->formation;
    return order;
}

static bool check_report(const Position *at, const Command *command, Line *why)
{
    Order order = order_of(command);
    const Army *armies = battle_at(at)->army;
    bool shoots = order.act == ACT_FIRE || order.act == ACT_MORTAR;

    if (order.target != NONE && !shoots && order.act != ACT_ATTACK)
        return refuse(why, "Only fire, mortar and attack take an enemy.");
    if (order.formation != NONE && order.act != ACT_FORM)
        return refuse(why, "Changing formation is an action of its own: `form` (G21).");
    if (!shoots &&
        (order.range != NONE || order.stands != NONE || order.flanking != NONE || order.inside))
        return refuse(why, "Range, stands, outside-arc and inside belong to fire.");
    if (order.shelled > 0 && order.act != ACT_MOVE && order.act != ACT_ATTACK)
        return refuse(why, "Only a move or an attack can enter a barrage.");
    if (order.shelled > 0 && armies[0].falling[0] == NONE && armies[1].falling[0] == NONE)
        return refuse(why, "No barrage is falling.");
    return battles_check_order(at, &order, why);
}

static void apply_report(Ruling *ruling, const Command *command)
{
    Order order = order_of(command);

    battles_complete_report(ruling, &order);
    battles_carry_out(ruling, &order);
    battles_end_if_idle(ruling);
}

static bool forecast_report(const Position *at, const Command *command, Forecast *forecast)
{
    Order order = order_of(command);

    return battles_forecast_order(at, &order, forecast);
}

static void list_reports(const Position *at, int unit, Choices *choices)
{
    Command command = COMMAND(&BATTLES_REPORT, unit);

    for (int act = ACT_MOVE; act <= ACT_HOLD; act++) {
        ARGS_IN(Report, &command)->act = act;
        for (int formation = 0; formation < (act == ACT_FORM ? FORMATIONS : 1); formation++) {
            ARGS_IN(Report, &command)->formation = act == ACT_FORM ? formation : NONE;
            offer_checked(at, &command, choices);
        }
    }
}

static int suggest_next(const Position *at, const Command *command, int arg)
{
    Bodies pending;

    (void)command;
    battles_pending(at, &pending);
    return arg == ARG(Report, unit) && pending.count > 0 ? pending.unit[0] : NONE;
}

/* clang-format off */
#define UNIT_ARG PIECE_ARG(Report, unit, NAMED(&BATTLES_UNIT), "Which unit?", battles_fits_own_body)
#define COVER_ARG {"cover", NAMED(&BATTLES_COVER), ARG_OPTIONAL, NULL, "In what cover?"}
#define COUNT_ARG(name, least, help) {name, NUMBER(least, STANDS_LIMIT), ARG_OPTIONAL, name, help}
#define ATTACK_ARGS(flags) UNIT_ARG, \
    [ARG(Report, to)] = {"to", NAMED(&BATTLES_UNIT), flags, NULL, "Which enemy?", battles_fits_enemy}, \
    [ARG(Report, cover)] = COVER_ARG, \
    [ARG(Report, shelled)] = COUNT_ARG("shelled", 0, "How many of its stands entered a barrage?")
#define FIRE_ARGS(flags) ATTACK_ARGS(flags), \
    KEYWORD_ARG(Report, range, INCHES(0, LONGEST_RANGE), "At what range?"), \
    [ARG(Report, stands)] = COUNT_ARG("stands", 1, "How many stands can see the target?"), \
    [ARG(Report, flanking)] = COUNT_ARG("outside-arc", 0, "How many of them fire outside their front arc?"), \
    FLAG_ARG(Report, inside, "Are both in the same wood or town?")
#define TOLD(act) .check = check_report, .apply = apply_report, .pieces = battles_ready_bodies, \
    .list = battles_list_targets, .suggest = suggest_next, .forecast = forecast_report, \
    .data = &(const Act){act}
/* clang-format on */

const Verb BATTLES_REPORT = {
    .name = "report",
    .help = "Settles one unit's action, in any order of words, and the verb may be left out. The "
            "cover is the enemy's for fire and attack, and otherwise the unit's own.",
    .example = "10th fire 16th range 1 stands 2 hard inside",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {FIRE_ARGS(ARG_OPTIONAL), REQUIRED_ARG(Report, act, NAMED(&ACT), "What does it do?"),
             OPTIONAL_ARG(Report, formation, NAMED(&BATTLES_FORMATION), "Into what formation?")},
    .check = check_report,
    .apply = apply_report,
    .pieces = battles_ready_bodies,
    .list = list_reports,
    .suggest = suggest_next,
    .forecast = forecast_report,
};

const Verb BATTLES_ATTACK_TOLD = {
    .name = "attack",
    .help = "Reports a move into contact, with the enemy's cover.",
    .example = "attack 10th 16th hard",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {ATTACK_ARGS(ARG_TARGET)},
    TOLD(ACT_ATTACK),
};

const Verb BATTLES_FIRE_TOLD = {
    .name = "fire",
    .help = "Reports direct fire. Without a range, each fact is asked for.",
    .example = "fire 10th 16th range 1 stands 2 hard inside",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {FIRE_ARGS(ARG_TARGET)},
    TOLD(ACT_FIRE),
};

const Verb BATTLES_MORTAR_TOLD = {
    .name = "mortar",
    .help = "Reports indirect fire by infantry, on an enemy that a friend can see.",
    .example = "mortar 11th 16th range 5",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {FIRE_ARGS(ARG_TARGET)},
    TOLD(ACT_MORTAR),
};

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    Order order = battles_order(ACT_HOLD, ARGS(Report, command)->unit, NONE);

    return battles_check_order(at, &order, why);
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    int unit = ARGS(Report, command)->unit;

    battalion_in(ruling, parent_of(&ruling->at, unit))->deferred = true;
    EMIT(ruling, witnesses(&ruling->at, unit), "defer", "G20",
         "{unit} goes to the end of the list.", unit);
}

const Verb BATTLES_DEFER = {
    .name = "defer",
    .help = "Puts a unit at the end of those waiting to act.",
    .example = "defer 10th",
    .flags = VERB_REFEREE,
    .args = {UNIT_ARG},
    .check = check_defer,
    .apply = apply_defer,
    .suggest = suggest_next,
};

bool battles_check_listed(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Action, command)->unit;

    if (is_group(at, unit) || !is_listed(at, unit))
        return refuse(why, "%s is not a battalion or a stand in this battle.", title_of(at, unit));
    return battles_stands(at, unit).count > 0 ||
           refuse(why, "%s has been destroyed.", title_of(at, unit));
}

bool battles_fits_any(const Position *at, int unit)
{
    return !is_group(at, unit) && side_of(at, unit) != NONE && body_of(at, unit) == unit;
}

/* ---- What a barrage touches. */

ARGUMENTS(Under, unit, stands, cover);

static Stands not_yet_shelled(const Position *at, int unit)
{
    Stands clear = {0};

    EACH_STAND_OF (stand, at, unit)
        if (!(stand_at(at, stand)->beneath >> ARGS(Landing, current_step(at))->side & 1))
            clear.unit[clear.count++] = stand;
    return clear;
}

static bool check_under(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Under, command)->unit;

    if (!battles_check_listed(at, command, why))
        return false;
    if (battles_is_post(at, unit))
        return refuse(why, "%s is immune to fire (G4).", title_of(at, unit));
    return body_at(at, unit)->hidden || not_yet_shelled(at, unit).count > 0 ||
           refuse(why, "Every stand of %s has been rolled for.", title_of(at, unit));
}

static void apply_under(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Under *under = ARGS(Under, command);
    int side = ARGS(Landing, current_step(at))->side;
    int templates = battles_stacked(at, side, battles_landing_aim(at, current_step(at)));
    Stands stands = not_yet_shelled(at, under->unit);

    if (!body_at(at, under->unit)->placed)
        return;
    if (is_given(under->cover))
        battles_tell_cover(ruling, body_of(at, under->unit), under->cover);
    for (int i = 0; i < min_int(stands.count, under->stands); i++)
        battles_shell(ruling, stands.unit[i], side, max_int(templates, 1));
}

static void list_under(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    for (int side = 0; side < SIDES; side++)
        EACH_KNOWN_BODY (body, at, side)
            OFFER_CHECKED(at, choices, body, 1);
}

const Verb BATTLES_UNDER = {
    .name = "report",
    .help = "Names a unit that the template touches, and how many of its stands. The verb may be "
            "left out.",
    .example = "16th 2 hard",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {PIECE_ARG(Under, unit, NAMED(&BATTLES_UNIT), "Which unit?", battles_fits_any),
             [ARG(Under, stands)] = {"stands", NUMBER(1, STANDS_LIMIT), 0, "stands",
                                     "How many of its stands does the template touch?"},
             [ARG(Under, cover)] = COVER_ARG},
    .check = check_under,
    .apply = apply_under,
    .list = list_under,
};

/* ---- At any time. */

static bool check_spot(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Action, command)->unit;

    return battles_check_listed(at, command, why) &&
           (body_at(at, unit)->hidden || refuse(why, "%s is not hidden.", title_of(at, unit)));
}

static void apply_spot(Ruling *ruling, const Command *command)
{
    int unit = ARGS(Action, command)->unit;

    if (!body_at(&ruling->at, unit)->placed)
        EMIT(ruling, EVERYONE, "reveal", "G8", "{unit} is not on the table.", unit);
    battles_reveal(ruling, unit);
}

const Verb BATTLES_SPOT = {
    .name = "spot",
    .help = "Reveals a hidden battalion that the enemy can now see.",
    .example = "spot 16th",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Which battalion has been seen?",
                          battles_fits_any)},
    .check = check_spot,
    .apply = apply_spot,
};
