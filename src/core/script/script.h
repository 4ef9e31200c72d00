/* The compiled form of the instruction language (doc/doctrines.md), and the machine that runs it.
 * All of it is constant once loaded, and lives as long as its world. */
#ifndef SALIENT_CORE_SCRIPT_SCRIPT_H
#define SALIENT_CORE_SCRIPT_SCRIPT_H

#include "core/engine/player.h"
#include "core/model/load.h"

enum {
    SCRIPT_NUMBER_LIMIT = 1000000000,
    SCRIPT_LOCALS_LIMIT = 4096,
    SCRIPT_MEMBERS_LIMIT = 1024,
    SCRIPT_KEYS_LIMIT = 6,    /* that a score holds; any more are worked out only to break a tie */
    SCRIPT_OPTIONS_LIMIT = 8, /* at one junction */
};

/* ---- Values. */

typedef enum Origin {
    FROM_CONSTANT,
    FROM_LOCAL,
    FROM_MEMORY,
    FROM_MARK,
    FROM_ARG,
    FROM_STEP,
    FROM_TURN,
    FROM_SIDE,
    FROM_FEATURE,
    FROM_WHOLE_INCHES, /* its owner, as hundredths */
    FROM_FUNCTION,     /* what its `work` returns */
} Origin;

/* Operand.needs has a bit for each argument of the choice, and this for the choice as a whole. */
enum { NEEDS_CHOICE = 1 << COMMAND_ARGS };

typedef struct Machine Machine;

typedef struct Operand Operand;
typedef int OperandReader(Machine *machine, const Operand *operand);

struct Operand {
    Origin origin;
    int index; /* the constant itself, or where the value is kept */
    Type type;
    const Operand *owner; /* what is left of the dot */
    const Operand *parameter;
    const Feature *feature;
    int members; /* how many a mark has */
    bool fixed;  /* instructions may not store in it */
    unsigned needs;
    const char *label; /* for the trace */
    int (*work)(Machine *machine, const Operand *self);
    const void *data;
};

/* Bounds are constants, unless they have an operand. */
typedef struct Span {
    int low, high;
    const Operand *from, *to;
} Span;

typedef struct Test {
    const Operand *subject;
    bool negated;
    int span_count;
    Span *spans;
} Test;

/* One of its tests must pass, and the next part must hold too. NULL always holds. */
typedef struct Condition Condition;
struct Condition {
    int test_count;
    Test *tests;
    unsigned needs;
    const char *words; /* "attack is at most 5" */
    Condition *next;

    /* Most parts are one test against one constant span. Then this repeats that test, in the form
     * that is quickest to make; otherwise it has no subject. */
    struct {
        const Operand *subject;
        OperandReader *read;
        unsigned low, width;
        bool negated;
    } plain;
};

/* Text with values in it. */
typedef struct Phrase Phrase;
struct Phrase {
    const char *words;
    const Operand *value;      /* after the words, or NULL */
    const char *one, *several; /* the noun that follows a number, or NULL */
    const Phrase *next;
};

/* ---- Instructions. */

/* What an instruction has in common with its parts, such as a roll's modifiers. */
typedef struct Clause {
    const Condition *when;
    const Phrase *reason;
    const char *rule;
    Audience audience;
    int tally;   /* or NONE */
    bool quiet;  /* it leaves no trace */
    bool detail; /* its trace is bookkeeping, which a plain `why` may leave out */
    bool aside;  /* and this, which it always does */
} Clause;

typedef enum Flow { FLOW_ON, FLOW_STOPPED, FLOW_CHOSEN, FLOW_RETURNED } Flow;

/* The first member of each kind of instruction. */
typedef struct Instruction Instruction;
struct Instruction {
    Clause clause;
    Flow (*run)(Machine *machine, const Instruction *self);
    bool tallies_itself;
    Instruction *otherwise; /* the <else> */
    Instruction *next;
};

/* A response, a decision or a bot's command. */
typedef struct Program {
    const Instruction *first;
    int local_count;
    const int *locals; /* as they start */
} Program;

/* How far an instruction has got, kept in memory between decisions: PROGRESS_INTS, and then with a
 * domain a bit for each member that has had its turn. */
enum { PROGRESS_STAMP, PROGRESS_OWNER, PROGRESS_COUNT, PROGRESS_CURRENT, PROGRESS_INTS };
enum { PROGRESS_BITS = 30 }; /* to an int */

typedef struct Progress Progress;
struct Progress {
    const char *name;
    int offset, size;
    const Domain *domain;
    const Progress *next;
};

/* ---- Running. */

/* A place in a doctrine at which a search may take another way. Option 0 is the doctrine's own. */
typedef struct Junction {
    int site; /* the instruction's number */
    int options;
    bool chooses; /* it is a pick or a give, whose other option is to choose nothing */
} Junction;

/* A search's hold on a doctrine while it decides. */
typedef struct Steering {
    void *context;
    int (*turn)(void *context, Junction junction); /* returns the option to take */

    /* The rest may be NULL. */
    void (*runner_up)(void *context, const Command *command); /* of each key pick that chooses */
    Line *aims; /* gets what was stored at the junctions: "posture offensive, objective Cambrai" */
    Line *reason;   /* gets the reason for the command */
    Command *rival; /* gets the order that the reason says is worse, if it names one */
} Steering;

struct Machine {
    Ruling *ruling;
    int *memory;         /* tracks, marks and progress */
    const char *subject; /* what a response is about, or NULL */

    /* For a doctrine. */
    Sight *sight;
    const Step *step;
    const Command *choice; /* under consideration */
    Command *chosen;
    Steering *steering; /* or NULL */

    /* Optional. Hears of each change that an instruction makes to a mark. */
    void (*marked)(Machine *machine, const Operand *mark, int member, int before);

    int *locals;
    bool returned; /* the routine that is ending has given a value */
};

/* Gives the machine the program's working names, as they start. */
void script_begin(Machine *machine, const Program *program, int locals[SCRIPT_LOCALS_LIMIT]);
Flow script_run(Machine *machine, const Instruction *first);

/* How to read an operand, by its origin. */
extern OperandReader *const SCRIPT_READERS[];

/* The quickest way to read this very operand, for those that read it often. */
OperandReader *script_reader(const Operand *operand);

static inline int script_value(Machine *machine, const Operand *operand)
{
    return SCRIPT_READERS[operand->origin](machine, operand);
}

/* The member that the operand names, or NONE if that is nothing or a bare point. */
int script_member(Machine *machine, const Operand *operand);

static inline int script_bounded(int64_t value)
{
    return value < -SCRIPT_NUMBER_LIMIT  ? -SCRIPT_NUMBER_LIMIT
           : value > SCRIPT_NUMBER_LIMIT ? SCRIPT_NUMBER_LIMIT
                                         : (int)value;
}

/* Holds the value within the target's type, and returns what it stored. */
int script_store(Machine *machine, const Operand *target, int64_t value);

/* Whether any of this one part's tests passes. */
bool script_passes(Machine *machine, const Condition *part);

static inline bool script_holds(Machine *machine, const Condition *condition)
{
    for (const Condition *part = condition; part; part = part->next) {
        if (!part->plain.subject) {
            if (!script_passes(machine, part))
                return false;
            continue;
        }

        unsigned above = (unsigned)part->plain.read(machine, part->plain.subject) - part->plain.low;

        if ((above <= part->plain.width) == part->plain.negated)
            return false;
    }
    return true;
}

static inline void script_tally(Machine *machine, const Clause *clause)
{
    if (clause->tally != NONE)
        tally(machine->ruling, clause->tally);
}

/* Whether the clause's condition holds, counting its use if so. */
static inline bool script_applies(Machine *machine, const Clause *clause)
{
    if (!script_holds(machine, clause->when))
        return false;
    script_tally(machine, clause);
    return true;
}

static inline bool script_names_things(const Type *type)
{
    return type->kind == KIND_NAMED || type->kind == KIND_SPOT || type->kind == KIND_TEXT;
}

/* What a value of this type is when there is none. */
static inline int script_nothing(const Type *type)
{
    return script_names_things(type) ? NONE : 0;
}

/* Whether whoever runs the instructions may name this member now. */
static inline bool script_knows(const Machine *machine, const Domain *domain, int member)
{
    if (!domain->known && !domain->parts && !domain->title_if_known)
        return true;
    return machine->sight ? sight_knows(machine->sight, domain, member)
                          : domain_known(&machine->ruling->at, domain, REFEREE, member);
}

/* Who rolls the dice of a clause. */
static inline int script_roller(const Clause *clause)
{
    return clause->audience == EVERYONE ? CHARTS : CHARTS | SECRET;
}

/* Which option to take at a junction. */
int script_turn(Machine *machine, Junction junction);

/* Tells the steering, if any, what a junction stored. */
void script_note_aim(Machine *machine, const Operand *target, int value);

/* Gives it the clause's reason, if there is one, in place of any earlier. */
void script_note_reason(Machine *machine, const Clause *clause);

/* The instruction's ints in memory, cleared first if they date from another stamp or owner. */
int *script_progress(Machine *machine, const Progress *progress, int stamp, int owner);

static inline int progress_bit(int member)
{
    return 1 << (unsigned)member % PROGRESS_BITS;
}

static inline bool progress_has(const int *kept, int member)
{
    return (kept[PROGRESS_INTS + member / PROGRESS_BITS] & progress_bit(member)) != 0;
}

static inline void progress_add(int *kept, int member)
{
    kept[PROGRESS_INTS + member / PROGRESS_BITS] |= progress_bit(member);
}

/* ---- Words. These add to a line. */

void script_show(Machine *machine, const Type *type, int value, Line *out);
void script_say(Machine *machine, const Phrase *phrase, Line *out);

/* The target's name, with the member for a mark: "role of 6th Division". */
void script_name(Machine *machine, const Operand *target, Line *out);

/* Makes a sentence of the fact, which may be empty, and adds the clause's reason or condition. */
void script_account(Machine *machine, const Clause *clause, Line *fact);

/* Emits that account for `why`. Call it only if someone is listening. */
void script_trace(Machine *machine, const Clause *clause, Line *fact);

/* The same, with what a plain `why` says in its place: see Event. If it `leads`, the plain words
 * open the answer, with the clause's reason after them. */
void script_trace_plainly(Machine *machine, const Clause *clause, Line *fact, const char *gist,
                          bool leads);

/* Emits finished words for `why`. */
void script_tell(Machine *machine, const Clause *clause, const char *text);

#endif
