/* Rules never print: they emit events, which become text only if someone is listening. */
#ifndef SALIENT_CORE_ENGINE_EVENT_H
#define SALIENT_CORE_ENGINE_EVENT_H

#include "core/model/value.h"

/* The text of an event is a template. Each {...} takes the next value:
 *
 *     {cv}               a number, called "cv" in the event's JSON
 *     {mod:signed}       +2, -1, +0
 *     {range:inches}     hundredths, as 4.5
 *     {day:date}         19160225, as 25 Feb 1916
 *     {hit:flag}         yes or no
 *     {place:text}       one of the world's typed names
 *     {side:side}        a side's title
 *     {to:hex}           the title of a member of the system's domain "hex"; {hex} is short for
 *                        {hex:hex}. A value from spot_at is shown as a point.
 *     {hits|hit|hits}    a number and the noun that suits it: "1 hit", "3 hits"
 *     {won?wins|loses}   the first words if the value is not 0, or else the second
 *     {is/are}           takes no value, and agrees with the last name; so may the words after a ?
 * A template that does not match its values is a fault, which the shared tests catch. */
typedef struct Event {
    const char *kind; /* "reveal", "move"... "turn" opens a turn, "result" ends the game */
    const char *rule; /* "S7", or NULL */
    Audience audience;
    const char *text;
    bool literal; /* the text is finished, and is no template */
    const int *values;
    int value_count;
    bool detail; /* working that only `why all` gives */

    /* For the working of a choice, or else NULL: what was chosen and what decided it, in plain
     * words; and the reason that its instruction gives, if any. */
    const char *gist, *motive;
} Event;

/* Events of this kind are the working behind a ruling. They are kept out of the running story, and
 * printed by `why`. */
#define EVENT_WHY "why"

/* Adds the event's text, with names as they are in this position. False if the template is faulty.
 */
bool event_text(const Position *at, const Event *event, Line *out);

/* A new object: {"kind", "text", "rule"?, "values"?, "detail"?, "gist"?, "motive"?}. Members are
 * given by id. */
struct json_t *event_to_json(const Position *at, const Event *event);

#endif
