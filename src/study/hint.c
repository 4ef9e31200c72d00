/* Puts the search's plans for a step into words. */
#include "study/hint.h"

#include "core/engine/engine.h"
#include "core/engine/estimate.h"
#include "core/engine/phrasebook.h"
#include "core/engine/staff.h"
#include "core/grammar/grammar.h"
#include "game/record/json.h"
#include "kit/lists.h"
#include "study/rivals.h"

#include <stdlib.h>

/* A difference of less than a point in the chance of winning is not worth a word. */
enum { HINTS_SHOWN = 3, LESSON_ORDERS = 8, POINT = 10 };

/* The words for a plan of more orders than this may not say who goes where. */
enum { ORDERS_TOLD = 6 };

/* Trials that guess at the enemy's secrets cannot vouch for a chance beyond these. */
enum { WELL_BEHIND = 150, WELL_AHEAD = 850 };

static int points(int thousandths)
{
    return (abs(thousandths) + POINT / 2) / POINT;
}

static int percent(int chance)
{
    return clamp_int(points(chance), 1, 99);
}

static void add_points(int thousandths, Line *out)
{
    line_add(out, "%d point%s", points(thousandths), points(thousandths) == 1 ? "" : "s");
}

static bool is_clear(const System *system, int difference, int margin)
{
    return abs(difference) > margin && abs(difference) >= max_int(POINT, system->search_doubt);
}

static bool beats_auto(const System *system, const Candidate *plan)
{
    return plan->lead > 0 && is_clear(system, plan->lead, plan->lead_margin);
}

/* In full; or, if it has much in common with the first, by what it changes. */
static void tell_plan(const Speaker *speaker, const Candidate *plan, const Candidate *first,
                      Line *out)
{
    Line whole = {0}, changes = {0};

    phrase_orders(speaker, plan->order, plan->order_count, &whole);
    whole.text[0] = g_ascii_toupper(whole.text[0]);
    line_add(&changes, "As the first, but ");
    if (plan != first &&
        phrase_changes(speaker, plan->order, plan->order_count, first->order, first->order_count,
                       &changes) &&
        changes.length < whole.length)
        whole = changes;
    line_add(out, "%s.", whole.text);
    if (plan == first && plan->sequel_count > 0) {
        line_add(out, " Later in the turn, ");
        phrase_orders(&(Speaker){speaker->at, .step = NONE}, plan->sequel, plan->sequel_count, out);
        line_add(out, ".");
    }
}

/* The plans that are shown, in order. */
typedef struct Shown {
    int count;
    const Candidate *plan[HINTS_SHOWN];
    Line words[HINTS_SHOWN];
    Line lesson; /* the reason for the plan that is a lesson's */
    Line unseen; /* as an Appraisal's */
} Shown;

/* Plans that read alike differ only in a detail, so the first stands for them all. */
static void choose_shown(const Speaker *speaker, const Verdict *verdict, Shown *shown)
{
    for (int i = 0; i < verdict->count && shown->count < HINTS_SHOWN; i++) {
        Line words = {0};
        bool told = false;

        if (!verdict->candidate[i].distinct ||
            (i > 0 && !rival_is_real(speaker->at, &verdict->candidate[i], verdict->candidate)))
            continue;
        tell_plan(speaker, &verdict->candidate[i], verdict->candidate, &words);
        for (int earlier = 0; earlier < shown->count; earlier++)
            told |= g_str_equal(shown->words[earlier].text, words.text);
        if (told)
            continue;
        shown->plan[shown->count] = &verdict->candidate[i];
        shown->words[shown->count++] = words;
    }
}

static const Candidate *find_own(const Verdict *verdict)
{
    for (int i = 0; i < verdict->count; i++)
        if (verdict->candidate[i].own)
            return &verdict->candidate[i];
    return NULL;
}

/* How the plan departs from what `auto` would do, by whichever is the sooner told. */
static void tell_departure(const Speaker *speaker, const Candidate *plan, const Candidate *own,
                           const Shown *shown, Line *out)
{
    Line changes = {0}, usual = {0};

    for (int i = 1; i < shown->count; i++) {
        if (shown->plan[i] == own) {
            line_join(out, " ", "In trials it beat what auto would do, which is plan %d.", i + 1);
            return;
        }
    }
    if (!phrase_changes(speaker, plan->order, plan->order_count, own->order, own->order_count,
                        &changes))
        return;
    phrase_orders(speaker, own->order, own->order_count, &usual);
    line_add(out, "%s", out->length > 0 ? " " : "");
    if (usual.length < 2 * changes.length)
        line_add(out, "In trials it beat what auto would do, which is to %s.", usual.text);
    else
        line_add(out, "In trials, these changes to auto's plan paid: %s.", changes.text);
}

static void tell_reason(const Speaker *speaker, const Verdict *verdict, const Candidate *plan,
                        const Shown *shown, Line *out)
{
    const World *world = speaker->at->world;
    const Candidate *own = find_own(verdict);
    bool first = plan == verdict->candidate;

    line_add(out, "%s", plan->played ? shown->lesson.text : plan->reason.text);
    if (first && !plan->played && own && beats_auto(world->system, plan))
        tell_departure(speaker, plan, own, shown, out);
    if (own && plan != own && !plan->played && (first || out->length == 0))
        rival_tell_gain(world, plan, own, "auto's plan", out);
    if (out->length == 0)
        line_add(out, "%s",
                 first ? "In trials, nothing else did clearly better."
                       : "It was judged by trials alone.");
}

static void tell_chance(int chance, bool guessed, Line *out)
{
    if (guessed && chance >= WELL_AHEAD)
        line_add(out, "Well ahead: about 9 chances in 10 to win");
    else if (guessed && chance < WELL_BEHIND)
        line_add(out, "Well behind: perhaps 1 chance in 10 to win");
    else
        line_add(out, "About %d%% to win", percent(chance));
}

static void add_tenths(int chance, Line *out)
{
    int tenths = chance_in_tenths(chance);

    if (tenths == 0 || tenths == 10)
        line_add(out, "%s", tenths == 0 ? "next to no chance" : "a near certain win");
    else
        line_add(out, "about %d chance%s in 10", tenths, plural(tenths));
}

/* Whether a briefing's figure, if there is one, would be read as the same as the hint's. */
static bool agrees(int briefed, int chance, bool guessed)
{
    int tenths = chance_in_tenths(briefed), told = chance_in_tenths(POINT * percent(chance));

    return briefed == 0 || tenths == told || (guessed && tenths == clamp_int(told, 1, 9));
}

void hint_reconcile(const Consultation *consultation, int chance, bool guessed, Line *out)
{
    if (!agrees(consultation->estimated, chance, guessed)) {
        line_join(out, " ", "The briefing's estimate, now ");
        add_tenths(consultation->estimated, out);
        line_add(out, ", only sizes up the position as it stands. The hint's figure differs "
                      "because it plays the plan forward.");
    } else if (!agrees(consultation->briefed, chance, guessed)) {
        line_join(out, " ", "The last briefing gave you ");
        add_tenths(consultation->briefed, out);
        line_add(out, ", but the position has changed since.");
    }
}

/* A rival has a figure of its own only if the trials could tell it from the first. */
static void tell_outlook(const System *system, const Candidate *plan, const Shown *shown, Line *out)
{
    if (plan == shown->plan[0]) {
        tell_chance(plan->chance, shown->unseen.length > 0, out);
        if (beats_auto(system, plan)) {
            line_add(out, ", ");
            add_points(plan->lead, out);
            line_add(out, " more than if you left it to auto");
        }
    } else if (is_clear(system, plan->gap, plan->gap_margin)) {
        add_points(plan->gap, out);
        line_add(out, " %s than the first", plan->gap > 0 ? "worse" : "better");
    } else {
        line_add(out, "Too close to the first to call");
    }
    line_add(out, ".");
}

static void add_change(const World *world, int gained, Line *out)
{
    line_add(out, "%s", gained == 0 ? "lose little" : gained < 0 ? "lose about " : "gain about ");
    if (gained != 0)
        rival_add_strength(world, abs(gained), out);
}

static void tell_risk(const World *world, const Candidate *plan, const Line *unseen, Line *out)
{
    line_add(out, "%s, ",
             world->system->search_reach > 0 ? "Over the next few turns" : "By your next turn");
    if (plan->gained[0] == 0 && plan->gained[1] == 0) {
        line_add(out, "neither side should lose much.");
    } else {
        if (plan->gained[0] > 0 || plan->gained[1] > 0)
            line_add(out, "with reinforcements set against losses, ");
        line_add(out, "expect your army to ");
        add_change(world, plan->gained[0], out);
        line_add(out, ", and the enemy's to ");
        add_change(world, plan->gained[1], out);
        line_add(out, ".");
    }
    if (percent(plan->unlucky) < percent(plan->chance) &&
        (unseen->length == 0 || (plan->unlucky < WELL_AHEAD && plan->chance >= WELL_BEHIND)))
        line_add(out, " With bad luck, one time in ten, your chance falls to %d%%.",
                 percent(plan->unlucky));
    if (unseen->length > 0 && plan->chance >= WELL_AHEAD)
        line_add(out, " %s", unseen->text);
}

static json_t *spelt(const World *world, const Command *orders, int count)
{
    json_t *lines = json_array();

    for (int i = 0; i < count; i++) {
        Line line = {0};

        command_write(world, &orders[i], &line);
        json_array_append_new(lines, json_string(line.text));
    }
    return lines;
}

static json_t *describe(const Position *at, const Inquiry *inquiry, const Verdict *verdict,
                        const Shown *shown, int index)
{
    const Candidate *candidate = shown->plan[index];
    Speaker speaker = {at, .step = current_step(at)->type};
    json_t *orders = spelt(at->world, candidate->order, candidate->order_count);
    json_t *hint = json_pack("{s:O, s:f, s:f, s:o}", "command", json_array_get(orders, 0), "chance",
                             candidate->chance / 1000.0, "margin", candidate->margin / 1000.0,
                             "orders", orders);
    Line reason = {0}, outlook = {0}, risk = {0};

    tell_reason(&speaker, verdict, candidate, shown, &reason);
    tell_outlook(at->world->system, candidate, shown, &outlook);
    tell_risk(at->world, candidate, &shown->unseen, &risk);
    put_tame(hint, "plan", shown->words[index].text);
    put_tame(hint, "reason", reason.text);
    put_tame(hint, "outlook", outlook.text);
    put_tame(hint, "risk", risk.text);
    if (candidate->played)
        json_object_set_new(hint, "script",
                            spelt(at->world, inquiry->played, inquiry->played_count));
    else
        json_object_set(hint, "memory", candidate->memory);
    return hint;
}

static void add_hints(const json_t *hints, GString *text)
{
    EACH_ITEM (hint, hints) {
        if (hint_index == 0)
            g_string_append_printf(text, "1. %s\n   Why: %s\n   Risk: %s\n   %s\n",
                                   member_text(hint, "plan"), member_text(hint, "reason"),
                                   member_text(hint, "risk"), member_text(hint, "outlook"));
        else
            g_string_append_printf(text, "%d. %s\n   %s\n", (int)hint_index + 1,
                                   member_text(hint, "plan"), member_text(hint, "outlook"));
    }
}

/* The lesson's orders that can be given here, one after another. They are tried on a guess at the
 * position, so that a refusal tells no secret. */
static int read_lesson(const Position *at, const char *const *lines, Command orders[LESSON_ORDERS])
{
    g_autofree State *guess = state_new(at->world);
    Ruling ruling = ruling_on(at->world, guess, 0);
    int count = 0, rolls = 0, serial = current_step(at)->serial;

    state_invent(guess, at, decider(at), &(Dice){0, STREAM_STUDY, &rolls});
    for (; *lines && count < LESSON_ORDERS; lines++) {
        if (!current_step(&ruling.at) || current_step(&ruling.at)->serial != serial)
            break;
        if (command_read(&ruling.at, *lines, NULL, &orders[count], NULL) &&
            command_check(&ruling.at, &orders[count], NULL))
            engine_apply(&ruling, &orders[count++]);
    }
    return count;
}

/* A lesson answers only for its own orders, and the doctrine may have added more. */
static void tell_lesson(const Speaker *speaker, const Inquiry *inquiry, const Candidate *plan,
                        const char *reason, Line *out)
{
    bool more = false;

    for (int i = inquiry->played_count; plan->played && i < plan->order_count; i++)
        more |= !(phrase_flags(speaker, &plan->order[i]) & ORDER_IDLE);
    if (more) {
        line_add(out, "The scenario's advice is to ");
        phrase_orders(speaker, inquiry->played, inquiry->played_count, out);
        line_add(out, ", and the rest is what auto would do.");
    } else {
        line_add(out, "The lesson asks for it.");
    }
    if (reason && *reason)
        line_add(out, " %s", reason);
}

static Line find_unseen(const Position *at)
{
    const Staff *staff = at->world->system->staff;
    g_autofree State *known = state_new(at->world);
    Position seen = {at->world, known};
    Appraisal appraisal = {.earlier = &seen};

    state_conceal(known, at, decider(at));
    if (staff)
        staff->appraise(&seen, decider(at), &appraisal);
    return appraisal.unseen;
}

void hint_put_best_first(const System *system, Verdict *verdict)
{
    Candidate *first = verdict->candidate, *best = first + 1, *end = first + verdict->count;

    while (best < end && !best->distinct)
        best++;
    if (first->played || best >= end || best->gap >= 0 ||
        !is_clear(system, best->gap, best->gap_margin))
        return;

    g_autofree Candidate *winner = g_memdup2(best, sizeof *best);

    *best = *first;
    *first = *winner;
    for (Candidate *each = first; each < end; each++) {
        each->gap -= winner->gap;
        each->gap_margin = each == first ? 0 : max_int(each->gap_margin, winner->gap_margin);
    }
}

json_t *hint_ask(World *world, const State *state, const Consultation *consultation, Line *why)
{
    const void **search = world_shelf(world, "search");
    Position at = {world, state};
    json_auto_t *memories = json_array();
    Command lesson[LESSON_ORDERS];
    Inquiry inquiry = {consultation->seed, .patience = consultation->patience, .played = lesson,
                       .played_first = true, .memories = memories};
    Verdict verdict;

    if (!*search)
        *search = search_load(world, why);
    if (*search && consultation->lesson && current_step(&at))
        inquiry.played_count = read_lesson(&at, consultation->lesson, lesson);
    if (!*search || !search_rank(*search, &at, consultation->mind, &inquiry, &verdict, why))
        return NULL;

    hint_put_best_first(world->system, &verdict);

    g_autoptr(GString) text = g_string_new(NULL);
    json_t *hints = json_array();
    const char *notice = estimate_load(world, NULL)->notice.text;
    Line note = {0};
    Shown shown = {.unseen = find_unseen(&at)};
    Speaker speaker = {&at, .step = current_step(&at)->type};

    tell_lesson(&speaker, &inquiry, verdict.candidate, consultation->lesson_reason, &shown.lesson);
    choose_shown(&speaker, &verdict, &shown);
    for (int i = 0; i < shown.count; i++)
        json_array_append_new(hints, describe(&at, &inquiry, &verdict, &shown, i));
    add_hints(hints, text);
    hint_reconcile(consultation, verdict.candidate->chance, shown.unseen.length > 0, &note);
    if (verdict.interrupted)
        line_join(&note, " ", "The thinking was cut short, so this is rough.");
    if (*notice)
        line_join(&note, " ", "%s", notice);
    g_string_append_printf(
        text, "%s%sType `accept` to carry out %s.", note.text, note.length > 0 ? "\n" : "",
        json_array_size(hints) > 1 ? "the first, or `accept 2` for the second" : "this plan");
    if (verdict.candidate->order_count > ORDERS_TOLD)
        g_string_append(text, " `preview hint` lists the orders.");
    return json_pack("{s:o, s:s, s:s}", "hints", hints, "note", note.text, "text", text->str);
}
