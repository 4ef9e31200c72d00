/* The smaller rulings, under the names that `salient resolve` and `salient odds` use. */
#include "systems/verdun/rules/rules.h"

static const Domain WITHDRAWALS = WORDS("effect", "free", "demoralized", "refused");
static const Domain NERVES = WORDS("effect", "none", "demoralized", "eliminated");

/* They share these two structs, and each binds the members that it needs. */
typedef struct Case {
    int side, date, turn, mark, demoralized, decimated, made;
    int before, after, gain, forts, french_lost, german_lost;
} Case;

typedef struct Finding {
    int limit, lost, battalions, gain, score, effect, lands, winner;
    bool allowed, barred, arrives, counts, snow, rallies;
} Finding;

#define ON_DATE "date", DATE, "The date of the turn, as 1916-02-25.", BIND(Case, date)

static void decimation(Ruling *ruling, const void *inputs, void *results)
{
    const Case *now = inputs;
    int limit = verdun_decimation_limit(&ruling->at, now->side, now->date);

    *(Finding *)results = (Finding){.limit = limit, .allowed = now->decimated < limit};
    EXPLAIN(ruling, EVERYONE, "V3",
            "On {date:date} the {side:side} may have {limit} decimated, and have {decimated}.",
            now->date, now->side, limit, now->decimated);
}

static const Procedure DECIMATION = {
    "decimation",
    "V2, V3",
    "Whether one more battalion may be decimated.",
    {{"side", NAMED(&SIDE_DOMAIN), "The owner.", BIND(Case, side)},
     {ON_DATE},
     {"decimated", NUMBER(0, 99), "His units that already count against the limit.",
      BIND(Case, decimated)}},
    {{"limit", NUMBER(0, 99), "How many he may have.", BIND(Finding, limit)},
     {"allowed", FLAG, "One more may be.", BIND(Finding, allowed)}},
    decimation,
};

static void retreat(Ruling *ruling, const void *inputs, void *results)
{
    ((Finding *)results)->effect =
        (int)verdun_roll_retreat(ruling, ((const Case *)inputs)->date, NULL);
}

static const Procedure RETREAT = {
    "retreat",
    "V6",
    "A French unit wants to move toward Verdun.",
    {{ON_DATE}},
    {{"effect", NAMED(&WITHDRAWALS), "It goes freely, goes demoralized, or may only assault.",
      BIND(Finding, effect)}},
    retreat,
};

static void counterattacks(Ruling *ruling, const void *inputs, void *results)
{
    const Case *now = inputs;
    int missing = verdun_counterattacks_missing(&ruling->at, now->made);

    ((Finding *)results)->lost = missing;
    EXPLAIN(ruling, EVERYONE, "V7", "{made} made and {missing} missing, at a battalion each.",
            now->made, missing);
}

static const Procedure COUNTERATTACKS = {
    "counterattacks",
    "V7",
    "What the French pay for the counterattacks that they did not make in time.",
    {{"made", NUMBER(0, 99), "French assaults made by the deadline.", BIND(Case, made)}},
    {{"lost", NUMBER(0, 99), "Battalions that the German picks.", BIND(Finding, lost)}},
    counterattacks,
};

static void first_fight(Ruling *ruling, const void *inputs, void *results)
{
    const Case *now = inputs;

    ((Finding *)results)->effect =
        (int)verdun_roll_nerve(ruling, now->mark, now->date, now->demoralized, NULL);
}

static const Procedure FIRST_FIGHT = {
    "first-fight",
    "V9, V14",
    "A marked battalion fights for the first time.",
    {{"mark", NAMED(&VERDUN_MARKS), "T for a colonial battalion, A for V Reserve Corps.",
      BIND(Case, mark)},
     {ON_DATE},
     {"demoralized", FLAG, "It is already demoralized.", true, BIND(Case, demoralized)}},
    {{"effect", NAMED(&NERVES), "What becomes of it.", BIND(Finding, effect)}},
    first_fight,
};

static void scatter(Ruling *ruling, const void *inputs, void *results)
{
    (void)inputs;
    ((Finding *)results)->lands = verdun_roll_scatter(ruling, NULL) + 1;
}

static const Procedure SCATTER = {
    "scatter",
    "V10",
    "Demoralized French guns fire.",
    {{0}},
    {{"lands", NAMED(&VERDUN_LANDINGS), "On the target, or one hex off in this direction.",
      BIND(Finding, lands)}},
    scatter,
};

static void zwehl(Ruling *ruling, const void *inputs, void *results)
{
    (void)inputs;
    ((Finding *)results)->battalions =
        verdun_first_day_limit(&ruling->at, verdun_roll_zwehl(ruling));
}

static const Procedure ZWEHL = {
    "von-zwehl",
    "V11",
    "The German asks for more battalions on the first day.",
    {{0}},
    {{"battalions", NUMBER(0, 198), "How many may assault.", BIND(Finding, battalions)}},
    zwehl,
};

static void gain(Ruling *ruling, const void *inputs, void *results)
{
    const Case *now = inputs;
    int hexes = max_int(0, now->before - now->after);

    *(Finding *)results = (Finding){.gain = hexes, .barred = verdun_gain_bars(&ruling->at, hexes)};
    EXPLAIN(ruling, EVERYONE, "V12", "From {before} to {after} is a gain of {gain}.", now->before,
            now->after, hexes);
}

static const Procedure GAIN = {
    "gain",
    "V12",
    "Whether a German advance keeps the reserves back.",
    {{"before", NUMBER(0, FAR), "Hexes from Verdun to the nearest German as his turn began.",
      BIND(Case, before)},
     {"after", NUMBER(0, FAR), "The same as it ends.", BIND(Case, after)}},
    {{"gain", NUMBER(0, FAR), "Hexes gained.", BIND(Finding, gain)},
     {"barred", FLAG, "No XV Corps and no replacement roll this turn.", BIND(Finding, barred)}},
    gain,
};

static void replacement(Ruling *ruling, const void *inputs, void *results)
{
    ((Finding *)results)->arrives = verdun_roll_replacement(ruling, ((const Case *)inputs)->gain);
}

static const Procedure REPLACEMENT = {
    "replacement",
    "V12, VH19",
    "The German rolls for a replacement division.",
    {{"gain", NUMBER(0, FAR), "Hexes gained toward Verdun this turn.", true, BIND(Case, gain)}},
    {{"arrives", FLAG, "A division arrives.", BIND(Finding, arrives)}},
    replacement,
};

static void flamethrower(Ruling *ruling, const void *inputs, void *results)
{
    ((Finding *)results)->counts = verdun_roll_flame(ruling, ((const Case *)inputs)->date);
}

static const Procedure FLAMETHROWER = {
    "flamethrower",
    "V13",
    "A flamethrower is committed. The coin is 1 for heads and 2 for tails.",
    {{ON_DATE}},
    {{"counts", FLAG, "It works.", BIND(Finding, counts)}},
    flamethrower,
};

static void weather(Ruling *ruling, const void *inputs, void *results)
{
    ((Finding *)results)->snow = verdun_roll_snow(ruling, ((const Case *)inputs)->turn);
}

static const Procedure WEATHER = {
    "weather",
    "VH12",
    "The weather for a turn.",
    {{"turn", NUMBER(1, TURNS_LIMIT), "The turn.", BIND(Case, turn)}},
    {{"snow", FLAG, "It snows.", BIND(Finding, snow)}},
    weather,
};

static void rally(Ruling *ruling, const void *inputs, void *results)
{
    ((Finding *)results)->rallies = verdun_roll_rally(ruling, ((const Case *)inputs)->side, NULL);
}

static const Procedure RALLY = {
    "rally",
    "VH15",
    "A demoralized unit has lain quiet, with no enemy beside it.",
    {{"side", NAMED(&SIDE_DOMAIN), "Its side.", true, BIND(Case, side)}},
    {{"rallies", FLAG, "It is in good order.", BIND(Finding, rallies)}},
    rally,
};

static void victory(Ruling *ruling, const void *inputs, void *results)
{
    const Case *now = inputs;
    int each = verdun_fort_points(&ruling->at, 0);
    int score = each * now->forts + now->french_lost - now->german_lost;

    *(Finding *)results = (Finding){.score = score, .winner = verdun_outcome(&ruling->at, score)};
    EXPLAIN(ruling, EVERYONE, "VH21", "{forts|fort|forts} at {each}, plus {french}, less {german}.",
            now->forts, each, now->french_lost, now->german_lost);
}

static const Procedure VICTORY = {
    "victory",
    "VH21",
    "Who has won after the last turn.",
    {{"forts", NUMBER(0, 99), "Forts last entered by the Germans.", BIND(Case, forts)},
     {"french-lost", NUMBER(0, 999), "French units eliminated.", BIND(Case, french_lost)},
     {"german-lost", NUMBER(0, 999), "German units eliminated.", BIND(Case, german_lost)}},
    {{"score", NUMBER(-999, 10800), "The German score.", BIND(Finding, score)},
     {"winner", NAMED(&VERDUN_WINNERS), "The result.", BIND(Finding, winner)}},
    victory,
};

const Procedure *const VERDUN_PROCEDURES[] = {
    &DECIMATION,      &RETREAT,        &FIRST_FIGHT, &COUNTERATTACKS,
    &SCATTER,         &ZWEHL,          &GAIN,        &REPLACEMENT,
    &FLAMETHROWER,    &WEATHER,        &RALLY,       &VERDUN_BOMBARDMENT,
    &VERDUN_PHOSGENE, &VERDUN_ASSAULT, &VICTORY,     NULL,
};
