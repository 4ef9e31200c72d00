/* Every roll of the game as a procedure, for `salient resolve`, `salient odds` and forecasts. */
#include "systems/despair/rules/combat.h"

#define CV NUMBER(0, ARMY_LIMIT)
#define HEX_CV NUMBER(0, CV_LIMIT)
#define STOCK NUMBER(0, STOCK_LIMIT)
#define MODIFIER NUMBER(-STOCK_LIMIT, STOCK_LIMIT)
#define OPTIONAL true

/* "none", and then the headings of the chart in use. */
static int column_count(const World *world)
{
    return ((const Rules *)world->rules)->hidden_chart->columns.count + 1;
}

static const char *column_id(const World *world, int column)
{
    const Axis *columns = &((const Rules *)world->rules)->hidden_chart->columns;

    return column == 0 ? "none" : columns->headings[column - 1];
}

static const Domain COLUMN = {.name = "column", .count = column_count, .id = column_id};

static void run_artillery_response(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[1] = despair_artillery_response(ruling, NULL, inputs[0], inputs[1], inputs[2]);
    results[0] = results[1] > 0;
}

static const Procedure ARTILLERY_RESPONSE = {
    "artillery-response",
    "S5, SH3",
    "Whether the pool's guns answer in a hex, and with how much.",
    {{"available", STOCK, "artillery that the pool has not yet placed"},
     {"attack", CV, "the attack's block CV plus its artillery"},
     {"objective", FLAG, "it is a victory hex", OPTIONAL}},
    {{"responds", FLAG, "the guns answer"}, {"placed", STOCK, "artillery placed"}},
    run_artillery_response,
};

static void run_hidden_cv(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Turnout turnout = despair_hidden_cv(ruling, NULL, inputs[0], inputs[1], inputs[2]);

    results[0] = turnout.column + 1;
    results[1] = turnout.table_cv;
    results[2] = turnout.placed_cv;
    results[3] = turnout.placed_cv + inputs[3];
    EXPLAIN(ruling, EVERYONE, "S8", "Placed {placed}; the hex holds {cv}.", results[2], results[3]);
}

static const Procedure HIDDEN_CV = {
    "hidden-cv",
    "S7, S8, S9, SH1, SH5",
    "The pool's strength in an attacked hex.",
    {{"hidden", CV, "Total CV less Revealed CV"},
     {"attack", CV, "the attack's block CV, without artillery"},
     {"seen-blocks", NUMBER(0, HEX_BLOCKS), "blocks that recon has seen here", OPTIONAL},
     {"seen-cv", HEX_CV, "their CV together", OPTIONAL}},
    {{"column", NAMED(&COLUMN), "the column used"},
     {"table-cv", HEX_CV, "the chart's cell"},
     {"placed-cv", HEX_CV, "CV placed now"},
     {"hex-cv", CV, "CV in the hex, with what recon saw"}},
    run_hidden_cv,
};

static void run_reinforcement(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = inputs[0] / inputs[1];
    results[1] = despair_reinforcement(ruling, NULL, results[0], inputs[2], inputs[3]);
    results[2] = inputs[2] - (results[1] > 0);
}

static const Procedure REINFORCEMENT = {
    "reinforcement",
    "S10, SH4",
    "Whether the pool spends a logistic point to reinforce an attacked hex.",
    {{"attack", CV, "attacking block CV"},
     {"defence", NUMBER(1, ARMY_LIMIT), "defending block CV"},
     {"logistics", STOCK, "the pool's logistic points"},
     {"hidden", CV, "CV still hidden, now that this hex's blocks are placed"}},
    {{"ratio", CV, "attack to defence, rounded down"},
     {"added-cv", HEX_CV, "CV added to the hex"},
     {"logistics", STOCK, "points left"}},
    run_reinforcement,
};

static void run_air_response(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = despair_air_response(ruling, NULL, inputs[0], inputs[1], inputs[2]);
}

static const Procedure AIR_RESPONSE = {
    "air-response",
    "S15",
    "How many of the pool's squadrons meet a recon flight.",
    {{"available", STOCK, "air points that the pool has not yet flown"},
     {"flights", NUMBER(1, STOCK_LIMIT), "air points flying recon over the hex"},
     {"objective", FLAG, "it is a victory hex", OPTIONAL}},
    {{"placed", STOCK, "air points that rise to meet them"}},
    run_air_response,
};

static void run_dogfight(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Squadrons scouts = {blocks_side(&ruling->at), inputs[0], inputs[2], 0};
    Squadrons patrol = {pool_side(&ruling->at), inputs[1], inputs[3], 0};

    results[0] = despair_dogfight(ruling, NULL, &scouts, &patrol);
    results[1] = scouts.damaged;
    results[2] = patrol.damaged;
    EXPLAIN(ruling, EVERYONE, "P5", "{through|point gets|points get} through.", results[0]);
}

static const Procedure DOGFIGHT = {
    "dogfight",
    "P5",
    "A fight over a hex: a die for each scout, then one for each point on patrol.",
    {{"scouts", STOCK, "air points flying recon"},
     {"patrol", STOCK, "air points that meet them"},
     {"scout-aircraft", STOCK, "the scouts' aircraft technology", OPTIONAL},
     {"patrol-aircraft", STOCK, "the patrol's", OPTIONAL}},
    {{"through", STOCK, "points that get through, each to reveal a block"},
     {"scouts-damaged", STOCK, "points lost by the scouts"},
     {"patrol-damaged", STOCK, "points lost by the patrol"}},
    run_dogfight,
};

static void run_recon_block(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = despair_recon_block(ruling, NULL, inputs[0]);
}

static const Procedure RECON_BLOCK = {
    "recon-block",
    "SH6",
    "The strength of one of the pool's blocks, seen from the air.",
    {{"hidden", CV, "Total CV less Revealed CV"}},
    {{"cv", HEX_CV, "the block's CV"}},
    run_recon_block,
};

/* A combat in which the blocks attack, with nobody in it yet. */
static Combat bare_combat(const Ruling *ruling)
{
    return (Combat){.attacker.side = blocks_side(&ruling->at),
                    .defender.side = pool_side(&ruling->at)};
}

static void run_artillery_fire(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Combat combat = bare_combat(ruling);

    combat.attacker.artillery = inputs[0];
    combat.defender.artillery = inputs[1];
    combat.fortress = inputs[2];
    combat.attacker.gas = inputs[3];
    combat.defender.gas = inputs[4];

    Hits hits = despair_bombard(ruling, &combat);

    results[0] = hits.on_defender;
    results[1] = hits.on_attacker;
}

static const Procedure ARTILLERY_FIRE = {
    "artillery-fire",
    "P3",
    "The barrage in one hex: the attacker's dice, then the defender's.",
    {{"attacker", STOCK, "attacking artillery"},
     {"defender", STOCK, "defending artillery", OPTIONAL},
     {"fortress", STOCK, "the dice of the defender's fortress", OPTIONAL},
     {"attacker-gas", FLAG, "his gas is ahead of the defender's masks", OPTIONAL},
     {"defender-gas", FLAG, "and the reverse", OPTIONAL}},
    {{"hits-on-defender", CV, "scored by the attacker"},
     {"hits-on-attacker", CV, "scored by the defender"}},
    run_artillery_fire,
};

static void run_fight(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Combat combat = bare_combat(ruling);

    combat.attacker.cv = inputs[FIGHT_ATTACK];
    combat.attacker.artillery = inputs[FIGHT_ATTACKER_ARTILLERY];
    combat.attacker.gas = inputs[FIGHT_ATTACKER_GAS];
    combat.defender.cv = inputs[FIGHT_DEFENCE];
    combat.defender.artillery = inputs[FIGHT_DEFENDER_ARTILLERY];
    combat.defender.gas = inputs[FIGHT_DEFENDER_GAS];
    combat.fortress = inputs[FIGHT_FORTRESS];
    combat.rough = inputs[FIGHT_ROUGH];
    combat.open = inputs[FIGHT_OPEN];
    despair_fight(ruling, &combat);
    results[0] = combat_cleared(&combat);
    results[1] = inputs[FIGHT_ATTACK] - combat.attacker.cv;
    results[2] = inputs[FIGHT_DEFENCE] - combat.defender.cv;
}

const Procedure DESPAIR_FIGHT = {
    "fight",
    "P3, P4, SH8",
    "A combat between known strengths: the barrage, then the infantry, defenders first unless the "
    "ground is open.",
    {
        [FIGHT_ATTACK] = {"attack", NUMBER(1, 2 * CV_LIMIT), "attacking block CV"},
        [FIGHT_DEFENCE] = {"defence", NUMBER(1, 2 * CV_LIMIT), "defending block CV"},
        [FIGHT_ATTACKER_ARTILLERY] = {"attacker-artillery", STOCK, "in support", OPTIONAL},
        [FIGHT_DEFENDER_ARTILLERY] = {"defender-artillery", STOCK, "in answer", OPTIONAL},
        [FIGHT_FORTRESS] = {"fortress", STOCK, "the dice of the defender's fortress", OPTIONAL},
        [FIGHT_ROUGH] = {"rough", FLAG, "the ground is rough", OPTIONAL},
        [FIGHT_OPEN] = {"open", FLAG, "there are no trenches, as after a breakout", OPTIONAL},
        [FIGHT_ATTACKER_GAS] = {"attacker-gas", FLAG, "his gas is ahead of the defender's masks",
                                OPTIONAL},
        [FIGHT_DEFENDER_GAS] = {"defender-gas", FLAG, "and the reverse", OPTIONAL},
    },
    {{"cleared", FLAG, "the attacker clears the hex"},
     {"attacker-loss", CV, "CV lost"},
     {"defender-loss", CV, "CV lost, prisoners included"}},
    run_fight,
};

static void run_assault(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Combat combat = bare_combat(ruling);
    Reserves reserves = {inputs[ASSAULT_HIDDEN], inputs[ASSAULT_AVAILABLE],
                         inputs[ASSAULT_LOGISTICS], inputs[ASSAULT_SEEN_BLOCKS]};

    combat.attacker.cv = inputs[ASSAULT_ATTACK];
    combat.attacker.artillery = inputs[ASSAULT_ARTILLERY];
    combat.attacker.gas = inputs[ASSAULT_GAS];
    combat.defender.cv = inputs[ASSAULT_SEEN_CV];
    combat.defender.gas = inputs[ASSAULT_POOL_GAS];
    combat.fortress = inputs[ASSAULT_FORTRESS];
    combat.rough = inputs[ASSAULT_ROUGH];
    combat.open = inputs[ASSAULT_OPEN];
    combat.objective = inputs[ASSAULT_OBJECTIVE];

    despair_answer_guns(ruling, &combat, &reserves);
    despair_turn_out(ruling, &combat, &reserves);
    despair_reinforce(ruling, &combat, &reserves);

    int defenders = combat.defender.cv;

    despair_fight(ruling, &combat);
    results[0] = combat_cleared(&combat);
    results[1] = inputs[ASSAULT_ATTACK] - combat.attacker.cv;
    results[2] = defenders - combat.defender.cv;
}

const Procedure DESPAIR_ASSAULT = {
    "assault",
    "S4",
    "A whole attack on the pool: its three answers, the barrage and the infantry combat.",
    {
        [ASSAULT_ATTACK] = {"attack", NUMBER(1, 2 * CV_LIMIT), "attacking block CV"},
        [ASSAULT_HIDDEN] = {"hidden", CV, "Total CV less Revealed CV"},
        [ASSAULT_ARTILLERY] = {"artillery", STOCK, "attacking artillery", OPTIONAL},
        [ASSAULT_AVAILABLE] = {"available", STOCK, "the pool's artillery", OPTIONAL},
        [ASSAULT_LOGISTICS] = {"logistics", STOCK, "the pool's logistic points", OPTIONAL},
        [ASSAULT_SEEN_BLOCKS] = {"seen-blocks", NUMBER(0, HEX_BLOCKS), "blocks that recon saw",
                                 OPTIONAL},
        [ASSAULT_SEEN_CV] = {"seen-cv", CV, "their CV together", OPTIONAL},
        [ASSAULT_FORTRESS] = {"fortress", STOCK, "the dice of the pool's fortress", OPTIONAL},
        [ASSAULT_ROUGH] = {"rough", FLAG, "the ground is rough", OPTIONAL},
        [ASSAULT_OPEN] = {"open", FLAG, "there are no trenches", OPTIONAL},
        [ASSAULT_OBJECTIVE] = {"objective", FLAG, "it is a victory hex", OPTIONAL},
        [ASSAULT_GAS] = {"gas", FLAG, "the attacker's gas is ahead of the pool's masks", OPTIONAL},
        [ASSAULT_POOL_GAS] = {"pool-gas", FLAG, "and the reverse", OPTIONAL},
    },
    {{"cleared", FLAG, "the attack clears the hex"},
     {"attacker-loss", CV, "CV lost"},
     {"pool-loss", CV, "CV lost, prisoners included"}},
    run_assault,
};

static void run_posture(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Stance stance = despair_posture(ruling, inputs[0], inputs[1], inputs[4], inputs[2], inputs[3]);

    results[0] = stance.posture;
    results[1] = stance.attacks;
}

static const Procedure POSTURE = {
    "posture",
    "S15, SH11",
    "What the pool means to do in its phase.",
    {{"side", NAMED(&SIDE_DOMAIN), "the side that is the pool"},
     {"turn", NUMBER(1, LAST_TURN), "the game turn"},
     {"strength", CV, "its Total CV, as a percentage of the enemy's"},
     {"lost", STOCK, "hexes that it has just lost", OPTIONAL},
     {"events", MODIFIER, "what this turn's events add to the roll", OPTIONAL}},
    {{"posture", NAMED(&DESPAIR_POSTURE), "its posture"}, {"attacks", STOCK, "attacks to make"}},
    run_posture,
};

static void run_commitment(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Commitment commitment =
        despair_commitment(ruling, NULL, inputs[0], inputs[1], inputs[2], inputs[3]);

    results[0] = commitment.cv;
    results[1] = commitment.artillery;
}

static const Procedure COMMITMENT = {
    "commitment",
    "SH11",
    "What the pool puts into one of its attacks.",
    {{"posture", NAMED(&DESPAIR_POSTURE), "its posture"},
     {"hidden", CV, "Total CV less Revealed CV"},
     {"available", STOCK, "artillery that it has not yet placed"},
     {"attacks", NUMBER(1, STOCK_LIMIT), "attacks still to declare, this one included"}},
    {{"cv", HEX_CV, "block CV"}, {"artillery", STOCK, "artillery"}},
    run_commitment,
};

static void run_event(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    const Outcome *outcome = despair_roll_event(ruling, inputs[0]);

    emit_text(ruling, EVERYONE, EVENT_WHY, "SH13", "%s", outcome->text);
    results[0] = outcome->manpower;
    results[1] = outcome->economy;
    results[2] = outcome->artillery;
    results[3] = outcome->counters;
    results[4] = outcome->zeal;
    results[5] = outcome->attack_limit < STOCK_LIMIT ? outcome->attack_limit : 0;
}

static bool check_event(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    const Rules *rules = world->rules;

    if (inputs[0] < 0 || inputs[0] >= rules->event_count)
        return refuse(why, "This scenario has no such event.");
    return true;
}

static const Procedure EVENT = {
    "event",
    "SH13",
    "How a dated event turns out for the side that it concerns.",
    {{"event", NAMED(&DESPAIR_EVENT), "which one"}},
    {{"manpower", NUMBER(-ARMY_LIMIT, ARMY_LIMIT), "CV gained or lost"},
     {"economy", MODIFIER, "economic points gained or lost"},
     {"artillery", MODIFIER, "artillery gained or lost"},
     {"counters", MODIFIER, "tank counters gained or lost"},
     {"posture", MODIFIER, "added to a pool's posture rolls this turn"},
     {"attack-limit", STOCK, "attacks allowed in each phase this turn, or 0 for any number"}},
    run_event,
    check_event,
};

const Procedure *const DESPAIR_PROCEDURES[] = {
    &ARTILLERY_RESPONSE, &HIDDEN_CV,      &REINFORCEMENT, &AIR_RESPONSE,    &DOGFIGHT,
    &RECON_BLOCK,        &ARTILLERY_FIRE, &DESPAIR_FIGHT, &DESPAIR_ASSAULT, &POSTURE,
    &COMMITMENT,         &EVENT,          NULL,
};
