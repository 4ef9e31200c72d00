/* The only door to libxml2: bytes in, a checked tree of Nodes out. */
#ifndef SALIENT_CORE_DATA_XML_H
#define SALIENT_CORE_DATA_XML_H

#include "core/data/library.h"

/* The XSD of each system, compiled when first needed. */
typedef struct Schemas Schemas;

Schemas *schemas_new(const char *folder);
void schemas_free(Schemas *schemas);
void schemas_assign_kind(Schemas *schemas, const char *kind, const char *system);

/* Parses a document and checks it against its system's schema. NULL, with "NAME:LINE: cause", if
 * it is bad. Nothing outside the text is ever loaded. */
Document *xml_read(Schemas *schemas, const char *name, const char *bytes, size_t size, Line *why);
void xml_free(Document *document);

#endif
