/* Reading and rewriting an XML declaration. */
#include "core/data/declaration.h"

#include <glib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

/* How far the declaration reaches into the text; 0 if there is none. */
static size_t declaration_length(const char *text)
{
    const char *start = text + strspn(text, SPACES);
    bool opens = g_str_has_prefix(start, "<?xml") && g_ascii_isspace(start[strlen("<?xml")]);
    const char *end = opens ? strstr(start, "?>") : NULL;

    return end ? (size_t)(end - text) + strlen("?>") : 0;
}

/* Where the encoding's name stands, and how long it is; or NULL. */
static const char *find_encoding(const char *text, size_t *length)
{
    const char *name = g_strstr_len(text, (gssize)declaration_length(text), "encoding");

    if (!name)
        return NULL;
    name += strlen("encoding");
    name += strspn(name, " \t\r\n=\"'");
    *length = strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-");
    return *length > 0 ? name : NULL;
}

/* These are what an editor leaves behind when it saves as Windows-1252, or calls that by. */
static bool may_mean_windows_1252(const char *encoding)
{
    static const char *const NAMES[] = {
        "utf-8",        "utf8",       "utf-16",    "unicode", "us-ascii", "ascii", "ansi",
        "windows-1252", "iso-8859-1", "iso8859-1", "latin1",  "latin-1",  NULL};
    g_autofree char *lower = g_ascii_strdown(encoding, -1);

    return g_strv_contains(NAMES, lower);
}

static void explain_failure(const char *name, const char *encoding, const GError *error,
                            const char *bytes, size_t read, Line *why)
{
    int line = 1;

    for (size_t i = 0; i < read; i++)
        line += bytes[i] == '\n';
    line_clear(why);
    line_add_place(why, name, line);
    if (error->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE)
        line_add(why, "The encoding \"%s\" is unknown.", encoding);
    else
        line_add(why, "This line is not in %s, which the file declares.", encoding);
    line_add(why, " Save the file as UTF-8.");
}

char *declaration_decode(const char *name, const char *bytes, size_t size, size_t *length,
                         Line *why)
{
    /* A wide text has a mark or a NUL where its declaration would start, so none is found. */
    g_autofree char *raw = g_utf8_validate_len(bytes, size, NULL) ? NULL : g_strndup(bytes, size);
    size_t span = 0;
    const char *declared = raw ? find_encoding(raw, &span) : NULL;
    g_autofree char *encoding = g_strndup(declared, span);

    if (!encoding || may_mean_windows_1252(encoding))
        return text_decode(bytes, size, length);

    g_autoptr(GError) error = NULL;
    gsize read = 0, written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)size, "UTF-8", encoding, &read, &written, &error);

    if (text)
        return text_decode(text, written, length);
    explain_failure(name, encoding, error, bytes, read, why);
    return NULL;
}

void declaration_blank(char *text)
{
    size_t length = declaration_length(text);

    for (size_t i = 0; i < length; i++)
        if (text[i] != '\n')
            text[i] = ' ';
}

char *declaration_for_utf8(const char *text)
{
    size_t length = 0;
    const char *name = find_encoding(text, &length);

    return name ? g_strdup_printf("%.*sUTF-8%s", (int)(name - text), text, name + length)
                : g_strdup(text);
}
