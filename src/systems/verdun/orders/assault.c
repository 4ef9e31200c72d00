/* The orders to assault (VH18), to call on von Zwehl (V11), and to make an end of assaults (V8). */
#include "systems/verdun/orders/orders.h"

ARGUMENTS(Attack, hex, with, count, flame);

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
    const Attack *attack = ARGS(Attack, command);
    Party force;

    for (int i = 0; i < attack->with; i++) {
        bool any = false;

        if (!verdun_gather(at, command->list[i], decider(at), verdun_may_assault, &force, why))
            return false;
        for (int j = 0; j < force.count; j++) {
            if (!verdun_can_strike(at, force.unit[j], attack->hex))
                continue;
            if (!verdun_in_party(party, force.unit[j]))
                enlist(party, force.unit[j]);
            any = true;
        }
        if (!any)
            return explain_no_attackers(at, attack->hex, command->list[i], why);
    }
    return true;
}

bool verdun_plan_attack(const Position *at, const Survey *survey, const Command *command,
                        Engagement *fight, Line *why)
{
    const Attack *attack = ARGS(Attack, command);
    Party *attackers = &fight->attackers;
    int hex = attack->hex;

    fight->terms = (Fight){.hex = hex,
                           .terrain = terrain_at(at, hex),
                           .flags = is_given(attack->flame) ? FIGHT_FLAME : 0};
    attackers->count = fight->defenders.count = 0;
    if (!holds_enemy(survey, decider(at), hex))
        return refuse(why, "There is no enemy in %s.", verdun_hex_name(at, hex));
    EACH_IN_HEX (i, survey, hex)
        enlist(&fight->defenders, i);

    if (attack->with > 0) {
        if (!named_attackers(at, command, attackers, why))
            return false;
    } else {
        verdun_all_who_can_strike(at, survey, hex, attackers);
        if (!is_given(attack->count))
            verdun_keep_within_first_day(at, attackers);
    }
    if (attackers->count == 0)
        return explain_no_attackers(at, hex, NONE, why);
    if (given_or(attack->count, 0) > attackers->count)
        return refuse(why, "Only %d can assault %s.", attackers->count, verdun_hex_name(at, hex));
    attackers->count = given_or(attack->count, attackers->count);
    return verdun_check_pledges(at, survey, hex, attackers, why) &&
           verdun_check_engagement(at, fight, why);
}

static bool plan(const Position *at, const Command *command, Engagement *fight, Line *why)
{
    Survey survey;

    verdun_survey(at, &survey);
    return verdun_plan_attack(at, &survey, command, fight, why);
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    Engagement fight;

    return plan(at, command, &fight, why);
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    Engagement fight;

    plan(&ruling->at, command, &fight, NULL);
    edit_ground(ruling, fight.terms.hex)->assaulted = true;
    EMIT(ruling, EVERYONE, "attack", "VH18",
         "The {side:side} assault {hex} with {count|battalion|battalions}"
         "{flame? and a flamethrower|}.",
         decider(&ruling->at), fight.terms.hex, fight.attackers.count,
         fight.terms.flags & FIGHT_FLAME);
    verdun_begin_fight(ruling, &fight);
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Engagement fight;

    if (!plan(at, command, &fight, NULL))
        return false;
    line_add(&forecast->title, "%s: ", verdun_hex_name(at, fight.terms.hex));
    line_add(&forecast->enemy, "%s", verdun_hex_name(at, fight.terms.hex));
    verdun_forecast_assault(at, &fight, forecast);
    return true;
}

static void offer_attack(Choices *choices, int hex, int count, bool flame)
{
    Command command = COMMAND(&VERDUN_ATTACK, hex);

    ARGS_IN(Attack, &command)->count = count;
    offer_command(choices, &command);
    ARGS_IN(Attack, &command)->flame = true;
    if (flame)
        offer_command(choices, &command);
}

/* All who can go; and the fewest who reach each column. */
static void list_attacks_on(const Position *at, const Survey *survey, int hex, Choices *choices)
{
    Assault assault = {.terrain = terrain_at(at, hex)};
    Engagement fight;
    Party *party = &fight.attackers;
    int last = NONE;

    fight.terms.flags = 0;
    verdun_all_who_can_strike(at, survey, hex, party);
    if (party->count == 0)
        return;
    verdun_keep_within_first_day(at, party);
    if (!verdun_check_engagement(at, &fight, NULL))
        return;

    bool flame = verdun_check_flame(at, NULL);
    int all = party->count;

    offer_attack(choices, hex, NONE, flame);
    EACH_IN_HEX (i, survey, hex)
        assault.defence += strength_of(at, unit_of(at, i));

    /* The party is cut short, and let out again a battalion at a time. */
    for (party->count = 1; party->count < all; party->count++) {
        assault.attack += strength_of(at, unit_of(at, party->unit[party->count - 1]));
        if (!verdun_check_pledges(at, survey, hex, party, NULL))
            continue;

        int odds = verdun_assault_odds(at, &assault).odds;

        if (odds > last)
            offer_attack(choices, hex, party->count, flame);
        last = odds;
    }
}

static void list_attack(const Position *at, int piece, Choices *choices)
{
    int side = decider(at);
    Survey survey;

    (void)piece;
    verdun_survey(at, &survey);
    EACH_HEX (hex, at)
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
    .args = {TARGET_ARG(Attack, hex, NAMED(&VERDUN_HEXES), "Assault which hex?", enemy_hex),
             [ARG(Attack, with)] = {WITH_WHOM}, [ARG(Attack, count)] = {COUNT_OF("battalions")},
             FLAG_ARG(Attack, flame, "Commit a flamethrower.", .also = FLAME_WORDS)},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .forecast = forecast_attack,
    .preview = verdun_preview_attack,
    .also = "assault, storm, counterattack, counter-attack, {with} attack, {with} assault, {with} "
            "storm, {with} "
            "counterattack",
    .small = TROOPS,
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
    PLAIN_VERB("zwehl"),
    .help = "Rolls, once on the first day, for von Zwehl to free more battalions to assault.",
    .check = check_zwehl,
    .apply = apply_zwehl,
    .also = "von zwehl, roll zwehl, roll von zwehl, roll for zwehl, roll for von zwehl",
    .small = "roll, press on",
};

/* VH3: the step stays open while a counterattacker has a target. On a real table, where that cannot
 * be seen, the prompt names such units instead. */
static bool check_end_assaults(const Position *at, const Command *command, Line *why)
{
    Survey survey;

    (void)command;
    if (decider(at) != FRENCH)
        return true;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!unit->pledged || unit->hex == NONE || unit->side != FRENCH)
            continue;
        verdun_survey(at, &survey);

        int hex = verdun_other_target(at, &survey, i, NONE);

        if (hex != NONE)
            return refuse(why, "%s moved to counterattack, and can assault %s (V8).",
                          verdun_name(at, i), verdun_hex_name(at, hex));
    }
    return true;
}

static void apply_end_assaults(Ruling *ruling, const Command *command)
{
    EACH_UNIT (i, &ruling->at)
        edit_unit(ruling, i)->pledged = edit_unit(ruling, i)->points = 0;
    EACH_HEX (hex, &ruling->at)
        edit_ground(ruling, hex)->assaulted = false;
    apply_finish(ruling, command);
}

const Verb VERDUN_END_ASSAULTS = {
    PLAIN_VERB("done"),
    .help = "Ends your assaults.",
    .check = check_end_assaults,
    .apply = apply_end_assaults,
    .preview = verdun_preview_end_assaults,
    .also = DONE_WORDS ", no assault, no attack, no counterattack",
    .small = STEP_WORDS ", assault, attack",
};
