/* The prompt: a person at a terminal, or a script piped in and shown as if it were typed. */
#include "../common/script.h"
#include "display.h"
#include "keyboard.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Session {
    const SalientHost *host;
    SalientSeat *seat;
    Display display;
    json_t *reply; /* the latest */
    bool refused;  /* any line so far */
    bool ended;
} Session;

static void show(Session *session, json_t *reply)
{
    json_decref(session->reply);
    session->reply = reply;
    session->refused = session->refused || json_object_get(reply, "error");
    session->ended = session->ended || member_flag(reply, "quit");
    display_reply(&session->display, reply);
}

static void refresh(Session *session)
{
    display_configure(&session->display, session->host, session->seat);
    show(session, reply_take(session->host, session->host->refresh(session->seat)));
}

static void submit(Session *session, const char *line)
{
    display_configure(&session->display, session->host, session->seat);
    show(session, reply_take(session->host, session->host->submit(session->seat, line, 0)));
}

/* The host's farewell says where the game is saved. */
static void leave(Session *session)
{
    bool refused = session->refused;

    submit(session, "quit");
    session->refused = refused;
    session->ended = true;
}

static int run_script(Session *session)
{
    const SalientHost *host = session->host;
    Script script = {STDIN_FILENO};

    refresh(session);
    while (!session->ended) {
        g_autofree char *text = NULL;

        switch (script_read(&script, host->descriptor(session->seat), &text)) {
        case SCRIPT_LINE:
            display_echo(&session->display, session->reply, text);
            submit(session, text);
            break;
        case SCRIPT_REFUSED:
            display_echo(&session->display, session->reply, "...");
            show(session, reply_refusal(host, session->seat, text));
            break;
        case SCRIPT_WOKEN:
            refresh(session);
            break;
        case SCRIPT_END:
            leave(session);
            break;
        }
    }
    return session->refused ? 1 : 0;
}

/* Where the user has turned bracketed paste on, several lines may be entered at once. */
static void submit_typed(Session *session, const char *text)
{
    const char *rest = text;

    do {
        size_t length = strcspn(rest, "\n");
        g_autofree char *line = g_strndup(rest, length);

        if (!member_is(json_object_get(session->reply, "prompt"), "kind", "roll"))
            keyboard_remember(line);
        submit(session, line);
        rest += length + (rest[length] == '\n');
    } while (*rest && !session->ended && !member_flag(session->reply, "clear"));
}

/* Returns whether it was Ctrl-C, which leaves the game when it comes twice running. */
static bool take_typed_line(Session *session, bool interrupted)
{
    g_autofree char *label = display_label(&session->display, session->reply, true);
    g_autofree char *line = NULL;
    KeyboardResult result = keyboard_read(label, &line);

    if (result == KEYBOARD_INTERRUPTED && !interrupted) {
        display_remark(&session->display, "Type quit, or press Ctrl-C again, to leave.");
        return true;
    }
    if (result == KEYBOARD_LINE) {
        submit_typed(session, line);
    } else if (result == KEYBOARD_WOKEN) {
        refresh(session);
    } else {
        leave(session);
    }
    if (member_flag(session->reply, "clear"))
        keyboard_change_hands();
    return false;
}

static int run_keyboard(Session *session)
{
    bool interrupted = false;

    if (!keyboard_open(session->host, session->seat)) {
        fprintf(stderr, "salient: cannot start the prompt: %s\n", g_strerror(errno));
        return 1;
    }
    refresh(session);
    while (!session->ended)
        interrupted = take_typed_line(session, interrupted);
    keyboard_close();
    return 0;
}

static int run(const SalientHost *host)
{
    bool typed = isatty(STDIN_FILENO);
    unsigned rights = SALIENT_SEAT_FILES | (typed ? SALIENT_SEAT_INTERACTIVE : 0);
    Session session = {host, host->open_seat(host, NULL, rights), display_open()};

    host->watch(session.seat, display_progress, &session.display);

    int status = typed ? run_keyboard(&session) : run_script(&session);

    host->close_seat(session.seat);
    json_decref(session.reply);
    display_close(&session.display);
    return status;
}

const SalientFrontend salient_frontend_v1 = {SALIENT_FRONTEND_VERSION, "repl", run};
