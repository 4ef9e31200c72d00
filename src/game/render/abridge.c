/* Shortens a reply's events for a person. */
#include "game/render/abridge.h"

#include "game/render/page.h"
#include "game/render/recap.h"
#include "kit/lists.h"

/* Fewer events than this are as quickly read as their summary. */
enum { WORTH_SUMMING = 3 };

/* Each sums up more of the enemy's acts than the one before. */
typedef enum Fold { FOLD_ROUTINE, FOLD_FRUITLESS, FOLD_ALL, FOLD_NEVER } Fold;

typedef struct Item {
    json_t *event;
    const Deed *deed;
    int act;    /* the item that opens the act of which this is part, or NONE */
    bool parts; /* no summary reaches past it: it opens a turn, a run, or an act not the enemy's */
    int doer;   /* of an act */
    Fold fold;  /* of an act: the first at which it is summed up */
} Item;

typedef struct Story {
    const Reader *reader;
    Item *item;
    int count;
    Fold fold;
} Story;

static bool is_idle(const Item *item)
{
    return item->deed && item->deed->weight == DEED_IDLE;
}

static bool has_recorded_event(json_t *events)
{
    EACH_ITEM (event, events)
        if (json_object_get(event, "entry"))
            return true;
    return false;
}

static bool is_in_run(const Item *act)
{
    return act && act->deed->in_runs && act->doer != NONE;
}

/* `previous` is the act before it, or NULL. */
static void open_act(const Reader *reader, Item *act, const Item *previous)
{
    if (is_in_run(act)) {
        act->parts = !is_in_run(previous) || previous->doer != act->doer;
        act->fold = FOLD_ROUTINE;
    } else if (act->doer != NONE && act->doer == reader->enemy) {
        act->parts = is_in_run(previous);
        act->fold = act->deed->weight == DEED_ROUTINE ? FOLD_ROUTINE : FOLD_FRUITLESS;
    } else {
        act->parts = true;
    }
}

static void read_items(Story *story, json_t *events)
{
    const Reader *reader = story->reader;
    Thread thread = {reader->at, NONE};
    bool eventful = has_recorded_event(events);
    int act = NONE, entry = NONE;
    const Item *previous = NULL;

    EACH_ITEM (event, events) {
        bool turn = member_is(event, "kind", "turn");

        /* Dice that came to nothing are worth a line only when there is no other. */
        if (eventful && member_is(event, "kind", "dice"))
            continue;
        if (turn ||
            (member_int(event, "entry", entry) != entry && !json_object_get(event, "computer")))
            act = NONE;
        entry = member_int(event, "entry", entry);

        const Deed *deed = thread_follow(&thread, event);
        Item item = {event, deed, NONE, turn, thread.doer, FOLD_NEVER};

        if (deed && deed->weight <= DEED_NOTABLE) {
            act = story->count;
            open_act(reader, &item, previous);
            previous = &story->item[act];
        }
        if (deed && !is_idle(&item))
            item.act = act;
        if (item.act != NONE && deed->weight == DEED_EFFECT &&
            story->item[act].fold == FOLD_FRUITLESS)
            story->item[act].fold = FOLD_ALL;
        story->item[story->count++] = item;
    }

    /* The act that the reader is being asked about is left whole. */
    if (reader->briefed_from == NONE && act != NONE &&
        (is_in_run(&story->item[act]) ? reader->asked : story->item[act].fold != FOLD_ROUTINE))
        story->item[act].fold = FOLD_NEVER;
}

static bool is_foldable(const Story *story, int index)
{
    int act = story->item[index].act;

    return act != NONE && story->item[act].fold <= story->fold;
}

/* Of an item that is part of an act. */
static int doer_of(const Story *story, int index)
{
    return story->item[story->item[index].act].doer;
}

static bool is_briefed(const Story *story, int index)
{
    int from = story->reader->briefed_from;

    return from != NONE && doer_of(story, index) == story->reader->enemy &&
           member_int(story->item[index].event, "entry", from) >= from;
}

/* In the last resort, an act that did no harm is left to the briefing. */
static bool can_wait(const Story *story, int index)
{
    return story->fold == FOLD_ALL && is_foldable(story, index) && is_briefed(story, index) &&
           story->item[story->item[index].act].fold < FOLD_ALL;
}

/* Whether nothing is left to tell from here on but what is summed up, routine, or nobody's act. */
static bool is_last_of_note(const Story *story, int first)
{
    for (int i = first; i < story->count; i++) {
        int act = story->item[i].act;

        if (act != NONE && !is_foldable(story, i) && story->item[act].deed->weight != DEED_ROUTINE)
            return false;
    }
    return true;
}

/* Whether the briefing follows so closely that it is summary enough. */
static bool briefing_will_do(const Story *story, int first)
{
    int next = first;

    if (!is_briefed(story, first))
        return false;
    if (story->fold == FOLD_ALL && is_last_of_note(story, first))
        return true;
    while (next < story->count && (is_foldable(story, next) || is_idle(&story->item[next])))
        next++;
    for (int i = next; i < story->count; i++)
        if (story->item[i].act != NONE)
            return false;
    return next == story->count || member_is(story->item[next].event, "kind", "turn");
}

static void add_summary(const Story *story, int first, int end, json_t *told)
{
    g_autoptr(Recap) recap = recap_new(story->reader->at, doer_of(story, first));
    bool in_vain = is_in_run(&story->item[story->item[first].act]);
    Line text = {0};

    for (int i = first; i < end; i++) {
        if (!is_foldable(story, i))
            continue;
        recap_add(recap, story->item[i].deed, story->item[i].event);
        in_vain &= story->item[i].deed->weight != DEED_EFFECT;
    }
    recap_write(recap, &text);
    if (text.length == 0)
        return;

    json_t *summary = json_pack("{s:s, s:b}", "kind", "summary", "computer", true);

    if (in_vain)
        line_add(&text, " Nothing came of it.");
    put_tame(summary, "text", text.text);
    json_array_append_new(told, summary);
}

static void add_to_last(json_t *told, const json_t *event)
{
    json_t *last = json_array_get(told, json_array_size(told) - 1);
    g_autofree char *text =
        g_strjoin(" ", member_text(last, "text"), member_text(event, "text"), NULL);

    put_text(last, "text", text);
}

/* Tells the items from `first` up to the next that parts them, and returns that one. */
static int tell_stretch(const Story *story, int first, json_t *told, bool *cut)
{
    int end = first + 1, foldable = 0, open = NONE;
    bool summed = false;

    while (end < story->count && !story->item[end].parts)
        end++;
    for (int i = first; i < end; i++)
        foldable += is_foldable(story, i) && !can_wait(story, i);
    for (int i = first; i < end; i++) {
        const Item *item = &story->item[i];

        if (is_idle(item) || (foldable < WORTH_SUMMING && can_wait(story, i))) {
            *cut = true;
        } else if (foldable >= WORTH_SUMMING && is_foldable(story, i)) {
            if (!summed && !briefing_will_do(story, i))
                add_summary(story, i, end, told);
            summed = *cut = true;
            open = NONE;
        } else if (item->act != NONE && item->act == open) {
            add_to_last(told, item->event);
        } else {
            json_array_append_new(told, json_copy(item->event));
            open = item->act;
        }
    }
    return end;
}

static void offer_detail(json_t *told)
{
    json_t *last = NULL;

    EACH_ITEM (event, told)
        if (member_is(event, "kind", "summary"))
            last = event;
    if (last)
        put_text(last, "text",
                 line_of("%s (`brief detail` tells it all.)", member_text(last, "text")).text);
}

static int rows_filled(json_t *told, int columns)
{
    int rows = 0;

    EACH_ITEM (event, told)
        rows += rows_for(member_text(event, "text"), columns);
    return rows;
}

json_t *abridge(const Reader *reader, json_t *events, bool *cut)
{
    g_autofree Item *items = g_new0(Item, json_array_size(events) + 1);
    Story story = {reader, items, 0, FOLD_ROUTINE};

    read_items(&story, events);
    for (;; story.fold++) {
        json_t *told = json_array();

        *cut = false;
        for (int i = 0; i < story.count;)
            i = tell_stretch(&story, i, told, cut);
        if (reader->briefed_from == NONE)
            offer_detail(told);
        if (story.fold == FOLD_ALL || rows_filled(told, reader->columns) <= reader->rows)
            return told;
        json_decref(told);
    }
}
