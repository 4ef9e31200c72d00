/* The whole game on a real table: the referee reports moves, fire and assaults. */
#include "systems/verdun/referee/referee.h"

/* ---- Movement. Only what changes the rosters or needs a roll has to be reported. */

ARGUMENTS(MoveReport, force, count, moved, retreating, counterattack, home);

bool verdun_awaits_report(const Position *at, int formation)
{
    return !formation_of(at, formation)->reported &&
           verdun_own_force(at, verdun_formation_force(at, formation));
}

static bool needs_rest(const Position *at, int unit, Line *why)
{
    return verdun_check_shaken(at, unit, why) &&
           (unit_of(at, unit)->fired == NOT_FIRED || verdun_may_move(at, unit, why));
}

static bool may_counterattack(const Position *at, int unit, Line *why)
{
    return verdun_may_move(at, unit, why) && verdun_may_assault(at, unit, why);
}

static bool may_move_freely(const Position *at, int unit, Line *why)
{
    return verdun_may_move(at, unit, why) &&
           (!unit_of(at, unit)->balked ||
            refuse(why, "%s was ordered to stand, and may move only to counterattack (V6).",
                   verdun_name(at, unit)));
}

static bool may_retire(const Position *at, int unit, Line *why)
{
    return needs_rest(at, unit, why) && may_move_freely(at, unit, why);
}

static bool pick_reported(const Position *at, const MoveReport *report, Party *party, Line *why)
{
    bool moves = is_given(report->moved) || is_given(report->retreating);
    Ability *test = is_given(report->counterattack) ? may_counterattack
                    : is_given(report->home)        ? moves ? may_retire : needs_rest
                    : moves                         ? may_move_freely
                                                    : NULL;

    return verdun_gather(at, report->force, acting_side(at), test, party, why) &&
           verdun_take(at, report->force, report->count, test, party, why);
}

static bool check_report_move(const Position *at, const Command *command, Line *why)
{
    const MoveReport *report = ARGS(MoveReport, command);
    Party party;

    if (is_given(report->counterattack) && is_given(report->home))
        return refuse(why, "A unit cannot both counterattack and go to rest.");
    if (is_given(report->counterattack) && acting_side(at) != FRENCH)
        return refuse(why, "Only the French move to counterattack (V8).");
    return pick_reported(at, report, &party, why);
}

static void apply_report_move(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const MoveReport *report = ARGS(MoveReport, command);
    bool pledged = is_given(report->counterattack);
    bool moves = pledged || is_given(report->moved) || is_given(report->retreating);
    bool tested = is_given(report->retreating) && !pledged && acting_side(at) == FRENCH;
    Party party, gone = {0};

    pick_reported(at, report, &party, NULL);
    for (int i = 0; i < party.count; i++) {
        Unit *unit = edit_unit(ruling, party.unit[i]);
        Formation *formation = edit_formation(ruling, unit->formation);

        formation->reported = true;
        formation->deferred = false;
        if (tested && !verdun_try_retreat(ruling, party.unit[i]))
            continue;
        unit->moved |= moves;
        unit->pledged |= pledged;
        if (is_given(report->home))
            verdun_send_to_rest(ruling, party.unit[i]);
        else
            enlist(&gone, party.unit[i]);
    }
    if (gone.count == 0 || !listening(ruling))
        return;
    emit_text(ruling, EVERYONE, "move", pledged ? "V8" : NULL, "%s: %s.",
              verdun_party_name(at, &gone).text,
              pledged ? "may move in any direction, and must then assault if possible"
              : is_given(report->retreating) ? "may make the retreat"
              : moves                        ? "moved"
                                             : "nothing to record");
}

static int unreported(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_FORMATION (i, at)
        if (formation_of(at, i)->side == acting_side(at) && verdun_awaits_report(at, i))
            pieces[count++] = verdun_formation_force(at, i);
    return count;
}

static void list_report_move(const Position *at, int piece, Choices *choices)
{
    const Command bare = COMMAND(&VERDUN_REPORT_MOVE, piece);
    Command moved = bare, retreating = bare, counterattack = bare, home = bare;

    ARGS_IN(MoveReport, &moved)->moved = true;
    ARGS_IN(MoveReport, &retreating)->retreating = true;
    ARGS_IN(MoveReport, &counterattack)->counterattack = true;
    ARGS_IN(MoveReport, &home)->home = true;
    offer_command(choices, &bare);
    offer_checked(at, &moved, choices);
    if (acting_side(at) == FRENCH)
        offer_checked(at, &retreating, choices);
    offer_checked(at, &counterattack, choices);
    offer_checked(at, &home, choices);
}

const Verb VERDUN_REPORT_MOVE = {
    .name = "report",
    .help = "Tells what a unit or formation does on the table: moved; retreating, before a French "
            "move toward Verdun; counterattack; or home, when it reaches row 1 or Verdun and "
            "leaves to rest.",
    .example = "report 72nd-1 retreating",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {[ARG(MoveReport, force)] = {OWN_FORCE("Which unit or formation?")},
             [ARG(MoveReport, count)] = {COUNT_OF("units")},
             FLAG_ARG(MoveReport, moved, "It moved."),
             FLAG_ARG(MoveReport, retreating, "It wants to end nearer to Verdun."),
             FLAG_ARG(MoveReport, counterattack, "It moves in order to assault."),
             FLAG_ARG(MoveReport, home, "It is home, and leaves the table to rest.")},
    .check = check_report_move,
    .apply = apply_report_move,
    .pieces = unreported,
    .list = list_report_move,
};

ARGUMENTS(Defer, formation);

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    int force = verdun_formation_force(at, ARGS(Defer, command)->formation);

    return verdun_first(at, force, acting_side(at), NULL, why) != NONE;
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    int formation = ARGS(Defer, command)->formation;

    edit_formation(ruling, formation)->deferred = true;
    edit_formation(ruling, formation)->reported = false;
    EMIT(ruling, EVERYONE, "defer", NULL, "The movement step will wait for {formation}.",
         formation);
}

const Verb VERDUN_DEFER = {
    .name = "defer",
    .help = "Keeps the movement step open until this formation has been reported.",
    .example = "defer xviii",
    .flags = VERB_REFEREE,
    .args = {PIECE_ARG(Defer, formation, NAMED(&VERDUN_FORMATIONS), "Which formation?")},
    .check = check_defer,
    .apply = apply_defer,
};

static bool check_end_moves(const Position *at, const Command *command, Line *why)
{
    (void)command;
    for (int i = 0; refereeing(at) && i < rules_of(at)->formation_count; i++)
        if (formation_of(at, i)->deferred && verdun_awaits_report(at, i))
            return refuse(why, "%s was deferred. Report it first; its name alone will do.",
                          verdun_formation_name(at, i));
    return true;
}

const Verb VERDUN_END_MOVES = {
    PLAIN_VERB("done"),
    .help = "Ends movement. Demoralized units that lay quiet then try to rally.",
    .check = check_end_moves,
    .apply = apply_finish,
};

/* ---- Fire and assaults. One list names both sides' units, in any order. */

/* The arguments with which both reports begin. */
ARGUMENTS(Clash, units, terrain, count);
ARGUMENTS(FireReport, units, terrain, count, phosgene);
ARGUMENTS(AssaultReport, units, terrain, count, flame, surrounded);

/* A formation named in place of a stack would put all of it under the same fire. */
bool verdun_check_one_hex(const Position *at, const Party *party, Line *why)
{
    int most = 0;

    for (int terrain = 0; terrain < TERRAINS; terrain++)
        most = max_int(most, rules_of(at)->terrain[terrain].stack);
    return party->count <= most || refuse(why,
                                          "That is %d units, and no hex holds more than %d. Name "
                                          "just those that are in it (VH10).",
                                          party->count, most);
}

/* Splits the list into the acting side's units that pass the test, and the enemy's. */
static bool sort_out(const Position *at, const Command *command, Ability *test, Party *own,
                     Party *enemy, Line *why)
{
    int side = acting_side(at);
    int last_own = NONE;

    own->count = enemy->count = 0;
    for (int i = 0; i < ARGS(Clash, command)->units; i++) {
        int force = command->list[i];
        bool ours = verdun_force_side(at, force) == side;

        if (!(ours ? verdun_gather_more(at, force, side, test, own, why)
                   : verdun_gather_more(at, force, enemy_of(side), NULL, enemy, why)))
            return false;
        last_own = ours ? force : last_own;
    }
    if (own->count == 0 || enemy->count == 0)
        return refuse(why, "Name the %s units too.",
                      verdun_nationality(own->count == 0 ? side : enemy_of(side)));
    return verdun_check_one_hex(at, enemy, why) &&
           verdun_take(at, last_own, ARGS(Clash, command)->count, test, own, why);
}

/* One example for each kind of unit that can act, against the first enemy that suits. */
static void list_clashes(const Position *at, int piece, Choices *choices)
{
    Ability *test = at_step(at, STEP_ASSAULT) ? verdun_may_assault : verdun_may_fire;
    int side = acting_side(at);
    bool reply = at_step(at, STEP_COUNTER_BATTERY);
    int leaders[UNITS_LIMIT];
    int enemy = NONE;

    (void)piece;
    EACH_UNIT (i, at)
        if (enemy == NONE && in_play_for(unit_of(at, i), enemy_of(side)) &&
            (!reply || unit_of(at, i)->fired == BOMBARDED))
            enemy = i;
    for (int i = 0, count = enemy == NONE ? 0 : verdun_leaders(at, side, test, leaders); i < count;
         i++) {
        Command command = COMMAND(choices->verb, 2, CLEAR);

        command.list[0] = leaders[i];
        command.list[1] = enemy;
        offer_checked(at, &command, choices);
    }
}

static bool plan_fire(const Position *at, const Command *command, Party *guns, Party *targets,
                      Line *why)
{
    bool fair = current_step(at)->type != STEP_COUNTER_BATTERY;

    if (!sort_out(at, command, verdun_may_fire, guns, targets, why))
        return false;
    EACH_IN_PARTY (unit, at, targets)
        fair |= unit->fired == BOMBARDED;
    if (!fair)
        return refuse(why,
                      "No gun there has just fired, so counter-battery cannot answer it (VH16).");
    return verdun_check_battery(at, guns, is_given(ARGS(FireReport, command)->phosgene), why);
}

static bool check_report_fire(const Position *at, const Command *command, Line *why)
{
    Party guns, targets;

    return plan_fire(at, command, &guns, &targets, why);
}

static void apply_report_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const FireReport *report = ARGS(FireReport, command);
    Firing firing = at_step(at, STEP_COUNTER_BATTERY) ? REPLIED : BOMBARDED;
    Party guns, targets, on_target = {0};

    plan_fire(at, command, &guns, &targets, NULL);
    for (int i = 0; i < guns.count; i++) {
        edit_unit(ruling, guns.unit[i])->gas = is_given(report->phosgene);
        verdun_discharge(ruling, guns.unit[i], firing);
        if (unit_of(at, guns.unit[i])->stray == NONE)
            enlist(&on_target, guns.unit[i]);
    }
    push_step(ruling, routine_step(STEP_STRAY, REFEREE, 0));
    if (on_target.count == 0)
        return;
    if (is_given(report->phosgene))
        EMIT(ruling, EVERYONE, "fire", "VH17", "The phosgene settles on its target.");
    else
        EMIT(ruling, EVERYONE, "fire", "VH16",
             "{factors|factor falls|factors fall} on the target. Shells are left for {left} more.",
             verdun_factors_in_air(at, &on_target), verdun_shells_left(at, acting_side(at)));
    verdun_land(ruling, &on_target, &targets, given_or(report->terrain, CLEAR));
}

static bool forecast_report_fire(const Position *at, const Command *command, Forecast *forecast)
{
    const FireReport *report = ARGS(FireReport, command);
    Party guns, targets;

    if (!plan_fire(at, command, &guns, &targets, NULL))
        return false;
    verdun_forecast_fire(at, verdun_firepower(at, &guns), given_or(report->terrain, CLEAR),
                         is_given(report->phosgene), forecast);
    return true;
}

const Verb VERDUN_REPORT_FIRE = {
    .name = "fire",
    .help = "Reports all the fire on one hex: the guns, and every unit in the hex. Say fort or "
            "verdun if it is one. A count takes that many of the guns named.",
    .example = "fire heavy count 3 72nd-1 72nd-2",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {[ARG(FireReport, units)] = {"units", NAMED(&VERDUN_FORCES), ARG_LIST,
                                         .help = "Which guns, on which units?"},
             OPTIONAL_ARG(FireReport, terrain, NAMED(&VERDUN_TERRAINS), "In what terrain?"),
             [ARG(FireReport, count)] = {COUNT_OF("batteries")},
             FLAG_ARG(FireReport, phosgene, "The battery fires gas.")},
    .check = check_report_fire,
    .apply = apply_report_fire,
    .list = list_clashes,
    .forecast = forecast_report_fire,
};

static bool plan_attack(const Position *at, const Command *command, Engagement *fight, Line *why)
{
    const AssaultReport *report = ARGS(AssaultReport, command);
    int flags = (is_given(report->flame) ? FIGHT_FLAME : 0) |
                (is_given(report->surrounded) ? FIGHT_SURROUNDED : 0);

    fight->terms = (Fight){.hex = NONE, .terrain = report->terrain, .flags = flags};
    return sort_out(at, command, verdun_may_assault, &fight->attackers, &fight->defenders, why) &&
           verdun_check_engagement(at, fight, why);
}

static bool check_report_attack(const Position *at, const Command *command, Line *why)
{
    Engagement fight;

    return plan_attack(at, command, &fight, why);
}

static void apply_report_attack(Ruling *ruling, const Command *command)
{
    Engagement fight;

    plan_attack(&ruling->at, command, &fight, NULL);
    if (listening(ruling))
        emit_text(ruling, EVERYONE, "attack", "VH18", "Assault by %s.",
                  verdun_roll_call(&ruling->at, &fight.attackers).text);
    verdun_begin_fight(ruling, &fight);
}

static bool forecast_report_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Engagement fight;

    if (!plan_attack(at, command, &fight, NULL))
        return false;
    verdun_forecast_assault(at, &fight, forecast);
    return true;
}

const Verb VERDUN_REPORT_ATTACK = {
    .name = "attack",
    .help = "Reports an assault: the attackers, every unit in the hex, and its terrain. A count "
            "takes that many of the attackers named. Surrounded means that every hex round the "
            "defenders holds or touches an attacker.",
    .example = "attack xviii count 8 72nd-5 72nd-6 wood flame",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {[ARG(AssaultReport, units)] = {"units", NAMED(&VERDUN_FORCES), ARG_LIST,
                                            .help = "Who assaults whom?"},
             REQUIRED_ARG(AssaultReport, terrain, NAMED(&VERDUN_TERRAINS),
                          "What terrain are the defenders in?"),
             [ARG(AssaultReport, count)] = {COUNT_OF("battalions")},
             FLAG_ARG(AssaultReport, flame, "A flamethrower is committed."),
             FLAG_ARG(AssaultReport, surrounded, "The defenders are surrounded.")},
    .check = check_report_attack,
    .apply = apply_report_attack,
    .list = list_clashes,
    .forecast = forecast_report_attack,
};
