/* The instructions for decks and cups, and the instructions on the cards themselves. */
#include "systems/bot/decks.h"

#include <string.h>

/* A card may draw another, so what no compiler can bound is counted as it happens. */
enum { PLAYS_LIMIT = 200, PLAY_DEPTH_LIMIT = 8 };

/* ---- Compiling. */

static const BotKind *read_deck(Compiler *compiler, const Node *node, const char *attribute)
{
    const BotKind *kind =
        bot_kind_of(bot_of(compiler->world), script_kind(compiler, node, attribute));

    if (!kind || !bot_is_deck(kind))
        load_fail(compiler->loader, node, "\"%s\" is neither a deck nor a cup.",
                  node_attribute(node, attribute));
    return kind;
}

/* Once anything is done to a deck unseen, where its cards lie is a secret. */
static void note_handling(Compiler *compiler, const Handling *handling)
{
    const Bot *bot = bot_of(compiler->world);
    const BotDeck *deck = &handling->kind->deck;

    if (!compiler->around.open)
        deck->down->secret = deck->held->secret = deck->gone->secret = deck->top->secret =
            deck->bottom->secret = true;
    for (int i = 0; handling->plays && i < bot->track_count; i++)
        bot->tracks[i]->stored |= bot->moved_by_cards[i];
}

void cards_compile_draw(Compiler *compiler, const Node *node, Instruction *self)
{
    Handling *draw = (Handling *)self;

    draw->kind = read_deck(compiler, node, "from");
    draw->depth = script_optional(compiler, node, "depth", &(Type)ANY_NUMBER);
    draw->keeps = script_flag(compiler, node, "keep", false);
    draw->plays =
        script_flag(compiler, node, "play",
                    strcmp(node->name, "draw") == 0 && !draw->keeps && compiler->around.open);
    draw->member = script_target(compiler, node, "name", (Type)NAMED(&draw->kind->domain));
    note_handling(compiler, draw);
    for (Name *name = compiler->names; name && !compiler->around.open; name = name->next)
        if (name->operand.origin == draw->member->origin && !name->ended &&
            name->operand.index == draw->member->index && !name->working &&
            !node_attribute(name->node, "open"))
            name->secret = true;

    /* The card's own text may be all that is wanted of it. */
    if (!draw->member->owner)
        script_required(compiler, node, "name", NULL);
}

void cards_compile_shuffle(Compiler *compiler, const Node *node, Instruction *self)
{
    ((Handling *)self)->kind = read_deck(compiler, node, "deck");
}

void cards_compile_handling(Compiler *compiler, const Node *node, Instruction *self)
{
    static const char *const ENDS[] = {[PILE_TOP] = "top", [PILE_BOTTOM] = "bottom", NULL};
    static const Domain END = {.name = "end of the deck", .words = ENDS};
    Handling *handling = (Handling *)self;

    handling->member = script_required(compiler, node, "card", NULL);
    handling->kind = bot_kind_of(bot_of(compiler->world), handling->member->type.domain);
    if (!handling->kind || !bot_is_deck(handling->kind))
        load_fail(compiler->loader, node, "\"%s\" is not a card or a chit.",
                  node_attribute(node, "card"));
    handling->place =
        (PilePlace)load_value_or(compiler->loader, node, "on", (Type)NAMED(&END), PILE_TOP);
    handling->plays = strcmp(node->name, "play") == 0;
    note_handling(compiler, handling);
}

void cards_compile_own(Compiler *compiler, Bot *bot)
{
    Surroundings outside = compiler->around;

    for (BotKind *kind = bot->kinds; kind < bot->kinds + bot->kind_count; kind++) {
        if (!bot_is_deck(kind))
            continue;
        kind->deck.programs = load_alloc(compiler->loader, kind->size, sizeof(Program));
        for (int card = 0; card < kind->size; card++) {
            if (!kind->nodes[card]->child)
                continue;
            compiler->around.may_return = true;
            script_declare_candidate(compiler, kind->nodes[card], kind->domain.name, &kind->domain);
            kind->deck.programs[card] =
                script_program(compiler, script_block(compiler, kind->nodes[card], ""));
            compiler->around = outside;
        }
    }
    for (int i = 0; i < bot->track_count; i++)
        bot->moved_by_cards[i] = bot->tracks[i]->stored;
}

/* ---- Telling. */

static Pile pile_for(Machine *machine, const Instruction *self)
{
    return (Pile){((const Handling *)self)->kind, machine->memory};
}

static bool is_open(const Instruction *self)
{
    return self->clause.audience == EVERYONE;
}

/* Tells of a card in the story, for those who may see what the instruction does. */
static void announce(Machine *machine, const Instruction *self, Line *fact)
{
    Clause clause = self->clause;

    clause.when = NULL;
    script_account(machine, &clause, fact);
    emit_text(machine->ruling, clause.audience, "draw", clause.rule, "%s", fact->text);
}

/* "Raid goes back into" "the plan deck". A card that lies face down is not named. */
static void announce_move(Machine *machine, const Instruction *self, int card, bool face_down,
                          const char *words)
{
    const BotKind *kind = ((const Handling *)self)->kind;
    Line fact = {0};

    line_add(&fact, "%s %s the %s %s",
             face_down && is_open(self) ? "A face-down card" : kind->titles[card], words,
             kind->domain.name, kind->node->name);
    announce(machine, self, &fact);
}

static void read_out(Machine *machine, const Instruction *self, int card)
{
    const char *text = ((const Handling *)self)->kind->deck.texts[card];

    if (text[0])
        emit_text(machine->ruling, self->clause.audience, "say", self->clause.rule, "%s", text);
}

/* ---- The cards of the present command. */

static void forget(BotRun *run, int index)
{
    memmove(run->drawn + index, run->drawn + index + 1,
            (size_t)(--run->drawn_count - index) * sizeof(BotDrawn));
}

static void remember(BotRun *run, const Handling *handling, int card, bool peeked)
{
    if (run->drawn_count == BOT_HAND_LIMIT)
        forget(run, 0);
    run->drawn[run->drawn_count++] = (BotDrawn){handling->kind, card, handling->member, peeked};
}

static bool same_target(const Operand *a, const Operand *b)
{
    return a->origin == b->origin && a->index == b->index && !a->owner;
}

/* Whether a later draw, or the one about to be made, takes the name that holds this card. */
static bool is_displaced(const BotRun *run, int index, const Operand *next)
{
    for (int later = index + 1; later < run->drawn_count; later++)
        if (same_target(run->drawn[index].target, run->drawn[later].target))
            return true;
    return same_target(run->drawn[index].target, next);
}

/* The cards drawn during this command stay out. If there are no others, those that no name holds
 * any longer go back. */
static void refill(BotRun *run, const Handling *draw)
{
    Pile pile = {draw->kind, run->machine.memory};

    for (int pass = 0; pass < 2 && pile_size(pile) == 0; pass++) {
        int kept[BOT_MEMBERS_LIMIT] = {0};

        for (int i = 0; i < run->drawn_count; i++) {
            if (run->drawn[i].deck != draw->kind || run->drawn[i].peeked)
                continue;
            if (pass == 1 && is_displaced(run, i, draw->member))
                forget(run, i--);
            else
                kept[run->drawn[i].card]++;
        }
        pile_shuffle(pile, bot_of(run->machine.ruling->at.world), kept, true);
    }
}

/* Takes the copy that an instruction means to the discards: the one last drawn or looked at in this
 * command, or else one in the hand. False if there is neither. */
static bool lift_in_hand(Machine *machine, const Instruction *self, int card)
{
    BotRun *run = (BotRun *)machine;
    Pile pile = pile_for(machine, self);
    int *held = &pile_ints(pile, pile.kind->deck.held)[card];

    for (int i = run->drawn_count; i-- > 0;) {
        BotDrawn drawn = run->drawn[i];

        if (drawn.deck != pile.kind || drawn.card != card)
            continue;
        forget(run, i);
        if (drawn.peeked && pile_left(pile, card) > 0)
            pile_take(pile, card, !is_open(self) || pile.kind->deck.top->secret);
        if (pile_discarded(pile, card) > 0)
            return true;
    }
    if (*held == 0)
        return false;
    --*held;
    return true;
}

static bool lift_from_deck(Machine *machine, const Instruction *self, int card)
{
    if (pile_left(pile_for(machine, self), card) == 0)
        return false;
    pile_take(pile_for(machine, self), card, !is_open(self));
    return true;
}

static bool lift_from_outside(Machine *machine, const Instruction *self, int card)
{
    return card != NONE &&
           (lift_in_hand(machine, self, card) || pile_discarded(pile_for(machine, self), card) > 0);
}

static bool lies_face_down(Pile pile, int card)
{
    return pile_ints(pile, pile.kind->deck.down)[card] > 0;
}

/* ---- Drawing and playing. */

static Flow run_card(BotRun *run, const BotKind *kind, int card)
{
    const Program *program = &kind->deck.programs[card];
    int *outer = run->machine.locals;
    int locals[SCRIPT_LOCALS_LIMIT];
    Flow flow;

    if (!program->first)
        return FLOW_ON;
    if (run->plays == PLAYS_LIMIT || run->depth == PLAY_DEPTH_LIMIT) {
        emit_text(run->machine.ruling, EVERYONE, "skip", NULL,
                  "That card is not played: a command plays at most %d, and %d within each other.",
                  PLAYS_LIMIT, PLAY_DEPTH_LIMIT);
        return FLOW_ON;
    }
    script_begin(&run->machine, program, locals);
    locals[0] = card;
    run->plays++;
    run->depth++;
    flow = script_run(&run->machine, program->first);
    run->depth--;
    run->machine.locals = outer;
    return flow == FLOW_RETURNED ? FLOW_ON : flow;
}

Flow cards_draw(Machine *machine, const Instruction *self)
{
    const Handling *draw = (const Handling *)self;
    const BotKind *kind = draw->kind;
    const char *name = kind->domain.name, *noun = kind->node->name, *rule = self->clause.rule;
    Pile pile = pile_for(machine, self);
    Line fact = {0};
    int card;

    if (pile_size(pile) == 0 && kind->deck.refills) {
        refill((BotRun *)machine, draw);
        if (pile_size(pile) > 0)
            emit_text(machine->ruling, EVERYONE, "draw", rule,
                      "The %s %s has run out, and is shuffled.", name, noun);
    }
    card = pile_peek(pile, machine->ruling, script_roller(&self->clause), 1);
    script_store(machine, draw->member, card);
    if (card == NONE) {
        emit_text(machine->ruling, EVERYONE, "draw", rule, "The %s %s is empty.", name, noun);
        return FLOW_ON;
    }
    pile_take(pile, card, !is_open(self));
    if (draw->keeps)
        pile_ints(pile, kind->deck.held)[card]++;
    else
        remember((BotRun *)machine, draw, card, false);

    if (!is_open(self))
        emit_text(machine->ruling, EVERYONE, "draw", rule, "From the %s %s, face down (%d left).",
                  name, noun, pile_size(pile));
    line_add(&fact, "From the %s %s: %s (%d left)", name, noun, kind->titles[card],
             pile_size(pile));
    announce(machine, self, &fact);
    if (draw->plays || !is_open(self))
        read_out(machine, self, card);
    return draw->plays ? run_card((BotRun *)machine, kind, card) : FLOW_ON;
}

Flow cards_peek(Machine *machine, const Instruction *self)
{
    const Handling *peek = (const Handling *)self;
    int depth = peek->depth ? script_value(machine, peek->depth) : 1;
    int card =
        pile_peek(pile_for(machine, self), machine->ruling, script_roller(&self->clause), depth);

    script_store(machine, peek->member, card);
    if (card == NONE)
        return FLOW_ON;
    remember((BotRun *)machine, peek, card, true);
    announce_move(machine, self, card, false, depth == 1 ? "is next in" : "is further down");
    return FLOW_ON;
}

static int card_of(Machine *machine, const Instruction *self)
{
    return script_value(machine, ((const Handling *)self)->member);
}

Flow cards_reveal(Machine *machine, const Instruction *self)
{
    Pile pile = pile_for(machine, self);
    int card = card_of(machine, self);
    Line fact = {0};

    if (card == NONE)
        return FLOW_ON;
    line_add(&fact, "%s: %s", lies_face_down(pile, card) ? "Turned face up" : "The card",
             pile.kind->titles[card]);
    if (is_open(self))
        pile_turn_up(pile, card);
    announce(machine, self, &fact);
    read_out(machine, self, card);
    return FLOW_ON;
}

Flow cards_play(Machine *machine, const Instruction *self)
{
    Pile pile = pile_for(machine, self);
    int card = card_of(machine, self);

    if (card == NONE)
        return FLOW_ON;
    if (pile_ints(pile, pile.kind->deck.held)[card] > 0) {
        pile_ints(pile, pile.kind->deck.held)[card]--;
        remember((BotRun *)machine, (const Handling *)self, card, false);
    }
    if (lies_face_down(pile, card) || self->clause.reason)
        cards_reveal(machine, self);
    else
        read_out(machine, self, card);
    return run_card((BotRun *)machine, pile.kind, card);
}

/* ---- Moving cards. */

Flow cards_shuffle(Machine *machine, const Instruction *self)
{
    BotRun *run = (BotRun *)machine;
    Pile pile = pile_for(machine, self);
    Line fact = {0};

    for (int i = run->drawn_count; i-- > 0;)
        if (run->drawn[i].deck == pile.kind)
            forget(run, i);
    pile_shuffle(pile, bot_of(machine->ruling->at.world), NULL, false);
    line_add(&fact, "Everything goes back into the %s %s", pile.kind->domain.name,
             pile.kind->node->name);
    announce(machine, self, &fact);
    return FLOW_ON;
}

static void put_back(Machine *machine, const Instruction *self, int card, PilePlace place)
{
    static const char *const WORDS_FOR[] = {"goes on top of", "goes to the bottom of",
                                            "goes back into"};
    Pile pile = pile_for(machine, self);
    bool face_down = lies_face_down(pile, card);

    pile_put(pile, card, place);
    announce_move(machine, self, card, face_down, WORDS_FOR[place]);
}

Flow cards_return(Machine *machine, const Instruction *self)
{
    int card = card_of(machine, self);

    if (lift_from_outside(machine, self, card))
        put_back(machine, self, card, PILE_WITHIN);
    return FLOW_ON;
}

/* Brings a copy that is out of the game to the discards. */
static bool lift_from_aside(Pile pile, int card)
{
    int *gone = &pile_ints(pile, pile.kind->deck.gone)[card];

    if (*gone == 0)
        return false;
    --*gone;
    return true;
}

Flow cards_stack(Machine *machine, const Instruction *self)
{
    int card = card_of(machine, self);

    if (card != NONE &&
        (lift_from_outside(machine, self, card) || lift_from_deck(machine, self, card) ||
         lift_from_aside(pile_for(machine, self), card)))
        put_back(machine, self, card, ((const Handling *)self)->place);
    return FLOW_ON;
}

Flow cards_add(Machine *machine, const Instruction *self)
{
    Pile pile = pile_for(machine, self);
    int card = card_of(machine, self);

    if (card != NONE && lift_from_aside(pile, card)) {
        pile_put(pile, card, PILE_WITHIN);
        announce_move(machine, self, card, false, "is shuffled into");
    }
    return FLOW_ON;
}

Flow cards_remove(Machine *machine, const Instruction *self)
{
    Pile pile = pile_for(machine, self);
    int card = card_of(machine, self);

    if (card != NONE &&
        (lift_from_outside(machine, self, card) || lift_from_deck(machine, self, card))) {
        pile_ints(pile, pile.kind->deck.gone)[card]++;
        announce_move(machine, self, card, lies_face_down(pile, card), "is taken for good from");
    }
    return FLOW_ON;
}

Flow cards_discard(Machine *machine, const Instruction *self)
{
    int card = card_of(machine, self);

    if (card != NONE && (lift_in_hand(machine, self, card) || lift_from_deck(machine, self, card)))
        announce_move(machine, self, card, lies_face_down(pile_for(machine, self), card),
                      "joins the discards of");
    return FLOW_ON;
}
