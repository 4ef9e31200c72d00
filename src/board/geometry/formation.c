/* Ranks and files, and measuring between groups of bases. */
#include "board/geometry/formation.h"

#include "board/geometry/plane.h"

int formation_bases(const Formation *formation, Base *bases, int room)
{
    int facing = facing_turn(formation->facing, 0);
    Frame frame = {formation->anchor, plane_unit(facing)};
    int width = max_int(formation->base_width, 0);
    int depth = max_int(formation->base_depth, 0);
    int ranks = formation_ranks(formation);
    int files = formation_front_count(formation);
    int full_ranks = formation_count(formation) - (files - 1) * ranks;
    int leftmost = -((files - 1) * width / 2);
    int placed = 0;

    for (int rank = 0; rank < ranks; rank++) {
        int in_rank = rank < full_ranks ? files : files - 1;

        for (int file = 0; file < in_rank && placed < room; file++) {
            Point front =
                frame_place(frame, leftmost + (int64_t)file * width, -(int64_t)rank * depth);

            bases[placed++] = (Base){front, facing, width, depth};
        }
    }
    return placed;
}

bool groups_overlap(const Base *ours, int our_count, const Base *theirs, int their_count)
{
    for (int i = 0; i < our_count; i++)
        for (int j = 0; j < their_count; j++)
            if (bases_may_be_within(ours[i], theirs[j], 0) && bases_overlap(ours[i], theirs[j]))
                return true;
    return false;
}
