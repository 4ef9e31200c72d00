/* What the rules need to know from the board, and to have done on it. In play mode the program
 * measures and moves. On a real table it asks and instructs, or leaves the matter to the players.
 */
#ifndef SALIENT_SYSTEMS_DBA_RULES_FACTS_H
#define SALIENT_SYSTEMS_DBA_RULES_FACTS_H

#include "systems/dba/rules/combat.h"

/* How a real table is asked and told. referee/questions.c has the words. */
typedef struct Desk {
    void (*learn_ground)(Ruling *ruling, Combat *combat);
    int (*guess_nearest)(Ruling *ruling, int lost, const int *stands, int count);
    void (*ask_holders)(Ruling *ruling);
    bool (*check_aim)(const Position *at, const Plot *plot, Line *why);
    void (*send_back)(Ruling *ruling, int stand, int inches, bool flees);
} Desk;

/* ---- Facts that players at a real table judge for themselves, so that they refuse nothing there.
 */

bool dba_in_reach(const Position *at, int a, int b, int reach);
bool dba_in_melee(const Position *at, int stand);
bool dba_room_to_land(const Position *at, int stand, int carrier);
WayBack dba_room_to_fall_back(const Position *at, int stand, int inches);

/* Whether it could fire on any troops from where it is. */
bool dba_has_target(const Position *at, int stand);

/* The one side that has fighting troops by the objective, or NONE. */
int dba_sole_claimant(const Position *at, int objective);

/* Whether the stand may be where it is. */
bool dba_check_place(const Position *at, int stand, Line *why);

/* ---- Facts that they report, or are asked for. */

/* Fills in the ground under either party, if it is not known and could matter. */
void dba_learn_ground(Ruling *ruling, Combat *combat);

/* Brings the objectives' holders up to date, as the game ends. */
void dba_learn_holders(Ruling *ruling);

/* Which of these stands is nearest to one that is lost; NONE if there are none. */
int dba_nearest_to(Ruling *ruling, int lost, const int *stands, int count);

/* D13: checks where a new plot is aimed, and pins a unit that it names to where that is now. */
bool dba_take_aim(const Position *at, Plot *plot, Line *why);
bool dba_is_aimed(const Position *at, const Plot *plot);

/* ---- Deeds. */

void dba_send_back(Ruling *ruling, int stand, int inches, bool flees);
void dba_fly_back(Ruling *ruling, int stand, int inches);

/* Puts a passenger on the table by its carrier, toward a spot or NONE; false if there is no room.
 */
bool dba_set_down(Ruling *ruling, int stand, int carrier, int toward);

/* Notes the ground afresh under a stand that may have been moved by hand. */
void dba_resettle(Ruling *ruling, int stand);

/* Marks the stands that a siege round falls on, or calls for a report of them. */
void dba_mark_square(Ruling *ruling, int aim);

/* These open the steps in which a side moves, fires and fights. */
void dba_call_for_moves(Ruling *ruling, int side);
void dba_run_aim(Ruling *ruling, const Step *step);
void dba_run_contact(Ruling *ruling, const Step *step);

#endif
