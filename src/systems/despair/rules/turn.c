/* The sequence of a turn: events, the action phases, the fog's return, supply and scoring. */
#include "systems/despair/state.h"

static const char *const DATES[LAST_TURN + 1] = {
    "",           "1914",      "1914", "1914",        "1915",
    "early 1916", "late 1916", "1917", "spring 1918", "autumn 1918",
};

const Verb DESPAIR_DONE = {
    .name = "done",
    .help = "Ends this step.",
    .example = "done",
    .apply = apply_finish,
    .list = list_plain,
};

/* P6 */
static void wear_down(Ruling *ruling, Army *army)
{
    int wear = figures_of(&ruling->at)->wear;

    army->stock[ARTILLERY] = max_int(0, army->stock[ARTILLERY] - wear);
    army->stock[AIR] = max_int(0, army->stock[AIR] - wear);
    army->attack_limit = STOCK_LIMIT;
    army->zeal = 0;
}

/* SH10 */
static void refit(Despair *game)
{
    for (Army *army = game->army; army < game->army + SIDES; army++) {
        army->artillery_ready = army->stock[ARTILLERY];
        army->air_ready = army->stock[AIR];
    }
}

/* P1, SH13. Steps are pushed from the last to the first. */
static void schedule_turn(Ruling *ruling, bool first)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    int blocks = blocks_side(at), pool = pool_side(at);

    if (rules->single_phase) {
        SCHEDULE(ruling, {STEP_BLOCKS_PHASE, blocks}, {STEP_SCORING, blocks});
        return;
    }
    push_step(ruling, (Step){STEP_SCORING, blocks});
    if (!refereeing(at) && at->state->turn < game_of(at)->last_turn)
        push_step(ruling, (Step){STEP_REORGANIZE, blocks});
    for (int round = 0; round < rules->figures.rounds; round++)
        SCHEDULE(ruling, {STEP_BLOCKS_PHASE, blocks}, {STEP_POOL_PHASE, pool});

    if (!refereeing(at))
        SCHEDULE(ruling, {STEP_EVENT, blocks}, {STEP_PRODUCTION, blocks},
                 {STEP_POOL_PRODUCTION, pool}, {STEP_ARRIVALS, blocks});
    else if (first)
        SCHEDULE(ruling, {STEP_EVENT, blocks}, {STEP_ARRIVALS, blocks});
    else
        SCHEDULE(ruling, {STEP_REPORT_INCOME, blocks}, {STEP_EVENT, blocks},
                 {STEP_POOL_PRODUCTION, pool}, {STEP_ARRIVALS, blocks});
}

void despair_open_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    bool first = game->core.phase == 0;

    (void)step;
    game->round = 0;
    emit_text(ruling, EVERYONE, "turn", "P1", "Turn %d: %s.", game->core.turn,
              DATES[game->core.turn]);
    if (first && !refereeing(at) && !rules_of(at)->single_phase)
        EMIT(ruling, EVERYONE, "goal", "SH14",
             "Each turn the {side} score the worth of the hexes that they have gained, less those "
             "lost. They need {target} by the end of turn {last}.",
             blocks_side(at), rules_of(at)->target, game->last_turn);
    for (int side = 0; side < SIDES; side++) {
        if (!first)
            wear_down(ruling, &game->army[side]);
        if (!refereeing(at))
            despair_receive(ruling, side, &rules_of(at)->income[side][game->core.turn]);
        game->army[side].rail = rules_of(at)->armies[side].rail;
    }
    refit(game);
    schedule_turn(ruling, first);
}

const Outcome *despair_roll_event(Ruling *ruling, int index)
{
    const DatedEvent *event = &rules_of(&ruling->at)->events[index];
    int face = roll(ruling, CHARTS, 1, DIE, "the event \"%s\"", event->title);

    emit_text(ruling, EVERYONE, EVENT_WHY, "SH13", "%s: d6 = %d.", event->title, face);
    return &event->outcome[face - 1];
}

static void add_effect(Line *line, int change, const char *what)
{
    if (change != 0)
        line_add(line, "%s%+d %s", line->length > 0 ? ", " : "", change, what);
}

static void tell_event(Ruling *ruling, const DatedEvent *event, const Outcome *outcome)
{
    Line effects = {0};

    add_effect(&effects, outcome->manpower, "CV");
    add_effect(&effects, outcome->economy, "economy");
    add_effect(&effects, outcome->artillery, "artillery");
    add_effect(&effects, outcome->counters, "in tank counters");
    if (event->side == pool_side(&ruling->at))
        add_effect(&effects, outcome->zeal, "to posture rolls");
    if (outcome->attack_limit < STOCK_LIMIT)
        line_add(&effects, "%sat most %d attack%s a phase", effects.length > 0 ? ", " : "",
                 outcome->attack_limit, outcome->attack_limit == 1 ? "" : "s");
    emit_text(ruling, EVERYONE, "event", "SH13", "%s. %s (%s: %s.)", event->title, outcome->text,
              side_title(ruling->at.world, event->side),
              effects.length > 0 ? effects.text : "no effect");
}

/* A planned withdrawal. Blocks go back into reserve, and are deployed with the turn's manpower. */
static void give_up(Ruling *ruling, int hex, int side)
{
    Despair *game = game_in(ruling);
    const Hex *ground = &game->hex[hex];

    if (ground->holder != side || !ground->contested)
        return;
    if (side == blocks_side(&ruling->at)) {
        game->army[side].manpower = min_int(game->army[side].manpower + cv_in(ground), ARMY_LIMIT);
        despair_place(ruling, hex, INFANTRY, -ground->cv[INFANTRY]);
        despair_place(ruling, hex, CAVALRY, -ground->cv[CAVALRY]);
    }
    EMIT(ruling, EVERYONE, "control", "SH13", "The {side} give up {hex}.", side, hex);
    despair_take(ruling, hex, enemy_of(side));
    despair_survey(ruling);
}

static void befall(Ruling *ruling, int index)
{
    const DatedEvent *event = &rules_of(&ruling->at)->events[index];
    const Outcome *outcome = despair_roll_event(ruling, index);
    Army *army = &game_in(ruling)->army[event->side];

    if (listening(ruling))
        tell_event(ruling, event, outcome);
    if (refereeing(&ruling->at) && event->side == blocks_side(&ruling->at)) {
        army->strength = clamp_int(army->strength + outcome->manpower, 0, ARMY_LIMIT);
        EMIT(ruling, EVERYONE, "place", "SH18", "Apply that to your own army.");
        return;
    }
    army->manpower = clamp_int(army->manpower + outcome->manpower, 0, ARMY_LIMIT);
    army->economy = clamp_int(army->economy + outcome->economy, 0, STOCK_LIMIT);
    army->stock[ARTILLERY] = clamp_int(army->stock[ARTILLERY] + outcome->artillery, 0, STOCK_LIMIT);
    army->artillery_ready = army->stock[ARTILLERY];
    army->counters = clamp_int(army->counters + outcome->counters, 0, STOCK_LIMIT);
    army->zeal = clamp_int(army->zeal + outcome->zeal, -STOCK_LIMIT, STOCK_LIMIT);
    army->attack_limit = min_int(army->attack_limit, outcome->attack_limit);
    for (int i = 0; i < event->gives_up_count; i++)
        give_up(ruling, event->gives_up[i], event->side);
}

/* SH13 */
void despair_event(Ruling *ruling, const Step *step)
{
    const Rules *rules = rules_of(&ruling->at);

    (void)step;
    if (!game_of(&ruling->at)->events || ruling->state->turn < rules->events_from)
        return;
    for (int event = 0; event < rules->event_count; event++)
        if (rules->events[event].turn == ruling->state->turn)
            befall(ruling, event);
}

/* S1 */
void despair_blocks_phase(Ruling *ruling, const Step *step)
{
    Despair *game = game_in(ruling);
    int side = step->side;

    begin_phase(ruling, side);
    game->round = min_int(game->round + 1, STOCK_LIMIT);
    game->ground_lost = 0;
    EMIT(ruling, EVERYONE, "phase", "S1",
         "Round {round}: the {side} act. The pool has {hidden} CV hidden, and {artillery} "
         "artillery.",
         game->round, side, hidden_cv(&ruling->at), game->army[enemy_of(side)].artillery_ready);
    if (refereeing(&ruling->at)) {
        SCHEDULE(ruling, {STEP_DECLARE_RECON, side}, {STEP_DECLARE_ATTACKS, side},
                 {STEP_EXPLOIT, side}, {STEP_FOG, side});
        return;
    }
    SCHEDULE(ruling, {STEP_MOVE, side}, {STEP_ATTACKS, side}, {STEP_EXPLOIT, side},
             {STEP_FOG, side});
    if (game->army[side].air_ready > 0)
        push_step(ruling, (Step){STEP_RECON, side});
}

static bool face_up(const Position *at, int hex)
{
    return hex_of(at, hex)->seen_cv > 0;
}

static void tell_fog(Ruling *ruling)
{
    const Position *at = &ruling->at;
    Line line = {0};

    if (refereeing(at))
        despair_list(at, face_up, " Take its blocks off ", ", leaving the hexes face down.", &line);
    emit_text(ruling, EVERYONE, "fog", "S15", "The fog returns, hiding the pool's %d CV.%s",
              army_of(at, pool_side(at))->strength, line.text);
}

/* S15, SH10. The pool remembers what it saw of the blocks until they can move again. */
void despair_fog(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    bool round_over = step->side == pool_side(at);

    if (game->revealed > 0 && listening(ruling))
        tell_fog(ruling);
    game->revealed = 0;
    EACH_HEX (hex, at) {
        Hex *ground = &game->hex[hex];

        ground->seen_blocks = ground->seen_cv = 0;
        ground->victors = ground->breached = ground->open = 0;
        ground->moved[INFANTRY] = ground->moved[CAVALRY] = 0;
        if (round_over)
            ground->sighted = ground->counted = 0;
    }
    if (round_over)
        refit(game);
    despair_check_pool(ruling);
}

/* SH9 */
static void starve(Ruling *ruling)
{
    const Position *at = &ruling->at;
    bool supplied[HEX_MAX], stranded[HEX_MAX];

    despair_trace_supply(at, pool_side(at), supplied);
    EACH_HEX (hex, at)
        stranded[hex] = despair_stranded(at, hex);
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        int half = (cv_in(ground) + 1) / 2;

        if (!supplied[hex] && !held_alone(ground, blocks_side(at))) {
            EMIT(ruling, EVERYONE, "supply", "SH9",
                 "Cut off at {hex}, the pool gives it up and loses {cv} CV.", hex,
                 figures_of(at)->cut_off_cv);
            despair_pool_loses(ruling, figures_of(at)->cut_off_cv);
            despair_take(ruling, hex, blocks_side(at));
        }
        if (stranded[hex]) {
            EMIT(ruling, EVERYONE, "supply", "SH9", "Out of supply at {hex}, {cv} CV are lost.",
                 hex, half);
            despair_blocks_lose(ruling, hex, half);
            despair_vacate(ruling, hex);
        }
    }
    despair_survey(ruling);
    despair_check_pool(ruling);
}

static void give_verdict(Ruling *ruling)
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
    declare_result(ruling, winner);
}

/* SH14 */
void despair_scoring(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);

    if (!refereeing(at)) {
        starve(ruling);
        if (game->core.outcome != NONE)
            return;

        int net = despair_net_worth(at);

        game->score = clamp_int(game->score + net, -ARMY_LIMIT, ARMY_LIMIT);
        EMIT(ruling, EVERYONE, "score", "SH14",
             "Turn {turn} ends. Ground won less ground lost scores {net:signed}, making {score}; "
             "the {side} need {target}.",
             game->core.turn, net, game->score, step->side, rules_of(at)->target);
    }
    if (game->core.turn >= game->last_turn || rules_of(at)->single_phase) {
        give_verdict(ruling);
        return;
    }
    game->core.turn++;
    push_step(ruling, (Step){STEP_TURN, step->side});
}
