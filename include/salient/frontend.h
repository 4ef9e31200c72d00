/* The interface between Salient and a frontend plugin. SPDX-License-Identifier: GPL-3.0-or-later
 *
 * A plugin exports one symbol, salient_frontend_v1, and links to nothing in the program. It knows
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
     * during one of this seat's calls. */
    void (*watch)(SalientSeat *seat, void (*progress)(void *context, int done, int total),
                  void *context);

    /* Tells the host how this seat shows text: "columns" (a number), or "colour" ("yes" for ANSI
     * colours in maps); or "pointing" ("yes" for prompts with forms). Returns 0 if the name is
     * unknown. */
    int (*configure)(SalientSeat *seat, const char *name, const char *value);

    /* A setting from the command line or the installation, or NULL: "listen", "data-folder" (the
     * installed files), "state-folder" (for history), "alone" ("yes" if no other frontend is
     * running). It lasts as long as the host. */
    const char *(*setting)(const SalientHost *host, const char *name);

    void (*release)(char *text);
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

#endif
