/* The verbs of referee mode: reports from a real table, and changes to the order of battle. */
#include "systems/battles/rules/rules.h"

static const Domain ACT = WORDS("act", "move", "attack", "fire", "mortar", "rally", "form",
                                "limber", "dismount", "join", "hold");

/* `fire`, `attack` and `mortar` take the first of a report's arguments. */
enum { UNIT, TO, COVER, SHELLED, RANGE, STANDS, FLANKING, INSIDE, WHAT, FORMATION };

static Order order_of(const Command *command)
{
    const Act *act = command->verb->data;
    Order order =
        battles_order(act ? (int)*act : command->arg[WHAT], command->arg[UNIT], command->arg[TO]);

    order.cover = command->arg[COVER];
    order.shelled = command->arg[SHELLED];
    order.range = command->arg[RANGE];
    order.stands = command->arg[STANDS];
    order.flanking = command->arg[FLANKING];
    order.inside = given(command, INSIDE);
    order.formation = command->arg[FORMATION];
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
        command.arg[WHAT] = act;
        for (int formation = 0; formation < (act == ACT_FORM ? FORMATIONS : 1); formation++) {
            command.arg[FORMATION] = act == ACT_FORM ? formation : NONE;
            battles_offer_checked(at, &command, choices);
        }
    }
}

static int suggest_next(const Position *at, const Command *command, int arg)
{
    Bodies pending;

    (void)command;
    battles_pending(at, &pending);
    return arg == UNIT && pending.count > 0 ? pending.unit[0] : NONE;
}

/* clang-format off */
#define UNIT_ARG {"unit", NAMED(&BATTLES_UNIT), ARG_PIECE, NULL, "Which unit?", battles_fits_own_body}
#define ENEMY_ARG(flags) {"to", NAMED(&BATTLES_UNIT), flags, NULL, "Which enemy?", battles_fits_enemy}
#define COVER_ARG {"cover", NAMED(&BATTLES_COVER), ARG_OPTIONAL, NULL, "In what cover?"}
#define COUNT_ARG(name, least, help) {name, NUMBER(least, STANDS_LIMIT), ARG_OPTIONAL, name, help}
#define SHELLED_ARG COUNT_ARG("shelled", 0, "How many of its stands entered a barrage?")
#define FIRE_ARGS \
    {"range", INCHES(0, LONGEST_RANGE), ARG_OPTIONAL, "range", "At what range?"}, \
    COUNT_ARG("stands", 1, "How many stands can see the target?"), \
    COUNT_ARG("outside-arc", 0, "How many of them fire outside their front arc?"), \
    {"inside", FLAG, ARG_OPTIONAL, NULL, "Are both in the same wood or town?"}
#define TOLD(act) check_report, apply_report, battles_ready_bodies, battles_list_targets, suggest_next, \
    forecast_report, &(const Act){act}
/* clang-format on */

const Verb BATTLES_REPORT = {
    "report",
    "Settles one unit's action, in any order of words, and the verb may be left out. The cover is "
    "the enemy's for fire and attack, and otherwise the unit's own.",
    "10th fire 16th range 1 stands 2 hard inside",
    VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    {UNIT_ARG,
     ENEMY_ARG(ARG_OPTIONAL),
     COVER_ARG,
     SHELLED_ARG,
     FIRE_ARGS,
     {"act", NAMED(&ACT), 0, NULL, "What does it do?"},
     {"formation", NAMED(&BATTLES_FORMATION), ARG_OPTIONAL, NULL, "Into what formation?"}},
    check_report,
    apply_report,
    battles_ready_bodies,
    list_reports,
    suggest_next,
    forecast_report,
};

const Verb BATTLES_ATTACK_TOLD = {
    "attack",
    "Reports a move into contact, with the enemy's cover.",
    "attack 10th 16th hard",
    VERB_REFEREE | VERB_REPORT,
    {UNIT_ARG, ENEMY_ARG(ARG_TARGET), COVER_ARG, SHELLED_ARG},
    TOLD(ACT_ATTACK),
};

const Verb BATTLES_FIRE_TOLD = {
    "fire",
    "Reports direct fire. Without a range, each fact is asked for.",
    "fire 10th 16th range 1 stands 2 hard inside",
    VERB_REFEREE | VERB_REPORT,
    {UNIT_ARG, ENEMY_ARG(ARG_TARGET), COVER_ARG, SHELLED_ARG, FIRE_ARGS},
    TOLD(ACT_FIRE),
};

const Verb BATTLES_MORTAR_TOLD = {
    "mortar",
    "Reports indirect fire by infantry, on an enemy that a friend can see.",
    "mortar 11th 16th range 5",
    VERB_REFEREE | VERB_REPORT,
    {UNIT_ARG, ENEMY_ARG(ARG_TARGET), COVER_ARG, SHELLED_ARG, FIRE_ARGS},
    TOLD(ACT_MORTAR),
};

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    Order order = battles_order(ACT_HOLD, command->arg[UNIT], NONE);

    return battles_check_order(at, &order, why);
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    int unit = command->arg[UNIT];

    battalion_in(ruling, parent_of(&ruling->at, unit))->deferred = true;
    EMIT(ruling, witnesses(&ruling->at, unit), "defer", "G20",
         "{unit} goes to the end of the list.", unit);
}

const Verb BATTLES_DEFER = {
    "defer",      "Puts a unit at the end of those waiting to act.",
    "defer 10th", VERB_REFEREE,
    {UNIT_ARG},   check_defer,
    apply_defer,  .suggest = suggest_next,
};

static bool check_listed(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[0];

    if (is_group(at, unit) || !domain_known(at, &BATTLES_UNIT, REFEREE, unit))
        return refuse(why, "%s is not a battalion or a stand in this battle.", title_of(at, unit));
    return battles_stands(at, unit).count > 0 ||
           refuse(why, "%s has been destroyed.", title_of(at, unit));
}

static bool fits_any(const Position *at, int unit)
{
    return !is_group(at, unit) && side_of(at, unit) != NONE && body_of(at, unit) == unit;
}

/* ---- What a barrage touches. */

enum { UNDER_STANDS = 1, UNDER_COVER };

static Stands not_yet_shelled(const Position *at, int unit)
{
    Stands stands = battles_stands(at, unit);
    Stands clear = {0};

    EACH (stand, stands)
        if (!(stand_at(at, stand)->beneath >> current_step(at)->arg[0] & 1))
            clear.unit[clear.count++] = stand;
    return clear;
}

static bool check_under(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[UNIT];

    if (!check_listed(at, command, why))
        return false;
    if (battles_is_post(at, unit))
        return refuse(why, "%s is immune to fire (G4).", title_of(at, unit));
    return body_at(at, unit)->hidden || not_yet_shelled(at, unit).count > 0 ||
           refuse(why, "Every stand of %s has been rolled for.", title_of(at, unit));
}

static void apply_under(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Step *step = current_step(at);
    int unit = command->arg[UNIT];
    int aim =
        battle_at(at)->army[step->arg[0]].falling[clamp_int(step->arg[1], 0, TEMPLATES_LIMIT - 1)];
    Stands stands = not_yet_shelled(at, unit);

    if (!body_at(at, unit)->placed)
        return;
    if (given(command, UNDER_COVER))
        battles_tell_cover(ruling, body_of(at, unit), command->arg[UNDER_COVER]);
    for (int i = 0; i < min_int(stands.count, command->arg[UNDER_STANDS]); i++)
        battles_shell(ruling, stands.unit[i], step->arg[0],
                      max_int(battles_stacked(at, step->arg[0], aim), 1));
}

static void list_under(const Position *at, int piece, Choices *choices)
{
    Bodies bodies;

    (void)piece;
    for (int side = 0; side < SIDES; side++) {
        battles_known_bodies(at, side, &bodies);
        EACH (body, bodies)
            battles_offer_checked(at, (const Command[]){COMMAND(&BATTLES_UNDER, body, 1)}, choices);
    }
}

const Verb BATTLES_UNDER = {
    "report",
    "Names a unit that the template touches, and how many of its stands. The verb may be left out.",
    "16th 2 hard",
    VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    {{"unit", NAMED(&BATTLES_UNIT), ARG_PIECE, NULL, "Which unit?", fits_any},
     {"stands", NUMBER(1, STANDS_LIMIT), 0, "stands",
      "How many of its stands does the template touch?"},
     COVER_ARG},
    check_under,
    apply_under,
    .list = list_under,
};

/* ---- At any time. */

static bool check_spot(const Position *at, const Command *command, Line *why)
{
    return check_listed(at, command, why) &&
           (body_at(at, command->arg[0])->hidden ||
            refuse(why, "%s is not hidden.", title_of(at, command->arg[0])));
}

static void apply_spot(Ruling *ruling, const Command *command)
{
    if (!body_at(&ruling->at, command->arg[0])->placed)
        EMIT(ruling, EVERYONE, "reveal", "G8", "{unit} is not on the table.", command->arg[0]);
    battles_reveal(ruling, command->arg[0]);
}

const Verb BATTLES_SPOT = {
    "spot",
    "Reveals a hidden battalion that the enemy can now see.",
    "spot 16th",
    VERB_ANY_TIME | VERB_REFEREE,
    {{"unit", NAMED(&BATTLES_UNIT), 0, NULL, "Which battalion has been seen?", fits_any}},
    check_spot,
    apply_spot,
};

static void apply_remove(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int unit = command->arg[0];
    int parent = parent_of(at, unit);
    Stands stands = unit == parent ? battles_members(at, parent, false) : battles_stands(at, unit);
    Battalion *battalion = battalion_in(ruling, parent);

    EMIT(ruling, EVERYONE, "remove", "G3", "{unit} is taken out of the battle.", unit);
    if (stands.count == battles_members(at, parent, false).count) {
        battles_take_off(ruling, parent);
        battalion->listed = battalion->arrived = false;
    }
    EACH (stand, stands) {
        battles_strike_off(ruling, stand);
        *stand_in(ruling, stand) = (Stand){.battalion = NONE, .lost = true};
    }
    battalion->dawn = max_int(battalion->dawn - stands.count, 0);
    battles_regroup(ruling, parent);
}

const Verb BATTLES_REMOVE = {
    "remove",
    "Takes a battalion or a stand out of the order of battle. It is no casualty.",
    "remove 11th",
    VERB_ANY_TIME | VERB_REFEREE,
    {{"unit", NAMED(&BATTLES_UNIT), 0, NULL, "Remove what?", fits_any}},
    check_listed,
    apply_remove,
};
