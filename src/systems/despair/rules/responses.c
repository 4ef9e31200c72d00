/* Calls the pool's response tables, and keeps their results within what the pool has. */
#include "systems/despair/rules/combat.h"

/* S5, SH3 */
Reaction despair_artillery_response(Ruling *ruling, const char *where, Threat threat)
{
    Reaction reaction = {0};

    if (threat.available == 0)
        EXPLAIN(ruling, EVERYONE, "SH3", "The pool has no artillery left, so there is no roll.");
    else
        response_run(ruling, rules_of(&ruling->at)->artillery_response, where, &threat, &reaction);
    reaction.placed = reaction.responds ? clamp_int(reaction.placed, 1, threat.available) : 0;
    return reaction;
}

/* S15 */
Reaction despair_air_response(Ruling *ruling, const char *where, Threat threat)
{
    Reaction reaction = {0};

    if (threat.available == 0)
        EXPLAIN(ruling, EVERYONE, "S15", "The pool has no squadrons left, so there is no roll.");
    else
        response_run(ruling, rules_of(&ruling->at)->air_response, where, &threat, &reaction);
    reaction.placed = min_int(reaction.placed, threat.available);
    return reaction;
}

/* S7 to S9, SH1, SH5 */
Turnout despair_hidden_cv(Ruling *ruling, const char *where, Contact contact)
{
    const Rules *rules = rules_of(&ruling->at);
    Turnout turnout = {0};

    if (contact.hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH5",
                "Nothing is hidden, so there is no roll: {seen?only what recon saw is there|a "
                "rearguard holds the hex}.",
                contact.seen_blocks);
        turnout.placed_cv = contact.seen_blocks == 0 ? rules->figures.rearguard : 0;
    } else {
        response_run(ruling, rules->hidden_cv, where, &contact, &turnout);
        turnout.column = axis_find(&rules->hidden_chart->columns, turnout.column_value) + 1;
        turnout.placed_cv = clamp_int(turnout.placed_cv, 1, contact.hidden);
    }
    if (contact.seen_blocks == HEX_BLOCKS)
        turnout.table_cv = turnout.placed_cv = 0;
    turnout.hex_cv = contact.defence + turnout.placed_cv;
    return turnout;
}

/* SH6 */
Turnout despair_recon_block(Ruling *ruling, const char *where, Contact contact)
{
    Turnout block = {0};

    if (contact.hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH6", "Nothing is hidden, so there is no block to see.");
        return block;
    }
    response_run(ruling, rules_of(&ruling->at)->recon_block, where, &contact, &block);
    block.placed_cv = clamp_int(block.placed_cv, 1, contact.hidden);
    return block;
}

/* S10, SH4 */
Relief despair_reinforcement(Ruling *ruling, const char *where, Contact contact)
{
    Relief relief = {0};

    relief.ratio = contact.ratio = contact.attack / max_int(1, contact.defence);
    if (contact.logistics == 0 || contact.hidden == 0)
        EXPLAIN(ruling, EVERYONE, "S10",
                "The pool has no {logistics?hidden CV|logistic point}, so it cannot reinforce.",
                contact.logistics);
    else
        response_run(ruling, rules_of(&ruling->at)->reinforcement, where, &contact, &relief);
    relief.added_cv = min_int(relief.added_cv, contact.hidden);
    relief.logistics = contact.logistics - (relief.added_cv > 0);
    return relief;
}

/* S15, SH11 */
Stance despair_posture(Ruling *ruling, Outlook outlook)
{
    Stance stance = {0};

    response_run(ruling, rules_of(&ruling->at)->posture, NULL, &outlook, &stance);
    return stance.posture > HOLD ? stance : (Stance){HOLD, 0};
}

/* SH11 */
Commitment despair_commitment(Ruling *ruling, const char *where, Means means)
{
    int most = min_int(means.hidden, HEX_BLOCKS * figures_of(&ruling->at)->block_cv);
    Commitment asked = {0};

    if (means.posture == HOLD || means.hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH11",
                "The pool {hidden?is holding|has nothing hidden}, so it commits nothing.",
                means.hidden);
        return asked;
    }
    response_run(ruling, rules_of(&ruling->at)->commitment, where, &means, &asked);
    return (Commitment){clamp_int(asked.cv, 1, most), min_int(asked.artillery, means.available)};
}
