/* What a seat could type now: the completions for Tab, and the words that would work. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"
#include "game/session/advance.h"
#include "game/session/prompt.h"
#include "game/typing/line.h"

#include <string.h>

typedef struct Completion {
    Seat *seat;
    const char *begun; /* the last word, as typed */
    char key[KEY_SIZE];
    GPtrArray *words;
} Completion;

static void keep(void *context, const char *word)
{
    g_ptr_array_add(((Completion *)context)->words, text_tame(word));
}

static void propose(Completion *completion, const char *word)
{
    char key[KEY_SIZE];

    text_fold(word, key);
    if (*word && g_str_has_prefix(key, completion->key))
        keep(completion, word);
}

static void propose_all(Completion *completion, GPtrArray *words)
{
    for (guint i = 0; i < words->len; i++)
        propose(completion, words->pdata[i]);
    g_ptr_array_unref(words);
}

static void propose_words(Completion *completion)
{
    const Seat *seat = completion->seat;

    for (const Word *word = prompt_words(); word->name; word++)
        if (word_offered(seat, word) &&
            (!(word->flags & WORD_AFTER_HINT) || seat->game->hinted == seat->game->version) &&
            (!(word->flags & WORD_AFTER_GAME) || seat->game->record->state->outcome != NONE) &&
            (*completion->key || !(word->flags & WORD_DESK) ||
             seat->game->world->mode == MODE_REFEREE))
            propose(completion, word->name);
}

static void propose_places(Completion *completion)
{
    static const char *const LAYERS[] = {"areas", "lines", "pieces"};
    json_auto_t *view = seat_view(completion->seat, seat_viewer(completion->seat));

    for (int layer = 0; layer < COUNT(LAYERS); layer++)
        EACH (item, view, LAYERS[layer])
            propose(completion, member_text(item, "id"));
}

/* A path is completed a part at a time. */
static void propose_fields(Completion *completion)
{
    const World *world = completion->seat->game->world;
    size_t typed = strlen(completion->begun);

    for (int i = 0; i < slot_count(world); i++) {
        const Slot *slot = slot_at(world, i);

        if (g_ascii_strncasecmp(slot->path, completion->begun, typed) != 0 ||
            !slot_offered(completion->seat, slot))
            continue;

        size_t end = typed + strcspn(slot->path + typed, ".");

        g_ptr_array_add(completion->words, g_strndup(slot->path, end + (slot->path[end] == '.')));
    }
}

static bool may_order(const Seat *seat)
{
    return seat_is_prompted(seat) && !seat->game->record->pending && !seat->handing_over &&
           !seat->unconfirmed;
}

static void propose_orders(Completion *completion, const char *line)
{
    Position at = game_position(completion->seat->game);

    if (may_order(completion->seat))
        command_complete(&at, line, keep, completion);
}

static void propose_help(Completion *completion)
{
    g_autoptr(GPtrArray) verbs = all_verbs(completion->seat->game->world);

    propose_words(completion);
    for (guint i = 0; i < verbs->len; i++)
        propose(completion, ((const Verb *)verbs->pdata[i])->name);
}

static void propose_after(Completion *completion, const Word *word, const char *rest)
{
    const Game *game = completion->seat->game;
    g_auto(GStrv) keywords = g_strsplit(word->keywords ? word->keywords : "", " ", -1);

    for (char **keyword = keywords; *keyword; keyword++)
        propose(completion, *keyword);
    if (word->topic == TOPIC_HELP)
        propose_help(completion);
    if (word->topic == TOPIC_RULES)
        propose_all(completion, rule_topics(game));
    if (word->topic == TOPIC_PLACES)
        propose_places(completion);
    if (word->topic == TOPIC_FIELDS && seat_is_master(completion->seat))
        propose_fields(completion);
    if (word->topic == TOPIC_COMMAND)
        propose_orders(completion, rest);
    for (int side = 0; word->topic == TOPIC_SIDES && side < SIDES; side++)
        propose(completion, viewer_id(game->world, side));
}

static void propose_answers(Completion *completion)
{
    json_auto_t *prompt = prompt_json(completion->seat);

    EACH (choice, prompt, "choices")
        propose(completion, json_string_value(choice));
}

static void propose_for(Completion *completion, const char *part)
{
    Seat *seat = completion->seat;
    const char *rest;
    const Word *word = word_starting(seat, part, &rest);

    if (completion->begun != part) {
        if (word)
            propose_after(completion, word, rest);
        else
            propose_orders(completion, part);
        return;
    }
    if (may_order(seat))
        propose_orders(completion, part);
    else
        propose_answers(completion);

    /* At a question, the answers alone are more help. */
    if (may_order(seat) || seat->game->replay || completion->words->len == 0) {
        propose_words(completion);
        propose_all(completion, list_ids(seat));
    }
}

json_t *line_complete(Seat *seat, const char *line)
{
    json_t *found = json_array();

    if (strlen(line) > TYPED_LINE_LIMIT || !g_utf8_validate(line, -1, NULL))
        return found;

    const char *semicolon = strrchr(line, ';'), *part = semicolon ? semicolon + 1 : line;

    part += strspn(part, " \t");

    const char *space = strrchr(part, ' ');
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    Completion completion = {seat, space ? space + 1 : part, .words = words};

    text_fold(completion.begun, completion.key);
    propose_for(&completion, part);
    g_ptr_array_sort(words, compare_words);
    for (guint i = 0; i < words->len; i++)
        if (i == 0 || strcmp(words->pdata[i], words->pdata[i - 1]) != 0)
            json_array_append_new(found, json_string(words->pdata[i]));
    return found;
}

/* ---- Which words would work now, so that a page offers no button that must be refused */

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
