/* Every address, and the opening and closing of the games behind them. */
#include "hall.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Room {
    json_t *keys; /* as keys.h gives them; with no bookmark if the game has never been saved */
    Venue *venue; /* NULL while the game is closed */
    int users;
    gint64 used;
    bool closing;
};

struct Hall {
    SalientHome *home; /* or NULL */
    Keys *keys;
    GMutex home_lock; /* taken after the other */

    GMutex lock; /* for the rooms */
    GCond changed;
    GPtrArray *rooms;
    bool ended;
};

static Hall *hall_new(SalientHome *home, Keys *keys)
{
    Hall *hall = g_new(Hall, 1);

    *hall = (Hall){.home = home, .keys = keys, .rooms = g_ptr_array_new()};
    g_mutex_init(&hall->home_lock);
    g_mutex_init(&hall->lock);
    g_cond_init(&hall->changed);
    return hall;
}

static Room *add_room(Hall *hall, json_t *keys)
{
    Room *room = g_new0(Room, 1);

    room->keys = keys ? json_incref(keys) : json_pack("{s:{}}", "tokens");
    g_ptr_array_add(hall->rooms, room);
    return room;
}

static json_t *tokens_of(const Room *room)
{
    return json_object_get(room->keys, "tokens");
}

/* Whether any seat lacked one. */
static bool give_tokens(Room *room)
{
    bool given = false;

    for (guint i = 0; i < room->venue->names->len; i++) {
        const char *name = room->venue->names->pdata[i];

        if (!token_is_sound(json_object_get(tokens_of(room), name)))
            given |= json_object_set_new(tokens_of(room), name, token_new()) == 0;
    }
    return given;
}

static json_t *seats_of(const Room *room)
{
    const SalientHost *host = room->venue->host;
    json_auto_t *game = reply_take(host, host->describe(host));
    const json_t *sides = json_object_get(game, "sides");
    json_t *seats = json_array();

    for (guint i = 0; i < room->venue->names->len; i++) {
        const char *name = room->venue->names->pdata[i], *title = name;

        for (size_t side = 0; side < json_array_size(sides); side++)
            if (member_is(json_array_get(sides, side), "id", name))
                title = member_text(json_array_get(sides, side), "title");
        json_array_append_new(seats, json_pack("{s:s, s:s, s:s}", "seat", name, "title", title,
                                               "token", member_text(tokens_of(room), name)));
    }
    return seats;
}

Hall *hall_for_game(Venue *venue)
{
    Hall *hall = hall_new(NULL, NULL);
    Room *room = add_room(hall, NULL);

    room->venue = venue;
    give_tokens(room);
    return hall;
}

json_t *hall_seats(Hall *hall)
{
    return seats_of(hall->rooms->pdata[0]);
}

Hall *hall_for_home(SalientHome *home, Keys *keys)
{
    Hall *hall = hall_new(home, keys);
    json_auto_t *games = keys_games(keys);

    for (size_t i = 0; i < json_array_size(games); i++)
        add_room(hall, json_array_get(games, i));
    return hall;
}

bool hall_find(Hall *hall, const char *token, Door *door)
{
    bool found = hall->keys && token_opens(keys_home(hall->keys), token);

    *door = (Door){0};
    g_mutex_lock(&hall->lock);
    for (guint i = 0; i < hall->rooms->len; i++) {
        json_t *tokens = tokens_of(hall->rooms->pdata[i]), *its;
        const char *seat;

        json_object_foreach (tokens, seat, its) {
            if (token_opens(its, token))
                *door = (Door){hall->rooms->pdata[i], g_intern_string(seat)};
        }
    }
    g_mutex_unlock(&hall->lock);
    return found || door->room;
}

/* ---- Opening and closing a home's games. All of this needs the lock. */

static char *take_text(const Hall *hall, char *text)
{
    char *copy = g_strdup(text);

    hall->home->release(text);
    return copy;
}

/* Notes how the game can be opened again, and says whether it can. */
static bool mark_place(Hall *hall, Room *room, const SalientHost *host)
{
    g_mutex_lock(&hall->home_lock);

    g_autofree char *text = take_text(hall, hall->home->bookmark(hall->home, host));

    g_mutex_unlock(&hall->home_lock);

    json_auto_t *bookmark = text ? json_loads(text, 0, NULL) : NULL;

    if (bookmark && !json_equal(bookmark, json_object_get(room->keys, "bookmark"))) {
        keys_forget_game(hall->keys, room->keys);
        json_object_set(room->keys, "bookmark", bookmark);
        keys_keep_game(hall->keys, room->keys);
    }
    return bookmark != NULL;
}

static void close_host(Hall *hall, const SalientHost *host)
{
    g_mutex_lock(&hall->home_lock);
    hall->home->close(hall->home, host);
    g_mutex_unlock(&hall->home_lock);
}

static bool open_room(Hall *hall, Room *room, const json_t *request, char **error)
{
    char *text = json_dumps(request, JSON_COMPACT), *cause = NULL;

    g_mutex_lock(&hall->home_lock);

    const SalientHost *host = hall->home->open(hall->home, text ? text : "", &cause);

    g_mutex_unlock(&hall->home_lock);
    free(text);
    if (!host) {
        *error = take_text(hall, cause);
        return false;
    }
    mark_place(hall, room, host);

    /* Counting from the time, so that to a page left open the reopened game is simply newer. */
    room->venue = venue_open(host, g_get_real_time());
    room->used = g_get_monotonic_time();
    if (!room->venue) {
        close_host(hall, host);
        *error = g_strdup("Too many games are open. Close some pages, and try again in a minute.");
    } else if (give_tokens(room) && json_object_get(room->keys, "bookmark")) {
        keys_keep_game(hall->keys, room->keys);
    }
    return room->venue != NULL;
}

static void end_room(const Hall *hall, Room *room)
{
    if (hall->home)
        hall->home->end(room->venue->host);
    venue_end(room->venue);
}

/* It lets go of the lock while the room's users leave. False if the game was not safely saved. */
static bool close_room(Hall *hall, Room *room)
{
    const SalientHost *host = room->venue->host;

    room->closing = true;
    end_room(hall, room);
    while (room->users > 0)
        g_cond_wait(&hall->changed, &hall->lock);
    venue_close(g_steal_pointer(&room->venue));

    bool saved = !hall->home || mark_place(hall, room, host);

    if (hall->home)
        close_host(hall, host);
    if (!saved)
        fputs("salient: a game's journal could not be written, so its latest moves are lost\n",
              stderr);
    room->closing = false;
    g_cond_broadcast(&hall->changed);
    return saved;
}

static bool have_open(Hall *hall, Room *room, const json_t *request, char **error)
{
    while (room->closing)
        g_cond_wait(&hall->changed, &hall->lock);
    if (room->venue)
        return true;
    if (request && !hall->ended)
        return open_room(hall, room, request, error);
    *error = g_strdup("That game has been closed.");
    return false;
}

Post *hall_enter(Hall *hall, Door door, char **error)
{
    Room *room = door.room;
    Post *post = NULL;

    g_mutex_lock(&hall->lock);
    while (room->closing)
        g_cond_wait(&hall->changed, &hall->lock);

    json_auto_t *bookmark = json_incref(json_object_get(room->keys, "bookmark"));

    if (have_open(hall, room, bookmark, error) && !(post = venue_post(room->venue, door.seat)))
        *error = g_strdup("This game no longer has that seat.");
    room->users += post != NULL;
    g_mutex_unlock(&hall->lock);
    return post;
}

void hall_leave(Hall *hall, Door door)
{
    Room *room = door.room;

    g_mutex_lock(&hall->lock);
    room->users--;
    room->used = g_get_monotonic_time();
    g_cond_broadcast(&hall->changed);
    if (hall->home && !hall->ended && !room->closing && venue_is_quit(room->venue))
        close_room(hall, room);
    g_mutex_unlock(&hall->lock);
}

/* A game that cannot be saved stays open, since closing it would lose it. */
void hall_sweep(Hall *hall, int seconds)
{
    gint64 long_ago = g_get_monotonic_time() - seconds * G_TIME_SPAN_SECOND;

    g_mutex_lock(&hall->lock);
    for (guint i = 0; i < hall->rooms->len; i++) {
        Room *room = hall->rooms->pdata[i];

        if (room->venue && !room->closing && room->users == 0 && room->used <= long_ago &&
            mark_place(hall, room, room->venue->host))
            close_room(hall, room);
    }
    g_mutex_unlock(&hall->lock);
}

void hall_end(Hall *hall)
{
    g_mutex_lock(&hall->lock);
    hall->ended = true;
    for (guint i = 0; i < hall->rooms->len; i++)
        if (((Room *)hall->rooms->pdata[i])->venue)
            end_room(hall, hall->rooms->pdata[i]);
    g_mutex_unlock(&hall->lock);
}

bool hall_free(Hall *hall)
{
    bool saved = true;

    for (guint i = 0; i < hall->rooms->len; i++) {
        Room *room = hall->rooms->pdata[i];

        if (room->venue)
            saved &= close_room(hall, room);
        json_decref(room->keys);
        g_free(room);
    }
    if (hall->keys)
        keys_close(hall->keys);
    g_ptr_array_unref(hall->rooms);
    g_mutex_clear(&hall->home_lock);
    g_mutex_clear(&hall->lock);
    g_cond_clear(&hall->changed);
    g_free(hall);
    return saved;
}

/* ---- The home */

char *hall_catalogue(Hall *hall)
{
    g_autoptr(GMutexLocker) held = g_mutex_locker_new(&hall->home_lock);

    return take_text(hall, hall->home->catalogue(hall->home));
}

char *hall_saves(Hall *hall)
{
    g_autoptr(GMutexLocker) held = g_mutex_locker_new(&hall->home_lock);

    return take_text(hall, hall->home->saves(hall->home));
}

char *hall_keep(Hall *hall, const char *name, const GString *bytes, char **error)
{
    g_autoptr(GMutexLocker) held = g_mutex_locker_new(&hall->home_lock);
    char *cause = NULL, *kept = hall->home->keep(hall->home, name, bytes->str, bytes->len, &cause);

    *error = take_text(hall, cause);
    return take_text(hall, kept);
}

json_t *hall_open(Hall *hall, const json_t *request, char **error)
{
    g_autoptr(GMutexLocker) held = g_mutex_locker_new(&hall->lock);

    for (guint i = 0; i < hall->rooms->len; i++) {
        Room *room = hall->rooms->pdata[i];

        if (json_equal(request, json_object_get(room->keys, "bookmark")))
            return have_open(hall, room, request, error) ? seats_of(room) : NULL;
    }

    Room *room = add_room(hall, NULL);

    if (have_open(hall, room, request, error))
        return seats_of(room);
    g_ptr_array_remove(hall->rooms, room);
    json_decref(room->keys);
    g_free(room);
    return NULL;
}
