/* What a dry run cannot show of an order: what it leaves open, and what it would waste. */
#include "systems/verdun/orders/orders.h"

#include "core/engine/preview.h"
#include "kit/lists.h"
#include "kit/mentions.h"

static void apply_minding_gaps(Ruling *ruling, const Command *command, Preview *preview,
                               bool forts_only)
{
    const Position *at = &ruling->at;
    int side = decider(at);
    Survey before, after;
    Line gaps = {0};

    verdun_survey(at, &before);
    preview_apply(ruling, command, preview);
    verdun_survey(at, &after);
    EACH_HEX (hex, at)
        if (before.hex[hex].side == side && after.hex[hex].side != side &&
            (!forts_only || terrain_at(at, hex) == FORT) &&
            verdun_enemy_neighbours(at, &after, side, hex) > 0)
            line_join(&gaps, ", ", "%s", verdun_hex_name(at, hex));
    if (gaps.length > 0)
        line_add(&preview->warning, "This leaves empty, with the enemy next to it: %s.", gaps.text);
}

void verdun_preview_move(Ruling *ruling, const Command *command, Preview *preview)
{
    apply_minding_gaps(ruling, command, preview, false);
}

/* Nearly every advance empties a hex of the front, so only a fort is worth a warning. */
void verdun_preview_advance(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    Party party;
    int count = verdun_pick_advance(at, command, &party, NULL);

    for (int i = 0; i < count; i++)
        preview_from(preview, domain_id(at->world, &VERDUN_HEXES, unit_of(at, party.unit[i])->hex));
    apply_minding_gaps(ruling, command, preview, true);
}

/* VH17: phosgene may drift a hex. */
static void warn_of_drift(const Position *at, int hex, Line *warning)
{
    Survey survey;
    Line friends = {0};

    verdun_survey(at, &survey);
    EACH_NEIGHBOUR (next, at, hex)
        if (survey.hex[next].side == decider(at))
            line_join(&friends, ", ", "%s", verdun_hex_name(at, next));
    if (friends.length > 0)
        line_add(warning, "The gas may drift onto your own troops in %s.", friends.text);
}

/* One battery seldom does much, so the likely order has all of its kind in the stack. */
void verdun_preview_fire(Ruling *ruling, const Command *command, Preview *preview)
{
    Command more = *command;
    Fire *fire = ARGS_IN(Fire, &more);

    if (preview->accepted && is_given(fire->phosgene))
        warn_of_drift(&ruling->at, fire->hex, &preview->warning);
    if (preview->accepted && !is_given(fire->count) && !is_given(fire->phosgene))
        for (fire->count = 2; command_check(&ruling->at, &more, NULL); fire->count++)
            preview->likely = more;
    preview_apply(ruling, command, preview);
}

static void warn_of_targets(const Position *at, const Verb *verb, const char *lead, Line *warning)
{
    int hexes[CHOICES_LIMIT];
    Mentions targets = {0};

    for (int i = 0, count = verb_chosen_values(at, verb, ARG_TARGET, hexes); i < count; i++)
        mention(&targets, verdun_hex_name(at, hexes[i]));
    mentions_tell(&targets, lead, "", "", warning);
}

/* Guns that hold their counter-battery fire keep it for their own bombardment, and lose nothing. */
void verdun_preview_open_fire(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    bool laid = false;

    EACH_UNIT (i, at)
        laid |= unit_of(at, i)->side == decider(at) && unit_of(at, i)->target != NONE;
    if (!laid && !at_step(at, STEP_COUNTER_BATTERY))
        warn_of_targets(at, &VERDUN_FIRE, "No guns are laid, though they could fire on ",
                        &preview->warning);
    preview_apply(ruling, command, preview);
}

void verdun_preview_attack(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int side = decider(at);
    Engagement fight;
    Survey survey;

    verdun_survey(at, &survey);
    if (preview->accepted && side != NONE &&
        verdun_plan_attack(at, &survey, command, &fight, NULL)) {
        EACH_IN_PARTY (unit, at, &fight.attackers)
            preview_from(preview, domain_id(at->world, &VERDUN_HEXES, unit->hex));
        if (policy_of(at, side, TOPIC_ADVANCE) == POLICY_NEVER &&
            verdun_is_prize(at, side, fight.terms.hex))
            line_add(&preview->warning, "Your standing answer is never to advance, even into %s.",
                     verdun_hex_name(at, fight.terms.hex));
    }
    preview_apply(ruling, command, preview);
}

void verdun_preview_end_assaults(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    bool fought = false;

    EACH_UNIT (i, at)
        fought |= unit_of(at, i)->side == decider(at) &&
                  (unit_of(at, i)->fought || unit_of(at, i)->routs > 0);
    if (!fought)
        warn_of_targets(at, &VERDUN_ATTACK, "You have made no assault, though you could on ",
                        &preview->warning);
    preview_apply(ruling, command, preview);
}
