/* The pool's own phase: its posture, its walk into empty hexes, and its attacks (SH11, SH19). */
#include "systems/despair/rules/facts.h"

#include "core/engine/retell.h"

static void take_posture(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    const Army *pool = &game->army[side];
    int percent = 100 * pool->strength / max_int(1, blocks_of(at)->strength);
    int behind = despair_rounds_left(at) == 0 ? despair_worth_needed(at, side) : 0;
    Outlook outlook = {.side = side,
                       .turn = game->core.turn,
                       .zeal = pool->zeal,
                       .strength = min_int(percent, ARMY_LIMIT),
                       .lost = game->ground_lost,
                       .behind = clamp_int(behind, 0, STOCK_LIMIT)};
    Stance stance = despair_posture(ruling, outlook);

    game->posture = stance.posture;
    game->attacks_left = min_int(stance.attacks, pool->attack_limit);
    if (stance.posture == HOLD)
        EMIT(ruling, EVERYONE, "posture", "SH11", "The {side} stay in their trenches.", side);
    else
        EMIT(ruling, EVERYONE, "posture", "SH11",
             "The {side} {offensive?launch an offensive!|mount local attacks.}", side,
             stance.posture == OFFENSIVE);
}

/* SH19. The gaps are all found first, so that a hex just taken does not extend the walk. */
static void walk(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    int gaps[HEX_MAX];
    int count = 0;

    EACH_HEX (hex, at)
        if (despair_gap(at, hex))
            gaps[count++] = hex;
    if (count > 0 && listening(ruling)) {
        Line names = {0};

        for (int i = 0; i < count; i++)
            line_add_item(&names, despair_name(at, gaps[i]), i, count, "and");
        emit_text(ruling, EVERYONE, "control", "SH19", "They walk into %s, which lay empty.",
                  names.text);
    }
    for (int i = 0; i < count; i++)
        despair_take(ruling, gaps[i], side);
    if (count > 0)
        despair_survey(ruling);
    if (refereeing(at))
        retell_story(
            ruling,
            (Event){"control", "SH19", EVERYONE,
                    "Give them any empty hex of yours that touches one that they alone hold, or "
                    "one where "
                    "you have only a foothold."},
            "Give them each empty hex of yours next to their ground. That is any hex that they "
            "alone hold, or in which you have only a foothold.");
}

static void notice_thin_hexes(Ruling *ruling)
{
    EACH_HEX (hex, &ruling->at) {
        Hex *ground = hex_in(ruling, hex);

        if (despair_thin(&ruling->at, hex)) {
            ground->sighted = cv_in(ground);
            ground->counted = true;
        }
    }
}

void despair_pool_phase(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;

    begin_phase(ruling, side);
    take_posture(ruling, side);
    walk(ruling, side);
    notice_thin_hexes(ruling);

    push_step(ruling, (Step){STEP_FOG, side});
    if (game_of(at)->posture == HOLD)
        return;
    SCHEDULE(ruling, {STEP_POOL_ATTACKS, side}, {STEP_PROBES, side}, {STEP_NEXT_COMBAT, side},
             {STEP_POOL_EXPLOIT, side});
    if (army_of(at, side)->air_ready > 0)
        push_step(ruling, (Step){STEP_POOL_RECON, side});
    despair_ask_for_the_front(ruling);
}

void despair_commit(Ruling *ruling, int hex, Commitment commitment)
{
    Hex *ground = hex_in(ruling, hex);

    ground->attack = commitment.cv;
    ground->guns = commitment.artillery;
    ground->seen_blocks = HEX_BLOCKS;
    despair_reveal(ruling, hex, commitment.cv);
}

static bool seen_to_be_thin(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return despair_in_contact(at, hex) && ground->counted &&
           ground->sighted <= figures_of(at)->thin_cv;
}

/* All the pool's attacks are known before the player answers the first. */
static void tell_attacks(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int count = despair_attacks_ordered(at), told = 0;
    Line line = {0};

    EACH_HEX (hex, at) {
        Line item = {0};

        if (hex_of(at, hex)->attack == 0)
            continue;
        line_add(&item, "%s (%d CV)", despair_name(at, hex), hex_of(at, hex)->attack);
        line_add_item(&line, item.text, told++, count, "and");
    }
    if (count == 0)
        EMIT(ruling, EVERYONE, "dispatch", "SH11", "No attack comes of it.");
    else if (count > 1)
        emit_text(ruling, EVERYONE, "dispatch", "SH11", "The blows fall on %s.", line.text);
}

/* SH19 */
void despair_probes(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    (void)step;
    game_in(ruling)->attacks_left = 0;
    EACH_HEX (hex, at) {
        if (!seen_to_be_thin(at, hex) || hex_of(at, hex)->attack > 0 || hidden_cv(at) == 0)
            continue;
        EXPLAIN(ruling, EVERYONE, "SH19", "{hex} is held by only {cv} CV, so it is attacked too.",
                hex, hex_of(at, hex)->sighted);
        despair_commit(ruling, hex,
                       (Commitment){min_int(figures_of(at)->probe_cv, hidden_cv(at)), 0});
    }
    if (listening(ruling))
        tell_attacks(ruling);
}
