/* The HTTP server: it turns away what is not ours, and passes the rest to a route. */
#include "server.h"

#include "routes.h"

#include <string.h>

/* The limit leaves room for those being answered, and for the crowd's overflow to clear. */
enum { HEADERS_LIMIT = 32768, CONNECTIONS_LIMIT = 6 * CROWD_SIZE, IDLE_SECONDS = 60 };
enum { FAREWELL_MILLISECONDS = 1000, TOO_LARGE = 413 };

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* What follows "/TOKEN/", or NULL. */
static const char *name_in(const char *path)
{
    bool shaped =
        strlen(path) > 1 + TOKEN_LENGTH && path[0] == '/' && path[1 + TOKEN_LENGTH] == '/';

    return shaped ? path + TOKEN_LENGTH + 2 : NULL;
}

/* Judges a request by its head alone, before any of its body is read. */
static enum MHD_Result admit(Server *server, struct MHD_Connection *connection, const char *path,
                             void **context)
{
    const char *host = header(connection, "Host");
    const char *origin = header(connection, "Origin");
    const char *length = header(connection, "Content-Length");
    g_autofree char *own_origin = g_strconcat("http://", host, NULL);
    Door door;

    if (!address_is_called(&server->address, host))
        return refuse(connection, MHD_HTTP_FORBIDDEN, "That Host is not this server's name.\n");
    if (origin && g_ascii_strcasecmp(origin, own_origin) != 0)
        return refuse(connection, MHD_HTTP_FORBIDDEN, "That Origin is another site.\n");
    if (!name_in(path) || !hall_find(server->hall, path + 1, &door))
        return refuse(connection, MHD_HTTP_FORBIDDEN,
                      "That is no seat at this game. Open the whole address that was printed.\n");

    size_t limit = route_body_limit(door, name_in(path));

    if (header(connection, "Transfer-Encoding"))
        return refuse(connection, MHD_HTTP_LENGTH_REQUIRED, "A request must give its length.\n");
    if (length && !g_ascii_string_to_unsigned(length, 10, 0, limit, NULL, NULL))
        return refuse(connection, TOO_LARGE, "That request is too large.\n");

    Request *request = g_new(Request, 1);
    Visitor *visitor =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;

    *request = (Request){connection, server->hall,       &server->crowd, visitor,
                         door,       g_string_new(NULL), limit};
    *context = request;
    g_atomic_int_inc(&server->busy);
    return MHD_YES;
}

static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **context)
{
    Request *request = *context;

    (void)version;
    if (!request)
        return admit(server, connection, path, context);
    if (*upload_size > 0) {
        crowd_rest(request->crowd, request->visitor);
        g_string_append_len(request->body, upload, (gssize)*upload_size);
        *upload_size = 0;
        return request->body->len <= request->body_limit ? MHD_YES : MHD_NO;
    }
    crowd_serve(request->crowd, request->visitor);
    return route(request, method, name_in(path));
}

static void on_finished(void *data, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode code)
{
    Server *server = data;
    Request *request = *context;

    (void)connection;
    if (!request)
        return;
    if (code == MHD_REQUEST_TERMINATED_COMPLETED_OK &&
        !g_atomic_int_get(&request->visitor->sent_away))
        crowd_rest(&server->crowd, request->visitor);
    g_string_free(request->body, TRUE);
    g_clear_pointer(context, g_free);
    g_atomic_int_add(&server->busy, -1);
}

static void on_connection(void *data, struct MHD_Connection *connection, void **visitor,
                          enum MHD_ConnectionNotificationCode code)
{
    Server *server = data;

    if (code == MHD_CONNECTION_NOTIFY_STARTED)
        *visitor = crowd_join(
            &server->crowd,
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    else
        crowd_leave(&server->crowd, g_steal_pointer(visitor));
}

bool server_start(Server *server)
{
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, server, MHD_OPTION_LISTEN_SOCKET, server->address.socket,
        MHD_OPTION_NOTIFY_COMPLETED, on_finished, server, MHD_OPTION_NOTIFY_CONNECTION,
        on_connection, server, MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_LIMIT,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)HEADERS_LIMIT, MHD_OPTION_END);
    return server->daemon != NULL;
}

void server_stop(Server *server)
{
    /* Lets each open page hear that the game has ended. */
    for (int i = 0; i < FAREWELL_MILLISECONDS && g_atomic_int_get(&server->busy) > 0; i++)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
}
