/* The XML documents that a game can draw on: built in, the user's own, or kept in a transcript. */
#ifndef SALIENT_CORE_DATA_LIBRARY_H
#define SALIENT_CORE_DATA_LIBRARY_H

#include "core/base/text.h"

enum { XML_SIZE_LIMIT = 8 * 1024 * 1024, XML_DEPTH_LIMIT = 64, XML_ELEMENTS_LIMIT = 100000 };

/* One file. Its root element says what it is (table, figures, response, map, scenario, doctrine,
 * rules, bot), and has an `id` that is unique within its `system`. A built-in one is
 * tables/SYSTEM/ID.xml. Each is checked against tables/schema/SYSTEM.xsd, which includes
 * common.xsd, when it is first used. A <bot> has no `system` attribute: its system is "bots". */
typedef struct Document {
    const char *system;
    const char *id;
    const char *path; /* for messages */
    const char *text; /* UTF-8 */
    const Node *root;
    bool built_in;
} Document;

typedef struct Library Library;

/* Reads nothing yet. */
Library *library_new(const char *tables_folder);
void library_free(Library *library);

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

/* The built-in document, whatever has replaced it; or NULL. */
const Document *library_find_built_in(Library *library, const char *system, const char *id);

/* The ids of a system's documents, sorted, ending in NULL. Free them with g_strfreev. */
char **library_ids(const Library *library, const char *system);

/* Takes the oldest notice not yet shown; false if there is none. */
bool library_take_notice(Library *library, Line *notice);

#endif
