/* Events that are told in other words. A transcript is verified against an event's text, so that
 * cannot be reworded; its gist can. An empty gist leaves a line of working to `why all`. */
#ifndef SALIENT_CORE_ENGINE_RETELL_H
#define SALIENT_CORE_ENGINE_RETELL_H

#include "core/engine/ruling.h"

/* As EXPLAIN, for a template with at least one value. */
#define RETELL(ruling, audience, rule, gist, text, ...)                                           \
    (listening(ruling)                                                                            \
         ? retell_event((ruling), (audience), (rule), (gist), (text), (const int[]){__VA_ARGS__}, \
                        COUNT(((const int[]){__VA_ARGS__})))                                      \
         : (void)0)

void retell_event(Ruling *ruling, Audience audience, const char *rule, const char *gist,
                  const char *text, const int *values, int count);

/* As emit_text. */
void retell_text(Ruling *ruling, Audience audience, const char *rule, const char *gist,
                 const char *format, ...) PRINTF_LIKE(5, 6);

/* A line of the story, which is always told by `wording`. That takes the event's values, unless the
 * event is literal. */
void retell_story(Ruling *ruling, Event event, const char *wording);

/* The kind of a remark on what has just happened, which a transcript is not verified against.
 * One for REFEREE_ONLY goes to whoever typed the command, and so must hold no secret. */
#define EVENT_ASIDE "aside"

/* Makes a gist in the line, and returns its text. */
const char *gist_of(Line *line, const char *format, ...) PRINTF_LIKE(2, 3);

/* GIST("It needs %d.", number). RETELL makes it only if someone is listening. */
#define GIST(...) gist_of(&(Line){0}, __VA_ARGS__)

#endif
