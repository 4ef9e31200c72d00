/* Each roll and ruling as a procedure, for `salient resolve` and `salient odds`. */
#include "systems/battles/orders/orders.h"

#include "core/engine/upshot.h"

/* clang-format off */
#define STANDS(least) NUMBER(least, 99)
#define SCORE NUMBER(-999, 999)
#define DISTANCE INCHES(0, 99 * INCH)
#define COVER_INPUT(help, Struct) {"cover", NAMED(&BATTLES_COVER), help, true, BIND(Struct, cover)}
#define SWITCH(name, help, Struct, member) {name, FLAG, help, true, BIND(Struct, member)}
/* clang-format on */

static const Domain WINNER = WORDS("winner", "attacker", "defender");
static const Domain TANKS = WORDS("tanks", "no", "light", "medium", "heavy", "super-heavy");
static const Domain FATE = WORDS("fate", "unharmed", "suppressed", "destroyed");

typedef struct MeleeResult {
    Opposed scores;
    bool defender_wins;
} MeleeResult;

static void run_close_combat(Ruling *ruling, const void *inputs, void *results)
{
    Opposed scores = battles_roll_melee(ruling, (Roller){CHARTS, "the attacker"}, inputs);

    *(MeleeResult *)results = (MeleeResult){scores, scores.first < scores.second};
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot be in parentheses. */
#define FIGHTERS(who)                                                                          \
    {#who "-morale", NAMED(&BATTLES_MORALE), "The " #who "'s morale.", BIND(Melee, who.morale)}, \
    {#who "-stands", STANDS(0), "His unsuppressed stands.", BIND(Melee, who.stands)},          \
    SWITCH(#who "-smg", "Whether most of them are SMG.", Melee, who.smg),                      \
    SWITCH(#who "-march", "Whether he is in March.", Melee, who.marching),                     \
    {#who "-armour", NAMED(&TANKS), "The best gun of his armour, if he has any.", true,        \
     BIND(Melee, who.armour)},                                                                 \
    SWITCH(#who "-anti-tank", "Whether he has an anti-tank stand.", Melee, who.anti_tank)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

static void tell_close_combat(const void *inputs, const void *results, Upshot *upshot)
{
    bool wins = !((const MeleeResult *)results)->defender_wins;
    const char *own = upshot_own(upshot, "the attacker");
    const char *enemy = upshot_enemy(upshot, "the defender");
    const char *loser = wins ? enemy : own;

    (void)inputs;
    upshot->worth = wins;
    line_add(&upshot->verdict, "%s %s back", loser,
             agreeing(loser, "is beaten, rolls to rally, and falls",
                      "are beaten, roll to rally, and fall"));
    upshot_chance(upshot, wins, "to beat %s", enemy);
    upshot_chance(upshot, !wins, "that %s %s beaten", own, agreeing(own, "is", "are"));
}

const Procedure BATTLES_CLOSE_COMBAT = {
    "close-combat",
    "G27, GH8",
    "A melee: a d10 each, attacker first, and again on a tie.",
    {FIGHTERS(attacker), FIGHTERS(defender), COVER_INPUT("The defender's cover.", Melee)},
    {{"attacker-score", SCORE, "His die and modifiers.", BIND(MeleeResult, scores.first)},
     {"defender-score", SCORE, "His die and modifiers.", BIND(MeleeResult, scores.second)},
     {"winner", NAMED(&WINNER), "The higher score.", BIND(MeleeResult, defender_wins)}},
    run_close_combat,
    .tell = tell_close_combat,
};

typedef struct Rally {
    int morale, stands, cover, hq, casualties;
} Rally;

static void run_rally(Ruling *ruling, const void *inputs, void *results)
{
    const Rally *rally = inputs;
    int number = battles_rally_number(charts_of(&ruling->at), rally->morale, rally->cover,
                                      rally->hq, rally->casualties);

    *(Throw *)results = (Throw){
        number, battles_roll_rally(ruling, (Roller){CHARTS, "the stands"}, number, rally->stands)};
}

static const Procedure RALLY = {
    "rally",
    "G29, GH9",
    "A rally: a d10 for each stand.",
    {{"morale", NAMED(&BATTLES_MORALE), "The battalion's morale.", BIND(Rally, morale)},
     {"stands", STANDS(0), "How many stands roll.", BIND(Rally, stands)},
     COVER_INPUT("The cover that they are in, or fought in.", Rally),
     SWITCH("hq", "Whether their own HQ is near.", Rally, hq),
     {"casualties", STANDS(0), "The battalion's other stands suppressed, or lost today.", true,
      BIND(Rally, casualties)}},
    {{"target", SCORE, "The rally number.", BIND(Throw, number)},
     {"failed", STANDS(0), "How many failed.", BIND(Throw, count)}},
    run_rally,
};

static void run_morale(Ruling *ruling, const void *inputs, void *results)
{
    Roller roller = {CHARTS, "the battalion"};
    int chance = battles_morale_chance(charts_of(&ruling->at), inputs);

    battles_explain_morale(ruling, roller, inputs);
    *(Throw *)results = (Throw){chance, battles_roll_morale(ruling, roller, chance)};
}

static bool check_morale(const World *world, const void *inputs, Line *why)
{
    const Nerve *nerve = inputs;

    (void)world;
    return nerve->suppressed + nerve->lost <= nerve->stands ||
           refuse(why, "%d suppressed and %d lost are more than the %d at dawn.", nerve->suppressed,
                  nerve->lost, nerve->stands);
}

static const Procedure MORALE_TEST = {
    "morale",
    "G30, GH10",
    "A battalion's morale test: a d100.",
    {{"stands", STANDS(1), "Its size at dawn.", BIND(Nerve, stands)},
     {"suppressed", STANDS(0), "Its stands now suppressed.", true, BIND(Nerve, suppressed)},
     {"lost", STANDS(0), "Its stands lost today.", true, BIND(Nerve, lost)},
     COVER_INPUT("Its cover.", Nerve),
     SWITCH("c-ops", "Whether its C Ops is near.", Nerve, c_ops),
     {"weather", NAMED(&BATTLES_WEATHER), "The weather.", true, BIND(Nerve, weather)}},
    {{"chance", SCORE, "The chance in a hundred.", BIND(Throw, number)},
     {"passed", FLAG, "Whether it stands.", BIND(Throw, count)}},
    run_morale,
    check_morale,
};

typedef struct ShotResult {
    int number;
    Effect effect;
} ShotResult;

static void run_direct_fire(Ruling *ruling, const void *inputs, void *results)
{
    *(ShotResult *)results =
        (ShotResult){battles_hit_number(charts_of(&ruling->at), inputs),
                     battles_roll_shot(ruling, (Roller){CHARTS, "the stand"}, inputs)};
}

static void tell_direct_fire(const void *inputs, const void *results, Upshot *upshot)
{
    Effect effect = ((const ShotResult *)results)->effect;
    const char *enemy = upshot_enemy(upshot, "the target");

    (void)inputs;
    upshot->worth = (int)effect;
    if (effect == MISS)
        line_add(&upshot->verdict, "a miss");
    else
        line_add(&upshot->verdict, "%s is %s", enemy, BATTLES_EFFECT.words[effect]);
    upshot_chance(upshot, effect != MISS, "to hit %s", enemy);
    upshot_chance(upshot, effect == DESTROYED, "to destroy it");
    upshot_within(upshot, "to destroy %s", enemy);
}

const Procedure BATTLES_DIRECT_FIRE = {
    "direct-fire",
    "G25, GH6, GH7",
    "One stand's shot: a d10 to hit, and on a hit another for damage.",
    {{"weapon", NAMED(&BATTLES_WEAPON), "What fires.", BIND(Shot, weapon)},
     {"range", DISTANCE, "The range in inches.", BIND(Shot, range)},
     {"target", NAMED(&BATTLES_TARGET), "What it fires at.", BIND(Shot, target)},
     {"activated", FLAG, "Whether the target is activated.", BIND(Shot, activated)},
     COVER_INPUT("The target's cover; open if both are in the same wood or town.", Shot),
     SWITCH("march", "Whether the target is in March.", Shot, marching),
     SWITCH("outside-arc", "Whether the target is outside the front arc.", Shot, flank),
     SWITCH("heavy-weapons", "Whether heavy weapons support the infantry.", Shot, boosted)},
    {{"to-hit", SCORE, "The hit number; 0 if there is no shot.", BIND(ShotResult, number)},
     {"effect", NAMED(&BATTLES_EFFECT), "What happens to the target.", BIND(ShotResult, effect)}},
    run_direct_fire,
    .tell = tell_direct_fire,
};

static void run_indirect_fire(Ruling *ruling, const void *inputs, void *results)
{
    const Volley *volley = inputs;

    ((Throw *)results)->count =
        battles_roll_indirect(ruling, (Roller){CHARTS, "the stands"}, volley->count);
}

static void tell_indirect_fire(const void *inputs, const void *results, Upshot *upshot)
{
    int hits = ((const Throw *)results)->count;

    (void)inputs;
    upshot->worth = hits;
    line_add(&upshot->verdict, "%d %s suppressed", hits, hits == 1 ? "stand is" : "stands are");
    upshot_chance(upshot, hits > 0, "to suppress a stand");
}

const Procedure BATTLES_INDIRECT_FIRE = {
    "indirect-fire",
    "G26, GH6",
    "Infantry firing without sight: a d10 for each stand.",
    {{"stands", STANDS(1), "How many stands fire.", BIND(Volley, count)}},
    {{"hits", STANDS(0), "How many dice suppress.", BIND(Throw, count)}},
    run_indirect_fire,
    .tell = tell_indirect_fire,
};

static void run_replacement(Ruling *ruling, const void *inputs, void *results)
{
    if (((const Replacement *)inputs)->isolated)
        EXPLAIN(ruling, EVERYONE, "G14", "An isolated battalion gets no replacements.");
    else
        *(Throw *)results =
            battles_roll_replacements(ruling, (Roller){CHARTS, "the battalion"}, inputs);
}

static const Procedure REPLACEMENT = {
    "replacement",
    "G14, GH11",
    "A night's replacements: a d10 for each lost stand.",
    {{"supply", NAMED(&BATTLES_SUPPLY), "The side's supply.", BIND(Replacement, supply)},
     {"lost", STANDS(0), "The battalion's lost stands.", BIND(Replacement, lost)},
     SWITCH("reserve", "Whether it is in reserve.", Replacement, reserve),
     SWITCH("c-ops", "Whether its C Ops is near.", Replacement, c_ops),
     SWITCH("isolated", "Whether it is isolated.", Replacement, isolated)},
    {{"target", SCORE, "The number needed.", BIND(Throw, number)},
     {"recovered", STANDS(0), "How many return.", BIND(Throw, count)}},
    run_replacement,
};

typedef struct ActionRoll {
    int morale, hq, owed;
} ActionRoll;

static void run_actions(Ruling *ruling, const void *inputs, void *results)
{
    const ActionRoll *unit = inputs;
    const Charts *charts = charts_of(&ruling->at);
    int number =
        battles_morale_number(charts, unit->morale) + unit->hq * charts->figures.hq_command;
    int die = roll(ruling, CHARTS, 1, D10, "the battalion's actions");
    int rolled = battles_actions_for(charts, die, number);

    EXPLAIN(ruling, EVERYONE, "GH3", "{die} against {number} gives {rolled}, less {owed} owed.",
            die, number, rolled, unit->owed);
    *(Throw *)results = (Throw){number, max_int(rolled - unit->owed, 0)};
}

static const Procedure ACTIONS = {
    "actions",
    "G20, GH3",
    "A battalion's action roll: a d10.",
    {{"morale", NAMED(&BATTLES_MORALE), "Its morale.", BIND(ActionRoll, morale)},
     SWITCH("hq", "Whether its own HQ is near.", ActionRoll, hq),
     {"owed", NUMBER(0, 2), "Actions owed for entering and for opportunity fire.", true,
      BIND(ActionRoll, owed)}},
    {{"actions", NUMBER(0, 2), "Its actions this turn.", BIND(Throw, count)}},
    run_actions,
};

static void run_barrage(Ruling *ruling, const void *inputs, void *results)
{
    Throw dice = battles_roll_barrage(ruling, (Roller){CHARTS, "the stand"}, inputs);

    *(Throw *)results = (Throw){dice.number, dice.count > 0};
}

static void tell_barrage(const void *inputs, const void *results, Upshot *upshot)
{
    bool hit = ((const Throw *)results)->count > 0;
    const char *enemy = upshot_enemy(upshot, "the stand");

    (void)inputs;
    upshot->worth = hit * SUPPRESSED_WORTH;
    line_add(&upshot->verdict, "%s is %s", enemy, hit ? "suppressed" : "unharmed");
    upshot_chance(upshot, hit, "to suppress %s", enemy);
}

const Procedure BATTLES_SHELLFIRE = {
    "barrage",
    "G18, G19, GH12",
    "Shellfire or an air strike on one stand: a d10 for each template.",
    {{"quality", NAMED(&BATTLES_QUALITY), "The artillery's quality, or air.",
      BIND(Shellfire, quality)},
     {"templates", NUMBER(1, TEMPLATES_LIMIT), "How many templates touch the stand.",
      BIND(Shellfire, templates)},
     SWITCH("armour", "Whether the stand is armour.", Shellfire, armour),
     COVER_INPUT("Its cover.", Shellfire)},
    {{"target", SCORE, "The number that suppresses.", BIND(Throw, number)},
     {"suppressed", FLAG, "Whether it is.", BIND(Throw, count)}},
    run_barrage,
    .tell = tell_barrage,
};

static void run_entry(Ruling *ruling, const void *inputs, void *results)
{
    (void)inputs;
    ((ShotResult *)results)->effect = battles_roll_entry(ruling, (Roller){CHARTS, "the stand"});
}

static const Procedure ENTRY = {
    "entry",
    "G15, GH13",
    "One stand entering from reserve near the enemy: a d10.",
    {{0}},
    {{"effect", NAMED(&FATE), "What becomes of it.", BIND(ShotResult, effect)}},
    run_entry,
};

typedef struct Bid {
    int battalions, groups, by_day;
} Bid;

typedef struct Price {
    int allowed, cost;
} Price;

static void run_activation(Ruling *ruling, const void *inputs, void *results)
{
    const Charts *charts = charts_of(&ruling->at);
    const Bid *bid = inputs;
    int most = charts->figures.groups_at_once;

    if (bid->battalions + bid->groups == 1 ||
        (bid->battalions == 0 && bid->groups > 0 && bid->groups <= most))
        *(Price *)results =
            (Price){true, battles_activation_cost(charts, bid->groups, bid->by_day)};
    EXPLAIN(ruling, EVERYONE, "G12",
            "One purchase is a single battalion, or 1 to {most} battlegroups.", most);
}

static const Procedure ACTIVATION = {
    "activation",
    "G12, GH2",
    "Whether one purchase may buy these, and its price. No dice.",
    {{"battalions", STANDS(0), "How many lone battalions.", true, BIND(Bid, battalions)},
     {"battlegroups", STANDS(0), "How many battlegroups.", true, BIND(Bid, groups)},
     SWITCH("by-day", "Whether dawn is past.", Bid, by_day)},
    {{"allowed", FLAG, "Whether it is one purchase.", BIND(Price, allowed)},
     {"cost", SCORE, "In activation points.", BIND(Price, cost)}},
    run_activation,
};

typedef struct Mover {
    int mobility, formation, slowed;
} Mover;

static void run_movement(Ruling *ruling, const void *inputs, void *results)
{
    const Mover *mover = inputs;

    *(Pace *)results =
        battles_pace_for(charts_of(&ruling->at), mover->mobility, mover->formation, mover->slowed);
    EXPLAIN(ruling, EVERYONE, "GH4", "{mobility} in {formation}, at {slowed?half|full} speed.",
            mover->mobility, mover->formation, mover->slowed);
}

static const Procedure MOVEMENT = {
    "movement",
    "G23, GH4",
    "How far one action moves. No dice.",
    {{"mobility", NAMED(&BATTLES_MOBILITY), "The slowest stand's transport or speed.",
      BIND(Mover, mobility)},
     {"formation", NAMED(&BATTLES_FORMATION), "The formation.", BIND(Mover, formation)},
     SWITCH("slowed", "Whether a stand is suppressed or unlimbered.", Mover, slowed)},
    {{"good", DISTANCE, "In good going.", BIND(Pace, good)},
     {"bad", DISTANCE, "In bad going.", BIND(Pace, bad)},
     {"dirt", DISTANCE, "On a dirt road; 0 if it has no road rate.", BIND(Pace, dirt)},
     {"paved", DISTANCE, "On a paved road; 0 if it has no road rate.", BIND(Pace, paved)}},
    run_movement,
};

typedef struct Sighting {
    int cover, weather, twilight;
    int limit; /* the result */
} Sighting;

static void run_sight(Ruling *ruling, const void *inputs, void *results)
{
    const Sighting *sighting = inputs;

    ((Sighting *)results)->limit = battles_sight_limit(charts_of(&ruling->at), sighting->cover,
                                                       sighting->weather, sighting->twilight);
    EXPLAIN(ruling, EVERYONE, "GH5", "The shortest of the limits for cover, weather and hour.");
}

static const Procedure SIGHT = {
    "sight",
    "G25, GH5",
    "How far off a stand can be seen. No dice.",
    {COVER_INPUT("Its cover.", Sighting),
     {"weather", NAMED(&BATTLES_WEATHER), "The weather.", true, BIND(Sighting, weather)},
     SWITCH("twilight", "Whether it is the day's first or last turn.", Sighting, twilight)},
    {{"inches", DISTANCE, "The limit of sight.", BIND(Sighting, limit)}},
    run_sight,
};

const Procedure *const BATTLES_PROCEDURES[] = {
    &BATTLES_CLOSE_COMBAT,
    &RALLY,
    &MORALE_TEST,
    &BATTLES_DIRECT_FIRE,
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
