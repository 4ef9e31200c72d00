/* Making, listing and checking commands. */
#include "core/grammar/command.h"

#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <string.h>

Command command_make(const Verb *verb, const int *args, int count)
{
    Command command = {.verb = verb};

    for (int i = 0; i < COMMAND_ARGS; i++)
        command.arg[i] = i < count ? args[i] : NONE;
    return command;
}

void offer(Choices *choices, const int *args, int count)
{
    if (choices->count < CHOICES_LIMIT)
        choices->command[choices->count++] = command_make(choices->verb, args, count);
}

void offer_command(Choices *choices, const Command *command)
{
    if (choices->count < CHOICES_LIMIT)
        choices->command[choices->count++] = *command;
}

void list_plain(const Position *at, int piece, Choices *choices)
{
    Command command = command_make(choices->verb, NULL, 0);

    (void)piece;
    if (!command.verb->check || command.verb->check(at, &command, NULL))
        offer_command(choices, &command);
}

int verb_arg_count(const Verb *verb)
{
    int count = 0;

    while (count < COMMAND_ARGS && verb->args[count].name)
        count++;
    return count;
}

int verb_arg_with(const Verb *verb, unsigned flag)
{
    for (int i = 0; i < COMMAND_ARGS && verb->args[i].name; i++)
        if (verb->args[i].flags & flag)
            return i;
    return NONE;
}

static int add_open(const Position *at, const Verb *const *from, const Verb **verbs, int count)
{
    unsigned other_mode = refereeing(at) ? VERB_PLAY : VERB_REFEREE;

    for (; from && *from && count < OPEN_VERBS_LIMIT; from++)
        if (!((*from)->flags & other_mode))
            verbs[count++] = *from;
    return count;
}

int open_verbs(const Position *at, const Verb *verbs[OPEN_VERBS_LIMIT])
{
    const Terms *terms = &at->world->terms;
    const Step *step = current_step(at);

    if (!step)
        return 0;

    int count = add_open(at, terms->steps[step->type].verbs, verbs, 0);

    return add_open(at, terms->any_time_verbs, verbs, count);
}

void list_piece(const Position *at, const Verb *verb, int piece, Choices *choices)
{
    choices->verb = verb;
    if (verb->list)
        verb->list(at, piece, choices);
}

/* The verb's pieces; a verb without any has the one piece NONE. */
static int listed_pieces(const Position *at, const Verb *verb, int pieces[PIECES_LIMIT])
{
    pieces[0] = NONE;
    return !verb->list ? 0 : verb->pieces ? verb->pieces(at, pieces) : 1;
}

/* The most that each run of choices may keep, if together they are to fit in `room`. */
static int fair_share(const GArray *lengths, int room)
{
    for (int share = 1;; share++) {
        int total = 0;
        bool more = false;

        for (guint i = 0; i < lengths->len; i++) {
            total += min_int(g_array_index(lengths, int, i), share + 1);
            more |= g_array_index(lengths, int, i) > share;
        }
        if (total > room || !more)
            return share;
    }
}

/* Lists everything to one side, and then keeps an even spread of each piece's choices. If there are
 * more pieces than room, the later verbs still keep a place each. */
static void list_shared(const Position *at, const Verb **verbs, int count, Choices *choices)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Command));
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree Choices *run = g_new(Choices, 1);
    int pieces[PIECES_LIMIT];

    for (int i = 0; i < count; i++) {
        for (int p = 0, found = listed_pieces(at, verbs[i], pieces); p < found; p++) {
            run->count = 0;
            list_piece(at, verbs[i], pieces[p], run);
            g_array_append_vals(all, run->command, (guint)run->count);
            g_array_append_val(lengths, run->count);
        }
    }

    int share = fair_share(lengths, CHOICES_LIMIT - count - choices->count), first = 0;
    const Verb *last = NULL;

    for (guint i = 0; i < lengths->len; i++) {
        int length = g_array_index(lengths, int, i), kept = min_int(length, share);

        for (int k = 0; k < kept; k++) {
            const Command *command = &g_array_index(all, Command, first + k * length / kept);

            if (command->verb != last || choices->count < CHOICES_LIMIT - count)
                offer_command(choices, command);
            last = command->verb;
        }
        first += length;
    }
}

static void list_verbs(const Position *at, const Verb **verbs, int count, Choices *choices)
{
    int pieces[PIECES_LIMIT], before = choices->count;

    for (int i = 0; i < count; i++) {
        int found = listed_pieces(at, verbs[i], pieces);

        for (int p = 0; p < found && choices->count < CHOICES_LIMIT; p++)
            list_piece(at, verbs[i], pieces[p], choices);
    }
    if (choices->count == CHOICES_LIMIT) {
        choices->count = before;
        list_shared(at, verbs, count, choices);
    }
}

void list_verb(const Position *at, const Verb *verb, Choices *choices)
{
    list_verbs(at, &verb, 1, choices);
}

void list_choices(const Position *at, Choices *choices)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    list_verbs(at, verbs, open_verbs(at, verbs), choices);
}

bool arg_required(const Arg *arg)
{
    return !(arg->flags & ARG_OPTIONAL) && arg->type.kind != KIND_FLAG;
}

static bool check_value(const Position *at, const Arg *arg, int value, Line *why)
{
    const Type *type = &arg->type;

    if (type->domain && !spot_is_point(value))
        return domain_known(at, type->domain, decider(at), value) ||
               refuse(why, "There is no such %s.", type->domain->name);
    if (value >= 0 && value_valid(at->world, type, value))
        return true;
    refuse(why, "The %s must be ", arg->name);
    type_describe(at->world, type, why);
    line_add(why, ".");
    return false;
}

static bool check_list(const Position *at, const Arg *arg, const int *list, int count, Line *why)
{
    const Domain *domain = arg->type.domain;
    bool things = arg->type.kind == KIND_NAMED && !domain->words;

    if (count < 1 || count > COMMAND_LIST)
        return refuse(why, "Give 1 to %d for the %s.", COMMAND_LIST, arg->name);
    for (int i = 0; i < count; i++) {
        if (!check_value(at, arg, list[i], why))
            return false;
        for (int earlier = 0; things && earlier < i; earlier++)
            if (list[earlier] == list[i])
                return refuse(why, "%s is named twice.", domain_title(at, domain, list[i]));
    }
    return true;
}

bool command_check(const Position *at, const Command *command, Line *why)
{
    const Verb *verb = command->verb, *verbs[OPEN_VERBS_LIMIT];
    int open = open_verbs(at, verbs);

    if (!current_step(at))
        return refuse(why, "The game is over.");
    while (open > 0 && verbs[open - 1] != verb)
        open--;
    if (open == 0)
        return refuse(why, "\"%s\" is not for this step.", verb->name);

    for (int i = 0; i < COMMAND_ARGS && verb->args[i].name; i++) {
        const Arg *arg = &verb->args[i];

        if (!given(command, i)) {
            if (arg_required(arg))
                return refuse(why, "\"%s\" needs its %s.", verb->name, arg->name);
        } else if (arg->flags & ARG_LIST ? !check_list(at, arg, command->list, command->arg[i], why)
                                         : !check_value(at, arg, command->arg[i], why)) {
            return false;
        }
    }
    return !verb->check || verb->check(at, command, why);
}

bool command_equal(const Command *a, const Command *b)
{
    if (a->verb != b->verb)
        return false;
    for (int i = 0, count = verb_arg_count(a->verb); i < count; i++) {
        if (a->arg[i] != b->arg[i])
            return false;
        if (a->verb->args[i].flags & ARG_LIST && given(a, i) &&
            memcmp(a->list, b->list, (size_t)a->arg[i] * sizeof(int)) != 0)
            return false;
    }
    return true;
}
