/* Lines from a pipe or a file, however the editor that wrote them saves text. */
#include "script.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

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

static gunichar unit_at(const unsigned char *at, const Encoding *encoding)
{
    gunichar unit = 0;

    for (size_t i = 0; i < encoding->unit; i++)
        unit = unit << 8 | at[encoding->big_endian ? i : encoding->unit - 1 - i];
    return unit;
}

static bool holds_line_end(const Script *script, const Encoding *encoding)
{
    for (size_t i = 0; i + encoding->unit <= script->end; i += encoding->unit) {
        gunichar unit = unit_at(script->bytes + i, encoding);

        if (unit == '\r' || unit == '\n')
            return true;
    }
    return false;
}

/* The first line's end settles it, so that stray bytes which only look like the start of UTF-16
 * spoil one line, and not all that follow. NULL until then. */
static const Encoding *settled_encoding(const Script *script)
{
    const Encoding *likely = encoding_detect(script->bytes, script->end);

    if (holds_line_end(script, likely))
        return likely;
    if (holds_line_end(script, &NARROW_ENCODING))
        return &NARROW_ENCODING;
    return script->ended || script->end == sizeof script->bytes ? likely : NULL;
}

/* Moves what has been read into the line. True once the line is whole. */
static bool gather(Script *script)
{
    if (!script->encoding)
        script->encoding = settled_encoding(script);
    if (!script->encoding)
        return false;

    size_t size = script->encoding->unit;

    while (script->end - script->start >= size) {
        const unsigned char *at = script->bytes + script->start;
        gunichar unit = unit_at(at, script->encoding);
        bool second_half = script->after_return && unit == '\n';

        script->start += size;
        script->after_return = unit == '\r';
        if (second_half)
            continue;
        if (unit == '\r' || unit == '\n')
            return true;
        if (script->length < SCRIPT_LINE_LIMIT)
            memcpy(script->line + script->length * size, at, size);
        script->holds_nul |= unit == 0;
        script->length++;
    }
    return script->ended && script->length > 0;
}

char *script_decode(const char *bytes)
{
    return encoding_decode(&NARROW_ENCODING, bytes, strlen(bytes), NULL);
}

static ScriptResult refuse_line(char **text, char *message)
{
    *text = message;
    return SCRIPT_REFUSED;
}

static ScriptResult finish_line(Script *script, char **text)
{
    size_t length = script->length;
    bool holds_nul = script->holds_nul;

    script->length = 0;
    script->holds_nul = false;
    if (length > SCRIPT_LINE_LIMIT)
        return refuse_line(text, g_strdup_printf("That line is too long: the limit is %d KiB.",
                                                 SCRIPT_LINE_LIMIT / 1024));
    if (holds_nul)
        return refuse_line(text, g_strdup("That line holds a NUL byte, so it is not text."));
    *text = encoding_decode(script->encoding, script->line, length * script->encoding->unit, NULL);
    return *text ? SCRIPT_LINE : refuse_line(text, g_strdup("That line is not valid UTF-16."));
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
