/* The referee's answers to a unit's call: what attacks it, or that it must wait. */
#include "systems/flanders/referee/referee.h"

#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"

/* ---- report */

ARGUMENTS(Report, protection, fired, pinned, shelled, heavy, gas, melee, gunners, outnumbered,
          tanks, craters, next);

enum { NOTHING = GRADES, REPORTED_BASES = 99 };

static const Domain WHEREABOUTS = WORDS_ALSO(
    "protection",
    PROTECTION_WORDS ", in bunker, in a bunker, in its bunker, in the bunker; nothing: none, nil, "
                     "quiet, all quiet, no attack, not attacked, unattacked, "
                     "not under fire, not under attack, nothing attacks, no fire, 0, zero, "
                     "ntr, nothing to report",
    "open", "cover", "trench", "fort", "nothing");

static Situation situation_from(const Report *report)
{
    return (Situation){
        .firing = flanders_firing_bases(given_or(report->fired, 0), given_or(report->pinned, 0)),
        .sheaf = {given_or(report->shelled, 0), given_or(report->heavy, 0),
                  given_or(report->gas, 0)},
        .touching = given_or(report->melee, 0),
        .gunners = given_or(report->gunners, 0),
        .outnumbered = is_given(report->outnumbered),
        .tanks = is_given(report->tanks),
        .cratering = is_given(report->craters),
    };
}

static bool check_report(const Position *at, const Command *command, Line *why)
{
    const Report *report = ARGS(Report, command);
    Situation situation = situation_from(report);

    (void)at;
    if (report->protection == NOTHING && attacked(&situation))
        return refuse(
            why,
            "\"nothing\" is for a unit that is not attacked. Say open, cover, trench or fort.");
    if (situation.outnumbered && !in_melee(&situation))
        return refuse(why, "Only a unit in melee is outnumbered. Add the enemy bases that touch "
                           "it, as in \"melee 4\".");
    if (situation.tanks && situation.firing == 0 && situation.touching == 0)
        return refuse(why, "Count the tanks' bases too, as in \"fired 3 tanks\" or \"melee 3 "
                           "tanks\".");
    if (situation.cratering && situation.sheaf[HEAVY_SHELL] == 0)
        return refuse(why, "Only heavy shell makes craters. Add its square inches, as in \"heavy "
                           "4\". A unit that shelters in craters has cover.");
    return true;
}

static void apply_report(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int index = flanders_called(at);
    const Unit *unit = unit_of(at, index);
    const Report *report = ARGS(Report, command);
    Situation situation = situation_from(report);

    if (is_given(report->protection) && report->protection != NOTHING)
        situation.protection = report->protection;
    else if (attacked(&situation) || unit->state != STEADY)
        situation.protection = ask(ruling, unit->side, (Type)NAMED(&FLANDERS_PROTECTION),
                                   "What protects most of %s?", flanders_name(at, index));
    battle_in(ruling)->situation = situation;
    finish_step(ruling);
    flanders_take_orders(ruling, index, !is_given(report->next));
}

static void describe_report(const Position *at, const Command *command, Line *out)
{
    const Report *report = ARGS(Report, command);
    Situation situation = situation_from(report);

    if (attacked(&situation)) {
        static const Rewording AREAS[] = {
            {"\\b(shelled|heavy|gas) (?!1\\b|0)(\\d+)", "\\1 \\2 square inches"},
            {"\\b(shelled|heavy|gas) 1\\b", "\\1 1 square inch"}};
        Line text = {0};

        command_describe(at, command, &text);
        line_reword(&text, AREAS, COUNT(AREAS));
        line_add(out, "%s", text.text);
        return;
    }
    line_add(out, "not attacked");
    if (is_given(report->protection) && report->protection != NOTHING) {
        situation.protection = report->protection;
        line_add(out, ", ");
        flanders_situation_words(&situation, out);
    }
    if (is_given(report->next))
        line_add(out, ", and no new order");
}

static void list_reports(const Position *at, int piece, Choices *choices)
{
    (void)at;
    (void)piece;
    OFFER(choices, NOTHING);
    OFFER(choices, OPEN, 3);
    OFFER_WITH(choices, Report, gas, 4, COVER);
    OFFER_WITH(choices, Report, shelled, 4, TRENCH);
    OFFER_WITH(choices, Report, heavy, 4, FORT);
    OFFER_WITH(choices, Report, melee, 2, TRENCH);
}

#define BASES NUMBER(0, REPORTED_BASES)

/* clang-format off */
#define AREA_ARG(member, question, synonyms) \
    [ARG(Report, member)] = {#member, NUMBER(0, AREA_LIMIT), ARG_OPTIONAL | ARG_ROUNDED, #member, \
                             (question), .also = (synonyms)}
/* clang-format on */

const Verb FLANDERS_REPORT = {
    .name = "report",
    .help = "Says what attacks the unit called, and what protects most of its bases that are "
            "attacked. Count bases for fired, pinned (one pinned unit's, before halving), melee "
            "and gunners (enemy guns touching it); and square inches for shelled (field guns), "
            "heavy and gas. \"nothing\" means no attack, and \"next\" no new order.",
    .example = "trench shelled 4; advance",
    .also = "nothing in {protection}, no fire in {protection}, not attacked in {protection}, "
            "shelled {heavy} heavy, {protection} shelled {heavy} heavy, {protection} shelled "
            "{heavy} heavy artillery",
    .small =
        "bases, battalions, square inches, inches, sq in, sq inches, sqin, sheaf, it, under, hit, "
        "take, by, against, enemy, our, own, front, second, support, line, infantry, cavalry, "
        "unpinned, being, still, then, but, also, happening, nothing, no attack, not attacked, "
        "caught, friendly, this turn",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE,
    .args =
        {OPTIONAL_ARG(Report, protection, NAMED(&WHEREABOUTS), "What protects it?"),
         KEYWORD_ARG(Report, fired, BASES, "How many unpinned bases fire on it?",
                     .also = "fire, small arms, small arms fire, rifle, rifle fire, machine gun, "
                             "shot, shoot, sa, mg, mgs, mg fire, machine gun fire, musketry"),
         KEYWORD_ARG(Report, pinned, BASES, "How many bases of a pinned unit fire?",
                     .also = "pinned fire, pinned bases fire"),
         AREA_ARG(shelled, "Square inches of field shell?",
                  "shell, shellfire, field, field shell, field artillery, field gun, field "
                  "barrage, light mortar, artillery, shrapnel, bombard, barrage, arty, fld, field "
                  "arty, fld arty"),
         AREA_ARG(heavy, "Square inches of heavy shell?",
                  "heavy shell, heavy artillery, heavy gun, heavy barrage, heavy mortar, hvy, "
                  "heavies, hvy shell, heavy arty, hvy arty"),
         AREA_ARG(gas, "Square inches of gas?",
                  "gas shell, gas barrage, mustard, mustard gas, phosgene"),
         KEYWORD_ARG(
             Report, melee, BASES, "How many enemy bases touch it?",
             .also =
                 "touch, contact, close combat, hand to hand, assaulted, charged, hth, h2h, cc"),
         KEYWORD_ARG(Report, gunners, BASES, "How many enemy gun bases touch it?",
                     .also = "guns touch, gun bases touch"),
         FLAG_ARG(Report, outnumbered, "Do twice its engaged bases touch it?"),
         FLAG_ARG(Report, tanks, "Are tanks among the attackers?", .also = "including tanks"),
         FLAG_ARG(Report, craters, "Is the heavy sheaf on it cratering?",
                  .also = "cratering, cratered"),
         [ARG(Report, next)] = {"next", FLAG, ARG_OPTIONAL | ARG_ONCE, NULL,
                                "Go on without a new order?", .also = NO_ORDER_WORDS}},
    .check = check_report,
    .apply = apply_report,
    .list = list_reports,
    .describe = describe_report,
};

/* So that "trench shelled 4; next" means the same as "trench shelled 4 next". */
const Verb FLANDERS_NEXT = {
    .name = "next",
    .help = "The same as `done`: no new order.",
    .example = "next",
    .also = "no, none, nothing, pass, continue, no change, as before, nc, nil",
    .flags = VERB_REFEREE,
    .apply = apply_finish,
};

/* ---- defer */

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    (void)command;
    EACH_ON_TABLE (unit, at)
        if (!unit->called)
            return true;
    return refuse(why, "Every other unit has been called this turn.");
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    int index = flanders_called(&ruling->at);
    Unit *unit = unit_in(ruling, index);
    int last = 0;

    (void)command;
    EACH_UNIT (i, &ruling->at)
        last = max_int(last, unit_of(&ruling->at, i)->deferred);
    unit->deferred = min_int(last + 1, ORDERS_LIMIT);
    unit->called = false;
    EMIT(ruling, EVERYONE, "defer", "F6", "{unit} will be called again after the others.", index);
    finish_step(ruling);
}

static void list_defer(const Position *at, int piece, Choices *choices)
{
    if (unit_of(at, flanders_called(at))->deferred == 0)
        list_plain(at, piece, choices);
}

const Verb FLANDERS_DEFER = {
    .name = "defer",
    .help = "Puts the unit called to the back of this turn's queue. `pending` lists who is left.",
    .example = "defer",
    .also = "later, postpone, come back to it",
    .flags = VERB_REFEREE,
    .check = check_defer,
    .apply = apply_defer,
    .list = list_defer,
};
