/* The verbs for actions in play mode. Each is turned into an Order, for the rules to judge. */
#include "systems/battles/orders/orders.h"

#include "kit/lists.h"

ARGUMENTS(Move, unit, to, by, back);
ARGUMENTS(Fire, unit, to, unsupported);
ARGUMENTS(Form, unit, formation, facing);

enum { HQ_GAP = 3 * INCH };

static bool is_body(const Position *at, int unit)
{
    return side_of(at, unit) != NONE && body_of(at, unit) == unit &&
           battles_stands(at, unit).count > 0;
}

bool battles_fits_own(const Position *at, int unit)
{
    return side_of(at, unit) == decider(at) && (is_group(at, unit) || is_body(at, unit));
}

bool battles_fits_own_body(const Position *at, int unit)
{
    return !is_group(at, unit) && battles_fits_own(at, unit);
}

bool battles_fits_enemy(const Position *at, int unit)
{
    return !is_group(at, unit) && side_of(at, unit) != decider(at) && in_sight(at, unit) &&
           is_body(at, unit);
}

bool battles_fits_place(const Position *at, int place)
{
    int unit = unit_of_place(at, place);

    return unit == NONE || battles_fits_enemy(at, unit) || battles_fits_own(at, unit);
}

static Order order_of(const Command *command)
{
    const Move *move = ARGS(Move, command);
    const Form *form = ARGS(Form, command);
    Order order =
        battles_order(*(const Act *)command->verb->data, ARGS(Action, command)->unit, NONE);

    if (order.act == ACT_MOVE) {
        order.goal = move->to;
        order.distance = move->by;
        order.backing = is_given(move->back);
    } else if (order.act == ACT_FORM) {
        order.formation = form->formation;
        order.goal = form->facing;
    } else {
        order.target = ARGS(Action, command)->to;
        order.unsupported = order.act == ACT_FIRE && is_given(ARGS(Fire, command)->unsupported);
    }
    return order;
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    Order order = order_of(command);

    return battles_check_order(at, &order, why);
}

static void apply_order(Ruling *ruling, const Command *command)
{
    Order order = order_of(command);

    battles_carry_out(ruling, &order);
    battles_end_if_idle(ruling);
}

static bool forecast_order(const Position *at, const Command *command, Forecast *forecast)
{
    Order order = order_of(command);

    return battles_forecast_order(at, &order, forecast);
}

void battles_list_targets(const Position *at, int unit, Choices *choices)
{
    if (!battles_fights(at, unit))
        return;

    Bodies enemies;

    battles_enemies_in_range(at, unit, &enemies);
    EACH (enemy, enemies)
        OFFER_CHECKED(at, choices, unit, enemy);
}

/* ---- Marching several battalions with one order. */

/* The bodies that can set off, each for `shared` or else for its own goal, the nearest first so
 * that they clear the road for the rest. Without any, says why the last could not. */
static int marchers(const Position *at, const Order *shared, Order orders[PIECES_LIMIT], Line *why)
{
    int ready[PIECES_LIMIT];
    int64_t distances[PIECES_LIMIT];
    int count = 0;

    for (int i = 0, total = battles_ready_bodies(at, ready); i < total; i++) {
        Order order = shared ? *shared : battles_order(ACT_MOVE, NONE, NONE);
        Point from = anchor_of(at, ready[i]);

        order.unit = ready[i];
        if (!shared)
            order.goal = body_at(at, ready[i])->goal;
        if (shared ? parent_at(at, ready[i])->group != shared->unit : order.goal == NONE)
            continue;
        if (!battles_check_order(at, &order, why))
            continue;

        int64_t distance = battles_fights(at, order.unit)
                               ? point_distance_squared(from, battles_locate(at, order.goal, from))
                               : INT64_MAX;
        int place = count++;

        for (; place > 0 && distances[place - 1] > distance; place--) {
            orders[place] = orders[place - 1];
            distances[place] = distances[place - 1];
        }
        orders[place] = order;
        distances[place] = distance;
    }
    return count;
}

/* An HQ that marches with others stops short of the foremost battalion of its battlegroup. */
static void keep_station(const Position *at, Order *order)
{
    Point from = anchor_of(at, order->unit);
    Point goal = battles_locate(at, order->goal, from);
    int group = parent_at(at, order->unit)->group;

    if (battles_fights(at, order->unit) || group == NONE)
        return;
    EACH_BATTALION (unit, at)
        if (battalion_at(at, unit)->group == group && body_at(at, unit)->placed &&
            battles_fights(at, unit))
            order->distance = max_int(
                order->distance, max_int(point_distance(from, goal) -
                                             point_distance(anchor_of(at, unit), goal) - HQ_GAP,
                                         0));
    if (order->distance == 0)
        order->act = ACT_HOLD;
}

static void march(Ruling *ruling, const Order *shared)
{
    Order orders[PIECES_LIMIT];
    int count = marchers(&ruling->at, shared, orders, NULL);

    for (int i = 0; i < count; i++) {
        int distance = orders[i].distance;

        if (distance == NONE)
            keep_station(&ruling->at, &orders[i]);
        if (battles_check_order(&ruling->at, &orders[i], NULL))
            battles_carry_out(ruling, &orders[i]);
        if (orders[i].distance != distance)
            body_in(ruling, orders[i].unit)->goal = orders[i].goal;
    }
    battles_end_if_idle(ruling);
}

static bool check_move(const Position *at, const Command *command, Line *why)
{
    Order order = order_of(command);
    Order orders[PIECES_LIMIT];

    if (!is_group(at, order.unit))
        return battles_check_order(at, &order, why);
    if (!battles_check_own(at, order.unit, why))
        return false;
    refuse(why, "No battalion of %s has this action left.", title_of(at, order.unit));
    return marchers(at, &order, orders, why) > 0;
}

static void apply_move(Ruling *ruling, const Command *command)
{
    Order order = order_of(command);

    if (is_group(&ruling->at, order.unit))
        march(ruling, &order);
    else
        apply_order(ruling, command);
}

/* Each landmark, the nearest enemy, and the four points of the compass. */
static void list_moves(const Position *at, int unit, Choices *choices)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    int enemy = battles_nearest_enemy(at, decider(at), outline_of(at, unit), NULL);
    Order order = battles_order(ACT_HOLD, unit, NONE);
    int goals[CHOICES_LIMIT];
    int count = 0;

    if (!battles_moves_as_one(at, unit))
        return;
    for (int i = 0; i < terrain->place_count && count < CHOICES_LIMIT / 2; i++)
        if (terrain->places[i].shape < 0 || terrain->shapes[terrain->places[i].shape].kind != WATER)
            goals[count++] = place_of_landmark(i);
    if (enemy != NONE)
        goals[count++] = place_of_unit(at, enemy);
    for (int point = 0; point < COMPASS_POINTS; point += 2)
        goals[count++] = point;
    for (int i = 0; i < count; i++) {
        order.goal = goals[i];
        if (battles_check_course(at, &order, NULL))
            OFFER(choices, unit, goals[i]);
    }
}

static bool check_continue(const Position *at, const Command *command, Line *why)
{
    Order orders[PIECES_LIMIT];

    (void)command;
    refuse(why, "Nothing that has this action is on its way anywhere.");
    return marchers(at, NULL, orders, why) > 0;
}

static void apply_continue(Ruling *ruling, const Command *command)
{
    (void)command;
    march(ruling, NULL);
}

static void list_formations(const Position *at, int unit, Choices *choices)
{
    int gap = 0;
    int enemy = is_measured(at, unit)
                    ? battles_nearest_enemy(at, decider(at), outline_of(at, unit), &gap)
                    : NONE;

    for (int formation = 0; formation < FORMATIONS; formation++) {
        OFFER_CHECKED(at, choices, unit, formation);
        if (enemy != NONE && gap <= LONGEST_RANGE && formation != MARCH)
            OFFER_CHECKED(at, choices, unit, formation, place_of_unit(at, enemy));
    }
}

/* clang-format off */
#define UNIT_ARG PIECE_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Which unit?", battles_fits_own_body)
#define ENEMY_ARG TARGET_ARG(Action, to, NAMED(&BATTLES_UNIT), "Which enemy?", battles_fits_enemy)
#define FORMATION_ARG \
    REQUIRED_ARG(Form, formation, NAMED(&BATTLES_FORMATION), "March, assault or defensive?")
#define FORM_WORDS \
    "reform, re-form, form up, change, change formation, deploy, go into, dig in = defensive"
#define ACTION(act, lister) .check = check_order, .apply = apply_order, \
    .pieces = battles_ready_bodies, .list = (lister), .preview = battles_preview_action, \
    .data = &(const Act){act}
/* clang-format on */

const Verb BATTLES_MOVE = {
    .name = "move",
    .help = "Moves a battalion, a battlegroup or a detachable stand toward a place, a unit, a "
            "point or a point of the compass. In March it takes the roads if they are quicker. "
            "`back` keeps its facing.",
    .example = "move 1st-brigade bridge",
    .flags = VERB_PLAY,
    .args = {PIECE_ARG(Move, unit, NAMED(&BATTLES_UNIT), "Which unit?", battles_fits_own),
             TARGET_ARG(Move, to, SPOT(&BATTLES_PLACE), "Toward where?", battles_fits_place),
             [ARG(Move, by)] = {"by", INCHES(INCH / 4, 99 * INCH), ARG_OPTIONAL | ARG_BARE, "by",
                                "At most how far?"},
             FLAG_ARG(Move, back, "Without turning?", .also = "backward")},
    .check = check_move,
    .apply = apply_move,
    .pieces = battles_ready_bodies,
    .list = list_moves,
    .data = &(const Act){ACT_MOVE},
    .preview = battles_preview_action,
    .also = "march, advance, follow, go, head, drive, walk, send, make for, fall back = back, pull "
            "back = back, retreat = back, withdraw = back",
    .small = "up, forward",
};

const Verb BATTLES_CONTINUE = {
    PLAIN_VERB("continue"),
    .help = "Moves on everything that has this action and has not reached where it was last sent.",
    .flags = VERB_PLAY,
    .check = check_continue,
    .apply = apply_continue,
    .preview = battles_preview_unopposed,
    .also = "carry on, keep going, keep moving, press on",
};

const Verb BATTLES_ATTACK = {
    .name = "attack",
    .help = "Moves into contact. The melee follows once all actions are over.",
    .example = "attack 1st 16th",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG, ENEMY_ARG},
    ACTION(ACT_ATTACK, battles_list_targets),
    .forecast = forecast_order,
    .also = ATTACK_WORDS,
};

const Verb BATTLES_FIRE = {
    .name = "fire",
    .help = "Fires each front stand that has a shot. Name a stand, on either side, to pick it out.",
    .example = "fire 1st 16th",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG, ENEMY_ARG, UNSUPPORTED_ARG(Fire)},
    ACTION(ACT_FIRE, battles_list_targets),
    .forecast = forecast_order,
    .also = FIRE_WORDS,
    .small = "heavy weapons, using",
};

const Verb BATTLES_MORTAR = {
    .name = "mortar",
    .help = "Infantry fire indirectly on an enemy that any friend can see. It can only suppress.",
    .example = "mortar 2nd 16th",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG, ENEMY_ARG},
    ACTION(ACT_MORTAR, battles_list_targets),
    .forecast = forecast_order,
    .also = MORTAR_WORDS,
};

const Verb BATTLES_RALLY = {
    .name = "rally",
    .help = "Rolls for each suppressed stand. They also try whenever the rest of their battalion "
            "fires.",
    .example = "rally 1st",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG},
    ACTION(ACT_RALLY, list_plain),
    .also = "try to rally",
};

const Verb BATTLES_FORM = {
    .name = "form",
    .help = "Re-forms about the front centre, facing anything you name.",
    .example = "form 1st assault facing 16th",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG, FORMATION_ARG,
             KEYWORD_ARG(Form, facing, SPOT(&BATTLES_PLACE), "Facing what?", battles_fits_place,
                         .also = "face")},
    ACTION(ACT_FORM, list_formations),
    .also = FORM_WORDS,
};

const Verb BATTLES_FORM_TOLD = {
    .name = "form",
    .help = "Re-forms about the front centre, facing any way.",
    .example = "form 1st defensive",
    .flags = VERB_REFEREE,
    .args = {UNIT_ARG, FORMATION_ARG},
    ACTION(ACT_FORM, list_formations),
    .also = FORM_WORDS,
};

const Verb BATTLES_LIMBER = {
    .name = "limber",
    .help = "Packs up guns and heavy weapons, which halve the pace once they have fought.",
    .example = "limber 1st",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG},
    ACTION(ACT_LIMBER, list_plain),
    .also = "pack up",
    .small = "up",
};

const Verb BATTLES_DISMOUNT = {
    .name = "dismount",
    .help = "Riders leave their vehicles for the rest of the day. It costs no action.",
    .example = "dismount recon",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG},
    ACTION(ACT_DISMOUNT, list_plain),
    .also = "debus, get out",
};

const Verb BATTLES_JOIN = {
    .name = "join",
    .help = "Returns a detached stand to its battalion, from within 2 inches.",
    .example = "join 3rd-d",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG},
    ACTION(ACT_JOIN, list_plain),
    .also = "rejoin",
};

const Verb BATTLES_HOLD = {
    .name = "hold",
    .help = "Lets a unit's action go unused.",
    .example = "hold 1st",
    .flags = VERB_PLAY,
    .args = {UNIT_ARG},
    ACTION(ACT_HOLD, list_plain),
    .also = "stay, stay put, wait, halt, stand fast, do nothing, does nothing",
    .small = "position, ground",
};

const Verb BATTLES_WAIT = {
    .name = "wait",
    .help = "Lets one battalion's opportunity fire go unused.",
    .example = "wait 1st",
    .flags = VERB_YIELDS,
    .args = {UNIT_ARG},
    ACTION(ACT_HOLD, NULL),
    .also = "hold, hold fire, hold its|his|their fire, does not fire, pass",
};

const Verb BATTLES_DONE = {
    PLAIN_VERB("done"),
    .help = "Ends this step. Whatever has no order stays as it is.",
    .apply = apply_finish,
    .preview = battles_preview_done,
    .also = "end, end turn, end phase, finished, that's all, that is all, nothing, none, nobody, "
            "no one, no more, no fire, hold fire, no opportunity fire, no orders, stay, stay put, "
            "stand fast, no advance, no op fire, no shots, nothing more, nobody fires, no one "
            "fires, everyone|everybody "
            "else holds, the rest hold, all hold, hold their fire",
    .small = "else, there, here, under it, hit",
};
