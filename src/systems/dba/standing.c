/* An estimate of who is winning. All its fractions are thousandths. */
#include "systems/dba/rules/rules.h"

#include "kit/judging.h"

enum { WHOLE = 1000 };

/* What each thing adds to a side's log-odds. They are rounded from a fit to the results of games
 * between the doctrines; presence and light troops are kept above their fit, so that closing on an
 * objective always counts for something. */
enum {
    TIME_IN_HAND = 800, /* the attacker starts without the ground, but with time to take it */
    WEAR = 2000,
    WEAR_SQUARED = 2400,
    HEAVY_WEAPON = 2000,
    LIGHT_TROOPS = 120,
    COVER = 300,
    GROUND_HELD = 900,
    PRESENCE = 350,
};

enum {
    HEAVY_WEAPONS = TANKS | 1 << FIELD_BATTERY | 1 << HEAVY_BATTERY | 1 << GUNBOAT,
    MOVES_AWAY = 5,  /* a stand this far out of range counts for nothing yet */
    FADING_TURNS = 4 /* troops count for less as the last of these run out */
};

typedef struct Army {
    int stands; /* that are left */
    int limit;  /* the losses that break it */
    int wear;   /* how much of that it has suffered */
} Army;

static Army army_of(const Position *at, int side)
{
    Army army = {0, 0, 0};
    int lost = 0;

    for (int i = 0; i < dba_rules(at)->division_count; i++) {
        if (dba_rules(at)->division[i].side != side)
            continue;

        Losses losses = dba_losses(at, i);

        army.stands += losses.raised - losses.lost;
        army.limit += losses.limit;
        lost += losses.lost;
    }
    army.limit = max_int(army.limit, 1);
    army.wear = min_int(WHOLE * lost / army.limit, 1300);
    return army;
}

static int cover_of(const Position *at, int stand)
{
    return dba_cover(&dba_rules(at)->charts, dba_troop(at, stand), dba_stand(at, stand)->ground);
}

/* Whole with an enemy in range, and less for each move that it would take to bring one there. */
static int readiness(const Position *at, int stand)
{
    const Profile *profile = dba_profile(at, stand);
    int range = max_int(profile->range, INCH);
    int march = MOVES_AWAY * max_int(profile->move, INCH);
    int gap = march;

    if (refereeing(at))
        return WHOLE / 2;
    EACH_STAND (enemy, dba_enemies(at, stand))
        if (points_within(dba_centre(at, stand), dba_centre(at, enemy), range + gap) &&
            dba_can_hold(at, enemy))
            gap = clamp_int(point_distance(dba_centre(at, stand), dba_centre(at, enemy)) - range, 0,
                            gap);
    return WHOLE * (march - gap) / march;
}

/* The harm that a side can still do, against what the enemy can bear; and its own shelter. */
static int fighting_power(const Position *at, int side, const Army army[SIDES])
{
    int harm = 0;
    int shelter = 0;

    EACH_STAND (stand, dba_army(at, side)) {
        if (!dba_present(at, stand) || dba_is(at, stand, UNCOUNTED))
            continue;

        int worth = dba_is(at, stand, HEAVY_WEAPONS) ? HEAVY_WEAPON : LIGHT_TROOPS;

        harm += worth * readiness(at, stand) / WHOLE;
        shelter += COVER * cover_of(at, stand);
    }
    return harm / army[enemy_of(side)].limit + shelter / army[side].limit;
}

/* In eighths: a stand counts for more in cover, and for less in the bunkers or frozen. */
static int fitness(const Position *at, int stand)
{
    return 8 + 2 * cover_of(at, stand) - 3 * dba_is_down_next_turn(at, stand) -
           2 * dba_state(at)->battalion[dba_battalion_of(at, stand)].frozen;
}

/* Who has more troops near an objective: from -WHOLE to WHOLE, for side 0. */
static int presence(const Position *at, int objective)
{
    enum { INFLUENCE = 24 * INCH };
    Point place = dba_objective_point(at, objective);
    int weight[SIDES] = {0, 0};

    EACH_STAND (stand, dba_everyone(at)) {
        if (!points_within(place, dba_centre(at, stand), INFLUENCE) || !dba_can_hold(at, stand))
            continue;

        int nearness = (INFLUENCE - point_distance(place, dba_centre(at, stand))) / 24;

        weight[dba_side(at, stand)] +=
            nearness * nearness * nearness / 5000 * fitness(at, stand) / 8;
    }
    return WHOLE * (weight[0] - weight[1]) / (weight[0] + weight[1] + 100);
}

/* Side 0's lead in ground, which tells more and more as time runs out. */
static int ground_lead(const Position *at, int elapsed)
{
    int count = dba_rules(at)->objective_count;
    int late = elapsed * elapsed / WHOLE;
    int lead = (dba_objectives_held(at, 0) - dba_objectives_held(at, 1)) * GROUND_HELD *
               (late + late * late / WHOLE) / WHOLE;

    for (int i = 0; i < count && !refereeing(at); i++)
        lead += presence(at, i) * PRESENCE / WHOLE * (WHOLE + 2 * late) / WHOLE;
    return lead / max_int(count, 1);
}

void dba_standing(const Position *at, Standing *standing)
{
    const Rules *rules = dba_rules(at);
    const Army army[SIDES] = {army_of(at, 0), army_of(at, 1)};
    int turn = clamp_int(at->state->turn, 0, rules->turns);
    int elapsed = WHOLE * turn / rules->turns;
    int fade = min_int(rules->turns - turn, FADING_TURNS);
    int lead = ground_lead(at, elapsed);

    for (int side = 0; side < SIDES; side++) {
        int wear = army[side].wear;
        int worth = fighting_power(at, side, army) * fade / FADING_TURNS -
                    wear * (WEAR + WEAR_SQUARED * wear / WHOLE) / WHOLE;

        if (side == rules->attacker)
            worth += TIME_IN_HAND * (WHOLE - elapsed) / WHOLE;
        lead += side == 0 ? worth : -worth;
        standing->strength[side] = army[side].stands;
        standing->score[side] = dba_objectives_held(at, side);
    }

    /* x / hypot(x, 2) is near enough to the logistic curve. */
    lead = clamp_int(lead, -20 * WHOLE, 20 * WHOLE);
    standing->chance = standing_chance(
        at, 0, 500 + 500 * lead / point_distance((Point){0, 0}, (Point){lead, 2 * WHOLE}));
}
