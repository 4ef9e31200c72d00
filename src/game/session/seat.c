/* What a seat holds, sees and has been told. */
#include "game/session/seat.h"

#include "game/session/advance.h"
#include "game/session/dispatches.h"
#include "game/session/news.h"
#include "game/session/prompt.h"

#include <string.h>

unsigned seat_holds(const Seat *seat)
{
    unsigned persons = game_persons(seat->game);

    if (seat->who == PUBLIC)
        return 0;
    if (seat->who == KEYBOARD || seat->who == REFEREE || persons == bit(seat->who))
        return persons | bit(REFEREE);
    return persons & bit(seat->who);
}

bool seat_is_master(const Seat *seat)
{
    return (seat_holds(seat) & bit(REFEREE)) != 0;
}

bool seat_is_prompted(const Seat *seat)
{
    int side = game_prompted(seat->game);

    return !seat->game->replay && side != NONE && (seat_holds(seat) & bit(side));
}

bool seat_is_deciding(const Seat *seat, Line *why)
{
    if (seat->game->record->state->outcome != NONE)
        return refuse_as(why, REFUSED_OUT_OF_TURN, "The game is over.");
    return seat_is_prompted(seat) ||
           refuse_as(why, REFUSED_OUT_OF_TURN, "The decision is not yours.");
}

static bool is_shared(const Seat *seat)
{
    const Game *game = seat->game;

    return seat->who == KEYBOARD && !game->replay && game->world->mode == MODE_PLAY &&
           game_persons(game) == EVERYONE;
}

int seat_viewer(const Seat *seat)
{
    const Game *game = seat->game;
    unsigned persons = game_persons(game);

    if (game->replay && (seat->who == KEYBOARD || seat->who == REFEREE))
        return game->eyes;
    if (seat->who != KEYBOARD)
        return seat->who;
    if (persons == bit(0) || persons == bit(1) || game->world->system->keeps_secrets)
        return persons == bit(1);
    if (persons == EVERYONE && !is_shared(seat))
        return REFEREE;

    /* One who has handed his side to the computer goes on seeing only what it sees. */
    return seat->handing_over ? PUBLIC : seat->facing;
}

bool seat_is_desk(const Seat *seat)
{
    const Game *game = seat->game;

    return !game->replay && seat_viewer(seat) == REFEREE &&
           (game_persons(game) != 0 || game->world->mode == MODE_REFEREE);
}

int seat_side(const Seat *seat)
{
    return min_int(seat_viewer(seat), REFEREE);
}

json_t *seat_view(const Seat *seat, int viewer)
{
    const Game *game = seat->game;
    Position midway = {game->world, game->scratch};

    if (game->wait.active && game->wait.midway)
        return view_build(&midway, viewer);
    return game->record->length > 0 ? record_view(game->record, viewer) : json_object();
}

/* ---- News */

/* What the person at the desk did himself is no secret from him. */
static bool is_own_doing(const News *news)
{
    static const char *const KINDS[] = {"set",  "note",   "forced", "auto",
                                        "roll", "lesson", "warning"};

    for (int i = 0; i < COUNT(KINDS); i++)
        if (member_is(news->event, "kind", KINDS[i]))
            return true;
    return news->own_doing;
}

bool seat_holds_back(const Seat *seat, const News *news)
{
    return seat_is_desk(seat) && !seat->open_secrets && news->audience != EVERYONE &&
           !is_own_doing(news);
}

static void gather_news(Seat *seat)
{
    const GArray *news = seat->game->news;
    int viewer = seat_viewer(seat);

    /* A person who has just sat down has not seen the screen; a script has seen every reply. */
    guint public_heard =
        seat->rights & SALIENT_SEAT_INTERACTIVE ? seat->heard[viewer] : seat->heard[PUBLIC];

    for (guint i = seat->heard[viewer]; i < news->len; i++) {
        const News *item = &g_array_index(news, News, i);

        if (!may_see(viewer, item->audience) || item->spared & bit(viewer) ||
            (item->audience == EVERYONE && i < public_heard) ||
            (seat->briefing.wanted && news_is_stale(seat->game, item->event, item->index)))
            continue;
        if (seat_holds_back(seat, item)) {
            if (seat->secrets_held++ == 0)
                seat->secrets_from = i;
        } else {
            json_t *event = json_copy(item->event);

            if (seat->pointing && item->pointing)
                put_tame(event, "text", item->pointing);
            if (item->entry[viewer] != NONE)
                put_int(event, "entry", item->entry[viewer]);
            if (seat->dispatches)
                dispatches_cite(event, i);
            json_array_append_new(seat->events, event);
        }
    }
    for (int other = 0; other <= PUBLIC; other++)
        if (other == viewer || other >= REFEREE || !is_shared(seat))
            seat->heard[other] = news->len;
}

static bool sides_differ(const Seat *seat)
{
    const Game *game = seat->game;
    Position at = {game->world,
                   game->wait.active && game->wait.midway ? game->scratch : game->record->state};
    g_autofree State *first = state_new(game->world), *second = state_new(game->world);

    state_conceal(first, &at, 0);
    state_conceal(second, &at, 1);

    return memcmp(first, second, game->world->state_size) != 0;
}

static void turn_keyboard(Seat *seat)
{
    const Game *game = seat->game;
    bool interactive = seat->rights & SALIENT_SEAT_INTERACTIVE;
    bool over = game_position(game).state->outcome != NONE && !game->wait.active;

    /* A finished game looks the same whoever made the last move, and so when it is resumed. */
    int side = over ? game->world->side : game_prompted(game);

    if (side == NONE || side == REFEREE || side == seat->facing)
        return;

    /* Dice that both may see can be typed by whoever is sitting there. */
    if (interactive && game->wait.active && game->wait.request.audience == EVERYONE)
        return;
    if (over || !sides_differ(seat)) {
        gather_news(seat);
        seat->heard[side] = game->news->len;
        seat->facing = side;
        seat->handing_over &= !over;
        return;
    }
    /* What the side that is leaving has not yet been shown waits for its return. */
    if (interactive) {
        json_array_clear(seat->events);
        seat->heard[seat->facing] = MIN(seat->heard[seat->facing], seat->replied);
        seat->heard[PUBLIC] = seat->replied;
    }
    seat->facing = side;
    seat->handing_over = interactive;
    seat->clear = true;
}

void seat_catch_up(Seat *seat)
{
    if (is_shared(seat) && seat->facing == REFEREE)
        seat->facing = seat->game->world->side;
    if (is_shared(seat))
        turn_keyboard(seat);
    else
        seat->handing_over = false;
    if (!is_shared(seat) && seat_viewer(seat) != REFEREE && !seat->game->replay)
        seat->facing = seat_viewer(seat);
    gather_news(seat);
}

void seat_take_over(Seat *seat)
{
    seat->handing_over = false;
    seat->clear = true;
}

/* ---- Its own events */

void seat_add(Seat *seat, json_t *event)
{
    gather_news(seat);
    json_array_append_new(seat->events, event);
}

void seat_say(Seat *seat, const char *kind, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_strdup_vprintf(format, args), *tame = text_tame(text);

    va_end(args);
    seat_add(seat, json_pack("{s:s, s:s}", "kind", kind, "text", g_strchomp(tame)));
}

bool seat_show(Seat *seat, const char *kind, char *text)
{
    if (!text)
        return false;

    json_t *event = json_pack("{s:s, s:b}", "kind", kind, "fixed", true);

    put_text(event, "text", g_strchomp(text));
    seat_add(seat, event);
    g_free(text);
    return true;
}

void seat_rouse_others(const Seat *seat)
{
    for (guint i = 0; i < seat->game->seats->len; i++) {
        Seat *other = seat->game->seats->pdata[i];

        if (other != seat)
            other->version = 0;
    }
}

void seat_attach(Seat *seat, json_t *data)
{
    json_object_set_new(json_array_get(seat->events, json_array_size(seat->events) - 1), "data",
                        data);
}

bool seat_confirmed(Seat *seat, const char *format, ...)
{
    va_list args;

    if (seat->confirmed || !(seat->rights & SALIENT_SEAT_INTERACTIVE))
        return seat->confirmed;
    line_clear(&seat->question);
    va_start(args, format);
    line_add_list(&seat->question, format, args);
    va_end(args);
    return false;
}
