/* Lines from a pipe or a file, however the editor that wrote them saves text: UTF-8, UTF-16 or
 * Windows-1252, with or without a byte-order mark, and with any kind of line ending. */
#ifndef SALIENT_FRONTENDS_SCRIPT_H
#define SALIENT_FRONTENDS_SCRIPT_H

#include "core/base/encoding.h"

#include <glib.h>
#include <stdbool.h>

enum { SCRIPT_LINE_LIMIT = 64 * 1024 };

/* Start it as {descriptor}. */
typedef struct Script {
    int descriptor;
    const Encoding *encoding; /* NULL until it is known */
    bool ended, after_return, holds_nul;
    size_t start, end; /* what is unread in `bytes` */
    unsigned char bytes[4096];
    size_t length; /* of the line so far, in units, which may pass the limit */
    char line[SCRIPT_LINE_LIMIT * sizeof(gunichar)];
} Script;

typedef enum {
    SCRIPT_LINE,    /* `text` is the line, in UTF-8 */
    SCRIPT_REFUSED, /* `text` says what is wrong with the line */
    SCRIPT_WOKEN,   /* the other descriptor is readable */
    SCRIPT_END,
} ScriptResult;

/* Waits for a line, or for `wake` to become readable. Free `text` with g_free. */
ScriptResult script_read(Script *script, int wake, char **text);

/* One line's bytes as UTF-8. Free it with g_free. */
char *script_decode(const char *bytes);

#endif
