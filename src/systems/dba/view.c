/* The position as a picture and as lists. */
#include "systems/dba/rules/facts.h"

#include "board/tabletop/draw.h"
#include "kit/lists.h"

static const Style STYLES[LAND_KINDS] = {
    STYLE_ROUGH, STYLE_CRATERS, STYLE_MARSH,      STYLE_WOOD,   STYLE_TOWN,
    STYLE_HILL,  STYLE_WATER,   STYLE_RIVER,      STYLE_BRIDGE, STYLE_BRIDGE,
    STYLE_ROAD,  STYLE_RAIL,    STYLE_FIELDWORKS, STYLE_TRENCH,
};

static const Symbol SYMBOLS[TROOPS] = {
    [INFANTRY] = SYMBOL_INFANTRY,
    [IRREGULAR] = SYMBOL_IRREGULAR,
    [WARBAND] = SYMBOL_IRREGULAR,
    [GURKHA] = SYMBOL_ASSAULT,
    [STURMTRUPPE] = SYMBOL_ASSAULT,
    [FLAME] = SYMBOL_FLAME,
    [LMG] = SYMBOL_MACHINE_GUN,
    [HMG] = SYMBOL_MACHINE_GUN,
    [MORTAR] = SYMBOL_MORTAR,
    [CAVALRY] = SYMBOL_CAVALRY,
    [COSSACK] = SYMBOL_CAVALRY,
    [DISMOUNTED] = SYMBOL_INFANTRY,
    [CAVALRY_HMG] = SYMBOL_CAVALRY,
    [WAGON_MG] = SYMBOL_MACHINE_GUN,
    [ARMOURED_CAR] = SYMBOL_ARMOURED_CAR,
    [LIGHT_TANK] = SYMBOL_LIGHT_TANK,
    [HEAVY_TANK] = SYMBOL_TANK,
    [FIELD_BATTERY] = SYMBOL_ARTILLERY,
    [HEAVY_BATTERY] = SYMBOL_HEAVY_ARTILLERY,
    [SIEGE_BATTERY] = SYMBOL_HEAVY_ARTILLERY,
    [OBSERVER] = SYMBOL_OBSERVER,
    [HEADQUARTERS] = SYMBOL_HEADQUARTERS,
    [TRANSPORT] = SYMBOL_TRANSPORT,
    [LORRY] = SYMBOL_TRANSPORT,
    [TRAIN] = SYMBOL_TRAIN,
    [AIRCRAFT] = SYMBOL_AIRCRAFT,
    [BALLOON] = SYMBOL_BALLOON,
    [GUNBOAT] = SYMBOL_BOAT,
    [WIRE] = SYMBOL_OBSTACLE,
};

static const char *troop_title(const Position *at, int stand)
{
    return domain_title(at, &DBA_TROOP, dba_troop(at, stand));
}

static bool is_shaken(const Position *at, int stand)
{
    return dba_is_down(at, stand) || dba_is_down_next_turn(at, stand);
}

static const char *shelter_of(const Position *at, int stand)
{
    return dba_stand(at, stand)->troop == SIEGE_BATTERY ? "silenced" : "in bunkers";
}

/* What a player must know of a stand beyond its type and place. */
static void describe(const Position *at, int stand, Line *notes)
{
    const Stand *it = dba_stand(at, stand);
    int passengers = dba_is(at, stand, CARRIERS) ? dba_count_passengers(at, stand) : 0;

    note_if(notes, dba_leader(at, stand) == stand && it->troop != HEADQUARTERS, "command");
    if (it->ground > OPEN && it->carrier == NONE && it->troop != WIRE)
        note_if(notes, it->ground == BROKEN || dba_is(at, stand, DIGGERS),
                it->ground == BROKEN ? "broken ground" : DBA_GROUND.words[it->ground]);
    if (is_shaken(at, stand))
        line_join(notes, ", ", "%s %s turn %d", shelter_of(at, stand),
                  dba_is_down(at, stand) ? "to" : "in", it->down_until);
    note_if(notes, it->duty == OBSERVING, "observing");
    note_if(notes, it->duty == FIGHTING, "fighting");
    note_if(notes, dba_deployed(at, stand) && dba_is_stray(at, stand), "out of command");
    note_if(notes, dba_in_melee(at, stand), "in melee");
    if (it->carrier != NONE)
        line_join(notes, ", ", "aboard %s", dba_label(at, it->carrier));
    if (passengers > 0)
        line_join(notes, ", ", "carrying %d", passengers);
}

static bool has_moved(const Position *at, int stand)
{
    const Step *step = current_step(at);

    return step && step->type == STEP_MOVE && step->side == dba_side(at, stand) &&
           dba_stand(at, stand)->moved == at->state->turn;
}

static void draw_stand(const Position *at, View *view, int stand)
{
    const StandEntry *entry = &dba_rules(at)->stand[stand];
    bool frozen = dba_state(at)->battalion[entry->battalion].frozen;
    Line notes = {0};

    describe(at, stand, &notes);
    note_if(&notes, frozen, "misses a move");
    draw_base(view, dba_base(at, stand),
              (ViewPiece){.id = entry->id,
                          .group = dba_rules(at)->battalion[entry->battalion].id,
                          .name = line_of("%s %s", entry->label, troop_title(at, stand)).text,
                          .label = line_of("%.4s", entry->label).text,
                          .note = notes.text,
                          .side = entry->side,
                          .symbol = SYMBOLS[dba_troop(at, stand)],
                          .plight = is_shaken(at, stand) ? shelter_of(at, stand)
                                    : frozen             ? "misses a move"
                                                         : NULL,
                          .acted = has_moved(at, stand)});
}

static bool is_pending(const Position *at, const Plot *plot)
{
    return plot->battery != NONE && plot->due >= at->state->turn && dba_present(at, plot->battery);
}

/* D13: `withdraw` takes back a battery's latest round, if it was plotted in this step. */
static bool is_latest_round(const Position *at, const Plot *plot)
{
    int last = at->state->turn + dba_figures(at)->siege_delay;

    for (int due = plot->due + 1; due <= last; due++)
        if (dba_find_plot(at, dba_side(at, plot->battery), plot->battery, due) != NONE)
            return false;
    return at->state->turn == 0 || plot->due == last;
}

static void draw_plot(const Position *at, const Plot *plot, View *view)
{
    Line words = line_of("%s's round, turn %d", dba_label(at, plot->battery), plot->due);
    Line aim = {0}, withdraw = {0};

    draw_footprint(view, dba_siege_square(at, plot->aim),
                   (ViewArea){.style = STYLE_PLANNED, .note = words.text});
    value_write(at->world, &(Type)SPOT(&DBA_GOAL), plot->aim, &aim);
    if (is_latest_round(at, plot))
        line_add(&withdraw, "withdraw %s", dba_rules(at)->stand[plot->battery].id);
    view_order(view, &(ViewOrder){words.text, line_of("T%d", plot->due).text,
                                  dba_side(at, plot->battery), NULL, aim.text, withdraw.text});
}

static void draw_table(const Position *at, View *view)
{
    const Rules *rules = dba_rules(at);
    const DbaState *state = dba_state(at);

    draw_terrain(view, &rules->terrain, STYLES);
    for (int i = 0; i < rules->objective_count; i++)
        objective_draw(view, &rules->objective[i], dba_figures(at)->objective_reach,
                       state->holder[i]);
    for (int i = 0; i < SIDES * PLOTS_A_SIDE; i++) {
        const Plot *plot = &state->plot[i];

        if (is_pending(at, plot) && plot->aim != NONE)
            draw_plot(at, plot, view);
    }
    EACH_STAND (stand, dba_everyone(at)) {
        int target = dba_stand(at, stand)->target;

        if (target != NONE)
            draw_polyline(view, (const Point[]){dba_centre(at, stand), dba_centre(at, target)}, 2,
                          (ViewLine){.style = STYLE_ATTACK, .held = HELD_BY + dba_side(at, stand)});
    }
    for (int flying = 0; flying <= 1; flying++)
        EACH_STAND (stand, dba_everyone(at))
            if (dba_deployed(at, stand) && dba_is(at, stand, FLIERS) == flying)
                draw_stand(at, view, stand);
}

static void list_status(const Position *at, View *view)
{
    const Rules *rules = dba_rules(at);

    for (int side = 0; side < SIDES; side++) {
        int pips = 0;
        int lost = 0;

        for (int i = 0; i < rules->division_count; i++) {
            if (rules->division[i].side != side)
                continue;
            pips += dba_state(at)->division[i].pips;
            lost += dba_losses(at, i).lost;
        }
        view_track(view, side, "PIPs", pips);
        view_track(view, side, "Stands lost", lost);
        if (!refereeing(at))
            view_track(view, side, "Objectives", dba_objectives_held(at, side));
    }
    view_list(view, "status", NONE, "How it stands", NULL);
    view_row(view, "Break the enemy, or hold more objectives when turn %d ends.", dba_turns(at));
    for (int i = 0; i < rules->division_count; i++) {
        Losses losses = dba_losses(at, i);

        if (dba_state(at)->division[i].broken)
            view_row(view, "%s is broken.", rules->division[i].title);
        else
            view_row(view, "%s has lost %d of %d stands, and breaks at %d.%s",
                     rules->division[i].title, losses.lost, losses.raised, losses.limit,
                     dba_state(at)->division[i].leaderless ? " It misses its next PIP roll." : "");
    }
    for (int i = 0; i < rules->objective_count; i++) {
        int holder = dba_state(at)->holder[i];
        const char *title = domain_title(at, &DBA_OBJECTIVE, i);

        if (!dba_is_objective(at, i))
            continue;
        if (refereeing(at) && holder != NONE)
            view_row(view, "To be held: %s, last known to be the %s'.", title,
                     side_title(at->world, holder));
        else if (refereeing(at))
            view_row(view, "To be held: %s.", title);
        else
            view_row(view, "%s: held by %s%s.", title, holder == NONE ? "nobody" : "the ",
                     holder == NONE ? "" : side_title(at->world, holder));
    }
}

/* Where the stand is, to a tenth of an inch. Nobody has told the referee that. */
static void add_place(const Position *at, Line *line, const char *opening, int stand)
{
    Point point = dba_centre(at, stand);

    if (!refereeing(at))
        line_add(line, "%s%s,%s", opening, dba_inches((point.x + 5) / 10 * 10).text,
                 dba_inches((point.y + 5) / 10 * 10).text);
}

static Line figure(int hundredths)
{
    return line_of("%s", hundredths == 0 ? "-" : dba_inches(hundredths).text);
}

CELL(cell_troop, "%s", troop_title(at, member))
CELL(cell_move, "%s", figure(dba_profile(at, member)->move).text)
CELL(cell_range, "%s",
     figure(dba_is_siege_gun(at, member) ? 0 : dba_profile(at, member)->range).text)
CELL(cell_fire, "%s", figure(INCH *dba_profile(at, member)->fire).text)
CELL(cell_close, "%s", figure(INCH *dba_profile(at, member)->close).text)

static void cell_notes(const Row *row, Line *cell)
{
    add_place(row->at, cell, "", row->member);
    describe(row->at, row->member, cell);
}

static const Column ROSTER[] = {
    {"Id", cell_title},  {"Unit", cell_troop},  {"Move", cell_move},   {"Range", cell_range},
    {"Fire", cell_fire}, {"Close", cell_close}, {"Notes", cell_notes}, {0}};

static void list_roster(const Position *at, int viewer, View *view, int side)
{
    const Rules *rules = dba_rules(at);
    List list = list_start(view, at, viewer, &DBA_STAND, ROSTER, "roster", side,
                           side_title(at->world, side));

    for (int i = 0; i < rules->battalion_count; i++) {
        int present = dba_all_where(at, rules->battalion[i].stands, dba_present, NULL);

        if (rules->battalion[i].side != side || present == 0)
            continue;
        view_row(view, "%s\t%s\t\t\t\t\t%d stand%s%s", rules->battalion[i].id,
                 dba_battalion_name(at, i), present, plural(present),
                 dba_state(at)->battalion[i].frozen ? ", misses a move" : "");
        EACH_STAND (stand, rules->battalion[i].stands)
            if (dba_is_manned(at, stand))
                list_add(&list, stand);
    }
}

/* What cannot happen goes without saying. */
static void add_odds(int throws, const char *verb, Line *out)
{
    if (throws > 0)
        line_join(out, ", ", "%d%% to %s", (100 * throws + THROWS / 2) / THROWS, verb);
}

static void list_orders(const Position *at, int viewer, View *view)
{
    const Charts *charts = &dba_rules(at)->charts;

    view_list(view, "orders", NONE, "Orders not yet carried out", NULL);
    EACH_STAND (stand, dba_everyone(at)) {
        Combat volley = dba_volley_at(at, stand);

        if (volley.party[0].lead == NONE)
            continue;

        Chances chances = dba_chances(at->world, &volley);
        Line shooters = {0}, odds = {0};

        EACH_STAND (shooter, dba_enemies(at, stand))
            if (dba_stand(at, shooter)->target == stand)
                line_add(&shooters, "%s ", dba_label(at, shooter));
        add_odds(chances.destroyed[1], dba_troop(at, stand) == WIRE ? "clear" : "destroy", &odds);
        add_odds(chances.shaken[1], "drive back", &odds);
        view_row(view, "%sat %s (%s): %+d v %+d, %s.", shooters.text, dba_label(at, stand),
                 troop_title(at, stand), dba_strength(charts, &volley, 0),
                 dba_strength(charts, &volley, 1),
                 odds.length > 0 ? odds.text : "no chance of harm");
    }
    for (int i = 0; i < SIDES * PLOTS_A_SIDE; i++) {
        const Plot *plot = &dba_state(at)->plot[i];

        if (is_pending(at, plot))
            view_row(view, "%s: a round on %s in turn %d.", dba_label(at, plot->battery),
                     (plot->note != NONE ? line_of_value(at, (Type)TEXT, plot->note)
                                         : line_of_value(at, (Type)SPOT(&DBA_GOAL), plot->aim))
                         .text,
                     plot->due);
    }
    EACH_STAND (stand, dba_everyone(at))
        if (dba_is_siege_gun(at, stand) && may_see(viewer, only(dba_side(at, stand))))
            view_row(view, "%s has %d of its rounds still to plot.", dba_label(at, stand),
                     dba_rounds_left(at, stand));
}

static void list_pending(const Position *at, View *view)
{
    const Rules *rules = dba_rules(at);
    const Step *step = current_step(at);
    bool moving = step && (step->type == STEP_MOVE || step->type == STEP_ORDERS);
    bool firing = step && step->type == STEP_FIRE_REPORTS;

    view_list(view, "pending", NONE, moving ? "Yet to move" : "Yet to report", NULL);
    for (int i = 0; step && i < rules->battalion_count; i++) {
        bool deferred = dba_state(at)->battalion[i].deferred;
        Line stands = {0};

        EACH_STAND (stand, rules->battalion[i].stands)
            if ((moving && dba_side(at, stand) == step->side && dba_is_mobile(at, stand)) ||
                (firing && dba_side(at, stand) == ARGS(Reports, step)->side &&
                 dba_yet_to_fire(at, stand)))
                line_add(&stands, " %s", dba_label(at, stand));
        if (stands.length || deferred)
            view_row(view, "%s:%s%s", domain_title(at, &DBA_BATTALION, i), stands.text,
                     deferred ? " (put off)" : "");
    }
}

static void list_packup(const Position *at, View *view)
{
    const Rules *rules = dba_rules(at);

    view_list(view, "packup", NONE, "To set the table up again", NULL);
    if (refereeing(at))
        view_row(view, "Photograph the table: the rosters keep all but where each stand is.");
    for (int i = 0; i < rules->battalion_count; i++) {
        Line lost = {0};
        Line wire = {0};

        EACH_STAND (stand, rules->battalion[i].stands) {
            if (dba_stand(at, stand)->status == LOST)
                line_add(&lost, " %s", dba_label(at, stand));
            if (!dba_present(at, stand) || dba_troop(at, stand) != WIRE)
                continue;
            line_add(&wire, " %s", dba_label(at, stand));
            add_place(at, &wire, " at ", stand);
        }
        if (lost.length)
            view_row(view, "%s, off the table:%s", domain_title(at, &DBA_BATTALION, i), lost.text);
        if (wire.length)
            view_row(view, "Wire still standing:%s", wire.text);
    }
}

void dba_view(const Position *at, int viewer, View *view)
{
    if (!refereeing(at))
        draw_table(at, view);
    view_last_turn(view, at->state->turn >= dba_turns(at), "T%d", dba_turns(at));
    list_status(at, view);
    for (int side = 0; side < SIDES; side++)
        list_roster(at, viewer, view, side);
    list_orders(at, viewer, view);
    list_pending(at, view);
    list_packup(at, view);
}
