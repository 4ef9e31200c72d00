/* Decks and cups. Each copy of a card is in the deck, in the bot's hand, out of the game, or else
 * among the discards, which is where a card that has been drawn goes. */
#ifndef SALIENT_SYSTEMS_BOT_DECKS_H
#define SALIENT_SYSTEMS_BOT_DECKS_H

#include "systems/bot/bot.h"

/* ---- decks.c: what a deck holds. */

void deck_read_cards(Compiler *compiler, BotKind *kind, const char *element);
void deck_declare_state(Compiler *compiler, BotKind *kind);

/* Lets instructions read `left`, `held`, `discarded` and `removed`. Call it after the marks. */
void deck_declare_counts(Compiler *compiler, const BotKind *kind);
void deck_stock(Compiler *compiler, const BotKind *kind, int *memory);

/* A deck, and the memory that holds it. */
typedef struct Pile {
    const BotKind *kind;
    int *memory;
} Pile;

static inline int *pile_ints(Pile pile, const Name *name)
{
    return pile.memory + name->operand.index;
}

/* How many copies of a card are truly in the deck; and among the discards. */
int pile_left(Pile pile, int card);
int pile_discarded(Pile pile, int card);

/* How many cards are in the deck, which the player always knows. */
int pile_size(Pile pile);

bool pile_sound(Pile pile, Line *why);

/* The card that lies `depth` from the top, counting from 1, or NONE. Lots settle as much of the
 * order as that takes. */
int pile_peek(Pile pile, Ruling *ruling, int roller, int depth);

/* Takes a copy that is in the deck to the discards: the topmost, if its place is fixed. */
void pile_take(Pile pile, int card, bool face_down);

/* Shows the player a copy that was taken face down. */
void pile_turn_up(Pile pile, int card);

typedef enum PilePlace { PILE_TOP, PILE_BOTTOM, PILE_WITHIN } PilePlace;

/* Puts a discarded copy back. Within the deck, it joins the stage now being drawn. */
void pile_put(Pile pile, int card, PilePlace place);

/* Shuffles the discards back, but for `kept` of each card. With `afresh`, each goes to the stage
 * in which it began. */
void pile_shuffle(Pile pile, const Bot *bot, const int *kept, bool afresh);

/* In a state that the player's eyes have blanked, deals the face-down cards by lot. */
void pile_deal_unseen(Pile pile, Ruling *ruling);

/* ---- cards.c: the instructions. */

typedef struct Handling {
    Instruction instruction;
    const BotKind *kind;
    const Operand *member;
    const Operand *depth; /* of a peek, or NULL */
    bool keeps, plays;    /* of a draw */
    PilePlace place;
} Handling;

void cards_compile_draw(Compiler *compiler, const Node *node, Instruction *self);
void cards_compile_shuffle(Compiler *compiler, const Node *node, Instruction *self);
void cards_compile_handling(Compiler *compiler, const Node *node, Instruction *self);

Flow cards_draw(Machine *machine, const Instruction *self);
Flow cards_peek(Machine *machine, const Instruction *self);
Flow cards_shuffle(Machine *machine, const Instruction *self);
Flow cards_return(Machine *machine, const Instruction *self);
Flow cards_stack(Machine *machine, const Instruction *self);
Flow cards_add(Machine *machine, const Instruction *self);
Flow cards_remove(Machine *machine, const Instruction *self);
Flow cards_discard(Machine *machine, const Instruction *self);
Flow cards_reveal(Machine *machine, const Instruction *self);
Flow cards_play(Machine *machine, const Instruction *self);

/* Compiles the instructions on each card of each deck. */
void cards_compile_own(Compiler *compiler, Bot *bot);

/* ---- hand.c: `return`, `discard` and `shuffle`, with which the player keeps a deck. */

void deck_add_verbs(Compiler *compiler, Bot *bot, const BotKind *kind);

#endif
