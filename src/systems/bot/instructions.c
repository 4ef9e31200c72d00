/* Runs a bot, and lists the instructions that only it has. Those for lists, the turn and the game's
 * end are here. */
#include "systems/bot/decks.h"

static void announce_mark(Ruling *ruling, const Name *mark, int member, int before)
{
    const Position *at = &ruling->at;
    Line text = {0};

    if (bot_read(at, mark, member) == before)
        return;
    line_add(&text, "%s, %s: ", domain_title(at, mark->on, member), mark->word);
    value_show(at, &mark->operand.type, bot_read(at, mark, member), &text);
    line_add(&text, " (was ");
    value_show(at, &mark->operand.type, before, &text);
    emit_text(ruling, EVERYONE, "board", NULL, "%s).", text.text);
}

static void announce_tracks(BotRun *run)
{
    Ruling *ruling = run->machine.ruling;
    const Position *at = &ruling->at;
    const Bot *bot = bot_of(at->world);

    for (int i = 0; i < run->owed_count; i++)
        announce_mark(ruling, run->owed[i].mark, run->owed[i].faction, run->owed[i].before);
    run->owed_count = 0;
    for (int i = 0; i < bot->track_count && listening(ruling); i++) {
        const Name *track = bot->tracks[i];
        int now = bot_read(at, track, 0);
        Line text = {0};

        if (now == run->announced[i] || !bot_shows(track))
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

/* A faction's marks are told once, like tracks. False if there are too many to keep in mind. */
static bool owe(BotRun *run, const Name *mark, int faction, int before)
{
    for (int i = 0; i < run->owed_count; i++)
        if (run->owed[i].mark == mark && run->owed[i].faction == faction)
            return true;
    if (run->owed_count == BOT_OWED_LIMIT)
        return false;
    run->owed[run->owed_count].mark = mark;
    run->owed[run->owed_count].faction = faction;
    run->owed[run->owed_count++].before = before;
    return true;
}

/* The player has a real board to keep, so he is told of a space's mark as soon as it changes. */
static void note_mark(Machine *machine, const Operand *mark, int member, int before)
{
    const BotKind *kind = bot_kind_of(bot_of(machine->ruling->at.world), mark->owner->type.domain);

    for (int i = 0; kind && kind->type >= BOT_BOARD && i < kind->mark_count; i++) {
        const Name *name = kind->marks[i];

        if (name->operand.index == mark->index && listening(machine->ruling) && bot_shows(name) &&
            (kind->type == BOT_BOARD || !owe((BotRun *)machine, name, member, before)))
            announce_mark(machine->ruling, name, member, before);
    }
}

void bot_run(Machine *machine, const Program *program)
{
    const Position *at = &machine->ruling->at;
    const Bot *bot = bot_of(at->world);
    BotRun run;

    run.machine = *machine;
    run.machine.marked = note_mark;
    run.owed_count = run.drawn_count = run.plays = run.depth = 0;
    for (const Name *name = bot->names; name; name = name->next)
        for (int i = 0; name->passing && i < name->operand.members; i++)
            machine->memory[name->operand.index + i] = bot->first_memory[name->operand.index + i];
    for (int i = 0; i < bot->track_count; i++)
        run.announced[i] = bot_read(at, bot->tracks[i], 0);
    script_run(&run.machine, program->first);
    announce_tracks(&run);
}

/* ---- <remove item> */

static void compile_remove(Compiler *compiler, const Node *node, Instruction *self)
{
    Handling *handling = (Handling *)self;

    handling->member = script_required(compiler, node, "item", NULL);
    handling->kind = bot_kind_of(bot_of(compiler->world), handling->member->type.domain);
    if (!handling->kind || handling->kind->type != BOT_LIST)
        load_fail(compiler->loader, node, "\"%s\" is not an item of a list.",
                  node_attribute(node, "item"));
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

    announce_tracks((BotRun *)machine);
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

    announce_tracks((BotRun *)machine);
    script_say(machine, self->clause.reason, &reason);
    finish(machine->ruling, ((const Ending *)self)->winner, reason.text);
    return FLOW_STOPPED;
}

const Keyword BOT_KEYWORDS[] = {
    {"draw", "name from keep play", sizeof(Handling), cards_compile_draw, cards_draw},
    {"peek", "name from depth", sizeof(Handling), cards_compile_draw, cards_peek},
    {"shuffle", "deck", sizeof(Handling), cards_compile_shuffle, cards_shuffle},
    {"play", "card", sizeof(Handling), cards_compile_handling, cards_play},
    {"reveal", "card", sizeof(Handling), cards_compile_handling, cards_reveal},
    {"discard", "card", sizeof(Handling), cards_compile_handling, cards_discard},
    {"stack", "card on", sizeof(Handling), cards_compile_handling, cards_stack},
    {"return", "card", sizeof(Handling), cards_compile_handling, cards_return, .given = "card"},
    {"add", "card", sizeof(Handling), cards_compile_handling, cards_add, .given = "card"},
    {"place", "piece count in name", sizeof(BotShift), bot_compile_shift, bot_run_shift,
     KEYWORD_COUNTED},
    {"move", "piece count from to name", sizeof(BotShift), bot_compile_shift, bot_run_shift,
     KEYWORD_COUNTED},
    {"flip", "piece count in to name", sizeof(BotShift), bot_compile_shift, bot_run_shift,
     KEYWORD_COUNTED},
    {"remove", "item", sizeof(Handling), compile_remove, run_remove},
    {"remove", "card", sizeof(Handling), cards_compile_handling, cards_remove, .given = "card"},
    {"remove", "piece count in name", sizeof(BotShift), bot_compile_shift, bot_run_shift,
     KEYWORD_COUNTED, "piece"},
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
