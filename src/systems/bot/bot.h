/* Users' own bots. This system has no rules of its own: when a <bot> file is loaded as its
 * scenario, it makes fields, verbs and procedures of what the file declares. See doc/bots.md. */
#ifndef SALIENT_SYSTEMS_BOT_BOT_H
#define SALIENT_SYSTEMS_BOT_BOT_H

#include "board/hex/hex.h"
#include "core/engine/system.h"
#include "core/model/view.h"
#include "core/script/compiler.h"

enum { LAST_TURN = 9999 };

extern const System BOT_SYSTEM;

enum { BOT_PLAYER, BOT_ITSELF };
enum { BOT_STEP_START, BOT_STEP_COMMANDS, BOT_STEP_COUNT };

enum {
    BOT_TRACKS_LIMIT = 1000,
    BOT_KINDS_LIMIT = 20,
    BOT_COMMANDS_LIMIT = 100,
    BOT_MEMBERS_LIMIT = SCRIPT_MEMBERS_LIMIT,
    BOT_COPIES_LIMIT = 200,
    BOT_INPUT_LIMIT = 9999, /* of a number that declares no max */
};

typedef enum BotKindType { BOT_LIST, BOT_DECK, BOT_CUP, BOT_BOARD, BOT_FACTIONS } BotKindType;

/* What a deck or a cup keeps beyond its roll call. No order is kept until an instruction fixes one,
 * so a saved game holds nothing to peek at, and `odds` tries every card that could come. */
typedef struct BotDeck {
    const char **texts;
    int *copies;
    Program *programs; /* for each card, its own instructions */
    bool refills;      /* when it runs out */
    int stage_count;   /* the cards that are in no stage count as the one after the last */

    /* For each card. The roll call counts a card that was drawn face down as still in the deck. */
    Name *down, *held, *gone, *stage;

    Name *unseen;       /* how many are face down in all */
    Name *top, *bottom; /* the cards whose place is fixed, in the order that they will come */
    Name *due; /* for each stage, how many it still takes from the cards that are in none */
} BotDeck;

/* The things that the player lists, the cards of a deck, the chits in a cup, the spaces of the
 * board, or the factions. */
typedef struct BotKind {
    Domain domain;
    BotKindType type;
    const Node *node;
    int size;
    int named;          /* of a list: its first places are kept for the items that the file names */
    const Node **nodes; /* of each member; NULL for one that the file does not mention */
    const char **ids;
    const char **titles; /* but for a list */

    /* For each item, its name, or NONE while its place is free; for each card, how many are left to
     * draw. NULL for the other kinds. */
    const Name *roll_call;

    int mark_count; /* on the board, the pieces are the last marks */
    Name **marks;
    BotDeck deck;
} BotKind;

static inline bool bot_is_deck(const BotKind *kind)
{
    return kind->type == BOT_DECK || kind->type == BOT_CUP;
}

/* A value that the view shows. If it is on a kind, the member is its first working name. */
typedef struct BotGauge {
    const Name *name;
    Program program;
    const Operand *value; /* NULL if there is no such gauge */
} BotGauge;

typedef struct BotPiece {
    const Name *mark;
    const char *title, *one; /* "guerrillas", "guerrilla" */
    const char *label;
    int faction; /* or NONE */
    int side;
    int pool;  /* the piece whose stock it draws on, which may be itself */
    int stock; /* or NONE for no limit */
    Symbol symbol;
} BotPiece;

enum { BOT_SPACING = 300 }; /* the least distance on the plane between two spaces */

typedef struct BotBoard {
    BotKind *spaces; /* NULL if the bot has no board */
    const Graph *graph;
    HexGrid *grid; /* or NULL */
    int *hexes;    /* for each space, on a grid */
    Point *points; /* for each space, off one */
    Point size;
    Style *styles;
    BotGauge held, worth;

    Domain piece_domain;
    int piece_count;
    BotPiece *pieces;
} BotBoard;

typedef struct Bot {
    System system;
    const Node *root; /* with what it includes spliced in */
    StepType steps[BOT_STEP_COUNT];
    const Domain *domains[BOT_KINDS_LIMIT + 2];
    const Procedure *procedures[BOT_COMMANDS_LIMIT + 1];
    const Verb *verbs[OPEN_VERBS_LIMIT + 1];
    int verb_count;

    int track_count, kind_count, gauge_count;
    Name *tracks[BOT_TRACKS_LIMIT];
    bool moved_by_cards[BOT_TRACKS_LIMIT];
    BotKind kinds[BOT_KINDS_LIMIT];
    BotGauge *gauges;
    BotBoard board;
    const BotKind *factions; /* or NULL */
    int *sides;              /* of each faction */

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

static inline const int *bot_memory_at(const Position *at)
{
    return ((const BotState *)at->state)->memory;
}

static inline int bot_read(const Position *at, const Name *name, int member)
{
    return bot_memory_at(at)[name->operand.index + member];
}

static inline int *bot_memory(Ruling *ruling)
{
    return ((BotState *)ruling->state)->memory;
}

/* A machine for conditions, values and phrases. They store nothing, so the state is safe without
 * its const. */
static inline Machine bot_reader(Ruling *reader)
{
    return (Machine){.ruling = reader, .memory = (int *)(uintptr_t)bot_memory_at(&reader->at)};
}

/* ---- parts.c */

/* A copy of the root in which each <include> has given way to what its file holds. */
const Node *bot_splice_parts(Loader *loader, const Node *root);

/* The switches that the root's <option>s declare, ending with {0}. */
const Option *bot_read_options(Loader *loader, const Node *root);

/* ---- kinds.c */

/* Declares a <list>, <deck>, <cup>, <board> or <factions> as a kind; and then, once all kinds are
 * known, its marks. */
void bot_declare_kind(Compiler *compiler, Bot *bot, const Node *node);
void bot_declare_marks(Compiler *compiler, Bot *bot, BotKind *kind);

/* Gives the kind one more member. `node` may be NULL. */
void bot_add_member(Compiler *compiler, BotKind *kind, const Node *node, const char *id,
                    const char *title);

/* A <track>; or with a domain, a <mark>. */
Name *bot_declare_kept(Compiler *compiler, const Node *node, const Domain *on);

/* Memory that only the program writes: `members` ints, or one for each member of `on`. */
Name *bot_declare_own(Compiler *compiler, const Node *node, const char *word, const Domain *on,
                      Type type, int members);

/* Something that instructions can read, unless the file has taken the word for itself. */
Name *bot_declare_function(Compiler *compiler, const char *word, const Domain *on, Type type,
                           int (*work)(Machine *machine, const Operand *self), const void *data);

/* What a saved game may hold for a track or a mark, which can be more than play allows. */
Type bot_saved_type(const Name *name);

/* Sets the members' marks, fills the decks and lists the items, in bot->first_memory. */
void bot_stock(Compiler *compiler, Bot *bot, const BotKind *kind);

/* The kind whose members these are, or NULL. */
const BotKind *bot_kind_of(const Bot *bot, const Domain *domain);

/* ---- board.c and layout.c */

void bot_read_spaces(Compiler *compiler, Bot *bot, BotKind *spaces);
void bot_declare_pieces(Compiler *compiler, Bot *bot);

/* Puts each space on the plane: where its `at` says, or else near its neighbours. */
void bot_lay_out(Compiler *compiler, BotBoard *board);

/* How many more of a piece can be placed; below 0 if too many are on the board. */
int bot_available(const BotBoard *board, const int *memory, int piece);

/* Whether the board has no more of any piece than its stock. */
bool bot_within_stock(const BotBoard *board, const int *memory, Line *why);

/* Adds "1 guerrilla" or "3 guerrillas". */
void bot_add_pieces(const BotPiece *piece, int count, Line *out);

/* ---- pieces.c: place, remove, move and flip; and the player's `move`. */

void bot_compile_shift(Compiler *compiler, const Node *node, Instruction *self);
Flow bot_run_shift(Machine *machine, const Instruction *self);
void bot_add_board_verbs(Compiler *compiler, Bot *bot);

typedef struct BotShift {
    Instruction instruction;
    int kind_count;
    const Operand **kinds;    /* pieces or factions, in the order taken */
    const Operand *count;     /* NULL for all */
    const Operand *from, *to; /* either is NULL for off the board */
    const Operand *becomes;   /* or NULL */
    const Operand *result;    /* or NULL */
} BotShift;

/* ---- items.c */

/* Adds the verbs that keep a list, the board or the factions; and `adjust`, for the tracks. */
void bot_add_keeping_verbs(Compiler *compiler, Bot *bot, const BotKind *kind);
void bot_add_track_verb(Compiler *compiler, Bot *bot);

/* Frees an item's place, and clears every track and mark that names it. */
void bot_remove_item(Ruling *ruling, const BotKind *list, int item);

/* ---- commands.c */

void bot_compile_command(Compiler *compiler, Bot *bot, const Node *node);

/* Refuses a verb whose name is taken. */
void bot_add_verb(Compiler *compiler, Bot *bot, const Node *node, const Verb *verb);

/* Adds a verb that gives way to the file's own commands: it is called `word`, or if that is taken
 * WORD-NOUN, or if that is taken too is left out. The caller fills in the rest. */
Verb *bot_offer_verb(Compiler *compiler, Bot *bot, const char *word, const char *noun);

/* ---- instructions.c */

enum { BOT_HAND_LIMIT = 256, BOT_OWED_LIMIT = 64 };

/* A card that has been drawn or looked at during the present command. */
typedef struct BotDrawn {
    const BotKind *deck;
    int card;
    const Operand *target;
    bool peeked;
} BotDrawn;

/* Every machine that runs a bot's instructions is the start of one of these. */
typedef struct BotRun {
    Machine machine;
    int announced[BOT_TRACKS_LIMIT]; /* each track as the player last knew it */
    struct {
        const Name *mark;
        int faction, before;
    } owed[BOT_OWED_LIMIT]; /* the factions' marks that have changed, and are yet to be told */
    int owed_count;
    BotDrawn drawn[BOT_HAND_LIMIT];
    int drawn_count;
    int plays, depth; /* of cards' own instructions */
} BotRun;

extern const Keyword BOT_KEYWORDS[];

/* Runs a program whose working names are ready, and announces the tracks that it moves. */
void bot_run(Machine *machine, const Program *program);

/* `end`, which the player types when the game on the table is over. */
extern const Verb BOT_END;

/* ---- view.c */

/* Adds a track's or mark's title, or else its name as words. */
void bot_add_title(const Name *name, Line *out);

/* Whether the player is shown a track or a mark. */
bool bot_shows(const Name *name);

/* Compiles what the view works out: the values that are shown, and the board's `held` and `worth`.
 */
void bot_compile_gauges(Compiler *compiler, Bot *bot);

void bot_view(const Position *at, int viewer, View *view);

#endif
