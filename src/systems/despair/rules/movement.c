/* Moving blocks (P2, SH8): one hex's at a time, or everything in reach to one place. */
#include "systems/despair/rules/facts.h"

#include "kit/lists.h"

#include <string.h>

/* A move passes only through friendly hexes, and from a contested hex it must begin with one. Read
 * backwards that is the same rule, so this also finds the hexes that can reach `origin`. */
void despair_reach(const Position *at, int origin, Reach *reach)
{
    const Figures *figures = figures_of(at);
    const Hex *hexes = hex_of(at, 0);
    int side = blocks_side(at);
    int furthest = max_int(figures->moves[INFANTRY], figures->moves[CAVALRY]);
    bool found[HEX_MAX];
    int count = 0;

    memset(found, false, (size_t)rules_of(at)->map.count);
    found[origin] = true;
    for (int i = -1; i < count; i++) {
        int hex = i < 0 ? origin : reach->hex[i];
        int distance = i < 0 ? 0 : reach->distance[i];
        bool friendly = held_alone(&hexes[hex], side);
        const Site *site = site_of(at, hex);

        if (distance == furthest)
            break;
        if (!friendly && i >= 0)
            continue;
        for (const int *next = site->neighbour, *end = next + site->neighbour_count; next < end;
             next++) {
            if (found[*next] || !(friendly || held_alone(&hexes[*next], side)))
                continue;
            found[*next] = true;
            reach->hex[count] = *next;
            reach->distance[count++] = distance + 1;
        }
    }
    reach->count = count;
}

int despair_route(const Position *at, int from, int to)
{
    Reach reach;

    despair_reach(at, from, &reach);
    for (int i = 0; i < reach.count; i++)
        if (reach.hex[i] == to)
            return reach.distance[i];
    return NONE;
}

static int unmoved(const Hex *hex, Arm arm)
{
    return max_int(0, hex->cv[arm] - hex->moved[arm]);
}

/* What can leave without breaking up a massed stack. */
static int free_cv(const Hex *ground)
{
    return min_int(unmoved(ground, INFANTRY) + unmoved(ground, CAVALRY),
                   cv_in(ground) - ground->kept);
}

/* The same, without taking the garrison off the line either. */
int despair_spare(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);
    int free = free_cv(ground);
    int above_garrison = cv_in(ground) - game_of(at)->garrison;

    if (free > 0 && free > above_garrison && despair_on_line(at, hex))
        free = above_garrison;
    return max_int(0, free);
}

/* Chooses up to `cv` from a hex, infantry first, and adds it to `stack`: a copy of the
 * destination. Returns how much it chose. */
static inline int detach(const Position *at, int from, int distance, int cv, bool mounted,
                         Hex *stack, int taken[ARMS])
{
    int total = 0;

    taken[INFANTRY] = taken[CAVALRY] = 0;
    for (Arm arm = mounted ? CAVALRY : INFANTRY; arm < ARMS; arm++) {
        int ready = min_int(cv - total, unmoved(hex_of(at, from), arm));

        if (ready <= 0 || distance > figures_of(at)->moves[arm])
            continue;
        taken[arm] = min_int(ready, despair_room(at, stack, arm));
        stack->cv[arm] += taken[arm];
        total += taken[arm];
    }
    return total;
}

int despair_movable(const Position *at, int from, int to, int distance, bool mounted)
{
    Hex stack = *hex_of(at, to);
    int taken[ARMS];

    return detach(at, from, distance, STACK_LIMIT, mounted, &stack, taken);
}

static void shift(Ruling *ruling, int from, int to, const int taken[ARMS])
{
    for (Arm arm = INFANTRY; arm < ARMS; arm++) {
        despair_place(ruling, from, arm, -taken[arm]);
        despair_place(ruling, to, arm, taken[arm]);
        hex_in(ruling, to)->moved[arm] += taken[arm];
    }
}

/* SH8 */
static void arrive(Ruling *ruling, int hex)
{
    Hex *ground = hex_in(ruling, hex);

    if (!ground->manned || !held_alone(ground, pool_side(&ruling->at)))
        return;
    ground->contested = true;
    EMIT(ruling, EVERYONE, "control", "SH8", "{hex} is now contested.", hex);
    despair_survey(ruling);
}

static bool refuse_route(const Position *at, int from, int to, int allowance, Line *why)
{
    Line near = {0};
    Reach reach;

    if (despair_distance(at, from, to) > allowance)
        refuse(why, "%s is %d hexes from %s, whose blocks move %d.", despair_name(at, to),
               despair_distance(at, from, to), despair_name(at, from), allowance);
    else
        refuse(why,
               "There is no way from %s to %s in %d hexes: a move ends on meeting the pool, and "
               "leaves a contested hex only for a friendly one (SH8).",
               despair_name(at, from), despair_name(at, to), allowance);
    despair_reach(at, from, &reach);
    for (int gap = 1; near.length == 0 && gap <= HEX_MAX && reach.count > 0; gap++)
        for (int i = 0; i < reach.count; i++)
            if (reach.distance[i] <= allowance && despair_distance(at, reach.hex[i], to) == gap)
                line_join(&near, ", ", "%s", despair_name(at, reach.hex[i]));
    if (near.length > 0)
        line_add(why, " The nearest in reach: %s.", near.text);
    return false;
}

bool despair_check_march(const Position *at, int from, int to, int cv, bool mounted, Line *why)
{
    const Hex *source = hex_of(at, from);
    int allowance = 0, ready = 0;

    for (Arm arm = mounted ? CAVALRY : INFANTRY; arm < ARMS; arm++) {
        ready += unmoved(source, arm);
        if (unmoved(source, arm) > 0)
            allowance = max_int(allowance, figures_of(at)->moves[arm]);
    }
    if (from == to)
        return refuse(why, "They are already at %s.", despair_name(at, to));
    if (!source->manned)
        return refuse(why, "You have no blocks at %s.", despair_name(at, from));
    if (cv > ready)
        return refuse(why, "%s has %d CV%s that can still move.", despair_name(at, from), ready,
                      mounted ? " of cavalry" : "");

    int distance = despair_route(at, from, to);

    if (distance == NONE || distance > allowance)
        return why && refuse_route(at, from, to, allowance, why);

    int movable = despair_movable(at, from, to, distance, mounted);

    if (cv > movable && distance > figures_of(at)->moves[INFANTRY])
        return refuse(why, "%s is %d hexes away, too far for infantry; %d CV of cavalry can go.",
                      despair_name(at, to), distance, movable);
    if (cv > movable)
        return refuse(why, "%s has room for %d CV more: three blocks of %d, each of one arm (P2).",
                      despair_name(at, to), movable, figures_of(at)->block_cv);
    return true;
}

/* Moves as much of `cv` as can go. */
void despair_march(Ruling *ruling, int from, int to, int cv, bool mounted)
{
    const Position *at = &ruling->at;
    Hex stack = *hex_of(at, to);
    int taken[ARMS];

    cv = detach(at, from, despair_route(at, from, to), cv, mounted, &stack, taken);
    shift(ruling, from, to, taken);
    EMIT(ruling, the_player(at), "move", "P2",
         "{cv} CV{mounted? of cavalry|} move from {from:hex} to {to:hex}, making {total} there and "
         "leaving {left}.",
         cv, taken[INFANTRY] == 0, from, to, cv_in(hex_of(at, to)), cv_in(hex_of(at, from)));
    arrive(ruling, to);
    despair_vacate(ruling, from);
}

/* ---- Massing. */

typedef struct Gathering {
    int cv;      /* in the hex once all have come */
    int cavalry; /* among those who come */
    int count;
    int from[REACH_LIMIT], taken[REACH_LIMIT][ARMS];
} Gathering;

typedef struct Source {
    int hex, distance, spare;
} Source;

static bool can_come(const Position *at, const Hex *ground, int distance)
{
    const int *moves = figures_of(at)->moves;

    return (distance <= moves[INFANTRY] && unmoved(ground, INFANTRY) > 0) ||
           (distance <= moves[CAVALRY] && unmoved(ground, CAVALRY) > 0);
}

/* The rear before the line, and the nearest first. Returns how many. */
static int find_sources(const Position *at, int hex, Source sources[REACH_LIMIT])
{
    Source on_line[REACH_LIMIT];
    int count = 0, line_count = 0;
    Reach reach;

    despair_reach(at, hex, &reach);
    for (int i = 0; i < reach.count; i++) {
        const Hex *ground = hex_of(at, reach.hex[i]);

        if (!ground->manned || !can_come(at, ground, reach.distance[i]))
            continue;

        Source source = {reach.hex[i], reach.distance[i], free_cv(ground)};

        if (source.spare <= 0)
            continue;
        if (!despair_on_line(at, source.hex)) {
            sources[count++] = source;
            continue;
        }
        source.spare = min_int(source.spare, cv_in(ground) - game_of(at)->garrison);
        if (source.spare > 0)
            on_line[line_count++] = source;
    }
    for (int i = 0; i < line_count; i++)
        sources[count++] = on_line[i];
    return count;
}

static void draw_on(const Position *at, int hex, int wanted, const Source *sources, int count,
                    Gathering *gathering)
{
    Hex stack = *hex_of(at, hex);

    gathering->count = 0;
    for (const Source *source = sources; source < sources + count && cv_in(&stack) < wanted;
         source++)
        if (detach(at, source->hex, source->distance,
                   min_int(source->spare, wanted - cv_in(&stack)), false, &stack,
                   gathering->taken[gathering->count]) > 0)
            gathering->from[gathering->count++] = source->hex;
    gathering->cv = cv_in(&stack);
    gathering->cavalry = stack.cv[CAVALRY] - hex_of(at, hex)->cv[CAVALRY];
}

/* A few horse take up a whole block, so they stay behind if infantry alone would make as much. */
static void gather(const Position *at, int hex, int wanted, Gathering *gathering)
{
    Source sources[REACH_LIMIT];
    int count = find_sources(at, hex, sources);
    Gathering on_foot;

    if (count == 0) {
        gathering->cv = cv_in(hex_of(at, hex));
        gathering->cavalry = gathering->count = 0;
        return;
    }
    draw_on(at, hex, wanted, sources, count, gathering);
    if (gathering->cavalry == 0)
        return;
    for (Source *source = sources; source < sources + count; source++)
        source->spare = source->distance > figures_of(at)->moves[INFANTRY]
                            ? 0
                            : min_int(source->spare, unmoved(hex_of(at, source->hex), INFANTRY));
    draw_on(at, hex, wanted, sources, count, &on_foot);
    if (on_foot.cv >= gathering->cv)
        *gathering = on_foot;
}

int despair_massable(const Position *at, int hex, int wanted)
{
    Gathering gathering;

    gather(at, hex, wanted, &gathering);
    return gathering.cv;
}

static void tell_gathering(Ruling *ruling, int hex, const Gathering *gathering)
{
    const Position *at = &ruling->at;
    Line sources = {0};

    for (int i = 0; i < gathering->count; i++) {
        Line source = {0};

        line_add(&source, "%d from %s",
                 gathering->taken[i][INFANTRY] + gathering->taken[i][CAVALRY],
                 despair_name(at, gathering->from[i]));
        line_add_item(&sources, source.text, i, gathering->count, "and");
    }
    if (gathering->count > 0)
        emit_text(ruling, the_player(at), "move", "P2", "%s now has %d CV, with %s.",
                  despair_name(at, hex), gathering->cv, sources.text);
    else
        EMIT(ruling, the_player(at), "move", "P2", "{cv} CV stay at {hex}; none join them.",
             hex_of(at, hex)->kept, hex);
}

void despair_mass(Ruling *ruling, int hex, int wanted)
{
    Gathering gathering;

    gather(&ruling->at, hex, wanted, &gathering);
    for (int i = 0; i < gathering.count; i++)
        shift(ruling, gathering.from[i], hex, gathering.taken[i]);
    hex_in(ruling, hex)->kept = min_int(wanted, gathering.cv);
    if (listening(ruling))
        tell_gathering(ruling, hex, &gathering);
    arrive(ruling, hex);
}
