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

static void add_post(Server *server, const SalientHost *host, const char *who, GString *notice)
{
    Post *post = post_open(host, who, stop);

    if (!post)
        return;
    g_ptr_array_add(server->posts, post);
    g_string_append_printf(notice, "  %-8s http://%s:%d/%s/\n", who ? who : "you",
                           server->address.name, server->address.port, post_token(post));
}

/* One who plays alone has no use for his side's seat, since the keyboard's is the same. */
static void add_posts(Server *server, const SalientHost *host, GString *notice)
{
    json_t *game = reply_take(host, host->describe(host));
    const json_t *seats = json_object_get(game, "seats");

    add_post(server, host, NULL, notice);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const char *who = json_string_value(json_array_get(seats, i));

        if (json_array_size(seats) > 2 || g_strcmp0(who, "public") == 0)
            add_post(server, host, who, notice);
    }
    json_decref(game);
}

static int serve(Server *server, GString *notice, FILE *out)
{
    struct pollfd stopping = {stop[0], POLLIN, 0};

    if (server->posts->len == 0 || !server_start(server)) {
        fputs("salient: cannot start the web server\n", stderr);
        return 1;
    }
    if (!server->address.loopback)
        g_string_append(notice, "These are not encrypted: use them on a network that you trust.\n");

    fputs(notice->str, out);
    fflush(out);
    while (poll(&stopping, 1, -1) < 0 && errno == EINTR)
        continue;
    return 0;
}

static int run(const SalientHost *host)
{
    g_autoptr(GString) notice = g_string_new("Open in a browser:\n");
    g_autoptr(GPtrArray) posts = g_ptr_array_new_with_free_func((GDestroyNotify)post_close);
    Server server = {.posts = posts};

    if (!address_listen(&server.address, host->setting(host, "listen")))
        return 1;
    if (!g_unix_open_pipe(stop, FD_CLOEXEC, NULL)) {
        fprintf(stderr, "salient: cannot start the web server: %s\n", g_strerror(errno));
        return 1;
    }
    g_unix_set_fd_nonblocking(stop[1], TRUE, NULL);
    replace_handlers(SIG_DFL, request_stop);
    add_posts(&server, host, notice);

    /* Standard output may belong to another frontend, which a script is reading. */
    int status = serve(&server, notice, host->setting(host, "alone") ? stdout : stderr);

    request_stop(0);
    for (guint i = 0; i < posts->len; i++)
        post_end(posts->pdata[i]);
    server_stop(&server);
    replace_handlers(request_stop, SIG_DFL);
    close(stop[0]);
    close(stop[1]);
    return status;
}

const SalientFrontend salient_frontend_v1 = {SALIENT_FRONTEND_VERSION, "web", run};
