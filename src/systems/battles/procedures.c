/* Each roll and ruling as a procedure, for `salient resolve` and `salient odds`. */
#include "systems/battles/rules/rules.h"

/* clang-format off */
#define STANDS(least) NUMBER(least, 99)
#define SCORE NUMBER(-999, 999)
#define DISTANCE INCHES(0, 99 * INCH)
#define COVER_INPUT(help) {"cover", NAMED(&BATTLES_COVER), help, true}
#define SWITCH(name, help) {name, FLAG, help, true}
/* clang-format on */

static const Domain WINNER = WORDS("winner", "attacker", "defender");
static const Domain TANKS = WORDS("tanks", "no", "light", "medium", "heavy", "super-heavy");
static const Domain FATE = WORDS("fate", "unharmed", "suppressed", "destroyed");

static const Charts *charts_of(const Ruling *ruling)
{
    return &rules_of(&ruling->at)->charts;
}

enum { MORALE, STANDS, SMG, MARCHING, ARMOUR, ANTI_TANK, FIGHTER_INPUTS };

static Fighters fighters_from(const int *inputs)
{
    return (Fighters){inputs[MORALE], inputs[STANDS],   inputs[ARMOUR],
                      inputs[SMG],    inputs[MARCHING], inputs[ANTI_TANK]};
}

static void fighters_to(const Fighters *fighters, int *inputs)
{
    inputs[MORALE] = fighters->morale;
    inputs[STANDS] = fighters->stands;
    inputs[SMG] = fighters->smg;
    inputs[MARCHING] = fighters->marching;
    inputs[ARMOUR] = fighters->armour;
    inputs[ANTI_TANK] = fighters->anti_tank;
}

static void run_close_combat(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Melee melee = {fighters_from(inputs), fighters_from(inputs + FIGHTER_INPUTS),
                   inputs[2 * FIGHTER_INPUTS]};
    Opposed scores = battles_roll_melee(ruling, (Roller){CHARTS, "the attacker"}, &melee);

    results[0] = scores.first;
    results[1] = scores.second;
    results[2] = scores.first < scores.second;
}

/* clang-format off */
#define FIGHTERS(who)                                                                 \
    {who "-morale", NAMED(&BATTLES_MORALE), "The " who "'s morale."},                 \
    {who "-stands", STANDS(0), "His unsuppressed stands."},                           \
    SWITCH(who "-smg", "Whether most of them are SMG."),                              \
    SWITCH(who "-march", "Whether he is in March."),                                  \
    {who "-armour", NAMED(&TANKS), "The best gun of his armour, if he has any.", true}, \
    SWITCH(who "-anti-tank", "Whether he has an anti-tank stand.")
/* clang-format on */

static const Procedure CLOSE_COMBAT = {
    "close-combat",
    "G27, GH8",
    "A melee: a d10 each, attacker first, and again on a tie.",
    {FIGHTERS("attacker"), FIGHTERS("defender"), COVER_INPUT("The defender's cover.")},
    {{"attacker-score", SCORE, "His die and modifiers."},
     {"defender-score", SCORE, "His die and modifiers."},
     {"winner", NAMED(&WINNER), "The higher score."}},
    run_close_combat,
};

void battles_forecast_melee(const Melee *melee, Forecast *forecast)
{
    forecast->procedure = &CLOSE_COMBAT;
    fighters_to(&melee->attacker, forecast->inputs);
    fighters_to(&melee->defender, forecast->inputs + FIGHTER_INPUTS);
    forecast->inputs[2 * FIGHTER_INPUTS] = melee->cover;
}

static void run_rally(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] =
        battles_rally_number(charts_of(ruling), inputs[0], inputs[2], inputs[3], inputs[4]);
    results[1] = battles_roll_rally(ruling, (Roller){CHARTS, "the stands"}, results[0], inputs[1]);
}

static const Procedure RALLY = {
    "rally",
    "G29, GH9",
    "A rally: a d10 for each stand.",
    {{"morale", NAMED(&BATTLES_MORALE), "The battalion's morale."},
     {"stands", STANDS(0), "How many stands roll."},
     COVER_INPUT("The cover that they are in, or fought in."),
     SWITCH("hq", "Whether their own HQ is near."),
     {"casualties", STANDS(0), "The battalion's other stands suppressed, or lost today.", true}},
    {{"target", SCORE, "The rally number."}, {"failed", STANDS(0), "How many failed."}},
    run_rally,
};

static void run_morale(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Nerve nerve = {inputs[0], inputs[1], inputs[2],
                   inputs[3], inputs[4], inputs[5] == RAIN || inputs[5] == SNOW};
    Roller roller = {CHARTS, "the battalion"};

    battles_explain_morale(ruling, roller, &nerve);
    results[0] = battles_morale_chance(charts_of(ruling), &nerve);
    results[1] = battles_roll_morale(ruling, roller, results[0]);
}

static bool check_morale(const World *world, const void *question, Line *why)
{
    const int *inputs = question;
    (void)world;
    return inputs[1] + inputs[2] <= inputs[0] ||
           refuse(why, "%d suppressed and %d lost are more than the %d at dawn.", inputs[1],
                  inputs[2], inputs[0]);
}

static const Procedure MORALE_TEST = {
    "morale",
    "G30, GH10",
    "A battalion's morale test: a d100.",
    {{"stands", STANDS(1), "Its size at dawn."},
     {"suppressed", STANDS(0), "Its stands now suppressed.", true},
     {"lost", STANDS(0), "Its stands lost today.", true},
     COVER_INPUT("Its cover."),
     SWITCH("c-ops", "Whether its C Ops is near."),
     {"weather", NAMED(&BATTLES_WEATHER), "The weather.", true}},
    {{"chance", SCORE, "The chance in a hundred."}, {"passed", FLAG, "Whether it stands."}},
    run_morale,
    check_morale,
};

static void run_direct_fire(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Shot shot = {inputs[0], inputs[1], inputs[2], inputs[4],
                 inputs[3], inputs[5], inputs[6], inputs[7]};

    results[0] = battles_hit_number(charts_of(ruling), &shot);
    results[1] = (int)battles_roll_shot(ruling, (Roller){CHARTS, "the stand"}, &shot);
}

static const Procedure DIRECT_FIRE = {
    "direct-fire",
    "G25, GH6, GH7",
    "One stand's shot: a d10 to hit, and on a hit another for damage.",
    {{"weapon", NAMED(&BATTLES_WEAPON), "What fires."},
     {"range", DISTANCE, "The range in inches."},
     {"target", NAMED(&BATTLES_TARGET), "What it fires at."},
     {"activated", FLAG, "Whether the target is activated."},
     COVER_INPUT("The target's cover; open if both are in the same wood or town."),
     SWITCH("march", "Whether the target is in March."),
     SWITCH("outside-arc", "Whether the target is outside the front arc."),
     SWITCH("heavy-weapons", "Whether heavy weapons support the infantry.")},
    {{"to-hit", SCORE, "The hit number; 0 if there is no shot."},
     {"effect", NAMED(&BATTLES_EFFECT), "What happens to the target."}},
    run_direct_fire,
};

void battles_forecast_shot(const Shot *shot, Forecast *forecast)
{
    const int inputs[] = {shot->weapon, shot->range,    shot->target, shot->activated,
                          shot->cover,  shot->marching, shot->flank,  shot->boosted};

    forecast->procedure = &DIRECT_FIRE;
    for (int i = 0; i < COUNT(inputs); i++)
        forecast->inputs[i] = inputs[i];
}

static void run_indirect_fire(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = battles_roll_indirect(ruling, (Roller){CHARTS, "the stands"}, inputs[0]);
}

const Procedure BATTLES_INDIRECT_FIRE = {
    "indirect-fire",
    "G26, GH6",
    "Infantry firing without sight: a d10 for each stand.",
    {{"stands", STANDS(1), "How many stands fire."}},
    {{"hits", STANDS(0), "How many dice suppress."}},
    run_indirect_fire,
};

static void run_replacement(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    if (inputs[4]) {
        EXPLAIN(ruling, EVERYONE, "G14", "An isolated battalion gets no replacements.");
        return;
    }
    results[0] = battles_replacement_number(charts_of(ruling), inputs[0], inputs[2], inputs[3]);
    results[1] =
        battles_roll_replacements(ruling, (Roller){CHARTS, "the battalion"}, results[0], inputs[1]);
}

static const Procedure REPLACEMENT = {
    "replacement",
    "G14, GH11",
    "A night's replacements: a d10 for each lost stand.",
    {{"supply", NAMED(&BATTLES_SUPPLY), "The side's supply."},
     {"lost", STANDS(0), "The battalion's lost stands."},
     SWITCH("reserve", "Whether it is in reserve."),
     SWITCH("c-ops", "Whether its C Ops is near."),
     SWITCH("isolated", "Whether it is isolated.")},
    {{"target", SCORE, "The number needed."}, {"recovered", STANDS(0), "How many return."}},
    run_replacement,
};

static void run_actions(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    const Charts *charts = charts_of(ruling);
    int number = battles_morale_number(charts, inputs[0]) + inputs[1] * charts->figures.hq_command;
    int die = roll(ruling, CHARTS, 1, D10, "the battalion's actions");
    int rolled = battles_actions_for(charts, die, number);

    EXPLAIN(ruling, EVERYONE, "GH3", "{die} against {number} gives {rolled}, less {owed} owed.",
            die, number, rolled, inputs[2]);
    results[0] = max_int(rolled - inputs[2], 0);
}

static const Procedure ACTIONS = {
    "actions",
    "G20, GH3",
    "A battalion's action roll: a d10.",
    {{"morale", NAMED(&BATTLES_MORALE), "Its morale."},
     SWITCH("hq", "Whether its own HQ is near."),
     {"owed", NUMBER(0, 2), "Actions owed for entering and for opportunity fire.", true}},
    {{"actions", NUMBER(0, 2), "Its actions this turn."}},
    run_actions,
};

static void run_barrage(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = battles_barrage_number(charts_of(ruling), inputs[0], inputs[2], inputs[3]);
    results[1] = battles_roll_barrage(ruling, (Roller){CHARTS, "the stand"}, results[0], inputs[1]);
}

const Procedure BATTLES_SHELLFIRE = {
    "barrage",
    "G18, G19, GH12",
    "Shellfire or an air strike on one stand: a d10 for each template.",
    {{"quality", NAMED(&BATTLES_QUALITY), "The artillery's quality, or air."},
     {"templates", NUMBER(1, TEMPLATES_LIMIT), "How many templates touch the stand."},
     SWITCH("armour", "Whether the stand is armour."),
     COVER_INPUT("Its cover.")},
    {{"target", SCORE, "The number that suppresses."}, {"suppressed", FLAG, "Whether it is."}},
    run_barrage,
};

static void run_entry(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = (int)battles_roll_entry(ruling, (Roller){CHARTS, "the stand"});
}

static const Procedure ENTRY = {
    "entry",
    "G15, GH13",
    "One stand entering from reserve near the enemy: a d10.",
    {{0}},
    {{"effect", NAMED(&FATE), "What becomes of it."}},
    run_entry,
};

static void run_activation(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    const Charts *charts = charts_of(ruling);

    results[0] = inputs[0] + inputs[1] == 1 ||
                 (inputs[0] == 0 && inputs[1] > 0 && inputs[1] <= charts->figures.groups_at_once);
    results[1] = results[0] ? battles_activation_cost(charts, inputs[1], inputs[2]) : 0;
    EXPLAIN(ruling, EVERYONE, "G12",
            "One purchase is a single battalion, or 1 to {most} battlegroups.",
            charts->figures.groups_at_once);
}

static const Procedure ACTIVATION = {
    "activation",
    "G12, GH2",
    "Whether one purchase may buy these, and its price. No dice.",
    {{"battalions", STANDS(0), "How many lone battalions.", true},
     {"battlegroups", STANDS(0), "How many battlegroups.", true},
     SWITCH("by-day", "Whether dawn is past.")},
    {{"allowed", FLAG, "Whether it is one purchase."}, {"cost", SCORE, "In activation points."}},
    run_activation,
};

static void run_movement(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Pace pace = battles_pace_for(charts_of(ruling), inputs[0], inputs[1], inputs[2]);

    results[0] = pace.good;
    results[1] = pace.bad;
    results[2] = pace.dirt;
    results[3] = pace.paved;
    EXPLAIN(ruling, EVERYONE, "GH4", "{mobility} in {formation}, at {slowed?half|full} speed.",
            inputs[0], inputs[1], inputs[2]);
}

static const Procedure MOVEMENT = {
    "movement",
    "G23, GH4",
    "How far one action moves. No dice.",
    {{"mobility", NAMED(&BATTLES_MOBILITY), "The slowest stand's transport or speed."},
     {"formation", NAMED(&BATTLES_FORMATION), "The formation."},
     SWITCH("slowed", "Whether a stand is suppressed or unlimbered.")},
    {{"good", DISTANCE, "In good going."},
     {"bad", DISTANCE, "In bad going."},
     {"dirt", DISTANCE, "On a dirt road; 0 if it has no road rate."},
     {"paved", DISTANCE, "On a paved road; 0 if it has no road rate."}},
    run_movement,
};

static void run_sight(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = battles_sight_limit(charts_of(ruling), inputs[0], inputs[1], inputs[2]);
    EXPLAIN(ruling, EVERYONE, "GH5", "The shortest of the limits for cover, weather and hour.");
}

static const Procedure SIGHT = {
    "sight",
    "G25, GH5",
    "How far off a stand can be seen. No dice.",
    {COVER_INPUT("Its cover."),
     {"weather", NAMED(&BATTLES_WEATHER), "The weather.", true},
     SWITCH("twilight", "Whether it is the day's first or last turn.")},
    {{"inches", DISTANCE, "The limit of sight."}},
    run_sight,
};

const Procedure *const BATTLES_PROCEDURES[] = {
    &CLOSE_COMBAT,
    &RALLY,
    &MORALE_TEST,
    &DIRECT_FIRE,
    &REPLACEMENT,
    &BATTLES_INDIRECT_FIRE,
    &BATTLES_SHELLFIRE,
    &ACTIONS,
    &ENTRY,
    &ACTIVATION,
    &MOVEMENT,
    &SIGHT,
    NULL,
};
