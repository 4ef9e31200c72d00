/* Writes the armies as they now stand as a scenario, which starts with this turn's production. */
#include "kit/muster.h"
#include "systems/despair/referee/referee.h"

/* A hex of the scenario's map. A desk does not know where the blocks are, so it keeps the set-up.
 */
static const Hex *on_the_map(const Position *at, int place)
{
    return refereeing(at) ? &rules_of(at)->atlas.start[place] : hex_of(at, place);
}

/* The turn's income and events have yet to come. */
static bool turn_is_opening(const Position *at)
{
    const Step *step = current_step(at);

    return step && (step->type == STEP_SET_UP || step->type == STEP_REPORT_INCOME);
}

/* An element for each hex, since a line has no room for a long list. */
static void muster_holders(const Position *at, Muster *muster, const char *element, bool contested)
{
    EACH_PLACE(place, at)
    {
        const Hex *ground = on_the_map(at, place);

        if (ground->contested != contested)
            continue;
        muster_open(muster, element);
        muster_text(muster, at->world->system->sides[ground->holder], place_of(at, place)->id);
        muster_close(muster);
    }
}

static void muster_army(const Position *at, Muster *muster, int side)
{
    const Army *army = army_of(at, side);
    bool desk = refereeing(at);

    if (desk || side == pool_side(at))
        muster_number(muster, "total", max_int(1, army->strength));
    if (side == blocks_side(at))
        muster_number(muster, "rail", rules_of(at)->armies[side].rail);
    for (int item = 0; item < ITEMS; item++)
        muster_number(muster, DESPAIR_ITEM.words[item], army->stock[item]);
    muster_number(muster, "counters", army->counters);
    if (desk && army->economy > 0)
        muster_number(muster, "saved", army->economy);
    if (army->attack_limit < STOCK_LIMIT)
        muster_number(muster, "attack-limit", army->attack_limit);
    if (army->zeal != 0)
        muster_number(muster, "posture", army->zeal);

    for (int turn = at->state->turn; turn <= LAST_TURN; turn++) {
        Income income = despair_income(at, side, turn);

        if (turn > game_of(at)->last_turn && !desk)
            break;
        if (turn == at->state->turn && !turn_is_opening(at))
            income = (Income){army->manpower, desk ? 0 : army->economy, army->stock[LOGISTICS],
                              army->counters};
        muster_open(muster, "turn");
        muster_number(muster, "number", turn);
        muster_number(muster, "manpower", income.manpower);
        muster_number(muster, "economy", income.economy);
        muster_number(muster, "logistics", income.logistics);
        muster_number(muster, "counters", income.counters);
        muster_close(muster);
    }
}

static void muster_stack(const Position *at, Muster *muster, int place)
{
    muster_open(muster, "stack");
    muster_text(muster, "hex", place_of(at, place)->id);
    muster_number(muster, "infantry", on_the_map(at, place)->cv[INFANTRY]);
    muster_number(muster, "cavalry", on_the_map(at, place)->cv[CAVALRY]);
    if (refereeing(at) ? rules_of(at)->atlas.towns[place].foothold : despair_foothold(at, place))
        muster_flag(muster, "foothold", true);
    muster_close(muster);
}

static void muster_ground(Muster *muster, const Hex *ground)
{
    muster_number(muster, "worth", ground->worth);
    muster_number(muster, "fortress", ground->fortress);
    muster_text(muster, "rough", ground->rough ? "yes" : "no");
}

/* Ruined fortresses, and whatever else differs from the map. */
static void muster_changed_ground(const Position *at, Muster *muster)
{
    EACH_PLACE(place, at)
    {
        int named = refereeing(at) ? despair_hex_called(at, place_of(at, place)->id) : NONE;
        const Hex *ground = named == NONE ? on_the_map(at, place) : hex_of(at, named);
        const Hex *mapped = &rules_of(at)->atlas.towns[place].ground;

        if (ground->worth == mapped->worth && ground->fortress == mapped->fortress &&
            ground->rough == mapped->rough)
            continue;
        muster_open(muster, "ground");
        muster_text(muster, "hex", place_of(at, place)->id);
        muster_ground(muster, ground);
        muster_close(muster);
    }
}

/* This turn's events are already in the armies' figures, unless they have yet to be rolled. */
static void muster_events(const Position *at, Muster *muster)
{
    int from = at->state->turn + !turn_is_opening(at);

    if (from > LAST_TURN || !(game_of(at)->events || refereeing(at)))
        return;
    MUSTER_KEEP(muster, at->world->scenario, "events");
    muster_number(muster, "events-from", max_int(from, rules_of(at)->events_from));
}

static void muster_named(const Position *at, Muster *muster, int hex)
{
    const Hex *ground = hex_of(at, hex);

    muster_open(muster, "named");
    muster_text(muster, "name", despair_name(at, hex));
    muster_ground(muster, ground);
    muster_member(muster, "holder", &SIDE_DOMAIN, ground->holder);
    if (!ground->manned)
        muster_text(muster, "front", "no");
    muster_close(muster);
}

void despair_muster(const Position *at, Muster *muster)
{
    const Despair *game = game_of(at);
    bool has_map = !refereeing(at);
    int last = max_int(game->last_turn, game->core.turn);
    int due = game->score + (last - game->core.turn + 1) * despair_net_worth(at);

    MUSTER_KEEP(muster, at->world->scenario, "map", "single-phase");
    muster_events(at, muster);
    if (!has_map && game->events)
        muster_flag(muster, "events-at-desk", true);
    if (game->terrain != TERRAIN_MAP)
        muster_member(muster, "terrain", &DESPAIR_TERRAIN, game->terrain);
    muster_number(muster, "first", game->core.turn);
    muster_number(muster, "last", last);

    muster_open(muster, "war");
    muster_member(muster, "blocks", &SIDE_DOMAIN, blocks_side(at));
    /* The new game scores from the new front, so the target drops by what is already due. */
    muster_number(muster, "target", rules_of(at)->target - (has_map ? due : 0));
    muster_holders(at, muster, "held", false);
    muster_holders(at, muster, "front", true);
    muster_changed_ground(at, muster);

    muster_open(muster, "blocks");
    muster_army(at, muster, blocks_side(at));
    EACH_PLACE(place, at)
    if (on_the_map(at, place)->manned)
        muster_stack(at, muster, place);
    muster_close(muster);

    muster_open(muster, "pool");
    muster_army(at, muster, pool_side(at));
    muster_close(muster);

    EACH_HEX (hex, at)
        if (!has_map && hex_of(at, hex)->name != NONE)
            muster_named(at, muster, hex);
    muster_close(muster);
}
