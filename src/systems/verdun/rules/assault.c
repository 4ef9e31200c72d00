/* Who may assault what (VH18), within the first day's limit (V11) and the French pledge (V8). */
#include "systems/verdun/rules/rules.h"

#include "kit/ranking.h"

bool verdun_may_assault(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    if (good_infantry(unit) && !unit->fought)
        return true;
    return why && refuse(why, "%s %s.", verdun_name(at, index),
                         unit->arm != BATTALION ? "is artillery, and never assaults (VH11)"
                         : unit->demoralized    ? "is demoralized, and cannot assault (VH14)"
                                                : "has already assaulted this turn (VH18)");
}

/* VH7: a battalion counts once, however often it attacks. */
static bool has_assaulted(const Unit *unit)
{
    return unit->fought || unit->routs > 0;
}

int verdun_assaults_left(const Position *at, int side)
{
    if (side != GERMAN || at->state->turn != 1 || !in_use(at, USE_FIRST_DAY))
        return UNITS_LIMIT;

    int left = verdun_first_day_limit(at, battle_of(at)->zwehl == ZWEHL_AGREED) -
               battle_of(at)->assaulting;

    EACH_COUNTER (unit, at)
        left -= unit->side == GERMAN && has_assaulted(unit);
    return max_int(left, 0);
}

bool verdun_check_first_day(const Position *at, int battalions, Line *why)
{
    int left = verdun_assaults_left(at, acting_side(at));

    return battalions <= left ||
           refuse(why, "Only %d more may assault on the first day, not %d (V11).%s", left,
                  battalions,
                  battle_of(at)->zwehl == ZWEHL_UNASKED ? " \"zwehl\" rolls for more." : "");
}

bool verdun_check_flame(const Position *at, Line *why)
{
    if (acting_side(at) != GERMAN)
        return refuse(why, "Only the Germans have flamethrowers (VH18).");
    return variants_only(at) || battle_of(at)->flames_used < verdun_flamethrowers(at, 0) ||
           refuse(why, "Every flamethrower has been used this turn (VH18).");
}

bool verdun_check_engagement(const Position *at, const Engagement *fight, Line *why)
{
    int fresh = 0;

    EACH_IN_PARTY (unit, at, &fight->attackers)
        fresh += !has_assaulted(unit);
    return verdun_check_first_day(at, fresh, why) &&
           (!(fight->terms.flags & FIGHT_FLAME) || verdun_check_flame(at, why));
}

/* A hex is assaulted once a turn, except by battalions that are following up a rout. */
bool verdun_can_strike(const Position *at, int unit, int hex)
{
    return verdun_may_assault(at, unit, NULL) &&
           distances_from(at, hex)[unit_of(at, unit)->hex] == 1 &&
           (!ground_of(at, hex)->assaulted || unit_of(at, unit)->routs > 0);
}

/* When only some go, those go first who must, or have nowhere else to attack, or are strongest. */
static int reluctance(const Position *at, const Survey *survey, const Unit *unit)
{
    return 1000 * (!unit->pledged && unit->routs == 0) +
           100 * verdun_enemy_neighbours(at, survey, unit->side, unit->hex) +
           50 * (unit->mark != NONE) - strength_of(at, unit);
}

void verdun_all_who_can_strike(const Position *at, const Survey *survey, int hex, Party *party)
{
    int side = decider(at);
    int keys[UNITS_LIMIT];

    party->count = 0;
    EACH_NEIGHBOUR (from, at, hex)
        EACH_IN_HEX (i, survey, from)
            if (survey->hex[from].side == side && verdun_can_strike(at, i, hex))
                rank_insert(party->unit, keys, party->count++, i,
                            reluctance(at, survey, unit_of(at, i)));
}

void verdun_keep_within_first_day(const Position *at, Party *party)
{
    int left = verdun_assaults_left(at, decider(at));
    int kept = 0;

    for (int i = 0; i < party->count; i++)
        if (has_assaulted(unit_of(at, party->unit[i])) || left-- > 0)
            party->unit[kept++] = party->unit[i];

    /* With nobody left, the party stays as it is, to be refused for the right reason. */
    party->count = kept > 0 ? kept : party->count;
}

int verdun_other_target(const Position *at, const Survey *survey, int index, int except)
{
    const Unit *unit = unit_of(at, index);

    EACH_NEIGHBOUR (hex, at, unit->hex)
        if (hex != except && holds_enemy(survey, unit->side, hex) &&
            verdun_can_strike(at, index, hex))
            return hex;
    return NONE;
}

/* V8, VH3: a hex is assaulted once, so a counterattacker who has no other cannot be left out. */
bool verdun_check_pledges(const Position *at, const Survey *survey, int hex, const Party *attackers,
                          Line *why)
{
    if (decider(at) != FRENCH)
        return true;
    EACH_NEIGHBOUR (from, at, hex)
        EACH_IN_HEX (i, survey, from)
            if (unit_of(at, i)->pledged && unit_of(at, i)->side == FRENCH &&
                verdun_can_strike(at, i, hex) && !verdun_in_party(attackers, i) &&
                verdun_other_target(at, survey, i, hex) == NONE)
                return refuse(why,
                              "%s moved to counterattack and has no other hex to assault, so it "
                              "must join in (V8).",
                              verdun_name(at, i));
    return true;
}
