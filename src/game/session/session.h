/* The inside of a Game and its seats. All of it is guarded by the game's lock. */
#ifndef SALIENT_GAME_SESSION_SESSION_H
#define SALIENT_GAME_SESSION_SESSION_H

#include "game/record/run.h"
#include "game/render/view_text.h"
#include "game/session/game.h"

#include <stdatomic.h>

typedef enum DiceMode { DICE_AUTO, DICE_MINE, DICE_ALL } DiceMode;
extern const Domain DICE_MODE_DOMAIN;

typedef SalientSeat Seat;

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

typedef enum Pause { PAUSE_NONE, PAUSE_INTERRUPTED, PAUSE_WATCHING, PAUSE_FAULT } Pause;

typedef struct News {
    json_t *event;
    Audience audience;
    int entry[PUBLIC + 1]; /* its entry's number for each viewer, or NONE */
} News;

struct Game {
    SalientHost host; /* first, so that the host's functions can find the game */
    Record *record;
    World *world;
    const Coach *coach;
    Journal *journal;
    char *seating; /* the first line, which is made before a journal is opened */
    bool unsaved;
    GHashTable *settings;

    bool replay;
    int eyes; /* in a replay, whose */

    bool computer[SIDES];
    DiceMode dice;
    Mind minds[SIDES]; /* without a player, if the side's could not be loaded */

    State *scratch;
    Wait wait;
    Pause pause;
    bool hurried; /* a watched game goes on to its end */
    Choices *choices;
    long listed; /* the version at which `choices` was filled */
    GHashTable *taught;

    GArray *news;  /* all that has been told since the program began */
    long version;  /* rises with every change */
    long number;   /* rises once a call: how many moves the computer made may be a secret */
    long numbered; /* the version that it stands for */

    GMutex lock;
    GCond idle;
    bool busy;     /* a seat's call is under way */
    bool thinking; /* and has let go of the lock */
    bool ending;
    atomic_bool interrupted;
    GPtrArray *seats;
};

enum { KEYBOARD = PUBLIC + 1 };

struct SalientSeat {
    Game *game;
    int who; /* a viewer, or KEYBOARD */
    unsigned rights;
    Screen screen;
    int bell[2];
    long version; /* of its last reply */

    int facing;              /* at the keyboard, the side that is sitting there */
    bool handing_over;       /* to `facing`, who has yet to say that he is ready */
    guint heard[PUBLIC + 1]; /* for each viewer, how much of the news */
    guint replied;           /* how much there was at its last reply */
    bool open_secrets;
    guint secrets_from; /* where in the news the latest that were held back begin */
    int secrets_held;   /* in the reply being made */

    char *held;        /* the rest of a line, which waits for a question to be answered */
    char *unconfirmed; /* a line that waits for a yes */
    Line question;
    bool confirmed;

    json_t *events; /* for the next reply */
    bool clear, quit;

    void (*progress)(void *context, int done, int total);
    void *progress_context;
    GMutex progress_lock;
};

static inline Position game_position(const Game *game)
{
    return record_position(game->record);
}

/* ---- game.c */

/* Folds the line into the record and adds it to the journal. It takes the reference. */
bool game_write(Game *game, const char *kind, json_t *line, Line *why);

/* Puts the journal on the disk, or tells everyone that it cannot. */
void game_sync(Game *game);

/* As journal_create; and then writes the record to it, and keeps it. */
Journal *game_new_journal(const Game *game, const char *path, Line *why);
void game_take_journal(Game *game, Journal *journal);

/* Lets other seats look while the computer thinks. Their lines wait, as the game is still busy. */
void game_let_go(Game *game);
void game_take_back(Game *game);

void game_tell(Game *game, Audience audience, const char *kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Tells the record's remarks on its file. */
void game_tell_notices(Game *game);

/* Tells recorded events from `first` on, but for the working. `intent` says whose they are and
 * `index` of which entry; or these are NULL and NONE. */
void game_tell_events(Game *game, json_t *events, size_t first, const json_t *intent, int index);

/* A new array: an entry's story, without the working. */
json_t *entry_story(json_t *entry);

/* A new object: a recorded event as a reply has it. */
json_t *event_for_reply(const World *world, json_t *event, const json_t *intent);

/* ---- seating.c */

/* Takes up the seating, on top of the record's. False if the computer's player cannot be loaded. */
bool game_seat(Game *game, const Seating *seating, Line *why);

/* A bit for each side that a person holds. */
unsigned game_persons(const Game *game);

/* ---- attempt.c */

/* Gives a person's command, in its recorded spelling. A refusal changes nothing. */
bool game_give(Game *game, int side, const char *command, Line *why);

/* Answers what is waited for; NULL lets the seed roll. */
void game_answer(Game *game, const char *text);

/* Forgets what was waited for, once the pending command is gone or must be run again. */
void game_stop_waiting(Game *game);

/* ---- advance.c */

/* Has the side's doctrine take this decision, and the rest of the step's or the turn's. */
bool game_auto(Seat *seat, bool whole_turn, Line *why);

/* Plays the computer's moves and the forced ones, until a person is needed. */
void game_advance(Seat *seat);

/* Whether a command of this side's, given now as entry `index`, would carry on an `auto`. */
const Entry *auto_before(const Record *record, int index, int side);
bool auto_under_way(const Game *game, int side);

/* Gives a person back the rest of what he left to `auto`. */
void game_stop_auto(Game *game);

const Choices *game_choices(Game *game);

/* Who must speak next: 0, 1 or REFEREE; NONE if it is the computer or the game is over. */
int game_prompted(const Game *game);

/* Puts the side's mind as it was after its last decision. */
void game_recall(Game *game, int side);
Patience seat_patience(Seat *seat);

/* ---- seat.c */

/* A bit for each of the sides, and REFEREE, that the seat decides for. */
unsigned seat_holds(const Seat *seat);
bool seat_is_master(const Seat *seat);
bool seat_is_prompted(const Seat *seat);
int seat_viewer(const Seat *seat);

/* Whether it sees all, but is told secrets only when it asks. */
bool seat_is_desk(const Seat *seat);

/* The side that its notes and corrections are entered under. */
int seat_side(const Seat *seat);

/* Turns a shared keyboard to the side that must speak, and gathers the news. */
void seat_catch_up(Seat *seat);
void seat_take_over(Seat *seat);

/* For this seat alone. The first takes the reference; the last takes laid-out text, or NULL. */
void seat_add(Seat *seat, json_t *event);
void seat_say(Seat *seat, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool seat_show(Seat *seat, const char *kind, char *text);

/* Whether to go ahead. If not, and there is a person, he has been asked. */
bool seat_confirmed(Seat *seat, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new object. */
json_t *seat_view(const Seat *seat, int viewer);

/* ---- prompt.c */

json_t *prompt_json(Seat *seat);

/* Adds to the object's "choices" and "moves". */
void prompt_add_moves(const Game *game, const Choices *choices, json_t *prompt);

/* ---- question.c */

static inline bool game_drafting(const Game *game)
{
    return json_object_get(game->record->pending, "typed") != NULL;
}

/* A command, which may be incomplete; or the answer to the question about one. */
bool order_take(Seat *seat, const char *line, Line *why);
bool order_give(Seat *seat, const Command *command, Line *why);

/* The command being typed. False if it no longer reads. */
bool draft_command(const Game *game, Command *command);

/* Dice or a fact. */
bool answer_take(Seat *seat, const char *line, Line *why);

/* Fills in "label", "text", "choices" and any "default", for a draft or a fact. */
void question_for_draft(Game *game, json_t *prompt);
void question_for_fact(Game *game, json_t *prompt);

/* The latest report on this subject, or on any if that is NULL, before entry `below`; or NONE. */
int last_report(const Record *record, const char *subject, int below);

/* ---- help.c */

/* Tells the scenario's advice for this step, once. */
void game_teach(Game *game);

/* ---- replay.c */

void replay_show(Seat *seat, int entry);

#endif
