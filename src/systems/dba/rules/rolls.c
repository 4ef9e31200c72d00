/* Fire and melee as procedures, and the forecasts that come down to them. */
#include "systems/dba/rules/combat.h"

#include "core/base/noun.h"
#include "core/engine/upshot.h"
#include "kit/lists.h"

/* A combat between troop types rather than stands. */
typedef struct Contest {
    Combat combat;
    int factor[2]; /* members of BEST */
} Contest;

typedef struct Finding {
    int loser; /* a member of LOSER */
    Outcome outcome;
} Finding;

/* clang-format off */
#define TROOP(name, help, part) {name, NAMED(&DBA_TROOP), help, false, BIND(Contest, combat.part)}
#define GROUND(name, help, part) {name, NAMED(&DBA_GROUND), help, true, BIND(Contest, combat.part)}
#define STANDS(name, help, part) {name, NUMBER(0, 99), help, true, BIND(Contest, combat.part)}
/* clang-format on */

static int best_count(const World *world)
{
    (void)world;
    return TROOPS + 1;
}

static const char *best_id(const World *world, int member)
{
    (void)world;
    return member == 0 ? "lead" : DBA_TROOP.words[member - 1];
}

/* "lead", and then the troop types. */
static const Domain BEST = {.name = "factor", .count = best_count, .id = best_id};

static const Domain LOSER = WORDS("loser", "neither", "attacker", "defender");

static void roll_off(Ruling *ruling, Contest contest, Finding *finding)
{
    for (int which = 0; which <= 1; which++) {
        Party *party = &contest.combat.party[which];

        party->lead = NONE;
        party->best = 1 << (contest.factor[which] > 0 ? contest.factor[which] - 1 : party->troop);
        if (among(party->troop, FLANKLESS))
            party->flanked = 0;
    }

    Verdict verdict = dba_roll_off(ruling, &contest.combat, 0);

    *finding = (Finding){verdict.loser + 1, verdict.outcome};
}

enum { STAND_WORTH = 100, SHAKEN_WORTH = 30, WIRE_SHARE = 4 };

/* In the words of results.c. */
static void add_fate(const Party *party, Outcome outcome, Line *line)
{
    static const char *const FATES[] = {[RETREAT] = "falls back",
                                        [FLEE] = "flees",
                                        [SILENCED] = "is silenced",
                                        [WITHDRAWN] = "is damaged, and quits the table",
                                        [DESTROYED] = "is destroyed"};

    line_add(line, " %s",
             party->troop == WIRE && outcome.effect == DESTROYED ? "is cleared away"
                                                                 : FATES[outcome.effect]);
    if (outcome.effect == RETREAT || outcome.effect == FLEE) {
        line_add(line, " ");
        line_add_inches(line, outcome.inches);
        line_add(line, outcome.inches == INCH ? " inch" : " inches");
    }
    if (outcome.effect == RETREAT && party->ground == TRENCH && among(party->troop, DIGGERS))
        line_add(line, ", or takes to the bunkers");
}

static void tell(const Combat *combat, Outcome outcome, bool own_loss, const char *own,
                 const char *enemy, Upshot *upshot)
{
    bool harmed = outcome.effect != NO_EFFECT, gone = outcome.effect >= WITHDRAWN;
    bool wire = combat->party[1].troop == WIRE;
    int harm = gone ? STAND_WORTH : harmed * (SHAKEN_WORTH + (int)outcome.effect);

    upshot->worth = own_loss ? -harm : wire ? harm / WIRE_SHARE : harm;
    if (harmed) {
        line_add(&upshot->verdict, "%s", own_loss ? own : enemy);
        add_fate(&combat->party[!own_loss], outcome, &upshot->verdict);
    } else {
        line_add(&upshot->verdict, "no effect");
    }
    upshot_chance(upshot, harmed && !own_loss, "to %s %s", wire ? "clear" : "beat", enemy);
    upshot_chance(upshot, gone && !own_loss && !wire, "to destroy it");
    upshot_within(upshot, "to destroy %s", enemy);
    upshot_chance(upshot, harmed && own_loss, "that %s is beaten", own);
    upshot_chance(upshot, gone && own_loss, "that it is destroyed");
    upshot_within(upshot, "that %s is destroyed", own);
}

static void tell_fire(const void *inputs, const void *results, Upshot *upshot)
{
    tell(&((const Contest *)inputs)->combat, ((const Finding *)results)->outcome, false, "",
         upshot_enemy(upshot, "the target"), upshot);
}

static void tell_melee(const void *inputs, const void *results, Upshot *upshot)
{
    const Finding *finding = results;

    tell(&((const Contest *)inputs)->combat, finding->outcome, finding->loser == 1,
         upshot_own(upshot, "the attacker"), upshot_enemy(upshot, "the defender"), upshot);
}

static void run_fire(Ruling *ruling, const void *inputs, void *results)
{
    roll_off(ruling, *(const Contest *)inputs, results);
}

static bool check_fire(const World *world, const void *inputs, Line *why)
{
    int shooter = ((const Contest *)inputs)->combat.party[0].troop;

    return dba_charts(world)->profile[shooter].range > 0 ||
           refuse(why, "The type %s has nothing to fire.", DBA_TROOP.words[shooter]);
}

const Procedure DBA_FIRE_ROLL = {
    .id = "fire",
    .rule = "D23",
    .help = "One volley: the firer's die, then the target's.",
    .inputs = {TROOP("shooter", "The shooter with the best factor.", party[0].troop),
               TROOP("target", "The type of the target.", party[1].troop),
               STANDS("supports", "Further stands that fire with it.", party[0].supports),
               GROUND("ground", "What the target stands on.", party[1].ground)},
    .results = {DBA_OUTCOME_RESULTS(Finding)},
    .run = run_fire,
    .tell = tell_fire,
    .check = check_fire,
};

static void run_bombardment(Ruling *ruling, const void *inputs, void *results)
{
    Contest contest = *(const Contest *)inputs;

    contest.combat.party[0].troop = HEAVY_BATTERY;
    roll_off(ruling, contest, results);
}

const Procedure DBA_BOMBARDMENT_ROLL = {
    .id = "bombardment",
    .rule = "D19",
    .help = "The opening bombardment of one stand: the guns' die, then the stand's.",
    .inputs = {TROOP("target", "The type of the target.", party[1].troop),
               GROUND("ground", "What the target stands on.", party[1].ground)},
    .results = {DBA_OUTCOME_RESULTS(Finding)},
    .run = run_bombardment,
    .tell = tell_fire,
};

static void run_melee(Ruling *ruling, const void *inputs, void *results)
{
    Contest contest = *(const Contest *)inputs;

    contest.combat.contact = true;
    roll_off(ruling, contest, results);
}

const Procedure DBA_MELEE_ROLL = {
    .id = "melee",
    .rule = "D24",
    .help = "One fight: the attacker's die, then the defender's.",
    .inputs = {TROOP("attacker", "The type of the attacker's lead stand.", party[0].troop),
               TROOP("defender", "The type of the defender's lead stand.", party[1].troop),
               STANDS("attacker-supports", "Stands that support the attacker.", party[0].supports),
               STANDS("defender-supports", "Stands that support the defender.", party[1].supports),
               STANDS("attacker-flanked", "Enemies on the attacker's flank or rear.",
                      party[0].flanked),
               STANDS("defender-flanked", "Enemies on the defender's flank or rear.",
                      party[1].flanked),
               GROUND("attacker-ground", "What the attacker stands on.", party[0].ground),
               GROUND("defender-ground", "What the defender stands on.", party[1].ground),
               {"attacker-factor", NAMED(&BEST), "A better type in contact, whose factor he uses.",
                true, BIND(Contest, factor[0])},
               {"defender-factor", NAMED(&BEST), "The same for the defender.", true,
                BIND(Contest, factor[1])}},
    .results = {{"loser", NAMED(&LOSER), "Whose lead stand suffers.", BIND(Finding, loser)},
                DBA_OUTCOME_RESULTS(Finding)},
    .run = run_melee,
    .tell = tell_melee,
};

/* DH7: of the types that share the best factor, the one that is likeliest to kill. */
static int deadliest(const Position *at, const Combat *combat, int which)
{
    Combat trial = *combat;
    int best = NONE;
    int most = NONE;

    for (int troop = 0; troop < TROOPS; troop++) {
        if (!among(troop, combat->party[which].best))
            continue;
        trial.party[which].best = 1 << troop;

        int kills = dba_chances(at->world, &trial).destroyed[!which];

        if (kills > most) {
            most = kills;
            best = troop;
        }
    }
    return best;
}

bool dba_forecast(const Position *at, Combat combat, Forecast *forecast)
{
    const Charts *charts = &dba_rules(at)->charts;
    Contest contest = {combat, {1 + deadliest(at, &combat, 0), 1 + deadliest(at, &combat, 1)}};
    Party *party = contest.combat.party;

    for (int which = 0; which <= 1; which++) {
        line_add(which ? &forecast->enemy : &forecast->own, "%s (%s)",
                 dba_label(at, party[which].lead),
                 domain_title(at, &DBA_TROOP, party[which].troop));
    }
    line_add(&forecast->title, "%s", forecast->own.text);
    if (party[0].supports > 0)
        line_add(&forecast->title, " and %d more", party[0].supports);
    line_add(&forecast->title, " %s %s: %+d against %+d",
             combat.contact ? "in melee with" : "firing on", forecast->enemy.text,
             dba_strength(charts, &combat, 0), dba_strength(charts, &combat, 1));
    forecast->is_attack = true;
    for (int which = 0; which <= 1; which++)
        party[which].ground = max_int(party[which].ground, OPEN);
    if (!combat.contact) {
        party[0].troop = contest.factor[0] - 1;
        party[0].supports = min_int(party[0].supports, 99);
    }
    forecast_procedure(forecast, combat.contact ? &DBA_MELEE_ROLL : &DBA_FIRE_ROLL, &contest);
    return true;
}

/* ---- An attack that starts several fights. */

typedef struct Fights {
    int count;
    Chances chances[FIGHTS_LIMIT];
    bool wire[FIGHTS_LIMIT];
} Fights;

/* Each is the attacker's, and then the defender's. */
typedef struct Butchery {
    int destroyed[2], shaken[2];
    int wire; /* cleared */
} Butchery;

static void run_fights(Ruling *ruling, const void *inputs, void *results)
{
    const Fights *fights = inputs;
    Butchery *bill = results;

    for (int i = 0; i < fights->count; i++) {
        const Chances *chances = &fights->chances[i];
        const int ways[] = {chances->destroyed[0], chances->shaken[0], chances->destroyed[1],
                            chances->shaken[1]};
        int *counts[] = {&bill->destroyed[0], &bill->shaken[0],
                         fights->wire[i] ? &bill->wire : &bill->destroyed[1], &bill->shaken[1]};

        for (int end = 0, left = THROWS; end < COUNT(ways); left -= ways[end++])
            if (upshot_happens(ruling, ways[end], left)) {
                ++*counts[end];
                break;
            }
    }
}

static int worth_of(const Butchery *bill)
{
    return STAND_WORTH * (bill->destroyed[1] - bill->destroyed[0]) +
           SHAKEN_WORTH * (bill->shaken[1] - bill->shaken[0]) +
           STAND_WORTH / WIRE_SHARE * bill->wire;
}

static void tell_fights(const void *inputs, const void *results, Upshot *upshot)
{
    const Butchery *bill = results;
    const char *own = upshot_own(upshot, ""), *enemy = upshot_enemy(upshot, "");
    int lead =
        bill->destroyed[1] + bill->shaken[1] + bill->wire - bill->destroyed[0] - bill->shaken[0];

    upshot->worth = worth_of(bill);
    if (lead == 0)
        line_add(&upshot->verdict, "neither wins more of the fights");
    else
        line_add(&upshot->verdict, "%s wins more of the fights", lead > 0 ? own : enemy);
    upshot_chance(upshot, lead > 0, "to have the better of %d fights",
                  ((const Fights *)inputs)->count);
    upshot_amount(upshot, bill->destroyed[1] + bill->wire, "stands", "%s loses", enemy);
    upshot_amount(upshot, bill->destroyed[0], "stands", "%s loses", own);
}

#define COUNTED(name, member)                                 \
    {                                                         \
        name, NUMBER(0, STANDS_LIMIT), BIND(Butchery, member) \
    }

#define BUTCHERY                                                                              \
    {                                                                                         \
        COUNTED("lost", destroyed[0]), COUNTED("killed", destroyed[1]),                       \
            COUNTED("shaken", shaken[0]), COUNTED("beaten", shaken[1]), COUNTED("wire", wire) \
    }

static const Procedure FIGHTS = {
    .id = "fights",
    .results = BUTCHERY,
    .run = run_fights,
    .tell = tell_fights,
};

bool dba_forecast_attack(const Position *at, int unit, int enemy, const Combat *combats, int count,
                         Forecast *forecast)
{
    const Charts *charts = &dba_rules(at)->charts;
    Fights *fights = TERMS(Fights, forecast);

    dba_forecast(at, combats[0], forecast);
    if (count == 1)
        return true;
    forecast->whole = &FIGHTS;
    forecast->own = line_of("%s", domain_title(at, &DBA_UNIT, unit));
    forecast->enemy = line_of("%s", domain_title(at, &DBA_UNIT, enemy));
    forecast->title =
        line_of("%s %s %s:", forecast->own.text, agreeing(forecast->own.text, "attacks", "attack"),
                forecast->enemy.text);
    for (; fights->count < count; fights->count++) {
        const Combat *combat = &combats[fights->count];

        fights->chances[fights->count] = dba_chances(at->world, combat);
        fights->wire[fights->count] = combat->party[1].troop == WIRE;
        line_add(&forecast->title, "%s %s %+d v %s %+d", fights->count ? "," : "",
                 dba_label(at, combat->party[0].lead), dba_strength(charts, combat, 0),
                 dba_label(at, combat->party[1].lead), dba_strength(charts, combat, 1));
    }
    line_add(&forecast->advice, "Each fight is weighed as it would start.");
    return true;
}

/* ---- A siege round, which attacks every stand in its square (D13). */

enum { VICTIMS_LIMIT = 64 };

typedef struct Victim {
    unsigned char destroyed, shaken; /* of THROWS */
    bool own, wire;
} Victim;

typedef struct Round {
    int count;
    Victim victim[VICTIMS_LIMIT];
} Round;

static void run_round(Ruling *ruling, const void *inputs, void *results)
{
    const Round *round = inputs;
    Butchery *bill = results;

    for (const Victim *victim = round->victim; victim < round->victim + round->count; victim++) {
        if (upshot_happens(ruling, victim->destroyed, THROWS))
            ++*(victim->wire ? &bill->wire : &bill->destroyed[!victim->own]);
        else if (upshot_happens(ruling, victim->shaken, THROWS - victim->destroyed))
            bill->shaken[!victim->own]++;
    }
}

static void tell_round(const void *inputs, const void *results, Upshot *upshot)
{
    const Butchery *bill = results;

    (void)inputs;
    upshot->worth = worth_of(bill);
    line_add(&upshot->verdict, "%s",
             bill->destroyed[1] > 1 ? "two or more enemy stands are destroyed"
             : bill->destroyed[1]   ? "an enemy stand is destroyed"
             : bill->shaken[1]      ? "the enemy is beaten, but loses no stand"
                                    : "the enemy's troops are unharmed");
    upshot_chance(upshot, bill->destroyed[1] + bill->shaken[1] > 0, "to beat a stand at %s",
                  upshot_enemy(upshot, ""));
    upshot_chance(upshot, bill->destroyed[1] > 0, "to destroy one");
    upshot_within(upshot, "to destroy a stand at %s", upshot_enemy(upshot, ""));
    upshot_chance(upshot, bill->wire > 0, "to clear wire");
    upshot_chance(upshot, bill->destroyed[0] > 0, "to destroy one of your own");
}

static const Procedure ROUND = {"round", .results = BUTCHERY, .run = run_round, .tell = tell_round};

static Combat shell_on(const Position *at, int battery, int stand)
{
    Combat combat = dba_no_fire_on(at, stand);

    dba_add_shooter(at, &combat, battery);
    return combat;
}

bool dba_forecast_round(const Position *at, const Plot *plot, const char *where, Forecast *forecast)
{
    Base square = dba_siege_square(at, plot->aim);
    Round *round = TERMS(Round, forecast);
    Line names = {0};

    EACH_STAND (stand, dba_everyone(at)) {
        if (round->count == VICTIMS_LIMIT || !dba_on_ground(at, stand) ||
            !bases_overlap(square, dba_base(at, stand)))
            continue;

        Combat combat = shell_on(at, plot->battery, stand);
        Chances chances = dba_chances(at->world, &combat);

        if (round->count == 0)
            dba_forecast(at, combat, forecast);
        round->victim[round->count++] = (Victim){
            (unsigned char)chances.destroyed[1], (unsigned char)chances.shaken[1],
            dba_side(at, stand) == dba_side(at, plot->battery), dba_troop(at, stand) == WIRE};
        line_join(&names, " ", "%s", dba_label(at, stand));
    }
    if (round->count == 0)
        return refuse(&forecast->advice,
                      "Nobody is in that square now, so there is nothing to weigh.");
    forecast->whole = &ROUND;
    forecast->enemy = line_of("%s", where);
    forecast->title = line_of("%s shelling %s", forecast->own.text, names.text);
    forecast->advice = forecast->proviso =
        line_of("That is if nobody moves before the round falls, in turn %d.", plot->due);

    /* Once play has begun, a round is too long in falling to be ranked with this turn's attacks. */
    forecast->is_attack = at->state->turn == 0;
    return true;
}
