/* What a seat is asked next, and how its answer is taken. */
#ifndef SALIENT_GAME_SESSION_PROMPT_H
#define SALIENT_GAME_SESSION_PROMPT_H

#include "game/session/seat.h"

/* A new object: the reply's "prompt". */
json_t *prompt_json(Seat *seat);

/* Adds as "subject" the unit or place that the step is about, if the seat may know it. */
void prompt_add_subject(const Seat *seat, json_t *prompt);

/* Adds to the object's "choices" and "moves". */
void prompt_add_moves(const Game *game, const Choices *choices, json_t *prompt);

/* ---- A person's order. Until it is whole, it is a draft, and what it lacks is asked for */

/* Takes a command, which may be incomplete; or the answer to the question about a draft. */
bool order_take(Seat *seat, const char *line, Line *why);

/* The first verb of the present step that has the flag; or NULL. */
const Verb *open_verb_with(const Position *at, unsigned flag);

/* Takes a line that has just been refused, for the reason in `why`, if it belongs to a later step:
 * see VERB_TACIT. */
bool order_take_ahead(Seat *seat, const char *line, Line *why);

/* After a line that asked for the next turn, says what has kept the game in `turn`, if it is. */
void order_explain_halt(Seat *seat, const char *line, int turn);

/* Tells of any step that a command, now run but not yet entered, has passed over. */
void order_tell_passed_over(Game *game, const Position *after);

/* The system's clerk at a real table; otherwise one who does nothing. */
const struct Clerk *clerk_of(const Game *game);

/* The command that must be given in place of this one, or NULL: see Clerk. It says why. */
const char *order_overdue(const Seat *seat, const Command *command);

/* Whether the line is a new command, and no answer to the question about a draft. */
bool order_is_retyped(Game *game, const char *line);

/* Checks a whole command, reads it back, and gives it. */
bool order_give(Seat *seat, const Command *command, Line *why);

/* The command being typed. False if there is none, or it does not read in this position. */
bool draft_command(const Game *game, Command *command);

/* Fills in the prompt's "label", "text", "choices" and any "default". */
void question_for_draft(Game *game, json_t *prompt);

/* ---- The dice or the fact that a command waits for. Call these only while it waits */

/* An empty line lets the seed roll, or takes a fact's default. */
bool answer_take(Seat *seat, const char *line, Line *why);

/* Spares a person a question whose answer is known: see Clerk. It may be called at any time. */
void answer_if_foregone(Seat *seat);

/* Fills in the prompt's "label", "text", "choices" and any "default". */
void question_for_fact(Game *game, json_t *prompt);

/* Adds the last answer that an entry, or a waiting command, has to the question now asked. */
bool answered_in(const Game *game, const json_t *log, Line *out);

/* Whether a person at a real table has no need to hear this event of that entry again. */
bool news_is_stale(const Game *game, const json_t *event, int entry);

/* ---- What both kinds of question share: their wording, and their example answers */

/* Every value of a small type, and a spread from a large one. Text has none. Returns how many. */
int question_examples(const Position *at, const Type *type, int viewer, int values[CHOICES_LIMIT]);

/* Adds to the prompt's "choices", unless it is there. */
void question_offer(json_t *prompt, const char *text);

/* The id, which is shorter; but at the desk one like "h4" only numbers the room that a typed name
 * took, and then the title. */
const char *question_label(const Game *game, const char *id, const char *title);

/* Sets the prompt's "text", and any "titles". Offer the choices first, since it may name them. */
void question_put(const Game *game, const char *question, const Type *type, json_t *prompt);

#endif
