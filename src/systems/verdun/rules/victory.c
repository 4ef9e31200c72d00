/* The end of a turn: the price of missing counterattacks (V7), and victory (VH21). */
#include "systems/verdun/rules/rules.h"

int verdun_counterattacks_due(const Position *at)
{
    if (today(at) >= figures_of(at)->counterattacks_before)
        return 0;
    return verdun_counterattacks_missing(at, battle_of(at)->counterattacks);
}

/* VH4. */
void verdun_count_counterattack(Ruling *ruling)
{
    if (verdun_counterattacks_due(&ruling->at) == 0)
        return;
    edit_battle(ruling)->counterattacks++;
    EMIT(ruling, EVERYONE, "counterattack", "V7", "That is counterattack {made} of {due}.",
         battle_of(&ruling->at)->counterattacks, figures_of(&ruling->at)->counterattacks);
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

/* VH4: the German picks from the battalions on the map. */
bool verdun_may_forfeit(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->arm == BATTALION ||
           refuse(why, "%s is no battalion (V7).", verdun_name(at, unit));
}

void verdun_forfeit(Ruling *ruling, int unit, int owed)
{
    verdun_eliminate(ruling, unit, "V7");
    push_step(ruling, routine_step(STEP_FORFEIT, GERMAN, owed - 1));
}

static int forfeit_ways(const Position *at, const Step *step)
{
    int pieces[PIECES_LIMIT];

    return ARGS(Owed, step)->units > 0 ? verdun_leaders(at, FRENCH, verdun_may_forfeit, pieces) : 0;
}

static void settle_forfeit(Ruling *ruling, const Step *step)
{
    int pieces[PIECES_LIMIT];

    if (verdun_leaders(&ruling->at, FRENCH, verdun_may_forfeit, pieces) > 0)
        verdun_forfeit(ruling, pieces[0], ARGS(Owed, step)->units);
}

const Routine VERDUN_FORFEIT_ROUTINE = {NONE, forfeit_ways, settle_forfeit};

void verdun_close_turn(Ruling *ruling, const Step *step)
{
    (void)step;
    if (verdun_has_fallen(ruling)) {
        EMIT(ruling, EVERYONE, "result", "VH21", "The Germans hold Verdun, and win.");
        declare_result(ruling, GERMAN);
        return;
    }
    push_step(ruling, (Step){STEP_VERDICT, GERMAN});
    settle_counterattacks(ruling);
}

int verdun_score(const Position *at)
{
    return verdun_fort_points(at, 0) * verdun_german_forts(at) +
           verdun_count_status(at, FRENCH, ELIMINATED) -
           verdun_count_status(at, GERMAN, ELIMINATED);
}

void verdun_declare(Ruling *ruling, int outcome, const char *reason)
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
    if (at->state->turn < verdun_last_turn(at, 0)) {
        ruling->state->turn++;
        push_step(ruling, (Step){STEP_OPEN_TURN, GERMAN});
    } else if (variants_only(at)) {
        verdun_declare(
            ruling,
            ask(ruling, CHARTS, (Type)NAMED(&VERDUN_WINNERS), "Who has won, by your game's rules?"),
            "");
    } else {
        line_add(&reason,
                 "The Germans score %d: %d for forts, and %d French units lost against %d of their "
                 "own. They needed %d to win and %d to draw. ",
                 verdun_score(at), verdun_fort_points(at, 0) * verdun_german_forts(at),
                 verdun_count_status(at, FRENCH, ELIMINATED),
                 verdun_count_status(at, GERMAN, ELIMINATED), verdun_german_win(at, 0),
                 verdun_draw(at, 0));
        verdun_declare(ruling, verdun_outcome(at, verdun_score(at)), reason.text);
    }
}
