/* Listing the commands that may be given now. */
#include "core/grammar/command.h"

#include <glib.h>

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

void offer_checked(const Position *at, const Command *command, Choices *choices)
{
    if (!command->verb->check || command->verb->check(at, command, NULL))
        offer_command(choices, command);
}

void list_plain(const Position *at, int piece, Choices *choices)
{
    Command command = COMMAND(choices->verb, choices->verb->pieces ? piece : NONE);

    offer_checked(at, &command, choices);
}

void list_each(const Position *at, int piece, Choices *choices)
{
    Command command = COMMAND(choices->verb, piece);
    int next = choices->verb->pieces ? 1 : 0;
    const Arg *arg = &choices->verb->args[next];
    int count = domain_count(at->world, arg->type.domain);

    for (int member = 0; member < count; member++) {
        command.arg[next] = member;
        if (!arg->fits || arg->fits(at, member))
            offer_checked(at, &command, choices);
    }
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
