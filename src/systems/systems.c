/* The rule systems that are linked in. */
#include "systems/systems.h"

#include "systems/bot/bot.h"

#include <string.h>

const System *const SYSTEMS[] = {
    &DESPAIR_SYSTEM, &VERDUN_SYSTEM, &FLANDERS_SYSTEM, &DBA_SYSTEM, &BATTLES_SYSTEM, NULL,
};

const System *system_find(const char *id, Line *why)
{
    char key[KEY_SIZE];
    Nearest nearest = {key, NULL, 0};
    int count = 0;

    text_fold(id, key);
    if (strcmp(key, BOT_SYSTEM.id) == 0)
        return &BOT_SYSTEM;
    for (; SYSTEMS[count]; count++) {
        if (strcmp(SYSTEMS[count]->id, key) == 0)
            return SYSTEMS[count];
        nearest_offer(&nearest, SYSTEMS[count]->id);
    }
    refuse(why, "There is no system \"%s\". The systems are ", id);
    for (int i = 0; i < count; i++)
        line_add_item(why, SYSTEMS[i]->id, i, count, "and");
    line_add(why, ".");
    nearest_suggest(&nearest, why);
    return NULL;
}

Library *systems_library_new(const char *tables_folder)
{
    Library *library = library_new(tables_folder);

    library_assign_kind(library, BOT_SYSTEM.scenario_kind, BOT_SYSTEM.id);
    library_assign_kind(library, "part", BOT_SYSTEM.id);
    return library;
}
