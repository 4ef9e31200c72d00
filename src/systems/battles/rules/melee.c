/* G27, GH8: close combat. */
#include "systems/battles/rules/facts.h"

enum { ADVANCES_LIMIT = 4 }; /* of the winners of one melee */

static bool includes(const Bodies *bodies, int unit)
{
    EACH (each, *bodies)
        if (each == unit)
            return true;
    return false;
}

/* Several battalions fight as one, at the morale of the first. */
static Fighters count_fighters(const Position *at, const Bodies *bodies)
{
    Fighters fighters = {.morale = parent_at(at, bodies->unit[0])->morale, .marching = true};
    int smg = 0;

    EACH (body, *bodies) {
        fighters.marching &= body_at(at, body)->formation == MARCH;
        EACH_STAND_OF (each, at, body) {
            const Stand *stand = stand_at(at, each);

            if (stand->suppressed)
                continue;
            fighters.stands++;
            smg += stand->arm == ARM_SMG;
            fighters.anti_tank |= stand->arm == ARM_ANTI_TANK;
            if (stand->arm == ARM_ARMOUR)
                fighters.armour = max_int(fighters.armour, stand->gun + 1);
        }
    }
    fighters.smg = 2 * smg > fighters.stands;
    return fighters;
}

static bool in_contact(const Position *at, int a, int b)
{
    return body_at(at, a)->foe == b || body_at(at, b)->foe == a ||
           (is_measured(at, a) && !battles_is_post(at, a) &&
            bases_touch(outline_of(at, a), outline_of(at, b)));
}

/* Adds each of the side's bodies that touches one of the others; returns whether there was any. */
static bool commit(const Position *at, int side, Bodies *own, const Bodies *others)
{
    int before = own->count;

    EACH_BODY (body, at, side)
        EACH (other, *others)
            if (!includes(own, body) && in_contact(at, body, other))
                own->unit[own->count++] = body;
    return own->count > before;
}

Melee battles_foresee_melee(const Position *at, int attacker, int defender)
{
    Bodies attackers = {0};
    Bodies defenders = {1, {body_of(at, defender)}};

    commit(at, side_of(at, attacker), &attackers, &defenders);
    if (!includes(&attackers, attacker))
        attackers.unit[attackers.count++] = attacker;
    return (Melee){count_fighters(at, &attackers), count_fighters(at, &defenders),
                   body_at(at, defenders.unit[0])->cover};
}

/* G8, G24 */
static void come_to_grips(Ruling *ruling, const Bodies *bodies)
{
    EACH (body, *bodies) {
        battles_reveal(ruling, body);
        body_in(ruling, body)->foe = body_in(ruling, body)->goal = NONE;
        EACH_STAND_OF (stand, &ruling->at, body)
            stand_in(ruling, stand)->unlimbered = limbers(stand_in(ruling, stand));
    }
}

static void beat(Ruling *ruling, int body, Point threat)
{
    Stands before = battles_stands(&ruling->at, body);
    bool survives = false;

    battles_rally_beaten(ruling, body);
    EACH (stand, before)
        survives |= !stand_at(&ruling->at, stand)->lost;

    Stands left = battles_stands(&ruling->at, body);
    int blocked = survives ? deeds_of(&ruling->at)->fall_back(ruling, body, threat) : 0;

    for (int i = 0; i < blocked; i++) {
        EMIT(ruling, EVERYONE, "kill", "GH8", "{unit} has no way back, and is lost.", left.unit[i]);
        battles_kill(ruling, left.unit[i]);
    }
}

static void fight(Ruling *ruling, const Bodies *attackers, const Bodies *defenders)
{
    const Position *at = &ruling->at;
    int attacker = attackers->unit[0];
    int defender = defenders->unit[0];

    come_to_grips(ruling, attackers);
    come_to_grips(ruling, defenders);

    Melee melee = {count_fighters(at, attackers), count_fighters(at, defenders),
                   (int)battles_cover(ruling, defender)};
    Opposed scores = battles_roll_melee(ruling, roller_for(at, attacker), &melee);
    const Bodies *winners = scores.first > scores.second ? attackers : defenders;
    const Bodies *losers = scores.first > scores.second ? defenders : attackers;

    EMIT(ruling, EVERYONE, "melee", "G27",
         "Melee: {unit} {scores/score} {attack} and {to:unit} {defence}. "
         "{loser:unit} {is/are} beaten.",
         attacker, scores.first, defender, scores.second, losers->unit[0]);
    EACH (body, *winners)
        battalion_in(ruling, parent_of(at, body))->won = true;

    /* Detached stands go first, as one takes its battalion's place if the ranks are wiped out. */
    for (int battalions = 0; battalions <= 1; battalions++)
        EACH (body, *losers)
            if (is_battalion(at, body) == battalions)
                beat(ruling, body,
                     base_nearest(outline_of(at, winners->unit[0]),
                                  base_centre(outline_of(at, body))));
    for (int i = min_int(winners->count, ADVANCES_LIMIT); i-- > 0;)
        push_step(ruling, (Step){STEP_ADVANCE, side_of(at, winners->unit[i]), {winners->unit[i]}});
}

/* Fights one melee, and comes back for the next. */
void battles_run_melee(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    EACH_BODY (body, at, step->side) {
        if (body_at(at, body)->foe == NONE)
            continue;

        Bodies attackers = {1, {body}};
        Bodies defenders = {1, {body_at(at, body)->foe}};

        while (commit(at, step->side, &attackers, &defenders) ||
               commit(at, enemy_of(step->side), &defenders, &attackers))
            continue;
        push_step(ruling, *step);
        fight(ruling, &attackers, &defenders);
        return;
    }
}

static void apply_advance(Ruling *ruling, const Command *command)
{
    int body = ARGS(Advance, current_step(&ruling->at))->body;

    (void)command;
    finish_step(ruling);
    deeds_of(&ruling->at)->press_on(ruling, body);
}

static bool check_advance(const Position *at, const Command *command, Line *why)
{
    int body = ARGS(Advance, current_step(at))->body;

    (void)command;
    return (!is_group(at, body) && in_sight(at, body) && body_of(at, body) == body) ||
           refuse(why, "%s %s no longer there.", title_of(at, body), is_or_are(at, body));
}

const Verb BATTLES_ADVANCE = {
    PLAIN_VERB("advance"),
    .help = "The winner of a melee presses on, straight ahead.",
    .check = check_advance,
    .apply = apply_advance,
    .also = "follow up, pursue, press on, move forward",
};
