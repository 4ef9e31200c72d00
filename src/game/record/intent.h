/* A command on its way to becoming an entry, and the one that a game is waiting to finish. */
#ifndef SALIENT_GAME_RECORD_INTENT_H
#define SALIENT_GAME_RECORD_INTENT_H

#include "game/record/json.h"

/* Who chose a command. */
typedef enum By { BY_PERSON, BY_AUTO, BY_FORCED, BY_COMPUTER } By;

/* How much a person has left to his doctrine with `auto`. */
typedef struct Mandate {
    bool whole_turn;
    int number;   /* the step's serial; or, with `whole_turn`, the turn */
    bool advised; /* he has accepted a hint, so the search plays and not the doctrine alone */
} Mandate;

/* All that is known of an entry before its command has run. It owns nothing. */
typedef struct Intent {
    int side;
    By by;
    const char *command; /* NULL until a doctrine has chosen it */
    Mandate mandate;     /* for BY_AUTO */
    json_t *thought;     /* how a doctrine chose it, as the entry will have it; or NULL */
    GPtrArray *given;    /* the answers so far, with NULL for each that the seed gave; or NULL */
} Intent;

/* An intent that waits for dice or facts; or a draft, which is a command still being typed. It owns
 * all that it and its intent point to. */
typedef struct Pending {
    Intent intent;
    int revision;     /* of the rules that it was given under, or NONE if that is not known */
    GPtrArray *typed; /* for a draft alone: the command as begun, and then each answer about it */
    GStringChunk *texts;
} Pending;

/* The "side", "by", "command" and "auto" of an entry or a journal's line, whose text it borrows. */
bool intent_read(const World *world, const json_t *json, Intent *intent, Line *why);

/* A new object, with those members and the "thought". */
json_t *intent_json(const World *world, const Intent *intent);

/* From a journal's "begin" or "draft", or a transcript's "pending". NULL if it is refused. */
Pending *pending_read(const World *world, const json_t *json, Line *why);
void pending_free(Pending *pending);

/* A new object. */
json_t *pending_json(const World *world, const Pending *pending);

/* Leaves exactly this many answers: any that are missing were the seed's. */
void pending_settle(Pending *pending, int count);

/* After that, adds the next answer, which is copied. NULL is the seed's. */
void pending_answer(Pending *pending, const char *text);

#endif
