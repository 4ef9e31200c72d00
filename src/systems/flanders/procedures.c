/* Each roll and ruling on its own, for `salient resolve` and `salient odds`. */
#include "systems/flanders/rules/rules.h"

#include "core/engine/upshot.h"

#include <stdlib.h>

#define NEEDED false
#define OPTIONAL true
#define BASES NUMBER(0, 99)
#define MEN NUMBER(0, BASES_LIMIT *MEN_A_BASE)

static const char SUBJECT[] = "the unit";

/* For a procedure with one result. */
typedef struct Sole {
    int value;
} Sole;

static void run_deviation(Ruling *ruling, const void *inputs, void *results)
{
    *(Deviation *)results = flanders_deviation(ruling, CHARTS, "the guns", inputs);
}

static void tell_deviation(const void *inputs, const void *results, Upshot *upshot)
{
    const Deviation *deviation = results;
    int off = max_int(abs(deviation->across), abs(deviation->along));

    (void)inputs;
    upshot->worth = -off;
    line_add(&upshot->verdict, off == 0   ? "on target"
                               : off == 1 ? "1 inch off: right, left, over or short"
                               : off == 2 ? "2 inches off"
                                          : "3 inches off, or more");
    upshot_chance(upshot, off == 0, "to fall on target");
    upshot_chance(upshot, off <= 1, "within an inch of it each way");
}

static const Procedure DEVIATION = {
    .id = "deviation",
    .rule = "FH5, F30, F35, F36",
    .help = "How far a sheaf falls from its target: four d6, or none for direct fire or a switch.",
    .inputs = {{"air", FLAG, "the firer has the advantage in the air", OPTIONAL, BIND(Laying, air)},
               {"commanding", FLAG, "a commanding height behind his lines sees the target",
                OPTIONAL, BIND(Laying, commanding)},
               {"direct", FLAG, "the guns see the target, within 18 inches", OPTIONAL,
                BIND(Laying, direct)},
               {"switching", FLAG, "the guns only change between shell and gas", OPTIONAL,
                BIND(Laying, switching)},
               {"scenario", NUMBER(0, ACCURACY_LIMIT), "the scenario's cut", OPTIONAL,
                BIND(Laying, scenario)},
               {"adjustments", NUMBER(0, 999), "earlier layings on this target", OPTIONAL,
                BIND(Laying, adjustments)},
               {"mortar", FLAG, "the unit is mortars", OPTIONAL, BIND(Laying, mortar)}},
    .results = {{"across", NUMBER(-5, 5), "inches to the firer's right", BIND(Deviation, across)},
                {"along", NUMBER(-5, 5), "inches away from the firer", BIND(Deviation, along)}},
    .run = run_deviation,
    .tell = tell_deviation,
};

typedef struct Attackers {
    int firing, pinned, touching, sheaf;
} Attackers;

static void run_attacking_bases(Ruling *ruling, const void *inputs, void *results)
{
    const Attackers *attackers = inputs;
    int half = flanders_firing_bases(0, attackers->pinned);
    int bases = attackers->firing + half + attackers->touching + attackers->sheaf;

    *(Sole *)results = (Sole){bases};
    EXPLAIN(ruling, EVERYONE, "F28",
            "{firing} firing + {half} for {pinned} pinned + {touching} touching + {sheaf} of sheaf "
            "= {bases}.",
            attackers->firing, half, attackers->pinned, attackers->touching, attackers->sheaf,
            bases);
}

static const Procedure ATTACKING_BASES = {
    .id = "attacking-bases",
    .rule = "F28",
    .help = "How many bases count as attacking a unit.",
    .inputs = {{"firing", NUMBER(0, 999), "unpinned bases firing on it", OPTIONAL,
                BIND(Attackers, firing)},
               {"pinned", NUMBER(0, 999), "one pinned unit's bases, before halving", OPTIONAL,
                BIND(Attackers, pinned)},
               {"touching", NUMBER(0, 999), "enemy bases in contact", OPTIONAL,
                BIND(Attackers, touching)},
               {"sheaf", NUMBER(0, 999), "square inches of shell or gas on it", OPTIONAL,
                BIND(Attackers, sheaf)}},
    .results = {{"bases", NUMBER(0, 9999), "attacking bases", BIND(Sole, value)}},
    .run = run_attacking_bases,
};

/* Losses, morale, and the two together share their first inputs. */
typedef struct Ordeal {
    Situation situation; /* with only the unpinned bases firing */
    int pinned;
    int type, bases, quality, state, lost_before, lost;
} Ordeal;

typedef struct Fate {
    int state, score, lost, bases;
} Fate;

/* clang-format off */
#define AREA NUMBER(0, AREA_LIMIT)
#define ORDEAL(member, ...) {__VA_ARGS__, OPTIONAL, BIND(Ordeal, member)}
#define SITUATION_PARAMETERS \
    ORDEAL(situation.protection, "protection", NAMED(&FLANDERS_PROTECTION), \
           "of most of its bases attacked"), \
    ORDEAL(situation.firing, "fired", BASES, "unpinned bases firing on it"), \
    ORDEAL(pinned, "pinned", BASES, "one pinned unit's bases firing, before halving"), \
    ORDEAL(situation.sheaf[FIELD_SHELL], "shelled", AREA, "square inches of field shell on it"), \
    ORDEAL(situation.sheaf[HEAVY_SHELL], "heavy", AREA, "square inches of heavy shell on it"), \
    ORDEAL(situation.sheaf[GAS], "gas", AREA, "square inches of gas on it"), \
    ORDEAL(situation.touching, "melee", BASES, "enemy bases touching it, other than guns"), \
    ORDEAL(situation.gunners, "gunners", BASES, "enemy gun bases touching it"), \
    ORDEAL(situation.outnumbered, "outnumbered", FLAG, \
           "they are at least twice its engaged bases"), \
    ORDEAL(situation.tanks, "tanks", FLAG, "tanks are among the attackers")
#define NERVE_PARAMETERS \
    {"bases", NUMBER(1, BASES_LIMIT), "its size at the start", NEEDED, BIND(Ordeal, bases)}, \
    ORDEAL(quality, "quality", NAMED(&FLANDERS_QUALITY), "its quality"), \
    ORDEAL(state, "state", NAMED(&FLANDERS_STATE), "its state before the call"), \
    ORDEAL(lost_before, "lost-before", MEN, "men lost at earlier calls")
/* clang-format on */

static const Domain FATE = WORDS("fate", "steady", "pinned", "demoralized", "removed");

static Situation situation_of(const Ordeal *ordeal)
{
    Situation situation = ordeal->situation;

    situation.firing = flanders_firing_bases(situation.firing, ordeal->pinned);
    return situation;
}

static void run_losses(Ruling *ruling, const void *inputs, void *results)
{
    const Ordeal *ordeal = inputs;
    Fate *fate = results;
    Situation situation = situation_of(ordeal);

    fate->lost = flanders_losses(ruling, CHARTS, SUBJECT, ordeal->type, &situation);
}

static void tell_losses(const void *inputs, const void *results, Upshot *upshot)
{
    (void)inputs;
    upshot_amount(upshot, ((const Fate *)results)->lost, "men", "the unit loses");
}

static const Procedure LOSSES = {
    .id = "losses",
    .rule = "FH6",
    .help = "The men that a unit loses at one call: 2d6 for luck, if it is attacked.",
    .inputs = {SITUATION_PARAMETERS,
               {"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL, BIND(Ordeal, type)}},
    .results = {{"lost", MEN, "men lost", BIND(Fate, lost)}},
    .run = run_losses,
    .tell = tell_losses,
};

static int test_nerve(Ruling *ruling, const Ordeal *ordeal, int lost, int *score)
{
    Situation situation = situation_of(ordeal);
    Nerve nerve = {.quality = ordeal->quality,
                   .state = ordeal->state,
                   .start = ordeal->bases * MEN_A_BASE,
                   .lost = lost,
                   .lost_in_all = ordeal->lost_before + lost};

    if (nerve.lost_in_all >= nerve.start)
        return ROUTED;
    return flanders_morale(ruling, CHARTS, SUBJECT, &nerve, &situation, score);
}

static bool check_men_left(const World *world, const void *inputs, Line *why)
{
    const Ordeal *ordeal = inputs;
    int men = ordeal->bases * MEN_A_BASE;

    (void)world;
    return ordeal->lost_before < men ||
           refuse(why, "lost-before must be less than the unit's %d men.", men);
}

static void run_morale(Ruling *ruling, const void *inputs, void *results)
{
    const Ordeal *ordeal = inputs;
    Fate *fate = results;

    fate->state = test_nerve(ruling, ordeal, ordeal->lost, &fate->score);
    EXPLAIN(ruling, EVERYONE, "FH7", "It is {gone?removed|still in the game}.",
            fate->state == ROUTED);
}

static void tell_morale(const void *inputs, const void *results, Upshot *upshot)
{
    int state = ((const Fate *)results)->state;

    (void)inputs;
    upshot->worth = -state;
    line_add(&upshot->verdict, "the unit is %s", FATE.words[state]);
    upshot_chance(upshot, state == STEADY, "that the unit is steady");
    upshot_chance(upshot, state >= DEMORALIZED, "that it is demoralized or removed");
}

static const Procedure MORALE = {
    .id = "morale",
    .rule = "FH7, FH8",
    .help = "A unit's state after a call: 2d6, unless it is steady and not attacked.",
    .inputs = {SITUATION_PARAMETERS,
               NERVE_PARAMETERS,
               {"lost", MEN, "men lost at this call", OPTIONAL, BIND(Ordeal, lost)}},
    .results = {{"state", NAMED(&FATE), "its new state", BIND(Fate, state)},
                {"score", NUMBER(-999, 999), "the dice with their modifiers; 0 with no roll",
                 BIND(Fate, score)}},
    .run = run_morale,
    .check = check_men_left,
    .tell = tell_morale,
};

static void run_reaction(Ruling *ruling, const void *inputs, void *results)
{
    const Ordeal *ordeal = inputs;
    Fate *fate = results;
    int men = ordeal->bases * MEN_A_BASE - ordeal->lost_before;

    run_losses(ruling, ordeal, fate);
    fate->lost = min_int(men, fate->lost);
    fate->state = test_nerve(ruling, ordeal, fate->lost, &fate->score);
    fate->bases = fate->state == ROUTED ? 0 : flanders_bases_for(men - fate->lost);
    EXPLAIN(ruling, EVERYONE, "F5", "That leaves {bases|base|bases}.", fate->bases);
}

static void tell_reaction(const void *inputs, const void *results, Upshot *upshot)
{
    tell_morale(inputs, results, upshot);
    upshot_amount(upshot, ((const Fate *)results)->lost, "men", "it loses");
}

static const Procedure REACTION = {
    .id = "reaction",
    .rule = "FH6, FH7, F5",
    .help = "A whole call: 2d6 for losses, then 2d6 for morale.",
    .inputs = {SITUATION_PARAMETERS,
               NERVE_PARAMETERS,
               {"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL, BIND(Ordeal, type)}},
    .results = {{"state", NAMED(&FATE), "its new state", BIND(Fate, state)},
                {"lost", MEN, "men lost at this call", BIND(Fate, lost)},
                {"bases", NUMBER(0, BASES_LIMIT), "bases left", BIND(Fate, bases)}},
    .run = run_reaction,
    .check = check_men_left,
    .tell = tell_reaction,
};

typedef struct Delivery {
    int arrives, chance;
} Delivery;

static void run_delivery(Ruling *ruling, const void *inputs, void *results)
{
    Delivery *delivery = results;

    delivery->chance = flanders_delivery_chance(charts_of(&ruling->at), inputs);
    delivery->arrives =
        flanders_gets_through(ruling, CHARTS, delivery->chance, "message", "Delivery");
}

static void tell_delivery(const void *inputs, const void *results, Upshot *upshot)
{
    bool arrives = ((const Delivery *)results)->arrives;

    (void)inputs;
    upshot->worth = arrives;
    line_add(&upshot->verdict, arrives ? "the order gets through" : "the order goes astray");
    upshot_chance(upshot, arrives, "that the order reaches %s", upshot_own(upshot, "the unit"));
}

static const Procedure DELIVERY = {
    .id = "delivery",
    .rule = "FH4, FH11",
    .help = "Whether an order reaches a unit, or its report comes back: one d100.",
    .inputs = {{"quality", NAMED(&FLANDERS_QUALITY), "the unit's quality", OPTIONAL,
                BIND(Errand, quality)},
               {"guns", FLAG, "it is guns or mortars", OPTIONAL, BIND(Errand, gun)},
               {"shelled", FLAG, "it is under shell or gas", OPTIONAL, BIND(Errand, shelled)},
               {"ahead", FLAG, "it is ahead of its own front trench", OPTIONAL,
                BIND(Errand, ahead)},
               {"melee", FLAG, "it is in melee", OPTIONAL, BIND(Errand, melee)}},
    .results = {{"arrives", FLAG, "the message gets through", BIND(Delivery, arrives)},
                {"chance", NUMBER(0, 100), "the most that the d100 may show",
                 BIND(Delivery, chance)}},
    .run = run_delivery,
    .tell = tell_delivery,
};

static void run_craters(Ruling *ruling, const void *inputs, void *results)
{
    (void)inputs;
    *(Sole *)results = (Sole){flanders_roll_craters(ruling, CHARTS, "the guns")};
}

static const Procedure CRATERS = {
    .id = "craters",
    .rule = "F21, FH9",
    .help = "Whether a sheaf of heavy shell craters the ground at this call: one d6.",
    .results = {{"cratering", FLAG, "its ground becomes cover, and wire that it touches goes",
                 BIND(Sole, value)}},
    .run = run_craters,
};

typedef struct Aircraft {
    int allies, central;
} Aircraft;

/* NONE, and then the sides. */
static const Domain SKY = WORDS("sky", "neutral", "allies", "central");

static void run_air(Ruling *ruling, const void *inputs, void *results)
{
    const Aircraft *aircraft = inputs;
    int sky = flanders_contest_air(ruling, aircraft->allies, aircraft->central) - NONE;

    *(Sole *)results = (Sole){sky};
    EXPLAIN(ruling, EVERYONE, "F30", "{won?One side has|Neither side has} the advantage.", sky);
}

static const Procedure AIR = {
    .id = "air",
    .rule = "F30, FH10",
    .help = "Who has the air next turn: a d10 for the Allies, then one for the Central Powers.",
    .inputs = {{"allies", NUMBER(0, AIR_LIMIT), "the Allies' air strength", OPTIONAL,
                BIND(Aircraft, allies)},
               {"central", NUMBER(0, AIR_LIMIT), "the Central Powers' air strength", OPTIONAL,
                BIND(Aircraft, central)}},
    .results = {{"advantage", NAMED(&SKY), "who has it", BIND(Sole, value)}},
    .run = run_air,
};

typedef struct Journey {
    int type, going, march;
} Journey;

enum { CLEAR, ROUGH };
static const Domain GOING = WORDS("going", "clear", "rough", "poor-road", "good-road");

static void run_move(Ruling *ruling, const void *inputs, void *results)
{
    const Journey *journey = inputs;
    const Figures *figures = figures_of(&ruling->at);
    const int speeds[] = {100, figures->rough_speed, figures->poor_road_speed,
                          figures->good_road_speed};
    int allowance = flanders_allowance(rules_of(&ruling->at), journey->type,
                                       journey->march ? ORDER_MARCH : ORDER_ADVANCE);
    bool barred = journey->type == TYPE_ARMOURED_CAR &&
                  (journey->going == ROUGH || (journey->going == CLEAR && journey->march));

    *(Sole *)results = (Sole){barred ? 0 : allowance * speeds[journey->going] / 100};
    if (barred)
        EXPLAIN(ruling, EVERYONE, "FH2", "Armoured cars enter no rough, and march only by road.");
    else
        EXPLAIN(ruling, EVERYONE, "FH2", "{allowance:inches} inches at {speed}% for the going.",
                allowance, speeds[journey->going]);
}

static const Procedure MOVE = {
    .id = "move",
    .rule = "F15, FH1, FH2",
    .help = "How far a unit goes in one move over one kind of ground.",
    .inputs = {{"type", NAMED(&FLANDERS_TYPE), "its type", OPTIONAL, BIND(Journey, type)},
               {"going", NAMED(&GOING), "the ground; a town or railbed is poor-road", OPTIONAL,
                BIND(Journey, going)},
               {"march", FLAG, "it marches", OPTIONAL, BIND(Journey, march)}},
    .results = {{"inches", INCHES(0, 1440 * INCH), "the move", BIND(Sole, value)}},
    .run = run_move,
};

const Procedure *const FLANDERS_PROCEDURES[] = {
    &DEVIATION, &ATTACKING_BASES, &LOSSES, &MORALE, &REACTION,
    &DELIVERY,  &CRATERS,         &AIR,    &MOVE,   NULL,
};
