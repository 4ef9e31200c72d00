/* What the rules need to know of the table: measured in play mode, and asked in referee mode. */
#include "systems/battles/rules/facts.h"

#include "kit/lists.h"

#include <string.h>

static Point station_of(const Position *at, int unit)
{
    return battles_locate(at, parent_at(at, unit)->station, (Point){0, 0});
}

bool battles_staff_within(Ruling *ruling, int unit, Arm arm, int range)
{
    const Position *at = &ruling->at;
    int staff = battles_staff(at, unit, arm);

    if (staff == NONE)
        return false;
    if (body_of(at, staff) == body_of(at, unit))
        return true;
    if (!refereeing(at))
        return bases_within(outline_of(at, unit), outline_of(at, staff), range);

    /* Nobody at the table can measure to a battalion that only the program has placed. */
    if (is_stationed(at, unit) || is_stationed(at, staff))
        return is_stationed(at, unit) && is_stationed(at, staff) &&
               points_within(station_of(at, unit), station_of(at, staff), range + STAND_SIZE);
    return ask(ruling, side_of(at, unit), (Type)FLAG, "%s %s within %g inches of %s?",
               agreeing(title_of(at, unit), "Is", "Are"), title_of(at, unit), inches(range),
               title_of(at, parent_of(at, staff)));
}

void battles_tell_cover(Ruling *ruling, int body, Cover cover)
{
    body_in(ruling, body)->cover = (int)cover;
    body_in(ruling, body)->cover_told = ruling->state->phase;
    battles_dress(ruling, body);
}

/* A referee is asked once in a player turn, and again if the body has moved. */
Cover battles_cover(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    int body = body_of(at, unit);

    if (!refereeing(at))
        return body_at(at, unit)->cover;
    if (is_stationed(at, body))
        return battles_cover_at(at, station_of(at, body));
    if (body_at(at, body)->cover_told != at->state->phase)
        battles_tell_cover(ruling, body,
                           ask(ruling, side_of(at, body), (Type)NAMED(&BATTLES_COVER),
                               "What cover %s %s in?", is_or_are(at, body), title_of(at, body)));
    return body_at(at, body)->cover;
}

bool battles_check_table(const Position *at, const Order *order, Line *why)
{
    if (refereeing(at))
        return true;
    switch (order->act) {
    case ACT_MOVE:
        return battles_check_course(at, order, why);
    case ACT_ATTACK:
        return battles_check_charge(at, order, why);
    case ACT_FORM:
        return battles_check_room_to_form(at, order, why);
    case ACT_JOIN:
        return battles_check_room_to_join(at, order->unit, why);
    default:
        return true;
    }
}

bool battles_enemy_is_near(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    int danger = figures_of(at)->entry_danger;

    if (is_stationed(at, unit))
        return ask(
            ruling, side_of(at, unit), (Type)FLAG, "Is an enemy of the %s within %g inches of %s?",
            side_title(at->world, side_of(at, unit)), inches(danger),
            line_of_value(at, (Type)SPOT(&BATTLES_PLACE), parent_at(at, unit)->station).text);
    if (refereeing(at))
        return ask(ruling, side_of(at, unit), (Type)FLAG,
                   "%s %s enter within %g inches of an enemy?",
                   agreeing(title_of(at, unit), "Does", "Do"), title_of(at, unit), inches(danger));
    EACH_BODY (enemy, at, enemy_of(side_of(at, unit)))
        if (battles_fights(at, enemy) &&
            bases_within(outline_of(at, unit), outline_of(at, enemy), danger))
            return true;
    return false;
}

/* ---- Fire. */

void battles_enemies_in_range(const Position *at, int unit, Bodies *enemies)
{
    int side = enemy_of(side_of(at, unit));

    enemies->count = refereeing(at) ? battles_bodies(at, side, false, enemies->unit)
                                    : battles_bodies_near(at, side, false, outline_of(at, unit),
                                                          battles_sight(at, OPEN), enemies->unit);
}

static bool share_cover(const Position *at, int firer, int target)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    KindMask kind = KIND_BIT(body_at(at, target)->cover == HARD ? TOWN : WOOD);

    return body_at(at, firer)->cover == body_at(at, target)->cover &&
           terrain_shape_at(terrain, kind, base_centre(outline_of(at, firer))) ==
               terrain_shape_at(terrain, kind, base_centre(outline_of(at, target)));
}

static bool measure_shot(const Position *at, int firer, int target, Shot *shot)
{
    Base from = outline_of(at, firer);
    int longest = battles_longest_shot(charts_of(at), shot);

    if (longest == NONE ||
        !bases_may_be_within(from, outline_of(at, target), longest + ROUNDING_SLACK) ||
        !battles_sees(at, from, body_at(at, firer)->cover, target, &shot->range))
        return false;
    shot->cover = body_at(at, target)->cover;
    if (shot->cover != OPEN && share_cover(at, firer, target))
        shot->cover = OPEN;
    shot->flank =
        !point_in_arc(base_centre(from), from.facing, ARC_45, base_centre(outline_of(at, target)));
    return true;
}

/* GH5: firing shows a stand to those outside its wood or town, but no farther to those within. */
static int sight_limit(const Position *at, const Order *order, int target)
{
    Cover cover = refereeing(at) ? max_int(order->cover, OPEN) : body_at(at, target)->cover;

    return order->inside ? battles_sight(at, cover) : battles_visible_from(at, target, cover);
}

/* What has not been reported yet is taken at its best. */
static bool reported_shot(const Position *at, const Order *order, int index, int target, Shot *shot)
{
    shot->range = max_int(order->range, 0);
    shot->cover = order->inside ? OPEN : max_int(order->cover, OPEN);
    shot->flank = index < order->flanking;
    return shot->range <= sight_limit(at, order, target);
}

bool battles_line_up(const Position *at, const Order *order, int index, int firer, int target,
                     Shot *shot)
{
    return refereeing(at) ? reported_shot(at, order, index, target, shot)
                          : measure_shot(at, firer, target, shot);
}

bool battles_in_mortar_range(const Position *at, const Order *order, int firer, int target)
{
    int range = figures_of(at)->indirect_range;

    if (refereeing(at))
        return order->range <= range;
    return bases_within(outline_of(at, firer), outline_of(at, target), range);
}

bool battles_explain_no_shot(const Position *at, const Order *order, Line *why)
{
    if (order->act == ACT_MORTAR)
        return refuse(why,
                      "Indirect fire needs a stand within %g inches that a friend can see, and "
                      "that is not under a barrage (G26).",
                      inches(figures_of(at)->indirect_range));
    refuse(why, "%s %s no shot at %s", title_of(at, order->unit), has_or_have(at, order->unit),
           title_of(at, order->target));
    if (!refereeing(at))
        line_add(why, ", %.1f inches away",
                 inches(bases_gap(outline_of(at, order->unit), outline_of(at, order->target))));
    line_add(why,
             ". It needs a stand in sight (the limit here is %g), clear of any barrage, and a hit "
             "number of 1 or more (G25).",
             inches(sight_limit(at, order, order->target)));
    if (sight_limit(at, order, order->target) < battles_sight(at, OPEN))
        line_add(why, " The target's cover shortens that limit.");
    if (body_at(at, order->unit)->formation == MARCH && battles_stands(at, order->unit).count > 1)
        line_add(why, " In March only the leading stand fires (G22).");
    return false;
}

/* ---- Barrages. */

void battles_add_aim(const Position *at, int aim, Line *out)
{
    if (refereeing(at))
        line_add(out, "%s", names_text(at->world->names, aim));
    else
        battles_add_whereabouts(at, battles_template(at, aim).centre, out);
}

bool battles_check_aim(const Position *at, int named, Line *why)
{
    if (refereeing(at))
        return true;
    if (is_compass_point(named))
        return refuse(why, "Name a place, a unit or a point such as 32,9.");
    return battles_check_place(at, named, why);
}

int battles_aim_for(const Position *at, int named)
{
    return refereeing(at) ? named : spot_of(battles_locate(at, named, (Point){0, 0}));
}

static const char *folded_name(const char *text, char key[KEY_SIZE])
{
    static const char ARTICLE[] = "the-";

    text_fold(text, key);
    return strncmp(key, ARTICLE, strlen(ARTICLE)) == 0 ? key + strlen(ARTICLE) : key;
}

bool battles_is_called(const Position *at, int name, const char *title)
{
    char typed[KEY_SIZE], given[KEY_SIZE];

    return strcmp(folded_name(names_text(at->world->names, name), typed),
                  folded_name(title, given)) == 0;
}

bool battles_names_place(const Position *at, int name, int landmark)
{
    return battles_is_called(at, name, domain_title(at, &BATTLES_LANDMARK, landmark)) ||
           battles_is_called(at, name, domain_id(at->world, &BATTLES_LANDMARK, landmark));
}

bool battles_same_aim(const Position *at, int a, int b)
{
    if (refereeing(at))
        return battles_is_called(at, a, names_text(at->world->names, b));
    return points_within(battles_template(at, a).centre, battles_template(at, b).centre,
                         figures_of(at)->template_size);
}

bool battles_may_have_observer(const Position *at, int side, int aim)
{
    return refereeing(at) || battles_observed(at, side, battles_template(at, aim).centre);
}

bool battles_observer_confirmed(Ruling *ruling, int side)
{
    return !refereeing(&ruling->at) ||
           ask(ruling, side, (Type)FLAG, "Can an unsuppressed stand of the %s see the spot?",
               side_title(ruling->at.world, side));
}

/* ---- Supply and victory. */

static const Domain HOLDER = WORDS_ALSO("holder", BATTLES_SIDE_WORDS "; neither: nobody, no one",
                                        "allies", "axis", "neither");

void battles_trace_supply(Ruling *ruling, int side, const Bodies *battalions)
{
    const Position *at = &ruling->at;

    if (!refereeing(at)) {
        battles_measure_supply(ruling, side, battalions);
        return;
    }
    EACH (unit, *battalions)
        battalion_in(ruling, unit)->isolated =
            !ask(ruling, side, (Type)FLAG,
                 "%s %s a path to %s own edge or supply area, over %g inches from any enemy?",
                 agreeing(title_of(at, unit), "Has", "Have"), title_of(at, unit),
                 agreeing(title_of(at, unit), "its", "their"), inches(figures_of(at)->supply_gap));
}

int battles_holder(Ruling *ruling, int objective)
{
    if (!refereeing(&ruling->at))
        return holder_at(&ruling->at, objective);

    int holder = ask(ruling, CHARTS, (Type)NAMED(&HOLDER), "Which side was last alone in %s?",
                     objective_title(&ruling->at, objective));

    return holder < SIDES ? holder : NONE;
}

bool battles_is_near(Ruling *ruling, const Verdict *verdict)
{
    const Position *at = &ruling->at;
    Circle reach = {rules_of(at)->terrain.places[verdict->near].at, verdict->within};
    Bodies near = {0};
    Line what = {0};

    if (refereeing(at)) {
        battles_add_nearness(at, verdict, &what);
        return ask(ruling, verdict->side, (Type)FLAG, "Have the %s %s?",
                   side_title(at->world, verdict->side), what.text);
    }
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == verdict->side && body_at(at, unit)->placed &&
            battles_fights(at, unit) && base_meets_circle(outline_of(at, unit), reach))
            near.unit[near.count++] = unit;
    if (verdict->supplied)
        battles_trace_supply(ruling, verdict->side, &near);
    EACH (unit, near)
        if (!verdict->supplied || !battalion_at(at, unit)->isolated)
            return true;
    return false;
}

static void add_position(const Position *at, int body, Line *out)
{
    battles_add_whereabouts(at, anchor_of(at, body), out);
}

const Deeds BATTLES_DEEDS_DONE = {
    .set_down = battles_set_down,
    .add_placing = add_position,
    .move = battles_move,
    .charge = battles_charge,
    .fall_back = battles_fall_back,
    .give_ground = battles_give_ground,
    .press_on = battles_press_on,
    .land_shells = battles_land_shells,
};
