/* The dated events (SH13). */
#include "systems/despair/rules/facts.h"

const Outcome *despair_roll_event(Ruling *ruling, int index)
{
    const DatedEvent *event = &rules_of(&ruling->at)->events[index];
    int face = roll(ruling, CHARTS, 1, DIE, "the event \"%s\"", event->title);

    emit_text(ruling, EVERYONE, EVENT_WHY, "SH13", "%s: d6 = %d.", event->title, face);
    return &event->outcome[face - 1];
}

static void add_effect(Line *line, int change, const char *what)
{
    if (change != 0)
        line_join(line, ", ", "%+d %s", change, what);
}

static void tell_event(Ruling *ruling, const DatedEvent *event, const Outcome *outcome)
{
    Line effects = {0};

    add_effect(&effects, outcome->manpower, "CV");
    add_effect(&effects, outcome->economy, "economy");
    add_effect(&effects, outcome->artillery, "artillery");
    add_effect(&effects, outcome->counters, "in tank counters");
    if (event->side == pool_side(&ruling->at))
        add_effect(&effects, outcome->zeal, "to posture rolls");
    if (outcome->attack_limit < STOCK_LIMIT)
        line_join(&effects, ", ", "at most %d attack%s a phase", outcome->attack_limit,
                  plural(outcome->attack_limit));
    emit_text(ruling, EVERYONE, "event", "SH13", "%s. %s (%s: %s.)", event->title, outcome->text,
              side_title(ruling->at.world, event->side),
              effects.length > 0 ? effects.text : "no effect");
}

/* A planned withdrawal. Blocks go back into reserve, and are deployed with the turn's manpower. */
static void give_up(Ruling *ruling, int hex, int side)
{
    Despair *game = game_in(ruling);
    const Hex *ground = &game->hex[hex];

    if (ground->holder != side || !ground->contested)
        return;
    if (side == blocks_side(&ruling->at)) {
        game->army[side].manpower = min_int(game->army[side].manpower + cv_in(ground), ARMY_LIMIT);
        despair_place(ruling, hex, INFANTRY, -ground->cv[INFANTRY]);
        despair_place(ruling, hex, CAVALRY, -ground->cv[CAVALRY]);
    }
    EMIT(ruling, EVERYONE, "control", "SH13", "The {side} give up {hex}.", side, hex);
    despair_take(ruling, hex, enemy_of(side));
    despair_survey(ruling);
}

static void befall(Ruling *ruling, int index)
{
    const DatedEvent *event = &rules_of(&ruling->at)->events[index];
    const Outcome *outcome = despair_roll_event(ruling, index);
    Army *army = &game_in(ruling)->army[event->side];

    if (listening(ruling))
        tell_event(ruling, event, outcome);
    if (despair_hand_over(ruling, event->side, outcome))
        return;
    army->manpower = clamp_int(army->manpower + outcome->manpower, 0, ARMY_LIMIT);
    army->economy = clamp_int(army->economy + outcome->economy, 0, STOCK_LIMIT);
    army->stock[ARTILLERY] = clamp_int(army->stock[ARTILLERY] + outcome->artillery, 0, STOCK_LIMIT);
    army->artillery_ready = army->stock[ARTILLERY];
    army->counters = clamp_int(army->counters + outcome->counters, 0, STOCK_LIMIT);
    army->zeal = clamp_int(army->zeal + outcome->zeal, -STOCK_LIMIT, STOCK_LIMIT);
    army->attack_limit = min_int(army->attack_limit, outcome->attack_limit);
    for (int i = 0; i < event->gives_up_count; i++)
        give_up(ruling, event->gives_up[i], event->side);
}

void despair_event(Ruling *ruling, const Step *step)
{
    const Rules *rules = rules_of(&ruling->at);

    (void)step;
    if (!game_of(&ruling->at)->events || ruling->state->turn < rules->events_from)
        return;
    for (int event = 0; event < rules->event_count; event++)
        if (rules->events[event].turn == ruling->state->turn)
            befall(ruling, event);
}
