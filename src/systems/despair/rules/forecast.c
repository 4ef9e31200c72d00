/* What a combat risks: the fighting as procedures, and an order as their inputs. */
#include "systems/despair/rules/combat.h"

#include "core/engine/upshot.h"

#define INPUT(name, type, help, member)        \
    {                                          \
        name, type, help, BIND(Combat, member) \
    }
#define EXTRA(name, type, help, member)              \
    {                                                \
        name, type, help, true, BIND(Combat, member) \
    }

/* What hangs on a hex, beyond the CV that are lost there. */
typedef struct Stakes {
    int worth; /* of the hex, if it is the enemy's */
    bool defending;
} Stakes;

enum { CV_WORTH = 3, HEX_WORTH = 100, VICTORY_POINT_WORTH = 100 };

static void tell_barrage(const void *inputs, const void *results, Upshot *upshot)
{
    const Hits *hits = results;

    (void)inputs;
    upshot_amount(upshot, hits->on_defender, "CV", "the defenders lose");
    upshot_amount(upshot, hits->on_attacker, "CV", "the attackers lose");
}

static void tell_fight(const void *inputs, const void *results, Upshot *upshot)
{
    const Hits *hits = results;
    const Stakes *stakes = TERMS(const Stakes, upshot->forecast);
    const char *hex = upshot_enemy(upshot, "the hex");
    bool in_game = upshot->forecast->enemy.length > 0;

    (void)inputs;
    upshot->worth = hits->cleared * (HEX_WORTH + VICTORY_POINT_WORTH * stakes->worth) +
                    CV_WORTH * (hits->on_defender - hits->on_attacker);
    if (stakes->defending) {
        upshot->worth = -upshot->worth;
        line_add(&upshot->verdict, "%s %s", hits->cleared ? "the pool clears" : "you hold", hex);
        upshot_chance(upshot, !hits->cleared, "to hold %s", hex);
        upshot_amount(upshot, hits->on_defender, "CV", "you lose");
        upshot_amount(upshot, hits->on_attacker, "CV", "the pool loses");
        return;
    }
    line_add(&upshot->verdict, "%s %s",
             hits->cleared ? (in_game ? "you clear" : "the attackers clear")
                           : (in_game ? "the pool holds" : "the defenders hold"),
             hex);
    upshot_chance(upshot, hits->cleared, "to clear %s", hex);
    upshot_amount(upshot, hits->on_attacker, "CV", in_game ? "you lose" : "the attackers lose");
    upshot_amount(upshot, hits->on_defender, "CV",
                  in_game ? "the pool loses" : "the defenders lose");
}

/* Away from the map, it is the blocks that attack. */
static Combat with_sides(const Ruling *ruling, const Combat *inputs)
{
    Combat combat = *inputs;

    combat.attacker.side = blocks_side(&ruling->at);
    combat.defender.side = pool_side(&ruling->at);
    return combat;
}

static void run_artillery_fire(Ruling *ruling, const void *inputs, void *results)
{
    Combat combat = with_sides(ruling, inputs);

    *(Hits *)results = despair_bombard(ruling, &combat);
}

const Procedure DESPAIR_ARTILLERY_FIRE = {
    "artillery-fire",
    "P3",
    "The barrage in one hex: the attacker's dice, then the defender's.",
    {INPUT("attacker", STOCK, "attacking artillery", attacker.artillery),
     EXTRA("defender", STOCK, "defending artillery", defender.artillery),
     EXTRA("fortress", STOCK, "the dice of the defender's fortress", fortress),
     EXTRA("attacker-gas", FLAG, "his gas is ahead of the defender's masks", attacker.gas),
     EXTRA("defender-gas", FLAG, "and the reverse", defender.gas)},
    {{"hits-on-defender", CV, "scored by the attacker", BIND(Hits, on_defender)},
     {"hits-on-attacker", CV, "scored by the defender", BIND(Hits, on_attacker)}},
    run_artillery_fire,
    .tell = tell_barrage,
};

static void run_fight(Ruling *ruling, const void *inputs, void *results)
{
    Combat combat = with_sides(ruling, inputs);

    *(Hits *)results = despair_fight(ruling, &combat);
}

const Procedure DESPAIR_FIGHT = {
    "fight",
    "P3, P4, SH8",
    "A combat between known strengths: the barrage, then the infantry, defenders first unless the "
    "ground is open.",
    {INPUT("attack", NUMBER(1, STACK_LIMIT), "attacking block CV", attacker.cv),
     INPUT("defence", NUMBER(1, STACK_LIMIT), "defending block CV", defender.cv),
     EXTRA("attacker-artillery", STOCK, "in support", attacker.artillery),
     EXTRA("defender-artillery", STOCK, "in answer", defender.artillery),
     EXTRA("fortress", STOCK, "the dice of the defender's fortress", fortress),
     EXTRA("rough", FLAG, "the ground is rough", rough),
     EXTRA("open", FLAG, "there are no trenches, as after a breakout", open),
     EXTRA("attacker-gas", FLAG, "his gas is ahead of the defender's masks", attacker.gas),
     EXTRA("defender-gas", FLAG, "and the reverse", defender.gas)},
    {{"cleared", FLAG, "the attacker clears the hex", BIND(Hits, cleared)},
     {"attacker-loss", CV, "CV lost", BIND(Hits, on_attacker)},
     {"defender-loss", CV, "CV lost, prisoners included", BIND(Hits, on_defender)}},
    run_fight,
    .tell = tell_fight,
};

static void run_assault(Ruling *ruling, const void *inputs, void *results)
{
    Combat combat = with_sides(ruling, inputs);

    despair_answer_guns(ruling, &combat);
    despair_turn_out(ruling, &combat);
    despair_reinforce(ruling, &combat);
    *(Hits *)results = despair_fight(ruling, &combat);
}

const Procedure DESPAIR_ASSAULT = {
    "assault",
    "S4",
    "A whole attack on the pool: its three answers, the barrage and the infantry combat.",
    {INPUT("attack", NUMBER(1, STACK_LIMIT), "attacking block CV", attacker.cv),
     INPUT("hidden", CV, "Total CV less Revealed CV", reserves.hidden),
     EXTRA("artillery", STOCK, "attacking artillery", attacker.artillery),
     EXTRA("available", STOCK, "the pool's artillery", reserves.artillery),
     EXTRA("logistics", STOCK, "the pool's logistic points", reserves.logistics),
     EXTRA("seen-blocks", NUMBER(0, HEX_BLOCKS), "blocks that recon saw", reserves.seen_blocks),
     EXTRA("seen-cv", CV, "their CV together", defender.cv),
     EXTRA("fortress", STOCK, "the dice of the pool's fortress", fortress),
     EXTRA("rough", FLAG, "the ground is rough", rough),
     EXTRA("open", FLAG, "there are no trenches", open),
     EXTRA("objective", FLAG, "it is a victory hex", objective),
     EXTRA("gas", FLAG, "the attacker's gas is ahead of the pool's masks", attacker.gas),
     EXTRA("pool-gas", FLAG, "and the reverse", defender.gas)},
    {{"cleared", FLAG, "the attack clears the hex", BIND(Hits, cleared)},
     {"attacker-loss", CV, "CV lost", BIND(Hits, on_attacker)},
     {"pool-loss", CV, "CV lost, prisoners included", BIND(Hits, on_defender)}},
    run_assault,
    .tell = tell_fight,
};

/* S11, SH5: the pool's guns may answer, and their hits leave the blocks at least 1 CV. */
static void run_shelling(Ruling *ruling, const void *inputs, void *results)
{
    Combat combat = *(const Combat *)inputs;
    int exposed = max_int(combat.attacker.cv - 1, 0);
    Hits *hits = results;

    combat.attacker.cv = 0;
    despair_answer_guns(ruling, &combat);
    *hits = despair_bombard(ruling, &combat);
    hits->on_defender = min_int(hits->on_defender, combat.defender.cv + combat.reserves.hidden);
    hits->on_attacker = min_int(hits->on_attacker, exposed);
}

static void tell_shelling(const void *inputs, const void *results, Upshot *upshot)
{
    const Hits *hits = results;

    (void)inputs;
    upshot->worth = CV_WORTH * (hits->on_defender - hits->on_attacker);
    upshot_amount(upshot, hits->on_defender, "CV", "at %s the pool loses",
                  upshot_enemy(upshot, "the hex"));
    upshot_amount(upshot, hits->on_attacker, "CV", "its reply costs you");
}

static const Procedure SHELLING = {"shelling",
                                   .results = {{"pool-loss", CV, BIND(Hits, on_defender)},
                                               {"own-loss", CV, BIND(Hits, on_attacker)}},
                                   .run = run_shelling, .tell = tell_shelling};

void despair_forecast_shelling(const Position *at, const Hex *ground, const char *name,
                               Forecast *forecast)
{
    Combat *combat = TERMS(Combat, forecast);

    *combat = despair_combat_in(at, ground, name, blocks_side(at));
    combat->attacker.cv = cv_in(ground);
    forecast_procedure(forecast, &DESPAIR_ARTILLERY_FIRE, combat);
    forecast->whole = &SHELLING;
    forecast->is_attack = true;
    line_add(&forecast->enemy, "%s", name);
    line_add(&forecast->title, "%d artillery shelling %s", ground->guns, name);
}

/* The heading that an attack would be read under. With all three blocks seen nothing is rolled. */
static const char *column_against(const Position *at, int attack)
{
    int rolls = 0;
    Ruling unheard = {.at = *at, .dice = {.counter = &rolls}};
    Contact contact = {.hidden = hidden_cv(at), .attack = attack, .seen_blocks = HEX_BLOCKS};
    int column = despair_hidden_cv(&unheard, NULL, contact).column;

    return rules_of(at)->hidden_chart->columns.headings[column - 1];
}

/* S9 */
static void advise_on_caps(const Position *at, int attack, Line *advice)
{
    const char *column = column_against(at, attack);
    const char *above = column_against(at, attack + 1), *below = column_against(at, attack - 1);

    if (above != column)
        line_add(advice,
                 "One more CV would lift the cap of S9: the pool would read column %s, not %s.",
                 above, column);
    else if (below != column && attack > 1)
        line_add(advice, "One CV fewer would cap the pool at column %s, not %s (S9).", below,
                 column);
}

void despair_forecast(const Position *at, const Hex *ground, const char *name, Forecast *forecast)
{
    Combat combat = despair_combat_in(at, ground, name, blocks_side(at));

    *forecast = (Forecast){0};
    forecast_procedure(forecast, &DESPAIR_ASSAULT, &combat);
    forecast->is_attack = true;
    line_add(&forecast->enemy, "%s", name);
    TERMS(Stakes, forecast)->worth = ground->holder == pool_side(at) ? ground->worth : 0;
    line_add(&forecast->title, "%d CV and %d artillery against %s", ground->attack, ground->guns,
             name);
    if (hidden_cv(at) > 0 && ground->seen_blocks < HEX_BLOCKS && ground->attack > 0)
        advise_on_caps(at, ground->attack, &forecast->advice);
}

bool despair_forecast_defence(const Position *at, int cv, int artillery, Forecast *forecast)
{
    int hex = hex_in_question(at);
    Combat combat = despair_combat_in(at, hex_of(at, hex), despair_name(at, hex), pool_side(at));

    combat.defender.cv = cv;
    combat.defender.artillery = artillery;
    *forecast = (Forecast){0};
    forecast_procedure(forecast, &DESPAIR_FIGHT, &combat);
    line_add(&forecast->enemy, "%s", combat.where);
    forecast->is_defence = true;
    TERMS(Stakes, forecast)->defending = true;
    line_add(&forecast->title, "The pool's attack on %s, met by %d CV and %d artillery",
             combat.where, cv, artillery);
    return combat.attacker.cv > 0 && cv > 0;
}
