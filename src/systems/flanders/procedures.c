/* Each roll and ruling on its own, for `salient resolve` and `salient odds`. */
#include "systems/flanders/rules/rules.h"

#define NEEDED false
#define OPTIONAL true
#define BASES NUMBER(0, 99)
#define MEN NUMBER(0, BASES_LIMIT *MEN_A_BASE)

static const char SUBJECT[] = "the unit";

/* ---- deviation */

static void run_deviation(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Laying laying = {inputs[0], inputs[1], inputs[2], inputs[3], inputs[4], inputs[5], inputs[6]};
    Deviation deviation = flanders_deviation(ruling, CHARTS, "the guns", &laying);

    results[0] = deviation.across;
    results[1] = deviation.along;
}

void flanders_deviation_inputs(const Laying *laying, int *inputs)
{
    inputs[0] = laying->air;
    inputs[1] = laying->commanding;
    inputs[2] = laying->direct;
    inputs[3] = laying->switching;
    inputs[4] = laying->scenario;
    inputs[5] = laying->adjustments;
    inputs[6] = laying->mortar;
}

const Procedure FLANDERS_DEVIATION = {
    .id = "deviation",
    .rule = "FH5, F30, F35, F36",
    .help = "How far a sheaf falls from its target: four d6, or none for direct fire or a switch.",
    .inputs = {{"air", FLAG, "the firer has the advantage in the air", OPTIONAL},
               {"commanding", FLAG, "a commanding height behind his lines sees the target",
                OPTIONAL},
               {"direct", FLAG, "the guns see the target, within 18 inches", OPTIONAL},
               {"switching", FLAG, "the guns only change between shell and gas", OPTIONAL},
               {"scenario", NUMBER(0, ACCURACY_LIMIT), "the scenario's cut", OPTIONAL},
               {"adjustments", NUMBER(0, 999), "earlier layings on this target", OPTIONAL},
               {"mortar", FLAG, "the unit is mortars", OPTIONAL}},
    .results = {{"across", NUMBER(-5, 5), "inches to the firer's right"},
                {"along", NUMBER(-5, 5), "inches away from the firer"}},
    .run = run_deviation,
};

/* ---- attacking-bases */

static void run_attacking_bases(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = flanders_firing_bases(inputs[0], inputs[1]) + inputs[2] + inputs[3];
    EXPLAIN(ruling, EVERYONE, "F28",
            "{firing} firing + {half} for {pinned} pinned + {touching} touching + {sheaf} of sheaf "
            "= {bases}.",
            inputs[0], flanders_firing_bases(0, inputs[1]), inputs[1], inputs[2], inputs[3],
            results[0]);
}

static const Procedure ATTACKING_BASES = {
    .id = "attacking-bases",
    .rule = "F28",
    .help = "How many bases count as attacking a unit.",
    .inputs = {{"firing", NUMBER(0, 999), "unpinned bases firing on it", OPTIONAL},
               {"pinned", NUMBER(0, 999), "one pinned unit's bases, before halving", OPTIONAL},
               {"touching", NUMBER(0, 999), "enemy bases in contact", OPTIONAL},
               {"sheaf", NUMBER(0, 999), "square inches of shell or gas on it", OPTIONAL}},
    .results = {{"bases", NUMBER(0, 9999), "attacking bases"}},
    .run = run_attacking_bases,
};

/* ---- losses, morale, and the two together. They share their first inputs. */

enum { PROTECTION, FIRING, PINNED_FIRING, SHELLED, HEAVY, GASSED, MELEE, GUNNERS, OUTNUMBERED };
enum { TANKS = OUTNUMBERED + 1, SITUATION_INPUTS };
enum { SIZE = SITUATION_INPUTS, QUALITY, STATE, LOST_BEFORE, LOST_OR_TYPE };

#define SITUATION_PARAMETERS                                                                \
    {"protection", NAMED(&FLANDERS_PROTECTION), "of most of its bases attacked", OPTIONAL}, \
        {"fired", BASES, "unpinned bases firing on it", OPTIONAL},                          \
        {"pinned", BASES, "one pinned unit's bases firing, before halving", OPTIONAL},      \
        {"shelled", NUMBER(0, AREA_LIMIT), "square inches of field shell on it", OPTIONAL}, \
        {"heavy", NUMBER(0, AREA_LIMIT), "square inches of heavy shell on it", OPTIONAL},   \
        {"gas", NUMBER(0, AREA_LIMIT), "square inches of gas on it", OPTIONAL},             \
        {"melee", BASES, "enemy bases touching it, other than guns", OPTIONAL},             \
        {"gunners", BASES, "enemy gun bases touching it", OPTIONAL},                        \
        {"outnumbered", FLAG, "they are at least twice its engaged bases", OPTIONAL},       \
    {                                                                                       \
        "tanks", FLAG, "tanks are among the attackers", OPTIONAL                            \
    }

#define NERVE_PARAMETERS                                                          \
    {"bases", NUMBER(1, BASES_LIMIT), "its size at the start", NEEDED},           \
        {"quality", NAMED(&FLANDERS_QUALITY), "its quality", OPTIONAL},           \
        {"state", NAMED(&FLANDERS_STATE), "its state before the call", OPTIONAL}, \
    {                                                                             \
        "lost-before", MEN, "men lost at earlier calls", OPTIONAL                 \
    }

static const Domain FATE = WORDS("fate", "steady", "pinned", "demoralized", "removed");

static Situation situation_from(const int *inputs)
{
    return (Situation){.protection = inputs[PROTECTION],
                       .firing = flanders_firing_bases(inputs[FIRING], inputs[PINNED_FIRING]),
                       .sheaf = {inputs[SHELLED], inputs[HEAVY], inputs[GASSED]},
                       .touching = inputs[MELEE],
                       .gunners = inputs[GUNNERS],
                       .outnumbered = inputs[OUTNUMBERED],
                       .tanks = inputs[TANKS]};
}

static void run_losses(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Situation situation = situation_from(inputs);

    results[0] = flanders_losses(ruling, CHARTS, SUBJECT, inputs[SITUATION_INPUTS], &situation);
}

static const Procedure LOSSES = {
    .id = "losses",
    .rule = "FH6",
    .help = "The men that a unit loses at one call: 2d6 for luck, if it is attacked.",
    .inputs = {SITUATION_PARAMETERS, {"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL}},
    .results = {{"lost", MEN, "men lost"}},
    .run = run_losses,
};

static int test_nerve(Ruling *ruling, const int *inputs, int lost, int *score)
{
    Situation situation = situation_from(inputs);
    Nerve nerve = {inputs[QUALITY], inputs[STATE], inputs[SIZE] * MEN_A_BASE, lost,
                   inputs[LOST_BEFORE] + lost};

    if (nerve.lost_in_all >= nerve.start)
        return ROUTED;
    return flanders_morale(ruling, CHARTS, SUBJECT, &nerve, &situation, score);
}

static bool check_men_left(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return inputs[LOST_BEFORE] < inputs[SIZE] * MEN_A_BASE ||
           refuse(why, "lost-before must be less than the unit's %d men.",
                  inputs[SIZE] * MEN_A_BASE);
}

static void run_morale(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = test_nerve(ruling, inputs, inputs[LOST_OR_TYPE], &results[1]);
    EXPLAIN(ruling, EVERYONE, "FH7", "It is {gone?removed|still in the game}.",
            results[0] == ROUTED);
}

static const Procedure MORALE = {
    .id = "morale",
    .rule = "FH7, FH8",
    .help = "A unit's state after a call: 2d6, unless it is steady and not attacked.",
    .inputs = {SITUATION_PARAMETERS,
               NERVE_PARAMETERS,
               {"lost", MEN, "men lost at this call", OPTIONAL}},
    .results = {{"state", NAMED(&FATE), "its new state"},
                {"score", NUMBER(-999, 999), "the dice with their modifiers; 0 with no roll"}},
    .run = run_morale,
    .check = check_men_left,
};

static void run_reaction(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Situation situation = situation_from(inputs);
    int men = inputs[SIZE] * MEN_A_BASE - inputs[LOST_BEFORE];
    int lost =
        min_int(men, flanders_losses(ruling, CHARTS, SUBJECT, inputs[LOST_OR_TYPE], &situation));
    int score;

    results[0] = test_nerve(ruling, inputs, lost, &score);
    results[1] = lost;
    results[2] = results[0] == ROUTED ? 0 : flanders_bases_for(men - lost);
    EXPLAIN(ruling, EVERYONE, "F5", "That leaves {bases|base|bases}.", results[2]);
}

static const Procedure REACTION = {
    .id = "reaction",
    .rule = "FH6, FH7, F5",
    .help = "A whole call: 2d6 for losses, then 2d6 for morale.",
    .inputs = {SITUATION_PARAMETERS,
               NERVE_PARAMETERS,
               {"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL}},
    .results = {{"state", NAMED(&FATE), "its new state"},
                {"lost", MEN, "men lost at this call"},
                {"bases", NUMBER(0, BASES_LIMIT), "bases left"}},
    .run = run_reaction,
    .check = check_men_left,
};

/* ---- delivery */

static void run_delivery(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Errand errand = {inputs[0], inputs[1], inputs[2], inputs[3], inputs[4]};

    results[1] = flanders_delivery_chance(rules_of(&ruling->at), &errand);
    results[0] = flanders_gets_through(ruling, CHARTS, results[1], "message", "Delivery");
}

void flanders_delivery_inputs(const Errand *errand, int *inputs)
{
    inputs[0] = errand->quality;
    inputs[1] = errand->gun;
    inputs[2] = errand->shelled;
    inputs[3] = errand->ahead;
    inputs[4] = errand->melee;
}

const Procedure FLANDERS_DELIVERY = {
    .id = "delivery",
    .rule = "FH4, FH11",
    .help = "Whether an order reaches a unit, or its report comes back: one d100.",
    .inputs = {{"quality", NAMED(&FLANDERS_QUALITY), "the unit's quality", OPTIONAL},
               {"guns", FLAG, "it is guns or mortars", OPTIONAL},
               {"shelled", FLAG, "it is under shell or gas", OPTIONAL},
               {"ahead", FLAG, "it is ahead of its own front trench", OPTIONAL},
               {"melee", FLAG, "it is in melee", OPTIONAL}},
    .results = {{"arrives", FLAG, "the message gets through"},
                {"chance", NUMBER(0, 100), "the most that the d100 may show"}},
    .run = run_delivery,
};

/* ---- craters, air, move */

static void run_craters(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = flanders_roll_craters(ruling, CHARTS, "the guns");
}

static const Procedure CRATERS = {
    .id = "craters",
    .rule = "F21, FH9",
    .help = "Whether a sheaf of heavy shell craters the ground at this call: one d6.",
    .results = {{"cratering", FLAG, "its ground becomes cover, and wire that it touches goes"}},
    .run = run_craters,
};

static const Domain SKY = WORDS("sky", "neutral", "allies", "central");

static void run_air(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = flanders_contest_air(ruling, inputs[ALLIES], inputs[CENTRAL]) + 1;
    EXPLAIN(ruling, EVERYONE, "F30", "{won?One side has|Neither side has} the advantage.",
            results[0]);
}

static const Procedure AIR = {
    .id = "air",
    .rule = "F30, FH10",
    .help = "Who has the air next turn: a d10 for the Allies, then one for the Central Powers.",
    .inputs = {{"allies", NUMBER(0, AIR_LIMIT), "the Allies' air strength", OPTIONAL},
               {"central", NUMBER(0, AIR_LIMIT), "the Central Powers' air strength", OPTIONAL}},
    .results = {{"advantage", NAMED(&SKY), "who has it"}},
    .run = run_air,
};

static const Domain GOING = WORDS("going", "clear", "rough", "poor-road", "good-road");

static void run_move(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    const Rules *rules = rules_of(&ruling->at);
    const int speeds[] = {100, rules->figures.rough_speed, rules->figures.poor_road_speed,
                          rules->figures.good_road_speed};
    int allowance = flanders_allowance(rules, inputs[0], inputs[2] ? ORDER_MARCH : ORDER_ADVANCE);
    bool barred =
        inputs[0] == TYPE_ARMOURED_CAR && (inputs[1] == 1 || (inputs[1] == 0 && inputs[2]));

    results[0] = barred ? 0 : allowance * speeds[inputs[1]] / 100;
    if (barred)
        EXPLAIN(ruling, EVERYONE, "FH2", "Armoured cars enter no rough, and march only by road.");
    else
        EXPLAIN(ruling, EVERYONE, "FH2", "{allowance:inches} inches at {speed}% for the going.",
                allowance, speeds[inputs[1]]);
}

static const Procedure MOVE = {
    .id = "move",
    .rule = "F15, FH1, FH2",
    .help = "How far a unit goes in one move over one kind of ground.",
    .inputs = {{"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL},
               {"going", NAMED(&GOING), "the ground; a town or railbed is poor-road", OPTIONAL},
               {"march", FLAG, "it marches", OPTIONAL}},
    .results = {{"inches", INCHES(0, 1440 * INCH), "the move"}},
    .run = run_move,
};

const Procedure *const FLANDERS_PROCEDURES[] = {
    &FLANDERS_DEVIATION, &ATTACKING_BASES, &LOSSES, &MORALE, &REACTION,
    &FLANDERS_DELIVERY,  &CRATERS,         &AIR,    &MOVE,   NULL,
};
