/* What a dry run cannot show of an order: what it leaves open, and what it would waste. */
#include "systems/despair/orders/orders.h"

#include "core/engine/preview.h"

#include <string.h>

/* Only what this move changes is news. */
void despair_preview_move(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int had[HEX_MAX] = {0};
    Line before = {0}, after = {0};

    EACH_HEX (hex, at)
        had[hex] = cv_in(hex_of(at, hex));
    despair_warn(at, &before);
    preview_apply(ruling, command, preview);
    EACH_HEX (hex, at)
        if (cv_in(hex_of(at, hex)) < had[hex])
            preview_from(preview, site_of(at, hex)->id);
    despair_warn(at, &after);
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
