/* Ranks and files, and measuring between groups of bases. */
#include "board/geometry/formation.h"

#include "board/geometry/plane.h"

static int base_count(const Formation *formation)
{
    return clamp_int(formation->count, 0, FORMATION_MAX_BASES);
}

static inline int ranks_in(const Formation *formation)
{
    int frontage = clamp_int(formation->frontage, 1, FORMATION_MAX_BASES);
    int count = base_count(formation);

    return count <= frontage ? count > 0 : (count + frontage - 1) / frontage;
}

static inline int files_in(const Formation *formation, int ranks)
{
    return ranks > 1 ? (base_count(formation) + ranks - 1) / ranks : base_count(formation);
}

int formation_ranks(const Formation *formation)
{
    return ranks_in(formation);
}

int formation_front_count(const Formation *formation)
{
    return files_in(formation, ranks_in(formation));
}

int formation_bases(const Formation *formation, Base *bases, int room)
{
    int facing = facing_turn(formation->facing, 0);
    Frame frame = {formation->anchor, plane_unit(facing)};
    int width = max_int(formation->base_width, 0);
    int depth = max_int(formation->base_depth, 0);
    int ranks = ranks_in(formation);
    int files = files_in(formation, ranks);
    int full_ranks = base_count(formation) - (files - 1) * ranks;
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

Base formation_outline(const Formation *formation)
{
    int ranks = ranks_in(formation);

    return (Base){formation->anchor, facing_turn(formation->facing, 0),
                  files_in(formation, ranks) * max_int(formation->base_width, 0),
                  ranks * max_int(formation->base_depth, 0)};
}

bool groups_overlap(const Base *ours, int our_count, const Base *theirs, int their_count)
{
    for (int i = 0; i < our_count; i++)
        for (int j = 0; j < their_count; j++)
            if (bases_may_be_within(ours[i], theirs[j], 0) && bases_overlap(ours[i], theirs[j]))
                return true;
    return false;
}
