/* A roster is a domain with room to spare: a member is in use while it is known, and is otherwise
 * kept for the referee's `add`. A `name` is one of the world's typed names. */
#ifndef SALIENT_KIT_ROSTER_H
#define SALIENT_KIT_ROSTER_H

#include "core/model/load.h"
#include "core/model/world.h"

/* What a member is called: the name that the referee typed, or if that is NONE the scenario's. */
static inline const char *roster_name(const Position *at, int typed, const char *given)
{
    return typed == NONE ? given : names_text(at->world->names, typed);
}

/* Whether the name, once folded, is the member's id or title. */
bool roster_is_called(const Position *at, const Domain *roster, int member, int name);

/* The first spare member, or NONE. */
int roster_spare(const Position *at, const Domain *roster);

/* For a loader: the next of "u1", "u2"... after `serial` that is no id in `taken`. The stem keeps
 * its case, and `serial` is moved on. */
const char *roster_spare_name(Loader *loader, const Domain *taken, const char *stem, int *serial);

/* For a loader: the id of an element, made from its attribute `id`, or else from its `name`. It is
 * "" if that has no letter or digit. */
const char *roster_load_id(Loader *loader, const Node *node);

/* Whether an element's `level` lets it take part. The computer's side has what belongs to its level
 * and below; the user's is always as at the normal level. */
bool roster_takes_part(Loader *loader, const Node *node, int side);

#endif
