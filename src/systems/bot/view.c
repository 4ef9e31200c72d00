/* What the player sees of a bot: its board, its tracks, its decks and its lists. */
#include "systems/bot/decks.h"

#include "board/hex/hex_draw.h"
#include "kit/lists.h"

#include <ctype.h>
#include <string.h>

/* With more marks than this, a roster has them in words instead of in columns. */
enum { COLUMNS_LIMIT = 11, COUNTS_LIMIT = 600, SPACE_RADIUS = 105 };

void bot_add_title(const Name *name, Line *out)
{
    const char *title = node_attribute(name->node, "title");

    if (title)
        line_add(out, "%s", title);
    for (const char *letter = name->word; !title && *letter; letter++)
        line_add(out, "%c",
                 letter == name->word ? toupper((unsigned char)*letter)
                 : *letter == '-'     ? ' '
                                      : *letter);
}

/* A track, or with a kind one of its members' marks. */
static void draw_count(const Position *at, const Name *name, const BotKind *list, int item,
                       View *view)
{
    Type type = name->operand.type;
    Line title = {0}, path = {0};

    if (type.kind != KIND_NUMBER && type.kind != KIND_FLAG)
        return;
    bot_add_title(name, &title);
    if (list)
        line_add(&path, "%s.%s.", list->domain.name, domain_id(at->world, &list->domain, item));
    line_add(&path, "%s", name->word);
    view_count(view, &(ViewCount){path.text, title.text,
                                  list ? domain_title(at, &list->domain, item) : NULL, type,
                                  bot_read(at, name, item)});
}

bool bot_shows(const Name *name)
{
    return !name->secret && !name->passing &&
           strcmp(node_attribute_or(name->node, "show", "yes"), "no") != 0;
}

/* ---- Values that the view works out. */

static BotGauge compile_gauge(Compiler *compiler, const Node *node, const Domain *on,
                              const char *text, const Type *type)
{
    BotGauge gauge = {0};

    if (!text)
        return gauge;
    if (on)
        script_declare_candidate(compiler, node, on->name, on);
    gauge.value = script_operand(compiler, node, text, type);
    gauge.program = script_program(compiler, NULL);
    return gauge;
}

void bot_compile_gauges(Compiler *compiler, Bot *bot)
{
    Loader *loader = compiler->loader;
    BotBoard *board = &bot->board;

    bot->gauges = load_alloc(loader, node_count(bot->root, "value"), sizeof(BotGauge));
    EACH_CHILD (node, bot->root, "value") {
        const Domain *on = node_attribute(node, "on") ? script_kind(compiler, node, "on") : NULL;
        const char *word = node_attribute(node, "name");
        BotGauge *gauge = &bot->gauges[bot->gauge_count];

        if (!script_flag(compiler, node, "show", false))
            continue;
        *gauge = compile_gauge(compiler, node, on,
                               on ? load_format(loader, "%s.%s", on->name, word) : word, NULL);
        gauge->name = script_find(compiler, word, on);
        bot->gauge_count++;
    }
    if (board->spaces) {
        const Node *node = board->spaces->node;
        const Domain *on = &board->spaces->domain;

        board->held = compile_gauge(compiler, node, on, node_attribute(node, "held"), NULL);
        board->worth =
            compile_gauge(compiler, node, on, node_attribute(node, "worth"), &(Type)ANY_NUMBER);
        if (board->held.value && !board->held.value->type.domain)
            load_fail(loader, node,
                      "held must give a faction, or the word player, bot or contested.");
    }
}

static int read_gauge(const Position *at, const BotGauge *gauge, int member)
{
    Ruling reader = {.at = *at};
    Machine machine = bot_reader(&reader);
    int locals[SCRIPT_LOCALS_LIMIT];

    script_begin(&machine, &gauge->program, locals);
    locals[0] = member;
    return script_value(&machine, gauge->value);
}

/* ---- Figures: a kind's marks, and then the values that are shown on it. */

typedef struct Reading {
    const Name *name; /* NULL if it is not shown */
    Type type;
    int value;
} Reading;

static int figure_count(const Bot *bot, const BotKind *kind)
{
    return kind->mark_count - (kind->type == BOT_BOARD ? bot->board.piece_count : 0) +
           bot->gauge_count;
}

static Reading figure_of(const Position *at, const BotKind *kind, int index, int member)
{
    const Bot *bot = bot_of(at->world);
    int marks = figure_count(bot, kind) - bot->gauge_count;
    const BotGauge *gauge = index < marks ? NULL : &bot->gauges[index - marks];

    if (gauge && gauge->name->on == &kind->domain)
        return (Reading){gauge->name, gauge->value->type, read_gauge(at, gauge, member)};
    if (!gauge && bot_shows(kind->marks[index]))
        return (Reading){kind->marks[index], kind->marks[index]->operand.type,
                         bot_read(at, kind->marks[index], member)};
    return (Reading){0};
}

/* Adds "population 2, walled", leaving out what is 0, no or none. */
static void add_figures(const Position *at, const BotKind *kind, int member, Line *out)
{
    for (int i = 0, told = 0; i < figure_count(bot_of(at->world), kind); i++) {
        Reading figure = figure_of(at, kind, i, member);

        if (!figure.name || figure.value == script_nothing(&figure.type))
            continue;
        line_add(out, "%s%s", told++ ? ", " : "", figure.name->word);
        if (figure.type.kind != KIND_FLAG)
            line_add(out, " %s", line_of_value(at, figure.type, figure.value).text);
    }
}

static void draw_figure(const Position *at, Reading figure, View *view)
{
    Line title = {0};

    bot_add_title(figure.name, &title);
    if (figure.type.kind == KIND_NUMBER)
        view_track(view, NONE, title.text, figure.value);
    else
        view_track_text(view, NONE, title.text, "%s",
                        line_of_value(at, figure.type, figure.value).text);
}

/* ---- Rosters. */

static void add_stacks(const Position *at, const BotBoard *board, int space, Line *out)
{
    for (int i = 0, told = 0; i < board->piece_count; i++) {
        int count = bot_read(at, board->pieces[i].mark, space);

        if (count > 0) {
            line_add(out, "%s", told++ ? ", " : "");
            bot_add_pieces(&board->pieces[i], count, out);
        }
    }
}

/* A grid has too many hexes to list, so those with nothing to say are left out. */
static bool is_listed(const Position *at, const BotKind *kind, int member)
{
    const Node *node = kind->nodes[member];

    if (kind->type == BOT_LIST)
        return bot_read(at, kind->roll_call, member) != NONE;
    for (int i = 0; i < kind->mark_count; i++)
        if (bot_read(at, kind->marks[i], member) != kind->marks[i]->start)
            return true;
    return node && node_attribute(node, "name");
}

/* The page has a stepper for each, so a vast board goes without. */
static void draw_counts(const Position *at, const BotKind *kind, int member, View *view)
{
    if (kind->type == BOT_BOARD &&
        (bot_of(at->world)->board.grid || kind->size * kind->mark_count > COUNTS_LIMIT))
        return;
    for (int i = 0; i < kind->mark_count; i++)
        if (bot_shows(kind->marks[i]))
            draw_count(at, kind->marks[i], kind, member, view);
}

static void draw_roster(const Position *at, const BotKind *kind, View *view)
{
    const Bot *bot = bot_of(at->world);
    bool has_pieces = kind->type == BOT_BOARD && bot->board.piece_count > 0;
    Line headings = line_of("Name");
    int columns = 0;

    for (int i = 0; i < figure_count(bot, kind); i++) {
        const Name *name = figure_of(at, kind, i, 0).name;

        if (name) {
            line_add(&headings, "|");
            bot_add_title(name, &headings);
            columns++;
        }
    }
    if (columns > COLUMNS_LIMIT)
        headings = line_of("Name|Marks");
    line_add(&headings, "%s", has_pieces ? "|Pieces" : "");
    view_list(view, "roster", NONE, kind->domain.name, headings.text);

    for (int member = 0; member < kind->size; member++) {
        Line row = {0};

        if (!is_listed(at, kind, member))
            continue;
        draw_counts(at, kind, member, view);
        line_add(&row, "%s%s", domain_title(at, &kind->domain, member),
                 columns > COLUMNS_LIMIT ? "\t" : "");
        if (columns > COLUMNS_LIMIT)
            add_figures(at, kind, member, &row);
        for (int i = 0; columns <= COLUMNS_LIMIT && i < figure_count(bot, kind); i++) {
            Reading figure = figure_of(at, kind, i, member);

            if (figure.name)
                line_add(&row, "\t%s", line_of_value(at, figure.type, figure.value).text);
        }
        if (has_pieces) {
            line_add(&row, "\t");
            add_stacks(at, &bot->board, member, &row);
        }
        view_row(view, "%s", row.text);
    }
}

static void draw_deck(const Position *at, const BotKind *kind, View *view)
{
    const BotDeck *deck = &kind->deck;
    Line title = line_of("The %s %s", kind->domain.name, kind->node->name);
    Line hand = {0};
    Pile pile = {kind, bot_reader(&(Ruling){*at}).memory};
    int total = 0;

    for (int card = 0; card < kind->size; card++) {
        total += deck->copies[card];
        for (int i = bot_read(at, deck->held, card); i > 0; i--)
            line_add(&hand, "%s%s", hand.length ? ", " : "; in hand: ", kind->titles[card]);
    }
    if (bot_read(at, deck->top, 0) != NONE)
        line_add(&hand, "; next: %s", kind->titles[bot_read(at, deck->top, 0)]);
    view_track_text(view, NONE, title.text, "%d of %d left%s", pile_size(pile), total, hand.text);
    view_list(view, "packup", NONE, title.text,
              bot_read(at, deck->unseen, 0) > 0 ? "Name|Unseen|Copies" : "Name|Left|Copies");
    for (int card = 0; card < kind->size; card++)
        view_row(view, "%s\t%d\t%d", kind->titles[card], bot_read(at, kind->roll_call, card),
                 deck->copies[card]);
}

/* ---- The board. */

static int holder_of(const Position *at, const Bot *bot, int space)
{
    const BotGauge *held = &bot->board.held;
    const char *id =
        held->value ? domain_id(at->world, held->value->type.domain, read_gauge(at, held, space))
                    : "";
    int faction = bot->factions ? domain_find(at->world, &bot->factions->domain, id) : NONE;
    int side = faction == NONE ? domain_find(at->world, &SIDE_DOMAIN, id) : bot->sides[faction];

    if (side != NONE)
        return HELD_BY + side;
    return strcmp(id, "contested") == 0 ? HELD_CONTESTED : HELD_BY_NOBODY;
}

static void draw_space(const Position *at, const Bot *bot, int space, View *view)
{
    const BotBoard *board = &bot->board;
    Line note = {0};
    ViewArea area = {board->spaces->ids[space],
                     board->spaces->titles[space],
                     board->styles[space],
                     .held = holder_of(at, bot, space),
                     .worth = board->worth.value ? read_gauge(at, &board->worth, space) : 0,
                     .note = note.text};
    const int *links;

    add_figures(at, board->spaces, space, &note);
    if (board->grid) {
        draw_hex_area(view, board->grid, board->hexes[space], area);
        return;
    }
    area.points = &board->points[space];
    area.point_count = 1;
    area.radius = SPACE_RADIUS;
    view_area(view, &area);
    for (int i = 0, count = graph_links(board->graph, space, &links); i < count; i++)
        if (links[i] > space)
            view_line(view, &(ViewLine){
                                .style = STYLE_ROAD,
                                .points = (Point[]){board->points[space], board->points[links[i]]},
                                .point_count = 2});
}

static void draw_stacks(const Position *at, const Bot *bot, int space, View *view)
{
    const BotBoard *board = &bot->board;
    const char *place = board->spaces->ids[space];

    for (const BotPiece *piece = board->pieces; piece < board->pieces + board->piece_count;
         piece++) {
        int count = bot_read(at, piece->mark, space);

        if (count > 0)
            view_piece(view, &(ViewPiece){.id = line_of("%s-%s", piece->mark->word, place).text,
                                          .name = count == 1 ? piece->one : piece->title,
                                          .label = line_of("%s%d", piece->label, count).text,
                                          .note = piece->faction == NONE
                                                      ? NULL
                                                      : bot->factions->titles[piece->faction],
                                          .side = piece->side,
                                          .symbol = piece->symbol,
                                          .area = place,
                                          .strength = count});
    }
}

static void draw_board(const Position *at, const Bot *bot, View *view)
{
    const BotBoard *board = &bot->board;
    bool listed = false;

    if (board->grid)
        draw_hex_board(view, board->grid);
    else
        view_board(view, BOARD_SPACES, board->size.x, board->size.y);
    for (int space = 0; space < board->spaces->size; space++) {
        draw_space(at, bot, space, view);
        draw_stacks(at, bot, space, view);
    }
    for (int i = 0; i < board->piece_count; i++) {
        const BotPiece *piece = &board->pieces[i];

        if (piece->stock == NONE)
            continue;
        if (!listed)
            view_list(view, "status", NONE, "Off the board", "Piece|Available|Stock");
        listed = true;
        view_row(view, "%s\t%d\t%d", piece->title, bot_available(board, bot_memory_at(at), i),
                 piece->stock);
    }
}

/* A faction's marks are its tracks, so `status` has them. */
static void draw_factions(const Position *at, const BotKind *factions, View *view)
{
    for (int member = 0; member < factions->size; member++) {
        Line figures = {0};

        draw_counts(at, factions, member, view);
        for (int i = 0; i < figure_count(bot_of(at->world), factions); i++) {
            Reading figure = figure_of(at, factions, i, member);

            if (figure.name)
                line_add(&figures, "%s%s %s", figures.length ? ", " : "", figure.name->word,
                         line_of_value(at, figure.type, figure.value).text);
        }
        if (figures.length > 0)
            view_track_text(view, NONE, factions->titles[member], "%s", figures.text);
    }
}

void bot_view(const Position *at, int viewer, View *view)
{
    const Bot *bot = bot_of(at->world);

    (void)viewer;
    for (int i = 0; i < bot->track_count; i++) {
        const Name *track = bot->tracks[i];

        if (!bot_shows(track))
            continue;
        draw_count(at, track, NULL, 0, view);
        draw_figure(at, (Reading){track, track->operand.type, bot_read(at, track, 0)}, view);
    }
    for (const BotGauge *gauge = bot->gauges; gauge < bot->gauges + bot->gauge_count; gauge++)
        if (!gauge->name->on)
            draw_figure(at, (Reading){gauge->name, gauge->value->type, read_gauge(at, gauge, 0)},
                        view);
    if (bot->board.spaces)
        draw_board(at, bot, view);
    for (const BotKind *kind = bot->kinds; kind < bot->kinds + bot->kind_count; kind++)
        if (bot_is_deck(kind))
            draw_deck(at, kind, view);
        else if (kind->type == BOT_FACTIONS)
            draw_factions(at, kind, view);
        else
            draw_roster(at, kind, view);
}
