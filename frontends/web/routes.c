/* What each address answers: the page's files, a seat's game, and the home's lists. */
#include "routes.h"

#include <stdlib.h>
#include <string.h>

enum { BODY_LIMIT = 8192, UPLOAD_LIMIT = 32 * 1024 * 1024, UNPROCESSABLE = 422 };

#define JSON_TYPE "application/json"

/* The page's files: a name, its text, and so on to a NULL. The build writes it. */
extern const char *const PAGE_FILES[];

/* `extra` is one more header, or NULL. */
static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type,
                               const char *text, const char *extra, const char *value)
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
    if (extra)
        MHD_add_response_header(response, extra, value);

    enum MHD_Result result = MHD_queue_response(connection, status, response);

    MHD_destroy_response(response);
    return result;
}

enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why)
{
    return respond(connection, status, "text/plain", why, NULL, NULL);
}

static enum MHD_Result not_found(const Request *request)
{
    return refuse(request->connection, MHD_HTTP_NOT_FOUND, "There is no such page.\n");
}

/* Takes the text. */
static enum MHD_Result respond_text(const Request *request, const char *type, char *text)
{
    bool last = g_atomic_int_get(&request->visitor->sent_away);
    enum MHD_Result result =
        respond(request->connection, MHD_HTTP_OK, type, text, last ? "Connection" : NULL, "close");

    g_free(text);
    return result;
}

static enum MHD_Result respond_json(const Request *request, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    enum MHD_Result result = text ? respond_text(request, JSON_TYPE, g_strdup(text)) : MHD_NO;

    free(text);
    json_decref(value);
    return result;
}

static const char *argument(const Request *request, const char *name, const char *fallback)
{
    const char *text =
        MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);

    return text ? text : fallback;
}

static json_t *body_json(const Request *request)
{
    return json_loadb(request->body->str, request->body->len, JSON_REJECT_DUPLICATES, NULL);
}

/* ---- A seat's */

static enum MHD_Result get_state(const Request *request, Post *post)
{
    json_int_t serial = g_ascii_strtoll(argument(request, "serial", "0"), NULL, 10);
    json_int_t from = g_ascii_strtoll(argument(request, "from", "0"), NULL, 10);

    return respond_json(request, crowd_wait(request->crowd, request->visitor, post, serial, from));
}

static enum MHD_Result download(const Request *request, Post *post, const char *paper,
                                const char *type, const char *suffix)
{
    g_autofree char *text = post_paper(post, paper), *stem = post_file_stem(post);
    g_autofree char *name = g_strdup_printf("attachment; filename=\"%s%s\"", stem, suffix);

    if (!text)
        return refuse(request->connection, MHD_HTTP_CONFLICT, "There is nothing to tell yet.\n");
    return respond(request->connection, MHD_HTTP_OK, type, text, "Content-Disposition", name);
}

static enum MHD_Result get_transcript(const Request *request, Post *post)
{
    return download(request, post, "transcript", JSON_TYPE, ".json");
}

static enum MHD_Result get_report(const Request *request, Post *post)
{
    return download(request, post, "report", "text/html", ".html");
}

static enum MHD_Result get_charts(const Request *request, Post *post)
{
    return respond_text(request, JSON_TYPE, post_paper(post, "charts"));
}

static enum MHD_Result with_line(const Request *request, Post *post, bool whole)
{
    json_auto_t *body = body_json(request);
    const char *line = NULL;
    json_int_t number = 0, from = 0;

    if (json_unpack(body, "{ss s?I s?I}", "line", &line, "number", &number, "from", &from) != 0)
        return refuse(request->connection, MHD_HTTP_BAD_REQUEST,
                      "Send JSON such as {\"line\": \"status\"}.\n");
    return respond_json(request, whole ? post_submit(post, line, (long)number, from)
                                       : post_complete(post, line));
}

static enum MHD_Result send_line(const Request *request, Post *post)
{
    return with_line(request, post, true);
}

static enum MHD_Result send_part(const Request *request, Post *post)
{
    return with_line(request, post, false);
}

static enum MHD_Result send_interrupt(const Request *request, Post *post)
{
    post_interrupt(post);
    return respond_json(request, json_object());
}

/* ---- The home's, which have no post */

static enum MHD_Result get_catalogue(const Request *request, Post *post)
{
    (void)post;
    return respond_text(request, JSON_TYPE, hall_catalogue(request->hall));
}

static enum MHD_Result get_saves(const Request *request, Post *post)
{
    (void)post;
    return respond_text(request, JSON_TYPE, hall_saves(request->hall));
}

static enum MHD_Result send_open(const Request *request, Post *post)
{
    json_auto_t *body = body_json(request);
    g_autofree char *error = NULL;

    (void)post;
    if (!json_is_object(body))
        return refuse(request->connection, MHD_HTTP_BAD_REQUEST,
                      "Send JSON such as {\"resume\": ID}.\n");

    json_t *seats = hall_open(request->hall, body, &error);

    return seats ? respond_json(request, json_pack("{s:o}", "seats", seats))
                 : refuse(request->connection, UNPROCESSABLE, error);
}

static enum MHD_Result send_upload(const Request *request, Post *post)
{
    g_autofree char *name = g_utf8_make_valid(argument(request, "name", "the file"), -1);
    g_autofree char *error = NULL;
    char *kept = hall_keep(request->hall, name, request->body, &error);

    (void)post;
    return kept ? respond_text(request, JSON_TYPE, kept)
                : refuse(request->connection, UNPROCESSABLE, error);
}

/* ---- Choosing among them */

typedef struct Route {
    bool home, posted;
    const char *name;
    enum MHD_Result (*answer)(const Request *request, Post *post);
} Route;

static const Route ROUTES[] = {
    {false, false, "state", get_state},         {false, false, "transcript", get_transcript},
    {false, false, "report", get_report},       {false, false, "charts", get_charts},
    {false, true, "line", send_line},           {false, true, "complete", send_part},
    {false, true, "interrupt", send_interrupt}, {true, false, "catalogue", get_catalogue},
    {true, false, "saves", get_saves},          {true, true, "open", send_open},
    {true, true, "upload", send_upload},
};

size_t route_body_limit(Door door, const char *name)
{
    return !door.room && strcmp(name, "upload") == 0 ? UPLOAD_LIMIT : BODY_LIMIT;
}

static enum MHD_Result follow(const Request *request, const Route *found)
{
    if (found->home)
        return found->answer(request, NULL);

    g_autofree char *error = NULL;
    Post *post = hall_enter(request->hall, request->door, &error);

    if (!post)
        return refuse(request->connection, MHD_HTTP_CONFLICT, error);

    enum MHD_Result result = found->answer(request, post);

    hall_leave(request->hall, request->door);
    return result;
}

static enum MHD_Result get_file(const Request *request, const char *name)
{
    const char *type = g_str_has_suffix(name, ".js")    ? "text/javascript"
                       : g_str_has_suffix(name, ".css") ? "text/css"
                                                        : "text/html";

    if (!*name)
        name = request->door.room ? "index.html" : "home.html";
    for (const char *const *file = PAGE_FILES; *file; file += 2)
        if (strcmp(file[0], name) == 0)
            return respond_text(request, type, g_strdup(file[1]));
    return not_found(request);
}

enum MHD_Result route(const Request *request, const char *method, const char *name)
{
    bool posted = strcmp(method, "POST") == 0;

    if (!posted && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return respond(request->connection, MHD_HTTP_METHOD_NOT_ALLOWED, "text/plain",
                       "Only GET, HEAD and POST are served.\n", "Allow", "GET, HEAD, POST");
    for (const Route *each = ROUTES; each < ROUTES + G_N_ELEMENTS(ROUTES); each++)
        if (each->home == !request->door.room && each->posted == posted &&
            strcmp(each->name, name) == 0)
            return follow(request, each);
    return posted ? not_found(request) : get_file(request, name);
}
