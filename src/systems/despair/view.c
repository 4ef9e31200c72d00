/* The position as one side sees it: the map, the tracks and the lists. */
#include "board/hex/hex_draw.h"
#include "systems/despair/state.h"

static void add_note(Line *note, const char *text)
{
    line_add(note, "%s%s", note->length > 0 ? "; " : "", text);
}

static void note_ground(const Position *at, int hex, Line *note)
{
    const Hex *ground = hex_of(at, hex);

    if (ground->fortress > 0) {
        add_note(note, ground->holder == blocks_side(at) ? "own fortress " : "fortress ");
        line_add(note, "%d", ground->fortress);
    }
    if (ground->rough)
        add_note(note, "rough");
    if (ground->open)
        add_note(note, "no trenches");
    if (ground->cut_off)
        add_note(note, "out of supply");
}

static void draw_hex(const Position *at, int hex, View *view)
{
    const Town *town = town_of(at, hex);
    const Hex *ground = hex_of(at, hex);
    Line note = {0};

    note_ground(at, hex, &note);
    if (ground->contested) {
        add_note(&note, "scores for the ");
        line_add(&note, "%s", side_title(at->world, ground->holder));
    }
    if (town->prize != NONE) {
        add_note(&note, "taking it wins the war for the ");
        line_add(&note, "%s", side_title(at->world, town->prize));
    }
    if (town->home != NONE) {
        add_note(&note, "supplies the ");
        line_add(&note, "%s", side_title(at->world, town->home));
    }
    draw_hex_area(view, &rules_of(at)->grid, town->cell,
                  (ViewArea){
                      .id = town->id,
                      .name = despair_name(at, hex),
                      .style = ground->fortress > 0 ? STYLE_FORT
                               : ground->rough      ? STYLE_ROUGH
                                                    : STYLE_CLEAR,
                      .held = ground->contested ? HELD_CONTESTED : HELD_BY + ground->holder,
                      /* Every hex scores a little; only the victory hexes are marked. */
                      .worth = is_objective(at, hex) ? ground->worth : 0,
                      .note = note.length > 0 ? note.text : NULL,
                  });
}

/* The edge of the ground that the pool alone holds. */
static void draw_front(const Position *at, int hex, View *view)
{
    const Town *town = town_of(at, hex);

    if (!held_alone(hex_of(at, hex), pool_side(at)))
        return;
    for (int i = 0; i < town->neighbour_count; i++) {
        int next = town->neighbour[i];

        if (!held_alone(hex_of(at, next), pool_side(at)))
            draw_hex_edge(view, &rules_of(at)->grid, town->cell, town_of(at, next)->cell,
                          (ViewLine){.style = STYLE_FRONT});
    }
}

static bool sees_blocks(const Position *at, int viewer)
{
    return may_see(viewer, only(blocks_side(at)));
}

/* Completes a piece with its label, and draws it. A strength of 0 is unknown. */
static void draw_piece(const Position *at, int hex, ViewPiece piece, View *view)
{
    Line label = {0};

    if (piece.strength > 0)
        line_add(&label, "%d", piece.strength);
    piece.label = piece.strength > 0 ? label.text : "?";
    piece.area = town_of(at, hex)->id;
    view_piece(view, &piece);
}

static void draw_blocks(const Position *at, int viewer, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    ViewPiece piece = {.id = town_of(at, hex)->id, .side = blocks_side(at)};

    if (!sees_blocks(at, viewer)) {
        piece.name = "Blocks";
        piece.strength = ground->sighted;
        piece.note = ground->sighted > 0 && !ground->counted ? "at least" : NULL;
        draw_piece(at, hex, piece, view);
        return;
    }
    for (Arm arm = INFANTRY; arm < ARMS; arm++) {
        Line note = {0};

        if (ground->cv[arm] == 0)
            continue;
        if (ground->moved[arm] > 0)
            line_add(&note, "%d moved", ground->moved[arm]);
        piece.name = arm == INFANTRY ? "Infantry" : "Cavalry";
        piece.symbol = arm == INFANTRY ? SYMBOL_INFANTRY : SYMBOL_CAVALRY;
        piece.strength = ground->cv[arm];
        piece.note = note.length > 0 ? note.text : NULL;
        piece.shaken = ground->cut_off;
        piece.hidden = !ground->counted;
        draw_piece(at, hex, piece, view);
    }
}

static void draw_pool(const Position *at, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    Line id = {0}, note = {0};

    line_add(&id, "pool-%s", town_of(at, hex)->id);
    line_add(&note, "%d of 3 blocks face down", HEX_BLOCKS - ground->seen_blocks);

    ViewPiece piece = {.id = id.text, .name = "The pool", .side = pool_side(at)};

    if (ground->seen_blocks < HEX_BLOCKS)
        piece.note = note.text;
    piece.symbol = ground->seen_cv > 0 ? SYMBOL_INFANTRY : SYMBOL_UNKNOWN;
    piece.strength = ground->seen_cv;
    draw_piece(at, hex, piece, view);
}

static void draw_map(const Position *at, int viewer, View *view)
{
    draw_hex_board(view, &rules_of(at)->grid);
    EACH_HEX (hex, at)
        draw_hex(at, hex, view);
    EACH_HEX (hex, at)
        draw_front(at, hex, view);
    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->manned)
            draw_blocks(at, viewer, hex, view);
        if (hex_of(at, hex)->contested || hex_of(at, hex)->seen_cv > 0)
            draw_pool(at, hex, view);
    }
}

static void show_tracks(const Position *at, int side, View *view)
{
    const Army *army = army_of(at, side);
    bool kept_here = side == pool_side(at) || !refereeing(at);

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
        view_track(view, side, "Tank counters", army->counters);
        view_track(view, side, "Tank technology", army->stock[TANKS]);
    }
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
    int limit = army_of(at, blocks_side(at))->attack_limit;

    view_list(view, "status", NONE, "The war", NULL);
    if (refereeing(at)) {
        view_row(view, "The score is kept on your board. The last turn is %d.", game->last_turn);
        show_hexes(at, despair_manned, "The pool may attack at ", view);
        return;
    }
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

static void add_pool_cell(const Position *at, int hex, Line *row)
{
    const Hex *ground = hex_of(at, hex);

    if (ground->seen_blocks == HEX_BLOCKS)
        line_add(row, "\t%d", ground->seen_cv);
    else if (ground->seen_blocks > 0)
        line_add(row, "\t%d + %d unseen", ground->seen_cv, HEX_BLOCKS - ground->seen_blocks);
    else
        line_add(row, "\t%s", refereeing(at) || held_alone(ground, blocks_side(at)) ? "" : "?");
}

static void show_stack(const Position *at, int viewer, int hex, View *view)
{
    const Hex *ground = hex_of(at, hex);
    Line row = {0}, note = {0};

    line_add(&row, "%s\t%d\t", despair_name(at, hex), ground->worth);
    if (!sees_blocks(at, viewer))
        line_add(&row, "?\t");
    else if (ground->cv[CAVALRY] > 0)
        line_add(&row, "%d (%d cav)\t%d", cv_in(ground), ground->cv[CAVALRY],
                 despair_spare(at, hex));
    else
        line_add(&row, "%d\t%d", cv_in(ground), despair_spare(at, hex));
    add_pool_cell(at, hex, &row);
    if (ground->contested)
        add_note(&note, ground->holder == blocks_side(at) ? "contested" : "contested, theirs");
    else
        add_note(&note, despair_exposed(at, hex) ? "facing the pool" : "rear");
    note_ground(at, hex, &note);
    view_row(view, "%s\t%s", row.text, note.text);
}

static void show_named(const Position *at, int hex, View *view)
{
    Line row = {0}, note = {0};

    line_add(&row, "%s\t%s\t%d", town_of(at, hex)->id, despair_name(at, hex),
             hex_of(at, hex)->worth);
    add_pool_cell(at, hex, &row);
    note_ground(at, hex, &note);
    view_row(view, "%s\t%s", row.text, note.text);
}

static void show_rosters(const Position *at, int viewer, View *view)
{
    view_list(view, "roster", blocks_side(at), refereeing(at) ? "The front" : "Blocks",
              refereeing(at) ? "Id|Hex|Worth|Pool|Ground" : "Hex|Worth|CV|Spare|Pool|Ground");
    EACH_HEX (hex, at) {
        if (refereeing(at) && hex_of(at, hex)->manned)
            show_named(at, hex, view);
        else if (hex_of(at, hex)->manned || despair_gap(at, hex))
            show_stack(at, viewer, hex, view);
    }
    view_list(view, "roster", pool_side(at), "The pool's blocks that are face up", "Hex|Blocks|CV");
    EACH_HEX (hex, at)
        if (hex_of(at, hex)->seen_cv > 0)
            view_row(view, "%s\t%d\t%d", despair_name(at, hex), hex_of(at, hex)->seen_blocks,
                     hex_of(at, hex)->seen_cv);
}

/* The victory hexes that clearing this one would lay open. */
static void note_prospects(const Position *at, int hex, Line *note)
{
    const Town *town = town_of(at, hex);
    int count = 0;

    for (int i = 0; i < town->neighbour_count; i++) {
        int next = town->neighbour[i];

        if (!is_objective(at, next) || !held_alone(hex_of(at, next), pool_side(at)))
            continue;
        if (count++ == 0)
            add_note(note, "leads to ");
        line_add(note, "%s%s", count > 1 ? ", " : "", despair_name(at, next));
    }
}

static void show_targets(const Position *at, View *view)
{
    const Step *step = current_step(at);
    bool moved = step && (step->type == STEP_ATTACKS || step->type == STEP_BREAKOUT);

    view_list(view, "targets", blocks_side(at), "Where you could attack",
              moved ? "Hex|Gains|CV|Pool|Ground" : "Hex|Gains|Can mass|Pool|Ground");
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (!despair_assailable(at, hex) || (moved && !ground->contested))
            continue;

        Line row = {0}, note = {0};

        line_add(&row, "%s\t%d\t%d", despair_name(at, hex),
                 ground->holder == pool_side(at) ? ground->worth : 0,
                 moved ? cv_in(ground) : despair_massable(at, hex));
        add_pool_cell(at, hex, &row);
        if (!ground->contested)
            add_note(&note, "enter first");
        note_ground(at, hex, &note);
        note_prospects(at, hex, &note);
        view_row(view, "%s\t%s", row.text, note.text);
    }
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

void despair_view(const Position *at, int viewer, View *view)
{
    if (!refereeing(at)) {
        draw_map(at, viewer, view);
        view_track_text(view, NONE, "Score", "%d of %d", game_of(at)->score, rules_of(at)->target);
    }
    show_tracks(at, pool_side(at), view);
    show_tracks(at, blocks_side(at), view);
    show_status(at, viewer, view);
    show_rosters(at, viewer, view);
    if (!refereeing(at) && sees_blocks(at, viewer))
        show_targets(at, view);
    show_orders(at, view);
    show_packup(at, view);
}
