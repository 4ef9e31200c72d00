/* What a whole volley, melee or barrage risks, where a procedure covers only one roll of it. */
#include "systems/battles/orders/orders.h"

#include "core/engine/upshot.h"
#include "kit/lists.h"

/* The stands that a combat costs one party. */
typedef struct Toll {
    int lost, suppressed;
} Toll;

typedef struct Tolls {
    Toll own, enemy;
    int beaten; /* in a melee, it is the attacker who is */
} Tolls;

#define COUNTED(name, member)                    \
    {                                            \
        name, NUMBER(0, 99), BIND(Tolls, member) \
    }
#define TOLLS                                                                           \
    .results = {COUNTED("lost", own.lost), COUNTED("shaken", own.suppressed),           \
                COUNTED("killed", enemy.lost), COUNTED("suppressed", enemy.suppressed), \
                COUNTED("beaten", beaten)}

static int worth_of(const Tolls *tolls)
{
    return STAND_WORTH * (tolls->enemy.lost - tolls->own.lost) +
           SUPPRESSED_WORTH * (tolls->enemy.suppressed - tolls->own.suppressed);
}

/* ---- Fire and shellfire */

static void tell_fire(const void *inputs, const void *results, Upshot *upshot)
{
    const Tolls *tolls = results;
    Toll toll = tolls->enemy;
    const char *enemy = upshot_enemy(upshot, "the target");

    (void)inputs;
    upshot->worth = worth_of(tolls);
    if (toll.lost > 0)
        line_add(&upshot->verdict, "%s %s %s destroyed", enemy, agreeing(enemy, "has", "have"),
                 toll.lost == 1 ? "a stand" : "two or more stands");
    else if (toll.suppressed > 0)
        line_add(&upshot->verdict, "%s %s %s suppressed", enemy, agreeing(enemy, "has", "have"),
                 toll.suppressed == 1 ? "a stand" : "two or more stands");
    else
        line_add(&upshot->verdict, "no effect");
    upshot_chance(upshot, toll.lost + toll.suppressed > 0, "to suppress%s a stand of %s",
                  upshot->forecast->procedure == &BATTLES_DIRECT_FIRE ? " or destroy" : "", enemy);
    upshot_chance(upshot, toll.lost > 0, "to destroy one");
    if (upshot->forecast->procedure == &BATTLES_DIRECT_FIRE)
        upshot_within(upshot, "to destroy a stand of %s", enemy);
    upshot_chance(upshot, tolls->own.suppressed > 0, "to suppress one of your own");
}

/* GH7: several stands may have one target, which suffers only the worst of their results. */
static Toll toll_of(const Position *at, const Volley *volley, const Effect *effects)
{
    Toll toll = {0, 0};

    for (int i = 0; i < volley->count; i++) {
        bool worst = true;

        for (int j = 0; j < volley->count; j++)
            if (volley->target[j] == volley->target[i])
                worst &= j < i ? effects[j] < effects[i] : effects[j] <= effects[i];
        toll.lost += worst && effects[i] == DESTROYED;
        toll.suppressed +=
            worst && effects[i] == SUPPRESSED && !stand_at(at, volley->target[i])->suppressed;
    }
    return toll;
}

static void run_volley(Ruling *ruling, const void *inputs, void *results)
{
    const Charts *charts = charts_of(&ruling->at);
    const Volley *volley = inputs;
    Effect effects[STANDS_LIMIT] = {MISS};

    for (int i = 0; i < volley->count; i++) {
        const Shot *shot = &volley->shot[i];

        if (upshot_happens(ruling, best_face(battles_hit_number(charts, shot)), D10))
            effects[i] = upshot_happens(ruling, best_face(battles_damage_number(charts, shot)), D10)
                             ? DESTROYED
                             : SUPPRESSED;
    }
    ((Tolls *)results)->enemy = toll_of(&ruling->at, volley, effects);
}

static void run_mortars(Ruling *ruling, const void *inputs, void *results)
{
    const Volley *volley = inputs;
    Effect effects[STANDS_LIMIT] = {MISS};

    for (int i = battles_roll_indirect(ruling, (Roller){CHARTS, "the stands"}, volley->count);
         i-- > 0;)
        effects[i] = SUPPRESSED;
    ((Tolls *)results)->enemy = toll_of(&ruling->at, volley, effects);
}

static const Procedure VOLLEY = {"volley", TOLLS, .run = run_volley, .tell = tell_fire};
static const Procedure MORTARS = {"mortars", TOLLS, .run = run_mortars, .tell = tell_fire};

static bool forecast_fire(const Position *at, const Order *order, Forecast *forecast)
{
    Volley *volley = TERMS(Volley, forecast);
    bool direct = order->act == ACT_FIRE;

    if (!battles_aim(at, order, volley, NULL))
        return false;
    forecast->whole = direct ? &VOLLEY : &MORTARS;
    line_add(&forecast->title, "%s %s %s with %d stand%s", forecast->own.text,
             direct ? agreeing(forecast->own.text, "fires on", "fire on")
                    : agreeing(forecast->own.text, "mortars", "mortar"),
             forecast->enemy.text, volley->count, plural(volley->count));
    if (!direct) {
        forecast_procedure(forecast, &BATTLES_INDIRECT_FIRE, volley);
        return true;
    }
    forecast_procedure(forecast, &BATTLES_DIRECT_FIRE, &volley->shot[0]);
    line_add(&forecast->advice, "To hit, on a d10: ");
    for (int i = 0; i < volley->count; i++)
        line_add_item(
            &forecast->advice,
            line_of("%d", best_face(battles_hit_number(charts_of(at), &volley->shot[i]))).text, i,
            volley->count, "and");
    line_add(&forecast->advice, " or less.");
    return true;
}

enum { SHELLED_LIMIT = 24 };

typedef struct Shelled {
    int count;
    Shellfire fire[SHELLED_LIMIT];
    bool own[SHELLED_LIMIT];
} Shelled;

static void run_shelling(Ruling *ruling, const void *inputs, void *results)
{
    const Shelled *shelled = inputs;
    Tolls *tolls = results;

    for (int i = 0; i < shelled->count; i++)
        (shelled->own[i] ? &tolls->own : &tolls->enemy)->suppressed +=
            battles_roll_barrage(ruling, (Roller){CHARTS, "the stand"}, &shelled->fire[i]).count >
            0;
}

static const Procedure SHELLING = {"shelling", TOLLS, .run = run_shelling, .tell = tell_fire};

bool battles_forecast_barrage(const Position *at, int aim, int templates, Forecast *forecast)
{
    Shelled *shelled = TERMS(Shelled, forecast);
    int side = decider(at), first = NONE, enemies = 0;
    bool several = false;

    EACH_STAND (unit, at) {
        const Stand *stand = stand_at(at, unit);
        bool own = side_of(at, unit) == side;

        if (stand->lost || stand->suppressed || !body_at(at, unit)->placed ||
            !(own || in_sight(at, unit)) || battles_is_post(at, unit) ||
            shelled->count == SHELLED_LIMIT ||
            !base_meets_circle(outline_of(at, unit), battles_template(at, aim)))
            continue;
        shelled->fire[shelled->count] =
            (Shellfire){battle_at(at)->army[side].quality, templates, body_at(at, unit)->cover,
                        stand->arm == ARM_ARMOUR};
        shelled->own[shelled->count++] = own;
        if (own)
            continue;
        if (enemies++ == 0) {
            first = body_of(at, unit);
            forecast_procedure(forecast, &BATTLES_SHELLFIRE, &shelled->fire[shelled->count - 1]);
        }
        several |= body_of(at, unit) != first;
    }
    if (enemies == 0)
        return false;
    forecast->whole = &SHELLING;
    forecast->is_attack = true;
    line_add(&forecast->enemy, "%s%s", title_of(at, first), several ? " or a neighbour" : "");
    line_add(&forecast->title, "%d template%s on %d enemy stand%s", templates, plural(templates),
             enemies, plural(enemies));
    line_add(&forecast->advice, "That is for each round, if nobody has moved when it falls.");
    return true;
}

/* ---- Melee */

typedef struct Clash {
    Melee melee;
    int attacker, defender; /* bodies */
} Clash;

static Toll losses_among(const Position *at, const Stands *stands)
{
    Toll toll = {0, 0};

    EACH (each, *stands) {
        toll.lost += stand_at(at, each)->lost;
        toll.suppressed += stand_at(at, each)->suppressed && !stand_at(at, each)->lost;
    }
    return toll;
}

/* G27, G29: the loser rolls to rally. */
static void run_clash(Ruling *ruling, const void *inputs, void *results)
{
    const Clash *clash = inputs;
    Tolls *tolls = results;
    Opposed scores = battles_roll_melee(ruling, (Roller){CHARTS, "the attacker"}, &clash->melee);

    tolls->beaten = scores.first < scores.second;

    int loser = tolls->beaten ? clash->attacker : clash->defender;
    Stands stands = battles_stands(&ruling->at, loser);
    Toll before = losses_among(&ruling->at, &stands);

    battles_rally_beaten(ruling, loser);

    Toll after = losses_among(&ruling->at, &stands);
    int lost = after.lost - before.lost; /* each of which was suppressed */

    *(tolls->beaten ? &tolls->own : &tolls->enemy) =
        (Toll){lost, after.suppressed + lost - before.suppressed};
}

static void tell_clash(const void *inputs, const void *results, Upshot *upshot)
{
    const Tolls *tolls = results;
    const char *own = upshot_own(upshot, ""), *enemy = upshot_enemy(upshot, "");
    const char *loser = tolls->beaten ? own : enemy;
    Toll toll = tolls->beaten ? tolls->own : tolls->enemy;

    (void)inputs;
    upshot->worth = worth_of(tolls) + (tolls->beaten ? -GROUND_WORTH : GROUND_WORTH);
    line_add(&upshot->verdict, "%s %s back%s", loser,
             agreeing(loser, "is beaten, and falls", "are beaten, and fall"),
             toll.lost > 0         ? " with stands lost"
             : toll.suppressed > 0 ? " with stands suppressed"
                                   : " in good order");
    upshot_chance(upshot, !tolls->beaten, "to beat %s", enemy);
    upshot_chance(upshot, tolls->enemy.lost > 0, "to destroy a stand");
    upshot_chance(upshot, tolls->beaten, "that %s %s beaten", own, agreeing(own, "is", "are"));
    upshot_chance(upshot, tolls->own.lost > 0, "that %s a stand",
                  agreeing(own, "it loses", "they lose"));
}

static const Procedure CLASH = {"clash", TOLLS, .run = run_clash, .tell = tell_clash};

/* At a real table the rally hangs on questions, so the odds stop at who wins. */
static bool forecast_melee(const Position *at, const Order *order, Forecast *forecast)
{
    Melee melee = battles_foresee_melee(at, order->unit, order->target);

    melee.cover = order->cover == NONE ? melee.cover : order->cover;
    forecast_procedure(forecast, &BATTLES_CLOSE_COMBAT, &melee);
    forecast->whole = refereeing(at) ? NULL : &CLASH;
    *TERMS(Clash, forecast) = (Clash){melee, body_of(at, order->unit), body_of(at, order->target)};
    line_add(&forecast->title, "%s (%+d) in melee with %s (%+d)", forecast->own.text,
             battles_melee_modifier(charts_of(at), &melee, true, NULL), forecast->enemy.text,
             battles_melee_modifier(charts_of(at), &melee, false, NULL));
    line_add(&forecast->advice, "That is before any fire on the way in. A beaten stand with no way "
                                "back is lost.");
    return !battles_is_post(at, order->target);
}

bool battles_forecast_order(const Position *at, const Order *order, Forecast *forecast)
{
    if (order->act != ACT_ATTACK && order->act != ACT_FIRE && order->act != ACT_MORTAR)
        return false;
    forecast->own = line_of("%s", title_of(at, order->unit));
    forecast->enemy = line_of("%s", title_of(at, order->target));
    forecast->is_attack = true;
    return order->act == ACT_ATTACK ? forecast_melee(at, order, forecast)
                                    : forecast_fire(at, order, forecast);
}
