/* Sets of things that have names. */
#include "core/model/state.h"
#include "core/model/world.h"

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
    return side == REFEREE ? "referee" : world->terms.sides[side];
}

static const char *decider_title(const Position *at, int side)
{
    return side_title(at->world, side);
}

static int count_steps(const World *world)
{
    return world->terms.step_count;
}

static const char *step_id(const World *world, int type)
{
    return world->terms.steps[type].name;
}

const Domain SIDE_DOMAIN = {"side", NULL, count_sides, decider_id, decider_title, NULL};
const Domain DECIDER_DOMAIN = {"decider", NULL, count_deciders, decider_id, decider_title, NULL};
const Domain STEP_DOMAIN = {"step", NULL, count_steps, step_id, NULL, NULL};

static int array_count(const World *world, const Members *members)
{
    return *(const int *)((const char *)world->rules + members->count);
}

static const char *member_string(const World *world, const Members *members, int member,
                                 ptrdiff_t offset)
{
    const char *array = (const char *)world->rules + members->array;

    if (members->allocated)
        memcpy(&array, array, sizeof(const char *));
    return *(const char *const *)(array + (size_t)member * members->stride + offset);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as parts are nested. */
int domain_count(const World *world, const Domain *domain)
{
    int count = 0;

    if (!domain)
        return 0;
    if (domain->members.stride)
        return array_count(world, &domain->members);
    if (domain->count)
        return domain->count(world);
    for (const Domain *const *part = domain->parts; part && *part; part++)
        count += domain_count(world, *part);
    while (domain->words && domain->words[count])
        count++;
    return count;
}

/* The domain without parts to which a member belongs, with `member` changed to its number there;
 * NULL if it is no member. */
static const Domain *home_of(const World *world, const Domain *domain, int *member)
{
    if (!domain || *member < 0)
        return NULL;
    while (domain->parts) {
        const Domain *const *part = domain->parts;

        for (int count; part[1] && *member >= (count = domain_count(world, *part)); part++)
            *member -= count;
        domain = *part;
    }
    return *member < domain_count(world, domain) ? domain : NULL;
}

static const char *member_id(const World *world, const Domain *home, int member)
{
    const char *id = home->words ? home->words[member]
                     : home->id  ? home->id(world, member)
                                 : member_string(world, &home->members, member, home->members.id);

    return id ? id : "";
}

static bool has_array_titles(const Domain *domain)
{
    return domain->members.stride && domain->members.title != NONE;
}

const char *domain_id(const World *world, const Domain *domain, int member)
{
    const Domain *home = home_of(world, domain, &member);

    return home ? member_id(world, home, member) : "none";
}

const char *domain_title(const Position *at, const Domain *domain, int member)
{
    const Domain *home = home_of(at->world, domain, &member);

    if (!home)
        return "none";

    const char *title = home->title && at->state ? home->title(at, member) : NULL;

    if (home->title_if_known && at->state)
        title = home->title_if_known(at, home, member);
    if ((!title || !*title) && at->state && has_array_titles(home))
        title = member_string(at->world, &home->members, member, home->members.title);
    return title && *title ? title : member_id(at->world, home, member);
}

static __attribute__((noinline)) bool known_at_home(const Position *at, const Domain *domain,
                                                    int viewer, int member)
{
    const Domain *home = home_of(at->world, domain, &member);

    if (home && home->title_if_known)
        return home->title_if_known(at, home, member) != NULL;
    return home && (!home->known || home->known(at, viewer, member));
}

/* A doctrine asks this of every member in every loop, so an array takes the short way. */
bool domain_known(const Position *at, const Domain *domain, int viewer, int member)
{
    if (!domain || !domain->members.stride)
        return known_at_home(at, domain, viewer, member);
    return member >= 0 && member < array_count(at->world, &domain->members) &&
           (!domain->known || domain->known(at, viewer, member));
}

bool domain_has_titles(const Domain *domain)
{
    return domain->title || domain->title_if_known || domain->parts || has_array_titles(domain);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as parts are nested. */
bool domain_has_unknowns(const Domain *domain)
{
    for (const Domain *const *part = domain->parts; part && *part; part++)
        if (domain_has_unknowns(*part))
            return true;
    return domain->known || domain->title_if_known;
}

static int find_as_written(const char *const *words, const char *text, const char *key)
{
    char folded[KEY_SIZE];
    int alike = NONE;

    for (int member = 0; words[member]; member++) {
        if (strcmp(words[member], text) == 0)
            return member;
        text_fold(words[member], folded);
        if (alike == NONE && *key && strcmp(folded, key) == 0)
            alike = member;
    }
    return alike;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as parts are nested. */
static int find_key(const World *world, const Domain *domain, const char *key)
{
    int before = 0;

    for (const Domain *const *part = domain->parts; part && *part; part++) {
        int member = find_key(world, *part, key);

        if (member != NONE)
            return before + member;
        before += domain_count(world, *part);
    }
    for (int member = 0, count = domain->parts ? 0 : domain_count(world, domain); member < count;
         member++)
        if (strcmp(member_id(world, domain, member), key) == 0)
            return member;
    return NONE;
}

int domain_find(const World *world, const Domain *domain, const char *id)
{
    char key[KEY_SIZE];
    int count = domain_count(world, domain);

    text_fold(id, key);
    if (count > 0 && domain->as_written)
        return find_as_written(domain->words, id, key);
    return count > 0 && *key ? find_key(world, domain, key) : NONE;
}
