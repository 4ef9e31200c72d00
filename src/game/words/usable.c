/* Which words would work for a seat now, so that a page offers no button that must be refused. */
#include "game/words/line.h"

#include "game/session/advance.h"
#include "game/words/words.h"

static bool has_adviser(const Seat *seat)
{
    int side = game_prompted(seat->game);

    return seat_is_deciding(seat, NULL) && (side == 0 || side == 1) &&
           seat->game->minds[side].player;
}

static bool has_hint(const Seat *seat)
{
    return has_adviser(seat) && seat->game->hinted == seat->game->version;
}

static bool may_undo(const Seat *seat)
{
    return rewind_possible(seat, false);
}

static bool must_roll_back(const Seat *seat)
{
    return !may_undo(seat) && rewind_possible(seat, true);
}

static bool may_redo(const Seat *seat)
{
    const Record *record = seat->game->record;

    return record->redo->len > 0 && seat_holds(seat) & bit(entry_at(record, record->length)->side);
}

static bool may_cancel(const Seat *seat)
{
    return seat->game->record->pending && rewind_may_cancel(seat, NULL);
}

static bool may_resign(const Seat *seat)
{
    return seat->game->record->state->outcome == NONE && seat_side(seat) != REFEREE;
}

static bool may_preview(const Seat *seat)
{
    return may_consult(seat, NULL);
}

static bool has_targets(const Seat *seat)
{
    return seat->game->world->mode == MODE_PLAY && !seat->game->replay && may_preview(seat);
}

static bool has_analysis(const Seat *seat)
{
    return may_analyse(seat, NULL);
}

static const struct {
    const char *name;
    bool (*holds)(const Seat *seat);
} CONDITIONS[] = {
    {"hint", has_adviser},    {"auto", has_adviser},        {"undo", may_undo},
    {"redo", may_redo},       {"rollback", must_roll_back}, {"cancel", may_cancel},
    {"resign", may_resign},   {"preview", may_preview},     {"odds", may_preview},
    {"targets", has_targets}, {"accept", has_hint},         {"analyse", has_analysis}};

static bool is_usable(const Seat *seat, const Word *word)
{
    if (!word_offered(seat, word) || !word_allowed(seat, word, "", NULL))
        return false;
    for (int i = 0; i < COUNT(CONDITIONS); i++)
        if (g_str_equal(CONDITIONS[i].name, word->name))
            return CONDITIONS[i].holds(seat);
    return true;
}

json_t *line_usable(Seat *seat)
{
    json_t *names = json_array();

    for (const Word *word = prompt_words(); word->name; word++)
        if (is_usable(seat, word))
            json_array_append_new(names, json_string(word->name));
    return names;
}
