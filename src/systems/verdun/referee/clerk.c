/* What the referee need not be asked, and why a step of his turn did not come. */
#include "core/engine/clerk.h"
#include "core/grammar/rewording.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

#include <string.h>

static bool any_fort_is_reached(const Position *at)
{
    EACH_HEX (hex, at)
        if (terrain_at(at, hex) == FORT &&
            rules_of(at)->home[FRENCH][hex] >= battle_of(at)->nearest)
            return true;
    return battle_of(at)->forts > 0;
}

static bool any_has_fought(const Position *at)
{
    EACH_COUNTER (unit, at)
        if (unit->fought || unit->routs > 0)
            return true;
    return false;
}

/* The computer asks which forts are German, but the referee may have counted them by name. */
static int fort_was_named(const Query *query, Line *note)
{
    const Position *at = query->now;
    bool named[HEXES_LIMIT] = {0};

    if (verdun_forts_named(at, query->words_for(query, VERDUN_FORTS_QUESTION), named) !=
        battle_of(at)->forts)
        return NONE;
    EACH_HEX (hex, at) {
        Line question = {0};

        line_add(&question, "Did the Germans enter %s last?", verdun_hex_name(at, hex));
        if (strcmp(query->request->purpose, question.text) != 0)
            continue;
        if (named[hex])
            line_add(note, "%s is German, as you said.", verdun_hex_name(at, hex));
        return named[hex];
    }
    return NONE;
}

/* An empty fort may be entered with no report, so the count that is scored is always asked for. */
static int forts_unchanged(const Query *query, Line *note)
{
    const Position *at = query->now;
    bool still = battle_of(at)->nearest == battle_of(query->before)->nearest && !any_has_fought(at);
    int forts = battle_of(at)->forts;

    if (at->state->turn >= verdun_last_turn(at, 0) || (!still && any_fort_is_reached(at)))
        return NONE;
    line_add(note, "%s, so the Germans still have %d fort%s. If not, type \"set forts N\".",
             still ? "There was no assault and no advance" : "No fort is yet within reach", forts,
             plural(forts));
    return forts;
}

static int foregone(const Query *query, Line *note)
{
    return strcmp(query->request->purpose, VERDUN_FORTS_QUESTION) == 0
               ? forts_unchanged(query, note)
               : fort_was_named(query, note);
}

/* The Germans' first orders were called for while the table was still empty. */
static const char *overdue(const Query *query, const Command *command, int side, Line *note)
{
    if (command->verb != &VERDUN_END_MOVES || side != acting_side(query->now) ||
        !verdun_may_consult(query->now, NULL) || query->was_reported(query, "^consult$"))
        return NULL;
    line_add(note, "The forces are set up. Before they move, the computer gives its orders.");
    return VERDUN_CONSULT.name;
}

static bool has_guns(const Position *at, int side)
{
    EACH_COUNTER (unit, at)
        if (in_play_for(unit, side) && unit->arm != BATTALION)
            return true;
    return false;
}

static bool has_bombarded(const Position *at, int side)
{
    EACH_COUNTER (unit, at)
        if (in_play_for(unit, side) && unit->fired == BOMBARDED)
            return true;
    return false;
}

static void explain_silence(const Position *at, int side, bool reply, Line *note)
{
    line_add(note, "There is no %s %s: ", verdun_nationality(side),
             reply ? "counter-battery fire" : "bombardment");
    if (!has_guns(at, side))
        line_add(note, "they have no guns on the table.");
    else if (verdun_shells_left(at, side) == 0)
        line_add(note, "they have no shells left this turn (VH16).");
    else
        line_add(note, "each of their guns has %s (VH16).",
                 reply ? "moved or fired this turn, or is demoralized"
                       : "moved or fired this turn");
}

static void passed_over(const Position *before, const Position *after, Line *note)
{
    int side = phasing_side(after);

    if (!at_step(after, STEP_ASSAULT))
        return;
    if (at_step(before, STEP_MOVE))
        explain_silence(after, side, false, note);
    else if (at_step(before, STEP_BOMBARD) && has_bombarded(after, side))
        explain_silence(after, enemy_of(side), true, note);
}

static int count_able(const Position *at, int formation, bool guns)
{
    int count = 0;

    EACH_COUNTER (unit, at)
        count += unit->formation == formation && unit->status == ON_MAP &&
                 (guns ? unit->arm != BATTALION : good_infantry(unit));
    return count;
}

/* The doctrine's bounds on an answer are fixed, and so are no guide. */
static bool bound_count(const Position *at, const char *question, Line *out)
{
    Line part[2];

    if (text_has("^What is the strength in ", question)) {
        line_add(out, "%s", question);
        return true;
    }
    if (!text_parts(
            "^How many (battalions|batteries) of (.+) (?:in good order could|have an enemy)",
            question, part, 2))
        return false;
    EACH_FORMATION (i, at) {
        if (formation_of(at, i)->side == NONE ||
            strcmp(verdun_formation_name(at, i), part[1].text) != 0)
            continue;
        line_add(out, "%s (0 to %d)", question,
                 count_able(at, i, strcmp(part[0].text, "batteries") == 0));
        return true;
    }
    return false;
}

/* The desk is not told where a reported assault falls, but one that was ordered may take its hex.
 */
static void outdated_by(const char *question, const char *answer, Line *pattern)
{
    if (text_has("^Which enemy hex ", question))
        line_add(pattern, "^order \\S+ (?:assault|counterattack) .*\\btarget \\Q%s\\E(?: |$)",
                 answer);
    if (strcmp(question, VERDUN_FORTS_QUESTION) == 0)
        line_add(pattern, "^set forts (?!\\Q%s\\E$)", answer);
}

/* Each of these is asked of one assault or one turn, and any other answer kills or scores. */
static const char *usual_answer(const char *question)
{
    return strcmp(question, VERDUN_TRAPPED_QUESTION) == 0 ||
                   strcmp(question, VERDUN_GAIN_QUESTION) == 0
               ? "0"
               : NULL;
}

/* The French are asked for counter-battery fire before they have given their first orders. */
static void remind(const Position *at, int side, Line *note)
{
    if (at_step(at, STEP_COUNTER_BATTERY) && acting_side(at) == side)
        line_add(note,
                 "The computer's guns give no counter-battery fire unless it has ordered that.");
}

/* VH23: only the general order to bombard leaves the computer's guns free to reply. */
static bool may_reply(const Position *at, int unit, bool ordered)
{
    const Formation *formation = formation_of(at, unit_of(at, unit)->formation);

    return unit_of(at, unit)->arm != BATTALION && verdun_may_fire(at, unit, NULL) &&
           (!ordered || (formation->order == ORDER_BOMBARD && formation->target == NONE));
}

static const Verb *spent_by(const Position *at, Audience computer)
{
    if (!at_step(at, STEP_COUNTER_BATTERY))
        return NULL;

    int side = acting_side(at);

    if (verdun_shells_left(at, side) == 0 || !has_bombarded(at, enemy_of(side)))
        return &VERDUN_OPEN_FIRE;
    EACH_UNIT (i, at)
        if (in_play_for(unit_of(at, i), side) && may_reply(at, i, computer & only(side)))
            return NULL;
    return &VERDUN_OPEN_FIRE;
}

const Clerk VERDUN_CLERK = {foregone,
                            passed_over,
                            .overdue = overdue,
                            .reword = bound_count,
                            .outdated_by = outdated_by,
                            .remind = remind,
                            .spent_by = spent_by,
                            .usual_answer = usual_answer};
