/* What a briefing says of the battle. */
#include "core/engine/staff.h"
#include "core/engine/preview.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/battles/orders/orders.h"
#include "systems/battles/referee/referee.h"
#include "systems/battles/rules/facts.h"

enum { CLOSE = 6 * INCH, THREATS_TOLD = 3 };

static const Deed DEEDS[] = {
    {"move", DEED_NOTABLE, "moved", "unit", "unit", "units", "unit"},
    {"form", DEED_ROUTINE, "re-formed", "unit", "unit", "units", "unit"},
    {"fire", DEED_NOTABLE, "fired on", "to", "unit", "units", "unit"},
    {"attack", DEED_NOTABLE, "closed with", "to", "unit", "units", "unit"},
    {"barrage", DEED_NOTABLE, "laid a barrage", .doer = "side"},
    {"strike", DEED_NOTABLE, "bombed", "to", "unit", "units", "side"},
    {"kill", DEED_EFFECT, "destroyed", "to", "unit", "stands", .own_verb = "lost"},
    {"kill", DEED_EFFECT, "destroyed", "unit", "unit", "stands", .own_verb = "lost"},
    {"suppress", DEED_EFFECT, "suppressed", "to", "unit", "stands"},
    {"suppress", DEED_EFFECT, "suppressed", "unit", "unit", "stands"},
    {"shellfire", DEED_EFFECT, "suppressed", "unit", "unit", "stands", .only_if = "suppressed"},
    {"retreat", DEED_EFFECT, "drove back", "unit", "unit", "units"},
    {"shellfire", DEED_DETAIL},
    {"melee", DEED_DETAIL},
    {"miss", DEED_DETAIL},
    {"halt", DEED_DETAIL},
    {0},
};

static int owner(const Position *at, int unit)
{
    return side_of(at, unit);
}

static bool is_in_the_field(const Position *at, int unit, int side)
{
    return side_of(at, unit) == side && body_at(at, unit)->placed && battles_fights(at, unit);
}

static Line roughly(int distance)
{
    int whole = max_int((distance + INCH / 2) / INCH, 1);

    return line_of("%d inch%s", whole, whole == 1 ? "" : "es");
}

/* How far the verdict's side has yet to go, by what can be seen of it. */
static void tell_distance(const Position *at, const Verdict *verdict, int side, Line *out)
{
    Point goal = rules_of(at)->terrain.places[verdict->near].at;
    int nearest = NONE, least = BOARD_LIMIT;

    EACH_BATTALION (unit, at) {
        if (!is_in_the_field(at, unit, verdict->side))
            continue;

        int distance = point_distance(anchor_of(at, unit), goal);

        if (distance < least) {
            least = distance;
            nearest = unit;
        }
    }
    if (nearest == NONE)
        return;

    line_add(out, " %s to %s is %s, ",
             verdict->side == side ? "Your nearest" : "The nearest in sight",
             rules_of(at)->terrain.places[verdict->near].name, title_of(at, nearest));
    if (base_meets_circle(outline_of(at, nearest), (Circle){goal, verdict->within}))
        line_add(out, "which is %s.",
                 verdict->supplied && !battles_has_supply_path(at, nearest) ? "there but cut off"
                                                                            : "there");
    else
        line_add(out, "about %s from it.", roughly(least).text);
}

static bool seems_to_hold(const Position *at, const Verdict *verdict)
{
    if (verdict->holds != NONE && holder_at(at, verdict->holds) != verdict->side)
        return false;
    if (verdict->near == NONE)
        return true;

    Circle reach = {rules_of(at)->terrain.places[verdict->near].at, verdict->within};

    EACH_BATTALION (unit, at)
        if (is_in_the_field(at, unit, verdict->side) &&
            base_meets_circle(outline_of(at, unit), reach) &&
            (!verdict->supplied || battles_has_supply_path(at, unit)))
            return true;
    return false;
}

static void tell_score(const Position *at, int side, Line *out)
{
    int ours = battles_score(at, side), theirs = battles_score(at, enemy_of(side));
    Mentions wanted = {0};

    line_join(out, " ", "So far you score %d to their %d.", ours, theirs);
    for (int i = 0; i < rules_of(at)->objective_count && ours <= theirs; i++)
        mention_if(&wanted, holder_at(at, i) != side && battles_worth(at, i) > 0,
                   rules_of(at)->objectives[i].name);
    mentions_tell(&wanted, "", " is still to be taken", " are still to be taken", out);
}

/* GH14: the result that nightfall would bring now, by what the side can see. */
static void tell_result(const Position *at, int side, Line *out)
{
    const Rules *rules = rules_of(at);

    for (int i = 0; i < rules->verdict_count; i++) {
        int outcome = rules->verdicts[i].outcome;

        if (seems_to_hold(at, &rules->verdicts[i])) {
            line_join(out, " ", "If it ended now, by what you can see, you would %s.",
                      outcome == DRAW   ? "draw"
                      : outcome == side ? "win"
                                        : "lose");
            return;
        }
    }
    tell_score(at, side, out);
}

/* The terms are told once a day. */
static void tell_aim(const Position *at, int side, Line *out)
{
    const Rules *rules = rules_of(at);
    const Verdict *first = &rules->verdicts[0];
    bool conditional = rules->verdict_count > 0 && (first->near != NONE || first->holds != NONE);

    if (battle_at(at)->hour <= 1) {
        line_add(out, "The battle ends at nightfall on day %d. ", battles_days(at, 0));
        if (conditional)
            battles_add_verdict(at, first, out);
        else
            line_add(out, "Objectives and stands destroyed score.");
    }
    tell_result(at, side, out);
    if (conditional && first->near != NONE)
        tell_distance(at, first, side, out);
}

typedef struct Threat {
    int enemy, unit, gap;
} Threat;

/* The closest pair of battalions, of those whose enemy is not among the `told`. */
static Threat next_threat(const Position *at, int side, const Threat *told, int count)
{
    Threat worst = {NONE, NONE, CLOSE + 1};

    EACH_KNOWN_BODY (enemy, at, enemy_of(side)) {
        bool fresh = battles_fights(at, enemy);

        for (int i = 0; i < count; i++)
            fresh &= told[i].enemy != enemy;
        EACH_BATTALION (unit, at) {
            if (!fresh || !is_in_the_field(at, unit, side))
                continue;

            int gap = bases_gap(outline_of(at, unit), outline_of(at, enemy));

            if (gap < worst.gap)
                worst = (Threat){enemy, unit, gap};
        }
    }
    return worst;
}

static void tell_threats(const Position *at, int side, Line *out)
{
    Threat told[THREATS_TOLD];

    for (int count = 0; count <= THREATS_TOLD; count++) {
        Threat threat = next_threat(at, side, told, count);

        if (threat.enemy == NONE)
            return;
        if (count == THREATS_TOLD) {
            line_add(out, " More of the enemy are within %s.", roughly(CLOSE).text);
            return;
        }
        line_join(out, " ", "%s %s %s from %s.", title_of(at, threat.enemy),
                  is_or_are(at, threat.enemy), roughly(threat.gap).text, title_of(at, threat.unit));
        told[count] = threat;
    }
}

static bool is_under_enemy_barrage(const Position *at, int unit)
{
    EACH_STAND_OF (stand, at, unit)
        if (stand_at(at, stand)->beneath >> enemy_of(side_of(at, unit)) & 1)
            return true;
    return false;
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    Mentions shelled = {0}, isolated = {0}, suppressed = {0}, reserves = {0};
    bool hidden = false;

    tell_aim(at, side, &appraisal->aim);
    EACH_BATTALION (unit, at) {
        const char *name = title_of(at, unit);

        hidden |= side_of(at, unit) != side && body_at(at, unit)->hidden;
        mention_if(&reserves, side_of(at, unit) == side && battles_in_reserve(at, unit), name);
        if (!is_in_the_field(at, unit, side))
            continue;

        Stands stands = battles_stands(at, unit);

        mention_if(&shelled, is_under_enemy_barrage(at, unit), name);
        mention_if(&isolated, battalion_at(at, unit)->isolated, name);
        mention_if(&suppressed, battles_suppressed(at, &stands) > 0, name);
    }
    mentions_tell_of_troops(&isolated, " is cut off from supply", " are cut off from supply",
                            &appraisal->danger);
    mentions_tell_of_troops(&shelled, " is under a barrage, and stands there cannot fire",
                            " are under a barrage, and stands there cannot fire",
                            &appraisal->danger);
    tell_threats(at, side, &appraisal->danger);
    mentions_tell_of_troops(&suppressed, " has suppressed stands to rally",
                            " have suppressed stands to rally", &appraisal->waiting);
    mentions_tell_of_troops(&reserves, " waits in reserve", " wait in reserve",
                            &appraisal->waiting);
    if (hidden)
        line_add(&appraisal->unseen,
                 "The enemy has hidden units, whose places can only be guessed.");
}

/* By day, with nobody to fight or to rally, the marches go on and the rest stay where they are. */
static const char *routine(const Position *at)
{
    static const Verb *const PRESSING[] = {&BATTLES_FIRE,  &BATTLES_MORTAR, &BATTLES_ATTACK,
                                           &BATTLES_SHELL, &BATTLES_STRIKE, &BATTLES_RALLY};
    int step = current_step(at)->type;

    if (step != STEP_ORDERS && step != STEP_ACTIONS)
        return NULL;
    for (size_t i = 0; i < sizeof PRESSING / sizeof PRESSING[0]; i++)
        if (verb_has_choices(at, PRESSING[i]))
            return NULL;
    return verb_has_choices(at, &BATTLES_CONTINUE) ? BATTLES_CONTINUE.name : BATTLES_DONE.name;
}

static bool is_seen(const Position *at, int unit)
{
    return body_at(at, unit)->placed && !body_at(at, unit)->hidden;
}

static bool wants_orders(const Position *earlier, const Position *at, int side, Line *why)
{
    Mentions seen = {0}, halted = {0}, shelled = {0}, fresh = {0}, changed = {0};

    EACH_KNOWN_BODY (enemy, at, enemy_of(side))
        mention_if(&seen, !is_seen(earlier, enemy), title_of(at, enemy));
    EACH_BODY (unit, at, side) {
        const char *name = title_of(at, unit);

        mention_if(&halted, body_at(earlier, unit)->goal != NONE && body_at(at, unit)->goal == NONE,
                   name);
        mention_if(&shelled, is_under_enemy_barrage(at, unit), name);
    }
    EACH_BATTALION (unit, at)
        mention_if(&fresh,
                   side_of(at, unit) == side && battalion_at(at, unit)->arrived &&
                       !battalion_at(earlier, unit)->arrived,
                   title_of(at, unit));
    for (int i = 0; i < rules_of(at)->objective_count; i++)
        mention_if(&changed, holder_at(at, i) != holder_at(earlier, i),
                   rules_of(at)->objectives[i].name);
    if (battles_stands_lost(at, side) > battles_stands_lost(earlier, side))
        line_add(why, "You have had losses.");
    mentions_tell(&seen, "Newly in sight: ", "", "", why);
    mentions_tell(&shelled, "Shells are falling on ", "", "", why);
    mentions_tell(&halted, "The march has ended for ", "", "", why);
    mentions_tell(&fresh, "Newly arrived: ", "", "", why);
    mentions_tell(&changed, "The position has changed at ", "", "", why);
    return why->length > 0;
}

const Staff BATTLES_STAFF = {DEEDS,
                             owner,
                             battles_stands_lost,
                             "stand",
                             "stands",
                             appraise,
                             .wants_orders = wants_orders,
                             .routine = routine,
                             .clerk = &BATTLES_CLERK};
