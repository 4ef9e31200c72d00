/* Typed lines put into other words, by patterns. */
#ifndef SALIENT_CORE_GRAMMAR_REWORDING_H
#define SALIENT_CORE_GRAMMAR_REWORDING_H

#include "core/base/text.h"

/* Put before a pattern, this passes over anything in quotes. A mark after a figure is inches. */
#define UNQUOTED "(?<![0-9\u00bc-\u00be])\"[^\"]*\"(*SKIP)(*FAIL)|"

typedef struct Rewording {
    const char *pattern, *replacement;
} Rewording;

/* The line after each of the list in turn, whatever its case. Free it with g_free. */
char *reworded(const char *line, const Rewording *list, int count);

/* The same, in place. */
void line_reword(Line *line, const Rewording *list, int count);

/* Whether the pattern is found in the text, whatever its case. */
bool text_has(const char *pattern, const char *text);

/* The same, and if it is found the first groups are put in `parts`. One that is unused is empty. */
bool text_parts(const char *pattern, const char *text, Line *parts, int count);

/* Moves `*text` past the pattern, if it starts with it. */
bool text_step_over(const char *pattern, const char **text);

/* Takes the next item of a list whose items are parted by the pattern, and moves `*rest` past it.
 * False when none is left. */
bool text_next_item(const char *joint, const char **rest, Line *item);

#endif
