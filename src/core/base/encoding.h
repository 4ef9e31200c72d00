/* The encodings in which editors save text. The frontends that read lines compile this in too, so
 * it uses nothing else of the program. */
#ifndef SALIENT_CORE_BASE_ENCODING_H
#define SALIENT_CORE_BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Encoding {
    const char *name; /* as g_convert knows it */
    size_t unit;      /* in bytes */
    bool big_endian;
    const char *mark; /* of byte order, with which a text may start */
    size_t mark_size;
} Encoding;

/* UTF-8; or, where the text is not valid as that, Windows-1252. */
extern const Encoding NARROW_ENCODING;

/* What the first four bytes of a text suggest. */
const Encoding *encoding_detect(const void *bytes, size_t size);

/* The text as UTF-8, without a byte-order mark. NULL if it is not valid in a wide encoding; the
 * narrow one reads anything. `length` may be NULL. Free it with g_free. */
char *encoding_decode(const Encoding *encoding, const char *bytes, size_t size, size_t *length);

#endif
