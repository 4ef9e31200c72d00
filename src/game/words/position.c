/* Words that look at the position: status, map, look, lists, choices, odds and hint. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"

#include <string.h>

enum { CHOICES_SHOWN = 60, DEFAULT_COLUMNS = 80, GUTTER = 3 };

/* Keeps the rows of the view's lists whose first two cells, a unit's id and name, have the words. A
 * whole id is that unit alone. Returns how many are left. */
static int keep_rows_about(json_t *view, const char *id, const char *words)
{
    json_t *lists = json_object_get(view, "lists"), *list, *row;
    json_auto_t *kept = json_array();
    int count = 0;
    size_t i, j;

    for (int whole = 1; whole >= 0 && count == 0; whole--) {
        json_array_foreach (lists, i, list) {
            json_auto_t *narrowed = json_copy(list), *rows = json_array();

            json_array_foreach (json_object_get(list, "rows"), j, row) {
                const char *first = json_string_value(json_array_get(row, 0));
                g_autofree char *names =
                    g_strjoin(" ", first, json_string_value(json_array_get(row, 1)), NULL);

                if (whole ? first && g_ascii_strcasecmp(first, words) == 0
                          : g_str_match_string(words, names, TRUE))
                    json_array_append(rows, row);
            }
            if (strcmp(member_text(list, "id"), id) != 0 || json_array_size(rows) == 0)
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

bool word_status(Seat *seat, const char *rest, Line *why)
{
    if (*rest)
        return show_list(seat, "roster", rest, why);

    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    return seat_show(seat, "status", view_text_status(view, seat->screen));
}

bool word_map(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    return seat_show(seat, "map", view_text_map(view, *rest ? rest : NULL, seat->screen, why));
}

bool word_look(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    if (*rest && !json_is_object(json_object_get(view, "board")))
        return show_list(seat, "roster", rest, why);
    return seat_show(seat, "look", view_text_look(view, *rest ? rest : NULL, seat->screen, why));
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
    const json_t *list;
    size_t i;

    json_array_foreach (json_object_get(view, "lists"), i, list) {
        const char *id = member_text(list, "id");

        if (!word_find(seat, id) && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    return ids;
}

/* To the event last shown. It takes the reference. */
static void attach_data(Seat *seat, json_t *data)
{
    json_object_set_new(json_array_get(seat->events, json_array_size(seat->events) - 1), "data",
                        data);
}

static char *in_columns(const GPtrArray *items, int columns)
{
    GString *text = g_string_new(NULL);
    int widest = 1, count = (int)items->len;

    for (int i = 0; i < count; i++)
        widest = max_int(widest, text_width(items->pdata[i]));

    int across = max_int(1, ((columns ? columns : DEFAULT_COLUMNS) + GUTTER) / (widest + GUTTER));
    int down = (count + across - 1) / across;

    for (int row = 0; row < down; row++) {
        for (int i = row; i < count; i += down) {
            int padding = i + down < count ? widest + GUTTER - text_width(items->pdata[i]) : 0;

            g_string_append_printf(text, "%s%*s", (const char *)items->pdata[i], padding, "");
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

/* The prompt's choices may be thinned to fit; one piece's are listed in full. */
static void list_named_piece(const Game *game, const char *name, Choices *choices)
{
    Position at = game_position(game);
    const Verb *verbs[OPEN_VERBS_LIMIT];
    int pieces[PIECES_LIMIT];

    for (int i = 0, count = open_verbs(&at, verbs); i < count; i++) {
        int arg = verb_arg_with(verbs[i], ARG_PIECE);

        if (arg == NONE || !verbs[i]->pieces || !verbs[i]->list)
            continue;

        int piece = domain_find(at.world, verbs[i]->args[arg].type.domain, name);

        for (int j = verbs[i]->pieces(&at, pieces); j-- > 0;)
            if (pieces[j] == piece)
                list_piece(&at, verbs[i], piece, choices);
    }
}

static bool show_piece_choices(Seat *seat, const char *name)
{
    Choices *choices = g_new0(Choices, 1);
    json_auto_t *data = json_object();
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    const json_t *line;
    size_t i;

    list_named_piece(seat->game, name, choices);
    prompt_add_moves(seat->game, choices, data);
    g_free(choices);
    if (!json_object_get(data, "choices"))
        return false;
    json_array_foreach (json_object_get(data, "choices"), i, line)
        g_ptr_array_add(lines, text_tame(json_string_value(line)));
    seat_show(seat, "choices", in_columns(lines, seat->screen.columns));
    attach_data(seat, json_incref(data));
    return true;
}

bool word_choices(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *prompt = prompt_json(seat);

    if (*rest && json_object_get(prompt, "moves") && show_piece_choices(seat, rest))
        return true;

    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    const json_t *choice;
    size_t i;

    json_array_foreach (json_object_get(prompt, "choices"), i, choice)
        if (g_str_match_string(rest, json_string_value(choice), TRUE))
            g_ptr_array_add(lines, text_tame(json_string_value(choice)));
    if (lines->len == 0 && *rest)
        return refuse(why, "No listed choice has \"%.60s\". Others can still be typed.", rest);
    if (lines->len == 0) {
        seat_say(seat, "choices", "%s", member_text(prompt, "text"));
        return true;
    }

    /* An even spread shows every verb and most pieces. */
    guint total = lines->len, shown = *rest ? total : MIN(total, CHOICES_SHOWN);
    g_autoptr(GPtrArray) sample = g_ptr_array_new();

    for (guint n = 0; n < shown; n++)
        g_ptr_array_add(sample, lines->pdata[shown > 1 ? n * (total - 1) / (shown - 1) : 0]);
    seat_show(seat, "choices", in_columns(sample, seat->screen.columns));
    if (shown < total)
        seat_say(seat, "choices", "That is %u of %u. Add a verb, a unit or a place to see all.",
                 shown, total);
    return true;
}

/* The coach answers from what the decider knows, so it answers nobody else. */
static bool may_consult(const Seat *seat, Line *why)
{
    Position at = game_position(seat->game);
    int side = decider(&at);

    if (side == NONE)
        return refuse(why, "There is nothing to decide.");
    if (!(seat_holds(seat) & bit(side)) || seat->handing_over ||
        (side != REFEREE && !may_see(seat_viewer(seat), only(side))))
        return refuse(why, "The decision is not yours.");
    return true;
}

static bool show_advice(Seat *seat, const char *kind, json_t *advice)
{
    if (!advice)
        return false;
    seat_show(seat, kind, text_tame(member_text(advice, "text")));
    json_object_del(advice, "text");
    attach_data(seat, advice);
    return true;
}

bool word_odds(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    int names = names_count(game->world->names);
    bool shown =
        may_consult(seat, why) && show_advice(seat, "odds", game->coach->odds(&at, rest, why));

    names_forget(game->world->names, names);
    return shown;
}

bool word_hint(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Patience patience = seat_patience(seat);
    int side = decider(&at);

    (void)rest;
    if (!may_consult(seat, why))
        return false;
    if (side == REFEREE || !game->minds[side].player || !game->coach->hint)
        return refuse(why, "No doctrine can advise on this decision.");
    game_recall(game, side);
    state_copy(game->scratch, &at);
    game_let_go(game);

    json_t *advice =
        game->coach->hint(game->world, game->scratch, &game->minds[side], &patience, why);

    game_take_back(game);
    atomic_store(&game->interrupted, game->ending);
    return show_advice(seat, "hint", advice);
}
