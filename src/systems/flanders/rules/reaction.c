/* A unit's reaction to its call: losses, craters, morale, and then its order (FH4, FH6 to FH8). */
#include "systems/flanders/rules/facts.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

enum { SMALL_ARMS = LOADS, MELEE, AVERAGE_LUCK = 7 };

/* F28: a pinned unit fires with half its bases, rounded up. */
int flanders_firing_bases(int unpinned, int pinned)
{
    return unpinned + (pinned + 1) / 2;
}

int flanders_bases_for(int men)
{
    return (men + MEN_A_BASE - 1) / MEN_A_BASE;
}

/* FH11. */
int flanders_band(const Rules *rules, int start, int men)
{
    int lost = 100 * (start - men);

    return (lost >= rules->charts.figures.worn * start) +
           (lost >= rules->charts.figures.battered * start) +
           (lost >= rules->charts.figures.shattered * start);
}

/* ---- Losses. */

/* The per cent of an attack that this type of unit feels. */
static int exposure(const Figures *figures, int type, int attack)
{
    if (type == TYPE_CAVALRY && attack != GAS && attack != MELEE)
        return figures->cavalry_exposure;
    if (!is_armour(type) || attack == FIELD_SHELL || attack == HEAVY_SHELL)
        return 100;
    return attack == SMALL_ARMS ? figures->armour_small_arms
           : attack == GAS      ? figures->armour_gas
                                : figures->armour_melee;
}

/* In ten-thousandths of a man. `weight` is the per cent that the attackers count for. */
static int64_t toll(Ruling *ruling, int type, int grade, int attack, int count, int weight)
{
    static const char *const ATTACKS[] = {"Field shell", "Heavy shell", "Gas", "Small arms",
                                          "Melee"};

    if (count == 0)
        return 0;

    int rate = table_read(ruling, charts_of(&ruling->at)->losses, attack, grade);
    int scale = exposure(&charts_of(&ruling->at)->figures, type, attack) * weight;

    if (listening(ruling)) {
        Line text = {0};

        line_add(&text, "%s, %s: %d x %d", ATTACKS[attack], FLANDERS_PROTECTION.words[grade], count,
                 rate);
        if (scale != 100 * 100)
            line_add(&text, " at %d%%", scale / 100);
        retell_text(ruling, EVERYONE, "FH6",
                    GIST("%s should cost it about %d men (%s).", ATTACKS[attack],
                         (int)((int64_t)count * rate * scale / 100 / 100),
                         FLANDERS_PROTECTION.words[grade]),
                    "%s.", text.text);
    }
    return (int64_t)count * rate * scale;
}

/* FH6, with the counts of F28. */
int flanders_losses(Ruling *ruling, int side, const char *name, int type,
                    const Situation *situation)
{
    const Figures *figures = figures_of(&ruling->at);
    int grade = situation->protection;
    int crush = situation->outnumbered ? figures->outnumbered_melee : 100;

    if (!attacked(situation))
        return 0;
    retell_text(ruling, EVERYONE, "FH6", "", "Losses of %s, as attackers x men for each:", name);

    int64_t sum = toll(ruling, type, grade, SMALL_ARMS, situation->firing, 100);

    for (int load = 0; load < LOADS; load++)
        sum += toll(ruling, type, grade, load, situation->sheaf[load], 100);
    sum += toll(ruling, type, grade, MELEE, situation->touching, crush);
    sum +=
        toll(ruling, type, grade, MELEE, situation->gunners, crush * figures->gunners_melee / 100);

    int luck = roll(ruling, secretly(side), 2, 6, "%s: losses", name);
    int64_t lost = sum * luck / (AVERAGE_LUCK * 100 * 100);
    int most = BASES_LIMIT * MEN_A_BASE;
    int men = lost > most ? most : (int)lost;

    RETELL(ruling, behind_screen(side), "FH6",
           GIST("%s rolls %d for its losses, where 7 is the average, and loses %d men.", name, luck,
                men),
           "Luck {luck} in 7: {men} men lost.", luck, men);
    return men;
}

/* ---- Morale. */

/* The modifiers that anyone at the table can see. */
static int open_modifiers(const Rules *rules, const Nerve *nerve, const Situation *situation,
                          Line *working)
{
    const Figures *figures = &rules->charts.figures;
    int bases = flanders_bases_for(nerve->start - nerve->lost_in_all + nerve->lost);
    bool light = attacked(situation) && !in_melee(situation) &&
                 situation->firing + sheaf_area(situation) < bases;
    int sum = modifier_if(working, true, rules->charts.quality[nerve->quality],
                          FLANDERS_QUALITY.words[nerve->quality]);

    sum += modifier_if(working, situation->protection == TRENCH, figures->trench_morale, "trench");
    sum += modifier_if(working, situation->protection == FORT, figures->fort_morale, "fort");
    sum += modifier_if(working, shelling(situation) > 0, figures->shelled_morale, "shelled");
    sum += modifier_if(working, in_melee(situation), figures->melee_morale, "melee");
    sum += modifier_if(working, situation->sheaf[GAS] > 0, figures->gas_morale, "gas");
    sum += modifier_if(working, situation->outnumbered, figures->outnumbered_morale, "outnumbered");
    sum += modifier_if(working, situation->tanks, figures->tanks_morale, "tanks");
    sum += modifier_if(working, light, figures->light_attack_morale, "light attack");
    return sum + modifier_if(working, !attacked(situation), figures->quiet_morale, "not attacked");
}

/* FH7, FH8. Returns the new state, or ROUTED. A steady unit that is left alone does not roll. */
int flanders_morale(Ruling *ruling, int side, const char *name, const Nerve *nerve,
                    const Situation *situation, int *score)
{
    const Rules *rules = rules_of(&ruling->at);
    const Figures *figures = &rules->charts.figures;
    Line working;

    *score = 0;
    if (nerve->state == STEADY && !attacked(situation))
        return STEADY;
    line_clear(&working);

    int dice = roll(ruling, side, 2, 6, "%s: morale", name);
    int seen = open_modifiers(rules, nerve, situation, listening(ruling) ? &working : NULL);
    int shock = 100 * nerve->lost / (nerve->start * figures->shock_step);
    int attrition = 100 * nerve->lost_in_all / (nerve->start * figures->attrition_step);

    *score = dice + seen - shock - attrition;
    emit_text(ruling, EVERYONE, EVENT_WHY, "FH7",
              "Morale of %s: rolled %d%s, makes %d before its losses count; it needs %d.", name,
              dice, working.text, dice + seen, figures->rally_score);
    EXPLAIN(ruling, behind_screen(side), "FH7",
            "Losses: {shock:signed} for this call, {attrition:signed} in all. Score {score}.",
            -shock, -attrition, *score);
    if (*score >= figures->rally_score)
        return max_int(STEADY, nerve->state - 1);
    if (*score <= figures->break_score && nerve->state == DEMORALIZED && in_melee(situation))
        return ROUTED;
    if (*score <= figures->break_score &&
        100 * nerve->lost_in_all >= figures->break_loss * nerve->start)
        return DEMORALIZED;
    return max_int(PINNED, nerve->state);
}

/* ---- The call. */

void flanders_remove(Ruling *ruling, int index)
{
    Unit *unit = unit_in(ruling, index);

    flanders_lift(ruling, index);
    unit->status = GONE;
    unit->men = unit->bases = 0;
    unit->drafted = false;
}

/* FH8. */
static void act(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    const Order *order = &unit->order;
    Order flight = FLANDERS_NO_ORDER;

    if (unit->state == DEMORALIZED) {
        flight.kind = ORDER_RETIRE;
        order = &flight;
    } else if ((unit->state == PINNED && order->kind != ORDER_RETIRE) ||
               flanders_waits_for_zero(at, index)) {
        flanders_lift(ruling, index);
        unit->action = ORDER_HOLD;
        facts_of(ruling)->stand_still(ruling, index);
        return;
    } else if (unit->obeyed != order->number) {
        unit->leg = 0;
    }

    if (order->kind == ORDER_BARRAGE) {
        flanders_serve_guns(ruling, index);
    } else {
        flanders_lift(ruling, index);
        facts_of(ruling)->move(ruling, index, order);
    }
    unit->action = order->kind;
    if (order != &flight)
        unit->obeyed = order->number;
}

static void react(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    Situation *situation = &battle_in(ruling)->situation;
    const Situation entered = *situation;
    const char *name = flanders_name(at, index);
    int start = unit->size * MEN_A_BASE;
    int lost = min_int(unit->men, flanders_losses(ruling, unit->side, name, unit->type, situation));
    int was = unit->state, bases = unit->bases, score;

    unit->men -= lost;
    unit->news |= attacked(situation);
    for (int load = 0; load < LOADS; load++)
        unit->jumped[load] = 0;
    facts_of(ruling)->suffer_craters(ruling, index);

    Nerve nerve = {unit->quality, was, start, lost, start - unit->men};
    int state = unit->men > 0 ? flanders_morale(ruling, unit->side, name, &nerve, situation, &score)
                              : ROUTED;

    if (state == ROUTED) {
        EMIT(ruling, EVERYONE, "loss", "FH8",
             "{unit} {men?breaks in the melee and is lost|is wiped out}{table?: remove it|}.",
             index, unit->men > 0, refereeing(at));
        flanders_remove(ruling, index);
        return;
    }
    unit->state = state;
    facts_of(ruling)->lose_bases(ruling, index, flanders_bases_for(unit->men));
    facts_of(ruling)->announce_state(ruling, index, &entered, was);
    if (unit->bases < bases && !refereeing(at))
        EMIT(ruling, EVERYONE, "loss", "F5",
             "{unit} loses {lost|base|bases}, and has {bases} left.", index, bases - unit->bases,
             unit->bases);
    else if (unit->bases < bases)
        EMIT(ruling, EVERYONE, "loss", "F5", "Remove {lost|base|bases}: {unit} has {bases} left.",
             bases - unit->bases, index, unit->bases);
    if (was == DEMORALIZED && state != DEMORALIZED)
        flanders_forget_order(unit);
    if (is_gun(unit->type) && in_melee(situation))
        flanders_overrun(ruling, index);
    act(ruling, index);
    if (on_table(unit))
        flanders_send_runners(ruling, index);
}

void flanders_react(Ruling *ruling, const Step *step)
{
    int index = ARGS(Call, step)->unit;

    battle_in(ruling)->mover = NONE;
    if (on_table(unit_of(&ruling->at, index)))
        react(ruling, index);
    battle_in(ruling)->situation = (Situation){0};
}
