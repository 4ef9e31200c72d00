/* Reads the unit chart, the outcome tables and the figures, and answers from them. */
#include "systems/dba/state.h"

#include "kit/reading.h"

#include <string.h>

static const char *troop_title(const Position *at, int troop)
{
    static const char *const TITLES[TROOPS] = {
        [GURKHA] = "Gurkhas",
        [STURMTRUPPE] = "Sturmtruppe",
        [LMG] = "LMG",
        [HMG] = "HMG",
        [COSSACK] = "Cossacks",
        [DISMOUNTED] = "dismounted cavalry",
        [CAVALRY_HMG] = "cavalry HMG",
        [WAGON_MG] = "wagon MG",
        [ARMOURED_CAR] = "armoured car",
        [LIGHT_TANK] = "light tank",
        [HEAVY_TANK] = "heavy tank",
        [FIELD_BATTERY] = "field battery",
        [HEAVY_BATTERY] = "heavy battery",
        [SIEGE_BATTERY] = "siege battery",
    };

    (void)at;
    return TITLES[troop] ? TITLES[troop] : DBA_TROOP.words[troop];
}

static const char *const TROOP_WORDS[TROOPS + 1] = {
    "infantry",   "irregular",    "warband",       "gurkha",        "sturmtruppe",
    "flame",      "lmg",          "hmg",           "mortar",        "cavalry",
    "cossack",    "dismounted",   "cavalry-hmg",   "wagon-mg",      "armoured-car",
    "light-tank", "heavy-tank",   "field-battery", "heavy-battery", "siege-battery",
    "observer",   "headquarters", "transport",     "lorry",         "train",
    "aircraft",   "balloon",      "gunboat",       "wire",
};

static const char *const MARGIN_WORDS[] = {"held", "beaten", "doubled", NULL};

static const char *margin_title(const Position *at, int margin)
{
    (void)at;
    return margin == HELD ? "no effect" : MARGIN_WORDS[margin];
}

const Domain DBA_TROOP = {
    .name = "troop",
    .words = TROOP_WORDS,
    .title = troop_title,
    .also = "infantry: foot, light infantry, rifleman, regular, rifle stand, rifle company, rifle "
            "base; irregular: "
            "militia; warband: tribesman, askari; "
            "gurkha: indian, ghurka; sturmtruppe: sturmtruppen, stosstruppen, stormtroop, "
            "stormtrooper, storm troop, storm trooper; "
            "flame: flamethrower, flame thrower, flammenwerfer; lmg: light machine gun, light mg, "
            "lewis gun; "
            "hmg: heavy machine gun, heavy mg, machine gun, mg, vickers, maxim; mortar: trench "
            "mortar, stokes mortar, minenwerfer; "
            "cavalry: horse, cav, light horse, light cavalry, heavy cavalry; "
            "heavy-tank: hvy tank; wagon-mg: wagon machine gun, tachanka; "
            "armoured-car: armored car; "
            "light-tank: whippet, lt tank; "
            "field-battery: field gun, field artillery; heavy-battery: heavy gun, heavy artillery, "
            "howitzer; "
            "siege-battery: siege gun, siege artillery, siege mortar, railway gun; "
            "observer: op, observation post, foo, spotter; headquarters: hq; transport: wagon, "
            "limber, horse transport; "
            "lorry: truck, motor transport; train: carriage; aircraft: plane, aeroplane, airplane; "
            "gunboat: monitor; wire: barbed wire"};
const Domain DBA_GROUND = WORDS_ALSO(
    "ground",
    "open: clear, open ground, no cover; broken: broken ground, rough, rough ground, bad going, "
    "wood, crater, shell hole, marsh, town, village; "
    "fieldworks: field works, field defence, field defense, rifle pit, pit; trench: entrenched",
    "open", "broken", "fieldworks", "trench");
const Domain DBA_EFFECT =
    WORDS("effect", "none", "retreat", "flee", "silenced", "withdrawn", "destroyed");
const Domain DBA_MARGIN = {.name = "margin", .words = MARGIN_WORDS, .title = margin_title};
const Domain DBA_LAND =
    WORDS("terrain", "rough", "craters", "marsh", "wood", "town", "hill", "water", "river",
          "bridge", "jetty", "road", "rail", "fieldworks", "trench");

enum { BY_ANY, BY_FIRE, BY_MELEE };

static const Domain MEANS = WORDS("means", "any", "fire", "melee");

static const Figure FIGURES[] = {
    FIGURE("battalion-pips", battalion_pips, NUMBER(0, DIE)),
    FIGURE("tank-pips", tank_pips, NUMBER(0, DIE)),
    FIGURE("air-pips", air_pips, NUMBER(0, DIE)),
    FIGURE("observer-pips", observer_pips, NUMBER(0, DIE)),
    FIGURE("train-pips", train_pips, NUMBER(0, DIE)),
    FIGURE("stray-pips", stray_pips, NUMBER(0, DIE)),
    FIGURE("command-radius", command_radius, INCHES(INCH, 99 * INCH)),
    FIGURE("division-radius", division_radius, INCHES(INCH, 99 * INCH)),
    FIGURE("observer-range", observer_range, INCHES(0, 99 * INCH)),
    FIGURE("indirect-range", indirect_range, INCHES(0, 99 * INCH)),
    FIGURE("siege-square", siege_square, INCHES(INCH, 12 * INCH)),
    FIGURE("siege-rounds", siege_rounds, NUMBER(0, PLOTS_A_SIDE)),
    FIGURE("siege-delay", siege_delay, NUMBER(1, 12)),
    FIGURE("fieldworks-cover", fieldworks_cover, NUMBER(0, 9)),
    FIGURE("trench-cover", trench_cover, NUMBER(0, 9)),
    FIGURE("march-multiple", march_multiple, NUMBER(1, 8)),
    FIGURE("march-clearance", march_clearance, NUMBER(0, 4)),
    FIGURE("transport-room", transport_room, NUMBER(1, 6)),
    FIGURE("gunboat-room", gunboat_room, NUMBER(1, 6)),
    FIGURE("loading-reach", loading_reach, INCHES(INCH / 2, 6 * INCH)),
    FIGURE("front-zone", front_zone, INCHES(INCH / 2, 3 * INCH)),
    FIGURE("objective-reach", objective_reach, INCHES(INCH, 12 * INCH)),
    FIGURE("break-share", break_share, NUMBER(1, 9)),
    {0},
};

static void price(Going *going, KindMask kinds, int cost)
{
    for (int kind = 0; kind < LAND_KINDS; kind++)
        if (kinds & KIND_BIT(kind))
            going->cost[kind] = cost;
}

static Going going_on_land(int broken_cost)
{
    Going going = {.ways = DECKED_LAND | 1 << LAND_ROAD};

    price(&going, BROKEN_LAND, broken_cost);
    price(&going, WET_LAND, COST_IMPASSABLE);
    price(&going, going.ways, COST_NORMAL);
    return going;
}

static void work_out_going(Profile *profile, int troop)
{
    if (among(troop, ON_TRACKS)) {
        profile->going.open = COST_IMPASSABLE;
        price(&profile->going, troop == TRAIN ? 1 << LAND_RAIL : WET_LAND, COST_NORMAL);
    } else if (!among(troop, FLIERS)) {
        profile->going = going_on_land(cost_from_speeds(profile->move, profile->broken));
        profile->marching = going_on_land(COST_IMPASSABLE);
        return;
    }
    profile->marching = profile->going;
}

static void load_units(Loader *loader, Charts *charts)
{
    static const Figure HEADINGS[] = {
        HEADING("move", Profile, move, INCHES(0, 36 * INCH)),
        HEADING("broken", Profile, broken, INCHES(0, 36 * INCH)),
        HEADING("range", Profile, range, INCHES(0, 48 * INCH)),
        HEADING("fire", Profile, fire, NUMBER(0, 12)),
        HEADING("close", Profile, close, NUMBER(0, 12)),
        HEADING("depth", Profile, depth, INCHES(INCH / 4, 2 * INCH)),
        {0},
    };

    load_chart(loader, "units", &DBA_TROOP, HEADINGS, charts->profile, sizeof(Profile), true);
    for (int troop = 0; troop < TROOPS; troop++) {
        charts->profile[troop].radius = dba_radius(STAND_WIDTH, charts->profile[troop].depth);
        work_out_going(&charts->profile[troop], troop);
    }
    charts->wading = going_on_land(0);
}

static const Node *find_class(const Node *root, const char *id)
{
    EACH_CHILD (class, root, "class")
        if (strcmp(node_attribute_or(class, "id", ""), id) == 0)
            return class;
    return NULL;
}

/* A list of troop types and classes, as a family. Left out, it is everyone. */
static int read_family(Loader *loader, const Node *root, const Node *node, const char *attribute)
{
    static const char WHAT[] = "troop type or class";
    const char *text = node_attribute(node, attribute);
    int family = 0;

    if (!text)
        return ANY_TROOPS;
    for (const char **word = load_words(loader, text, NULL); *word; word++) {
        const Node *class = find_class(root, *word);

        if (!class) {
            family |= 1 << load_word(loader, node, WHAT, *word, (Type)NAMED(&DBA_TROOP));
            continue;
        }
        for (const char **member = load_words(loader, class->text, NULL); *member; member++)
            family |= 1 << load_word(loader, class, WHAT, *member, (Type)NAMED(&DBA_TROOP));
    }
    return family;
}

/* A table of outcomes while it is being filled: the first line that fits a case settles it. */
typedef struct Filling {
    Outcome (*cells)[2][TROOPS][TROOPS];
    int settled[2][2][TROOPS]; /* the winners dealt with */
} Filling;

static void read_line(Loader *loader, const Node *root, const Node *node, int losers,
                      Filling *filling)
{
    int winners = read_family(loader, root, node, "winners");
    int means = load_named_or(loader, node, "by", &MEANS, BY_ANY);
    bool only_broken = load_flag(loader, node, "broken");
    const char *word = load_string(loader, node, "effect");
    int effect = strcmp(word, "none") == 0
                     ? NO_EFFECT
                     : load_word(loader, node, "effect", word, (Type)NAMED(&DBA_EFFECT));
    Outcome outcome = {(Effect)effect, 0};

    if (effect == RETREAT || effect == FLEE)
        outcome.inches = load_value(loader, node, "inches", (Type)INCHES(1, 24 * INCH));

    for (int contact = means == BY_MELEE; contact <= (means != BY_FIRE); contact++)
        for (int broken = only_broken; broken <= 1; broken++)
            for (int loser = 0; loser < TROOPS; loser++) {
                int *settled = &filling->settled[contact][broken][loser];

                if (!among(loser, losers))
                    continue;
                for (int winner = 0; winner < TROOPS; winner++)
                    if (among(winner, winners & ~*settled))
                        filling->cells[contact][broken][loser][winner] = outcome;
                *settled |= winners;
            }
}

static void read_outcomes(Loader *loader, const Node *root, const char *name,
                          Outcome cells[2][2][TROOPS][TROOPS])
{
    const Node *table = node_child(root, name);
    Filling filling = {.cells = cells};

    EACH_CHILD (row, table, "row") {
        int losers = read_family(loader, root, row, "losers");

        EACH_CHILD (line, row, "result")
            read_line(loader, root, line, losers, &filling);
    }
    for (int contact = 0; contact <= 1; contact++)
        for (int loser = 0; loser < TROOPS; loser++)
            if (filling.settled[contact][false][loser] != ANY_TROOPS)
                load_fail(loader, table ? table : root,
                          "<%s> does not always say what becomes of %s; end it with a row that "
                          "names no losers",
                          name, TROOP_WORDS[loser]);
}

void dba_load_charts(Loader *loader, Charts *charts)
{
    const Node *outcomes = load_document(loader, NULL, "outcomes", "outcomes");

    load_units(loader, charts);
    load_figures(loader, "figures", FIGURES, &charts->figures);
    read_outcomes(loader, outcomes, "beaten", charts->outcome[false]);
    read_outcomes(loader, outcomes, "doubled", charts->outcome[true]);
}

Outcome dba_outcome(const World *world, Margin margin, bool contact, bool broken, int loser,
                    int winner)
{
    const Charts *charts = dba_charts(world);
    bool deadly_ground = broken != (world->option[OPTION_HMG_KILLS] != 0); /* DH4 */

    if (margin == HELD)
        return (Outcome){NO_EFFECT, 0};

    Outcome beaten = charts->outcome[false][contact][deadly_ground][loser][winner];

    /* DH6: what kills the beaten also kills the doubled. */
    if (margin == BEATEN || beaten.effect == DESTROYED)
        return beaten;
    return charts->outcome[true][contact][deadly_ground][loser][winner];
}

int dba_cover(const Charts *charts, int troop, int ground)
{
    if (!among(troop, DIGGERS))
        return 0;
    if (ground == TRENCH)
        return charts->figures.trench_cover;
    return ground == FIELDWORKS ? charts->figures.fieldworks_cover : 0;
}
