/* Referee mode: the stands are on a real table, and the players say what they do there. */
#ifndef SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H

#include "systems/dba/orders/orders.h"

extern const Desk DBA_DESK;

/* A `check` that the command's Subject is in play, on either side. */
bool dba_check_in_play(const Position *at, const Command *command, Line *why);

void dba_prompt_muster(const Position *at, const Step *step, Line *out);
void dba_prompt_fire_reports(const Position *at, const Step *step, Line *out);
void dba_prompt_square(const Position *at, const Step *step, Line *out);
void dba_prompt_melee_reports(const Position *at, const Step *step, Line *out);

extern const Verb DBA_DESK_MOVE, DBA_DESK_ATTACK, DBA_REPORT_FIRE, DBA_REPORT_SQUARE,
    DBA_REPORT_MELEE, DBA_DEFER, DBA_END_REPORTS, DBA_ADD, DBA_REMOVE;

#endif
