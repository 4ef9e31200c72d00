/* What questions about a draft and about a fact share: their wording, and their example answers. */
#ifndef SALIENT_GAME_SESSION_QUESTION_H
#define SALIENT_GAME_SESSION_QUESTION_H

#include "game/session/session.h"

/* Every value of a small type, and a spread from a large one. Text has none. Returns how many. */
int question_examples(const Position *at, const Type *type, int viewer, int values[CHOICES_LIMIT]);

/* Adds to the prompt's "choices", unless it is there. */
void question_offer(json_t *prompt, const char *text);

/* Sets the prompt's "text". Offer the choices first, since it may name them. */
void question_put(const Game *game, const char *question, const Type *type, json_t *prompt);

#endif
