/* The host that frontends call: seats, the lock, and replies. */
#include "game/session/session.h"

#include "game/session/advance.h"
#include "game/session/briefing.h"
#include "game/session/dispatches.h"
#include "game/session/news.h"
#include "game/session/prompt.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <string.h>
#include <unistd.h>

enum { COLUMNS_LEAST = 20, COLUMNS_MOST = 1000, ROWS_MOST = 1000 };

Game *game_of_host(const SalientHost *host)
{
    /* The host is the game's first member, and is const only to frontends. */
    union {
        const SalientHost *host;
        Game *game;
    } same = {host};

    return same.game;
}

static char *give(json_t *json)
{
    char *text = document_dump(json);

    json_decref(json);
    return text;
}

static void release(char *text)
{
    g_free(text);
}

/* ---- Seats */

static bool has_seat(const Game *game, int who)
{
    unsigned persons = game_persons(game);

    if (game->replay)
        return game->record->viewer == REFEREE || who == game->record->viewer;
    if (who == REFEREE)
        return persons == 0 || persons == EVERYONE;
    return who == PUBLIC || (persons & bit(who));
}

static Seat *open_seat(const SalientHost *host, const char *name, unsigned rights)
{
    Game *game = game_of_host(host);
    int who = name ? viewer_find(game->world, name) : KEYBOARD, bell[2];
    Seat *seat = NULL;

    g_mutex_lock(&game->lock);
    if (who != NONE && (who == KEYBOARD || has_seat(game, who)) &&
        g_unix_open_pipe(bell, FD_CLOEXEC, NULL)) {
        g_unix_set_fd_nonblocking(bell[0], TRUE, NULL);
        g_unix_set_fd_nonblocking(bell[1], TRUE, NULL);
        seat = g_new(Seat, 1);
        *seat = (Seat){game,
                       who,
                       rights,
                       .bell = {bell[0], bell[1]},
                       .facing = REFEREE,
                       .events = json_array()};
        g_mutex_init(&seat->progress_lock);
        g_ptr_array_add(game->seats, seat);
    }
    g_mutex_unlock(&game->lock);
    return seat;
}

static void close_seat(Seat *seat)
{
    if (!seat)
        return;
    g_mutex_lock(&seat->game->lock);
    g_ptr_array_remove(seat->game->seats, seat);
    g_mutex_unlock(&seat->game->lock);
    close(seat->bell[0]);
    close(seat->bell[1]);
    g_mutex_clear(&seat->progress_lock);
    json_decref(seat->events);
    json_decref(seat->briefing.last);
    dispatches_free(seat->dispatches);
    g_free(seat->held);
    g_free(seat->unconfirmed);
    g_free(seat->guess);
    g_free(seat);
}

static void ring_others(const Game *game, const Seat *caller)
{
    for (guint i = 0; i < game->seats->len; i++) {
        const Seat *seat = game->seats->pdata[i];

        /* A pipe too full to take the byte is ringing already. */
        if (seat != caller && (seat->version != game->version || game->ending) &&
            write(seat->bell[1], "", 1) < 0)
            continue;
    }
}

void game_end(Game *game)
{
    atomic_store(&game->interrupted, true);
    g_mutex_lock(&game->lock);
    game->ending = true;
    ring_others(game, NULL);
    g_mutex_unlock(&game->lock);
}

static char *describe(const SalientHost *host)
{
    Game *game = game_of_host(host);
    const World *world = game->world;

    g_mutex_lock(&game->lock);

    json_t *json = json_pack(
        "{s:s, s:s, s:s, s:s, s:b, s:[], s:[]}", "system", game->record->system->id, "scenario",
        world->scenario_id, "title", member_text(game->record->header, "title"), "mode",
        domain_id(world, &MODE_DOMAIN, world->mode), "replay", game->replay, "sides", "seats");

    for (int who = 0; who <= PUBLIC; who++) {
        if (who < SIDES)
            json_array_append_new(member_array(json, "sides"),
                                  json_pack("{s:s, s:s}", "id", viewer_id(world, who), "title",
                                            side_title(world, who)));
        if (has_seat(game, who))
            json_array_append_new(member_array(json, "seats"), json_string(viewer_id(world, who)));
    }
    g_mutex_unlock(&game->lock);
    return give(json);
}

/* ---- Replies */

static void mention_secrets(Seat *seat)
{
    int held = seat->secrets_held;

    if (held > 0)
        seat_say(seat, "notice", "(%d line%s kept from the players: see \"secrets\".)", held,
                 held == 1 ? "" : "s");
    seat->secrets_held = 0;
}

/* The keyboard at a desk is shown the position as the side being asked sees it. */
static int reply_viewer(const Seat *seat)
{
    if (seat->who == KEYBOARD && seat_is_desk(seat) && seat_is_prompted(seat))
        return game_prompted(seat->game);
    return seat_viewer(seat);
}

static json_t *reply_json(Seat *seat, bool ok, const Line *error)
{
    Game *game = seat->game;
    char drained[64];

    while (!game->ending && read(seat->bell[0], drained, sizeof drained) > 0)
        continue;
    seat_catch_up(seat);
    if (game->replay && seat->version != game->version)
        replay_show(seat, game->record->applied - 1);
    mention_secrets(seat);
    seat->replied = game->news->len;

    /* A seat that is told to wait while another's call is under way must be rung when it ends. */
    seat->version = game->busy ? 0 : game->version;

    json_t *reply = json_pack("{s:I, s:b}", "number", (json_int_t)game->number, "ok", ok);

    if (error && error->length > 0) {
        g_autofree char *message = text_tame(error->text);

        json_object_set_new(reply, "error", json_pack("{s:s}", "message", message));
    }
    json_object_set_new(reply, "quit", json_boolean(seat->quit || game->ending));
    if (seat->clear)
        json_object_set_new(reply, "clear", json_true());
    seat->clear = false;

    json_object_set_new(reply, "events", seat->events);
    seat->events = json_array();
    json_object_set_new(reply, "prompt", prompt_json(seat));
    if (!seat->undrawn || seat->dispatches)
        json_object_set_new(reply, "view", seat_view(seat, reply_viewer(seat)));
    if (game->replay)
        json_object_set_new(reply, "replay",
                            json_pack("{s:i, s:i, s:s}", "entry", game->record->applied - 1, "last",
                                      game->record->length - 1, "viewer",
                                      viewer_id(game->world, seat_viewer(seat))));
    briefing_add(seat, reply);
    reply_name_pieces(game, reply);
    if (seat->dispatches)
        dispatches_add(seat, reply);
    return reply;
}

static void begin_call(Seat *seat)
{
    Game *game = seat->game;

    game->busy = true;
    atomic_store(&game->interrupted, game->ending);
    game_advance(seat);
}

static void end_call(Seat *seat)
{
    Game *game = seat->game;

    game_sync(game);
    game->number += game->numbered != game->version;
    game->numbered = game->version;
    game->busy = false;
    g_cond_broadcast(&game->idle);
    ring_others(game, seat);
}

static char *refresh(Seat *seat)
{
    Game *game = seat->game;

    g_mutex_lock(&game->lock);
    if (!game->busy && !game->ending) {
        begin_call(seat);
        end_call(seat);
    }

    char *reply = give(reply_json(seat, true, NULL));

    g_mutex_unlock(&game->lock);
    return reply;
}

static char *submit(Seat *seat, const char *line, long number)
{
    Game *game = seat->game;
    Line why = {0};
    int accepted = 0;

    g_mutex_lock(&game->lock);
    while (game->busy)
        g_cond_wait(&game->idle, &game->lock);
    if (game->ending) {
        refuse(&why, "The program is ending.");
    } else if (number != 0 && number != game->number) {
        refuse(&why, "The game has moved on since then. Look again.");
    } else {
        begin_call(seat);
        seat_catch_up(seat);

        int entries = game->record->length;

        accepted = briefing_run(seat, line ? line : "", &why);
        if (game->record->length > entries && why.length == 0)
            briefing_skip_spent(seat);
        end_call(seat);
    }

    char *reply = give(reply_json(seat, accepted > 0 || why.length == 0, &why));

    g_mutex_unlock(&game->lock);
    return reply;
}

static char *complete(Seat *seat, const char *line)
{
    Game *game = seat->game;

    g_mutex_lock(&game->lock);

    char *words =
        give(game->busy ? json_array() : game->vocabulary->complete(seat, line ? line : ""));

    g_mutex_unlock(&game->lock);
    return words;
}

/* ---- The rest */

static int descriptor(Seat *seat)
{
    return seat->bell[0];
}

static void interrupt(Seat *seat)
{
    if (seat->who != PUBLIC)
        atomic_store(&seat->game->interrupted, true);
}

static void watch(Seat *seat, void (*progress)(void *context, int done, int total), void *context)
{
    seat->progress = progress;
    seat->progress_context = context;
}

static void keep_dispatches(Seat *seat, bool wanted)
{
    g_mutex_lock(&seat->game->lock);
    dispatches_free(seat->dispatches);
    seat->dispatches = wanted ? dispatches_new(seat->game) : NULL;
    g_mutex_unlock(&seat->game->lock);
}

static int configure(Seat *seat, const char *name, const char *value)
{
    gint64 columns, rows;

    if (strcmp(name, "colour") == 0)
        seat->screen.colour = strcmp(value, "yes") == 0;
    else if (strcmp(name, "drawing") == 0)
        seat->undrawn = strcmp(value, "no") == 0;
    else if (strcmp(name, "pointing") == 0)
        seat->pointing = strcmp(value, "yes") == 0;
    else if (strcmp(name, "dispatches") == 0)
        keep_dispatches(seat, strcmp(value, "yes") == 0);
    else if (strcmp(name, "briefings") == 0)
        seat->briefing.wanted = strcmp(value, "yes") == 0;
    else if (strcmp(name, "rows") == 0)
        seat->screen.rows =
            g_ascii_string_to_signed(value, 10, 0, ROWS_MOST, &rows, NULL) ? (int)rows : 0;
    else if (strcmp(name, "columns") != 0)
        return 0;
    else if (g_ascii_string_to_signed(value, 10, COLUMNS_LEAST, COLUMNS_MOST, &columns, NULL))
        seat->screen.columns = (int)columns;
    return 1;
}

static const char *setting(const SalientHost *host, const char *name)
{
    return g_hash_table_lookup(game_of_host(host)->settings, name);
}

static char *paper(Seat *seat, const char *name)
{
    g_mutex_lock(&seat->game->lock);

    char *text = seat_paper(seat, name);

    g_mutex_unlock(&seat->game->lock);
    return text;
}

const SalientHost *game_host(Game *game, const Vocabulary *vocabulary)
{
    game->vocabulary = vocabulary;
    game->host = (SalientHost){
        sizeof(SalientHost), open_seat, close_seat, describe,  refresh, submit,  complete,
        descriptor,          interrupt, watch,      configure, setting, release, paper};
    return &game->host;
}
