/* Tokens, and the folder in which `salient serve` keeps them so that its addresses last. Only the
 * user can read it. */
#ifndef SALIENT_FRONTENDS_KEYS_H
#define SALIENT_FRONTENDS_KEYS_H

#include "../common/reply.h"

enum { TOKEN_LENGTH = 32 };

/* A new string of 128 random bits; NULL if the system has none to give. */
json_t *token_new(void);

/* Whether the value is a token, and the text starts with it. The text must be that long. It takes
 * as long whichever digit is wrong. */
bool token_opens(const json_t *token, const char *text);
bool token_is_sound(const json_t *token);

typedef struct Keys Keys;

Keys *keys_open(const char *state_folder);
void keys_close(Keys *keys);

/* The home's own token, made if there is none yet. It is borrowed. */
json_t *keys_home(const Keys *keys);

/* The port that was last used, or 0. A second server leaves it to the first. */
int keys_port(const Keys *keys);
void keys_keep_port(Keys *keys, int port);

/* A game's keys are {"bookmark", "tokens": {SEAT: TOKEN}}. The first returns a new array. */
json_t *keys_games(const Keys *keys);
void keys_keep_game(Keys *keys, const json_t *game);
void keys_forget_game(const Keys *keys, const json_t *game);

#endif
