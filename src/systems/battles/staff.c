/* What a briefing says of the battle. */
#include "core/engine/staff.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/battles/rules/facts.h"

enum { CLOSE = 6 * INCH };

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

    int whole = (least + INCH / 2) / INCH;

    line_add(out, " %s is %s, ", verdict->side == side ? "Your nearest" : "The nearest in sight",
             title_of(at, nearest));
    if (base_meets_circle(outline_of(at, nearest), (Circle){goal, verdict->within}))
        line_add(out, "which is there.");
    else
        line_add(out, "about %d inch%s from it.", whole, whole == 1 ? "" : "es");
}

static void tell_aim(const Position *at, int side, Line *out)
{
    const Rules *rules = rules_of(at);
    const Verdict *first = &rules->verdicts[0];
    bool conditional = rules->verdict_count > 0 && (first->near != NONE || first->holds != NONE);

    if (conditional) {
        battles_add_verdict(at, first, out);
        if (first->near != NONE)
            tell_distance(at, first, side, out);
    } else {
        line_add(out, "You score %d to their %d, for objectives and stands destroyed.",
                 battles_score(at, side), battles_score(at, enemy_of(side)));
    }
    line_add(out, " The battle ends at nightfall on day %d.", battles_days(at, 0));
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    Mentions pressed = {0}, isolated = {0}, suppressed = {0}, reserves = {0};

    tell_aim(at, side, &appraisal->aim);
    EACH_BATTALION (unit, at) {
        const char *name = title_of(at, unit);
        int gap;

        mention_if(&reserves, side_of(at, unit) == side && battles_in_reserve(at, unit), name);
        if (!is_in_the_field(at, unit, side))
            continue;

        Stands stands = battles_stands(at, unit);

        mention_if(&pressed,
                   battles_nearest_enemy(at, side, outline_of(at, unit), &gap) != NONE &&
                       gap <= CLOSE,
                   name);
        mention_if(&isolated, battalion_at(at, unit)->isolated, name);
        mention_if(&suppressed, battles_suppressed(at, &stands) > 0, name);
    }
    mentions_tell(&isolated, "", " is cut off from supply", " are cut off from supply",
                  &appraisal->danger);
    mentions_tell(&pressed, "The enemy is within 6 inches of ", "", "", &appraisal->danger);
    mentions_tell(&suppressed, "", " has suppressed stands to rally",
                  " have suppressed stands to rally", &appraisal->waiting);
    mentions_tell(&reserves, "", " waits in reserve", " wait in reserve", &appraisal->waiting);
}

const Staff BATTLES_STAFF = {DEEDS, owner, battles_stands_lost, "stand", "stands", appraise};
