/* Compiles instructions from XML. Every error leaves by load_fail. Doctrines and bots add
 * instructions of their own, as a table of keywords. */
#ifndef SALIENT_CORE_SCRIPT_COMPILER_H
#define SALIENT_CORE_SCRIPT_COMPILER_H

#include "core/model/table.h"
#include "core/script/graph.h"
#include "core/script/script.h"

typedef struct Compiler Compiler;
typedef struct Derivation Derivation;

/* What a <select> stored in a name, while no condition has asked whether it found anything. */
typedef struct Choice {
    const Node *node;
    const Operand *target;
    int serial; /* of the select */
    bool tested;
    const Node *user; /* the first instruction that relies on it, or NULL */
    int user_serial;
    bool guarded;
    struct Choice *next;
} Choice;

/* Something that instructions can name. */
typedef struct Name Name;
struct Name {
    const char *word;
    const Node *node; /* that declared it, or NULL */
    Operand operand;  /* without its owner, for a mark */
    const Domain *on; /* for a mark */
    const char *setting;
    int start;
    Range reach;  /* all that has been stored in a working name so far */
    bool working; /* brought into being by an instruction */
    bool scoped;  /* ends with the instruction that declared it */
    bool ended;
    bool read, stored;
    bool stored_openly, stored_secretly;
    bool passing;   /* a track or mark that starts afresh in each of a bot's commands */
    bool secret;    /* the player is not to learn what it holds */
    bool candidate; /* its marks and features may be named without it */
    bool gathered;  /* it is the candidate of an aggregate, a route or a <value> */
    bool derived;   /* a <value> */
    Derivation *derivation;
    const Domain *takes; /* a function's parameter, or NULL */
    Choice *choice;      /* or NULL */
    int frame, program;  /* the numbers of those in which it was declared */
    int generation;      /* of the document that first declared it */
    int stored_at;       /* the serial of the last instruction to store in it */
    Name *next;          /* the one declared before */
};

typedef struct Keyword {
    const char *word;
    const char *attributes; /* beyond CLAUSE_ATTRIBUTES; NULL if `compile` checks them */
    size_t size;            /* of its struct, which starts with an Instruction */
    void (*compile)(Compiler *compiler, const Node *node, Instruction *self);
    Flow (*run)(Machine *machine, const Instruction *self);
    unsigned flags;
    const char *given; /* optional: it is this keyword only if the element has this attribute */
} Keyword;

#define CLAUSE_ATTRIBUTES "when rule open quiet"

enum {
    KEYWORD_PARENT = 1,         /* may hold elements */
    KEYWORD_COUNTED = 2,        /* has a tally even without a condition */
    KEYWORD_TALLIES_ITSELF = 4, /* when it takes effect, rather than when it is reached */
    KEYWORD_BOOKKEEPING = 8,    /* without a reason, its trace is a detail */
};

typedef enum RoutineUse { ROUTINE_UNUSED, ROUTINE_RUNNING, ROUTINE_USED } RoutineUse;

/* A list of nodes, each with what the compiler has made of it. */
typedef struct Noted Noted;
struct Noted {
    const Node *node;
    const void *thing;
    int number;
    Noted *next;
};

/* What an instruction inherits from those around it. */
typedef struct Surroundings {
    const char *rule;
    bool open, key, quiet;
    const Verb *verb;        /* whose choice is under consideration */
    const Operand *member;   /* of the innermost <each> */
    const Verb *member_verb; /* whose pieces that goes through, if any */
    Noted *conditions;       /* each `when` that must have held to get here */
    const Node *caller;      /* the innermost <do> */
    const Operand **result;  /* where that keeps the target of its routine's <return> */
    bool may_return, repeating;
    int depth, loops;
    int64_t passes; /* how many times it may be reached in one run; 0 outside any loop */
} Surroundings;

/* A run's working names: those of a program, or of a <value> that it reads. */
typedef struct Frame {
    int number; /* 0 for a program */
    int depth;  /* of values being compiled */
    int local_count, locals_limit;
    int leaning;   /* the depth of the deepest value that it reads */
    int64_t tests; /* the most candidates that its aggregates and routes could look at */
} Frame;

/* Start it with script_compiler, and then set what the dialect needs. */
struct Compiler {
    Loader *loader;
    const World *world;
    const Keyword *dialect;     /* ends with {0}; or NULL */
    Audience insiders;          /* who sees a trace that is not open */
    const char *user;           /* starts the name of each tally; NULL for no tallies */
    const StepType *step;       /* in a doctrine's decision, where features can be measured */
    bool self_contained;        /* it reads no table but its own */
    bool tabletop;              /* a person carries out what it says, on a real board */
    const Graph *graph;         /* or NULL */
    const Node *const *lineage; /* the roots of the document and of those it extends; or NULL */
    int generations;
    bool namesakes; /* some word means one thing to an heir and another to an ancestor */
    Surroundings around;
    Frame frame;

    Name *names;
    int memory_size;
    const Progress *progress;
    int choosers;  /* how many instructions so far can choose a command */
    int junctions; /* and how many have alternatives for a search */
    int bars;      /* and how many bind those that follow */

    Noted *kinds, *routines, *tables, *loaded_tables, *tallies, *warned, *shared_progress;
    int64_t work; /* the most instructions that the present program could run */
    int instruction_count, name_count, frames, programs;
    int latest_store; /* the highest stored_at among the working names read since it was cleared */
    Choice *choices;
    int secrets_named; /* so far */
    bool closed;       /* something has said open="no" */
    bool testing;      /* a `when` is being read */
    int locals[SCRIPT_LOCALS_LIMIT];
};

/* clang-format off */
#define ANY_NUMBER {KIND_NUMBER, -SCRIPT_NUMBER_LIMIT, SCRIPT_NUMBER_LIMIT, NULL}
#define ANY_INCHES {KIND_INCHES, -SCRIPT_NUMBER_LIMIT, SCRIPT_NUMBER_LIMIT, NULL}
/* clang-format on */

#define SCRIPT_NEW(compiler, type) ((type *)load_alloc((compiler)->loader, 1, sizeof(type)))

/* ---- Documents and blocks: compiler.c. */

Compiler script_compiler(Loader *loader, const char *user);

/* Takes up the node's `rule` and `open`, for all that is compiled until the caller restores
 * compiler->around. */
void script_enter(Compiler *compiler, const Node *node);

/* Notes a top-level <table> or <routine>. True for those and for <about>; false for anything else.
 */
bool script_declare_part(Compiler *compiler, const Node *node);

/* Compiles the node's children, but for those named in `except`, which is separated by spaces. */
const Instruction *script_block(Compiler *compiler, const Node *parent, const char *except);

/* Closes a program over the working names declared since the last one. */
Program script_program(Compiler *compiler, const Instruction *first);

/* Warns of what was declared and never used. */
void script_finish(Compiler *compiler);

/* Enters the node, and reads all of its clause but the reason, which may use names that an
 * instruction goes on to declare. Unless it is `counted`, it has a tally only with a condition. */
Clause script_open_clause(Compiler *compiler, const Node *node, const char *attributes,
                          bool counted);

/* For a part of an instruction, which holds no elements. `attributes` is as in Keyword. */
Clause script_clause(Compiler *compiler, const Node *node, const char *attributes);

/* Notes that what follows may be reached this many times as often. The first is for a loop of
 * instructions. Both last until the caller restores compiler->around. */
void script_enter_loop(Compiler *compiler, const Node *node, int passes);
void script_multiply_passes(Compiler *compiler, int passes);

/* Counts tests of candidates on each pass, and refuses a program that could make too many. */
void script_count_tests(Compiler *compiler, const Node *node, int64_t tests);

/* Refuses an attribute that is not in either list. */
void script_allow(Compiler *compiler, const Node *node, const char *these, const char *those);

/* Refuses a child element that is not in the list. */
void script_allow_children(Compiler *compiler, const Node *node, const char *these);

bool script_listed(const char *list, const char *word);
bool script_flag(Compiler *compiler, const Node *node, const char *attribute, bool fallback);
Noted *script_note(Compiler *compiler, Noted **list, const Node *node, const void *thing);

/* As load_warn, but once for a node however often it is compiled. */
void script_warn(Compiler *compiler, const Node *node, const char *text);

/* Fails with `There is no WHAT "typed".` and the nearest word that was offered. */
_Noreturn void script_unknown(Compiler *compiler, const Node *node, const char *what,
                              const Nearest *nearest);

/* ---- Names: scope.c. */

Name *script_find(const Compiler *compiler, const char *word, const Domain *on);
Name *script_declare(Compiler *compiler, const Node *node, const char *word, Origin origin,
                     Type type);
Name *script_declare_local(Compiler *compiler, const Node *node, const char *word, Type type);

/* As script_find, for a word that is written in this node of a document or of an ancestor. */
Name *script_find_from(Compiler *compiler, const Node *node, const char *word, const Domain *on);

/* Whether the name is an ancestor's, which this node may read but not store in. */
bool script_only_lent(const Compiler *compiler, const Node *node, const Name *name);

/* The routine or table that a <do> or <lookup> means; or NULL, having offered the others. */
Noted *script_find_part(Compiler *compiler, Noted *parts, const Node *node, Nearest *nearest);

/* The innermost candidate of this kind, or NULL. */
const Name *script_candidate_of(const Compiler *compiler, const Domain *domain);

/* Refuses a word that cannot be a name. */
void script_need_word(Compiler *compiler, const Node *node, const char *word);

/* Sets aside ints of memory, and returns where they start. */
int script_reserve(Compiler *compiler, const Node *node, int ints);

/* The node's `name`, checked to be a word that is not yet taken. */
const char *script_new_name(Compiler *compiler, const Node *node, const Domain *on);

/* A <setting>; a <track>; or, with a domain, a mark on each of its members. */
void script_declare_setting(Compiler *compiler, const Node *node);
Name *script_declare_kept(Compiler *compiler, const Node *node, const Domain *on);

/* A <value>, which is compiled when it is first read or checked: derived.c. */
Name *script_declare_value(Compiler *compiler, const Node *node);
void script_check_value(Compiler *compiler, Name *name);

/* A list of just the tracks and marks, in the order declared; and how to put them as they start.
 * One that an heir's hides is listed as "DOCUMENT:NAME". */
const Name *script_kept_names(Compiler *compiler);
void script_start_memory(const Name *kept, int *memory);

const Progress *script_declare_progress(Compiler *compiler, const Node *node, const Domain *domain);

/* The same, but one for the node wherever it is compiled: so a routine's <once> is once in all.
 * `member` is that of an enclosing <each>, or NULL. */
const Progress *script_shared_progress(Compiler *compiler, const Node *node, const Operand *member);

/* The type that the attributes in TYPE_ATTRIBUTES describe. */
#define TYPE_ATTRIBUTES "min max words of type"
Type script_type(Compiler *compiler, const Node *node, Type fallback);

/* A kind of thing, the system's or the document's own, by the name in an attribute. */
const Domain *script_kind(Compiler *compiler, const Node *node, const char *attribute);
const Domain *script_kind_called(Compiler *compiler, const Node *node, const char *name);

/* The kind that has just these words, which end in NULL. */
const Domain *script_words(Compiler *compiler, const Node *node, const char *name,
                           const char *const *words);

/* ---- Candidates: aggregate.c and graph.c. */

/* All the members of a kind, or the neighbours of a space. */
typedef struct Source {
    const Domain *domain;
    int size;         /* the most that there can be */
    const char *word; /* that a candidate goes by, unless it is given another */
    const Graph *graph;
    const Operand *centre; /* or NULL */

    /* A feature that every candidate must have within a range, and that can sift them; or NULL. */
    const Operand *sieve;
    Range mesh;
} Source;

Source script_source(Compiler *compiler, const Node *node, const char *text);

/* Finds the source a sieve among the parts of `where`, for the candidate in this local. */
void script_source_sieve(Source *source, const Condition *where, int local);

/* Returns how many there are now. `members` is NULL if they are simply those from 0, and may
 * point into `sifted`. */
int script_source_list(Machine *machine, const Source *source, Sifted *sifted, const int **members);

Name *script_declare_candidate(Compiler *compiler, const Node *node, const char *word,
                               const Domain *domain);

/* Whether the word is one that measures the board from a member of this kind. */
bool script_is_geography(const Compiler *compiler, const char *word, const Domain *on);

/* ---- A <select> that may find nothing: guard.c. */

/* Notes what a select has stored, so that what goes on to rely on it can be skipped. */
void script_note_choice(Compiler *compiler, const Node *node, const Operand *target);

/* The untested choice that the operand is, or hangs from; or NULL. */
Choice *script_choice_behind(const Compiler *compiler, const Operand *operand);

/* Notes that an instruction makes no sense if the operand hangs from `none`. */
void script_rely_on(Compiler *compiler, const Node *node, const Operand *operand);

/* One instruction of a block, with its <else>s: the serials of all that it holds. */
typedef struct Stretch {
    Instruction *instruction;
    const Node *node;
    int first, last;
} Stretch;

/* Puts what relies on a choice made earlier in the block behind a test of it. */
void script_guard_choices(Compiler *compiler, const Stretch *block, int count);

/* ---- Values: expression.c and operand.c. */

/* With a type, the value is converted to it or refused. */
const Operand *script_operand(Compiler *compiler, const Node *node, const char *text,
                              const Type *type);

/* The same from an attribute: required, or NULL if it is absent. */
const Operand *script_required(Compiler *compiler, const Node *node, const char *attribute,
                               const Type *type);
const Operand *script_optional(Compiler *compiler, const Node *node, const char *attribute,
                               const Type *type);

/* Reads text that stands for itself. */
bool script_literal(const Compiler *compiler, const char *text, const Type *type, int *value);

/* Where an attribute says to store, or NULL if that name is not yet declared. */
const Operand *script_existing_target(Compiler *compiler, const Node *node, const char *attribute);

/* The same for a value of this type, declaring a working name if need be. A number's bounds are
 * those of what will be stored. */
const Operand *script_target(Compiler *compiler, const Node *node, const char *attribute,
                             Type type);

/* The values that a number is known to keep within. */
Range script_reach(const Compiler *compiler, const Operand *operand);

/* Refuses an operand that is neither a number nor a distance. */
void script_need_amount(Compiler *compiler, const Node *node, const Operand *operand);

/* The verb of this name that the decision's step accepts, preferring one open in this mode. */
const Verb *script_verb(Compiler *compiler, const Node *node);

/* ---- Conditions and text: condition.c and phrase.c. Each is NULL if its text is absent. */

Condition *script_condition(Compiler *compiler, const Node *node, const char *attribute);

/* The condition as a value, yes or no; and what it needs of a choice. */
const Operand *script_truth(Compiler *compiler, const Condition *condition);
unsigned script_needs(const Condition *condition);

/* Moves out the parts that need no more of the choice than `known`. */
Condition *script_condition_take(Condition **from, unsigned known);

/* Whether a condition around the present instruction has tested this value. */
bool script_tested(const Compiler *compiler, const Operand *value);

const Phrase *script_phrase(Compiler *compiler, const Node *node, const char *text);

/* ---- The instructions that every dialect has. Each table ends with {0}. */

extern const Keyword SCRIPT_STATEMENT_KEYWORDS[], SCRIPT_ROLL_KEYWORDS[], SCRIPT_LOOKUP_KEYWORDS[],
    SCRIPT_CANDIDATE_KEYWORDS[], SCRIPT_FLOW_KEYWORDS[];

/* Numbers an instruction's junction. One that stores in a mark has a junction for each member, so
 * that a search can give one unit another aim and leave the rest. `target` may be NULL. */
int script_new_site(Compiler *compiler, const Operand *target);
int script_site(Machine *machine, int site, const Operand *target);

/* The values of `try`, which a search may store in place of an instruction's own. */
typedef struct Trials {
    int count;
    const Operand *value[SCRIPT_OPTIONS_LIMIT - 1];
    int site;
} Trials;

Trials script_trials(Compiler *compiler, const Node *node, const Operand *target);
int script_try(Machine *machine, const Trials *trials, const Operand *target, int value);

/* The table of this id that a lookup has loaded, or NULL. */
const Table *script_loaded_table(const Noted *loaded_tables, const char *id);

#endif
