/* Stands as players speak of them: by battalion or side, and then by kind, as in "essex lmg". */
#include "systems/dba/state.h"

#include "core/grammar/grammar.h"

#include <string.h>

typedef enum Sort { MACHINE_GUN, GUN, TANK, COMPANY, COMMAND_STAND } Sort;

static const Domain SORT =
    WORDS_ALSO("sort",
               "machine-gun: mg; gun: battery, artillery; company: squadron, stand, rifle; "
               "command: command stand, commander, hq",
               "machine-gun", "gun", "tank", "company", "command");

static const int FAMILIES[] = {
    [MACHINE_GUN] = 1 << LMG | 1 << HMG | 1 << CAVALRY_HMG | 1 << WAGON_MG,
    [GUN] = BATTERIES,
    [TANK] = TANKS,
    [COMPANY] = RIFLES | 1 << CAVALRY | 1 << COSSACK,
    [COMMAND_STAND] = ANY_TROOPS,
};

typedef struct Description {
    int battalion, side; /* one or the other, or neither for anyone's */
    int family;
    bool commands, several;
} Description;

/* A small word may be part of a battalion's name, but does not name it. */
static int battalion_called(const Position *at, const char *key)
{
    enum { NAME_LEAST = 3 };

    if ((strlen(key) < NAME_LEAST && domain_find(at->world, &DBA_BATTALION, key) == NONE) ||
        strcmp(key, "the") == 0 || strcmp(key, "and") == 0)
        return NONE;
    return domain_called(at, &DBA_BATTALION, REFEREE, key);
}

static bool read_kind(const Position *at, const char *key, Description *it)
{
    int sort = domain_called(at, &SORT, REFEREE, key);
    int troop = sort == NONE ? domain_called(at, &DBA_TROOP, REFEREE, key) : NONE;

    if (sort == NONE && troop == NONE)
        return false;
    it->family = sort == NONE ? 1 << troop : FAMILIES[sort];
    it->commands = sort == COMMAND_STAND;
    it->several = key[strlen(key) - 1] == 's' || strstr(key, "artillery") ||
                  (it->family & FAMILIES[COMPANY] && sort == NONE);
    return true;
}

static bool read_description(const Position *at, const char *key, Description *it)
{
    char owner[KEY_SIZE];

    for (const char *gap = key; (gap = strchr(gap, '-')); gap++) {
        memcpy(owner, key, (size_t)(gap - key));
        owner[gap - key] = '\0';
        if (!read_kind(at, gap + 1, it))
            continue;
        it->side = domain_called(at, &SIDE_DOMAIN, REFEREE, owner);
        it->battalion = it->side == NONE ? battalion_called(at, owner) : NONE;
        if (it->battalion != NONE || it->side != NONE)
            return true;
    }

    /* "The tanks" and "the mortar" need no owner while only one battalion has any. */
    int sort = domain_called(at, &SORT, REFEREE, key);

    it->side = it->battalion = NONE;
    return sort != COMPANY && sort != COMMAND_STAND && read_kind(at, key, it);
}

static bool answers_to(const Position *at, int stand, const Description *it)
{
    return dba_deployed(at, stand) &&
           (dba_battalion_of(at, stand) == it->battalion || dba_side(at, stand) == it->side ||
            (it->battalion == NONE && it->side == NONE)) &&
           (dba_is(at, stand, it->family) || among(dba_stand(at, stand)->troop, it->family)) &&
           (!it->commands || dba_leader(at, stand) == stand);
}

/* One that has not yet fought or been fired on; a company before its supports; a leader last. */
static int preference(const Position *at, int stand)
{
    return 4 * !dba_stand(at, stand)->spent + 2 * dba_is(at, stand, CHARGERS | BATTERIES) +
           (dba_leader(at, stand) != stand);
}

/* NONE if no stand answers, or if those of two battalions do. */
static int likeliest(const Position *at, const Description *it)
{
    int best = NONE;

    EACH_STAND (stand, dba_everyone(at)) {
        if (!answers_to(at, stand, it))
            continue;
        if (best != NONE && dba_battalion_of(at, best) != dba_battalion_of(at, stand))
            return NONE;
        if (best == NONE || preference(at, stand) > preference(at, best))
            best = stand;
    }
    return best;
}

int dba_describe_stand(const Position *at, const char *key, int members[DESCRIBED_LIMIT])
{
    Description it = {battalion_called(at, key), NONE, ANY_TROOPS};

    if (it.battalion == NONE && !read_description(at, key, &it))
        return 0;
    members[0] = likeliest(at, &it);
    return members[0] != NONE;
}

int dba_describe_unit(const Position *at, const char *key, int members[DESCRIBED_LIMIT])
{
    Description it;

    if (battalion_called(at, key) != NONE || !read_description(at, key, &it) ||
        (members[0] = likeliest(at, &it)) == NONE)
        return 0;
    if (!it.several)
        return 1;

    int unit = dba_battalion_unit(at, dba_battalion_of(at, members[0]));
    int count = 0, others = 0;

    EACH_STAND (stand, dba_span(at, unit)) {
        if (!answers_to(at, stand, &it))
            others += dba_deployed(at, stand) && dba_troop(at, stand) != OBSERVER;
        else if (count++ < DESCRIBED_LIMIT)
            members[count - 1] = stand;
    }
    if (others > 0)
        return count <= DESCRIBED_LIMIT ? count : 0;
    members[0] = unit;
    return 1;
}

bool dba_check_description(const Position *at, const char *text, Line *why)
{
    int stands[BATTALIONS_LIMIT], count = 0;
    char key[KEY_SIZE];
    Description it;

    text_fold(text, key);
    if (!read_description(at, key, &it) || it.side == NONE ||
        domain_match(at, &DBA_UNIT, REFEREE, text, NULL) != NONE)
        return true;
    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        int stand = likeliest(at, &(Description){i, NONE, it.family, it.commands});

        if (stand != NONE && dba_side(at, stand) == it.side)
            stands[count++] = stand;
    }
    if (count < 2)
        return true;
    refuse(why, "\"%s\" could be ", text);
    for (int i = 0; i < count; i++) {
        line_add_item(why, dba_label(at, stands[i]), i, count, "or");
        line_add(why, " of %s", dba_battalion_name(at, dba_battalion_of(at, stands[i])));
    }
    line_add(why, ". Give the stand's id, or its battalion and kind.");
    return false;
}
