/* The pool's own phase: its posture, its walk into empty hexes, and its attacks (SH11, SH19). */
#include "systems/despair/rules/combat.h"

bool despair_pool_may_attack(const Position *at, int hex)
{
    return hex_of(at, hex)->manned && (refereeing(at) || despair_on_line(at, hex));
}

static void take_posture(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    const Army *pool = &game->army[side];
    int percent = 100 * pool->strength / max_int(1, army_of(at, blocks_side(at))->strength);
    Stance stance = despair_posture(ruling, side, game->core.turn, pool->zeal,
                                    min_int(percent, ARMY_LIMIT), game->ground_lost);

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
    for (int i = 0; i < count; i++) {
        EMIT(ruling, EVERYONE, "control", "SH19", "They walk into {hex}, which lay empty.",
             gaps[i]);
        despair_take(ruling, gaps[i], side);
    }
    if (count > 0)
        despair_survey(ruling);
}

static void notice_thin_hexes(Ruling *ruling)
{
    EACH_HEX (hex, &ruling->at) {
        Hex *ground = &game_in(ruling)->hex[hex];

        if (despair_thin(&ruling->at, hex)) {
            ground->sighted = cv_in(ground);
            ground->counted = true;
        }
    }
}

/* SH18. The player must check the whole list against his board, so it goes on for as many lines as
 * it needs. */
static void ask_for_the_front(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int count = despair_list(at, despair_manned, "", "", NULL), told = 0;
    Line known = {0};

    line_add(&known, "The front that they know of: ");
    EACH_HEX (hex, at) {
        if (!despair_manned(at, hex))
            continue;
        line_add_item(&known, despair_name(at, hex), told++, count, "and");
        if (told < count && known.length < LINE_SIZE / 2)
            continue;
        emit_text(ruling, EVERYONE, "front", "SH18", "%s.", known.text);
        count -= told;
        told = 0;
        line_clear(&known);
        line_add(&known, "Also: ");
    }
    push_step(ruling, (Step){STEP_REPORT_FRONT, blocks_side(&ruling->at)});
}

void despair_pool_phase(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;

    begin_phase(ruling, side);
    take_posture(ruling, side);
    if (refereeing(at)) {
        EMIT(ruling, EVERYONE, "control", "SH19",
             "Give them any empty hex of yours that touches one that they alone hold.");
    } else {
        walk(ruling, side);
        notice_thin_hexes(ruling);
    }

    push_step(ruling, (Step){STEP_FOG, side});
    if (game_of(at)->posture == HOLD)
        return;
    SCHEDULE(ruling, {STEP_POOL_ATTACKS, side}, {STEP_PROBES, side}, {STEP_NEXT_COMBAT, side},
             {STEP_POOL_EXPLOIT, side});
    if (army_of(at, side)->air_ready > 0)
        push_step(ruling, (Step){STEP_POOL_RECON, side});
    if (refereeing(at))
        ask_for_the_front(ruling);
}

static void commit(Ruling *ruling, int hex, Commitment commitment)
{
    Hex *ground = &game_in(ruling)->hex[hex];

    ground->attack = commitment.cv;
    ground->guns = commitment.artillery;
    ground->seen_blocks = HEX_BLOCKS;
    despair_reveal(ruling, hex, commitment.cv);
}

static bool open_to_attack(const Position *at, int hex)
{
    return hex_of(at, hex)->attack == 0 && despair_pool_may_attack(at, hex);
}

static bool can_attack(const Position *at)
{
    return game_of(at)->attacks_left > 0 && game_of(at)->posture != HOLD && hidden_cv(at) > 0;
}

static bool check_pool_attack(const Position *at, const Command *command, Line *why)
{
    if (!can_attack(at))
        return refuse(why, "The pool can make no more attacks in this phase.");
    if (!open_to_attack(at, command->arg[0]))
        return refuse(why,
                      "The pool attacks once in a contested hex, or in an occupied one next to "
                      "a hex that it alone holds (SH11).");
    return true;
}

static void apply_pool_attack(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    int hex = command->arg[0];

    commit(ruling, hex,
           despair_commitment(ruling, despair_name(at, hex), game->posture, hidden_cv(at),
                              despair_guns_left(at, pool_side(at)), game->attacks_left));
    if (--game->attacks_left == 0)
        finish_step(ruling);
}

static void list_pool_attack(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    if (!can_attack(at))
        return;
    EACH_HEX (hex, at)
        if (open_to_attack(at, hex))
            OFFER(choices, hex);
}

const Verb DESPAIR_POOL_ATTACK = {
    .name = "attack",
    .help = "Names a hex for one of the pool's attacks. Its table says with how much.",
    .example = "attack amiens",
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "Attack which hex?", open_to_attack}},
    .check = check_pool_attack,
    .apply = apply_pool_attack,
    .list = list_pool_attack,
};

static bool seen_to_be_thin(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return (refereeing(at) ? ground->manned : ground->contested) && ground->counted &&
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
        commit(ruling, hex, (Commitment){min_int(figures_of(at)->probe_cv, hidden_cv(at)), 0});
    }
    if (listening(ruling))
        tell_attacks(ruling);
}
