/* What a briefing says of the battle. */
#include "core/engine/staff.h"
#include "core/engine/retell.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/dba/referee/referee.h"
#include "systems/dba/rules/facts.h"

enum { NEAR_BREAKING = 3 };

static const Deed DEEDS[] = {
    {"move", DEED_NOTABLE, "moved", "unit", "unit", "units", "unit"},
    {"attack", DEED_NOTABLE, "attacked", "enemy", "unit", "units", "unit"},
    {"fire", DEED_NOTABLE, "fired on", "target", "unit", "stands", "unit", .in_runs = true},
    {"melee", DEED_NOTABLE, "fought", "enemy", "unit", "stands", "unit"},
    {"loss", DEED_EFFECT, "destroyed", "unit", "unit", "stands", .own_verb = "lost"},
    {"retreat", DEED_EFFECT, "beat back", "unit", "unit", "stands"},
    {"bunker", DEED_EFFECT, "pinned down", "unit", "unit", "stands"},
    {"silenced", DEED_EFFECT, "silenced", "unit", "unit", "stands"},
    {"halt", DEED_DETAIL},
    {EVENT_ASIDE, DEED_DETAIL},
    {0},
};

static int owner(const Position *at, int unit)
{
    return dba_unit_side(at, unit);
}

static int losses(const Position *at, int side)
{
    int lost = 0;

    for (int i = 0; i < dba_rules(at)->division_count; i++)
        lost += dba_rules(at)->division[i].side == side ? dba_losses(at, i).lost : 0;
    return lost;
}

static void tell_objectives(const Position *at, int side, Line *out)
{
    int ours = dba_objectives_held(at, side), theirs = dba_objectives_held(at, enemy_of(side));
    Mentions wanted = {0};

    if (dba_count_objectives(at) == 0)
        return;
    line_add(out, "You hold %d objective%s to their %d, and %s when turn %d ends.", ours,
             plural(ours), theirs, ours > theirs ? "win if that stands" : "need the lead",
             dba_turns(at));
    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        mention_if(&wanted, dba_is_objective(at, i) && dba_state(at)->holder[i] != side,
                   domain_title(at, &DBA_OBJECTIVE, i));
    if (ours <= theirs)
        mentions_tell(&wanted, "", " is still to be taken", " are still to be taken", out);
}

static void tell_divisions(const Position *at, int side, Appraisal *appraisal)
{
    const Rules *rules = dba_rules(at);

    for (int i = 0; i < rules->division_count; i++) {
        Losses toll = dba_losses(at, i);
        int left = toll.limit - toll.lost;
        bool own = rules->division[i].side == side;
        Line *out = own ? &appraisal->danger : &appraisal->aim;

        if (dba_state(at)->division[i].broken || (own && left > NEAR_BREAKING))
            continue;
        if (left > 0)
            line_join(out, " ", "%s %s breaks if it loses %d more stand%s.", own ? "Your" : "The",
                      rules->division[i].title, left, plural(left));
        else
            line_join(out, " ", "%s %s breaks when this turn ends.", own ? "Your" : "The",
                      rules->division[i].title);
    }
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    Mentions falling = {0}, gaining = {0}, engaged = {0}, strays = {0}, down = {0};

    tell_objectives(at, side, &appraisal->aim);
    tell_divisions(at, side, appraisal);
    for (int i = 0; i < dba_rules(at)->objective_count; i++) {
        int claimant = dba_sole_claimant(at, i);

        if (claimant != NONE && claimant != dba_state(at)->holder[i])
            mention(claimant == side ? &gaining : &falling, domain_title(at, &DBA_OBJECTIVE, i));
    }
    EACH_STAND (stand, dba_army(at, side)) {
        if (!dba_deployed(at, stand) || !dba_is_manned(at, stand))
            continue;
        mention_if(&engaged, dba_opponent(at, stand, NONE) != NONE, dba_label(at, stand));
        mention_if(&strays, dba_is_stray(at, stand), dba_label(at, stand));
        mention_if(&down, dba_is_down(at, stand), dba_label(at, stand));
    }
    EACH_STAND (stand, dba_army(at, enemy_of(side)))
        if (dba_troop(at, stand) == SIEGE_BATTERY)
            appraisal->unseen = line_of("The enemy may have siege rounds plotted in secret.");
    mentions_tell(&falling, "", " falls when the turn ends, unless you get troops there",
                  " fall when the turn ends, unless you get troops there", &appraisal->danger);
    mentions_tell_of_troops(&engaged, " is fighting hand to hand", " are fighting hand to hand",
                            &appraisal->danger);
    mentions_tell(&gaining, "", " is yours when the turn ends, if you stay there alone",
                  " are yours when the turn ends, if you stay there alone", &appraisal->waiting);
    mentions_tell_of_troops(&strays, " is out of command", " are out of command",
                            &appraisal->waiting);
    mentions_tell_of_troops(&down, " can neither move nor fire this turn",
                            " can neither move nor fire this turn", &appraisal->waiting);
}

static bool is_spent(const Position *at)
{
    return current_step(at)->type == STEP_MOVE && !dba_any_may_move(at);
}

const Staff DBA_STAFF = {DEEDS,
                         owner,
                         losses,
                         "stand",
                         "stands",
                         appraise,
                         .is_spent = is_spent,
                         .prelude = "bombardment",
                         .clerk = &DBA_CLERK};
