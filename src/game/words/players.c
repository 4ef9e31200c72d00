/* Words about the people at the table, not the position: note, dice, hand and resign. */
#include "game/words/words.h"

#include "game/session/advance.h"
#include "game/session/attempt.h"
#include "game/session/news.h"

static bool word_note(Seat *seat, const char *rest, Line *why)
{
    if (!*rest)
        return refuse(why, "Type the remark after \"note\".");
    if (seat->game->record->length == 0)
        return refuse(why, "A note can be made once the game has been set up.");

    g_autofree char *tame = text_tame(rest);
    g_autofree char *command = g_strconcat("note ", tame, NULL);

    return game_give(seat->game, seat_side(seat), command, why);
}

static bool word_dice(Seat *seat, const char *rest, Line *why)
{
    static const char *const MEANINGS[] = {"the program rolls them all",
                                           "you roll for your own units",
                                           "you roll for the computer too"};
    Game *game = seat->game;

    if (*rest && !game_seat(game, &(Seating){.dice = rest}, why))
        return false;
    seat_say(seat, "notice", "Dice %s: %s.", domain_id(game->world, &DICE_MODE_DOMAIN, game->dice),
             MEANINGS[game->dice]);
    return true;
}

/* The first word, or the second after "the". */
static char *first_noun(const char *text, const char **rest)
{
    g_autofree char *word = first_word(text, rest);

    return g_ascii_strcasecmp(word, "the") == 0 ? first_word(*rest, rest) : g_steal_pointer(&word);
}

static bool word_hand(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const char *after, *player;
    g_autofree char *name = first_noun(rest, &after);
    g_autofree char *to = first_noun(after, &player);

    if (g_ascii_strcasecmp(to, "to") == 0) {
        g_free(to);
        to = first_noun(player, &player);
    }

    bool computer = g_ascii_strcasecmp(to, "computer") == 0;

    if (!computer && (g_ascii_strcasecmp(to, "me") != 0 || *player))
        return refuse(why, "Type \"hand SIDE computer\" or \"hand SIDE me\".");
    if (names_a_file(player))
        return refuse(why, "A doctrine's file is given with --ai, to \"salient resume\" too.");

    int side = read_side_name(game, name, why);
    Seating seating = {true, {game->computer[0], game->computer[1]}};
    const Pending *pending = game->record->pending;

    if (side == NONE)
        return false;
    seating.computer[side] = computer;
    seating.player[side] = *player ? player : NULL;
    if (!game_seat(game, &seating, why))
        return false;

    /* What a doctrine was asking no longer matters to a side that a person has taken. */
    if (!computer && game_in_mid_command(game) && !pending->intent.command &&
        pending->intent.side == side)
        game_drop_pending(game);
    game->pause = PAUSE_NONE;
    game_tell(game, EVERYONE, "notice", "%s: now played by %s.", side_title(game->world, side),
              computer ? "the computer" : "a person");
    return true;
}

static bool word_resign(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int side = *rest ? read_side_name(game, rest, why) : seat_side(seat);

    if (game->record->state->outcome != NONE)
        return refuse_as(why, REFUSED_OUT_OF_TURN, "The game is over.");
    if (side == NONE)
        return false;
    if (side == REFEREE && (game_prompted(game) == 0 || game_prompted(game) == 1))
        side = game_prompted(game);
    if (side == REFEREE)
        return refuse(why, "Say which side resigns: \"resign %s\" or \"resign %s\".",
                      viewer_id(game->world, 0), viewer_id(game->world, 1));
    if (!(seat_holds(seat) & bit(side)))
        return refuse_as(why, REFUSED_TO_SEAT, "You do not play %s.",
                         side_title(game->world, side));
    if (seat->rights & SALIENT_SEAT_INTERACTIVE &&
        !seat_confirmed(seat, "Resign for %s?", side_title(game->world, side)))
        return false;
    return game_give(game, side, "resign", why);
}

const Word PLAYERS_WORDS[] = {
    {"note", "TEXT",
     "Adds a private remark to the record. A referee's \"note all: TEXT\" is public.",
     WORD_PLAYS | WORD_PROSE, word_note},
    {"dice", "[auto | mine | all]", "Which dice you roll yourself: none, your own, or all.",
     WORD_PLAYS | WORD_MASTER, word_dice, .keywords = "auto mine all"},
    {"hand", "SIDE computer [AI] | SIDE me", "Hands a side to the computer, or takes it back.",
     WORD_PLAYS | WORD_MASTER, word_hand, TOPIC_SIDES, "computer me"},
    {"resign", "[SIDE]", "Gives up the game.", WORD_PLAYS | WORD_CALM, word_resign, TOPIC_SIDES},
    {0},
};

/* ---- auto: leaves a person's decisions to his side's doctrine for a while */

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
