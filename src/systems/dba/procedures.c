/* The rulings that `salient resolve` and `salient odds` offer. */
#include "systems/dba/rules/combat.h"

#define TROOP(name, help)                    \
    {                                        \
        name, NAMED(&DBA_TROOP), help, false \
    }
#define GROUND(name, help)                   \
    {                                        \
        name, NAMED(&DBA_GROUND), help, true \
    }
#define STANDS(name, help)              \
    {                                   \
        name, NUMBER(0, 99), help, true \
    }
#define RESULT(name, help, ...)        \
    {                                  \
        name, __VA_ARGS__, help, false \
    }
#define EFFECT_AND_INCHES                                               \
    RESULT("effect", "What becomes of the loser.", NAMED(&DBA_EFFECT)), \
        RESULT("inches", "How far it goes back.", INCHES(0, 24 * INCH))

static const Domain LOSER = WORDS("loser", "neither", "attacker", "defender");

/* Every named input must name something. */
static bool all_named(const Procedure *procedure, const int *inputs, Line *why)
{
    for (int i = 0; i < procedure_input_count(procedure); i++)
        if (procedure->inputs[i].type.kind == KIND_NAMED && inputs[i] == NONE)
            return refuse(why, "%s cannot be \"none\".", procedure->inputs[i].name);
    return true;
}

static const Procedure OUTCOME, FIRE, BOMBARDMENT, MELEE, MOVE;

enum { OUT_LOSER, OUT_WINNER, OUT_LOSER_SCORE, OUT_WINNER_SCORE, OUT_CONTACT, OUT_BROKEN };

static void run_outcome(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Margin margin = dba_margin(inputs[OUT_LOSER_SCORE], inputs[OUT_WINNER_SCORE]);
    Outcome outcome = dba_outcome(ruling->at.world, margin, inputs[OUT_CONTACT], inputs[OUT_BROKEN],
                                  inputs[OUT_LOSER], inputs[OUT_WINNER]);

    EXPLAIN(ruling, EVERYONE, "DH2", "{score} against {against}: {margin}.",
            inputs[OUT_LOSER_SCORE], inputs[OUT_WINNER_SCORE], margin);
    if (margin != HELD)
        dba_explain_outcome(ruling, margin, inputs[OUT_CONTACT], inputs[OUT_LOSER],
                            inputs[OUT_WINNER], outcome);
    results[0] = outcome.effect;
    results[1] = outcome.inches;
}

static bool check_outcome(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return all_named(&OUTCOME, inputs, why);
}

static const Procedure OUTCOME = {
    .id = "outcome",
    .rule = "D25, D26",
    .help = "What becomes of the loser of a shot or a melee, from the two final scores.",
    .inputs = {TROOP("loser", "The type of the stand that lost."),
               TROOP("winner", "The type whose factor the winner used."),
               {"loser-score", NUMBER(0, 999), "The loser's total.", false},
               {"winner-score", NUMBER(0, 999), "The winner's total.", false},
               {"contact", FLAG, "Yes for melee, no for fire.", false},
               {"broken", FLAG, "Whether the loser is in broken ground.", true}},
    .results = {EFFECT_AND_INCHES},
    .run = run_outcome,
    .check = check_outcome,
};

static Party party_of(int troop, int ground, int supports)
{
    return (Party){NONE, troop, ground, 1 << troop, supports, 0};
}

enum { FIRE_SHOOTER, FIRE_TARGET, FIRE_SUPPORTS, FIRE_GROUND };

static void run_fire(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Combat combat = {false,
                     {party_of(inputs[FIRE_SHOOTER], OPEN, inputs[FIRE_SUPPORTS]),
                      party_of(inputs[FIRE_TARGET], inputs[FIRE_GROUND], 0)}};
    Verdict verdict = dba_roll_off(ruling, &combat, 0);

    results[0] = verdict.outcome.effect;
    results[1] = verdict.outcome.inches;
}

static bool check_fire(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    if (!all_named(&FIRE, inputs, why))
        return false;
    if (dba_charts(world)->profile[inputs[FIRE_SHOOTER]].range == 0)
        return refuse(why, "The type %s has nothing to fire.",
                      DBA_TROOP.words[inputs[FIRE_SHOOTER]]);
    return true;
}

static const Procedure FIRE = {
    .id = "fire",
    .rule = "D23",
    .help = "One volley: the firer's die, then the target's.",
    .inputs = {TROOP("shooter", "The shooter with the best factor."),
               TROOP("target", "The type of the target."),
               STANDS("supports", "Further stands that fire with it."),
               GROUND("ground", "What the target stands on.")},
    .results = {EFFECT_AND_INCHES},
    .run = run_fire,
    .check = check_fire,
};

static void run_bombardment(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    run_fire(ruling, (const int[]){HEAVY_BATTERY, inputs[0], 0, inputs[1]}, results);
}

static bool check_bombardment(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return all_named(&BOMBARDMENT, inputs, why);
}

static const Procedure BOMBARDMENT = {
    .id = "bombardment",
    .rule = "D19",
    .help = "The opening bombardment of one stand: the guns' die, then the stand's.",
    .inputs = {TROOP("target", "The type of the target."),
               GROUND("ground", "What the target stands on.")},
    .results = {EFFECT_AND_INCHES},
    .run = run_bombardment,
    .check = check_bombardment,
};

/* The inputs come in pairs: the attacker's, then the defender's. */
enum { MELEE_TYPE = 0, MELEE_SUPPORTS = 2, MELEE_FLANKED = 4, MELEE_GROUND = 6, MELEE_BEST = 8 };

static int best_count(const World *world)
{
    (void)world;
    return TROOPS + 1;
}

static const char *best_id(const World *world, int member)
{
    (void)world;
    return member == 0 ? "lead" : DBA_TROOP.words[member - 1];
}

/* "lead", and then the troop types. */
static const Domain BEST = {.name = "factor", .count = best_count, .id = best_id};

static void run_melee(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Combat combat = {.contact = true};

    for (int i = 0; i <= 1; i++) {
        Party *party = &combat.party[i];

        *party =
            party_of(inputs[MELEE_TYPE + i], inputs[MELEE_GROUND + i], inputs[MELEE_SUPPORTS + i]);
        party->flanked = among(party->troop, FLANKLESS) ? 0 : inputs[MELEE_FLANKED + i];
        if (inputs[MELEE_BEST + i] > 0)
            party->best = 1 << (inputs[MELEE_BEST + i] - 1);
    }

    Verdict verdict = dba_roll_off(ruling, &combat, 0);

    results[0] = verdict.loser + 1;
    results[1] = verdict.outcome.effect;
    results[2] = verdict.outcome.inches;
}

static bool check_melee(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return all_named(&MELEE, inputs, why);
}

static const Procedure MELEE = {
    .id = "melee",
    .rule = "D24",
    .help = "One fight: the attacker's die, then the defender's.",
    .inputs = {TROOP("attacker", "The type of the attacker's lead stand."),
               TROOP("defender", "The type of the defender's lead stand."),
               STANDS("attacker-supports", "Stands that support the attacker."),
               STANDS("defender-supports", "Stands that support the defender."),
               STANDS("attacker-flanked", "Enemies on the attacker's flank or rear."),
               STANDS("defender-flanked", "Enemies on the defender's flank or rear."),
               GROUND("attacker-ground", "What the attacker stands on."),
               GROUND("defender-ground", "What the defender stands on."),
               {"attacker-factor", NAMED(&BEST), "A better type in contact, whose factor he uses.",
                true},
               {"defender-factor", NAMED(&BEST), "The same for the defender.", true}},
    .results = {RESULT("loser", "Whose lead stand suffers.", NAMED(&LOSER)), EFFECT_AND_INCHES},
    .run = run_melee,
    .check = check_melee,
};

static void run_pips(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = roll(ruling, 0, 1, DIE, "PIPs");
    EXPLAIN(ruling, EVERYONE, "D5", "The division has {pips|PIP|PIPs}.", results[0]);
}

static const Procedure PIPS = {
    .id = "pips",
    .rule = "D5",
    .help = "A division's command points for the turn.",
    .results = {RESULT("pips", "The die.", NUMBER(1, DIE))},
    .run = run_pips,
};

static void run_move(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    const Figures *figures = dba_figures(&ruling->at);
    const Profile *profile = &dba_rules(&ruling->at)->charts.profile[inputs[0]];
    bool march = inputs[2] && !inputs[1] && !among(inputs[0], FLIERS);

    results[0] =
        inputs[1] ? profile->broken : profile->move * (march ? figures->march_multiple : 1);
    if (!among(inputs[0], FREE_MOVERS))
        results[1] = among(inputs[0], TANKS) ? figures->tank_pips : figures->battalion_pips;
    EXPLAIN(ruling, EVERYONE, march ? "D21" : "D5",
            "The type {troop} {march?marches|moves} {inches:inches} for {pips|PIP|PIPs}.",
            inputs[0], march, results[0], results[1]);
}

static bool check_move(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return all_named(&MOVE, inputs, why);
}

static const Procedure MOVE = {
    .id = "move",
    .rule = "D5, D21",
    .help = "How far a troop type moves, and what its battalion costs.",
    .inputs = {TROOP("type", "The troop type."),
               {"broken", FLAG, "Whether it crosses broken ground, which rules out a march.", true},
               {"march", FLAG, "Whether it is free to march.", true}},
    .results = {RESULT("inches", "Its move.", INCHES(0, 300 * INCH)),
                RESULT("pips", "The cost.", NUMBER(0, DIE))},
    .run = run_move,
    .check = check_move,
};

static void run_break(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = dba_break_point(dba_figures(&ruling->at), inputs[0]);
    results[1] = inputs[1] >= results[0];
    EXPLAIN(ruling, EVERYONE, "DH15", "A division of {stands} stands breaks at {limit} lost.",
            inputs[0], results[0]);
}

static const Procedure BREAK = {
    .id = "break",
    .rule = "DH15",
    .help = "Whether a division breaks at the end of the turn.",
    .inputs = {{"stands", NUMBER(1, 999), "Its stands at the start, without wire and transport.",
                false},
               {"lost", NUMBER(0, 999), "How many of those are lost.", false}},
    .results = {RESULT("limit", "The losses that break it.", NUMBER(1, 999)),
                RESULT("broken", "Whether it breaks.", FLAG)},
    .run = run_break,
};

const Procedure *const DBA_PROCEDURES[] = {&OUTCOME, &FIRE, &MELEE, &BOMBARDMENT,
                                           &PIPS,    &MOVE, &BREAK, NULL};

/* DH7: of the types that share the best factor, the one that is likeliest to kill. */
static int deadliest(const Position *at, const Combat *combat, int which)
{
    Combat trial = *combat;
    int best = NONE;
    int most = NONE;

    for (int troop = 0; troop < TROOPS; troop++) {
        if (!among(troop, combat->party[which].best))
            continue;
        trial.party[which].best = 1 << troop;

        int kills = dba_chances(at->world, &trial).destroyed[!which];

        if (kills > most) {
            most = kills;
            best = troop;
        }
    }
    return best;
}

void dba_forecast(const Position *at, const Combat *combat, Forecast *forecast)
{
    const Charts *charts = &dba_rules(at)->charts;
    const Party *party = combat->party;
    int *inputs = forecast->inputs;

    forecast->procedure = combat->contact ? &MELEE : &FIRE;
    line_add(&forecast->title, "%s (%+d) %s %s (%+d)", dba_label(at, party[0].lead),
             dba_strength(charts, combat, 0), combat->contact ? "in melee with" : "firing on",
             dba_label(at, party[1].lead), dba_strength(charts, combat, 1));
    if (!combat->contact) {
        inputs[FIRE_SHOOTER] = deadliest(at, combat, 0);
        inputs[FIRE_TARGET] = party[1].troop;
        inputs[FIRE_SUPPORTS] = min_int(party[0].supports, 99);
        inputs[FIRE_GROUND] = max_int(party[1].ground, OPEN);
        return;
    }
    for (int i = 0; i <= 1; i++) {
        inputs[MELEE_TYPE + i] = party[i].troop;
        inputs[MELEE_SUPPORTS + i] = party[i].supports;
        inputs[MELEE_FLANKED + i] = party[i].flanked;
        inputs[MELEE_GROUND + i] = max_int(party[i].ground, OPEN);
        inputs[MELEE_BEST + i] = 1 + deadliest(at, combat, i);
    }
}
