/* The XML documents that a game can draw on: built in, the user's own, or kept in a transcript. */
#ifndef SALIENT_CORE_DATA_LIBRARY_H
#define SALIENT_CORE_DATA_LIBRARY_H

#include "core/base/text.h"
#include "core/data/node.h"

enum { XML_SIZE_LIMIT = 8 * 1024 * 1024, XML_DEPTH_LIMIT = 64, XML_ELEMENTS_LIMIT = 100000 };

typedef struct Library Library;

/* Reads nothing yet. */
Library *library_new(const char *tables_folder);
void library_free(Library *library);

/* A document whose root is a <kind> belongs to this system, and needs no `system` attribute. */
void library_assign_kind(Library *library, const char *kind, const char *system);

/* Whether what the user gave for a scenario or a doctrine looks like a path, rather than an id. */
bool names_a_file(const char *name);

/* Adds the user's files, which replace built-in ones of the same id. A file that cannot be read
 * becomes a notice, and an error only when a document of its name is wanted. False if the folder
 * cannot be listed. */
bool library_add_folder(Library *library, const char *folder, Line *why);

/* Adds one document, replacing any of its id. NULL, with "FILE:LINE: cause", if it is bad. */
const Document *library_add_file(Library *library, const char *path, Line *why);
const Document *library_add_text(Library *library, const char *name, const char *bytes, size_t size,
                                 Line *why);

/* NULL, with the reason, if it is bad or (REFUSED_AS_MISSING) not there. */
const Document *library_find(Library *library, const char *system, const char *id, Line *why);

/* The same, but a <kind> in the folder of the user's file `from` comes before a built-in one. */
const Document *library_find_beside(Library *library, const Document *from, const char *kind,
                                    const char *id, Line *why);

/* The built-in document, whatever has replaced it; or NULL. */
const Document *library_find_built_in(Library *library, const char *system, const char *id);

/* The ids of a system's documents, sorted, ending in NULL. Free them with g_strfreev. */
char **library_ids(const Library *library, const char *system);

/* Something for the user to know. Each text is kept only once while it waits. */
void library_add_notice(Library *library, const char *text);

/* Takes the oldest notice not yet shown; false if there is none. */
bool library_take_notice(Library *library, Line *notice);

#endif
