/* The rulings that `salient resolve` and `salient odds` offer. Those with a roll-off are in rules/.
 */
#include "systems/dba/rules/combat.h"

typedef struct Scores {
    int loser, winner, loser_score, winner_score;
    bool contact, broken;
} Scores;

static void run_outcome(Ruling *ruling, const void *inputs, void *results)
{
    const Scores *scores = inputs;
    Verdict *verdict = results;
    Margin margin = dba_margin(scores->loser_score, scores->winner_score);

    verdict->outcome = dba_outcome(ruling->at.world, margin, scores->contact, scores->broken,
                                   scores->loser, scores->winner);
    EXPLAIN(ruling, EVERYONE, "DH2", "{score} against {against}: {margin}.", scores->loser_score,
            scores->winner_score, margin);
    if (margin != HELD)
        dba_explain_outcome(ruling, margin, scores->contact, scores->loser, scores->winner,
                            verdict->outcome);
}

static const Procedure OUTCOME = {
    .id = "outcome",
    .rule = "D25, D26",
    .help = "What becomes of the loser of a shot or a melee, from the two final scores.",
    .inputs = {{"loser", NAMED(&DBA_TROOP), "The type of the stand that lost.",
                BIND(Scores, loser)},
               {"winner", NAMED(&DBA_TROOP), "The type whose factor the winner used.",
                BIND(Scores, winner)},
               {"loser-score", NUMBER(0, 999), "The loser's total.", BIND(Scores, loser_score)},
               {"winner-score", NUMBER(0, 999), "The winner's total.", BIND(Scores, winner_score)},
               {"contact", FLAG, "Yes for melee, no for fire.", BIND(Scores, contact)},
               {"broken", FLAG, "Whether the loser is in broken ground.", true,
                BIND(Scores, broken)}},
    .results = {DBA_OUTCOME_RESULTS(Verdict)},
    .run = run_outcome,
};

static void run_pips(Ruling *ruling, const void *inputs, void *results)
{
    Division *division = results;

    (void)inputs;
    division->pips = roll(ruling, 0, 1, DIE, "PIPs");
    EXPLAIN(ruling, EVERYONE, "D5", "The division has {pips|PIP|PIPs}.", division->pips);
}

static const Procedure PIPS = {
    .id = "pips",
    .rule = "D5",
    .help = "A division's command points for the turn.",
    .results = {{"pips", NUMBER(1, DIE), "The die.", BIND(Division, pips)}},
    .run = run_pips,
};

typedef struct Journey {
    int troop;
    bool broken, march;
} Journey;

typedef struct Allowance {
    int inches, pips;
} Allowance;

static void run_move(Ruling *ruling, const void *inputs, void *results)
{
    const Journey *journey = inputs;
    Allowance *allowance = results;
    const Figures *figures = dba_figures(&ruling->at);
    const Profile *profile = &dba_rules(&ruling->at)->charts.profile[journey->troop];
    bool march = journey->march && !journey->broken && !among(journey->troop, FLIERS);

    allowance->inches =
        journey->broken ? profile->broken : profile->move * (march ? figures->march_multiple : 1);
    if (!among(journey->troop, FREE_MOVERS))
        allowance->pips =
            among(journey->troop, TANKS) ? figures->tank_pips : figures->battalion_pips;
    EXPLAIN(ruling, EVERYONE, march ? "D21" : "D5",
            "The type {troop} {march?marches|moves} {inches:inches} for {pips|PIP|PIPs}.",
            journey->troop, march, allowance->inches, allowance->pips);
}

static const Procedure MOVE = {
    .id = "move",
    .rule = "D5, D21",
    .help = "How far a troop type moves, and what its battalion costs.",
    .inputs = {{"type", NAMED(&DBA_TROOP), "The troop type.", BIND(Journey, troop)},
               {"broken", FLAG, "Whether it crosses broken ground, which rules out a march.", true,
                BIND(Journey, broken)},
               {"march", FLAG, "Whether it is free to march.", true, BIND(Journey, march)}},
    .results = {{"inches", INCHES(0, 300 * INCH), "Its move.", BIND(Allowance, inches)},
                {"pips", NUMBER(0, DIE), "The cost.", BIND(Allowance, pips)}},
    .run = run_move,
};

typedef struct Breaking {
    int limit;
    bool broken;
} Breaking;

static void run_break(Ruling *ruling, const void *inputs, void *results)
{
    const Losses *losses = inputs;
    Breaking *breaking = results;

    breaking->limit = dba_break_point(dba_figures(&ruling->at), losses->raised);
    breaking->broken = losses->lost >= breaking->limit;
    EXPLAIN(ruling, EVERYONE, "DH15", "A division of {stands} stands breaks at {limit} lost.",
            losses->raised, breaking->limit);
}

static const Procedure BREAK = {
    .id = "break",
    .rule = "DH15",
    .help = "Whether a division breaks at the end of the turn.",
    .inputs = {{"stands", NUMBER(1, 999), "Its stands at the start, without wire and transport.",
                BIND(Losses, raised)},
               {"lost", NUMBER(0, 999), "How many of those are lost.", BIND(Losses, lost)}},
    .results = {{"limit", NUMBER(1, 999), "The losses that break it.", BIND(Breaking, limit)},
                {"broken", FLAG, "Whether it breaks.", BIND(Breaking, broken)}},
    .run = run_break,
};

const Procedure *const DBA_PROCEDURES[] = {
    &OUTCOME, &DBA_FIRE_ROLL, &DBA_MELEE_ROLL, &DBA_BOMBARDMENT_ROLL, &PIPS, &MOVE, &BREAK, NULL};
