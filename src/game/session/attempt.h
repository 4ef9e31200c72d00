/* An intent is the head of an entry still to be made: {"side", "by"}, with its "command" once that
 * is chosen and the answers "given" so far. Each new answer runs it again from the start. */
#ifndef SALIENT_GAME_SESSION_ATTEMPT_H
#define SALIENT_GAME_SESSION_ATTEMPT_H

#include "game/session/session.h"

/* A new object. `command` is NULL if a doctrine has yet to choose it. */
json_t *intent_new(const Game *game, int side, By by, const char *command);
int intent_side(const Game *game, const json_t *intent);

bool game_is_person(const Game *game, int side);

/* Runs the intent's command. Unless it is already `begun`, a refusal leaves no trace. */
bool attempt_command(Game *game, json_t *intent, bool begun, Line *why);

/* ---- The parts of that, for a doctrine's thought, which may have to wait too. */

typedef struct Asking {
    const Game *game;
    const json_t *given;
    bool thinking;
} Asking;

/* A Run's source, whose context is an Asking. */
Reply attempt_answers(Run *run, const Request *request, Answer *answer);

/* Journals the intent. It is `finished` if its entry follows at once. */
void attempt_begin(Game *game, json_t *intent, bool finished);

/* Tells what this run has that the last one of the same intent did not. */
void attempt_tell(Game *game, const Run *run, const json_t *intent);

/* Puts the run's request to a person. If `midway`, he sees the position as it has been left. */
void attempt_wait(Game *game, const Run *run, int commander, bool midway);

#endif
