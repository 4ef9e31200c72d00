/* The verbs with which the player keeps a deck or a cup: return, discard and shuffle. None tells
 * him anything of a card that lies face down. */
#include "systems/bot/decks.h"

ARGUMENTS(Keeping, card, place);

static const Domain PLACES = WORDS("place", "top", "bottom");

static Pile pile_in(Ruling *ruling, const Command *command)
{
    return (Pile){command->verb->data, bot_memory(ruling)};
}

static void tell(Ruling *ruling, Pile pile, const char *what, const char *words)
{
    emit_text(ruling, EVERYONE, "draw", NULL, "%s %s the %s %s (%d left).", what, words,
              pile.kind->domain.name, pile.kind->node->name, pile_size(pile));
}

static bool check_return(const Position *at, const Command *command, Line *why)
{
    const BotKind *kind = command->verb->data;
    int card = ARGS(Keeping, command)->card;

    return bot_read(at, kind->roll_call, card) < kind->deck.copies[card] ||
           refuse(why, "%s has not been seen to leave the %s.", kind->titles[card],
                  kind->node->name);
}

static void apply_return(Ruling *ruling, const Command *command)
{
    static const char *const WORDS_FOR[] = {"goes on top of", "goes to the bottom of",
                                            "is shuffled into"};
    Pile pile = pile_in(ruling, command);
    const BotDeck *deck = &pile.kind->deck;
    int card = ARGS(Keeping, command)->card;
    PilePlace place = (PilePlace)given_or(ARGS(Keeping, command)->place, PILE_WITHIN);
    int *down = &pile_ints(pile, deck->down)[card];
    int face_down = *down;

    if (pile_discarded(pile, card) == 0)
        pile_ints(pile, pile_ints(pile, deck->held)[card] > 0 ? deck->held : deck->gone)[card]--;

    /* It is a copy that he has seen, so any that lie face down stay where they are. */
    *down = 0;
    pile_put(pile, card, place);
    *down = face_down;
    tell(ruling, pile, pile.kind->titles[card], WORDS_FOR[place]);
}

static bool check_discard(const Position *at, const Command *command, Line *why)
{
    const BotKind *kind = command->verb->data;
    int card = ARGS(Keeping, command)->card;

    return bot_read(at, kind->roll_call, card) > 0 ||
           refuse(why, "%s is not in the %s.", kind->titles[card], kind->node->name);
}

static void apply_discard(Ruling *ruling, const Command *command)
{
    Pile pile = pile_in(ruling, command);
    int card = ARGS(Keeping, command)->card;

    if (pile_left(pile, card) > 0) {
        pile_take(pile, card, false);
        tell(ruling, pile, pile.kind->titles[card], "is discarded from");
    } else {
        pile_turn_up(pile, card);
        tell(ruling, pile, pile.kind->titles[card], "was drawn face down, and is not in");
    }
}

static void apply_shuffle(Ruling *ruling, const Command *command)
{
    Pile pile = pile_in(ruling, command);

    pile_shuffle(pile, bot_of(ruling->at.world), NULL, false);
    tell(ruling, pile, "The discards", "are shuffled into");
}

static Verb *deck_verb(Compiler *compiler, Bot *bot, const BotKind *kind, const char *word,
                       const char *help)
{
    const char *noun = kind->domain.name;
    bool alone = node_count(bot->root, "deck") + node_count(bot->root, "cup") == 1;
    Verb *verb = bot_offer_verb(
        compiler, bot, alone ? word : load_format(compiler->loader, "%s-%s", word, noun), noun);

    verb->help = load_format(compiler->loader, "%s the %s %s.", help, noun, kind->node->name);
    verb->flags = VERB_YIELDS;
    verb->data = kind;
    return verb;
}

void deck_add_verbs(Compiler *compiler, Bot *bot, const BotKind *kind)
{
    const Arg card = {"card", NAMED(&kind->domain), .help = "Which one?"};
    Verb *verb = deck_verb(compiler, bot, kind, "return", "Puts a card back into");

    verb->args[ARG(Keeping, card)] = card;
    verb->args[ARG(Keeping, place)] = (Arg){"place", NAMED(&PLACES), ARG_OPTIONAL};
    verb->check = check_return;
    verb->apply = apply_return;

    verb = deck_verb(compiler, bot, kind, "discard", "Takes a card out of");
    verb->args[ARG(Keeping, card)] = card;
    verb->check = check_discard;
    verb->apply = apply_discard;

    deck_verb(compiler, bot, kind, "shuffle", "Shuffles the discards back into")->apply =
        apply_shuffle;
}
