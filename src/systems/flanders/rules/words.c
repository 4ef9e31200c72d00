/* Orders, attacks and changes of state, put in words. */
#include "systems/flanders/rules/rules.h"

void flanders_spot_words(const Position *at, int spot, int note, Line *out)
{
    if (note != NONE)
        line_add(out, "%s", names_text(at->world->names, note));
    else
        value_show(at, &(Type)SPOT(&FLANDERS_TARGET), spot, out);
}

void flanders_target_words(const Position *at, const Order *order, Line *out)
{
    static const char *const AIMS[] = {
        [AIM_OBJECTIVE] = "the nearest objective that its side does not hold",
        [AIM_TROOPS] = "the nearest enemy troops that are clear of its own",
        [AIM_TRENCH] = "the nearest trench",
        [AIM_GUNS] = "the nearest enemy guns",
    };

    if (order->target != NONE || order->note != NONE)
        flanders_spot_words(at, order->target, order->note, out);
    else
        line_add(out, "%s", order->aim != NONE ? AIMS[order->aim] : "the target in its order");
}

void flanders_order_words(const Position *at, const Order *order, Line *out)
{
    static const char *const TOWARD[] = {"facing", "on", "to", "to", "on"};

    line_add(out, "%s%s", order->gas ? "gas " : "", FLANDERS_ORDER.words[order->kind]);
    if (order->target != NONE || order->note != NONE || order->aim != NONE) {
        line_add(out, " %s ", TOWARD[order->kind]);
        flanders_target_words(at, order, out);
    }
    for (int i = 0; i < BENDS_LIMIT && order->bends[i] != NONE; i++) {
        line_add(out, i == 0 ? " via " : " and ");
        flanders_spot_words(at, order->bends[i], NONE, out);
    }
    if (order->speed > 0) {
        line_add(out, ", rolling ");
        line_add_inches(out, order->speed);
    }
    if (order->end != NONE || order->end_note != NONE) {
        line_add(out, order->kind == ORDER_MARCH ? " via " : " to ");
        flanders_spot_words(at, order->end, order->end_note, out);
    }
    if (order->escort != NONE)
        line_add(out, ", with %s", flanders_name(at, order->escort));
    if (order->wide > 0)
        line_add(out, ", %d wide", order->wide);
    if (order->press)
        line_add(out, ", through any fire");
}

void flanders_situation_words(const Situation *situation, Line *out)
{
    static const char *const WHERE[] = {"in the open", "in cover", "in a trench", "in a fort"};
    static const char *const LOAD[] = {"field shell", "heavy shell", "gas"};
    int touching = situation->touching + situation->gunners;

    line_add(out, "%s", WHERE[situation->protection]);
    if (situation->firing > 0)
        line_add(out, ", shot at by %d base%s", situation->firing, plural(situation->firing));
    for (int load = 0; load < LOADS; load++)
        if (situation->sheaf[load] > 0)
            line_add(out, ", %d sq in of %s", situation->sheaf[load], LOAD[load]);
    if (in_melee(situation))
        line_add(out, ", %s %d base%s",
                 situation->outnumbered ? "outnumbered in melee by" : "in melee with", touching,
                 plural(touching));
    if (situation->tanks)
        line_add(out, ", facing tanks");
}

const char *flanders_state_words(int was, int state)
{
    static const char *const CHANGES[3][3] = {
        [STEADY] = {"is steady", "is pinned", "is demoralized"},
        [PINNED] = {"recovers, and is steady", "is still pinned", "is demoralized"},
        [DEMORALIZED] = {"is steady", "rallies, and is pinned", "is still demoralized"}};

    return CHANGES[was][state];
}
