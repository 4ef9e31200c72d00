/* The same line in plainer words. Each function returns a new string, and leaves what is in quotes
 * alone. */
#ifndef SALIENT_GAME_TYPING_RESTATE_H
#define SALIENT_GAME_TYPING_RESTATE_H

#include "game/session/seat.h"

/* Without the courtesies and the full stop, and with 4" as "4 inches". None of these changes can
 * harm a name, so they may be made before a line is read. */
char *restate_tidily(const char *line);

/* For a line that has been refused: tidy, without an opening "right then" or the name of the side
 * whose turn it is, and with ordinals in figures. */
char *restate_plainly(const Seat *seat, const char *line);

/* "The weather is fog" as "set weather fog". Any other line comes back as it is. */
char *restate_setting(const char *line);

/* "The French concede" as "resign french". NULL for any other line. */
char *restate_concession(const Seat *seat, const char *line);

/* "Yeomanry too" as the last order over again for that unit, which `notice` tells of; or NULL. */
char *restate_likewise(const Seat *seat, const char *line, Line *notice);

/* With the system's own shorthand written out: see System.longhand. NULL if it is refused. */
char *restate_in_full(Seat *seat, const char *line, Line *why);

/* The first command that a referee's line stands for; or NULL if its shorthand is refused. */
char *restate_first_command(const Position *at, const char *line);

/* The line with the next slip at or after `*from` mended, which `notice` tells of; or NULL. */
char *restate_slip(const Seat *seat, const char *line, size_t *from, Line *notice);

#endif
