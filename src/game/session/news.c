/* The news: all that a game has told, from which each seat gathers what it may see. */
#include "game/session/news.h"

#include "game/record/run.h"

json_t *event_for_reply(const World *world, json_t *event, const Intent *intent)
{
    json_t *copy = json_is_object(event) ? json_copy(event) : json_object();

    put_text(copy, "kind", member_text(event, "kind"));
    put_tame(copy, "text", member_text(event, "text"));
    json_object_del(copy, "seen_by");
    if (member_audience(world, event) != EVERYONE)
        json_object_set_new(copy, "secret", json_true());
    if (intent)
        put_text(copy, "side", viewer_id(world, intent->side));
    if (intent && intent->by == BY_COMPUTER)
        json_object_set_new(copy, "computer", json_true());
    return copy;
}

static void add_news(Game *game, json_t *event, const Intent *intent, int index)
{
    News news = {event_for_reply(game->world, event, intent), member_audience(game->world, event)};

    for (int viewer = 0; viewer <= PUBLIC; viewer++)
        news.entry[viewer] = entry_number(game->record, index, viewer);
    g_array_append_val(game->news, news);
}

void game_tell(Game *game, Audience audience, const char *kind, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    json_auto_t *event = log_event(game->world, audience, kind, format, args);

    va_end(args);
    add_news(game, event, NULL, NONE);
}

void game_tell_events(Game *game, json_t *events, size_t first, const Intent *intent, int index)
{
    for (size_t i = first; i < json_array_size(events); i++)
        if (!event_is_working(json_array_get(events, i)))
            add_news(game, json_array_get(events, i), intent, index);
}

void game_tell_notices(Game *game)
{
    Line notice = {0};

    while (record_take_notice(game->record, &notice))
        game_tell(game, EVERYONE, "notice", "%s", notice.text);
}
