/* Fighting an assault: first fights (V9, V14), the flamethrower's coin (V13), and the table. */
#include "core/engine/retell.h"
#include "systems/verdun/rules/rules.h"

Assault verdun_size_up(const Position *at, const Engagement *fight)
{
    int demoralized = 0;

    EACH_IN_PARTY (unit, at, &fight->defenders)
        demoralized += unit->demoralized;
    return (Assault){
        .attack = verdun_party_strength(at, &fight->attackers),
        .defence = verdun_party_strength(at, &fight->defenders),
        .terrain = fight->terms.terrain,
        .demoralized = 2 * demoralized >= fight->defenders.count,
        .surrounded = verdun_surrounded(at, fight),
        .flame = fight->terms.flags & FIGHT_FLAME,
    };
}

void verdun_begin_fight(Ruling *ruling, const Engagement *fight)
{
    Step step = {STEP_FIGHT, acting_side(&ruling->at)};

    for (int i = 0; i < fight->attackers.count; i++) {
        Unit *unit = edit_unit(ruling, fight->attackers.unit[i]);

        unit->role = ROLE_ATTACKING;
        unit->fought = true;
        unit->pledged = unit->points = 0;
    }
    for (int i = 0; i < fight->defenders.count; i++)
        edit_unit(ruling, fight->defenders.unit[i])->role = ROLE_DEFENDING;
    edit_battle(ruling)->flames_used += fight->terms.flags & FIGHT_FLAME;

    *ARGS_IN(Fight, &step) = fight->terms;
    push_step(ruling, (Step){STEP_CLOSE_FIGHT, step.side});
    verdun_offer_advance(ruling, step.side, fight->terms.hex);
    push_step(ruling, step);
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

static const char *charted_meaning(Result result)
{
    static const char *const meanings[] = {
        [RESULT_L] = "the attackers lose a unit, and the rest are demoralized",
        [RESULT_A] = "the attackers lose a unit",
        [RESULT_S] = "each side loses a unit, and the defenders hold",
        [RESULT_X] = "each side loses a unit, and the defenders fall back a hex",
        [RESULT_D] = "the defenders lose a unit, and the rest fall back a hex, demoralized",
        [RESULT_R] = "the defenders are routed",
    };

    return meanings[result];
}

const char *verdun_meaning(Result result, int attackers, int defenders)
{
    if (result == RESULT_L && attackers == 1)
        return "the attackers lose their only unit";
    if (result == RESULT_D && defenders == 1)
        return "the defenders lose their only unit";
    if ((result == RESULT_S || result == RESULT_X) && defenders == 1)
        return "each side loses a unit, which leaves no defenders";
    return charted_meaning(result);
}

static void tell_result(Ruling *ruling, const Engagement *fight, const Assault *assault, int die,
                        Result result)
{
    const Position *at = &ruling->at;
    AssaultOdds odds = verdun_assault_odds(at, assault);
    Line line = {0};

    line_add(&line, "%d against ", assault->attack);
    line_add_inches(&line, verdun_defence(at, assault));
    line_add(&line, " is %s", verdun_odds_name(at, odds.odds).text);
    if (odds.column != odds.odds)
        line_add(&line, ", shifted to %s", verdun_odds_name(at, odds.column).text);
    line_add(&line, ". Die %d", die);
    if (odds.modifier != 0)
        line_add(&line, "%+d", odds.modifier);
    line_add(&line, ", %c: ", "LASXDR"[result]);

    Line wording = line;

    line_add(&line, "%s.", charted_meaning(result));
    line_add(&wording, "%s.",
             verdun_meaning(result, fight->attackers.count, fight->defenders.count));
    retell_story(ruling, (Event){"assault", "VH18", EVERYONE, line.text, true}, wording.text);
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

static void carry_out(Ruling *ruling, int side, const Engagement *fight, Result result)
{
    if (result == RESULT_R) {
        rout(ruling, &fight->attackers, &fight->defenders);
        return;
    }
    if (result == RESULT_L || result == RESULT_D)
        demoralize_all(ruling, result == RESULT_L ? &fight->attackers : &fight->defenders);

    /* Pushed in reverse: the attacker's loss, the defender's, then the retreat. */
    if (result == RESULT_X || result == RESULT_D)
        verdun_drive_back(ruling, enemy_of(side), fight->terms.hex);
    if (result >= RESULT_S)
        push_step(ruling, routine_step(STEP_LOSS, enemy_of(side), 1));
    if (result <= RESULT_X)
        push_step(ruling, routine_step(STEP_LOSS, side, 1));
}

static Result roll_for_result(Ruling *ruling, int side, Engagement *fight)
{
    int die;

    ruling->subject = fight->terms.hex;
    if ((fight->terms.flags & FIGHT_FLAME) && !verdun_roll_flame(ruling, today(&ruling->at))) {
        fight->terms.flags &= ~FIGHT_FLAME;
        EMIT(ruling, EVERYONE, "flame", "V13", "Heads: the flamethrower counts for nothing.");
    }

    Assault assault = verdun_size_up(&ruling->at, fight);
    Result result = verdun_roll_assault(ruling, side, &assault, &die);

    ruling->subject = 0;
    if (listening(ruling))
        tell_result(ruling, fight, &assault, die, result);
    return result;
}

void verdun_fight(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Engagement fight = {.terms = *ARGS(Fight, step)};
    int result = NONE;

    EACH_UNIT (i, at)
        if (unit_of(at, i)->role != ROLE_IDLE)
            test_nerve(ruling, i);
    verdun_with_role(at, step->side, ROLE_ATTACKING, &fight.attackers);
    verdun_with_role(at, enemy_of(step->side), ROLE_DEFENDING, &fight.defenders);
    if (fight.attackers.count > 0 && fight.defenders.count > 0)
        result = (int)roll_for_result(ruling, step->side, &fight);
    else
        EMIT(ruling, EVERYONE, "assault", "VH5",
             "No {attackers?defenders|attackers} are left to fight.", fight.attackers.count);
    if (step->side == FRENCH)
        verdun_count_counterattack(ruling);
    if (result != NONE)
        carry_out(ruling, step->side, &fight, (Result)result);
}

void verdun_close_fight(Ruling *ruling, const Step *step)
{
    Party defenders;

    verdun_with_role(&ruling->at, enemy_of(step->side), ROLE_DEFENDING, &defenders);
    if (defenders.count == 0)
        INSTRUCT(ruling, "advance", "VH18", "The hex is empty, and the attackers may enter.");
    EACH_UNIT (i, &ruling->at)
        edit_unit(ruling, i)->role = ROLE_IDLE;
}
