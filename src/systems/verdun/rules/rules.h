/* What the chapters of the Verdun rules offer one another. */
#ifndef SALIENT_SYSTEMS_VERDUN_RULES_RULES_H
#define SALIENT_SYSTEMS_VERDUN_RULES_RULES_H

#include "systems/verdun/state.h"
#include "systems/verdun/system.h"

/* ---- names.c */

extern const Domain VERDUN_UNITS, VERDUN_FORMATIONS, VERDUN_HEXES;

/* Whatever takes orders: the units, under their own numbers; the formations; and, on the program's
 * own map, the hexes, each standing for its stack. */
extern const Domain VERDUN_FORCES;

extern const Domain VERDUN_TERRAINS, VERDUN_ARMS, VERDUN_MARKS, VERDUN_STATUSES, VERDUN_ROLES,
    VERDUN_FIRINGS, VERDUN_ARRIVALS, VERDUN_ZWEHLS, VERDUN_POLICIES, VERDUN_TOPICS, VERDUN_SCOPES,
    VERDUN_SHELLINGS, VERDUN_RESULTS, VERDUN_DIRECTIONS, VERDUN_ORDERS;

/* What a force is, or NONE if it is of another kind. */
int verdun_force_unit(const Position *at, int force);
int verdun_force_formation(const Position *at, int force);
int verdun_force_hex(const Position *at, int force);

int verdun_formation_force(const Position *at, int formation);
int verdun_hex_force(const Position *at, int hex);

const char *verdun_name(const Position *at, int force);
const char *verdun_hex_name(const Position *at, int hex);

/* Adds "26 Feb". */
void verdun_add_day(Line *out, int date);

/* Adds "demoralized, marked T", or nothing. */
void verdun_add_condition(Line *out, const Unit *unit);

/* ---- charts.c, scenario.c and fields.c */

void verdun_load_charts(Loader *loader, Rules *rules);
void verdun_load_map(Loader *loader, Rules *rules, const Node *scenario);
void verdun_load(Loader *loader, World *world, const Node *scenario);
void verdun_set_up(Ruling *ruling);
void verdun_muster(const Position *at, Muster *muster);

/* Sizes the state for the scenario, and gives the world a system whose groups say where all is. */
void verdun_lay_out_state(Loader *loader, World *world, Rules *rules);
extern const Group VERDUN_GROUPS[];
bool verdun_sound(const Position *at, Line *why);
bool verdun_lawful(const Position *at, Line *why);
void verdun_reckon(Ruling *ruling);

/* ---- survey.c: the map at a glance. For play mode only. */

typedef struct Stack {
    int side; /* NONE if the hex is empty */
    int units;
    int first;   /* its lowest unit, or NONE */
    int good;    /* battalions in good order */
    int control; /* only(side), for each side whose infantry controls the hex (VH13) */
} Stack;

typedef struct Survey {
    Stack hex[HEXES_LIMIT];
    int next[UNITS_LIMIT]; /* in the same hex, or NONE */
} Survey;

#define EACH_IN_HEX(index, survey, place) \
    for (int(index) = (survey)->hex[place].first; (index) != NONE; (index) = (survey)->next[index])

static inline bool holds_enemy(const Survey *survey, int side, int hex)
{
    return hex != NONE && survey->hex[hex].side == enemy_of(side);
}

static inline bool enemy_controls(const Survey *survey, int side, int hex)
{
    return (survey->hex[hex].control & only(enemy_of(side))) != 0;
}

void verdun_survey(const Position *at, Survey *survey);

/* How many more of the side's units may end a move in the hex. */
int verdun_room(const Position *at, const Survey *survey, int side, int hex);

/* How many of the hexes round this one hold the side's enemies. */
int verdun_enemy_neighbours(const Position *at, const Survey *survey, int side, int hex);

/* As hex_reach, under VH13. */
void verdun_reach(const Position *at, const Survey *survey, int side, int from, int points,
                  int *spent, int *previous);

/* From Verdun to the nearest German unit, or FAR. */
int verdun_nearest_german(const Position *at);

/* ---- units.c: picking units out, and what befalls them. */

typedef struct Party {
    int count;
    int unit[UNITS_LIMIT];
} Party;

bool verdun_in_party(const Party *party, int unit);

/* Whether a unit can do something, and if not, why not. */
typedef bool Ability(const Position *at, int unit, Line *why);

/* Adds the force's units that belong to the side, are on the map and pass the test, which may be
 * NULL. False, with the first one's reason, if there is none. */
bool verdun_gather(const Position *at, int force, int side, Ability *test, Party *party, Line *why);

/* Keeps the first `count` of a party gathered for the force, or all if it is NONE. A single unit
 * first brings along others like it, from its hex or, on a real table, its formation. */
bool verdun_take(const Position *at, int force, int count, Ability *test, Party *party, Line *why);

/* The side that a force belongs to, or NONE. */
int verdun_force_side(const Position *at, int force);
bool verdun_own_force(const Position *at, int force);

bool verdun_alike(const Unit *a, const Unit *b);

/* The first of each set of like units that passes the test, as a verb's `pieces`. */
int verdun_leaders(const Position *at, int side, Ability *test, int *leaders);

void verdun_with_role(const Position *at, int side, int role, Party *party);
int verdun_party_strength(const Position *at, const Party *party);

/* Adds "VII/1" or "4 battalions". */
void verdun_add_party(const Position *at, const Party *party, Line *out);

int verdun_count_status(const Position *at, int side, int status);
int verdun_decimated(const Position *at, int side);
bool verdun_may_decimate(const Position *at, int unit, Line *why);
void verdun_lift(Unit *unit, Status status);
void verdun_eliminate(Ruling *ruling, int unit, const char *rule);
void verdun_enter(Ruling *ruling, int side, int hex);

/* ---- rolls.c: every roll and ruling, for play, the referee and `salient resolve` alike. `who`
 * names the subject for the dice prompt. */

typedef enum Withdrawal { WITHDRAWAL_FREE, WITHDRAWAL_DEMORALIZED, WITHDRAWAL_REFUSED } Withdrawal;
typedef enum Nerve { NERVE_HOLDS, NERVE_DEMORALIZED, NERVE_ELIMINATED } Nerve;

typedef struct Assault {
    int attack, defence; /* strengths, before terrain */
    int terrain;
    bool demoralized, surrounded, flame;
} Assault;

typedef struct AssaultOdds {
    int odds, column; /* headings of the assault table, before and after the shift */
    int modifier;
} AssaultOdds;

bool verdun_retreat_forbidden(const Position *at, int date);
bool verdun_mark_tests(const Position *at, int mark, int date);
bool verdun_flame_fades(const Position *at, int date);
bool verdun_gain_bars(const Position *at, int gain);
int verdun_decimation_limit(const Position *at, int side, int date);
int verdun_counterattacks_missing(const Position *at, int made);
int verdun_first_day_limit(const Position *at, bool zwehl);
int verdun_outcome(const Position *at, int score);
AssaultOdds verdun_assault_odds(const Position *at, const Assault *assault);

/* Adds "1:2" or "6:1" for a heading of the assault table. */
void verdun_add_odds(const Position *at, int heading, Line *out);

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

/* ---- procedures.c */

extern const Procedure *const VERDUN_PROCEDURES[];
void verdun_forecast_assault(const Position *at, const Assault *fight, Forecast *forecast);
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
    return (Step){STEP_ROUTINE, side, {about, type}};
}

void verdun_run_routine(Ruling *ruling, const Step *step);

/* Ends the current routine decision, and brings it up again if there is more to do. */
void verdun_repeat_routine(Ruling *ruling);

/* Whether the game waits at a routine decision that need no longer be asked. */
bool verdun_routine_moot(const Position *at);

static inline int policy_of(const Position *at, int side, int topic)
{
    return battle_of(at)->armies[side].policy[topic];
}

extern const Verb VERDUN_STANDING;
extern const Routine VERDUN_LOSS_ROUTINE, VERDUN_DECIMATION_ROUTINE, VERDUN_RETREAT_ROUTINE,
    VERDUN_ADVANCE_ROUTINE, VERDUN_FORFEIT_ROUTINE, VERDUN_RELEASE_ROUTINE, VERDUN_ARRIVALS_ROUTINE,
    VERDUN_ORDERS_ROUTINE, VERDUN_STRAY_ROUTINE;

/* ---- turn.c */

void verdun_open_turn(Ruling *ruling, const Step *step);
void verdun_open_phase(Ruling *ruling, const Step *step);
void verdun_close_turn(Ruling *ruling, const Step *step);
void verdun_verdict(Ruling *ruling, const Step *step);
void verdun_prompt_forfeit(const Position *at, const Step *step, Line *out);
int verdun_counterattacks_due(const Position *at);
int verdun_german_forts(const Position *at);
int verdun_score(const Position *at);
extern const Verb VERDUN_ELIMINATE, VERDUN_DONE;

/* ---- movement.c and recovery.c */

enum { MOVE_FORCE, MOVE_TO, MOVE_COUNT, MOVE_WHICH, MOVE_TOWARD, MOVE_COUNTERATTACK };

bool verdun_may_move(const Position *at, int unit, Line *why);

/* Whether V6 would test a move between these hexes, at the present step. */
bool verdun_move_is_retreat(const Position *at, int side, int from, int to);

/* V6: rolls for a unit that wants to move toward Verdun, and returns whether it goes. */
bool verdun_try_retreat(Ruling *ruling, int unit);

/* Whether any of the party can get nearer its goal, which is given as each hex's distance from it;
 * and the move itself, each unit going as far as it can. */
bool verdun_can_approach(const Position *at, const Party *party, const unsigned char *goal);
void verdun_approach(Ruling *ruling, const Party *party, const unsigned char *goal);

void verdun_send_to_rest(Ruling *ruling, int index);
void verdun_rally(Ruling *ruling, const Step *step);
void verdun_prompt_move(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_MOVE, VERDUN_REST;

/* ---- artillery.c and shelling.c */

enum { FIRE_FORCE, FIRE_AT, FIRE_COUNT, FIRE_PHOSGENE };

bool verdun_may_fire(const Position *at, int unit, Line *why);

/* How many more of the side's guns may fire this turn (VH16). */
int verdun_shells_left(const Position *at, int side);

/* Whether there are shells for these guns, and phosgene if it is asked for. */
bool verdun_check_battery(const Position *at, const Party *guns, bool phosgene, Line *why);

/* The factors laid on a hex and not yet fired, leaving out phosgene. */
int verdun_factors_laid(const Position *at, int hex);

void verdun_open_fire(Ruling *ruling, const Step *step);
void verdun_planned(const Position *at, Choices *choices);
void verdun_prompt_fire(const Position *at, const Step *step, Line *out);

/* Fires a gun: uses its shell, and rolls for scatter or drift. */
void verdun_discharge(Ruling *ruling, int index, Firing firing);

/* Lands the shots of these guns on these units, who share a hex. */
void verdun_land(Ruling *ruling, const Party *guns, const Party *targets, int terrain);

void verdun_shell(Ruling *ruling, const Step *step);
void verdun_prompt_decimation(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_FIRE, VERDUN_WITHDRAW, VERDUN_OPEN_FIRE, VERDUN_DECIMATE,
    VERDUN_DEMORALIZE;

/* ---- assault.c, combat.c and aftermath.c */

enum { ATTACK_HEX, ATTACK_WITH, ATTACK_COUNT, ATTACK_FLAME };
enum { RETREAT_TO, ADVANCE_COUNT = 0 };
enum { FIGHT_FLAME = 1, FIGHT_SURROUNDED = 2 };

bool verdun_may_assault(const Position *at, int unit, Line *why);

/* The same, and on the program's own map it stands beside a hex that it could assault. */
bool verdun_has_target(const Position *at, int unit, Line *why);

/* V11: how many more battalions may assault this turn, or UNITS_LIMIT if any number may. */
int verdun_assaults_left(const Position *at, int side);

/* V11, for a party of attackers; and the flamethrowers. */
bool verdun_check_first_day(const Position *at, int battalions, Line *why);
bool verdun_check_flame(const Position *at, Line *why);
int verdun_fresh_attackers(const Position *at, const Party *attackers);

/* The two sides of an `attack`; false if it is refused. */
bool verdun_plan_attack(const Position *at, const Survey *survey, const Command *command,
                        Party *attackers, Party *defenders, Line *why);

/* `hex` is NONE on a real table, where `flags` tell whether the defenders are surrounded. */
Assault verdun_size_up(const Position *at, const Party *attackers, const Party *defenders, int hex,
                       int terrain, int flags);
void verdun_begin_fight(Ruling *ruling, const Party *attackers, const Party *defenders, int hex,
                        int terrain, int flags);
void verdun_count_counterattack(Ruling *ruling);
void verdun_fight(Ruling *ruling, const Step *step);
void verdun_trapped(Ruling *ruling, const Step *step);
void verdun_close_fight(Ruling *ruling, const Step *step);

void verdun_prompt_assault(const Position *at, const Step *step, Line *out);
void verdun_prompt_loss(const Position *at, const Step *step, Line *out);
void verdun_prompt_retreat(const Position *at, const Step *step, Line *out);
void verdun_prompt_advance(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_ATTACK, VERDUN_ZWEHL, VERDUN_END_ASSAULTS, VERDUN_LOSE, VERDUN_RETREAT,
    VERDUN_ADVANCE;

/* ---- reinforcement.c */

enum { PLACE_FORCE, PLACE_AT, PLACE_COUNT };

/* The first formation still held back that arrives in this way, or NONE. */
int verdun_next_reserve(const Position *at, Arrival arrival);

void verdun_reinforce(Ruling *ruling, const Step *step);
void verdun_prompt_release(const Position *at, const Step *step, Line *out);
void verdun_prompt_arrivals(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_RELEASE, VERDUN_PLACE, VERDUN_PLACE_REST;

/* ---- reports.c, roster.c and desk.c: the pieces are on a real table. */

/* Whether the formation has units on the table and has yet to be reported in this movement step. */
bool verdun_awaits_report(const Position *at, int formation);

/* A member of VERDUN_ORDERS, as whoever moves the counters is told it. */
const char *verdun_order_words(int order);

void verdun_prompt_stray(const Position *at, const Step *step, Line *out);
void verdun_prompt_desk(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_REPORT_MOVE, VERDUN_DEFER, VERDUN_END_MOVES, VERDUN_REPORT_FIRE,
    VERDUN_REPORT_STRAY, VERDUN_STRAY_MISSED, VERDUN_REPORT_ATTACK, VERDUN_ORDER, VERDUN_ADD,
    VERDUN_REMOVE;
extern const Verb VERDUN_DESK_DECIMATE, VERDUN_DESK_RESTORE, VERDUN_DESK_RETREAT,
    VERDUN_DESK_ATTACK, VERDUN_DESK_TEST, VERDUN_DESK_FIRE, VERDUN_DESK_REPLACEMENT,
    VERDUN_DESK_VICTORY;

/* ---- view.c, status.c, standing.c and features.c */

void verdun_standing(const Position *at, Standing *standing);
void verdun_view(const Position *at, int viewer, View *view);
void verdun_view_status(const Position *at, View *view);
extern const Feature *const VERDUN_FEATURES[];

#endif
