/* One seat as the web sees it: an address, the latest reply, and the log so far. */
#include "post.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { LOG_KEPT = 1500, PATIENCE_SECONDS = 20 };

struct Post {
    const SalientHost *host;
    char *who;
    char token[TOKEN_LENGTH + 1];
    int stop[2];
    GThread *follower;
    json_t *game;

    GMutex seat_lock; /* held through a host call, and so while the computer thinks */
    SalientSeat *seat;
    int submitting;

    GMutex lock; /* for what follows */
    GCond changed;
    json_t *reply; /* without what concerns only the line that it answered */
    json_t *log;
    long first, serial;
    bool ended;
};

/* Answers to look-ups go to the page that asked, and are no part of the story. */
static bool is_look_up(const json_t *event)
{
    static const char *const KINDS[] = {"help", "rules",  "status",  "map",     "look",
                                        "list", "why",    "odds",    "choices", "history",
                                        "hint", "fields", "preview", NULL};

    return g_strv_contains(KINDS, member_text(event, "kind"));
}

static void add_to_log(Post *post, const json_t *event)
{
    json_t *copy = json_deep_copy(event);

    json_object_set_new(copy, "serial", json_integer(post->serial + 1));
    json_array_append_new(post->log, copy);
    if (json_array_size(post->log) > LOG_KEPT) {
        json_array_remove(post->log, 0);
        post->first++;
    }
}

static void request_stop(const Post *post)
{
    while (write(post->stop[1], "", 1) < 0 && errno == EINTR)
        continue;
}

/* Takes the reply, and returns the part of it that answers the line. Needs the seat's lock. */
static json_t *record(Post *post, json_t *reply)
{
    static const char *const PASSING[] = {"ok", "error", "events", "clear", "quit"};
    const json_t *events = json_object_get(reply, "events");
    json_t *answer = json_object();
    bool news = member_flag(reply, "clear");
    bool quit = member_flag(reply, "quit");

    g_mutex_lock(&post->lock);
    if (news) {
        post->first += (long)json_array_size(post->log);
        json_array_clear(post->log);
    }
    for (size_t i = 0; i < json_array_size(events); i++) {
        if (!is_look_up(json_array_get(events, i))) {
            add_to_log(post, json_array_get(events, i));
            news = true;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PASSING); i++) {
        if (json_object_get(reply, PASSING[i]))
            json_object_set(answer, PASSING[i], json_object_get(reply, PASSING[i]));
        json_object_del(reply, PASSING[i]);
    }
    post->serial += news || !json_equal(reply, post->reply);
    json_decref(post->reply);
    post->reply = reply;
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);

    if (quit && !post->who)
        request_stop(post);
    return answer;
}

static gpointer follow(gpointer data)
{
    Post *post = data;
    struct pollfd watched[] = {{post->stop[0], POLLIN, 0}, {-1, POLLIN, 0}};
    bool quit = false;

    while (!quit && !watched[0].revents) {
        g_mutex_lock(&post->seat_lock);

        json_t *answer = record(post, reply_take(post->host, post->host->refresh(post->seat)));

        watched[1].fd = post->host->descriptor(post->seat);
        g_mutex_unlock(&post->seat_lock);
        quit = member_flag(answer, "quit");
        json_decref(answer);
        while (!quit && poll(watched, G_N_ELEMENTS(watched), -1) < 0 && errno == EINTR)
            continue;
    }
    return NULL;
}

Post *post_open(const SalientHost *host, const char *who, const int stop[2])
{
    unsigned char random[TOKEN_LENGTH / 2];

    if (getentropy(random, sizeof random) != 0)
        return NULL;

    /* Never SALIENT_SEAT_FILES: no page reads or writes a file. */
    SalientSeat *seat = host->open_seat(host, who, SALIENT_SEAT_INTERACTIVE);

    if (!seat)
        return NULL;

    host->configure(seat, "pointing", "yes");

    Post *post = g_new(Post, 1);

    *post = (Post){.host = host,
                   .who = g_strdup(who),
                   .stop = {stop[0], stop[1]},
                   .game = reply_take(host, host->describe(host)),
                   .seat = seat,
                   .log = json_array()};
    for (size_t i = 0; i < sizeof random; i++)
        g_snprintf(post->token + 2 * i, 3, "%02x", random[i]);
    g_mutex_init(&post->seat_lock);
    g_mutex_init(&post->lock);
    g_cond_init(&post->changed);
    post->follower = g_thread_new("post", follow, post);
    return post;
}

void post_end(Post *post)
{
    post->host->interrupt(post->seat);
    g_thread_join(post->follower);
    g_mutex_lock(&post->lock);
    post->ended = true;
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);
}

void post_close(Post *post)
{
    post->host->close_seat(post->seat);
    g_mutex_clear(&post->seat_lock);
    g_mutex_clear(&post->lock);
    g_cond_clear(&post->changed);
    json_decref(post->game);
    json_decref(post->reply);
    json_decref(post->log);
    g_free(post->who);
    g_free(post);
}

const char *post_token(const Post *post)
{
    return post->token;
}

/* A deep copy, because jansson marks a value while it writes it out. Needs the lock. */
static json_t *copy_state(const Post *post, long from)
{
    long next = post->first + (long)json_array_size(post->log);
    json_t *log = json_array();

    for (long i = MAX(from, post->first); i < next; i++)
        json_array_append_new(log, json_deep_copy(json_array_get(post->log, i - post->first)));
    return json_pack("{so ss? sI sb so? sI sI so}", "game", json_deep_copy(post->game), "seat",
                     post->who, "serial", (json_int_t)post->serial, "ended", post->ended, "reply",
                     json_deep_copy(post->reply), "first", (json_int_t)post->first, "next",
                     (json_int_t)next, "log", log);
}

json_t *post_state(Post *post, long known, long from)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;

    g_mutex_lock(&post->lock);
    while ((post->serial == known || !post->reply) && !post->ended &&
           g_cond_wait_until(&post->changed, &post->lock, deadline))
        continue;

    json_t *state = copy_state(post, from);

    g_mutex_unlock(&post->lock);
    return state;
}

json_t *post_submit(Post *post, const char *line, long number, long from)
{
    g_mutex_lock(&post->seat_lock);

    g_atomic_int_set(&post->submitting, true);

    json_t *reply = reply_take(post->host, post->host->submit(post->seat, line, number));
    json_t *answer = record(post, reply);

    g_atomic_int_set(&post->submitting, false);

    g_mutex_lock(&post->lock);

    json_t *state = copy_state(post, from);

    g_mutex_unlock(&post->lock);
    g_mutex_unlock(&post->seat_lock);
    json_object_set_new(state, "answer", answer);
    return state;
}

json_t *post_complete(Post *post, const char *line)
{
    g_mutex_lock(&post->seat_lock);

    json_t *words = reply_take(post->host, post->host->complete(post->seat, line));

    g_mutex_unlock(&post->seat_lock);
    return words;
}

void post_interrupt(Post *post)
{
    if (g_atomic_int_get(&post->submitting))
        post->host->interrupt(post->seat);
}
