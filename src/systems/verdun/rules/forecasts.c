/* Fire and assault as procedures, and what a planned order comes down to in their terms. */
#include "systems/verdun/rules/rules.h"

#include "core/engine/upshot.h"
#include "kit/lists.h"

static const Domain HITS = WORDS("effect", "none", "demoralized", "decimation", "eliminated");
static const Domain MEANINGS =
    WORDS("result", "attack-broken", "repulsed", "stalemate", "exchange", "defence-broken", "rout");
const Domain VERDUN_LANDINGS = WORDS("landing", "on-target", "north", "north-east", "south-east",
                                     "south", "south-west", "north-west");

#define OF_TERRAIN "terrain", NAMED(&VERDUN_TERRAINS), "The terrain of the hex.", true

typedef struct Shellfire {
    int factors, terrain;
    bool snow;
} Shellfire;

/* An assault before the flamethrower's coin is tossed. */
typedef struct PlannedAssault {
    Assault assault;
    bool fading;
} PlannedAssault;

typedef struct Effect {
    int result, landing;
} Effect;

/* Who stands in the hex; all 0 if that is not known. */
typedef struct Garrison {
    int units, steady;
} Garrison;

enum { UNIT_WORTH = 100, DEMORALIZED_WORTH = 40, HEX_WORTH = 60 };

static Line victims(const Upshot *upshot)
{
    int units = TERMS(const Garrison, upshot->forecast)->units;
    const char *hex = upshot_enemy(upshot, "the hex");

    return units > 1 ? line_of("each of %d units in %s", units, hex)
                     : line_of("%s unit in %s", units == 1 ? "the" : "a", hex);
}

static void tell_bombardment(const void *inputs, const void *results, Upshot *upshot)
{
    static const char *const VERDICTS[] = {
        "no effect", "D: demoralized", "DE: demoralized, or decimated if its owner may and prefers",
        "E: eliminated"};
    const Garrison *garrison = TERMS(const Garrison, upshot->forecast);
    int hit = ((const Effect *)results)->result;
    bool kills = hit - 1 == SHELL_E;

    (void)inputs;
    line_add(&upshot->verdict, "%s", VERDICTS[hit]);
    upshot->worth = hit + (kills ? UNIT_WORTH * garrison->units
                           : hit ? DEMORALIZED_WORTH * garrison->steady
                                 : 0);
    if (garrison->units > 0 && garrison->steady == 0) {
        upshot_chance(upshot, kills, "to eliminate %s, demoralized already", victims(upshot).text);
        return;
    }
    upshot_chance(upshot, hit, "to harm %s", victims(upshot).text);
    upshot_chance(upshot, kills, "to eliminate %s", garrison->units > 1 ? "each" : "it");
    upshot_within(upshot, "to eliminate %s", victims(upshot).text);
}

static void tell_phosgene(const void *inputs, const void *results, Upshot *upshot)
{
    const Effect *effect = results;
    bool works = effect->landing == 0 && effect->result;

    (void)inputs;
    line_add(&upshot->verdict, effect->landing ? "the gas drifts one hex, onto whoever is there"
                               : works         ? "on target, and the unit is demoralized"
                                               : "on target, with no effect");
    upshot->worth =
        works * (DEMORALIZED_WORTH * TERMS(const Garrison, upshot->forecast)->steady + 1) -
        (effect->landing > 0);
    upshot_chance(upshot, works, "to demoralize %s", victims(upshot).text);
    upshot_chance(upshot, effect->landing > 0, "to drift");
}

static void tell_assault(const void *inputs, const void *results, Upshot *upshot)
{
    Result result = (Result)((const Effect *)results)->result;
    int known = TERMS(const Garrison, upshot->forecast)->units, units = max_int(known, 1);
    int killed = result == RESULT_R ? units : result >= RESULT_S;
    bool cleared = result >= RESULT_X || (result == RESULT_S && known == 1);

    (void)inputs;
    line_add(&upshot->verdict, "%c: %s%s", "LASXDR"[result], verdun_meaning(result, 0, known),
             result == RESULT_R ? ", and all eliminated" : "");
    upshot->worth =
        UNIT_WORTH * (killed - (result <= RESULT_X)) + HEX_WORTH * cleared +
        DEMORALIZED_WORTH * ((result == RESULT_D) * (units - 1) - (result == RESULT_L)) +
        (int)result;
    upshot_chance(upshot, cleared, "to clear %s", upshot_enemy(upshot, "the hex"));
    upshot_chance(upshot, result <= RESULT_X, "to lose a battalion");
    if (known > 0)
        upshot_amount(upshot, killed, "units", "the defenders lose");
    else
        upshot_chance(upshot, killed > 0, "that the defenders lose a unit or more");
}

static void bombardment(Ruling *ruling, const void *inputs, void *results)
{
    const Shellfire *fire = inputs;
    int column = verdun_shelling_column(&ruling->at, fire->factors, fire->terrain, fire->snow);

    if (column == NONE)
        EXPLAIN(ruling, EVERYONE, "VH16", "Shelter and snow shift {factors} off the table.",
                fire->factors);
    else
        ((Effect *)results)->result = verdun_roll_shelling(ruling, CHARTS, column, NULL) + 1;
}

const Procedure VERDUN_BOMBARDMENT = {
    "bombardment",
    "VH16",
    "What shellfire does to one unit in the hex.",
    {{"factors", NUMBER(1, 999), "All the fire on the hex.", BIND(Shellfire, factors)},
     {OF_TERRAIN, BIND(Shellfire, terrain)},
     {"snow", FLAG, "It is snowing.", true, BIND(Shellfire, snow)}},
    {{"effect", NAMED(&HITS),
      "The result. With decimation, its owner may choose that or demoralization.",
      BIND(Effect, result)}},
    bombardment,
    .tell = tell_bombardment,
};

static void phosgene(Ruling *ruling, const void *inputs, void *results)
{
    Effect *effect = results;

    (void)inputs;
    effect->landing = verdun_roll_drift(ruling) + 1;
    effect->result = verdun_roll_gas(ruling, NULL);
}

const Procedure VERDUN_PHOSGENE = {
    "phosgene",
    "VH17",
    "Where phosgene lands, and what it does to one unit there.",
    {{0}},
    {{"lands", NAMED(&VERDUN_LANDINGS), "On the target, or one hex off in this direction.",
      BIND(Effect, landing)},
     {"demoralized", FLAG, "The unit is demoralized.", BIND(Effect, result)}},
    phosgene,
    .tell = tell_phosgene,
};

static void assault(Ruling *ruling, const void *inputs, void *results)
{
    const PlannedAssault *plan = inputs;
    Assault fight = plan->assault;
    int die;

    if (fight.flame && plan->fading)
        fight.flame = verdun_roll_flame(ruling, figures_of(&ruling->at)->flame_until + 1);
    ((Effect *)results)->result = (int)verdun_roll_assault(ruling, CHARTS, &fight, &die);
}

const Procedure VERDUN_ASSAULT = {
    "assault",
    "VH18, V13",
    "One assault on one hex.",
    {{"attack", NUMBER(1, 9999), "The attackers' strength.", BIND(PlannedAssault, assault.attack)},
     {"defence", NUMBER(1, 9999), "The defenders' strength, before terrain.",
      BIND(PlannedAssault, assault.defence)},
     {OF_TERRAIN, BIND(PlannedAssault, assault.terrain)},
     {"demoralized", FLAG, "At least half the defenders are demoralized.", true,
      BIND(PlannedAssault, assault.demoralized)},
     {"surrounded", FLAG, "Every hex round them holds or touches an attacker.", true,
      BIND(PlannedAssault, assault.surrounded)},
     {"flame", FLAG, "A flamethrower takes part.", true, BIND(PlannedAssault, assault.flame)},
     {"fading", FLAG, "It is late enough for the flamethrower to need its coin first.", true,
      BIND(PlannedAssault, fading)}},
    {{"result", NAMED(&MEANINGS), "The table's L, A, S, X, D or R, in words.",
      BIND(Effect, result)}},
    assault,
    .tell = tell_assault,
};

void verdun_forecast_assault(const Position *at, const Engagement *fight, Forecast *forecast)
{
    const Axis *columns = &rules_of(at)->assault->columns;
    PlannedAssault plan = {verdun_size_up(at, fight), verdun_flame_fades(at, today(at))};
    AssaultOdds odds = verdun_assault_odds(at, &plan.assault);
    int defence = verdun_defence(at, &plan.assault);

    forecast_procedure(forecast, &VERDUN_ASSAULT, &plan);
    forecast->is_attack = true;
    TERMS(Garrison, forecast)->units = fight->defenders.count;
    line_add(&forecast->title, "%d against ", plan.assault.attack);
    line_add_inches(&forecast->title, defence);
    line_add(&forecast->title, ", column %s", verdun_odds_name(at, odds.column).text);
    line_add(&forecast->proviso, "At %s.", verdun_odds_name(at, odds.column).text);
    if (odds.modifier != 0)
        line_add(&forecast->title, ", %d on the die", odds.modifier);
    if (odds.column + 1 >= columns->count)
        return;

    Odds next = columns->odds ? columns->odds[odds.odds + 1]
                              : (Odds){columns->ranges[odds.odds + 1].low, 1};
    int64_t per = (int64_t)next.to * 100;

    line_add(&forecast->advice, "%d more strength would reach the next column.",
             (int)(((int64_t)next.of * defence + per - 1) / per) - plan.assault.attack);
}

void verdun_forecast_mark(const Position *at, int hex, Forecast *forecast)
{
    Garrison *garrison = TERMS(Garrison, forecast);

    line_add(&forecast->enemy, "%s", verdun_hex_name(at, hex));
    EACH_UNIT (i, at)
        if (unit_of(at, i)->hex == hex && unit_of(at, i)->side != decider(at)) {
            garrison->units++;
            garrison->steady += !unit_of(at, i)->demoralized;
        }
    forecast->is_attack = garrison->units > 0;
}

void verdun_forecast_fire(const Position *at, int factors, int terrain, bool gas,
                          Forecast *forecast)
{
    const Axis *columns = &rules_of(at)->bombardment->columns;
    Shellfire fire = {max_int(factors, 1), terrain, battle_of(at)->snow};
    int next = axis_find(columns, fire.factors) + 1;

    forecast_procedure(forecast, gas ? &VERDUN_PHOSGENE : &VERDUN_BOMBARDMENT, &fire);
    if (gas) {
        line_add(&forecast->title, "Phosgene, for each unit");
        return;
    }
    line_add(&forecast->title, "%d factor%s, for each unit", fire.factors, plural(fire.factors));
    if (next < columns->count)
        line_add(&forecast->advice, "%d more factor%s would reach the next column.",
                 columns->ranges[next].low - fire.factors,
                 plural(columns->ranges[next].low - fire.factors));
}
