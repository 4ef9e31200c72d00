/* What each address answers, once a request has been admitted and read. */
#ifndef SALIENT_FRONTENDS_ROUTES_H
#define SALIENT_FRONTENDS_ROUTES_H

#include "crowd.h"
#include "hall.h"

#include <microhttpd.h>

typedef struct Request {
    struct MHD_Connection *connection;
    Hall *hall;
    Crowd *crowd;
    Visitor *visitor;
    Door door;
    GString *body;
    size_t body_limit;
} Request;

/* `name` is what follows the token and its slash. */
size_t route_body_limit(Door door, const char *name);
enum MHD_Result route(const Request *request, const char *method, const char *name);

enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why);

#endif
