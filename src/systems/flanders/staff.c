/* What a briefing says of the attack. */
#include "core/engine/staff.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/flanders/rules/facts.h"

/* The sides' units are called in one order, so what befalls each is told as it comes. */
static const Deed DEEDS[] = {
    {"move", DEED_NOTABLE, "moved", "unit", "unit", "units", "unit"},
    {"arrival", DEED_NOTABLE, "brought up", "unit", "unit", "units", "unit"},
    {0},
};

static int owner(const Position *at, int unit)
{
    return unit_of(at, unit)->side;
}

/* In bases, which both sides can count. */
static int losses(const Position *at, int side)
{
    int lost = 0;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side == side && (unit->status == GONE || on_table(unit)))
            lost += unit->size - (on_table(unit) ? unit->bases : 0);
    }
    return lost;
}

static int spell(const Position *at, int side)
{
    (void)side;
    return at->state->turn;
}

static void tell_aim(const Position *at, int side, Line *out)
{
    const Battle *battle = battle_of(at);
    int held = flanders_objectives_held(at), win = flanders_needed_to_win(at);
    int draw = flanders_needed_to_draw(at), last = battle->last_turn - opening_of(at);
    Mentions wanted = {0};

    if (side != battle->attacker) {
        line_add(out,
                 "The attack holds %d of %d objectives. You win if it holds fewer than %d after "
                 "turn %d.",
                 held, battle->objectives, min_int(draw, win), last);
        return;
    }
    line_add(out, "You hold %d of %d objectives, and need infantry on %d after turn %d.", held,
             battle->objectives, win, last);
    EACH_OBJECTIVE (objective, at)
        mention_if(&wanted, flanders_holder(at, objective->place) != side, objective->name);
    if (held < win)
        mentions_tell(&wanted, "", " is still to be taken", " are still to be taken", out);
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    Mentions broken = {0}, pinned = {0}, shelled = {0}, engaged = {0}, deaf = {0}, disputed = {0};

    tell_aim(at, side, &appraisal->aim);
    EACH_OBJECTIVE (objective, at)
        mention_if(&disputed, flanders_holder(at, objective->place) == DRAW, objective->name);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side != side || !on_table(unit))
            continue;

        const char *name = flanders_name(at, i);
        Situation situation = flanders_measure(at, i);

        mention_if(&broken, unit->state == DEMORALIZED, name);
        mention_if(&pinned, unit->state == PINNED, name);
        mention_if(&shelled, sheaf_area(&situation) > 0, name);
        mention_if(&engaged, in_melee(&situation), name);
        mention_if(&deaf, flanders_unconfirmed(unit), name);
    }
    mentions_tell(&disputed, "Both sides have infantry at ", "", "", &appraisal->danger);
    mentions_tell(&broken, "", " is demoralized", " are demoralized", &appraisal->danger);
    mentions_tell(&shelled, "Shells are falling on ", "", "", &appraisal->danger);
    mentions_tell(&pinned, "", " is pinned", " are pinned", &appraisal->danger);
    mentions_tell(&engaged, "", " is in melee", " are in melee", &appraisal->danger);
    mentions_tell(&deaf, "", " has not been seen to obey its last order, which you can repeat",
                  " have not been seen to obey their last orders, which you can repeat",
                  &appraisal->waiting);
}

const Staff FLANDERS_STAFF = {DEEDS, owner, losses, "base", "bases", appraise, spell};
