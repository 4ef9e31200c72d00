/* The HTTP server: it turns away what is not ours, and passes the rest to a route. */
#ifndef SALIENT_FRONTENDS_SERVER_H
#define SALIENT_FRONTENDS_SERVER_H

#include "address.h"
#include "crowd.h"
#include "hall.h"

typedef struct Server {
    Address address;
    Hall *hall;
    Crowd crowd;
    struct MHD_Daemon *daemon;
    int busy; /* requests being answered */
} Server;

/* Takes the address's socket. */
bool server_start(Server *server);

/* After hall_end. */
void server_stop(Server *server);

#endif
