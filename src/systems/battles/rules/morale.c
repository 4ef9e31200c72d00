/* G29, G30: rallying stands, and testing battalions. */
#include "systems/battles/rules/facts.h"

/* The rally number of a stand that is not itself suppressed. */
static int rally_number(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;
    const Battalion *battalion = parent_at(at, body);
    Stands members = battles_members(at, parent_of(at, body), false);
    Cover cover = battles_cover(ruling, body);
    bool hq = battles_staff_within(ruling, body, ARM_HQ, figures_of(at)->rally_hq_range);

    return battles_rally_number(charts_of(at), battalion->morale, cover, hq,
                                battles_suppressed(at, &members) + battalion->fallen);
}

static Stands those(const Position *at, int unit, bool suppressed, bool spent_too)
{
    Stands some = {0};

    EACH_STAND_OF (stand, at, unit)
        if (stand_at(at, stand)->suppressed == suppressed &&
            (spent_too || !stand_at(at, stand)->spent))
            some.unit[some.count++] = stand;
    return some;
}

void battles_rally(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    Stands shaken = those(at, unit, true, false);
    int number = rally_number(ruling, body_of(at, unit)) + 1;
    int failed = battles_roll_rally(ruling, roller_for(at, unit), number, shaken.count);

    for (int i = 0; i < shaken.count; i++) {
        stand_in(ruling, shaken.unit[i])->suppressed = i >= shaken.count - failed;
        EMIT(ruling, witnesses(at, unit), "rally", "G29",
             "{unit} {failed?stays suppressed|rallies}.", shaken.unit[i],
             stand_at(at, shaken.unit[i])->suppressed);
    }
}

/* GH9: the numbers are fixed before any die, and failures fall on the foremost stands. */
void battles_rally_beaten(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;
    Stands steady = those(at, body, false, true);
    Stands shaken = those(at, body, true, true);
    int number = rally_number(ruling, body);
    int suppressed =
        steady.count ? battles_roll_rally(ruling, roller_for(at, body), number, steady.count) : 0;
    int dead = shaken.count
                   ? battles_roll_rally(ruling, roller_for(at, body), number + 1, shaken.count)
                   : 0;

    for (int i = 0; i < suppressed; i++) {
        battles_suppress(ruling, steady.unit[i]);
        EMIT(ruling, EVERYONE, "suppress", "G29", "{unit} fails to rally, and is suppressed.",
             steady.unit[i]);
    }
    for (int i = 0; i < dead; i++) {
        EMIT(ruling, EVERYONE, "kill", "G29", "{unit} was suppressed, fails to rally, and is lost.",
             shaken.unit[i]);
        battles_kill(ruling, shaken.unit[i]);
    }
}

static void give_ground(Ruling *ruling, int body)
{
    body_in(ruling, body)->goal = NONE;
    deeds_of(&ruling->at)->give_ground(ruling, body);
}

static void test_battalion(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    const Charts *charts = charts_of(at);
    Battalion *battalion = battalion_in(ruling, unit);
    Stands members = battles_members(at, unit, false);
    Nerve nerve = {battalion->dawn, battles_suppressed(at, &members), battalion->fallen,
                   .weather = battle_at(at)->weather};

    /* The table is consulted only while the answer could matter. */
    if (battles_morale_chance(charts, &nerve) < D100)
        nerve.cover = (int)battles_cover(ruling, unit);
    if (battles_morale_chance(charts, &nerve) < D100)
        nerve.c_ops = battles_staff_within(ruling, unit, ARM_C_OPS, charts->figures.c_ops_range);

    int chance = battles_morale_chance(charts, &nerve);

    battles_explain_morale(ruling, roller_for(at, unit), &nerve);
    if (chance >= D100 ||
        (chance > 0 && battles_roll_morale(ruling, roller_for(at, unit), chance))) {
        EMIT(ruling, witnesses(at, unit), "morale", "G30",
             "{unit} {tests/test} morale at {chance}%, and {stands/stand}.", unit, chance);
        return;
    }
    battles_reveal(ruling, unit);
    EMIT(ruling, EVERYONE, "morale", "G30",
         "{unit} {tests/test} morale at {chance}%, and {fails. It/fail. They} cannot be activated "
         "again today.",
         unit, chance);
    battalion->activated = false;
    battalion->broken = true;
    give_ground(ruling, unit);
    EACH (stand, members)
        if (stand_at(at, stand)->apart)
            give_ground(ruling, stand);
}

void battles_run_morale(Ruling *ruling, const Step *step)
{
    (void)step;
    EACH_BATTALION (unit, &ruling->at) {
        const Battalion *battalion = battalion_in(ruling, unit);

        if (battalion->hurt && !battalion->won && body_in(ruling, unit)->placed)
            test_battalion(ruling, unit);
    }
    EACH_BATTALION (unit, &ruling->at) {
        Battalion *battalion = battalion_in(ruling, unit);

        battalion->hurt = battalion->won = battalion->watched = false;
    }
    battles_take_stock(ruling);
}
