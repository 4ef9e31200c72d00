/* Looks for decisions that the search can clearly better. */
#include "study/analysis.h"

#include "ai/search.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "game/record/json.h"

#include <string.h>

/* Among many decisions some look bad by chance, so a quick look only raises a suspicion, which a
 * longer one with fresh dice has to confirm. A gap under a hundredth is not worth a player's time.
 */
enum { EXAMINED_LIMIT = 60, QUICK_ROLLOUTS = 48, LONG_ROLLOUTS = 320, LEAST_GAP = 10 };

static bool read_decision(Record *record, int index, const json_t *entry, Position *at,
                          Command *command)
{
    *at = (Position){record_world(record), record_seek(record, index - 1, NULL)};
    return at->state && command_read(at, member_text(entry, "command"), NULL, command, NULL) &&
           command_check(at, command, NULL) && decider(at) != REFEREE;
}

static GArray *find_decisions(Record *record, int side)
{
    g_autoptr(GArray) by_people = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(int));

    for (int index = 1; index < record_length(record); index++) {
        json_auto_t *entry = record_entry(record, index, REFEREE);
        const char *by = member_text(entry, "by");
        Position at;
        Command command;

        if (strcmp(by, "forced") != 0 && read_decision(record, index, entry, &at, &command) &&
            (side == NONE || decider(&at) == side)) {
            g_array_append_val(all, index);
            if (strcmp(by, "computer") != 0 && strcmp(by, "auto") != 0)
                g_array_append_val(by_people, index);
        }
    }
    return g_array_ref(side == NONE && by_people->len > 0 ? by_people : all);
}

/* The played command's entry in the verdict, if it is worse than the best beyond the margin. */
static const Candidate *find_wanting(const Search *search, const Position *at,
                                     const Inquiry *inquiry, Verdict *verdict)
{
    if (!search_rank(search, at, NULL, inquiry, verdict, NULL))
        return NULL;
    for (const Candidate *each = verdict->candidate; each < verdict->candidate + verdict->count;
         each++)
        if (each->played && each->gap > each->gap_margin && each->gap >= LEAST_GAP)
            return each;
    return NULL;
}

static json_t *examine(Record *record, const Search *search, int index)
{
    json_auto_t *entry = record_entry(record, index, REFEREE);
    const Candidate *played = NULL;
    Position at;
    Command command;
    Verdict verdict;
    Inquiry quick = {2 * (uint64_t)index, QUICK_ROLLOUTS, .played = &command, .played_count = 1};
    Inquiry thorough = {2 * (uint64_t)index + 1, LONG_ROLLOUTS, .played = &command,
                        .played_count = 1};

    if (read_decision(record, index, entry, &at, &command) &&
        find_wanting(search, &at, &quick, &verdict))
        played = find_wanting(search, &at, &thorough, &verdict);
    if (!played)
        return NULL;

    Line clock = {0}, better = {0};

    position_clock(&at, &clock);
    command_write(at.world, &verdict.candidate[0].order[0], &better);
    return json_pack("{s:i, s:s, s:s, s:s, s:s, s:f, s:f, s:s}", "entry", index, "clock",
                     clock.text, "side", at.world->system->sides[decider(&at)], "played",
                     member_text(entry, "command"), "better", better.text, "gap",
                     played->gap / 1000.0, "margin", played->gap_margin / 1000.0, "reason",
                     verdict.candidate[0].reason.text);
}

json_t *review_decisions(Record *record, int side, const Patience *patience)
{
    Line why = {0};
    const Search *search = search_load(record_world(record), &why);

    if (!search)
        return json_pack("{s:s}", "skipped", why.text);

    g_autoptr(GArray) decisions = find_decisions(record, side);
    int count = (int)decisions->len, examined = min_int(count, EXAMINED_LIMIT);
    json_t *mistakes = json_array();

    for (int i = 0; i < examined; i++) {
        int index = g_array_index(decisions, int, (long long)i *count / examined);

        json_array_append_new(mistakes, examine(record, search, index));
        if (patience)
            patience->keep_going(patience->context, i + 1, examined);
    }
    return json_pack("{s:i, s:i, s:o}", "decisions", count, "examined", examined, "mistakes",
                     mistakes);
}
