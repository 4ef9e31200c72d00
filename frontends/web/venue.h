/* A venue is one open game as the web sees it: a post for each seat that is worth an address. */
#ifndef SALIENT_FRONTENDS_VENUE_H
#define SALIENT_FRONTENDS_VENUE_H

#include "post.h"

#include <glib.h>

/* The keyboard's seat goes by this name. */
#define KEYBOARD_NAME "you"

typedef struct Venue {
    const SalientHost *host;
    GPtrArray *names, *posts; /* in step, the keyboard's first */
    int stop[2];              /* a pipe that is readable once the game has been quit */
} Venue;

/* `origin` is as for post_open. NULL if the system is short of descriptors. */
Venue *venue_open(const SalientHost *host, json_int_t origin);

/* NULL if there is no such seat. */
Post *venue_post(const Venue *venue, const char *name);

bool venue_is_quit(const Venue *venue);

/* Releases every page that is waiting. Close it once none of its posts is in use. */
void venue_end(Venue *venue);
void venue_close(Venue *venue);

#endif
