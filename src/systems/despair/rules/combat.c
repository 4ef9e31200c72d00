/* The five steps of one hex's fighting (S4), and the dogfight over it. */
#include "systems/despair/rules/combat.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

/* For dice prompts: " at Cambrai", or nothing outside a game. */
#define AT_HEX(where) (where) ? " at " : "", (where) ? (where) : ""

static bool gas_tells(const Position *at, int side)
{
    return army_of(at, side)->stock[GAS] > army_of(at, enemy_of(side))->stock[MASKS];
}

Combat despair_combat_in(const Position *at, const Hex *hex, const char *where, int attacker)
{
    int defender = enemy_of(attacker);

    return (Combat){
        .where = where,
        .attacker = {attacker, hex->attack, hex->guns, gas_tells(at, attacker)},
        .defender = {defender, hex->seen_cv, 0, gas_tells(at, defender)},
        .fortress = hex->holder == defender ? hex->fortress : 0,
        .rough = hex->rough,
        .open = hex->open,
        .objective = hex->worth >= figures_of(at)->objective_worth,
        .reserves = {.hidden = hidden_cv(at),
                     .artillery = pool_of(at)->artillery_ready,
                     .logistics = pool_of(at)->stock[LOGISTICS],
                     .seen_blocks = hex->seen_blocks},
    };
}

/* S5 */
void despair_answer_guns(Ruling *ruling, Combat *combat)
{
    Threat threat = {.available = combat->reserves.artillery,
                     .strength = combat->attacker.cv + combat->attacker.artillery,
                     .objective = combat->objective};
    int placed = despair_artillery_response(ruling, combat->where, threat).placed;

    combat->defender.artillery = placed;
    combat->reserves.artillery -= placed;
    if (placed > 0)
        EMIT(ruling, EVERYONE, "artillery-response", "S5",
             "The pool answers with {placed} artillery, and has {available} left.", placed,
             combat->reserves.artillery);
    else
        EMIT(ruling, EVERYONE, "artillery-response", "S5", "The pool's guns stay silent.");
}

static Contact contact_in(const Combat *combat)
{
    return (Contact){.hidden = combat->reserves.hidden,
                     .attack = combat->attacker.cv,
                     .seen_blocks = combat->reserves.seen_blocks,
                     .defence = combat->defender.cv,
                     .logistics = combat->reserves.logistics};
}

/* S7, S8, S13 */
int despair_turn_out(Ruling *ruling, Combat *combat)
{
    int seen = combat->defender.cv;
    int placed = despair_hidden_cv(ruling, combat->where, contact_in(combat)).placed_cv;

    combat->defender.cv += placed;
    if (placed == 0)
        EMIT(ruling, EVERYONE, "reveal", "S8", "The defenders are the {cv} CV that recon saw.",
             seen);
    else if (combat->reserves.hidden == 0)
        EMIT(ruling, EVERYONE, "reveal", "SH5",
             "The pool has nothing hidden, and scrapes up a rearguard of {cv} CV.", placed);
    else if (seen > 0)
        EMIT(ruling, EVERYONE, "reveal", "S8",
             "It turns up {placed} CV beside the {seen} that recon saw: {cv} CV defend.", placed,
             seen, combat->defender.cv);
    else
        EMIT(ruling, EVERYONE, "reveal", "S7", "It turns up {cv} CV to defend.", placed);
    combat->reserves.hidden = max_int(0, combat->reserves.hidden - placed);
    return placed;
}

/* S10 */
int despair_reinforce(Ruling *ruling, Combat *combat)
{
    int added = despair_reinforcement(ruling, combat->where, contact_in(combat)).added_cv;

    if (added == 0)
        return 0;
    combat->reserves.logistics--;
    combat->reserves.hidden -= added;
    combat->defender.cv += added;
    EMIT(ruling, EVERYONE, "reinforce", "S10",
         "It spends a logistic point to rush up {added} CV more, making {cv}.", added,
         combat->defender.cv);
    return added;
}

static int fire(Ruling *ruling, const Combat *combat, int side, const char *arm, int dice, int hit)
{
    const char *role = side == combat->attacker.side ? "attacking" : "defending";
    int hits = roll_hits(ruling, side, min_int(dice, DICE_LIMIT), DIE, hit, DIE, "%s %s%s%s", role,
                         arm, AT_HEX(combat->where));

    if (dice > 0 && listening(ruling))
        retell_text(ruling, EVERYONE, "P3",
                    GIST("The %s %s scores %d hit%s with %d %s, on %d%s.", role, arm, hits,
                         plural(hits), dice, dice == 1 ? "die" : "dice", hit,
                         hit < DIE ? " or more" : ""),
                    "The %s %s rolls %d, hitting on %d%s: %d.", role, arm, dice, hit,
                    hit < DIE ? " or more" : "", hits);
    return hits;
}

Hits despair_bombard(Ruling *ruling, const Combat *combat)
{
    const Figures *figures = figures_of(&ruling->at);
    const Force *attacker = &combat->attacker, *defender = &combat->defender;
    int attacker_hit = attacker->gas ? figures->gas_hit : figures->hit;
    Hits hits = {0};

    if (combat->fortress > 0) {
        attacker_hit = figures->fortress_hit;
        EXPLAIN(ruling, EVERYONE, "P3",
                "The fortress is harder to hit, and adds {dice|die|dice} to the defending guns.",
                combat->fortress);
    }
    hits.on_defender =
        fire(ruling, combat, attacker->side, "artillery", attacker->artillery, attacker_hit);
    hits.on_attacker =
        fire(ruling, combat, defender->side, "artillery", defender->artillery + combat->fortress,
             defender->gas ? figures->gas_hit : figures->hit);
    return hits;
}

/* Returns the CV lost. */
static int suffer(Force *force, int hits)
{
    int lost = min_int(hits, force->cv);

    force->cv -= lost;
    return lost;
}

static int defenders_fire(Ruling *ruling, Combat *combat)
{
    const Rules *rules = rules_of(&ruling->at);
    int dice = combat->defender.cv;

    if (dice == 0)
        return 0;
    if (!combat->open) {
        int extra = table_read(ruling, rules->trench_dice, combat->attacker.cv, 0);

        EXPLAIN(ruling, EVERYONE, "P4", "Trenches add {dice|die|dice} against {cv} CV.", extra,
                combat->attacker.cv);
        dice += extra;
    }
    if (combat->rough) {
        EXPLAIN(ruling, EVERYONE, "SH7", "Rough ground adds {dice|die|dice}.",
                rules->figures.rough_dice);
        dice += rules->figures.rough_dice;
    }
    return suffer(&combat->attacker, fire(ruling, combat, combat->defender.side, "infantry", dice,
                                          rules->figures.hit));
}

static int attackers_fire(Ruling *ruling, Combat *combat)
{
    const Figures *figures = figures_of(&ruling->at);
    int hit = combat->open ? figures->open_hit : figures->hit;

    return suffer(&combat->defender,
                  fire(ruling, combat, combat->attacker.side, "infantry", combat->attacker.cv,
                       combat->fortress > 0 ? figures->fortress_hit : hit));
}

/* P3, P4, SH8 */
static void infantry_combat(Ruling *ruling, Combat *combat)
{
    const Figures *figures = figures_of(&ruling->at);
    Force *attacker = &combat->attacker, *defender = &combat->defender;
    int odds = combat->fortress > 0 ? figures->fortress_surrender_odds : figures->surrender_odds;
    Hits lost;

    if (attacker->cv == 0 || defender->cv == 0)
        return;
    if (combat->open) {
        if (combat->fortress == 0)
            EXPLAIN(ruling, EVERYONE, "SH8", "With no trenches, the attackers need only {hit}.",
                    figures->open_hit);
        lost.on_defender = attackers_fire(ruling, combat);
        lost.on_attacker = defenders_fire(ruling, combat);
        EMIT(ruling, EVERYONE, "infantry", "SH8",
             "In the open the attackers fire first: the defenders lose {defender-loss}, the "
             "attackers {attacker-loss}.",
             lost.on_defender, lost.on_attacker);
    } else {
        lost.on_attacker = defenders_fire(ruling, combat);
        lost.on_defender = attackers_fire(ruling, combat);
        EMIT(ruling, EVERYONE, "infantry", "P4",
             "Over the top: the attackers lose {attacker-loss}, then the defenders "
             "{defender-loss}.",
             lost.on_attacker, lost.on_defender);
    }
    if (defender->cv > 0 && attacker->cv >= defender->cv * odds) {
        EMIT(ruling, EVERYONE, "surrender", "SH8",
             "Facing {attackers} CV, the last {cv} CV surrender.", attacker->cv, defender->cv);
        defender->cv = 0;
    } else if (defender->cv > 0 && attacker->cv >= defender->cv * figures->surrender_odds) {
        EMIT(ruling, EVERYONE, "fortress", "SH8",
             "The fortress fights on: it yields only at {odds} to one.", odds);
    }
}

Hits despair_fight(Ruling *ruling, Combat *combat)
{
    int attackers = combat->attacker.cv, defenders = combat->defender.cv;
    Hits hits = despair_bombard(ruling, combat);

    hits.on_defender = suffer(&combat->defender, hits.on_defender);
    hits.on_attacker = suffer(&combat->attacker, hits.on_attacker);
    if (hits.on_attacker + hits.on_defender > 0)
        EMIT(ruling, EVERYONE, "artillery", "P3",
             "The barrage: the attackers lose {attacker-loss}, the defenders {defender-loss}.",
             hits.on_attacker, hits.on_defender);
    else if (combat->attacker.artillery + combat->defender.artillery + combat->fortress > 0)
        EMIT(ruling, EVERYONE, "artillery", "P3", "The barrage does no harm.");
    infantry_combat(ruling, combat);
    return (Hits){.on_attacker = attackers - combat->attacker.cv,
                  .on_defender = defenders - combat->defender.cv,
                  .cleared = combat->attacker.cv > 0 && combat->defender.cv == 0};
}

/* Returns how many of the enemy's points are put out of the fight, the damaged included. */
static int shoot(Ruling *ruling, const char *where, const Squadrons *own, Squadrons *enemy)
{
    const Figures *figures = figures_of(&ruling->at);
    int needed = own->aircraft > enemy->aircraft ? figures->better_turn_back : figures->turn_back;
    int stopped = 0, damaged = 0;

    if (needed != figures->turn_back)
        EXPLAIN(ruling, EVERYONE, "SH20", "The {side} have the better aircraft.", own->side);
    for (int point = 1; point <= own->points; point++) {
        int face = roll_one_of(ruling, own->side, own->points - point + 1, DIE,
                               "air point %d of %d in the dogfight%s%s", point, own->points,
                               AT_HEX(where));

        stopped += face >= needed;
        damaged += face >= figures->damage;
    }
    EXPLAIN(ruling, EVERYONE, "P5",
            "The {side} roll {dice|die|dice} in the dogfight, needing {needed}: {hits|hit|hits}, "
            "{damaging} damaging.",
            own->side, own->points, needed, stopped, damaged);
    enemy->damaged = min_int(damaged, enemy->points);
    return min_int(stopped, enemy->points);
}

void despair_dogfight(Ruling *ruling, const char *where, Dogfight *fight)
{
    fight->through = fight->scouts.points;
    if (fight->scouts.points == 0 || fight->patrol.points == 0)
        return;
    shoot(ruling, where, &fight->scouts, &fight->patrol);
    fight->through -= shoot(ruling, where, &fight->patrol, &fight->scouts);
}
