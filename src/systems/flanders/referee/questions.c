/* The facts as a real table gives them: what the referee is asked, and what he is told to do. */
#include "systems/flanders/referee/referee.h"

#include "core/engine/clerk.h"
#include "core/engine/retell.h"
#include "core/grammar/rewording.h"

#include <string.h>

enum { SEEN_BY_NOBODY, SEEN_FROM_HEIGHT, SEEN_BY_GUNS, TOO_FAR };

static const Domain OBSERVER = WORDS_ALSO(
    "observer",
    "nobody: none, no one, neither, indirect, indirect fire, unobserved, unseen, blind, not seen, "
    "not observed, no observer; height: commanding height, high ground, hill, ridge, op, "
    "observation post; guns: direct, direct fire, gunners, open sights; too-far: out of range",
    "nobody", "height", "guns", "too-far");

/* The players find room for a unit themselves, and are asked of the range when guns lay. */
static bool taken_on_trust(Ruling *ruling, int index)
{
    (void)ruling;
    (void)index;
    return true;
}

/* ---- The turn. */

static void take_stock(Ruling *ruling, int index)
{
    push_step(ruling, (Step){STEP_REPORT, REFEREE, {index}});
}

/* Whatever follows a report on its line must reach this unit and not the next, so only a `next` or
 * an order at this call saves a stop. */
static bool stops_for_order(const Position *at, int index, bool wanted)
{
    return !unit_of(at, index)->drafted || (wanted && !battle_of(at)->written);
}

static int objectives_held(Ruling *ruling)
{
    const Battle *battle = battle_of(&ruling->at);

    return ask(ruling, battle->attacker, (Type)NUMBER(0, battle->objectives),
               "How many objectives do the %s hold, with infantry that is not demoralized and none "
               "of the enemy's as near?",
               side_title(ruling->at.world, battle->attacker));
}

/* ---- A unit's reaction. */

/* Asks after each cratering sheaf, unless the report has named the only one. */
static void recall_craters(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Situation *situation = &battle_in(ruling)->situation;
    int count = 0;

    EACH_UNIT (i, at)
        count += unit_of(at, i)->sheaf.cratering;
    EACH_UNIT (i, at) {
        Sheaf *sheaf = &unit_in(ruling, i)->sheaf;

        if (sheaf->cratering && ((count == 1 && situation->cratering) ||
                                 ask(ruling, unit_of(at, index)->side, (Type)FLAG,
                                     "Is %s under the cratering sheaf of %s?",
                                     flanders_name(at, index), flanders_name(at, i)))) {
            sheaf->cratering = false;
            situation->cratering = true;
        }
    }
}

/* F21. */
static void suffer_craters(Ruling *ruling, int index)
{
    Situation *situation = &battle_in(ruling)->situation;

    if (situation->sheaf[HEAVY_SHELL] > 0)
        recall_craters(ruling, index);
    if (!situation->cratering)
        return;
    EMIT(ruling, EVERYONE, "craters", "F21",
         "Remove the wire that touches the sheaf on {unit}, and mark its ground as cover.", index);
    situation->protection = COVER;
}

static void lose_bases(Ruling *ruling, int index, int left)
{
    unit_in(ruling, index)->bases = left;
}

/* The referee has just said what attacks it. */
static void announce_state(Ruling *ruling, int index, const Situation *situation, int was)
{
    Line text = {0};

    (void)situation;
    line_add(&text, "{unit} %s.", flanders_state_words(was, unit_of(&ruling->at, index)->state));
    EMIT(ruling, EVERYONE, "reaction", "FH7", text.text, index);
}

static void stand_still(Ruling *ruling, int index)
{
    const Unit *unit = unit_of(&ruling->at, index);

    if (unit->state == PINNED)
        EMIT(ruling, EVERYONE, "action", "FH8",
             "It stays where it is, and {gun?cannot fire|fires with half its bases}.",
             is_gun(unit->type));
    else
        EMIT(ruling, EVERYONE, "action", "F31", "It waits for zero hour, and holds its fire.");
}

static void add_caution(const Position *at, const Unit *unit, const Order *order, Line *out)
{
    if (order->kind == ORDER_MARCH)
        line_add(out, " Single file%s; it halts at hostile wire or the enemy.",
                 unit->type == TYPE_ARMOURED_CAR ? ", by road only" : "");
    else if (is_gun(unit->type))
        line_add(out, " It stops short of the enemy.");
    else if (is_tracked(unit->type))
        line_add(out, " Remove the wire that it crosses.");
    else if (unit->action != order->kind || at->state->turn == 1)
        line_add(out, " Hostile wire takes a whole move%s.",
                 order->kind == ORDER_RETIRE ? ", unless it has just crossed it" : "");
}

/* F12, F13. */
static void add_sheafs(const Position *at, const Unit *unit, const Order *order, Line *out)
{
    bool laid = false, followed = false;

    EACH_ON_TABLE (gun, at) {
        laid |= gun->sheaf.laid;
        followed |= gun->side == unit->side && gun->sheaf.speed > 0;
    }
    if (!laid || order->kind == ORDER_MARCH || order->press)
        return;
    line_add(out, " It may halt short of a sheaf for one move only%s.",
             followed && order->kind == ORDER_ADVANCE ? ", or keep behind its own rolling barrage"
                                                      : "");
}

/* F11, FH2. */
static void add_allowance(const Position *at, const Unit *unit, const Order *order, Line *out)
{
    const Figures *figures = figures_of(at);
    int allowance = flanders_pace(at, unit, order);

    line_add(out, "Move it ");
    line_add_inches(out, allowance);
    line_add(out, " (");
    if (unit->type == TYPE_ARMOURED_CAR)
        line_add(out, "never");
    else
        line_add_inches(out, allowance * figures->rough_speed / 100);
    line_add(out, " in rough, ");
    line_add_inches(out, allowance * figures->poor_road_speed / 100);
    line_add(out, " by poor road, ");
    line_add_inches(out, allowance * figures->good_road_speed / 100);
    line_add(out, " by good).");
}

static bool names_goal(const Order *order)
{
    return order->target != NONE || order->note != NONE || order->aim != NONE;
}

static void hold(Ruling *ruling, const Order *order)
{
    Line target = {0};

    if (names_goal(order))
        flanders_target_words(&ruling->at, order, &target);
    emit_text(ruling, EVERYONE, "action", "FH4", "It holds%s%s.",
              target.length ? ", and faces " : "", target.text);
}

/* FH4: a unit that was ahead of its front stays so by advancing, and one behind by retiring. */
static void lose_track(Unit *unit, int kind)
{
    if (unit->forward != (kind == ORDER_ADVANCE  ? AHEAD_OF_FRONT
                          : kind == ORDER_RETIRE ? BEHIND_FRONT
                                                 : MOVED_SINCE_ASKED))
        unit->forward = MOVED_SINCE_ASKED;
}

/* The move, and any command that reports its end. That is recorded by id, and told by name. */
static void tell_move(Ruling *ruling, int index, const Order *order, const char *text,
                      const char *sequel)
{
    const Position *at = &ruling->at;
    Line recorded = {0}, told = {0};

    line_add(&recorded, "%s", text);
    line_add(&told, "%s", text);
    if (sequel) {
        line_add(&recorded, " %s %s`.", sequel, id_of(at, index));
        line_add(&told, " %s %s`.", sequel,
                 flanders_is_numbered(at, index) ? flanders_name(at, index) : id_of(at, index));
    }
    retell_story(ruling,
                 (Event){"action", order->kind == ORDER_MARCH ? "F15" : "F12", EVERYONE,
                         recorded.text, true},
                 told.text);
}

static void move(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    const char *sequel = NULL;
    Line text = {0};

    if (order->kind != ORDER_RETIRE && in_melee(&battle_of(at)->situation)) {
        EMIT(ruling, EVERYONE, "action", "F26", "It stays in the melee.");
        return;
    }
    if (order->kind == ORDER_HOLD) {
        hold(ruling, order);
        return;
    }
    if (unit->leg > 0 && unit->state != DEMORALIZED) {
        EMIT(ruling, EVERYONE, "action", "F15", "It waits at its goal.");
        return;
    }
    lose_track(unit, order->kind);
    battle_in(ruling)->mover = index;
    if (!listening(ruling))
        return;
    line_add(&text, unit->state == DEMORALIZED ? "It flees to the rear" : "It obeys: ");
    if (unit->state != DEMORALIZED)
        flanders_order_words(at, order, &text);
    line_add(&text, ". ");
    add_allowance(at, unit, order, &text);
    if (unit->state == DEMORALIZED) {
        sequel = "If it leaves the table, type `remove";
    } else {
        add_caution(at, unit, order, &text);
        add_sheafs(at, unit, order, &text);
        if (order->kind == ORDER_MARCH || (names_goal(order) && unit->obeyed != order->number))
            sequel = "When it halts at its goal, type `arrived";
    }
    tell_move(ruling, index, order, text.text, sequel);
}

/* ---- Runners. */

/* Only an order is worth a question; for a report, a unit that has moved counts as ahead. */
static bool ahead_of_front(Ruling *ruling, int index, bool worth_asking)
{
    Unit *unit = unit_in(ruling, index);

    if (worth_asking && unit->forward == MOVED_SINCE_ASKED)
        unit->forward = ask(ruling, unit->side, (Type)FLAG,
                            "Once it has moved, is %s ahead of its own front trench?",
                            flanders_name(&ruling->at, index));
    return unit->forward != BEHIND_FRONT;
}

static Errand expected_errand(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);
    Situation situation = index == flanders_called(at) ? battle_of(at)->situation : (Situation){0};

    return flanders_errand(unit, &situation, unit->forward != BEHIND_FRONT);
}

/* ---- Guns. */

static bool same_words(const Position *at, int note, int other)
{
    char key[2][KEY_SIZE];
    const char *noun[2];

    if (note == NONE || other == NONE)
        return note == other;
    for (int i = 0; i < 2; i++) {
        text_fold(names_text(at->world->names, i == 0 ? note : other), key[i]);
        noun[i] = key[i] + (strncmp(key[i], "the-", strlen("the-")) == 0 ? strlen("the-") : 0);
    }
    return strcmp(noun[0], noun[1]) == 0;
}

/* F35, F36. A place is known again by its name, but troops may have moved. */
static Laying ask_laying(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);
    const Order *order = &gun->order;
    const char *name = flanders_name(at, index);
    bool named = order->note != NONE ||
                 (order->target != NONE && flanders_target_unit(at, order->target) == NONE);
    bool same_target = gun->sheaf.layings > 0 && order->target == gun->sheaf.target &&
                       same_words(at, order->note, gun->sheaf.note);

    if (same_target && !named)
        same_target = ask(ruling, gun->side, (Type)FLAG,
                          "Is %s aiming at the same spot as at its last laying?", name);

    Laying laying = flanders_cuts(at, gun, order, same_target);

    if (!laying.switching) {
        Line target = {0};

        if (listening(ruling))
            flanders_target_words(at, order, &target);

        int observer =
            ask(ruling, gun->side, (Type)NAMED(&OBSERVER),
                "%s lays on %s, and reaches %d inches. Who sees it: the guns, within %d inches; a "
                "commanding height behind their lines; or nobody? Or is it too far?",
                name, target.text, charts_of(at)->profile[gun->type].range / INCH,
                figures_of(at)->direct_range / INCH);

        laying.too_far = observer == TOO_FAR;
        laying.direct = observer == SEEN_BY_GUNS;
        laying.commanding = observer == SEEN_FROM_HEIGHT;
    }
    return laying;
}

static void lay_sheaf(Ruling *ruling, int index, Deviation deviation)
{
    Unit *gun = unit_in(ruling, index);
    Line placing = {0};

    gun->sheaf.target = gun->order.target;
    gun->sheaf.note = gun->order.note;
    line_add(&placing, "lay %d piece%s of sheaf ", gun->bases, plural(gun->bases));
    if (gun->sheaf.wide < gun->bases)
        line_add(&placing, "(%d abreast) ", gun->sheaf.wide);
    flanders_announce_laying(ruling, index, deviation, placing.text,
                             ", its whole track offset alike");
}

static void fire_on(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Figures *figures = figures_of(at);
    const Sheaf *sheaf = &unit_of(at, index)->sheaf;
    Line text = {0};

    if (sheaf->speed == 0) {
        EMIT(ruling, EVERYONE, "barrage", "F24", "{unit} fires on; its sheaf stays.", index);
        return;
    }
    if (!listening(ruling))
        return;
    line_add(&text, "Roll the barrage of %s ", flanders_name(at, index));
    line_add_inches(&text, sheaf->speed);
    line_add(&text, " on, but not past ");
    if (sheaf->goal != NONE || sheaf->goal_note != NONE) {
        flanders_spot_words(at, sheaf->goal, sheaf->goal_note, &text);
    } else {
        line_add_inches(&text, figures->roll_length);
        line_add(&text, " inches forward of where it was laid");
    }
    emit_text(ruling, EVERYONE, "barrage", "F25",
              "%s. A unit that it jumps counts %d square inches a base crossed, once.", text.text,
              figures->jumped_area);
}

static void crater_empty_ground(Ruling *ruling, int index)
{
    (void)index;
    EMIT(ruling, EVERYONE, "craters", "F21",
         "That sheaf is cratering. If no unit is under it, remove the wire that it touches and "
         "mark its ground as cover now. Otherwise that waits for the unit's call.");
}

const Facts FLANDERS_ASKED = {
    .room_to_arrive = taken_on_trust,
    .take_stock = take_stock,
    .stops_for_order = stops_for_order,
    .objectives_held = objectives_held,
    .suffer_craters = suffer_craters,
    .lose_bases = lose_bases,
    .announce_state = announce_state,
    .stand_still = stand_still,
    .move = move,
    .ahead_of_front = ahead_of_front,
    .expected_errand = expected_errand,
    .in_range = taken_on_trust,
    .laying = ask_laying,
    .lay_sheaf = lay_sheaf,
    .fire_on = fire_on,
    .crater_empty_ground = crater_empty_ground,
};

/* No order of the last turn is ever obeyed, so its chance of arriving is not worth a question. */
static int too_late_to_matter(const Query *query)
{
    static const char AHEAD[] = "Once it has moved,";
    const Position *at = query->now;

    return at->state->turn >= battle_of(at)->last_turn &&
                   strncmp(query->request->purpose, AHEAD, strlen(AHEAD)) == 0
               ? true
               : NONE;
}

/* The computer asks this at a unit's call, just after its report. "Nothing" names no protection. */
static int dug_in_as_reported(const Query *query)
{
    const Position *at = query->before;
    const Situation *situation = &battle_of(at)->situation;
    int called = flanders_called(at);
    Line found = {0};

    if (called == NONE || current_step(at)->type == STEP_REPORT ||
        strcmp(query->request->purpose,
               line_of("Is %s in a trench or a fort?", flanders_name(at, called)).text) != 0)
        return NONE;
    if (attacked(situation) || situation->protection != OPEN)
        return situation->protection == TRENCH || situation->protection == FORT;
    return query->recall(query, "^report (open)\\b", "^report\\b(?! open\\b)", &found) &&
                   strcmp(found.text, "open") == 0
               ? false
               : NONE;
}

static int foregone(const Query *query, Line *note)
{
    int dug_in = dug_in_as_reported(query);

    (void)note;
    return dug_in != NONE ? dug_in : too_late_to_matter(query);
}

static bool list_objectives(const Position *at, const char *question, Line *out)
{
    int count = battle_of(at)->objectives;

    for (int i = rules_of(at)->prizes_named; i < count; i++)
        if (battle_of(at)->objective_name[i] == NONE)
            return false;
    line_add(out, "%s (0 to %d, or name them: ", question, count);
    for (int i = 0; i < count; i++)
        line_add_item(out, domain_title(at, &FLANDERS_OBJECTIVE, i), i, count, "and");
    line_add(out, ")");
    return count > 0;
}

static bool put_plainly(const Position *at, const char *question, Line *out)
{
    Line parts[3], *laying = &parts[0], *range = &parts[1], *direct = &parts[2];

    if (text_has("^How many objectives", question))
        return list_objectives(at, question, out);
    if (!text_parts("^(.+), and reaches (\\d+) inches\\. Who sees it: the guns, within (\\d+)",
                    question, parts, COUNT(parts)))
        return false;
    line_add(out,
             "%s. Who sees the target: the `guns`, within %s inches; a commanding `height` behind "
             "their lines; or `nobody`? Beyond %s inches it is `too-far`.",
             laying->text, direct->text, range->text);
    return true;
}

const Clerk FLANDERS_CLERK = {.foregone = foregone, .reword = put_plainly};
