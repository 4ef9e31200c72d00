/* The declared attacks, each resolved in its turn (S3), and the player's own (S4). */
#include "systems/despair/rules/facts.h"

int despair_guns_left(const Position *at, int side)
{
    int guns = army_of(at, side)->artillery_ready;

    if (side == at->state->phasing)
        EACH_HEX (hex, at)
            guns -= hex_of(at, hex)->guns;
    return max_int(0, guns);
}

int despair_attacks_ordered(const Position *at)
{
    int count = 0;

    EACH_HEX (hex, at)
        count += hex_of(at, hex)->attack > 0;
    return count;
}

/* S3, SH2 */
static bool goes_before(const Position *at, int a, int b)
{
    const Hex *first = hex_of(at, a), *second = hex_of(at, b);

    if (first->attack + first->guns != second->attack + second->guns)
        return first->attack + first->guns > second->attack + second->guns;
    if (first->attack != second->attack)
        return first->attack > second->attack;
    return despair_named_before(at, a, b);
}

int despair_order_of_combat(const Position *at, int order[HEX_MAX])
{
    int count = 0;

    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->attack + hex_of(at, hex)->guns == 0)
            continue;

        int place = count++;

        for (; place > 0 && goes_before(at, hex, order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = hex;
    }
    return count;
}

static void tell_attack(Ruling *ruling, int hex, int side)
{
    const Hex *ground = hex_of(&ruling->at, hex);

    if (ground->attack == 0)
        EMIT(ruling, EVERYONE, "shelling", "S4",
             "{hex}: the {side} shell it with {artillery} artillery.", hex, side, ground->guns);
    else if (ground->guns == 0)
        EMIT(ruling, EVERYONE, "attack", "S3", "{hex}: the {side} attack with {cv} CV.", hex, side,
             ground->attack);
    else
        EMIT(ruling, EVERYONE, "attack", "S3",
             "{hex}: the {side} attack with {cv} CV and {artillery} artillery.", hex, side,
             ground->attack, ground->guns);
}

/* S11: hits on blocks that are face up lower both Total and Revealed. */
static void hit_revealed(Ruling *ruling, int hex, int hits)
{
    despair_reveal(ruling, hex, -hits);
    despair_pool_loses(ruling, hits);
    /* S13: with all that was seen destroyed, whoever holds the hex has yet to be found. */
    if (hex_of(&ruling->at, hex)->seen_cv == 0)
        hex_in(ruling, hex)->seen_blocks = 0;
}

/* S11, SH5 */
static void shell(Ruling *ruling, int hex, const Combat *combat)
{
    const Position *at = &ruling->at;
    Hits hits = despair_bombard(ruling, combat);
    int on_revealed = min_int(hits.on_defender, hex_of(at, hex)->seen_cv);
    int on_hidden = min_int(hits.on_defender - on_revealed, hidden_cv(at));
    int own_loss = despair_reply_hits(ruling, hex, hits.on_attacker);

    hit_revealed(ruling, hex, on_revealed);
    despair_pool_loses(ruling, on_hidden);
    despair_blocks_lose(ruling, hex, own_loss);
    if (on_revealed + on_hidden + own_loss == 0)
        EMIT(ruling, EVERYONE, "artillery", "S11", "The shelling does no harm.");
    else
        EMIT(ruling, EVERYONE, "artillery", "S11",
             "The pool loses {pool-loss} CV to the shelling, and the {side} {own-loss} to its "
             "reply.",
             on_revealed + on_hidden, blocks_side(at), own_loss);
    if (on_revealed > 0)
        INSTRUCT(ruling, "place", "SH18", "Take {cv} CV off its face-up blocks at {hex}.",
                 on_revealed, hex);
    if (own_loss > 0)
        INSTRUCT(ruling, "place", "SH5",
                 "Take {cv} CV off your blocks at {hex}, but leave at least 1.", own_loss, hex);
}

static void settle_assault(Ruling *ruling, int hex, const Combat *combat, Hits losses)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    Hex *ground = &game->hex[hex];
    int side = blocks_side(at);

    despair_blocks_lose(ruling, hex, losses.on_attacker);
    hit_revealed(ruling, hex, losses.on_defender);
    ground->sighted = combat->attacker.cv;
    if (losses.cleared) {
        EMIT(ruling, EVERYONE, "cleared", "SH8", "The {side} clear {hex}, with {cv} CV standing.",
             side, hex, combat->attacker.cv);
        ground->victors =
            min_int(combat->attacker.cv, despair_stock(at, side, blocks_of(at)->stock[TANKS]));
        game->ground_lost = min_int(game->ground_lost + 1, STOCK_LIMIT);
        despair_take(ruling, hex, side);
        despair_survey(ruling);
    } else {
        EMIT(ruling, EVERYONE, "held", "S4",
             "The pool holds {hex} with {defenders} CV, against {attackers} left of the attack.",
             hex, combat->defender.cv, combat->attacker.cv);
        despair_vacate(ruling, hex);
    }
}

/* S4 */
static void assault(Ruling *ruling, int hex, Combat *combat)
{
    Hex *ground = hex_in(ruling, hex);
    Army *pool = pool_in(ruling);
    bool rearguard = combat->reserves.hidden == 0;
    int placed = despair_turn_out(ruling, combat);

    /* SH5: a rearguard comes from nowhere. */
    if (rearguard)
        pool->strength = min_int(pool->strength + placed, ARMY_LIMIT);
    despair_reveal(ruling, hex, min_int(placed, hidden_cv(&ruling->at)));
    despair_show_cv(ruling, hex, placed, HEX_BLOCKS - ground->seen_blocks);
    ground->seen_blocks = HEX_BLOCKS;

    int added = despair_reinforce(ruling, combat);

    despair_reveal(ruling, hex, added);
    if (added > 0)
        INSTRUCT(ruling, "place", "SH18", "Add {cv} CV to its blocks at {hex}.", added, hex);
    pool->stock[LOGISTICS] = combat->reserves.logistics;

    combat->defender.cv = ground->seen_cv;
    settle_assault(ruling, hex, combat, despair_fight(ruling, combat));
}

static void resolve(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    const Hex *ground = hex_of(at, hex);
    Combat combat = despair_combat_in(at, ground, despair_name(at, hex), blocks_side(at));

    despair_open_combat(ruling, hex);
    blocks_in(ruling)->artillery_ready = max_int(0, blocks_of(at)->artillery_ready - ground->guns);
    despair_answer_guns(ruling, &combat);
    pool_in(ruling)->artillery_ready = combat.reserves.artillery;
    if (ground->attack > 0)
        assault(ruling, hex, &combat);
    else
        shell(ruling, hex, &combat);
    despair_close_combat(ruling, hex);
}

/* S3: one hex at a time, for whichever side is attacking. */
void despair_next_combat(Ruling *ruling, const Step *step)
{
    int order[HEX_MAX];

    if (despair_order_of_combat(&ruling->at, order) == 0)
        return;
    push_step(ruling, *step);
    tell_attack(ruling, order[0], step->side);
    if (step->side == blocks_side(&ruling->at))
        resolve(ruling, order[0]);
    else
        despair_call_defence(ruling, order[0]);
}
