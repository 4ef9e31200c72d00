/* Referee mode: the stands are on a real table, and the players say what they do there. */
#ifndef SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H

#include "systems/dba/rules/combat.h"

/* ---- desk.c and reports.c */

void dba_prompt_fire_reports(const Position *at, const Step *step, Line *out);
void dba_prompt_melee_reports(const Position *at, const Step *step, Line *out);

/* Whether the stand is still to be heard from in this step of fire reports. */
bool dba_yet_to_fire(const Position *at, int stand);

extern const Verb DBA_DESK_MOVE, DBA_DESK_ATTACK, DBA_REPORT_FIRE, DBA_REPORT_MELEE, DBA_DEFER,
    DBA_END_REPORTS;

/* ---- roster.c: adding and removing units, and writing them out as a scenario. */

void dba_muster(const Position *at, Muster *muster);

extern const Verb DBA_ADD, DBA_REMOVE;

#endif
