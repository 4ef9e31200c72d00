/* Sets of things that have names. */
#include "core/engine/system.h"

#include <string.h>

static int count_sides(const World *world)
{
    (void)world;
    return SIDES;
}

static int count_deciders(const World *world)
{
    return count_sides(world) + 1;
}

static const char *decider_id(const World *world, int side)
{
    return side == REFEREE ? "referee" : world->system->sides[side];
}

static const char *decider_title(const Position *at, int side)
{
    return side_title(at->world, side);
}

static int count_steps(const World *world)
{
    return world->system->step_count;
}

static const char *step_id(const World *world, int type)
{
    return world->system->steps[type].name;
}

const Domain SIDE_DOMAIN = {"side", NULL, count_sides, decider_id, decider_title, NULL};
const Domain DECIDER_DOMAIN = {"decider", NULL, count_deciders, decider_id, decider_title, NULL};
const Domain STEP_DOMAIN = {"step", NULL, count_steps, step_id, NULL, NULL};

int domain_count(const World *world, const Domain *domain)
{
    int count = 0;

    if (!domain)
        return 0;
    if (!domain->words)
        return domain->count(world);
    while (domain->words[count])
        count++;
    return count;
}

static bool is_member(const World *world, const Domain *domain, int member)
{
    return member >= 0 && member < domain_count(world, domain);
}

static const char *member_id(const World *world, const Domain *domain, int member)
{
    const char *id = domain->words ? domain->words[member] : domain->id(world, member);

    return id ? id : "";
}

const char *domain_id(const World *world, const Domain *domain, int member)
{
    return is_member(world, domain, member) ? member_id(world, domain, member) : "none";
}

const char *domain_title(const Position *at, const Domain *domain, int member)
{
    if (!is_member(at->world, domain, member))
        return "none";

    const char *title = domain->title && at->state ? domain->title(at, member) : NULL;

    return title && *title ? title : member_id(at->world, domain, member);
}

bool domain_known(const Position *at, const Domain *domain, int viewer, int member)
{
    return is_member(at->world, domain, member) &&
           (!domain->known || domain->known(at, viewer, member));
}

int domain_find(const World *world, const Domain *domain, const char *id)
{
    char key[KEY_SIZE];
    int count = domain_count(world, domain);

    text_fold(id, key);
    for (int member = 0; *key && member < count; member++)
        if (strcmp(member_id(world, domain, member), key) == 0)
            return member;
    return NONE;
}
