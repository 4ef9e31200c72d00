/* The word `why`: the working and the dice behind what has happened. */
#include "game/words/words.h"

#include "game/record/run.h"

enum {
    RULINGS_SHOWN = 3, /* for `why WORDS` */
    LINES_SHOWN = 60,  /* for a bare `why` */
    SCREENFUL = 20,    /* beyond which that leaves out the bookkeeping */
};

typedef enum Telling { TELL_ALL, TELL_BRIEFLY, TELL_DICE } Telling;

static void add_working(const Seat *seat, json_t *events, Telling telling, GPtrArray *lines)
{
    EACH_ITEM (event, events) {
        const char *rule = member_text(event, "rule"), *text = member_text(event, "text");

        if (!event_is_working(event) ||
            (telling == TELL_BRIEFLY && json_is_true(json_object_get(event, "detail"))) ||
            !may_see(seat_viewer(seat), member_audience(seat->game->world, event)))
            continue;
        g_ptr_array_add(lines, *rule ? g_strdup_printf("%s (%s)", text, rule) : g_strdup(text));
    }
}

static void add_dice(const Seat *seat, json_t *rolls, GPtrArray *lines)
{
    EACH_ITEM (roll, rolls) {
        Line text = {0};

        log_roll_text(roll, &text);
        if (may_see(seat_viewer(seat), member_audience(seat->game->world, roll)))
            g_ptr_array_add(lines, g_strconcat(text.text, ".", NULL));
    }
}

/* An entry that does not explain its dice at least shows them. */
static void explain(const Seat *seat, json_t *entry, Telling telling, GPtrArray *lines)
{
    json_t *thought = json_object_get(entry, "thought");

    if (telling == TELL_DICE)
        add_dice(seat, json_object_get(thought, "rolls"), lines);
    else
        add_working(seat, json_object_get(thought, "trace"), telling, lines);

    guint before = lines->len;

    if (telling != TELL_DICE)
        add_working(seat, json_object_get(entry, "events"), telling, lines);
    if (lines->len == before)
        add_dice(seat, json_object_get(entry, "rolls"), lines);
}

static void explain_entries(const Seat *seat, int start, int end, Telling telling, GPtrArray *lines)
{
    for (int i = start; i < end; i++) {
        json_auto_t *entry = entry_json(entry_at(seat->game->record, i));

        explain(seat, entry, telling, lines);
    }
}

static void explain_numbered(const Seat *seat, int number, GPtrArray *lines)
{
    const Game *game = seat->game;
    int viewer = game->replay ? REFEREE : seat_viewer(seat);

    for (int i = 0; i < game->record->length; i++)
        if (entry_number(game->record, i, viewer) == number)
            explain_entries(seat, i, i + 1, TELL_ALL, lines);
    if (game->wait.active && entry_number(game->record, game->record->length, viewer) == number)
        explain(seat, game->wait.log, TELL_ALL, lines);
}

/* The latest decision that has anything to explain, and all that followed from it. */
static void explain_latest(const Seat *seat, Telling telling, GPtrArray *lines)
{
    const Game *game = seat->game;
    int end = game->record->applied, floor = max_int(0, end - ENTRIES_SEARCHED);

    if (game->wait.active)
        explain(seat, game->wait.log, telling, lines);
    while (lines->len == 0 && end > floor) {
        int start = seat_decisions_start(seat, end, 1);

        explain_entries(seat, start, end, telling == TELL_BRIEFLY ? TELL_ALL : telling, lines);
        if (telling == TELL_BRIEFLY && lines->len > 0) {
            g_ptr_array_set_size(lines, 0);
            explain_entries(seat, start, end, telling, lines);
            return;
        }
        end = start;
    }
}

static bool mentions(json_t *entry, const GPtrArray *working, const char *words)
{
    json_auto_t *story = entry_story(entry);

    EACH_ITEM (event, story)
        if (g_str_match_string(words, member_text(event, "text"), TRUE))
            return true;
    for (guint i = 0; i < working->len; i++)
        if (g_str_match_string(words, working->pdata[i], TRUE))
            return true;
    return g_str_match_string(words, member_text(entry, "command"), TRUE);
}

static void explain_about(const Seat *seat, const char *words, GPtrArray *lines)
{
    int end = seat->game->record->applied, found = 0;

    for (int i = end - 1; i >= max_int(0, end - ENTRIES_SEARCHED) && found < RULINGS_SHOWN; i--) {
        json_auto_t *entry = seat_entry(seat, i);
        g_autoptr(GPtrArray) working = g_ptr_array_new_with_free_func(g_free);

        explain(seat, entry, TELL_ALL, working);
        if (working->len == 0 || !mentions(entry, working, words))
            continue;
        g_ptr_array_insert(lines, 0, g_strdup_printf("%s:", member_text(entry, "clock")));
        for (guint j = 0; j < working->len; j++)
            g_ptr_array_insert(lines, (int)j + 1, g_strconcat("  ", working->pdata[j], NULL));
        found++;
    }
}

static void leave_out_details(const Seat *seat, GPtrArray *lines)
{
    g_autoptr(GPtrArray) brief = g_ptr_array_new_with_free_func(g_free);
    guint all = lines->len;

    explain_latest(seat, TELL_BRIEFLY, brief);
    if (brief->len == all || brief->len == 0)
        return;
    g_ptr_array_set_size(lines, 0);
    g_ptr_array_extend_and_steal(lines, g_steal_pointer(&brief));
    g_ptr_array_add(lines, g_strdup("(\"why all\" adds the bookkeeping.)"));
}

static bool word_why(Seat *seat, const char *rest, Line *why)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    bool dice = g_ascii_strcasecmp(rest, "dice") == 0;
    int number;

    (void)why;
    if (dice || !*rest || g_ascii_strcasecmp(rest, "all") == 0)
        explain_latest(seat, dice ? TELL_DICE : TELL_ALL, lines);
    else if (number_read(rest, &number))
        explain_numbered(seat, number, lines);
    else
        explain_about(seat, rest, lines);
    if (!*rest && lines->len > SCREENFUL)
        leave_out_details(seat, lines);
    if (!*rest && lines->len > LINES_SHOWN) {
        g_ptr_array_remove_range(lines, 0, lines->len - LINES_SHOWN);
        g_ptr_array_add(lines,
                        g_strdup("(That is the end of it. \"why all\" gives it all, and \"why "
                                 "NAME\" what concerns one place or unit.)"));
    }
    g_ptr_array_add(lines, NULL);

    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);

    seat_say(seat, "why", "%s", *text ? text : "There is no ruling to explain.");
    return true;
}

const Word WHY_WORDS[] = {
    {"why", "[WORDS | N | all | dice]",
     "The working behind what just happened, a place or a unit, or entry N; or just the dice.", 0,
     word_why, TOPIC_PLACES, "all dice"},
    {0},
};
