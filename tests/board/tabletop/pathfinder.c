/* Finding the way over bridges, through gaps and round troops. */
#include "board/sample.h"

enum { WATER, BRIDGE, MOVE = 300, REACH = 200 };

static const Going foot = {.cost = {[WATER] = COST_IMPASSABLE, [BRIDGE] = COST_NORMAL},
                           .ways = KIND_BIT(BRIDGE)};
static Pathfinder finder;
static Terrain table;

static void survey(const TerrainShape *shapes, int count)
{
    table = (Terrain){3000, 2400, shapes, count, NULL, 0};
    pathfinder_survey(&finder, &table, &foot, 50, REACH);
}

/* The straight moves that it takes to get there, or NONE. */
static int moves_to(Point from, Point goal)
{
    for (int moves = 0; moves < 60; moves++) {
        if (points_equal(from, goal))
            return moves;
        from =
            going_walk(&table, &foot, from, pathfinder_ahead(&finder, from, goal, MOVE), MOVE).end;
    }
    return NONE;
}

static TerrainShape river(void)
{
    return shape_polyline(WATER, (const Point[]){{0, 1100}, {1200, 1300}, {3000, 900}}, 3, 120);
}

TEST(a_path_crosses_by_a_bridge_or_a_narrow_road_wherever_that_is)
{
    for (int x = 100; x < 3000; x += 135) {
        TerrainShape shapes[] = {
            river(), x % 2 ? shape_rectangle(BRIDGE, (Point){x - 40, 750}, (Point){x + 40, 1450})
                           : shape_polyline(BRIDGE, (const Point[]){{x, 0}, {x, 2400}}, 2, 30)};

        survey(shapes, 2);

        int length = pathfinder_length(&finder, (Point){2200, 300}, (Point){2200, 1900});

        assert_in_range(length, 1600, 5200);
        assert_in_range(moves_to((Point){2200, 300}, (Point){2200, 1900}), length / MOVE - 1,
                        length / MOVE + 3);
    }
}

TEST(a_road_along_the_bank_is_no_crossing)
{
    TerrainShape shapes[] = {
        river(), shape_polyline(BRIDGE, (const Point[]){{0, 1020}, {1200, 1220}}, 2, 100)};

    survey(shapes, 2);
    assert_int_equal(pathfinder_length(&finder, (Point){500, 300}, (Point){500, 1900}), NO_PATH);
}

TEST(a_path_threads_a_narrow_gap_and_backs_out_of_a_bay)
{
    TerrainShape shapes[] = {
        shape_rectangle(WATER, (Point){0, 1500}, (Point){400, 1800}),
        shape_rectangle(WATER, (Point){440, 1500}, (Point){3000, 1800}),
        shape_polyline(WATER, (const Point[]){{1500, 300}, {1500, 900}, {2500, 900}, {2500, 300}},
                       4, 50)};

    survey(shapes, 3);
    assert_in_range(moves_to((Point){2000, 800}, (Point){2000, 2200}), 14, 20);
}

TEST(a_goal_in_the_water_is_reached_from_the_bank_if_that_is_near_enough)
{
    for (int radius = REACH - 50; radius <= REACH + 50; radius += 100) {
        TerrainShape lake = shape_circle(WATER, (Circle){{1500, 1200}, radius});

        survey(&lake, 1);
        assert_int_equal(pathfinder_length(&finder, (Point){500, 1200}, (Point){1500, 1200}),
                         radius < REACH ? 1000 : NO_PATH);
    }
}

TEST(among_random_lakes_a_way_is_found_wherever_a_grid_finds_one_and_can_be_walked)
{
    uint64_t seed = 7;
    int detours = 0;

    for (int trial = 0; trial < 60; trial++) {
        TerrainShape shapes[6];
        FloodGrid grid;
        int costs[FLOOD_MAX_CELLS], field[FLOOD_MAX_CELLS];
        Point ends[2], points[3];

        for (int i = 0; i < COUNT(shapes); i++) {
            for (int j = 0; j < 3; j++)
                points[j] =
                    point_shift(sample_point(&seed, 1100), (Point){0, 0}, (Point){1500, 1200});
            shapes[i] = i % 3 == 0   ? shape_circle(WATER, (Circle){points[0], 250})
                        : i % 3 == 1 ? shape_polyline(WATER, points, 2 + i / 3, 80)
                                     : shape_polygon(WATER, points, 3);
        }
        ends[0] = (Point){50, 50 + 35 * trial};
        ends[1] = (Point){50 + 45 * trial, 2350};
        survey(shapes, COUNT(shapes));
        grid = flood_grid(&table, 100);
        flood_price(grid, &table, &foot, costs);
        flood_clear(grid, field);
        flood_mark_bounds(grid, field, (Bounds){ends[1], ends[1]});
        if (!flood_reaches(grid, costs, field, ends, 1))
            continue;
        detours += !pathfinder_is_open(&finder, ends[0], ends[1]);
        assert_int_not_equal(moves_to(ends[0], ends[1]), NONE);
    }
    assert_true(detours > 15);
}

TEST(a_sidestep_passes_the_nearer_end_of_a_row_unless_that_is_in_the_water)
{
    TerrainShape lake = shape_rectangle(WATER, (Point){800, 0}, (Point){950, 2400});
    Base row[3];
    Point from = {1000, 500};
    Point to = {1000, 1500};

    for (int i = 0; i < COUNT(row); i++)
        row[i] = base_centred((Point){1000 + 100 * i, 800}, FACING_NORTH, 100, 100);
    survey(NULL, 0);
    assert_point(pathfinder_sidestep(&finder, from, to, row, 3, 50), 890, 750);
    assert_point(pathfinder_sidestep(&finder, from, to, row + 1, 2, 50), to.x, to.y);
    survey(&lake, 1);
    assert_point(pathfinder_sidestep(&finder, from, to, row, 3, 50), 1310, 750);
}
