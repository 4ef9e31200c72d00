/* Runs an intent on a copy of the state, and then enters it, or waits for dice or a fact. Each new
 * answer runs it again from the start. */
#ifndef SALIENT_GAME_SESSION_ATTEMPT_H
#define SALIENT_GAME_SESSION_ATTEMPT_H

#include "game/record/run.h"
#include "game/session/session.h"

/* Gives a person's command, in its recorded spelling. A refusal changes nothing. */
bool game_give(Game *game, int side, const char *command, Line *why);

/* Enters again, without a word, a note that going back has dropped. */
void game_keep_note(Game *game, int side, const char *command);

/* Answers what is waited for; NULL lets the seed roll. */
void game_answer(Game *game, const char *text);

/* Forgets what was waited for, once the pending command is gone or must be run again. */
void game_stop_waiting(Game *game);

/* The same, and drops any pending command. */
void game_drop_pending(Game *game);

/* Runs the intent's command. Unless it is already `begun`, a refusal leaves no trace. If the intent
 * is the pending one, it may be gone afterwards. */
bool attempt_command(Game *game, const Intent *intent, bool begun, Line *why);

/* ---- The parts of that, for a doctrine's thought, which may have to wait too. */

typedef struct Asking {
    const Game *game;
    const GPtrArray *given;
    bool thinking;
    bool personal; /* a person gave the command, perhaps with its dice */
} Asking;

/* A Run's source, whose context is an Asking. */
Reply attempt_answers(Run *run, const Request *request, Answer *answer);

/* Journals the intent. It is `finished` if its entry follows at once. */
void attempt_begin(Game *game, const Intent *intent, bool finished);

/* Tells what this run has that the last one of the same intent did not. */
void attempt_tell(Game *game, const Run *run, const Intent *intent);

/* Puts the run's request to a person. If `midway`, he sees the position as it has been left. */
void attempt_wait(Game *game, const Run *run, int commander, bool midway);

#endif
