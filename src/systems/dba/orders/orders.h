/* The verbs of play mode, and those that a real table shares with it. */
#ifndef SALIENT_SYSTEMS_DBA_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_DBA_ORDERS_ORDERS_H

#include "kit/judging.h"
#include "systems/dba/rules/facts.h"

/* The argument of a verb that has only the one, and the first of any that names a unit. */
ARGUMENTS(Subject, unit);
ARGUMENTS(Aim, unit, target);
ARGUMENTS(Plotting, unit, aim, turn, note);

/* clang-format off */
#define DBA_OWN_UNIT(question) {"unit", NAMED(&DBA_UNIT), ARG_PIECE, NULL, question, dba_fits_own}
/* clang-format on */

/* What ends any step. */
#define DBA_DONE_WORDS \
    "next, finished, that is all, that's all, no more, end step, next step, next phase"

/* ---- orders.c: parts of verbs. */

bool dba_fits_own(const Position *at, int unit);
bool dba_fits_enemy(const Position *at, int unit);

/* The decider's battalions, as units: those with a stand that passes the test, and those with any
 * troops in play. */
int dba_battalions_where(const Position *at, StandTest *test, int pieces[PIECES_LIMIT]);
int dba_own_battalions(const Position *at, int pieces[PIECES_LIMIT]);

/* ---- The rest, by chapter. */

Order dba_order_of(const Command *command);

/* The volley on its first target once this `fire` command, which must pass its check, is given. */
Combat dba_volley_after(const Position *at, const Aim *aim);

void dba_planned(const Position *at, Choices *choices);

void dba_prompt_pips(const Position *at, const Step *step, Line *out);
void dba_prompt_fire(const Position *at, const Step *step, Line *out);
void dba_prompt_melee(const Position *at, const Step *step, Line *out);
void dba_prompt_shelter(const Position *at, const Step *step, Line *out);
void dba_prompt_plan(const Position *at, const Step *step, Line *out);

extern const Domain DBA_HEADING;
extern const Verb DBA_MOVE, DBA_ATTACK, DBA_ENGAGE, DBA_OBSERVE, DBA_END_MOVES, DBA_LOAD,
    DBA_UNLOAD, DBA_DISMOUNT, DBA_MOUNT, DBA_FIRE, DBA_HOLD, DBA_OPEN_FIRE, DBA_PLOT, DBA_WITHDRAW,
    DBA_FIGHT, DBA_FIGHT_ON, DBA_BUNKER, DBA_RETREAT, DBA_SHELTER, DBA_VOLLEYS;

/* preview.c */
VerbPreview dba_preview_move, dba_preview_fire, dba_preview_observe, dba_preview_plot,
    dba_preview_end_moves;

/* Whether any of the decider's battalions has a move left, and the PIPs for it. */
bool dba_any_may_move(const Position *at);

#endif
