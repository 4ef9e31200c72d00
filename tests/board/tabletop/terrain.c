/* Shapes, sight, going and finding a way. */
#include "board/sample.h"

enum { WOOD, RIVER, ROAD, HILL, TRIALS = 6000 };

static const Point river[] = {{2000, 0}, {2000, 2400}};
static const Point road[] = {{0, 2000}, {3000, 2000}, {3000, 1000}};
static const Going foot = {
    .cost = {[WOOD] = 2 * COST_NORMAL, [RIVER] = COST_IMPASSABLE, [ROAD] = COST_NORMAL / 2},
    .ways = KIND_BIT(ROAD),
};

static TerrainShape shapes[4];
static const Terrain table = {3600, 2400, shapes, 4, NULL, 0};

__attribute__((constructor)) static void lay_table(void)
{
    shapes[WOOD] = shape_rectangle(WOOD, (Point){500, 500}, (Point){900, 2200});
    shapes[RIVER] = shape_polyline(RIVER, river, 2, 50);
    shapes[ROAD] = shape_polyline(ROAD, road, 3, 100);
    shapes[HILL] = shape_circle(HILL, (Circle){{1400, 1000}, 200});
}

static TerrainShape sample_shape(uint64_t *seed, int extent)
{
    Point points[7];

    for (int i = 0; i < 7; i++)
        points[i] = sample_point(seed, extent);

    int count = sample(seed, 0, 7);
    int size = sample(seed, 0, extent / 2);
    int form = sample(seed, SHAPE_POLYGON, SHAPE_POLYLINE);

    if (form == SHAPE_POLYGON)
        return shape_polygon(WOOD, points, count);
    if (form == SHAPE_CIRCLE)
        return shape_circle(WOOD, (Circle){points[0], size});
    return shape_polyline(WOOD, points, count, size);
}

TEST(kinds_are_found_at_a_point_and_under_a_base)
{
    Base beside_wood = {{1000, 1000}, FACING_NORTH, 200, 200};

    assert_int_equal(terrain_kinds_at(&table, EVERY_KIND, (Point){900, 2050}),
                     KIND_BIT(WOOD) | KIND_BIT(ROAD));
    assert_int_equal(terrain_shape_at(&table, EVERY_KIND, (Point){901, 1000}), -1);
    assert_int_equal(terrain_kinds_under(&table, EVERY_KIND, beside_wood), 0);
    beside_wood.width = 420;
    assert_int_equal(terrain_kinds_under(&table, EVERY_KIND, beside_wood),
                     KIND_BIT(WOOD) | KIND_BIT(HILL));
    assert_int_equal(terrain_nearest_shape(&table, EVERY_KIND, (Point){1900, 300}), RIVER);
    assert_int_equal(shape_distance(&shapes[RIVER], (Point){1900, 300}), 75);
}

TEST(a_segment_is_measured_through_each_shape)
{
    Point west = {0, 1000};
    Point east = {2500, 1000};
    int distance;

    assert_int_equal(terrain_length_inside(&table, EVERY_KIND, west, east), 400 + 400 + 50);
    assert_int_equal(terrain_first_met(&table, EVERY_KIND, east, west, &distance), RIVER);
    assert_int_equal(distance, 475);
    assert_int_equal(terrain_kinds_along(&table, EVERY_KIND, west, (Point){1199, 1000}),
                     KIND_BIT(WOOD));
}

TEST(crossings_agree_with_containment_for_any_shape)
{
    uint64_t seed = 1;

    for (int i = 0; i < TRIALS; i++) {
        const int extents[] = {4, 900, BOARD_LIMIT};
        TerrainShape shape = sample_shape(&seed, extents[i % 3]);
        Point from = sample_point(&seed, extents[i % 3]);
        Point to = sample_point(&seed, extents[i % 3]);
        Crossing crossings[SHAPE_MAX_POINTS];
        int count = shape_crossings(&shape, from, to, crossings);

        for (int j = 0; j < count; j++) {
            Point middle = point_toward(from, to, (crossings[j].enter + crossings[j].leave) / 2);

            assert_in_range(shape_distance(&shape, middle), 0, ROUNDING_SLACK);
            assert_true(shape_under(&shape, base_centred(middle, i, 20, 20)));
            assert_true(j == 0 || crossings[j].enter > crossings[j - 1].leave);
        }
        if (shape.count > 0)
            assert_in_range(shape_distance(&shape, shape_centre(&shape)), 0, ROUNDING_SLACK);
    }
}

TEST(one_sees_into_a_wood_but_not_across_it)
{
    Point west = {0, 1000};

    assert_true(sight_clear(&table, KIND_BIT(WOOD), 200, west, (Point){700, 1000}));
    assert_false(sight_clear(&table, KIND_BIT(WOOD), 200, west, (Point){701, 1000}));
    assert_false(sight_clear(&table, KIND_BIT(WOOD), SIGHT_ANY_DEPTH, west, (Point){950, 1000}));
    assert_true(sight_clear(&table, KIND_BIT(HILL), 0, west, (Point){950, 1000}));
    assert_true(sight_clear(&table, KIND_BIT(WOOD), 0, west, (Point){1000, 0}));
}

TEST(only_a_base_between_the_two_blocks_sight)
{
    const Base base = {{0, 400}, 0, 100, 100};

    assert_true(base_blocks_sight(base, (Point){0, -50}, (Point){0, 850}));
    assert_false(base_blocks_sight(base, (Point){0, -50}, (Point){0, 250}));
    assert_false(base_blocks_sight(base, (Point){50, -50}, (Point){50, 850}));
}

TEST(bad_going_uses_more_of_the_allowance)
{
    Walk walk = going_walk(&table, &foot, (Point){300, 1000}, (Point){1500, 1000}, 600);
    Going slow = {.open = cost_from_speeds(400, 300)};

    assert_point(walk.end, 700, 1000);
    assert_int_equal(walk.ending, WALK_SPENT);
    assert_int_equal(walk.spent, 600);
    assert_int_equal(going_walk(&table, &slow, (Point){0, 0}, (Point){0, 900}, 400).distance, 300);
}

TEST(a_road_overrides_a_wood_and_bridges_a_river)
{
    Going wheels = {.open = COST_IMPASSABLE, .cost = {[ROAD] = COST_NORMAL}};

    assert_int_equal(going_needed(&table, &foot, road[0], road[1]), 1500);
    assert_int_equal(going_needed(&table, &wheels, road[0], road[1]), 3000);
    assert_int_equal(going_needed(&table, &wheels, road[0], road[2]), -1);
}

TEST(no_walk_enters_a_river_or_leaves_the_table)
{
    uint64_t seed = 2;
    Going unbridged = {.cost = {[RIVER] = COST_IMPASSABLE}};
    Point here = {1900, 1000};
    int endings[WALK_AT_EDGE + 1] = {0};

    for (int i = 0; i < TRIALS; i++) {
        Point shift = sample_point(&seed, i % 4 ? 4 : 900);
        Walk walk =
            going_walk(&table, &unbridged, here, (Point){here.x + shift.x, here.y + shift.y}, 600);

        here = walk.end;
        endings[walk.ending]++;
        assert_true(bounds_contain(terrain_bounds(&table), here));
        assert_in_range(here.x, 0, 1975);
    }
    for (int ending = 0; ending <= WALK_AT_EDGE; ending++)
        assert_true(endings[ending] > 0);
}

TEST(travel_follows_a_road_round_its_bends)
{
    Milestone start = polyline_nearest(road, 3, (Point){2800, 2030});
    Milestone on = polyline_at(road, 3, start.along + 500);

    assert_point(start.point, 2800, 2000);
    assert_point(on.point, 3000, 1700);
    assert_int_equal(on.facing, FACING_SOUTH);
    assert_int_equal(polyline_at(road, 3, 9999).along, polyline_length(road, 3));
    assert_point(polyline_nearest(road, 0, road[1]).point, 0, 0);
}

TEST(an_enemy_on_the_bridge_cuts_the_supply_line)
{
    FloodGrid grid = flood_grid(&table, 1);
    int costs[FLOOD_MAX_CELLS];
    int field[FLOOD_MAX_CELLS];

    assert_in_range(flood_cells(grid), FLOOD_MAX_CELLS / 2, FLOOD_MAX_CELLS);
    flood_price(grid, &table, &foot, costs);
    for (int cut = 0; cut <= 1; cut++) {
        flood_clear(grid, field);
        flood_mark_bounds(grid, field, (Bounds){{0, 0}, {0, 2400}});
        flood_mark_shape(grid, field, &shapes[HILL]);
        assert_int_equal(flood_reaches(grid, costs, field, &road[2], 1), !cut);
        flood_close_base(grid, costs, (Base){.front = {2000, 2000}}, 200);
    }
}

TEST(a_route_turns_where_roads_cross_and_fails_where_they_do_not_meet)
{
    const TerrainShape ways[] = {
        shape_polyline(0, (const Point[]){{0, 500}, {2000, 500}}, 2, 100),
        shape_polyline(0, (const Point[]){{1000, 0}, {1000, 1500}, {1800, 1500}}, 3, 100),
        shape_polyline(0, (const Point[]){{0, 3000}, {2000, 3000}}, 2, 100),
    };
    const Terrain country = {4000, 4000, ways, 3, NULL, 0};
    static Roads roads;
    Route route;

    assert_true(roads_build(&roads, &country, KIND_BIT(0)));
    assert_true(roads_route(&roads, (Point){200, 400}, (Point){1500, 1600}, &route));
    assert_int_equal(route.length, 800 + 1000 + 500);
    assert_int_equal(route.count, 4);
    assert_point(route.points[1], 1000, 500);
    assert_point(route.points[3], 1500, 1500);
    assert_false(roads_route(&roads, (Point){200, 400}, (Point){200, 2900}, &route));
}

TEST(an_index_changes_no_answer_however_many_and_far_flung_the_shapes)
{
    enum { MANY = 150, EXTENT = 20000 };
    static TerrainShape many[MANY];
    static ShapeIndex index;
    Terrain plain = {EXTENT, EXTENT, many, MANY, NULL, 0}, indexed = plain;
    uint64_t seed = 7;
    int late = 0;

    for (int i = 0; i < MANY; i++)
        many[i] = shape_circle(i % TERRAIN_KINDS, (Circle){sample_point(&seed, EXTENT), 10 * i});
    terrain_index(&indexed, &index);
    for (int trial = 0; trial < TRIALS; trial++) {
        Point from = sample_point(&seed, EXTENT), to = sample_point(&seed, EXTENT);
        int holder = 0, distance;

        while (holder < MANY && !shape_contains(&many[holder], from))
            holder++;
        late += holder >= 128 && holder < MANY;
        assert_int_equal(terrain_shape_at(&indexed, EVERY_KIND, from), holder < MANY ? holder : -1);
        assert_int_equal(terrain_first_met(&indexed, EVERY_KIND, from, to, &distance),
                         terrain_first_met(&plain, EVERY_KIND, from, to, &distance));
        assert_int_equal(terrain_kinds_along(&indexed, EVERY_KIND, from, to),
                         terrain_kinds_along(&plain, EVERY_KIND, from, to));
    }
    assert_true(late > 0);
}
