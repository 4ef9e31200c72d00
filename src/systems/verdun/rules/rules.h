/* What the chapters of the Verdun rules offer one another. */
#ifndef SALIENT_SYSTEMS_VERDUN_RULES_RULES_H
#define SALIENT_SYSTEMS_VERDUN_RULES_RULES_H

#include "systems/verdun/rules/facts.h"

/* ---- rolls.c: every roll and ruling, for play, the referee and `salient resolve` alike. `who`
 * names the subject for the dice prompt. */

typedef enum Withdrawal { WITHDRAWAL_FREE, WITHDRAWAL_DEMORALIZED, WITHDRAWAL_REFUSED } Withdrawal;
typedef enum Nerve { NERVE_HOLDS, NERVE_DEMORALIZED, NERVE_ELIMINATED } Nerve;

typedef struct Assault {
    int attack, defence; /* strengths, before terrain */
    int terrain;
    bool demoralized, surrounded, flame;
} Assault;

bool verdun_retreat_forbidden(const Position *at, int date);
bool verdun_mark_tests(const Position *at, int mark, int date);
bool verdun_flame_fades(const Position *at, int date);
bool verdun_gain_bars(const Position *at, int gain);
int verdun_decimation_limit(const Position *at, int side, int date);
int verdun_counterattacks_missing(const Position *at, int made);
int verdun_first_day_limit(const Position *at, bool zwehl);
int verdun_outcome(const Position *at, int score);
AssaultOdds verdun_assault_odds(const Position *at, const Assault *assault);
Faces verdun_assault_faces(const Rules *rules, AssaultOdds odds);
void verdun_count_faces(Rules *rules); /* once the charts are loaded */

int verdun_defence(const Position *at, const Assault *assault); /* with terrain, in hundredths */
Line verdun_odds_name(const Position *at, int heading);         /* "1:2" or "6:1" */

/* The heading of the bombardment table that the fire comes to, or NONE if it is off the table. */
int verdun_shelling_column(const Position *at, int factors, int terrain, bool snow);

bool verdun_roll_snow(Ruling *ruling, int turn);
Withdrawal verdun_roll_retreat(Ruling *ruling, int date, const char *who);
Nerve verdun_roll_nerve(Ruling *ruling, int mark, int date, bool demoralized, const char *who);
bool verdun_roll_zwehl(Ruling *ruling);
bool verdun_roll_flame(Ruling *ruling, int date);
bool verdun_roll_replacement(Ruling *ruling, int gain);
bool verdun_roll_rally(Ruling *ruling, int side, const char *who);
bool verdun_roll_gas(Ruling *ruling, const char *who);
Shelling verdun_roll_shelling(Ruling *ruling, int side, int column, const char *who);
Result verdun_roll_assault(Ruling *ruling, int side, const Assault *assault, int *die);

/* These two give a HexDirection, or NONE for fire that lands where it was aimed. */
int verdun_roll_scatter(Ruling *ruling, const char *who);
int verdun_roll_drift(Ruling *ruling);

/* ---- forecasts.c */

extern const Domain VERDUN_LANDINGS;
extern const Procedure VERDUN_BOMBARDMENT, VERDUN_PHOSGENE, VERDUN_ASSAULT;

/* Names the hex that is fired on, and counts who is there. */
void verdun_forecast_mark(const Position *at, int hex, Forecast *forecast);
void verdun_forecast_assault(const Position *at, const Engagement *fight, Forecast *forecast);
void verdun_forecast_fire(const Position *at, int factors, int terrain, bool gas,
                          Forecast *forecast);

/* ---- routine.c: the choices that a standing answer can settle. */

typedef struct Routine {
    int topic; /* or NONE if it is always asked */

    /* 0 if there is nothing to do, 1 if there is only one way to do it, or more. */
    int (*ways)(const Position *at, const Step *step);

    /* Does it without asking, in the only way or by the side's standing answer. */
    void (*settle)(Ruling *ruling, const Step *step);
} Routine;

/* A step that comes to the decision of this type, if it has to be asked. */
static inline Step routine_step(int type, int side, int about)
{
    return (Step){STEP_ROUTINE, side, {[ARG(Pending, about)] = about, [ARG(Pending, type)] = type}};
}

void verdun_run_routine(Ruling *ruling, const Step *step);

/* Ends the current routine decision, and brings it up again if there is more to do. */
void verdun_repeat_routine(Ruling *ruling);

/* Whether the game waits at a routine decision that need no longer be asked. */
bool verdun_routine_moot(const Position *at);

/* After a change that may have made it so, moves the game on. */
void verdun_review_routine(Ruling *ruling);

static inline int policy_of(const Position *at, int side, int topic)
{
    return battle_of(at)->armies[side].policy[topic];
}

extern const Routine VERDUN_LOSS_ROUTINE, VERDUN_DECIMATION_ROUTINE, VERDUN_RETREAT_ROUTINE,
    VERDUN_ADVANCE_ROUTINE, VERDUN_FORFEIT_ROUTINE, VERDUN_RELEASE_ROUTINE, VERDUN_ARRIVALS_ROUTINE;

/* ---- turn.c and victory.c */

void verdun_forget_order(Formation *formation);
void verdun_open_turn(Ruling *ruling, const Step *step);
void verdun_open_phase(Ruling *ruling, const Step *step);
void verdun_close_turn(Ruling *ruling, const Step *step);
void verdun_verdict(Ruling *ruling, const Step *step);
int verdun_counterattacks_due(const Position *at);
void verdun_count_counterattack(Ruling *ruling);
Ability verdun_may_forfeit;
void verdun_forfeit(Ruling *ruling, int unit, int owed);
int verdun_score(const Position *at);
void verdun_declare(Ruling *ruling, int outcome, const char *reason);

/* ---- movement.c and recovery.c */

Ability verdun_may_move, verdun_may_rest;
int verdun_allowance(const Position *at, const Unit *unit);

/* V6: whether the side is forbidden to retreat at the present step; whether a move between these
 * hexes would then be tested; and whether a unit that was tested may only counterattack. */
bool verdun_held_fast(const Position *at, int side);
bool verdun_move_is_retreat(const Position *at, int side, int from, int to);
bool verdun_must_stand(const Position *at, const Unit *unit);

/* V6: rolls for a unit that wants to move toward Verdun, and returns whether it goes. */
bool verdun_try_retreat(Ruling *ruling, int unit);

/* Moves units that share a hex, along the paths in `previous`. */
void verdun_march(Ruling *ruling, const Party *party, int to, const int *previous,
                  bool counterattack);

/* Whether any of the party can get nearer its goal, which is given as each hex's distance from it;
 * and the move itself, each unit going as far as it can. */
bool verdun_can_approach(const Position *at, const Party *party, const unsigned char *goal);
void verdun_approach(Ruling *ruling, const Party *party, const unsigned char *goal);

bool verdun_check_shaken(const Position *at, int unit, Line *why);
bool verdun_can_go_home(const Position *at, const Party *party);
void verdun_go_home(Ruling *ruling, Party *party);
void verdun_send_to_rest(Ruling *ruling, int index);
void verdun_rally(Ruling *ruling, const Step *step);

/* ---- artillery.c and shelling.c. `reply` means counter-battery fire. */

Ability verdun_may_fire, verdun_may_fire_gas;
bool verdun_in_range(const Position *at, const Unit *gun, int hex);
bool verdun_check_target(const Position *at, const Survey *survey, int side, int hex, bool reply,
                         Line *why);

/* Writes the hexes that the gun may fire at, and returns how many. */
int verdun_targets(const Position *at, const Survey *survey, const Unit *gun, bool reply,
                   int *targets);

/* How many more of the side's guns may fire this turn (VH16). */
int verdun_shells_left(const Position *at, int side);

/* Whether there are shells for these guns, and phosgene if it is asked for. */
bool verdun_check_battery(const Position *at, const Party *guns, bool phosgene, Line *why);

/* The factors laid on a hex and not yet fired, leaving out phosgene. */
int verdun_factors_laid(const Position *at, int hex);

int verdun_firepower(const Position *at, const Party *guns);
int verdun_factors_in_air(const Position *at, const Party *guns);
void verdun_open_fire(Ruling *ruling, const Step *step);

/* Fires a gun: uses its shell, and rolls for scatter or drift. */
void verdun_discharge(Ruling *ruling, int index, Firing firing);

/* Lands the shots of these guns on these units, who share a hex. */
void verdun_land(Ruling *ruling, const Party *guns, const Party *targets, int terrain);

void verdun_shell(Ruling *ruling, const Step *step);

/* The first gun whose stray fire has yet to land, and the unit whose owner may now decimate it; or
 * NONE. */
int verdun_stray_gun(const Position *at);
int verdun_struck_unit(const Position *at, int side);
void verdun_decimate(Ruling *ruling, int index);
void verdun_demoralize(Ruling *ruling, int unit, const char *rule);

/* ---- assault.c, combat.c and aftermath.c */

Ability verdun_may_assault;
bool verdun_can_strike(const Position *at, int unit, int hex);

/* An enemy hex that the unit could assault, other than `except`; or NONE. */
int verdun_other_target(const Position *at, const Survey *survey, int index, int except);

/* All of the decider's battalions that can assault the hex, those who should go first in front. */
void verdun_all_who_can_strike(const Position *at, const Survey *survey, int hex, Party *party);

/* V11: how many more battalions may assault this turn, or UNITS_LIMIT if any number may. */
int verdun_assaults_left(const Position *at, int side);

void verdun_keep_within_first_day(const Position *at, Party *party);
bool verdun_check_first_day(const Position *at, int battalions, Line *why);
bool verdun_check_flame(const Position *at, Line *why);
bool verdun_check_pledges(const Position *at, const Survey *survey, int hex, const Party *attackers,
                          Line *why);

/* The limits that hold in either mode: the first day's (V11), and the flamethrowers'. */
bool verdun_check_engagement(const Position *at, const Engagement *fight, Line *why);

/* What a result does to so many units, or 0 if that is not known: it speaks of no survivors where
 * there can be none. */
const char *verdun_meaning(Result result, int attackers, int defenders);
Assault verdun_size_up(const Position *at, const Engagement *fight);
void verdun_begin_fight(Ruling *ruling, const Engagement *fight);
void verdun_fight(Ruling *ruling, const Step *step);
void verdun_close_fight(Ruling *ruling, const Step *step);

Ability verdun_engaged;

/* One of each kind of unit that the side could lose; returns how many. */
int verdun_losable(const Position *at, int side, int *units);
void verdun_lose(Ruling *ruling, int unit, int owed);

/* The beaten defenders of a hex, and where they may go. */
typedef struct Flight {
    int side, from;
    Party party;
    Survey survey;
    int hexes[HEX_DIRECTIONS];
    int count;
} Flight;

void verdun_plan_flight(const Position *at, const Step *step, Flight *flight);
void verdun_fall_back(Ruling *ruling, const Flight *flight, int to, int wanted);

/* The attackers who might enter the hex; returns how many of them fit. */
int verdun_plan_advance(const Position *at, const Step *step, Party *party);
void verdun_advance(Ruling *ruling, const Party *party, int count, int hex);

/* ---- reinforcement.c. A draft is the waiting units that come on together. */

/* The first formation still held back that arrives in this way, or NONE. */
int verdun_next_reserve(const Position *at, Arrival arrival);

void verdun_call_up(Ruling *ruling, int formation);
void verdun_reinforce(Ruling *ruling, const Step *step);

bool verdun_waiting(const Position *at, int index, int side);
bool verdun_may_enter(const Position *at, const Unit *unit, int hex);
Line verdun_entries(const Position *at, int unit); /* "at H1, I1 or J1" */

/* These write the unit's entry hexes that have room, and the first unit of each draft; and return
 * how many. */
int verdun_open_entries(const Position *at, const Survey *survey, int index, int *hexes);
int verdun_drafts(const Position *at, int side, int *leaders);
void verdun_gather_draft(const Position *at, int leader, int most, Party *party);

/* `hex` is NONE on a real table. */
void verdun_bring_on(Ruling *ruling, const Party *party, int hex);

#endif
