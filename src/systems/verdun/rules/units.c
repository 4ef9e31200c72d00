/* Picks out the units that an order means, and keeps count of what befalls them. */
#include "systems/verdun/rules/rules.h"

bool verdun_in_party(const Party *party, int unit)
{
    for (int i = 0; i < party->count; i++)
        if (party->unit[i] == unit)
            return true;
    return false;
}

static bool explain_absence(const Position *at, int force, int side, Line *why)
{
    static const char *const whereabouts[] = {
        [ABSENT] = "is not in this game", [HELD_BACK] = "has not been committed",
        [DUE] = "has yet to arrive",      [ON_MAP] = "belongs to the other side",
        [RESTING] = "is resting",         [ELIMINATED] = "has been eliminated",
    };

    if (verdun_force_unit(at, force) != NONE)
        return refuse(why, "%s %s.", verdun_name(at, force),
                      whereabouts[unit_of(at, force)->status]);
    return refuse(why, "%s has no %s units%s.", verdun_name(at, force), verdun_nationality(side),
                  verdun_force_hex(at, force) == NONE ? " on the map" : "");
}

bool verdun_gather_more(const Position *at, int force, int side, Ability *test, Party *party,
                        Line *why)
{
    bool single = verdun_force_unit(at, force) != NONE;
    int formation = verdun_force_formation(at, force);
    int hex = verdun_force_hex(at, force);
    int end = single ? force + 1 : rules_of(at)->unit_count;
    int first = NONE;
    bool found = false;

    for (int i = single ? force : 0; i < end; i++) {
        const Unit *unit = unit_of(at, i);

        if (!in_play_for(unit, side) || (hex != NONE && unit->hex != hex) ||
            (formation != NONE && unit->formation != formation))
            continue;
        if (first == NONE)
            first = i;
        if (test && !test(at, i, NULL))
            continue;
        found = true;
        if (!verdun_in_party(party, i))
            enlist(party, i);
    }
    if (found)
        return true;
    return first != NONE && test ? test(at, first, why) : explain_absence(at, force, side, why);
}

bool verdun_gather(const Position *at, int force, int side, Ability *test, Party *party, Line *why)
{
    party->count = 0;
    return verdun_gather_more(at, force, side, test, party, why);
}

int verdun_first(const Position *at, int force, int side, Ability *test, Line *why)
{
    Party party;

    return verdun_gather(at, force, side, test, &party, why) ? party.unit[0] : NONE;
}

bool verdun_alike(const Unit *a, const Unit *b)
{
    return a->hex == b->hex && a->arm == b->arm && a->demoralized == b->demoralized &&
           a->decimated == b->decimated && a->mark == b->mark && a->balked == b->balked &&
           a->moved == b->moved && a->points == b->points && a->side == b->side &&
           (a->hex != NONE || a->formation == b->formation);
}

bool verdun_take(const Position *at, int force, int count, Ability *test, Party *party, Line *why)
{
    if (count == NONE)
        return true;
    if (verdun_force_unit(at, force) != NONE) {
        for (int i = 0; i < rules_of(at)->unit_count && party->count < count; i++)
            if (!verdun_in_party(party, i) &&
                unit_of(at, i)->status == unit_of(at, force)->status &&
                verdun_alike(unit_of(at, i), unit_of(at, force)) && (!test || test(at, i, NULL)))
                enlist(party, i);
    }
    if (party->count < count)
        return refuse(why, "%s can bring only %d, not %d.", verdun_name(at, force), party->count,
                      count);
    party->count = count;
    return true;
}

int verdun_force_side(const Position *at, int force)
{
    int formation = verdun_force_formation(at, force);
    int hex = verdun_force_hex(at, force);

    if (formation != NONE)
        return formation_of(at, formation)->side;
    if (hex == NONE)
        return unit_of(at, force)->side;
    EACH_COUNTER (unit, at)
        if (unit->hex == hex)
            return unit->side;
    return NONE;
}

bool verdun_own_force(const Position *at, int force)
{
    return verdun_first(at, force, acting_side(at), NULL, NULL) != NONE;
}

int verdun_leaders(const Position *at, int side, Ability *test, int *leaders)
{
    const Unit *units = battle_of(at)->units;
    bool led[HEXES_LIMIT + 1] = {0}; /* by hex + 1, so that most units need no search */
    int count = 0;

    EACH_UNIT (i, at) {
        if (!in_play_for(&units[i], side) || !test(at, i, NULL))
            continue;

        int other = led[units[i].hex + 1] ? count - 1 : NONE;

        while (other >= 0 && !verdun_alike(&units[leaders[other]], &units[i]))
            other--;
        if (other < 0)
            leaders[count++] = i;
        led[units[i].hex + 1] = true;
    }
    return count;
}

int verdun_distinct(const Position *at, int *units, int count,
                    bool (*same)(const Unit *, const Unit *))
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        int other = 0;

        while (other < kept && !same(unit_of(at, units[other]), unit_of(at, units[i])))
            other++;
        if (other == kept)
            units[kept++] = units[i];
    }
    return kept;
}

int verdun_unordered(const Position *at, int side, int *formations)
{
    int count = 0;

    EACH_FORMATION (i, at)
        if (formation_of(at, i)->side == side && formation_of(at, i)->order == NONE &&
            verdun_first(at, verdun_formation_force(at, i), side, NULL, NULL) != NONE)
            formations[count++] = i;
    return count;
}

void verdun_with_role(const Position *at, int side, int role, Party *party)
{
    party->count = 0;
    EACH_UNIT (i, at)
        if (unit_of(at, i)->role == role && in_play_for(unit_of(at, i), side))
            enlist(party, i);
}

int verdun_party_strength(const Position *at, const Party *party)
{
    int strength = 0;

    EACH_IN_PARTY (unit, at, party)
        strength += strength_of(at, unit);
    return strength;
}

Line verdun_party_name(const Position *at, const Party *party)
{
    int battalions = 0;
    Line name = {0};

    EACH_IN_PARTY (unit, at, party)
        battalions += unit->arm == BATTALION;
    if (party->count == 1)
        line_add(&name, "%s", verdun_name(at, party->unit[0]));
    else
        line_add(&name, "%d %s", party->count,
                 battalions == party->count ? "battalions"
                 : battalions               ? "units"
                                            : "batteries");
    return name;
}

Line verdun_roll_call(const Position *at, const Party *party)
{
    Line names = {0};

    for (int i = 0; i < party->count; i++)
        line_add_item(&names, verdun_name(at, party->unit[i]), i, party->count, "and");
    return names;
}

int verdun_count_status(const Position *at, int side, int status)
{
    int count = 0;

    EACH_COUNTER (unit, at)
        count += unit->side == side && unit->status == status;
    return count;
}

/* V5: a decimated unit counts while it rests. VH2: not once it is eliminated. */
int verdun_decimated(const Position *at, int side)
{
    int count = variants_only(at) ? battle_of(at)->armies[side].decimated : 0;

    EACH_COUNTER (unit, at)
        count += unit->decimated && unit->side == side && unit->status != ELIMINATED &&
                 unit->status != ABSENT;
    return count;
}

/* V2 to V4, VH2. */
bool verdun_may_decimate(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);
    int limit = verdun_decimation_limit(at, unit->side, today(at));

    if (unit->arm != BATTALION)
        return refuse(why, "Only battalions are decimated (VH2).");
    if (unit->decimated)
        return refuse(why, "%s is already decimated (V4).", verdun_name(at, index));
    if (verdun_decimated(at, unit->side) >= limit)
        return refuse(why, "The limit of %d decimated is reached (V3).", limit);
    return true;
}

void verdun_lift(Unit *unit, Status status)
{
    unit->status = (int)status;
    unit->hex = NONE;
    unit->placed = false;
    unit->role = ROLE_IDLE;
    unit->pledged = unit->points = 0;

    /* Shells that are already in the air still land. */
    if (unit->shot == 0)
        unit->target = NONE;
}

void verdun_eliminate(Ruling *ruling, int unit, const char *rule)
{
    EMIT(ruling, EVERYONE, "loss", rule, "{unit} is eliminated.", unit);
    verdun_lift(edit_unit(ruling, unit), ELIMINATED);
}

bool verdun_is_prize(const Position *at, int side, int hex)
{
    int terrain = terrain_at(at, hex);

    return (terrain == FORT || terrain == CITY) && ground_of(at, hex)->holder != side;
}

/* VH21: a fort belongs to whoever entered it last. */
void verdun_enter(Ruling *ruling, int side, int hex)
{
    if (!verdun_is_prize(&ruling->at, side, hex))
        return;
    edit_ground(ruling, hex)->holder = side;
    EMIT(ruling, EVERYONE, "capture", "VH21", "The {side:side} take {hex}.", side, hex);
}
