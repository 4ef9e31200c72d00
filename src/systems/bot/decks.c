/* What a deck or a cup holds, and the few ways in which that changes. */
#include "systems/bot/decks.h"

#include <string.h>

/* Beyond FIXED_LIMIT stacked cards, the one that has lain there longest is shuffled in. */
enum { STAGES_LIMIT = 100, FIXED_LIMIT = 200 };

/* ---- Loading. */

static void read_run(Compiler *compiler, BotKind *kind, const Node *parent, const char *element)
{
    Loader *loader = compiler->loader;

    for (const Node *node = parent->child; node; node = node->next) {
        if (strcmp(node->name, element) == 0) {
            const char *title = load_string(loader, node, "name");

            bot_add_member(compiler, kind, node, title, title);
            kind->deck.texts[kind->size - 1] = node->text;
            kind->deck.copies[kind->size - 1] =
                load_value_or(loader, node, "copies", (Type)NUMBER(1, BOT_COPIES_LIMIT), 1);
        } else if (script_listed("stage aside", node->name)) {
            bool stage = strcmp(node->name, "stage") == 0;

            script_allow(compiler, node, stage ? "name take" : "", "");
            script_allow_children(compiler, node, element);
            if (stage && ++kind->deck.stage_count > STAGES_LIMIT)
                load_fail(loader, node, "A deck may have at most %d stages.", STAGES_LIMIT);
            read_run(compiler, kind, node, element);
        }
    }
}

void deck_read_cards(Compiler *compiler, BotKind *kind, const char *element)
{
    Loader *loader = compiler->loader;

    script_allow(compiler, kind->node, "name refill", "");
    script_allow_children(compiler, kind->node,
                          load_format(loader, "mark stage aside %s", element));
    kind->deck.refills = script_flag(compiler, kind->node, "refill", kind->type == BOT_DECK);
    kind->deck.texts = load_alloc(loader, BOT_MEMBERS_LIMIT, sizeof(char *));
    kind->deck.copies = load_alloc(loader, BOT_MEMBERS_LIMIT, sizeof(int));
    read_run(compiler, kind, kind->node, element);
}

/* A word that begins with # is the program's own, and can be no name in the file. */
void deck_declare_state(Compiler *compiler, BotKind *kind)
{
    const Type copies = NUMBER(0, BOT_COPIES_LIMIT), cards = NAMED(&kind->domain);
    const Domain *on = &kind->domain;
    const Node *node = kind->node;
    BotDeck *deck = &kind->deck;
    Loader *loader = compiler->loader;
    int total = 0;

    for (int card = 0; card < kind->size; card++)
        total += deck->copies[card];
    kind->roll_call = bot_declare_own(compiler, node, "left", on, copies, 0);
    deck->down = bot_declare_own(compiler, node, "#down", on, copies, 0);
    deck->held = bot_declare_own(compiler, node, "#held", on, copies, 0);
    deck->gone = bot_declare_own(compiler, node, "#gone", on, copies, 0);
    deck->stage =
        bot_declare_own(compiler, node, "#stage", on, (Type)NUMBER(0, deck->stage_count), 0);
    deck->unseen = bot_declare_own(compiler, node, load_format(loader, "#%s-unseen", on->name),
                                   NULL, (Type)NUMBER(0, total), 1);
    deck->top = bot_declare_own(compiler, node, load_format(loader, "#%s-top", on->name), NULL,
                                cards, min_int(total, FIXED_LIMIT));
    deck->bottom = bot_declare_own(compiler, node, load_format(loader, "#%s-bottom", on->name),
                                   NULL, cards, min_int(total, FIXED_LIMIT));
    deck->due = bot_declare_own(compiler, node, load_format(loader, "#%s-due", on->name), NULL,
                                (Type)NUMBER(0, total), deck->stage_count + 1);
}

typedef enum Count { LEFT, HELD, DISCARDED, REMOVED } Count;

static int read_count(Machine *machine, const Operand *self)
{
    Pile pile = {self->data, machine->memory};
    int card = script_value(machine, self->owner);

    if (card == NONE)
        return 0;
    if (self->index == LEFT || self->index == DISCARDED)
        return self->index == LEFT ? pile_left(pile, card) : pile_discarded(pile, card);
    return pile_ints(pile, self->index == HELD ? pile.kind->deck.held : pile.kind->deck.gone)[card];
}

void deck_declare_counts(Compiler *compiler, const BotKind *kind)
{
    static const char *const WORDS_FOR[] = {"left", "held", "discarded", "removed"};

    script_find(compiler, "left", &kind->domain)->ended = true;
    for (int i = 0; i < COUNT(WORDS_FOR); i++)
        bot_declare_function(compiler, WORDS_FOR[i], &kind->domain,
                             (Type)NUMBER(0, BOT_COPIES_LIMIT), read_count, kind)
            ->operand.index = i;
}

static bool is_child(const Node *parent, const Node *node)
{
    const Node *child = parent->child;

    while (child && child != node)
        child = child->next;
    return child != NULL;
}

void deck_stock(Compiler *compiler, const BotKind *kind, int *memory)
{
    const BotDeck *deck = &kind->deck;
    Pile pile = {kind, memory};
    int stage = 0, spare = 0;

    for (int card = 0; card < kind->size; card++) {
        bool aside = false;
        int *own = &pile_ints(pile, deck->stage)[card];

        EACH_CHILD (node, kind->node, "aside")
            aside |= is_child(node, kind->nodes[card]);
        for (const Node *node = node_child(kind->node, "stage");
             node && !is_child(node, kind->nodes[card]); node = node_sibling(node))
            ++*own;
        pile_ints(pile, aside ? deck->gone : kind->roll_call)[card] = deck->copies[card];
        spare += !aside && *own == deck->stage_count ? deck->copies[card] : 0;
    }
    EACH_CHILD (node, kind->node, "stage") {
        int take =
            load_value_or(compiler->loader, node, "take", (Type)NUMBER(0, BOT_INPUT_LIMIT), 0);

        if (take > spare)
            load_fail(compiler->loader, node,
                      "The stage takes %d, but only %d are left that are in no stage.", take,
                      spare);
        spare -= pile_ints(pile, deck->due)[stage++] = take;
    }
}

/* ---- Counting. */

int pile_left(Pile pile, int card)
{
    return pile_ints(pile, pile.kind->roll_call)[card] -
           pile_ints(pile, pile.kind->deck.down)[card];
}

int pile_discarded(Pile pile, int card)
{
    const BotDeck *deck = &pile.kind->deck;

    return deck->copies[card] - pile_left(pile, card) - pile_ints(pile, deck->held)[card] -
           pile_ints(pile, deck->gone)[card];
}

int pile_size(Pile pile)
{
    int total = -*pile_ints(pile, pile.kind->deck.unseen);

    for (int card = 0; card < pile.kind->size; card++)
        total += pile_ints(pile, pile.kind->roll_call)[card];
    return total;
}

static int fixed_count(Pile pile, const Name *order)
{
    int count = 0;

    while (count < order->operand.members && pile_ints(pile, order)[count] != NONE)
        count++;
    return count;
}

/* For each card, the copies in the deck whose place is not fixed. */
static void count_loose(Pile pile, int loose[BOT_MEMBERS_LIMIT])
{
    const Name *const orders[] = {pile.kind->deck.top, pile.kind->deck.bottom};

    for (int card = 0; card < pile.kind->size; card++)
        loose[card] = pile_left(pile, card);
    for (int i = 0; i < COUNT(orders); i++)
        for (int place = fixed_count(pile, orders[i]); place-- > 0;)
            loose[pile_ints(pile, orders[i])[place]]--;
}

static int count_stage(Pile pile, const int *loose, int stage)
{
    int total = 0;

    for (int card = 0; card < pile.kind->size; card++)
        total += pile_ints(pile, pile.kind->deck.stage)[card] == stage ? loose[card] : 0;
    return total;
}

static int count_due(Pile pile, const int *loose, int stage)
{
    const BotDeck *deck = &pile.kind->deck;

    return stage == deck->stage_count ? 0
                                      : min_int(pile_ints(pile, deck->due)[stage],
                                                count_stage(pile, loose, deck->stage_count));
}

/* The stage that the next loose card will come from, or NONE. */
static int current_stage(Pile pile, const int *loose)
{
    for (int stage = 0; stage <= pile.kind->deck.stage_count; stage++)
        if (count_stage(pile, loose, stage) + count_due(pile, loose, stage) > 0)
            return stage;
    return NONE;
}

bool pile_sound(Pile pile, Line *why)
{
    const BotKind *kind = pile.kind;
    int loose[BOT_MEMBERS_LIMIT];

    count_loose(pile, loose);
    for (int card = 0; card < kind->size; card++) {
        int copies = kind->deck.copies[card];

        if (pile_ints(pile, kind->roll_call)[card] > copies || pile_discarded(pile, card) < 0)
            return refuse(why, "There %s only %d of %s in all.", copies == 1 ? "is" : "are", copies,
                          kind->titles[card]);
        if (loose[card] < 0)
            return refuse(why, "%s has a place in the %s. Take it out with \"discard\".",
                          kind->titles[card], kind->node->name);
    }
    return true;
}

/* ---- Changing. */

static int unfix(Pile pile, const Name *order, int place)
{
    int *cards = pile_ints(pile, order);
    int card = cards[place], last = order->operand.members - 1;

    memmove(cards + place, cards + place + 1, (size_t)(last - place) * sizeof(int));
    cards[last] = NONE;
    return card;
}

static int card_at_lot(Pile pile, const int *loose, int stage, int lot)
{
    for (int card = 0;; card++)
        if (pile_ints(pile, pile.kind->deck.stage)[card] == stage && (lot -= loose[card]) < 0)
            return card;
}

/* The card that comes after those on top, or NONE. */
static int settle_next(Pile pile, Ruling *ruling, int roller)
{
    const BotDeck *deck = &pile.kind->deck;
    const char *name = pile.kind->domain.name;
    int loose[BOT_MEMBERS_LIMIT];
    int stage, own, lot;

    count_loose(pile, loose);
    stage = current_stage(pile, loose);
    if (stage == NONE)
        return unfix(pile, deck->bottom, 0);
    own = count_stage(pile, loose, stage);
    lot = draw_lot(ruling, roller, own + count_due(pile, loose, stage), "%s", name);
    if (lot >= own) {
        pile_ints(pile, deck->due)[stage]--;
        stage = deck->stage_count;
        lot = draw_lot(ruling, roller, count_stage(pile, loose, stage), "%s", name);
    }
    return card_at_lot(pile, loose, stage, lot);
}

int pile_peek(Pile pile, Ruling *ruling, int roller, int depth)
{
    const Name *top = pile.kind->deck.top;

    if (depth < 1 || depth > top->operand.members)
        return NONE;
    for (int place = fixed_count(pile, top); place < depth; place++)
        if ((pile_ints(pile, top)[place] = settle_next(pile, ruling, roller)) == NONE)
            return NONE;
    return pile_ints(pile, top)[depth - 1];
}

static bool unfix_card(Pile pile, const Name *order, int card)
{
    for (int place = 0; place < fixed_count(pile, order); place++)
        if (pile_ints(pile, order)[place] == card)
            return unfix(pile, order, place) != NONE;
    return false;
}

void pile_take(Pile pile, int card, bool face_down)
{
    const BotDeck *deck = &pile.kind->deck;
    int loose[BOT_MEMBERS_LIMIT];

    count_loose(pile, loose);
    if (!unfix_card(pile, deck->top, card) && loose[card] == 0)
        unfix_card(pile, deck->bottom, card);
    pile_ints(pile, deck->down)[card] += face_down;
    *pile_ints(pile, deck->unseen) += face_down;
    pile_ints(pile, pile.kind->roll_call)[card] -= !face_down;
}

void pile_turn_up(Pile pile, int card)
{
    const BotDeck *deck = &pile.kind->deck;

    if (pile_ints(pile, deck->down)[card] == 0)
        return;
    pile_ints(pile, deck->down)[card]--;
    *pile_ints(pile, deck->unseen) = max_int(*pile_ints(pile, deck->unseen) - 1, 0);
    pile_ints(pile, pile.kind->roll_call)[card]--;
}

void pile_put(Pile pile, int card, PilePlace place)
{
    const BotDeck *deck = &pile.kind->deck;
    int *top = pile_ints(pile, deck->top);
    int room = deck->top->operand.members;
    int loose[BOT_MEMBERS_LIMIT];

    count_loose(pile, loose);
    if (place == PILE_WITHIN && loose[card] == 0 && current_stage(pile, loose) != NONE)
        pile_ints(pile, deck->stage)[card] = current_stage(pile, loose);
    pile_turn_up(pile, card);
    pile_ints(pile, pile.kind->roll_call)[card]++;
    if (place == PILE_TOP) {
        memmove(top + 1, top, (size_t)(room - 1) * sizeof(int));
        top[0] = card;
    } else if (place == PILE_BOTTOM) {
        if (fixed_count(pile, deck->bottom) == room)
            unfix(pile, deck->bottom, 0);
        pile_ints(pile, deck->bottom)[fixed_count(pile, deck->bottom)] = card;
    }
}

static bool holds_secret_cards(const Name *name, const BotKind *kind)
{
    return name->secret && !name->operand.fixed && name->operand.type.domain == &kind->domain;
}

/* How many secret tracks and marks hold this card, which lies face down on the table. */
static int count_lying(Pile pile, const Bot *bot, int card)
{
    int count = 0;

    for (const Name *name = bot->names; name; name = name->next)
        for (int i = 0; holds_secret_cards(name, pile.kind) && i < name->operand.members; i++)
            count += pile_ints(pile, name)[i] == card;
    return count;
}

void pile_shuffle(Pile pile, const Bot *bot, const int *kept, bool afresh)
{
    const BotKind *kind = pile.kind;
    const BotDeck *deck = &kind->deck;
    int *down = pile_ints(pile, deck->down);
    int loose[BOT_MEMBERS_LIMIT];
    int stage;

    for (int place = 0; place < deck->top->operand.members; place++)
        pile_ints(pile, deck->top)[place] = pile_ints(pile, deck->bottom)[place] = NONE;
    count_loose(pile, loose);
    stage = afresh ? NONE : current_stage(pile, loose);
    *pile_ints(pile, deck->unseen) = 0;
    for (int card = 0; card < kind->size; card++) {
        int out = pile_ints(pile, deck->held)[card] + pile_ints(pile, deck->gone)[card] +
                  (kept ? kept[card] : 0);

        if (down[card] > 0)
            down[card] = min_int(down[card], max_int(out, count_lying(pile, bot, card)));
        out = min_int(max_int(out, down[card]), deck->copies[card]);
        pile_ints(pile, kind->roll_call)[card] = deck->copies[card] - out + down[card];
        *pile_ints(pile, deck->unseen) += down[card];
        if (stage == NONE)
            pile_ints(pile, deck->stage)[card] =
                bot->first_memory[deck->stage->operand.index + card];
        else if (loose[card] == 0)
            pile_ints(pile, deck->stage)[card] = stage;
    }
    if (stage == NONE)
        memcpy(pile_ints(pile, deck->due), bot->first_memory + deck->due->operand.index,
               (size_t)deck->stage_count * sizeof(int));
}

void pile_deal_unseen(Pile pile, Ruling *ruling)
{
    const BotDeck *deck = &pile.kind->deck;
    const Name *holder = bot_of(ruling->at.world)->names;
    int missing = *pile_ints(pile, deck->unseen);
    int member = 0;

    for (int card = 0; card < pile.kind->size; card++)
        missing -= pile_ints(pile, deck->down)[card];
    for (int card; missing-- > 0 && (card = pile_peek(pile, ruling, CHARTS, 1)) != NONE;) {
        pile_take(pile, card, true);
        --*pile_ints(pile, deck->unseen);
        for (; holder &&
               (!holds_secret_cards(holder, pile.kind) || member == holder->operand.members);
             member = 0)
            holder = holder->next;
        if (holder)
            pile_ints(pile, holder)[member++] = card;
    }
}
