/* What a dry run cannot show of an order: reach, range and arc, and what it would waste. */
#include "systems/battles/orders/orders.h"

#include "board/tabletop/draw.h"
#include "core/engine/preview.h"
#include "kit/lists.h"
#include "kit/mentions.h"

/* G8: the guess puts the hidden enemy somewhere, but a dry run must not meet him there. */
void battles_preview_unopposed(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;

    EACH_BODY (enemy, at, enemy_of(decider(at)))
        if (body_at(at, enemy)->hidden)
            battles_strike_off(ruling, enemy);
    preview_apply(ruling, command, preview);
}

static void mark_reach(const Position *at, int unit, Act act, View *marks)
{
    Base outline = outline_of(at, unit);

    if (act == ACT_MOVE || act == ACT_ATTACK)
        draw_reach(marks, (Base){outline.front}, ALL_ROUND, battles_pace(at, unit).good,
                   STYLE_ROUTE);
    else if (act == ACT_FIRE)
        draw_reach(marks, outline, ALL_ROUND, min_int(battles_sight(at, OPEN), LONGEST_RANGE),
                   STYLE_ATTACK);
    else if (act == ACT_MORTAR)
        draw_reach(marks, outline, ALL_ROUND, figures_of(at)->indirect_range, STYLE_ATTACK);
}

void battles_preview_action(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    int unit = ARGS(Action, command)->unit;
    Act act = *(const Act *)command->verb->data;

    preview->foremost = act == ACT_FIRE || (act == ACT_FORM && at_night(at));
    if (refereeing(at)) {
        preview_apply(ruling, command, preview);
        return;
    }
    if (is_given(unit) && battles_fits_own_body(at, unit) && body_at(at, unit)->placed)
        mark_reach(at, unit, act, preview->marks);
    battles_preview_unopposed(ruling, command, preview);
}

/* G17, G18: a barrage is called only on what is in sight, and falls on both sides alike. */
void battles_preview_barrage(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;

    EACH_BODY (unit, at, decider(at))
        if (command->verb == &BATTLES_SHELL && !preview->accepted && body_at(at, unit)->placed)
            draw_circle(preview->marks,
                        (Circle){outline_of(at, unit).front, battles_sight(at, OPEN)},
                        (ViewArea){.style = STYLE_ATTACK});
    if (!preview->accepted)
        return;

    int spot = command->arg[verb_arg_with(command->verb, ARG_TARGET)];
    Circle template = battles_template(at, battles_aim_for(at, spot));
    Line friends = {0};

    draw_circle(preview->marks, template, (ViewArea){.style = STYLE_BARRAGE});
    EACH_BODY (unit, at, decider(at))
        if (command->verb != &BATTLES_REGISTER && base_meets_circle(outline_of(at, unit), template))
            line_join(&friends, ", ", "%s", title_of(at, unit));
    if (friends.length > 0)
        line_add(&preview->warning, "This would fall on your own %s, unless they move.",
                 friends.text);
    preview_apply(ruling, command, preview);
}

void battles_preview_reserve(Ruling *ruling, const Command *command, Preview *preview)
{
    if (preview->accepted && !refereeing(&ruling->at))
        line_add(&preview->warning, "This takes %s off the table, to be deployed afresh.",
                 title_of(&ruling->at, ARGS(Action, command)->unit));
    preview_apply(ruling, command, preview);
}

static void warn_of_idlers(const Position *at, Line *warning)
{
    int units[CHOICES_LIMIT];
    Mentions firers = {0}, marchers = {0};
    Bodies pending = {0};

    for (int i = 0, count = verb_chosen_values(at, &BATTLES_FIRE, ARG_PIECE, units); i < count; i++)
        mention(&firers, title_of(at, units[i]));
    if (verb_has_choices(at, &BATTLES_CONTINUE))
        battles_pending(at, &pending);
    EACH (unit, pending)
        mention_if(&marchers, body_at(at, unit)->goal != NONE, title_of(at, unit));
    mentions_tell(&firers, "", " could still fire", " could still fire", warning);
    mentions_tell(&marchers, "", " would halt on the march", " would halt on the march", warning);
}

void battles_preview_done(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    const Army *army = &battle_at(at)->army[own_side(at)];

    warn_of_idlers(at, &preview->warning);
    if (at_dawn(at) && army->bought == 0 && verb_has_choices(at, &BATTLES_ACTIVATE))
        line_add(&preview->warning, "Nothing is activated, so nothing may approach the enemy.");
    preview_apply(ruling, command, preview);
}
