/* The measured table: where stands are, where there is room, and who sees whom. */
#include "systems/battles/rules/facts.h"

#include <limits.h>

enum {
    STANDOFF = 2 * TOUCH_GAP, /* only an attack comes nearer the enemy than this */
    SETTLING_RINGS = 60,
    JOIN_RANGE = 2 * INCH,
    FLASH_PHASES = 2, /* GH5: until the end of the enemy's next player turn */
};

static Formation ranks_of(Point anchor, int facing, Shaping formation, int stands)
{
    int frontage = formation == MARCH ? 1 : formation == ASSAULT ? (stands + 1) / 2 : stands;

    return (Formation){anchor, facing, STAND_SIZE, STAND_SIZE, stands, frontage};
}

Cover battles_cover_at(const Position *at, Point point)
{
    KindMask kinds =
        terrain_kinds_at(&rules_of(at)->terrain, KIND_BIT(TOWN) | KIND_BIT(WOOD), point);

    return kinds & KIND_BIT(TOWN) ? HARD : kinds ? SOFT : OPEN;
}

/* G22, GH4. A body's cover is the best that at least half of its stands have. */
void battles_dress(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;
    Body *whole = body_in(ruling, body);
    Stands stands = battles_stands(at, body);
    Formation ranks = ranks_of(anchor_of(at, body), whole->facing, whole->formation, stands.count);
    bool measured = is_measured(at, body);
    Base bases[STANDS_LIMIT];
    int covered[COVERS] = {0};
    int arms = 0;

    whole->files = formation_front_count(&ranks);
    whole->ranks = formation_ranks(&ranks);
    if (measured)
        formation_bases(&ranks, bases, STANDS_LIMIT);
    for (int i = 0; i < stands.count; i++) {
        Body *part = body_in(ruling, stands.unit[i]);

        stand_in(ruling, stands.unit[i])->front = i < whole->files;
        arms |= 1 << stand_at(at, stands.unit[i])->arm;
        if (part != whole) {
            *part = *whole;
            part->files = part->ranks = 1;
            part->foe = part->goal = NONE;
        }
        if (measured) {
            part->x = bases[i].front.x;
            part->y = bases[i].front.y;
            part->cover = (int)battles_cover_at(at, base_centre(bases[i]));
            covered[part->cover]++;
        }
    }
    if (measured)
        whole->cover = 2 * covered[HARD] >= stands.count  ? HARD
                       : 2 * covered[OPEN] > stands.count ? OPEN
                                                          : SOFT;
    if (is_battalion(at, body))
        battalion_in(ruling, body)->arms = arms;
}

void battles_put(Ruling *ruling, int body, Point anchor, int facing)
{
    Body *record = body_in(ruling, body);

    record->x = anchor.x;
    record->y = anchor.y;
    record->facing = facing;
    battles_dress(ruling, body);
}

Base battles_outline_in(const Position *at, int body, Shaping formation, int facing)
{
    Formation ranks =
        ranks_of(anchor_of(at, body), facing, formation, battles_stands(at, body).count);

    return formation_outline(&ranks);
}

static bool on_dry_ground(const Terrain *terrain, Base outline)
{
    Bounds table = bounds_grow(terrain_bounds(terrain), ROUNDING_SLACK);

    if (!bounds_contain(bounds_grow(table, -base_extent(outline)), outline.front) &&
        !base_inside(outline, table))
        return false;
    return terrain_kinds_at(terrain, KIND_BIT(WATER) | KIND_BIT(BRIDGE), outline.front) !=
           KIND_BIT(WATER);
}

static bool crowds(const Position *at, int body, Base outline, unsigned flags, int other)
{
    if (side_of(at, other) != side_of(at, body) && !(flags & MAY_TOUCH))
        return bases_within(outline, outline_of(at, other), STANDOFF);
    return bases_overlap(outline, outline_of(at, other));
}

/* C Ops and the FUP are a few tents, and take up no room. */
bool battles_finds_room(const Position *at, int body, Base outline, unsigned flags, int *obstacle)
{
    int side = side_of(at, body);

    if (battles_is_post(at, body))
        return bounds_contain(terrain_bounds(&rules_of(at)->terrain), outline.front);
    if ((*obstacle != NONE && crowds(at, body, outline, flags, *obstacle)) ||
        !on_dry_ground(&rules_of(at)->terrain, outline))
        return false;
    for (int whose = 0; whose < SIDES; whose++)
        EACH_BODY_NEAR (other, at, whose, whose == side || !(flags & KNOWN_ONLY), outline, STANDOFF)
            if (other != body && !battles_is_post(at, other) &&
                crowds(at, body, outline, flags, other)) {
                *obstacle = other;
                return false;
            }
    return true;
}

bool battles_has_room(const Position *at, int body, Base outline, unsigned flags)
{
    return battles_finds_room(at, body, outline, flags, &(int){NONE});
}

int battles_facing_for(const Position *at, const Order *order)
{
    Point anchor = anchor_of(at, order->unit);

    if (order->goal == NONE)
        return body_at(at, order->unit)->facing;
    if (is_compass_point(order->goal))
        return order->goal * FACINGS / COMPASS_POINTS;
    return point_bearing(anchor, battles_locate(at, order->goal, anchor));
}

bool battles_check_room_to_form(const Position *at, const Order *order, Line *why)
{
    int unit = order->unit;

    if (order->goal != NONE && !battles_check_place(at, order->goal, why))
        return false;

    int facing = battles_facing_for(at, order);

    if (order->formation == body_at(at, unit)->formation && facing == body_at(at, unit)->facing)
        return refuse(why, "%s %s so already.", title_of(at, unit),
                      agreeing(title_of(at, unit), "stands", "stand"));

    int obstacle = NONE;

    return battles_finds_room(at, unit, battles_outline_in(at, unit, order->formation, facing),
                              KNOWN_ONLY, &obstacle) ||
           refuse(why,
                  "%s %s no room to form so here: %s %s in the way. Move first, or add "
                  "`facing` to form another way round.",
                  title_of(at, unit), has_or_have(at, unit),
                  obstacle == NONE ? "water or the table's edge" : title_of(at, obstacle),
                  obstacle == NONE ? "is" : is_or_are(at, obstacle));
}

bool battles_check_room_to_join(const Position *at, int stand, Line *why)
{
    int parent = parent_of(at, stand);

    return bases_within(outline_of(at, stand), outline_of(at, parent), JOIN_RANGE) ||
           refuse(why, "%s must first come within %g inches of %s.", title_of(at, stand),
                  inches(JOIN_RANGE), title_of(at, parent));
}

void battles_settle(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;

    battles_dress(ruling, body);
    if (!is_measured(at, body))
        return;

    Base outline = outline_of(at, body);
    Point wanted = outline.front;

    for (int ring = 0; ring < SETTLING_RINGS; ring++)
        for (int turn = 0; turn < (ring ? FACINGS : 1); turn += FACINGS / COMPASS_POINTS) {
            outline.front = point_step(wanted, outline.facing + turn, ring * STAND_SIZE / 2);
            if (battles_has_room(at, body, outline, 0)) {
                battles_put(ruling, body, outline.front, outline.facing);
                return;
            }
        }
}

int battles_sight(const Position *at, Cover cover)
{
    const Battle *battle = battle_at(at);

    return battles_sight_limit(charts_of(at), cover, battle->weather,
                               battle->hour <= 1 || battle->hour >= turns_a_day(at));
}

/* GH5: firing from the edge of cover shows a stand as far as the light allows. */
int battles_visible_from(const Position *at, int stand, Cover cover)
{
    int fired = body_at(at, stand)->fired;

    return battles_sight(at, fired > 0 && at->state->phase - fired <= FLASH_PHASES ? OPEN : cover);
}

static bool line_is_clear(const Position *at, Point from, Point to)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    const Figures *figures = figures_of(at);

    return sight_clear(terrain, KIND_BIT(TOWN), figures->sight_town + STAND_SIZE / 2, from, to) &&
           sight_clear(terrain, KIND_BIT(WOOD), figures->sight_wood + STAND_SIZE / 2, from, to) &&
           sight_clear(terrain, KIND_BIT(HILL), SIGHT_ANY_DEPTH, from, to);
}

/* Within this range nothing blocks sight. */
static int clear_range(const Position *at, Cover cover, int stand)
{
    int densest = max_int((int)cover, body_at(at, stand)->cover);

    return battles_sight(at, densest == OPEN ? HARD : densest);
}

bool battles_sees(const Position *at, Base looker, Cover cover, int stand, int *range)
{
    Base target = outline_of(at, stand);
    int limit = battles_visible_from(at, stand, body_at(at, stand)->cover);

    if (!bases_may_be_within(looker, target, limit))
        return false;
    *range = max_int(bases_gap(looker, target) - ROUNDING_SLACK, 0);
    if (*range > limit)
        return false;
    return *range <= clear_range(at, cover, stand) ||
           line_is_clear(at, base_centre(looker), base_centre(target));
}

/* As battles_sees, for any of the body's stands and without the cost of the exact range. `limit` is
 * how far off the stand is visible. */
static bool body_sees(const Position *at, int body, int stand, int limit)
{
    Base target = outline_of(at, stand);

    if (!bases_may_be_within(outline_of(at, body), target, limit))
        return false;
    EACH_STAND_OF (each, at, body) {
        Base looker = outline_of(at, each);

        if (bases_may_be_within(looker, target, limit) &&
            bases_within(looker, target, limit + ROUNDING_SLACK) &&
            (bases_within(looker, target,
                          clear_range(at, body_at(at, each)->cover, stand) + ROUNDING_SLACK) ||
             line_is_clear(at, base_centre(looker), base_centre(target))))
            return true;
    }
    return false;
}

static int visible_from(const Position *at, int stand)
{
    return battles_visible_from(at, stand, body_at(at, stand)->cover);
}

bool battles_seen_by(const Position *at, int side, int stand)
{
    int limit = visible_from(at, stand);

    EACH_BODY_NEAR (body, at, side, true, outline_of(at, stand), limit)
        if (body_sees(at, body, stand, limit))
            return true;
    return false;
}

/* GH12: an observer needs the spot in view, which the edge of a wood or town is. */
bool battles_observed(const Position *at, int side, Point point)
{
    int limit = battles_sight(at, OPEN);
    int close = battles_sight(at, HARD) + STAND_SIZE;

    EACH_BODY_NEAR (body, at, side, true, (Base){.front = point}, limit) {
        if (!base_meets_circle(outline_of(at, body), (Circle){point, limit}))
            continue;
        EACH_STAND_OF (looker, at, body) {
            Base base = outline_of(at, looker);
            int range = base_distance(base, point);

            if (!stand_at(at, looker)->suppressed && range <= limit &&
                (range <= close || line_is_clear(at, base_centre(base), point)))
                return true;
        }
    }
    return false;
}

static void spot(Ruling *ruling, int looker, int body)
{
    const Position *at = &ruling->at;

    if (!body_at(at, body)->hidden ||
        !bases_may_be_within(outline_of(at, looker), outline_of(at, body), LONGEST_RANGE))
        return;
    EACH_STAND_OF (stand, at, body)
        if (body_sees(at, looker, stand, visible_from(at, stand))) {
            battles_reveal(ruling, body);
            return;
        }
}

void battles_spot_around(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;

    if (!is_measured(at, body))
        return;
    EACH_BODY_NEAR (enemy, at, enemy_of(side_of(at, body)), true, outline_of(at, body),
                    LONGEST_RANGE) {
        spot(ruling, body, enemy);
        spot(ruling, enemy, body);
    }
}

void battles_run_spotting(Ruling *ruling, const Step *step)
{
    (void)step;
    EACH_BATTALION (unit, &ruling->at)
        if (body_in(ruling, unit)->placed && body_in(ruling, unit)->hidden)
            battles_spot_around(ruling, unit);
}

int battles_nearest_enemy(const Position *at, int side, Base from, int *gap)
{
    int least = BOARD_LIMIT;
    int64_t least_squared = (int64_t)least * least;
    int closest = NONE, nearest = NONE;
    Bodies enemies;

    enemies.count = battles_bodies(at, enemy_of(side), false, enemies.unit);

    /* The nearest anchor bounds the answer, which spares measuring to most of the rest. */
    EACH (enemy, enemies) {
        int64_t squared = point_distance_squared(from.front, anchor_of(at, enemy));

        if (squared < least_squared && battles_fights(at, enemy)) {
            least_squared = squared;
            closest = enemy;
        }
    }
    if (closest != NONE)
        least = point_distance(from.front, anchor_of(at, closest)) + ROUNDING_SLACK;
    EACH (enemy, enemies) {
        if (!bases_may_be_within(from, outline_of(at, enemy), least) || !battles_fights(at, enemy))
            continue;

        int distance = bases_gap(from, outline_of(at, enemy));

        if (distance < least) {
            least = distance;
            nearest = enemy;
        }
    }
    if (gap)
        *gap = least;
    return nearest;
}

int battles_nearest_landmark(const Position *at, int spot)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    Point point = battles_locate(at, spot, (Point){0, 0});
    int least = INT_MAX, nearest = NONE;

    for (int i = 0; i < rules_of(at)->mapped_places; i++) {
        const Landmark *place = &terrain->places[i];
        const TerrainShape *shape = place->shape < 0 ? NULL : &terrain->shapes[place->shape];
        int distance = shape && shape_contains(shape, point) ? 0 : point_distance(point, place->at);

        if (distance < least && !(shape && shape->kind == WATER)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

Point battles_locate(const Position *at, int spot, Point from)
{
    const Terrain *terrain = &rules_of(at)->terrain;

    if (spot_is_point(spot))
        return (Point){spot_x(spot), spot_y(spot)};
    if (unit_of_place(at, spot) != NONE)
        return base_centre(outline_of(at, unit_of_place(at, spot)));
    if (!is_compass_point(spot))
        return terrain->places[spot - COMPASS_POINTS].at;

    Point way = point_step((Point){0, 0}, spot * FACINGS / COMPASS_POINTS, INCH);
    int across = way.x > 0 ? terrain->width - from.x : way.x < 0 ? from.x : BOARD_LIMIT;
    int along = way.y > 0 ? terrain->depth - from.y : way.y < 0 ? from.y : BOARD_LIMIT;
    int room = min_int(across, along);

    return (Point){from.x + clamp_int(way.x, -1, 1) * room,
                   from.y + clamp_int(way.y, -1, 1) * room};
}

bool battles_check_place(const Position *at, int spot, Line *why)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    int unit = unit_of_place(at, spot);

    if (spot_is_point(spot) && (spot_x(spot) > terrain->width || spot_y(spot) > terrain->depth))
        return refuse(why, "That is off the table, which is %g by %g inches.",
                      inches(terrain->width), inches(terrain->depth));
    if (unit == NONE || in_sight(at, unit))
        return true;
    if (side_of(at, unit) != decider(at))
        return refuse(why, "You do not know where %s %s.", title_of(at, unit), is_or_are(at, unit));
    return body_at(at, unit)->placed ||
           refuse(why, "%s %s not on the table.", title_of(at, unit), is_or_are(at, unit));
}

void battles_add_whereabouts(const Position *at, Point point, Line *out)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    const Landmark *nearest = NULL;
    int least = INT_MAX;

    value_show(at, &(Type)SPOT(&BATTLES_PLACE), rough_spot(point), out);
    for (int i = 0; i < terrain->place_count; i++) {
        const Landmark *place = &terrain->places[i];
        const TerrainShape *shape = place->shape < 0 ? NULL : &terrain->shapes[place->shape];
        int distance = shape ? shape_distance(shape, point) : point_distance(place->at, point);

        if ((!shape || shape->form != SHAPE_POLYLINE) && distance < least) {
            least = distance;
            nearest = place;
        }
    }
    if (nearest)
        line_add(out, ", %s %s",
                 least > 0            ? "near"
                 : nearest->shape < 0 ? "at"
                                      : "in",
                 nearest->name);
}
