/* The frontend for scripts: one JSON object at the start, and one for each line read. */
#include "../common/reply.h"
#include "../common/script.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Exchange {
    const SalientHost *host;
    SalientSeat *seat;
    json_t *held; /* events caused from another seat, kept for the next reply */
    bool quit;
    int status;
} Exchange;

static void hold_events(Exchange *exchange, const json_t *reply)
{
    json_array_extend(exchange->held, json_object_get(reply, "events"));
    exchange->quit = member_flag(reply, "quit");
}

/* JSON lets the control characters above ASCII stand as they are, and a terminal obeys them. */
static bool has_controls(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);

        if (letter > '~' &&
            (g_unichar_iscntrl(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT))
            return true;
    }
    return false;
}

static char *dump(const json_t *reply)
{
    size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(15);
    char *text = json_dumps(reply, flags);

    if (!text || !has_controls(text))
        return text;
    free(text);
    return json_dumps(reply, flags | JSON_ENSURE_ASCII);
}

static void write_reply(Exchange *exchange, json_t *reply)
{
    hold_events(exchange, reply);
    json_object_set_new(reply, "events", exchange->held);
    exchange->held = json_array();

    char *text = dump(reply);

    if (!text || puts(text) == EOF || fflush(stdout) == EOF) {
        fprintf(stderr, "salient: cannot write to standard output: %s\n", g_strerror(errno));
        exchange->quit = true;
        exchange->status = 1;
    }
    free(text);
    json_decref(reply);
}

static void answer_next_line(Exchange *exchange, Script *script)
{
    const SalientHost *host = exchange->host;
    g_autofree char *text = NULL;
    json_t *news;

    switch (script_read(script, host->descriptor(exchange->seat), &text)) {
    case SCRIPT_LINE:
        write_reply(exchange, reply_take(host, host->submit(exchange->seat, text, 0)));
        break;
    case SCRIPT_REFUSED:
        write_reply(exchange, reply_refusal(host, exchange->seat, text));
        break;
    case SCRIPT_WOKEN:
        news = reply_take(host, host->refresh(exchange->seat));
        hold_events(exchange, news);
        json_decref(news);
        break;
    case SCRIPT_END:
        exchange->quit = true;
        break;
    }
}

static int run(const SalientHost *host)
{
    Exchange exchange = {host, host->open_seat(host, NULL, SALIENT_SEAT_FILES), json_array()};
    Script script = {STDIN_FILENO};

    write_reply(&exchange, reply_take(host, host->refresh(exchange.seat)));
    while (!exchange.quit)
        answer_next_line(&exchange, &script);
    json_decref(exchange.held);
    host->close_seat(exchange.seat);
    return exchange.status;
}

const SalientFrontend salient_frontend_v1 = {SALIENT_FRONTEND_VERSION, "jsonl", run};
