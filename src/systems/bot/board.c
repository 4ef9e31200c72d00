/* A bot's <board>: its spaces or hexes, the links between them, and the kinds of piece. */
#include "systems/bot/bot.h"

#include "core/base/noun.h"

#include <ctype.h>
#include <string.h>

enum { GRID_SIDE_LIMIT = 99, STACK_LIMIT = 999, LABEL_LENGTH = 2 };

/* Instructions ask about spaces in their innermost loops, so these do no searching. */
static int count_spaces(const World *world)
{
    return bot_of(world)->board.spaces->size;
}

static const char *space_id(const World *world, int space)
{
    return bot_of(world)->board.spaces->ids[space];
}

static const char *space_title(const Position *at, int space)
{
    return bot_of(at->world)->board.spaces->titles[space];
}

static const char *piece_title(const Position *at, int piece)
{
    return bot_of(at->world)->board.pieces[piece].title;
}

/* ---- Spaces. */

static const char *hex_number(Loader *loader, const HexGrid *grid, int hex)
{
    return load_format(loader, "%02d%02d", hex_column(grid, hex) + 1, hex_row(grid, hex) + 1);
}

static int read_hex(Loader *loader, const Node *node, const HexGrid *grid, const char *text)
{
    int number, hex = NONE;

    if (strlen(text) == 4 && isdigit((unsigned char)*text) && number_read(text, &number))
        hex = hex_at(grid, number / 100 - 1, number % 100 - 1);
    if (hex == NONE)
        load_fail(loader, node, "\"%s\" is no hex: write its column and row, from 0101 to %s.",
                  text, hex_number(loader, grid, grid->count - 1));
    return hex;
}

/* A hex goes by its name if it has one, or else by its number. */
static void read_grid(Compiler *compiler, BotBoard *board)
{
    Loader *loader = compiler->loader;
    const Node *root = board->spaces->node;
    const Node **nodes = load_alloc(loader, HEX_MAX, sizeof(Node *));
    HexGrid *grid = board->grid = SCRIPT_NEW(compiler, HexGrid);
    int columns = load_value(loader, root, "columns", (Type)NUMBER(1, GRID_SIDE_LIMIT));

    if (!hex_grid_init(grid, columns,
                       load_value(loader, root, "rows", (Type)NUMBER(1, GRID_SIDE_LIMIT))))
        load_fail(loader, root, "A grid may have at most %d hexes.", HEX_MAX);
    for (const char **word = load_words(loader, node_attribute(root, "missing"), NULL); *word;
         word++)
        nodes[read_hex(loader, root, grid, *word)] = root;
    EACH_CHILD (node, root, "space") {
        int count;
        const char **numbers = load_words(loader, load_string(loader, node, "at"), &count);

        if (count != 1 && node_attribute(node, "name"))
            load_fail(loader, node, "Only one hex can have the name.");
        for (; *numbers; numbers++) {
            int hex = read_hex(loader, node, grid, *numbers);

            if (nodes[hex])
                load_fail(loader, node, "Hex %s is %s at line %d.", *numbers,
                          nodes[hex] == root ? "listed as missing" : "described already",
                          nodes[hex]->line);
            nodes[hex] = node;
        }
    }

    board->hexes = load_alloc(loader, grid->count, sizeof(int));
    for (int i = 0; i < grid->count; i++) {
        int hex = hex_at(grid, i / grid->rows, i % grid->rows);
        const char *title = hex_number(loader, grid, hex);

        if (nodes[hex] == root)
            continue;
        title = nodes[hex] ? node_attribute_or(nodes[hex], "name", title) : title;
        board->hexes[board->spaces->size] = hex;
        bot_add_member(compiler, board->spaces, nodes[hex], title, title);
    }
}

/* Names are separated by commas if there are any, since a name may have spaces in it. */
static const char **read_names(Compiler *compiler, const Domain *domain, const char *text)
{
    char *copy = load_format(compiler->loader, "%s", text);

    if (strchr(text, ',') || domain_find(compiler->world, domain, text) != NONE)
        for (char *at = copy; *at; at++)
            *at = *at == ',' ? ' ' : *at == ' ' && at > copy && at[-1] != ' ' ? '-' : *at;
    return load_words(compiler->loader, copy, NULL);
}

static void link_spaces(Compiler *compiler, BotBoard *board)
{
    const BotKind *spaces = board->spaces;
    int size = spaces->size;
    bool *joined = load_alloc(compiler->loader, size * size, sizeof(bool));

    for (int from = 0; from < size; from++) {
        const Node *node = spaces->nodes[from];
        const char *text = node ? node_attribute_or_blank(node, "adjacent") : "";

        for (const char **name = read_names(compiler, &spaces->domain, text); *name; name++) {
            int to =
                load_word(compiler->loader, node, "adjacent", *name, (Type)NAMED(&spaces->domain));

            if (to == from)
                load_fail(compiler->loader, node, "%s cannot be adjacent to itself.",
                          spaces->titles[from]);
            joined[from * size + to] = true;
        }
        for (int to = 0; board->grid && to < from; to++)
            joined[from * size + to] |=
                hexes_adjacent(board->grid, board->hexes[from], board->hexes[to]);
    }
    compiler->graph = board->graph = graph_build(compiler->loader, &spaces->domain, size, joined);
}

void bot_read_spaces(Compiler *compiler, Bot *bot, BotKind *spaces)
{
    Loader *loader = compiler->loader;
    const Node *root = spaces->node;
    BotBoard *board = &bot->board;

    script_allow(compiler, root, "name columns rows missing held worth", "");
    script_allow_children(compiler, root, "mark piece space");
    board->spaces = spaces;
    spaces->domain = (Domain){spaces->domain.name, NULL, count_spaces, space_id, space_title};
    if (node_attribute(root, "columns") || node_attribute(root, "rows") ||
        node_attribute(root, "missing"))
        read_grid(compiler, board);
    else
        EACH_CHILD (node, root, "space")
            bot_add_member(compiler, spaces, node, load_string(loader, node, "name"),
                           load_string(loader, node, "name"));

    board->styles = load_alloc(loader, spaces->size, sizeof(Style));
    for (int i = 0; i < spaces->size; i++) {
        const Node *node = spaces->nodes[i];

        if (node)
            board->styles[i] = (Style)load_value_or(loader, node, "style",
                                                    (Type)NAMED(&STYLE_DOMAIN), STYLE_CLEAR);
        if (board->styles[i] > STYLE_FIELDWORKS)
            load_fail(loader, node,
                      "A space's style must be a kind of ground, such as town or wood.");
    }
    link_spaces(compiler, board);
    if (!board->grid && spaces->size > 0)
        bot_lay_out(compiler, board);
}

/* ---- Pieces. */

void bot_add_pieces(const BotPiece *piece, int count, Line *out)
{
    line_add(out, "%d %s", count, count == 1 ? piece->one : piece->title);
}

int bot_available(const BotBoard *board, const int *memory, int piece)
{
    int pool = board->pieces[piece].pool;
    int left = board->pieces[pool].stock;

    if (left == NONE)
        return BOT_INPUT_LIMIT;
    for (const BotPiece *each = board->pieces; each < board->pieces + board->piece_count; each++)
        for (int space = 0; each->pool == pool && space < board->spaces->size; space++)
            left -= memory[each->mark->operand.index + space];
    return left;
}

bool bot_within_stock(const BotBoard *board, const int *memory, Line *why)
{
    for (int i = 0; i < board->piece_count; i++) {
        const BotPiece *piece = &board->pieces[i];

        if (piece->pool == i && bot_available(board, memory, i) < 0)
            return refuse(why, "That makes %d %s on the board, and there are only %d in all.",
                          piece->stock - bot_available(board, memory, i), piece->title,
                          piece->stock);
    }
    return true;
}

static int read_available(Machine *machine, const Operand *self)
{
    int piece = script_value(machine, self->parameter);

    return piece == NONE ? 0 : max_int(bot_available(self->data, machine->memory, piece), 0);
}

static int read_pieces(Machine *machine, const Operand *self)
{
    const BotBoard *board = self->data;
    int space = script_value(machine, self->owner);
    int piece = script_value(machine, self->parameter);

    if (space == NONE || piece == NONE)
        return 0;
    return machine->memory[board->pieces[piece].mark->operand.index + space];
}

/* The faction is the parameter, or else the index. */
static int read_forces(Machine *machine, const Operand *self)
{
    const BotBoard *board = self->data;
    int space = script_value(machine, self->owner);
    int faction = self->parameter ? script_value(machine, self->parameter) : self->index;
    int total = 0;

    for (int i = 0; space != NONE && faction != NONE && i < board->piece_count; i++)
        if (board->pieces[i].faction == faction)
            total += machine->memory[board->pieces[i].mark->operand.index + space];
    return total;
}

static const char *spaced(Loader *loader, const char *word)
{
    char *text = load_format(loader, "%s", word);

    for (char *at = text; (at = strchr(at, '-')) != NULL;)
        *at = ' ';
    return text;
}

static bool label_taken(const BotBoard *board, const char *label)
{
    for (int i = 0; i < board->piece_count; i++)
        if (strcmp(board->pieces[i].label, label) == 0)
            return true;
    return false;
}

/* Unless it is given, a label is the name's first letter, and then another if that is taken. */
static const char *read_label(Loader *loader, const BotBoard *board, const Node *node,
                              const char *word)
{
    const char *label = node_attribute(node, "label");

    if (label && (text_width(label) < 1 || text_width(label) > LABEL_LENGTH ||
                  strpbrk(label, "0123456789 ")))
        load_fail(loader, node, "A label is one or two letters.");
    for (const char *second = word; !label; second++) {
        label = load_format(loader, "%c%.*s", toupper((unsigned char)*word), second > word, second);
        if (*second && (!isalpha((unsigned char)*second) || label_taken(board, label)))
            label = NULL;
    }
    return label;
}

static void read_piece(Compiler *compiler, Bot *bot, const Node *node, const char **ids)
{
    Loader *loader = compiler->loader;
    BotBoard *board = &bot->board;
    BotKind *spaces = board->spaces;
    const char *word = script_new_name(compiler, node, &spaces->domain);
    BotPiece piece = {.title = node_attribute_or(node, "title", spaced(loader, word)),
                      .faction = NONE,
                      .pool = board->piece_count};
    int most = load_value_or(loader, node, "max", (Type)NUMBER(1, STACK_LIMIT), STACK_LIMIT);
    Name *mark = bot_declare_own(compiler, node, word, &spaces->domain, (Type)NUMBER(0, most), 0);

    script_allow(compiler, node, "name title one label symbol faction side stock shares max", "");
    script_allow_children(compiler, node, "");
    if (node_attribute(node, "faction") && !bot->factions)
        load_fail(loader, node, "The bot has no <factions>.");
    if (node_attribute(node, "shares") && node_attribute(node, "stock"))
        load_fail(loader, node,
                  "A piece has a stock of its own, or shares another's, and not both.");
    if (bot->factions)
        piece.faction =
            load_value_or(loader, node, "faction", (Type)NAMED(&bot->factions->domain), NONE);
    if (node_attribute(node, "shares"))
        piece.pool =
            board->pieces[load_value(loader, node, "shares", (Type)NAMED(&board->piece_domain))]
                .pool;
    mark->operand.fixed = false;
    piece.mark = spaces->marks[spaces->mark_count++] = mark;
    piece.one =
        node_attribute_or(node, "one", load_format(loader, "%s", noun_singular(piece.title).text));
    piece.label = read_label(loader, board, node, word);
    piece.side = load_value_or(loader, node, "side", (Type)NAMED(&SIDE_DOMAIN),
                               piece.faction == NONE ? BOT_ITSELF : bot->sides[piece.faction]);
    piece.stock = load_value_or(loader, node, "stock", (Type)NUMBER(0, BOT_INPUT_LIMIT), NONE);
    piece.symbol =
        (Symbol)load_value_or(loader, node, "symbol", (Type)NAMED(&SYMBOL_DOMAIN), SYMBOL_INFANTRY);
    ids[board->piece_count] = word;
    board->pieces[board->piece_count++] = piece;
}

void bot_declare_pieces(Compiler *compiler, Bot *bot)
{
    BotBoard *board = &bot->board;
    const Domain *on = &board->spaces->domain;
    const Type amount = NUMBER(0, SCRIPT_NUMBER_LIMIT);
    int count = node_count(board->spaces->node, "piece");
    const char **ids = load_alloc(compiler->loader, count + 1, sizeof(char *));

    if (count == 0)
        return;
    if (world_domain(compiler->world, "piece"))
        load_fail(compiler->loader, board->spaces->node, "The name \"piece\" is taken.");
    board->pieces = load_alloc(compiler->loader, count, sizeof(BotPiece));
    board->piece_domain = (Domain){"piece", ids, .title = piece_title};
    bot->domains[bot->kind_count] = &board->piece_domain;
    EACH_CHILD (node, board->spaces->node, "piece")
        read_piece(compiler, bot, node, ids);

    bot_declare_function(compiler, "available", NULL, amount, read_available, board)->takes =
        &board->piece_domain;
    bot_declare_function(compiler, "pieces", on, amount, read_pieces, board)->takes =
        &board->piece_domain;
    if (!bot->factions)
        return;
    bot_declare_function(compiler, "forces", on, amount, read_forces, board)->takes =
        &bot->factions->domain;
    for (int i = 0; i < bot->factions->size; i++)
        bot_declare_function(compiler, bot->factions->ids[i], on, amount, read_forces, board)
            ->operand.index = i;
}
