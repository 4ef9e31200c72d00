/* The news: all that a game has told, from which each seat gathers what it may see. */
#ifndef SALIENT_GAME_SESSION_NEWS_H
#define SALIENT_GAME_SESSION_NEWS_H

#include "game/session/session.h"

typedef struct News {
    json_t *event;
    Audience audience;
    int entry[PUBLIC + 1]; /* its entry's number for each viewer, or NONE */
    bool own_doing;        /* it only repeats what was typed, so it is no secret from the desk */
    unsigned spared;       /* a bit for each viewer who has been told the same more fully */
    int index;             /* of its entry in the record, or NONE */
    bool undone;
    const char *pointing; /* optional and interned: its text for one who points */
} News;

void game_tell(Game *game, Audience audience, const char *kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Gives what was last told another text, for one who points rather than types. */
void game_reword(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tells of a command, which only its giver and the referee may know. The others get `outline`, if
 * that is not NULL. */
void game_tell_giver(Game *game, int giver, const char *kind, const char *outline,
                     const char *format, ...) PRINTF_LIKE(5, 6);

/* Marks what has been told of entries that the record no longer has. */
void game_strike_news(Game *game);

/* Tells the record's remarks on its file. */
void game_tell_notices(Game *game);

/* Tells recorded events from `first` on, but for the working. `intent` says whose they are and
 * `index` of which entry; or these are NULL and NONE. */
void game_tell_events(Game *game, json_t *events, size_t first, const Intent *intent, int index);

/* Puts the system's plain names for ids in the reply's prose. Tables keep their ids. */
void reply_name_pieces(const Game *game, json_t *reply);

/* A new object: a recorded event as a reply has it. `intent` says whose it is, or is NULL. */
json_t *event_for_reply(const World *world, json_t *event, const Intent *intent);

/* ---- A scenario's lessons: advice that is told when the game first comes to a step */

/* Tells those for this step that have not been told. */
void game_teach(Game *game);

/* Adds all those for this step that the viewer may see, a line each. */
void lessons_add(const Game *game, int viewer, GString *text);

/* The orders that a lesson advises for this step and that have yet to be given, to be freed with
 * g_strfreev; or NULL. A lesson advises only in the turn in which it first comes up. It adds its
 * reasons, if it gives any. */
char **lesson_advice(const Game *game, Line *reason);

/* Adds the current step's lessons to a prompt, as worded for one who points. Each is "new" through
 * the turn in which it first comes up. */
void lessons_put(const Game *game, json_t *prompt);

#endif
