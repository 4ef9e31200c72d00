/* Reading lines from a person: editing, Tab, history and signals. There is one keyboard. */
#ifndef SALIENT_FRONTENDS_KEYBOARD_H
#define SALIENT_FRONTENDS_KEYBOARD_H

#include "../common/reply.h"

/* From now on Ctrl-C stops the computer thinking. False, with errno set, on failure. */
bool keyboard_open(const SalientHost *host, SalientSeat *seat);
void keyboard_close(void);

typedef enum {
    KEYBOARD_LINE,
    KEYBOARD_WOKEN,       /* another seat changed the game; what was typed is kept for next time */
    KEYBOARD_INTERRUPTED, /* Ctrl-C on an empty line */
    KEYBOARD_END,
} KeyboardResult;

/* Free `line`, which is UTF-8, with g_free. */
KeyboardResult keyboard_read(const char *label, char **line);

void keyboard_remember(const char *line);

/* Empties the history, and stops saving it, so that one side cannot recall the other's orders. */
void keyboard_change_hands(void);

#endif
