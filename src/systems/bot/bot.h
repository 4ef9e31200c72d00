/* Users' own bots. This system has no rules of its own: when a <bot> file is loaded as its
 * scenario, it makes fields, verbs and procedures of what the file declares. See doc/bots.md. */
#ifndef SALIENT_SYSTEMS_BOT_BOT_H
#define SALIENT_SYSTEMS_BOT_BOT_H

#include "core/engine/system.h"
#include "core/script/compiler.h"

enum { LAST_TURN = 9999 };

extern const System BOT_SYSTEM;

enum { BOT_PLAYER, BOT_ITSELF };
enum { BOT_STEP_START, BOT_STEP_COMMANDS, BOT_STEP_COUNT };

enum {
    BOT_TRACKS_LIMIT = 64,
    BOT_KINDS_LIMIT = 8,
    BOT_MARKS_LIMIT = COMMAND_ARGS - 1, /* on one list: each may be an argument of `add` */
    BOT_COMMANDS_LIMIT = 32,
    BOT_INPUT_LIMIT = 9999, /* of a number that declares no max */
};

typedef enum BotKindType { BOT_LIST, BOT_DECK, BOT_CUP } BotKindType;

/* The things that the player lists, or the cards of a deck, or the chits in a cup. */
typedef struct BotKind {
    Domain domain;
    BotKindType type;
    const Node *node;
    int size;
    int named; /* of a list: its first places are kept for the items that the file names */

    /* For each member: an item's name, or NONE while its place is free; or how many of the card
     * are left to draw. */
    const Name *roll_call;

    int mark_count;
    const Name *marks[BOT_MARKS_LIMIT];

    const char **titles, **texts; /* of cards */
    int *copies;
} BotKind;

typedef struct Bot {
    System system;
    StepType steps[BOT_STEP_COUNT];
    const Domain *domains[BOT_KINDS_LIMIT + 1];
    const Procedure *procedures[BOT_COMMANDS_LIMIT + 1];
    const Verb *verbs[OPEN_VERBS_LIMIT + 1];
    int verb_count;

    int track_count, kind_count;
    const Name *tracks[BOT_TRACKS_LIMIT];
    BotKind kinds[BOT_KINDS_LIMIT];

    const Name *names;
    int memory_size;
    int *first_memory; /* as a game starts */
    Program start;
} Bot;

/* The state is the core's, and then the memory of the bot's instructions. */
typedef struct BotState {
    State core;
    int memory[];
} BotState;

static inline const Bot *bot_of(const World *world)
{
    return world->rules;
}

static inline int bot_read(const Position *at, const Name *name, int member)
{
    return ((const BotState *)at->state)->memory[name->operand.index + member];
}

static inline int *bot_memory(Ruling *ruling)
{
    return ((BotState *)ruling->state)->memory;
}

/* ---- kinds.c */

/* Declares a <list>, <deck> or <cup> as a kind; and then, once all kinds are known, its marks. */
void bot_declare_kind(Compiler *compiler, Bot *bot, const Node *node);
void bot_declare_marks(Compiler *compiler, BotKind *kind);

/* Fills the decks, and lists the items that the file names, in bot->first_memory. */
void bot_stock(Compiler *compiler, Bot *bot, const BotKind *kind);

/* The list, deck or cup whose members these are, or NULL. */
const BotKind *bot_kind_of(const Bot *bot, const Domain *domain);

/* ---- items.c */

/* Adds the verbs that keep a list. */
void bot_add_list_verbs(Compiler *compiler, Bot *bot, const BotKind *list);

/* Frees an item's place, and clears every track and mark that names it. */
void bot_remove_item(Ruling *ruling, const BotKind *list, int item);

/* ---- commands.c */

void bot_compile_command(Compiler *compiler, Bot *bot, const Node *node);

/* Refuses a verb whose name is taken. */
void bot_add_verb(Compiler *compiler, Bot *bot, const Node *node, const Verb *verb);

/* ---- instructions.c */

extern const Keyword BOT_KEYWORDS[];

/* Runs a program whose working names are ready, and announces the tracks that it moves. */
void bot_run(Machine *machine, const Program *program);

/* `end`, which the player types when the game on the table is over. */
extern const Verb BOT_END;

/* ---- view.c */

/* Adds a track's or mark's title, or else its name as words. */
void bot_add_title(const Name *name, Line *out);

void bot_view(const Position *at, int viewer, View *view);

#endif
