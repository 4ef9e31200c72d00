/* Words that ask for advice on the decision in hand: odds, hint and accept; and, after the
 * game, analyse. */
#include "game/words/words.h"

#include "game/render/brief.h"
#include "game/session/advance.h"
#include "game/session/news.h"

#include <math.h>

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

/* The chance that the seat's last briefing gave the side, in thousandths; or 0. */
static int chance_briefed(const Seat *seat, int side)
{
    const json_t *last = seat->briefing.side == side ? seat->briefing.last : NULL;

    return (int)lround(1000 * json_number_value(json_object_get(last, "chance")));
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

    const Mind *adviser = game_adviser(game, side, why);

    if (!adviser)
        return false;

    Line reason = {0};
    g_auto(GStrv) lesson = lesson_advice(game, &reason);
    Consultation consultation = {adviser, record_seed(game->record), &patience,
                                 (const char *const *)lesson, reason.text};

    consultation.estimated = brief_chance(game->record, side);
    consultation.briefed = chance_briefed(seat, side);
    state_copy(game->scratch, &at);
    game_let_go(game);

    json_t *advice = game->coach->hint(game->world, game->scratch, &consultation, why);

    game_take_back(game);
    atomic_store(&game->interrupted, game->ending);
    json_decref(game->hints);
    game->hints = json_deep_copy(json_object_get(advice, "hints"));
    game->hinted = game->version;
    EACH (hint, advice, "hints") {
        json_object_del(hint, "memory");
        json_object_del(hint, "script");
    }
    return show_advice(seat, "hint", advice);
}

/* Gives a lesson's orders as if they were typed, and leaves any more to the doctrine. */
static bool follow_script(Seat *seat, const json_t *hint, Line *why)
{
    const json_t *script = json_object_get(hint, "script");
    g_autoptr(GString) line = g_string_new(NULL);

    EACH_ITEM (order, script)
        g_string_append_printf(line, "%s%s", order_index ? "; " : "", json_string_value(order));
    seat_say(seat, "auto", "As advised: %s", line->str);
    if (json_array_size(json_object_get(hint, "orders")) > json_array_size(script))
        g_string_append(line, "; auto");
    return seat->game->vocabulary->run(seat, line->str, why) > 0;
}

/* The plan of the last hint that has this number, or the first. NULL if there is none. */
static json_t *find_plan(const Game *game, const char *rest, Line *why)
{
    int number = 1;

    if (game->hinted != game->version || json_array_size(game->hints) == 0) {
        refuse(why, "There is no hint for this position. Type \"hint\" first.");
        return NULL;
    }
    if (!read_count(rest, 1, (int)json_array_size(game->hints), &number, why))
        return NULL;
    return json_array_get(game->hints, (size_t)number - 1);
}

bool preview_hint(Seat *seat, const char *rest, Line *why)
{
    const json_t *hint = find_plan(seat->game, rest, why);

    if (!hint)
        return false;

    g_autoptr(GString) text = g_string_new("The plan's orders, which may change as dice fall: ");

    EACH (order, hint, "orders")
        g_string_append_printf(text, "%s%s", order_index ? "; " : "", json_string_value(order));
    seat_show(seat, "preview", text_tame(text->str));
    return true;
}

static bool word_accept(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;

    if (!seat_is_deciding(seat, why) || !may_consult(seat, why))
        return false;

    json_auto_t *hint = json_incref(find_plan(game, rest, why));

    if (!hint)
        return false;
    if (json_object_get(hint, "script"))
        return follow_script(seat, hint, why);
    return game_accept(seat, json_object_get(hint, "memory"), why);
}

bool may_analyse(const Seat *seat, Line *why)
{
    const Game *game = seat->game;

    if (!game->coach->analyse)
        return refuse(why, "This game cannot be analysed here.");
    return game->record->state->outcome != NONE ||
           refuse(why,
                  "An analysis shows both sides' secrets, so it waits for the end of the game. "
                  "To see one now, run \"salient analyse\" on a saved copy.");
}

static bool word_analyse(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Patience patience = seat_patience(seat);

    (void)rest;
    if (!may_analyse(seat, why))
        return false;

    g_autofree char *transcript = record_export(game->record, game->record->viewer);

    game_let_go(game);

    json_t *analysis = game->coach->analyse(transcript, &patience, why);

    game_take_back(game);
    atomic_store(&game->interrupted, game->ending);
    return show_advice(seat, "analysis", analysis);
}

const Word ADVICE_WORDS[] = {
    {"odds", "[dice] [COMMAND]",
     "Who would win and who would lose what, by a command or by those already declared. \"dice\" "
     "adds the spread of each roll. Nothing is rolled.",
     WORD_LIVE, word_odds, TOPIC_COMMAND},
    {"hint", "", "A plan for this whole step, with its reasons, its risks and its rivals.",
     WORD_LIVE | WORD_BARE | WORD_CALM, word_hint},
    {"accept", "[N]", "Carries out the plan that `hint` has just given, or its Nth.",
     WORD_PLAYS | WORD_CALM | WORD_YIELDS | WORD_AFTER_HINT, word_accept},
    {"analyse", "", "After the game: its turning points, the luck of the dice, and your mistakes.",
     WORD_LIVE | WORD_MASTER | WORD_BARE | WORD_CALM | WORD_YIELDS | WORD_AFTER_GAME, word_analyse},
    {0},
};
