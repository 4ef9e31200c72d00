/* The inside of a Game. All of it is guarded by the game's lock. */
#ifndef SALIENT_GAME_SESSION_SESSION_H
#define SALIENT_GAME_SESSION_SESSION_H

#include "game/record/ledger.h"
#include "game/session/game.h"

#include <stdatomic.h>

typedef enum DiceMode { DICE_AUTO, DICE_MINE, DICE_ALL } DiceMode;
extern const Domain DICE_MODE_DOMAIN;

/* The dice or the fact that the pending command waits for. */
typedef struct Wait {
    bool active;
    Request request;
    Line purpose;
    int index;      /* of the request, within its command */
    int answerer;   /* 0, 1 or REFEREE */
    unsigned shows; /* as in an Entry */
    bool midway;    /* `scratch` holds the position, caught in mid-step */
    json_t *log;    /* of the run so far; its events have been told */
    bool rolled;    /* the seed has just been asked to roll, and its faces are to be told */
} Wait;

enum { THROWN_LIMIT = 40 };

/* See thrown.h. */
typedef struct Thrown {
    int faces[THROWN_LIMIT];
    int count, used;
    const char *words; /* as they were typed, until their command has been read */
    long version;      /* they lapse if another seat moves the game on */
} Thrown;

typedef enum Pause {
    PAUSE_NONE,
    PAUSE_INTERRUPTED,
    PAUSE_WATCHING,
    PAUSE_CIRCLE, /* the computer's doctrine is getting nowhere */
    PAUSE_FAULT,
} Pause;

/* A player's request to go back over what others have done. */
typedef struct Plea {
    bool open;
    int side;
    long version; /* it lapses when the game moves on */
} Plea;

struct Game {
    SalientHost host; /* first, so that the host's functions can find the game */
    Record *record;
    World *world;
    const Coach *coach;
    const Vocabulary *vocabulary;
    Journal *journal;
    char *seating; /* the first line, which is made before a journal is opened */
    bool unsaved;
    GHashTable *settings;

    bool replay;
    int eyes; /* in a replay, whose */

    bool computer[SIDES];
    DiceMode dice;
    Mind minds[SIDES]; /* without a player, if the side's could not be loaded */

    /* The same for following hints, each without a player until it is wanted. */
    Mind advisers[SIDES];
    json_t *hints; /* the last that were given, or NULL */
    long hinted;   /* the version that they were for */
    json_t
        *accepted; /* the adviser's memory for the one accepted, until its first order is entered */

    State *scratch;
    Wait wait;
    const Thrown *thrown; /* those of the seat whose command is being run, or NULL */
    Plea plea;
    Pause pause;
    bool hurried; /* a watched game goes on to its end */
    Choices *choices;
    long listed; /* the version at which `choices` was filled */
    GHashTable *taught;
    GHashTable *worded; /* from a question to its last answer as typed, until a rewind */

    GArray *news;    /* all that has been told since the program began */
    GArray *rewinds; /* each time that anything was taken back, how many entries still stood */
    long version;    /* rises with every change */
    long number;     /* rises once a call: how many moves the computer made may be a secret */
    long numbered;   /* the version that it stands for */

    GMutex lock;
    GCond idle;
    bool busy;     /* a seat's call is under way */
    bool thinking; /* and has let go of the lock */
    bool ending;
    atomic_bool interrupted;
    GPtrArray *seats;
};

static inline Position game_position(const Game *game)
{
    return record_position(game->record);
}

/* Whether the pending command is still being typed. */
static inline bool game_drafting(const Game *game)
{
    return game->record->pending && game->record->pending->typed;
}

/* Whether the pending command is whole, or a doctrine's, and has yet to be run to its end. */
static inline bool game_in_mid_command(const Game *game)
{
    return game->record->pending && !game_drafting(game);
}

/* ---- Who holds each side, which player thinks for it, and who rolls the dice */

/* Takes up the seating, on top of the record's. False if the computer's player cannot be loaded. */
bool game_seat(Game *game, const Seating *seating, Line *why);

void game_dismiss_adviser(Game *game, int side);

/* A bit for each side that a person holds. */
unsigned game_persons(const Game *game);

/* False for the referee. */
bool game_is_person(const Game *game, int side);

/* Through whose eyes this side's commands are given: a solo player gives the referee's too. */
int game_giver(const Game *game, int side);

/* ---- Writing to the record and to the journal together, so that they keep in step */

/* Folds the line into the record and adds it to the journal. It takes the reference. */
bool game_write(Game *game, const char *kind, json_t *line, Line *why);

/* Puts the journal on the disk, or tells everyone that it cannot. */
void game_sync(Game *game);

/* As journal_create; and then writes the record to it, and keeps it. */
Journal *game_new_journal(const Game *game, const char *path, Line *why);
void game_take_journal(Game *game, Journal *journal);

#endif
