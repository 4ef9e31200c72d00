/* Response tables: instructions in XML that the rules call, and that bind whoever holds the side.
 * doc/doctrines.md describes the language. */
#ifndef SALIENT_CORE_SCRIPT_RESPONSE_H
#define SALIENT_CORE_SCRIPT_RESPONSE_H

#include "core/engine/procedure.h"
#include "core/model/load.h"

typedef struct Response Response;

/* Compiles the <response> document. Its instructions read `inputs` and set `results`, by name; each
 * array ends with {0}. */
const Response *load_response(Loader *loader, const char *id, const Parameter *inputs,
                              const Parameter *results);

/* Runs it with the rules' dice, explaining each roll, modifier, column and cap. `subject` names
 * what the ruling is about, such as a hex, for the trace and dice prompts; it may be NULL. The
 * results start at 0, and a number is held within its type's bounds. `inputs` and `results` are the
 * structs that the parameters are bound to. */
void response_run(Ruling *ruling, const Response *response, const char *subject, const void *inputs,
                  void *results);

/* The table of this id that the response looks up, or NULL: for rules that name its columns. */
const struct Table *response_table(const Response *response, const char *id);

#endif
