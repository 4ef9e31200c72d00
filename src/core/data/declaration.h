/* The <?xml ... ?> that may open a file, and the encoding that it names. Editors put blank lines
 * before it, and change a file's encoding without changing it. */
#ifndef SALIENT_CORE_DATA_DECLARATION_H
#define SALIENT_CORE_DATA_DECLARATION_H

#include "core/base/text.h"

/* As text_decode; but text that is neither UTF-8 nor a wide encoding is read as it declares. NULL,
 * with "NAME:LINE: cause", if it cannot be. */
char *declaration_decode(const char *name, const char *bytes, size_t size, size_t *length,
                         Line *why);

/* Overwrites the declaration of a decoded text with spaces, keeping its lines. */
void declaration_blank(char *text);

/* A copy of a decoded text that declares no encoding but UTF-8. Free it with g_free. */
char *declaration_for_utf8(const char *text);

#endif
