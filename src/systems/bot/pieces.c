/* Pieces coming onto the board, leaving it, moving and turning over, by the bot's hand or the
 * player's. No more are ever shifted than are there, or than there is room for. */
#include "systems/bot/bot.h"

#include <string.h>

enum { KINDS_TOLD = 16, MOVE_LIMIT = 99 };

static const Operand *read_space(Compiler *compiler, const Node *node, const char *attribute)
{
    const Domain *spaces = &bot_of(compiler->world)->board.spaces->domain;
    const Name *candidate = script_candidate_of(compiler, spaces);
    const Operand *space;

    if (candidate && !node_attribute(node, attribute))
        return &candidate->operand;
    space = script_required(compiler, node, attribute, &(Type)NAMED(spaces));
    script_rely_on(compiler, node, space);
    return space;
}

static void read_kinds(Compiler *compiler, const Node *node, BotShift *shift)
{
    const Bot *bot = bot_of(compiler->world);
    const char *text = load_string(compiler->loader, node, "piece");
    const char **words = load_words(compiler->loader, text, &shift->kind_count);

    if (strchr(text, '(')) { /* one expression, and no list */
        words[0] = text;
        shift->kind_count = 1;
    }
    if (shift->kind_count == 0)
        load_fail(compiler->loader, node, "Say which piece.");
    shift->kinds = load_alloc(compiler->loader, shift->kind_count, sizeof(Operand *));
    for (int i = 0; i < shift->kind_count; i++) {
        const Domain *kind = &bot->board.piece_domain;
        const Domain *factions = bot->factions ? &bot->factions->domain : NULL;
        const Name *name = script_find(compiler, words[i], NULL);

        if (factions && domain_find(compiler->world, kind, words[i]) == NONE &&
            (name ? name->operand.type.domain == factions
                  : domain_find(compiler->world, factions, words[i]) != NONE))
            kind = factions;
        shift->kinds[i] = script_operand(compiler, node, words[i], &(Type)NAMED(kind));
    }
}

void bot_compile_shift(Compiler *compiler, const Node *node, Instruction *self)
{
    const BotBoard *board = &bot_of(compiler->world)->board;
    const char *count = node_attribute_or(node, "count", "1");
    BotShift *shift = (BotShift *)self;

    if (board->piece_count == 0)
        load_fail(compiler->loader, node, "<%s> needs a <board> that has a <piece>.", node->name);
    read_kinds(compiler, node, shift);
    if (strcmp(count, "all") != 0)
        shift->count = script_operand(compiler, node, count, &(Type)ANY_NUMBER);
    if (strcmp(node->name, "move") == 0) {
        if (!node_attribute(node, "from") && !node_attribute(node, "to"))
            load_fail(compiler->loader, node, "<move> needs from=\"...\", to=\"...\" or both.");
        shift->from = read_space(compiler, node, "from");
        shift->to = read_space(compiler, node, "to");
    } else {
        const Operand *space = read_space(compiler, node, "in");

        shift->from = strcmp(node->name, "place") == 0 ? NULL : space;
        shift->to = strcmp(node->name, "remove") == 0 ? NULL : space;
    }
    if (strcmp(node->name, "flip") == 0)
        shift->becomes = script_required(compiler, node, "to", &(Type)NAMED(&board->piece_domain));
    if (node_attribute(node, "name"))
        shift->result = script_target(compiler, node, "name", (Type)ANY_NUMBER);
}

/* One shift, as it is carried out. A space is NONE for off the board. */
typedef struct Shifting {
    const BotBoard *board;
    int *memory;
    int from, to;
    int becomes; /* or NONE */
    int total;
    int kinds, piece[KINDS_TOLD], count[KINDS_TOLD];
} Shifting;

static int *stack_of(const Shifting *shifting, int piece, int space)
{
    return &shifting->memory[shifting->board->pieces[piece].mark->operand.index + space];
}

static void shift_kind(Shifting *shifting, int piece, int wanted)
{
    const BotPiece *pieces = shifting->board->pieces;
    int arrives = shifting->becomes == NONE ? piece : shifting->becomes;
    int count = wanted - shifting->total;

    if (shifting->from != NONE)
        count = min_int(count, *stack_of(shifting, piece, shifting->from));
    if (shifting->from == NONE || pieces[arrives].pool != pieces[piece].pool)
        count = min_int(count, bot_available(shifting->board, shifting->memory, arrives));
    if (shifting->to != NONE)
        count = min_int(count, pieces[arrives].mark->operand.type.max -
                                   *stack_of(shifting, arrives, shifting->to));
    if (count <= 0 || (shifting->from == shifting->to && arrives == piece))
        return;
    if (shifting->from != NONE)
        *stack_of(shifting, piece, shifting->from) -= count;
    if (shifting->to != NONE)
        *stack_of(shifting, arrives, shifting->to) += count;
    shifting->total += count;
    if (shifting->kinds < KINDS_TOLD) {
        shifting->piece[shifting->kinds] = piece;
        shifting->count[shifting->kinds++] = count;
    }
}

static void describe(const Shifting *shifting, Line *out)
{
    const BotBoard *board = shifting->board;
    const char *from = shifting->from == NONE ? NULL : board->spaces->titles[shifting->from];
    const char *to = shifting->to == NONE ? NULL : board->spaces->titles[shifting->to];
    bool flips = shifting->becomes != NONE;

    line_add(out, "%s ", flips ? "Replace" : !from ? "Place" : !to ? "Remove" : "Move");
    for (int i = 0; i < shifting->kinds; i++) {
        Line pieces = {0};

        bot_add_pieces(&board->pieces[shifting->piece[i]], shifting->count[i], &pieces);
        line_add_item(out, pieces.text, i, shifting->kinds, "and");
    }
    if (flips) {
        line_add(out, " in %s with ", from);
        bot_add_pieces(&board->pieces[shifting->becomes], shifting->total, out);
        return;
    }
    if (from)
        line_add(out, " from %s", from);
    if (to)
        line_add(out, " %s %s", from ? "to" : "in", to);
}

static void announce(Machine *machine, const Clause *clause, const Shifting *shifting, int wanted)
{
    Line text = {0};

    if (shifting->total > 0) {
        describe(shifting, &text);
        script_account(machine, &(Clause){.reason = clause->reason}, &text);
        emit_text(machine->ruling, EVERYONE, "board", clause->rule, "%s", text.text);
    } else if (shifting->from == NONE && wanted > 0) {
        line_add(&text, "Nothing can be placed in %s: no piece is available, or there is no room.",
                 shifting->board->spaces->titles[shifting->to]);
        script_tell(machine, clause, text.text);
    }
}

Flow bot_run_shift(Machine *machine, const Instruction *self)
{
    const BotShift *shift = (const BotShift *)self;
    const BotBoard *board = &bot_of(machine->ruling->at.world)->board;
    int wanted = shift->count ? script_value(machine, shift->count) : SCRIPT_NUMBER_LIMIT;
    Shifting shifting = {board, machine->memory,
                         shift->from ? script_value(machine, shift->from) : NONE,
                         shift->to ? script_value(machine, shift->to) : NONE,
                         shift->becomes ? script_value(machine, shift->becomes) : NONE};
    bool somewhere = (!shift->from || shifting.from != NONE) &&
                     (!shift->to || shifting.to != NONE) &&
                     (!shift->becomes || shifting.becomes != NONE);

    for (int i = 0; somewhere && i < shift->kind_count; i++) {
        bool by_faction = shift->kinds[i]->type.domain != &board->piece_domain;
        int kind = script_value(machine, shift->kinds[i]);

        for (int piece = 0; kind != NONE && piece < board->piece_count; piece++)
            if (kind == (by_faction ? board->pieces[piece].faction : piece))
                shift_kind(&shifting, piece, wanted);
    }
    if (somewhere && listening(machine->ruling))
        announce(machine, &self->clause, &shifting, wanted);
    if (shift->result)
        script_store(machine, shift->result, shifting.total);
    return FLOW_ON;
}

/* ---- The player's `move`. How far a piece may go is for the game's own rules to say. */

ARGUMENTS(Move, count, piece, from, to);

static bool check_move(const Position *at, const Command *command, Line *why)
{
    const BotBoard *board = &bot_of(at->world)->board;
    const Move *move = ARGS(Move, command);
    const BotPiece *piece = &board->pieces[move->piece];
    int count = given_or(move->count, 1);
    int there = bot_read(at, piece->mark, move->from);

    if (move->from == move->to)
        return refuse(why, "They are in %s already.", board->spaces->titles[move->to]);
    if (there < count) {
        refuse(why, "%s has ", board->spaces->titles[move->from]);
        bot_add_pieces(piece, there, why);
        line_add(why, ".");
        return false;
    }
    return bot_read(at, piece->mark, move->to) + count <= piece->mark->operand.type.max ||
           refuse(why, "%s has room for only %d in all.", board->spaces->titles[move->to],
                  piece->mark->operand.type.max);
}

static void apply_move(Ruling *ruling, const Command *command)
{
    const BotBoard *board = &bot_of(ruling->at.world)->board;
    const Move *move = ARGS(Move, command);
    const BotPiece *piece = &board->pieces[move->piece];
    Shifting shifting = {board, bot_memory(ruling), move->from, move->to, NONE};
    Line text = {0};

    shift_kind(&shifting, move->piece, given_or(move->count, 1));
    line_add(&text, "%s now has ", board->spaces->titles[move->to]);
    bot_add_pieces(piece, *stack_of(&shifting, move->piece, move->to), &text);
    emit_text(ruling, EVERYONE, "board", NULL, "%s, and %s %d.", text.text,
              board->spaces->titles[move->from], *stack_of(&shifting, move->piece, move->from));
}

void bot_add_board_verbs(Compiler *compiler, Bot *bot)
{
    const BotBoard *board = &bot->board;
    Verb *verb;

    if (board->piece_count == 0)
        return;
    verb = bot_offer_verb(compiler, bot, "move", "pieces");
    verb->help = "Tells the bot that pieces have moved from one space to another.";
    verb->args[ARG(Move, count)] = (Arg){"count", NUMBER(1, MOVE_LIMIT), ARG_OPTIONAL};
    verb->args[ARG(Move, piece)] =
        (Arg){"piece", NAMED(&board->piece_domain), .help = "Move what?"};
    verb->args[ARG(Move, from)] =
        (Arg){"from", NAMED(&board->spaces->domain), ARG_PIECE, "from", "From where?"};
    verb->args[ARG(Move, to)] =
        (Arg){"to", NAMED(&board->spaces->domain), ARG_TARGET, "to", "To where?"};
    verb->check = check_move;
    verb->apply = apply_move;
}
