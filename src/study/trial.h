/* Trial games of a user's bot, in which chance plays the person at the table. */
#ifndef SALIENT_STUDY_TRIAL_H
#define SALIENT_STUDY_TRIAL_H

#include "study/simulate.h"

/* A bot need never end its game, so one that lasts this long is left there. */
enum { TRIAL_COMMANDS_LIMIT = 100 };

/* Gives the world some names for what the player adds. Call it before any game. */
void trial_prepare(const World *world);

/* Plays one game from a state that has been set up, and adds what the bot did to `spread`, whose
 * members are counts. Returns how many commands were given; `fault` gets any that is found. */
int trial_game(Ruling *ruling, struct json_t *spread, Line *fault);

/* Adds "places": the FILE:LINE of each rule and cell in the results' "uses". */
void trial_add_places(struct json_t *results, const World *world);

/* The results in words, to be freed with g_free. */
char *trial_text(const struct json_t *results);

#endif
