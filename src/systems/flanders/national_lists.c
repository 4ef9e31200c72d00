/* F32, F33: the four national lists. A force that departs from them earns a warning, no more. */
#include "kit/reading.h"
#include "systems/flanders/state.h"

enum { INFANTRY, CAVALRY, FIELD, HEAVY, MORTAR, LIGHT_TANK, TANK, DIVISIONS, COLUMNS };
enum { GERMAN, FRENCH, BRITISH, AMERICAN };
enum { CAVALRY_DIVISION = 8, EARLY_BATTALIONS = 12, BUNKERS_A_DIVISION = 3 };

static const Domain ARMY = WORDS("army", "german", "french", "british", "us");
static const Domain COLUMN = WORDS("column", "infantry", "cavalry", "field", "heavy", "mortar",
                                   "light-tank", "tank", "divisions");
static const Domain FORMATION =
    WORDS("formation", "german-division", "german-corps", "french-division", "french-corps",
          "british-division", "british-corps", "us-division", "us-corps", "british-cavalry");

static const int COLUMN_OF[TYPES] = {
    [TYPE_INFANTRY] = INFANTRY,   [TYPE_BUNKER] = INFANTRY,       [TYPE_CAVALRY] = CAVALRY,
    [TYPE_TANK] = TANK,           [TYPE_LIGHT_TANK] = LIGHT_TANK, [TYPE_ARMOURED_CAR] = LIGHT_TANK,
    [TYPE_FIELD_GUN] = FIELD,     [TYPE_LIGHT_MORTAR] = MORTAR,   [TYPE_HEAVY_GUN] = HEAVY,
    [TYPE_HEAVY_MORTAR] = MORTAR,
};

typedef struct Inspection {
    Loader *loader;
    const Table *least, *most;
    int army;
    bool early, defending;
} Inspection;

typedef struct Strength {
    int bases[COLUMNS];
    int bunkers;
} Strength;

static Strength count_bases(Loader *loader, const Node *formation)
{
    Strength strength = {0};

    EACH_CHILD (unit, formation, "unit") {
        int type = load_named_or(loader, unit, "type", &FLANDERS_TYPE, TYPE_INFANTRY);
        int bases = load_value(loader, unit, "bases", (Type)NUMBER(1, BASES_LIMIT));

        strength.bases[COLUMN_OF[type]] += bases;
        strength.bunkers += type == TYPE_BUNKER ? bases : 0;
    }
    return strength;
}

static int army_of(const Inspection *inspection, const Node *node)
{
    return load_named_or(inspection->loader, node, "army", &ARMY, inspection->army);
}

static void compare(const Inspection *inspection, const Node *node, int row, int column, int found,
                    Range allowed)
{
    if (found >= allowed.low && found <= allowed.high)
        return;
    load_warn(inspection->loader, node, "%s has %d %s%s; the %s list allows %s %d (F32)",
              load_string(inspection->loader, node, "name"), found, COLUMN.words[column],
              column == DIVISIONS ? ""
              : found == 1        ? " base"
                                  : " bases",
              FORMATION.words[row], found < allowed.low ? "no fewer than" : "no more than",
              found < allowed.low ? allowed.low : allowed.high);
}

static bool may_be_pooled(int column)
{
    return column == FIELD || column == HEAVY || column == MORTAR;
}

/* Adds to `unused` the guns that the division might have had, which its corps may hold for it.
 * Returns whether it is a cavalry division. */
static bool check_division(const Inspection *inspection, const Node *node, const Strength *pool,
                           Strength *unused)
{
    Strength strength = count_bases(inspection->loader, node);
    int army = army_of(inspection, node);
    bool mounted = army == BRITISH && strength.bases[CAVALRY] > 0 && strength.bases[INFANTRY] == 0;
    int row = mounted ? CAVALRY_DIVISION : 2 * army;
    bool partial = load_flag(inspection->loader, node, "partial");

    if (army == NONE)
        return false;
    for (int column = 0; column < DIVISIONS; column++) {
        Range allowed = {table_cell(inspection->least, row, column),
                         table_cell(inspection->most, row, column)};

        if (column == INFANTRY && inspection->early && !mounted)
            allowed.high = EARLY_BATTALIONS;
        if (partial || (may_be_pooled(column) && pool->bases[column] > 0))
            allowed.low = 0;
        if (may_be_pooled(column))
            unused->bases[column] += max_int(0, allowed.high - strength.bases[column]);
        compare(inspection, node, row, column, strength.bases[column], allowed);
    }
    if (strength.bunkers > (army == GERMAN && inspection->defending ? BUNKERS_A_DIVISION : 0))
        load_warn(inspection->loader, node,
                  "only a defending German division splits off bunkers, and at most %d (F33)",
                  BUNKERS_A_DIVISION);
    return mounted;
}

static void check_corps(Inspection inspection, const Node *node)
{
    Strength extras = count_bases(inspection.loader, node);
    Strength unused = {0};
    int mounted = 0;

    inspection.army = army_of(&inspection, node);
    EACH_CHILD (division, node, "division") {
        mounted += check_division(&inspection, division, &extras, &unused);
        extras.bases[DIVISIONS]++;
    }
    if (inspection.army == NONE)
        return;
    if (mounted > 1)
        load_warn(inspection.loader, node,
                  "a British corps has one cavalry division at most (F32)");

    /* A German corps may take any of its heavy guns as mortars. */
    if (inspection.army == GERMAN) {
        int beyond = max_int(0, extras.bases[MORTAR] - unused.bases[MORTAR]);

        extras.bases[MORTAR] -= beyond;
        extras.bases[HEAVY] += beyond;
    }

    int row = 2 * inspection.army + 1;
    bool partial = load_flag(inspection.loader, node, "partial");

    for (int column = 0; column < COLUMNS; column++) {
        Range allowed = {partial ? 0 : table_cell(inspection.least, row, column),
                         table_cell(inspection.most, row, column) + unused.bases[column]};

        compare(&inspection, node, row, column, extras.bases[column], allowed);
    }
}

void flanders_check_lists(Loader *loader, const Node *side, bool defending)
{
    Shape shape = {NAMED(&FORMATION), NAMED(&COLUMN), NUMBER(0, 99)};
    Inspection inspection = {.loader = loader, .army = NONE, .defending = defending};
    Strength pool = count_bases(loader, side);
    Strength unused = {0};

    inspection.least = load_table(loader, side, "lists-least", shape);
    inspection.most = load_table(loader, side, "lists-most", shape);
    inspection.army = army_of(&inspection, side);
    inspection.early = load_flag(loader, side, "early");
    EACH_CHILD (corps, side, "corps")
        check_corps(inspection, corps);
    EACH_CHILD (division, side, "division")
        check_division(&inspection, division, &pool, &unused);
}
