/* The interface between Salient and a frontend plugin. SPDX-License-Identifier: GPL-3.0-or-later
 *
 * A plugin exports salient_frontend_v1, and links to nothing in the program. It knows
 * no rules: it sends the lines that a person would type, and gets JSON text back. doc/plugins.md
 * describes the JSON. Several frontends may run at once, each on its own thread.
 *
 * All text is UTF-8. Every `char *` that the host returns is the caller's, to give to `release`. */
#ifndef SALIENT_FRONTEND_H
#define SALIENT_FRONTEND_H

#include <stddef.h>

#define SALIENT_FRONTEND_VERSION 1

/* A place at the game, with its own view and rights. Use one seat from one thread at a time; only
 * `interrupt` may be called from elsewhere. */
typedef struct SalientSeat SalientSeat;

enum {
    SALIENT_SEAT_FILES = 1, /* may `save`, `export` and `branch` */
    SALIENT_SEAT_INTERACTIVE =
        2, /* a person is there, who can be asked before a file is replaced */
};

/* Later releases only add members at the end: check `size` before using one that is newer. */
typedef struct SalientHost SalientHost;
struct SalientHost {
    size_t size;

    /* `who` is a side's id, "referee" or "public"; or NULL for the user at the keyboard, who holds
     * whatever the command line gave him. Returns NULL if this game has no such seat. */
    SalientSeat *(*open_seat)(const SalientHost *host, const char *who, unsigned rights);
    void (*close_seat)(SalientSeat *seat);

    /* The game and the seats that can be opened: {"system", "scenario", "title", "mode", "replay",
     * "sides": [{"id", "title"}], "seats": [WHO]}. */
    char *(*describe)(const SalientHost *host);

    /* The present reply, with the events that this seat has not yet been given. If it is the
     * computer's turn, it moves first. */
    char *(*refresh)(SalientSeat *seat);

    /* Runs a line and returns the reply, after the computer has moved and the journal is written.
     * If `number` is not 0 and is not the "number" of the game's latest reply, the line is stale,
     * and is refused. */
    char *(*submit)(SalientSeat *seat, const char *line, long number);

    /* The words that could complete the last word of the line, as a JSON array. */
    char *(*complete)(SalientSeat *seat, const char *line);

    /* A descriptor that is readable when another seat has changed the game or the program is
     * ending, until the next `refresh`. Do not read or close it. */
    int (*descriptor)(SalientSeat *seat);

    /* Asks the computer to stop thinking. Safe in a signal handler. */
    void (*interrupt)(SalientSeat *seat);

    /* `progress` is called now and then, from any one thread at a time, while the computer thinks
     * during one of this seat's calls. If that call is `refresh`, `progress` may call `refresh`
     * too, to see the game as it stands. */
    void (*watch)(SalientSeat *seat, void (*progress)(void *context, int done, int total),
                  void *context);

    /* Tells the host how this seat shows text: "columns" (a number), or "colour" ("yes" for ANSI
     * colours in maps); or "pointing" ("yes" for prompts with forms), or "dispatches" ("yes" for
     * the whole story, with its dice and scenes); or "rows" (the height that a map must fit), or
     * "briefings" ("yes" to brief a person as his turns open). Returns 0 if the name is unknown.
     * "drawing" ("no") leaves the "view" and the prompt's "moves" out of replies. */
    int (*configure)(SalientSeat *seat, const char *name, const char *value);

    /* A setting from the command line or the installation, or NULL: "listen", "data-folder" (the
     * installed files), "state-folder" (for history), "alone" ("yes" if no other frontend is
     * running). It lasts as long as the host. */
    const char *(*setting)(const SalientHost *host, const char *name);

    void (*release)(char *text);

    /* The "transcript" or the "report" of what this seat has seen, or the game's "charts" as JSON.
     * NULL if there is no such paper. Any thread may call it, even while the seat is in use. */
    char *(*paper)(SalientSeat *seat, const char *name);
};

typedef struct SalientFrontend {
    int version; /* SALIENT_FRONTEND_VERSION */
    const char *name;

    /* Runs until the user leaves, or a reply has "quit": true. Returns the exit status. When one
     * frontend returns, the others' next replies have "quit". */
    int (*run)(const SalientHost *host);

    /* Optional. Called before any frontend runs, so it may print without getting in the way of a
     * prompt. Returns 0; or, having said why, the status to exit with. */
    int (*prepare)(const SalientHost *host);
} SalientFrontend;

/* What a plugin defines. */
extern const SalientFrontend salient_frontend_v1;

/* ---- `salient serve`, in which a frontend opens and closes games itself */

/* Use it from one thread at a time. Games are named by ids, and never by paths. A function that
 * fails returns NULL, and sets `error` to the reason. */
typedef struct SalientHome SalientHome;
struct SalientHome {
    size_t size;

    /* What can be started, and the saved games, newest first. */
    char *(*catalogue)(SalientHome *home);
    char *(*saves)(SalientHome *home);

    /* Starts, resumes or replays a game, as the JSON asks. */
    const SalientHost *(*open)(SalientHome *home, const char *request, char **error);

    /* The request that would open this game again; NULL if it is not safely saved. */
    char *(*bookmark)(SalientHome *home, const SalientHost *host);

    /* Stops the computer, and makes every seat's next reply say "quit". Any thread may call it. */
    void (*end)(const SalientHost *host);

    /* Frees a game whose seats are no longer in use. */
    void (*close)(SalientHome *home, const SalientHost *host);

    /* Puts a transcript or a journal among the saved games, and returns it as `saves` would. */
    char *(*keep)(SalientHome *home, const char *name, const char *bytes, size_t size,
                  char **error);

    /* As the host's. */
    const char *(*setting)(SalientHome *home, const char *name);
    void (*release)(char *text);
};

/* What a plugin defines if it can be a home. It runs until the user stops it, and returns the exit
 * status. */
int salient_serve_v1(SalientHome *home);

#endif
