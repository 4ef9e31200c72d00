/* One open game as the web sees it: a post for each seat that is worth an address. */
#include "venue.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static void add_post(Venue *venue, const char *who, json_int_t origin)
{
    Post *post = post_open(venue->host, who, venue->stop, origin);

    if (!post)
        return;
    g_ptr_array_add(venue->names, g_strdup(who ? who : KEYBOARD_NAME));
    g_ptr_array_add(venue->posts, post);
}

Venue *venue_open(const SalientHost *host, json_int_t origin)
{
    int stop[2];

    if (!g_unix_open_pipe(stop, FD_CLOEXEC, NULL))
        return NULL;
    g_unix_set_fd_nonblocking(stop[1], TRUE, NULL);

    Venue *venue = g_new(Venue, 1);
    json_auto_t *game = reply_take(host, host->describe(host));
    const json_t *seats = json_object_get(game, "seats");

    *venue = (Venue){host,
                     g_ptr_array_new_with_free_func(g_free),
                     g_ptr_array_new_with_free_func((GDestroyNotify)post_close),
                     {stop[0], stop[1]}};
    add_post(venue, NULL, origin);
    if (venue->posts->len == 0) {
        venue_close(venue);
        return NULL;
    }

    /* One who plays alone has no use for his side's seat, since the keyboard's is the same. */
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const char *who = json_string_value(json_array_get(seats, i));

        if (json_array_size(seats) > 2 || g_strcmp0(who, "public") == 0)
            add_post(venue, who, origin);
    }
    return venue;
}

Post *venue_post(const Venue *venue, const char *name)
{
    for (guint i = 0; i < venue->posts->len; i++)
        if (strcmp(venue->names->pdata[i], name) == 0)
            return venue->posts->pdata[i];
    return NULL;
}

bool venue_is_quit(const Venue *venue)
{
    return poll(&(struct pollfd){venue->stop[0], POLLIN, 0}, 1, 0) > 0;
}

void venue_end(Venue *venue)
{
    while (write(venue->stop[1], "", 1) < 0 && errno == EINTR)
        continue;
    for (guint i = 0; i < venue->posts->len; i++)
        post_end(venue->posts->pdata[i]);
}

void venue_close(Venue *venue)
{
    g_ptr_array_unref(venue->posts);
    g_ptr_array_unref(venue->names);
    close(venue->stop[0]);
    close(venue->stop[1]);
    g_free(venue);
}
