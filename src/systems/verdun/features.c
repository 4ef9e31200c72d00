/* What a doctrine may count on the map. */
#include "systems/verdun/appraisal.h"
#include "systems/verdun/referee/referee.h"

#include <string.h>

/* The parts of the notes. The first four are floods: each hex's steps from something. */
typedef enum Part {
    TO_ENEMY,
    TO_INFANTRY,
    TO_PRIZE,
    OPEN_WAY,
    SURVEY,
    SUMS,
    PRESSURE,
    APPRAISAL,
    RECKONING
} Part;

typedef struct Reckoning {
    AssaultOdds odds;
    int battalions;
} Reckoning;

/* The room in Scratch, each part made the first time that a decision needs it. */
typedef struct Notes {
    Survey survey;
    int steps[OPEN_WAY + 1][HEXES_LIMIT];
    int strength[HEXES_LIMIT], punch[HEXES_LIMIT], demoralized[HEXES_LIMIT], laid[HEXES_LIMIT];
    int massed[HEXES_LIMIT];
    int pressure[HEXES_LIMIT];
    Appraisal appraisal;
    Command reckoned; /* the attack that `reckoning` is of */
    Reckoning reckoning;
} Notes;

_Static_assert(sizeof(Notes) <= sizeof(int) * SCRATCH_INTS, "the notes must fit in Scratch");

static Notes *notes_of(const Probe *probe)
{
    Notes *notes = (Notes *)probe->scratch->data;

    if (scratch_lacks(probe, 1U << SURVEY))
        verdun_survey(probe->at, &notes->survey);
    return notes;
}

static const Survey *survey_of(const Probe *probe)
{
    return &notes_of(probe)->survey;
}

static const Notes *sums_of(const Probe *probe)
{
    const Position *at = probe->at;
    Notes *notes = notes_of(probe);

    if (!scratch_lacks(probe, 1U << SUMS))
        return notes;
    EACH_HEX (hex, at)
        notes->strength[hex] = notes->punch[hex] = notes->demoralized[hex] = notes->laid[hex] =
            notes->massed[hex] = 0;
    EACH_COUNTER (unit, at) {
        if (unit->hex == NONE)
            continue;
        notes->strength[unit->hex] += strength_of(at, unit);
        notes->demoralized[unit->hex] += unit->demoralized;
        if (unit->target != NONE && !unit->gas)
            notes->laid[unit->target] += firepower_of(at, unit);
        if (good_infantry(unit) && (unit->side != probe->side || !unit->fought))
            notes->punch[unit->hex] += strength_of(at, unit);
    }
    EACH_HEX (hex, at) {
        int side = notes->survey.hex[hex].side;

        if (notes->punch[hex] == 0)
            continue;
        EACH_NEIGHBOUR (next, at, hex)
            if (notes->survey.hex[next].side != side &&
                (notes->survey.hex[next].side != NONE || side != probe->side))
                notes->massed[next] += notes->punch[hex];
    }
    return notes;
}

static Appraisal *appraisal_of(const Probe *probe)
{
    Notes *notes = notes_of(probe);

    if (scratch_lacks(probe, 1U << APPRAISAL))
        verdun_appraise(probe->at, &notes->survey, probe->side, &notes->appraisal);
    return &notes->appraisal;
}

typedef bool HexTest(const Probe *probe, int hex);

static bool has_enemy(const Probe *probe, int hex)
{
    return holds_enemy(survey_of(probe), probe->side, hex);
}

static bool has_enemy_infantry(const Probe *probe, int hex)
{
    return has_enemy(probe, hex) && survey_of(probe)->hex[hex].good > 0;
}

static bool is_prize(const Probe *probe, int hex)
{
    return ground_of(probe->at, hex)->holder == enemy_of(probe->side);
}

/* From the nearest hex that passes the test. The open way keeps clear of our units and zones. */
static void flood(const Probe *probe, Part part, HexTest *test)
{
    Notes *notes = notes_of(probe);
    bool open[HEXES_LIMIT];
    int sources[HEXES_LIMIT];
    int count = 0;

    EACH_HEX (hex, probe->at) {
        if ((part == TO_PRIZE || notes->survey.hex[hex].side == enemy_of(probe->side)) &&
            test(probe, hex))
            sources[count++] = hex;
        if (part == OPEN_WAY)
            open[hex] = notes->survey.hex[hex].side != probe->side &&
                        !enemy_controls(&notes->survey, probe->side != FRENCH, hex);
    }
    if (part == OPEN_WAY)
        hex_flood(&rules_of(probe->at)->map.grid, sources, count, open, notes->steps[part]);
    else
        verdun_nearest_distances(probe->at, sources, count, notes->steps[part]);
}

static inline int steps_to(const Probe *probe, int hex, Part part, HexTest *test)
{
    if (scratch_lacks(probe, 1U << part))
        flood(probe, part, test);

    int steps = notes_of(probe)->steps[part][hex];

    return steps == HEX_UNREACHED ? FAR : steps;
}

/* ---- The position. */

MEASURE(turns_left, verdun_last_turn(at, 0) - at->state->turn)
MEASURE(lead, verdun_score(at) - verdun_german_win(at, 0))
MEASURE(forts_taken, verdun_german_forts(at))
MEASURE(snowing, battle_of(at)->snow)
MEASURE(no_retreat, verdun_retreat_forbidden(at, today(at)))
MEASURE(counterattacks_due, verdun_counterattacks_due(at))
MEASURE(assaults_left, verdun_assaults_left(at, side))
MEASURE(reserve_held, verdun_next_reserve(at, ON_RELEASE) != NONE)
MEASURE(began_at, battle_of(at)->nearest)
MEASURE(spearhead, verdun_nearest_german(at))
MEASURE(enemy_units, verdun_count_status(at, enemy_of(side), ON_MAP))
MEASURE(spare_battalions, verdun_spare(at, side).battalions)
MEASURE(spare_shells, verdun_spare(at, side).shells)
MEASURE(spare_flames, verdun_spare(at, side).flames)
MEASURE(spare_phosgene, verdun_spare(at, side).phosgene)

static int superiority(const Probe *probe)
{
    int battalions[SIDES] = {0};

    EACH_COUNTER (unit, probe->at)
        battalions[unit->side] += unit->status == ON_MAP && good_infantry(unit);
    return 100 * battalions[probe->side == FRENCH] / max_int(battalions[probe->side != FRENCH], 1);
}

static int days_left(const Probe *probe)
{
    const Position *at = probe->at;
    int turn = at->state->turn;

    while (turn <= verdun_last_turn(at, 0) &&
           date_of_turn(at, turn) < figures_of(at)->counterattacks_before)
        turn++;
    return turn - at->state->turn;
}

/* ---- Units. A stack or a formation is measured by its first unit. */

static const Unit *first_of(const Position *at, int force)
{
    static const Unit nobody = {.hex = NONE, .mark = NONE};
    int unit = verdun_force_unit(at, force);

    if (unit == NONE)
        unit = verdun_first(at, force, verdun_force_side(at, force), NULL, NULL);
    return unit == NONE ? &nobody : unit_of(at, unit);
}

MEASURE(unit_hex, first_of(at, member)->hex)
MEASURE(unit_arm, first_of(at, member)->arm)
MEASURE(unit_demoralized, first_of(at, member)->demoralized)
MEASURE(unit_decimated, first_of(at, member)->decimated)
MEASURE(unit_marked, first_of(at, member)->mark != NONE)
MEASURE(unit_balked, first_of(at, member)->balked)
MEASURE(unit_assaulted, first_of(at, member)->fought)
MEASURE(unit_range, arm_of(at, first_of(at, member))->range)

/* The enemy's units that a battery could reach from a hex. */
static int targets_from(const Probe *probe, const Unit *gun, int from)
{
    if (from == NONE)
        return 0;
    return verdun_enemies_within(appraisal_of(probe), from, arm_of(probe->at, gun)->range);
}

MEASURE(unit_targets, targets_from(probe, first_of(at, member), first_of(at, member)->hex))

static int count_in_formation(const Probe *probe, bool guns, bool demoralized)
{
    int count = 0;

    EACH_COUNTER (unit, probe->at)
        count += unit->formation == probe->member && unit->status == ON_MAP &&
                 (unit->arm != BATTALION) == guns && (guns || unit->demoralized == demoralized);
    return count;
}

MEASURE(formation_good, count_in_formation(probe, false, false))
MEASURE(formation_demoralized, count_in_formation(probe, false, true))
MEASURE(formation_guns, count_in_formation(probe, true, false))
MEASURE(formation_arm, first_of(at, verdun_formation_force(at, member))->arm)

/* ---- Hexes. */

MEASURE(to_verdun, rules_of(at)->home[FRENCH][member])
MEASURE(to_home, rules_of(at)->home[side == FRENCH][member])
MEASURE(distance, distances_from(at, member)[probe->parameter])
MEASURE(cover, going_at(at, member)->defence)
MEASURE(is_fort, terrain_at(at, member) == FORT)
MEASURE(prize, is_prize(probe, member))
MEASURE(enemy_held, has_enemy(probe, member))
MEASURE(units_in, survey_of(probe)->hex[member].units)
MEASURE(good_in, survey_of(probe)->hex[member].good)
MEASURE(steady_in, units_in(probe) - sums_of(probe)->demoralized[member])
MEASURE(defence_of, sums_of(probe)->strength[member] * cover(probe) / 100)
MEASURE(massed, sums_of(probe)->massed[member])
MEASURE(laid, sums_of(probe)->laid[member])
MEASURE(enemy_distance, steps_to(probe, member, TO_ENEMY, has_enemy))
MEASURE(infantry_distance, steps_to(probe, member, TO_INFANTRY, has_enemy_infantry))
MEASURE(prize_distance, steps_to(probe, member, TO_PRIZE, is_prize))
MEASURE(open_to_enemy, steps_to(probe, member, OPEN_WAY, has_enemy_infantry))
MEASURE(contact, verdun_enemy_neighbours(at, survey_of(probe), side, member))

MEASURE(hazard, verdun_hazard(appraisal_of(probe), member, STAKE_UNITS))
MEASURE(insecurity, verdun_hazard(appraisal_of(probe), member, STAKE_PRIZE))

static int guns_in(const Probe *probe)
{
    int guns = 0;

    EACH_IN_HEX (i, survey_of(probe), probe->member)
        guns += unit_of(probe->at, i)->arm != BATTALION;
    return guns;
}

/* Our battalions in good order that are in the hex or next to it. */
static int crowd_round(const Probe *probe, int hex)
{
    const Survey *survey = survey_of(probe);
    int count = survey->hex[hex].side == probe->side ? survey->hex[hex].good : 0;

    EACH_NEIGHBOUR (next, probe->at, hex)
        count += survey->hex[next].side == probe->side ? survey->hex[next].good : 0;
    return count;
}

MEASURE(crowd, crowd_round(probe, member))

static int pressure(const Probe *probe)
{
    enum { REACH = 3 };
    Notes *notes = notes_of(probe);

    if (scratch_lacks(probe, 1U << PRESSURE)) {
        EACH_HEX (hex, probe->at)
            notes->pressure[hex] = 0;
        EACH_HEX (from, probe->at) {
            const unsigned char *distances = distances_from(probe->at, from);

            if (!has_enemy_infantry(probe, from))
                continue;
            EACH_HEX (hex, probe->at)
                notes->pressure[hex] += distances[hex] <= REACH ? notes->survey.hex[from].good : 0;
        }
    }
    return notes->pressure[probe->member];
}

static int gaps(const Probe *probe)
{
    int count = 0;

    EACH_NEIGHBOUR (next, probe->at, probe->member) {
        int steps = steps_to(probe, next, OPEN_WAY, has_enemy_infantry);

        count += steps > 0 && steps <= rules_of(probe->at)->arms[BATTALION].move;
    }
    return count;
}

/* ---- Choices. */

MEASURE(moving, given_or(ARGS(Move, probe->choice)->count, 1))

static int retreating(const Probe *probe)
{
    const Move *move = ARGS(Move, probe->choice);
    int from = first_of(probe->at, move->force)->hex;

    return from != NONE && !is_given(move->counterattack) &&
           verdun_move_is_retreat(probe->at, probe->side, from, move->to);
}

static int company(const Probe *probe)
{
    const Move *move = ARGS(Move, probe->choice);
    const Unit *unit = first_of(probe->at, move->force);
    bool counted = good_infantry(unit) && distances_from(probe->at, move->to)[unit->hex] == 1;

    return crowd_round(probe, move->to) - (counted ? moving(probe) : 0);
}

static int prospect(const Probe *probe)
{
    const Position *at = probe->at;
    const Notes *notes = sums_of(probe);
    const Move *move = ARGS(Move, probe->choice);
    const Unit *unit = first_of(at, move->force);
    int brought = good_infantry(unit) && !unit->fought ? moving(probe) * strength_of(at, unit) : 0;
    int best = NONE;

    EACH_NEIGHBOUR (hex, at, move->to) {
        if (brought == 0 || !holds_enemy(&notes->survey, probe->side, hex))
            continue;

        Assault assault = {
            .attack = notes->massed[hex] + (distances_from(at, hex)[unit->hex] == 1 ? 0 : brought),
            .defence = notes->strength[hex],
            .terrain = terrain_at(at, hex),
            .demoralized = 2 * notes->demoralized[hex] >= notes->survey.hex[hex].units};

        best = max_int(best, verdun_assault_odds(at, &assault).column);
    }
    return best;
}

static Shift shift_of(const Probe *probe)
{
    const Move *move = ARGS(Move, probe->choice);

    return (Shift){first_of(probe->at, move->force), max_int(moving(probe), 1), move->to};
}

/* A formation with nobody on the map moves nothing. */
#define MEASURE_SHIFT(name, expression)                    \
    static int name(const Probe *probe)                    \
    {                                                      \
        Shift shift = shift_of(probe);                     \
                                                           \
        return shift.unit->hex == NONE ? 0 : (expression); \
    }

/* How much more of a hex's feature there is where the move ends than where it begins. */
static int rise_in(const Probe *probe, Shift shift, int (*measure)(const Probe *))
{
    Probe to = *probe, from = *probe;

    to.member = shift.to;
    from.member = shift.unit->hex;
    return measure(&to) - measure(&from);
}

MEASURE_SHIFT(nearer, -rise_in(probe, shift, distance))
MEASURE_SHIFT(closing, -rise_in(probe, shift, enemy_distance))
MEASURE_SHIFT(toward_verdun, -rise_in(probe, shift, to_verdun))
MEASURE_SHIFT(cover_gained, rise_in(probe, shift, cover))
MEASURE_SHIFT(company_gained, company(probe) - crowd_round(probe, shift.unit->hex))
MEASURE_SHIFT(stacking, rise_in(probe, shift, units_in) + shift.count)
MEASURE_SHIFT(promise, verdun_added_promise(appraisal_of(probe), shift, STAKE_UNITS))
MEASURE_SHIFT(storming, verdun_added_promise(appraisal_of(probe), shift, STAKE_PRIZE))
MEASURE_SHIFT(risk, verdun_added_hazard(appraisal_of(probe), shift, STAKE_UNITS))
MEASURE_SHIFT(uncovering, verdun_added_hazard(appraisal_of(probe), shift, STAKE_PRIZE))
MEASURE_SHIFT(bunching, verdun_added_bunching(appraisal_of(probe), shift))
MEASURE_SHIFT(field_of_fire, targets_from(probe, shift.unit, shift.to))

static int share_of_fire(const Probe *probe, Shelling least)
{
    const Fire *fire = ARGS(Fire, probe->choice);

    return verdun_share_of_fire(appraisal_of(probe), fire->hex, sums_of(probe)->laid[fire->hex],
                                firepower_of(probe->at, first_of(probe->at, fire->force)), least);
}

MEASURE(killing, share_of_fire(probe, SHELL_E))
MEASURE(shaking, share_of_fire(probe, SHELL_D))

static int column_with(const Probe *probe, int added)
{
    int hex = ARGS(Fire, probe->choice)->hex;

    return 1 + verdun_shelling_column(probe->at, sums_of(probe)->laid[hex] + added,
                                      terrain_at(probe->at, hex), battle_of(probe->at)->snow);
}

MEASURE(fire_column,
        column_with(probe, firepower_of(at, first_of(at, ARGS(Fire, probe->choice)->force))))
MEASURE(columns_gained, fire_column(probe) - column_with(probe, 0))

static Reckoning reckon_afresh(const Probe *probe)
{
    Engagement fight;

    if (!verdun_plan_attack(probe->at, survey_of(probe), probe->choice, &fight, NULL))
        return (Reckoning){0};

    Assault assault = verdun_size_up(probe->at, &fight);

    return (Reckoning){verdun_assault_odds(probe->at, &assault), fight.attackers.count};
}

/* A doctrine asks several things of each attack in turn, so the last is kept. */
static Reckoning reckon_attack(const Probe *probe)
{
    Notes *notes = notes_of(probe);

    if (scratch_lacks(probe, 1U << RECKONING) ||
        memcmp(&notes->reckoned, probe->choice, sizeof(Command)) != 0) {
        notes->reckoned = *probe->choice;
        notes->reckoning = reckon_afresh(probe);
    }
    return notes->reckoning;
}

MEASURE(attack_column, reckon_attack(probe).odds.column)
MEASURE(attack_bonus, -reckon_attack(probe).odds.modifier)
MEASURE(attack_battalions, reckon_attack(probe).battalions)

static Expectation expect(const Probe *probe)
{
    Engagement fight;

    if (!verdun_plan_attack(probe->at, survey_of(probe), probe->choice, &fight, NULL))
        return (Expectation){0};
    return verdun_expect(probe->at, survey_of(probe), &fight);
}

static int attack_profit(const Probe *probe)
{
    Expectation expected = expect(probe);

    return expected.kills - expected.costs;
}

MEASURE(attack_routs, expect(probe).routs)
MEASURE(attack_carries, expect(probe).carries)

const Feature VERDUN_FEATURES[] = {
    {"turns-left", "Turns to come after this one.", turns_left},
    {"lead", "The German score, less what he needs to win.", lead},
    {"superiority", "Our good battalions on the map, as a percentage of the enemy's.", superiority},
    {"forts", "Forts last entered by the Germans.", forts_taken},
    {"snow", "It is snowing.", snowing, FLAG},
    {"no-retreat", "French moves toward Verdun need a roll.", no_retreat, FLAG},
    {"counterattacks-due", "French assaults still owed.", counterattacks_due},
    {"days-left", "Turns in which to make them, this one included.", days_left},
    {"assaults-left", "Battalions that may still assault; 400 if any may.", assaults_left},
    {"reserve-held", "A German corps awaits release.", reserve_held, FLAG},
    {"began-at", "Hexes from Verdun to the nearest German as the turn began.", began_at},
    {"spearhead", "Hexes from Verdun to the nearest German now.", spearhead},
    {"enemy-units", "The enemy's units on the map.", enemy_units},
    {"spare-battalions", "Battalions that orders in words may still send to assault.",
     spare_battalions},
    {"spare-shells", "Batteries that they may still tell to fire.", spare_shells},
    {"spare-flames", "Flamethrowers that they may still commit.", spare_flames},
    {"spare-phosgene", "They may still call for phosgene.", spare_phosgene, FLAG},

    {"hex", "Where it stands.", unit_hex, NAMED(&VERDUN_HEXES), &VERDUN_FORCES},
    {"arm", "Battalion, field or heavy.", unit_arm, NAMED(&VERDUN_ARMS), &VERDUN_FORCES},
    {"demoralized", "It is demoralized.", unit_demoralized, FLAG, &VERDUN_FORCES},
    {"decimated", "It is decimated.", unit_decimated, FLAG, &VERDUN_FORCES},
    {"marked", "It has yet to face its first fight.", unit_marked, FLAG, &VERDUN_FORCES},
    {"balked", "It was refused a retreat this turn.", unit_balked, FLAG, &VERDUN_FORCES},
    {"assaulted", "It may not assault again this turn.", unit_assaulted, FLAG, &VERDUN_FORCES},
    {"range", "How far it fires.", unit_range, .of = &VERDUN_FORCES},
    {"targets", "Enemy units within its range.", unit_targets, .of = &VERDUN_FORCES},

    {"good", "Its battalions in good order.", formation_good, .of = &VERDUN_FORMATIONS},
    {"demoralized", "Its demoralized battalions.", formation_demoralized, .of = &VERDUN_FORMATIONS},
    {"guns", "Its batteries.", formation_guns, .of = &VERDUN_FORMATIONS},
    {"arm", "That of its first unit.", formation_arm, NAMED(&VERDUN_ARMS), &VERDUN_FORMATIONS},

    {"verdun", "Hexes to Verdun.", to_verdun, .of = &VERDUN_HEXES},
    {"home", "Hexes to this side's place of rest.", to_home, .of = &VERDUN_HEXES},
    {"distance", "Hexes to another hex.", distance, .of = &VERDUN_HEXES,
     .parameter = &VERDUN_HEXES},
    {"cover", "The terrain's defence, as a percentage.", cover, .of = &VERDUN_HEXES},
    {"fort", "It is a fort.", is_fort, FLAG, .of = &VERDUN_HEXES},
    {"prize", "It is a fort or Verdun, and the enemy entered it last.", prize, FLAG,
     .of = &VERDUN_HEXES},
    {"prize-distance", "Hexes to the nearest prize.", prize_distance, .of = &VERDUN_HEXES},
    {"enemy", "The enemy is in it.", enemy_held, FLAG, .of = &VERDUN_HEXES},
    {"units", "Units in it.", units_in, .of = &VERDUN_HEXES},
    {"steady", "Units in it that are not demoralized.", steady_in, .of = &VERDUN_HEXES},
    {"good", "Battalions in it that are in good order.", good_in, .of = &VERDUN_HEXES},
    {"guns", "Batteries in it.", guns_in, .of = &VERDUN_HEXES},
    {"defence", "Their strength, with the terrain.", defence_of, .of = &VERDUN_HEXES},
    {"massed", "Strength beside it that could assault it; the enemy's, if it is empty.", massed,
     .of = &VERDUN_HEXES},
    {"laid", "Factors laid on it.", laid, .of = &VERDUN_HEXES},
    {"contact", "Enemy hexes next to it.", contact, .of = &VERDUN_HEXES},
    {"crowd", "Our good battalions in it and next to it.", crowd, .of = &VERDUN_HEXES},
    {"pressure", "The enemy's good battalions within three hexes.", pressure, .of = &VERDUN_HEXES},
    {"enemy-distance", "Hexes to the nearest enemy.", enemy_distance, .of = &VERDUN_HEXES},
    {"danger", "Hexes to the nearest enemy infantry in good order.", infantry_distance,
     .of = &VERDUN_HEXES},
    {"open", "Hexes that such infantry would walk to get here, outside our zones; or 99.",
     open_to_enemy, .of = &VERDUN_HEXES},
    {"gaps", "Hexes next to it that are open to such infantry within one move.", gaps,
     .of = &VERDUN_HEXES},
    {"hazard", "Hundredths of a unit that we stand to lose there by assault.", hazard,
     .of = &VERDUN_HEXES},
    {"insecurity", "The chance in 100 that the enemy could take this fort or Verdun hex.",
     insecurity, .of = &VERDUN_HEXES},

    {"moving", "Units that move.", moving, .verbs = VERBS(&VERDUN_MOVE)},
    {"retreating", "The move needs a retreat roll.", retreating, FLAG,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"company", "Our other good battalions in and next to the hex moved to.", company,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"prospect", "The best assault column from there, with all who are in place; -1 if none.",
     prospect, .verbs = VERBS(&VERDUN_MOVE)},
    {"nearer", "Hexes gained toward another hex.", nearer, .verbs = VERBS(&VERDUN_MOVE),
     .parameter = &VERDUN_HEXES},
    {"closing", "Hexes gained toward the nearest enemy.", closing, .verbs = VERBS(&VERDUN_MOVE)},
    {"toward-verdun", "Hexes gained toward Verdun.", toward_verdun, .verbs = VERBS(&VERDUN_MOVE)},
    {"cover-gained", "The cover there, less that here.", cover_gained,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"company-gained", "The company there, less the crowd here.", company_gained,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"stacking", "Units in the new stack, less those that were in the old.", stacking,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"promise", "Hundredths of a unit that each mover adds to our assaults.", promise,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"storming", "What each adds to the chance in 100 of carrying a prize.", storming,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"risk", "What each adds to the hazard of the two hexes.", risk, .verbs = VERBS(&VERDUN_MOVE)},
    {"uncovering", "What each adds to their insecurity.", uncovering, .verbs = VERBS(&VERDUN_MOVE)},
    {"bunching", "What each adds to the mark that our stacks offer the enemy's guns.", bunching,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"field-of-fire", "Enemy units within its range from there.", field_of_fire,
     .verbs = VERBS(&VERDUN_MOVE)},
    {"killing", "This battery's share in the chance in 100 of eliminating each unit.", killing,
     .verbs = VERBS(&VERDUN_FIRE)},
    {"shaking", "The same for any hit.", shaking, .verbs = VERBS(&VERDUN_FIRE)},
    {"weight", "The bombardment column that the hex would come to, from 1; 0 if off the table.",
     fire_column, .verbs = VERBS(&VERDUN_FIRE)},
    {"columns-gained", "How many columns this battery adds.", columns_gained,
     .verbs = VERBS(&VERDUN_FIRE)},
    {"column", "The assault column after shifts: 0 for 1:2, 1 for 1:1, and so on.", attack_column,
     .verbs = VERBS(&VERDUN_ATTACK)},
    {"bonus", "What comes off the die.", attack_bonus, .verbs = VERBS(&VERDUN_ATTACK)},
    {"battalions", "Battalions that assault.", attack_battalions, .verbs = VERBS(&VERDUN_ATTACK)},
    {"profit", "The enemy's likely loss less ours, in hundredths of a unit.", attack_profit,
     .verbs = VERBS(&VERDUN_ATTACK)},
    {"routs", "The chance in 100 of a rout.", attack_routs, .verbs = VERBS(&VERDUN_ATTACK)},
    {"carries", "The chance in 100 that the defenders are routed or driven back.", attack_carries,
     .verbs = VERBS(&VERDUN_ATTACK)},
    {0},
};
