/* Referee mode (SH18): the program is the pool's player board, beside the boxed game. */
#ifndef SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H

#include "systems/despair/state.h"

/* ---- board.c: the pool's figures, and the turn. */

extern const Verb DESPAIR_TRACK, DESPAIR_MINE, DESPAIR_TURNS, DESPAIR_EVENTS, DESPAIR_VICTORY;
extern const Verb DESPAIR_REPORT_INCOME, DESPAIR_USUAL_INCOME;
void despair_set_up_prompt(const Position *at, const Step *step, Line *out);
void despair_income_prompt(const Position *at, const Step *step, Line *out);

/* ---- referee.c: hexes by whatever names the player gives them. */

extern const Verb DESPAIR_DECLARE_RECON, DESPAIR_DECLARE_ATTACK, DESPAIR_DECLARE_FIRE;
extern const Verb DESPAIR_ADD, DESPAIR_REMOVE, DESPAIR_REPORT_HEX;
extern const Verb DESPAIR_REPORT_DEFENCE, DESPAIR_REPORT_BEYOND, DESPAIR_NOTHING_BEYOND;
void despair_declare_prompt(const Position *at, const Step *step, Line *out);
void despair_report_prompt(const Position *at, const Step *step, Line *out);

/* The command that would declare the attack now ordered in a hex. */
Command despair_declaration(const Position *at, int hex);

#endif
