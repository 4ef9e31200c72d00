/* Words that show the position, and the moves in it: status, map, look and choices. */
#include "game/session/prompt.h"
#include "game/words/words.h"

static bool word_status(Seat *seat, const char *rest, Line *why)
{
    if (*rest)
        return show_list(seat, "roster", rest, why);

    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    return seat_show(seat, "status", view_text_status(view, seat->screen));
}

static bool word_map(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));
    bool all = g_ascii_strcasecmp(rest, "all") == 0;
    char *text = NULL;

    /* For a script, a place whose name begins with "all" comes first. */
    if (!all || seat->screen.rows == 0)
        text = view_text_map(view, *rest ? rest : NULL, seat->screen, why);
    if (all && !text)
        text = view_text_map(view, NULL, (Screen){seat->screen.columns, seat->screen.colour}, why);
    return seat_show(seat, "map", text);
}

static bool word_look(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    if (*rest && !json_is_object(json_object_get(view, "board")))
        return show_list(seat, "roster", rest, why);
    return seat_show(seat, "look", view_text_look(view, *rest ? rest : NULL, seat->screen, why));
}

enum { CHOICES_SHOWN = 60, DEFAULT_COLUMNS = 80, GUTTER = 3 };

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
    g_autofree Choices *choices = g_new0(Choices, 1);
    json_auto_t *data = json_object();
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    list_named_piece(seat->game, name, choices);
    prompt_add_moves(seat->game, choices, data);
    if (!json_object_get(data, "choices"))
        return false;
    EACH (line, data, "choices")
        g_ptr_array_add(lines, text_tame(json_string_value(line)));
    seat_show(seat, "choices", in_columns(lines, seat->screen.columns));
    seat_attach(seat, json_incref(data));
    return true;
}

static bool word_choices(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *prompt = prompt_json(seat);

    if (*rest && json_object_get(prompt, "moves") && show_piece_choices(seat, rest))
        return true;

    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    EACH (choice, prompt, "choices")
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

const Word POSITION_WORDS[] = {
    {"status", "[UNIT]", "The clock, the tracks, and how the game is won; or one unit.", 0,
     word_status},
    {"map", "[PLACE | all]", "Draws the board to fit, the part round a place, or all at full size.",
     0, word_map, TOPIC_PLACES},
    {"look", "[PLACE]", "Says in words what the map draws, or what is at a place.", 0, word_look,
     TOPIC_PLACES},
    {"choices", "[WORDS]", "Lists moves that can be made now, or those with these words.",
     WORD_LIVE, word_choices, TOPIC_COMMAND},
    {0},
};
