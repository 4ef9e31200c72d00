/* Briefings, summaries and skipped steps, for a seat that a person is reading. */
#include "game/session/briefing.h"

#include "core/engine/clerk.h"
#include "core/engine/phrasebook.h"
#include "core/engine/staff.h"
#include "core/grammar/grammar.h"
#include "game/render/abridge.h"
#include "game/render/brief.h"
#include "game/render/page.h"
#include "game/render/prelude.h"
#include "game/session/advance.h"
#include "game/session/attempt.h"
#include "game/session/news.h"
#include "game/session/prompt.h"
#include "kit/lists.h"

#include <string.h>

/* Rows for the line that was typed, the prompt and the gaps; and the longest line of prose. */
enum { ROWS_RESERVED = 8, WIDEST_PROSE = 98 };

/* A person who has let this many turns go by is told of the quicker way. */
enum { IDLE_TURNS = 3 };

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

static bool take_formality(Seat *seat, const char *command)
{
    Position at = game_position(seat->game);

    if (!attempt_command(seat->game, &(Intent){decider(&at), BY_FORCED, command}, false,
                         &(Line){0}))
        return false;
    game_advance(seat);
    seat_catch_up(seat);
    return true;
}

/* At a real table, a step in which there can be nothing to report. */
static void skip_empty_report(Seat *seat)
{
    Game *game = seat->game;
    Position at = game_position(game);

    if (!clerk_of(game)->spent_by || game->replay || !awaits_order(seat) || !current_step(&at))
        return;

    const Verb *verb = clerk_of(game)->spent_by(&at, EVERYONE & ~game_persons(game));

    if (!verb)
        return;
    game_tell(game, EVERYONE, "forced",
              "Nothing more can be done in this step, so \"%s\" is taken for you.", verb->name);
    take_formality(seat, verb->name);
}

void briefing_skip_spent(Seat *seat)
{
    Game *game = seat->game;

    if (seat->briefing.wanted)
        skip_empty_report(seat);
    while (seat->briefing.wanted && formality(seat).length > 0) {
        Position at = game_position(game);
        Line command = formality(seat);

        game_tell(game, only(decider(&at)), "forced",
                  "Nothing more can be done in this step, so \"%s\" is taken for you.",
                  command.text);
        if (!take_formality(seat, command.text))
            return;
        seat->briefing.taken = g_intern_string(command.text);
    }
}

/* Whether the side could do anything here but end the step. */
static bool has_choice(Seat *seat)
{
    return awaits_order(seat) && game_choices(seat->game)->count > 1;
}

static bool is_safe(const Seat *seat, const char *typed)
{
    Position at = game_position(seat->game);
    Command command;

    return command_read(&at, typed, NULL, &command, NULL) &&
           phrase_flags(&(Speaker){&at, .step = current_step(&at)->type}, &command) & ORDER_SAFE;
}

/* ---- Turns that hold none */

static bool may_hurry(const Seat *seat)
{
    int side = briefing_viewer(seat);

    return has_staff(seat->game) && side != PUBLIC && seat->game->computer[enemy_of(side)] &&
           awaits_order(seat);
}

/* The order with which this person can let a turn go by, or NULL. */
static const char *pass_of(const Seat *seat)
{
    return seat->briefing.wanted && may_hurry(seat) ? seat->game->world->system->staff->pass : NULL;
}

/* The order with which a page can let this step go by, or NULL. */
static const char *routine_of(const Seat *seat)
{
    const Staff *staff = seat->game->world->system->staff;
    Position at = game_position(seat->game);
    Command command;

    if (!seat->pointing || !may_hurry(seat) || !current_step(&at))
        return NULL;

    const char *order = staff->routine ? staff->routine(&at) : staff->pass;

    return order && command_read(&at, order, NULL, &command, NULL) &&
                   command_check(&at, &command, NULL)
               ? order
               : NULL;
}

static Line onward_line(const char *routine)
{
    return line_of("%s until needed", routine);
}

static int pass_until_wanted(Seat *seat, const char *(*order_of)(const Seat *), Line *why)
{
    Game *game = seat->game;
    int side = briefing_viewer(seat);
    g_autofree State *earlier = state_new(game->world), *now = state_new(game->world);
    Position at = game_position(game);
    Line call = {0};

    state_conceal(earlier, &at, side);

    int accepted = game->vocabulary->run(seat, order_of(seat), why);

    while (accepted > 0 && may_hurry(seat)) {
        at = game_position(game);
        state_conceal(now, &at, side);
        if (game->world->system->staff->wants_orders(&(Position){game->world, earlier},
                                                     &(Position){game->world, now}, side, &call)) {
            seat_say(seat, "notice", "You are needed. %s", call.text);
            break;
        }
        state_conceal(earlier, &at, side);

        const char *order = order_of(seat);

        if (!order || !take_formality(seat, order))
            break;
    }
    return accepted;
}

static int pass_once(Seat *seat, const char *pass, Line *why)
{
    Briefing *briefing = &seat->briefing;
    int accepted = seat->game->vocabulary->run(seat, pass, why);

    if (accepted > 0 && ++briefing->passes == IDLE_TURNS && pass_of(seat))
        seat_say(seat, "notice", "`%s all` lets the turns run on until you are needed.", pass);
    return accepted;
}

int briefing_run(Seat *seat, const char *line, Line *why)
{
    const char *taken = g_steal_pointer(&seat->briefing.taken);
    g_autofree char *typed = g_strstrip(g_ascii_strdown(line, -1));
    const char *pass = pass_of(seat);

    if (pass && g_str_equal(typed, line_of("%s all", pass).text))
        return pass_until_wanted(seat, pass_of, why);
    if (g_str_has_suffix(typed, onward_line("").text) && routine_of(seat) &&
        g_str_equal(typed, onward_line(routine_of(seat)).text))
        return pass_until_wanted(seat, routine_of, why);
    if (pass && g_str_equal(typed, pass))
        return pass_once(seat, pass, why);
    if (g_strcmp0(typed, taken) == 0 && has_choice(seat) && !is_safe(seat, typed))
        return refuse(why,
                      "\"%s\" was taken for you, and this is a new step. Type it again to end this "
                      "one too.",
                      taken);
    if (seat->pointing && *typed && g_strcmp0(typed, formality(seat).text) == 0 &&
        take_formality(seat, typed))
        return 1;
    return seat->game->vocabulary->run(seat, line, why);
}

/* ---- The story, in short */

/* `brief` is the briefing that is to follow, or NULL. Returns whether anything was left out. */
static bool sum_up(const Seat *seat, json_t *reply, const json_t *brief)
{
    const Game *game = seat->game;
    int side = briefing_viewer(seat);

    if (side == PUBLIC || json_array_size(json_object_get(reply, "events")) == 0)
        return false;

    Position truth = game_position(game);
    g_autofree State *state = state_new(game->world);
    Reader reader = {
        &(Position){game->world, state}, game->computer[enemy_of(side)] ? enemy_of(side) : NONE,
        min_int(seat->screen.columns, WIDEST_PROSE), seat->screen.rows - ROWS_RESERVED, NONE};
    json_auto_t *about = json_object();
    bool cut;

    prompt_add_subject(seat, about);
    reader.asked = json_object_get(about, "subject") != NULL;
    state_conceal(state, &truth, side);
    if (brief) {
        g_autofree char *text = brief_text(brief, seat->screen);
        int first = brief_start(game->record, side);

        reader.rows -= lines_in(text);
        reader.briefed_from = first > 1 ? entry_number(game->record, first, side) : 0;
    }
    json_object_set_new(reply, "events", abridge(&reader, json_object_get(reply, "events"), &cut));
    return cut;
}

int briefing_detail_start(const Seat *seat)
{
    const Briefing *briefing = &seat->briefing;
    int side = briefing_viewer(seat);

    return briefing->cut && briefing->side == side &&
                   briefing->cut_from < seat->game->record->applied
               ? briefing->cut_from
               : brief_start(seat->game->record, side);
}

/* ---- The briefing */

/* Makes a new one if a turn of the seat's has opened since the last; or, at a terminal, if the game
 * has ended, since the last turn may have decided it. */
static bool renew(Seat *seat)
{
    Briefing *briefing = &seat->briefing;
    Position at = game_position(seat->game);
    int side = briefing_viewer(seat), spell = spell_of(&at, side);
    bool due = at.state->outcome != NONE
                   ? briefing->wanted && side != PUBLIC
                   : spell != NONE && awaits_order(seat) && decider(&at) == side;

    if (!due || seat->game->busy ||
        (briefing->last && briefing->side == side && briefing->spell == spell))
        return false;
    json_decref(briefing->last);
    briefing->last = brief_build(seat->game->record, side, "");
    briefing->side = side;
    briefing->spell = spell;
    put_int(briefing->last, "entry",
            entry_number(seat->game->record, seat->game->record->applied, seat_viewer(seat)));
    return true;
}

/* It goes before any lessons, which belong with the prompt. */
static void insert_briefing(const Seat *seat, json_t *reply, json_t *brief, bool abridged)
{
    json_t *events = json_object_get(reply, "events");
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

static void tell_person(Seat *seat, json_t *reply)
{
    Briefing *briefing = &seat->briefing;
    Position at = game_position(seat->game);
    json_auto_t *brief = renew(seat) ? json_deep_copy(briefing->last) : NULL;

    prelude_sum_up(&at, json_object_get(reply, "events"));

    bool cut = sum_up(seat, reply, brief);

    if (brief || cut) {
        briefing->cut = cut;
        briefing->cut_from = briefing->told;
    }
    briefing->told = seat->game->record->applied;
    if (brief)
        insert_briefing(seat, reply, brief, cut);
}

/* The unit that is called stays in sight, however much has been looked up since. */
static void name_subject(const Seat *seat, json_t *prompt)
{
    json_auto_t *about = json_object();

    prompt_add_subject(seat, about);

    const json_t *subject = json_object_get(about, "subject");

    if (subject)
        put_tame(prompt, "label",
                 line_of("%s [%s]", member_text(prompt, "label"),
                         question_label(seat->game, member_text(subject, "id"),
                                        member_text(subject, "title")))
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
    if (seat->briefing.wanted) {
        tell_person(seat, reply);
        return;
    }
    renew(seat);
    if (seat->briefing.last && seat->briefing.side == briefing_viewer(seat))
        json_object_set(prompt, "brief", seat->briefing.last);
    if (ordering && !seat->game->busy && formality(seat).length > 0)
        put_text(prompt, "formality", formality(seat).text);

    const char *routine = ordering && !seat->game->busy ? routine_of(seat) : NULL;

    if (routine)
        put_text(prompt, "onward", onward_line(routine).text);
}
