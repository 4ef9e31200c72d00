/* Telling a text's encoding, and turning it into UTF-8. */
#include "core/base/encoding.h"

#include <glib.h>
#include <string.h>

const Encoding NARROW_ENCODING = {"WINDOWS-1252", 1, false};

static const Encoding UTF16_LE = {"UTF-16LE", 2, false}, UTF16_BE = {"UTF-16BE", 2, true};
static const Encoding UTF32_LE = {"UTF-32LE", 4, false}, UTF32_BE = {"UTF-32BE", 4, true};

static bool starts_with(const void *bytes, size_t size, const char *mark, size_t mark_size)
{
    return size >= mark_size && memcmp(bytes, mark, mark_size) == 0;
}

const Encoding *encoding_detect(const void *bytes, size_t size)
{
    const char *at = bytes;

    if (starts_with(at, size, "\xff\xfe\0\0", 4))
        return &UTF32_LE;
    if (starts_with(at, size, "\0\0\xfe\xff", 4))
        return &UTF32_BE;
    if (starts_with(at, size, "\xff\xfe", 2) || (size >= 4 && at[0] && !at[1] && at[2] && !at[3]))
        return &UTF16_LE;
    if (starts_with(at, size, "\xfe\xff", 2) || (size >= 4 && !at[0] && at[1] && !at[2] && at[3]))
        return &UTF16_BE;
    return &NARROW_ENCODING;
}

char *encoding_decode(const Encoding *encoding, const char *bytes, size_t size, size_t *length)
{
    static const char MARK[] = "\xef\xbb\xbf";
    const size_t mark_size = sizeof MARK - 1;
    bool narrow = encoding == &NARROW_ENCODING;
    gsize total = size;
    char *text = narrow && g_utf8_validate_len(bytes, size, NULL)
                     ? g_strndup(size ? bytes : "", size)
                     : g_convert(bytes, (gssize)size, "UTF-8", encoding->name, NULL, &total, NULL);

    if (!text && narrow) {
        text = g_utf8_make_valid(bytes, (gssize)size);
        total = strlen(text);
    }
    if (text && starts_with(text, total, MARK, mark_size)) {
        total -= mark_size;
        memmove(text, text + mark_size, total + 1);
    }
    if (length)
        *length = total;
    return text;
}
