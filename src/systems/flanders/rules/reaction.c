/* A unit's reaction to its call: losses, craters, morale, and then its order (FH4, FH6 to FH8). */
#include "systems/flanders/rules/rules.h"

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

    return (lost >= rules->figures.worn * start) + (lost >= rules->figures.battered * start) +
           (lost >= rules->figures.shattered * start);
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
    const Rules *rules = rules_of(&ruling->at);

    if (count == 0)
        return 0;

    int rate = table_read(ruling, rules->losses, attack, grade);
    int scale = exposure(&rules->figures, type, attack) * weight;

    if (listening(ruling)) {
        Line text = {0};

        line_add(&text, "%s, %s: %d x %d", ATTACKS[attack], FLANDERS_PROTECTION.words[grade], count,
                 rate);
        if (scale != 100 * 100)
            line_add(&text, " at %d%%", scale / 100);
        emit_text(ruling, EVERYONE, EVENT_WHY, "FH6", "%s.", text.text);
    }
    return (int64_t)count * rate * scale;
}

/* Outside a game there is nobody to keep a secret from. */
static Audience behind_screen(int side)
{
    return side == CHARTS ? EVERYONE : REFEREE_ONLY;
}

/* FH6, with the counts of F28. */
int flanders_losses(Ruling *ruling, int side, const char *name, int type,
                    const Situation *situation)
{
    const Figures *figures = &rules_of(&ruling->at)->figures;
    int grade = situation->protection;
    int crush = situation->outnumbered ? figures->outnumbered_melee : 100;

    if (!attacked(situation))
        return 0;
    emit_text(ruling, EVERYONE, EVENT_WHY, "FH6",
              "Losses of %s, as attackers x men for each:", name);

    int64_t sum = toll(ruling, type, grade, SMALL_ARMS, situation->firing, 100);

    for (int load = 0; load < LOADS; load++)
        sum += toll(ruling, type, grade, load, situation->sheaf[load], 100);
    sum += toll(ruling, type, grade, MELEE, situation->touching, crush);
    sum +=
        toll(ruling, type, grade, MELEE, situation->gunners, crush * figures->gunners_melee / 100);

    int luck = roll(ruling, side == CHARTS ? side : side | SECRET, 2, 6, "%s: losses", name);
    int64_t lost = sum * luck / (AVERAGE_LUCK * 100 * 100);
    int most = BASES_LIMIT * MEN_A_BASE;
    int men = lost > most ? most : (int)lost;

    EXPLAIN(ruling, behind_screen(side), "FH6", "Luck {luck} in 7: {men} men lost.", luck, men);
    return men;
}

/* ---- Morale. */

static int modify(Line *working, int modifier, const char *reason)
{
    if (modifier != 0)
        line_add(working, ", %+d %s", modifier, reason);
    return modifier;
}

/* The modifiers that anyone at the table can see. */
static int open_modifiers(const Rules *rules, const Nerve *nerve, const Situation *situation,
                          Line *working)
{
    const Figures *figures = &rules->figures;
    int bases = flanders_bases_for(nerve->start - nerve->lost_in_all + nerve->lost);
    bool light = attacked(situation) && !in_melee(situation) &&
                 situation->firing + sheaf_area(situation) < bases;
    int sum =
        modify(working, rules->quality[nerve->quality], FLANDERS_QUALITY.words[nerve->quality]);

    sum += modify(working, figures->trench_morale * (situation->protection == TRENCH), "trench");
    sum += modify(working, figures->fort_morale * (situation->protection == FORT), "fort");
    sum += modify(working, figures->shelled_morale * (shelling(situation) > 0), "shelled");
    sum += modify(working, figures->melee_morale * in_melee(situation), "melee");
    sum += modify(working, figures->gas_morale * (situation->sheaf[GAS] > 0), "gas");
    sum += modify(working, figures->outnumbered_morale * situation->outnumbered, "outnumbered");
    sum += modify(working, figures->tanks_morale * situation->tanks, "tanks");
    sum += modify(working, figures->light_attack_morale * light, "light attack");
    return sum + modify(working, figures->quiet_morale * !attacked(situation), "not attacked");
}

/* FH7, FH8. Returns the new state, or ROUTED. A steady unit that is left alone does not roll. */
int flanders_morale(Ruling *ruling, int side, const char *name, const Nerve *nerve,
                    const Situation *situation, int *score)
{
    const Rules *rules = rules_of(&ruling->at);
    const Figures *figures = &rules->figures;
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

/* F21 on a real table: asks after each cratering sheaf, unless the report has named the only one.
 */
static void recall_craters(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Situation *situation = &battle_in(ruling)->situation;
    int count = 0;

    EACH_UNIT (i, at) {
        count += unit_of(at, i)->sheaf.cratering;
    }
    EACH_UNIT (i, at) {
        Sheaf *sheaf = &unit_in(ruling, i)->sheaf;

        if (sheaf->cratering && ((count == 1 && situation->cratering) ||
                                 ask(ruling, unit_of(at, index)->side, (Type)FLAG,
                                     "Is %s under the cratering sheaf of %s?",
                                     flanders_name(at, index), flanders_name(at, i)))) {
            sheaf->cratering = false;
            situation->cratering = true;
        }
    }
}

/* F21. */
static void suffer_craters(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Situation *situation = &battle_in(ruling)->situation;
    unsigned struck = 0;

    if (refereeing(at)) {
        EMIT(ruling, EVERYONE, "craters", "F21",
             "Remove the wire that touches the sheaf on {unit}, and mark its ground as cover.",
             index);
        situation->protection = COVER;
        return;
    }
    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (gun->sheaf.cratering && flanders_sheaf_on(gun, unit_of(at, index), &struck) > 0)
            flanders_dig_craters(ruling, i);
    }
    situation->protection = flanders_measure(at, index).protection;
}

/* F6, F8: the players hear the state and see the bases, and are never told the men. */
static void announce(Ruling *ruling, int index, const Situation *situation, int was, int bases_lost)
{
    const Position *at = &ruling->at;
    const Unit *unit = unit_of(at, index);
    static const char *const CHANGES[3][3] = {
        [STEADY] = {"is steady", "is pinned", "is demoralized"},
        [PINNED] = {"recovers, and is steady", "is still pinned", "is demoralized"},
        [DEMORALIZED] = {"is steady", "rallies, and is pinned", "is still demoralized"}};
    Line text = {0};

    if (!listening(ruling) || (!refereeing(at) && was == STEADY && !attacked(situation)))
        return;
    line_add(&text, "{unit}");
    if (attacked(situation) && !refereeing(at)) {
        line_add(&text, " (");
        flanders_situation_words(situation, &text);
        line_add(&text, ")");
    }
    line_add(&text, " %s.", CHANGES[was][unit->state]);
    emit_event(ruling, EVERYONE, "reaction", "FH7", text.text, &index, 1);
    if (bases_lost > 0)
        EMIT(ruling, EVERYONE, "loss", "F5",
             "{table?Remove|It loses} {lost|base|bases}: {unit} has {bases} left.", refereeing(at),
             bases_lost, index, unit->bases);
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
        if (refereeing(at) && unit->state == PINNED)
            EMIT(ruling, EVERYONE, "action", "FH8",
                 "It stays where it is, and {gun?cannot fire|fires with half its bases}.",
                 is_gun(unit->type));
        else if (refereeing(at))
            EMIT(ruling, EVERYONE, "action", "F31", "It waits for zero hour, and holds its fire.");
        return;
    } else if (unit->obeyed != order->number) {
        unit->leg = 0;
    }

    if (order->kind == ORDER_BARRAGE) {
        flanders_serve_guns(ruling, index);
    } else {
        flanders_lift(ruling, index);
        (refereeing(at) ? flanders_direct_move : flanders_move)(ruling, index, order);
    }
    unit->action = order->kind;
    if (order != &flight)
        unit->obeyed = order->number;
}

void flanders_react(Ruling *ruling, int index)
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
    if (refereeing(at) && situation->sheaf[HEAVY_SHELL] > 0)
        recall_craters(ruling, index);
    if (situation->cratering)
        suffer_craters(ruling, index);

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
    flanders_lose_bases(ruling, index, flanders_bases_for(unit->men));
    announce(ruling, index, &entered, was, bases - unit->bases);
    if (was == DEMORALIZED && state != DEMORALIZED)
        flanders_forget_order(unit);
    if (is_gun(unit->type) && in_melee(situation))
        flanders_overrun(ruling, index);
    act(ruling, index);
    if (on_table(unit))
        flanders_send_runners(ruling, index);
}
