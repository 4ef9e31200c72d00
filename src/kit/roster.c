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

static int find_other(const Position *at, const Domain *roster, int name, int except)
{
    for (int member = 0, count = domain_count(at->world, roster); member < count; member++)
        if (member != except && domain_known(at, roster, REFEREE, member) &&
            roster_is_called(at, roster, member, name))
            return member;
    return NONE;
}

int roster_find(const Position *at, const Domain *roster, int name)
{
    return find_other(at, roster, name, NONE);
}

/* A spare's id counts too: it would hide the name as soon as that spare was used. */
bool roster_check_name(const Position *at, const Domain *roster, int name, int except, Line *why)
{
    const char *text = names_text(at->world->names, name);
    int by_id = domain_find(at->world, roster, text);

    if (find_other(at, roster, name, except) != NONE || (by_id != NONE && by_id != except))
        return refuse(why, "\"%s\" already names a %s. Choose another name.", text, roster->name);
    return true;
}

ARGUMENTS(Rename, unit, name);

static const Domain *renamed(const Command *command)
{
    return command->verb->args[ARG(Rename, unit)].type.domain;
}

bool roster_check_rename(const Position *at, const Command *command, Line *why)
{
    const Rename *rename = ARGS(Rename, command);
    const Renaming *renaming = command->verb->data;

    if (!renaming->name_at(at, rename->unit))
        return refuse(why, "%s has no name of its own.",
                      domain_title(at, renamed(command), rename->unit));
    return roster_check_name(at, renamed(command), rename->name, rename->unit, why);
}

void roster_rename(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Rename *rename = ARGS(Rename, command);
    const Renaming *renaming = command->verb->data;

    emit_text(ruling, EVERYONE, "rename", NULL, "%s is now called %s.",
              domain_title(at, renamed(command), rename->unit),
              names_text(at->world->names, rename->name));
    ((int *)ruling->state)[renaming->name_at(at, rename->unit) - (const int *)at->state] =
        rename->name;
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
