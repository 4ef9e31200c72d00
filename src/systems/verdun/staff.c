/* What a briefing says of the battle. */
#include "core/engine/staff.h"
#include "kit/lists.h"
#include "kit/mentions.h"
#include "systems/verdun/referee/referee.h"

enum { HEAVY_ODDS = 3, WITHIN_REACH = 3 };

static const Deed DEEDS[] = {
    {"move", DEED_ROUTINE, "moved troops into", "to", "hex", "hexes", "unit"},
    {"rally", DEED_ROUTINE, "rallied", "unit", "unit", "units", "unit"},
    {"rest", DEED_ROUTINE, "rested", "unit", "unit", "units", "unit"},
    {"arrival", DEED_ROUTINE, "brought reinforcements into", "to", "hex", "hexes", "french"},
    {"balk", DEED_ROUTINE, .doer = "unit"},
    {"stray", DEED_NOTABLE, .doer = "unit"},
    {"fire", DEED_NOTABLE, "shelled", "hex", "hex", "hexes", "french"},
    {"attack", DEED_NOTABLE, "assaulted", "hex", "hex", "hexes", "side"},
    {"loss", DEED_EFFECT, "eliminated", "unit", "unit", "units", .own_verb = "lost"},
    {"demoralized", DEED_EFFECT, "demoralized", "unit", "unit", "units"},
    {"decimated", DEED_EFFECT, "decimated", "unit", "unit", "units"},
    {"assault", DEED_DETAIL},
    {"advance", DEED_DETAIL},
    {"retreat", DEED_DETAIL},
    {"rout", DEED_DETAIL},
    {"nerve", DEED_DETAIL},
    {"flame", DEED_DETAIL},
    {"trapped", DEED_DETAIL},
    {"stacking", DEED_DETAIL},
    {"no-effect", DEED_DETAIL},
    {"counterattack", DEED_DETAIL},
    {0},
};

static int owner(const Position *at, int unit)
{
    return unit_of(at, unit)->side;
}

static int losses(const Position *at, int side)
{
    return verdun_count_status(at, side, ELIMINATED);
}

static void tell_aim(const Position *at, int side, Line *out)
{
    int score = verdun_score(at), win = verdun_german_win(at, 0), draw = verdun_draw(at, 0);
    int nearest = verdun_nearest_german(at);
    Line end = verdun_day(date_of_turn(at, verdun_last_turn(at, 0)));

    if (side == GERMAN && score < win)
        line_add(out,
                 "You have %d of the %d points that you need by %s; %d would draw. A fort is worth "
                 "%d, and a unit 1.",
                 score, win, end.text, draw, verdun_fort_points(at, 0));
    else if (side == GERMAN)
        line_add(out, "You have %d points, and win if you still have %d after %s.", score, win,
                 end.text);
    else
        line_add(out,
                 "The Germans have %d point%s. You win by keeping Verdun, with them below %d after "
                 "%s; below %d is a draw.",
                 score, plural(score), draw, end.text, win);
    if (nearest > 0 && verdun_count_status(at, GERMAN, ON_MAP) > 0)
        line_add(out, " %s %d hex%s from Verdun, whose fall ends the battle.",
                 side == GERMAN ? "You are" : "They are", nearest, nearest == 1 ? "" : "es");
}

/* The side's battalions in good order within so many hexes. */
static int battalions_near(const Position *at, const Survey *survey, int side, int hex, int range)
{
    int count = 0;

    EACH_HEX (other, at)
        if (survey->hex[other].side == side && distances_from(at, hex)[other] <= range)
            count += survey->hex[other].good;
    return count;
}

/* The hexes in which the side's sound infantry could end its next move. */
static void find_reach(const Position *at, const Survey *survey, int side, bool *reached)
{
    int spent[HEXES_LIMIT];

    EACH_COUNTER (unit, at) {
        if (!in_play_for(unit, side) || !good_infantry(unit))
            continue;
        verdun_reach(at, survey, side, unit->hex, arm_of(at, unit)->move, spent, NULL);
        EACH_HEX (hex, at)
            reached[hex] |= spent[hex] != HEX_UNREACHED &&
                            verdun_room(at, survey, side, hex) + (hex == unit->hex) > 0;
    }
}

static bool is_beside(const Position *at, const bool *reached, int hex)
{
    EACH_HEX (other, at)
        if (reached[other] && distances_from(at, hex)[other] == 1)
            return true;
    return false;
}

static void tell_danger(const Position *at, int side, Line *out)
{
    Mentions open = {0}, unguarded = {0}, outnumbered = {0};
    bool reached[HEXES_LIMIT] = {0};
    Survey survey;

    verdun_survey(at, &survey);
    find_reach(at, &survey, enemy_of(side), reached);
    EACH_HEX (hex, at) {
        const Stack *stack = &survey.hex[hex];
        const char *name = verdun_hex_name(at, hex);
        bool prize = terrain_at(at, hex) >= FORT && ground_of(at, hex)->holder == side;

        mention_if(&open, prize && stack->side == NONE && reached[hex], name);
        if (stack->side != side)
            continue;
        mention_if(&unguarded, stack->good == 0 && is_beside(at, reached, hex), name);
        mention_if(&outnumbered,
                   stack->good > 0 && battalions_near(at, &survey, enemy_of(side), hex, 1) >=
                                          HEAVY_ODDS * stack->good,
                   name);
    }
    mentions_tell(&open, "", " stands empty, and enemy infantry can reach it",
                  " stand empty, and enemy infantry can reach them", out);
    mentions_tell(&unguarded, "The enemy can assault your units at ",
                  ", which have no sound infantry with them",
                  ", which have no sound infantry with them", out);
    mentions_tell(&outnumbered, "You face three battalions to one, or worse, at ", "", "", out);
}

static void tell_forgone(const Position *at, int side, Line *out)
{
    Mentions prizes = {0};
    Survey survey;

    if (policy_of(at, side, TOPIC_ADVANCE) != POLICY_NEVER)
        return;
    verdun_survey(at, &survey);
    EACH_HEX (hex, at)
        mention_if(&prizes,
                   verdun_is_prize(at, side, hex) && survey.hex[hex].side == enemy_of(side) &&
                       battalions_near(at, &survey, side, hex, WITHIN_REACH) > 0,
                   verdun_hex_name(at, hex));
    mentions_tell(&prizes, "Unless you say \"standing advance ask\", no assault will enter ", "",
                  "", out);
}

static void appraise(const Position *at, int side, Appraisal *appraisal)
{
    int due = verdun_counterattacks_due(at), demoralized = 0;

    tell_aim(at, side, &appraisal->aim);
    tell_danger(at, side, &appraisal->danger);
    EACH_COUNTER (unit, at)
        demoralized += unit->side == side && unit->status == ON_MAP && unit->demoralized;
    if (due > 0)
        line_add(&appraisal->waiting,
                 "%s owe %d counterattack%s before %s, and lose a battalion for each not made.",
                 side == FRENCH ? "You" : "The French", due, plural(due),
                 verdun_day(figures_of(at)->counterattacks_before).text);
    tell_forgone(at, side, &appraisal->waiting);
    if (demoralized > 0)
        line_join(&appraisal->waiting, " ", "%d of your units %s demoralized.", demoralized,
                  demoralized == 1 ? "is" : "are");
}

const Staff VERDUN_STAFF = {
    DEEDS, owner, losses, "unit", "units", appraise, .clerk = &VERDUN_CLERK};
