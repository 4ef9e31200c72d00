/* The crowd is every open connection. When it grows too large, those that have been idle or waiting
 * longest are sent away, so that abandoned pages never keep a new one out. A page that is still in
 * use simply calls again. */
#ifndef SALIENT_FRONTENDS_CROWD_H
#define SALIENT_FRONTENDS_CROWD_H

#include "post.h"

#include <glib.h>

enum { CROWD_SIZE = 96 };

/* It starts as all zeros, in static storage. */
typedef struct Crowd {
    GMutex lock;
    GQueue idle; /* those who could be sent away, the longest there first */
} Crowd;

typedef struct Visitor {
    int socket;
    int sent_away;
    Post *post; /* that it is waiting at */
} Visitor;

Visitor *crowd_join(Crowd *crowd, int socket);

/* Before its socket is closed. */
void crowd_leave(Crowd *crowd, Visitor *visitor);

/* Between these two it is being answered, and is left alone. */
void crowd_serve(Crowd *crowd, Visitor *visitor);
void crowd_rest(Crowd *crowd, Visitor *visitor);

/* As post_state, for a visitor that is being answered. It may be sent away meanwhile. */
json_t *crowd_wait(Crowd *crowd, Visitor *visitor, Post *post, json_int_t known, json_int_t from);

#endif
