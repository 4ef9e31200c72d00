/* Where the two modes part: each fact is measured or asked, and each deed done or left to the
 * table. */
#include "systems/verdun/rules/rules.h"

const char VERDUN_GAIN_QUESTION[] =
    "How many hexes nearer to Verdun is the nearest German unit than the nearest was as "
    "the turn began (0 if no nearer)?";
const char VERDUN_NEAREST_QUESTION[] =
    "How many hexes from Verdun is the nearest German unit (0 if one is in it)?";
const char VERDUN_FORTS_QUESTION[] = "How many forts were last entered by the Germans?";

int verdun_reporter(const Position *at, int side)
{
    return refereeing(at) ? REFEREE : side;
}

int verdun_spearhead(const Position *at)
{
    return refereeing(at) ? battle_of(at)->nearest : verdun_nearest_german(at);
}

int verdun_german_forts(const Position *at)
{
    return refereeing(at) ? battle_of(at)->forts : verdun_forts_on_map(at);
}

/* VH8: judged by whichever unit is nearest Verdun, before and after. */
int verdun_gain(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        return max_int(0, battle_of(at)->nearest - verdun_nearest_german(at));
    if (!in_use(at, USE_PROLONGED))
        return 0;
    return ask(ruling, GERMAN, (Type)NUMBER(0, 20), "%s", VERDUN_GAIN_QUESTION);
}

bool verdun_has_fallen(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        return verdun_nearest_german(at) == 0;
    if (variants_only(at))
        return false;
    edit_battle(ruling)->nearest =
        ask(ruling, GERMAN, (Type)NUMBER(0, 40), "%s", VERDUN_NEAREST_QUESTION);
    if (battle_of(at)->nearest == 0)
        return true;
    edit_battle(ruling)->forts =
        ask(ruling, GERMAN, (Type)NUMBER(0, rules_of(at)->fort_count), "%s", VERDUN_FORTS_QUESTION);
    return false;
}

/* VH18: every hex round the defenders holds or touches an attacker. */
bool verdun_surrounded(const Position *at, const Engagement *fight)
{
    if (refereeing(at))
        return fight->terms.flags & FIGHT_SURROUNDED;
    EACH_NEIGHBOUR (next, at, fight->terms.hex) {
        bool covered = false;

        for (int i = 0; i < fight->attackers.count && !covered; i++)
            covered = distances_from(at, next)[unit_of(at, fight->attackers.unit[i])->hex] <= 1;
        if (!covered)
            return false;
    }
    return true;
}

bool verdun_seems_quiet(const Position *at, const Survey *survey, const Unit *unit)
{
    return refereeing(at) || verdun_enemy_neighbours(at, survey, unit->side, unit->hex) == 0;
}

bool verdun_confirm_quiet(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;

    return !refereeing(at) ||
           ask(ruling, unit_of(at, unit)->side, (Type)FLAG,
               "Did %s stay still, with no enemy beside it?", verdun_name(at, unit));
}

bool verdun_gun_has_target(const Position *at, const Survey *survey, const Unit *gun, bool reply)
{
    int targets[HEXES_LIMIT];

    return refereeing(at) || verdun_targets(at, survey, gun, reply, targets) > 0;
}

bool verdun_has_target(const Position *at, int unit, Line *why)
{
    Survey survey;

    if (!verdun_may_assault(at, unit, why))
        return false;
    if (refereeing(at))
        return true;
    verdun_survey(at, &survey);
    return verdun_other_target(at, &survey, unit, NONE) != NONE ||
           refuse(why, "%s has no hex to assault.", verdun_name(at, unit));
}

int verdun_ways_in(const Position *at, const int *leaders, int count)
{
    int hexes[HEXES_LIMIT];
    int ways = 0;
    Survey survey;

    if (count == 0 || refereeing(at))
        return min_int(count, 1);
    verdun_survey(at, &survey);
    for (int i = 0; i < count; i++)
        ways += verdun_open_entries(at, &survey, leaders[i], hexes);
    return ways;
}

/* The entry hex with room that is nearest the enemy, or NONE. */
static int usual_entry(const Position *at, const Survey *survey, int unit)
{
    int hexes[HEXES_LIMIT];
    int best = NONE;
    int best_distance = FAR + 1;

    for (int i = 0, count = verdun_open_entries(at, survey, unit, hexes); i < count; i++) {
        int distance = FAR;

        EACH_HEX (other, at)
            if (holds_enemy(survey, unit_of(at, unit)->side, other))
                distance = min_int(distance, distances_from(at, hexes[i])[other]);
        if (distance < best_distance) {
            best = hexes[i];
            best_distance = distance;
        }
    }
    return best;
}

void verdun_arrive(Ruling *ruling, int leader)
{
    const Position *at = &ruling->at;
    int hex = NONE;
    int room = UNITS_LIMIT;
    Survey survey;
    Party party;

    if (!refereeing(at)) {
        verdun_survey(at, &survey);
        hex = usual_entry(at, &survey, leader);
        if (hex == NONE)
            return;
        room = verdun_room(at, &survey, unit_of(at, leader)->side, hex);
    }
    verdun_gather_draft(at, leader, room, &party);
    verdun_bring_on(ruling, &party, hex);
}

/* Once a scenario is set up for a real table, the program forgets where its units stand. */
void verdun_hand_over_map(Ruling *ruling)
{
    if (!refereeing(&ruling->at))
        return;
    edit_battle(ruling)->forts = verdun_forts_on_map(&ruling->at);
    EACH_UNIT (i, &ruling->at) {
        edit_unit(ruling, i)->hex = NONE;
        edit_unit(ruling, i)->placed = false;
    }
}

/* VH23: the computer cannot move counters on a real table, so it gives orders in words. */
void verdun_call_for_orders(Ruling *ruling, int side)
{
    if (refereeing(&ruling->at))
        push_step(ruling, routine_step(STEP_ORDERS, side, 0));
}

/* On a real table each hex's fire has fallen as it was reported. */
void verdun_fire_laid_guns(Ruling *ruling, int side, Firing firing)
{
    if (refereeing(&ruling->at))
        return;
    EACH_UNIT (i, &ruling->at)
        if (unit_of(&ruling->at, i)->target != NONE)
            verdun_discharge(ruling, i, firing);
    push_step(ruling, (Step){STEP_SHELL, side});
}

void verdun_drive_back(Ruling *ruling, int side, int hex)
{
    push_step(ruling, refereeing(&ruling->at) ? (Step){STEP_TRAPPED, side}
                                              : routine_step(STEP_RETREAT, side, hex));
}

void verdun_offer_advance(Ruling *ruling, int side, int hex)
{
    if (!refereeing(&ruling->at))
        push_step(ruling, routine_step(STEP_ADVANCE, side, hex));
}
