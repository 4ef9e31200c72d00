/* One seat as the web sees it: the latest reply, and the log so far. */
#include "post.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { LOG_KEPT = 100000, PATIENCE_SECONDS = 20, THINKING_MILLISECONDS = 500 };

struct Post {
    const SalientHost *host;
    char *who;
    int stop[2];
    json_t *game;
    bool lasting;

    GMutex seat_lock; /* held through a host call, and so while the computer thinks */
    SalientSeat *seat;
    bool configured;
    gint64 called; /* when the present call began */
    int submitting;

    GMutex lock; /* for what follows */
    GCond changed;
    GThread *follower;
    json_t *reply; /* without what concerns only the line that it answered */
    json_t *log, *undone;
    json_int_t first, serial;
    bool thinking, ended;
};

/* Answers to look-ups go to the page that asked, and are no part of the story. */
static bool is_look_up(const json_t *event)
{
    static const char *const KINDS[] = {
        "help",    "rules",   "status", "map",    "look",    "list",    "why",   "odds",
        "choices", "history", "hint",   "fields", "preview", "targets", "brief", NULL};

    return g_strv_contains(KINDS, member_text(event, "kind"));
}

/* Whether any was added. */
static bool add_to_log(Post *post, const json_t *events, json_int_t serial)
{
    bool added = false;

    for (size_t i = 0; i < json_array_size(events); i++) {
        if (is_look_up(json_array_get(events, i)))
            continue;

        json_t *copy = json_deep_copy(json_array_get(events, i));

        json_object_set_new(copy, "serial", json_integer(serial));
        json_array_append_new(post->log, copy);
        added = true;
    }
    for (; json_array_size(post->log) > LOG_KEPT; post->first++)
        json_array_remove(post->log, 0);
    return added;
}

static void request_stop(const Post *post)
{
    while (write(post->stop[1], "", 1) < 0 && errno == EINTR)
        continue;
}

/* Whether there was anything new for the log. Needs the lock. */
static bool take_story(Post *post, json_t *reply)
{
    bool afresh = json_object_get(reply, "earlier");

    json_array_extend(post->undone, json_object_get(reply, "undone"));
    if (afresh) {
        post->first += (json_int_t)json_array_size(post->log);
        json_array_clear(post->log);
        json_array_clear(post->undone);
        add_to_log(post, json_object_get(reply, "earlier"), post->serial);
    }

    bool news = add_to_log(post, json_object_get(reply, "events"), post->serial + 1) || afresh ||
                json_object_get(reply, "undone");

    json_object_del(reply, "earlier");
    json_object_del(reply, "undone");
    return news;
}

/* Takes the reply, and returns the part of it that answers the line. Needs the seat's lock. */
static json_t *record(Post *post, json_t *reply, bool thinking)
{
    static const char *const PASSING[] = {"ok", "error", "events", "clear", "quit"};
    json_t *answer = json_object();
    bool quit = member_flag(reply, "quit");

    g_mutex_lock(&post->lock);

    bool news = take_story(post, reply);

    for (size_t i = 0; i < G_N_ELEMENTS(PASSING); i++) {
        if (json_object_get(reply, PASSING[i]))
            json_object_set(answer, PASSING[i], json_object_get(reply, PASSING[i]));
        json_object_del(reply, PASSING[i]);
    }
    post->serial += news || thinking != post->thinking || !json_equal(reply, post->reply);
    post->thinking = thinking;
    json_decref(post->reply);
    post->reply = reply;
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);

    if (quit && !post->who)
        request_stop(post);
    return answer;
}

/* Tells the pages of a long thought. One that opens the game would otherwise leave them blank. */
static void on_progress(void *context, int done, int total)
{
    Post *post = context;

    (void)done;
    (void)total;
    if (post->thinking ||
        g_get_monotonic_time() - post->called < THINKING_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
        return;
    if (!g_atomic_int_get(&post->submitting)) {
        json_decref(record(post, reply_take(post->host, post->host->refresh(post->seat)), true));
        return;
    }
    g_mutex_lock(&post->lock);
    post->thinking = true;
    post->serial++;
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);
}

static void take_seat(Post *post)
{
    g_mutex_lock(&post->seat_lock);
    post->called = g_get_monotonic_time();
    if (post->configured)
        return;
    post->configured = true;
    post->host->configure(post->seat, "pointing", "yes");
    post->host->configure(post->seat, "dispatches", "yes");
    post->host->watch(post->seat, on_progress, post);
}

static gpointer follow(gpointer data)
{
    Post *post = data;
    struct pollfd watched[] = {{post->stop[0], POLLIN, 0}, {-1, POLLIN, 0}};
    bool quit = false;

    while (!quit && !watched[0].revents) {
        take_seat(post);

        json_t *answer =
            record(post, reply_take(post->host, post->host->refresh(post->seat)), false);

        watched[1].fd = post->host->descriptor(post->seat);
        g_mutex_unlock(&post->seat_lock);
        quit = member_flag(answer, "quit");
        json_decref(answer);
        while (!quit && poll(watched, G_N_ELEMENTS(watched), -1) < 0 && errno == EINTR)
            continue;
    }
    return NULL;
}

static void start_following(Post *post)
{
    g_mutex_lock(&post->lock);
    if (!post->follower && !post->ended)
        post->follower = g_thread_new("post", follow, post);
    g_mutex_unlock(&post->lock);
}

Post *post_open(const SalientHost *host, const char *who, const int stop[2], json_int_t origin)
{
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
                   .lasting = origin != 0,
                   .seat = seat,
                   .log = json_array(),
                   .undone = json_array(),
                   .first = origin,
                   .serial = origin};
    g_mutex_init(&post->seat_lock);
    g_mutex_init(&post->lock);
    g_cond_init(&post->changed);
    if (!who)
        start_following(post);
    return post;
}

void post_end(Post *post)
{
    g_mutex_lock(&post->lock);
    post->ended = true;
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);
    post->host->interrupt(post->seat);
    if (post->follower)
        g_thread_join(g_steal_pointer(&post->follower));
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
    json_decref(post->undone);
    g_free(post->who);
    g_free(post);
}

/* A deep copy, because jansson marks a value while it writes it out. Needs the lock. */
static json_t *copy_state(const Post *post, json_int_t from)
{
    json_int_t next = post->first + (json_int_t)json_array_size(post->log);
    json_t *log = json_array();

    for (json_int_t i = MAX(from, post->first); i < next; i++)
        json_array_append_new(log, json_deep_copy(json_array_get(post->log, i - post->first)));
    return json_pack("{so ss? sI sb sb sb so? sI sI so so}", "game", json_deep_copy(post->game),
                     "seat", post->who, "serial", post->serial, "ended", post->ended, "lasting",
                     post->lasting, "thinking", post->thinking, "reply",
                     json_deep_copy(post->reply), "first", post->first, "next", next, "log", log,
                     "undone", json_deep_copy(post->undone));
}

/* Returns with the lock held. */
static void await_other(Post *post, json_int_t known, const int *hurried)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;

    start_following(post);
    g_mutex_lock(&post->lock);
    while ((post->serial == known || !post->reply) && !post->ended && !g_atomic_int_get(hurried) &&
           g_cond_wait_until(&post->changed, &post->lock, deadline))
        continue;
}

json_t *post_state(Post *post, json_int_t known, json_int_t from, const int *hurried)
{
    await_other(post, known, hurried);

    json_t *state = copy_state(post, from);

    g_mutex_unlock(&post->lock);
    return state;
}

void post_nudge(Post *post)
{
    g_mutex_lock(&post->lock);
    g_cond_broadcast(&post->changed);
    g_mutex_unlock(&post->lock);
}

json_t *post_submit(Post *post, const char *line, long number, json_int_t from)
{
    /* What happened before the line is no part of its answer. */
    await_other(post, -1, &(int){false});
    g_mutex_unlock(&post->lock);
    take_seat(post);
    g_atomic_int_set(&post->submitting, true);

    json_t *reply = reply_take(post->host, post->host->submit(post->seat, line, number));
    json_t *answer = record(post, reply, false);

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
    take_seat(post);

    json_t *words = reply_take(post->host, post->host->complete(post->seat, line));

    g_mutex_unlock(&post->seat_lock);
    return words;
}

char *post_paper(Post *post, const char *name)
{
    char *text = post->host->paper(post->seat, name), *copy = g_strdup(text);

    post->host->release(text);
    return copy;
}

char *post_file_stem(const Post *post)
{
    char *stem = g_strjoin("-", member_text(post->game, "system"),
                           member_text(post->game, "scenario"), post->who, NULL);

    return g_strcanon(stem, G_CSET_a_2_z G_CSET_DIGITS "-", '-');
}

void post_interrupt(Post *post)
{
    if (!post->who || g_atomic_int_get(&post->submitting))
        post->host->interrupt(post->seat);
}
