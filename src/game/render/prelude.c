/* Keeps a long prelude from pushing the scenario's aim off the first screen. */
#include "game/render/prelude.h"

#include "game/render/recap.h"
#include "kit/lists.h"

/* The index of the first such event from `start`, or else the number of events. */
static size_t find_kind(const json_t *events, size_t start, const char *kind)
{
    while (start < json_array_size(events) &&
           !member_is(json_array_get(events, start), "kind", kind))
        start++;
    return start;
}

void prelude_sum_up(const Position *at, json_t *events)
{
    const char *kind = at->world->system->staff->prelude;
    size_t first = kind ? find_kind(events, 0, kind) : json_array_size(events);
    size_t end = find_kind(events, first, "turn");
    const json_t *values = json_object_get(json_array_get(events, first), "values");
    int side = domain_find(at->world, &SIDE_DOMAIN, member_text(values, "side"));

    if (end == json_array_size(events) || side == NONE)
        return;

    g_autoptr(Recap) recap = recap_new(at, side);
    Thread thread = {at, NONE};
    Line text = {0};

    for (size_t i = first + 1; i < end;) {
        const Deed *deed = thread_follow(&thread, json_array_get(events, i));

        if (!deed) {
            i++;
            continue;
        }
        recap_add(recap, deed, json_array_get(events, i));
        json_array_remove(events, i);
        end--;
    }
    recap_write(recap, &text);
    if (text.length == 0)
        return;

    json_t *summary = json_pack("{s:s}", "kind", "summary");

    line_add(&text, " (`history all` tells it all.)");
    put_tame(summary, "text", text.text);
    json_array_insert_new(events, first + 1, summary);
}
