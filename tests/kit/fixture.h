/* A system made only of the kit: a table with two places, two units, and two spare ones. */
#ifndef SALIENT_TESTS_KIT_FIXTURE_H
#define SALIENT_TESTS_KIT_FIXTURE_H

#include "kit/hexmap.h"
#include "kit/places.h"
#include "support.h"

enum { GUARDS, RIFLES, FIRST_SPARE, UNIT_COUNT = 4 };
enum { MILL, BRIDGE, PLACE_COUNT };

typedef struct Entry {
    int men;
    const char *id, *name;
} Entry;

typedef struct Rules {
    Terrain terrain;
    HexMap map;
    int first_spare, unit_count;
    Entry entry[UNIT_COUNT];
} Rules;

/* A unit is spare while it has no men. */
extern const Domain UNITS, PLACES, TARGETS;

/* It reads nothing from its scenario. Given the id of another system, a copy can load that system's
 * documents. */
extern const System KIT_SYSTEM;

static inline const Rules *rules_of(const Trial *trial)
{
    return trial->world->rules;
}

/* ELEMENT(trial, "name", "value", ...) is an element with these attributes. */
#define ELEMENT(trial, ...)                                          \
    (&(Node){.name = "element",                                      \
             .attributes = (const char *const[]){__VA_ARGS__, NULL}, \
             .document = (trial)->world->scenario->document})

/* Runs `work` with a loader. Returns why it failed, or "", which lasts until the next call. */
const char *loading(Trial *trial, void (*work)(Loader *loader, void *data), void *data);

#endif
