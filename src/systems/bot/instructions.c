/* Runs a bot, with the instructions that only it has: for decks and cups, lists, the turn and the
 * game's end. */
#include "systems/bot/bot.h"

#include <string.h>

/* Every machine that runs a bot's instructions is the start of one of these. */
typedef struct Run {
    Machine machine;
    int announced[BOT_TRACKS_LIMIT]; /* each track as the player last knew it */
} Run;

static void announce_tracks(Run *run)
{
    Ruling *ruling = run->machine.ruling;
    const Position *at = &ruling->at;
    const Bot *bot = bot_of(at->world);

    for (int i = 0; i < bot->track_count && listening(ruling); i++) {
        const Name *track = bot->tracks[i];
        int now = bot_read(at, track, 0);
        Line text = {0};

        if (now == run->announced[i])
            continue;
        bot_add_title(track, &text);
        line_add(&text, ": ");
        value_show(at, &track->operand.type, now, &text);
        line_add(&text, " (was ");
        value_show(at, &track->operand.type, run->announced[i], &text);
        emit_text(ruling, EVERYONE, "track", NULL, "%s).", text.text);
        run->announced[i] = now;
    }
}

void bot_run(Machine *machine, const Program *program)
{
    const Position *at = &machine->ruling->at;
    const Bot *bot = bot_of(at->world);
    Run run = {*machine};

    for (int i = 0; i < bot->track_count; i++)
        run.announced[i] = bot_read(at, bot->tracks[i], 0);
    script_run(&run.machine, program->first);
    announce_tracks(&run);
}

/* An instruction about a list, deck or cup, and perhaps one of its members. */
typedef struct Handling {
    Instruction instruction;
    const BotKind *kind;
    const Operand *member;
} Handling;

static const BotKind *read_deck(Compiler *compiler, const Node *node, const char *attribute)
{
    const BotKind *kind =
        bot_kind_of(bot_of(compiler->world), script_kind(compiler, node, attribute));

    if (!kind || kind->type == BOT_LIST)
        load_fail(compiler->loader, node, "\"%s\" is neither a deck nor a cup.",
                  node_attribute(node, attribute));
    return kind;
}

static int *left_in(Machine *machine, const BotKind *deck)
{
    return machine->memory + deck->roll_call->operand.index;
}

static int count_left(Machine *machine, const BotKind *deck)
{
    int total = 0;

    for (int card = 0; card < deck->size; card++)
        total += left_in(machine, deck)[card];
    return total;
}

static void refill(Machine *machine, const BotKind *deck)
{
    memcpy(left_in(machine, deck), deck->copies, (size_t)deck->size * sizeof(int));
}

/* Tells of a card in the story, for those who may see what the instruction does. */
static void announce(Machine *machine, const Instruction *self, Line *fact)
{
    Clause clause = self->clause;

    clause.when = NULL;
    script_account(machine, &clause, fact);
    emit_text(machine->ruling, clause.audience, "draw", clause.rule, "%s", fact->text);
}

/* ---- <draw name from>, <shuffle deck> and <return card> */

static void compile_draw(Compiler *compiler, const Node *node, Instruction *self)
{
    Handling *draw = (Handling *)self;

    draw->kind = read_deck(compiler, node, "from");
    draw->member = script_target(compiler, node, "name", (Type)NAMED(&draw->kind->domain));

    /* The card's own text may be all that is wanted of it. */
    if (!draw->member->owner)
        script_required(compiler, node, "name", NULL);
}

static Flow run_draw(Machine *machine, const Instruction *self)
{
    const Handling *draw = (const Handling *)self;
    const BotKind *deck = draw->kind;
    const char *name = deck->domain.name;
    int *left = left_in(machine, deck);
    int total = count_left(machine, deck);
    int card = 0;
    Line fact = {0};

    if (total == 0 && deck->type == BOT_CUP) {
        script_store(machine, draw->member, NONE);
        emit_text(machine->ruling, self->clause.audience, "draw", self->clause.rule,
                  "The %s cup is empty.", name);
        return FLOW_ON;
    }
    if (total == 0) {
        refill(machine, deck);
        total = count_left(machine, deck);
        emit_text(machine->ruling, self->clause.audience, "draw", self->clause.rule,
                  "The %s deck has run out, and is shuffled.", name);
    }

    /* No order is kept, so a saved game holds nothing to peek at. */
    for (int lot = draw_lot(machine->ruling, script_roller(&self->clause), total, "%s", name);
         lot >= left[card]; card++)
        lot -= left[card];
    left[card]--;
    script_store(machine, draw->member, card);

    line_add(&fact, "From the %s %s: %s (%d left)", name, deck->node->name, deck->titles[card],
             total - 1);
    announce(machine, self, &fact);
    if (deck->texts[card][0])
        emit_text(machine->ruling, self->clause.audience, "say", self->clause.rule, "%s",
                  deck->texts[card]);
    return FLOW_ON;
}

static void compile_shuffle(Compiler *compiler, const Node *node, Instruction *self)
{
    ((Handling *)self)->kind = read_deck(compiler, node, "deck");
}

static Flow run_shuffle(Machine *machine, const Instruction *self)
{
    const BotKind *deck = ((const Handling *)self)->kind;
    Line fact = {0};

    refill(machine, deck);
    line_add(&fact, "Everything goes back into the %s %s", deck->domain.name, deck->node->name);
    announce(machine, self, &fact);
    return FLOW_ON;
}

static void read_member(Compiler *compiler, const Node *node, Handling *self, const char *attribute,
                        bool listed)
{
    self->member = script_required(compiler, node, attribute, NULL);
    self->kind = bot_kind_of(bot_of(compiler->world), self->member->type.domain);
    if (!self->kind || (self->kind->type == BOT_LIST) != listed)
        load_fail(compiler->loader, node, "\"%s\" is not %s.", node_attribute(node, attribute),
                  listed ? "an item of a list" : "a card or a chit");
}

static void compile_return(Compiler *compiler, const Node *node, Instruction *self)
{
    read_member(compiler, node, (Handling *)self, "card", false);
}

static Flow run_return(Machine *machine, const Instruction *self)
{
    const Handling *handling = (const Handling *)self;
    const BotKind *deck = handling->kind;
    int card = script_value(machine, handling->member);
    Line fact = {0};

    if (card == NONE || left_in(machine, deck)[card] >= deck->copies[card])
        return FLOW_ON;
    left_in(machine, deck)[card]++;
    line_add(&fact, "%s goes back into the %s %s", deck->titles[card], deck->domain.name,
             deck->node->name);
    announce(machine, self, &fact);
    return FLOW_ON;
}

/* ---- <remove item> */

static void compile_remove(Compiler *compiler, const Node *node, Instruction *self)
{
    read_member(compiler, node, (Handling *)self, "item", true);
}

static Flow run_remove(Machine *machine, const Instruction *self)
{
    const Handling *handling = (const Handling *)self;
    int item = script_value(machine, handling->member);

    if (item == NONE || !script_knows(machine, &handling->kind->domain, item))
        return FLOW_ON;
    if (self->clause.reason && listening(machine->ruling))
        script_trace(machine, &self->clause, &(Line){0});
    bot_remove_item(machine->ruling, handling->kind, item);
    return FLOW_ON;
}

/* ---- <next-turn> and <end winner> */

static Flow run_next_turn(Machine *machine, const Instruction *self)
{
    State *state = machine->ruling->state;

    announce_tracks((Run *)machine);
    state->turn = min_int(state->turn + 1, LAST_TURN);
    EMIT(machine->ruling, EVERYONE, "turn", self->clause.rule, "Turn {turn}.", state->turn);
    return FLOW_ON;
}

static const Domain WINNERS = WORDS("winner", "player", "bot", "draw");

static void finish(Ruling *ruling, int winner, const char *reason)
{
    static const char *const VERDICTS[] = {
        [BOT_PLAYER] = "You win.", [BOT_ITSELF] = "The bot wins.", [DRAW] = "The game is drawn."};

    emit_text(ruling, EVERYONE, "result", NULL, "%s%s%s", reason, *reason ? " " : "",
              VERDICTS[winner]);
    declare_result(ruling, winner);
}

typedef struct Ending {
    Instruction instruction;
    int winner;
} Ending;

static void compile_end(Compiler *compiler, const Node *node, Instruction *self)
{
    ((Ending *)self)->winner = load_value(compiler->loader, node, "winner", (Type)NAMED(&WINNERS));
}

static Flow run_end(Machine *machine, const Instruction *self)
{
    Line reason = {0};

    announce_tracks((Run *)machine);
    script_say(machine, self->clause.reason, &reason);
    finish(machine->ruling, ((const Ending *)self)->winner, reason.text);
    return FLOW_STOPPED;
}

const Keyword BOT_KEYWORDS[] = {
    {"draw", "name from", sizeof(Handling), compile_draw, run_draw},
    {"shuffle", "deck", sizeof(Handling), compile_shuffle, run_shuffle},
    {"return", "card", sizeof(Handling), compile_return, run_return, .given = "card"},
    {"remove", "item", sizeof(Handling), compile_remove, run_remove},
    {"next-turn", "", sizeof(Instruction), NULL, run_next_turn},
    {"end", "winner", sizeof(Ending), compile_end, run_end},
    {0},
};

ARGUMENTS(End, winner);

static void apply_end(Ruling *ruling, const Command *command)
{
    finish(ruling, ARGS(End, command)->winner, "");
}

static void list_ends(const Position *at, int piece, Choices *choices)
{
    (void)at;
    (void)piece;
    for (int winner = 0; winner <= DRAW; winner++)
        OFFER(choices, winner);
}

const Verb BOT_END = {
    "end",
    "Ends the game, and records who won.",
    "end bot",
    .args = {[ARG(End, winner)] = {"winner", NAMED(&WINNERS), .help = "Who won?"}},
    .apply = apply_end,
    .list = list_ends};
