/* The sequence of a turn (VH12), the price of missing counterattacks (V7), and victory (VH21). */
#include "systems/verdun/rules/rules.h"

static const Domain WINNERS = WORDS("winner", "german", "french", "draw");

const Verb VERDUN_DONE = {
    .name = "done",
    .help = "Ends this step.",
    .example = "done",
    .apply = apply_finish,
    .list = list_plain,
};

static void forget_last_turn(Ruling *ruling)
{
    const Rules *rules = rules_of(&ruling->at);
    Battle *battle = edit_battle(ruling);
    bool colonials_test = verdun_mark_tests(&ruling->at, MARK_T, today(&ruling->at));

    battle->flames_used = battle->assaulting = battle->gain = 0;
    if (!colonials_test)
        battle->marks[MARK_T] = 0;
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = &battle->units[i];

        unit->moved = unit->balked = unit->pledged = unit->fought = 0;
        unit->routs = unit->points = unit->gas = 0;
        unit->fired = NOT_FIRED;
        if (unit->mark == MARK_T && !colonials_test)
            unit->mark = NONE;
    }
    for (int i = 0; i < rules->formation_count; i++) {
        Formation *formation = edit_formation(ruling, i);

        formation->order = NONE;
        formation->reported = formation->deferred = 0;
    }
    for (int hex = 0; hex < rules->grid.count; hex++)
        edit_ground(ruling, hex)->assaulted = 0;
}

void verdun_open_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    (void)step;
    forget_last_turn(ruling);
    EMIT(ruling, EVERYONE, "turn", "VH9", "Turn {turn} of {turns}: {date:date}.", at->state->turn,
         rules_of(at)->last_turn, today(at));
    if (!variants_only(at)) {
        edit_battle(ruling)->snow = verdun_roll_snow(ruling, at->state->turn);
        if (battle_of(at)->snow)
            EMIT(ruling, EVERYONE, "weather", "VH12",
                 "Snow: all shellfire shifts {shift|column|columns} left.",
                 figures_of(at)->snow_shift);
    }
    SCHEDULE(ruling, {STEP_OPEN_PHASE, GERMAN}, {STEP_OPEN_PHASE, FRENCH},
             {STEP_CLOSE_TURN, GERMAN});
}

static int ask_nearest(Ruling *ruling)
{
    return ask(ruling, GERMAN, (Type)NUMBER(0, 40),
               "How many hexes from Verdun is the nearest German unit (0 if one is in it)?");
}

void verdun_open_phase(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;
    int reporter = reporter_for(at, side);

    begin_phase(ruling, side);
    if (side == GERMAN) {
        if (!refereeing(at))
            edit_battle(ruling)->nearest = verdun_nearest_german(at);
        push_step(ruling, (Step){STEP_REINFORCE, GERMAN}); /* VH8 */
    }
    if (variants_only(at)) {
        push_step(ruling, (Step){STEP_DESK, REFEREE});
        return;
    }
    SCHEDULE(ruling, {STEP_MOVE, reporter}, {STEP_RALLY, side}, {STEP_OPEN_FIRE, side},
             {STEP_OPEN_FIRE, enemy_of(side)}, {STEP_ASSAULT, reporter});
    if (refereeing(at))
        push_step(ruling, routine_step(STEP_ORDERS, side, 0));
    if (side == FRENCH)
        push_step(ruling, (Step){STEP_REINFORCE, FRENCH});
}

int verdun_counterattacks_due(const Position *at)
{
    if (today(at) >= figures_of(at)->counterattacks_before)
        return 0;
    return verdun_counterattacks_missing(at, battle_of(at)->counterattacks);
}

/* V7. A game that ends on the eve of the deadline settles the account too (VH22). */
static void settle_counterattacks(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int missing = verdun_counterattacks_due(at);

    if (missing == 0 ||
        date_of_turn(at, at->state->turn + 1) < figures_of(at)->counterattacks_before)
        return;
    EMIT(ruling, EVERYONE, "forfeit", "V7",
         "The French made {made} of {due|counterattack|counterattacks}. The German picks "
         "{missing|battalion|battalions} to eliminate.",
         battle_of(at)->counterattacks, figures_of(at)->counterattacks, missing);
    push_step(ruling, routine_step(STEP_FORFEIT, GERMAN, missing));
}

static bool germans_hold_verdun(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (!refereeing(at))
        return verdun_nearest_german(at) == 0;
    if (variants_only(at))
        return false;
    edit_battle(ruling)->nearest = ask_nearest(ruling);
    if (battle_of(at)->nearest == 0)
        return true;
    edit_battle(ruling)->forts = ask(ruling, GERMAN, (Type)NUMBER(0, rules_of(at)->fort_count),
                                     "How many forts were last entered by the Germans?");
    return false;
}

void verdun_close_turn(Ruling *ruling, const Step *step)
{
    (void)step;
    if (germans_hold_verdun(ruling)) {
        EMIT(ruling, EVERYONE, "result", "VH21", "The Germans hold Verdun, and win.");
        declare_result(ruling, GERMAN);
        return;
    }
    push_step(ruling, (Step){STEP_VERDICT, GERMAN});
    settle_counterattacks(ruling);
}

int verdun_german_forts(const Position *at)
{
    int forts = 0;

    if (refereeing(at))
        return battle_of(at)->forts;
    for (int hex = 0; hex < rules_of(at)->grid.count; hex++)
        forts += terrain_at(at, hex) == FORT && ground_of(at, hex)->holder == GERMAN;
    return forts;
}

int verdun_score(const Position *at)
{
    return rules_of(at)->fort_points * verdun_german_forts(at) +
           verdun_count_status(at, FRENCH, ELIMINATED) -
           verdun_count_status(at, GERMAN, ELIMINATED);
}

static void announce(Ruling *ruling, int outcome, const char *reason)
{
    static const char *const verdicts[] = {"The Germans win.", "The French win.",
                                           "The battle is drawn."};

    emit_text(ruling, EVERYONE, "result", "VH21", "%s%s", reason, verdicts[outcome]);
    declare_result(ruling, outcome);
}

void verdun_verdict(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Line reason = {0};

    (void)step;
    if (at->state->turn < rules_of(at)->last_turn) {
        ruling->state->turn++;
        push_step(ruling, (Step){STEP_OPEN_TURN, GERMAN});
    } else if (variants_only(at)) {
        announce(ruling,
                 ask(ruling, CHARTS, (Type)NAMED(&WINNERS), "Who has won, by your game's rules?"),
                 "");
    } else {
        line_add(&reason,
                 "The Germans score %d: %d for forts, and %d French units lost against %d of their "
                 "own. They needed %d to win and %d to draw. ",
                 verdun_score(at), rules_of(at)->fort_points * verdun_german_forts(at),
                 verdun_count_status(at, FRENCH, ELIMINATED),
                 verdun_count_status(at, GERMAN, ELIMINATED), rules_of(at)->german_win,
                 rules_of(at)->draw);
        announce(ruling, verdun_outcome(at, verdun_score(at)), reason.text);
    }
}

static void apply_victory(Ruling *ruling, const Command *command)
{
    announce(ruling, command->arg[0], "");
}

const Verb VERDUN_DESK_VICTORY = {
    .name = "victory",
    .help = "Ends the game, when your own game's victory conditions are met.",
    .example = "victory german",
    .flags = VERB_REFEREE,
    .args = {{"winner", NAMED(&WINNERS), .help = "Who has won?"}},
    .apply = apply_victory,
};

/* VH4: the German picks from the battalions on the map. */
static bool may_forfeit(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->arm == BATTALION ||
           refuse(why, "%s is no battalion (V7).", verdun_name(at, unit));
}

static int forfeit_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, FRENCH, may_forfeit, pieces);
}

static void forfeit(Ruling *ruling, int unit, int owed)
{
    verdun_eliminate(ruling, unit, "V7");
    push_step(ruling, routine_step(STEP_FORFEIT, GERMAN, owed - 1));
}

static int forfeit_ways(const Position *at, const Step *step)
{
    int pieces[PIECES_LIMIT];

    return step->arg[0] > 0 ? forfeit_pieces(at, pieces) : 0;
}

static void settle_forfeit(Ruling *ruling, const Step *step)
{
    int pieces[PIECES_LIMIT];

    if (forfeit_pieces(&ruling->at, pieces) > 0)
        forfeit(ruling, pieces[0], step->arg[0]);
}

const Routine VERDUN_FORFEIT_ROUTINE = {NONE, forfeit_ways, settle_forfeit};

void verdun_prompt_forfeit(const Position *at, const Step *step, Line *out)
{
    (void)at;
    line_add(out, "Pick a French battalion to eliminate: %d to go.", step->arg[0]);
}

static bool check_eliminate(const Position *at, const Command *command, Line *why)
{
    Party party = {0};

    return verdun_gather(at, command->arg[0], FRENCH, may_forfeit, &party, why);
}

static void apply_eliminate(Ruling *ruling, const Command *command)
{
    int owed = current_step(&ruling->at)->arg[0];
    Party party = {0};

    verdun_gather(&ruling->at, command->arg[0], FRENCH, may_forfeit, &party, NULL);
    finish_step(ruling);
    forfeit(ruling, party.unit[0], owed);
}

static void list_eliminate(const Position *at, int piece, Choices *choices)
{
    (void)at;
    OFFER(choices, piece);
}

const Verb VERDUN_ELIMINATE = {
    .name = "eliminate",
    .help = "Picks a French battalion to pay for a missing counterattack. Name it, or its hex.",
    .example = "eliminate 72nd-1",
    .flags = VERB_IMPLIED,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, .help = "Which French battalion?"}},
    .check = check_eliminate,
    .apply = apply_eliminate,
    .pieces = forfeit_pieces,
    .list = list_eliminate,
};
