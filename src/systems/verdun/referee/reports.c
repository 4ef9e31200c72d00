/* The whole game on a real table: the referee reports moves, fire and assaults. */
#include "core/grammar/grammar.h"
#include "systems/verdun/referee/referee.h"

#define NAMED_HEX(help) "hex", NAMED(&VERDUN_HEXES), ARG_OPTIONAL | ARG_YIELDS, NULL, help
#define SUBJECT(help) \
    "whom", NAMED(&VERDUN_FORCES), ARG_OPTIONAL | ARG_YIELDS, "by", help, verdun_own_force

/* ---- Movement. Only what changes the rosters or needs a roll has to be reported. */

ARGUMENTS(MoveReport, force, count, moved, retreating, counterattack, home, held, others, hex);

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

static bool pick_reported(const Position *at, const Command *command, Party *party, Line *why)
{
    const MoveReport *report = ARGS(MoveReport, command);
    bool moves = is_given(report->moved) || is_given(report->retreating);
    Ability *test = is_given(report->counterattack) ? may_counterattack
                    : is_given(report->home)        ? moves ? may_retire : needs_rest
                    : moves                         ? may_move_freely
                                                    : NULL;

    if (!verdun_gather(at, report->force, acting_side(at), test, party, why) ||
        !verdun_take(at, report->force, report->count, test, party, why))
        return false;
    for (int i = 0; i < report->others; i++)
        if (!verdun_gather_more(at, command->list[i], acting_side(at), test, party, why))
            return false;
    return true;
}

/* Refuses a line that tells of two things, since it could not be said who did which. */
static bool check_one_deed(const MoveReport *report, Line *why)
{
    int deeds = is_given(report->moved) + is_given(report->retreating) + is_given(report->home) +
                is_given(report->counterattack) + is_given(report->held);

    if (is_given(report->hex) && deeds == 0)
        return refuse(why, "Say whether it moved there, or is retreating there.");
    if (report->others > 0 && is_given(report->count))
        return refuse(why, "A count is of one formation. Put \";\" between the reports.");
    return deeds <= 1 || (report->others <= 0 && !is_given(report->held)) ||
           refuse(why,
                  "A report tells of one thing that all its units do. Put \";\" between reports.");
}

static bool check_report_move(const Position *at, const Command *command, Line *why)
{
    const MoveReport *report = ARGS(MoveReport, command);
    Party party;

    if (is_given(report->counterattack) && is_given(report->home))
        return refuse(why, "A unit cannot both counterattack and go to rest.");
    if (is_given(report->counterattack) && acting_side(at) != FRENCH)
        return refuse(why, "Only the French move to counterattack (V8).");
    return check_one_deed(report, why) && pick_reported(at, command, &party, why);
}

static void add_flags(const Command *command, Line *out)
{
    for (int i = 0, count = verb_arg_count(command->verb); i < count; i++)
        if (command->verb->args[i].type.kind == KIND_FLAG && is_given(command->arg[i]))
            line_add(out, ", %s", command->verb->args[i].name);
}

/* Everyone is named before the deed, or the others would seem to be its target. */
static void describe_report_move(const Position *at, const Command *command, Line *out)
{
    const MoveReport *report = ARGS(MoveReport, command);
    Party party;

    if (report->others <= 0 || !pick_reported(at, command, &party, NULL)) {
        command_describe(at, command, out);
        return;
    }
    line_add(out, "%s %s", command->verb->name, verdun_roll_call(at, &party).text);
    add_flags(command, out);
    if (is_given(report->hex))
        line_add(out, ", %s", verdun_hex_name(at, report->hex));
}

static void apply_report_move(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const MoveReport *report = ARGS(MoveReport, command);
    bool pledged = is_given(report->counterattack);
    bool moves = pledged || is_given(report->moved) || is_given(report->retreating);
    bool to_verdun = moves && is_given(report->hex) && terrain_at(at, report->hex) == CITY;
    bool tested =
        (is_given(report->retreating) || to_verdun) && !pledged && acting_side(at) == FRENCH;
    Party party, gone = {0};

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
        if (is_given(report->home))
            verdun_send_to_rest(ruling, party.unit[i]);
        else
            enlist(&gone, party.unit[i]);
    }
    if (gone.count == 0 || !listening(ruling))
        return;
    emit_text(ruling, EVERYONE, "move", pledged ? "V8" : NULL, "%s: %s.",
              verdun_party_name(at, &gone).text,
              pledged  ? "may move in any direction, and must then assault if possible"
              : tested ? "may make the retreat"
              : moves  ? "moved"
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
             FLAG_ARG(MoveReport, moved, "It moved.",
                      .also = "move, advance, march, displace, move up, go"),
             FLAG_ARG(MoveReport, retreating, "It wants to end nearer to Verdun.",
                      .also = "retreat, fall back, fell back, pull back, withdraw, retire, move "
                              "back, go back, move toward verdun, move to verdun, advance toward "
                              "verdun, advance on verdun, toward verdun, back"),
             FLAG_ARG(MoveReport, counterattack, "It moves in order to assault.",
                      .also = "counter-attack"),
             FLAG_ARG(MoveReport, home, "It is home, and leaves the table to rest.",
                      .also = "rest, go home, go to rest, leave, leave to rest"),
             NEW_FLAG(MoveReport, held, "It stayed where it was.",
                      "hold, stay, stay put, stand, stand fast, does not move, did not move"),
             [ARG(MoveReport,
                  others)] = {"others", NAMED(&VERDUN_FORCES), ARG_OPTIONAL | ARG_LIST | ARG_YIELDS,
                              .help = "Who else does the same?", .fits = verdun_own_force},
             [ARG(MoveReport, hex)] = {NAMED_HEX("To which hex?")}},
    .check = check_report_move,
    .apply = apply_report_move,
    .describe = describe_report_move,
    .pieces = unreported,
    .list = list_report_move,
    .small = TROOPS ", " GUNS ", verdun, want, forward, all",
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
    .flags = VERB_TACIT,
    .check = check_end_moves,
    .apply = apply_finish,
    .also = DONE_WORDS ", no move, no movement, all moved",
    .small = STEP_WORDS ", move, movement",
};

/* ---- Fire and assaults. One list names both sides' units, in any order. */

/* The arguments with which both reports begin. */
ARGUMENTS(Clash, units, terrain, count, by, hex);
ARGUMENTS(FireReport, units, terrain, count, by, hex, phosgene);
ARGUMENTS(AssaultReport, units, terrain, count, by, hex, flame, surrounded);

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

static int terrain_of(const Position *at, const Command *command)
{
    const Clash *clash = ARGS(Clash, command);

    return given_or(clash->terrain, is_given(clash->hex) ? terrain_at(at, clash->hex) : CLEAR);
}

static int suggest_terrain(const Position *at, const Command *command, int arg)
{
    bool known = arg == ARG(Clash, terrain) && is_given(ARGS(Clash, command)->hex);

    return known ? terrain_of(at, command) : NONE;
}

/* A sentence's subject must be the side that acts, or the report would be turned round. */
static bool check_clash(const Position *at, const Command *command, Line *why)
{
    const Clash *clash = ARGS(Clash, command);
    int side = acting_side(at);

    if (is_given(clash->by) && verdun_force_side(at, clash->by) != side)
        return refuse(why, "%s is %s, and this step is for the %s.", verdun_name(at, clash->by),
                      verdun_nationality(enemy_of(side)), side_title(at->world, side));
    return !is_given(clash->hex) || terrain_at(at, clash->hex) == terrain_of(at, command) ||
           refuse(why, "The map has %s as %s. If yours differs, leave the hex out.",
                  verdun_hex_name(at, clash->hex),
                  domain_id(at->world, &VERDUN_TERRAINS, terrain_at(at, clash->hex)));
}

/* Splits the list into the acting side's units that pass the test, and the enemy's. */
static bool sort_out(const Position *at, const Command *command, Ability *test, Party *own,
                     Party *enemy, Line *why)
{
    const Clash *clash = ARGS(Clash, command);
    int side = acting_side(at);
    int last_own = NONE, before_last = 0;

    own->count = enemy->count = 0;
    if (!check_clash(at, command, why))
        return false;
    for (int i = is_given(clash->by) ? -1 : 0; i < clash->units; i++) {
        int force = i < 0 ? clash->by : command->list[i];
        bool ours = verdun_force_side(at, force) == side;

        if (ours) {
            last_own = force;
            before_last = own->count;
        }
        if (!(ours ? verdun_gather_more(at, force, side, test, own, why)
                   : verdun_gather_more(at, force, enemy_of(side), NULL, enemy, why)))
            return false;
    }
    if (own->count == 0 || enemy->count == 0)
        return refuse(why, "Name the %s units too.",
                      verdun_nationality(own->count == 0 ? side : enemy_of(side)));
    if (is_given(clash->count) && clash->count <= before_last)
        return refuse(
            why,
            "A count is of all who take part, so %d would leave out %s. Name each unit of "
            "one formation, then the other formation, and give the total.",
            clash->count, verdun_name(at, last_own));
    return verdun_check_one_hex(at, enemy, why) &&
           verdun_take(at, last_own, clash->count, test, own, why);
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

/* Each side's units apart, in whatever order they were typed. */
static void describe_clash(const Position *at, const Command *command, const Party *own,
                           const Party *enemy, Line *out)
{
    line_add(out, "%s by %s on %s", command->verb->name, verdun_party_name(at, own).text,
             verdun_roll_call(at, enemy).text);
    if (is_given(ARGS(Clash, command)->terrain) || is_given(ARGS(Clash, command)->hex))
        line_add(out, ", %s", domain_id(at->world, &VERDUN_TERRAINS, terrain_of(at, command)));
    add_flags(command, out);
}

static void describe_report_fire(const Position *at, const Command *command, Line *out)
{
    Party guns, targets;

    if (plan_fire(at, command, &guns, &targets, NULL))
        describe_clash(at, command, &guns, &targets, out);
}

static void apply_report_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const FireReport *report = ARGS(FireReport, command);
    Firing firing = at_step(at, STEP_COUNTER_BATTERY) ? REPLIED : BOMBARDED;
    int side = acting_side(at);
    Party guns, targets, on_target = {0};

    plan_fire(at, command, &guns, &targets, NULL);
    if (listening(ruling))
        emit_text(ruling, EVERYONE, "order", "VH16", "Fire by %s, on %s.",
                  verdun_roll_call(at, &guns).text, verdun_roll_call(at, &targets).text);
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
             verdun_factors_in_air(at, &on_target), verdun_shells_left(at, side));
    verdun_land(ruling, &on_target, &targets, terrain_of(at, command));
}

static bool forecast_report_fire(const Position *at, const Command *command, Forecast *forecast)
{
    const FireReport *report = ARGS(FireReport, command);
    Party guns, targets;

    if (!plan_fire(at, command, &guns, &targets, NULL))
        return false;
    verdun_forecast_fire(at, verdun_firepower(at, &guns), terrain_of(at, command),
                         is_given(report->phosgene), forecast);
    return true;
}

/* "heavy guns" are the firing side's own. */
static bool is_no_enemy_artillery(const Position *at, int force)
{
    return verdun_force_unit(at, force) != NONE ||
           verdun_first(at, force, enemy_of(acting_side(at)), verdun_may_fire, NULL) == NONE;
}

const Verb VERDUN_REPORT_FIRE = {
    .name = "fire",
    .help = "Reports all the fire on one hex: the guns, and every unit in the hex. Say fort or "
            "verdun if it is one. A count takes that many of the guns named.",
    .example = "fire heavy count 3 72nd-1 72nd-2",
    .flags = VERB_REFEREE | VERB_IMPLIED | VERB_REPORT,
    .args = {[ARG(FireReport, units)] = {"units", NAMED(&VERDUN_FORCES), ARG_LIST,
                                         .help = "Which guns, on which units?",
                                         .fits = is_no_enemy_artillery},
             OPTIONAL_ARG(FireReport, terrain, NAMED(&VERDUN_TERRAINS), "In what terrain?"),
             [ARG(FireReport, count)] = {COUNT_OF("batteries")},
             [ARG(FireReport, by)] = {SUBJECT("Who fires?")},
             [ARG(FireReport, hex)] = {NAMED_HEX("On which hex?")},
             FLAG_ARG(FireReport, phosgene, "The battery fires gas.", .also = GAS_WORDS)},
    .check = check_report_fire,
    .apply = apply_report_fire,
    .describe = describe_report_fire,
    .list = list_clashes,
    .forecast = forecast_report_fire,
    .also =
        "{whom} fire, {whom} reply, {whom} replies, {whom} shell, {whom} bombard, {whom} open "
        "fire, {whom} return fire, {whom} "
        "gas = phosgene, {whom} gasses = phosgene, {whom} against, {whom} vs, {units} shelled by "
        "{whom}, {units} is shelled by {whom}, shell, bombard, counter-battery, gas = phosgene",
    .small = GUNS ", from",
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

static void describe_report_attack(const Position *at, const Command *command, Line *out)
{
    Engagement fight;

    if (plan_attack(at, command, &fight, NULL))
        describe_clash(at, command, &fight.attackers, &fight.defenders, out);
}

static void apply_report_attack(Ruling *ruling, const Command *command)
{
    Engagement fight;

    plan_attack(&ruling->at, command, &fight, NULL);
    if (listening(ruling))
        emit_text(ruling, EVERYONE, "attack", "VH18", "Assault by %s. Defending: %s.",
                  verdun_roll_call(&ruling->at, &fight.attackers).text,
                  verdun_roll_call(&ruling->at, &fight.defenders).text);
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
             [ARG(AssaultReport, by)] = {SUBJECT("Who assaults?")},
             [ARG(AssaultReport, hex)] = {NAMED_HEX("Which hex?")},
             FLAG_ARG(AssaultReport, flame, "A flamethrower is committed.", .also = FLAME_WORDS),
             FLAG_ARG(AssaultReport, surrounded, "The defenders are surrounded.",
                      .also = "encircled, cut off")},
    .check = check_report_attack,
    .apply = apply_report_attack,
    .describe = describe_report_attack,
    .list = list_clashes,
    .suggest = suggest_terrain,
    .forecast = forecast_report_attack,
    .also = "{whom} attack, {whom} assault, {whom} storm, {whom} overrun, {whom} charge, {whom} "
            "counterattack, {whom} "
            "counter-attack, {whom} against, {whom} vs, {units} attacked by {whom}, {units} "
            "assaulted by {whom}, {units} is attacked by {whom}, {units} is assaulted by {whom}, "
            "assault, storm, counterattack, counter-attack",
    .small = TROOPS ", from",
};
