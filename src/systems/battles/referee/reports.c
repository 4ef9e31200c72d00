/* The verbs of referee mode: reports from a real table. */
#include "systems/battles/referee/referee.h"

#include "core/engine/retell.h"

static const Domain ACT = WORDS_ALSO(
    "act",
    "move: mv, retire, advance, follow, march, drive, walk, retreat, withdraw, fall back, pull "
    "back; "
    "attack: "
    "charge; fire: shoot, open fire; mortar: indirect fire, fire indirect, fire indirectly; rally: "
    "try to rally; form: reform, re-form, form up, change, change to, change formation, change "
    "formation to, deploy; limber: pack up; dismount: debus, get out; join: rejoin; hold: hold "
    "fire, stay, stay put, wait, halt, pass, stand fast, do nothing, does nothing, skip, sit tight",
    "move", "attack", "fire", "mortar", "rally", "form", "limber", "dismount", "join", "hold");

/* `fire`, `attack` and `mortar` take the first of a report's arguments. */
ARGUMENTS(Report, unit, to, cover, shelled, range, stands, flanking, inside, unsupported, by, act,
          formation);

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
    order.unsupported = is_given(report->unsupported);
    order.formation = report->formation;
    return order;
}

static bool check_shelled(const Position *at, int shelled, Line *why)
{
    const Army *armies = battle_at(at)->army;

    return shelled <= 0 || armies[0].falling[0] != NONE || armies[1].falling[0] != NONE ||
           refuse(why, "No barrage is falling.");
}

/* G23. `distance` may be NONE. */
static bool check_distance(const Position *at, const Order *order, int distance, Line *why)
{
    Pace pace = battles_pace(at, order->unit);
    int most = max_int(pace.good, max_int(pace.dirt, pace.paved));

    if (distance != NONE && order->act != ACT_MOVE)
        return refuse(why, "Say what that number is: `range`, `stands` or `shelled`.");
    return distance <= most ||
           refuse(why, "%s %s %g inches at most (G23).", title_of(at, order->unit),
                  agreeing(title_of(at, order->unit), "moves", "move"), inches(most));
}

static bool check_report(const Position *at, const Command *command, Line *why)
{
    Order order = order_of(command);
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
    if (order.unsupported && order.act != ACT_FIRE)
        return refuse(why, "Heavy weapons support only direct fire (G2).");
    return check_shelled(at, order.shelled, why) && battles_check_order(at, &order, why) &&
           check_distance(at, &order, ARGS(Report, command)->by, why);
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

/* The enemy, if the order could be given against just one; else NONE. */
static int only_target(const Position *at, const Command *command)
{
    Command aimed = *command;
    int found = NONE, count = 0;

    EACH_KNOWN_BODY (enemy, at, enemy_of(own_side(at))) {
        ARGS_IN(Report, &aimed)->to = enemy;
        if (check_report(at, &aimed, NULL) && count++ == 0)
            found = enemy;
    }
    return count == 1 ? found : NONE;
}

static int suggest_mover(const Position *at, const Command *command, int arg)
{
    Bodies pending;

    (void)command;
    battles_pending(at, &pending);
    return arg == ARG(Report, unit) && pending.count > 0 ? pending.unit[0] : NONE;
}

static int suggest_next(const Position *at, const Command *command, int arg)
{
    if (arg == ARG(Report, to) && is_given(ARGS(Report, command)->unit))
        return only_target(at, command);
    return suggest_mover(at, command, arg);
}

/* clang-format off */
#define UNIT_ARG PIECE_ARG(Report, unit, NAMED(&BATTLES_UNIT), "Which unit?", battles_fits_own_body)
#define COVER_ARG {"cover", NAMED(&BATTLES_COVER), ARG_OPTIONAL, NULL, "In what cover?"}
#define COUNT_ARG(name, least, ...) \
    {name, NUMBER(least, STANDS_LIMIT), ARG_OPTIONAL, name, __VA_ARGS__}
#define BY_ARG {"by", INCHES(0, 99 * INCH), ARG_OPTIONAL | ARG_BARE | ARG_YIELDS, "by", \
                "How far does it move?"}
#define SHELLED_ARG COUNT_ARG("shelled", 0, "How many of its stands entered a barrage?", \
    .also = "stands shelled, under the barrage, through the barrage, stands through the barrage")
#define ATTACK_ARGS(flags) UNIT_ARG, \
    [ARG(Report, to)] = {"to", NAMED(&BATTLES_UNIT), flags, NULL, "Which enemy?", \
                         battles_fits_enemy, .also = "at, against"}, \
    [ARG(Report, cover)] = COVER_ARG, \
    [ARG(Report, shelled)] = SHELLED_ARG
#define FIRE_ARGS(flags, range_words) ATTACK_ARGS(flags), \
    KEYWORD_ARG(Report, range, INCHES(0, LONGEST_RANGE), "At what range?", \
                .also = "at, from, at range, at a range, distance" range_words), \
    [ARG(Report, stands)] = COUNT_ARG("stands", 1, "How many stands can see the target?", \
                                      .also = "company, can see, stands can see"), \
    [ARG(Report, flanking)] = COUNT_ARG("outside-arc", 0, \
        "How many of them fire outside their front arc?", \
        .also = "out of arc, outside the arc, stands outside arc, stands out of arc"), \
    FLAG_ARG(Report, inside, "Are both in the same wood or town?", \
             .also = "same town, same wood, both inside"), \
    UNSUPPORTED_ARG(Report)
#define UNIT_SMALL "battalion, men, troops"
#define AIMED_SMALL UNIT_SMALL ", again, same target"
#define FIRE_SMALL AIMED_SMALL ", same range, heavy weapons, using, away, can see, all, all stands, it, them"
#define TOLD(act) .check = check_report, .apply = apply_report, .pieces = battles_ready_bodies, \
    .list = battles_list_targets, .suggest = suggest_next, .forecast = forecast_report, \
    .data = &(const Act){act}
/* clang-format on */

const Verb BATTLES_REPORT = {
    .name = "report",
    .help = "Settles one unit's action, in any order of words, and the verb may be left out. The "
            "cover is the enemy's for fire and attack, and otherwise the unit's own.",
    .example = "10th fire 16th range 1 stands 2 hard inside",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT | VERB_PHRASED,
    .args = {FIRE_ARGS(ARG_OPTIONAL, ""), [ARG(Report, by)] = BY_ARG,
             REQUIRED_ARG(Report, act, NAMED(&ACT), "What does it do?"),
             OPTIONAL_ARG(Report, formation, NAMED(&BATTLES_FORMATION), "Into what formation?")},
    .check = check_report,
    .apply = apply_report,
    .pieces = battles_ready_bodies,
    .list = list_reports,
    .suggest = suggest_next,
    .forecast = forecast_report,
    .also = "dig in = form defensive, defensive = form defensive, line = form defensive, column = "
            "form march, go defensive = form defensive, go into defensive = form defensive, go "
            "into line = form defensive, go into assault = form assault, go into march = form "
            "march, go into column = form march, move into the wood = move soft, move into wood = "
            "move soft, move into the town = move hard, move into town = move hard, move into the "
            "village = move hard, move into the open = move open, move on = move, go firm = hold",
    .small = "up, forward, back, again, ahead, north, south, east, west, position, ground, road, "
             "along, down, heavy weapons, using, away, action, " UNIT_SMALL,
};

/* ---- A move that says where it goes, or how far. */

ARGUMENTS(Go, unit, where, by, cover, shelled);

/* With no synonyms: a battalion that makes for the wood is not yet in it. */
static const Domain PLAIN_COVER = WORDS("cover", "open", "soft", "hard");

static Order move_of(const Command *command)
{
    Order order = battles_order(ACT_MOVE, ARGS(Go, command)->unit, NONE);

    order.cover = ARGS(Go, command)->cover;
    order.shelled = ARGS(Go, command)->shelled;
    return order;
}

static bool check_go(const Position *at, const Command *command, Line *why)
{
    Order order = move_of(command);

    return check_shelled(at, order.shelled, why) && battles_check_order(at, &order, why) &&
           check_distance(at, &order, ARGS(Go, command)->by, why);
}

static void apply_go(Ruling *ruling, const Command *command)
{
    Order order = move_of(command);

    battles_carry_out(ruling, &order);
    battles_end_if_idle(ruling);
}

const Verb BATTLES_GO = {
    .name = "go",
    .help = "Reports a move, and says for the record where it goes or how far.",
    .example = "go 10th to \"the church\" by 3",
    .flags = VERB_REFEREE | VERB_REPORT | VERB_YIELDS,
    .args = {UNIT_ARG,
             [ARG(Go, where)] = {"where", TEXT, ARG_OPTIONAL, "to", "Where to?",
                                 .also = "toward, into, onto, on, for"},
             [ARG(Go, by)] = BY_ARG,
             OPTIONAL_ARG(Go, cover, NAMED(&PLAIN_COVER), "Into what cover?"),
             [ARG(Go, shelled)] = SHELLED_ARG},
    .check = check_go,
    .apply = apply_go,
    .pieces = battles_ready_bodies,
    .suggest = suggest_mover,
    .also = "move to {where}, move on {where}, follow {where}, move toward {where}, move into "
            "{where}, move up to {where}, move {unit} to {where}, move {unit} toward {where}, "
            "advance on {where}, advance to {where}, advance toward {where}, march to {where}, "
            "march on {where}, drive to {where}, head for {where}, make for {where}, fall back to "
            "{where}, retreat to {where}, withdraw to {where}",
};

const Verb BATTLES_ATTACK_TOLD = {
    .name = "attack",
    .help = "Reports a move into contact, with the enemy's cover.",
    .example = "attack 10th 16th hard",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {ATTACK_ARGS(ARG_TARGET)},
    TOLD(ACT_ATTACK),
    .also = ATTACK_WORDS,
    .small = AIMED_SMALL,
};

const Verb BATTLES_FIRE_TOLD = {
    .name = "fire",
    .help = "Reports direct fire. Without a range, each fact is asked for.",
    .example = "fire 10th 16th range 1 stands 2 hard inside",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {FIRE_ARGS(ARG_TARGET, ", inches")},
    TOLD(ACT_FIRE),
    .also = FIRE_WORDS ", in the wood fire, in the town fire, in the open fire, in soft cover "
                       "fire, in hard cover fire",
    .small = FIRE_SMALL,
};

const Verb BATTLES_MORTAR_TOLD = {
    .name = "mortar",
    .help = "Reports indirect fire by infantry, on an enemy that a friend can see.",
    .example = "mortar 11th 16th range 5",
    .flags = VERB_REFEREE | VERB_REPORT,
    .args = {FIRE_ARGS(ARG_TARGET, ", inches")},
    TOLD(ACT_MORTAR),
    .also = MORTAR_WORDS,
    .small = "away, same range, " AIMED_SMALL,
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
         "{unit} {goes/go} to the end of the list.", unit);
}

const Verb BATTLES_DEFER = {
    .name = "defer",
    .help = "Puts a unit at the end of those waiting to act.",
    .example = "defer 10th",
    .flags = VERB_REFEREE,
    .args = {UNIT_ARG},
    .check = check_defer,
    .apply = apply_defer,
    .suggest = suggest_mover,
    .also = "later",
};

bool battles_check_listed(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Action, command)->unit;

    if (is_group(at, unit) || !is_listed(at, unit))
        return refuse(why, "%s is not a battalion or a stand in this battle.", title_of(at, unit));
    return battles_stands(at, unit).count > 0 ||
           refuse(why, "%s %s been destroyed.", title_of(at, unit), has_or_have(at, unit));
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

    if (body_at(at, under->unit)->hidden)
        EMIT(ruling, REFEREE_ONLY, EVENT_ASIDE, "G8",
             "The shells fall. {unit} is hidden, so what they do to it is secret.", under->unit);
    if (!body_at(at, under->unit)->placed) {
        EMIT(ruling, witnesses(at, under->unit), EVENT_ASIDE, "G18",
             "{unit} is not on the table, and comes to no harm.", under->unit);
        return;
    }
    if (stands.count == 0)
        EMIT(ruling, witnesses(at, under->unit), EVENT_ASIDE, "G18",
             "Every stand of {unit} has been rolled for already.", under->unit);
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
                                     "How many of its stands does the template touch?",
                                     .also = "company"},
             [ARG(Under, cover)] = COVER_ARG},
    .check = check_under,
    .apply = apply_under,
    .list = list_under,
    .small =
        "under, beneath, template, barrage, it, touch, hit, catch, caught, is touched, " UNIT_SMALL,
};

/* ---- At any time. */

ARGUMENTS(Sighting, unit, by);

static bool check_spot(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Sighting, command)->unit, by = ARGS(Sighting, command)->by;

    if (is_given(by) && side_of(at, by) == side_of(at, unit))
        return refuse(why, "%s and %s are on the same side.", title_of(at, unit), title_of(at, by));
    return battles_check_listed(at, command, why) &&
           (body_at(at, unit)->hidden ||
            refuse(why, "%s %s not hidden.", title_of(at, unit), is_or_are(at, unit)));
}

static void apply_spot(Ruling *ruling, const Command *command)
{
    int unit = ARGS(Action, command)->unit;

    if (!body_at(&ruling->at, unit)->placed)
        EMIT(ruling, EVERYONE, "reveal", "G8", "{unit} {is/are} not on the table.", unit);
    battles_reveal(ruling, unit);
}

const Verb BATTLES_SPOT = {
    .name = "spot",
    .help = "Reveals a hidden battalion that the enemy can now see.",
    .example = "spot 16th",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Action, unit, NAMED(&BATTLES_UNIT), "Which battalion has been seen?",
                          battles_fits_any),
             [ARG(Sighting, by)] = {"by", NAMED(&BATTLES_UNIT), ARG_OPTIONAL | ARG_KEYED, "by",
                                    "Who has seen it?", battles_fits_any}},
    .check = check_spot,
    .apply = apply_spot,
    .also = "reveal, {by} spot {unit}, {by} see {unit}, {unit} is spotted, "
            "{unit} is seen, {unit} seen, {unit} is revealed",
    .small = "can, " UNIT_SMALL,
};
