/* What makes a state sound and lawful, what follows from a correction, and a guess at what is
 * hidden. */
#include "systems/despair/rules/facts.h"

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
        if (type->about[ARG(Engagement, hex)] && ARGS(Engagement, step)->hex == NONE)
            return refuse(why, "The step \"%s\" needs its hex.", type->name);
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
    if (game->terrain == NONE)
        return refuse(why, "The terrain is the map's or the box's.");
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
        int blocks = despair_blocks_at(at, ground);

        if (blocks > HEX_BLOCKS)
            return refuse(why, "%s holds more than three blocks (P2).", despair_name(at, hex));
        if (ground->manned != (blocks > 0) || (ground->contested && !ground->manned) ||
            (ground->manned && held_alone(ground, pool_side(at))))
            return refuse(why, "Who holds %s does not fit the blocks there (SH8).",
                          despair_name(at, hex));
        on_map += cv_in(ground);
    }
    if (on_map != blocks_of(at)->strength)
        return refuse(why, "The blocks on the map do not add up to their total.");
    return true;
}

static void reckon_hex(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    Hex *ground = hex_in(ruling, hex);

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
