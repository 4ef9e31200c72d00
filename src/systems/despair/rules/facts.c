/* The facts that the rules need from the board, and their deeds on it, in either mode. */
#include "systems/despair/rules/facts.h"

#include <string.h>

/* What the desk asks in place of a decision of play, or NONE if it is made on the table. */
static int at_the_desk(int type)
{
    switch (type) {
    case STEP_RECON:
        return STEP_DECLARE_RECON;
    case STEP_ATTACKS:
        return STEP_DECLARE_ATTACKS;
    case STEP_BREAKOUT:
        return STEP_DECLARE_BREAKOUT;
    case STEP_DEFEND:
        return STEP_REPORT_DEFENCE;
    case STEP_PRODUCTION:
    case STEP_DEPLOY:
    case STEP_MOVE:
    case STEP_REORGANIZE:
        return NONE;
    default:
        return type;
    }
}

void despair_sequence(Ruling *ruling, const Step *steps, int count)
{
    while (count > 0) {
        Step step = steps[--count];

        if (refereeing(&ruling->at))
            step.type = at_the_desk(step.type);
        else if (step.type >= STEP_SET_UP)
            continue;
        if (step.type != NONE)
            push_step(ruling, step);
    }
}

/* ---- Facts. */

int despair_stock(const Position *at, int side, int counted)
{
    return refereeing(at) && side == blocks_side(at) ? STOCK_LIMIT : counted;
}

/* The figures given at a table's set-up already include the first turn's production. */
bool despair_production_due(const Position *at)
{
    return !refereeing(at) || at->state->phase > 0;
}

bool despair_named_before(const Position *at, int a, int b)
{
    char first[KEY_SIZE], second[KEY_SIZE];

    if (!refereeing(at))
        return strcmp(site_of(at, a)->id, site_of(at, b)->id) < 0;
    text_fold(despair_name(at, a), first);
    text_fold(despair_name(at, b), second);
    return strcmp(first, second) < 0;
}

bool despair_thin(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->contested && cv_in(ground) <= figures_of(at)->thin_cv && !refereeing(at);
}

bool despair_in_contact(const Position *at, int hex)
{
    return refereeing(at) ? hex_of(at, hex)->manned : hex_of(at, hex)->contested;
}

bool despair_pool_may_attack(const Position *at, int hex)
{
    return hex_of(at, hex)->manned && (refereeing(at) || despair_on_line(at, hex));
}

bool despair_ground_beyond(const Position *at, int hex)
{
    return refereeing(at) || borders(at, hex, despair_open_to_breakout);
}

/* In play, the air that he kept back is shared among the pool's flights. */
int despair_patrol(Ruling *ruling, int hex, int flights_left)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        return (blocks_of(at)->air_ready + flights_left - 1) / flights_left;
    return ask(ruling, blocks_side(at), (Type)STOCK,
               "How many of your air points meet the pool's %d over %s?", hex_of(at, hex)->flights,
               despair_name(at, hex));
}

/* Full blocks of infantry are seen first, and cavalry last. */
static void count_blocks(const Position *at, Hex *ground, int through)
{
    int size = figures_of(at)->block_cv;
    int seen = 0;

    for (int arm = 0; arm < ARMS; arm++) {
        seen += clamp_int(through * size, 0, ground->cv[arm]);
        through -= despair_blocks_for(at, ground->cv[arm]);
    }
    ground->sighted = max_int(ground->sighted, seen);
    ground->counted = through >= 0;
}

void despair_count_blocks(Ruling *ruling, int hex, int through)
{
    const Position *at = &ruling->at;
    Hex *ground = hex_in(ruling, hex);

    if (refereeing(at)) {
        ground->sighted = ask(ruling, blocks_side(at), (Type)NUMBER(0, CV_LIMIT),
                              "Show up to %d of your blocks at %s. How much CV is that?",
                              min_int(through, HEX_BLOCKS), despair_name(at, hex));
        ground->counted = through >= HEX_BLOCKS ||
                          ask(ruling, blocks_side(at), (Type)FLAG,
                              "Is that every block that you have at %s?", despair_name(at, hex));
    } else {
        count_blocks(at, ground, through);
    }
}

/* Nobody has said what stands in a hex of a real board, so it has enough to take the hits. */
int despair_reply_hits(Ruling *ruling, int hex, int hits)
{
    Hex *ground = hex_in(ruling, hex);

    if (!refereeing(&ruling->at))
        return clamp_int(cv_in(ground) - 1, 0, hits);
    ground->cv[INFANTRY] = min_int(hits, CV_LIMIT);
    return ground->cv[INFANTRY];
}

int despair_verdict(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int score = game_of(at)->score, target = rules_of(at)->target;
    int winner = score >= target ? blocks_side(at) : pool_side(at);

    if (refereeing(at)) {
        winner = ask(ruling, blocks_side(at), (Type)NAMED(&SIDE_DOMAIN),
                     "That was the last turn. Who has won, by the score on your board?");
        EMIT(ruling, EVERYONE, "result", "SH18", "The {side} win.", winner);
    } else {
        EMIT(ruling, EVERYONE, "result", "SH14",
             "The {blocks:side} end with a score of {score}, and needed {target}. The {side} win.",
             blocks_side(at), score, target, winner);
    }
    return winner;
}

/* ---- Deeds. */

void despair_place(Ruling *ruling, int hex, Arm arm, int cv)
{
    Hex *ground = hex_in(ruling, hex);
    Army *army = blocks_in(ruling);

    ground->cv[arm] += cv;
    ground->moved[arm] = min_int(ground->moved[arm], ground->cv[arm]);
    ground->sighted = ground->counted ? cv_in(ground) : min_int(ground->sighted, cv_in(ground));
    army->strength = clamp_int(army->strength + cv, 0, ARMY_LIMIT);
    if (!refereeing(&ruling->at))
        ground->manned = cv_in(ground) > 0;
}

void despair_contest(Ruling *ruling, int hex)
{
    if (!refereeing(&ruling->at))
        hex_in(ruling, hex)->contested = true;
}

void despair_open_books(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (refereeing(at)) {
        if (despair_production_due(at))
            blocks_in(ruling)->counters =
                despair_income(at, blocks_side(at), at->state->turn).counters;
        return;
    }
    if (at->state->phase == 0 && !rules_of(at)->single_phase)
        EMIT(ruling, EVERYONE, "goal", "SH14",
             "Each turn the {side} score the worth of the hexes that they have gained, less those "
             "lost. They need {target} by the end of turn {last}.",
             blocks_side(at), rules_of(at)->target, game_of(at)->last_turn);
    for (int side = 0; side < SIDES; side++) {
        Income income = despair_income(at, side, at->state->turn);

        despair_receive(ruling, side, &income);
    }
}

bool despair_hand_over(Ruling *ruling, int side, const Outcome *outcome)
{
    Army *army = blocks_in(ruling);

    if (!refereeing(&ruling->at) || side != blocks_side(&ruling->at))
        return false;
    army->strength = clamp_int(army->strength + outcome->manpower, 0, ARMY_LIMIT);
    army->counters = clamp_int(army->counters + outcome->counters, 0, STOCK_LIMIT);
    EMIT(ruling, EVERYONE, "place", "SH18", "Apply that to your own army.");
    return true;
}

/* On a real board this is how the pool learns where the front is, and the hex holds the declared CV
 * for as long as the combat lasts. */
void despair_open_combat(Ruling *ruling, int hex)
{
    Hex *ground = hex_in(ruling, hex);

    if (!refereeing(&ruling->at))
        return;
    ground->manned = true;
    ground->cv[INFANTRY] = min_int(ground->attack, CV_LIMIT);
}

void despair_close_combat(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    Hex *ground = hex_in(ruling, hex);

    ground->attack = ground->guns = ground->open = 0;
    if (!refereeing(at))
        return;
    ground->cv[INFANTRY] = 0;
    EMIT(ruling, EVERYONE, "track", "S6", "The track: Total {total}, Revealed {revealed}.",
         pool_of(at)->strength, game_of(at)->revealed);
}

void despair_choose_breakout(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;

    push_step(ruling, refereeing(at) ? (Step){STEP_REPORT_BEYOND, blocks_side(at), {hex}}
                                     : (Step){STEP_POOL_BREAKOUT, pool_side(at)});
}

/* The player must check the whole list against his board, so it takes as many lines as it needs. */
void despair_ask_for_the_front(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        return;

    int count = despair_count(at, despair_manned), told = 0;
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

void despair_show_blocks(Ruling *ruling, int hex, const int *sizes, int blocks)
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

void despair_show_cv(Ruling *ruling, int hex, int cv, int blocks)
{
    int sizes[HEX_BLOCKS];

    blocks = min_int(blocks, min_int(cv, HEX_BLOCKS));
    for (int i = 0; i < blocks; i++)
        sizes[i] = (cv + blocks - 1 - i) / blocks;
    despair_show_blocks(ruling, hex, sizes, blocks);
}

static bool face_up(const Position *at, int hex)
{
    return hex_of(at, hex)->seen_cv > 0;
}

void despair_tell_fog(Ruling *ruling)
{
    const Position *at = &ruling->at;
    Line task = {0};

    if (refereeing(at))
        despair_list(at, face_up, " Take its blocks off ", ", leaving the hexes face down.", &task);
    emit_text(ruling, EVERYONE, "fog", "S15", "The fog returns, hiding the pool's %d CV.%s",
              pool_of(at)->strength, task.text);
}
