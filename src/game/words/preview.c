/* The word `preview`: what an order would do, without doing it or telling a secret. */
#include "game/words/words.h"

#include "core/engine/preview.h"
#include "core/grammar/grammar.h"
#include "game/session/form.h"

/* ---- As data */

/* A listed choice lends its amounts and options, once nothing is left to point at. What happened on
 * a real table is never guessed. */
static Command likely_command(Game *game, const Command *command)
{
    const Command *listed = form_listed(game, command);

    if (!listed || game->world->mode == MODE_REFEREE || command_missing(command) != NONE)
        return *command;
    for (int arg = 0; arg < verb_arg_count(command->verb); arg++)
        if (command->verb->args[arg].flags & (ARG_PIECE | ARG_TARGET) &&
            listed->arg[arg] != command->arg[arg])
            return *command;
    return *listed;
}

static json_t *rehearsal(Seat *seat, const Command *command)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Line line = {0}, refusal = {0};
    bool whole = command_missing(command) == NONE;
    Preview preview = {.accepted = whole && command_check(&at, command, &refusal),
                       .likely = likely_command(game, command)};
    json_t *data = preview_run(&at, command, &preview);

    command_write(game->world, command, &line);
    put_text(data, "verb", command->verb->name);
    put_text(data, "line", line.text);
    json_object_set_new(data, "accepted", json_boolean(preview.accepted));
    if (whole && !preview.accepted)
        put_tame(data, "refusal", refusal.text);
    json_object_set_new(data, "foremost", json_boolean(preview.foremost));
    json_object_set_new(data, "values", form_values(game->world, command));
    json_object_set_new(data, "fields", form_fields(game, command));
    if (!command_equal(command, &preview.likely) && command_check(&at, &preview.likely, NULL))
        json_object_set_new(data, "likely", form_values(game->world, &preview.likely));
    return data;
}

static void add_odds(const Game *game, const Command *command, json_t *data)
{
    Position at = game_position(game);
    Line why = {0};

    if (!command->verb->forecast || !json_is_true(json_object_get(data, "accepted")))
        return;

    json_t *odds = game->coach->odds(&at, member_text(data, "line"), &why);

    if (!odds)
        return;
    if (json_object_get(odds, "plans")) {
        json_object_set(data, "declared", json_object_get(odds, "text"));
        json_decref(odds);
        return;
    }
    json_object_del(odds, "outcomes");
    json_object_set_new(data, "odds", odds);
}

/* ---- As words */

static void write_figure(const json_t *figure, GString *text)
{
    if (json_is_string(figure))
        g_string_append(text, json_string_value(figure));
    else
        g_string_append_printf(text, "%d", (int)json_integer_value(figure));
}

/* Reach and range help in making an order. Once it is made, where it stops and its odds say more.
 */
static bool is_worth_telling(const json_t *data, const json_t *mark)
{
    if (!json_object_get(mark, "name"))
        return false;
    return !json_is_true(json_object_get(data, "accepted")) ||
           (!member_is(mark, "style", "route") && !json_object_get(data, "odds"));
}

static void write_effects(const json_t *data, GString *text)
{
    EACH (event, data, "events")
        g_string_append_printf(text, "\n  %s", json_string_value(event));
    EACH (cost, data, "costs") {
        g_string_append_printf(text, "\n  %s: from ", member_text(cost, "name"));
        write_figure(json_object_get(cost, "from"), text);
        g_string_append(text, " to ");
        write_figure(json_object_get(cost, "to"), text);
        g_string_append(text, ".");
    }
    EACH (mark, data, "marks")
        if (is_worth_telling(data, mark))
            g_string_append_printf(text, "\n  %s.", member_text(mark, "name"));
    if (json_object_get(data, "warning"))
        g_string_append_printf(text, "\nWarning: %s", member_text(data, "warning"));
    if (json_object_get(data, "odds"))
        g_string_append_printf(text, "\n%s", member_text(json_object_get(data, "odds"), "text"));
    if (json_object_get(data, "declared"))
        g_string_append_printf(text, "\n%s", member_text(data, "declared"));
}

static bool is_uneventful(const json_t *data)
{
    return json_array_size(json_object_get(data, "events")) == 0 &&
           json_array_size(json_object_get(data, "costs")) == 0 && !json_object_get(data, "odds");
}

static char *in_words(const Command *command, const json_t *data)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int missing = command_missing(command);

    g_string_append_printf(text, "\"%s\" ", member_text(data, "line"));
    if (missing != NONE)
        g_string_append_printf(
            text, "is not yet a whole order. %s",
            member_text(json_array_get(json_object_get(data, "fields"), (size_t)missing),
                        "question"));
    else if (json_object_get(data, "refusal"))
        g_string_append_printf(text, "would be refused. %s", member_text(data, "refusal"));
    else if (is_uneventful(data) && command->verb->help)
        g_string_append_printf(text, "would be accepted. Nothing has been done yet.\n  %s",
                               command->verb->help);
    else
        g_string_append(text, "is not given yet. If it were:");
    write_effects(data, text);
    return text_tame(text->str);
}

/* ---- The word */

static bool preview_command(Seat *seat, const char *line, Line *why)
{
    Position at = game_position(seat->game);
    Command command;

    if (!command_read(&at, line, NULL, &command, why))
        return false;

    json_t *data = rehearsal(seat, &command);

    add_odds(seat->game, &command, data);
    seat_show(seat, "preview", in_words(&command, data));
    seat_attach(seat, data);
    return true;
}

/* The verb with this piece and nothing else, if it could be made into a legal order. */
static bool order_for(Game *game, const Verb *verb, const char *name, Command *command)
{
    Position at = game_position(game);
    int arg = verb_arg_with(verb, ARG_PIECE);
    const Domain *domain = arg == NONE ? NULL : verb->args[arg].type.domain;
    int piece = domain ? domain_find(game->world, domain, name) : NONE;

    if (piece == NONE || !domain_known(&at, domain, decider(&at), piece))
        return false;
    *command = command_make(verb, NULL, 0);
    command->arg[arg] = verb->args[arg].flags & ARG_LIST ? 1 : piece;
    command->list[0] = piece;
    return form_has_hope(game, command);
}

static void put_title(const Position *at, const Command *command, const char *name, json_t *titles)
{
    const Domain *domain = command->verb->args[verb_arg_with(command->verb, ARG_PIECE)].type.domain;

    put_tame(titles, name, domain_title(at, domain, command->list[0]));
}

/* Counts the orders open to a piece, and adds their rehearsals to `orders` unless that is NULL. */
static int find_orders(Seat *seat, const char *name, json_t *orders, json_t *titles)
{
    Position at = game_position(seat->game);
    const Verb *verbs[OPEN_VERBS_LIMIT];
    size_t foremost = 0;
    int found = 0;
    Command command;

    for (int i = 0, count = open_verbs(&at, verbs); i < count && (orders || !found); i++) {
        if (!order_for(seat->game, verbs[i], name, &command))
            continue;
        if (found++ == 0)
            put_title(&at, &command, name, titles);
        if (!orders)
            continue;

        json_t *data = rehearsal(seat, &command);
        bool first = json_is_true(json_object_get(data, "foremost"));

        json_array_insert_new(orders, first ? foremost++ : json_array_size(orders), data);
    }
    return found;
}

/* Of several pieces, as lie under one click, the first that has any orders is the one shown. */
static bool preview_orders(Seat *seat, const char *names, Line *why)
{
    if (!*names)
        return refuse(why, "Say for which piece, by its id.");

    json_t *orders = json_array(), *pieces = json_array(), *titles = json_object();
    Line text = {0};

    while (*names) {
        g_autofree char *name = first_word(names, &names);

        if (find_orders(seat, name, json_array_size(pieces) == 0 ? orders : NULL, titles) > 0)
            json_array_append_new(pieces, json_string(name));
    }
    EACH_ITEM (order, orders)
        line_add(&text, "%s%s", text.length ? ", " : "", member_text(order, "verb"));
    if (text.length > 0)
        seat_say(seat, "preview", "The orders open to %s: %s.",
                 json_string_value(json_array_get(pieces, 0)), text.text);
    else
        seat_say(seat, "preview", "No order is open to a piece with that id.");
    seat_attach(seat,
                json_pack("{s:o, s:o, s:o}", "pieces", pieces, "titles", titles, "orders", orders));
    return true;
}

static bool word_preview(Seat *seat, const char *rest, Line *why)
{
    World *world = seat->game->world;
    const char *name;
    g_autofree char *first = first_word(rest, &name);
    int names = names_count(world->names);

    if (!may_consult(seat, why))
        return false;
    if (!*rest)
        return refuse(why, "Put an order after \"preview\". \"choices\" lists some.");
    if (g_ascii_strcasecmp(first, "hint") == 0)
        return preview_hint(seat, name, why);

    bool shown = g_ascii_strcasecmp(first, "orders") == 0 ? preview_orders(seat, name, why)
                                                          : preview_command(seat, rest, why);

    names_forget(world->names, names);
    return shown;
}

const Word PREVIEW_WORDS[] = {
    {"preview", "COMMAND",
     "What an order would do and cost, without giving it. \"preview orders ID\" lists those that a "
     "piece could be given, and \"preview hint [N]\" those of a hint's plan.",
     WORD_LIVE | WORD_CALM | WORD_YIELDS, word_preview, TOPIC_COMMAND},
    {0},
};
