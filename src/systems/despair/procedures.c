/* The pool's tables, the dogfight and the events as procedures, for `salient resolve` and `salient
 * odds`; and the planned combats that a bare `odds` weighs. */
#include "systems/despair/referee/referee.h"

#include "core/engine/upshot.h"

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

static void run_artillery_response(Ruling *ruling, const void *inputs, void *results)
{
    *(Reaction *)results = despair_artillery_response(ruling, NULL, *(const Threat *)inputs);
}

static const Procedure ARTILLERY_RESPONSE = {
    "artillery-response",
    "S5, SH3",
    "Whether the pool's guns answer in a hex, and with how much.",
    {{"available", STOCK, "artillery that the pool has not yet placed", BIND(Threat, available)},
     {"attack", CV, "the attack's block CV plus its artillery", BIND(Threat, strength)},
     {"objective", FLAG, "it is a victory hex", OPTIONAL, BIND(Threat, objective)}},
    {{"responds", FLAG, "the guns answer", BIND(Reaction, responds)},
     {"placed", STOCK, "artillery placed", BIND(Reaction, placed)}},
    run_artillery_response,
};

static void run_hidden_cv(Ruling *ruling, const void *inputs, void *results)
{
    Turnout *turnout = results;

    *turnout = despair_hidden_cv(ruling, NULL, *(const Contact *)inputs);
    EXPLAIN(ruling, EVERYONE, "S8", "Placed {placed}; the hex holds {cv}.", turnout->placed_cv,
            turnout->hex_cv);
}

static const Procedure HIDDEN_CV = {
    "hidden-cv",
    "S7, S8, S9, SH1, SH5",
    "The pool's strength in an attacked hex.",
    {{"hidden", CV, "Total CV less Revealed CV", BIND(Contact, hidden)},
     {"attack", CV, "the attack's block CV, without artillery", BIND(Contact, attack)},
     {"seen-blocks", NUMBER(0, HEX_BLOCKS), "blocks that recon has seen here", OPTIONAL,
      BIND(Contact, seen_blocks)},
     {"seen-cv", HEX_CV, "their CV together", OPTIONAL, BIND(Contact, defence)}},
    {{"column", NAMED(&COLUMN), "the column used", BIND(Turnout, column)},
     {"table-cv", HEX_CV, "the chart's cell", BIND(Turnout, table_cv)},
     {"placed-cv", HEX_CV, "CV placed now", BIND(Turnout, placed_cv)},
     {"hex-cv", CV, "CV in the hex, with what recon saw", BIND(Turnout, hex_cv)}},
    run_hidden_cv,
};

static void run_reinforcement(Ruling *ruling, const void *inputs, void *results)
{
    *(Relief *)results = despair_reinforcement(ruling, NULL, *(const Contact *)inputs);
}

static const Procedure REINFORCEMENT = {
    "reinforcement",
    "S10, SH4",
    "Whether the pool spends a logistic point to reinforce an attacked hex.",
    {{"attack", CV, "attacking block CV", BIND(Contact, attack)},
     {"defence", NUMBER(1, ARMY_LIMIT), "defending block CV", BIND(Contact, defence)},
     {"logistics", STOCK, "the pool's logistic points", BIND(Contact, logistics)},
     {"hidden", CV, "CV still hidden, now that this hex's blocks are placed",
      BIND(Contact, hidden)}},
    {{"ratio", CV, "attack to defence, rounded down", BIND(Relief, ratio)},
     {"added-cv", HEX_CV, "CV added to the hex", BIND(Relief, added_cv)},
     {"logistics", STOCK, "points left", BIND(Relief, logistics)}},
    run_reinforcement,
};

static void run_air_response(Ruling *ruling, const void *inputs, void *results)
{
    *(Reaction *)results = despair_air_response(ruling, NULL, *(const Threat *)inputs);
}

static const Procedure AIR_RESPONSE = {
    "air-response",
    "S15",
    "How many of the pool's squadrons meet a recon flight.",
    {{"available", STOCK, "air points that the pool has not yet flown", BIND(Threat, available)},
     {"flights", NUMBER(1, STOCK_LIMIT), "air points flying recon over the hex",
      BIND(Threat, strength)},
     {"objective", FLAG, "it is a victory hex", OPTIONAL, BIND(Threat, objective)}},
    {{"placed", STOCK, "air points that rise to meet them", BIND(Reaction, placed)}},
    run_air_response,
};

static void run_dogfight(Ruling *ruling, const void *inputs, void *results)
{
    Dogfight *fight = results;

    *fight = *(const Dogfight *)inputs;
    fight->scouts.side = blocks_side(&ruling->at);
    fight->patrol.side = pool_side(&ruling->at);
    despair_dogfight(ruling, NULL, fight);
    EXPLAIN(ruling, EVERYONE, "P5", "{through|point gets|points get} through.", fight->through);
}

static void tell_dogfight(const void *inputs, const void *results, Upshot *upshot)
{
    const Dogfight *fight = results;

    (void)inputs;
    upshot->worth = fight->through;
    line_add(&upshot->verdict, "%d of the scouts get%s through", fight->through,
             fight->through == 1 ? "s" : "");
    upshot_chance(upshot, fight->through > 0, "that a scout gets through");
    upshot_amount(upshot, fight->scouts.damaged, "air points", "the scouts lose");
    upshot_amount(upshot, fight->patrol.damaged, "air points", "the patrol loses");
}

static const Procedure DOGFIGHT = {
    "dogfight",
    "P5",
    "A fight over a hex: a die for each scout, then one for each point on patrol.",
    {{"scouts", STOCK, "air points flying recon", BIND(Dogfight, scouts.points)},
     {"patrol", STOCK, "air points that meet them", BIND(Dogfight, patrol.points)},
     {"scout-aircraft", STOCK, "the scouts' aircraft technology", OPTIONAL,
      BIND(Dogfight, scouts.aircraft)},
     {"patrol-aircraft", STOCK, "the patrol's", OPTIONAL, BIND(Dogfight, patrol.aircraft)}},
    {{"through", STOCK, "points that get through, each to reveal a block", BIND(Dogfight, through)},
     {"scouts-damaged", STOCK, "points lost by the scouts", BIND(Dogfight, scouts.damaged)},
     {"patrol-damaged", STOCK, "points lost by the patrol", BIND(Dogfight, patrol.damaged)}},
    run_dogfight,
    .tell = tell_dogfight,
};

static void run_recon_block(Ruling *ruling, const void *inputs, void *results)
{
    *(Turnout *)results = despair_recon_block(ruling, NULL, *(const Contact *)inputs);
}

static const Procedure RECON_BLOCK = {
    "recon-block",
    "SH6",
    "The strength of one of the pool's blocks, seen from the air.",
    {{"hidden", CV, "Total CV less Revealed CV", BIND(Contact, hidden)}},
    {{"cv", HEX_CV, "the block's CV", BIND(Turnout, placed_cv)}},
    run_recon_block,
};

static void run_posture(Ruling *ruling, const void *inputs, void *results)
{
    *(Stance *)results = despair_posture(ruling, *(const Outlook *)inputs);
}

static const Procedure POSTURE = {
    "posture",
    "S15, SH11",
    "What the pool means to do in its phase.",
    {{"side", NAMED(&SIDE_DOMAIN), "the side that is the pool", BIND(Outlook, side)},
     {"turn", NUMBER(1, LAST_TURN), "the game turn", BIND(Outlook, turn)},
     {"strength", CV, "its Total CV, as a percentage of the enemy's", BIND(Outlook, strength)},
     {"lost", STOCK, "hexes that it has just lost", OPTIONAL, BIND(Outlook, lost)},
     {"events", MODIFIER, "what this turn's events add to the roll", OPTIONAL, BIND(Outlook, zeal)},
     {"last-chance", STOCK, "in its last phase, the worth that it must take to win", OPTIONAL,
      BIND(Outlook, behind)}},
    {{"posture", NAMED(&DESPAIR_POSTURE), "its posture", BIND(Stance, posture)},
     {"attacks", STOCK, "attacks to make", BIND(Stance, attacks)}},
    run_posture,
};

static void run_commitment(Ruling *ruling, const void *inputs, void *results)
{
    *(Commitment *)results = despair_commitment(ruling, NULL, *(const Means *)inputs);
}

static const Procedure COMMITMENT = {
    "commitment",
    "SH11",
    "What the pool puts into one of its attacks.",
    {{"posture", NAMED(&DESPAIR_POSTURE), "its posture", BIND(Means, posture)},
     {"hidden", CV, "Total CV less Revealed CV", BIND(Means, hidden)},
     {"available", STOCK, "artillery that it has not yet placed", BIND(Means, available)},
     {"attacks", NUMBER(1, STOCK_LIMIT), "attacks still to declare, this one included",
      BIND(Means, attacks)}},
    {{"cv", HEX_CV, "block CV", BIND(Commitment, cv)},
     {"artillery", STOCK, "artillery", BIND(Commitment, artillery)}},
    run_commitment,
};

typedef struct Occasion {
    int event;
} Occasion;

static void run_event(Ruling *ruling, const void *inputs, void *results)
{
    Outcome *outcome = results;

    *outcome = *despair_roll_event(ruling, ((const Occasion *)inputs)->event);
    emit_text(ruling, EVERYONE, EVENT_WHY, "SH13", "%s", outcome->text);
    if (outcome->attack_limit == STOCK_LIMIT)
        outcome->attack_limit = 0;
}

static bool check_event(const World *world, const void *inputs, Line *why)
{
    int event = ((const Occasion *)inputs)->event;

    return (event >= 0 && event < domain_count(world, &DESPAIR_EVENT)) ||
           refuse(why, "This scenario has no such event.");
}

static const Procedure EVENT = {
    "event",
    "SH13",
    "How a dated event turns out for the side that it concerns.",
    {{"event", NAMED(&DESPAIR_EVENT), "which one", BIND(Occasion, event)}},
    {{"manpower", CV_CHANGE, "CV gained or lost", BIND(Outcome, manpower)},
     {"economy", MODIFIER, "economic points gained or lost", BIND(Outcome, economy)},
     {"artillery", MODIFIER, "artillery gained or lost", BIND(Outcome, artillery)},
     {"counters", MODIFIER, "tank counters gained or lost", BIND(Outcome, counters)},
     {"posture", MODIFIER, "added to a pool's posture rolls this turn", BIND(Outcome, zeal)},
     {"attack-limit", STOCK, "attacks allowed in each phase this turn, or 0 for any number",
      BIND(Outcome, attack_limit)}},
    run_event,
    check_event,
};

const Procedure *const DESPAIR_PROCEDURES[] = {
    &ARTILLERY_RESPONSE,
    &HIDDEN_CV,
    &REINFORCEMENT,
    &AIR_RESPONSE,
    &DOGFIGHT,
    &RECON_BLOCK,
    &DESPAIR_ARTILLERY_FIRE,
    &DESPAIR_FIGHT,
    &DESPAIR_ASSAULT,
    &POSTURE,
    &COMMITMENT,
    &EVENT,
    NULL,
};

void despair_planned(const Position *at, Choices *choices)
{
    const Step *step = current_step(at);
    bool breaking_out = step && step->type == STEP_BREAKOUT;

    if (step && step->type == STEP_DEFEND) {
        Command every_gun = COMMAND(&DESPAIR_DEFEND, army_of(at, step->side)->artillery_ready);

        offer_command(choices, &every_gun);
    }
    if (decider(at) != blocks_side(at) || at->state->phasing != blocks_side(at))
        return;
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        /* Blocks that have broken out are weighed before they are ordered to attack. */
        int cv = ground->attack == 0 && ground->open && ground->contested && breaking_out
                     ? cv_in(ground)
                     : ground->attack;

        if (cv == 0)
            continue;

        Command command = refereeing(at) ? despair_declaration(at, hex)
                                         : COMMAND(&DESPAIR_ATTACK, hex, cv, ground->guns);

        offer_command(choices, &command);
    }
}
