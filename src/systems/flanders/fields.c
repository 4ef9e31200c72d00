/* The names of things, and of every int in the state, with who may see each (F8). */
#include "board/tabletop/terrain_load.h"

#include "core/grammar/grammar.h"
#include "systems/flanders/state.h"

const Domain FLANDERS_TYPE = WORDS_ALSO(
    "type",
    "infantry: foot; bunker: pillbox, machine gun nest, machine gun post, machine gun, mg, mgs; "
    "cavalry: horse; tank: heavy tank, hvy tank; light-tank: lt tank, whippet; "
    "armoured-car: armored car; field-gun: field artillery, field battery, field gun battery, "
    "light artillery, field arty, fld arty, 18-pounder, 18-pdr, 18pdr, 13-pounder, 75mm, 77mm; "
    "heavy-gun: heavy artillery, heavy battery, heavy gun battery, heavy arty, hvy arty, hvy gun, "
    "heavies, heavy howitzer, siege artillery, siege gun; light-mortar: trench mortar, "
    "light trench mortar, gas projector; heavy-mortar: heavy trench mortar",
    "infantry", "bunker", "cavalry", "tank", "light-tank", "armoured-car", "field-gun",
    "light-mortar", "heavy-gun", "heavy-mortar");
const Domain FLANDERS_QUALITY =
    WORDS_ALSO("quality",
               "average: regular, trained; poor: green, raw; veteran: vet, seasoned; "
               "elite: crack",
               "average", "poor", "veteran", "elite");
const Domain FLANDERS_STATE = WORDS("state", "steady", "pinned", "demoralized");
const Domain FLANDERS_BAND = WORDS("band", "fresh", "worn", "battered", "shattered");
const Domain FLANDERS_PROTECTION =
    WORDS_ALSO("protection", PROTECTION_WORDS, "open", "cover", "trench", "fort");
const Domain FLANDERS_ORDER = WORDS("order", "hold", "advance", "retire", "march", "barrage");
const Domain FLANDERS_FIRE = WORDS_ALSO("fire", "freely: at will", "carefully", "freely", "never");
const Domain FLANDERS_AIM =
    WORDS("aim", "nearest-objective", "nearest-troops", "nearest-trench", "nearest-guns");

static const Domain STATUS = WORDS("status", "spare", "expected", "on-table", "gone");
static const Domain FORWARD = WORDS("forward", "behind", "ahead", "unknown");
static const Domain LOAD = WORDS("load", "field", "heavy", "gas");

/* As many as CRATERS_LIMIT. */
static const Domain CRATER = WORDS(
    "crater", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
    "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45", "46", "47", "48");

const Order FLANDERS_NO_ORDER = {.target = NONE,
                                 .end = NONE,
                                 .bends = {NONE, NONE, NONE, NONE},
                                 .note = NONE,
                                 .end_note = NONE,
                                 .aim = NONE,
                                 .escort = NONE};

/* ---- Units and targets. */

const char *flanders_name(const Position *at, int index)
{
    return roster_name(at, unit_of(at, index)->name, rules_of(at)->entry[index].name);
}

static bool unit_known(const Position *at, int viewer, int index)
{
    (void)viewer;
    return unit_of(at, index)->status != SPARE;
}

/* "The tanks", where no unit is called so and only one on the table is of that type. */
static int unit_described(const Position *at, const char *key, int members[DESCRIBED_LIMIT])
{
    int type = domain_called(at, &FLANDERS_TYPE, REFEREE, key), count = 0;

    if (type == NONE || domain_called(at, &FLANDERS_UNIT, REFEREE, key) != NONE)
        return 0;
    EACH_UNIT (i, at) {
        if (on_table(unit_of(at, i)) && unit_of(at, i)->type == type) {
            members[0] = i;
            count++;
        }
    }
    return count == 1;
}

const Domain FLANDERS_UNIT = {"unit", ARRAY(Rules, entry, unit_count, id, name),
                              .title = flanders_name, .known = unit_known,
                              .described = unit_described};

static bool is_fighting_enemy(const Position *at, int viewer, int index)
{
    const Unit *unit = unit_of(at, index);

    return current_step(at) && unit_known(at, viewer, index) && on_table(unit) &&
           unit->side != decider(at) && unit->state != DEMORALIZED;
}

const Domain FLANDERS_FIGHTING_ENEMY = {"fighting-enemy", ARRAY(Rules, entry, unit_count, id, name),
                                        .title = flanders_name, .known = is_fighting_enemy,
                                        .whole = &FLANDERS_UNIT};

static const Domain PLACES = {"place", PLACES_OF(Rules)};

static const char *objective_title(const Position *at, int index)
{
    return roster_name(at, battle_of(at)->objective_name[index], rules_of(at)->prize[index].name);
}

static bool objective_known(const Position *at, int viewer, int index)
{
    (void)viewer;
    return index < battle_of(at)->objectives;
}

static bool objective_unmapped(const Position *at, int viewer, int index)
{
    return objective_known(at, viewer, index) && index >= rules_of(at)->objective_count;
}

const Domain FLANDERS_OBJECTIVE = {"objective", ARRAY(Rules, prize, prize_count, id, name),
                                   .title = objective_title, .known = objective_known};
static const Domain UNMAPPED = {"objective", ARRAY(Rules, prize, prize_count, id, name),
                                .title = objective_title, .known = objective_unmapped};
const Domain FLANDERS_TARGET = {"target", JOINED(&PLACES, &FLANDERS_UNIT, &UNMAPPED)};

int flanders_objective_as_target(const Position *at, int objective)
{
    const Rules *rules = rules_of(at);

    return objective < rules->objective_count
               ? rules->objective[objective].place
               : rules->terrain.place_count + rules->unit_count + objective;
}

int flanders_unit_as_target(const Position *at, int index)
{
    return rules_of(at)->terrain.place_count + index;
}

int flanders_target_unit(const Position *at, int spot)
{
    int places = rules_of(at)->terrain.place_count;

    return spot_is_point(spot) || spot < places || spot >= places + rules_of(at)->unit_count
               ? NONE
               : spot - places;
}

Point flanders_locate(const Position *at, int spot, Point from)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    int index = flanders_target_unit(at, spot);

    if (index != NONE)
        return bounds_clamp(terrain_bounds(terrain), head_of(unit_of(at, index)));
    if (spot == NONE || (!spot_is_point(spot) && spot >= terrain->place_count))
        return from;
    if (!spot_is_point(spot) && terrain->places[spot].shape >= 0) {
        const TerrainShape *shape = &terrain->shapes[terrain->places[spot].shape];

        if (shape->form == SHAPE_POLYLINE)
            return polyline_nearest(shape->points, shape->count, from).point;
    }
    return terrain_spot(terrain, spot);
}

/* ---- Settings. */

int flanders_turns(const Position *at, int record)
{
    (void)record;
    return setting_or(battle_of(at)->turns, 1,
                      max_int(1, battle_of(at)->last_turn - opening_of(at)));
}

int flanders_zero(const Position *at, int record)
{
    (void)record;
    return setting_or(battle_of(at)->zero, 0, rules_of(at)->zero);
}

/* FH13. */
int flanders_needed_to_win(const Position *at)
{
    int objectives = battle_of(at)->objectives;
    int win = setting_or(battle_of(at)->win, 1, rules_of(at)->win);

    return win > 0 ? min_int(win, objectives) : objectives / 2 + 1;
}

int flanders_needed_to_draw(const Position *at)
{
    return clamp_int(setting_or(battle_of(at)->draw, 1, rules_of(at)->draw), 1,
                     flanders_needed_to_win(at));
}

static int opening_in_force(const Position *at, int record)
{
    (void)record;
    return opening_of(at);
}

static int win_in_force(const Position *at, int record)
{
    (void)record;
    return flanders_needed_to_win(at);
}

static int draw_in_force(const Position *at, int record)
{
    (void)record;
    return flanders_needed_to_draw(at);
}

/* ---- Fields. */

static Audience seen_by_owner(const Position *at, int index)
{
    return only(unit_of(at, index)->side);
}

/* Where a unit will come on is its own side's secret. */
static Audience seen_once_arrived(const Position *at, int index)
{
    return unit_of(at, index)->status == EXPECTED ? seen_by_owner(at, index) : EVERYONE;
}

#define COORDINATE INCHES(0, SPOT_LIMIT)
#define FACING NUMBER(0, FACINGS - 1)
#define BASE_COUNT NUMBER(0, BASES_LIMIT)
#define SERIAL NUMBER(0, ORDERS_LIMIT)
#define PLACE SPOT(&FLANDERS_TARGET)
#define ORDER(member) offsetof(Order, member)

static const Field BATTLE_FIELDS[] = {
    {"last-turn", offsetof(Battle, last_turn), NUMBER(1, TURNS_LIMIT), 1},
    {"objectives", offsetof(Battle, objectives), NUMBER(1, OBJECTIVES_LIMIT), 1},
    {"attacker", offsetof(Battle, attacker), NAMED(&SIDE_DOMAIN)},
    {"written", offsetof(Battle, written), FLAG, .internal = true},
    {"mover", offsetof(Battle, mover), NAMED(&FLANDERS_UNIT), NONE, .internal = true},
    SETTING("turns", Battle, turns, 1, TURNS_LIMIT, flanders_turns,
            .also = "length, game length, number of turns"),
    SETTING("opening", Battle, opening, 0, OPENING_LIMIT, opening_in_force,
            .also = "bombardment, opening bombardment, preliminary bombardment, bombardment turns"),
    SETTING("zero", Battle, zero, 0, LAST_MINUTE, flanders_zero, .also = "zero hour, start time"),
    SETTING("win", Battle, win, 1, OBJECTIVES_LIMIT, win_in_force, .also = "objectives to win"),
    SETTING("draw", Battle, draw, 1, OBJECTIVES_LIMIT, draw_in_force, .also = "objectives to draw"),
    {"delay", offsetof(Battle, delay), NUMBER(-OPENING_LIMIT, OPENING_LIMIT), .internal = true},
    {"objective-name", offsetof(Battle, objective_name), TEXT, NONE, .length = OBJECTIVES_LIMIT,
     .internal = true},
    {"air-advantage", offsetof(Battle, advantage), NAMED(&SIDE_DOMAIN), NONE},
    {"wire-cut", offsetof(Battle, cut), NUMBER(0, (1 << WIRE_BITS) - 1), .length = WIRE_WORDS,
     .internal = true},
    {0},
};

static const Field SITUATION_FIELDS[] = {
    {"protection", offsetof(Situation, protection), NAMED(&FLANDERS_PROTECTION)},
    {"firing", offsetof(Situation, firing), NUMBER(0, UNITS_LIMIT *BASES_LIMIT)},
    {"sheaf", offsetof(Situation, sheaf), NUMBER(0, AREA_LIMIT), .index = &LOAD},
    {"touching", offsetof(Situation, touching), NUMBER(0, UNITS_LIMIT *BASES_LIMIT)},
    {"gunners", offsetof(Situation, gunners), NUMBER(0, UNITS_LIMIT *BASES_LIMIT)},
    {"outnumbered", offsetof(Situation, outnumbered), FLAG},
    {"tanks", offsetof(Situation, tanks), FLAG},
    {"cratering", offsetof(Situation, cratering), FLAG},
    {0},
};

static const Field ARMY_FIELDS[] = {
    {"air", offsetof(Army, air), NUMBER(0, AIR_LIMIT), .also = "air strength, aircraft"},
    {"accuracy", offsetof(Army, accuracy), NUMBER(0, ACCURACY_LIMIT),
     .also = "sound ranging, calibration"},
    {"passing", offsetof(Army, passing), FLAG, 0, seen_by_own_side, .internal = true},
    {"fire-ordered", offsetof(Army, fire_ordered), FLAG, 0, seen_by_own_side, .internal = true},
    {0},
};

static const Field CRATER_FIELDS[] = {
    {"x", offsetof(Crater, centre.x), COORDINATE, .internal = true},
    {"y", offsetof(Crater, centre.y), COORDINATE, .internal = true},
    {"facing", offsetof(Crater, facing), FACING, .internal = true},
    {"wide", offsetof(Crater, wide), BASE_COUNT, .internal = true},
    {"pieces", offsetof(Crater, pieces), BASE_COUNT, .internal = true},
    {0},
};

static const Field UNIT_FIELDS[] = {
    {"name", offsetof(Unit, name), TEXT, NONE, .internal = true},
    {"side", offsetof(Unit, side), NAMED(&SIDE_DOMAIN), .internal = true},
    {"type", offsetof(Unit, type), NAMED(&FLANDERS_TYPE)},
    {"quality", offsetof(Unit, quality), NAMED(&FLANDERS_QUALITY)},
    {"size", offsetof(Unit, size), NUMBER(1, BASES_LIMIT), 1},
    {"status", offsetof(Unit, status), NAMED(&STATUS)},
    {"arrives", offsetof(Unit, arrives), NUMBER(0, TURNS_LIMIT), 0, seen_once_arrived},
    {"men", offsetof(Unit, men), NUMBER(0, BASES_LIMIT *MEN_A_BASE), 0, seen_by_referee},
    {"bases", offsetof(Unit, bases), BASE_COUNT, .internal = true},
    {"state", offsetof(Unit, state), NAMED(&FLANDERS_STATE)},
    {"band", offsetof(Unit, band), NAMED(&FLANDERS_BAND), 0, seen_by_owner},
    {"news", offsetof(Unit, news), FLAG, 0, seen_by_referee, .internal = true},
    {"x", offsetof(Unit, at.x), COORDINATE, 0, seen_once_arrived},
    {"y", offsetof(Unit, at.y), COORDINATE, 0, seen_once_arrived},
    {"facing", offsetof(Unit, facing), FACING},
    {"frontage", offsetof(Unit, frontage), NUMBER(1, BASES_LIMIT), 1},
    {"line", offsetof(Unit, line), NUMBER(1, BASES_LIMIT), 1, .internal = true},
    {"fire", offsetof(Unit, fire), NAMED(&FLANDERS_FIRE), 0, seen_by_owner},
    {"called", offsetof(Unit, called), FLAG, .clerical = true},
    {"deferred", offsetof(Unit, deferred), NUMBER(0, ORDERS_LIMIT), .internal = true},
    {"action", offsetof(Unit, action), NAMED(&FLANDERS_ORDER), .internal = true},
    {"obeyed", offsetof(Unit, obeyed), SERIAL, 0, seen_by_owner, .internal = true},
    {"sure", offsetof(Unit, sure), SERIAL, 0, seen_by_owner, .internal = true},
    {"leg", offsetof(Unit, leg), NUMBER(0, BENDS_LIMIT + 1), 0, seen_by_owner, .internal = true},
    {"sheltered", offsetof(Unit, sheltered), FLAG, .internal = true},
    {"waited", offsetof(Unit, waited), FLAG, .clerical = true},
    {"belt", offsetof(Unit, belt), NUMBER(NONE, BELTS_LIMIT - 1), NONE, .internal = true},
    {"crossed", offsetof(Unit, crossed), NUMBER(0, TURNS_LIMIT), .internal = true},
    {"forward", offsetof(Unit, forward), NAMED(&FORWARD)},
    {"jumped", offsetof(Unit, jumped), NUMBER(0, AREA_LIMIT), .index = &LOAD},
    {"drafted", offsetof(Unit, drafted), FLAG, 0, seen_by_owner, .internal = true},
    {0},
};

#define ORDER_FIELDS(audience, hide)                                                                \
    {                                                                                               \
        {"number", ORDER(number), SERIAL, 0, (audience), .internal = true},                         \
            {"kind", ORDER(kind), NAMED(&FLANDERS_ORDER), 0, (audience), .internal = (hide)},       \
            {"target", ORDER(target), PLACE, NONE, (audience), .internal = (hide)},                 \
            {"end", ORDER(end), PLACE, NONE, (audience), .internal = (hide)},                       \
            {"bend", ORDER(bends), PLACE, NONE, (audience), BENDS_LIMIT, .internal = true},         \
            {"note", ORDER(note), TEXT, NONE, (audience), .internal = (hide)},                      \
            {"end-note", ORDER(end_note), TEXT, NONE, (audience), .internal = true},                \
            {"aim", ORDER(aim), NAMED(&FLANDERS_AIM), NONE, (audience), .internal = true},          \
            {"wide", ORDER(wide), BASE_COUNT, 0, (audience), .internal = (hide)},                   \
            {"escort", ORDER(escort), NAMED(&FLANDERS_UNIT), NONE, (audience), .internal = (hide)}, \
            {"press", ORDER(press), FLAG, 0, (audience), .internal = (hide)},                       \
            {"gas", ORDER(gas), FLAG, 0, (audience), .internal = (hide)},                           \
            {"speed", ORDER(speed), COORDINATE, 0, (audience), .internal = (hide)}, {0},            \
    }

static const Field RECEIVED_FIELDS[] = ORDER_FIELDS(seen_by_referee, false);
static const Field WRITTEN_FIELDS[] = ORDER_FIELDS(seen_by_owner, true);

static const Field SHEAF_FIELDS[] = {
    {"laid", offsetof(Sheaf, laid), FLAG},
    {"x", offsetof(Sheaf, centre.x), COORDINATE},
    {"y", offsetof(Sheaf, centre.y), COORDINATE},
    {"end-x", offsetof(Sheaf, end.x), COORDINATE, 0, seen_by_owner},
    {"end-y", offsetof(Sheaf, end.y), COORDINATE, 0, seen_by_owner},
    {"facing", offsetof(Sheaf, facing), FACING},
    {"wide", offsetof(Sheaf, wide), BASE_COUNT},
    {"gas", offsetof(Sheaf, gas), FLAG},
    {"speed", offsetof(Sheaf, speed), COORDINATE},
    {"cratering", offsetof(Sheaf, cratering), FLAG},
    {"order", offsetof(Sheaf, order), SERIAL, 0, seen_by_owner, .internal = true},
    {"target", offsetof(Sheaf, target), PLACE, NONE, seen_by_owner, .internal = true},
    {"note", offsetof(Sheaf, note), TEXT, NONE, seen_by_owner, .internal = true},
    {"layings", offsetof(Sheaf, layings), NUMBER(0, TURNS_LIMIT), 0, seen_by_owner},
    {"step", offsetof(Sheaf, step), COORDINATE, .internal = true},
    {"goal", offsetof(Sheaf, goal), PLACE, NONE, seen_by_owner, .internal = true},
    {"goal-note", offsetof(Sheaf, goal_note), TEXT, NONE, seen_by_owner, .internal = true},
    {0},
};

const Group FLANDERS_GROUPS[] = {
    {NULL, NULL, 0, 0, BATTLE_FIELDS},
    {"situation", NULL, offsetof(Battle, situation), 0, SITUATION_FIELDS},
    {"side", &SIDE_DOMAIN, offsetof(Battle, army), sizeof(Army), ARMY_FIELDS},
    {"crater", &CRATER, offsetof(Battle, crater), sizeof(Crater), CRATER_FIELDS},
    {"unit", &FLANDERS_UNIT, offsetof(Battle, unit), sizeof(Unit), UNIT_FIELDS},
    {"order", &FLANDERS_UNIT, offsetof(Battle, unit[0].order), sizeof(Unit), RECEIVED_FIELDS},
    {"sent", &FLANDERS_UNIT, offsetof(Battle, unit[0].sent), sizeof(Unit), WRITTEN_FIELDS},
    {"draft", &FLANDERS_UNIT, offsetof(Battle, unit[0].draft), sizeof(Unit), WRITTEN_FIELDS},
    {"sheaf", &FLANDERS_UNIT, offsetof(Battle, unit[0].sheaf), sizeof(Unit), SHEAF_FIELDS},
    {0},
};
