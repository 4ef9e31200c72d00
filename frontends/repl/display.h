/* Showing replies on a terminal, or on whatever standard output is. */
#ifndef SALIENT_FRONTENDS_DISPLAY_H
#define SALIENT_FRONTENDS_DISPLAY_H

#include "../common/reply.h"

typedef struct Display {
    bool terminal, colour;
    bool attended; /* a person types and reads; a script or a pipe gets every step and event */
    int columns;
    bool spaced;       /* the last line written was blank, or there is none */
    bool progressing;  /* the progress line is on the screen */
    char *instruction; /* the prompt's text as last shown, which is not repeated */
} Display;

Display display_open(void);
void display_close(Display *display);

/* Reads the screen's width again, and tells the host how the seat shows text. */
void display_configure(Display *display, const SalientHost *host, SalientSeat *seat);

/* The events, the error if any, and what is wanted next if that has changed. */
void display_reply(Display *display, const json_t *reply);
void display_remark(Display *display, const char *text);

/* "T7 Allies, move> ". For readline, colours are marked as taking no room. Free it with g_free. */
char *display_label(const Display *display, const json_t *reply, bool for_readline);

/* The label and a line from a script, as if it had been typed. */
void display_echo(Display *display, const json_t *reply, const char *line);

/* For the host's `watch`; the context is the Display. */
void display_progress(void *context, int done, int total);

#endif
