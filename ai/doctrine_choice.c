/* The instructions that only a doctrine has: pick and give, which choose a command; and never
 * and always, which bind those that follow. */
#include "doctrine.h"
#include "doctrine_once.h"

#include "core/engine/phrasebook.h"
#include "core/grammar/grammar.h"
#include "core/model/view.h"
#include "core/script/ranking.h"

#include <string.h>

/* A <with>. */
typedef struct Filling {
    Clause clause;
    int arg;
    const Operand *value;
} Filling;

typedef struct Pick {
    Instruction instruction;
    const Node *source;
    const Verb *verb;
    bool open; /* the verb is accepted in this mode */
    bool key;
    int site;
    const Operand *times;
    const Progress *progress; /* with `times` */
    Filling *fillings;
    int filling_count;
    const Instruction *body;

    int piece_arg;        /* or NONE */
    const Operand *piece; /* the one to choose for, or NULL for any */
    bool piece_is_listed; /* it came from this verb's own list of pieces */
    Ranking ranking;

    /* The parts of `where` that can be tested before any choices are listed. */
    const Condition *at_all, *for_piece;
} Pick;

/* A <never> or an <always>. */
struct Bar {
    Instruction instruction;
    const Verb *verb;
    const Condition *where;
    int arg; /* for an always; NONE for a never */
    const Operand *value;
};

/* ---- Compiling. */

static Type type_of_arg(const Arg *arg)
{
    if (arg->type.kind == KIND_INCHES && !(arg->flags & ARG_LIST))
        return (Type)ANY_INCHES;
    return arg->type.kind == KIND_NUMBER || arg->flags & ARG_LIST ? (Type)ANY_NUMBER : arg->type;
}

static void declare_args(Compiler *compiler, const Node *node, const Verb *verb)
{
    for (int i = 0; i < verb_arg_count(verb); i++) {
        const Arg *arg = &verb->args[i];
        Name *name = script_declare(compiler, node, arg->name, FROM_ARG, type_of_arg(arg));

        name->operand.fixed = name->scoped = true;
        name->operand.index = i;
        name->operand.needs = 1U << i;
    }
    compiler->around.verb = verb;
}

static int read_arg(Compiler *compiler, const Node *node, const Verb *verb)
{
    Nearest nearest = {load_string(compiler->loader, node, "arg")};

    for (int arg = 0; arg < verb_arg_count(verb); arg++) {
        if (strcmp(verb->args[arg].name, nearest.typed) == 0)
            return arg;
        nearest_offer(&nearest, verb->args[arg].name);
    }
    script_unknown(compiler, node,
                   load_format(compiler->loader, "argument of %s called", verb->name), &nearest);
}

static Filling read_filling(Compiler *compiler, const Node *node, const Verb *verb)
{
    Filling filling = {.clause = script_clause(compiler, node, "arg value")};

    filling.arg = read_arg(compiler, node, verb);
    filling.value = script_required(compiler, node, "value", &verb->args[filling.arg].type);
    return filling;
}

static void read_fillings(Compiler *compiler, const Node *node, Pick *pick)
{
    pick->fillings = load_alloc(compiler->loader, node_count(node, "with") + 1, sizeof(Filling));
    EACH_CHILD (with, node, "with") {
        pick->fillings[pick->filling_count++] = read_filling(compiler, with, pick->verb);
    }
}

static void read_verb(Compiler *compiler, const Node *node, Pick *pick)
{
    pick->source = node;
    pick->verb = script_verb(compiler, node);
    pick->site = compiler->junctions++;
    pick->open = verb_suits_mode(compiler->world, pick->verb);
    pick->piece_arg = verb_arg_with(pick->verb, ARG_PIECE);
    pick->times = script_optional(compiler, node, "times", &(Type)ANY_NUMBER);
    if (pick->times)
        pick->progress = script_declare_progress(compiler, node, NULL);
}

static void read_body(Compiler *compiler, const Node *node, Pick *pick, const char *except)
{
    int choosers = compiler->choosers;

    pick->body = script_block(compiler, node, except);
    if (compiler->choosers++ > choosers)
        load_fail(compiler->loader, node,
                  "What is inside <%s> runs once it has chosen, so it cannot choose again.",
                  node->name);
}

static void read_piece(Compiler *compiler, const Node *node, Pick *pick)
{
    const char *text = node_attribute(node, "piece");
    const Operand *member = compiler->around.member;
    const Verb *listing = compiler->around.member_verb;
    const Type *type;

    if (text && strcmp(text, "any") == 0)
        return;
    if (pick->piece_arg == NONE) {
        if (text)
            load_fail(compiler->loader, node, "\"%s\" is not given to a piece.",
                      node_attribute(node, "verb"));
        return;
    }
    type = &pick->verb->args[pick->piece_arg].type;
    if (text) {
        pick->piece = script_operand(compiler, node, text, type);
    } else if (member && member->type.domain == type->domain) {
        pick->piece = member;
        pick->piece_is_listed = listing && listing->pieces == pick->verb->pieces;
    }
}

static void compile_pick(Compiler *compiler, const Node *node, Instruction *self)
{
    Pick *pick = (Pick *)self;

    read_verb(compiler, node, pick);
    if (!pick->verb->list)
        load_fail(compiler->loader, node, "The choices of \"%s\" are never listed: use <give>.",
                  pick->verb->name);
    pick->key = script_flag(compiler, node, "key", compiler->around.key);
    read_piece(compiler, node, pick);

    declare_args(compiler, node, pick->verb);
    pick->ranking = script_ranking(compiler, node);
    pick->at_all = script_condition_take(&pick->ranking.where, 0);
    if (pick->verb->pieces && pick->piece_arg != NONE &&
        !(pick->verb->args[pick->piece_arg].flags & ARG_LIST))
        pick->for_piece = script_condition_take(&pick->ranking.where, 1U << pick->piece_arg);
    read_fillings(compiler, node, pick);
    read_body(compiler, node, pick, "with " RANKING_ELEMENTS);
}

static void compile_give(Compiler *compiler, const Node *node, Instruction *self)
{
    Pick *pick = (Pick *)self;

    read_verb(compiler, node, pick);
    script_flag(compiler, node, "key", false); /* a search may decline any give, marked or not */
    read_piece(compiler, node, pick);
    read_fillings(compiler, node, pick);
    for (int arg = 0; arg < verb_arg_count(pick->verb); arg++) {
        const Arg *declared = &pick->verb->args[arg];
        bool filled = (pick->piece && arg == pick->piece_arg) || !arg_required(declared);

        for (int i = 0; i < pick->filling_count; i++)
            filled = filled || pick->fillings[i].arg == arg;
        if (!filled)
            load_fail(compiler->loader, node, "\"%s\" needs <with arg=\"%s\" value=\"...\"/>.",
                      pick->verb->name, declared->name);
    }
    declare_args(compiler, node, pick->verb);
    read_body(compiler, node, pick, "with");
}

static bool sees_working_name(const Compiler *compiler)
{
    for (const Name *name = compiler->names; name; name = name->next)
        if (name->operand.origin == FROM_LOCAL && !name->ended)
            return true;
    return false;
}

static void compile_never(Compiler *compiler, const Node *node, Instruction *self)
{
    Bar *bar = (Bar *)self;

    /* It is consulted from other decisions, where this one's working names mean nothing. */
    if (sees_working_name(compiler) || compiler->around.loops > 0)
        load_fail(compiler->loader, node,
                  "<%s> must come before any working name is used, and outside any <each>.",
                  node->name);
    if (++compiler->bars > BARS_LIMIT)
        load_fail(compiler->loader, node, "A doctrine may have at most %d of <never> and <always>.",
                  BARS_LIMIT);
    bar->verb = script_verb(compiler, node);
    bar->arg = NONE;
    declare_args(compiler, node, bar->verb);
    bar->where = script_condition(compiler, node, "where");
}

static void compile_always(Compiler *compiler, const Node *node, Instruction *self)
{
    Bar *bar = (Bar *)self;

    compile_never(compiler, node, self);
    bar->arg = read_arg(compiler, node, bar->verb);

    const Arg *arg = &bar->verb->args[bar->arg];

    if (arg->flags & ARG_LIST)
        load_fail(compiler->loader, node, "<always> cannot set \"%s\", which is a list.",
                  arg->name);
    bar->value = script_required(compiler, node, "value", &arg->type);
}

/* ---- Filling in arguments. */

/* A number is held within the argument's range, but an optional one that is too low is left out. */
static void set_arg(Command *command, int arg, int value)
{
    const Arg *declared = &command->verb->args[arg];
    const Type *type = &declared->type;

    if (type->kind == KIND_FLAG)
        value = value ? 1 : NONE;
    else if (type->kind == KIND_NUMBER || type->kind == KIND_INCHES)
        value = value < type->min ? NONE : min_int(value, type->max);
    else if (type->kind == KIND_NAMED && spot_is_point(value))
        value = NONE;

    if (!(declared->flags & ARG_LIST)) {
        command->arg[arg] = value;
    } else if (value != NONE && command->arg[arg] < COMMAND_LIST) {
        command->arg[arg] = given_or(command->arg[arg], 0) + 1;
        command->list[command->arg[arg] - 1] = value;
    }
}

static Flow run_bar(Machine *machine, const Instruction *self)
{
    Staff *staff = (Staff *)machine;

    staff->bar[staff->bar_count++] = (const Bar *)self;
    return FLOW_ON;
}

/* An amount that the rules refuse gives way to the nearest that they accept, on the way back to
 * the doctrine's own. */
static void insist(Machine *machine, const Bar *bar, Command *command)
{
    const Type *type = &bar->verb->args[bar->arg].type;
    bool is_amount = type->kind == KIND_NUMBER || type->kind == KIND_INCHES;
    int refused = script_value(machine, bar->value);
    int accepted = given_or(command->arg[bar->arg], type->min - 1);

    if (is_amount)
        refused = clamp_int(refused, type->min - 1, type->max);
    for (int value = refused; value != accepted; value = accepted + (refused - accepted) / 2) {
        Command tried = *command;

        set_arg(&tried, bar->arg, value);
        if (sight_check(machine->sight, &tried, NULL)) {
            *command = tried;
            accepted = value;
        } else {
            refused = value;
        }
        if (!is_amount)
            break;
    }
}

/* Applies each <always> to a legal command. False if a <never> then forbids it. */
static bool pass_bars(Machine *machine, Command *command)
{
    const Staff *staff = (const Staff *)machine;
    const Command *considered = machine->choice;
    int *locals = machine->locals;
    bool allowed = true;

    machine->choice = command;
    machine->locals = staff->bar_locals;
    for (int i = 0; i < staff->bar_count && allowed; i++) {
        const Bar *bar = staff->bar[i];

        if (bar->verb != command->verb || !script_holds(machine, bar->where))
            continue;
        if (bar->arg == NONE)
            allowed = false;
        else
            insist(machine, bar, command);
    }
    machine->choice = considered;
    machine->locals = locals;
    return allowed;
}

static bool fill_in(Machine *machine, const Pick *pick, Command *command)
{
    for (const Filling *with = pick->fillings; with < pick->fillings + pick->filling_count; with++)
        if (script_applies(machine, &with->clause))
            set_arg(command, with->arg, script_value(machine, with->value));
    return sight_check(machine->sight, command, NULL);
}

/* ---- Ranking the choices. */

typedef struct Finalist {
    Score score;
    int number; /* in the order listed */
    Command listed, command;
} Finalist;

/* The best few choices so far, best first. */
typedef struct Shortlist {
    int room, count;
    int seen;
    int salt; /* orders equal choices; NONE until there are some */
    Finalist finalist[SCRIPT_OPTIONS_LIMIT];
    Recall recall;
} Shortlist;

static uint64_t lot_of(Machine *machine, Shortlist *shortlist, int number)
{
    if (shortlist->salt == NONE)
        shortlist->salt = dice_below(&machine->ruling->dice, SCRIPT_NUMBER_LIMIT);
    return dice_derive_seed((uint64_t)shortlist->salt, (uint64_t)number);
}

static bool beats(Machine *machine, const Pick *pick, Shortlist *shortlist, const Score *score,
                  const Finalist *rival)
{
    int order = script_compare(&pick->ranking, score, &rival->score);

    for (int key = SCRIPT_KEYS_LIMIT; order == 0 && key < pick->ranking.key_count; key++) {
        const Command *choice = machine->choice;
        int64_t own = script_key(machine, &pick->ranking, key), other;

        machine->choice = &rival->listed;
        other = script_key(machine, &pick->ranking, key);
        machine->choice = choice;
        order = (own > other) - (own < other);
    }
    if (order != 0 || !pick->ranking.by_lot)
        return order > 0;
    return lot_of(machine, shortlist, shortlist->seen) > lot_of(machine, shortlist, rival->number);
}

static void consider_choice(Machine *machine, const Pick *pick, const Command *choice,
                            Shortlist *shortlist)
{
    bool full = shortlist->count == shortlist->room;
    int place = shortlist->count;
    Command filled;
    Score score;

    machine->choice = choice;
    shortlist->seen++;
    if (!script_holds(machine, pick->ranking.where) ||
        !script_score_choice(machine, &pick->ranking,
                             full ? &shortlist->finalist[place - 1].score : NULL,
                             &shortlist->recall, &score))
        return;
    while (place > 0 && beats(machine, pick, shortlist, &score, &shortlist->finalist[place - 1]))
        place--;
    if (place == shortlist->room)
        return;
    filled = *choice;
    if ((pick->filling_count > 0 && !fill_in(machine, pick, &filled)) ||
        !pass_bars(machine, &filled))
        return;

    shortlist->count += !full;
    for (int i = shortlist->count - 1; i > place; i--)
        shortlist->finalist[i] = shortlist->finalist[i - 1];
    shortlist->finalist[place] = (Finalist){score, shortlist->seen, *choice, filled};
}

static void consider_piece(Machine *machine, const Pick *pick, int piece, Shortlist *shortlist)
{
    const Choices *choices;

    if (pick->for_piece) {
        Command bare;
        bool holds;

        bare.arg[pick->piece_arg] = piece;
        machine->choice = &bare;
        holds = script_holds(machine, pick->for_piece);
        machine->choice = NULL;
        if (!holds)
            return;
    }
    choices = sight_choices(machine->sight, pick->verb, piece);
    for (int i = 0; i < choices->count; i++)
        consider_choice(machine, pick, &choices->command[i], shortlist);
}

static bool given_to(const Command *choice, int arg, int piece)
{
    if (!(choice->verb->args[arg].flags & ARG_LIST))
        return choice->arg[arg] == piece;
    for (int i = 0; i < choice->arg[arg]; i++)
        if (choice->list[i] == piece)
            return true;
    return false;
}

static void draw_up_shortlist(Machine *machine, const Pick *pick, Shortlist *shortlist)
{
    int piece = pick->piece ? script_value(machine, pick->piece) : NONE;
    int pieces[PIECES_LIMIT];
    int count;

    if (!pick->verb->pieces) {
        const Choices *choices = sight_choices(machine->sight, pick->verb, NONE);

        for (int i = 0; i < choices->count; i++)
            if (!pick->piece || given_to(&choices->command[i], pick->piece_arg, piece))
                consider_choice(machine, pick, &choices->command[i], shortlist);
        return;
    }
    if (pick->piece_is_listed) {
        consider_piece(machine, pick, piece, shortlist);
        return;
    }
    count = sight_pieces(machine->sight, pick->verb, pieces);
    for (int i = 0; i < count; i++)
        if (!pick->piece || pieces[i] == piece)
            consider_piece(machine, pick, pieces[i], shortlist);
}

/* ---- Choosing. */

static bool may_choose(Machine *machine, const Pick *pick)
{
    if (!pick->open)
        return false;
    return !pick->times ||
           script_progress(machine, pick->progress, machine->step->serial, NONE)[PROGRESS_COUNT] <
               script_value(machine, pick->times);
}

static bool is_declined(Machine *machine, const Pick *pick)
{
    return script_turn(machine, (Junction){pick->site, 2, true}) != 0;
}

/* The best choice that the pick rates below its own, or false. Looking for it leaves no mark on the
 * doctrine's dice or tallies. */
static bool find_runner_up(Machine *machine, const Pick *pick, Finalist *runner_up)
{
    Ruling *real = machine->ruling, unseen = *real;
    Shortlist shortlist = {SCRIPT_OPTIONS_LIMIT, .salt = 0};

    unseen.tallies = NULL;
    machine->ruling = &unseen;
    draw_up_shortlist(machine, pick, &shortlist);
    machine->ruling = real;
    for (int i = 1; i < shortlist.count; i++) {
        *runner_up = shortlist.finalist[i];
        if (script_compare(&pick->ranking, &runner_up->score, &shortlist.finalist[0].score) < 0)
            return true;
    }
    return false;
}

static void consider_either(Machine *machine, const void *two, bool rival)
{
    machine->choice = ((const Command *const *)two)[rival];
}

/* Adds " rather than Nancy, for richer ground". */
static void add_contrast(Machine *machine, const Pick *pick, const Command *listed, Line *out,
                         Line *remark, Command *beaten)
{
    Speaker speaker = {.sight = machine->sight, .step = machine->step->type};
    Finalist runner_up;
    Line rival = {0};

    if (pick->ranking.count == 0 || !find_runner_up(machine, pick, &runner_up))
        return;
    phrase_rival(&speaker, machine->chosen, &runner_up.command, &rival);
    if (rival.length > 0)
        *beaten = runner_up.command;
    line_add(out, "%s%s", rival.length > 0 ? " rather than " : "", rival.text);
    script_contrast(machine, &pick->ranking,
                    &(Contenders){consider_either, (const Command *[]){listed, &runner_up.listed}},
                    out, remark);
}

static void explain_choice(Machine *machine, const Pick *pick, const Command *listed)
{
    const World *world = sight_world(machine->sight);
    const Clause *clause = &pick->instruction.clause;
    Line *reason = machine->steering ? machine->steering->reason : NULL;
    Speaker speaker = {.sight = machine->sight, .step = machine->step->type};
    Line order = {0}, contrast = {0}, remark = {0}, fact = {0}, gist = {0};
    Command rival = {0};

    phrase_orders(&speaker, machine->chosen, 1, &order);
    add_contrast(machine, pick, listed, &contrast, &remark, &rival);
    line_add(&fact, "Chooses ");
    command_write(world, machine->chosen, &fact);
    machine->choice = listed;
    script_explain_score(machine, &pick->ranking, &fact);
    machine->choice = machine->chosen;

    script_note_reason(machine, clause);
    if (reason && reason->length == 0 && contrast.length > 0) {
        line_add(reason, "It is best to %s%s.", order.text, contrast.text);
        if (machine->steering->rival)
            *machine->steering->rival = rival;
    }
    if (!listening(machine->ruling))
        return;
    line_add(&gist, "The %s chose to %s%s", side_title(world, machine->step->side), order.text,
             contrast.text);
    if (contrast.length == 0 && !clause->reason)
        script_add_grounds(machine, clause->when, &gist);
    line_add(&gist, ".%s%s", remark.length > 0 ? " " : "", remark.text);

    bool idle = !clause->reason && phrase_flags(&speaker, machine->chosen) & ORDER_IDLE;

    script_trace_plainly(machine, clause, &fact, idle ? "" : gist.text, true);
}

static Flow choose(Machine *machine, const Pick *pick, const Command *listed,
                   const Command *command)
{
    *machine->chosen = *command;
    sight_cite(machine->sight, pick->source);
    script_tally(machine, &pick->instruction.clause);
    if (pick->times)
        machine->memory[pick->progress->offset + PROGRESS_COUNT]++;
    if ((machine->steering && machine->steering->reason) || listening(machine->ruling))
        explain_choice(machine, pick, listed);
    machine->choice = machine->chosen;
    script_run(machine, pick->body);
    return FLOW_CHOSEN;
}

static Flow run_pick(Machine *machine, const Instruction *self)
{
    const Pick *pick = (const Pick *)self;
    const Steering *steering = machine->steering;
    Shortlist shortlist;

    if (!may_choose(machine, pick) || !script_holds(machine, pick->at_all))
        return FLOW_ON;
    shortlist.room = pick->key && steering && steering->runner_up ? SCRIPT_OPTIONS_LIMIT : 1;
    shortlist.count = shortlist.seen = 0;
    shortlist.salt = NONE;
    script_forget(&pick->ranking, &shortlist.recall);
    draw_up_shortlist(machine, pick, &shortlist);
    machine->choice = NULL;
    if (shortlist.count == 0 || is_declined(machine, pick))
        return FLOW_ON;
    for (int i = 1; steering && steering->runner_up && i < shortlist.count; i++)
        steering->runner_up(steering->context, &shortlist.finalist[i].command);
    return choose(machine, pick, &shortlist.finalist[0].listed, &shortlist.finalist[0].command);
}

static Flow run_give(Machine *machine, const Instruction *self)
{
    const Pick *pick = (const Pick *)self;
    Command command = command_make(pick->verb, NULL, 0);

    if (!may_choose(machine, pick))
        return FLOW_ON;
    if (pick->piece)
        set_arg(&command, pick->piece_arg, script_value(machine, pick->piece));
    if (!fill_in(machine, pick, &command) || !pass_bars(machine, &command) ||
        is_declined(machine, pick))
        return FLOW_ON;
    return choose(machine, pick, &command, &command);
}

const Keyword DOCTRINE_KEYWORDS[] = {
    {"pick", "verb piece times key ties " RANKING_ATTRIBUTES, sizeof(Pick), compile_pick, run_pick,
     KEYWORD_PARENT | KEYWORD_TALLIES_ITSELF},
    {"give", "verb piece times key", sizeof(Pick), compile_give, run_give,
     KEYWORD_PARENT | KEYWORD_TALLIES_ITSELF},
    {"never", "verb where", sizeof(Bar), compile_never, run_bar},
    {"always", "verb where arg value", sizeof(Bar), compile_always, run_bar},
    {"once", "per", sizeof(Once), once_compile, once_run, KEYWORD_PARENT},
    {0},
};
