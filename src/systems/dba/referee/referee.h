/* Referee mode: the stands are on a real table, and the players say what they do there. */
#ifndef SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DBA_REFEREE_REFEREE_H

#include "systems/dba/orders/orders.h"

extern const Desk DBA_DESK;
extern const struct Clerk DBA_CLERK;

/* A ground; or with "all-" before it, one for the stand's whole battalion. */
extern const Domain DBA_GROUND_ANSWER;

bool dba_longhand(const Position *at, const struct Request *asked, Line *line, Line *why);

/* The part of it that takes the talk out of a sentence. */
bool dba_pare_sentence(const Position *at, Line *line, Line *why);

/* The part of it that puts ids for "the second tank" and "two companies of the Essex". */
bool dba_name_stands(const Position *at, Line *line, Line *why);

/* The part of it that reads ranges of stands, and fights of several a side. */
bool dba_write_out_groups(const Position *at, Line *line, Line *why);

/* The pattern of a small number, in figures or words; and its value, or NONE for other text. */
#define DBA_FEW "\\d|one|two|three|four|five|six|seven|eight"
int dba_few(const char *text);

/* A `check` that the command's Subject is in play, on either side. */
bool dba_check_in_play(const Position *at, const Command *command, Line *why);

void dba_prompt_muster(const Position *at, const Step *step, Line *out);
void dba_prompt_fire_reports(const Position *at, const Step *step, Line *out);
void dba_prompt_square(const Position *at, const Step *step, Line *out);
void dba_prompt_melee_reports(const Position *at, const Step *step, Line *out);

/* "in a trench", "in broken ground". */
const char *dba_ground_phrase(int ground);

/* Notes the ground under all the unit's stands. */
void dba_note_ground(Ruling *ruling, int unit, int ground);

/* Adds "the mill (Allies) and the farm", or "none". */
void dba_list_objectives(const Position *at, Line *out);

/* For the computer, which cannot see the table: what a unit might do to an enemy, in per cent. */
int dba_guess_melee(const Probe *probe);
int dba_guess_fire(const Probe *probe);

extern const Verb DBA_DESK_MOVE, DBA_DESK_ATTACK, DBA_DESK_HOLD, DBA_PASS, DBA_REPORT_FIRE,
    DBA_REPORT_SQUARE, DBA_REPORT_MELEE, DBA_DEFER, DBA_END_FIRE, DBA_END_MELEE, DBA_ADD,
    DBA_REMOVE, DBA_RENAME, DBA_LEADER, DBA_SET_GROUND, DBA_TURNS, DBA_ATTACKER, DBA_BOMBARDMENT,
    DBA_ADD_OBJECTIVE, DBA_DROP, DBA_CAPTURE;

/* Clerk.amend_part: "b2 in trench". */
bool dba_amend_ground(const Position *at, Command *report, const char *words);

/* Which party a ground is for, when it is given after the combat: the first whose ground had to be
 * guessed; or else one that is on it already; or else the second. */
int dba_party_on(const Position *at, const Combat *combat, int ground);

#endif
