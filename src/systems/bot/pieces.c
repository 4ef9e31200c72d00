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

/* ---- The player's words. Where a piece may go is for the game's own rules to say. */

ARGUMENTS(Move, count, piece, from, to);
ARGUMENTS(Handle, count, piece, space, becomes);

/* What a command asks for, with NONE as in a Shifting. */
typedef struct Asked {
    int count, piece, from, to, becomes;
} Asked;

typedef struct PieceVerb {
    const char *word, *help, *keyword, *question;
    Asked (*request)(const BotBoard *board, const Command *command);
} PieceVerb;

static Asked move_request(const BotBoard *board, const Command *command)
{
    const Move *move = ARGS(Move, command);

    (void)board;
    return (Asked){given_or(move->count, 1), move->piece, move->from, move->to, NONE};
}

static Asked place_request(const BotBoard *board, const Command *command)
{
    const Handle *place = ARGS(Handle, command);

    (void)board;
    return (Asked){given_or(place->count, 1), place->piece, NONE, place->space, NONE};
}

static Asked remove_request(const BotBoard *board, const Command *command)
{
    const Handle *removal = ARGS(Handle, command);

    (void)board;
    return (Asked){given_or(removal->count, 1), removal->piece, removal->space, NONE, NONE};
}

/* The one other kind that shares its stock; or failing that, the piece itself. */
static int other_face(const BotBoard *board, int piece)
{
    int face = piece, faces = 0;

    for (int other = 0; other < board->piece_count; other++)
        if (other != piece && board->pieces[other].pool == board->pieces[piece].pool) {
            face = other;
            faces++;
        }
    return faces == 1 ? face : piece;
}

static Asked flip_request(const BotBoard *board, const Command *command)
{
    const Handle *flip = ARGS(Handle, command);

    return (Asked){given_or(flip->count, 1), flip->piece, flip->space, flip->space,
                   given_or(flip->becomes, other_face(board, flip->piece))};
}

static Asked request_of(const BotBoard *board, const Command *command)
{
    return ((const PieceVerb *)command->verb->data)->request(board, command);
}

static bool check_request(const Position *at, const Command *command, Line *why)
{
    const BotBoard *board = &bot_of(at->world)->board;
    const Asked request = request_of(board, command);
    const int arrives = given_or(request.becomes, request.piece);
    const BotPiece *piece = &board->pieces[request.piece], *arrival = &board->pieces[arrives];
    int available = max_int(bot_available(board, bot_memory_at(at), arrives), 0);

    if (request.becomes == request.piece)
        return refuse(why, "Say what they become, after \"to\".");
    if (request.from == request.to && request.becomes == NONE)
        return refuse(why, "They are in %s already.", board->spaces->titles[request.to]);
    if (request.from != NONE && bot_read(at, piece->mark, request.from) < request.count) {
        refuse(why, "%s has ", board->spaces->titles[request.from]);
        bot_add_pieces(piece, bot_read(at, piece->mark, request.from), why);
        line_add(why, ".");
        return false;
    }
    if ((request.from == NONE || arrival->pool != piece->pool) && available < request.count)
        return refuse(why, "That needs %d more %s, and %d of the %d are off the board.",
                      request.count, arrival->title, available, board->pieces[arrival->pool].stock);
    return request.to == NONE ||
           bot_read(at, arrival->mark, request.to) + request.count <=
               arrival->mark->operand.type.max ||
           refuse(why, "%s has room for only %d in all.", board->spaces->titles[request.to],
                  arrival->mark->operand.type.max);
}

static void apply_request(Ruling *ruling, const Command *command)
{
    const BotBoard *board = &bot_of(ruling->at.world)->board;
    const Asked request = request_of(board, command);
    const int space = given_or(request.to, request.from);
    Shifting shifting = {board, bot_memory(ruling), request.from, request.to, request.becomes};
    Line text = {0};

    shift_kind(&shifting, request.piece, request.count);
    line_add(&text, "%s now has ", board->spaces->titles[space]);
    bot_add_pieces(&board->pieces[request.piece], *stack_of(&shifting, request.piece, space),
                   &text);
    if (request.becomes != NONE) {
        line_add(&text, " and ");
        bot_add_pieces(&board->pieces[request.becomes],
                       *stack_of(&shifting, request.becomes, space), &text);
    } else if (request.from != NONE && request.to != NONE) {
        line_add(&text, ", and %s %d", board->spaces->titles[request.from],
                 *stack_of(&shifting, request.piece, request.from));
    }
    emit_text(ruling, EVERYONE, "board", NULL, "%s.", text.text);
}

static const PieceVerb PIECE_VERBS[] = {
    {"move", "Tells the bot that pieces have moved from one space to another.", "from",
     "Move what?", move_request},
    {"place", "Tells the bot that pieces have come onto the board.", "in", "Place what?",
     place_request},
    {"remove", "Tells the bot that pieces have left the board.", "from", "Remove what?",
     remove_request},
    {"flip", "Tells the bot that pieces have turned to their other face, or become another kind.",
     "in", "Flip what?", flip_request},
};

void bot_add_board_verbs(Compiler *compiler, Bot *bot)
{
    const BotBoard *board = &bot->board;

    for (int i = 0; board->piece_count > 0 && i < COUNT(PIECE_VERBS); i++) {
        const PieceVerb *form = &PIECE_VERBS[i];
        const Type pieces = NAMED(&board->piece_domain), spaces = NAMED(&board->spaces->domain);
        Verb *verb = bot_offer_verb(compiler, bot, form->word, "pieces");

        verb->help = form->help;
        verb->data = form;
        verb->check = check_request;
        verb->apply = apply_request;
        verb->args[ARG(Move, count)] = (Arg){"count", NUMBER(1, MOVE_LIMIT), ARG_OPTIONAL};
        verb->args[ARG(Move, piece)] = (Arg){"piece", pieces, .help = form->question};
        if (form->request == move_request) {
            verb->args[ARG(Move, from)] =
                (Arg){"from", spaces, ARG_PIECE, form->keyword, "From where?"};
            verb->args[ARG(Move, to)] = (Arg){"to", spaces, ARG_TARGET, "to", "To where?"};
            continue;
        }
        verb->flags = VERB_YIELDS;
        verb->args[ARG(Handle, space)] = (Arg){"space", spaces, ARG_PIECE, form->keyword, "Where?"};
        if (form->request == flip_request)
            verb->args[ARG(Handle, becomes)] =
                (Arg){"kind", pieces, ARG_OPTIONAL, "to", "To what?"};
    }
}
