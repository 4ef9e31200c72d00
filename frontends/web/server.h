/* The HTTP server: it turns away what is not ours, and passes the rest to a post. */
#ifndef SALIENT_FRONTENDS_SERVER_H
#define SALIENT_FRONTENDS_SERVER_H

#include "address.h"
#include "post.h"

#include <glib.h>

typedef struct Server {
    Address address;
    GPtrArray *posts;
    struct MHD_Daemon *daemon;
    int busy; /* requests being answered */
} Server;

/* Takes the address's socket. The posts must not change until the server has stopped. */
bool server_start(Server *server);

/* After post_end on every post. */
void server_stop(Server *server);

#endif
