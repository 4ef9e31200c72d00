/* Every roll and ruling of the game, apart from the map and the rosters. */
#include "systems/verdun/rules/rules.h"

static int d6(Ruling *ruling, int by, const char *purpose, const char *who)
{
    return roll(ruling, by, 1, 6, "%s%s%s", purpose, who ? ", " : "", who ? who : "");
}

/* A die that tells on a low number, and what `why` says of it: "Rally, VII/3: 2, where 2 or less
 * succeeds." */
typedef struct LowRoll {
    const char *rule, *purpose, *title, *effect;
} LowRoll;

static bool roll_low(Ruling *ruling, int by, int limit, const char *who, LowRoll test)
{
    int die = d6(ruling, by, test.purpose, who);

    emit_text(ruling, EVERYONE, EVENT_WHY, test.rule, "%s%s%s: %d, where %d or less %s.",
              test.title, who ? ", " : "", who ? who : "", die, limit, test.effect);
    return die <= limit;
}

/* V3. */
int verdun_decimation_limit(const Position *at, int side, int date)
{
    const Figures *figures = figures_of(at);
    int period = date <= figures->early_until ? 0 : date <= figures->middle_until ? 1 : 2;

    return in_use(at, USE_DECIMATION) ? figures->decimation[period][side] : 0;
}

bool verdun_retreat_forbidden(const Position *at, int date)
{
    return in_use(at, USE_NO_RETREAT) && date <= figures_of(at)->no_retreat_until;
}

Withdrawal verdun_roll_retreat(Ruling *ruling, int date, const char *who)
{
    if (!verdun_retreat_forbidden(&ruling->at, date)) {
        EXPLAIN(ruling, EVERYONE, "V6", "No order forbids retreat on {date:date}.", date);
        return WITHDRAWAL_FREE;
    }

    int die = d6(ruling, FRENCH, "retreat", who);

    emit_text(ruling, EVERYONE, EVENT_WHY, "V6", "Retreat%s%s: %d is %s.", who ? ", " : "",
              who ? who : "", die,
              die % 2 == 0 ? "even, so it goes, demoralized" : "odd, so it is refused");
    return die % 2 == 0 ? WITHDRAWAL_DEMORALIZED : WITHDRAWAL_REFUSED;
}

/* V7. */
int verdun_counterattacks_missing(const Position *at, int made)
{
    return in_use(at, USE_COUNTERATTACKS) ? max_int(0, figures_of(at)->counterattacks - made) : 0;
}

bool verdun_mark_tests(const Position *at, int mark, int date)
{
    if (mark == MARK_T)
        return in_use(at, USE_COLONIALS) && date <= figures_of(at)->colonial_until;
    return mark == MARK_A && in_use(at, USE_RESERVE_CORPS);
}

/* V9, V14. */
Nerve verdun_roll_nerve(Ruling *ruling, int mark, int date, bool demoralized, const char *who)
{
    const char *rule = mark == MARK_T ? "V9" : "V14";
    int fails_on = figures_of(&ruling->at)->nerve_fails_on;

    if (!verdun_mark_tests(&ruling->at, mark, date)) {
        EXPLAIN(ruling, EVERYONE, rule, "There is no such test on {date:date}.", date);
        return NERVE_HOLDS;
    }
    if (!roll_low(ruling, mark == MARK_T ? FRENCH : GERMAN, fails_on, who,
                  (LowRoll){rule, "first fight", "First fight", "breaks"}))
        return NERVE_HOLDS;
    return demoralized ? NERVE_ELIMINATED : NERVE_DEMORALIZED;
}

/* V10: the phosgene diagram, with each number one place clockwise. */
int verdun_roll_scatter(Ruling *ruling, const char *who)
{
    int strays_on = figures_of(&ruling->at)->scatter_on;

    if (!in_use(&ruling->at, USE_SCATTER) ||
        !roll_low(ruling, FRENCH, strays_on, who, (LowRoll){"V10", "scatter", "Scatter", "strays"}))
        return NONE;

    int die = d6(ruling, FRENCH, "direction of scatter", who);
    int direction = hex_turn(HEX_NE, die - 1);

    EXPLAIN(ruling, EVERYONE, "V10", "Direction: {die} is {direction:direction}.", die, direction);
    return direction;
}

/* V11. */
int verdun_first_day_limit(const Position *at, bool zwehl)
{
    return figures_of(at)->first_day_battalions + (zwehl ? figures_of(at)->zwehl_battalions : 0);
}

bool verdun_roll_zwehl(Ruling *ruling)
{
    int agrees_on = figures_of(&ruling->at)->zwehl_on;
    int die = d6(ruling, GERMAN, "von Zwehl", NULL);

    EXPLAIN(ruling, EVERYONE, "V11", "Von Zwehl: {die}, where {limit} or less frees more.", die,
            agrees_on);
    return die <= agrees_on;
}

/* V12. */
bool verdun_gain_bars(const Position *at, int gain)
{
    return in_use(at, USE_PROLONGED) && gain >= figures_of(at)->prolonged_gain;
}

bool verdun_roll_replacement(Ruling *ruling, int gain)
{
    int arrives_on = figures_of(&ruling->at)->replacement_on;

    if (verdun_gain_bars(&ruling->at, gain)) {
        EXPLAIN(ruling, EVERYONE, "V12", "A gain of {gain|hex|hexes} bars the roll.", gain);
        return false;
    }

    int die = d6(ruling, GERMAN, "replacement division", NULL);

    EXPLAIN(ruling, EVERYONE, "VH19", "Replacements: {die}, where {limit} or more brings them.",
            die, arrives_on);
    return die >= arrives_on;
}

bool verdun_flame_fades(const Position *at, int date)
{
    return in_use(at, USE_FADING_FLAME) && date > figures_of(at)->flame_until;
}

/* V13: whether the flamethrower counts. */
bool verdun_roll_flame(Ruling *ruling, int date)
{
    if (!verdun_flame_fades(&ruling->at, date)) {
        EXPLAIN(ruling, EVERYONE, "V13", "A flamethrower is sure on {date:date}.", date);
        return true;
    }

    bool heads = roll(ruling, GERMAN, 1, 2, "flamethrower's coin (1 heads, 2 tails)") == 1;

    EXPLAIN(ruling, EVERYONE, "V13", "The coin: {heads?heads, so it fails|tails, so it counts}.",
            heads);
    return !heads;
}

/* VH12. */
bool verdun_roll_snow(Ruling *ruling, int turn)
{
    const Figures *figures = figures_of(&ruling->at);

    if (turn < figures->snow_from_turn)
        return false;

    int die = d6(ruling, CHARTS, "weather", NULL);

    EXPLAIN(ruling, EVERYONE, "VH12", "Weather: {die}, where {limit} or more is snow.", die,
            figures->snow_on);
    return die >= figures->snow_on;
}

/* VH15. */
bool verdun_roll_rally(Ruling *ruling, int side, const char *who)
{
    return in_use(&ruling->at, USE_RALLY) &&
           roll_low(ruling, side, figures_of(&ruling->at)->rally_on, who,
                    (LowRoll){"VH15", "rally", "Rally", "succeeds"});
}

/* VH16. */
int verdun_shelling_column(const Position *at, int factors, int terrain, bool snow)
{
    const Rules *rules = rules_of(at);
    int column = axis_find(&rules->bombardment->columns, factors) -
                 rules->terrain[terrain].shelter - (snow ? rules->figures.snow_shift : 0);

    return factors > 0 ? max_int(column, NONE) : NONE;
}

/* A value that falls under the heading. */
static int under_heading(const Axis *axis, int heading)
{
    return max_int(axis->ranges[heading].low, axis->first);
}

Shelling verdun_roll_shelling(Ruling *ruling, int side, int column, const char *who)
{
    const Table *table = rules_of(&ruling->at)->bombardment;
    int die = d6(ruling, side, "bombardment", who);
    int cell = table_read(ruling, table, die, under_heading(&table->columns, column));

    if (listening(ruling))
        emit_text(ruling, EVERYONE, EVENT_WHY, "VH16", "%s: %d in column %s gives %s.",
                  who ? who : "Bombardment", die, table->columns.headings[column],
                  cell == NONE ? "nothing" : domain_id(ruling->at.world, &VERDUN_SHELLINGS, cell));
    return (Shelling)cell;
}

/* VH17. */
int verdun_roll_drift(Ruling *ruling)
{
    int drifts_on = figures_of(&ruling->at)->phosgene_drifts_on;
    int die = d6(ruling, GERMAN, "phosgene drift", NULL);

    EXPLAIN(ruling, EVERYONE, "VH17", "Drift: {die}, where {limit} or less drifts.", die,
            drifts_on);
    if (die > drifts_on)
        return NONE;
    die = d6(ruling, GERMAN, "direction of drift", NULL);
    EXPLAIN(ruling, EVERYONE, "VH17", "Direction: {die} is {direction:direction}.", die, die - 1);
    return hex_turn(HEX_N, die - 1);
}

bool verdun_roll_gas(Ruling *ruling, const char *who)
{
    return roll_low(ruling, GERMAN, figures_of(&ruling->at)->phosgene_on, who,
                    (LowRoll){"VH17", "phosgene", "Phosgene", "demoralizes"});
}

int verdun_defence(const Position *at, const Assault *assault)
{
    return assault->defence * rules_of(at)->terrain[assault->terrain].defence;
}

/* VH18: the first demoralizing condition shifts the column, and each further one the die. */
static AssaultOdds odds_of(const Rules *rules, int attack, int defence, int conditions)
{
    const Axis *columns = &rules->assault->columns;
    int odds = columns->odds ? axis_find_odds(columns, attack, defence)
                             : axis_find(columns, attack / defence);
    int shift = conditions > 0 ? rules->figures.demoralized_shift : 0;

    return (AssaultOdds){odds, min_int(odds + shift, columns->count - 1),
                         max_int(conditions - 1, 0) * rules->figures.condition_modifier};
}

AssaultOdds verdun_assault_odds(const Position *at, const Assault *assault)
{
    return odds_of(rules_of(at), assault->attack * 100, max_int(verdun_defence(at, assault), 1),
                   assault->demoralized + assault->surrounded + assault->flame);
}

Faces verdun_assault_faces(const Rules *rules, AssaultOdds odds)
{
    int column = under_heading(&rules->assault->columns, odds.column);
    Faces faces = {0};

    for (int die = 1; die <= 6; die++) {
        int result = table_cell(rules->assault, die + odds.modifier, column);

        faces.routs += result == RESULT_R;
        faces.drives += result == RESULT_X || result == RESULT_D;
        faces.hurts += result >= RESULT_S;
        faces.costs += result <= RESULT_X;
    }
    return faces;
}

void verdun_count_faces(Rules *rules)
{
    const Table *fire = rules->bombardment;

    for (int conditions = 0; conditions <= CONDITIONS; conditions++)
        for (int ratio = 0; ratio < RATIOS; ratio++)
            rules->assault_faces[conditions][ratio] =
                verdun_assault_faces(rules, odds_of(rules, ratio, 1, conditions));
    for (int column = 0; column < fire->columns.count; column++)
        for (int die = 1; die <= 6; die++)
            for (int result = table_cell(fire, die, under_heading(&fire->columns, column));
                 result >= SHELL_D; result--)
                rules->shell_faces[column][result]++;
}

Line verdun_odds_name(const Position *at, int heading)
{
    Line name = {0};
    const Axis *columns = &rules_of(at)->assault->columns;
    int ratio = under_heading(columns, heading);

    if (columns->odds)
        line_add(&name, "%s", columns->headings[heading]);
    else
        line_add(&name, "%d:%d", max_int(ratio, 1), ratio < 1 ? 2 : 1);
    return name;
}

static void explain_assault(Ruling *ruling, const Assault *assault, AssaultOdds odds, int die,
                            int result)
{
    const Position *at = &ruling->at;
    const char *conditions[3];
    int count = 0;
    Line line = {0};

    if (assault->demoralized)
        conditions[count++] = "demoralized defenders";
    if (assault->surrounded)
        conditions[count++] = "encirclement";
    if (assault->flame)
        conditions[count++] = "a flamethrower";

    line_add(&line, "%d against %d, at %d%% for %s, is %s", assault->attack, assault->defence,
             rules_of(at)->terrain[assault->terrain].defence,
             domain_id(at->world, &VERDUN_TERRAINS, assault->terrain),
             verdun_odds_name(at, odds.odds).text);
    if (count > 0) {
        line_add(&line, ". With ");
        for (int i = 0; i < count; i++)
            line_add_item(&line, conditions[i], i, count, "and");
        line_add(&line, " the column is %s", verdun_odds_name(at, odds.column).text);
    }
    line_add(&line, ". Die %d", die);
    if (odds.modifier != 0)
        line_add(&line, "%+d = %d", odds.modifier, die + odds.modifier);
    emit_text(ruling, EVERYONE, EVENT_WHY, "VH18", "%s gives %c.", line.text, "LASXDR"[result]);
}

Result verdun_roll_assault(Ruling *ruling, int side, const Assault *assault, int *die)
{
    const Table *table = rules_of(&ruling->at)->assault;
    AssaultOdds odds = verdun_assault_odds(&ruling->at, assault);

    *die = d6(ruling, side, "assault", NULL);

    int result = table_read(ruling, table, *die + odds.modifier,
                            under_heading(&table->columns, odds.column));

    if (listening(ruling))
        explain_assault(ruling, assault, odds, *die, result);
    return (Result)result;
}

/* VH21. */
int verdun_outcome(const Position *at, int score)
{
    return score >= verdun_german_win(at, 0) ? GERMAN : score >= verdun_draw(at, 0) ? DRAW : FRENCH;
}
