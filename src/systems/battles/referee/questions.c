/* What is asked of the real table: the facts that a report left out, and the moves to make. */
#include "systems/battles/referee/referee.h"

#include "core/engine/clerk.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"

#include <string.h>

static const char *unit_title(const Position *at, int unit)
{
    return title_of(at, unit);
}

static bool is_revealed_enemy(const Position *at, int viewer, int unit)
{
    (void)viewer;
    if (!current_step(at) || decider(at) == REFEREE)
        return false;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at)))
        if (enemy == unit)
            return !battles_is_post(at, unit);
    return false;
}

static bool is_moved_enemy(const Position *at, int viewer, int unit)
{
    return is_revealed_enemy(at, viewer, unit) && body_at(at, unit)->moved;
}

const Domain BATTLES_REVEALED_ENEMY = {
    "revealed-enemy", ARRAY(Rules, entries, unit_count, id, title), .title = unit_title,
    .known = is_revealed_enemy, .whole = &BATTLES_UNIT};
const Domain BATTLES_MOVED_ENEMY = {"moved-enemy", ARRAY(Rules, entries, unit_count, id, title),
                                    .title = unit_title, .known = is_moved_enemy,
                                    .whole = &BATTLES_UNIT};

/* A report does not say whose cover it gives, so the reply does. */
static void note_cover(Ruling *ruling, int body, Cover cover)
{
    battles_tell_cover(ruling, body, cover);
    EMIT(ruling, witnesses(&ruling->at, body), "cover", "GH4",
         "{unit} {is/are} taken to be in {cover}{covered? cover| ground}.", body, cover,
         cover != OPEN);
}

static void complete_fire(Ruling *ruling, Order *order)
{
    const Position *at = &ruling->at;
    int side = side_of(at, order->unit);
    int target = body_of(at, order->target);
    int able = battles_firers(at, order).count;

    if (order->act == ACT_MORTAR) {
        if (order->range == NONE &&
            !ask(ruling, side, (Type)FLAG, "%s %s within %g inches of %s, and seen by a friend?",
                 agreeing(title_of(at, order->target), "Is", "Are"), title_of(at, order->target),
                 inches(figures_of(at)->indirect_range), title_of(at, order->unit)))
            order->stands = 0;
        return;
    }

    /* A line that gives the range is taken to be the whole report, but for the cover. */
    if (order->range == NONE && body_at(at, target)->foe == NONE) {
        order->range =
            ask(ruling, side, (Type)INCHES(0, LONGEST_RANGE), "What is the range from %s to %s?",
                title_of(at, order->unit), title_of(at, order->target));
        if (order->stands == NONE && able > 1)
            order->stands =
                ask(ruling, side, (Type)NUMBER(0, able), "How many front stands of %s can see it?",
                    title_of(at, order->unit));
    }
    if (order->cover != NONE)
        note_cover(ruling, target, order->cover);
    if (order->cover == NONE) {
        order->cover = (int)battles_cover(ruling, target);
        if (order->cover != OPEN && !order->inside &&
            order->range <= battles_sight(at, order->cover))
            order->inside = ask(ruling, side, (Type)FLAG, "%s %s in the same %s?",
                                agreeing(title_of(at, order->unit), "Is", "Are"),
                                title_of(at, order->unit), order->cover == HARD ? "town" : "wood");
    }
}

void battles_complete_report(Ruling *ruling, Order *order)
{
    if (order->act == ACT_FIRE || order->act == ACT_MORTAR)
        complete_fire(ruling, order);
    else if (order->act == ACT_RALLY && order->cover != NONE)
        note_cover(ruling, body_of(&ruling->at, order->unit), order->cover);
}

static void set_down(Ruling *ruling, int unit, int whereabouts)
{
    battalion_in(ruling, unit)->whereabouts = whereabouts;
    body_in(ruling, unit)->placed = true;
    battles_dress(ruling, unit);
    EMIT(ruling, only(side_of(&ruling->at, unit)), "deploy", "G15",
         "{unit} {deploys/deploy} in {formation}.", unit, body_in(ruling, unit)->formation);
}

/* All that was kept secret of a body, for whoever must now set it out. */
static void add_placing(const Position *at, int body, Line *out)
{
    int whereabouts = parent_at(at, body)->whereabouts;
    int station = parent_at(at, body)->station;
    Stands stands = battles_stands(at, body);

    if (whereabouts != NONE)
        line_add(out, "%s; ", names_text(at->world->names, whereabouts));
    else if (station != NONE)
        line_add(out, "at %s; ", line_of_value(at, (Type)SPOT(&BATTLES_PLACE), station).text);
    line_add(out, "put %s on the table", agreeing(title_of(at, body), "it", "them"));
    if (!battles_is_post(at, body))
        line_add(out, " in %s", BATTLES_FORMATION.words[body_at(at, body)->formation]);
    if (battles_suppressed(at, &stands) > 0)
        line_add(out, ", with %d suppressed", battles_suppressed(at, &stands));
}

/* The enemy, if his shells are falling. */
static int side_shelling(const Position *at, int unit)
{
    int enemy = enemy_of(side_of(at, unit));

    return battle_at(at)->army[enemy].falling[0] != NONE ? enemy : enemy_of(enemy);
}

/* What a referee tells of a move: the cover where it ended, and the stands that entered a barrage.
 */
static void note_move(Ruling *ruling, const Order *order, int cover)
{
    Stands stands = battles_stands(&ruling->at, order->unit);

    battles_dress(ruling, order->unit);
    if (cover != NONE)
        note_cover(ruling, order->unit, cover);
    for (int i = 0; i < stands.count; i++) {
        stand_in(ruling, stands.unit[i])->beneath = 0;
        if (i < order->shelled)
            battles_shell(ruling, stands.unit[i], side_shelling(&ruling->at, order->unit), 1);
    }
}

static void allow_move(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    int unit = order->unit;
    Pace pace = battles_pace(at, unit);
    Line text = {0};

    if (battles_is_post(at, unit))
        line_add(&text, "%g on a paved road or %g on a dirt one, and never off the road",
                 inches(pace.paved), inches(pace.dirt));
    else
        line_add(&text, "%g, or %g in bad going", inches(pace.good), inches(pace.bad));
    if (pace.paved > 0 && !battles_is_post(at, unit))
        line_add(&text, "; %g on a paved road, %g on a dirt one", inches(pace.paved),
                 inches(pace.dirt));
    if (!parent_at(at, unit)->activated)
        line_add(&text, ". It is not activated, so may not approach a known enemy within %g",
                 inches(figures_of(at)->close));
    emit_text(ruling, EVERYONE, "move", "G23", "Move %s up to %s.", title_of(at, unit), text.text);
    note_move(ruling, order, order->cover);
}

static bool note_charge(Ruling *ruling, const Order *order)
{
    note_move(ruling, order, NONE);
    if (order->cover != NONE)
        note_cover(ruling, order->target, order->cover);
    return true;
}

/* A body that has been pushed to new ground leaves its cover and any barrage behind. */
static void forget_ground(Ruling *ruling, int body)
{
    body_in(ruling, body)->cover_told = 0;
    battles_dress(ruling, body);
    EACH_STAND_OF (stand, &ruling->at, body)
        stand_in(ruling, stand)->beneath = 0;
}

static void tell_retreat(Ruling *ruling, int body, const char *rule)
{
    EMIT(ruling, EVERYONE, "retreat", rule, "Move {unit} back {distance:inches} inches.", body,
         figures_of(&ruling->at)->retreat);
}

static int fall_back(Ruling *ruling, int body, Point threat)
{
    const Position *at = &ruling->at;

    (void)threat;
    tell_retreat(ruling, body, "GH8");

    int blocked = ask(ruling, side_of(at, body), (Type)NUMBER(0, battles_stands(at, body).count),
                      "How many stands of %s have no way back?", title_of(at, body));

    forget_ground(ruling, body);
    return blocked;
}

static void give_ground(Ruling *ruling, int body)
{
    tell_retreat(ruling, body, "G30");
    forget_ground(ruling, body);
}

static void press_on(Ruling *ruling, int body)
{
    EMIT(ruling, EVERYONE, "move", "G27", "Move {unit} forward up to {distance:inches}.", body,
         figures_of(&ruling->at)->advance);
    forget_ground(ruling, body);
}

/* Shells aimed at a named place find one stand of each battalion that the program has hidden there.
 */
static void shell_stations(Ruling *ruling, int side, int aim)
{
    const Position *at = &ruling->at;

    EACH_BATTALION (unit, at) {
        int place = is_stationed(at, unit)
                        ? battles_nearest_landmark(at, battalion_at(at, unit)->station)
                        : NONE;

        if (place != NONE && battles_names_place(at, aim, place))
            battles_shell(ruling, battles_stands(at, unit).unit[0], side,
                          battles_stacked(at, side, aim));
    }
}

/* The referee is asked what each stack of templates touches. */
static void land_shells(Ruling *ruling, int side)
{
    const Army *army = &battle_in(ruling)->army[side];

    for (int i = TEMPLATES_LIMIT; i-- > 0;) {
        if (army->falling[i] == NONE || !battles_first_at_its_aim(army, i))
            continue;
        shell_stations(ruling, side, army->falling[i]);
        push_step(ruling, (Step){STEP_BARRAGE, REFEREE, {side, i}});
    }
}

const Deeds BATTLES_DEEDS_TOLD = {
    .set_down = set_down,
    .add_placing = add_placing,
    .move = allow_move,
    .charge = note_charge,
    .fall_back = fall_back,
    .give_ground = give_ground,
    .press_on = press_on,
    .land_shells = land_shells,
};

/* The rules and the doctrine each ask once in a player turn, but cover holds until a body moves. */
static int unchanged_cover(const Query *query, Line *note)
{
    const Position *at = query->before;

    for (int unit = 0; unit < rules_of(at)->first_group; unit++) {
        const Body *body = body_at(at, unit);

        if (body->cover_told == 0 || body_at(query->now, unit)->cover_told == 0 ||
            strcmp(query->request->purpose,
                   line_of("What cover %s %s in?", is_or_are(at, unit), title_of(at, unit)).text) !=
                0)
            continue;
        line_add(note, "The cover of %s is still %s: there has been no move since.",
                 title_of(at, unit), BATTLES_COVER.words[body->cover]);
        return body->cover;
    }
    return NONE;
}

/* The battalion with just this title, or NONE. */
static int battalion_titled(const Position *at, const char *title)
{
    EACH_BATTALION (unit, at)
        if (strcmp(title_of(at, unit), title) == 0)
            return unit;
    return NONE;
}

/* A range holds until either battalion does more than fire, rally or hold. One that gave no shot is
 * asked for again, since it may have been a slip. */
static int unchanged_range(const Query *query, Line *note)
{
    const Position *at = query->now;
    Line title[2], found = {0};
    int range;

    if (!text_parts("^What is the range from (.+) to (.+)\\?$", query->request->purpose, title,
                    COUNT(title)))
        return NONE;

    int firer = battalion_titled(at, title[0].text), target = battalion_titled(at, title[1].text);

    if (firer == NONE || target == NONE)
        return NONE;

    const char *own = rules_of(at)->entries[firer].id, *other = rules_of(at)->entries[target].id;
    Line sought = line_of("^(?:fire|report|mortar) %s %s (?:.* )?range ([\\d.]+)", own, other);
    Line moved =
        line_of("^(?-i:(?!(?:fire|mortar|rally|hold|wait|defer|spot|activate|shell) |report .* "
                "(?:fire|mortar|rally|hold)$|report \\S+ stands )[a-z]+) (?:.* )?(?:%s|%s)\\b|"
                "^Move (?:\\Q%s\\E|\\Q%s\\E)| no shot |^Dawn of ",
                own, other, title[0].text, title[1].text);

    if (!query->recall(query, sought.text, moved.text, &found) ||
        !value_read(at->world, &query->request->type, found.text, &range, NULL))
        return NONE;
    line_add(
        note,
        "The range is still %g: neither has moved since. If not, `amend range` and the inches.",
        inches(range));
    return range;
}

static int foregone(const Query *query, Line *note)
{
    int range = unchanged_range(query, note);

    return range != NONE ? range : unchanged_cover(query, note);
}

const Clerk BATTLES_CLERK = {.foregone = foregone, .plain_name = battles_plain_name};
