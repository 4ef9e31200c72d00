/* The picture of a position: the map, the counters, the tracks and the lists. */
#include "board/hex/hex_draw.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

static const char *word(const Position *at, const Domain *domain, int member)
{
    return domain_id(at->world, domain, member);
}

/* A roster has room only for the letter. */
static const char *const MARK_LETTERS[] = {[MARK_T] = "marked T", [MARK_A] = "marked A"};
static const char *const MARK_MEANINGS[] = {
    [MARK_T] = "colonial (T): may break when first assaulted",
    [MARK_A] = "V Reserve (A): may break in its first fight"};

static Line condition_of(const Unit *unit, const char *const *marks)
{
    Line notes = {0};

    note_if(&notes, unit->demoralized, "demoralized");
    note_if(&notes, unit->decimated, "decimated");
    note_if(&notes, unit->mark == MARK_T, marks[MARK_T]);
    note_if(&notes, unit->mark == MARK_A, marks[MARK_A]);
    note_if(&notes, unit->pledged, "counterattacking");
    note_if(&notes, unit->balked && !unit->moved, "ordered to stand");
    note_if(&notes, unit->moved, "moved");
    note_if(&notes, unit->fired != NOT_FIRED, "fired");
    note_if(&notes, unit->fought, "assaulted");
    note_if(&notes, unit->points > 0, "breaking through");
    return notes;
}

static void draw_hex(const Position *at, int hex, View *view)
{
    static const Style styles[TERRAINS] = {STYLE_CLEAR,   STYLE_MARSH, STYLE_WOOD, STYLE_HILL,
                                           STYLE_VILLAGE, STYLE_FORT,  STYLE_TOWN};
    const Rules *rules = rules_of(at);
    const Site *place = &rules->map.sites[hex];
    Line note = line_of("costs %d, defence x", going_at(at, hex)->cost);

    line_add_inches(&note, going_at(at, hex)->defence);
    line_add(&note, ", holds %d", going_at(at, hex)->stack);
    if (verdun_factors_laid(at, hex) > 0)
        line_add(&note, "; %d factors laid on it", verdun_factors_laid(at, hex));

    draw_hex_area(view, &rules->map.grid, hex,
                  (ViewArea){.id = place->id,
                             .name = place->name,
                             .style = styles[place->terrain],
                             .held = held_by(ground_of(at, hex)->holder),
                             .worth = place->terrain == FORT ? verdun_fort_points(at, 0) : 0,
                             .note = note.text});
}

/* The Meuse runs down the west edge. */
static void draw_river(const Position *at, View *view)
{
    const HexGrid *grid = &rules_of(at)->map.grid;
    Point points[2 * HEXES_LIMIT + 1];
    Point corners[HEX_DIRECTIONS];
    int count = 0;

    for (int row = 0; row < grid->rows; row++) {
        hex_corners(grid, hex_at(grid, 0, row), corners);
        if (row == 0)
            points[count++] = corners[HEX_N];
        points[count++] = corners[HEX_NW];
        points[count++] = corners[HEX_SW];
    }
    view_line(view, &(ViewLine){.id = "meuse",
                                .name = "Meuse",
                                .style = STYLE_RIVER,
                                .points = points,
                                .point_count = count,
                                .width = 16});
}

/* The like units of a stack take their orders through the first of them. */
static int leader_of(const Position *at, const Survey *survey, const Unit *unit)
{
    EACH_IN_HEX (i, survey, unit->hex)
        if (verdun_alike(unit, unit_of(at, i)) && unit_of(at, i)->target == unit->target)
            return i;
    return NONE;
}

/* A battalion that has moved may still assault, and one that has won a rout may move again. */
static bool is_spent(const Position *at, const Unit *unit)
{
    if (unit->arm != BATTALION)
        return unit->moved || unit->fired != NOT_FIRED || unit->target != NONE;
    return unit->points == 0 && (unit->fought || (unit->moved && at_step(at, STEP_MOVE)));
}

static void draw_unit(const Position *at, const Survey *survey, int index, View *view)
{
    static const Symbol symbols[ARMS] = {SYMBOL_INFANTRY, SYMBOL_ARTILLERY, SYMBOL_HEAVY_ARTILLERY};
    const Rules *rules = rules_of(at);
    const Unit *unit = unit_of(at, index);
    Line label =
        line_of("%d%s", unit->arm == BATTALION ? strength_of(at, unit) : firepower_of(at, unit),
                unit->mark == MARK_T   ? "T"
                : unit->mark == MARK_A ? "A"
                                       : "");
    Line note = condition_of(unit, MARK_MEANINGS);

    if (unit->arm != BATTALION)
        line_join(&note, ", ", "firepower %d", firepower_of(at, unit));
    view_piece(view, &(ViewPiece){.id = rules->units[index].id,
                                  .group = word(at, &VERDUN_UNITS, leader_of(at, survey, unit)),
                                  .name = rules->units[index].title,
                                  .label = label.text,
                                  .note = note.text,
                                  .side = unit->side,
                                  .symbol = symbols[unit->arm],
                                  .area = rules->map.sites[unit->hex].id,
                                  .strength = strength_of(at, unit),
                                  .plight = unit->demoralized ? "demoralized" : NULL,
                                  .acted = is_spent(at, unit)});
}

static void draw_fire(const Position *at, int hex, View *view)
{
    const char *id = rules_of(at)->map.sites[hex].id;
    int guns = 0, side = NONE;

    EACH_COUNTER (unit, at) {
        guns += unit->target == hex;
        side = unit->target == hex ? unit->side : side;
    }
    if (guns == 0)
        return;

    int factors = verdun_factors_laid(at, hex);
    Line words = line_of("%d batter%s on %s, %d factors", guns, guns == 1 ? "y" : "ies",
                         verdun_hex_name(at, hex), factors);

    view_order(view, &(ViewOrder){words.text, line_of("%d", factors).text, side, .to = id,
                                  .withdraw = line_of("withdraw %s", id).text});
}

static void draw_board(const Position *at, View *view)
{
    const HexGrid *grid = &rules_of(at)->map.grid;
    Survey survey;

    verdun_survey(at, &survey);
    draw_hex_board(view, grid);
    for (int hex = 0; hex < grid->count; hex++) {
        draw_hex(at, hex, view);
        draw_fire(at, hex, view);
    }
    draw_river(at, view);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->hex == NONE)
            continue;
        draw_unit(at, &survey, i, view);
        if (unit->target != NONE) {
            Point ends[] = {hex_centre(grid, unit->hex), hex_centre(grid, unit->target)};

            view_line(view, &(ViewLine){.style = STYLE_PLANNED,
                                        .points = ends,
                                        .point_count = 2,
                                        .width = 6,
                                        .held = HELD_BY + unit->side});
        }
    }
}

static int count_marked(const Position *at, int mark)
{
    int count = battle_of(at)->marks[mark];

    EACH_COUNTER (unit, at)
        count += unit->mark == mark && (unit->status == ON_MAP || unit->status == RESTING);
    return count;
}

static void show_tracks(const Position *at, View *view)
{
    view_track_text(view, NONE, "Turn", "%d of %d", at->state->turn, verdun_last_turn(at, 0));
    view_track_text(view, NONE, "Date", "%s", verdun_day(today(at)).text);
    if (!variants_only(at)) {
        view_track_text(view, NONE, "Weather", "%s", battle_of(at)->snow ? "snow" : "clear");
        view_track(view, GERMAN, "Score", verdun_score(at));
        view_track(view, GERMAN, "Forts", verdun_german_forts(at));
        view_track(view, GERMAN, "Phosgene", battle_of(at)->phosgene);
    }
    for (int side = 0; side < SIDES; side++) {
        if (!variants_only(at)) {
            view_track(view, side, "Units", verdun_count_status(at, side, ON_MAP));
            view_track(view, side, "Resting", verdun_count_status(at, side, RESTING));
            view_track(view, side, "Lost", verdun_count_status(at, side, ELIMINATED));
            view_track(view, side, "Shells", verdun_shells_left(at, side));
        }
        if (in_use(at, USE_DECIMATION))
            view_track_text(view, side, "Decimated", "%d of %d", verdun_decimated(at, side),
                            verdun_decimation_limit(at, side, today(at)));
    }
}

static void show_french_handicaps(const Position *at, View *view)
{
    const Figures *figures = figures_of(at);
    int due = verdun_counterattacks_due(at);

    if (verdun_retreat_forbidden(at, today(at)))
        view_row(view, "No retreat through %s: a French move toward Verdun needs a roll (V6).",
                 verdun_day(figures->no_retreat_until).text);
    if (due > 0)
        view_row(view, "%d more counterattack%s due by %s, at a battalion each (V7).", due,
                 plural(due), verdun_day(figures->counterattacks_before).text);
    if (verdun_mark_tests(at, MARK_T, today(at)) && count_marked(at, MARK_T) > 0)
        view_row(view, "Colonial battalions (T) that may break if assaulted by %s: %d (V9).",
                 verdun_day(figures->colonial_until).text, count_marked(at, MARK_T));
    if (in_use(at, USE_SCATTER))
        view_row(view, "Demoralized French guns stray by a hex on 1-%d (V10).",
                 figures->scatter_on);
}

static void show_german_handicaps(const Position *at, View *view)
{
    const Figures *figures = figures_of(at);
    const Battle *battle = battle_of(at);
    int left = verdun_assaults_left(at, GERMAN);

    if (left < UNITS_LIMIT)
        view_row(view, "First day: %d more German battalion%s may assault%s (V11).", left,
                 plural(left),
                 battle->zwehl == ZWEHL_UNASKED ? "; von Zwehl has not been rolled for" : "");
    if (in_use(at, USE_PROLONGED) && !refereeing(at) && phasing_side(at) == GERMAN)
        view_row(view,
                 "The nearest German began %d hexes from Verdun, and is now %d. A gain of %d bars "
                 "this turn's reserves (V12).",
                 battle->nearest, verdun_nearest_german(at), figures->prolonged_gain);
    else if (in_use(at, USE_PROLONGED))
        view_row(view, "A German gain of %d hexes toward Verdun bars that turn's reserves (V12).",
                 figures->prolonged_gain);
    if (verdun_flame_fades(at, today(at)))
        view_row(view, "Flamethrowers fail on the toss of a coin (V13).");
    else if (in_use(at, USE_FADING_FLAME))
        view_row(view, "Flamethrowers are sure through %s (V13).",
                 verdun_day(figures->flame_until).text);
    if (count_marked(at, MARK_A) > 0)
        view_row(view, "V Reserve battalions (A) that may break in their first fight: %d (V14).",
                 count_marked(at, MARK_A));
}

static void show_standing_answers(const Position *at, int side, View *view)
{
    Line line = {0};

    for (int topic = 0; topic < TOPICS; topic++)
        if (policy_of(at, side, topic) > POLICY_ASK)
            line_join(&line, ", ", "%s %s", domain_id(at->world, &VERDUN_TOPICS, topic),
                      domain_id(at->world, &VERDUN_POLICIES, policy_of(at, side, topic)));
    if (line.length > 0)
        view_row(view, "Standing answers of the %s: %s.", side_title(at->world, side), line.text);
}

static void list_status(const Position *at, View *view)
{
    const Figures *figures = figures_of(at);
    int until = today(at) <= figures->early_until ? figures->early_until : figures->middle_until;

    show_tracks(at, view);
    view_list(view, "status", NONE, "What the rules demand", NULL);
    if (!variants_only(at))
        view_row(
            view,
            "The Germans win by ending a turn in Verdun, or with %d points after %s; %d draws. "
            "A fort is worth %d, a French loss 1 and a German loss -1.",
            verdun_german_win(at, 0), verdun_day(date_of_turn(at, verdun_last_turn(at, 0))).text,
            verdun_draw(at, 0), verdun_fort_points(at, 0));
    if (in_use(at, USE_DECIMATION) && today(at) <= until)
        view_row(view, "The decimation limits change after %s, to %d German and %d French (V3).",
                 verdun_day(until).text, verdun_decimation_limit(at, GERMAN, until + 1),
                 verdun_decimation_limit(at, FRENCH, until + 1));
    show_french_handicaps(at, view);
    show_german_handicaps(at, view);
    for (int side = 0; side < SIDES; side++)
        show_standing_answers(at, side, view);
}

static Line whereabouts(const Position *at, const Unit *unit)
{
    if (unit->hex != NONE)
        return line_of("%s", verdun_hex_name(at, unit->hex));
    if (unit->status == DUE || unit->status == RESTING)
        return line_of("%s turn %d", unit->status == DUE ? "due on" : "resting until",
                       max_int(unit->due, at->state->turn));
    return line_of("%s", unit->status == ON_MAP      ? "on the table"
                         : unit->status == HELD_BACK ? "held back"
                                                     : "eliminated");
}

static bool same_line(const Unit *a, const Unit *b)
{
    if (a->formation != b->formation || a->arm != b->arm || a->status != b->status)
        return false;
    return a->status == ELIMINATED || (verdun_alike(a, b) && a->due == b->due &&
                                       a->fired == b->fired && a->fought == b->fought);
}

/* An added formation is known by its name, and not by its spare id. */
static const char *typed_name(const Position *at, int formation)
{
    return is_given(formation_of(at, formation)->name) ? verdun_formation_name(at, formation)
                                                       : word(at, &VERDUN_FORMATIONS, formation);
}

/* A run of like units shares a line. */
static void list_roster(const Position *at, int side, View *view)
{
    int count = rules_of(at)->unit_count;

    view_list(view, "roster", side, side == GERMAN ? "Units of the Germans" : "Units of the French",
              "Units|Of|Arm|Where|State");
    for (int first = 0, last = 0; first < count; first = ++last) {
        const Unit *unit = unit_of(at, first);
        Line ids = line_of("%s", word(at, &VERDUN_UNITS, first));

        if (unit->side != side || unit->status == ABSENT)
            continue;
        while (last + 1 < count && same_line(unit, unit_of(at, last + 1)))
            last++;
        if (last > first)
            line_add(&ids, " to %s", word(at, &VERDUN_UNITS, last));
        view_row(view, "%s\t%s\t%s\t%s\t%s", ids.text, typed_name(at, unit->formation),
                 word(at, &VERDUN_ARMS, unit->arm), whereabouts(at, unit).text,
                 unit->status == ELIMINATED ? "" : condition_of(unit, MARK_LETTERS).text);
    }
}

static void list_formations(const Position *at, int side, View *view)
{
    view_list(view, "formations", side,
              side == GERMAN ? "Formations of the Germans" : "Formations of the French",
              "Id|Formation|On the map|Shaken|Resting|To come|Lost");
    EACH_FORMATION (formation, at) {
        int counts[ELIMINATED + 1] = {0};
        int shaken_count = 0;

        if (formation_of(at, formation)->side != side)
            continue;
        EACH_COUNTER (unit, at) {
            if (unit->formation != formation)
                continue;
            counts[unit->status]++;
            shaken_count += unit->status == ON_MAP && shaken(unit);
        }
        view_row(view, "%s\t%s\t%d\t%d\t%d\t%d\t%d", word(at, &VERDUN_FORMATIONS, formation),
                 verdun_formation_name(at, formation), counts[ON_MAP], shaken_count,
                 counts[RESTING], counts[DUE] + counts[HELD_BACK], counts[ELIMINATED]);
    }
}

static void list_orders(const Position *at, View *view)
{
    view_list(view, "orders", NONE, "Orders", NULL);
    EACH_UNIT (i, at)
        if (unit_of(at, i)->target != NONE)
            view_row(view, "%s fires %sat %s.", verdun_name(at, i),
                     unit_of(at, i)->gas ? "phosgene " : "",
                     verdun_hex_name(at, unit_of(at, i)->target));
    EACH_FORMATION (i, at) {
        Line order = {0};

        if (formation_of(at, i)->order == NONE)
            continue;
        verdun_describe_order(at, i, &order);
        view_row(view, "%s", order.text);
        line_clear(&order);
        verdun_describe_support(at, i, &order);
        if (order.length > 0)
            view_row(view, "%s", order.text);
    }
}

static void add_like_units(const Position *at, const Unit *leader, Ability *test, Line *line)
{
    EACH_UNIT (i, at)
        if (unit_of(at, i)->status == ON_MAP && verdun_alike(leader, unit_of(at, i)) &&
            test(at, i, NULL))
            line_join(line, " ", "%s", word(at, &VERDUN_UNITS, i));
    line_add(line, "%s", leader->demoralized ? " (demoralized)" : "");
}

/* A row to a hex; or, where hexes are not known, to each set of like units. */
static void list_pending_units(const Position *at, Ability *test, View *view)
{
    int leaders[UNITS_LIMIT];
    int count = verdun_leaders(at, acting_side(at), test, leaders);
    bool listed[UNITS_LIMIT] = {0};

    for (int i = 0; i < count; i++) {
        int hex = unit_of(at, leaders[i])->hex;
        Line line = {0};

        if (listed[i])
            continue;
        if (hex != NONE)
            line_add(&line, "%s:", verdun_hex_name(at, hex));
        add_like_units(at, unit_of(at, leaders[i]), test, &line);
        for (int j = i + 1; j < count && hex != NONE; j++) {
            if (unit_of(at, leaders[j])->hex != hex)
                continue;
            listed[j] = true;
            line_add(&line, ",");
            add_like_units(at, unit_of(at, leaders[j]), test, &line);
        }
        view_row(view, "%s", line.text);
    }
}

static void list_pending(const Position *at, View *view)
{
    int step = current_step(at) ? current_step(at)->type : NONE;

    view_list(view, "pending", NONE, "Yet to act in this step", NULL);
    if (step == STEP_BOMBARD || step == STEP_COUNTER_BATTERY)
        list_pending_units(at, verdun_may_fire, view);
    else if (step == STEP_ASSAULT)
        list_pending_units(at, verdun_has_target, view);
    else if (step == STEP_MOVE && decider(at) != REFEREE)
        list_pending_units(at, verdun_may_move, view);
    else if (step == STEP_MOVE)
        EACH_FORMATION (i, at)
            if (verdun_awaits_report(at, i))
                view_row(view, "%s%s", verdun_formation_name(at, i),
                         formation_of(at, i)->deferred ? " (deferred)" : "");
}

static void list_packup(const Position *at, View *view)
{
    view_list(view, "packup", NONE, "To set up again", NULL);
    if (refereeing(at))
        view_row(view, "Note each counter's hex, and who last entered each fort.");
    if (variants_only(at))
        view_row(view, "Note which counters are decimated, and which still carry a T or an A.");
    for (int hex = 0; hex < rules_of(at)->map.count && !refereeing(at); hex++)
        if (ground_of(at, hex)->holder == GERMAN)
            view_row(view, "%s was last entered by the Germans.", verdun_hex_name(at, hex));
    if (!variants_only(at))
        view_row(view, "The rosters give every unit's state.");
}

void verdun_view(const Position *at, int viewer, View *view)
{
    int last = verdun_last_turn(at, 0);

    (void)viewer;
    if (!refereeing(at))
        draw_board(at, view);
    view_last_turn(view, at->state->turn >= last, "T%d", last);
    list_status(at, view);
    for (int side = 0; side < SIDES; side++) {
        list_roster(at, side, view);
        list_formations(at, side, view);
    }
    list_orders(at, view);
    list_pending(at, view);
    list_packup(at, view);
}
