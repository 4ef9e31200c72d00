/* The names of things, and who may see each field. */
#include "kit/roster.h"
#include "kit/settings.h"
#include "systems/despair/state.h"

const char *despair_name(const Position *at, int hex)
{
    return roster_name(at, hex_of(at, hex)->name, site_of(at, hex)->name);
}

static bool hex_known(const Position *at, int viewer, int hex)
{
    (void)viewer;
    return !refereeing(at) || hex_of(at, hex)->name != NONE;
}

const Domain DESPAIR_HEX = {"hex", HEXES_OF(Rules), .title = despair_name, .known = hex_known};
const Domain DESPAIR_EVENT = {"event", ARRAY_OF_IDS(Rules, events, event_count, id)};
const Domain DESPAIR_ITEM =
    WORDS_ALSO("item",
               "artillery: gun, artillery point; air: squadron, plane, air point; logistics: "
               "logistic point, supply; gas: poison gas; masks: gas mask; tanks: armour",
               "artillery", "air", "logistics", "gas", "masks", "aircraft", "tanks");
const Domain DESPAIR_TERRAIN = WORDS_ALSO("source", "map: scenario; box: typed", "map", "box");
const Domain DESPAIR_POSTURE = WORDS("posture", "hold", "local", "offensive");
const Domain DESPAIR_LOSSES = WORDS("block", "infantry", "cavalry", "largest");

Allowance despair_allowance(const Position *at, int side)
{
    const Allowance *set = &game_of(at)->allowance[side];
    const Army *first = &rules_of(at)->armies[side];

    return (Allowance){setting_or(set->logistics, 0, first->stock[LOGISTICS]),
                       setting_or(set->counters, 0, first->counters)};
}

Income despair_income(const Position *at, int side, int turn)
{
    const Allowance *each = &game_of(at)->allowance[side];
    const Income *set = &game_of(at)->income[turn - 1];
    Income income = rules_of(at)->income[side][turn];

    income.logistics = setting_or(each->logistics, 0, income.logistics);
    income.counters = setting_or(each->counters, 0, income.counters);
    if (side != pool_side(at))
        return income;
    return (Income){setting_or(set->manpower, 0, income.manpower),
                    setting_or(set->economy, 0, income.economy),
                    setting_or(set->logistics, 0, income.logistics),
                    setting_or(set->counters, 0, income.counters)};
}

#define IN_FORCE(name, value)                       \
    static int name(const Position *at, int record) \
    {                                               \
        return (value);                             \
    }

IN_FORCE(usual_logistics, despair_allowance(at, record).logistics)
IN_FORCE(usual_counters, despair_allowance(at, record).counters)
IN_FORCE(manpower_due, despair_income(at, pool_side(at), record + 1).manpower)
IN_FORCE(economy_due, despair_income(at, pool_side(at), record + 1).economy)
IN_FORCE(logistics_due, despair_income(at, pool_side(at), record + 1).logistics)
IN_FORCE(counters_due, despair_income(at, pool_side(at), record + 1).counters)

static Audience seen_by_blocks(const Position *at, int record)
{
    (void)record;
    return the_player(at);
}

/* The pool declares its attacks face up; the player's are his own until they are resolved. */
static Audience seen_when_ordered(const Position *at, int record)
{
    return at->state->phasing == blocks_side(at) ? seen_by_blocks(at, record) : EVERYONE;
}

#define STACK_CV NUMBER(0, STACK_LIMIT)

static const Field GAME_FIELDS[] = {
    {"round", offsetof(Despair, round), STOCK, .internal = true},
    {"last-turn", offsetof(Despair, last_turn), NUMBER(1, LAST_TURN), LAST_TURN},
    {"score", offsetof(Despair, score), CV_CHANGE},
    {"events", offsetof(Despair, events), FLAG},
    {"revealed", offsetof(Despair, revealed), CV, .internal = true},
    {"posture", offsetof(Despair, posture), NAMED(&DESPAIR_POSTURE), HOLD},
    {"attacks-left", offsetof(Despair, attacks_left), STOCK},
    {"ground-lost", offsetof(Despair, ground_lost), STOCK},
    {"garrison", offsetof(Despair, garrison), HEX_CV, 0, seen_by_blocks},
    {"losses-on", offsetof(Despair, losses_on), NAMED(&DESPAIR_LOSSES), LARGEST_BLOCK,
     seen_by_blocks},
    {"terrain", offsetof(Despair, terrain), NAMED(&DESPAIR_TERRAIN), TERRAIN_MAP},
    {0},
};

static const Field ALLOWANCE_FIELDS[] = {
    SETTING("logistics-a-turn", Allowance, logistics, 0, STOCK_LIMIT, usual_logistics),
    SETTING("counters-a-turn", Allowance, counters, 0, STOCK_LIMIT, usual_counters),
    {0},
};

static const Domain TURNS = WORDS("turn", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8", "t9");

static const Field INCOME_FIELDS[] = {
    SETTING("manpower-due", Income, manpower, 0, ARMY_LIMIT, manpower_due),
    SETTING("economy-due", Income, economy, 0, STOCK_LIMIT, economy_due),
    SETTING("logistics-due", Income, logistics, 0, STOCK_LIMIT, logistics_due),
    SETTING("counters-due", Income, counters, 0, STOCK_LIMIT, counters_due),
    {0},
};

static const Field ARMY_FIELDS[] = {
    {"total", offsetof(Army, strength), CV},
    {"casualties", offsetof(Army, casualties), CV},
    {"artillery", offsetof(Army, stock[ARTILLERY]), STOCK},
    {"air", offsetof(Army, stock[AIR]), STOCK},
    {"logistics", offsetof(Army, stock[LOGISTICS]), STOCK},
    {"gas", offsetof(Army, stock[GAS]), STOCK},
    {"masks", offsetof(Army, stock[MASKS]), STOCK},
    {"aircraft", offsetof(Army, stock[AIRCRAFT]), STOCK},
    {"tanks", offsetof(Army, stock[TANKS]), STOCK},
    {"artillery-ready", offsetof(Army, artillery_ready), STOCK},
    {"air-ready", offsetof(Army, air_ready), STOCK},
    {"counters", offsetof(Army, counters), STOCK},
    {"economy", offsetof(Army, economy), STOCK},
    {"manpower", offsetof(Army, manpower), CV},
    {"rail", offsetof(Army, rail), CV},
    {"attack-limit", offsetof(Army, attack_limit), STOCK, STOCK_LIMIT},
    {"zeal", offsetof(Army, zeal), MODIFIER},
    {0},
};

static const Field HEX_FIELDS[] = {
    {"name", offsetof(Hex, name), TEXT, NONE},
    {"worth", offsetof(Hex, worth), STOCK},
    {"rough", offsetof(Hex, rough), FLAG},
    {"fortress", offsetof(Hex, fortress), STOCK},
    {"holder", offsetof(Hex, holder), NAMED(&SIDE_DOMAIN)},
    {"contested", offsetof(Hex, contested), FLAG},
    {"manned", offsetof(Hex, manned), FLAG, .internal = true},
    {"cut-off", offsetof(Hex, cut_off), FLAG, .internal = true},
    {"infantry", offsetof(Hex, cv[INFANTRY]), HEX_CV, 0, seen_by_blocks},
    {"cavalry", offsetof(Hex, cv[CAVALRY]), HEX_CV, 0, seen_by_blocks},
    {"infantry-moved", offsetof(Hex, moved[INFANTRY]), HEX_CV, 0, seen_by_blocks, .clerical = true},
    {"cavalry-moved", offsetof(Hex, moved[CAVALRY]), HEX_CV, 0, seen_by_blocks, .clerical = true},
    {"kept", offsetof(Hex, kept), STACK_CV, 0, seen_by_blocks, .internal = true},
    {"sighted", offsetof(Hex, sighted), STACK_CV, .internal = true},
    {"counted", offsetof(Hex, counted), FLAG, .internal = true},
    {"seen-blocks", offsetof(Hex, seen_blocks), NUMBER(0, HEX_BLOCKS)},
    {"seen-cv", offsetof(Hex, seen_cv), CV},
    {"flights", offsetof(Hex, flights), STOCK, 0, seen_when_ordered, .internal = true},
    {"attack", offsetof(Hex, attack), STACK_CV, 0, seen_when_ordered, .internal = true},
    {"guns", offsetof(Hex, guns), STOCK, 0, seen_when_ordered, .internal = true},
    {"victors", offsetof(Hex, victors), STOCK, .internal = true},
    {"broken-out", offsetof(Hex, broken_out), STOCK, .internal = true},
    {"breached", offsetof(Hex, breached), FLAG, .internal = true},
    {"open", offsetof(Hex, open), FLAG},
    {0},
};

const Group DESPAIR_GROUPS[] = {
    {NULL, NULL, 0, 0, GAME_FIELDS},
    {"army", &SIDE_DOMAIN, offsetof(Despair, army), sizeof(Army), ARMY_FIELDS},
    {"hex", &DESPAIR_HEX, offsetof(Despair, hex), sizeof(Hex), HEX_FIELDS},
    {"allowance", &SIDE_DOMAIN, offsetof(Despair, allowance), sizeof(Allowance), ALLOWANCE_FIELDS},
    {"income", &TURNS, offsetof(Despair, income), sizeof(Income), INCOME_FIELDS},
    {0},
};
