/* The position as one side sees it: the map, the tracks and the lists. */
#include "board/hex/hex_draw.h"
#include "systems/despair/rules/facts.h"

static void note_ground(const Position *at, int hex, Line *note)
{
    const Hex *ground = hex_of(at, hex);

    if (ground->fortress > 0)
        line_join(note, "; ", "%sfortress %d", ground->holder == blocks_side(at) ? "own " : "",
                  ground->fortress);
    if (ground->rough)
        line_join(note, "; ", "rough");
    if (ground->open)
        line_join(note, "; ", "no trenches");
    if (ground->cut_off)
        line_join(note, "; ", "out of supply");
}

static bool sees_blocks(const Position *at, int viewer)
{
    return may_see(viewer, the_player(at));
}

/* What despair_warn says of the hex, or NULL. A stack that is out of supply bears its own mark. */
static const char *warning_at(const Position *at, int viewer, int hex)
{
    if (rules_of(at)->single_phase || at->state->outcome != NONE)
        return NULL;
    if (despair_gap(at, hex))
        return "empty, so the pool will walk in";
    if (sees_blocks(at, viewer) && despair_thin(at, hex))
        return "so thin that the pool can see it";
    return NULL;
}

static void draw_hex(const Position *at, int viewer, int hex, View *view)
{
    const Town *town = town_of(at, hex);
    const Hex *ground = hex_of(at, hex);
    Line note = {0};

    note_ground(at, hex, &note);
    if (ground->contested)
        line_join(&note, "; ", "scores for the %s", side_title(at->world, ground->holder));
    if (town->prize != NONE)
        line_join(&note, "; ", "taking it wins the war for the %s",
                  side_title(at->world, town->prize));
    if (town->home != NONE)
        line_join(&note, "; ", "supplies the %s", side_title(at->world, town->home));
    draw_hex_area(view, &rules_of(at)->map.grid, site_of(at, hex)->cell,
                  (ViewArea){
                      .id = site_of(at, hex)->id,
                      .name = despair_name(at, hex),
                      .style = ground->fortress > 0 ? STYLE_FORT
                               : ground->rough      ? STYLE_ROUGH
                                                    : STYLE_CLEAR,
                      .held = held_by(ground->contested ? DRAW : ground->holder),
                      /* Every hex scores a little; only the victory hexes are marked. */
                      .worth = is_objective(at, hex) ? ground->worth : 0,
                      .note = note.text,
                      .warning = warning_at(at, viewer, hex),
                  });
}

/* The edge of the ground that the pool alone holds. */
static void draw_front(const Position *at, int hex, View *view)
{
    if (!pool_holds(at, hex))
        return;
    EACH_NEIGHBOUR (next, at, hex)
        if (!pool_holds(at, next))
            draw_hex_edge(view, &rules_of(at)->map.grid, site_of(at, hex)->cell,
                          site_of(at, next)->cell, (ViewLine){.style = STYLE_FRONT});
}

/* Completes a piece with its label, and draws it. A strength of 0 is unknown. */
static void draw_piece(const Position *at, int hex, ViewPiece piece, View *view)
{
    Line label = piece.strength > 0 ? line_of("%d", piece.strength) : line_of("?");

    piece.label = label.text;
    piece.area = site_of(at, hex)->id;
    view_piece(view, &piece);
}

static void draw_blocks(const Position *at, int viewer, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    ViewPiece piece = {.id = site_of(at, hex)->id, .side = blocks_side(at)};

    if (!sees_blocks(at, viewer)) {
        piece.name = "Blocks";
        piece.strength = ground->sighted;
        piece.note = ground->sighted > 0 && !ground->counted ? "at least" : NULL;
        draw_piece(at, hex, piece, view);
        return;
    }
    for (Arm arm = INFANTRY; arm < ARMS; arm++) {
        Line moved = line_of("%d moved", ground->moved[arm]);

        if (ground->cv[arm] == 0)
            continue;
        piece.name = arm == INFANTRY ? "Infantry" : "Cavalry";
        piece.symbol = arm == INFANTRY ? SYMBOL_INFANTRY : SYMBOL_CAVALRY;
        piece.strength = ground->cv[arm];
        piece.note = ground->moved[arm] > 0 ? moved.text : NULL;
        piece.plight = ground->cut_off ? "out of supply" : NULL;
        piece.hidden = !ground->counted;
        piece.acted = ground->moved[arm] >= ground->cv[arm];
        draw_piece(at, hex, piece, view);
    }
}

static void draw_pool(const Position *at, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    Line unseen = line_of("%d of 3 blocks face down", HEX_BLOCKS - ground->seen_blocks);

    draw_piece(at, hex,
               (ViewPiece){.id = line_of("pool-%s", site_of(at, hex)->id).text,
                           .name = "The pool",
                           .note = ground->seen_blocks < HEX_BLOCKS ? unseen.text : NULL,
                           .side = pool_side(at),
                           .symbol = ground->seen_cv > 0 ? SYMBOL_INFANTRY : SYMBOL_UNKNOWN,
                           .strength = ground->seen_cv},
               view);
}

static void draw_orders(const Position *at, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    const char *id = site_of(at, hex)->id, *name = despair_name(at, hex);
    Line words = {0}, label = {0};

    if (ground->flights > 0) {
        line_add(&words, "%d air over %s", ground->flights, name);
        line_add(&label, "%d air", ground->flights);
    } else if (ground->attack > 0) {
        line_add(&words, "%d CV and %d artillery attack %s", ground->attack, ground->guns, name);
        line_add(&label, ground->guns > 0 ? "%d+%d" : "%d", ground->attack, ground->guns);
    } else if (ground->guns > 0) {
        line_add(&words, "%d artillery shell %s", ground->guns, name);
        line_add(&label, "+%d", ground->guns);
    } else {
        return;
    }
    view_order(view, &(ViewOrder){words.text, label.text, at->state->phasing, .to = id,
                                  .withdraw = line_of("withdraw %s", id).text});
}

static void draw_map(const Position *at, int viewer, View *view)
{
    draw_hex_board(view, &rules_of(at)->map.grid);
    EACH_HEX (hex, at)
        draw_hex(at, viewer, hex, view);
    EACH_HEX (hex, at)
        draw_front(at, hex, view);
    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->manned)
            draw_blocks(at, viewer, hex, view);
        if (hex_of(at, hex)->contested || hex_of(at, hex)->seen_cv > 0)
            draw_pool(at, hex, view);
        draw_orders(at, hex, view);
    }
}

static void show_tracks(const Position *at, int side, View *view)
{
    const Army *army = army_of(at, side);
    bool kept_here = !refereeing(at) || side == pool_side(at);

    view_track(view, side, "Total CV", army->strength);
    if (side == pool_side(at)) {
        view_track(view, side, "Revealed CV", game_of(at)->revealed);
        view_track(view, side, "Hidden CV", hidden_cv(at));
    }
    if (kept_here) {
        view_track_text(view, side, "Artillery", "%d of %d", army->artillery_ready,
                        army->stock[ARTILLERY]);
        view_track_text(view, side, "Air", "%d of %d", army->air_ready, army->stock[AIR]);
        view_track(view, side, "Logistic points", army->stock[LOGISTICS]);
    }
    view_track(view, side, "Tank counters", army->counters);
    view_track(view, side, "Tank technology", army->stock[TANKS]);
    view_track(view, side, "Gas", army->stock[GAS]);
    view_track(view, side, "Masks", army->stock[MASKS]);
    view_track(view, side, "Aircraft", army->stock[AIRCRAFT]);
    if (kept_here) {
        view_track(view, side, "Economic points", army->economy);
        view_track(view, side, "CV lost", army->casualties);
    }
}

static bool changed_hands(const Position *at, int hex, int side)
{
    return hex_of(at, hex)->holder == side && rules_of(at)->start[hex].holder != side;
}

static bool gained(const Position *at, int hex)
{
    return changed_hands(at, hex, blocks_side(at));
}

static bool lost(const Position *at, int hex)
{
    return changed_hands(at, hex, pool_side(at));
}

static bool blocks_prize(const Position *at, int hex)
{
    return town_of(at, hex)->prize == blocks_side(at);
}

static bool pool_prize(const Position *at, int hex)
{
    return town_of(at, hex)->prize == pool_side(at);
}

static void show_hexes(const Position *at, HexTest *test, const char *heading, View *view)
{
    Line line = {0};

    if (despair_list(at, test, heading, ".", &line) > 0)
        view_row(view, "%s", line.text);
}

static void show_status(const Position *at, int viewer, View *view)
{
    const Despair *game = game_of(at);
    int limit = blocks_of(at)->attack_limit;

    view_list(view, "status", NONE, "The war", NULL);
    view_row(view,
             "The %s need a score of %d after turn %d. They have %d, and the ground as it "
             "lies scores %+d a turn.",
             side_title(at->world, blocks_side(at)), rules_of(at)->target, game->last_turn,
             game->score, despair_net_worth(at));
    show_hexes(at, gained, "Gained: ", view);
    show_hexes(at, lost, "Lost: ", view);
    show_hexes(at, blocks_prize, "The blocks win at once if they take: ", view);
    show_hexes(at, pool_prize, "The pool wins at once if it takes: ", view);
    if (limit < STOCK_LIMIT)
        view_row(view, "This turn the blocks may attack in %d hex%s a phase.", limit,
                 limit == 1 ? "" : "es");
    show_hexes(at, despair_gap, "Empty, so the pool will walk in: ", view);
    show_hexes(at, despair_stranded, "Out of supply: ", view);
    if (sees_blocks(at, viewer))
        show_hexes(at, despair_thin, "So thin that the pool can see it: ", view);
}

static void cell_cv(const Row *row, Line *cell)
{
    const Hex *ground = hex_of(row->at, row->member);

    if (!sees_blocks(row->at, row->viewer))
        line_add(cell, "?");
    else if (ground->cv[CAVALRY] > 0)
        line_add(cell, "%d (%d cav)", cv_in(ground), ground->cv[CAVALRY]);
    else
        line_add(cell, "%d", cv_in(ground));
}

static void cell_spare(const Row *row, Line *cell)
{
    if (sees_blocks(row->at, row->viewer))
        line_add(cell, "%d", despair_spare(row->at, row->member));
}

static void cell_pool(const Row *row, Line *cell)
{
    const Hex *ground = hex_of(row->at, row->member);

    if (ground->seen_blocks == HEX_BLOCKS)
        line_add(cell, "%d", ground->seen_cv);
    else if (ground->seen_blocks > 0)
        line_add(cell, "%d in %d of %d blocks", ground->seen_cv, ground->seen_blocks, HEX_BLOCKS);
    else if (!refereeing(row->at) && !blocks_hold(row->at, row->member))
        line_add(cell, "?");
}

static void cell_ground(const Row *row, Line *cell)
{
    note_ground(row->at, row->member, cell);
}

static void cell_place_in_line(const Row *row, Line *cell)
{
    const Hex *ground = hex_of(row->at, row->member);

    if (ground->contested)
        line_add(cell, ground->holder == blocks_side(row->at) ? "contested" : "contested, theirs");
    else
        line_add(cell, despair_exposed(row->at, row->member) ? "facing the pool" : "rear");
    cell_ground(row, cell);
}

static const Column STACKS[] = {{"Hex", cell_title},
                                {"Worth", .field = "hex.worth"},
                                {"CV", cell_cv},
                                {"Spare", cell_spare},
                                {"Pool", cell_pool},
                                {"Ground", cell_place_in_line},
                                {0}};
static const Column FRONT[] = {
    {"Id", cell_id},     {"Hex", cell_title},     {"Worth", .field = "hex.worth"},
    {"Pool", cell_pool}, {"Ground", cell_ground}, {0}};
static const Column FACE_UP[] = {{"Hex", cell_title},
                                 {"Blocks", .field = "hex.seen-blocks"},
                                 {"CV", .field = "hex.seen-cv"},
                                 {0}};

static void show_rosters(const Position *at, int viewer, const Column *columns, const char *title,
                         View *view)
{
    List list =
        list_start(view, at, viewer, &DESPAIR_HEX, columns, "roster", blocks_side(at), title);

    EACH_HEX (hex, at)
        if (hex_of(at, hex)->manned || despair_gap(at, hex))
            list_add(&list, hex);
    list = list_start(view, at, viewer, &DESPAIR_HEX, FACE_UP, "roster", pool_side(at),
                      "The pool's blocks that are face up");
    EACH_HEX (hex, at)
        if (hex_of(at, hex)->seen_cv > 0)
            list_add(&list, hex);
}

static bool has_moved(const Position *at)
{
    const Step *step = current_step(at);

    return step && (step->type == STEP_ATTACKS || step->type == STEP_BREAKOUT);
}

CELL(cell_gains, "%d", hex_of(at, member)->holder == pool_side(at) ? hex_of(at, member)->worth : 0)
CELL(cell_attackers, "%d",
     has_moved(at) ? cv_in(hex_of(at, member)) : despair_massable(at, member, STACK_LIMIT))

/* The ground, and the victory hexes that clearing it would lay open. */
static void cell_prospects(const Row *row, Line *cell)
{
    const Position *at = row->at;
    Line beyond = {0};

    note_if(cell, !hex_of(at, row->member)->contested, "enter first");
    cell_ground(row, cell);
    EACH_NEIGHBOUR (next, at, row->member)
        note_if(&beyond, is_objective(at, next) && pool_holds(at, next), despair_name(at, next));
    if (beyond.length > 0)
        line_join(cell, "; ", "leads to %s", beyond.text);
}

static bool is_open_to_breakout(const Position *at, int hex)
{
    Reach reach;

    EACH_HEX (from, at) {
        if (!despair_may_break_out(at, from))
            continue;
        despair_reach(at, from, &reach);
        for (int i = 0; i < reach.count; i++)
            if (reach.hex[i] == hex)
                return true;
    }
    return false;
}

static bool is_target(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    if (!despair_assailable(at, hex))
        return false;
    if (current_step(at) && current_step(at)->type == STEP_BREAKOUT)
        return ground->contested ? ground->open : is_open_to_breakout(at, hex);
    return ground->contested || !has_moved(at);
}

static void show_targets(const Position *at, int viewer, View *view)
{
    const Column columns[] = {{"Hex", cell_title},
                              {"Gains", cell_gains},
                              {has_moved(at) ? "CV" : "Can mass", cell_attackers},
                              {"Pool", cell_pool},
                              {"Ground", cell_prospects},
                              {0}};
    List list = list_start(view, at, viewer, &DESPAIR_HEX, columns, "targets", blocks_side(at),
                           "Where you could attack");

    EACH_HEX (hex, at)
        if (is_target(at, hex))
            list_add(&list, hex);
}

static void show_orders(const Position *at, View *view)
{
    int order[HEX_MAX];
    int count = despair_order_of_combat(at, order);

    view_list(view, "orders", NONE, "Orders, in the order of resolution", "Hex|CV|Artillery|Air");
    EACH_HEX (hex, at)
        if (hex_of(at, hex)->flights > 0)
            view_row(view, "%s\t\t\t%d", despair_name(at, hex), hex_of(at, hex)->flights);
    for (int i = 0; i < count; i++)
        view_row(view, "%s\t%d\t%d\t", despair_name(at, order[i]), hex_of(at, order[i])->attack,
                 hex_of(at, order[i])->guns);

    view_list(view, "pending", NONE, "Hexes still to be fought over", NULL);
    for (int i = 0; i < count; i++)
        view_row(view, "%s", despair_name(at, order[i]));
}

static void show_packup(const Position *at, View *view)
{
    const Despair *game = game_of(at);

    view_list(view, "packup", NONE, "To set the table up again", NULL);
    if (game->round == 0)
        view_row(view, "Turn %d, before its first round.", game->core.turn);
    else
        view_row(view, "Turn %d, round %d, in the phase of the %s.", game->core.turn, game->round,
                 side_title(at->world, max_int(0, game->core.phasing)));
    view_row(view, "Every hex of the pool's is face down, but for those on its roster.");
    if (refereeing(at))
        view_row(view, "Your own blocks, markers and score are not kept here: note them down.");
}

static void show_game(const Position *at, int viewer, View *view)
{
    draw_map(at, viewer, view);
    view_track_text(view, NONE, "Score", "%d of %d", game_of(at)->score, rules_of(at)->target);
    show_tracks(at, pool_side(at), view);
    show_tracks(at, blocks_side(at), view);
    show_status(at, viewer, view);
    show_rosters(at, viewer, STACKS, "Blocks", view);
    if (sees_blocks(at, viewer))
        show_targets(at, viewer, view);
}

static void show_desk(const Position *at, int viewer, View *view)
{
    show_tracks(at, pool_side(at), view);
    show_tracks(at, blocks_side(at), view);
    view_list(view, "status", NONE, "The war", NULL);
    view_row(view, "The score is kept on your board. The last turn is %d.", game_of(at)->last_turn);
    show_hexes(at, despair_manned, "The pool may attack at ", view);
    show_rosters(at, viewer, FRONT, "The front", view);
}

void despair_view(const Position *at, int viewer, View *view)
{
    int last = rules_of(at)->single_phase ? at->state->turn : game_of(at)->last_turn;

    view_last_turn(view, at->state->turn >= last, "T%d", last);
    if (refereeing(at))
        show_desk(at, viewer, view);
    else
        show_game(at, viewer, view);
    show_orders(at, view);
    show_packup(at, view);
}
