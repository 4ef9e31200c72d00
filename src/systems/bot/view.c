/* What `status`, `roster` and `packup` show of a bot: its tracks, its decks and its lists. */
#include "systems/bot/bot.h"

#include "kit/lists.h"

#include <ctype.h>

void bot_add_title(const Name *name, Line *out)
{
    const char *title = node_attribute(name->node, "title");

    if (title)
        line_add(out, "%s", title);
    for (const char *letter = name->word; !title && *letter; letter++)
        line_add(out, "%c",
                 letter == name->word ? toupper((unsigned char)*letter)
                 : *letter == '-'     ? ' '
                                      : *letter);
}

/* A track, or with a list one of its items' marks. */
static void draw_count(const Position *at, const Name *name, const BotKind *list, int item,
                       View *view)
{
    Type type = name->operand.type;
    Line title = {0}, path = {0};

    if (type.kind != KIND_NUMBER && type.kind != KIND_FLAG)
        return;
    bot_add_title(name, &title);
    if (list)
        line_add(&path, "%s.%s.", list->domain.name, domain_id(at->world, &list->domain, item));
    line_add(&path, "%s", name->word);
    view_count(view, &(ViewCount){path.text, title.text,
                                  list ? domain_title(at, &list->domain, item) : NULL, type,
                                  bot_read(at, name, item)});
}

static void draw_track(const Position *at, const Name *track, View *view)
{
    Line title = {0};
    int value = bot_read(at, track, 0);

    draw_count(at, track, NULL, 0, view);
    bot_add_title(track, &title);
    if (track->operand.type.kind == KIND_NUMBER)
        view_track(view, NONE, title.text, value);
    else
        view_track_text(view, NONE, title.text, "%s",
                        line_of_value(at, track->operand.type, value).text);
}

static void draw_list(const Position *at, const BotKind *list, View *view)
{
    Line headings = line_of("Name");

    for (int i = 0; i < list->mark_count; i++) {
        line_add(&headings, "|");
        bot_add_title(list->marks[i], &headings);
    }
    view_list(view, "roster", NONE, list->domain.name, headings.text);
    for (int item = 0; item < list->size; item++) {
        Line row = {0};

        if (bot_read(at, list->roll_call, item) == NONE)
            continue;
        line_add(&row, "%s", domain_title(at, &list->domain, item));
        for (int i = 0; i < list->mark_count; i++) {
            draw_count(at, list->marks[i], list, item, view);
            line_add(&row, "\t");
            value_show(at, &list->marks[i]->operand.type, bot_read(at, list->marks[i], item), &row);
        }
        view_row(view, "%s", row.text);
    }
}

static void draw_deck(const Position *at, const BotKind *deck, View *view)
{
    Line title = line_of("The %s %s", deck->domain.name, deck->node->name);
    int left = 0;
    int total = 0;

    for (int card = 0; card < deck->size; card++) {
        left += bot_read(at, deck->roll_call, card);
        total += deck->copies[card];
    }
    view_track_text(view, NONE, title.text, "%d of %d left", left, total);
    view_list(view, "packup", NONE, title.text, "Name|Left|Copies");
    for (int card = 0; card < deck->size; card++)
        view_row(view, "%s\t%d\t%d", deck->titles[card], bot_read(at, deck->roll_call, card),
                 deck->copies[card]);
}

void bot_view(const Position *at, int viewer, View *view)
{
    const Bot *bot = bot_of(at->world);

    (void)viewer;
    for (int i = 0; i < bot->track_count; i++)
        draw_track(at, bot->tracks[i], view);
    for (int i = 0; i < bot->kind_count; i++)
        if (bot->kinds[i].type == BOT_LIST)
            draw_list(at, &bot->kinds[i], view);
        else
            draw_deck(at, &bot->kinds[i], view);
}
