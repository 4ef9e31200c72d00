/* Words that show lists: orders, roster, pending, packup, targets, a system's own, and the
 * referee's secrets. */
#include "kit/lists.h"
#include "game/render/page.h"
#include "game/session/news.h"
#include "game/words/words.h"

#include <string.h>

enum { TARGETS_SHOWN = 10 };

/* Whether `id` is a numbered part of `whole`, as stand A2 is of battalion A. */
static bool is_part_of(const char *id, const char *whole)
{
    size_t length = whole ? strlen(whole) : 0;

    return id && length > 0 && g_ascii_isalpha(whole[length - 1]) &&
           g_ascii_strncasecmp(id, whole, length) == 0 && g_ascii_isdigit(id[length]);
}

/* Keeps the rows of the view's lists whose first two cells, a unit's id and name, have the words. A
 * whole id is that unit alone, with its parts. Returns how many are left. */
static int keep_rows_about(json_t *view, const char *id, const char *words)
{
    json_t *lists = json_object_get(view, "lists");
    json_auto_t *kept = json_array();
    int count = 0;

    for (int whole = 1; whole >= 0 && count == 0; whole--) {
        EACH_ITEM (list, lists) {
            json_auto_t *narrowed = json_copy(list), *rows = json_array();
            const char *unit = NULL;

            EACH (row, list, "rows") {
                const char *first = json_string_value(json_array_get(row, 0));
                g_autofree char *names =
                    g_strjoin(" ", first, json_string_value(json_array_get(row, 1)), NULL);

                if (whole ? first && g_ascii_strcasecmp(first, words) == 0
                          : g_str_match_string(words, names, TRUE))
                    unit = is_part_of(first, unit) ? unit : first;
                else if (!is_part_of(first, unit))
                    continue;
                json_array_append(rows, row);
            }
            if (!member_is(list, "id", id) || json_array_size(rows) == 0)
                continue;
            json_object_set(narrowed, "rows", rows);
            json_array_append(kept, narrowed);
            count += (int)json_array_size(rows);
        }
    }
    json_object_set(view, "lists", kept);
    return count;
}

static bool show_rows_about(Seat *seat, const char *id, const char *words, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    if (keep_rows_about(view, id, words) == 0)
        return refuse(why, "\"%.60s\" is no side, and nothing under \"%s\".", words, id);
    return seat_show(seat, "list", view_text_list(view, id, NULL, seat->screen, why));
}

bool show_list(Seat *seat, const char *id, const char *rest, Line *why)
{
    int viewer = seat_viewer(seat), side = *rest ? read_side_name(seat->game, rest, NULL) : NONE;

    if (*rest && side == NONE)
        return show_rows_about(seat, id, rest, why);

    /* The referee hands a side's roster to its player, so it holds only what that side knows. */
    if (viewer == REFEREE && side != NONE && strcmp(id, "roster") == 0)
        viewer = side;

    json_auto_t *view = seat_view(seat, viewer);
    const char *whose = side == NONE ? NULL : viewer_id(seat->game->world, side);
    GString *text = g_string_new(NULL);

    /* Setting up again takes the tracks and the rosters as well. */
    if (strcmp(id, "packup") == 0) {
        g_autofree char *status = view_text_status(view, seat->screen);
        g_autofree char *roster = view_text_list(view, "roster", NULL, seat->screen, NULL);

        g_string_append_printf(text, "%s\n%s%s", status, roster ? roster : "", roster ? "\n" : "");
    }

    g_autofree char *list = view_text_list(view, id, whose, seat->screen, text->len ? NULL : why);

    g_string_append(text, list ? list : "");
    return seat_show(seat, "list", g_string_free(text, text->len == 0));
}

GPtrArray *list_ids(const Seat *seat)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);

    EACH (list, view, "lists") {
        const char *id = member_text(list, "id");

        if (!word_find(seat, id) && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    return ids;
}

/* ---- Targets */

static bool is_about(const json_t *target, const char *words)
{
    g_autofree char *names =
        g_strjoin(" ", member_text(target, "line"), member_text(target, "title"), NULL);

    return g_str_match_string(words, names, TRUE);
}

static bool is_plain(const json_t *target)
{
    return json_is_true(json_object_get(target, "plain"));
}

/* What is scarce, such as a flamethrower, cannot be spent on every target. */
static bool is_first_at_its_target(const json_t *targets, size_t index)
{
    const json_t *target = json_array_get(targets, index);

    while (index-- > 0)
        if (member_is(json_array_get(targets, index), "target", member_text(target, "target")) &&
            is_plain(json_array_get(targets, index)))
            return false;
    return is_plain(target);
}

static bool has_flag(const json_t *found, const char *name)
{
    return json_is_true(json_object_get(found, name));
}

/* Those that could achieve something, and have not the very odds of one that comes earlier. If
 * none could, they are all worth seeing. So is the defence that spends nothing, since the rest are
 * measured against it. */
static json_t *worth_showing(json_t *targets)
{
    json_t *kept = json_array();
    bool hope = false;

    EACH_ITEM (target, targets) {
        bool idle = has_flag(target, "futile") && !member_is(target, "line", "done");

        hope |= !has_flag(target, "futile");
        EACH_ITEM (earlier, kept)
            idle |=
                member_is(earlier, "summary", member_text(target, "summary")) && is_plain(earlier);
        if (!idle)
            json_array_append(kept, target);
    }
    if (!hope) {
        json_array_clear(kept);
        json_array_extend(kept, targets);
    }
    return kept;
}

/* A screenful, in their order: the best plain attack on each target, then the best of the rest. */
static json_t *screenful(const json_t *targets, int room)
{
    json_t *shown = json_array();
    int firsts = room, others = room;

    for (size_t i = 0; i < json_array_size(targets); i++)
        others -= is_first_at_its_target(targets, i);
    for (size_t i = 0; i < json_array_size(targets); i++)
        if ((is_first_at_its_target(targets, i) ? firsts-- : others--) > 0)
            json_array_append(shown, json_array_get(targets, i));
    return shown;
}

static json_t *targets_wanted(json_t *targets, const char *words, int room)
{
    if (!*words) {
        json_auto_t *useful = worth_showing(targets);

        return screenful(useful, room);
    }

    json_t *shown = json_array();

    EACH_ITEM (target, targets)
        if (g_ascii_strcasecmp(words, "all") == 0 || is_about(target, words))
            json_array_append(shown, target);
    return shown;
}

static const char *heading_for(const json_t *found)
{
    if (has_flag(found, "defending"))
        return "Your ways to meet this attack, best first:";
    return has_flag(found, "ahead")
               ? "No attack is open in this step. If you ended it now, best first:"
               : "Your attacks, best first:";
}

/* The proviso of every row, which need be said only once; or "". */
static const char *common_proviso(const json_t *found)
{
    const json_t *targets = json_object_get(found, "targets");
    const char *first = member_text(json_array_get(targets, 0), "proviso");

    EACH_ITEM (target, targets)
        if (!member_is(target, "proviso", first))
            return "";
    return first;
}

static void write_targets(Page *page, const json_t *found, size_t left_out)
{
    int widest = 0;
    const char *common = common_proviso(found);
    Line note = line_of("%s", common);

    EACH (target, found, "targets")
        widest = max_int(widest, text_width(member_text(target, "line")));
    page_paragraph(page, INK_BOLD, 0, 2, heading_for(found));
    EACH (target, found, "targets") {
        const char *line = member_text(target, "line");
        int indent = widest + 4 <= page->columns / 2 ? widest + 4 : 6;
        g_autofree char *head = g_strdup_printf("  %s", line);

        /* The line is never broken, so that it can be copied. */
        if (indent < widest + 4)
            g_string_append_printf(page->text, "%s\n", head);

        gsize start = page->text->len;
        Line odds = line_of("%s", member_text(target, "summary"));

        if (!*common && json_object_get(target, "proviso"))
            line_add(&odds, " %s", member_text(target, "proviso"));
        page_paragraph(page, INK_PLAIN, indent, indent, odds.text);
        if (indent == widest + 4) {
            g_string_erase(page->text, (gssize)start, text_width(head));
            g_string_insert(page->text, (gssize)start, head);
        }
    }
    if (left_out > 0)
        line_join(&note, " ",
                  "\"targets all\" has %zu more, and \"targets NAME\" those of one unit or place.",
                  left_out);
    line_join(&note, " ", "Type a line to give it, or put \"odds\" %s for each result.",
              has_flag(found, "ahead") ? "in place of \"done;\"" : "before it");
    if (json_object_get(found, "margin"))
        line_add(&note, " Some chances are estimates, within %.0f%%.",
                 100 * json_number_value(json_object_get(found, "margin")));
    page_paragraph(page, INK_FAINT, 0, 0, note.text);
}

static bool has_list(Seat *seat, const char *id)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    EACH (list, view, "lists")
        if (member_is(list, "id", id))
            return true;
    return false;
}

/* False, with the reason, if the program cannot say what this seat might attack. */
static bool may_weigh_targets(const Seat *seat, Line *why)
{
    const Game *game = seat->game;

    if (game->replay || !game->coach->targets)
        return refuse(why, "Targets are listed only in a game that is being played.");
    if (game->world->mode == MODE_REFEREE)
        return refuse(why, "What is in reach is on your table, which the program cannot see. Put "
                           "\"odds\" before an attack to weigh it.");
    return nothing_waits(game, why) && may_consult(seat, why);
}

/* A system or a bot may have a list of this name, which comes first and takes the same words. It
 * is no help to a player who is being attacked. */
static bool word_targets(Seat *seat, const char *rest, Line *why)
{
    Position at = game_position(seat->game);
    bool all = g_ascii_strcasecmp(rest, "all") == 0, own_list = has_list(seat, "targets");
    Line reason = {0};
    json_auto_t *found = may_weigh_targets(seat, &reason) ? seat->game->coach->targets(&at) : NULL;
    bool listed = own_list && (*rest || !has_flag(found, "defending")) &&
                  show_list(seat, "targets", all ? "" : rest, why);

    if (!found) {
        if (!own_list)
            seat_say(seat, "targets", "%s", reason.text);
        return listed || !own_list;
    }

    size_t open = json_array_size(json_object_get(found, "targets"));
    json_t *shown = targets_wanted(json_object_get(found, "targets"), rest,
                                   listed ? TARGETS_SHOWN / 2 : TARGETS_SHOWN);

    json_object_set_new(found, "targets", shown);
    if (json_array_size(shown) == 0 && own_list)
        return listed;
    if (json_array_size(shown) == 0 && open > 0)
        return refuse(why, "No attack that is open has to do with \"%.60s\".", rest);

    Page page = page_open(seat->screen);

    if (open > 0)
        write_targets(&page, found, *rest ? 0 : open - json_array_size(shown));
    else
        page_paragraph(
            &page, INK_PLAIN, 0, 0,
            "No attack or shot is open to you in this step. If you have one in mind, put "
            "\"preview\" before it to learn what stands in its way.");
    line_clear(why);
    seat_show(seat, "targets", page_close(&page));
    seat_attach(seat, json_incref(found));
    return true;
}

/* ---- Secrets */

static void add_secret(const Game *game, const json_t *event, Audience audience, GString *text)
{
    if (audience != EVERYONE)
        g_string_append_printf(text, "%s only: %s\n",
                               side_title(game->world, audience_viewer(audience)),
                               member_text(event, "text"));
}

static void add_secrets_of(const Game *game, json_t *entry, GString *text)
{
    json_auto_t *story = entry_story(entry);

    EACH_ITEM (event, story)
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

static bool word_secrets(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    bool on = g_ascii_strcasecmp(rest, "on") == 0, all = g_ascii_strcasecmp(rest, "all") == 0;

    if (seat_viewer(seat) != REFEREE)
        return refuse_as(why, REFUSED_TO_SEAT,
                         "Secrets are for a referee. You are told all that your side may know.");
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

const Word LISTS_WORDS[] = {
    {"orders", "", "What you have ordered that is not yet carried out.", 0, NULL, TOPIC_SIDES},
    {"roster", "[SIDE | UNIT]", "A side's units, with their ids; or one unit.", 0, NULL,
     TOPIC_SIDES},
    {"targets", "[all | NAME]",
     "Each attack or shot that is open to you, with its odds, best first.", WORD_YIELDS,
     word_targets, TOPIC_PLACES, "all"},
    {"pending", "", "Who has yet to be called this turn.", WORD_DESK, NULL, TOPIC_SIDES},
    {"packup", "", "All that is needed to set the table up again.", WORD_DESK | WORD_BARE, NULL},
    {"secrets", "[all | on | off]",
     "Shows the referee the latest secret events, or all; or shows them as they come.",
     WORD_LIVE | WORD_DESK, word_secrets, .keywords = "all on off"},
    {0},
};
