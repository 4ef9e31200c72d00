/* Finding a roster's members and spares, and naming them as a scenario loads. */
#include "kit/roster.h"

#include "kit/reading.h"

#include <string.h>

bool roster_is_called(const Position *at, const Domain *roster, int member, int name)
{
    char wanted[KEY_SIZE], title[KEY_SIZE];

    text_fold(names_text(at->world->names, name), wanted);
    text_fold(domain_title(at, roster, member), title);
    return strcmp(wanted, title) == 0 || strcmp(wanted, domain_id(at->world, roster, member)) == 0;
}

int roster_spare(const Position *at, const Domain *roster)
{
    int count = domain_count(at->world, roster);

    for (int member = 0; member < count; member++)
        if (!domain_known(at, roster, REFEREE, member))
            return member;
    return NONE;
}

const char *roster_spare_name(Loader *loader, const Domain *taken, const char *stem, int *serial)
{
    const char *name;

    do
        name = load_format(loader, "%s%d", stem, ++*serial);
    while (domain_find(load_world(loader), taken, name) != NONE);
    return name;
}

const char *roster_load_id(Loader *loader, const Node *node)
{
    const char *id = node_attribute(node, "id");

    return load_id_from(loader, id ? id : load_string(loader, node, "name"));
}

bool roster_takes_part(Loader *loader, const Node *node, int side)
{
    const World *world = load_world(loader);
    int level = side == world->side ? LEVEL_NORMAL : (int)world->level;

    return load_named_or(loader, node, "level", &LEVEL_DOMAIN, LEVEL_EASY) <= level;
}
