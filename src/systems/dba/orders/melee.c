/* The melee step of play mode: choosing the order of the fights. */
#include "systems/dba/orders/orders.h"

void dba_prompt_melee(const Position *at, const Step *step, Line *out)
{
    const Charts *charts = &dba_rules(at)->charts;
    int leads[PIECES_LIMIT];
    int count = dba_fights_left(at, true, leads);

    (void)step;
    line_add(out, "Fights:");
    for (int i = 0; i < count; i++) {
        Combat combat;

        if (dba_find_fight(at, leads[i], &combat))
            line_add(out, "%s %s %+d v %s %+d", i ? ";" : "", dba_label(at, combat.party[0].lead),
                     dba_strength(charts, &combat, 0), dba_label(at, combat.party[1].lead),
                     dba_strength(charts, &combat, 1));
    }
    line_add(out, ". " WORDED("\"done\" takes them in that order; \"fight STAND\" takes one first.",
                              "Done takes them in that order. To take one first, pick its stand."));
}

static bool check_fight(const Position *at, const Command *command, Line *why)
{
    int stand = ARGS(Subject, command)->unit;
    Combat combat;

    return dba_check_side(at, stand, decider(at), why) &&
           (dba_find_fight(at, stand, &combat) ||
            refuse(why, "%s has no fight to settle.", dba_label(at, stand)));
}

static void apply_fight(Ruling *ruling, const Command *command)
{
    Combat combat;

    if (dba_find_fight(&ruling->at, ARGS(Subject, command)->unit, &combat))
        dba_settle_fight(ruling, &combat);
}

static int fight_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_fights_left(at, true, pieces);
}

static bool forecast_fight(const Position *at, const Command *command, Forecast *forecast)
{
    Combat combat;

    return dba_find_fight(at, ARGS(Subject, command)->unit, &combat) &&
           dba_forecast(at, combat, forecast);
}

const Verb DBA_FIGHT = {
    .name = "fight",
    .help = "Settles this stand's melee before the others. Winning one may uncover a neighbour.",
    .example = "fight a2",
    .also = "melee",
    .flags = VERB_PLAY,
    .args = {PIECE_ARG(Subject, unit, NAMED(&DBA_STAND), "Which stand's fight?", dba_fits_own)},
    .check = check_fight,
    .apply = apply_fight,
    .pieces = fight_pieces,
    .list = list_plain,
    .forecast = forecast_fight,
};

const Verb DBA_FIGHT_ON = {
    PLAIN_VERB("done"),
    .help = "Settles the remaining fights in the order shown.",
    .also = DBA_DONE_WORDS,
    .apply = apply_next_step,
    .data = &(const int){STEP_FIGHTS},
};
