/* The names of things, who may see each field, and what makes a state sound. */
#include "systems/despair/state.h"

static int hex_count(const World *world)
{
    return ((const Rules *)world->rules)->hex_count;
}

static const char *hex_id(const World *world, int hex)
{
    return ((const Rules *)world->rules)->towns[hex].id;
}

const char *despair_name(const Position *at, int hex)
{
    int name = hex_of(at, hex)->name;

    return name == NONE ? town_of(at, hex)->name : names_text(at->world->names, name);
}

static bool hex_known(const Position *at, int viewer, int hex)
{
    (void)viewer;
    return !refereeing(at) || hex_of(at, hex)->name != NONE;
}

static int event_count(const World *world)
{
    return ((const Rules *)world->rules)->event_count;
}

static const char *event_id(const World *world, int event)
{
    return ((const Rules *)world->rules)->events[event].id;
}

const Domain DESPAIR_HEX = {"hex", NULL, hex_count, hex_id, despair_name, hex_known};
const Domain DESPAIR_EVENT = {.name = "event", .count = event_count, .id = event_id};
const Domain DESPAIR_ITEM =
    WORDS("item", "artillery", "air", "logistics", "gas", "masks", "aircraft", "tanks");
const Domain DESPAIR_POSTURE = WORDS("posture", "hold", "local", "offensive");
const Domain DESPAIR_LOSSES = WORDS("block", "infantry", "cavalry", "largest");

static Audience seen_by_blocks(const Position *at, int record)
{
    (void)record;
    return only(blocks_side(at));
}

/* The pool declares its attacks face up; the player's are his own until they are resolved. */
static Audience seen_when_ordered(const Position *at, int record)
{
    return at->state->phasing == blocks_side(at) ? seen_by_blocks(at, record) : EVERYONE;
}

#define CV NUMBER(0, ARMY_LIMIT)
#define HEX_CV NUMBER(0, CV_LIMIT)
#define STACK_CV NUMBER(0, 2 * CV_LIMIT)
#define STOCK NUMBER(0, STOCK_LIMIT)
#define IN_GAME(member) offsetof(Despair, member)
#define IN_ARMY(member) offsetof(Army, member)
#define IN_HEX(member) offsetof(Hex, member)

static const Field GAME_FIELDS[] = {
    {"round", IN_GAME(round), STOCK, .internal = true},
    {"last-turn", IN_GAME(last_turn), NUMBER(1, LAST_TURN), LAST_TURN},
    {"score", IN_GAME(score), NUMBER(-ARMY_LIMIT, ARMY_LIMIT)},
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
    {"zeal", IN_ARMY(zeal), NUMBER(-STOCK_LIMIT, STOCK_LIMIT)},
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

/* Adds up to `cv` to an invented hex, and returns how much it took. */
static int top_up(const Position *at, Hex *hex, int cv)
{
    cv = clamp_int(cv, 0, despair_room(at, hex, INFANTRY));
    hex->cv[INFANTRY] += cv;
    return cv;
}

/* The pool knows the blocks' total, which hexes they hold, and what it has seen. It supposes a
 * garrison in each hex, and the rest in a few large stacks. Nothing is hidden from the blocks. */
void despair_invent(const World *world, State *state, int side, Dice *dice)
{
    const Position *at = &(Position){world, state};
    Despair *game = (Despair *)state;
    int unknown[HEX_MAX];
    int count = 0;
    int left = game->army[blocks_side(at)].strength;

    if (side == blocks_side(at) || side == REFEREE || refereeing(at))
        return;
    game->garrison = figures_of(at)->garrison;
    EACH_HEX (hex, at) {
        Hex *ground = &game->hex[hex];

        if (!ground->manned)
            continue;
        ground->cv[INFANTRY] = clamp_int(ground->sighted, 1, CV_LIMIT);
        left -= ground->cv[INFANTRY];
        if (!ground->counted)
            unknown[count++] = hex;
    }
    for (int i = 0; i < count; i++) {
        Hex *ground = &game->hex[unknown[i]];

        left -= top_up(at, ground, min_int(left, game->garrison - cv_in(ground)));
    }
    while (left > 0 && count > 0) {
        int i = dice_below(dice, count);
        int added = top_up(at, &game->hex[unknown[i]], min_int(left, figures_of(at)->block_cv));

        if (added == 0)
            unknown[i] = unknown[--count];
        left -= added;
    }
}

static bool agenda_sound(const Position *at, Line *why)
{
    for (int i = 0; i < at->state->depth; i++) {
        const Step *step = &at->state->agenda[i];
        const StepType *type = &at->world->system->steps[step->type];

        if (step->side < 0 || step->side >= SIDES)
            return refuse(why, "The step \"%s\" must belong to one of the two sides.", type->name);
        if (type->about[0] && step->arg[0] == NONE)
            return refuse(why, "The step \"%s\" needs its %s.", type->name, type->about[0]->name);
        if (step->type >= STEP_SET_UP && !refereeing(at))
            return refuse(why, "The step \"%s\" belongs to referee mode.", type->name);
    }
    return true;
}

bool despair_sound(const Position *at, Line *why)
{
    const Despair *game = game_of(at);
    int face_up = 0;

    if (game->core.turn < 1 || game->core.turn > LAST_TURN)
        return refuse(why, "The war has turns 1 to %d.", LAST_TURN);
    if (game->posture == NONE || game->losses_on == NONE)
        return refuse(why, "The posture and the order for losses cannot be none.");
    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->holder == NONE)
            return refuse(why, "%s must have a holder.", despair_name(at, hex));
        face_up += hex_of(at, hex)->seen_cv;
    }
    if (face_up != game->revealed)
        return refuse(why, "Revealed CV is %d, but %d CV are face up.", game->revealed, face_up);
    if (hidden_cv(at) < 0)
        return refuse(why, "The pool's Total CV cannot be less than the %d CV that are face up.",
                      game->revealed);
    return agenda_sound(at, why);
}

bool despair_lawful(const Position *at, Line *why)
{
    int on_map = 0;

    if (refereeing(at))
        return true;
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        int blocks = despair_blocks_for(at, ground->cv[INFANTRY]) +
                     despair_blocks_for(at, ground->cv[CAVALRY]);

        if (blocks > HEX_BLOCKS)
            return refuse(why, "%s holds more than three blocks (P2).", despair_name(at, hex));
        if (ground->manned != (blocks > 0) || (ground->contested && !ground->manned) ||
            (ground->manned && held_alone(ground, pool_side(at))))
            return refuse(why, "Who holds %s does not fit the blocks there (SH8).",
                          despair_name(at, hex));
        on_map += cv_in(ground);
    }
    if (on_map != army_of(at, blocks_side(at))->strength)
        return refuse(why, "The blocks on the map do not add up to their total.");
    return true;
}

static void reckon_hex(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    Hex *ground = &game_in(ruling)->hex[hex];

    despair_place(ruling, hex, INFANTRY, 0);
    despair_place(ruling, hex, CAVALRY, 0);
    if (ground->manned && ground->holder == pool_side(at))
        ground->contested = true;
    if (at->state->phasing == blocks_side(at)) {
        ground->attack = ground->contested ? min_int(ground->attack, cv_in(ground)) : 0;
        ground->guns = ground->contested && ground->manned ? ground->guns : 0;
    }
    despair_vacate(ruling, hex);
}

void despair_reckon(Ruling *ruling)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    int on_map = 0, face_up = 0;

    EACH_HEX (hex, at) {
        if (!refereeing(at))
            reckon_hex(ruling, hex);
        on_map += cv_in(&game->hex[hex]);
        face_up += game->hex[hex].seen_cv;
    }
    game->revealed = min_int(face_up, ARMY_LIMIT);
    if (!refereeing(at))
        game->army[blocks_side(at)].strength = min_int(on_map, ARMY_LIMIT);
    for (Army *army = game->army; army < game->army + SIDES; army++) {
        army->artillery_ready = min_int(army->artillery_ready, army->stock[ARTILLERY]);
        army->air_ready = min_int(army->air_ready, army->stock[AIR]);
    }
    despair_survey(ruling);
    if (face_up == 0)
        despair_check_pool(ruling);
}
