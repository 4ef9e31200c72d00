/* Sums up what a side did, from the events that the reader has been allowed to see. */
#ifndef SALIENT_GAME_RENDER_RECAP_H
#define SALIENT_GAME_RENDER_RECAP_H

#include "core/engine/staff.h"
#include "game/record/json.h"

/* Follows a story, an event at a time. Start it as {at, NONE}; the system must have a staff. */
typedef struct Thread {
    const Position *at; /* concealed for the reader */
    int doer;           /* of the act being told, or NONE */
} Thread;

/* The event's Deed, or NULL. */
const Deed *thread_follow(Thread *thread, const json_t *event);

typedef struct Recap Recap;

Recap *recap_new(const Position *at, int side);
void recap_free(Recap *recap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recap, recap_free)

void recap_add(Recap *recap, const Deed *deed, const json_t *event);

/* Adds "The French shelled F2 and assaulted G7. They eliminated III/2.", or nothing. */
void recap_write(const Recap *recap, Line *out);

#endif
