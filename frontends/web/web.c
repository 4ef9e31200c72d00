/* The web frontend: opens a post for each seat, prints their addresses, and serves until the end.
 */
#include "server.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM};

/* A pipe that is written to when it is time to stop, and never read. */
static int stop[2];

static Server server;

static void request_stop(int number)
{
    int saved = errno;
    ssize_t written = write(stop[1], "", 1);

    (void)number;
    (void)written; /* A full pipe says the same. */
    errno = saved;
}

/* Sets a signal's handler only if it is now `expected`: the prompt, if it is running, has Ctrl-C.
 */
static void replace_handlers(void (*expected)(int), void (*handler)(int))
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++) {
        struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
        struct sigaction before;

        sigaction(SIGNALS[i], &action, &before);
        if (before.sa_handler != expected)
            sigaction(SIGNALS[i], &before, NULL);
    }
}

static void add_post(const SalientHost *host, const char *who, GString *notice)
{
    Post *post = post_open(host, who, stop);

    if (!post)
        return;
    g_ptr_array_add(server.posts, post);
    g_string_append_printf(notice, "  %-8s http://%s:%d/%s/\n", who ? who : "you",
                           server.address.name, server.address.port, post_token(post));
}

/* One who plays alone has no use for his side's seat, since the keyboard's is the same. */
static void add_posts(const SalientHost *host, GString *notice)
{
    json_t *game = reply_take(host, host->describe(host));
    const json_t *seats = json_object_get(game, "seats");

    add_post(host, NULL, notice);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const char *who = json_string_value(json_array_get(seats, i));

        if (json_array_size(seats) > 2 || g_strcmp0(who, "public") == 0)
            add_post(host, who, notice);
    }
    json_decref(game);
}

static void shut_down(void)
{
    request_stop(0);
    for (guint i = 0; i < server.posts->len; i++)
        post_end(server.posts->pdata[i]);
    server_stop(&server);
    replace_handlers(request_stop, SIG_DFL);
    g_ptr_array_unref(server.posts);
    close(stop[0]);
    close(stop[1]);
}

static int prepare(const SalientHost *host)
{
    g_autoptr(GString) notice = g_string_new("Open in a browser:\n");

    /* Standard output may belong to another frontend, which a script is reading. */
    FILE *out = host->setting(host, "alone") ? stdout : stderr;

    if (server.posts) {
        fputs("salient: one web frontend serves every seat, so name it once\n", stderr);
        return 1;
    }
    if (!address_listen(&server.address, host->setting(host, "listen")))
        return 1;
    if (!g_unix_open_pipe(stop, FD_CLOEXEC, NULL)) {
        fprintf(stderr, "salient: cannot start the web server: %s\n", g_strerror(errno));
        return 1;
    }
    g_unix_set_fd_nonblocking(stop[1], TRUE, NULL);
    replace_handlers(SIG_DFL, request_stop);
    server.posts = g_ptr_array_new_with_free_func((GDestroyNotify)post_close);
    add_posts(host, notice);
    if (server.posts->len == 0 || !server_start(&server)) {
        fputs("salient: cannot start the web server\n", stderr);
        shut_down();
        return 1;
    }
    if (!server.address.loopback)
        g_string_append(notice, "These are not encrypted: use them on a network that you trust.\n");
    fputs(notice->str, out);
    fflush(out);
    return 0;
}

static int run(const SalientHost *host)
{
    struct pollfd stopping = {stop[0], POLLIN, 0};

    (void)host;
    while (poll(&stopping, 1, -1) < 0 && errno == EINTR)
        continue;
    shut_down();
    return 0;
}

const SalientFrontend salient_frontend_v1 = {SALIENT_FRONTEND_VERSION, "web", run, prepare};
