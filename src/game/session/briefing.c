/* Briefings, summaries and skipped steps, for a seat that a person is reading. */
#include "game/session/briefing.h"

#include "core/grammar/grammar.h"
#include "game/render/brief.h"
#include "game/render/prelude.h"
#include "game/render/recap.h"
#include "game/session/advance.h"
#include "game/session/attempt.h"
#include "game/session/news.h"
#include "game/session/prompt.h"
#include "kit/lists.h"

/* Fewer events than this are as quickly read as their summary. */
enum { WORTH_SUMMING = 5 };

int briefing_viewer(const Seat *seat)
{
    return seat_viewer(seat) < SIDES ? seat_viewer(seat) : PUBLIC;
}

static bool has_staff(const Game *game)
{
    return game->world->system->staff && game->world->mode == MODE_PLAY && !game->replay;
}

static bool awaits_order(const Seat *seat)
{
    return seat_is_prompted(seat) && !seat->game->record->pending && !seat->handing_over;
}

/* ---- Steps that hold no decision */

/* Its one choice, spelt out; or nothing. */
static Line formality(const Seat *seat)
{
    Game *game = seat->game;
    const Staff *staff = game->world->system->staff;
    Position at = game_position(game);
    Line text = {0};

    if (has_staff(game) && staff->is_spent && awaits_order(seat) && staff->is_spent(&at) &&
        game_choices(game)->count == 1)
        command_write(game->world, &game_choices(game)->command[0], &text);
    return text;
}

void briefing_skip_spent(Seat *seat)
{
    Game *game = seat->game;

    while (seat->briefing.wanted && formality(seat).length > 0) {
        Position at = game_position(game);
        Line command = formality(seat), why = {0};
        int side = decider(&at);

        game_tell(game, only(side), "forced",
                  "Nothing more can be done in this step, so \"%s\" is taken for you.",
                  command.text);
        if (!attempt_command(game, &(Intent){side, BY_FORCED, command.text}, false, &why))
            return;
        game_advance(seat);
        seat_catch_up(seat);
    }
}

/* ---- The computer's turn, in short */

/* For each event, its deed if it is part of the enemy's doings, and else NULL. The act that the
 * player is being asked about is left whole. Returns how many there are. */
static int find_enemy_deeds(const Position *at, int enemy, json_t *events, bool interrupted,
                            const Deed **deeds)
{
    Thread thread = {at, NONE};
    int last_act = NONE, entry = NONE, count = 0;

    EACH_ITEM (event, events) {
        if (member_int(event, "entry", entry) != entry && !json_object_get(event, "computer"))
            thread.doer = NONE;
        entry = member_int(event, "entry", entry);

        const Deed *deed = thread_follow(&thread, event);

        deeds[event_index] = thread.doer == enemy ? deed : NULL;
        if (deed && deed->weight <= DEED_NOTABLE)
            last_act = deed->weight == DEED_NOTABLE ? (int)event_index : NONE;
    }
    for (int i = 0; i < (int)json_array_size(events); i++) {
        if (interrupted && last_act != NONE && i >= last_act)
            deeds[i] = NULL;
        count += deeds[i] != NULL;
    }
    return count;
}

/* A new event that sums up the deeds from `first` to the next turn, where `end` is left. */
static json_t *summary_from(const Position *at, int enemy, json_t *events, size_t first,
                            const Deed **deeds, const char *fuller, size_t *end)
{
    g_autoptr(Recap) recap = recap_new(at, enemy);
    json_t *summary = json_pack("{s:s, s:b}", "kind", "summary", "computer", true);
    Line text = {0};

    for (*end = first; *end < json_array_size(events); ++*end) {
        const json_t *event = json_array_get(events, *end);

        if (member_is(event, "kind", "turn"))
            break;
        if (deeds[*end])
            recap_add(recap, deeds[*end], event);
    }
    recap_write(recap, &text);
    line_join(&text, " ", "(`%s` tells it all.)", fuller);
    put_tame(summary, "text", text.text);
    return summary;
}

/* A briefing that follows is summary enough of what it covers. Returns whether anything was left
 * out. */
static bool sum_up(const Seat *seat, json_t *reply, bool briefed)
{
    const Game *game = seat->game;
    json_t *events = json_object_get(reply, "events");
    int side = briefing_viewer(seat);

    if (side == PUBLIC || !game->computer[enemy_of(side)] ||
        json_array_size(events) < WORTH_SUMMING)
        return false;

    Position truth = game_position(game);
    g_autofree State *state = state_new(game->world);
    g_autofree const Deed **deeds = g_new0(const Deed *, json_array_size(events));
    Position at = {game->world, state};
    size_t summed = 0;

    state_conceal(state, &truth, side);
    if (find_enemy_deeds(&at, enemy_of(side), events, !briefed, deeds) < WORTH_SUMMING)
        return false;

    json_t *told = json_array();
    int first = brief_start(game->record, side);
    int covered = first > 1 ? entry_number(game->record, first, side) : 0;

    EACH_ITEM (event, events) {
        bool recent = member_int(event, "entry", covered) >= covered;

        if (!deeds[event_index])
            json_array_append(told, event);
        else if (!(briefed && recent) && event_index >= summed)
            json_array_append_new(told,
                                  summary_from(&at, enemy_of(side), events, event_index, deeds,
                                               recent ? "brief detail" : "history all", &summed));
    }
    json_object_set_new(reply, "events", told);
    return true;
}

/* ---- The briefing */

/* Makes a new one if a turn of the seat's has opened since the last. */
static bool renew(Seat *seat)
{
    Briefing *briefing = &seat->briefing;
    Position at = game_position(seat->game);
    int side = briefing_viewer(seat), spell = spell_of(&at, side);

    if (spell == NONE || seat->game->busy || !awaits_order(seat) || decider(&at) != side ||
        (briefing->last && briefing->side == side && briefing->spell == spell))
        return false;
    json_decref(briefing->last);
    *briefing =
        (Briefing){briefing->wanted, brief_build(seat->game->record, side, ""), side, spell};
    return true;
}

/* It goes before any lessons, which belong with the prompt. */
static void insert_briefing(const Seat *seat, json_t *reply, bool abridged)
{
    json_t *events = json_object_get(reply, "events");
    json_auto_t *brief = json_deep_copy(seat->briefing.last);
    size_t place = json_array_size(events);

    if (abridged)
        put_text(brief, "title",
                 line_of("%s (`brief detail` tells it all)", member_text(brief, "title")).text);

    g_autofree char *text = brief_text(brief, seat->screen);

    while (place > 0 && member_is(json_array_get(events, place - 1), "kind", "lesson"))
        place--;
    json_array_insert_new(events, place,
                          json_pack("{s:s, s:b, s:s, s:O}", "kind", "brief", "fixed", true, "text",
                                    g_strchomp(text), "data", seat->briefing.last));
}

/* The unit that is called stays in sight, however much has been looked up since. */
static void name_subject(const Seat *seat, json_t *prompt)
{
    json_auto_t *about = json_object();

    prompt_add_subject(seat, about);
    if (json_object_get(about, "subject"))
        put_tame(prompt, "label",
                 line_of("%s [%s]", member_text(prompt, "label"),
                         member_text(json_object_get(about, "subject"), "id"))
                     .text);
}

void briefing_add(Seat *seat, json_t *reply)
{
    json_t *prompt = json_object_get(reply, "prompt");
    bool ordering = member_is(prompt, "kind", "command") && !seat->game->replay;

    if (seat->briefing.wanted && ordering)
        name_subject(seat, prompt);
    if (!has_staff(seat->game) || !(seat->briefing.wanted || seat->pointing))
        return;

    bool opened = renew(seat);

    if (seat->briefing.wanted) {
        Position at = game_position(seat->game);

        prelude_sum_up(&at, json_object_get(reply, "events"));

        bool abridged = sum_up(seat, reply, opened);

        if (opened)
            insert_briefing(seat, reply, abridged);
        return;
    }
    if (seat->briefing.last && seat->briefing.side == briefing_viewer(seat))
        json_object_set(prompt, "brief", seat->briefing.last);
    if (ordering && !seat->game->busy && formality(seat).length > 0)
        put_text(prompt, "formality", formality(seat).text);
}
