/* Telling a text's encoding, and turning it into UTF-8. */
#include "core/base/encoding.h"

#include <glib.h>
#include <string.h>

const Encoding NARROW_ENCODING = {"WINDOWS-1252", 1, false, "\xef\xbb\xbf", 3};

static const Encoding UTF16_LE = {"UTF-16LE", 2, false, "\xff\xfe", 2};
static const Encoding UTF16_BE = {"UTF-16BE", 2, true, "\xfe\xff", 2};
static const Encoding UTF32_LE = {"UTF-32LE", 4, false, "\xff\xfe\0\0", 4};
static const Encoding UTF32_BE = {"UTF-32BE", 4, true, "\0\0\xfe\xff", 4};

static bool is_marked(const Encoding *encoding, const char *bytes, size_t size)
{
    return size >= encoding->mark_size && memcmp(bytes, encoding->mark, encoding->mark_size) == 0;
}

const Encoding *encoding_detect(const void *bytes, size_t size)
{
    static const Encoding *const WIDE[] = {&UTF32_LE, &UTF32_BE, &UTF16_LE, &UTF16_BE};
    const char *at = bytes;

    for (size_t i = 0; i < G_N_ELEMENTS(WIDE); i++)
        if (is_marked(WIDE[i], at, size))
            return WIDE[i];
    if (size >= 4 && at[0] && !at[1] && at[2] && !at[3])
        return &UTF16_LE;
    if (size >= 4 && !at[0] && at[1] && !at[2] && at[3])
        return &UTF16_BE;
    return &NARROW_ENCODING;
}

char *encoding_decode(const Encoding *encoding, const char *bytes, size_t size, size_t *length)
{
    bool narrow = encoding == &NARROW_ENCODING;

    if (is_marked(encoding, bytes, size)) {
        bytes += encoding->mark_size;
        size -= encoding->mark_size;
    }

    gsize total = size;
    char *text = narrow && g_utf8_validate_len(bytes, size, NULL)
                     ? g_strndup(size ? bytes : "", size)
                     : g_convert(bytes, (gssize)size, "UTF-8", encoding->name, NULL, &total, NULL);

    if (!text && narrow) {
        text = g_utf8_make_valid(bytes, (gssize)size);
        total = strlen(text);
    }
    if (length)
        *length = total;
    return text;
}
