/* A command as a form, for a frontend that is pointed at: each argument with the values that could
 * still make the command legal. doc/plugins.md gives the JSON. */
#ifndef SALIENT_GAME_SESSION_FORM_H
#define SALIENT_GAME_SESSION_FORM_H

#include "game/session/session.h"

/* Whether some way of finishing the command would be accepted. Where there are too many ways to
 * try, it has the benefit of the doubt. */
bool form_has_hope(Game *game, const Command *command);

/* The first listed choice that has all the command's values; or NULL. */
const Command *form_listed(Game *game, const Command *command);

/* Each returns a new value: the command's fields; its values, by name; the verbs worth offering
 * now; and the field for a value of a type, with no regard to any command. */
json_t *form_fields(Game *game, const Command *command);
json_t *form_values(const World *world, const Command *command);
json_t *form_offers(Game *game);
json_t *form_of_type(const Position *at, const Type *type);

#endif
