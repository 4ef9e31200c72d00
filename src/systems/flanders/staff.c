/* What a briefing says of the attack. */
#include "core/engine/staff.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/flanders/referee/referee.h"
#include "systems/flanders/rules/facts.h"

/* Losses and morale are the work of all who attack a unit, so they are told as they come. */
static const Deed DEEDS[] = {
    {"barrage", DEED_NOTABLE, "shelled", "to", "target", "targets", "unit"},
    {"barrage", DEED_NOTABLE, .doer = "unit"},
    {"move", DEED_NOTABLE, "closed with", "enemy", "unit", "units", "unit"},
    {"move", DEED_NOTABLE, "moved", "unit", "unit", "units", "unit", .only_if = "moved"},
    {"move", DEED_NOTABLE, "pulled back", "unit", "unit", "units", "unit", .only_if = "retired"},
    {"move", DEED_ROUTINE, .doer = "unit"},
    {"arrival", DEED_NOTABLE, "brought up", "unit", "unit", "units", "unit"},
    {"reaction", DEED_IDLE, .only_if = "unchanged"},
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
        mentions_tell(&wanted, "Not yet yours: ", "", "", out);
}

static bool is_under_own_shells(const Position *at, const Unit *unit)
{
    EACH_ON_TABLE (gun, at)
        if (gun->side == unit->side && flanders_sheaf_on(gun, unit, &(unsigned){0}) > 0)
            return true;
    return false;
}

/* An order sent last turn has had no call at which to be obeyed. */
static bool is_overdue(const Unit *unit, const Unit *earlier)
{
    return flanders_unconfirmed(unit) && !unit->drafted &&
           earlier->sent.number == unit->sent.number;
}

/* At a march, unless wire is in the way. NONE if it cannot get there before the game ends. */
static int turns_to_reach(const Position *at, const Unit *unit, Point goal)
{
    int first = max_int(at->state->turn + unit->called, opening_of(at) + 1);
    int turns = flanders_turns_to(at, unit, goal),
        speed = max_int(figures_of(at)->march_speed, 100);

    if (turns == NONE)
        return NONE;
    if (flanders_route(at, unit, goal).run == NONE)
        turns = (turns * 100 + speed - 1) / speed;
    turns = max_int(turns, 1);
    return first + turns - 1 <= battle_of(at)->last_turn ? turns : NONE;
}

/* Adds the enemy infantry that could be soonest at the objective, if any could. */
static void add_threat(const Position *at, int side, const Objective *objective, Line *out)
{
    Point goal = rules_of(at)->terrain.places[objective->place].at;
    int soonest = NONE, least = 0;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        bool able = unit->side != side && on_table(unit) && is_foot(unit->type) &&
                    unit->state != DEMORALIZED;
        int turns = able ? turns_to_reach(at, unit, goal) : NONE;

        if (turns != NONE && (soonest == NONE || turns < least)) {
            soonest = i;
            least = turns;
        }
    }
    if (soonest != NONE)
        line_join(out, ", ", "%s in %d turn%s (%s%s)", objective->name, least, plural(least),
                  unit_of(at, soonest)->type == TYPE_BUNKER ? "the garrison of " : "",
                  flanders_name(at, soonest));
}

/* When and where a reserve comes on is a secret, but the roster shows that there is one. */
static void tell_threats(const Position *at, int side, Line *out)
{
    Mentions reserves = {0};
    Line threats = {0};
    bool holding = false;

    EACH_OBJECTIVE (objective, at) {
        if (flanders_holder(at, objective->place) == side) {
            holding = true;
            add_threat(at, side, objective, &threats);
        }
    }
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        mention_if(&reserves,
                   holding && unit->side != side && unit->status == EXPECTED && is_foot(unit->type),
                   flanders_name(at, i));
    }
    if (threats.length > 0)
        line_add(out, "Enemy infantry could reach %s.", threats.text);
    mentions_tell(&reserves, "The enemy has yet to bring on ", "", "", out);
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    Mentions broken = {0}, pinned = {0}, shelled = {0}, engaged = {0}, deaf = {0}, disputed = {0};
    Mentions blundered = {0}, waiting = {0};
    Line threats = {0};

    tell_aim(at, side, &appraisal->aim);
    tell_threats(at, side, &threats);
    line_add(&appraisal->unseen, "The enemy may have orders on their way that you cannot see.%s%s",
             threats.length > 0 ? " " : "", threats.text);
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
        mention_if(is_under_own_shells(at, unit) ? &blundered : &shelled,
                   sheaf_area(&situation) > 0, name);
        mention_if(&waiting,
                   unit->waited && unit->state == STEADY && sheaf_area(&situation) == 0 &&
                       unit->action == ORDER_ADVANCE,
                   name);
        mention_if(&engaged, in_melee(&situation), name);
        mention_if(&deaf, is_overdue(unit, unit_of(appraisal->earlier, i)), name);
    }
    mentions_tell(&disputed, "Both sides have infantry at ", "", "", &appraisal->danger);
    mentions_tell(&blundered, "Your own shells are falling on ", "", "", &appraisal->danger);
    mentions_tell_of_troops(&waiting, " has halted at a barrage, and walks into it next",
                            " have halted at a barrage, and walk into it next", &appraisal->danger);
    if (threats.length > 0)
        line_join(&appraisal->danger, " ", "%s", threats.text);
    mentions_tell_of_troops(&broken, " is demoralized", " are demoralized", &appraisal->danger);
    mentions_tell(&shelled, "The enemy is shelling ", "", "", &appraisal->danger);
    mentions_tell_of_troops(&pinned, " is pinned", " are pinned", &appraisal->danger);
    mentions_tell_of_troops(&engaged, " is in melee", " are in melee", &appraisal->danger);
    mentions_tell_of_troops(
        &deaf, " has not acted on its order, which may be lost: you can repeat it",
        " have not acted on their orders, which may be lost: you can repeat them",
        &appraisal->waiting);
}

static bool is_at_goal(const Position *at, const Unit *unit)
{
    const Order *order = &unit->sent;
    bool moving =
        order->kind == ORDER_ADVANCE || order->kind == ORDER_RETIRE || order->kind == ORDER_MARCH;

    return moving && order->target != NONE &&
           points_within(head_of(unit), flanders_locate(at, order->target, head_of(unit)),
                         BASE_SIZE);
}

static bool wants_orders(const Position *earlier, const Position *at, int side, Line *why)
{
    Mentions arrived = {0}, rallied = {0}, there = {0}, blundered = {0}, deaf = {0}, changed = {0};

    EACH_OBJECTIVE (objective, at)
        mention_if(&changed,
                   flanders_holder(at, objective->place) !=
                       flanders_holder(earlier, objective->place),
                   objective->name);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i), *before = unit_of(earlier, i);
        const char *name = flanders_name(at, i);

        mention_if(&arrived, on_table(unit) && !on_table(before), name);
        if (unit->side != side || !on_table(unit) || !on_table(before))
            continue;
        mention_if(&rallied, before->state == DEMORALIZED && unit->state != DEMORALIZED, name);
        mention_if(&there, is_at_goal(at, unit) && !is_at_goal(earlier, before), name);
        mention_if(&blundered,
                   is_under_own_shells(at, unit) && !is_under_own_shells(earlier, before), name);
        mention_if(&deaf, is_overdue(unit, before) && unit->state == STEADY, name);
    }
    mentions_tell(&changed, "The position has changed at ", "", "", why);
    mentions_tell_of_troops(&arrived, " has arrived", " have arrived", why);
    mentions_tell_of_troops(&there, " has reached its goal", " have reached their goals", why);
    mentions_tell_of_troops(&rallied, " has rallied", " have rallied", why);
    mentions_tell(&blundered, "Your own shells are falling on ", "", "", why);
    mentions_tell_of_troops(&deaf, " has not acted on its order", " have not acted on their orders",
                            why);
    return why->length > 0;
}

const Staff FLANDERS_STAFF = {DEEDS,
                              owner,
                              losses,
                              "base",
                              "bases",
                              appraise,
                              spell,
                              .pass = "continue",
                              .wants_orders = wants_orders,
                              .clerk = &FLANDERS_CLERK};
