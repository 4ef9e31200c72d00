/* Puts the search's ranking of a decision into words. */
#include "study/hint.h"

#include "ai/search.h"
#include "core/engine/estimate.h"
#include "core/grammar/grammar.h"

#include <glib.h>
#include <jansson.h>

enum { HINTS_SHOWN = 3 };

/* From what the decider knows alone, so that asking twice gives one answer and no secret shows. */
static uint64_t seed_for(const Position *at)
{
    g_autofree State *known = state_new(at->world);

    state_conceal(known, at, current_step(at) ? decider(at) : PUBLIC);
    return state_hash(&(Position){at->world, known});
}

static json_t *describe(const World *world, const Candidate *candidate, int rank, GString *text)
{
    Line command = {0};

    command_write(world, &candidate->order[0], &command);
    g_string_append_printf(text, "%d. %s: %.0f%% to win, give or take %.0f", rank + 1, command.text,
                           candidate->chance / 10.0, MAX(candidate->margin / 10.0, 1));
    if (rank > 0)
        g_string_append(text, candidate->gap > candidate->gap_margin ? "; clearly behind the first"
                                                                     : "; too close to call");
    g_string_append_printf(text, ".\n   %s\n", candidate->reason.text);
    return json_pack("{s:s, s:f, s:f, s:s}", "command", command.text, "chance",
                     candidate->chance / 1000.0, "margin", candidate->margin / 1000.0, "reason",
                     candidate->reason.text);
}

json_t *hint_ask(World *world, const State *state, const Mind *mind, const Patience *patience,
                 Line *why)
{
    const void **search = world_shelf(world, "search");
    Position at = {world, state};
    Verdict verdict;

    if (!*search)
        *search = search_load(world, why);
    if (!*search ||
        !search_rank(*search, &at, mind, &(Inquiry){.seed = seed_for(&at), .patience = patience},
                     &verdict, why))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    json_t *hints = json_array();

    for (int rank = 0; rank < min_int(verdict.count, HINTS_SHOWN); rank++)
        json_array_append_new(hints, describe(world, &verdict.candidate[rank], rank, text));
    g_string_append(text, verdict.interrupted
                              ? "The thinking was cut short, so these are rough."
                              : "Estimates, from playing each through the enemy's next phase.");

    const Line *notice = &estimate_load(world, NULL)->notice;

    if (notice->length > 0)
        g_string_append_printf(text, "\n%s", notice->text);
    return json_pack("{s:o, s:s}", "hints", hints, "text", text->str);
}
