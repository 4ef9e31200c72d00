/* A roster is a domain with room to spare: a member is in use while it is known, and is otherwise
 * kept for the referee's `add`. A `name` is one of the world's typed names. */
#ifndef SALIENT_KIT_ROSTER_H
#define SALIENT_KIT_ROSTER_H

#include "core/engine/ruling.h"
#include "core/grammar/command.h"
#include "core/model/load.h"
#include "core/model/world.h"

/* What a member is called: the name that the referee typed, or if that is NONE the scenario's. */
static inline const char *roster_name(const Position *at, int typed, const char *given)
{
    return typed == NONE ? given : names_text(at->world->names, typed);
}

/* Whether the name, once folded, is the member's id or title. */
bool roster_is_called(const Position *at, const Domain *roster, int member, int name);

/* The member in use that is so called, or NONE. */
int roster_find(const Position *at, const Domain *roster, int name);

/* False, with the reason, if a member other than `except` (which may be NONE) is so called. */
bool roster_check_name(const Position *at, const Domain *roster, int name, int except, Line *why);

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

/* ---- The referee's `rename`, for a system's list of verbs that are accepted at any time:
 *
 *     const Verb MY_RENAME = RENAME_VERB(&UNITS, name_at, "rename 6th to \"6th Division\"");
 */

typedef struct Renaming {
    /* Where in the state a member's typed name is kept; NULL if it cannot be renamed. */
    const int *(*name_at)(const Position *at, int member);
} Renaming;

bool roster_check_rename(const Position *at, const Command *command, Line *why);
void roster_rename(Ruling *ruling, const Command *command);

/* clang-format off */
#define RENAME_VERB(roster, name_at, example_) { \
    .name = "rename", \
    .help = "Gives a unit another name. Its id stays the same.", \
    .example = (example_), \
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS, \
    .args = {{"unit", NAMED(roster), 0, NULL, "Rename which unit?"}, \
             {"name", TEXT, 0, "to", "What is it to be called?", .also = "as"}}, \
    .check = roster_check_rename, \
    .apply = roster_rename, \
    .data = &(const Renaming){name_at}}
/* clang-format on */

#endif
