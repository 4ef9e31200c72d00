/* The word `auto`: leaves a person's decisions to his side's doctrine for a while. */
#include "game/words/words.h"

#include "game/session/advance.h"

static bool word_auto(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int side = game_prompted(game);

    if (*rest && g_ascii_strcasecmp(rest, "turn") != 0)
        return refuse(why, "Type \"auto\" for this step, or \"auto turn\".");
    if (!seat_is_deciding(seat, why))
        return false;
    if (side == REFEREE)
        return refuse(why, "Only the table can tell this, so no doctrine can answer it.");
    if (!game->minds[side].player)
        return refuse(why, "%s has no doctrine in this game.", side_title(game->world, side));
    return game_auto(seat, *rest != '\0', why);
}

const Word AUTO_WORDS[] = {
    {"auto", "[turn]", "Lets your side's doctrine play the rest of this step, or of this turn.",
     WORD_PLAYS | WORD_CALM, word_auto, .keywords = "turn"},
    {0},
};
