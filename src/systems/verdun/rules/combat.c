/* Fighting an assault: first fights (V9, V14), the flamethrower's coin (V13), and the table. */
#include "systems/verdun/rules/rules.h"

/* Every hex round the defenders holds or touches an attacker. */
static bool surrounds(const Position *at, const Party *attackers, int hex)
{
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int next = rules_of(at)->grid.neighbours[hex][direction];
        bool covered = next == NONE;

        for (int i = 0; i < attackers->count && !covered; i++)
            covered = distances_from(at, next)[unit_of(at, attackers->unit[i])->hex] <= 1;
        if (!covered)
            return false;
    }
    return true;
}

Assault verdun_size_up(const Position *at, const Party *attackers, const Party *defenders, int hex,
                       int terrain, int flags)
{
    int demoralized = 0;

    for (int i = 0; i < defenders->count; i++)
        demoralized += unit_of(at, defenders->unit[i])->demoralized;
    return (Assault){
        .attack = verdun_party_strength(at, attackers),
        .defence = verdun_party_strength(at, defenders),
        .terrain = terrain,
        .demoralized = 2 * demoralized >= defenders->count,
        .surrounded = refereeing(at) ? flags & FIGHT_SURROUNDED : surrounds(at, attackers, hex),
        .flame = flags & FIGHT_FLAME,
    };
}

void verdun_begin_fight(Ruling *ruling, const Party *attackers, const Party *defenders, int hex,
                        int terrain, int flags)
{
    int side = acting_side(&ruling->at);

    for (int i = 0; i < attackers->count; i++) {
        Unit *unit = edit_unit(ruling, attackers->unit[i]);

        unit->role = ROLE_ATTACKING;
        unit->fought = true;
        unit->pledged = unit->points = 0;
    }
    for (int i = 0; i < defenders->count; i++)
        edit_unit(ruling, defenders->unit[i])->role = ROLE_DEFENDING;
    edit_battle(ruling)->flames_used += flags & FIGHT_FLAME;

    push_step(ruling, (Step){STEP_CLOSE_FIGHT, side});
    if (!refereeing(&ruling->at))
        push_step(ruling, routine_step(STEP_ADVANCE, side, hex));
    push_step(ruling, (Step){STEP_FIGHT, side, {hex, terrain, flags}});
}

/* VH5: colonials are tested only in defence, and an attacker who breaks drops out. */
static void test_nerve(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = edit_unit(ruling, index);
    int mark = unit->mark;
    const char *rule = mark == MARK_T ? "V9" : "V14";

    if (!verdun_mark_tests(at, mark, today(at)) || (mark == MARK_T && unit->role != ROLE_DEFENDING))
        return;
    unit->mark = NONE;

    Nerve nerve =
        verdun_roll_nerve(ruling, mark, today(at), unit->demoralized, verdun_name(at, index));

    EMIT(ruling, EVERYONE, "nerve", rule,
         "{unit} {holds?stands firm|breaks} in its first fight. Its mark comes off.", index,
         nerve == NERVE_HOLDS);
    if (nerve == NERVE_ELIMINATED) {
        verdun_eliminate(ruling, index, rule);
    } else if (nerve == NERVE_DEMORALIZED) {
        unit->demoralized = true;
        EMIT(ruling, EVERYONE, "demoralized", rule,
             "{unit} is demoralized{attacking?, and drops out|}.", index,
             unit->role == ROLE_ATTACKING);
        if (unit->role == ROLE_ATTACKING)
            unit->role = ROLE_IDLE;
    }
}

/* VH4. */
void verdun_count_counterattack(Ruling *ruling)
{
    if (verdun_counterattacks_due(&ruling->at) == 0)
        return;
    edit_battle(ruling)->counterattacks++;
    EMIT(ruling, EVERYONE, "counterattack", "V7", "That is counterattack {made} of {due}.",
         battle_of(&ruling->at)->counterattacks, figures_of(&ruling->at)->counterattacks);
}

static void tell_result(Ruling *ruling, const Assault *assault, int die, Result result)
{
    static const char *const meanings[] = {
        [RESULT_L] = "the attackers lose a unit, and the rest are demoralized",
        [RESULT_A] = "the attackers lose a unit",
        [RESULT_S] = "each side loses a unit, and the defenders hold",
        [RESULT_X] = "each side loses a unit, and the defenders fall back a hex",
        [RESULT_D] = "the defenders lose a unit, and the rest fall back a hex, demoralized",
        [RESULT_R] = "the defenders are routed",
    };
    const Position *at = &ruling->at;
    AssaultOdds odds = verdun_assault_odds(at, assault);
    Line line = {0};

    line_add(&line, "%d against ", assault->attack);
    line_add_inches(&line, assault->defence * rules_of(at)->terrain[assault->terrain].defence);
    line_add(&line, " is ");
    verdun_add_odds(at, odds.odds, &line);
    if (odds.column != odds.odds) {
        line_add(&line, ", shifted to ");
        verdun_add_odds(at, odds.column, &line);
    }
    line_add(&line, ". Die %d", die);
    if (odds.modifier != 0)
        line_add(&line, "%+d", odds.modifier);
    emit_text(ruling, EVERYONE, "assault", "VH18", "%s, %c: %s.", line.text, "LASXDR"[result],
              meanings[result]);
}

static void demoralize_all(Ruling *ruling, const Party *party)
{
    for (int i = 0; i < party->count; i++)
        edit_unit(ruling, party->unit[i])->demoralized = true;
}

static void rout(Ruling *ruling, const Party *attackers, const Party *defenders)
{
    const Figures *figures = figures_of(&ruling->at);
    int fresh = 0;

    for (int i = 0; i < defenders->count; i++)
        verdun_eliminate(ruling, defenders->unit[i], "VH18");
    for (int i = 0; i < attackers->count; i++) {
        Unit *unit = edit_unit(ruling, attackers->unit[i]);
        bool first = unit->routs == 0;

        unit->routs = first ? 1 : 2;
        unit->points = first ? figures->rout_points : figures->second_rout_points;
        unit->fought = !first;
        fresh += first;
    }
    if (fresh > 0)
        EMIT(ruling, EVERYONE, "rout", "VH18",
             "{count|battalion|battalions} may move {points} points and assault again.", fresh,
             figures->rout_points);
    if (fresh < attackers->count)
        EMIT(ruling, EVERYONE, "rout", "VH18",
             "After a second rout, {count|battalion|battalions} may move {points} points, but not "
             "assault.",
             attackers->count - fresh, figures->second_rout_points);
}

static void carry_out(Ruling *ruling, const Step *step, Result result, const Party *attackers,
                      const Party *defenders)
{
    int enemy = enemy_of(step->side);

    if (result == RESULT_R) {
        rout(ruling, attackers, defenders);
        return;
    }
    if (result == RESULT_L || result == RESULT_D)
        demoralize_all(ruling, result == RESULT_L ? attackers : defenders);

    /* Pushed in reverse: the attacker's loss, the defender's, then the retreat. */
    if (result == RESULT_X || result == RESULT_D)
        push_step(ruling, refereeing(&ruling->at)
                              ? (Step){STEP_TRAPPED, enemy}
                              : routine_step(STEP_RETREAT, enemy, step->arg[0]));
    if (result >= RESULT_S)
        push_step(ruling, routine_step(STEP_LOSS, enemy, 1));
    if (result <= RESULT_X)
        push_step(ruling, routine_step(STEP_LOSS, step->side, 1));
}

void verdun_fight(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int flags = step->arg[2];
    Party attackers, defenders;
    int die;

    EACH_UNIT (i, at)
        if (unit_of(at, i)->role != ROLE_IDLE)
            test_nerve(ruling, i);
    verdun_with_role(at, step->side, ROLE_ATTACKING, &attackers);
    verdun_with_role(at, enemy_of(step->side), ROLE_DEFENDING, &defenders);
    if (attackers.count == 0 || defenders.count == 0) {
        EMIT(ruling, EVERYONE, "assault", "VH5",
             "No {attackers?defenders|attackers} are left to fight.", attackers.count);
        if (step->side == FRENCH)
            verdun_count_counterattack(ruling);
        return;
    }
    if ((flags & FIGHT_FLAME) && !verdun_roll_flame(ruling, today(at))) {
        flags &= ~FIGHT_FLAME;
        EMIT(ruling, EVERYONE, "flame", "V13", "Heads: the flamethrower counts for nothing.");
    }

    Assault assault = verdun_size_up(at, &attackers, &defenders, step->arg[0], step->arg[1], flags);
    Result result = verdun_roll_assault(ruling, step->side, &assault, &die);

    if (listening(ruling))
        tell_result(ruling, &assault, die, result);
    if (step->side == FRENCH)
        verdun_count_counterattack(ruling);
    carry_out(ruling, step, result, &attackers, &defenders);
}

/* Only the table knows whether there is a way back. */
void verdun_trapped(Ruling *ruling, const Step *step)
{
    Party defenders;

    verdun_with_role(&ruling->at, step->side, ROLE_DEFENDING, &defenders);
    if (defenders.count == 0)
        return;

    int trapped = ask(ruling, step->side, (Type)NUMBER(0, defenders.count),
                      "Move the defenders one hex toward home, or else sideways, and not into an "
                      "enemy zone without a friend. How many have nowhere to go?");

    push_step(ruling, routine_step(STEP_LOSS, step->side, trapped));
}

void verdun_close_fight(Ruling *ruling, const Step *step)
{
    Party defenders;

    verdun_with_role(&ruling->at, enemy_of(step->side), ROLE_DEFENDING, &defenders);
    if (refereeing(&ruling->at) && defenders.count == 0)
        EMIT(ruling, EVERYONE, "advance", "VH18", "The hex is empty, and the attackers may enter.");
    EACH_UNIT (i, &ruling->at)
        edit_unit(ruling, i)->role = ROLE_IDLE;
}
