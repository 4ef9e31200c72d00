/* G13, G14: the night. */
#include "systems/battles/rules/rules.h"

static bool may_be_made_good(const Position *at, int unit)
{
    return battalion_at(at, unit)->arrived && battles_members(at, unit, true).count > 0;
}

/* What comes back of a battalion that was wiped out is in reserve, but has had no help from that.
 */
static void replace_losses(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    const Charts *charts = &rules_of(at)->charts;
    Stands lost = battles_members(at, unit, true);
    bool reserve = battles_in_reserve(at, unit);
    Roller roller = roller_for(at, unit);

    if (battalion_at(at, unit)->isolated) {
        EMIT(ruling, witnesses(at, unit), "replace", "G14",
             "{unit} is isolated, and gets no replacements.", unit);
        return;
    }

    bool wiped_out = !battalion_at(at, unit)->arms;
    bool c_ops = body_at(at, unit)->placed &&
                 battles_staff_within(ruling, unit, ARM_C_OPS, charts->figures.c_ops_range);
    int supply = battles_supply_grade(at, side_of(at, unit));
    int number = battles_replacement_number(charts, supply, reserve, c_ops);
    int recovered = battles_roll_replacements(ruling, roller, number, lost.count);

    table_read(ruling, charts->replacement, supply, 0);
    for (int i = 0; i < recovered; i++)
        stand_in(ruling, lost.unit[i])->lost = false;
    battles_settle(ruling, unit);
    EMIT(ruling, EVERYONE, "replace", "G14",
         "{unit} gets back {recovered} of {lost|lost stand|lost stands}.", unit, recovered,
         lost.count);
    if (wiped_out && recovered > 0)
        EMIT(ruling, EVERYONE, "reserve", "GH11", "{unit} forms again, in reserve.", unit);
}

static void replace_all(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Bodies wanting = {0};

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && body_at(at, unit)->placed && may_be_made_good(at, unit))
            wanting.unit[wanting.count++] = unit;
    battles_trace_supply(ruling, side, &wanting);
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && may_be_made_good(at, unit))
            replace_losses(ruling, unit);
}

void battles_run_nightfall(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);

    (void)step;
    battle_in(ruling)->hour = rules->hours + 1;
    battles_cease_fire(ruling);
    battles_ask_holders(ruling);
    if (battle_at(at)->day >= rules->days) {
        battles_judge(ruling);
        return;
    }
    EMIT(ruling, EVERYONE, "night", "G13",
         "Night falls on day {day}. Activation lapses, suppression clears, and detached stands "
         "return.",
         battle_at(at)->day);
    EACH_STAND (unit, at) {
        stand_in(ruling, unit)->suppressed = false;
        if (stand_at(at, unit)->apart)
            battles_rejoin(ruling, unit);
    }
    battle_in(ruling)->detached = false;
    EACH_BATTALION (unit, at) {
        Battalion *battalion = battalion_in(ruling, unit);

        battalion->activated = battalion->isolated = false;
        battalion->actions = battalion->owed = 0;
        battalion->deployed |= body_at(at, unit)->placed;
        if (body_at(at, unit)->placed && battles_has_arm(at, unit, ARM_C_OPS))
            battles_bring_up_fup(ruling, unit);
    }
    for (int side = 0; side < SIDES; side++)
        replace_all(ruling, side);
    battles_refresh(ruling, 0);
    SCHEDULE(ruling, {STEP_NIGHT, rules->attacker}, {STEP_NIGHT, enemy_of(rules->attacker)},
             {STEP_RESUPPLY}, {STEP_DAYBREAK});
}

void battles_run_resupply(Ruling *ruling, const Step *step)
{
    (void)step;
    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];
        int rounds = clamp_int(army->ceiling - army->rounds, 0, army->resupply);

        army->rounds += rounds;
        if (rounds > 0)
            EMIT(ruling, EVERYONE, "resupply", "G13",
                 "The guns of the {side:side} get {rounds|round|rounds}, "
                 "making {stock}.",
                 side, rounds, army->rounds);
    }
}

static bool check_reserve(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[0];

    if (!battles_check_own(at, unit, why))
        return false;
    if (!is_battalion(at, unit))
        return refuse(why, "Name a battalion. Its attachments go with it.");
    if (battles_has_arm(at, unit, ARM_FUP))
        return refuse(why, "The FUP goes where C Ops goes (G5).");
    return body_at(at, unit)->placed || refuse(why, "%s is not on the table.", title_of(at, unit));
}

static void apply_reserve(Ruling *ruling, const Command *command)
{
    int unit = command->arg[0];
    Stands stands = battles_stands(&ruling->at, unit);

    /* Having re-formed first is no bar to `attach`. */
    EACH (stand, stands)
        stand_in(ruling, stand)->spent = false;
    EMIT(ruling, witnesses(&ruling->at, unit), "reserve", "G13",
         "{unit} leaves the table, for the reserve.", unit);
    battles_take_off(ruling, unit);
}

static void list_reserve(const Position *at, int unit, Choices *choices)
{
    Command command = COMMAND(&BATTLES_RESERVE, unit);

    if (check_reserve(at, &command, NULL))
        offer_command(choices, &command);
}

const Verb BATTLES_RESERVE = {
    "reserve",
    "Takes a battalion off the table. It is hidden again, may come back from dawn on, and is made "
    "good more surely if it stays there until the next night.",
    "reserve 10th",
    0,
    {{"unit", NAMED(&BATTLES_UNIT), ARG_PIECE, NULL, "Which battalion?", battles_fits_own_body}},
    check_reserve,
    apply_reserve,
    battles_ready_bodies,
    list_reserve,
};

static bool check_attach(const Position *at, const Command *command, Line *why)
{
    int stand = command->arg[0];
    int to = command->arg[1];

    if (!battles_check_own(at, stand, why) || !battles_check_own(at, to, why))
        return false;
    if (!is_stand(at, stand) || is_infantry(stand_at(at, stand)) || battles_is_post(at, stand) ||
        !is_battalion(at, to))
        return refuse(why, "Name a stand of armour or a support, and then a battalion (G13).");

    int from = parent_of(at, stand);

    if (from == to)
        return refuse(why, "%s is with %s already.", title_of(at, stand), title_of(at, to));
    if (battalion_at(at, from)->group == NONE ||
        battalion_at(at, from)->group != battalion_at(at, to)->group)
        return refuse(why, "Stands pass only between battalions of one battlegroup (G13).");
    if (!battles_in_reserve(at, from) || !battles_in_reserve(at, to))
        return refuse(why, "Both battalions must be in reserve (G13).");
    if (stand_at(at, stand)->spent)
        return refuse(why, "%s has been moved once tonight.", title_of(at, stand));
    return battles_members(at, to, false).count + battles_members(at, to, true).count <
               STANDS_LIMIT ||
           refuse(why, "A battalion has at most %d stands.", STANDS_LIMIT);
}

static void apply_attach(Ruling *ruling, const Command *command)
{
    int stand = command->arg[0];
    int from = parent_of(&ruling->at, stand);

    stand_in(ruling, stand)->battalion = command->arg[1];
    stand_in(ruling, stand)->spent = true;
    battles_regroup(ruling, from);
    battles_regroup(ruling, command->arg[1]);
    EMIT(ruling, only(own_side(&ruling->at)), "attach", "G13", "{unit} is attached to {to:unit}.",
         stand, command->arg[1]);
}

static void list_attach(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_BATTALION (to, at) {
        const Entry *entry = &rules_of(at)->entries[to];

        if (side_of(at, to) != decider(at) || !battles_in_reserve(at, to))
            continue;
        for (int stand = entry->first_stand; stand < entry->last_stand; stand++) {
            Command command = COMMAND(&BATTLES_ATTACH, stand, to);

            if (check_attach(at, &command, NULL))
                offer_command(choices, &command);
        }
    }
}

const Verb BATTLES_ATTACH = {
    "attach",
    "Passes armour or a support to another battalion of its battlegroup, both being in reserve.",
    "attach 11th-d to 10th",
    0,
    {{"unit", NAMED(&BATTLES_UNIT), 0, NULL, "Which stand?"},
     {"to", NAMED(&BATTLES_UNIT), 0, NULL, "To which battalion?", battles_fits_own_body}},
    check_attach,
    apply_attach,
    .list = list_attach,
};
