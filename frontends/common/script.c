/* Lines from a pipe or a file, however the editor that wrote them saves text. */
#include "script.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* False if `wake` became readable first. */
static bool read_more(Script *script, int wake)
{
    struct pollfd watched[] = {{script->descriptor, POLLIN, 0}, {wake, POLLIN, 0}};

    if (poll(watched, G_N_ELEMENTS(watched), -1) < 0) {
        script->ended = errno != EINTR;
        return true;
    }
    if (watched[1].revents)
        return false;

    memmove(script->bytes, script->bytes + script->start, script->end - script->start);
    script->end -= script->start;
    script->start = 0;

    ssize_t count =
        read(script->descriptor, script->bytes + script->end, sizeof script->bytes - script->end);

    if (count > 0)
        script->end += count;
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        script->ended = true;
    return true;
}

/* What the first bytes suggest. */
static Encoding likely_encoding(const Script *script)
{
    const unsigned char *bytes = script->bytes;

    if (script->end >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe)
        return ENCODING_UTF16_LE;
    if (script->end >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff)
        return ENCODING_UTF16_BE;
    if (script->end >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return ENCODING_UTF16_LE;
    if (script->end >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3])
        return ENCODING_UTF16_BE;
    return ENCODING_BYTES;
}

static gunichar2 unit_at(const unsigned char *at, Encoding encoding)
{
    return encoding == ENCODING_BYTES      ? at[0]
           : encoding == ENCODING_UTF16_LE ? at[0] | at[1] << 8
                                           : at[0] << 8 | at[1];
}

static size_t unit_size(Encoding encoding)
{
    return encoding == ENCODING_BYTES ? 1 : 2;
}

static bool holds_line_end(const Script *script, Encoding encoding)
{
    for (size_t i = 0, size = unit_size(encoding); i + size <= script->end; i += size) {
        gunichar2 unit = unit_at(script->bytes + i, encoding);

        if (unit == '\r' || unit == '\n')
            return true;
    }
    return false;
}

/* The first line's end settles it, so that stray bytes which only look like the start of UTF-16
 * spoil one line, and not all that follow. */
static Encoding detect_encoding(const Script *script)
{
    Encoding likely = likely_encoding(script);

    if (holds_line_end(script, likely))
        return likely;
    if (holds_line_end(script, ENCODING_BYTES))
        return ENCODING_BYTES;
    return script->ended || script->end == sizeof script->bytes ? likely : ENCODING_UNKNOWN;
}

/* Moves what has been read into the line. True once the line is whole. */
static bool gather(Script *script)
{
    if (script->encoding == ENCODING_UNKNOWN)
        script->encoding = detect_encoding(script);
    if (script->encoding == ENCODING_UNKNOWN)
        return false;

    size_t size = unit_size(script->encoding);

    while (script->end - script->start >= size) {
        gunichar2 unit = unit_at(script->bytes + script->start, script->encoding);
        bool second_half = script->after_return && unit == '\n';

        script->start += size;
        script->after_return = unit == '\r';
        if (second_half)
            continue;
        if (unit == '\r' || unit == '\n')
            return true;
        if (script->length < SCRIPT_LINE_LIMIT)
            script->units[script->length] = unit;
        script->length++;
    }
    return script->ended && script->length > 0;
}

char *script_decode(const char *bytes)
{
    if (g_str_has_prefix(bytes, BYTE_ORDER_MARK))
        bytes += strlen(BYTE_ORDER_MARK);
    if (g_utf8_validate(bytes, -1, NULL))
        return g_strdup(bytes);

    char *text = g_convert(bytes, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

    return text ? text : g_utf8_make_valid(bytes, -1);
}

static ScriptResult refuse_line(char **text, char *message)
{
    *text = message;
    return SCRIPT_REFUSED;
}

static ScriptResult finish_line(Script *script, char **text)
{
    size_t length = script->length;

    script->length = 0;
    if (length > SCRIPT_LINE_LIMIT)
        return refuse_line(text, g_strdup_printf("That line is too long: the limit is %d KiB.",
                                                 SCRIPT_LINE_LIMIT / 1024));
    for (size_t i = 0; i < length; i++)
        if (script->units[i] == 0)
            return refuse_line(text, g_strdup("That line holds a NUL byte, so it is not text."));

    if (script->encoding == ENCODING_BYTES) {
        g_autofree char *bytes = g_malloc0(length + 1);

        for (size_t i = 0; i < length; i++)
            bytes[i] = (char)script->units[i];
        *text = script_decode(bytes);
        return SCRIPT_LINE;
    }

    g_autofree char *wide = g_utf16_to_utf8(script->units, (glong)length, NULL, NULL, NULL);

    if (!wide)
        return refuse_line(text, g_strdup("That line is not valid UTF-16."));
    *text = script_decode(wide);
    return SCRIPT_LINE;
}

ScriptResult script_read(Script *script, int wake, char **text)
{
    *text = NULL;
    while (!gather(script)) {
        if (script->ended)
            return SCRIPT_END;
        if (!read_more(script, wake))
            return SCRIPT_WOKEN;
    }
    return finish_line(script, text);
}
