/* Writes the armies as they now stand as a scenario, which starts with this turn's production. */
#include "kit/muster.h"
#include "systems/despair/state.h"

static void copy_attribute(const Position *at, Muster *muster, const char *name)
{
    const char *value = node_attribute(at->world->scenario, name);

    if (value)
        muster_attribute(muster, name, "%s", value);
}

/* An element for each hex, since a line has no room for a long list. */
static void muster_holders(const Position *at, Muster *muster, const char *element, bool contested)
{
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (ground->contested != contested)
            continue;
        muster_open(muster, element);
        muster_attribute(muster, at->world->system->sides[ground->holder], "%s",
                         town_of(at, hex)->id);
        muster_close(muster);
    }
}

static void muster_army(const Position *at, Muster *muster, int side)
{
    const Army *army = army_of(at, side);

    if (side == pool_side(at) || refereeing(at))
        muster_attribute(muster, "total", "%d", max_int(1, army->strength));
    if (side == blocks_side(at))
        muster_attribute(muster, "rail", "%d", rules_of(at)->armies[side].rail);
    for (int item = 0; item < ITEMS; item++)
        muster_attribute(muster, DESPAIR_ITEM.words[item], "%d", army->stock[item]);
    muster_attribute(muster, "counters", "%d", army->counters);
    if (army->attack_limit < STOCK_LIMIT)
        muster_attribute(muster, "attack-limit", "%d", army->attack_limit);
    if (army->zeal != 0)
        muster_attribute(muster, "posture", "%d", army->zeal);

    for (int turn = at->state->turn; turn <= game_of(at)->last_turn; turn++) {
        Income income = rules_of(at)->income[side][turn];

        if (turn == at->state->turn)
            income =
                (Income){army->manpower, army->economy, army->stock[LOGISTICS], army->counters};
        muster_open(muster, "turn");
        muster_attribute(muster, "number", "%d", turn);
        muster_attribute(muster, "manpower", "%d", income.manpower);
        muster_attribute(muster, "economy", "%d", income.economy);
        muster_attribute(muster, "logistics", "%d", income.logistics);
        muster_attribute(muster, "counters", "%d", income.counters);
        muster_close(muster);
    }
}

static void muster_stack(const Position *at, Muster *muster, int hex)
{
    muster_open(muster, "stack");
    muster_attribute(muster, "hex", "%s", town_of(at, hex)->id);
    muster_attribute(muster, "infantry", "%d", hex_of(at, hex)->cv[INFANTRY]);
    muster_attribute(muster, "cavalry", "%d", hex_of(at, hex)->cv[CAVALRY]);
    muster_close(muster);
}

static void muster_ground(Muster *muster, const Hex *ground)
{
    muster_attribute(muster, "worth", "%d", ground->worth);
    muster_attribute(muster, "fortress", "%d", ground->fortress);
    muster_attribute(muster, "rough", "%s", ground->rough ? "yes" : "no");
}

/* Ruined fortresses, and whatever else is no longer as the map has it. */
static void muster_changed_ground(const Position *at, Muster *muster)
{
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        const Town *town = town_of(at, hex);

        if (ground->worth == town->worth && ground->fortress == town->fortress &&
            ground->rough == town->rough)
            continue;
        muster_open(muster, "ground");
        muster_attribute(muster, "hex", "%s", town->id);
        muster_ground(muster, ground);
        muster_close(muster);
    }
}

/* This turn's events are already in the armies' figures, unless they have yet to be rolled. */
static void muster_events(const Position *at, Muster *muster)
{
    const Step *step = current_step(at);
    bool due = step && (step->type == STEP_SET_UP || step->type == STEP_REPORT_INCOME);
    int from = at->state->turn + !due;

    if (from > LAST_TURN || !(game_of(at)->events || refereeing(at)))
        return;
    copy_attribute(at, muster, "events");
    muster_attribute(muster, "events-from", "%d", max_int(from, rules_of(at)->events_from));
}

static void muster_named(const Position *at, Muster *muster, int hex)
{
    const Hex *ground = hex_of(at, hex);

    muster_open(muster, "named");
    muster_attribute(muster, "name", "%s", despair_name(at, hex));
    muster_ground(muster, ground);
    muster_attribute(muster, "holder", "%s", at->world->system->sides[ground->holder]);
    muster_close(muster);
}

void despair_muster(const Position *at, Muster *muster)
{
    const Despair *game = game_of(at);
    int last = max_int(game->last_turn, game->core.turn);
    int due = game->score + (last - game->core.turn + 1) * despair_net_worth(at);

    copy_attribute(at, muster, "map");
    copy_attribute(at, muster, "single-phase");
    muster_events(at, muster);
    muster_attribute(muster, "first", "%d", game->core.turn);
    muster_attribute(muster, "last", "%d", last);

    muster_open(muster, "war");
    muster_attribute(muster, "blocks", "%s", at->world->system->sides[blocks_side(at)]);
    /* The new game scores from the new front, so the target drops by what is already due. */
    muster_attribute(muster, "target", "%d", rules_of(at)->target - (refereeing(at) ? 0 : due));
    if (!refereeing(at)) {
        muster_holders(at, muster, "held", false);
        muster_holders(at, muster, "front", true);
        muster_changed_ground(at, muster);
    }

    muster_open(muster, "blocks");
    muster_army(at, muster, blocks_side(at));
    EACH_HEX (hex, at)
        if (!refereeing(at) && hex_of(at, hex)->manned)
            muster_stack(at, muster, hex);
    muster_close(muster);

    muster_open(muster, "pool");
    muster_army(at, muster, pool_side(at));
    muster_close(muster);

    EACH_HEX (hex, at)
        if (refereeing(at) && hex_of(at, hex)->manned)
            muster_named(at, muster, hex);
    muster_close(muster);
}
