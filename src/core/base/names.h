/* Names that users type, kept beside the state so that the state holds only their numbers. */
#ifndef SALIENT_CORE_BASE_NAMES_H
#define SALIENT_CORE_BASE_NAMES_H

#include "core/base/text.h"

enum { NAMES_LIMIT = 4096, NAME_LENGTH_LIMIT = 60 };

/* Only ever appended to, so a thread may read the names in its state while another adds more. */
typedef struct Names Names;

Names *names_new(void);
void names_free(Names *names);
int names_count(const Names *names);

/* The number of a name, added if it is new. Names that fold alike are one name, spelled as it was
 * first given. NONE, with the reason, if it is empty, too long or there is no room. */
int names_add(Names *names, const char *text, Line *why);

/* "" for NONE. The text has no control characters and no double quotes. */
const char *names_text(const Names *names, int name);

/* Forgets the names added since there were `count`, when the command that brought them is refused.
 */
void names_forget(Names *names, int count);

#endif
