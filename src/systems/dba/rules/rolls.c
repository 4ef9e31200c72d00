/* Fire and melee as procedures, and the forecasts that come down to them. */
#include "systems/dba/rules/combat.h"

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

    line_add(&forecast->title, "%s (%+d) %s %s (%+d)", dba_label(at, party[0].lead),
             dba_strength(charts, &combat, 0), combat.contact ? "in melee with" : "firing on",
             dba_label(at, party[1].lead), dba_strength(charts, &combat, 1));
    for (int which = 0; which <= 1; which++)
        party[which].ground = max_int(party[which].ground, OPEN);
    if (!combat.contact) {
        party[0].troop = contest.factor[0] - 1;
        party[0].supports = min_int(party[0].supports, 99);
    }
    forecast_procedure(forecast, combat.contact ? &DBA_MELEE_ROLL : &DBA_FIRE_ROLL, &contest);
    return true;
}
