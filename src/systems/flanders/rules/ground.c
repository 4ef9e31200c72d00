/* The ground: the protection that it gives, the craters that shells make of it, and its going. */
#include "systems/flanders/rules/rules.h"

enum {
    SHELTER = 1 << GROUND_WOOD | 1 << GROUND_THICK_WOOD | 1 << GROUND_TOWN | 1 << GROUND_RUINS |
              1 << GROUND_CRATERS,
    PACE = INCH / 4, /* craters along a move are sampled this often */
};

Formation flanders_crater_shape(const Crater *crater)
{
    return flanders_pieces(crater->centre, crater->facing, crater->wide, crater->pieces);
}

static bool crater_may_reach(const Crater *crater, Point point, int range)
{
    return points_within(crater->centre, point,
                         (crater->wide * SHEAF_WIDTH + crater->pieces * SHEAF_DEPTH) / 2 + range);
}

static bool in_crater(const Position *at, Point point)
{
    EACH_CRATER (crater, at) {
        if (!crater_may_reach(crater, point, 0))
            continue;

        Formation shape = flanders_crater_shape(crater);
        Base pieces[BASES_LIMIT];

        if (!base_contains(formation_outline(&shape), point))
            continue;
        for (int piece = formation_bases(&shape, pieces, BASES_LIMIT); piece-- > 0;)
            if (base_contains(pieces[piece], point))
                return true;
    }
    return false;
}

bool flanders_dug_in(const Position *at, Point point)
{
    return terrain_shape_at(&rules_of(at)->terrain, EARTHWORKS, point) >= 0;
}

/* F18, F21. */
int flanders_grade_at(const Position *at, Point point)
{
    if (in_crater(at, point))
        return COVER;

    KindMask kinds = terrain_kinds_at(&rules_of(at)->terrain, EARTHWORKS | SHELTER, point);

    if (kinds & KIND_BIT(GROUND_FORT))
        return FORT;
    if (kinds & EARTHWORKS)
        return TRENCH;
    return kinds ? COVER : OPEN;
}

/* F20: the armour may be anybody's. */
static bool behind_armour(const Position *at, const Unit *unit)
{
    Base outline = outline_of(unit);

    if (!is_foot_or_horse(unit->type))
        return false;
    EACH_ON_TABLE (armour, at)
        if (is_armour(armour->type) && base_edge_touched(outline_of(armour), outline) == EDGE_REAR)
            return true;
    return false;
}

/* F19: the grade of most of the bases attacked, and of a tie the weaker (FH6). */
int flanders_protection(const Position *at, int index, unsigned bases_attacked)
{
    const Unit *unit = unit_of(at, index);
    Base bases[BASES_LIMIT];
    int count = bases_of(unit, bases);
    int in_grade[GRADES] = {0};
    int grade = OPEN;

    for (int i = 0; i < count; i++)
        if (bases_attacked >> i & 1U)
            in_grade[flanders_grade_at(at, base_centre(bases[i]))]++;
    for (int better = COVER; better < GRADES; better++)
        if (in_grade[better] > in_grade[grade])
            grade = better;

    /* F15: a file that follows a trench bends with it. */
    if (grade == OPEN && unit->sheltered)
        return TRENCH;
    return grade == OPEN && behind_armour(at, unit) ? COVER : grade;
}

static bool same_ground(const Crater *a, const Crater *b)
{
    return points_equal(a->centre, b->centre) && a->facing == b->facing && a->wide == b->wide &&
           a->pieces == b->pieces;
}

/* F21. */
void flanders_dig_craters(Ruling *ruling, int gun)
{
    Unit *unit = unit_in(ruling, gun);
    Crater *craters = battle_in(ruling)->crater;
    Crater fresh = {unit->sheaf.centre, unit->sheaf.facing, unit->sheaf.wide, unit->bases};
    Formation shape = flanders_crater_shape(&fresh);
    Base pieces[BASES_LIMIT];
    int slot = 0;
    int cut = 0;

    unit->sheaf.cratering = false;
    while (slot < CRATERS_LIMIT && craters[slot].pieces > 0 && !same_ground(&craters[slot], &fresh))
        slot++;
    if (slot == CRATERS_LIMIT) {
        EXPLAIN(ruling, EVERYONE, "F21", "The table has room for no more craters.");
        return;
    }
    if (craters[slot].pieces > 0)
        return;
    craters[slot] = fresh;
    for (int i = formation_bases(&shape, pieces, BASES_LIMIT); i-- > 0;) {
        Base touched = base_centred(base_centre(pieces[i]), fresh.facing, SHEAF_WIDTH,
                                    SHEAF_DEPTH + INCH + TOUCH_GAP);

        flanders_cut_wire(ruling, touched, &cut);
    }
    EMIT(ruling, EVERYONE, "craters", "F21",
         "The shells of {unit} crater the ground at {place:target}{wire? and blow away wire|}.",
         gun, spot_near(fresh.centre), cut > 0);
}

static bool craters_near(const Position *at, Point point, int range)
{
    EACH_CRATER (crater, at) {
        if (!crater_may_reach(crater, point, range))
            continue;

        Formation shape = flanders_crater_shape(crater);

        if (base_meets_circle(formation_outline(&shape), (Circle){point, range}))
            return true;
    }
    return false;
}

/* F11, FH2: the table's own going, and then the craters, which count as rough. */
Walk flanders_walk(const Position *at, const Unit *unit, bool marching, Point from, Point to,
                   int allowance)
{
    const Rules *rules = rules_of(at);
    bool wheeled = unit->type == TYPE_ARMOURED_CAR;
    const Going *going = !wheeled   ? &rules->charts.going
                         : marching ? &rules->charts.car_march_going
                                    : &rules->charts.car_going;
    Walk walk = going_walk(&rules->terrain, going, from, to, allowance);
    int extra = 0;

    if (!craters_near(at, point_toward(from, to, walk.distance / 2), walk.distance / 2))
        return walk;
    for (int gone = PACE; gone <= walk.distance; gone += PACE) {
        bool cratered = in_crater(at, point_toward(from, to, gone - PACE / 2));

        if (cratered)
            extra += PACE * 100 / rules->charts.figures.rough_speed - PACE;
        if (cratered && wheeled)
            return (Walk){point_toward(from, to, gone - PACE), gone - PACE, allowance,
                          WALK_BLOCKED};
        if (walk.spent * gone / walk.distance + extra > allowance)
            return (Walk){point_toward(from, to, gone - PACE), gone - PACE, allowance, WALK_SPENT};
    }
    walk.spent = min_int(allowance, walk.spent + extra);
    return walk;
}
