/* Words that look back: history, why and secrets; and a whole record as plain text. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"

#include <string.h>

enum {
    DECISIONS_SHOWN = 5,
    ENTRIES_SEARCHED = 2000,
    RULINGS_SHOWN = 3, /* for `why WORDS` */
    LINES_SHOWN = 60,  /* for a bare `why` */
};

/* ---- The story */

static void add_entry(json_t *entry, int number, GString *text)
{
    json_auto_t *story = entry_story(entry);
    const char *command = member_text(entry, "command");
    const json_t *event;
    size_t i;

    if (strcmp(command, "start") == 0 && !json_object_get(entry, "step"))
        command = "";
    if (*command && number != NONE)
        g_string_append_printf(text, "[%d] ", number);
    if (*command)
        g_string_append_printf(text, "%s %s> %s\n", member_text(entry, "clock"),
                               member_text(entry, "side"), command);
    json_array_foreach (story, i, event)
        g_string_append_printf(text, "  %s\n", member_text(event, "text"));
}

static void add_rollbacks(const Record *record, int after, GString *text)
{
    const json_t *rollback;
    size_t i;

    json_array_foreach (json_object_get(record->header, "rollbacks"), i, rollback)
        if (member_int(rollback, "after", record->length - 1) == after)
            g_string_append_printf(text, "(Rolled back by %s, at %s.)\n",
                                   member_text(rollback, "side"), member_text(rollback, "clock"));
}

char *record_story(const Record *record, int viewer, int last)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%s (%s)\n", member_text(record->header, "title"),
                           record->system->id);
    for (int i = 0; i <= last && i < record->length; i++) {
        json_auto_t *entry = record_entry(record, i, record->viewer == REFEREE ? viewer : REFEREE);

        add_entry(entry, i, text);
        add_rollbacks(record, i, text);
    }
    return text_tame(text->str);
}

json_t *seat_entry(const Seat *seat, int index)
{
    const Record *record = seat->game->record;
    const Entry *kept = entry_at(record, index);
    json_t *entry = record_entry(record, index, seat_viewer(seat));

    /* A solo player gives the reports from the table himself. */
    if (!seat->game->replay && kept->side == REFEREE && seat_is_master(seat)) {
        json_auto_t *whole = entry_json(kept);

        put_text(entry, "command", member_text(whole, "command"));
    }
    return entry;
}

/* Where the seat's last `count` decisions before entry `end` began. In a replay, or for one who
 * only watches, every entry counts. */
static int span_start(const Seat *seat, int end, int count)
{
    const Game *game = seat->game;
    unsigned sides = seat_holds(seat);
    bool watching = game->replay || !(sides & EVERYONE);

    if (!watching && seat_viewer(seat) < SIDES)
        sides &= bit(seat_viewer(seat)) | bit(REFEREE);
    while (end > 0 && count > 0) {
        end--;
        count -= watching || is_decision(game->record, end, sides);
    }
    return end;
}

bool word_history(Seat *seat, const char *rest, Line *why)
{
    int count = DECISIONS_SHOWN, end = seat->game->record->applied;

    if (g_ascii_strcasecmp(rest, "all") == 0)
        count = INT_MAX;
    else if (!read_count(rest, 1, INT_MAX, &count, why))
        return false;

    g_autoptr(GString) text = g_string_new(NULL);
    bool discreet = seat_is_desk(seat) && !seat->open_secrets;

    for (int i = span_start(seat, end, count); i < end; i++) {
        json_auto_t *entry = seat_entry(seat, i);
        json_auto_t *aloud = discreet ? record_entry(seat->game->record, i, PUBLIC) : NULL;

        if (aloud)
            put_text(aloud, "command", member_text(entry, "command"));
        add_entry(aloud ? aloud : entry, seat->game->replay ? i : NONE, text);
    }
    seat_say(seat, "history", "%s", text->len ? text->str : "Nothing has happened yet.");
    return true;
}

/* ---- Why */

static void add_working(const Seat *seat, json_t *events, GPtrArray *lines)
{
    const json_t *event;
    size_t i;

    json_array_foreach (events, i, event) {
        const char *rule = member_text(event, "rule"), *text = member_text(event, "text");

        if (strcmp(member_text(event, "kind"), EVENT_WHY) != 0 ||
            !may_see(seat_viewer(seat), member_audience(seat->game->world, event)))
            continue;
        g_ptr_array_add(lines, *rule ? g_strdup_printf("%s (%s)", text, rule) : g_strdup(text));
    }
}

static void add_dice(const Seat *seat, json_t *rolls, GPtrArray *lines)
{
    const json_t *roll;
    size_t i;

    json_array_foreach (rolls, i, roll) {
        Line text = {0};

        log_roll_text(roll, &text);
        if (may_see(seat_viewer(seat), member_audience(seat->game->world, roll)))
            g_ptr_array_add(lines, g_strconcat(text.text, ".", NULL));
    }
}

/* An entry that does not explain its dice at least shows them. */
static void explain(const Seat *seat, json_t *entry, bool only_dice, GPtrArray *lines)
{
    json_t *thought = json_object_get(entry, "thought");

    if (only_dice)
        add_dice(seat, json_object_get(thought, "rolls"), lines);
    else
        add_working(seat, json_object_get(thought, "trace"), lines);

    guint before = lines->len;

    if (!only_dice)
        add_working(seat, json_object_get(entry, "events"), lines);
    if (lines->len == before)
        add_dice(seat, json_object_get(entry, "rolls"), lines);
}

static void explain_entries(const Seat *seat, int start, int end, bool only_dice, GPtrArray *lines)
{
    for (int i = start; i < end; i++) {
        json_auto_t *entry = entry_json(entry_at(seat->game->record, i));

        explain(seat, entry, only_dice, lines);
    }
}

static void explain_numbered(const Seat *seat, int number, GPtrArray *lines)
{
    const Game *game = seat->game;
    int viewer = game->replay ? REFEREE : seat_viewer(seat);

    for (int i = 0; i < game->record->length; i++)
        if (entry_number(game->record, i, viewer) == number)
            explain_entries(seat, i, i + 1, false, lines);
    if (game->wait.active && entry_number(game->record, game->record->length, viewer) == number)
        explain(seat, game->wait.log, false, lines);
}

/* The latest decision that has anything to explain, and all that followed from it. */
static void explain_latest(const Seat *seat, bool only_dice, GPtrArray *lines)
{
    const Game *game = seat->game;
    int end = game->record->applied, floor = max_int(0, end - ENTRIES_SEARCHED);

    if (game->wait.active)
        explain(seat, game->wait.log, only_dice, lines);
    while (lines->len == 0 && end > floor) {
        int start = span_start(seat, end, 1);

        explain_entries(seat, start, end, only_dice, lines);
        end = start;
    }
}

static bool mentions(json_t *entry, const GPtrArray *working, const char *words)
{
    json_auto_t *story = entry_story(entry);
    const json_t *event;
    size_t i;

    json_array_foreach (story, i, event)
        if (g_str_match_string(words, member_text(event, "text"), TRUE))
            return true;
    for (i = 0; i < working->len; i++)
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

        explain(seat, entry, false, working);
        if (working->len == 0 || !mentions(entry, working, words))
            continue;
        g_ptr_array_insert(lines, 0, g_strdup_printf("%s:", member_text(entry, "clock")));
        for (guint j = 0; j < working->len; j++)
            g_ptr_array_insert(lines, (int)j + 1, g_strconcat("  ", working->pdata[j], NULL));
        found++;
    }
}

bool word_why(Seat *seat, const char *rest, Line *why)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    bool dice = g_ascii_strcasecmp(rest, "dice") == 0;
    int number;

    (void)why;
    if (dice || !*rest || g_ascii_strcasecmp(rest, "all") == 0)
        explain_latest(seat, dice, lines);
    else if (number_read(rest, &number))
        explain_numbered(seat, number, lines);
    else
        explain_about(seat, rest, lines);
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

/* ---- Secrets */

static void add_secret(const Game *game, const json_t *event, Audience audience, GString *text)
{
    if (audience != EVERYONE)
        g_string_append_printf(text, "%s only: %s\n",
                               side_title(game->world, audience == only(0)   ? 0
                                                       : audience == only(1) ? 1
                                                                             : REFEREE),
                               member_text(event, "text"));
}

static void add_secrets_of(const Game *game, json_t *entry, GString *text)
{
    json_auto_t *story = entry_story(entry);
    const json_t *event;
    size_t i;

    json_array_foreach (story, i, event)
        add_secret(game, event, member_audience(game->world, event), text);
}

static void add_secrets_this_turn(const Game *game, GString *text)
{
    const Record *record = game->record;
    int first = record->length;

    while (first > 0 && entry_at(record, first - 1)->turn == record->state->turn)
        first--;
    for (int i = max_int(0, first - 1); i < record->length; i++) {
        json_auto_t *entry = amended_entry(record, i, record->length);

        add_secrets_of(game, entry, text);
    }
    if (game->wait.active)
        add_secrets_of(game, game->wait.log, text);
}

bool word_secrets(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    bool on = g_ascii_strcasecmp(rest, "on") == 0, all = g_ascii_strcasecmp(rest, "all") == 0;

    if (seat_viewer(seat) != REFEREE)
        return refuse(why, "Secrets are for a referee. You are told all that your side may know.");
    if (on || g_ascii_strcasecmp(rest, "off") == 0) {
        seat_say(seat, "secrets",
                 on ? "Secrets are now shown as they come." : "Secrets now wait until you ask.");
        seat->open_secrets = on;
        return true;
    }
    if (*rest && !all)
        return refuse(why, "Type \"secrets\" alone, or with all, on or off.");

    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = seat->secrets_from; !all && seat->secrets_from && i < game->news->len; i++) {
        const News *news = &g_array_index(game->news, News, i);

        add_secret(game, news->event, news->audience, text);
    }
    if (text->len == 0)
        add_secrets_this_turn(game, text);
    seat_say(seat, "secrets", "%s", text->len ? text->str : "There are no secrets this turn.");
    return true;
}
