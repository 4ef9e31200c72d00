/* The names of things, and who may see each field. */
#include "kit/roster.h"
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
    WORDS("item", "artillery", "air", "logistics", "gas", "masks", "aircraft", "tanks");
const Domain DESPAIR_POSTURE = WORDS("posture", "hold", "local", "offensive");
const Domain DESPAIR_LOSSES = WORDS("block", "infantry", "cavalry", "largest");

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
#define IN_GAME(member) offsetof(Despair, member)
#define IN_ARMY(member) offsetof(Army, member)
#define IN_HEX(member) offsetof(Hex, member)

static const Field GAME_FIELDS[] = {
    {"round", IN_GAME(round), STOCK, .internal = true},
    {"last-turn", IN_GAME(last_turn), NUMBER(1, LAST_TURN), LAST_TURN},
    {"score", IN_GAME(score), CV_CHANGE},
    {"events", IN_GAME(events), FLAG},
    {"revealed", IN_GAME(revealed), CV, .internal = true},
    {"posture", IN_GAME(posture), NAMED(&DESPAIR_POSTURE), HOLD},
    {"attacks-left", IN_GAME(attacks_left), STOCK},
    {"ground-lost", IN_GAME(ground_lost), STOCK},
    {"garrison", IN_GAME(garrison), HEX_CV, 0, seen_by_blocks},
    {"losses-on", IN_GAME(losses_on), NAMED(&DESPAIR_LOSSES), LARGEST_BLOCK, seen_by_blocks},
    {0},
};

static const Field ARMY_FIELDS[] = {
    {"total", IN_ARMY(strength), CV},
    {"casualties", IN_ARMY(casualties), CV},
    {"artillery", IN_ARMY(stock[ARTILLERY]), STOCK},
    {"air", IN_ARMY(stock[AIR]), STOCK},
    {"logistics", IN_ARMY(stock[LOGISTICS]), STOCK},
    {"gas", IN_ARMY(stock[GAS]), STOCK},
    {"masks", IN_ARMY(stock[MASKS]), STOCK},
    {"aircraft", IN_ARMY(stock[AIRCRAFT]), STOCK},
    {"tanks", IN_ARMY(stock[TANKS]), STOCK},
    {"artillery-ready", IN_ARMY(artillery_ready), STOCK},
    {"air-ready", IN_ARMY(air_ready), STOCK},
    {"counters", IN_ARMY(counters), STOCK},
    {"economy", IN_ARMY(economy), STOCK},
    {"manpower", IN_ARMY(manpower), CV},
    {"rail", IN_ARMY(rail), CV},
    {"attack-limit", IN_ARMY(attack_limit), STOCK, STOCK_LIMIT},
    {"zeal", IN_ARMY(zeal), MODIFIER},
    {0},
};

static const Field HEX_FIELDS[] = {
    {"name", IN_HEX(name), TEXT, NONE},
    {"worth", IN_HEX(worth), STOCK},
    {"rough", IN_HEX(rough), FLAG},
    {"fortress", IN_HEX(fortress), STOCK},
    {"holder", IN_HEX(holder), NAMED(&SIDE_DOMAIN)},
    {"contested", IN_HEX(contested), FLAG},
    {"manned", IN_HEX(manned), FLAG, .internal = true},
    {"cut-off", IN_HEX(cut_off), FLAG, .internal = true},
    {"infantry", IN_HEX(cv[INFANTRY]), HEX_CV, 0, seen_by_blocks},
    {"cavalry", IN_HEX(cv[CAVALRY]), HEX_CV, 0, seen_by_blocks},
    {"infantry-moved", IN_HEX(moved[INFANTRY]), HEX_CV, 0, seen_by_blocks},
    {"cavalry-moved", IN_HEX(moved[CAVALRY]), HEX_CV, 0, seen_by_blocks},
    {"kept", IN_HEX(kept), STACK_CV, 0, seen_by_blocks, .internal = true},
    {"sighted", IN_HEX(sighted), STACK_CV, .internal = true},
    {"counted", IN_HEX(counted), FLAG, .internal = true},
    {"seen-blocks", IN_HEX(seen_blocks), NUMBER(0, HEX_BLOCKS)},
    {"seen-cv", IN_HEX(seen_cv), CV},
    {"flights", IN_HEX(flights), STOCK, 0, seen_when_ordered, .internal = true},
    {"attack", IN_HEX(attack), STACK_CV, 0, seen_when_ordered, .internal = true},
    {"guns", IN_HEX(guns), STOCK, 0, seen_when_ordered, .internal = true},
    {"victors", IN_HEX(victors), STOCK, .internal = true},
    {"breached", IN_HEX(breached), FLAG, .internal = true},
    {"open", IN_HEX(open), FLAG},
    {0},
};

const Group DESPAIR_GROUPS[] = {
    {NULL, NULL, 0, 0, GAME_FIELDS},
    {"army", &SIDE_DOMAIN, IN_GAME(army), sizeof(Army), ARMY_FIELDS},
    {"hex", &DESPAIR_HEX, IN_GAME(hex), sizeof(Hex), HEX_FIELDS},
    {0},
};
