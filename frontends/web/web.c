/* The web frontend: prints one game's addresses, or a home's, and serves until the end. */
#include "server.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { IDLE_SECONDS = 60 };

static const int SIGNALS[] = {SIGINT, SIGTERM};

/* A pipe that is written to when it is time to stop, and never read. */
static int stop[2];

static Server server;

/* The one game, when there is no home. */
static Venue *venue;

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

static bool catch_signals(void)
{
    if (!g_unix_open_pipe(stop, FD_CLOEXEC, NULL))
        return false;
    g_unix_set_fd_nonblocking(stop[1], TRUE, NULL);
    replace_handlers(SIG_DFL, request_stop);
    return true;
}

/* Returns the exit status. */
static int shut_down(void)
{
    hall_end(server.hall);
    server_stop(&server);
    replace_handlers(request_stop, SIG_DFL);
    return hall_free(server.hall) ? 0 : 1;
}

static int cannot_start(void)
{
    fputs("salient: cannot start the web server\n", stderr);
    if (server.hall)
        shut_down();
    return 1;
}

/* In one piece, for a script that reads as far as the last address. */
static void announce(const json_t *seats, FILE *out)
{
    g_autoptr(GString) notice = g_string_new("Open in a browser:\n");

    for (size_t i = 0; i < json_array_size(seats); i++)
        g_string_append_printf(notice, "  %-8s http://%s:%d/%s/\n",
                               member_text(json_array_get(seats, i), "seat"), server.address.name,
                               server.address.port, member_text(json_array_get(seats, i), "token"));
    if (!server.address.loopback)
        g_string_append(notice, "These are not encrypted: use them on a network that you trust.\n");
    fputs(notice->str, out);
    fflush(out);
}

/* ---- One game */

static int prepare(const SalientHost *host)
{
    if (server.hall) {
        fputs("salient: one web frontend serves every seat, so name it once\n", stderr);
        return 1;
    }
    if (!address_listen(&server.address, host->setting(host, "listen"), 0))
        return 1;
    if (!catch_signals() || !(venue = venue_open(host, 0)))
        return cannot_start();
    server.hall = hall_for_game(venue);

    json_auto_t *seats = hall_seats(server.hall);

    if (!server_start(&server))
        return cannot_start();

    /* Standard output may belong to another frontend, which a script is reading. */
    announce(seats, host->setting(host, "alone") ? stdout : stderr);
    return 0;
}

static int run(const SalientHost *host)
{
    struct pollfd stopping[] = {{stop[0], POLLIN, 0}, {venue->stop[0], POLLIN, 0}};

    (void)host;
    while (poll(stopping, G_N_ELEMENTS(stopping), -1) < 0 && errno == EINTR)
        continue;
    return shut_down();
}

const SalientFrontend salient_frontend_v1 = {SALIENT_FRONTEND_VERSION, "web", run, prepare};

/* ---- A home */

static int idle_seconds(void)
{
    const char *text = g_getenv("SALIENT_IDLE_SECONDS");
    guint64 seconds = IDLE_SECONDS;

    if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT / 1000, &seconds, NULL))
        fprintf(stderr, "salient: SALIENT_IDLE_SECONDS is no number from 1, so it is %d\n",
                IDLE_SECONDS);
    return (int)seconds;
}

int salient_serve_v1(SalientHome *home)
{
    Keys *keys = keys_open(home->setting(home, "state-folder"));
    int idle = idle_seconds(), last_port = keys_port(keys);

    if (!address_listen(&server.address, home->setting(home, "listen"), last_port)) {
        keys_close(keys);
        return 1;
    }
    if (last_port && server.address.port != last_port)
        fprintf(stderr, "salient: the port was %d last time, so older addresses now need :%d\n",
                last_port, server.address.port);
    keys_keep_port(keys, server.address.port);

    json_auto_t *seats = json_pack("[{s:s, s:O}]", "seat", "home", "token", keys_home(keys));

    server.hall = hall_for_home(home, keys);
    if (!seats || !catch_signals() || !server_start(&server))
        return cannot_start();
    announce(seats, stdout);
    while (poll(&(struct pollfd){stop[0], POLLIN, 0}, 1, idle * 1000 / 4) <= 0)
        hall_sweep(server.hall, idle);
    return shut_down();
}
