/* Points, bases, contact and formations. */
#include "board/geometry/plane.h"
#include "board/sample.h"

#include <math.h>

enum { TRIALS = 20000 };

static const Base square = {{0, 0}, FACING_NORTH, 200, 200};

static Base square_at(int x, int y, int facing)
{
    return (Base){{x, y}, facing, 200, 200};
}

TEST(distance_is_rounded_to_the_nearest)
{
    uint64_t seed = 1;

    for (int i = 0; i < TRIALS; i++) {
        Point a = sample_point(&seed, i % 2 ? BOARD_LIMIT : 9);
        Point b = sample_point(&seed, i % 2 ? BOARD_LIMIT : 9);
        int distance = point_distance(a, b);

        assert_int_equal(distance, lround(hypot(a.x - b.x, a.y - b.y)));
        assert_true(points_within(a, b, distance));
        assert_false(points_within(a, b, distance - 1));
    }
}

TEST(a_step_has_its_length_and_bearing)
{
    for (int facing = -FACINGS; facing < FACINGS; facing++) {
        Point end = point_step(square.front, facing, BOARD_LIMIT);

        assert_near(end.x, (int)lround(BOARD_LIMIT * sin(facing * acos(-1) / 12)), 1);
        assert_near(point_distance(square.front, end), BOARD_LIMIT, 1);
        assert_int_equal(point_bearing(square.front, end), facing_turn(facing, 0));
    }
    assert_int_equal(facing_difference(1, 23), -2);
    assert_point(point_toward(square.front, (Point){300, 400}, 250), 150, 200);
    assert_point(point_toward(square.front, (Point){300, 400}, 900), 300, 400);
}

TEST(an_arc_includes_its_edges)
{
    for (int facing = 0; facing < FACINGS; facing++) {
        for (int turn = -11; turn <= 12; turn++) {
            Point target = point_step(square.front, facing + turn, 777);

            for (int half = 0; half <= 12; half++)
                assert_int_equal(point_in_arc(square.front, facing, half, target),
                                 abs(turn) <= half);
        }
    }
}

TEST(a_base_fires_outward_from_its_front_corners)
{
    assert_true(base_in_arc(square, ARC_45, square_at(690, 500, 0)));
    assert_false(base_in_arc(square, ARC_45, square_at(710, 500, 0)));
    assert_false(base_in_arc(square, ARC_45, square_at(200, 0, 0)));
    assert_true(base_in_arc(square, 0, square_at(-190, 500, 0)));
    assert_false(base_in_arc(square, 0, square_at(-200, 500, 0)));
    assert_true(base_in_arc(square, 9, square_at(-900, -300, 0)));
    assert_false(base_in_arc(square, 9, square_at(0, -900, 0)));
}

TEST(bases_touch_within_a_tenth_of_an_inch)
{
    assert_true(bases_touch(square, square_at(210, 0, 0)));
    assert_false(bases_touch(square, square_at(211, 0, 0)));
    assert_false(bases_overlap(square, square_at(200, 0, 0)));
    assert_int_equal(bases_gap(square, square_at(500, 600, 0)), 500);
    assert_true(base_meets_circle(square, (Circle){{130, 40}, 50}));
    assert_false(base_meets_circle(square, (Circle){{130, 40}, 49}));
}

TEST(overlap_area_is_the_ground_shared)
{
    Base sheaf = base_centred(base_centre(square), FACING_EAST, 400, 100);

    assert_int_equal(bases_gap(square, sheaf), 0);
    assert_int_equal(bases_overlap_area(square, sheaf), 2 * SQUARE_INCH);
    assert_int_equal(bases_overlap_area(square, square_at(100, 100, 0)), SQUARE_INCH);
    assert_near(bases_overlap_area(square, base_turned(square, 3)), 33137, 300);
}

TEST(a_base_squares_up_on_the_edge_that_it_meets)
{
    for (int facing = 0; facing < FACINGS; facing++) {
        for (BaseEdge edge = EDGE_FRONT; edge <= EDGE_LEFT; edge++) {
            Base target = {{123, 457}, facing, 99, 75};
            Base flush = base_against(target, target, edge);
            Base askew = flush;

            askew.facing += 1;
            askew.front = point_offset(flush.front, flush.facing, 20, -15);

            Base squared = base_square_up(askew, target);

            assert_int_equal(squared.facing, flush.facing);
            assert_near(point_distance(squared.front, flush.front), 20, 2);
            assert_int_equal(base_edge_touched(target, squared), edge);
            assert_int_equal(base_edge_touched(squared, target), EDGE_FRONT);
            assert_false(bases_overlap(squared, target));
        }
    }
    assert_int_equal(base_edge_touched(square, square_at(205, 0, 12)), EDGE_FRONT);
    assert_int_equal(base_edge_touched(square, square_at(900, 0, 0)), EDGE_NONE);
}

TEST(a_slide_stops_in_contact_and_never_passes_through)
{
    uint64_t seed = 2;
    int stopped = 0;

    for (int i = 0; i < TRIALS; i++) {
        Base mover = sample_base(&seed, 600, 50, 300);
        Base other = sample_base(&seed, 300, 50, 300);
        Point from = mover.front;
        Point to = sample_point(&seed, 600);
        int travel = base_travel(mover, to, other);

        if (bases_overlap(mover, other))
            continue;
        if (travel < 0) {
            mover.front = point_toward(from, to, sample(&seed, 0, 1200));
            assert_in_range(bases_overlap_area(mover, other), 0, 5 * 300);
            continue;
        }
        mover.front = point_toward(from, to, travel);
        assert_true(bases_touch(mover, other));
        assert_false(bases_overlap(mover, other));
        stopped++;
    }
    assert_true(stopped > TRIALS / 10);
}

TEST(the_nearest_base_in_the_way_is_met_first)
{
    const Base others[] = {square_at(0, 900, 12), square_at(200, 300, 12), square_at(50, 500, 12)};
    int distance;

    assert_int_equal(base_first_met(square, (Point){0, 2000}, others, 3, &distance), 2);
    assert_int_equal(distance, 500);
    assert_int_equal(base_first_met(square, (Point){0, 500}, others, 3, &distance), -1);
}

TEST(ranks_are_as_even_as_possible)
{
    Formation formation = {{0, 0}, FACING_NORTH, 200, 200, 9, 4};
    Base bases[9];

    assert_int_equal(formation_front_count(&formation), 3);
    formation.count = 7;
    assert_int_equal(formation_bases(&formation, bases, 9), 7);
    assert_point(bases[0].front, -300, 0);
    assert_point(bases[6].front, 100, -200);
    assert_int_equal(formation_outline(&formation).width, 800);
    formation.frontage = 1;
    assert_int_equal(formation_ranks(&formation), 7);
    assert_int_equal(formation_bases(&formation, bases, 2), 2);
}

TEST(neighbours_in_formation_neither_overlap_nor_bar_each_other)
{
    for (int facing = 0; facing < FACINGS; facing++) {
        for (int width = 97; width <= 101; width++) {
            Formation formation = {{1234, 567}, facing, width, 75, 12, 6};
            Base bases[12];

            formation_bases(&formation, bases, 12);
            for (int i = 0; i < 5; i++) {
                Point ahead = point_step(bases[i].front, facing, 600);

                assert_true(bases_side_by_side(bases[i], bases[i + 1]));
                assert_false(groups_overlap(bases + i, 1, bases + i + 1, 11 - i));
                assert_int_equal(base_travel(bases[i], ahead, bases[i + 1]), -1);
            }
        }
    }
}

TEST(measures_agree_both_ways_for_huge_and_degenerate_bases)
{
    uint64_t seed = 3;

    for (int i = 0; i < TRIALS; i++) {
        int extent = i % 2 ? BOARD_LIMIT : 6;
        Base a = sample_base(&seed, extent, -2, extent);
        Base b = sample_base(&seed, extent, -2, extent);
        int gap = bases_gap(a, b);

        assert_int_equal(gap, bases_gap(b, a));
        assert_true(bases_within(a, b, gap));
        assert_true(gap == 0 || bases_overlap_area(a, b) == 0);
        assert_true(base_travel(a, b.front, b) <= point_distance(a.front, b.front));
        assert_true(bases_touch(base_square_up(a, b), b));
        assert_true(!base_in_arc(a, 1, b) || base_in_arc(a, ARC_90, b));
    }
}

static bool corners_reach_into(Base base, Base other)
{
    Bounds inner = bounds_grow(base_box(base), -ROUNDING_SLACK - 1);

    return bounds_meet(inner, base_sees_bounds(base, other));
}

/* The quick tests that come first in each of these must never change its answer. */
TEST(shortcuts_agree_with_measuring_the_corners)
{
    uint64_t seed = 1;

    for (int i = 0; i < 5 * TRIALS; i++) {
        int size = i % 2 ? 40 : 400;
        Base a = sample_base(&seed, size, 0, size), b = sample_base(&seed, size, 0, size);
        int gap = bases_gap(a, b);

        assert_int_equal(bases_overlap(a, b), corners_reach_into(a, b) &&
                                                  corners_reach_into(b, a) &&
                                                  bases_may_be_within(a, b, 0));
        assert_int_equal(bases_within(a, b, gap), bases_may_be_within(a, b, gap));
        assert_false(bases_within(a, b, gap - 1));
    }
}

TEST(a_root_is_exact_on_both_sides_of_a_half)
{
    for (int64_t root = 1; root < INT32_MAX; root += root / 7 + 1) {
        assert_int_equal(plane_root(root * root + root), root);
        assert_int_equal(plane_root(root * root + root + 1), root + 1);
    }
}
