/* Looks back through a record for a decision, an `auto` or a report. */
#ifndef SALIENT_GAME_RECORD_EARLIER_H
#define SALIENT_GAME_RECORD_EARLIER_H

#include "game/record/ledger.h"

/* How far back anything looks for a default or a ruling, so that a long game is no slower. */
enum { ENTRIES_SEARCHED = 2000 };

/* The side's last chosen command before entry `index`, if `auto` chose it; or else NULL. */
const Entry *auto_before(const Record *record, int index, int side);

/* Whether the entry is a decision that one of these sides' persons made, or began with `auto`. */
bool is_decision(const Record *record, int index, unsigned sides);

/* The latest report on this subject, or on any if that is NULL, before entry `below`; or NONE. */
int last_report(const Record *record, const char *subject, int below);

/* An entry as the amendments before entry `index` have left it: a new object. */
json_t *amended_entry(const Record *record, int entry, int index);

#endif
