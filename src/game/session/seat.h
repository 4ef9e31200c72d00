/* A seat is one frontend's place at a game: what it holds, sees and has been told. */
#ifndef SALIENT_GAME_SESSION_SEAT_H
#define SALIENT_GAME_SESSION_SEAT_H

#include "game/render/view_text.h"
#include "game/session/session.h"

typedef SalientSeat Seat;
typedef struct Dispatches Dispatches;
struct News;

enum { KEYBOARD = PUBLIC + 1 };

/* See briefing.h. */
typedef struct Briefing {
    bool wanted;  /* a person reads this seat's replies as they come */
    json_t *last; /* the briefing that opened his present turn, or NULL */
    int side, spell;
    int told; /* how many entries there were at his last reply */
    bool cut; /* his story was shortened, in the reply that began at entry `cut_from` */
    int cut_from;
    const char *taken; /* interned: what was taken for him after his last line, or NULL */
    int passes;        /* how many turns he has let go by */
} Briefing;

struct SalientSeat {
    Game *game;
    int who; /* a viewer, or KEYBOARD */
    unsigned rights;
    Screen screen;
    bool pointing; /* its person points rather than types, so its prompts carry forms */
    bool undrawn;  /* its frontend draws no board, so its replies carry no view and no moves */
    Briefing briefing;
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
    char *guess;  /* see typing/guess.h */
    long guessed; /* the version that it was made for */
    Thrown thrown;

    json_t *events; /* for the next reply */
    bool clear, quit;
    Dispatches *dispatches; /* NULL unless it has asked for them */

    void (*progress)(void *context, int done, int total);
    void *progress_context;
    GMutex progress_lock;
};

/* A bit for each of the sides, and REFEREE, that the seat decides for. */
unsigned seat_holds(const Seat *seat);

/* Whether it decides for the referee, as the keyboard and a solo player do. */
bool seat_is_master(const Seat *seat);

/* Whether it must speak next. The second says why not. */
bool seat_is_prompted(const Seat *seat);
bool seat_is_deciding(const Seat *seat, Line *why);

/* Through whose eyes it sees now. */
int seat_viewer(const Seat *seat);

/* Whether it sees all, but is told secrets only when it asks. */
bool seat_is_desk(const Seat *seat);

/* Whether it would have to ask for this. */
bool seat_holds_back(const Seat *seat, const struct News *news);

/* The side that its notes and corrections are entered under. */
int seat_side(const Seat *seat);

/* Turns a shared keyboard to the side that must speak, and gathers the news. */
void seat_catch_up(Seat *seat);
void seat_take_over(Seat *seat);

/* For this seat alone. The first takes the reference; the last takes laid-out text, or NULL. */
void seat_add(Seat *seat, json_t *event);
void seat_say(Seat *seat, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool seat_show(Seat *seat, const char *kind, char *text);

/* Has the other seats look again, when there is news for them but the game has not changed. */
void seat_rouse_others(const Seat *seat);

/* Sets the "data" of the event last added. It takes the reference. */
void seat_attach(Seat *seat, json_t *data);

/* Whether to go ahead. If not, and there is a person, he has been asked. */
bool seat_confirmed(Seat *seat, const char *format, ...) PRINTF_LIKE(2, 3);

/* A new object. */
json_t *seat_view(const Seat *seat, int viewer);

/* ---- Telling it of entries that are already in the record */

/* A new object: the entry as this seat may see it. */
json_t *seat_entry(const Seat *seat, int index);

/* Where the seat's last `count` decisions before entry `end` began. In a replay, or for one who
 * only watches, every entry counts. */
int seat_decisions_start(const Seat *seat, int end, int count);

/* A new array of the events that show an entry in a replay: its command, if the seat may know that,
 * and then its story. */
json_t *replay_events(const Seat *seat, int index);

/* Adds those to the seat's next reply. */
void replay_show(Seat *seat, int entry);

#endif
