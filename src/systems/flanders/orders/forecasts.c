/* What a barrage or an attack would come to at the enemy's next call (FH4 to FH7). */
#include "systems/flanders/orders/orders.h"

#include "core/engine/upshot.h"
#include "kit/lists.h"

enum { STRAY_LIMIT = 5, STRAYS = 2 * STRAY_LIMIT + 1, SURE = 100 };
enum { PINNED_WORTH = 30, MEN_A_POINT = 10 };

typedef struct Prospect {
    int own, enemy; /* units */
    int delivery;   /* in a hundred */

    /* Of an attack: what each unit would be under, once the order is carried out. */
    Situation on_own, on_enemy;

    /* Of a barrage: the square inches on the enemy, for each way that it may stray. */
    Laying laying;
    int load;
    unsigned char area[STRAYS][STRAYS];
} Prospect;

typedef struct Fate {
    int state, lost;
} Fate;

typedef struct Result {
    int astray, missed;
    Fate own, enemy;
} Result;

/* ---- Rolling and telling */

static Fate call(Ruling *ruling, int index, const Situation *situation)
{
    const Unit *unit = unit_of(&ruling->at, index);
    int start = unit->size * MEN_A_BASE, score;

    if (!attacked(situation))
        return (Fate){unit->state, 0};

    int lost = min_int(unit->men, flanders_losses(ruling, CHARTS, "", unit->type, situation));
    Nerve nerve = {unit->quality, unit->state, start, lost, start - unit->men + lost};

    return (Fate){lost < unit->men ? flanders_morale(ruling, CHARTS, "", &nerve, situation, &score)
                                   : ROUTED,
                  lost};
}

/* The difference of two dice falls as their total does, less 7. */
static int stray(Ruling *ruling, const Laying *laying)
{
    if (flanders_stray(laying, STRAY_LIMIT) == 0)
        return 0;
    return flanders_stray(laying, roll(ruling, CHARTS, 2, 6, "deviation") - 7);
}

static void run_barrage(Ruling *ruling, const void *inputs, void *results)
{
    const Prospect *prospect = inputs;
    Result *result = results;
    Situation situation = prospect->on_enemy;

    result->astray = !upshot_happens(ruling, prospect->delivery, SURE);
    if (result->astray)
        return;

    int across = stray(ruling, &prospect->laying), along = stray(ruling, &prospect->laying);

    situation.sheaf[prospect->load] = prospect->area[across + STRAY_LIMIT][along + STRAY_LIMIT];
    result->missed = !attacked(&situation);
    if (!result->missed)
        result->enemy = call(ruling, prospect->enemy, &situation);
}

static void run_attack(Ruling *ruling, const void *inputs, void *results)
{
    const Prospect *prospect = inputs;
    Result *result = results;

    result->astray = !upshot_happens(ruling, prospect->delivery, SURE);
    if (result->astray)
        return;
    result->enemy = call(ruling, prospect->enemy, &prospect->on_enemy);
    result->own = call(ruling, prospect->own, &prospect->on_own);
}

static int worth_of(Fate fate)
{
    return PINNED_WORTH * fate.state + fate.lost / MEN_A_POINT;
}

static void tell_enemy(const Result *result, const char *miss, Upshot *upshot)
{
    static const char *const FATES[] = {[STEADY] = "is hit, but is steady",
                                        [PINNED] = "is hit, and is pinned",
                                        [DEMORALIZED] = "is hit, and is demoralized",
                                        [ROUTED] = "is lost"};
    const char *enemy = upshot_enemy(upshot, "the enemy");

    if (result->astray || result->missed) {
        line_add(&upshot->verdict, "%s", result->astray ? "the order goes astray" : miss);
        upshot->worth = -result->astray;
        return;
    }
    line_add(&upshot->verdict, "%s %s", enemy, FATES[result->enemy.state]);
    upshot->worth = 1 + worth_of(result->enemy) - worth_of(result->own);
}

static void tell_barrage(const void *inputs, const void *results, Upshot *upshot)
{
    const Result *result = results;

    (void)inputs;
    tell_enemy(result, "the barrage strays, and misses", upshot);
    upshot_chance(upshot, !result->astray && !result->missed, "to hit %s",
                  upshot_enemy(upshot, ""));
    upshot_chance(upshot, result->enemy.state != STEADY, "to leave it pinned or worse");
    upshot_amount(upshot, result->enemy.lost, "men", "it loses");
}

static void tell_attack(const void *inputs, const void *results, Upshot *upshot)
{
    const Result *result = results;
    const char *own = upshot_own(upshot, ""), *enemy = upshot_enemy(upshot, "");

    (void)inputs;
    tell_enemy(result, "", upshot);
    upshot_chance(upshot, result->enemy.state != STEADY, "to leave %s pinned or worse", enemy);
    upshot_chance(upshot, result->own.state != STEADY, "that %s is pinned or worse", own);
    upshot_amount(upshot, result->enemy.lost, "men", "the enemy loses");
    upshot_amount(upshot, result->own.lost, "men", "you lose");
}

#define PART(name, member)                                             \
    {                                                                  \
        name, NUMBER(0, BASES_LIMIT *MEN_A_BASE), BIND(Result, member) \
    }
#define RESULTS                                                               \
    .results = {PART("astray", astray),           PART("missed", missed),     \
                PART("own-state", own.state),     PART("own-lost", own.lost), \
                PART("enemy-state", enemy.state), PART("enemy-lost", enemy.lost)}

static const Procedure BARRAGE = {"barrage", RESULTS, .run = run_barrage, .tell = tell_barrage};
static const Procedure ATTACK = {"attack", RESULTS, .run = run_attack, .tell = tell_attack};

/* ---- Measuring */

static Errand errand_to(const Position *at, int index)
{
    return rules_of(at)->facts->expected_errand(at, index);
}

/* F4: first orders are sure to arrive. */
static Prospect *begin(const Position *at, int own, int enemy, Forecast *forecast)
{
    Prospect *prospect = TERMS(Prospect, forecast);
    Errand errand = errand_to(at, own);

    prospect->own = own;
    prospect->enemy = enemy;
    prospect->delivery = planning(at) ? SURE : flanders_delivery_chance(charts_of(at), &errand);
    forecast->own = line_of("%s", flanders_name(at, own));
    forecast->enemy = line_of("%s", flanders_name(at, enemy));
    return prospect;
}

static void add_title(const Position *at, int index, const Order *order, Forecast *forecast)
{
    line_add(&forecast->title, "%s: ", flanders_name(at, index));
    flanders_order_words(at, order, &forecast->title);
}

static int area_on(const Position *at, Unit *gun, Deviation deviation, int enemy)
{
    unsigned struck = 0;

    flanders_place_sheaf(at, gun, deviation);
    return flanders_square_inches(flanders_sheaf_on(gun, unit_of(at, enemy), &struck));
}

/* The enemy that is named; or else the one most under the sheaf if it falls true; or NONE. */
static int victim_of(const Position *at, Unit *gun)
{
    int victim = flanders_target_unit(at, gun->order.target), most = 0;

    if (victim != NONE && unit_of(at, victim)->side != gun->side)
        return victim;
    victim = NONE;
    EACH_UNIT (i, at) {
        int area = unit_of(at, i)->side == gun->side ? 0 : area_on(at, gun, (Deviation){0, 0}, i);

        if (area > most) {
            most = area;
            victim = i;
        }
    }
    return victim;
}

bool flanders_forecast_barrage(const Position *at, int index, const Order *order,
                               Forecast *forecast)
{
    Laying laying = flanders_survey(at, index, order);
    Unit gun = *unit_of(at, index);

    forecast_procedure(forecast, procedure_find(at->world->system, "deviation", NULL), &laying);
    add_title(at, index, order, forecast);
    gun.order = *order;
    gun.sheaf.laid = true;
    gun.sheaf.gas = order->gas;
    gun.sheaf.wide = order->wide > 0 ? min_int(order->wide, gun.bases) : gun.bases;

    int victim = victim_of(at, &gun);

    if (victim == NONE) {
        line_add(&forecast->advice, "No enemy is there now.");
        return true;
    }

    Prospect *prospect = begin(at, index, victim, forecast);

    forecast->whole = &BARRAGE;
    forecast->is_attack = order->speed == 0 && flanders_target_unit(at, order->target) == victim;
    prospect->laying = laying;
    prospect->load = flanders_load_of(&gun);
    prospect->on_enemy.protection = flanders_protection(at, victim, ~0U);
    for (int across = 0; across < STRAYS; across++)
        for (int along = 0; along < STRAYS; along++)
            prospect->area[across][along] = (unsigned char)area_on(
                at, &gun, (Deviation){across - STRAY_LIMIT, along - STRAY_LIMIT}, victim);
    line_add(&forecast->advice, "That is for this barrage alone, at one call%s.",
             order->speed > 0 ? ", before it rolls on" : "");
    if (flanders_stray(&laying, STRAY_LIMIT) > 0)
        line_add(&forecast->advice, " Ordering it again there strays an inch less (F35).");
    return true;
}

/* The enemy that is named, if the unit would touch him or have him under fire; or NONE. */
static int quarry_of(const Position *at, int index, const Order *order)
{
    int enemy = flanders_target_unit(at, order->target);

    if (enemy == NONE || unit_of(at, enemy)->side == unit_of(at, index)->side)
        return NONE;
    return bases_touch(outline_of(unit_of(at, index)), outline_of(unit_of(at, enemy))) ||
                   flanders_bases_bearing(at, index, enemy)
               ? enemy
               : NONE;
}

bool flanders_forecast_attack(const Position *at, int index, const Order *order, Forecast *forecast)
{
    if (!forecast->scratch || !on_table(unit_of(at, index)) ||
        unit_of(at, index)->state != STEADY || flanders_waits_for_zero(at, index) ||
        flanders_target_unit(at, order->target) == NONE)
        return false;

    Ruling trial = ruling_on(at->world, forecast->scratch, 0);

    battle_in(&trial)->situation = flanders_measure(at, index);
    unit_in(&trial, index)->order = *order;
    unit_in(&trial, index)->leg = 0;
    flanders_move(&trial, index, order);

    int enemy = quarry_of(&trial.at, index, order);
    Situation on_enemy = enemy == NONE ? (Situation){0} : flanders_measure(&trial.at, enemy);

    if (!attacked(&on_enemy))
        return false;

    Prospect *prospect = begin(at, index, enemy, forecast);
    Errand errand = errand_to(at, index);

    prospect->on_enemy = on_enemy;
    prospect->on_own = flanders_measure(&trial.at, index);
    forecast_procedure(forecast, procedure_find(at->world->system, "delivery", NULL), &errand);
    forecast->whole = &ATTACK;
    forecast->is_attack = true;
    add_title(at, index, order, forecast);
    line_add(&forecast->advice,
             "That is one call of each, %s, with all else that now fires on them.",
             in_melee(&on_enemy) ? "in melee" : "in a firefight");
    return true;
}
