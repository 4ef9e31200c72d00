/* Words that ask for advice on the decision in hand: odds and hint. */
#include "game/words/words.h"

#include "game/session/advance.h"

/* The coach answers from what the decider knows, so it answers nobody else. */
bool may_consult(const Seat *seat, Line *why)
{
    Position at = game_position(seat->game);
    int side = decider(&at);

    if (side == NONE)
        return refuse(why, "There is nothing to decide.");
    if (!(seat_holds(seat) & bit(side)) || seat->handing_over ||
        (side != REFEREE && !may_see(seat_viewer(seat), only(side))))
        return refuse_as(why, REFUSED_OUT_OF_TURN, "The decision is not yours.");
    return true;
}

static bool show_advice(Seat *seat, const char *kind, json_t *advice)
{
    if (!advice)
        return false;
    seat_show(seat, kind, text_tame(member_text(advice, "text")));
    json_object_del(advice, "text");
    seat_attach(seat, advice);
    return true;
}

static bool word_odds(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    int names = names_count(game->world->names);
    bool shown =
        may_consult(seat, why) && show_advice(seat, "odds", game->coach->odds(&at, rest, why));

    names_forget(game->world->names, names);
    return shown;
}

static bool word_hint(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Patience patience = seat_patience(seat);
    int side = decider(&at);

    (void)rest;
    if (!may_consult(seat, why))
        return false;
    if (side == REFEREE || !game->minds[side].player || !game->coach->hint)
        return refuse(why, "No doctrine can advise on this decision.");
    game_recall(game, side);
    state_copy(game->scratch, &at);
    game_let_go(game);

    json_t *advice =
        game->coach->hint(game->world, game->scratch, &game->minds[side], &patience, why);

    game_take_back(game);
    atomic_store(&game->interrupted, game->ending);
    return show_advice(seat, "hint", advice);
}

const Word ADVICE_WORDS[] = {
    {"odds", "[dice] [COMMAND]",
     "Who would win and who would lose what, by a command or by those already declared. \"dice\" "
     "adds the spread of each roll. Nothing is rolled.",
     WORD_LIVE, word_odds, TOPIC_COMMAND},
    {"hint", "", "What the computer would do in your place.", WORD_LIVE | WORD_BARE | WORD_CALM,
     word_hint},
    {0},
};
