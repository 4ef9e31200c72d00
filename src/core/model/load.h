/* Reading XML into a world. A loader reads straight down: the first error leaves it by longjmp with
 * "FILE:LINE: cause", so everything is allocated here and freed with the world. */
#ifndef SALIENT_CORE_MODEL_LOAD_H
#define SALIENT_CORE_MODEL_LOAD_H

#include "core/data/library.h"
#include "core/model/value.h"

World *load_world(Loader *loader);

_Noreturn void load_fail(Loader *loader, const Node *where, const char *format, ...)
    PRINTF_LIKE(3, 4);
_Noreturn void load_fail_as(Loader *loader, Refusal kind, const Node *where, const char *format,
                            ...) PRINTF_LIKE(4, 5);

/* As load_fail, and then suggests the nearest word, if any is near. */
_Noreturn void load_fail_near(Loader *loader, const Node *where, const Nearest *nearest,
                              const char *format, ...) PRINTF_LIKE(4, 5);

/* Something that `salient check` should mention, and that does not stop a game. */
void load_warn(Loader *loader, const Node *where, const char *format, ...) PRINTF_LIKE(3, 4);

/* Zeroed memory. */
void *load_alloc(Loader *loader, int count, size_t size);
char *load_format(Loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);
char *load_slice(Loader *loader, const char *text, int length); /* a copy of its first bytes */

/* An id made from a title: "Côte 304" gives "cote-304". */
const char *load_id_from(Loader *loader, const char *title);

/* The root of the system's document with this id, which must be a <kind>. `from` is the element
 * that asks for it, or NULL. */
const Node *load_document(Loader *loader, const Node *from, const char *kind, const char *id);

/* The same for a document that `from` names by its file, which lies beside from's own. One that has
 * been given already, as by a saved game, comes first, and a built-in one last. */
const Node *load_beside(Loader *loader, const Node *from, const char *kind, const char *file,
                        const char *id);

/* Attributes. The first two require theirs. A named value needs its domain's count and ids to work,
 * so set world->rules first and load places before what refers to them. */
const char *load_string(Loader *loader, const Node *node, const char *attribute);
int load_value(Loader *loader, const Node *node, const char *attribute, Type type);
int load_value_or(Loader *loader, const Node *node, const char *attribute, Type type, int fallback);

/* A list separated by spaces; returns how many, 0 if the attribute is absent. */
int load_values(Loader *loader, const Node *node, const char *attribute, Type type, int *values,
                int limit);

/* Splits text at spaces, into an array that ends in NULL. `count` may be NULL. */
const char **load_words(Loader *loader, const char *text, int *count);

/* Reads one word as a value; `what` names it in the error. */
int load_word(Loader *loader, const Node *where, const char *what, const char *word, Type type);

/* Reserves one counter for `simulate`'s report of what was never used; see tally(). */
int load_tally(Loader *loader, const char *name, const Node *node);

#endif
