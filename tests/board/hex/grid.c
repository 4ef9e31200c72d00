/* The hex grid. */
#include "board/hex/hex.h"

#include "board/sample.h"

enum { COLUMNS = 10, ROWS = 12, HEXES = COLUMNS * ROWS };

static HexGrid whole_grid(void)
{
    HexGrid grid;

    assert_true(hex_grid_init(&grid, COLUMNS, ROWS));
    return grid;
}

TEST(odd_columns_lie_half_a_hex_lower)
{
    HexGrid grid = whole_grid();

    assert_int_equal(hex_neighbour(&grid, hex_at(&grid, 2, 3), HEX_NE), hex_at(&grid, 3, 2));
    assert_int_equal(hex_neighbour(&grid, hex_at(&grid, 2, 3), HEX_SW), hex_at(&grid, 1, 3));
    assert_int_equal(hex_neighbour(&grid, hex_at(&grid, 3, 3), HEX_NE), hex_at(&grid, 4, 3));
    assert_int_equal(hex_neighbour(&grid, hex_at(&grid, 3, 3), HEX_SW), hex_at(&grid, 2, 4));
    assert_true(hex_centre(&grid, 1).y < hex_centre(&grid, 0).y);
}

TEST(off_the_map_is_no_hex)
{
    HexGrid grid = whole_grid();

    assert_int_equal(hex_neighbour(&grid, 0, HEX_N), -1);
    assert_int_equal(hex_neighbour(&grid, -1, HEX_S), -1);
    assert_int_equal(hex_distance(&grid, 0, HEXES), -1);
    assert_false(hexes_adjacent(&grid, 0, -1));
    assert_false(hex_grid_init(&grid, 33, 32));
    assert_int_equal(grid.count, 0);
}

TEST(distance_is_the_fewest_steps)
{
    HexGrid grid = whole_grid();
    int steps[HEXES];

    for (int from = 0; from < HEXES; from++) {
        hex_flood(&grid, &from, 1, NULL, steps);
        for (int to = 0; to < HEXES; to++)
            assert_int_equal(hex_distance(&grid, from, to), steps[to]);
    }
}

TEST(neighbours_share_an_edge_on_the_plane)
{
    HexGrid grid = whole_grid();

    Bounds plane = {{0, 0}, hex_plane_size(&grid)};

    for (int a = 0; a < HEXES; a++) {
        for (int b = 0; b < HEXES; b++) {
            Point ours[2];
            Point theirs[2];

            assert_int_equal(hex_shared_edge(&grid, a, b, ours), hex_distance(&grid, a, b) == 1);
            if (!hex_shared_edge(&grid, b, a, theirs))
                continue;
            assert_true(points_equal(ours[0], theirs[1]) && points_equal(ours[1], theirs[0]));
            assert_true(bounds_contain(plane, ours[0]));
        }
    }
}

TEST(a_flood_goes_round_closed_and_removed_hexes)
{
    HexGrid grid = whole_grid();
    bool open[HEXES];
    int steps[HEXES];
    int source = 0;

    for (int hex = 0; hex < HEXES; hex++)
        open[hex] = hex_row(&grid, hex) != 1 || hex_column(&grid, hex) == 2;
    hex_flood(&grid, &source, 1, open, steps);
    assert_int_equal(steps[hex_at(&grid, 0, 2)], 5);

    hex_grid_remove(&grid, hex_at(&grid, 2, 1));
    hex_flood(&grid, &source, 1, open, steps);
    assert_int_equal(steps[hex_at(&grid, 0, 2)], HEX_UNREACHED);
}

static int entry_cost(const void *costs, int from, int to)
{
    (void)from;
    return ((const int *)costs)[to];
}

TEST(reach_finds_the_cheapest_path_within_the_allowance)
{
    HexGrid grid = whole_grid();

    enum { ALLOWANCE = 14, START = 55 };
    uint64_t seed = 1;
    int costs[HEXES];
    int spent[HEXES];
    int previous[HEXES];
    int path[HEXES];

    for (int hex = 0; hex < HEXES; hex++)
        costs[hex] = sample(&seed, HEX_CLOSED, 6);
    hex_reach(&grid, START, ALLOWANCE, entry_cost, costs, spent, previous);

    for (int hex = 0; hex < HEXES; hex++) {
        int total = 0;

        if (spent[hex] == HEX_UNREACHED)
            continue;
        for (int i = hex_path(&grid, previous, hex, path) - 1; i >= 0; i--)
            total += costs[path[i]];
        assert_int_equal(total, spent[hex]);
        assert_in_range(total, 0, ALLOWANCE);

        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int next = hex_neighbour(&grid, hex, direction);

            if (next >= 0 && costs[next] >= 0 && total + costs[next] <= ALLOWANCE)
                assert_in_range(spent[next], 0, total + costs[next]);
        }
    }
    assert_int_equal(spent[START], 0);
}
