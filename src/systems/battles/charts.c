/* Reads the charts and the figures. */
#include "systems/battles/state.h"

#include "kit/reading.h"

const Domain BATTLES_MORALE =
    WORDS_ALSO("morale", "inexperienced: inferior; average: regular", "raw", "inexperienced",
               "average", "experienced", "veteran");
const Domain BATTLES_COVER = WORDS_ALSO(
    "cover",
    "open: open ground, no cover, not in cover; soft: light cover, wood, forest, orchard; "
    "hard: heavy cover, town, village, building, house, bunker, pillbox",
    "open", "soft", "hard");
const Domain BATTLES_FORMATION =
    WORDS_ALSO("formation", BATTLES_FORMATION_WORDS, "march", "assault", "defensive");
const Domain BATTLES_MOBILITY =
    WORDS_ALSO("mobility",
               "foot: leg; motor: motorised, motorized, lorried, lorry, truck; halftrack: half "
               "track, mechanised, mechanized; wheeled: car",
               "foot", "motor", "halftrack", "slow", "medium", "fast", "wheeled");
const Domain BATTLES_GRADE =
    WORDS_ALSO("grade", "super-heavy: superheavy", "light", "medium", "heavy", "super-heavy");
const Domain BATTLES_WEATHER = WORDS("weather", "clear", "rain", "snow", "fog");
const Domain BATTLES_QUALITY = WORDS("quality", "poor", "average", "good", "air");
const Domain BATTLES_SUPPLY = WORDS("supply", "poor", "inferior", "average", "superior", "superb");
const Domain BATTLES_WEAPON = WORDS("weapon", "smg", "infantry", "light-gun", "medium-gun",
                                    "anti-tank", "heavy-gun", "super-heavy-gun");
const Domain BATTLES_TARGET =
    WORDS("target", "dismounted", "gun", "truck", "halftrack", "light-armour", "medium-armour",
          "heavy-armour", "super-heavy-armour");
const Domain BATTLES_EFFECT = WORDS("effect", "miss", "suppressed", "destroyed");

static const Domain GOING = WORDS("going", "march", "march-bad", "assault", "assault-bad",
                                  "defensive", "defensive-bad", "dirt", "paved");

#define WHOLE(name, member, low, high) FIGURE(name, member, NUMBER(low, high))
#define MODIFIER(name, member) WHOLE(name, member, -100, 100)
#define LENGTH(name, member, most) FIGURE(name, member, INCHES(INCH / 2, most))

static const Figure FIGURES[] = {
    WHOLE("battalion-at-dawn", battalion_at_dawn, 1, 20),
    WHOLE("battalion-by-day", battalion_by_day, 1, 20),
    WHOLE("battlegroup-at-dawn", group_at_dawn, 1, 20),
    WHOLE("battlegroup-by-day", group_by_day, 1, 20),
    WHOLE("battlegroups-at-once", groups_at_once, 1, COMMAND_LIST),
    LENGTH("close", close, 48 * INCH),
    WHOLE("default-points", default_points, 0, 99),
    MODIFIER("second-action", second_action),
    MODIFIER("hq-command", hq_command),
    LENGTH("hq-command-range", hq_command_range, 48 * INCH),
    WHOLE("c-ops-morale", c_ops_morale, 1, 20),
    LENGTH("sight-open", sight_open, LONGEST_RANGE),
    LENGTH("sight-dim", sight_dim, LONGEST_RANGE),
    LENGTH("sight-fog", sight_fog, LONGEST_RANGE),
    LENGTH("sight-wood", sight_wood, LONGEST_RANGE),
    LENGTH("sight-town", sight_town, LONGEST_RANGE),
    MODIFIER("hit-unactivated", hit_unactivated),
    MODIFIER("hit-soft", hit_soft),
    MODIFIER("hit-hard", hit_hard),
    MODIFIER("hit-march", hit_march),
    MODIFIER("hit-outside-arc", hit_flank),
    MODIFIER("hit-heavy-weapons", hit_boost),
    LENGTH("infantry-on-armour", infantry_on_armour, LONGEST_RANGE),
    LENGTH("indirect-range", indirect_range, LONGEST_RANGE),
    WHOLE("indirect-number", indirect_number, 1, 9),
    WHOLE("melee-numbers", melee_numbers, 0, 20),
    MODIFIER("melee-march", melee_march),
    MODIFIER("melee-helpless", melee_helpless),
    MODIFIER("melee-hard", melee_hard),
    MODIFIER("melee-hard-few", melee_hard_few),
    MODIFIER("melee-soft", melee_soft),
    MODIFIER("melee-smg", melee_smg),
    MODIFIER("melee-anti-tank", melee_anti_tank),
    MODIFIER("melee-armour-open", melee_armour_open),
    MODIFIER("melee-armour-cover", melee_armour_cover),
    LENGTH("retreat", retreat, 12 * INCH),
    LENGTH("advance", advance, 12 * INCH),
    MODIFIER("rally-soft", rally_soft),
    MODIFIER("rally-hard", rally_hard),
    MODIFIER("rally-hq", rally_hq),
    LENGTH("rally-hq-range", rally_hq_range, 48 * INCH),
    MODIFIER("morale-soft", morale_soft),
    MODIFIER("morale-hard", morale_hard),
    MODIFIER("morale-c-ops", morale_c_ops),
    MODIFIER("morale-weather", morale_weather),
    LENGTH("c-ops-range", c_ops_range, 48 * INCH),
    MODIFIER("replace-in-reserve", replace_reserve),
    MODIFIER("replace-near-c-ops", replace_c_ops),
    LENGTH("supply-gap", supply_gap, 12 * INCH),
    LENGTH("template", template_size, 12 * INCH),
    MODIFIER("barrage-armour", barrage_armour),
    MODIFIER("barrage-hard", barrage_hard),
    WHOLE("delay-registered", delay_registered, 1, HOURS_LIMIT),
    WHOLE("delay-on-call", delay_on_call, 1, HOURS_LIMIT),
    LENGTH("entry-range", entry_range, 12 * INCH),
    LENGTH("entry-danger", entry_danger, 48 * INCH),
    WHOLE("entry-suppressed", entry_suppressed, 1, 11),
    WHOLE("entry-dead", entry_dead, 1, 11),
    WHOLE("turns-in-winter", turns_winter, 1, HOURS_LIMIT),
    WHOLE("turns-in-spring-and-autumn", turns_spring, 1, HOURS_LIMIT),
    WHOLE("turns-in-summer", turns_summer, 1, HOURS_LIMIT),
    {0},
};

static const Table *load_column(Loader *loader, const char *id, const Domain *rows, int least)
{
    return load_table(loader, NULL, id, (Shape){.rows = NAMED(rows), .cells = NUMBER(least, 20)});
}

void battles_load_charts(Loader *loader, Charts *charts)
{
    const Type range = NUMBER(0, LONGEST_RANGE / INCH);

    load_figures(loader, "figures", FIGURES, &charts->figures);
    charts->morale = load_column(loader, "morale", &BATTLES_MORALE, 1);
    charts->penetration = load_column(loader, "penetration", &BATTLES_WEAPON, -20);
    charts->replacement = load_column(loader, "replacement", &BATTLES_SUPPLY, 0);
    charts->barrage = load_column(loader, "barrage", &BATTLES_QUALITY, 0);
    charts->movement =
        load_table(loader, NULL, "movement",
                   (Shape){NAMED(&BATTLES_MOBILITY), NAMED(&GOING), INCHES(INCH / 2, 48 * INCH)});
    charts->hit = load_table(loader, NULL, "hit",
                             (Shape){NAMED(&BATTLES_WEAPON), range, NUMBER(0, 20), .dashes = true});
    for (int weapon = 0; weapon < COUNT(charts->longest); weapon++)
        for (int inches = 0; inches * INCH <= LONGEST_RANGE; inches++)
            if (table_cell(charts->hit, weapon, inches) != NONE)
                charts->longest[weapon] = inches * INCH;
    charts->damage =
        load_table(loader, NULL, "damage", (Shape){NAMED(&BATTLES_TARGET), range, NUMBER(0, 20)});
}
