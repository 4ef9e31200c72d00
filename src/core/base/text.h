/* Short messages, and the folding that lets "cote 304" find "Côte 304". */
#ifndef SALIENT_CORE_BASE_TEXT_H
#define SALIENT_CORE_BASE_TEXT_H

#include "core/base/basics.h"

#include <stdarg.h>

enum { LINE_SIZE = 640 };

/* What kind of refusal a message is, for a caller that treats one apart. No caller reads the words.
 */
typedef enum Refusal {
    REFUSED_PLAINLY,
    REFUSED_AS_MISSING,       /* no such thing exists, as against one that exists and is bad */
    REFUSED_FOR_MODE,         /* it would load in the other mode */
    REFUSED_FOR_SIDE,         /* it would load for the other side */
    REFUSED_AS_AMBIGUOUS,     /* the words could mean several things */
    REFUSED_AS_TAKEN,         /* a file of that name exists, or another program has it */
    REFUSED_TO_SEAT,          /* this seat never may */
    REFUSED_OUT_OF_TURN,      /* this seat has nothing to decide now */
    REFUSED_WHILE_WAITING,    /* another command must first be finished or cancelled */
    REFUSED_WITHOUT_ROLLBACK, /* it can be taken back, but only on the record */
    REFUSED_WITHOUT_CONSENT,  /* another player, or the referee, must agree */
} Refusal;

/* A message that needs no allocation. Start it as {0}. What does not fit is cut at a character. */
typedef struct Line {
    int length;
    Refusal kind;
    const char *file; /* that it is about, or NULL; it lasts as long as the program */
    char text[LINE_SIZE];
} Line;

/* Each of these ignores a NULL line, so a caller that wants no words pays for none. */
void line_clear(Line *line);
void line_add(Line *line, const char *format, ...) PRINTF_LIKE(2, 3);
void line_add_list(Line *line, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* Adds item `index` of `count` to a list such as "Lens, Loos or Arras"; `last` is "or", "and"... */
void line_add_item(Line *line, const char *item, int index, int count, const char *last);

/* Adds "FILE:LINE: ", and notes the file. */
void line_add_place(Line *line, const char *file, long number);

/* Adds hundredths of an inch as "4.5". */
void line_add_inches(Line *line, int hundredths);

/* Replaces the line with the reason, and returns false: `return refuse(why, "...")`. */
bool refuse(Line *why, const char *format, ...) PRINTF_LIKE(2, 3);
bool refuse_as(Line *why, Refusal kind, const char *format, ...) PRINTF_LIKE(3, 4);

enum { KEY_SIZE = 128 };

/* The form in which names are compared: lower case, no accents or apostrophes, and one hyphen for
 * each run of spaces or punctuation. */
void text_fold(const char *text, char key[KEY_SIZE]);

/* How many slips of the keyboard separate two folded words. */
int text_slips(const char *a, const char *b);

/* Keeps the nearest of the words that it is offered, for "did you mean". Start it as {typed}. */
typedef struct Nearest {
    const char *typed;
    const char *best;
    int slips;
} Nearest;

void nearest_offer(Nearest *nearest, const char *word);

/* Adds ` Did you mean "x"?` if any word offered was near enough. */
void nearest_suggest(const Nearest *nearest, Line *line);

/* Whether a character would move a terminal's cursor or reorder its text, rather than show. */
bool text_is_control(uint32_t letter);

/* A copy that is safe on a terminal: valid UTF-8, with every control character but the newline
 * spelled out. Free it with g_free. */
char *text_tame(const char *text);

/* The columns that UTF-8 text takes on a terminal. */
int text_width(const char *text);

/* A file's bytes as UTF-8, whether saved as UTF-8, UTF-16 or Windows-1252, with any byte-order
 * mark dropped and lines ending in "\n". Free it with g_free. */
char *text_decode(const char *bytes, size_t size, size_t *length);

#endif
