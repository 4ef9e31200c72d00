/* Names as people type them, for a system's shorthand. */
#ifndef SALIENT_KIT_NAMING_H
#define SALIENT_KIT_NAMING_H

#include "core/model/value.h"

/* The one member that these whole words name, with or without "the" before them; or NONE. */
int member_called(const Position *at, const Domain *domain, int viewer, const char *name);

/* The only one of the members that the words describe. Of several it asks which, and gives NONE. */
int member_meant(const Position *at, const Domain *domain, const char *words, const int *members,
                 int count, Line *why);

#endif
