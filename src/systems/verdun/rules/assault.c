/* Declaring assaults (VH18), within the first day's limit (V11) and the French pledge (V8). */
#include "systems/verdun/rules/rules.h"

bool verdun_may_assault(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    if (good_infantry(unit) && !unit->fought)
        return true;
    if (!why)
        return false;
    return refuse(why, "%s %s.", verdun_name(at, index),
                  unit->arm != BATTALION ? "is artillery, and never assaults (VH11)"
                  : unit->demoralized    ? "is demoralized, and cannot assault (VH14)"
                                         : "has already assaulted this turn (VH18)");
}

/* VH7: a battalion counts once, however often it attacks. */
static bool has_assaulted(const Unit *unit)
{
    return unit->fought || unit->routs > 0;
}

int verdun_assaults_left(const Position *at, int side)
{
    if (side != GERMAN || at->state->turn != 1 || !in_use(at, USE_FIRST_DAY))
        return UNITS_LIMIT;

    int left = verdun_first_day_limit(at, battle_of(at)->zwehl == ZWEHL_AGREED) -
               battle_of(at)->assaulting;

    EACH_UNIT (i, at)
        left -= unit_of(at, i)->side == GERMAN && has_assaulted(unit_of(at, i));
    return max_int(left, 0);
}

int verdun_fresh_attackers(const Position *at, const Party *attackers)
{
    int fresh = 0;

    for (int i = 0; i < attackers->count; i++)
        fresh += !has_assaulted(unit_of(at, attackers->unit[i]));
    return fresh;
}

bool verdun_check_first_day(const Position *at, int battalions, Line *why)
{
    int left = verdun_assaults_left(at, acting_side(at));

    return battalions <= left ||
           refuse(why, "Only %d more may assault on the first day, not %d (V11).%s", left,
                  battalions,
                  battle_of(at)->zwehl == ZWEHL_UNASKED ? " \"zwehl\" rolls for more." : "");
}

bool verdun_check_flame(const Position *at, Line *why)
{
    if (acting_side(at) != GERMAN)
        return refuse(why, "Only the Germans have flamethrowers (VH18).");
    return variants_only(at) || battle_of(at)->flames_used < figures_of(at)->flamethrowers ||
           refuse(why, "Every flamethrower has been used this turn (VH18).");
}

/* A hex is assaulted once a turn, except by battalions that are following up a rout. */
static bool can_strike(const Position *at, int unit, int hex)
{
    return verdun_may_assault(at, unit, NULL) &&
           distances_from(at, hex)[unit_of(at, unit)->hex] == 1 &&
           (!ground_of(at, hex)->assaulted || unit_of(at, unit)->routs > 0);
}

/* When only some go, those go first who must, or have nowhere else to attack, or are strongest. */
static int reluctance(const Position *at, const Survey *survey, const Unit *unit)
{
    return 1000 * (!unit->pledged && unit->routs == 0) +
           100 * verdun_enemy_neighbours(at, survey, unit->side, unit->hex) +
           50 * (unit->mark != NONE) - strength_of(at, unit);
}

static void sort_attackers(const Position *at, const Survey *survey, Party *party)
{
    int keys[UNITS_LIMIT];

    for (int i = 0; i < party->count; i++) {
        int unit = party->unit[i];
        int key = reluctance(at, survey, unit_of(at, unit));
        int place = i;

        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            party->unit[place] = party->unit[place - 1];
        }
        keys[place] = key;
        party->unit[place] = unit;
    }
}

static void all_who_can_strike(const Position *at, const Survey *survey, int side, int hex,
                               Party *party)
{
    party->count = 0;
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int from = rules_of(at)->grid.neighbours[hex][direction];

        if (from == NONE || survey->hex[from].side != side)
            continue;
        EACH_IN_HEX (i, survey, from)
            if (can_strike(at, i, hex))
                party->unit[party->count++] = i;
    }
    sort_attackers(at, survey, party);
}

static void keep_within_first_day(const Position *at, int side, Party *party)
{
    int left = verdun_assaults_left(at, side);
    int kept = 0;

    for (int i = 0; i < party->count; i++)
        if (has_assaulted(unit_of(at, party->unit[i])) || left-- > 0)
            party->unit[kept++] = party->unit[i];

    /* With nobody left, the party stays as it is, to be refused for the right reason. */
    party->count = kept > 0 ? kept : party->count;
}

static bool explain_no_attackers(const Position *at, int hex, int force, Line *why)
{
    if (ground_of(at, hex)->assaulted)
        return refuse(why, "%s has been assaulted this turn. Only a rout allows another (VH18).",
                      verdun_hex_name(at, hex));
    if (force != NONE)
        return refuse(why, "%s is not next to %s.", verdun_name(at, force),
                      verdun_hex_name(at, hex));
    return refuse(why, "No battalion next to %s is able to assault.", verdun_hex_name(at, hex));
}

static bool named_attackers(const Position *at, const Command *command, Party *party, Line *why)
{
    int hex = command->arg[ATTACK_HEX];
    bool named[UNITS_LIMIT] = {0};
    Party force;

    party->count = 0;
    for (int i = 0; i < command->arg[ATTACK_WITH]; i++) {
        bool any = false;

        force.count = 0;
        if (!verdun_gather(at, command->list[i], decider(at), verdun_may_assault, &force, why))
            return false;
        for (int j = 0; j < force.count; j++) {
            int unit = force.unit[j];

            if (!can_strike(at, unit, hex))
                continue;
            if (!named[unit])
                party->unit[party->count++] = unit;
            any = named[unit] = true;
        }
        if (!any)
            return explain_no_attackers(at, hex, command->list[i], why);
    }
    return true;
}

/* An enemy hex that the unit could assault, other than this one; or NONE. */
static int other_target(const Position *at, const Survey *survey, int index, int except)
{
    const Unit *unit = unit_of(at, index);

    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int hex = rules_of(at)->grid.neighbours[unit->hex][direction];

        if (hex != except && holds_enemy(survey, unit->side, hex) && can_strike(at, index, hex))
            return hex;
    }
    return NONE;
}

/* V8, VH3: a hex is assaulted once, so a counterattacker who has no other cannot be left out. */
static bool check_pledges(const Position *at, const Survey *survey, int hex, const Party *attackers,
                          Line *why)
{
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int from = rules_of(at)->grid.neighbours[hex][direction];

        if (from == NONE || survey->hex[from].side != FRENCH || decider(at) != FRENCH)
            continue;
        EACH_IN_HEX (i, survey, from)
            if (unit_of(at, i)->pledged && can_strike(at, i, hex) &&
                !verdun_in_party(attackers, i) && other_target(at, survey, i, hex) == NONE)
                return refuse(why,
                              "%s moved to counterattack and has no other hex to assault, so it "
                              "must join in (V8).",
                              verdun_name(at, i));
    }
    return true;
}

bool verdun_plan_attack(const Position *at, const Survey *survey, const Command *command,
                        Party *attackers, Party *defenders, Line *why)
{
    int side = decider(at);
    int hex = command->arg[ATTACK_HEX];

    attackers->count = defenders->count = 0;
    if (!holds_enemy(survey, side, hex))
        return refuse(why, "There is no enemy in %s.", verdun_hex_name(at, hex));
    EACH_IN_HEX (i, survey, hex)
        defenders->unit[defenders->count++] = i;

    if (command->arg[ATTACK_WITH] > 0) {
        if (!named_attackers(at, command, attackers, why))
            return false;
    } else {
        all_who_can_strike(at, survey, side, hex, attackers);
        if (!given(command, ATTACK_COUNT))
            keep_within_first_day(at, side, attackers);
    }
    if (attackers->count == 0)
        return explain_no_attackers(at, hex, NONE, why);
    if (arg_or(command, ATTACK_COUNT, 0) > attackers->count)
        return refuse(why, "Only %d can assault %s.", attackers->count, verdun_hex_name(at, hex));
    attackers->count = arg_or(command, ATTACK_COUNT, attackers->count);
    return check_pledges(at, survey, hex, attackers, why) &&
           verdun_check_first_day(at, verdun_fresh_attackers(at, attackers), why) &&
           (!given(command, ATTACK_FLAME) || verdun_check_flame(at, why));
}

static bool plan(const Position *at, const Command *command, Party *attackers, Party *defenders,
                 Line *why)
{
    Survey survey;

    verdun_survey(at, &survey);
    return verdun_plan_attack(at, &survey, command, attackers, defenders, why);
}

bool verdun_has_target(const Position *at, int unit, Line *why)
{
    Survey survey;

    if (!verdun_may_assault(at, unit, why))
        return false;
    if (refereeing(at))
        return true;
    verdun_survey(at, &survey);
    return other_target(at, &survey, unit, NONE) != NONE ||
           refuse(why, "%s has no hex to assault.", verdun_name(at, unit));
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    Party attackers, defenders;

    return plan(at, command, &attackers, &defenders, why);
}

static int flags_of(const Command *command)
{
    return given(command, ATTACK_FLAME) ? FIGHT_FLAME : 0;
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    int hex = command->arg[ATTACK_HEX];
    Party attackers, defenders;

    plan(&ruling->at, command, &attackers, &defenders, NULL);
    edit_ground(ruling, hex)->assaulted = true;
    EMIT(ruling, EVERYONE, "attack", "VH18",
         "The {side:side} assault {hex} with {count|battalion|battalions}"
         "{flame? and a flamethrower|}.",
         decider(&ruling->at), hex, attackers.count, given(command, ATTACK_FLAME));
    verdun_begin_fight(ruling, &attackers, &defenders, hex, terrain_at(&ruling->at, hex),
                       flags_of(command));
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    int hex = command->arg[ATTACK_HEX];
    Party attackers, defenders;

    if (!plan(at, command, &attackers, &defenders, NULL))
        return false;

    Assault assault =
        verdun_size_up(at, &attackers, &defenders, hex, terrain_at(at, hex), flags_of(command));

    line_add(&forecast->title, "%s: ", verdun_hex_name(at, hex));
    verdun_forecast_assault(at, &assault, forecast);
    return true;
}

static void offer_attack(Choices *choices, int hex, int count, bool flame)
{
    OFFER(choices, hex, NONE, count);
    if (flame)
        OFFER(choices, hex, NONE, count, 1);
}

/* All who can go; and the fewest who reach each column. */
static void list_attacks_on(const Position *at, const Survey *survey, int hex, Choices *choices)
{
    int side = decider(at);
    Assault assault = {.terrain = terrain_at(at, hex)};
    int last = NONE;
    Party party;

    all_who_can_strike(at, survey, side, hex, &party);
    if (party.count == 0)
        return;
    keep_within_first_day(at, side, &party);
    if (!verdun_check_first_day(at, verdun_fresh_attackers(at, &party), NULL))
        return;

    bool flame = verdun_check_flame(at, NULL);

    offer_attack(choices, hex, NONE, flame);
    EACH_IN_HEX (i, survey, hex)
        assault.defence += strength_of(at, unit_of(at, i));

    /* The party is cut short, and let out again a battalion at a time. */
    int all = party.count;

    for (party.count = 1; party.count < all; party.count++) {
        assault.attack += strength_of(at, unit_of(at, party.unit[party.count - 1]));
        if (!check_pledges(at, survey, hex, &party, NULL))
            continue;

        int odds = verdun_assault_odds(at, &assault).odds;

        if (odds > last)
            offer_attack(choices, hex, party.count, flame);
        last = odds;
    }
}

static void list_attack(const Position *at, int piece, Choices *choices)
{
    int side = decider(at);
    Survey survey;

    (void)piece;
    verdun_survey(at, &survey);
    for (int hex = 0; hex < rules_of(at)->grid.count; hex++)
        if (holds_enemy(&survey, side, hex) && enemy_controls(&survey, enemy_of(side), hex))
            list_attacks_on(at, &survey, hex, choices);
}

static bool enemy_hex(const Position *at, int hex)
{
    return verdun_force_side(at, verdun_hex_force(at, hex)) == enemy_of(acting_side(at));
}

const Verb VERDUN_ATTACK = {
    .name = "attack",
    .help = "Assaults a hex at once, with every battalion next to it that can, or with the units, "
            "stacks or formations that you name. A count sends only that many.",
    .example = "attack d3 with d2 e2 flame",
    .flags = VERB_PLAY,
    .args = {{"hex", NAMED(&VERDUN_HEXES), ARG_TARGET, NULL, "Assault which hex?", enemy_hex},
             {"with", NAMED(&VERDUN_FORCES), ARG_OPTIONAL | ARG_LIST, "with", "With whom?",
              verdun_own_force},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many battalions?"},
             {"flame", FLAG, .help = "Commit a flamethrower."}},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .forecast = forecast_attack,
};

static bool check_zwehl(const Position *at, const Command *command, Line *why)
{
    (void)command;
    if (verdun_assaults_left(at, acting_side(at)) == UNITS_LIMIT)
        return refuse(why, "Von Zwehl matters only to the German limit on the first day (V11).");
    return battle_of(at)->zwehl == ZWEHL_UNASKED ||
           refuse(why, "Von Zwehl has been rolled for already (V11).");
}

static void apply_zwehl(Ruling *ruling, const Command *command)
{
    bool agreed = verdun_roll_zwehl(ruling);

    (void)command;
    edit_battle(ruling)->zwehl = agreed ? ZWEHL_AGREED : ZWEHL_REFUSED;
    EMIT(ruling, EVERYONE, "zwehl", "V11",
         "Von Zwehl {agreed?presses on|keeps to his orders}: {limit} battalions may assault today.",
         agreed, verdun_first_day_limit(&ruling->at, agreed));
}

const Verb VERDUN_ZWEHL = {
    .name = "zwehl",
    .help = "Rolls, once on the first day, for von Zwehl to free more battalions to assault.",
    .example = "zwehl",
    .check = check_zwehl,
    .apply = apply_zwehl,
    .list = list_plain,
};

/* VH3: the step stays open while a counterattacker has a target. On a real table, where that cannot
 * be seen, the prompt names such units instead. */
static bool check_end_assaults(const Position *at, const Command *command, Line *why)
{
    Survey survey;

    (void)command;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!unit->pledged || unit->hex == NONE || unit->side != FRENCH || decider(at) != FRENCH)
            continue;
        verdun_survey(at, &survey);

        int hex = other_target(at, &survey, i, NONE);

        if (hex != NONE)
            return refuse(why, "%s moved to counterattack, and can assault %s (V8).",
                          verdun_name(at, i), verdun_hex_name(at, hex));
    }
    return true;
}

static void apply_end_assaults(Ruling *ruling, const Command *command)
{
    (void)command;
    EACH_UNIT (i, &ruling->at)
        edit_unit(ruling, i)->pledged = edit_unit(ruling, i)->points = 0;
    for (int hex = 0; hex < rules_of(&ruling->at)->grid.count; hex++)
        edit_ground(ruling, hex)->assaulted = false;
    finish_step(ruling);
}

const Verb VERDUN_END_ASSAULTS = {
    .name = "done",
    .help = "Ends your assaults.",
    .example = "done",
    .check = check_end_assaults,
    .apply = apply_end_assaults,
    .list = list_plain,
};

void verdun_prompt_assault(const Position *at, const Step *step, Line *out)
{
    int side = acting_side(at);
    Party pledged = {0}, through = {0};

    (void)step;
    EACH_UNIT (i, at) {
        if (unit_of(at, i)->pledged && verdun_may_assault(at, i, NULL))
            pledged.unit[pledged.count++] = i;
        if (unit_of(at, i)->points > 0)
            through.unit[through.count++] = i;
    }
    if (refereeing(at))
        line_add(out,
                 "Report the %s assaults, a line for each: the attackers, the defenders and their "
                 "terrain.",
                 side == GERMAN ? "German" : "French");
    else
        line_add(out, "Assault one hex at a time; \"odds attack HEX\" shows the risk.");
    if (verdun_assaults_left(at, side) < UNITS_LIMIT)
        line_add(out, " %d more battalion%s may assault today%s.", verdun_assaults_left(at, side),
                 verdun_assaults_left(at, side) == 1 ? "" : "s",
                 battle_of(at)->zwehl == ZWEHL_UNASKED ? "; \"zwehl\" rolls for more" : "");
    if (verdun_check_flame(at, NULL))
        line_add(out, " Flamethrowers ready: %d.",
                 figures_of(at)->flamethrowers - battle_of(at)->flames_used);
    if (side == FRENCH && verdun_counterattacks_due(at) > 0)
        line_add(out, " Counterattacks still due: %d.", verdun_counterattacks_due(at));
    if (pledged.count > 0) {
        line_add(out, " ");
        verdun_add_party(at, &pledged, out);
        line_add(out, " moved to counterattack, and must assault if possible.");
    }
    if (through.count > 0 && !refereeing(at)) {
        line_add(out, " ");
        verdun_add_party(at, &through, out);
        line_add(out, " may move after the rout.");
    }
}
