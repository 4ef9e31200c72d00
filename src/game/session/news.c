/* The news: all that a game has told, from which each seat gathers what it may see. */
#include "game/session/news.h"

#include "core/engine/clerk.h"
#include "core/engine/retell.h"
#include "core/engine/staff.h"
#include "game/record/run.h"
#include "kit/lists.h"

#include <string.h>

json_t *event_for_reply(const World *world, json_t *event, const Intent *intent)
{
    json_t *copy = json_is_object(event) ? json_copy(event) : json_object();

    put_text(copy, "kind", member_text(event, "kind"));
    put_tame(copy, "text", event_words(event));
    json_object_del(copy, "gist");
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

    news.index = index;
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

static News *latest_news(const Game *game)
{
    return &g_array_index(game->news, News, game->news->len - 1);
}

void game_reword(Game *game, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_strdup_vprintf(format, args);

    va_end(args);
    latest_news(game)->pointing = g_intern_string(text);
}

void game_tell_giver(Game *game, int giver, const char *kind, const char *outline,
                     const char *format, ...)
{
    va_list args;

    va_start(args, format);

    json_auto_t *event = log_event(game->world, only(giver), kind, format, args);

    va_end(args);
    add_news(game, event, NULL, NONE);
    latest_news(game)->own_doing = true;
    if (outline) {
        game_tell(game, EVERYONE, kind, "%s", outline);
        latest_news(game)->spared = bit(giver) | bit(REFEREE);
    }
}

void game_tell_events(Game *game, json_t *events, size_t first, const Intent *intent, int index)
{
    for (size_t i = first; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);

        if (intent && member_is(event, "kind", EVENT_ASIDE) &&
            member_audience(game->world, event) == REFEREE_ONLY)
            game_tell_giver(game, game_giver(game, intent->side), "notice", NULL, "%s",
                            member_text(event, "text"));
        else if (!event_is_working(event))
            add_news(game, event, intent, index);
    }
}

void game_strike_news(Game *game)
{
    for (guint i = 0; i < game->news->len; i++) {
        News *news = &g_array_index(game->news, News, i);

        news->undone |= news->index >= game->record->length;
    }
    g_array_append_val(game->rewinds, game->record->length);
    g_hash_table_remove_all(game->worded);
}

void game_tell_notices(Game *game)
{
    Line notice = {0};

    while (record_take_notice(game->record, &notice))
        game_tell(game, EVERYONE, "notice", "%s", notice.text);
}

/* ---- Names for ids */

static gboolean add_plain_name(const GMatchInfo *match, GString *text, gpointer position)
{
    const Position *at = position;
    g_autofree char *word = g_match_info_fetch(match, 0);
    Line name = {0};

    g_string_append(text, at->world->system->staff->clerk->plain_name(at, word, &name) ? name.text
                                                                                       : word);
    return FALSE;
}

static void name_pieces_in(const Game *game, const GRegex *ids, json_t *object, const char *member)
{
    if (!json_object_get(object, member) || json_object_get(object, "fixed"))
        return;

    Position at = game_position(game);
    g_autofree char *text =
        g_regex_replace_eval(ids, member_text(object, member), -1, 0, 0, add_plain_name, &at, NULL);

    if (text)
        put_tame(object, member, text);
}

void reply_name_pieces(const Game *game, json_t *reply)
{
    const Staff *staff = game->world->system->staff;

    if (!staff || !staff->clerk || !staff->clerk->plain_name || game->world->mode != MODE_REFEREE)
        return;

    /* A quotation or a path is matched whole, so that it is no id and stays as it is. */
    g_autoptr(GRegex) ids =
        g_regex_new("\"[^\"]*\"|`[^`]*`|[\\w./]+(?:-\\w+)+(?:\\.\\w+)*", 0, 0, NULL);

    EACH (event, reply, "events")
        name_pieces_in(game, ids, event, "text");
    name_pieces_in(game, ids, json_object_get(reply, "prompt"), "text");
    name_pieces_in(game, ids, json_object_get(reply, "error"), "message");
}

/* ---- A scenario's lessons */

static bool lesson_applies(const Game *game, const Node *lesson, int step, int turn, int side)
{
    const char *when = node_attribute(lesson, "turn"), *name = node_attribute(lesson, "step");
    const char *whom = node_attribute(lesson, "side");
    int number;

    if (whom && (side < 0 || side >= SIDES ||
                 g_ascii_strcasecmp(whom, game->world->system->sides[side]) != 0))
        return false;
    return name && step != NONE && strcmp(name, game->world->system->steps[step].name) == 0 &&
           (!when || (number_read(when, &number) && number == turn));
}

/* Advice to one side may speak of its plans. */
static Audience lesson_audience(const Node *lesson, const Step *step)
{
    return node_attribute(lesson, "side") ? only(step->side) : EVERYONE;
}

/* After a resume, a lesson has been taught if a person has already decided at its step. */
static bool taught_before(const Game *game, const Node *lesson, int turn)
{
    for (int i = 1; i < game->record->length; i++) {
        const Entry *entry = entry_at(game->record, i);

        if ((entry->by == BY_PERSON || entry->by == BY_AUTO) && entry->turn < turn &&
            lesson_applies(game, lesson, entry->step, entry->turn, entry->side))
            return true;
    }
    return false;
}

void game_teach(Game *game)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);
    int number = 0;

    EACH_CHILD (lesson, game->world->scenario, "lesson") {
        number++;
        if (step && lesson_applies(game, lesson, step->type, at.state->turn, step->side) &&
            g_hash_table_add(game->taught, GINT_TO_POINTER(number)) &&
            !taught_before(game, lesson, G_MAXINT))
            game_tell(game, lesson_audience(lesson, step), "lesson", "%s", lesson->text);
    }
}

void lessons_add(const Game *game, int viewer, GString *text)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);

    EACH_CHILD (lesson, game->world->scenario, "lesson")
        if (lesson_applies(game, lesson, step->type, at.state->turn, step->side) &&
            may_see(viewer, lesson_audience(lesson, step)))
            g_string_append_printf(text, "%s\n", lesson->text);
}

/* Whether the decider has given this command since his step began. */
static bool given_in_step(const Game *game, const Step *step, const char *command)
{
    for (int i = game->record->length - 1; i > 0; i--) {
        const Entry *entry = entry_at(game->record, i);

        if (entry->remark)
            continue;
        if (entry->step != step->type || entry->side != step->side)
            break;

        json_auto_t *json = entry_json(entry);

        if (member_is(json, "command", command))
            return true;
    }
    return false;
}

/* Its sentences, but for those that say what to type or where to click. */
static void add_reasoning(const Node *lesson, Line *out)
{
    const char *pointing = node_attribute(lesson, "pointing");
    g_auto(GStrv) sentences =
        g_regex_split_simple("(?<=[.!?])\\s+", pointing ? pointing : lesson->text, 0, 0);

    for (char **each = sentences; *each; each++)
        if (**each &&
            !g_regex_match_simple("[`\"]|\\b(?:click|press|type)\\b", *each, G_REGEX_CASELESS, 0))
            line_join(out, " ", "%s", *each);
}

char **lesson_advice(const Game *game, Line *reason)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);

    EACH_CHILD (lesson, game->world->scenario, "lesson") {
        const char *advice = node_attribute(lesson, "advice");

        if (!advice || !lesson_applies(game, lesson, step->type, at.state->turn, step->side) ||
            taught_before(game, lesson, at.state->turn))
            continue;

        char **orders = g_strsplit(advice, ";", -1);
        int left = 0;

        for (char **each = orders; *each; each++) {
            char *order = g_strstrip(g_steal_pointer(each));

            if (given_in_step(game, step, order))
                g_free(order);
            else
                orders[left++] = order;
        }
        add_reasoning(lesson, reason);
        return orders;
    }
    return NULL;
}

void lessons_put(const Game *game, json_t *prompt)
{
    Position at = game_position(game);
    const Step *step = current_step(&at);

    EACH_CHILD (lesson, game->world->scenario, "lesson") {
        const char *pointing = node_attribute(lesson, "pointing");

        if (!lesson_applies(game, lesson, step->type, at.state->turn, step->side))
            continue;

        json_t *item = json_pack("{s:b}", "new", !taught_before(game, lesson, at.state->turn));

        if (g_strcmp0(node_attribute(lesson, "exercise"), "yes") == 0)
            json_object_set_new(item, "exercise", json_true());
        put_tame(item, "text", pointing ? pointing : lesson->text);
        json_array_append_new(member_array(prompt, "lessons"), item);
    }
}
