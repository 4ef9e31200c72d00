/* Lines from a pipe or a file, however the editor that wrote them saves text: UTF-8, UTF-16 or
 * Windows-1252, with or without a byte-order mark, and with any kind of line ending. */
#ifndef SALIENT_FRONTENDS_SCRIPT_H
#define SALIENT_FRONTENDS_SCRIPT_H

#include <glib.h>
#include <stdbool.h>

enum { SCRIPT_LINE_LIMIT = 64 * 1024 };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Start it as {descriptor}. */
typedef struct Script {
    int descriptor;
    Encoding encoding;
    bool ended, after_return;
    size_t start, end; /* what is unread in `bytes` */
    unsigned char bytes[4096];
    size_t length; /* of the line so far, which may pass the limit */
    gunichar2 units[SCRIPT_LINE_LIMIT];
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
