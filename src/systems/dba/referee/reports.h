/* What the reports of shots and fights share with their reading back. */
#ifndef SALIENT_SYSTEMS_DBA_REFEREE_REPORTS_H
#define SALIENT_SYSTEMS_DBA_REFEREE_REPORTS_H

#include "systems/dba/referee/referee.h"

ARGUMENTS(FireReport, target, by, ground, range, observed, from, only);
ARGUMENTS(MeleeReport, unit, enemy, with, ground, own_ground, supports, enemy_supports, flanking,
          flanked, in_flank, alongside, only);

/* Whether the stand is one of those named after "with", and free to fight. */
bool dba_joins_in(const Position *at, const Command *command, int stand);

Combat dba_reported_melee(const Position *at, const Command *command);

void dba_describe_shot(const Position *at, const Command *command, Line *out);
void dba_describe_melee(const Position *at, const Command *command, Line *out);

#endif
