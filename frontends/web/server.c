/* The HTTP server: it turns away what is not ours, and passes the rest to a post. */
#include "server.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

enum { BODY_LIMIT = 8192, HEADERS_LIMIT = 32768, CONNECTIONS_LIMIT = 128, IDLE_SECONDS = 60 };
enum { FAREWELL_MILLISECONDS = 1000, TOO_LARGE = 413 };

/* The page's files: a name, its text, and so on to a NULL. The build writes it. */
extern const char *const PAGE_FILES[];

typedef struct Request {
    struct MHD_Connection *connection;
    Post *post;
    GString *body;
} Request;

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type,
                               const char *text)
{
    static const char *const ALWAYS[][2] = {
        {"Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
                                    "form-action 'none'; frame-ancestors 'none'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"}, /* The address holds the token. */
        {"Cache-Control", "no-store"},
    };
    g_autofree char *full_type = g_strconcat(type, "; charset=utf-8", NULL);
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(strlen(text), g_strdup(text), g_free);

    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", full_type);
    for (size_t i = 0; i < G_N_ELEMENTS(ALWAYS); i++)
        MHD_add_response_header(response, ALWAYS[i][0], ALWAYS[i][1]);

    enum MHD_Result result = MHD_queue_response(connection, status, response);

    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why)
{
    return respond(connection, status, "text/plain", why);
}

static enum MHD_Result respond_json(const Request *request, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    enum MHD_Result result =
        text ? respond(request->connection, MHD_HTTP_OK, "application/json", text) : MHD_NO;

    free(text);
    json_decref(value);
    return result;
}

/* Takes as long whichever digit is wrong. */
static Post *find_post(const Server *server, const char *path)
{
    Post *found = NULL;

    if (strlen(path) < 1 + TOKEN_LENGTH || (path[1 + TOKEN_LENGTH] != '/'))
        return NULL;
    for (guint i = 0; i < server->posts->len; i++) {
        const char *token = post_token(server->posts->pdata[i]);
        unsigned difference = path[0] ^ '/';

        for (int digit = 0; digit < TOKEN_LENGTH; digit++)
            difference |= token[digit] ^ path[1 + digit];
        if (difference == 0)
            found = server->posts->pdata[i];
    }
    return found;
}

/* Judges a request by its head alone, before any of its body is read. */
static enum MHD_Result admit(Server *server, struct MHD_Connection *connection, const char *path,
                             void **context)
{
    const char *host = header(connection, "Host");
    const char *origin = header(connection, "Origin");
    const char *length = header(connection, "Content-Length");
    g_autofree char *own_origin = g_strconcat("http://", host, NULL);
    Post *post = find_post(server, path);

    if (!address_is_called(&server->address, host))
        return refuse(connection, MHD_HTTP_FORBIDDEN, "That Host is not this server's name.\n");
    if (origin && g_ascii_strcasecmp(origin, own_origin) != 0)
        return refuse(connection, MHD_HTTP_FORBIDDEN, "That Origin is another site.\n");
    if (!post)
        return refuse(connection, MHD_HTTP_FORBIDDEN,
                      "That is no seat at this game. Open the whole address that was printed.\n");
    if (header(connection, "Transfer-Encoding"))
        return refuse(connection, MHD_HTTP_LENGTH_REQUIRED, "A request must give its length.\n");
    if (length && !g_ascii_string_to_unsigned(length, 10, 0, BODY_LIMIT, NULL, NULL))
        return refuse(connection, TOO_LARGE, "That request is too large.\n");

    Request *request = g_new(Request, 1);

    *request = (Request){connection, post, g_string_new(NULL)};
    *context = request;
    g_atomic_int_inc(&server->busy);
    return MHD_YES;
}

static long argument(const Request *request, const char *name)
{
    const char *text =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);

    return text ? (long)g_ascii_strtoll(text, NULL, 10) : 0;
}

static enum MHD_Result serve_get(const Request *request, const char *name)
{
    const char *type = g_str_has_suffix(name, ".js")    ? "text/javascript"
                       : g_str_has_suffix(name, ".css") ? "text/css"
                                                        : "text/html";

    if (strcmp(name, "state") == 0)
        return respond_json(request, post_state(request->post, argument(request, "serial"),
                                                argument(request, "from")));
    for (const char *const *file = PAGE_FILES; *file; file += 2)
        if (strcmp(file[0], *name ? name : "index.html") == 0)
            return respond(request->connection, MHD_HTTP_OK, type, file[1]);
    return refuse(request->connection, MHD_HTTP_NOT_FOUND, "There is no such page.\n");
}

static enum MHD_Result serve_post(const Request *request, const char *name)
{
    json_auto_t *body =
        json_loadb(request->body->str, request->body->len, JSON_REJECT_DUPLICATES, NULL);
    const char *line = NULL;
    json_int_t number = 0, from = 0;
    bool sound =
        json_unpack(body, "{ss s?I s?I}", "line", &line, "number", &number, "from", &from) == 0;

    if (strcmp(name, "interrupt") == 0) {
        post_interrupt(request->post);
        return respond_json(request, json_object());
    }
    if (strcmp(name, "line") != 0 && strcmp(name, "complete") != 0)
        return refuse(request->connection, MHD_HTTP_NOT_FOUND, "There is no such page.\n");
    if (!sound)
        return refuse(request->connection, MHD_HTTP_BAD_REQUEST,
                      "Send JSON such as {\"line\": \"status\"}.\n");
    if (strcmp(name, "line") == 0)
        return respond_json(request, post_submit(request->post, line, (long)number, (long)from));
    return respond_json(request, post_complete(request->post, line));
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
        g_string_append_len(request->body, upload, (gssize)*upload_size);
        *upload_size = 0;
        return request->body->len <= BODY_LIMIT ? MHD_YES : MHD_NO;
    }

    const char *name = path + TOKEN_LENGTH + 2;

    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0)
        return serve_get(request, name);
    if (strcmp(method, "POST") == 0)
        return serve_post(request, name);
    return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET and POST are served.\n");
}

static void on_finished(void *data, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode code)
{
    Server *server = data;
    Request *request = *context;

    (void)connection;
    (void)code;
    if (!request)
        return;
    g_string_free(request->body, TRUE);
    g_clear_pointer(context, g_free);
    g_atomic_int_add(&server->busy, -1);
}

bool server_start(Server *server)
{
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, server, MHD_OPTION_LISTEN_SOCKET, server->address.socket,
        MHD_OPTION_NOTIFY_COMPLETED, on_finished, server, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)CONNECTIONS_LIMIT, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADERS_LIMIT, MHD_OPTION_END);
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
