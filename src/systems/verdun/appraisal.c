#include "systems/verdun/appraisal.h"

#include <string.h>

enum { FACES = 6, WHOLE = 100, ALL_ROUND = (1 << HEX_DIRECTIONS) - 1 };

static void add_units(const Position *at, Garrison *garrison, const Unit *unit, int count)
{
    garrison->units = (short)(garrison->units + count);
    garrison->guns = (short)(garrison->guns + (unit->arm != BATTALION ? count : 0));
    garrison->demoralized = (short)(garrison->demoralized + (unit->demoralized ? count : 0));
    garrison->strength = (short)(garrison->strength + count * strength_of(at, unit));
}

static void add_source(Sources *sources, int hex, int power, int range)
{
    Source *last = &sources->each[max_int(sources->count - 1, 0)];

    if (sources->count > 0 && last->hex == hex && last->range == range)
        last->power = (short)(last->power + power);
    else
        sources->each[sources->count++] = (Source){(short)hex, (short)power, (short)range};
}

static void note_unit(Appraisal *appraisal, const Unit *unit, bool assaulting)
{
    const Position *at = appraisal->at;
    const ArmRules *arm = arm_of(at, unit);
    Garrison *garrison = &appraisal->garrison[unit->hex];
    bool ours = unit->side == appraisal->side;

    if (!ours && garrison->units == 0)
        appraisal->enemy_hexes[appraisal->enemy_count++] = (short)unit->hex;
    add_units(at, garrison, unit, 1);
    if (unit->arm != BATTALION) {
        if (!ours || (!assaulting && !unit->moved && !unit->fired && unit->target == NONE))
            add_source(&appraisal->guns[unit->side], unit->hex, firepower_of(at, unit), arm->range);
    } else if (!unit->demoralized && !(ours && unit->fought)) {
        garrison->punch = (short)(garrison->punch + strength_of(at, unit));
        if (!ours || (assaulting ? unit->points > 0 : !unit->moved))
            add_source(&appraisal->infantry[unit->side], unit->hex, strength_of(at, unit),
                       arm->move);
    }
}

void verdun_appraise(const Position *at, const Survey *survey, int side, Appraisal *appraisal)
{
    size_t hexes = (size_t)rules_of(at)->map.count;
    bool assaulting = at_step(at, STEP_ASSAULT);

    appraisal->at = at;
    appraisal->survey = survey;
    appraisal->side = side;
    appraisal->walked = false;
    appraisal->shells = NONE;
    appraisal->enemy_count = 0;
    memset(appraisal->garrison, 0, hexes * sizeof *appraisal->garrison);
    memset(appraisal->menace, 0, hexes * sizeof *appraisal->menace);
    memset(appraisal->staying, 0, sizeof appraisal->staying);
    for (int each = 0; each < SIDES; each++)
        appraisal->infantry[each].count = appraisal->guns[each].count = 0;
    EACH_COUNTER (unit, at)
        if (unit->hex != NONE)
            note_unit(appraisal, unit, assaulting);
}

int verdun_enemies_within(const Appraisal *appraisal, int hex, int range)
{
    const unsigned char *distances = distances_from(appraisal->at, hex);
    int count = 0;

    for (int i = 0; i < appraisal->enemy_count; i++) {
        int other = appraisal->enemy_hexes[i];

        count += distances[other] <= range ? appraisal->garrison[other].units : 0;
    }
    return count;
}

/* ---- What can be brought against a hex. */

/* As VH13, for all the enemy's infantry at once. */
static void walk_enemy(Appraisal *appraisal)
{
    const Position *at = appraisal->at;
    const Survey *survey = appraisal->survey;
    int enemy = enemy_of(appraisal->side);
    int points = rules_of(at)->arms[BATTALION].move;
    unsigned char *walk = appraisal->walk;

    memset(walk, FAR, (size_t)rules_of(at)->map.count);
    for (int i = 0; i < appraisal->infantry[enemy].count; i++)
        walk[appraisal->infantry[enemy].each[i].hex] = 0;
    for (int spent = 0; spent < points; spent++) {
        EACH_HEX (from, at) {
            if (walk[from] != spent || (spent > 0 && enemy_controls(survey, enemy, from)))
                continue;
            EACH_NEIGHBOUR (to, at, from) {
                int total = spent + going_at(at, to)->cost;

                if (total < walk[to] && total <= points && !holds_enemy(survey, enemy, to) &&
                    !(enemy_controls(survey, enemy, from) && enemy_controls(survey, enemy, to) &&
                      survey->hex[to].units == 0))
                    walk[to] = (unsigned char)total;
            }
        }
    }
    appraisal->walked = true;
}

static int factors_on(const Appraisal *appraisal, int side, int hex)
{
    const unsigned char *distances = distances_from(appraisal->at, hex);
    const Sources *guns = &appraisal->guns[side];
    int factors = 0;

    for (int i = 0; i < guns->count; i++)
        factors += distances[guns->each[i].hex] <= guns->each[i].range ? guns->each[i].power : 0;
    return factors;
}

/* The farther off that infantry is, the less of it counts. That within `beyond` is left out. */
static int strength_near(const Appraisal *appraisal, int side, int hex, int beyond)
{
    const unsigned char *distances = distances_from(appraisal->at, hex);
    const Sources *infantry = &appraisal->infantry[side];
    int quarters = 0;

    for (int i = 0; i < infantry->count; i++) {
        const Source *source = &infantry->each[i];

        if (distances[source->hex] > beyond)
            quarters += source->power * clamp_int(source->range + 2 - distances[source->hex], 0, 4);
    }
    return quarters / 4;
}

/* VH18, where `ring` has a bit for each direction in which an attacker stands. */
static bool surrounds(const Position *at, int hex, unsigned ring)
{
    unsigned covered = ring | ring << 1 | ring >> 1 | ring << 5 | ring >> 5;

    for (int way = 0; way < HEX_DIRECTIONS; way++)
        covered |= (unsigned)(rules_of(at)->map.grid.neighbours[hex][way] == NONE) << way;
    return (covered & ALL_ROUND) == ALL_ROUND;
}

/* No more can assault than can stand round the hex. A place that the enemy cannot walk to counts a
 * quarter, since a rout may open the way. */
static void weigh_enemy(Appraisal *appraisal, int hex, Menace *menace)
{
    const Position *at = appraisal->at;
    int enemy = enemy_of(appraisal->side);
    int near = strength_near(appraisal, enemy, hex, 0);
    int quarters = 0;
    unsigned ring = 0;

    menace->factors = (short)factors_on(appraisal, enemy, hex);
    if (near == 0)
        return;
    if (!appraisal->walked)
        walk_enemy(appraisal);
    EACH_NEIGHBOUR (next, at, hex) {
        bool open = appraisal->walk[next] != FAR;

        ring |= (unsigned)open << next_way;
        quarters += going_at(at, next)->stack * (open ? 4 : 1);
    }
    menace->screened = ring == 0;
    menace->strength = (short)min_int(near, quarters * rules_of(at)->arms[BATTALION].strength / 4);
    menace->encircles = surrounds(at, hex, ring);
}

static bool enemy_moves_again(const Appraisal *appraisal)
{
    const Position *at = appraisal->at;

    return appraisal->side == GERMAN || phasing_side(at) == GERMAN ||
           at->state->turn < verdun_last_turn(at, 0);
}

static const Menace *menace_to(Appraisal *appraisal, int hex)
{
    Menace *menace = &appraisal->menace[hex];

    if (menace->known)
        return menace;
    menace->known = true;
    if (holds_enemy(appraisal->survey, appraisal->side, hex)) {
        menace->strength = (short)strength_near(appraisal, appraisal->side, hex, 1);
        menace->factors = (short)factors_on(appraisal, appraisal->side, hex);
    } else if (enemy_moves_again(appraisal)) {
        weigh_enemy(appraisal, hex, menace);
    }
    return menace;
}

/* ---- Fire. */

static int faces_of_fire(const Position *at, int hex, int factors, Shelling least)
{
    int column = verdun_shelling_column(at, factors, terrain_at(at, hex), battle_of(at)->snow);

    return column == NONE ? 0 : rules_of(at)->shell_faces[column][least];
}

int verdun_share_of_fire(Appraisal *appraisal, int hex, int laid, int factors, Shelling least)
{
    const Position *at = appraisal->at;
    const Axis *columns = &rules_of(at)->bombardment->columns;

    if (appraisal->shells == NONE)
        appraisal->shells = verdun_shells_left(at, appraisal->side);

    int spare = min_int(menace_to(appraisal, hex)->factors, factors * appraisal->shells);
    int before = faces_of_fire(at, hex, laid, least);
    int best = 0;

    for (int column = 0; column < columns->count; column++) {
        int more = max_int(columns->ranges[column].low - laid, factors);

        if (more > 0 && more <= max_int(spare, factors))
            best = max_int(best, WHOLE * (faces_of_fire(at, hex, laid + more, least) - before) *
                                     factors / (more * FACES));
    }
    return best;
}

/* Guns pick the fullest hexes, so a stack draws fire as the square of its size. */
static int bunching(Appraisal *appraisal, int hex, int others, int count)
{
    int faces = faces_of_fire(appraisal->at, hex, menace_to(appraisal, hex)->factors, SHELL_E);

    return WHOLE * faces * (2 * others + count) / FACES;
}

int verdun_added_bunching(Appraisal *appraisal, Shift shift)
{
    int from = shift.unit->hex;

    return bunching(appraisal, shift.to, appraisal->garrison[shift.to].units, shift.count) -
           bunching(appraisal, from, appraisal->garrison[from].units - shift.count, shift.count);
}

/* ---- Assaults. */

/* The defenders of a hex, and what is to be had from them. */
typedef struct Quarry {
    const Rules *rules;
    Stake stake;
    int defence; /* with terrain, in hundredths */
    int worth;   /* in units, with each battery counted thrice for the fire that goes with it */
    int conditions;
    bool trapped;
} Quarry;

static Quarry quarry_in(const Position *at, int hex, const Garrison *garrison, Stake stake,
                        bool surrounded)
{
    return (Quarry){rules_of(at),
                    stake,
                    max_int(garrison->strength * going_at(at, hex)->defence, 1),
                    garrison->units + 2 * garrison->guns,
                    surrounded + (2 * garrison->demoralized >= garrison->units),
                    surrounded};
}

/* A rout counts half a unit more, for the second assault that it gives. */
static int yield_at(const Quarry *quarry, int ratio)
{
    const Faces *faces = &quarry->rules->assault_faces[quarry->conditions][ratio];
    int wiped = faces->routs + (quarry->trapped ? faces->drives : 0);

    if (quarry->stake == STAKE_PRIZE)
        return WHOLE * (faces->routs + faces->drives) / FACES;
    return max_int(0, WHOLE * (wiped * (quarry->worth - 1) + faces->hurts - faces->costs) +
                          WHOLE / 2 * faces->routs) /
           FACES;
}

/* Between two columns, for a strength that is only guessed. */
static int yield_about(const Quarry *quarry, int strength)
{
    int ratio = min_int(strength * WHOLE * WHOLE / quarry->defence, (RATIOS - 1) * WHOLE - 1);
    int part = ratio % WHOLE;

    return (yield_at(quarry, ratio / WHOLE) * (WHOLE - part) +
            yield_at(quarry, ratio / WHOLE + 1) * part) /
           WHOLE;
}

/* Whether guns or a flamethrower may well bring one more demoralizing condition. */
static bool may_soften(const Position *at, int side, int hex, const Menace *menace)
{
    return (side == GERMAN && battle_of(at)->flames_used < verdun_flamethrowers(at, 0)) ||
           2 * faces_of_fire(at, hex, menace->factors, SHELL_D) >= FACES;
}

static bool is_held_by(const Position *at, int hex, int side)
{
    return ground_of(at, hex)->holder == side;
}

static int hazard_with(Appraisal *appraisal, int hex, const Garrison *garrison, Stake stake)
{
    const Position *at = appraisal->at;

    if (stake == STAKE_PRIZE ? ground_of(at, hex)->holder == NONE : garrison->units == 0)
        return 0;

    const Menace *menace = menace_to(appraisal, hex);

    if (menace->strength == 0)
        return 0;
    if (garrison->units == 0)
        return appraisal->walk[hex] != FAR ? WHOLE : min_int(WHOLE / 2, 2 * menace->strength);

    Quarry quarry = quarry_in(at, hex, garrison, stake, menace->encircles);
    int plain = yield_about(&quarry, menace->strength);

    if (menace->screened)
        return plain / 4;
    if (!may_soften(at, enemy_of(appraisal->side), hex, menace))
        return plain;
    quarry.conditions++;
    return (plain + yield_about(&quarry, menace->strength)) / 2;
}

int verdun_hazard(Appraisal *appraisal, int hex, Stake stake)
{
    if (holds_enemy(appraisal->survey, appraisal->side, hex))
        return 0;
    return hazard_with(appraisal, hex, &appraisal->garrison[hex], stake);
}

static int hazard_of_joining(Appraisal *appraisal, int hex, const Unit *unit, int count,
                             Stake stake)
{
    Garrison after = appraisal->garrison[hex];

    add_units(appraisal->at, &after, unit, count);
    return hazard_with(appraisal, hex, &after, stake) -
           hazard_with(appraisal, hex, &appraisal->garrison[hex], stake);
}

int verdun_added_hazard(Appraisal *appraisal, Shift shift, Stake stake)
{
    return (hazard_of_joining(appraisal, shift.to, shift.unit, shift.count, stake) +
            hazard_of_joining(appraisal, shift.unit->hex, shift.unit, -shift.count, stake)) /
           shift.count;
}

/* What the strength in place yields, or its part in what all that can come would yield. The part
 * grows faster than the strength, so that one assault is made up before another is begun. */
static int yield_toward(const Quarry *quarry, int strength, int most)
{
    int ratio = min_int(most * WHOLE / quarry->defence, RATIOS - 1);
    int full = yield_at(quarry, ratio);

    while (ratio > 1 && yield_at(quarry, ratio - 1) == full)
        ratio--;

    int part = min_int(WHOLE, strength * WHOLE * WHOLE / max_int(ratio * quarry->defence, 1));

    return full * part * (WHOLE + part) / (2 * WHOLE * WHOLE);
}

static int promise_of(Appraisal *appraisal, int hex, int strength, int most, unsigned ring,
                      Stake stake)
{
    const Position *at = appraisal->at;

    if (strength == 0)
        return 0;

    Quarry quarry = quarry_in(at, hex, &appraisal->garrison[hex], stake, surrounds(at, hex, ring));
    int plain = yield_toward(&quarry, strength, most);

    if (!may_soften(at, appraisal->side, hex, menace_to(appraisal, hex)))
        return plain;
    quarry.conditions++;
    return (plain + yield_toward(&quarry, strength, most)) / 2;
}

/* What the movers, standing in `post`, add to the assault on a hex next to it. */
static int promise_on(Appraisal *appraisal, int hex, int post, Shift shift, Stake stake)
{
    const Position *at = appraisal->at;
    int brought = shift.count * strength_of(at, shift.unit);
    int others = 0, room = 0;
    unsigned ring = 0, own_way = 0;

    EACH_NEIGHBOUR (next, at, hex) {
        if (holds_enemy(appraisal->survey, appraisal->side, next))
            continue;

        int punch = appraisal->garrison[next].punch - (next == shift.unit->hex ? brought : 0);

        others += punch;
        ring |= (unsigned)(punch > 0) << next_way;
        own_way |= (unsigned)(next == post) << next_way;
        room += going_at(at, next)->stack * rules_of(at)->arms[BATTALION].strength;
    }

    int most = others + max_int(brought, menace_to(appraisal, hex)->strength);

    most = max_int(min_int(most, room * 2 / 3), others + brought);
    return promise_of(appraisal, hex, others + brought, most, ring | own_way, stake) -
           promise_of(appraisal, hex, others, most, ring, stake);
}

static int promise_from(Appraisal *appraisal, int post, Shift shift, Stake stake)
{
    const Position *at = appraisal->at;
    int best = 0;

    EACH_NEIGHBOUR (hex, at, post)
        if (holds_enemy(appraisal->survey, appraisal->side, hex) &&
            (stake == STAKE_UNITS || is_held_by(at, hex, enemy_of(appraisal->side))))
            best = max_int(best, promise_on(appraisal, hex, post, shift, stake));
    return best;
}

int verdun_added_promise(Appraisal *appraisal, Shift shift, Stake stake)
{
    Staying *stay = &appraisal->staying[stake][shift.count > 1];

    if (!good_infantry(shift.unit) || shift.unit->fought)
        return 0;
    if (stay->unit != shift.unit || stay->count != shift.count)
        *stay = (Staying){shift.unit, shift.count,
                          promise_from(appraisal, shift.unit->hex, shift, stake)};
    return (promise_from(appraisal, shift.to, shift, stake) - stay->promise) / shift.count;
}

static bool has_way_back(const Position *at, const Survey *survey, int hex)
{
    int side = survey->hex[hex].side;
    const unsigned char *home = rules_of(at)->home[side];

    EACH_NEIGHBOUR (to, at, hex)
        if (home[to] <= home[hex] && verdun_room(at, survey, side, to) > 0 &&
            (!enemy_controls(survey, side, to) || survey->hex[to].units > 0))
            return true;
    return false;
}

Expectation verdun_expect(const Position *at, const Survey *survey, const Engagement *fight)
{
    Assault assault = verdun_size_up(at, fight);
    Faces lit = verdun_assault_faces(rules_of(at), verdun_assault_odds(at, &assault));

    /* V13: two tosses of the coin, one of each kind. */
    assault.flame = assault.flame && !verdun_flame_fades(at, today(at));

    Faces out = verdun_assault_faces(rules_of(at), verdun_assault_odds(at, &assault));
    int routs = lit.routs + out.routs, drives = lit.drives + out.drives;
    int wiped = routs + (has_way_back(at, survey, fight->terms.hex) ? 0 : drives);

    return (Expectation){.kills = WHOLE *
                                  (lit.hurts + out.hurts + wiped * (fight->defenders.count - 1)) /
                                  (2 * FACES),
                         .costs = WHOLE * (lit.costs + out.costs) / (2 * FACES),
                         .routs = WHOLE * routs / (2 * FACES),
                         .carries = WHOLE * (routs + drives) / (2 * FACES)};
}
