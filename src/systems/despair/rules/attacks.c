/* The player's attacks: all are declared (S2), and then each is resolved in its turn (S3, S4). */
#include "systems/despair/rules/combat.h"

#include <string.h>

enum { ATTACK_HEX, ATTACK_CV, ATTACK_ARTILLERY };
enum { FIRE_HEX, FIRE_ARTILLERY };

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

static bool breaking_out(const Position *at)
{
    return current_step(at)->type == STEP_BREAKOUT;
}

static bool may_attack(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->contested && !ground->cut_off && (ground->open || !breaking_out(at));
}

static bool check_target(const Position *at, int hex, int guns, Line *why)
{
    const Hex *ground = hex_of(at, hex);
    const char *name = despair_name(at, hex);

    if (!ground->contested && ground->holder == blocks_side(at))
        return refuse(why, "%s is yours. Fighting happens only in contested hexes (SH8).", name);
    if (!ground->contested)
        return refuse(why, "You have no blocks at %s. To attack a hex, first move into it (SH8).",
                      name);
    if (ground->cut_off)
        return refuse(why, "The blocks at %s are out of supply, and cannot attack (SH9).", name);
    if (!may_attack(at, hex))
        return refuse(why, "Now only blocks that broke out may attack, in a hex that they have "
                           "newly contested (S14).");
    if (guns > 0 && breaking_out(at))
        return refuse(why, "The guns were all placed before the first combat (S2).");
    if (guns > 0 && guns > despair_guns_left(at, blocks_side(at)) + ground->guns)
        return refuse(why, "You have %d artillery for %s. `withdraw HEX` frees what is placed.",
                      despair_guns_left(at, blocks_side(at)) + ground->guns, name);
    return true;
}

static bool may_add_attack(const Position *at)
{
    int limit = army_of(at, blocks_side(at))->attack_limit;

    return limit == STOCK_LIMIT || breaking_out(at) || despair_attacks_ordered(at) < limit;
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    int hex = command->arg[ATTACK_HEX];
    const Hex *ground = hex_of(at, hex);

    if (!check_target(at, hex, arg_or(command, ATTACK_ARTILLERY, 0), why))
        return false;
    if (arg_or(command, ATTACK_CV, 1) > cv_in(ground))
        return refuse(why, "You have %d CV at %s.", cv_in(ground), despair_name(at, hex));
    if (ground->attack == 0 && !may_add_attack(at))
        return refuse(why,
                      "After this turn's events your army will attack in only %d hex%s a "
                      "phase (SH13).",
                      army_of(at, blocks_side(at))->attack_limit,
                      army_of(at, blocks_side(at))->attack_limit == 1 ? "" : "es");
    return true;
}

void despair_order_attack(Ruling *ruling, int hex, int cv, int guns)
{
    Hex *ground = &game_in(ruling)->hex[hex];
    Audience player = only(blocks_side(&ruling->at));

    ground->attack = cv;
    ground->guns = guns;
    if (cv == 0)
        EMIT(ruling, player, "order", "S2", "{artillery} artillery will shell {hex}.", guns, hex);
    else if (guns == 0)
        EMIT(ruling, player, "order", "S2", "{cv} CV will attack at {hex}, with no artillery.", cv,
             hex);
    else
        EMIT(ruling, player, "order", "S2", "{cv} CV will attack at {hex}, with {guns} artillery.",
             cv, hex, guns);
}

static Hex as_ordered(const Position *at, const Command *command)
{
    Hex ground = *hex_of(at, command->arg[ATTACK_HEX]);

    ground.attack = arg_or(command, ATTACK_CV, cv_in(&ground));
    ground.guns = arg_or(command, ATTACK_ARTILLERY, ground.guns);
    return ground;
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    Hex ordered = as_ordered(&ruling->at, command);

    despair_order_attack(ruling, command->arg[ATTACK_HEX], ordered.attack, ordered.guns);
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Hex ordered = as_ordered(at, command);

    despair_forecast(at, &ordered, despair_name(at, command->arg[ATTACK_HEX]), forecast);
    return ordered.attack > 0;
}

/* Every hex's whole strength; for more than a garrison, with half the guns or all of them too. */
static void list_attack(const Position *at, int piece, Choices *choices)
{
    int guns = breaking_out(at) ? 0 : despair_guns_left(at, blocks_side(at));

    (void)piece;
    if (!may_add_attack(at))
        return;
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (!may_attack(at, hex) || ground->attack > 0 || cv_in(ground) == 0)
            continue;
        OFFER(choices, hex, cv_in(ground));
        if (cv_in(ground) <= figures_of(at)->garrison)
            continue;
        if (guns > 1)
            OFFER(choices, hex, cv_in(ground), ground->guns + guns / 2);
        if (guns > 0)
            OFFER(choices, hex, cv_in(ground), ground->guns + guns);
    }
}

const Verb DESPAIR_ATTACK = {
    .name = "attack",
    .help =
        "Orders an attack in a contested hex, with all your CV there unless you give a number. "
        "Nothing happens until `done`: `odds` weighs the attack, and a second order replaces it.",
    .example = "attack cambrai 30 artillery 8",
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "Attack in which hex?", may_attack},
             {"cv", NUMBER(1, 2 * CV_LIMIT), ARG_OPTIONAL, NULL, "With how much CV?"},
             {"artillery", NUMBER(0, STOCK_LIMIT), ARG_OPTIONAL, "artillery",
              "With how much artillery?"}},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .forecast = forecast_attack,
};

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    return check_target(at, command->arg[FIRE_HEX], command->arg[FIRE_ARTILLERY], why);
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    int hex = command->arg[FIRE_HEX];

    despair_order_attack(ruling, hex, hex_of(&ruling->at, hex)->attack,
                         command->arg[FIRE_ARTILLERY]);
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    int guns = despair_guns_left(at, blocks_side(at));

    (void)piece;
    if (guns == 0)
        return;
    EACH_HEX (hex, at)
        if (may_attack(at, hex) && hex_of(at, hex)->guns == 0)
            OFFER(choices, hex, (guns + 1) / 2);
}

const Verb DESPAIR_FIRE = {
    .name = "fire",
    .help = "Places artillery on a contested hex: in support if you attack there, or else to shell "
            "it. Shelling wears the pool down, but reveals nothing and takes no ground.",
    .example = "fire ypres 4",
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "Fire on which hex?", may_attack},
             {"artillery", NUMBER(1, STOCK_LIMIT), 0, NULL, "How much artillery?"}},
    .check = check_fire,
    .apply = apply_fire,
    .list = list_fire,
};

static void apply_end_attacks(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);

    (void)command;
    finish_step(ruling);
    push_step(ruling, (Step){STEP_NEXT_COMBAT, side});
}

const Verb DESPAIR_END_ATTACKS = {
    .name = "done",
    .help = "Commits your attacks, which are then fought from the strongest to the weakest. "
            "Artillery that you keep back can answer the pool's.",
    .example = "done",
    .apply = apply_end_attacks,
    .list = list_plain,
};

static bool idle_stack(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return may_attack(at, hex) && ground->attack == 0 && cv_in(ground) >= figures_of(at)->block_cv;
}

void despair_attacks_prompt(const Position *at, const Step *step, Line *out)
{
    line_add(out, "Artillery: %d. ", despair_guns_left(at, step->side));
    if (despair_attacks_ordered(at) == 0)
        line_add(out, "`attack HEX [CV] [artillery N]` or `fire HEX N`; `done` commits.");
    else
        line_add(out, "Order more, weigh the `odds`, `withdraw HEX`, or commit with `done`.");
    if (!may_add_attack(at))
        line_add(out, " The army will make no more attacks in this phase.");
    else
        despair_list(at, idle_stack, " Strong and without orders: ", ".", out);
}

/* ---- Resolving them. */

/* S3, SH2 */
static bool goes_before(const Position *at, int a, int b)
{
    const Hex *first = hex_of(at, a), *second = hex_of(at, b);
    char first_name[KEY_SIZE], second_name[KEY_SIZE];

    if (first->attack + first->guns != second->attack + second->guns)
        return first->attack + first->guns > second->attack + second->guns;
    if (first->attack != second->attack)
        return first->attack > second->attack;
    if (!refereeing(at))
        return strcmp(town_of(at, a)->id, town_of(at, b)->id) < 0;
    text_fold(despair_name(at, a), first_name);
    text_fold(despair_name(at, b), second_name);
    return strcmp(first_name, second_name) < 0;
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

void despair_tell_sizes(Ruling *ruling, int hex, const int *sizes, int blocks)
{
    Line list = {0};

    if (!refereeing(&ruling->at) || !listening(ruling) || blocks <= 0)
        return;
    for (int i = 0; i < blocks; i++) {
        Line size = {0};

        line_add(&size, "%d", sizes[i]);
        line_add_item(&list, size.text, i, blocks, "and");
    }
    emit_text(ruling, EVERYONE, "place", "SH18", "Place %s of %s CV face up at %s.",
              blocks == 1 ? "a block" : "blocks", list.text, despair_name(&ruling->at, hex));
}

void despair_tell_blocks(Ruling *ruling, int hex, int cv, int blocks)
{
    int sizes[HEX_BLOCKS];

    blocks = min_int(blocks, min_int(cv, HEX_BLOCKS));
    for (int i = 0; i < blocks; i++)
        sizes[i] = (cv + blocks - 1 - i) / blocks;
    despair_tell_sizes(ruling, hex, sizes, blocks);
}

void despair_tell_attack(Ruling *ruling, int hex, int side)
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

void despair_tell_track(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (refereeing(at))
        EMIT(ruling, EVERYONE, "track", "S6", "The track: Total {total}, Revealed {revealed}.",
             army_of(at, pool_side(at))->strength, game_of(at)->revealed);
}

/* S11: hits on blocks that are face up lower both Total and Revealed. */
static void hit_revealed(Ruling *ruling, int hex, int hits)
{
    despair_reveal(ruling, hex, -hits);
    despair_pool_loses(ruling, hits);
    /* S13: with all that was seen destroyed, whoever holds the hex has yet to be found. */
    if (hex_of(&ruling->at, hex)->seen_cv == 0)
        game_in(ruling)->hex[hex].seen_blocks = 0;
}

/* S11, SH5 */
static void shell(Ruling *ruling, int hex, const Combat *combat)
{
    const Position *at = &ruling->at;
    const Hex *ground = hex_of(at, hex);
    Hits hits = despair_bombard(ruling, combat);
    int on_revealed = min_int(hits.on_defender, ground->seen_cv);
    int on_hidden = min_int(hits.on_defender - on_revealed, hidden_cv(at));
    int own_loss = hits.on_attacker;

    hit_revealed(ruling, hex, on_revealed);
    despair_pool_loses(ruling, on_hidden);
    /* Nobody has said what stands in a hex of a real board, so it has enough to take the hits. */
    if (refereeing(at))
        game_in(ruling)->hex[hex].cv[INFANTRY] = own_loss = min_int(own_loss, CV_LIMIT);
    else
        own_loss = clamp_int(cv_in(ground) - 1, 0, own_loss);
    despair_blocks_lose(ruling, hex, own_loss);
    if (on_revealed + on_hidden + own_loss == 0)
        EMIT(ruling, EVERYONE, "artillery", "S11", "The shelling does no harm.");
    else
        EMIT(ruling, EVERYONE, "artillery", "S11",
             "The pool loses {pool-loss} CV to the shelling, and the {side} {own-loss} to its "
             "reply.",
             on_revealed + on_hidden, blocks_side(at), own_loss);
    if (refereeing(at) && on_revealed > 0)
        EMIT(ruling, EVERYONE, "place", "SH18", "Take {cv} CV off its face-up blocks at {hex}.",
             on_revealed, hex);
    if (refereeing(at) && own_loss > 0)
        EMIT(ruling, EVERYONE, "place", "SH5",
             "Take {cv} CV off your blocks at {hex}, but leave at least 1.", own_loss, hex);
}

static void settle_assault(Ruling *ruling, int hex, const Combat *combat)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    Hex *ground = &game->hex[hex];
    int side = blocks_side(at);

    despair_blocks_lose(ruling, hex, ground->attack - combat->attacker.cv);
    hit_revealed(ruling, hex, ground->seen_cv - combat->defender.cv);
    ground->sighted = combat->attacker.cv;
    if (combat_cleared(combat)) {
        EMIT(ruling, EVERYONE, "cleared", "SH8", "The {side} clear {hex}, with {cv} CV standing.",
             side, hex, combat->attacker.cv);
        ground->victors = min_int(combat->attacker.cv,
                                  refereeing(at) ? STOCK_LIMIT : game->army[side].stock[TANKS]);
        game->ground_lost = min_int(game->ground_lost + 1, STOCK_LIMIT);
        despair_take(ruling, hex, side);
        despair_survey(ruling);
    } else {
        EMIT(ruling, EVERYONE, "held", "S4",
             "The pool holds {hex} with {defenders} CV, against {attackers} left of the attack.",
             hex, combat->defender.cv, combat->attacker.cv);
        despair_vacate(ruling, hex);
    }
    if (refereeing(at))
        ground->cv[INFANTRY] = 0;
}

/* S4 */
static void assault(Ruling *ruling, int hex, Combat *combat, Reserves *reserves)
{
    Hex *ground = &game_in(ruling)->hex[hex];
    Army *pool = &game_in(ruling)->army[pool_side(&ruling->at)];
    int hidden = reserves->hidden;

    if (refereeing(&ruling->at))
        ground->cv[INFANTRY] = min_int(ground->attack, CV_LIMIT);
    combat->defender.cv = ground->seen_cv;

    int placed = despair_turn_out(ruling, combat, reserves);

    /* SH5: a rearguard comes from nowhere. */
    if (hidden == 0)
        pool->strength = min_int(pool->strength + placed, ARMY_LIMIT);
    despair_reveal(ruling, hex, min_int(placed, hidden_cv(&ruling->at)));
    despair_tell_blocks(ruling, hex, placed, HEX_BLOCKS - ground->seen_blocks);
    ground->seen_blocks = HEX_BLOCKS;

    int added = despair_reinforce(ruling, combat, reserves);

    despair_reveal(ruling, hex, added);
    if (refereeing(&ruling->at) && added > 0)
        EMIT(ruling, EVERYONE, "place", "SH18", "Add {cv} CV to its blocks at {hex}.", added, hex);
    pool->stock[LOGISTICS] = reserves->logistics;

    combat->defender.cv = ground->seen_cv;
    despair_fight(ruling, combat);
    settle_assault(ruling, hex, combat);
}

static void resolve(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    Hex *ground = &game->hex[hex];
    Army *own = &game->army[blocks_side(at)], *pool = &game->army[pool_side(at)];
    Combat combat = despair_combat_in(at, ground, despair_name(at, hex), blocks_side(at));
    Reserves reserves = {hidden_cv(at), pool->artillery_ready, pool->stock[LOGISTICS],
                         ground->seen_blocks};

    /* SH18: on a real board, this is how the pool learns where the front is. */
    if (refereeing(at))
        ground->manned = true;
    despair_tell_attack(ruling, hex, blocks_side(at));
    own->artillery_ready = max_int(0, own->artillery_ready - ground->guns);
    despair_answer_guns(ruling, &combat, &reserves);
    pool->artillery_ready = reserves.artillery;

    if (ground->attack > 0)
        assault(ruling, hex, &combat, &reserves);
    else
        shell(ruling, hex, &combat);
    ground->attack = ground->guns = ground->open = 0;
    despair_tell_track(ruling);
}

/* S3: one hex at a time, for whichever side is attacking. */
void despair_next_combat(Ruling *ruling, const Step *step)
{
    int order[HEX_MAX];

    if (despair_order_of_combat(&ruling->at, order) == 0)
        return;
    push_step(ruling, *step);
    if (step->side == blocks_side(&ruling->at))
        resolve(ruling, order[0]);
    else
        despair_call_defence(ruling, order[0]);
}
