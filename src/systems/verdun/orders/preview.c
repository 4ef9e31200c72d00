/* What a dry run cannot show of an order: the work that ending a step would leave undone. */
#include "systems/verdun/orders/orders.h"

#include "core/engine/preview.h"

/* One battery seldom does much, so the likely order has all of its kind in the stack. */
void verdun_preview_fire(Ruling *ruling, const Command *command, Preview *preview)
{
    Command more = *command;
    Fire *fire = ARGS_IN(Fire, &more);

    if (preview->accepted && !is_given(fire->count) && !is_given(fire->phosgene))
        for (fire->count = 2; command_check(&ruling->at, &more, NULL); fire->count++)
            preview->likely = more;
    preview_apply(ruling, command, preview);
}

/* Guns that hold their counter-battery fire keep it for their own bombardment, and lose nothing. */
void verdun_preview_open_fire(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    bool laid = false;

    EACH_UNIT (i, at)
        laid |= unit_of(at, i)->side == decider(at) && unit_of(at, i)->target != NONE;
    if (!laid && !at_step(at, STEP_COUNTER_BATTERY) && verb_has_choices(at, &VERDUN_FIRE))
        line_add(&preview->warning, "No guns are laid, though some have a target.");
    preview_apply(ruling, command, preview);
}

void verdun_preview_end_assaults(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    bool fought = false;

    EACH_UNIT (i, at)
        fought |= unit_of(at, i)->side == decider(at) &&
                  (unit_of(at, i)->fought || unit_of(at, i)->routs > 0);
    if (!fought && verb_has_choices(at, &VERDUN_ATTACK))
        line_add(&preview->warning, "You have made no assault, though you could.");
    preview_apply(ruling, command, preview);
}
