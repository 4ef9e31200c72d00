/* What a dry run cannot show of an order: what it leaves open, and what it would waste. */
#include "systems/despair/orders/orders.h"

#include "core/engine/preview.h"

#include <glib.h>
#include <string.h>

/* Only what this move changes is news. */
void despair_preview_move(Ruling *ruling, const Command *command, Preview *preview)
{
    g_autofree State *earlier = state_clone(&ruling->at);
    Position was = {ruling->at.world, earlier};
    Line before = {0}, after = {0};

    despair_warn(&ruling->at, &before);
    preview_apply(ruling, command, preview);
    EACH_HEX (hex, &was)
        if (cv_in(hex_of(&ruling->at, hex)) < cv_in(hex_of(&was, hex)))
            preview_from(preview, site_of(&was, hex)->id);
    despair_warn(&ruling->at, &after);
    if (strcmp(before.text, after.text) != 0)
        line_add(&preview->warning, "%s", after.text + strspn(after.text, " "));
}

void despair_preview_end_movement(Ruling *ruling, const Command *command, Preview *preview)
{
    despair_list(&ruling->at, despair_gap, "Empty, so the pool will walk in: ", ".",
                 &preview->warning);
    preview_apply(ruling, command, preview);
}

void despair_preview_end_attacks(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;

    if (despair_attacks_ordered(at) == 0 && verb_has_choices(at, &DESPAIR_ATTACK))
        line_add(&preview->warning, "You have ordered no attack.");
    preview_apply(ruling, command, preview);
}
