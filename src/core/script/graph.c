/* Builds a board's graph, and compiles adjacent, distance and toward. */
#include "core/script/reader.h"

#include <string.h>

static void measure_from(const Graph *graph, int start, short *steps)
{
    int queue[SCRIPT_MEMBERS_LIMIT] = {start};

    for (int space = 0; space < graph->size; space++)
        steps[space] = space == start ? 0 : GRAPH_FAR;
    for (int next = 0, count = 1; next < count; next++) {
        const int *links;

        for (int i = graph_links(graph, queue[next], &links); i-- > 0;)
            if (steps[links[i]] == GRAPH_FAR) {
                steps[links[i]] = (short)(steps[queue[next]] + 1);
                queue[count++] = links[i];
            }
    }
}

const Graph *graph_build(Loader *loader, const Domain *domain, int size, const bool *joined)
{
    Graph *graph = load_alloc(loader, 1, sizeof(Graph));
    int count = 0;

    for (int i = 0; i < size * size; i++)
        count += 2 * joined[i];
    *graph = (Graph){domain,
                     size,
                     0,
                     load_alloc(loader, size + 1, sizeof(int)),
                     load_alloc(loader, count, sizeof(int)),
                     load_alloc(loader, size * size, sizeof(short))};
    count = 0;
    for (int from = 0; from < size; from++) {
        for (int to = 0; to < size; to++)
            if (joined[from * size + to] || joined[to * size + from])
                graph->links[count++] = to;
        graph->first[from + 1] = count;
        graph->most_links = max_int(graph->most_links, count - graph->first[from]);
    }
    for (int from = 0; from < size; from++)
        measure_from(graph, from, graph->steps + from * size);
    return graph;
}

typedef enum Query { ADJACENT, DISTANCE, TOWARD } Query;

/* An operand's owner is where the way starts, and its parameter where it ends. */
typedef struct Way {
    const Graph *graph;
    int local;                /* that holds each space on the way, as it is tested */
    const Condition *through; /* what the spaces between the two ends must be */
    const Operand *cost;      /* of entering a space; NULL for 1 */
} Way;

/* Works back from the goal until it comes to the start, whose cost it returns. */
static int search(Machine *machine, const Way *way, int from, int to, int *next)
{
    const Graph *graph = way->graph;
    int cost[SCRIPT_MEMBERS_LIMIT] = {0}, after[SCRIPT_MEMBERS_LIMIT] = {0};
    int open[SCRIPT_MEMBERS_LIMIT] = {to};

    for (int space = 0; space < graph->size; space++)
        cost[space] = space == to ? 0 : GRAPH_FAR;
    for (int count = 1; count > 0;) {
        const int *links;
        int nearest = 0, space, total;

        for (int i = 1; i < count; i++)
            if (cost[open[i]] < cost[open[nearest]])
                nearest = i;
        space = open[nearest];
        open[nearest] = open[--count];
        if (space == from) {
            *next = after[from];
            return cost[from];
        }
        machine->locals[way->local] = space;
        if (space != to && !script_holds(machine, way->through))
            continue;
        total = cost[space] + (way->cost ? max_int(script_value(machine, way->cost), 0) : 1);
        for (int i = graph_links(graph, space, &links); i-- > 0;) {
            if (total >= cost[links[i]])
                continue;
            if (cost[links[i]] == GRAPH_FAR)
                open[count++] = links[i];
            cost[links[i]] = total;
            after[links[i]] = space;
        }
    }
    return GRAPH_FAR;
}

static int first_step(const Graph *graph, int from, int to)
{
    const int *links;

    for (int i = 0, count = graph_links(graph, from, &links); i < count; i++)
        if (graph_steps(graph, links[i], to) < graph_steps(graph, from, to))
            return links[i];
    return NONE;
}

static int survey(Machine *machine, const Operand *self)
{
    const Way *way = self->data;
    int from = script_value(machine, self->owner);
    int to = script_value(machine, self->parameter);
    int next = NONE;
    int distance;

    if (from == NONE || to == NONE)
        return self->index == DISTANCE ? GRAPH_FAR : script_nothing(&self->type);
    distance = graph_steps(way->graph, from, to);
    if (self->index == ADJACENT)
        return distance == 1;
    if (from == to)
        next = to;
    else if (way->through || way->cost)
        distance = search(machine, way, from, to, &next);
    else if (self->index == TOWARD)
        next = first_step(way->graph, from, to);
    return self->index == DISTANCE ? distance : next;
}

static void read_way(Reader *reader, Way *way)
{
    Compiler *compiler = reader->compiler;
    int64_t passes = compiler->around.passes;
    bool narrowed = reader_take_word(reader, "where");
    Name *space;

    if (!narrowed && reader->at[strspn(reader->at, " ")] != ':')
        return;
    space = script_declare_candidate(compiler, reader->node, "via", way->graph->domain);
    space->gathered = true;
    way->local = space->operand.index;
    script_multiply_passes(compiler, way->graph->size);
    script_count_tests(compiler, reader->node, 1);
    if (narrowed)
        way->through = read_condition(reader);
    if (reader_take(reader, ":"))
        way->cost = read_as_type(reader, read_value(reader, NULL), &(Type)ANY_NUMBER);
    space->ended = true;
    compiler->around.passes = passes;
}

Operand *read_geography(Reader *reader, const char *word, const Operand *space)
{
    Compiler *compiler = reader->compiler;
    Operand operand = {FROM_FUNCTION, DISTANCE, ANY_NUMBER, space, .work = survey};
    Way *way;
    bool listing;

    if (!script_is_geography(compiler, word, space->type.domain))
        return NULL;
    if (strcmp(word, "adjacent") == 0) {
        operand.index = ADJACENT;
        operand.type = (Type)FLAG;
    } else if (strcmp(word, "toward") == 0) {
        operand.index = TOWARD;
        operand.type = space->type;
    }
    operand.data = way = SCRIPT_NEW(compiler, Way);
    way->graph = compiler->graph;
    listing = reader_open(reader, true);
    operand.parameter = read_as_type(reader, read_sum(reader, &space->type), &space->type);
    reader->listing = false;
    if (operand.index != ADJACENT)
        read_way(reader, way);
    reader_close(reader, listing);
    return script_copy(compiler, operand);
}

bool script_is_geography(const Compiler *compiler, const char *word, const Domain *on)
{
    return compiler->graph && compiler->graph->domain == on &&
           script_listed("adjacent distance toward", word);
}
