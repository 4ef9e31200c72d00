/* The position as one side knows it: the table, the tracks and the lists. */
#include "systems/battles/rules/facts.h"

#include "board/tabletop/draw.h"
#include "kit/lists.h"

static const Style STYLES[] = {
    [TOWN] = STYLE_TOWN,   [WOOD] = STYLE_WOOD,     [HILL] = STYLE_HILL, [MARSH] = STYLE_MARSH,
    [WATER] = STYLE_WATER, [BRIDGE] = STYLE_BRIDGE, [ROAD] = STYLE_ROAD, [TRACK] = STYLE_TRACK,
    [RAIL] = STYLE_RAIL,   [ZONE] = STYLE_SUPPLY,
};

/* On a real table the player must know every name, to `spot` it. */
static bool knows_every_name(const Position *at, int viewer, int side)
{
    return refereeing(at) || may_see(viewer, only(side));
}

/* G8: an enemy battalion is on the roster while it is revealed, or has losses. */
static bool is_on_roster(const Position *at, int viewer, int side, int battalion)
{
    return battalion_at(at, battalion)->listed && side_of(at, battalion) == side &&
           (knows_every_name(at, viewer, side) || !body_at(at, battalion)->hidden ||
            battles_members(at, battalion, true).count > 0);
}

static Symbol symbol_of(const Stand *stand)
{
    static const Symbol ARMS[] = {SYMBOL_INFANTRY,     SYMBOL_ASSAULT,      SYMBOL_TANK,
                                  SYMBOL_ANTI_TANK,    SYMBOL_ARTILLERY,    SYMBOL_MORTAR,
                                  SYMBOL_HEADQUARTERS, SYMBOL_HEADQUARTERS, SYMBOL_DEPOT};

    if (stand->arm == ARM_ARMOUR && stand->mobility == WHEELED)
        return SYMBOL_ARMOURED_CAR;
    if (stand->arm == ARM_ARMOUR && stand->armour == LIGHT)
        return SYMBOL_LIGHT_TANK;
    return is_infantry(stand) && is_riding(stand) ? SYMBOL_MOTORISED : ARMS[stand->arm];
}

static void add_stand_state(const Stand *stand, Line *out)
{
    note_if(out, stand->lost, "lost");
    note_if(out, stand->suppressed, "suppressed");
    note_if(out, stand->apart, "apart");
    note_if(out, stand->afoot && !stand->lost, "dismounted");
    note_if(out, stand->unlimbered, "unlimbered");
    note_if(out, stand->beneath, "under a barrage");
}

static void add_battalion_state(const Position *at, int unit, Line *out)
{
    const Battalion *battalion = parent_at(at, unit);

    note_if(out, body_at(at, unit)->placed && !battles_is_post(at, unit),
            BATTLES_FORMATION.words[body_at(at, unit)->formation]);
    note_if(out, battalion->activated, "activated");
    note_if(out, battalion->broken && battalion->arrived, "failed morale");
    note_if(out, body_at(at, body_of(at, unit))->foe != NONE, "in melee");
    note_if(out, battalion->owed > 0, "owes an action");
}

static void draw_stand(const Position *at, View *view, int unit)
{
    const Entry *entries = rules_of(at)->entries;
    const Stand *stand = stand_at(at, unit);
    int body = body_of(at, unit);
    int group = parent_at(at, unit)->group;
    Line note = line_of("%s ", entries[unit].id);

    battles_describe_stand(at, unit, &note);
    add_battalion_state(at, unit, &note);
    add_stand_state(stand, &note);
    draw_base(view, outline_of(at, unit),
              (ViewPiece){.id = entries[body].id,
                          .group = group == NONE ? NULL : entries[group].id,
                          .name = title_of(at, body),
                          .label = entries[stand->battalion].label,
                          .note = note.text,
                          .side = side_of(at, unit),
                          .symbol = symbol_of(stand),
                          .plight = stand->suppressed ? "suppressed" : NULL,
                          .hidden = body_at(at, unit)->hidden,
                          .acted = stand->spent && side_of(at, unit) == decider(at)});
}

static void draw_fire(const Position *at, View *view, const int *aims, int count, ViewArea area)
{
    for (int i = 0; i < count; i++)
        if (aims[i] != NONE)
            draw_circle(view, battles_template(at, aims[i]), area);
}

static void draw_table(const Position *at, View *view)
{
    const Rules *rules = rules_of(at);

    draw_terrain(view, &rules->terrain, STYLES);
    for (int i = 0; i < rules->objective_count; i++) {
        const Objective *objective = &rules->objectives[i];

        draw_circle(view, (Circle){objective->at, INCH},
                    (ViewArea){.style = STYLE_OBJECTIVE,
                               .worth = battles_worth(at, i),
                               .note = objective->name,
                               .held = held_by(holder_at(at, i))});
    }
    for (int side = 0; side < SIDES; side++) {
        const Army *army = &battle_at(at)->army[side];
        ViewArea area = {.style = STYLE_PLANNED, .held = HELD_BY + side, .note = "registered"};

        draw_fire(at, view, army->registered, REGISTERED_LIMIT, area);
        area.note = "barrage to come";
        draw_fire(at, view, army->mission_aim, MISSIONS_LIMIT, area);
        draw_fire(at, view, army->falling, TEMPLATES_LIMIT,
                  (ViewArea){.style = STYLE_BARRAGE, .held = area.held});
    }
    EACH_STAND (unit, at)
        if (body_at(at, unit)->placed)
            draw_stand(at, view, unit);
}

static void show_last_turn(const Position *at, View *view)
{
    const Battle *battle = battle_at(at);
    int days = battles_days(at, 0), turns = turns_a_day(at);

    view_last_turn(view, battle->day >= days && battle->hour >= turns, "D%d T%d", days, turns);
}

static void show_status(const Position *at, View *view)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_at(at);
    bool decided = false;

    view_track_text(view, NONE, "Day", "%d of %d", battle->day, battles_days(at, 0));
    if (at_dawn(at) || at_night(at))
        view_track_text(view, NONE, "Turn", "%s", at_dawn(at) ? "dawn" : "night");
    else
        view_track_text(view, NONE, "Turn", "%d of %d", battle->hour, turns_a_day(at));
    view_track_text(view, NONE, "Weather", "%s, sight %g", BATTLES_WEATHER.words[battle->weather],
                    inches(battles_sight(at, OPEN)));
    view_list(view, "status", NONE, "How the battle is won", NULL);
    for (int i = 0; i < rules->verdict_count; i++) {
        Line text = {0};

        battles_add_verdict(at, &rules->verdicts[i], &text);
        view_row(view, "%s", text.text);
        decided |= rules->verdicts[i].near == NONE && rules->verdicts[i].holds == NONE;
    }
    if (!decided)
        view_row(view,
                 "The higher score at the end wins: objectives, and %d for each enemy stand lost.",
                 rules->kill_worth);
    EACH_OBJECTIVE (i, at) {
        Line text = line_of("%s", objective_title(at, i));

        if (!decided)
            line_add(&text, " (%d)", battles_worth(at, i));
        view_row(view, "%s: %s.", text.text,
                 holder_at(at, i) == NONE ? "nobody's" : side_title(at->world, holder_at(at, i)));
    }
    for (int side = 0; side < SIDES; side++) {
        view_track(view, side, "Stands", battles_strength(at, side));
        view_track(view, side, "Activation points", battle->army[side].points);
        view_track(view, side, "Rounds", battle->army[side].rounds);
        view_track(view, side, "Air missions", battle->army[side].air);
        view_track_text(view, side, "Supply", "%s",
                        BATTLES_SUPPLY.words[battles_supply_grade(at, side)]);
        if (!decided)
            view_track(view, side, "Score", battles_score(at, side));
    }
}

static void add_station(const Position *at, int viewer, int unit, Line *out)
{
    const Entry *entry = &rules_of(at)->entries[unit];
    const Battalion *battalion = battalion_at(at, unit);

    if (!battalion->arms)
        line_add(out, "wiped out");
    else if (!battalion->arrived && battalion->broken)
        line_add(out, "overrun");
    else if (!battalion->arrived && may_see(viewer, only(side_of(at, unit))))
        line_add(out, due_hour(at, unit) ? "due day %d turn %d" : "due day %d", due_day(at, unit),
                 due_hour(at, unit));
    else if (!body_at(at, unit)->placed)
        line_add(out, may_see(viewer, only(side_of(at, unit))) ? "reserve" : "unseen");
    else if (refereeing(at))
        line_add(out, "%s", names_text(at->world->names, battalion->whereabouts));
    else
        value_show(at, &(Type)SPOT(&BATTLES_PLACE), rough_spot(anchor_of(at, unit)), out);
    note_if(out, body_at(at, unit)->placed && body_at(at, unit)->hidden, "hidden");

    /* On a real table, nothing else tells the player where to set it up. */
    if (refereeing(at) && may_see(viewer, only(side_of(at, unit))) && entry->gate != NONE &&
        (!battalion->deployed || is_stationed(at, unit)) && battalion->arms &&
        body_at(at, unit)->hidden)
        line_add(out, ", starts at %s",
                 line_of_value(at, (Type)SPOT(&BATTLES_PLACE), entry->gate).text);
}

/* "3 SMG, 1 anti-tank" */
static void cell_composition(const Row *row, Line *cell)
{
    const Position *at = row->at;
    Stands stands = battles_members(at, row->member, false);

    for (int i = 0, run = 1; i < stands.count; i++, run++) {
        const Stand *stand = stand_at(at, stands.unit[i]);
        const Stand *next = i + 1 < stands.count ? stand_at(at, stands.unit[i + 1]) : NULL;

        if (next && next->arm == stand->arm && next->mobility == stand->mobility &&
            next->gun == stand->gun && next->armour == stand->armour)
            continue;
        line_join(cell, ", ", "%d ", run);
        battles_describe_stand(at, stands.unit[i], cell);
        run = 0;
    }
}

static void cell_battalion_state(const Row *row, Line *cell)
{
    const Position *at = row->at;
    Stands stands = battles_members(at, row->member, false);
    int lost = battles_members(at, row->member, true).count;

    add_station(at, row->viewer, row->member, cell);
    add_battalion_state(at, row->member, cell);
    if (battles_suppressed(at, &stands) > 0)
        line_add(cell, ", %d suppressed", battles_suppressed(at, &stands));
    if (lost > 0)
        line_add(cell, ", %d lost (%d today)", lost, battalion_at(at, row->member)->fallen);
}

static const Column ROSTER[] = {{"Id", cell_id},
                                {"Name", cell_title},
                                {"Morale", .field = "battalion.morale"},
                                {"Stands", cell_composition},
                                {"State", cell_battalion_state},
                                {0}};

static void show_roster(const Position *at, int viewer, View *view, int side)
{
    const Rules *rules = rules_of(at);
    bool whole = knows_every_name(at, viewer, side);
    List list = list_start(view, at, viewer, &BATTLES_UNIT, ROSTER, "roster", side,
                           whole ? "Order of battle" : "Order of battle, so far as seen");

    for (int group = rules->first_group; group <= rules->unit_count; group++) {
        bool loose = group == rules->unit_count;
        bool headed = false;

        EACH_BATTALION (unit, at) {
            if (!is_on_roster(at, viewer, side, unit) ||
                battalion_at(at, unit)->group != (loose ? NONE : group))
                continue;
            if (!headed)
                view_row(view, "%s\t%s:\t\t\t", loose ? "" : rules->entries[group].id,
                         loose ? "Under the division" : title_of(at, group));
            headed = true;
            list_add(&list, unit);
        }
    }
    view_list(view, "stands", side, "Stands", "Id|With|Kind|State");
    EACH_STAND (unit, at) {
        Line kind = {0}, state = {0};

        if (side_of(at, unit) != side || battles_is_post(at, unit) ||
            !(stand_at(at, unit)->apart || is_on_roster(at, viewer, side, parent_of(at, unit))))
            continue;
        battles_describe_stand(at, unit, &kind);
        add_stand_state(stand_at(at, unit), &state);
        view_row(view, "%s\t%s\t%s\t%s", rules->entries[unit].id,
                 rules->entries[parent_of(at, unit)].id, kind.text, state.text);
    }
}

static Line aim_words(const Position *at, int aim)
{
    Line words = {0};

    battles_add_aim(at, aim, &words);
    return words;
}

/* G17: a planned barrage is fixed once dawn is past. */
static void draw_mission(const Position *at, View *view, int side, int mission)
{
    const Army *army = &battle_at(at)->army[side];
    int aim = army->mission_aim[mission], hour = army->mission_hour[mission];
    Line words = line_of("Barrage on %s, turn %d", aim_words(at, aim).text, hour);
    Line to = {0}, withdraw = {0};

    if (!refereeing(at))
        value_write(at->world, &(Type)SPOT(&BATTLES_PLACE), aim, &to);
    if (army->mission[mission] != PLANNED || at_dawn(at))
        line_add(&withdraw, "withdraw %d", mission + 1);
    view_order(view, &(ViewOrder){words.text, line_of("T%d", hour).text, side, NULL, to.text,
                                  withdraw.text});
}

static void draw_orders(const Position *at, View *view, int side)
{
    const Army *army = &battle_at(at)->army[side];

    for (int i = 0; i < MISSIONS_LIMIT; i++)
        if (army->mission[i] != NO_BARRAGE)
            draw_mission(at, view, side, i);
    for (int i = 0; i < STRIKES_LIMIT && army->strikes[i] != NONE; i++)
        view_order(view,
                   &(ViewOrder){line_of("Air strike on %s", title_of(at, army->strikes[i])).text,
                                "air", side,
                                .to = rules_of(at)->entries[body_of(at, army->strikes[i])].id});
}

static void show_orders(const Position *at, View *view, int side)
{
    const Army *army = &battle_at(at)->army[side];

    view_list(view, "orders", side, "Fire plan and marches", NULL);
    for (int i = 0; i < MISSIONS_LIMIT; i++) {
        if (army->mission[i] == NO_BARRAGE)
            continue;

        int first = army->mission_hour[i], last = first + army->mission_rounds[i] - 1;
        Line when =
            last > first ? line_of("turns %d to %d", first, last) : line_of("turn %d", first);

        view_row(view, "Barrage %d, %s: %s, %s.", i + 1, BATTLES_BARRAGE.words[army->mission[i]],
                 aim_words(at, army->mission_aim[i]).text, when.text);
    }
    for (int i = 0; i < REGISTERED_LIMIT && army->registered[i] != NONE; i++)
        view_row(view, "Registered: %s.", aim_words(at, army->registered[i]).text);
    for (int i = 0; i < STRIKES_LIMIT && army->strikes[i] != NONE; i++)
        view_row(view, "Air strike on %s.", title_of(at, army->strikes[i]));
    for (int unit = 0; unit < rules_of(at)->first_group; unit++)
        if (side_of(at, unit) == side && body_at(at, unit)->goal != NONE)
            view_row(view, "%s %s bound for %s.", title_of(at, unit), is_or_are(at, unit),
                     line_of_value(at, (Type)SPOT(&BATTLES_PLACE), body_at(at, unit)->goal).text);
}

static void show_pending(const Position *at, int viewer, View *view)
{
    Bodies pending = {0};

    if (viewer == REFEREE || viewer == decider(at))
        battles_pending(at, &pending);
    view_list(view, "pending", NONE, "Yet to act", "Id|Name|Actions|Moves|State");
    EACH (unit, pending) {
        Pace pace = battles_pace(at, unit);
        Line state = {0}, moves = line_of("%g, bad %g", inches(pace.good), inches(pace.bad));

        if (pace.paved > 0)
            line_add(&moves, ", road %g", inches(pace.paved));
        add_battalion_state(at, unit, &state);
        note_if(&state, parent_at(at, unit)->deferred, "deferred");
        view_row(view, "%s\t%s\t%d\t%s\t%s", rules_of(at)->entries[unit].id, title_of(at, unit),
                 parent_at(at, unit)->actions, moves.text, state.text);
    }
}

static void show_packup(const Position *at, View *view)
{
    const Battle *battle = battle_at(at);

    view_list(view, "packup", NONE, "To set the table up again", NULL);
    if (refereeing(at))
        view_row(view, "Note or photograph where each revealed stand is, and its facing. `stands` "
                       "lists the markers.");
    if (!at_dawn(at) && !at_night(at))
        view_row(view, "The %s move first today.", side_title(at->world, battle->first));
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < TEMPLATES_LIMIT && battle->army[side].falling[i] != NONE; i++)
            view_row(view, "A template of the %s lies on %s.", side_title(at->world, side),
                     aim_words(at, battle->army[side].falling[i]).text);
}

void battles_view(const Position *at, int viewer, View *view)
{
    if (!refereeing(at))
        draw_table(at, view);
    show_last_turn(at, view);
    show_status(at, view);
    for (int side = 0; side < SIDES; side++) {
        show_roster(at, viewer, view, side);
        if (may_see(viewer, only(side)))
            show_orders(at, view, side);
        if (viewer == side || (viewer == REFEREE && !refereeing(at)))
            draw_orders(at, view, side);
    }
    show_pending(at, viewer, view);
    show_packup(at, view);
}
