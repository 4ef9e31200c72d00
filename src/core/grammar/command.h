/* Commands are declared. One table of verbs drives parsing, Tab, help, questions and buttons. */
#ifndef SALIENT_CORE_GRAMMAR_COMMAND_H
#define SALIENT_CORE_GRAMMAR_COMMAND_H

#include "core/model/value.h"

enum { COMMAND_ARGS = 12, COMMAND_LIST = 16, CHOICES_LIMIT = 600, PIECES_LIMIT = 512 };

struct Command {
    const Verb *verb;
    int arg[COMMAND_ARGS]; /* NONE where left out, so no argument is ever negative. A flag is 1 or
                            * NONE: test it with is_given. A list's is its length, or NONE. */
    int list[COMMAND_LIST];
};

/* Whether an argument was given: is_given(move->to). */
static inline bool is_given(int arg)
{
    return arg != NONE;
}

static inline int given_or(int arg, int fallback)
{
    return is_given(arg) ? arg : fallback;
}

enum {
    ARG_OPTIONAL = 1, /* otherwise it is asked for when missing */
    ARG_LIST = 2,     /* one or more values, in Command.list; a verb has at most one */
    ARG_PIECE = 4,    /* what is clicked first, by the id that it has in the view */
    ARG_TARGET = 8,   /* what is clicked second */
    ARG_ONCE = 16,    /* part of a report that `same` does not repeat */

    ARG_KEYED = 128,   /* its value is taken only after its keyword */
    ARG_COUNTED = 256, /* in a list, a number that nothing else wants repeats the next item */
    ARG_ROUNDED = 512, /* a whole number that may be typed with a fraction: 2.5 is 3 */

    ARG_SIGNED = 32,   /* a number that may be below 0, so the command holds it as an amount */
    ARG_ADJUSTS = 64,  /* with that: "+1" and "-1" are changes, and "to -1" is a value */
    ARG_BARE = 1024,   /* an optional number whose keyword need not be said: `attack 8` */
    ARG_YIELDS = 2048, /* it is shortened only where no older argument makes sense of the line */
};

/* An amount is its own value if that is 0 or more. Otherwise it has these bits, and its size. */
enum { AMOUNT_CODED = 1 << 30, AMOUNT_CHANGE = 1 << 29, AMOUNT_MINUS = 1 << 28 };

static inline bool amount_is_change(int amount)
{
    return amount & AMOUNT_CODED && amount & AMOUNT_CHANGE;
}

/* What a number becomes when it is given the amount. */
static inline int amount_applied(int amount, int before)
{
    int size = amount & (AMOUNT_MINUS - 1);

    if (!(amount & AMOUNT_CODED))
        return amount;
    return (amount & AMOUNT_CHANGE ? before : 0) + (amount & AMOUNT_MINUS ? -size : size);
}

/* Arguments may be typed in any order. A value goes to the first free argument that can take it;
 * one with a keyword takes the word after that ("on ribecourt", "shelled 4"), and may also go
 * without, unless it is an optional number. A flag is always optional, and is typed as its name. */
typedef struct Arg {
    const char *name;
    Type type;
    unsigned flags;
    const char *keyword;
    const char *help; /* the question asked when it is missing: "Attack which hex?" */

    /* Optional. Narrows a domain for prefixes and Tab, from what the decider may know: his own
     * units, say. A name typed in full still reaches `check`, which explains the refusal. */
    bool (*fits)(const Position *at, int member);

    /* Optional. Other words for its keyword or name, with commas between: "creeping, walking". */
    const char *also;

    /* Optional, for text. The things that it may well name, narrowed by `fits`. Typed without
     * quotes, the first words of one stand for all of it, and words after one are refused. */
    const Domain *among;
} Arg;

/* The usual arguments, each named as its member of the verb's ARGUMENTS. After the type comes the
 * question, and then `fits` if there is one. A KEYWORD_ARG is optional, and follows its own name.
 *
 *     .args = {PIECE_ARG(Move, unit, NAMED(&UNITS), "Move which unit?", is_own),
 *              KEYWORD_ARG(Move, by, NUMBER(1, 9), "How far?")}
 */
/* clang-format off */
#define REQUIRED_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, 0, NULL, __VA_ARGS__}
#define PIECE_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, ARG_PIECE, NULL, __VA_ARGS__}
#define TARGET_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, ARG_TARGET, NULL, __VA_ARGS__}
#define OPTIONAL_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, ARG_OPTIONAL, NULL, __VA_ARGS__}
#define KEYWORD_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, ARG_OPTIONAL, #member, __VA_ARGS__}
#define FLAG_ARG(Name, member, ...) OPTIONAL_ARG(Name, member, FLAG, __VA_ARGS__)
/* clang-format on */

enum {
    VERB_IMPLIED = 1,  /* at its step, a line that starts with no verb is taken as this one */
    VERB_ANY_TIME = 2, /* accepted at every decision, and in no step's list: `add`, `remove` */
    VERB_REFEREE = 4,  /* only in referee mode */
    VERB_PLAY = 8,     /* only in play mode */
    VERB_REPORT = 16,  /* a report from the table, which `same` repeats and `amend` corrects. Its
                        * subject is its ARG_PIECE, or else the step's first argument. */

    VERB_YIELDS = 256, /* it is never shortened, so it takes no abbreviation from an older word */

    /* The order of its words says who is who, so sayings are tried before its bare arguments. */
    VERB_PHRASED = 4096,

    /* It ends its step, and at a real table goes without saying when the next line is a report, or
     * another such verb, for a later step of the phase. It needs no arguments. */
    VERB_TACIT = 8192,

    /* Its `pieces` are only the most pressing, so `targets` lists for every piece that fits. */
    VERB_ANY_PIECE = 65536,
};

typedef struct Forecast Forecast;
typedef struct Preview Preview;

/* A verb's part in a dry run: see core/engine/preview.h. The ruling's state is a guess that may be
 * changed at will, and the run ends at the first die. The command may lack arguments. */
typedef void VerbPreview(Ruling *ruling, const Command *command, Preview *preview);

struct Verb {
    const char *name; /* two verbs may share one if no step accepts both in one mode */
    const char *help; /* what it does, in a sentence or two */
    const char *example;
    unsigned flags;
    Arg args[COMMAND_ARGS]; /* as many as have names */

    /* Whether the decider may give this command now. It depends on nothing secret from him. Every
     * value is already valid for its type, and every required argument is there. `why` may be NULL.
     * Optional. */
    bool (*check)(const Position *at, const Command *command, Line *why);

    /* Carries out a command that passed. */
    void (*apply)(Ruling *ruling, const Command *command);

    /* Optional. The pieces that might be given this command, as members of the ARG_PIECE's domain;
     * returns how many. A piece may turn out to have no choices. */
    int (*pieces)(const Position *at, int pieces[PIECES_LIMIT]);

    /* Offers the choices for one piece, or all of them (piece is NONE) if the verb has no `pieces`.
     * Each must pass `check`, and use something up. NULL if the verb is never listed. */
    void (*list)(const Position *at, int piece, Choices *choices);

    /* Optional. Further commands for `targets` to weigh, which no computer player is offered. */
    void (*list_more)(const Position *at, Choices *choices);

    /* Optional. The default to offer for a missing argument, or NONE. */
    int (*suggest)(const Position *at, const Command *command, int arg);

    /* Optional. Names the procedure and inputs that show what this command risks, for `odds`. */
    bool (*forecast)(const Position *at, const Command *command, Forecast *forecast);

    /* Optional, for a report whose rules guess a fact rather than ask. Puts in the fact, which was
     * typed on the next line; false if the text is none. The report is then amended. */
    bool (*supply)(const Position *at, Command *command, const char *text);

    /* Optional. The kind of event that tells of a guess which this verb puts right. Straight after
     * one, its argument alone will do. */
    const char *corrects;

    const void *data; /* for verbs made at load time */

    /* Optional. Runs in place of `apply` in a dry run, and so usually calls preview_apply. */
    VerbPreview *preview;

    /* Optional. Other ways to say it, with commas between. One may have blanks, named for
     * arguments; and after "=", words that it stands for:
     *
     *     "halt, cease fire, {by} fire at {target}, gas = gas on"
     */
    const char *also;

    /* Optional. Words that may be said with it and mean nothing: "bases, square inches". */
    const char *small;

    /* Optional arguments with keywords, beyond those that `args` has room for. A command holds a
     * few of them in its list, so none of `args` may be a list. See command_spare. */
    const Arg *spare;
    int spare_count;

    /* Optional. Adds the read-back of a checked command, where its arguments would not be clear. */
    void (*describe)(const Position *at, const Command *command, Line *out);
};

/* The value given for one of the verb's spare arguments, or NONE. */
int command_spare(const Command *command, int spare);

/* Gives one more, if there is room. For commands to compare equal, give them in their order. */
void command_give_spare(Command *command, int spare, int value);

/* The same command, of a copy of its verb that has the spare arguments given as its own. */
Command command_narrowed(const Command *command, Verb *narrow);

struct Choices {
    const Verb *verb; /* the verb being listed */
    int count;
    Command command[CHOICES_LIMIT];
};

/* OFFER(choices, unit, hex) adds a choice of the verb being listed, with its leading arguments.
 * Choices past the limit are dropped. */
#define OFFER(choices, ...) offer((choices), INTS(__VA_ARGS__))
void offer(Choices *choices, const int *args, int count);
void offer_command(Choices *choices, const Command *command);

/* The same, if the command passes its verb's own check. */
#define OFFER_CHECKED(at, choices, ...) \
    offer_checked((at), (const Command[]){COMMAND((choices)->verb, __VA_ARGS__)}, (choices))
void offer_checked(const Position *at, const Command *command, Choices *choices);

/* As OFFER, with one later argument as well. */
#define OFFER_WITH(choices, Name, member, value, ...)            \
    do {                                                         \
        Command offered = COMMAND((choices)->verb, __VA_ARGS__); \
        ARGS_IN(Name, &offered)->member = (value);               \
        offer_command((choices), &offered);                      \
    } while (0)

/* Two ready-made `list`s, which offer what passes the check. list_plain tries the verb alone, or
 * with its piece as the first argument. list_each adds each member of the next argument's domain
 * that `fits`. */
void list_plain(const Position *at, int piece, Choices *choices);
void list_each(const Position *at, int piece, Choices *choices);

/* Begins a Verb that is given, and listed, by its name alone. */
#define PLAIN_VERB(word) .name = (word), .example = (word), .list = list_plain

/* COMMAND(&verb, unit, hex) */
#define COMMAND(verb, ...) command_make((verb), INTS(__VA_ARGS__))
Command command_make(const Verb *verb, const int *args, int count);

int verb_arg_count(const Verb *verb);
bool verb_suits_mode(const World *world, const Verb *verb);
bool arg_required(const Arg *arg);

/* The index of the argument with this flag, or NONE. */
int verb_arg_with(const Verb *verb, unsigned flag);

enum { OPEN_VERBS_LIMIT = 192 };

/* The verbs accepted now, the step's own first; returns how many. */
int open_verbs(const Position *at, const Verb *verbs[OPEN_VERBS_LIMIT]);

/* Adds to `choices`: everything; one verb's; or one piece's, for a verb that has `pieces`. When all
 * would not fit, each piece gives an even share, so that no verb or piece is crowded out. */
void list_choices(const Position *at, Choices *choices);
void list_verb(const Position *at, const Verb *verb, Choices *choices);
void list_piece(const Position *at, const Verb *verb, int piece, Choices *choices);

/* The one check that a person's, a doctrine's and a transcript's commands all pass. */
bool command_check(const Position *at, const Command *command, Line *why);

bool command_equal(const Command *a, const Command *b);

#endif
