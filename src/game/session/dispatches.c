/* Fills out a seat's replies, for a frontend that keeps the whole story on show. */
#include "game/session/dispatches.h"

#include "game/record/run.h"
#include "game/session/news.h"

enum { SCENES_LIMIT = 400 };

/* On an event between dispatches_cite and dispatches_add. */
#define CITED "news"

struct Dispatches {
    int eyes;      /* through which the story has been told; NONE before the first reply */
    GArray *told;  /* for each event's id, its place in the news; or else -1 less its entry */
    guint rewinds; /* the game's, at the last reply */
    int shown;     /* how many entries there were then */

    /* The entry that is being told, and how many of its events have been. */
    int telling, told_of_it;

    json_t *charts; /* whose cells it has been shown, as keys */

    json_t *scenes;
    long version; /* that they are for */
    int viewer;   /* and for whom */
};

Dispatches *dispatches_new(const Game *game)
{
    Dispatches *dispatches = g_new(Dispatches, 1);

    *dispatches = (Dispatches){.eyes = NONE,
                               .told = g_array_new(FALSE, FALSE, sizeof(int)),
                               .rewinds = game->rewinds->len,
                               .shown = game->record->applied,
                               .telling = NONE,
                               .charts = json_object()};
    return dispatches;
}

void dispatches_free(Dispatches *dispatches)
{
    if (!dispatches)
        return;
    g_array_unref(dispatches->told);
    json_decref(dispatches->charts);
    json_decref(dispatches->scenes);
    g_free(dispatches);
}

void dispatches_cite(json_t *event, guint news)
{
    put_int(event, CITED, news);
}

/* ---- An entry's events, each with the dice and the cells that came before it */

typedef struct Glossing {
    const World *world;
    int viewer;
    json_t *events; /* those that he may see, but for the working */
    json_t *next;   /* what waits for the next of them */
    bool explained; /* whether `why` has anything to say */
} Glossing;

static bool is_seen(const Glossing *glossing, const json_t *item)
{
    return may_see(glossing->viewer, member_audience(glossing->world, item));
}

static void hold(Glossing *glossing, const char *list, json_t *item)
{
    if (!json_is_object(item) || !is_seen(glossing, item))
        return;

    json_t *copy = json_copy(item);

    json_object_del(copy, "seen_by");
    json_object_del(copy, "event");
    json_array_append_new(member_array(glossing->next, list), copy);
    glossing->explained = true;
}

static void hand_over(Glossing *glossing, json_t *event)
{
    const char *list;
    json_t *items;

    json_object_foreach (glossing->next, list, items) {
        json_array_extend(member_array(event, list), items);
    }
    json_object_clear(glossing->next);
}

static void gloss_log(Glossing *glossing, json_t *log, const char *list)
{
    json_t *rolls = json_object_get(log, "rolls"), *places = json_object_get(log, "rolled-at");
    size_t roll = 0;

    EACH (event, log, list) {
        for (json_t *place; (place = json_array_get(places, roll)) &&
                            json_integer_value(place) <= (json_int_t)event_index;)
            hold(glossing, "rolls", json_array_get(rolls, roll++));
        EACH (cell, log, "cells")
            if (member_int(cell, "event", NONE) == (int)event_index)
                hold(glossing, "cells", cell);
        if (!json_is_object(event) || !is_seen(glossing, event))
            continue;
        glossing->explained |= event_is_working(event);
        if (event_is_working(event))
            continue;

        json_t *gloss = json_pack("{s:O}", "event", event);

        if (!member_is(event, "kind", "turn"))
            hand_over(glossing, gloss);
        json_array_append_new(glossing->events, gloss);
    }
    while (roll < json_array_size(rolls))
        hold(glossing, "rolls", json_array_get(rolls, roll++));
}

/* A new array of {"event", "rolls"?, "later"?, "cells"?, "why"?}. */
static json_t *glossed(const Seat *seat, int index)
{
    const Game *game = seat->game;
    bool entered = index < game->record->length;
    json_auto_t *entry =
        entered ? entry_json(entry_at(game->record, index)) : json_incref(game->wait.log);
    json_auto_t *next = json_object();
    Glossing glossing = {game->world, seat_viewer(seat), json_array(), next};
    json_t *first = NULL, *last = NULL;

    gloss_log(&glossing, json_object_get(entry, "thought"), "trace");
    gloss_log(&glossing, entry, "events");

    /* A heading carries nothing. */
    EACH_ITEM (gloss, glossing.events) {
        if (!member_is(json_object_get(gloss, "event"), "kind", "turn")) {
            first = first ? first : gloss;
            last = gloss;
        }
    }
    if (last && entered) {
        size_t later = json_array_size(json_object_get(next, "rolls"));

        if (later > 0)
            put_int(last, "later", (int)later);
        hand_over(&glossing, last);
    }
    EACH_ITEM (gloss, glossing.events)
        EACH (cell, gloss, "cells")
            json_object_set_new(seat->dispatches->charts, member_text(cell, "chart"), json_true());
    if (first && glossing.explained)
        json_object_set_new(first, "why", json_true());
    return glossing.events;
}

/* Gives the event its gloss, if it is among those from `*from` on, and moves that past it. */
static void add_gloss(json_t *event, const json_t *glosses, int *from)
{
    for (int i = *from; i < (int)json_array_size(glosses); i++) {
        json_t *gloss = json_array_get(glosses, i);
        const json_t *recorded = json_object_get(gloss, "event");
        g_autofree char *text = text_tame(event_words(recorded));

        if (member_is(event, "text", text) &&
            member_is(event, "kind", member_text(recorded, "kind"))) {
            json_object_update(event, gloss);
            json_object_del(event, "event");
            *from = i + 1;
            return;
        }
    }
}

bool dispatches_cited_chart(const Seat *seat, const char *id)
{
    return seat->dispatches && json_object_get(seat->dispatches->charts, id);
}

/* ---- Numbering what is told, so that it can be struck out later */

static const News *news_at(const Game *game, int place)
{
    return &g_array_index(game->news, News, place);
}

static void give_id(Dispatches *dispatches, json_t *event, int source)
{
    put_int(event, "id", dispatches->told->len);
    g_array_append_val(dispatches->told, source);
}

/* The entry that an event of this reply belongs to, or NONE. */
static int entry_of(const Game *game, const json_t *event)
{
    int cited = member_int(event, CITED, NONE);

    if (cited != NONE)
        return news_at(game, cited)->index;
    return game->replay ? member_int(event, "entry", NONE) : NONE;
}

static void gloss_news(Seat *seat, json_t *events)
{
    Dispatches *dispatches = seat->dispatches;
    json_auto_t *glosses = NULL;

    EACH_ITEM (event, events) {
        int index = entry_of(seat->game, event), cited = member_int(event, CITED, NONE);

        json_object_del(event, CITED);
        if (cited != NONE && news_at(seat->game, cited)->undone) {
            json_object_set_new(event, "undone", json_true());
        } else if (index != NONE) {
            if (!glosses || index != dispatches->telling) {
                json_decref(glosses);
                glosses = glossed(seat, index);
            }
            if (index != dispatches->telling)
                dispatches->told_of_it = 0;
            dispatches->telling = index;
            add_gloss(event, glosses, &dispatches->told_of_it);
            give_id(dispatches, event, cited != NONE ? cited : -1 - index);
        }
    }
}

/* Lists the ids that have been undone since the last reply. */
static void strike_out(Seat *seat, json_t *reply)
{
    const Game *game = seat->game;
    Dispatches *dispatches = seat->dispatches;
    int standing = INT_MAX;

    while (dispatches->rewinds < game->rewinds->len)
        standing = min_int(standing, g_array_index(game->rewinds, int, dispatches->rewinds++));
    for (guint id = 0; standing != INT_MAX && id < dispatches->told->len; id++) {
        int *source = &g_array_index(dispatches->told, int, id);

        if (*source == INT_MAX ||
            !(*source >= 0 ? news_at(game, *source)->undone : -1 - *source >= standing))
            continue;
        json_array_append_new(member_array(reply, "undone"), json_integer(id));
        *source = INT_MAX;
    }
    if (dispatches->telling >= standing)
        dispatches->telling = NONE;
    dispatches->shown = min_int(dispatches->shown, standing);
}

/* ---- The story before the news */

static json_t *live_events(const Seat *seat, int index)
{
    const Game *game = seat->game;
    const Entry *kept = entry_at(game->record, index);
    json_auto_t *entry = record_entry(game->record, index, seat_viewer(seat));
    json_auto_t *story = entry_story(entry);
    json_t *events = json_array();

    EACH_ITEM (event, story) {
        News news = {event_for_reply(game->world, event, &(Intent){kept->side, kept->by}),
                     member_audience(game->world, event)};

        put_int(news.event, "entry", entry_number(game->record, index, seat_viewer(seat)));
        if (!seat_holds_back(seat, &news))
            json_array_append(events, news.event);
        json_decref(news.event);
    }
    return events;
}

static void add_rollbacks(const Game *game, int after, json_t *events)
{
    EACH (rollback, game->record->header, "rollbacks") {
        if (member_int(rollback, "after", NONE) != after)
            continue;

        json_t *event = json_pack("{s:s}", "kind", "rollback");
        g_autofree char *text =
            g_strdup_printf("A rollback went back to here, at %s.", member_text(rollback, "clock"));

        put_tame(event, "text", text);
        json_array_append_new(events, event);
    }
}

static json_t *retell(Seat *seat, int first, int end)
{
    json_t *earlier = json_array();

    for (int index = first; index < end; index++) {
        json_auto_t *events =
            seat->game->replay ? replay_events(seat, index) : live_events(seat, index);
        json_auto_t *glosses = json_array_size(events) > 0 ? glossed(seat, index) : NULL;
        int from = 0;

        EACH_ITEM (event, events) {
            add_gloss(event, glosses, &from);
            give_id(seat->dispatches, event, -1 - index);
            json_array_append(earlier, event);
        }
        add_rollbacks(seat->game, index, earlier);
    }
    return earlier;
}

/* The orders that were undone last, which the record keeps for `redo`. */
static void retell_undone(const Seat *seat, json_t *earlier)
{
    const Record *record = seat->game->record;

    for (int index = record->length; index < (int)record->entries->len; index++) {
        json_auto_t *events = live_events(seat, index);

        EACH_ITEM (event, events) {
            json_object_set_new(event, "undone", json_true());
            json_array_append(earlier, event);
        }
    }
}

/* The entry that opened the turn in which this one was given. */
static int turn_opening(const Record *record, int index)
{
    int turn = entry_at(record, index)->turn;

    while (index > 0 && entry_at(record, index)->turn == turn)
        index--;
    return index;
}

/* A replay is dragged to and fro, so it retells only the present turn. */
static void begin_again(Seat *seat, json_t *reply)
{
    const Game *game = seat->game;
    Dispatches *dispatches = seat->dispatches;
    int end = game->record->applied;
    bool in_news = false;

    EACH (event, reply, "events") {
        if (entry_of(game, event) == NONE)
            continue;
        end = min_int(end, entry_of(game, event));
        in_news = true;
    }
    g_array_set_size(dispatches->told, 0);
    dispatches->eyes = seat_viewer(seat);
    dispatches->telling = NONE;
    json_object_set_new(
        reply, "earlier",
        retell(seat, game->replay ? turn_opening(game->record, game->record->applied - 1) : 0,
               end));
    if (!game->replay && !in_news)
        retell_undone(seat, json_object_get(reply, "earlier"));
}

/* ---- The reply */

static int first_scene(const Seat *seat)
{
    const Game *game = seat->game;
    int end = game->record->applied, first = seat_decisions_start(seat, end, 1);

    if (game->replay)
        return first;
    return max_int(min_int(first, seat->dispatches->shown), end - SCENES_LIMIT);
}

void dispatches_add(Seat *seat, json_t *reply)
{
    const Game *game = seat->game;
    Dispatches *dispatches = seat->dispatches;
    json_t *view = json_object_get(reply, "view");
    int viewer = viewer_find(game->world, member_text(view, "viewer"));
    bool changed = dispatches->version != game->version || dispatches->viewer != viewer;

    strike_out(seat, reply);
    if (dispatches->eyes != seat_viewer(seat) || json_object_get(reply, "clear") ||
        (game->replay && changed))
        begin_again(seat, reply);
    gloss_news(seat, json_object_get(reply, "events"));

    if (changed) {
        json_decref(dispatches->scenes);
        dispatches->scenes = scenes_since(game, viewer, view, first_scene(seat), dispatches->shown);
        dispatches->version = game->version;
        dispatches->viewer = viewer;
    }

    /* One who is about to take the keyboard has yet to watch what happened. */
    if (!seat->handing_over)
        dispatches->shown = game->record->applied;
    json_object_set(reply, "scenes", dispatches->scenes);
}
