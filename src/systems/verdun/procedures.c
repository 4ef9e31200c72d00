/* The rolls and rulings, under the names that `salient resolve` and `salient odds` use. */
#include "systems/verdun/rules/rules.h"

static const Domain WITHDRAWALS = WORDS("effect", "free", "demoralized", "refused");
static const Domain NERVES = WORDS("effect", "none", "demoralized", "eliminated");
static const Domain HITS = WORDS("effect", "none", "demoralized", "decimation", "eliminated");
static const Domain LANDINGS = WORDS("landing", "on-target", "north", "north-east", "south-east",
                                     "south", "south-west", "north-west");
static const Domain OUTCOMES = WORDS("winner", "german", "french", "draw");
static const Domain MEANINGS =
    WORDS("result", "attack-broken", "repulsed", "stalemate", "exchange", "defence-broken", "rout");

#define ON_DATE                                              \
    {                                                        \
        "date", DATE, "The date of the turn, as 1916-02-25." \
    }
#define OF_TERRAIN                                                          \
    {                                                                       \
        "terrain", NAMED(&VERDUN_TERRAINS), "The terrain of the hex.", true \
    }

static void decimation(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_decimation_limit(&ruling->at, inputs[0], inputs[1]);
    results[1] = inputs[2] < results[0];
    EXPLAIN(ruling, EVERYONE, "V3",
            "On {date:date} the {side:side} may have {limit} decimated, and have {decimated}.",
            inputs[1], inputs[0], results[0], inputs[2]);
}

static const Procedure DECIMATION = {
    "decimation",
    "V2, V3",
    "Whether one more battalion may be decimated.",
    {{"side", NAMED(&SIDE_DOMAIN), "The owner."},
     ON_DATE,
     {"decimated", NUMBER(0, 99), "His units that already count against the limit."}},
    {{"limit", NUMBER(0, 99), "How many he may have."}, {"allowed", FLAG, "One more may be."}},
    decimation,
};

static void retreat(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = (int)verdun_roll_retreat(ruling, inputs[0], NULL);
}

static const Procedure RETREAT = {
    "retreat",
    "V6",
    "A French unit wants to move toward Verdun.",
    {ON_DATE},
    {{"effect", NAMED(&WITHDRAWALS), "It goes freely, goes demoralized, or may only assault."}},
    retreat,
};

static void counterattacks(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_counterattacks_missing(&ruling->at, inputs[0]);
    EXPLAIN(ruling, EVERYONE, "V7", "{made} made and {missing} missing, at a battalion each.",
            inputs[0], results[0]);
}

static const Procedure COUNTERATTACKS = {
    "counterattacks",
    "V7",
    "What the French pay for the counterattacks that they did not make in time.",
    {{"made", NUMBER(0, 99), "French assaults made by the deadline."}},
    {{"lost", NUMBER(0, 99), "Battalions that the German picks."}},
    counterattacks,
};

static void first_fight(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = (int)verdun_roll_nerve(ruling, inputs[0], inputs[1], inputs[2], NULL);
}

static const Procedure FIRST_FIGHT = {
    "first-fight",
    "V9, V14",
    "A marked battalion fights for the first time.",
    {{"mark", NAMED(&VERDUN_MARKS), "T for a colonial battalion, A for V Reserve Corps."},
     ON_DATE,
     {"demoralized", FLAG, "It is already demoralized.", true}},
    {{"effect", NAMED(&NERVES), "What becomes of it."}},
    first_fight,
};

static void scatter(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = verdun_roll_scatter(ruling, NULL) + 1;
}

static const Procedure SCATTER = {
    "scatter",
    "V10",
    "Demoralized French guns fire.",
    {{0}},
    {{"lands", NAMED(&LANDINGS), "On the target, or one hex off in this direction."}},
    scatter,
};

static void zwehl(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = verdun_first_day_limit(&ruling->at, verdun_roll_zwehl(ruling));
}

static const Procedure ZWEHL = {
    "von-zwehl",
    "V11",
    "The German asks for more battalions on the first day.",
    {{0}},
    {{"battalions", NUMBER(0, 198), "How many may assault."}},
    zwehl,
};

static void gain(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = max_int(0, inputs[0] - inputs[1]);
    results[1] = verdun_gain_bars(&ruling->at, results[0]);
    EXPLAIN(ruling, EVERYONE, "V12", "From {before} to {after} is a gain of {gain}.", inputs[0],
            inputs[1], results[0]);
}

static const Procedure GAIN = {
    "gain",
    "V12",
    "Whether a German advance keeps the reserves back.",
    {{"before", NUMBER(0, FAR), "Hexes from Verdun to the nearest German as his turn began."},
     {"after", NUMBER(0, FAR), "The same as it ends."}},
    {{"gain", NUMBER(0, FAR), "Hexes gained."},
     {"barred", FLAG, "No XV Corps and no replacement roll this turn."}},
    gain,
};

static void replacement(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_roll_replacement(ruling, inputs[0]);
}

static const Procedure REPLACEMENT = {
    "replacement",
    "V12, VH19",
    "The German rolls for a replacement division.",
    {{"gain", NUMBER(0, FAR), "Hexes gained toward Verdun this turn.", true}},
    {{"arrives", FLAG, "A division arrives."}},
    replacement,
};

static void flamethrower(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_roll_flame(ruling, inputs[0]);
}

static const Procedure FLAMETHROWER = {
    "flamethrower",
    "V13",
    "A flamethrower is committed. The coin is 1 for heads and 2 for tails.",
    {ON_DATE},
    {{"counts", FLAG, "It works."}},
    flamethrower,
};

static void weather(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_roll_snow(ruling, inputs[0]);
}

static const Procedure WEATHER = {
    "weather",
    "VH12",
    "The weather for a turn.",
    {{"turn", NUMBER(1, TURNS_LIMIT), "The turn."}},
    {{"snow", FLAG, "It snows."}},
    weather,
};

static void rally(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = verdun_roll_rally(ruling, inputs[0], NULL);
}

static const Procedure RALLY = {
    "rally",
    "VH15",
    "A demoralized unit has lain quiet, with no enemy beside it.",
    {{"side", NAMED(&SIDE_DOMAIN), "Its side.", true}},
    {{"rallies", FLAG, "It is in good order."}},
    rally,
};

enum { SHELL_FACTORS, SHELL_TERRAIN, SHELL_SNOW };

static void bombardment(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    int column = verdun_shelling_column(&ruling->at, inputs[SHELL_FACTORS], inputs[SHELL_TERRAIN],
                                        inputs[SHELL_SNOW]);

    if (column == NONE)
        EXPLAIN(ruling, EVERYONE, "VH16", "Shelter and snow shift {factors} off the table.",
                inputs[SHELL_FACTORS]);
    else
        results[0] = verdun_roll_shelling(ruling, CHARTS, column, NULL) + 1;
}

static const Procedure BOMBARDMENT = {
    "bombardment",
    "VH16",
    "What shellfire does to one unit in the hex.",
    {{"factors", NUMBER(1, 999), "All the fire on the hex."},
     OF_TERRAIN,
     {"snow", FLAG, "It is snowing.", true}},
    {{"effect", NAMED(&HITS),
      "The result. With decimation, its owner may choose that or demoralization."}},
    bombardment,
};

static void phosgene(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    results[0] = verdun_roll_drift(ruling) + 1;
    results[1] = verdun_roll_gas(ruling, NULL);
}

static const Procedure PHOSGENE = {
    "phosgene",
    "VH17",
    "Where phosgene lands, and what it does to one unit there.",
    {{0}},
    {{"lands", NAMED(&LANDINGS), "On the target, or one hex off in this direction."},
     {"demoralized", FLAG, "The unit is demoralized."}},
    phosgene,
};

enum { IN_ATTACK, IN_DEFENCE, IN_TERRAIN, IN_DEMORALIZED, IN_SURROUNDED, IN_FLAME, IN_FADING };

static void assault(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Assault fight = {inputs[IN_ATTACK],      inputs[IN_DEFENCE],    inputs[IN_TERRAIN],
                     inputs[IN_DEMORALIZED], inputs[IN_SURROUNDED], inputs[IN_FLAME]};
    int die;

    if (fight.flame && inputs[IN_FADING])
        fight.flame = verdun_roll_flame(ruling, figures_of(&ruling->at)->flame_until + 1);
    results[0] = (int)verdun_roll_assault(ruling, CHARTS, &fight, &die);
}

static const Procedure ASSAULT = {
    "assault",
    "VH18, V13",
    "One assault on one hex.",
    {{"attack", NUMBER(1, 9999), "The attackers' strength."},
     {"defence", NUMBER(1, 9999), "The defenders' strength, before terrain."},
     OF_TERRAIN,
     {"demoralized", FLAG, "At least half the defenders are demoralized.", true},
     {"surrounded", FLAG, "Every hex round them holds or touches an attacker.", true},
     {"flame", FLAG, "A flamethrower takes part.", true},
     {"fading", FLAG, "It is late enough for the flamethrower to need its coin first.", true}},
    {{"result", NAMED(&MEANINGS), "The table's L, A, S, X, D or R, in words."}},
    assault,
};

static void victory(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    int each = rules_of(&ruling->at)->fort_points;

    results[0] = each * inputs[0] + inputs[1] - inputs[2];
    results[1] = verdun_outcome(&ruling->at, results[0]);
    EXPLAIN(ruling, EVERYONE, "VH21", "{forts|fort|forts} at {each}, plus {french}, less {german}.",
            inputs[0], each, inputs[1], inputs[2]);
}

static const Procedure VICTORY = {
    "victory",
    "VH21",
    "Who has won after the last turn.",
    {{"forts", NUMBER(0, 99), "Forts last entered by the Germans."},
     {"french-lost", NUMBER(0, 999), "French units eliminated."},
     {"german-lost", NUMBER(0, 999), "German units eliminated."}},
    {{"score", NUMBER(-999, 10800), "The German score."},
     {"winner", NAMED(&OUTCOMES), "The result."}},
    victory,
};

const Procedure *const VERDUN_PROCEDURES[] = {
    &DECIMATION,  &RETREAT,      &FIRST_FIGHT, &COUNTERATTACKS, &SCATTER,     &ZWEHL,    &GAIN,
    &REPLACEMENT, &FLAMETHROWER, &WEATHER,     &RALLY,          &BOMBARDMENT, &PHOSGENE, &ASSAULT,
    &VICTORY,     NULL,
};

void verdun_forecast_assault(const Position *at, const Assault *fight, Forecast *forecast)
{
    const Rules *rules = rules_of(at);
    AssaultOdds odds = verdun_assault_odds(at, fight);
    int defence = fight->defence * rules->terrain[fight->terrain].defence;

    forecast->procedure = &ASSAULT;
    forecast->inputs[IN_ATTACK] = fight->attack;
    forecast->inputs[IN_DEFENCE] = fight->defence;
    forecast->inputs[IN_TERRAIN] = fight->terrain;
    forecast->inputs[IN_DEMORALIZED] = fight->demoralized;
    forecast->inputs[IN_SURROUNDED] = fight->surrounded;
    forecast->inputs[IN_FLAME] = fight->flame;
    forecast->inputs[IN_FADING] = verdun_flame_fades(at, today(at));

    line_add(&forecast->title, "%d against ", fight->attack);
    line_add_inches(&forecast->title, defence);
    line_add(&forecast->title, ", column ");
    verdun_add_odds(at, odds.column, &forecast->title);
    if (odds.modifier != 0)
        line_add(&forecast->title, ", %d on the die", odds.modifier);
    if (odds.column + 1 < rules->assault->columns.count) {
        int ratio = rules->assault->columns.ranges[odds.odds + 1].low;

        line_add(&forecast->advice, "%d more strength would reach the next column.",
                 (ratio * defence + 99) / 100 - fight->attack);
    }
}

void verdun_forecast_fire(const Position *at, int factors, int terrain, bool gas,
                          Forecast *forecast)
{
    const Axis *columns = &rules_of(at)->bombardment->columns;
    int next = axis_find(columns, factors) + 1;

    if (gas) {
        forecast->procedure = &PHOSGENE;
        line_add(&forecast->title, "Phosgene, for each unit");
        return;
    }
    forecast->procedure = &BOMBARDMENT;
    forecast->inputs[SHELL_FACTORS] = factors;
    forecast->inputs[SHELL_TERRAIN] = terrain;
    forecast->inputs[SHELL_SNOW] = battle_of(at)->snow;
    line_add(&forecast->title, "%d factors, for each unit", factors);
    if (next < columns->count)
        line_add(&forecast->advice, "%d more would reach the next column.",
                 columns->ranges[next].low - factors);
}
