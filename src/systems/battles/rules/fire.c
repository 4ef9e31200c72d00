/* G25, G26, GH3: direct, indirect and opportunity fire. */
#include "systems/battles/rules/facts.h"

#include "kit/lists.h"

static int weapon_of(const Stand *stand)
{
    static const Weapon GUNS[GRADES] = {WEAPON_LIGHT_GUN, WEAPON_MEDIUM_GUN, WEAPON_HEAVY_GUN,
                                        WEAPON_SUPER_HEAVY_GUN};
    static const Weapon ARMS[] = {[ARM_INFANTRY] = WEAPON_INFANTRY,
                                  [ARM_SMG] = WEAPON_SMG,
                                  [ARM_ANTI_TANK] = WEAPON_ANTI_TANK,
                                  [ARM_FIELD_GUN] = WEAPON_LIGHT_GUN};

    return (int)(stand->arm == ARM_ARMOUR ? GUNS[stand->gun] : ARMS[stand->arm]);
}

static int class_of(const Stand *stand)
{
    if (stand->arm == ARM_ARMOUR)
        return TARGET_ARMOUR + stand->armour;
    if (is_riding(stand) && !stand->unlimbered)
        return stand->mobility == HALFTRACK ? TARGET_HALFTRACK : TARGET_TRUCK;
    return stand->arm == ARM_ANTI_TANK || stand->arm == ARM_FIELD_GUN ? TARGET_GUN
                                                                      : TARGET_DISMOUNTED;
}

/* G18, G22, G28 */
Stands battles_firers(const Position *at, const Order *order)
{
    Stands firers = {0};

    EACH_STAND_OF (unit, at, order->unit) {
        const Stand *stand = stand_at(at, unit);

        if ((order->act == ACT_MORTAR ? is_infantry(stand) : is_armed(stand)) && stand->front &&
            !stand->suppressed && !stand->beneath && !stand->spent)
            firers.unit[firers.count++] = unit;
    }
    return firers;
}

/* G2: the heavy weapons that are free to support the firing infantry, or NONE. */
static int support_for(const Position *at, const Order *order)
{
    int unit = order->unit;

    if (order->unsupported || !battles_has_arm(at, parent_of(at, unit), ARM_HEAVY_WEAPONS))
        return NONE;
    EACH_STAND_OF (each, at, parent_of(at, unit)) {
        const Stand *stand = stand_at(at, each);

        if (stand->arm == ARM_HEAVY_WEAPONS && !stand->suppressed && !stand->beneath &&
            (!stand->spent || stand->unlimbered))
            return each;
    }
    return NONE;
}

/* How good a shot the stand has at this target; 0 if it has none. For a mortar, `seen` keeps
 * whether any friend sees the target, and is NONE until that is known. */
static int take_aim(const Position *at, const Order *order, int index, int firer, int target,
                    int *seen, Shot *shot)
{
    shot->weapon = weapon_of(stand_at(at, firer));
    shot->target = class_of(stand_at(at, target));
    if (stand_at(at, target)->beneath)
        return 0;
    if (order->act == ACT_MORTAR) {
        if (*seen == false || !battles_in_mortar_range(at, order, firer, target))
            return 0;
        if (*seen == NONE)
            *seen = refereeing(at) || battles_seen_by(at, side_of(at, firer), target);
        return *seen;
    }
    if (!battles_line_up(at, order, index, firer, target, shot))
        return 0;
    return max_int(battles_hit_number(charts_of(at), shot), 0);
}

static bool check_line_of_fire(const Position *at, const Order *order, Line *why)
{
    int body = body_of(at, order->unit);
    int target = body_of(at, order->target);
    bool watching = side_of(at, body) != at->state->phasing;
    int foe = body_at(at, target)->foe;

    if (battles_is_post(at, target))
        return refuse(why, "%s cannot be fired on, only overrun (G4).", title_of(at, target));
    if (watching && !body_at(at, target)->moved)
        return refuse(why, "Opportunity fire is only at what moved this turn (GH3).");
    if ((foe != NONE || body_at(at, body)->foe != NONE) && !(watching && foe == body))
        return refuse(why, "There is no shooting into or out of a melee (G25).");
    return true;
}

/* What all the shots of a volley have in common. */
static Shot blank_shot(const Position *at, const Order *order)
{
    return (Shot){.activated = parent_at(at, order->target)->activated,
                  .marching = body_at(at, order->target)->formation == MARCH,
                  .boosted = support_for(at, order) != NONE};
}

/* GH7: each stand takes the target that fewest others have, and of those the easiest. */
/* Says what keeps every stand from firing. */
static bool refuse_silent(const Position *at, const Order *order, Line *why)
{
    Line causes = {0};

    EACH_STAND_OF (unit, at, order->unit) {
        const Stand *stand = stand_at(at, unit);

        if (stand->front && (stand->suppressed || stand->beneath))
            line_join(&causes, "; ", "%s %s %s", title_of(at, unit), is_or_are(at, unit),
                      stand->suppressed ? "suppressed" : "under a barrage");
    }
    return refuse(why, "%s %s no %sstand that can fire: %s.", title_of(at, order->unit),
                  has_or_have(at, order->unit), order->act == ACT_MORTAR ? "infantry " : "",
                  causes.length > 0 ? causes.text
                                    : "it must be armed, in the front rank and yet to act");
}

bool battles_aim(const Position *at, const Order *order, Volley *volley, Line *why)
{
    if (!check_line_of_fire(at, order, why))
        return false;

    Stands firers = battles_firers(at, order);
    Stands targets = battles_stands(at, order->target);
    int taken[STANDS_LIMIT] = {0}, seen[STANDS_LIMIT];
    Shot shot = blank_shot(at, order);

    if (firers.count == 0)
        return why && refuse_silent(at, order, why);
    volley->count = 0;
    for (int j = 0; j < targets.count; j++)
        seen[j] = NONE;
    for (int i = 0; i < firers.count && volley->count != order->stands; i++) {
        int best = NONE;
        int best_number = 0;

        for (int j = 0; j < targets.count; j++) {
            if (best != NONE && taken[j] > taken[best])
                continue;

            int number = take_aim(at, order, volley->count, firers.unit[i], targets.unit[j],
                                  &seen[j], &shot);

            if (number > 0 && (best == NONE || taken[j] < taken[best] || number > best_number)) {
                best = j;
                best_number = number;
                volley->shot[volley->count] = shot;
            }
        }
        if (best != NONE) {
            taken[best]++;
            volley->firer[volley->count] = firers.unit[i];
            volley->target[volley->count++] = targets.unit[best];
        }
    }
    return volley->count > 0 || (why && battles_explain_no_shot(at, order, why));
}

/* As battles_aim, but on the measured table it stops at the first shot that it finds. */
bool battles_can_aim(const Position *at, const Order *order, Line *why)
{
    Volley volley;

    if (why || refereeing(at) || order->stands == 0)
        return battles_aim(at, order, &volley, why);
    if (!check_line_of_fire(at, order, NULL))
        return false;

    Stands firers = battles_firers(at, order);
    Shot shot = blank_shot(at, order);

    EACH_STAND_OF (target, at, order->target) {
        int seen = NONE;

        EACH (firer, firers)
            if (take_aim(at, order, 0, firer, target, &seen, &shot) > 0)
                return true;
    }
    return false;
}

bool battles_has_shot(const Position *at, int unit)
{
    Bodies enemies;

    battles_enemies_in_range(at, unit, &enemies);
    EACH (enemy, enemies) {
        Order order = battles_order(ACT_FIRE, unit, enemy);

        if (battles_can_aim(at, &order, NULL))
            return true;
    }
    return false;
}

static void strike_home(Ruling *ruling, int firer, int target, Effect effect)
{
    if (effect == MISS) {
        EMIT(ruling, EVERYONE, "miss", "G25", "{unit} misses {to:unit}.", firer, target);
    } else if (effect == DESTROYED) {
        EMIT(ruling, EVERYONE, "kill", "G25", "{unit} destroys {to:unit}.", firer, target);
        battles_kill(ruling, target);
    } else if (battles_suppress(ruling, target)) {
        EMIT(ruling, EVERYONE, "suppress", "G25", "{unit} suppresses {to:unit}.", firer, target);
    } else {
        EMIT(ruling, EVERYONE, "miss", "G28", "{unit} hits {to:unit}, which is already suppressed.",
             firer, target);
    }
}

/* G8, G24, GH3: what firing costs. */
static void open_fire(Ruling *ruling, const Order *order, const Volley *volley)
{
    const Position *at = &ruling->at;
    int body = body_of(at, order->unit);
    int support = support_for(at, order);
    Battalion *battalion = battalion_in(ruling, parent_of(at, body));

    battles_reveal(ruling, body);
    if (order->act == ACT_FIRE) {
        body_in(ruling, body)->fired = at->state->phase;
        battles_dress(ruling, body);
    }
    for (int i = 0; i < volley->count; i++) {
        Stand *stand = stand_in(ruling, volley->firer[i]);

        stand->unlimbered = limbers(stand);
        if (is_infantry(stand) && support != NONE && order->act == ACT_FIRE)
            stand_in(ruling, support)->unlimbered = stand_in(ruling, support)->spent = true;
    }
    if (battalion->side != at->state->phasing && !battalion->watched) {
        battalion->watched = true;
        battalion->owed = min_int(battalion->owed + 1, 2);
    }
}

void battles_fire(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    Volley volley;
    Line why;

    line_clear(&why);
    if (!battles_aim(at, order, &volley, &why)) {
        refuse_after_all(ruling, &why);
        emit_text(ruling, EVERYONE, "miss", "G25", "%s", why.text);
        return;
    }
    open_fire(ruling, order, &volley);
    EMIT(ruling, EVERYONE, "fire", order->act == ACT_FIRE ? "G25" : "G26",
         "{unit}, in {formation}, {direct?fires on/fire on|mortars/mortar} {to:unit} with "
         "{stands|stand|stands}.",
         order->unit, body_at(at, order->unit)->formation, order->act == ACT_FIRE, order->target,
         volley.count);

    int hits = order->act == ACT_FIRE
                   ? 0
                   : battles_roll_indirect(ruling, roller_for(at, order->unit), volley.count);

    for (int i = 0; i < volley.count; i++) {
        int firer = volley.firer[i];

        if (order->act == ACT_MORTAR)
            strike_home(ruling, firer, volley.target[i], i < hits ? SUPPRESSED : MISS);
        else if (!stand_at(at, volley.target[i])->lost)
            strike_home(ruling, firer, volley.target[i],
                        battles_roll_shot(ruling, roller_for(at, firer), &volley.shot[i]));
    }
}
