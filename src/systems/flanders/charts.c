/* Reading the charts and figures. */
#include "kit/reading.h"
#include "systems/flanders/state.h"

static const Domain ATTACK =
    WORDS("attack", "field-shell", "heavy-shell", "gas", "small-arms", "melee");

#define PERCENT NUMBER(0, 1000)
#define SPEED NUMBER(10, 1000)
#define MODIFIER NUMBER(-100, 100)
#define DISTANCE INCHES(0, SPOT_LIMIT)

static const Figure FIGURES[] = {
    FIGURE("rough-speed", rough_speed, NUMBER(10, 100)),
    FIGURE("poor-road-speed", poor_road_speed, SPEED),
    FIGURE("good-road-speed", good_road_speed, SPEED),
    FIGURE("march-speed", march_speed, NUMBER(10, 400)),
    FIGURE("overshoot", overshoot, INCHES(0, 6 * INCH)),
    FIGURE("shield-range", shield_range, DISTANCE),
    FIGURE("direct-range", direct_range, DISTANCE),
    FIGURE("roll-length", roll_length, INCHES(0, 60 * INCH)),
    FIGURE("jumped-area", jumped_area, NUMBER(0, 4)),
    FIGURE("craters-on", craters_on, NUMBER(1, 7)),
    FIGURE("armour-small-arms", armour_small_arms, PERCENT),
    FIGURE("armour-gas", armour_gas, PERCENT),
    FIGURE("armour-melee", armour_melee, PERCENT),
    FIGURE("cavalry-exposure", cavalry_exposure, PERCENT),
    FIGURE("outnumbered-melee", outnumbered_melee, PERCENT),
    FIGURE("gunners-melee", gunners_melee, PERCENT),
    FIGURE("trench-morale", trench_morale, MODIFIER),
    FIGURE("fort-morale", fort_morale, MODIFIER),
    FIGURE("shelled-morale", shelled_morale, MODIFIER),
    FIGURE("gas-morale", gas_morale, MODIFIER),
    FIGURE("outnumbered-morale", outnumbered_morale, MODIFIER),
    FIGURE("tanks-morale", tanks_morale, MODIFIER),
    FIGURE("light-attack-morale", light_attack_morale, MODIFIER),
    FIGURE("melee-morale", melee_morale, MODIFIER),
    FIGURE("quiet-morale", quiet_morale, MODIFIER),
    FIGURE("shock-step", shock_step, NUMBER(1, 100)),
    FIGURE("attrition-step", attrition_step, NUMBER(1, 100)),
    FIGURE("rally-score", rally_score, MODIFIER),
    FIGURE("break-score", break_score, MODIFIER),
    FIGURE("break-loss", break_loss, NUMBER(0, 100)),
    FIGURE("delivery", delivery, MODIFIER),
    FIGURE("delivery-quality", delivery_quality, MODIFIER),
    FIGURE("delivery-guns", delivery_guns, MODIFIER),
    FIGURE("delivery-shelled", delivery_shelled, MODIFIER),
    FIGURE("delivery-ahead", delivery_ahead, MODIFIER),
    FIGURE("delivery-melee", delivery_melee, MODIFIER),
    FIGURE("delivery-least", delivery_least, NUMBER(0, 100)),
    FIGURE("delivery-most", delivery_most, NUMBER(0, 100)),
    FIGURE("worn", worn, NUMBER(0, 100)),
    FIGURE("battered", battered, NUMBER(0, 100)),
    FIGURE("shattered", shattered, NUMBER(0, 100)),
    FIGURE("air-lead", air_lead, NUMBER(1, 20)),
    FIGURE("hold-range", hold_range, DISTANCE),
    {0},
};

static const Figure PROFILE[] = {
    HEADING("move", Profile, move, INCHES(0, 36 * INCH)),
    HEADING("range", Profile, range, DISTANCE),
    HEADING("least", Profile, least, NUMBER(1, BASES_LIMIT)),
    HEADING("most", Profile, most, NUMBER(1, BASES_LIMIT)),
    {0},
};

/* F11, FH2. A road or a ford carries troops over whatever lies under it. */
static void price_ground(Charts *charts)
{
    const Figures *figures = &charts->figures;
    static const int ROUGH[] = {GROUND_THICK_WOOD, GROUND_RUINS, GROUND_CRATERS, GROUND_ROUGH,
                                GROUND_FORD};
    int poor_road = cost_from_speeds(100, figures->poor_road_speed);
    int good_road = cost_from_speeds(100, figures->good_road_speed);

    charts->going = (Going){
        .cost = {[GROUND_TOWN] = poor_road,
                 [GROUND_RIVER] = COST_IMPASSABLE,
                 [GROUND_CLIFF] = COST_IMPASSABLE,
                 [GROUND_POOR_ROAD] = poor_road,
                 [GROUND_GOOD_ROAD] = good_road,
                 [GROUND_RAILBED] = poor_road},
        .ways =
            1 << GROUND_POOR_ROAD | 1 << GROUND_GOOD_ROAD | 1 << GROUND_RAILBED | 1 << GROUND_FORD,
    };
    charts->car_going = charts->going;
    for (int i = 0; i < COUNT(ROUGH); i++) {
        charts->going.cost[ROUGH[i]] = cost_from_speeds(100, figures->rough_speed);
        charts->car_going.cost[ROUGH[i]] = COST_IMPASSABLE;
    }
    charts->car_march_going = (Going){
        .open = COST_IMPASSABLE,
        .cost = {[GROUND_POOR_ROAD] = poor_road, [GROUND_GOOD_ROAD] = good_road},
        .ways = 1 << GROUND_POOR_ROAD | 1 << GROUND_GOOD_ROAD,
    };
}

void flanders_load_charts(Loader *loader, Charts *charts)
{
    LOAD_CHART(loader, "units", &FLANDERS_TYPE, PROFILE, charts->profile);

    const Table *quality = load_table(
        loader, NULL, "quality", (Shape){.rows = NAMED(&FLANDERS_QUALITY), .cells = NUMBER(-6, 6)});

    for (int grade = 0; grade < QUALITIES; grade++)
        charts->quality[grade] = table_cell(quality, grade, 0);
    charts->losses =
        load_table(loader, NULL, "losses",
                   (Shape){NAMED(&ATTACK), NAMED(&FLANDERS_PROTECTION), NUMBER(0, MEN_A_BASE)});
    load_figures(loader, "figures", FIGURES, &charts->figures);
    price_ground(charts);
}
