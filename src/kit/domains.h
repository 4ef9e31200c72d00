/* Declaring a domain whose members the scenario gives, with no function to count or name them.
 *
 *     const Domain UNITS = {"unit", ARRAY(Rules, units, unit_count, id, name), .known = is_raised};
 *     const Domain PLACES = {"place", ARRAY(Rules, terrain.places, terrain.place_count, id, name)};
 *     const Domain TARGETS = {"target", JOINED(&PLACES, &UNITS)};
 *
 * `Rules` is the type of World.rules, and the array may be in it or pointed to from it. The count
 * is read afresh each time, so a loader may look up what it has loaded so far. Where the referee
 * can rename a member, add a `title` function that returns names_text() of the typed name. */
#ifndef SALIENT_KIT_DOMAINS_H
#define SALIENT_KIT_DOMAINS_H

#include "core/model/value.h"

/* clang-format off */

/* The first `count` structs of an array, each with these two strings. */
#define ARRAY(Rules, array, count, id, title) \
    MEMBERS(Rules, array, count, id, OFFSET_IN_MEMBER(Rules, array, title))

/* The same for members that are shown by their ids. */
#define ARRAY_OF_IDS(Rules, array, count, id) MEMBERS(Rules, array, count, id, NONE)

/* The members of each domain in turn, as in "a place or a unit". Use it at file scope. */
#define JOINED(...) .parts = (const Domain *const[]){__VA_ARGS__, NULL}

/* The workings of those above. */
#define MEMBER_OF(Rules, array) __typeof__(*((Rules *)0)->array)
#define OFFSET_IN_MEMBER(Rules, array, string) offsetof(MEMBER_OF(Rules, array), string)
#define IS_ALLOCATED(Rules, array) \
    __builtin_types_compatible_p(__typeof__(((Rules *)0)->array), MEMBER_OF(Rules, array) *)
#define MEMBERS(Rules, array, count, id, title) \
    .members = {sizeof(MEMBER_OF(Rules, array)), offsetof(Rules, array), IS_ALLOCATED(Rules, array), \
                offsetof(Rules, count), OFFSET_IN_MEMBER(Rules, array, id), (title)}

/* clang-format on */

#endif
