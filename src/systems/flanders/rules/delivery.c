/* The runners who carry orders and reports, and their luck (F7, FH4, FH11). */
#include "systems/flanders/rules/facts.h"

void flanders_forget_order(Unit *unit)
{
    unit->order = FLANDERS_NO_ORDER;
    unit->order.number = unit->obeyed;
}

bool flanders_unconfirmed(const Unit *unit)
{
    if (unit->sent.number != unit->obeyed)
        return unit->sent.number != unit->sure;
    return unit->state == STEADY && unit->action != unit->sent.kind;
}

/* The order that was written leaves headquarters. */
void flanders_send_draft(Unit *unit)
{
    unit->sent = unit->draft;
    unit->draft = FLANDERS_NO_ORDER;
    unit->drafted = false;
}

bool flanders_ahead_of_front(const Position *at, const Unit *unit)
{
    const Camp *camp = &rules_of(at)->camp[unit->side];
    Point head = head_of(unit);
    int beyond = camp->forward == FACING_NORTH ? head.y - camp->front : camp->front - head.y;

    return beyond > BASE_SIZE / 2;
}

/* FH4. */
int flanders_delivery_chance(const Charts *charts, const Errand *errand)
{
    const Figures *figures = &charts->figures;
    int chance = figures->delivery + figures->delivery_quality * charts->quality[errand->quality] +
                 figures->delivery_guns * errand->gun +
                 figures->delivery_shelled * errand->shelled +
                 figures->delivery_ahead * errand->ahead + figures->delivery_melee * errand->melee;

    return clamp_int(chance, figures->delivery_least, figures->delivery_most);
}

bool flanders_gets_through(Ruling *ruling, int side, int chance, const char *what, const char *who)
{
    int die = roll(ruling, secretly(side), 1, 100, "%s: %s", who, what);

    emit_text(ruling, behind_screen(side), EVENT_WHY, "FH4",
              "%s: the %s needs %d or less, rolls %d, and %s.", who, what, chance, die,
              die <= chance ? "gets through" : "is lost");
    return die <= chance;
}

Errand flanders_errand(const Unit *unit, const Situation *situation, bool ahead)
{
    return (Errand){.quality = unit->quality,
                    .gun = is_gun(unit->type),
                    .shelled = sheaf_area(situation) > 0,
                    .ahead = ahead,
                    .melee = in_melee(situation)};
}

/* The new order goes forward and any news comes back, each with a runner of its own (FH4, FH11).
 * Nobody is told of a loss. */
void flanders_send_runners(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Unit *unit = unit_in(ruling, index);
    const char *name = flanders_name(at, index);
    bool sending =
        unit->drafted || (at->world->option[OPTION_RESEND] && flanders_unconfirmed(unit));
    bool reporting = unit->news;

    if (!sending && !reporting)
        return;

    bool ahead = facts_of(ruling)->ahead_of_front(ruling, index, sending);
    Errand errand = flanders_errand(unit, &battle_of(at)->situation, ahead);
    int chance = flanders_delivery_chance(&rules->charts, &errand);

    if (unit->drafted)
        flanders_send_draft(unit);
    if (sending && flanders_gets_through(ruling, unit->side, chance, "order", name))
        unit->order = unit->sent;
    if (reporting && flanders_gets_through(ruling, unit->side, chance, "report", name)) {
        int band = flanders_band(rules, unit->size * MEN_A_BASE, unit->men);

        if (band != unit->band)
            EMIT(ruling, only(unit->side), "report", "FH11", "{unit} reports that it is {band}.",
                 index, band);
        unit->band = band;
        unit->news = false;
    }
}
