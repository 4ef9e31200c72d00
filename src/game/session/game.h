/* A game in progress, or a replay of one, and the host through which frontends reach it. */
#ifndef SALIENT_GAME_SESSION_GAME_H
#define SALIENT_GAME_SESSION_GAME_H

#include "game/record/record.h"

#include <salient/frontend.h>

typedef struct Game Game;

/* Who holds each side. When a game is resumed, what is left zero stays as it was saved. */
typedef struct Seating {
    bool chosen; /* whether `computer` means anything */
    bool computer[SIDES];
    const char *player[SIDES]; /* for the computer, or for a person's `auto`; by default "table" */
    const char *dice;          /* "auto", "mine" or "all" */
} Seating;

/* Each returns NULL, with the reason, on failure. The library and the coach must outlive the game.
 * The last two take the record, even when they fail. */
Game *game_start(Library *library, const Setup *setup, uint64_t seed, const Seating *seating,
                 const Coach *coach, Line *why);
Game *game_resume(Record *record, const Seating *seating, const Coach *coach, Line *why);
Game *game_replay(Record *record, int viewer, int entry, const Coach *coach, Line *why);
void game_free(Game *game);

/* Starts the journal, before any frontend runs. `from` is the file that was resumed, or NULL; if it
 * is a journal it is continued, unless `path` names another. With neither, the journal goes in the
 * saves folder. False if the file is another program's, or would be overwritten. */
bool game_keep_journal(Game *game, const char *from, const char *path, Line *why);

/* The journal's path, or NULL if there is none or it cannot be
 * brought up to date. An empty `remark` gets the reason, or word that it had to be written again.
 */
const char *game_journal(Game *game, Line *remark);

/* How the session reaches the prompt's words, which are in the rooms above it. */
typedef struct Vocabulary {
    /* Runs a typed line. Returns how many of its commands were accepted; `why` is left empty unless
     * one was refused. */
    int (*run)(SalientSeat *seat, const char *line, Line *why);

    /* A new array of the words that could complete the line. */
    struct json_t *(*complete)(SalientSeat *seat, const char *line);

    /* The words that a shortened verb must not be mistaken for, ending in NULL. */
    const char *const *names;

    /* A new array of the words that the seat could use now. */
    struct json_t *(*usable)(SalientSeat *seat);
} Vocabulary;

/* The vocabulary must outlive the game. */
const SalientHost *game_host(Game *game, const Vocabulary *vocabulary);

Game *game_of_host(const SalientHost *host);

/* Gives a value to the host's `setting`. Both strings are copied. */
void game_set(Game *game, const char *name, const char *value);

/* Makes every seat's next reply say "quit". Any thread may call it. */
void game_end(Game *game);

#endif
