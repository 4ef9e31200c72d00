/* Short messages, folding, and text made safe for a terminal. */
#include "core/base/text.h"

#include "core/base/encoding.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void line_clear(Line *line)
{
    if (!line)
        return;
    line->length = 0;
    line->kind = REFUSED_PLAINLY;
    line->file = NULL;
    line->text[0] = '\0';
}

void line_add_list(Line *line, const char *format, va_list args)
{
    if (!line)
        return;

    char *start = line->text + line->length;
    int room = LINE_SIZE - line->length;
    int wanted = vsnprintf(start, (size_t)room, format, args);

    if (wanted >= 0 && wanted < room) {
        line->length += wanted;
        return;
    }

    const char *end = start;

    if (wanted > 0)
        g_utf8_validate(start, room - 1, &end);
    line->length = (int)(end - line->text);
    line->text[line->length] = '\0';
}

void line_add(Line *line, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    line_add_list(line, format, args);
    va_end(args);
}

void line_add_item(Line *line, const char *item, int index, int count, const char *last)
{
    if (index == 0)
        line_add(line, "%s", item);
    else if (index == count - 1 && last && *last)
        line_add(line, " %s %s", last, item);
    else
        line_add(line, ", %s", item);
}

void line_add_place(Line *line, const char *file, long number)
{
    line_add(line, "%s:%ld: ", file, number);
    if (line)
        line->file = g_intern_string(file);
}

void line_add_inches(Line *line, int hundredths)
{
    const char *sign = hundredths < 0 ? "-" : "";
    int whole = abs(hundredths / INCH), part = abs(hundredths % INCH);

    if (part == 0)
        line_add(line, "%s%d", sign, whole);
    else if (part % 10 == 0)
        line_add(line, "%s%d.%d", sign, whole, part / 10);
    else
        line_add(line, "%s%d.%02d", sign, whole, part);
}

static void replace(Line *line, Refusal kind, const char *format, va_list args) PRINTF_LIKE(3, 0);

static void replace(Line *line, Refusal kind, const char *format, va_list args)
{
    /* The arguments may point into the line that is being replaced. */
    Line reason = {.kind = kind};

    line_add_list(&reason, format, args);
    *line = reason;
}

bool refuse(Line *why, const char *format, ...)
{
    va_list args;

    if (!why)
        return false;
    va_start(args, format);
    replace(why, REFUSED_PLAINLY, format, args);
    va_end(args);
    return false;
}

bool refuse_as(Line *why, Refusal kind, const char *format, ...)
{
    va_list args;

    if (!why)
        return false;
    va_start(args, format);
    replace(why, kind, format, args);
    va_end(args);
    return false;
}

typedef struct Folding {
    char *key;
    int length;
    bool gap;
} Folding;

static void fold_append(Folding *folding, const char *letters, int size)
{
    bool hyphen = folding->gap && folding->length > 0;

    if (folding->length + hyphen + size >= KEY_SIZE)
        return;
    if (hyphen)
        folding->key[folding->length++] = '-';
    memcpy(folding->key + folding->length, letters, (size_t)size);
    folding->length += size;
    folding->gap = false;
}

static void fold_ascii(Folding *folding, char letter)
{
    if (g_ascii_isalnum(letter))
        fold_append(folding, &(char){g_ascii_tolower(letter)}, 1);
    else if (letter != '\'' && letter != '`')
        folding->gap = true;
}

/* Latin letters that Unicode does not decompose. */
static const char *plain_spelling(gunichar letter)
{
    static const struct {
        gunichar letter;
        const char *spelling;
    } SPELLINGS[] = {{0xdf, "ss"}, {0xe6, "ae"}, {0x153, "oe"}, {0xf8, "o"}, {0x142, "l"},
                     {0x111, "d"}, {0xf0, "d"},  {0xfe, "th"},  {0x131, "i"}};

    for (int i = 0; i < COUNT(SPELLINGS); i++)
        if (SPELLINGS[i].letter == letter)
            return SPELLINGS[i].spelling;
    return NULL;
}

static void fold_letter(Folding *folding, gunichar letter)
{
    gunichar lower = g_unichar_tolower(letter);
    const char *spelling = plain_spelling(lower);
    bool apostrophe = letter == 0x2018 || letter == 0x2019 || letter == 0x2bc;
    char bytes[8];

    if (letter < 0x80)
        fold_ascii(folding, (char)letter);
    else if (spelling)
        fold_append(folding, spelling, (int)strlen(spelling));
    else if (apostrophe || g_unichar_ismark(letter))
        return;
    else if (g_unichar_isalnum(lower))
        fold_append(folding, bytes, g_unichar_to_utf8(lower, bytes));
    else
        folding->gap = true;
}

void text_fold(const char *text, char key[KEY_SIZE])
{
    Folding folding = {key, 0, false};

    while (*text) {
        if ((unsigned char)*text < 0x80) {
            fold_ascii(&folding, *text++);
            continue;
        }

        gunichar letter = g_utf8_get_char_validated(text, -1);
        gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

        if (!g_unichar_validate(letter)) {
            folding.gap = true;
            text++;
            continue;
        }

        gsize count = g_unichar_fully_decompose(letter, TRUE, parts, G_N_ELEMENTS(parts));

        for (gsize i = 0; i < count; i++)
            fold_letter(&folding, parts[i]);
        text = g_utf8_next_char(text);
    }
    key[folding.length] = '\0';
}

/* A slip is a letter added, dropped, changed, or swapped with its neighbour. */
int text_slips(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, KEY_SIZE - 1), b_length = (int)strnlen(b, KEY_SIZE - 1);
    int rows[3][KEY_SIZE] = {{0}};

    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];

        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int changed = above[j - 1] + (a[i - 1] != b[j - 1]);

            row[j] = min_int(changed, min_int(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_int(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void nearest_offer(Nearest *nearest, const char *word)
{
    char typed[KEY_SIZE], key[KEY_SIZE];

    text_fold(nearest->typed, typed);
    text_fold(word, key);

    int length = (int)strlen(typed);
    int allowed = length < 2 ? 0 : length <= 4 ? 1 : length <= 8 ? 2 : 3;
    int slips = text_slips(typed, key);

    if (slips <= allowed && (!nearest->best || slips < nearest->slips)) {
        nearest->best = word;
        nearest->slips = slips;
    }
}

void nearest_suggest(const Nearest *nearest, Line *line)
{
    if (nearest->best)
        line_add(line, " Did you mean \"%s\"?", nearest->best);
}

bool text_is_control(uint32_t letter)
{
    bool reorders =
        (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);

    return reorders || g_unichar_iscntrl(letter);
}

char *text_tame(const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    GString *tame = g_string_sized_new(strlen(valid));

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);

        if (letter == '\n' || !text_is_control(letter))
            g_string_append_unichar(tame, letter);
        else if (letter < 0x100)
            g_string_append_printf(tame, "\\x%02x", letter);
        else
            g_string_append_printf(tame, "\\u%04x", letter);
    }
    g_free(valid);
    return g_string_free(tame, FALSE);
}

int text_width(const char *text)
{
    int width = 0;

    while (*text) {
        gunichar letter = g_utf8_get_char_validated(text, -1);

        if (!g_unichar_validate(letter)) {
            width++;
            text++;
            continue;
        }
        width += g_unichar_iszerowidth(letter) ? 0 : g_unichar_iswide(letter) ? 2 : 1;
        text = g_utf8_next_char(text);
    }
    return width;
}

char *text_decode(const char *bytes, size_t size, size_t *length)
{
    size_t total = 0, kept = 0;
    char *text = encoding_decode(encoding_detect(bytes, size), bytes, size, &total);

    if (!text)
        text = encoding_decode(&NARROW_ENCODING, bytes, size, &total);
    for (size_t i = 0; i < total; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    if (length)
        *length = kept;
    return text;
}
