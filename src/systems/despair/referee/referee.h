/* Referee mode (SH18): the program is the pool's player board, beside the boxed game. */
#ifndef SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H

#include "systems/despair/orders/orders.h"

/* The arguments that describe a hex. */
#define GROUND_ARGS(Name)                                           \
    KEYWORD_ARG(Name, worth, STOCK, "What is it worth?"),           \
        KEYWORD_ARG(Name, fortress, STOCK, "The fortress's dice?"), \
        FLAG_ARG(Name, rough, "Is the ground rough?")

/* ---- track.c: the pool's figures, and the turn. */

extern const Verb DESPAIR_TRACK, DESPAIR_MINE, DESPAIR_TURNS, DESPAIR_EVENTS, DESPAIR_VICTORY;
extern const Verb DESPAIR_REPORT_INCOME, DESPAIR_USUAL_INCOME;
StepPrompt despair_set_up_prompt, despair_income_prompt;

/* ---- roster.c: hexes by whatever names the player gives them. */

extern const Verb DESPAIR_ADD, DESPAIR_REMOVE, DESPAIR_REPORT_HEX;
StepPrompt despair_front_prompt;

/* A report takes a copy of what is known of a hex, adds what it says, and records the copy. That
 * returns the hex's number. A fortress that it gives is the owner's. */
Hex despair_as_known(const Position *at, int name);
void despair_describe(Hex *ground, int worth, int fortress, int rough, int owner);
int despair_record(Ruling *ruling, const Hex *ground);

/* A `check` that there is room to record the hex that a command names first. */
bool despair_check_name(const Position *at, const Command *command, Line *why);

/* Offers the verb for hexes that pass the test, with a number to follow or NONE: those on the
 * front, and while it is short a few names from the scenario. */
void despair_offer_names(const Position *at, Choices *choices, bool (*wanted)(const Hex *hex),
                         int number);

/* ---- reports.c */

extern const Verb DESPAIR_DECLARE_RECON, DESPAIR_DECLARE_ATTACK, DESPAIR_DECLARE_FIRE;
extern const Verb DESPAIR_REPORT_DEFENCE, DESPAIR_REPORT_BEYOND, DESPAIR_NOTHING_BEYOND;
StepPrompt despair_declare_prompt, despair_defence_prompt, despair_beyond_prompt;

/* The command that would declare the attack now ordered in a hex. */
Command despair_declaration(const Position *at, int hex);

#endif
