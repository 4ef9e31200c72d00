/* The briefing. It is made from concealed states, views and the events that the viewer has seen. */
#include "game/render/brief.h"

#include "core/engine/estimate.h"
#include "game/render/maps.h"
#include "game/render/recap.h"
#include "kit/lists.h"
#include "kit/mentions.h"

#include <string.h>

enum {
    CERTAIN = 1000,
    GUESSES = 8,
    GUESS_SEED = 1916,
    HEADING_WIDTH = 10,
    WIDEST = 100,
    PROMPT_LINES = 4
};

typedef struct Study {
    const Record *record;
    const Staff *staff;
    int viewer;
    int first;          /* entry */
    Position then, now; /* concealed */
    json_t *view_then, *view;
} Study;

/* ---- How far back it looks */

int spell_of(const Position *at, int side)
{
    const Staff *staff = at->world->system->staff;

    if (!staff || !current_step(at) || side < 0 || side >= SIDES)
        return NONE;
    if (staff->spell && at->world->mode == MODE_PLAY)
        return staff->spell(at, side);
    return at->state->phasing == side ? at->state->phase : NONE;
}

/* Winds the state back to the viewer's first decision in his previous turn, where he was last
 * briefed, and returns that entry. One who has no turns of his own goes by the game's. */
static int wind_back(const Record *record, int viewer, State *state)
{
    Position at = {record->world, state};
    bool own_turns = viewer < SIDES && record->world->system->staff;
    int present = own_turns ? spell_of(&at, viewer) : state->turn, previous = NONE;
    int first = 1, decided = NONE, index = record->applied;

    while (index > 1) {
        entry_undo(entry_at(record, --index), state);
        if (!state_sound(&at, &(Line){0})) {
            first = index + 1;
            break;
        }

        int spell = own_turns ? spell_of(&at, viewer) : state->turn;

        if (spell == NONE || spell == present)
            continue;
        if (previous != NONE && spell != previous)
            break;
        previous = spell;
        first = index;
        if (entry_at(record, index)->side == viewer && entry_at(record, index)->by != BY_FORCED)
            decided = index;
    }
    if (own_turns && first > 1)
        first = max_int(first, decided);
    while (index < first && index < record->applied)
        entry_do(entry_at(record, index++), state);
    return first;
}

int brief_start(const Record *record, int viewer)
{
    Position now = record_position(record);
    g_autofree State *state = state_clone(&now);

    return wind_back(record, viewer, state);
}

/* ---- What has happened */

static Line subject_for(const Study *study, int side)
{
    return side == study->viewer ? line_of("You")
                                 : line_of("The %s", side_title(study->now.world, side));
}

static void tell_deeds(const Study *study, Line *out)
{
    g_autoptr(Recap) first = recap_new(&study->now, 0), second = recap_new(&study->now, 1);
    Recap *recaps[SIDES] = {first, second};
    Thread thread = {&study->now, NONE};

    for (int i = study->first > 1 ? study->first : 0; i < study->record->applied; i++) {
        json_auto_t *entry = record_entry(study->record, i, study->viewer);

        EACH (event, entry, "events") {
            const Deed *deed = thread_follow(&thread, event);

            if (deed && thread.doer >= 0 && thread.doer < SIDES)
                recap_add(recaps[thread.doer], deed, event);
        }
    }
    for (int side = 0; side < SIDES; side++)
        if (side != study->viewer)
            recap_write(recaps[side], out);
}

static Line toll_text(const Staff *staff, int count)
{
    return count <= 0 ? line_of("nothing")
                      : line_of("%d %s", count, count == 1 ? staff->loss : staff->loss_plural);
}

static void tell_losses(const Study *study, Line *out)
{
    const Staff *staff = study->staff;
    int side = study->viewer == 1, lost[SIDES];

    for (int i = 0; i < SIDES; i++)
        lost[i] = staff->losses(&study->now, i) - staff->losses(&study->then, i);
    if (lost[0] > 0 || lost[1] > 0)
        line_add(out, "%s lost %s; the %s lost %s.", subject_for(study, side).text,
                 toll_text(staff, lost[side]).text, side_title(study->now.world, enemy_of(side)),
                 toll_text(staff, lost[enemy_of(side)]).text);
}

/* A hex is the same whatever has become of its terrain, as when its fortress is razed. */
static const json_t *same_area(const json_t *view, const json_t *area)
{
    EACH (other, view, "areas")
        if (member_is(other, "id", member_text(area, "id")) &&
            (json_object_get(area, "hex") ? json_object_get(other, "hex") != NULL
                                          : style_of(other) == style_of(area)))
            return other;
    return NULL;
}

static void tell_ground(const Study *study, Line *out)
{
    Mentions taken[SIDES] = {{0}}, contested = {0}, empty = {0};
    int side = study->viewer == 1;

    /* What is worth points is named first. */
    for (int pass = 0; pass < 2; pass++) {
        EACH (area, study->view, "areas") {
            const json_t *before = same_area(study->view_then, area);
            const char *held = member_text(area, "held");
            int holder = scene_side(study->view, held);

            if (!before || !*member_text(area, "id") || style_of(area) > STYLE_OBJECTIVE ||
                strcmp(member_text(before, "held"), held) == 0 ||
                (scene_number(area, "worth") > 0) != (pass == 0))
                continue;
            mention(holder != NONE ? &taken[holder]
                    : *held        ? &contested
                                   : &empty,
                    scene_name(area));
        }
    }
    for (int i = 0; i < SIDES; i++, side = enemy_of(side))
        mentions_tell(&taken[side], line_of("%s took ", subject_for(study, side).text).text, "", "",
                      out);
    mentions_tell(&contested, "", " is now contested", " are now contested", out);
    mentions_tell(&empty, "Nobody now holds ", "", "", out);
}

/* ---- How it stands */

int brief_chance(const Record *record, int side)
{
    if (!estimate_load(record->world, &(Line){0}))
        return 0;

    Position truth = record_position(record);
    g_autofree State *guess = state_new(truth.world);
    int counter = 0, sum = 0;

    for (int i = 0; i < GUESSES; i++) {
        Standing standing;

        state_invent(guess, &truth, side, &(Dice){GUESS_SEED, STREAM_STUDY, &counter});
        standing_of(&(Position){truth.world, guess}, &standing);
        sum += standing.chance;
    }
    return clamp_int(side == 0 ? sum / GUESSES : CERTAIN - sum / GUESSES, 1, CERTAIN - 1);
}

static void tell_chances(const Study *study, json_t *brief, Line *out)
{
    static const char *const VERDICTS[] = {
        "You are all but beaten", "You are well behind",     "You are well behind",
        "You are behind",         "You are a little behind", "It is evenly poised",
        "You are a little ahead", "You are ahead",           "You are well ahead",
        "You are well ahead",     "You have all but won"};
    const Estimate *estimate = estimate_load(study->record->world, &(Line){0});

    if (!estimate)
        return;

    int chance = brief_chance(study->record, study->viewer), tenths = chance_in_tenths(chance);

    json_object_set_new(brief, "chance", json_real((double)chance / CERTAIN));
    line_add(out, "%s", VERDICTS[tenths]);
    if (tenths > 0 && tenths < 10)
        line_add(out, ": about %d chance%s in 10", tenths, plural(tenths));
    line_add(out, estimate->notice.length > 0 ? ", at a rough guess." : ".");
}

/* What `status` says of the game, for a reader whom no staff advises. */
static void tell_status(const Study *study, Line *out)
{
    EACH (list, study->view, "lists") {
        if (!member_is(list, "id", "status") || scene_has(list, "columns"))
            continue;
        EACH (row, list, "rows") {
            const char *text = json_string_value(json_array_get(row, 0));

            if (text && out->length + strlen(text) < LINE_SIZE / 2)
                line_join(out, " ", "%s", text);
        }
    }
}

static void tell_outcome(const Study *study, int outcome, Line *out)
{
    if (outcome == DRAW)
        line_add(out, "The game is over, and drawn.");
    else
        line_add(out, "The game is over. %s have won.", subject_for(study, outcome).text);
}

static void add_paragraph(json_t *brief, const char *topic, const char *heading, const Line *text)
{
    if (text->length == 0)
        return;

    json_t *paragraph = json_pack("{s:s, s:s}", "topic", topic, "heading", heading);

    put_tame(paragraph, "text", text->text);
    json_array_append_new(member_array(brief, "paragraphs"), paragraph);
}

static void add_past(const Study *study, json_t *brief)
{
    Line deeds = {0}, ground = {0}, losses = {0};

    tell_deeds(study, &deeds);
    tell_ground(study, &ground);
    tell_losses(study, &losses);
    add_paragraph(brief, "enemy", study->viewer < SIDES ? "Enemy" : "Action", &deeds);
    add_paragraph(brief, "losses", "Losses", &losses);
    add_paragraph(brief, "ground", "Ground", &ground);
}

static void add_present(const Study *study, const char *decision, json_t *brief)
{
    int outcome = study->now.state->outcome;
    Appraisal appraisal = {.earlier = &study->then};
    Line standing = {0};

    if (outcome != NONE) {
        tell_outcome(study, outcome, &standing);
    } else if (study->staff && study->viewer < SIDES && study->now.world->mode == MODE_PLAY) {
        study->staff->appraise(&study->now, study->viewer, &appraisal);
        tell_chances(study, brief, &standing);
        line_join(&standing, " ", "%s", appraisal.aim.text);
    } else {
        tell_status(study, &standing);
    }
    add_paragraph(brief, "standing", "Standing", &standing);
    add_paragraph(brief, "danger", "Danger", &appraisal.danger);
    add_paragraph(brief, "waiting", "In hand", &appraisal.waiting);

    Line asked = line_of("%s", decision);

    add_paragraph(brief, "decision", "To decide", &asked);
}

json_t *brief_build(const Record *record, int viewer, const char *decision)
{
    Position truth = record_position(record);
    const World *world = truth.world;
    g_autofree State *earlier = state_clone(&truth);
    g_autofree State *then = state_new(world), *now = state_new(world);
    Study study = {record,
                   world->system->staff,
                   viewer,
                   wind_back(record, viewer, earlier),
                   .then = {world, then},
                   .now = {world, now}};
    json_t *brief = json_pack("{s:[]}", "paragraphs");
    Line title = line_of("Briefing for ");

    state_conceal(then, &(Position){world, earlier}, viewer);
    state_conceal(now, &truth, viewer);
    study.view_then = view_build_concealed(&study.then, viewer);
    study.view = view_build_concealed(&study.now, viewer);
    position_clock(&study.now, &title);
    if (study.staff)
        add_past(&study, brief);
    if (now->outcome != NONE)
        title = line_of("Closing briefing");
    if (scene_count(brief, "paragraphs") > 0 && study.first > 1) {
        line_add(&title, ", since ");
        position_clock(&study.then, &title);
    }
    put_tame(brief, "title", title.text);
    add_present(&study, decision, brief);
    json_decref(study.view_then);
    json_decref(study.view);
    return brief;
}

/* ---- As text */

static char *lay_out(const json_t *brief, Screen screen)
{
    Page page = page_open(screen);

    page.columns = min_int(page.columns, WIDEST);
    page_paragraph(&page, INK_BOLD, 0, 2, member_text(brief, "title"));
    EACH (paragraph, brief, "paragraphs")
        page_headed(&page, member_is(paragraph, "topic", "danger") ? INK_CONTESTED : INK_BOLD,
                    member_text(paragraph, "heading"), 2 + HEADING_WIDTH,
                    member_text(paragraph, "text"));
    return page_close(&page);
}

/* Takes the last sentence from the longest paragraph, or its last words if it has only one. */
static void shorten(json_t *brief)
{
    json_t *longest = scene_item(brief, "paragraphs", 0);

    EACH (paragraph, brief, "paragraphs")
        if (strlen(member_text(paragraph, "text")) > strlen(member_text(longest, "text")))
            longest = paragraph;

    const char *text = member_text(longest, "text"), *stop = g_strrstr(text, ". ");
    g_autofree char *kept = stop ? g_strndup(text, (gsize)(stop - text))
                                 : g_utf8_substring(text, 0, g_utf8_strlen(text, -1) * 3 / 4);
    g_autofree char *shorter = g_strconcat(g_strchomp(kept), stop ? "." : "...", NULL);

    put_text(longest, "text", shorter);
}

char *brief_text(const json_t *brief, Screen screen)
{
    json_auto_t *cut = json_deep_copy(brief);
    int least = 2 * (scene_count(brief, "paragraphs") + 1);
    int limit =
        screen.rows > 0 ? clamp_int(screen.rows - PROMPT_LINES, least, BRIEF_LINES) : BRIEF_LINES;
    char *text = lay_out(cut, screen);

    while (lines_in(text) > limit && scene_count(cut, "paragraphs") > 0) {
        g_free(text);
        shorten(cut);
        text = lay_out(cut, screen);
    }
    return text;
}
