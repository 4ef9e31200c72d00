/* The queue of cells that a search has still to look at. Private to src/board.
 *
 * A cell rejoins the queue whenever a cheaper way to it is found. On maps this small, with costs
 * this even, that does less work than keeping a heap in order. */
#ifndef SALIENT_BOARD_GEOMETRY_WORKLIST_H
#define SALIENT_BOARD_GEOMETRY_WORKLIST_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { WORKLIST_SIZE = 4096 };

typedef struct {
    unsigned head, tail;
    uint16_t ring[WORKLIST_SIZE];
    bool waiting[WORKLIST_SIZE];
} Worklist;

static inline void worklist_init(Worklist *list, int cell_count)
{
    list->head = 0;
    list->tail = 0;
    memset(list->waiting, 0, (size_t)cell_count * sizeof list->waiting[0]);
}

/* No cell waits twice, so the ring cannot overflow. */
static inline void worklist_add(Worklist *list, int cell)
{
    if (list->waiting[cell])
        return;
    list->waiting[cell] = true;
    list->ring[list->tail++ % WORKLIST_SIZE] = (uint16_t)cell;
}

/* -1 when there are no more. */
static inline int worklist_take(Worklist *list)
{
    if (list->head == list->tail)
        return -1;

    int cell = list->ring[list->head++ % WORKLIST_SIZE];

    list->waiting[cell] = false;
    return cell;
}

#endif
