/* G6, G18, G19: the guns and aircraft that a side has free, and their fire as it falls. */
#include "systems/battles/rules/facts.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

#include <string.h>

int battles_free_rounds(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    int rounds = army->rounds;

    for (int i = 0; i < MISSIONS_LIMIT; i++)
        rounds -= army->mission_rounds[i];
    return max_int(rounds, 0);
}

int battles_free_strikes(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    int strikes = army->air;

    for (int i = 0; i < STRIKES_LIMIT; i++)
        strikes -= army->strikes[i] != NONE;
    return battle_at(at)->weather == FOG ? 0 : strikes;
}

bool battles_may_bombard(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    const Figures *figures = figures_of(at);
    int delay = army->registered[0] != NONE ? figures->delay_registered : figures->delay_on_call;

    return battles_free_strikes(at, side) > 0 || (army->templates > 0 && army->rounds > 0 &&
                                                  battle_at(at)->hour + delay <= turns_a_day(at));
}

Circle battles_template(const Position *at, int aim)
{
    return (Circle){{spot_x(aim), spot_y(aim)}, figures_of(at)->template_size / 2};
}

static void bombard(Ruling *ruling, int stand, int side, Quality quality, int dice)
{
    const Position *at = &ruling->at;

    if (stand_at(at, stand)->suppressed) {
        if (refereeing(at))
            EMIT(ruling, witnesses(at, stand), EVENT_ASIDE, "G18",
                 "{unit} is suppressed already, and comes to no more harm.", stand);
        return;
    }

    Shellfire fire = {quality, dice, battles_cover(ruling, stand),
                      stand_at(at, stand)->arm == ARM_ARMOUR};
    Roller roller = roller_for(at, stand);

    /* A roll for a hidden stand is its owner's, or the gunner would learn that it is there. */
    if (!body_at(at, stand)->hidden)
        roller.by = side;
    if (battles_roll_barrage(ruling, roller, &fire).count > 0)
        battles_suppress(ruling, stand);
    EMIT(ruling, witnesses(at, stand), "shellfire", "G18",
         "{unit} is {suppressed?suppressed|unharmed}.", stand, stand_at(at, stand)->suppressed);
}

void battles_shell(Ruling *ruling, int stand, int side, int templates)
{
    if (battles_is_post(&ruling->at, stand))
        return;
    stand_in(ruling, stand)->beneath |= 1 << side;
    bombard(ruling, stand, side, battle_in(ruling)->army[side].quality, templates);
}

int battles_landing_aim(const Position *at, const Step *step)
{
    const Landing *landing = ARGS(Landing, step);

    return battle_at(at)
        ->army[landing->side]
        .falling[clamp_int(landing->template, 0, TEMPLATES_LIMIT - 1)];
}

int battles_stacked(const Position *at, int side, int aim)
{
    int count = 0;

    for (int i = 0; i < TEMPLATES_LIMIT; i++)
        count += battle_at(at)->army[side].falling[i] == aim;
    return count;
}

static int templates_over(const Position *at, int side, Base base)
{
    const int *falling = battle_at(at)->army[side].falling;
    int count = 0;

    for (int i = 0; i < TEMPLATES_LIMIT && falling[i] != NONE; i++)
        count += base_meets_circle(base, battles_template(at, falling[i]));
    return count;
}

/* How many of the side's templates a stand came into, keeping station on its body's track. */
static int templates_entered(const Position *at, int side, int stand, const Point *track, int count)
{
    const int *falling = battle_at(at)->army[side].falling;
    Base base = outline_of(at, stand);
    Point centre = base_centre(base);
    bool was_beneath = stand_at(at, stand)->beneath >> side & 1;
    int entered = 0;

    for (int i = 0; i < TEMPLATES_LIMIT && falling[i] != NONE; i++) {
        Circle circle = battles_template(at, falling[i]);
        Point shifted = point_shift(circle.centre, centre, track[count - 1]);
        int reach = circle.radius + STAND_SIZE / 2;

        if (was_beneath && points_within(track[0], shifted, reach + STAND_SIZE))
            continue;
        entered += base_meets_circle(base, circle) ||
                   points_within(polyline_nearest(track, count, shifted).point, shifted, reach);
    }
    return entered;
}

void battles_cross_barrages(Ruling *ruling, int body, const Point *track, int count)
{
    const Position *at = &ruling->at;

    for (int side = 0; side < SIDES && is_measured(at, body); side++) {
        if (battle_at(at)->army[side].falling[0] == NONE)
            continue;
        EACH_STAND_OF (stand, at, body) {
            int entered = templates_entered(at, side, stand, track, count);

            if (entered > 0)
                battles_shell(ruling, stand, side, entered);
            if (templates_over(at, side, outline_of(at, stand)) == 0)
                stand_in(ruling, stand)->beneath &= ~(1 << side);
        }
    }
}

void battles_land_shells(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;

    EACH_STAND (unit, at) {
        int templates =
            body_at(at, unit)->placed ? templates_over(at, side, outline_of(at, unit)) : 0;

        if (templates > 0)
            battles_shell(ruling, unit, side, templates);
    }
}

static void lift_barrages(Ruling *ruling, int side)
{
    Army *army = &battle_in(ruling)->army[side];

    if (army->falling[0] == NONE)
        return;
    for (int i = 0; i < TEMPLATES_LIMIT; i++)
        army->falling[i] = NONE;
    EACH_STAND (unit, &ruling->at)
        stand_in(ruling, unit)->beneath &= ~(1 << side);
    INSTRUCT(ruling, "lift", "GH12", "Take the templates of the {side:side} off the table.", side);
}

void battles_drop_mission(Army *army, int mission)
{
    army->mission[mission] = NO_BARRAGE;
    army->mission_aim[mission] = NONE;
    army->mission_hour[mission] = army->mission_rounds[mission] = 0;
}

void battles_cease_fire(Ruling *ruling)
{
    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];

        lift_barrages(ruling, side);
        for (int i = 0; i < MISSIONS_LIMIT; i++)
            battles_drop_mission(army, i);
        for (int i = 0; i < REGISTERED_LIMIT; i++)
            army->registered[i] = NONE;
    }
}

/* Lays the templates that are due; returns how many. A round due in a burnt turn is not fired. */
static int lay_templates(Army *army, int hour)
{
    int count = 0;

    for (int i = 0; i < MISSIONS_LIMIT; i++) {
        if (army->mission[i] == NO_BARRAGE || army->mission_hour[i] > hour)
            continue;

        int left = army->mission_rounds[i] - (hour - army->mission_hour[i]);

        if (left > 0 && army->rounds > 0 && count < army->templates) {
            army->falling[count++] = army->mission_aim[i];
            army->rounds--;
        }
        army->mission_hour[i] = min_int(hour + 1, HOURS_LIMIT);
        army->mission_rounds[i] = left - 1;
        if (left <= 1)
            battles_drop_mission(army, i);
    }
    return count;
}

static void fly_strikes(Ruling *ruling, int side)
{
    Army *army = &battle_in(ruling)->army[side];

    for (int i = 0; i < STRIKES_LIMIT; i++) {
        int stand = army->strikes[i];

        army->strikes[i] = NONE;
        if (stand == NONE || army->air == 0 || !in_sight(&ruling->at, stand))
            continue;
        army->air--;
        EMIT(ruling, EVERYONE, "strike", "G19", "Aircraft of the {side:side} strike {to:unit}.",
             side, stand);
        bombard(ruling, stand, side, AIRCRAFT, 1);
    }
}

bool battles_first_at_its_aim(const Army *army, int template)
{
    for (int i = 0; i < template; i++)
        if (army->falling[i] == army->falling[template])
            return false;
    return true;
}

void battles_run_artillery(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Army *army = &battle_in(ruling)->army[step->side];

    lift_barrages(ruling, step->side);
    fly_strikes(ruling, step->side);

    int count = lay_templates(army, battle_at(at)->hour);

    for (int i = 0; i < count && listening(ruling); i++) {
        int stacked = battles_stacked(at, step->side, army->falling[i]);
        Line where = {0};

        battles_add_aim(at, army->falling[i], &where);

        Line text = line_of("Shells of the {side:side} fall on %s: {count|template|templates}.",
                            strpbrk(where.text, "{}") ? "their target" : where.text);

        if (battles_first_at_its_aim(army, i))
            EMIT(ruling, EVERYONE, "barrage", "G18", text.text, step->side, stacked);
    }
    if (count > 0)
        deeds_of(at)->land_shells(ruling, step->side);
}
