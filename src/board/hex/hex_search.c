/* Breadth-first and cheapest-path searches over the hex grid. */
#include "board/hex/hex.h"

#include "board/geometry/worklist.h"

_Static_assert((int)HEX_MAX <= (int)WORKLIST_SIZE, "every hex must fit in the queue");

static void fill(const HexGrid *grid, int *values, int value)
{
    for (int hex = 0, count = grid->count; hex < count; hex++)
        values[hex] = value;
}

void hex_flood(const HexGrid *grid, const int *sources, int source_count, const bool *open,
               int *steps)
{
    int queue[HEX_MAX];
    int queued = 0;

    fill(grid, steps, HEX_UNREACHED);
    for (int i = 0; i < source_count; i++) {
        if (hex_exists(grid, sources[i]) && steps[sources[i]] != 0) {
            steps[sources[i]] = 0;
            queue[queued++] = sources[i];
        }
    }
    for (int i = 0; i < queued; i++) {
        const int *neighbours = grid->neighbours[queue[i]];
        int further = steps[queue[i]] + 1;

        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int next = neighbours[direction];

            if (next >= 0 && steps[next] == HEX_UNREACHED && (!open || open[next])) {
                steps[next] = further;
                queue[queued++] = next;
            }
        }
    }
}

void hex_reach(const HexGrid *grid, int start, int allowance, HexStepCost *cost,
               const void *context, int *spent, int *previous)
{
    fill(grid, spent, HEX_UNREACHED);
    if (previous)
        fill(grid, previous, -1);
    if (!hex_exists(grid, start))
        return;

    Worklist list;

    worklist_init(&list, grid->count);
    spent[start] = 0;
    for (int hex = start; hex >= 0; hex = worklist_take(&list)) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int next = grid->neighbours[hex][direction];

            if (next < 0 || (spent[next] >= 0 && spent[next] <= spent[hex]))
                continue;

            int step = cost(context, hex, next);

            if (step < 0 || step > allowance - spent[hex] ||
                (spent[next] >= 0 && spent[next] <= spent[hex] + step))
                continue;
            spent[next] = spent[hex] + step;
            if (previous)
                previous[next] = hex;
            worklist_add(&list, next);
        }
    }
}

int hex_path(const HexGrid *grid, const int *previous, int goal, int *path)
{
    int length = 0;

    if (!hex_exists(grid, goal))
        return 0;
    for (int hex = goal; previous[hex] >= 0; hex = previous[hex])
        length++;
    for (int hex = goal, i = length; i > 0; hex = previous[hex])
        path[--i] = hex;
    return length;
}
