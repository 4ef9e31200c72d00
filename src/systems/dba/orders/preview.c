/* What a dry run cannot show of an order: reach, range and arc, and what it would waste. */
#include "systems/dba/orders/orders.h"

#include "board/tabletop/draw.h"
#include "core/engine/preview.h"
#include "kit/lists.h"
#include "kit/mentions.h"

/* The unit that an order is for, if it is the decider's and on a measured table; or NONE. */
static int own_unit(const Position *at, const Command *command)
{
    int unit = ARGS(Subject, command)->unit;

    return !refereeing(at) && is_given(unit) && dba_unit_side(at, unit) == decider(at) ? unit
                                                                                       : NONE;
}

/* DH9: each stand has its own arc. The first with the longest range is the one that is named. */
static void mark_ranges(const Position *at, int unit, View *marks)
{
    int longest = NONE;

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_deployed(at, stand) && !dba_is_siege_gun(at, stand) &&
            (longest == NONE || dba_profile(at, stand)->range > dba_profile(at, longest)->range))
            longest = stand;
    if (longest != NONE)
        draw_reach(marks, dba_base(at, longest),
                   dba_is(at, longest, 1 << GUNBOAT | 1 << AIRCRAFT) ? ALL_ROUND : ARC_45,
                   dba_profile(at, longest)->range, STYLE_ATTACK);
}

/* A battalion goes at the pace of its slowest stand. */
static void mark_pace(const Position *at, int unit, bool marching, View *marks)
{
    int pace = 0;

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_deployed(at, stand) && dba_is_mobile(at, stand) &&
            (pace == 0 || dba_profile(at, stand)->move < pace))
            pace = dba_profile(at, stand)->move;
    if (pace > 0)
        draw_reach(marks, (Base){dba_unit_centre(at, unit)}, ALL_ROUND,
                   pace * (marching ? dba_figures(at)->march_multiple : 1), STYLE_ROUTE);
}

/* DH15: a bit for each that the side alone has fighting troops by. */
static unsigned objectives_claimed(const Position *at, int side)
{
    unsigned claimed = 0;

    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        claimed |= (unsigned)(dba_sole_claimant(at, i) == side) << i;
    return claimed;
}

static void foretell(Ruling *ruling, const Line *news)
{
    if (news->length > 0)
        emit_text(ruling, only(decider(&ruling->at)), "orders", NULL, "%s", news->text);
}

static bool could_hit(const Position *at, int shooter, int target)
{
    return dba_deployed(at, target) && dba_check_shot(at, shooter, target, NULL);
}

static void tell_field_of_fire(const Position *at, int unit, Line *out)
{
    Mentions marks = {0};

    EACH_STAND (target, dba_army(at, enemy_of(dba_unit_side(at, unit)))) {
        bool reached = false;

        EACH_STAND (stand, dba_span(at, unit))
            reached = reached || could_hit(at, stand, target);
        mention_if(&marks, reached && dba_troop(at, target) != WIRE, dba_label(at, target));
    }
    mentions_tell(&marks, "From there it could fire on ", "", "", out);
}

/* Of 36 throws, those that destroy the stand if all who can reach it fire together. */
static int peril_of(const Position *at, int stand, bool threatens[STANDS_LIMIT])
{
    Combat volley = dba_no_fire_on(at, stand);

    EACH_STAND (enemy, dba_enemies(at, stand)) {
        if (could_hit(at, enemy, stand)) {
            dba_add_shooter(at, &volley, enemy);
            threatens[enemy] = true;
        }
    }
    return volley.party[0].lead == NONE ? 0 : dba_chances(at->world, &volley).destroyed[1];
}

static void tell_exposure(const Position *at, int unit, Line *out)
{
    bool threatens[STANDS_LIMIT] = {false};
    Mentions threats = {0};
    int weakest = NONE, worst = 0;

    EACH_STAND (stand, dba_span(at, unit)) {
        int peril = peril_of(at, stand, threatens);

        if (peril > worst) {
            worst = peril;
            weakest = stand;
        }
    }
    EACH_STAND (enemy, dba_everyone(at))
        mention_if(&threats, threatens[enemy], dba_label(at, enemy));
    mentions_tell(&threats, "", " could fire on it", " could fire on it", out);
    if (weakest != NONE)
        line_add(out, " At worst, a volley has %d%% to destroy %s.",
                 (100 * worst + THROWS / 2) / THROWS, dba_label(at, weakest));
}

/* Who could shoot at whom once the unit is there, if nothing else moved. */
static void tell_prospects(Ruling *ruling, int unit, bool had_targets)
{
    Line reach = {0}, exposure = {0};

    tell_field_of_fire(&ruling->at, unit, &reach);
    if (had_targets && reach.length == 0)
        line_add(&reach, "It has targets where it stands, and from there would have none.");
    tell_exposure(&ruling->at, unit, &exposure);
    foretell(ruling, &reach);
    foretell(ruling, &exposure);
}

void dba_preview_move(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int unit = own_unit(at, command), side = decider(at);

    if (unit == NONE)
        return;
    mark_pace(at, unit, dba_order_of(command).march, preview->marks);

    unsigned held = objectives_claimed(at, side);
    Line reach = {0};

    /* An attack gives up its fire as a matter of course. */
    if (preview->accepted && command->verb != &DBA_ATTACK)
        tell_field_of_fire(at, unit, &reach);
    preview_apply(ruling, command, preview);
    mark_ranges(at, unit, preview->marks);
    if (preview->accepted)
        tell_prospects(ruling, unit, reach.length > 0);
    held &= ~objectives_claimed(at, side);
    for (int i = 0; i < dba_rules(at)->objective_count; i++)
        if (held >> i & 1U)
            line_join(&preview->warning, " ", "This leaves nobody to hold %s.",
                      dba_rules(at)->terrain.places[dba_rules(at)->objective[i].place].name);
}

void dba_preview_fire(Ruling *ruling, const Command *command, Preview *preview)
{
    int unit = own_unit(&ruling->at, command);

    if (unit != NONE)
        mark_ranges(&ruling->at, unit, preview->marks);
    preview_apply(ruling, command, preview);
}

static bool is_under_observed_fire(const Position *at, int target)
{
    EACH_STAND (battery, dba_enemies(at, target))
        if (dba_is_observed(at, battery, target) && could_hit(at, battery, target))
            return true;
    return false;
}

void dba_preview_observe(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    Mentions marks = {0};
    Line news = {0};

    preview_apply(ruling, command, preview);
    if (!preview->accepted || refereeing(at))
        return;
    EACH_STAND (target, dba_army(at, enemy_of(decider(at))))
        mention_if(&marks,
                   dba_deployed(at, target) && dba_troop(at, target) != WIRE &&
                       is_under_observed_fire(at, target),
                   dba_label(at, target));
    mentions_tell(&marks, "The guns could be directed at ", "", "", &news);
    foretell(ruling, &news);
    if (marks.count == 0)
        line_add(&preview->warning, "As things stand, that brings no enemy troops under the guns.");
}

/* D13: the round falls on friend and foe alike. */
void dba_preview_plot(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    Plot plot = {NONE, ARGS(Plotting, command)->aim, NONE, NONE};

    preview->foremost = true;
    if (preview->accepted && !refereeing(at) && dba_take_aim(at, &plot, NULL)) {
        Base square = dba_siege_square(at, plot.aim);
        Line friends = {0};

        draw_footprint(preview->marks, square, (ViewArea){.style = STYLE_BARRAGE});
        EACH_STAND (stand, dba_army(at, decider(at)))
            if (dba_deployed(at, stand) && bases_overlap(square, dba_base(at, stand)))
                line_join(&friends, ", ", "%s", dba_label(at, stand));
        if (friends.length > 0)
            line_add(&preview->warning, "Your own troops are there now: %s.", friends.text);
    }
    preview_apply(ruling, command, preview);
}

void dba_preview_end_moves(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int pips = 0;

    for (int i = 0; i < dba_rules(at)->division_count; i++)
        if (dba_rules(at)->division[i].side == decider(at))
            pips += dba_state(at)->division[i].pips;
    if (pips > 0 && verb_has_choices(at, &DBA_MOVE))
        line_add(&preview->warning, "%d PIP%s would be lost.", pips, plural(pips));
    preview_apply(ruling, command, preview);
}
