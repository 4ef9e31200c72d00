/* The hall holds every address: one game's, or a home's and those of all its games. A home's game
 * is open only while pages are using it, and otherwise costs no more than its tokens. */
#ifndef SALIENT_FRONTENDS_HALL_H
#define SALIENT_FRONTENDS_HALL_H

#include "keys.h"
#include "venue.h"

typedef struct Hall Hall;
typedef struct Room Room;

/* What a token opens: a seat in a room, or with no room the home. */
typedef struct Door {
    Room *room;
    const char *seat;
} Door;

/* The first takes the venue, and the second the keys. */
Hall *hall_for_game(Venue *venue);
Hall *hall_for_home(SalientHome *home, Keys *keys);

/* Releases every page that is waiting, and opens no more games. Then, with no request left, free
 * it. That returns false, having said so, if a game could not be saved. */
void hall_end(Hall *hall);
bool hall_free(Hall *hall);

/* The text must be as long as a token. */
bool hall_find(Hall *hall, const char *token, Door *door);

/* The seat's post, which lasts until hall_leave. NULL if its game cannot be opened: `error`, like
 * those below, is then the reason, to be freed with g_free. */
Post *hall_enter(Hall *hall, Door door, char **error);
void hall_leave(Hall *hall, Door door);

/* Closes the games that no page has used for this long. */
void hall_sweep(Hall *hall, int seconds);

/* A game's seats are a new array of {"seat", "title", "token"}. These are those of the one game. */
json_t *hall_seats(Hall *hall);

/* ---- A home's. Each returns a new value, or text to be freed with g_free. */

char *hall_catalogue(Hall *hall);
char *hall_saves(Hall *hall);
char *hall_keep(Hall *hall, const char *name, const GString *bytes, char **error);

/* The seats of the game that is asked for. One that has had addresses keeps them. */
json_t *hall_open(Hall *hall, const json_t *request, char **error);

#endif
