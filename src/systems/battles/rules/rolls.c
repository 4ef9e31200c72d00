/* Every ruling that depends on the charts and the dice alone. */
#include "systems/battles/rules/rolls.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

static Audience audience_of(Roller roller)
{
    return roller.by & PRIVATE ? only(roller.by & ROLLER_MASK) : EVERYONE;
}

static bool is_foul(Weather weather)
{
    return weather == RAIN || weather == SNOW;
}

static int by_cover(int cover, int soft, int hard)
{
    return cover == HARD ? hard : cover == SOFT ? soft : 0;
}

int battles_morale_number(const Charts *charts, Morale morale)
{
    return table_cell(charts->morale, morale, 0);
}

int battles_activation_cost(const Charts *charts, int groups, bool by_day)
{
    const Figures *figures = &charts->figures;

    if (groups == 0)
        return by_day ? figures->battalion_by_day : figures->battalion_at_dawn;
    return groups * (by_day ? figures->group_by_day : figures->group_at_dawn);
}

int battles_actions_for(const Charts *charts, int die, int number)
{
    if (die > best_face(number))
        return 0;
    return die <= number + charts->figures.second_action ? 2 : 1;
}

Pace battles_pace_for(const Charts *charts, Mobility mobility, Shaping formation, bool slowed)
{
    int share = slowed ? 2 : 1;
    Pace pace = {table_cell(charts->movement, mobility, 2 * (int)formation) / share,
                 table_cell(charts->movement, mobility, 2 * (int)formation + 1) / share, 0, 0};

    if (formation == MARCH) {
        pace.dirt = table_cell(charts->movement, mobility, GOING_DIRT) / share;
        pace.paved = table_cell(charts->movement, mobility, GOING_PAVED) / share;
    }
    return pace;
}

void battles_count_pace(Ruling *ruling, Mobility mobility, Shaping formation)
{
    const Table *movement = charts_of(&ruling->at)->movement;

    table_tally(ruling, movement, mobility, 2 * (int)formation);
    table_tally(ruling, movement, mobility, 2 * (int)formation + 1);
    if (formation == MARCH) {
        table_tally(ruling, movement, mobility, GOING_DIRT);
        table_tally(ruling, movement, mobility, GOING_PAVED);
    }
}

int battles_sight_limit(const Charts *charts, Cover cover, Weather weather, bool twilight)
{
    const Figures *figures = &charts->figures;
    int limit = figures->sight_open;

    if (twilight || is_foul(weather))
        limit = min_int(limit, figures->sight_dim);
    if (weather == FOG)
        limit = min_int(limit, figures->sight_fog);
    if (cover != OPEN)
        limit = min_int(limit, by_cover(cover, figures->sight_wood, figures->sight_town));
    return limit;
}

static int whole_inches(int range)
{
    return (range + INCH - 1) / INCH;
}

static bool in_reach(const Charts *charts, const Shot *shot)
{
    return shot->range <= battles_longest_shot(charts, shot) &&
           table_cell(charts->hit, shot->weapon, whole_inches(shot->range)) != NONE;
}

int battles_longest_shot(const Charts *charts, const Shot *shot)
{
    bool armour = shot->target >= TARGET_ARMOUR;

    if (shot->weapon == WEAPON_ANTI_TANK && !armour)
        return NONE;
    if (armour && shot->weapon <= WEAPON_INFANTRY)
        return min_int(charts->longest[shot->weapon], charts->figures.infantry_on_armour);
    return charts->longest[shot->weapon];
}

static int hit_modifier(const Figures *figures, const Shot *shot, Line *working)
{
    int sum =
        modifier_if(working, !shot->activated, figures->hit_unactivated, "unactivated target");

    sum += modifier_if(working, true, by_cover(shot->cover, figures->hit_soft, figures->hit_hard),
                       "cover");
    sum += modifier_if(working, shot->marching, figures->hit_march, "target in March");
    sum += modifier_if(working, shot->flank, figures->hit_flank, "outside the front arc");
    return sum + modifier_if(working, shot->boosted && shot->weapon <= WEAPON_INFANTRY,
                             figures->hit_boost, "heavy weapons");
}

int battles_hit_number(const Charts *charts, const Shot *shot)
{
    if (!in_reach(charts, shot))
        return 0;
    return table_cell(charts->hit, shot->weapon, whole_inches(shot->range)) +
           hit_modifier(&charts->figures, shot, NULL);
}

int battles_damage_number(const Charts *charts, const Shot *shot)
{
    return table_cell(charts->damage, shot->target, whole_inches(shot->range)) +
           (shot->target >= TARGET_ARMOUR ? table_cell(charts->penetration, shot->weapon, 0) : 0);
}

Effect battles_roll_shot(Ruling *ruling, Roller roller, const Shot *shot)
{
    const Charts *charts = charts_of(&ruling->at);

    if (!in_reach(charts, shot)) {
        EXPLAIN(ruling, EVERYONE, "GH6", "{weapon} cannot hit {target} at {range:inches} inches.",
                shot->weapon, shot->target, shot->range);
        return MISS;
    }

    int band = whole_inches(shot->range);
    int base = table_read(ruling, charts->hit, shot->weapon, band);
    int number = battles_hit_number(charts, shot);
    int die = roll(ruling, roller.by, 1, D10, "%s to hit, on %d or less", roller.name, number);

    if (listening(ruling)) {
        Line working = {0};

        hit_modifier(&charts->figures, shot, &working);
        retell_text(ruling, EVERYONE, "GH6",
                    GIST("To hit, %s needs %d or less (%d at %d inch%s%s), and rolls %d.",
                         roller.name, best_face(number), base, max_int(band, 1),
                         band > 1 ? "es" : "", working.text, die),
                    "%s within %d: %d%s. Needs %d, rolls %d.", BATTLES_WEAPON.words[shot->weapon],
                    max_int(band, 1), base, working.text, number, die);
    }
    if (die > best_face(number))
        return MISS;

    base = table_read(ruling, charts->damage, shot->target, band);
    if (shot->target >= TARGET_ARMOUR)
        table_read(ruling, charts->penetration, shot->weapon, 0);
    number = battles_damage_number(charts, shot);
    die =
        roll(ruling, roller.by, 1, D10, "damage by %s, killing on %d or less", roller.name, number);
    RETELL(ruling, EVERYONE, "GH7",
           GIST("The hit kills on %d or less, and else suppresses: it rolls %d.", best_face(number),
                die),
           "Damage on {target}: {base}, {modifier:signed} for the weapon. Kills on {number}, rolls "
           "{die}.",
           shot->target, base, number - base, number, die);
    return die <= best_face(number) ? DESTROYED : SUPPRESSED;
}

/* How many of the dice are at or under the number. None is rolled if none could be. */
static int successes(Ruling *ruling, Roller roller, int dice, int number, const char *what)
{
    if (best_face(number) == 0)
        return 0;
    return roll_hits(ruling, roller.by, dice, D10, 1, best_face(number), "%s %s", what,
                     roller.name);
}

int battles_roll_indirect(Ruling *ruling, Roller roller, int stands)
{
    int number = charts_of(&ruling->at)->figures.indirect_number;
    int hits = successes(ruling, roller, stands, number, "indirect fire by");

    EXPLAIN(ruling, EVERYONE, "GH6",
            "Indirect fire: {stands|die|dice}, suppressing on {number}: {hits|hit|hits}.", stands,
            number, hits);
    return hits;
}

Throw battles_roll_barrage(Ruling *ruling, Roller roller, const Shellfire *fire)
{
    const Charts *charts = charts_of(&ruling->at);
    int number = table_read(ruling, charts->barrage, fire->quality, 0) +
                 (fire->armour ? charts->figures.barrage_armour : 0) +
                 by_cover(fire->cover, 0, charts->figures.barrage_hard);
    int hits = successes(ruling, roller, fire->templates, number, "shellfire on");

    EXPLAIN(ruling, audience_of(roller), "GH12",
            "Shellfire: {templates|die|dice}, suppressing on {number}: {hits|hit|hits}.",
            fire->templates, number, hits);
    return (Throw){number, hits};
}

static int armour_modifier(const Figures *figures, const Fighters *own, const Fighters *foe,
                           int cover, Line *working)
{
    int sum =
        modifier_if(working, own->anti_tank && foe->armour, figures->melee_anti_tank, "anti-tank");

    if (foe->armour)
        return sum +
               modifier_if(working, own->armour > foe->armour, own->armour - foe->armour, "guns");
    if (cover == OPEN)
        return sum + modifier_if(working, true, figures->melee_armour_open, "armour in the open");
    return sum + modifier_if(working, true, figures->melee_armour_cover, "armour in cover");
}

int battles_melee_modifier(const Charts *charts, const Melee *melee, bool attacking, Line *working)
{
    const Figures *figures = &charts->figures;
    const Fighters *own = attacking ? &melee->attacker : &melee->defender;
    const Fighters *foe = attacking ? &melee->defender : &melee->attacker;
    int lead =
        battles_morale_number(charts, own->morale) - battles_morale_number(charts, foe->morale);
    int extra = min_int(own->stands - foe->stands, figures->melee_numbers);
    int hard = foe->stands > 1 ? figures->melee_hard : figures->melee_hard_few;
    int sum = modifier_if(working, lead > 0, lead, "morale");

    sum += modifier_if(working, extra > 0, extra, "numbers");
    sum += modifier_if(working, own->marching, figures->melee_march, "in March");
    sum += modifier_if(working, own->stands == 0, figures->melee_helpless, "all suppressed");
    if (own->armour || foe->armour)
        sum += armour_modifier(figures, own, foe, melee->cover, working);
    else
        sum += modifier_if(working, own->smg, figures->melee_smg, "SMG");
    return sum + modifier_if(working, attacking, by_cover(melee->cover, figures->melee_soft, hard),
                             "enemy in cover");
}

Opposed battles_roll_melee(Ruling *ruling, Roller roller, const Melee *melee)
{
    const Charts *charts = charts_of(&ruling->at);
    int attack = battles_melee_modifier(charts, melee, true, NULL);
    int defence = battles_melee_modifier(charts, melee, false, NULL);
    Opposed dice =
        roll_opposed(ruling, roller.by, D10, attack - defence,
                     "melee: %s at %+d, then the defender at %+d", roller.name, attack, defence);
    Opposed scores = {dice.first + attack, dice.second + defence};

    for (int attacking = 1; listening(ruling) && attacking >= 0; attacking--) {
        Line working = {0};

        battles_melee_modifier(charts, melee, attacking, &working);
        emit_text(ruling, EVERYONE, EVENT_WHY, "GH8", "The %s rolls %d%s: %d.",
                  attacking ? "attacker" : "defender", attacking ? dice.first : dice.second,
                  working.text, attacking ? scores.first : scores.second);
    }
    return scores;
}

int battles_rally_number(const Charts *charts, Morale morale, Cover cover, bool hq, int casualties)
{
    const Figures *figures = &charts->figures;

    return battles_morale_number(charts, morale) +
           by_cover(cover, figures->rally_soft, figures->rally_hard) +
           (hq ? figures->rally_hq : 0) - casualties;
}

int battles_roll_rally(Ruling *ruling, Roller roller, int number, int stands)
{
    int failed = stands - successes(ruling, roller, stands, number, "the rally of");

    RETELL(ruling, audience_of(roller), "GH9",
           GIST("To rally, %s %s %d or less for each stand: %d of %d failed.", roller.name,
                agreeing(roller.name, "needs", "need"), best_face(number), failed, stands),
           "Rally number {number}, and a 10 always fails: {failed} of {stands} failed.", number,
           failed, stands);
    return failed;
}

static int casualty_points(const Nerve *nerve)
{
    return nerve->suppressed + 2 * nerve->lost;
}

/* 150 - 400C/3N, to the nearest. */
static int morale_base(const Nerve *nerve)
{
    int thirds = 3 * max_int(nerve->stands, 1);

    return clamp_int((2 * (150 * thirds - 400 * casualty_points(nerve)) + thirds) / (2 * thirds), 0,
                     D100);
}

static int morale_modifier(const Figures *figures, const Nerve *nerve, Line *working)
{
    int sum = modifier_if(
        working, true, by_cover(nerve->cover, figures->morale_soft, figures->morale_hard), "cover");

    sum += modifier_if(working, nerve->c_ops, figures->morale_c_ops, "C Ops");
    return sum + modifier_if(working, is_foul(nerve->weather), figures->morale_weather, "weather");
}

int battles_morale_chance(const Charts *charts, const Nerve *nerve)
{
    return morale_base(nerve) + morale_modifier(&charts->figures, nerve, NULL);
}

void battles_explain_morale(Ruling *ruling, Roller roller, const Nerve *nerve)
{
    if (!listening(ruling))
        return;

    Line working = {0};
    int modifier = morale_modifier(&charts_of(&ruling->at)->figures, nerve, &working);

    retell_text(ruling, audience_of(roller), "GH10",
                GIST("%s %s lost %d of %s %d at dawn, and %s %d suppressed: morale %d%%%s.",
                     roller.name, agreeing(roller.name, "has", "have"), nerve->lost,
                     agreeing(roller.name, "its", "their"), nerve->stands,
                     agreeing(roller.name, "has", "have"), nerve->suppressed, morale_base(nerve),
                     working.text),
                "Morale: stands at dawn %d, casualty points %d, so %d%s: %d%%.", nerve->stands,
                casualty_points(nerve), morale_base(nerve), working.text,
                morale_base(nerve) + modifier);
}

bool battles_roll_morale(Ruling *ruling, Roller roller, int chance)
{
    int die =
        roll(ruling, roller.by, 1, D100, "the morale of %s, on %d or less", roller.name, chance);

    RETELL(ruling, audience_of(roller), "GH10",
           GIST("It stands on %d or less, and rolls %d.", chance, die),
           "Needs {chance}, rolls {die}.", chance, die);
    return die <= chance;
}

Throw battles_roll_replacements(Ruling *ruling, Roller roller, const Replacement *wanted)
{
    const Charts *charts = charts_of(&ruling->at);
    int help = wanted->c_ops ? charts->figures.replace_c_ops : 0;
    int number = table_read(ruling, charts->replacement, wanted->supply, 0) +
                 (wanted->reserve ? charts->figures.replace_reserve : help);
    int recovered = successes(ruling, roller, wanted->lost, number, "replacements for");

    RETELL(ruling, audience_of(roller), "GH11",
           GIST("Each lost stand of %s comes back on %d or less: %d of %d did.", roller.name,
                best_face(number), recovered, wanted->lost),
           "Replacements: {lost|die|dice}, needing {number}: {recovered} back.", wanted->lost,
           number, recovered);
    return (Throw){number, recovered};
}

Effect battles_roll_entry(Ruling *ruling, Roller roller)
{
    const Figures *figures = &charts_of(&ruling->at)->figures;
    int die = roll(ruling, roller.by, 1, D10, "the entry of %s, safe under %d", roller.name,
                   figures->entry_suppressed);

    EXPLAIN(ruling, audience_of(roller), "GH13",
            "Entry near the enemy: suppressed from {suppressed}, dead from {dead}; rolls {die}.",
            figures->entry_suppressed, figures->entry_dead, die);
    return die >= figures->entry_dead         ? DESTROYED
           : die >= figures->entry_suppressed ? SUPPRESSED
                                              : MISS;
}
