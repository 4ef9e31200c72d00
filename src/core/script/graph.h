/* Spaces and the links between them, as instructions measure them. */
#ifndef SALIENT_CORE_SCRIPT_GRAPH_H
#define SALIENT_CORE_SCRIPT_GRAPH_H

#include "core/model/load.h"

/* The distance between spaces that no route joins. */
enum { GRAPH_FAR = 9999 };

typedef struct Graph {
    const Domain *domain;
    int size, most_links;
    int *first; /* for each space and one more, where its neighbours start in `links` */
    int *links;
    short *steps; /* size by size */
} Graph;

/* `joined` is size by size, and either half of a link makes the whole. */
const Graph *graph_build(Loader *loader, const Domain *domain, int size, const bool *joined);

/* A space's neighbours, in the order declared; returns how many. */
static inline int graph_links(const Graph *graph, int space, const int **links)
{
    *links = graph->links + graph->first[space];
    return graph->first[space + 1] - graph->first[space];
}

static inline int graph_steps(const Graph *graph, int from, int to)
{
    return graph->steps[from * graph->size + to];
}

#endif
