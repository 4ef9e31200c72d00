/* The whole game on a real table: the referee reports moves, fire and assaults. */
#include "systems/verdun/rules/rules.h"

/* ---- Movement. Only what changes the rosters or needs a roll has to be reported. */

enum { REPORT_FORCE, REPORT_COUNT, MOVED, RETREATING, COUNTERATTACKING, HOME };

bool verdun_awaits_report(const Position *at, int formation)
{
    return !formation_of(at, formation)->reported &&
           verdun_own_force(at, verdun_formation_force(at, formation));
}

static bool needs_rest(const Position *at, int unit, Line *why)
{
    if (!shaken(unit_of(at, unit)))
        return refuse(why, "%s is whole and in good order, and needs no rest (VH15).",
                      verdun_name(at, unit));
    return unit_of(at, unit)->fired == NOT_FIRED || verdun_may_move(at, unit, why);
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

static bool pick_reported(const Position *at, const Command *command, Party *party, Line *why)
{
    bool moves = given(command, MOVED) || given(command, RETREATING);
    Ability *test = given(command, COUNTERATTACKING) ? may_counterattack
                    : given(command, HOME)           ? moves ? may_retire : needs_rest
                    : moves                          ? may_move_freely
                                                     : NULL;
    int force = command->arg[REPORT_FORCE];

    party->count = 0;
    return verdun_gather(at, force, acting_side(at), test, party, why) &&
           verdun_take(at, force, command->arg[REPORT_COUNT], test, party, why);
}

static bool check_report_move(const Position *at, const Command *command, Line *why)
{
    Party party;

    if (given(command, COUNTERATTACKING) && given(command, HOME))
        return refuse(why, "A unit cannot both counterattack and go to rest.");
    if (given(command, COUNTERATTACKING) && acting_side(at) != FRENCH)
        return refuse(why, "Only the French move to counterattack (V8).");
    return pick_reported(at, command, &party, why);
}

static void apply_report_move(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    bool pledged = given(command, COUNTERATTACKING);
    bool moves = pledged || given(command, MOVED) || given(command, RETREATING);
    bool tested = given(command, RETREATING) && !pledged && acting_side(at) == FRENCH;
    Party party, gone = {0};
    Line who = {0};

    pick_reported(at, command, &party, NULL);
    for (int i = 0; i < party.count; i++) {
        Unit *unit = edit_unit(ruling, party.unit[i]);
        Formation *formation = edit_formation(ruling, unit->formation);

        formation->reported = true;
        formation->deferred = false;
        if (tested && !verdun_try_retreat(ruling, party.unit[i]))
            continue;
        unit->moved |= moves;
        unit->pledged |= pledged;
        if (given(command, HOME))
            verdun_send_to_rest(ruling, party.unit[i]);
        else
            gone.unit[gone.count++] = party.unit[i];
    }
    if (gone.count == 0 || !listening(ruling))
        return;
    verdun_add_party(at, &gone, &who);
    emit_text(ruling, EVERYONE, "move", pledged ? "V8" : NULL, "%s: %s.", who.text,
              pledged ? "may move in any direction, and must then assault if possible"
              : given(command, RETREATING) ? "may make the retreat"
              : moves                      ? "moved"
                                           : "nothing to record");
}

static int unreported(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    for (int i = 0; i < rules_of(at)->formation_count; i++)
        if (formation_of(at, i)->side == acting_side(at) && verdun_awaits_report(at, i))
            pieces[count++] = verdun_formation_force(at, i);
    return count;
}

static void list_report_move(const Position *at, int piece, Choices *choices)
{
    OFFER(choices, piece);
    for (int flag = MOVED; flag <= HOME; flag++) {
        Command command = COMMAND(&VERDUN_REPORT_MOVE, piece);

        command.arg[flag] = 1;
        if ((flag != RETREATING || acting_side(at) == FRENCH) &&
            check_report_move(at, &command, NULL))
            offer_command(choices, &command);
    }
}

const Verb VERDUN_REPORT_MOVE = {
    .name = "report",
    .help = "Tells what a unit or formation does on the table: moved; retreating, before a French "
            "move toward Verdun; counterattack; or home, when it reaches row 1 or Verdun and "
            "leaves to rest.",
    .example = "report 72nd-1 retreating",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL, "Which unit or formation?",
              verdun_own_force},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many units?"},
             {"moved", FLAG, .help = "It moved."},
             {"retreating", FLAG, .help = "It wants to end nearer to Verdun."},
             {"counterattack", FLAG, .help = "It moves in order to assault."},
             {"home", FLAG, .help = "It is home, and leaves the table to rest."}},
    .check = check_report_move,
    .apply = apply_report_move,
    .pieces = unreported,
    .list = list_report_move,
};

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    Party party = {0};

    return verdun_gather(at, verdun_formation_force(at, command->arg[0]), acting_side(at), NULL,
                         &party, why);
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    edit_formation(ruling, command->arg[0])->deferred = true;
    edit_formation(ruling, command->arg[0])->reported = false;
    EMIT(ruling, EVERYONE, "defer", NULL, "The movement step will wait for {formation}.",
         command->arg[0]);
}

const Verb VERDUN_DEFER = {
    .name = "defer",
    .help = "Keeps the movement step open until this formation has been reported.",
    .example = "defer xviii",
    .flags = VERB_REFEREE,
    .args = {{"formation", NAMED(&VERDUN_FORMATIONS), ARG_PIECE, .help = "Which formation?"}},
    .check = check_defer,
    .apply = apply_defer,
};

static bool check_end_moves(const Position *at, const Command *command, Line *why)
{
    (void)command;
    for (int i = 0; refereeing(at) && i < rules_of(at)->formation_count; i++)
        if (formation_of(at, i)->deferred && verdun_awaits_report(at, i))
            return refuse(why, "%s was deferred. Report it first; its name alone will do.",
                          verdun_name(at, verdun_formation_force(at, i)));
    return true;
}

const Verb VERDUN_END_MOVES = {
    .name = "done",
    .help = "Ends movement. Demoralized units that lay quiet then try to rally.",
    .example = "done",
    .check = check_end_moves,
    .apply = apply_finish,
    .list = list_plain,
};

/* ---- Fire and assaults. One list names both sides' units, in any order. */

enum { CLASH_UNITS, CLASH_TERRAIN, CLASH_COUNT, CLASH_PHOSGENE, CLASH_FLAME = 3, CLASH_SURROUNDED };

/* A formation named in place of a stack would put all of it under the same fire. */
static bool check_one_hex(const Position *at, const Party *party, Line *why)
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
    for (int i = 0; i < command->arg[CLASH_UNITS]; i++) {
        int force = command->list[i];
        bool ours = verdun_force_side(at, force) == side;

        if (!(ours ? verdun_gather(at, force, side, test, own, why)
                   : verdun_gather(at, force, enemy_of(side), NULL, enemy, why)))
            return false;
        last_own = ours ? force : last_own;
    }
    if (own->count == 0 || enemy->count == 0)
        return refuse(why, "Name the %s units too.",
                      (own->count == 0) == (side == GERMAN) ? "German" : "French");
    return check_one_hex(at, enemy, why) &&
           verdun_take(at, last_own, command->arg[CLASH_COUNT], test, own, why);
}

/* One example for each kind of unit that can act, against the first enemy that suits. */
static void list_clashes(const Position *at, Ability *test, Choices *choices)
{
    int side = acting_side(at);
    bool reply = current_step(at)->type == STEP_COUNTER_BATTERY;
    int leaders[UNITS_LIMIT];
    int enemy = NONE;

    EACH_UNIT (i, at)
        if (enemy == NONE && in_play_for(unit_of(at, i), enemy_of(side)) &&
            (!reply || unit_of(at, i)->fired == BOMBARDED))
            enemy = i;
    for (int i = 0, count = enemy == NONE ? 0 : verdun_leaders(at, side, test, leaders); i < count;
         i++) {
        Command command = COMMAND(choices->verb, 2, CLEAR);

        command.list[0] = leaders[i];
        command.list[1] = enemy;
        if (choices->verb->check(at, &command, NULL))
            offer_command(choices, &command);
    }
}

static bool plan_fire(const Position *at, const Command *command, Party *guns, Party *targets,
                      Line *why)
{
    bool fair = current_step(at)->type != STEP_COUNTER_BATTERY;

    if (!sort_out(at, command, verdun_may_fire, guns, targets, why))
        return false;
    for (int i = 0; i < targets->count; i++)
        fair |= unit_of(at, targets->unit[i])->fired == BOMBARDED;
    if (!fair)
        return refuse(why,
                      "No gun there has just fired, so counter-battery cannot answer it (VH16).");
    return verdun_check_battery(at, guns, given(command, CLASH_PHOSGENE), why);
}

static bool check_report_fire(const Position *at, const Command *command, Line *why)
{
    Party guns, targets;

    return plan_fire(at, command, &guns, &targets, why);
}

static void apply_report_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Firing firing = current_step(at)->type == STEP_COUNTER_BATTERY ? REPLIED : BOMBARDED;
    Party guns, targets, on_target = {0};
    int factors = 0;

    plan_fire(at, command, &guns, &targets, NULL);
    for (int i = 0; i < guns.count; i++) {
        Unit *gun = edit_unit(ruling, guns.unit[i]);

        gun->gas = given(command, CLASH_PHOSGENE);
        verdun_discharge(ruling, guns.unit[i], firing);
        if (gun->stray == NONE) {
            on_target.unit[on_target.count++] = guns.unit[i];
            factors += gun->shot;
        }
    }
    push_step(ruling, routine_step(STEP_STRAY, REFEREE, 0));
    if (on_target.count == 0)
        return;
    if (given(command, CLASH_PHOSGENE))
        EMIT(ruling, EVERYONE, "fire", "VH17", "The phosgene settles on its target.");
    else
        EMIT(ruling, EVERYONE, "fire", "VH16",
             "{factors|factor falls|factors fall} on the target. Shells are left for {left} more.",
             factors, verdun_shells_left(at, acting_side(at)));
    verdun_land(ruling, &on_target, &targets, arg_or(command, CLASH_TERRAIN, CLEAR));
}

static void list_report_fire(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    list_clashes(at, verdun_may_fire, choices);
}

static bool forecast_report_fire(const Position *at, const Command *command, Forecast *forecast)
{
    Party guns, targets;
    int factors = 0;

    if (!plan_fire(at, command, &guns, &targets, NULL))
        return false;
    for (int i = 0; i < guns.count; i++)
        factors += firepower_of(at, unit_of(at, guns.unit[i]));
    verdun_forecast_fire(at, max_int(factors, 1), arg_or(command, CLASH_TERRAIN, CLEAR),
                         given(command, CLASH_PHOSGENE), forecast);
    return true;
}

const Verb VERDUN_REPORT_FIRE = {
    .name = "fire",
    .help = "Reports all the fire on one hex: the guns, and every unit in the hex. Say fort or "
            "verdun if it is one. A count takes that many of the guns named.",
    .example = "fire heavy count 3 72nd-1 72nd-2",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {{"units", NAMED(&VERDUN_FORCES), ARG_LIST, .help = "Which guns, on which units?"},
             {"terrain", NAMED(&VERDUN_TERRAINS), ARG_OPTIONAL, .help = "In what terrain?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many batteries?"},
             {"phosgene", FLAG, .help = "The battery fires gas."}},
    .check = check_report_fire,
    .apply = apply_report_fire,
    .list = list_report_fire,
    .forecast = forecast_report_fire,
};

/* ---- Stray fire, which only the table can place (VH6). */

static int stray_gun(const Position *at)
{
    EACH_UNIT (i, at)
        if (unit_of(at, i)->stray != NONE)
            return i;
    return NONE;
}

static int stray_ways(const Position *at, const Step *step)
{
    (void)step;
    return stray_gun(at) == NONE ? 0 : 2;
}

const Routine VERDUN_STRAY_ROUTINE = {NONE, stray_ways, NULL};

void verdun_prompt_stray(const Position *at, const Step *step, Line *out)
{
    int gun = stray_gun(at);

    (void)step;
    if (gun != NONE)
        line_add(out,
                 "The fire of %s falls one hex %s of its target. Name every unit there, of either "
                 "side, or say done if there is none.",
                 verdun_name(at, gun),
                 domain_id(at->world, &VERDUN_DIRECTIONS, unit_of(at, gun)->stray));
}

static bool pick_victims(const Position *at, const Command *command, Party *victims, Line *why)
{
    victims->count = 0;
    for (int i = 0; i < command->arg[CLASH_UNITS]; i++)
        if (!verdun_gather(at, command->list[i], verdun_force_side(at, command->list[i]), NULL,
                           victims, why))
            return false;
    return check_one_hex(at, victims, why);
}

static bool check_report_stray(const Position *at, const Command *command, Line *why)
{
    Party victims;

    return pick_victims(at, command, &victims, why);
}

static void apply_report_stray(Ruling *ruling, const Command *command)
{
    Party gun = {1, {stray_gun(&ruling->at)}};
    Party victims;

    pick_victims(&ruling->at, command, &victims, NULL);
    verdun_repeat_routine(ruling);
    verdun_land(ruling, &gun, &victims, arg_or(command, CLASH_TERRAIN, CLEAR));
}

const Verb VERDUN_REPORT_STRAY = {
    .name = "report",
    .help = "Names the units on which stray fire falls. Say fort or verdun if they are in one.",
    .example = "report 72nd-3 72nd-4",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {{"units", NAMED(&VERDUN_FORCES), ARG_LIST, .help = "Which units are there?"},
             {"terrain", NAMED(&VERDUN_TERRAINS), ARG_OPTIONAL, .help = "In what terrain?"}},
    .check = check_report_stray,
    .apply = apply_report_stray,
};

const Verb VERDUN_STRAY_MISSED = {
    .name = "done",
    .help = "The stray fire falls on nobody.",
    .example = "done",
    .apply = apply_report_stray,
    .list = list_plain,
};

static bool plan_attack(const Position *at, const Command *command, Party *attackers,
                        Party *defenders, Line *why)
{
    return sort_out(at, command, verdun_may_assault, attackers, defenders, why) &&
           verdun_check_first_day(at, verdun_fresh_attackers(at, attackers), why) &&
           (!given(command, CLASH_FLAME) || verdun_check_flame(at, why));
}

static int flags_of(const Command *command)
{
    return (given(command, CLASH_FLAME) ? FIGHT_FLAME : 0) |
           (given(command, CLASH_SURROUNDED) ? FIGHT_SURROUNDED : 0);
}

static bool check_report_attack(const Position *at, const Command *command, Line *why)
{
    Party attackers, defenders;

    return plan_attack(at, command, &attackers, &defenders, why);
}

static void apply_report_attack(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Party attackers, defenders;
    Line names = {0};

    plan_attack(at, command, &attackers, &defenders, NULL);
    for (int i = 0; i < attackers.count && listening(ruling); i++)
        line_add_item(&names, verdun_name(at, attackers.unit[i]), i, attackers.count, "and");
    emit_text(ruling, EVERYONE, "attack", "VH18", "Assault by %s.", names.text);
    verdun_begin_fight(ruling, &attackers, &defenders, NONE, command->arg[CLASH_TERRAIN],
                       flags_of(command));
}

static void list_report_attack(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    list_clashes(at, verdun_may_assault, choices);
}

static bool forecast_report_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Party attackers, defenders;

    if (!plan_attack(at, command, &attackers, &defenders, NULL))
        return false;

    Assault assault = verdun_size_up(at, &attackers, &defenders, NONE, command->arg[CLASH_TERRAIN],
                                     flags_of(command));

    verdun_forecast_assault(at, &assault, forecast);
    return true;
}

const Verb VERDUN_REPORT_ATTACK = {
    .name = "attack",
    .help = "Reports an assault: the attackers, every unit in the hex, and its terrain. A count "
            "takes that many of the attackers named. Surrounded means that every hex round the "
            "defenders holds or touches an attacker.",
    .example = "attack xviii count 8 72nd-5 72nd-6 wood flame",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {{"units", NAMED(&VERDUN_FORCES), ARG_LIST, .help = "Who assaults whom?"},
             {"terrain", NAMED(&VERDUN_TERRAINS), .help = "What terrain are the defenders in?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many battalions?"},
             {"flame", FLAG, .help = "A flamethrower is committed."},
             {"surrounded", FLAG, .help = "The defenders are surrounded."}},
    .check = check_report_attack,
    .apply = apply_report_attack,
    .list = list_report_attack,
    .forecast = forecast_report_attack,
};
