/* Referee mode (SH18): the program is the pool's player board, beside the boxed game. */
#ifndef SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_DESPAIR_REFEREE_REFEREE_H

#include "systems/despair/orders/orders.h"

/* The arguments that name a hex, and that describe it. */
#define HEX_ARG(Name, question) PIECE_ARG(Name, hex, TEXT, question, .among = &DESPAIR_NAMES)
#define WORTH_ARG(Name) \
    KEYWORD_ARG(Name, worth, STOCK, "What is it worth?", .also = "value, vp, victory point")
#define GROUND_ARGS(Name)                                                                          \
    WORTH_ARG(Name), KEYWORD_ARG(Name, fortress, STOCK, "The fortress's dice?", .also = "fort"),   \
        FLAG_ARG(Name, rough, "Is the ground rough?", .also = "wood, forest, marsh, mountainous"), \
        [ARG(Name, ground)] = {"ground", NAMED(&DESPAIR_GOING), ARG_OPTIONAL | ARG_YIELDS, NULL,   \
                               "Is it clear?"},                                                    \
                   [ARG(Name, holder)] = {"holder", NAMED(&DESPAIR_WHOSE),                         \
                                          ARG_OPTIONAL | ARG_YIELDS, NULL, "Whose is it?"}
#define OPEN_ARG(Name) \
    FLAG_ARG(Name, open, "Is it without trenches?", .also = "no trench, without trench")
#define GROUND_TALK SMALL_TALK ", terrain, dice, it"

/* What those arguments said. */
typedef struct Description {
    int worth, fortress, rough, ground, holder;
} Description;

#define DESCRIBED(report)                                                                  \
    ((Description){(report)->worth, (report)->fortress, (report)->rough, (report)->ground, \
                   (report)->holder})

/* ---- track.c: the pool's figures, and the turn. */

extern const Verb DESPAIR_TRACK, DESPAIR_MINE, DESPAIR_TURNS, DESPAIR_EVENTS, DESPAIR_VICTORY;
extern const Verb DESPAIR_REPORT_INCOME, DESPAIR_USUAL_INCOME, DESPAIR_INCOME, DESPAIR_TERRAIN_FROM;
StepPrompt despair_set_up_prompt, despair_income_prompt;

/* ---- names.c: hexes by whatever names the player gives them. */

/* The hexes already named, and those of the map that are not. */
extern const Domain DESPAIR_NAMES;

/* The desk's hex of this name, and the map's; or NONE. */
int despair_hex_called(const Position *at, const char *name);
int despair_place_called(const Position *at, const char *name);

/* A report takes a copy of what is known of a hex, adds what it says, and records the copy. That
 * returns the hex's number. */
Hex despair_as_known(const Position *at, int name);
int despair_record(Ruling *ruling, const Hex *ground);

/* Whether a name is that of one hex, and there is room to record it; and the same as the `check` of
 * a command that names the hex first. */
bool despair_may_name(const Position *at, int name, Line *why);
bool despair_check_name(const Position *at, const Command *command, Line *why);

/* ---- roster.c: the ground of each hex, and the front. */

extern const Domain DESPAIR_GOING, DESPAIR_WHOSE;
extern const Verb DESPAIR_ADD, DESPAIR_REMOVE, DESPAIR_REPORT_HEX, DESPAIR_DESCRIBE, DESPAIR_RENAME;
extern const Verb DESPAIR_WHOLE_FRONT;
StepPrompt despair_front_prompt;

/* A fortress is the owner's, unless the description says whose the hex is. */
void despair_describe(const Position *at, Hex *ground, Description said, int owner);

/* Offers the verb for hexes that pass the test, with a number to follow or NONE: those on the
 * front, and while it is short a few names from the scenario. */
void despair_offer_names(const Position *at, Choices *choices, bool (*wanted)(const Hex *hex),
                         int number);

/* ---- breakout.c: the player's, held to S12. */

extern const Verb DESPAIR_DECLARE_BREAKOUT, DESPAIR_END_BREAKOUT;
StepPrompt despair_declare_breakout_prompt;

/* Clerk.spent_by: without a tank counter, or any tank technology, nothing can break out. */
const Verb *despair_breakout_spent_by(const Position *at, Audience computer);

/* The most CV that can attack the hex of this name, beside the other attacks declared. */
int despair_breakout_limit(const Position *at, int name);

/* Whether that much can; `from` is the name of the hex that it leaves, or NONE. */
bool despair_check_onslaught(const Position *at, int name, int cv, int from, Line *why);

/* Brings out of the hex named `from` what an attack of this CV lacks. */
void despair_draw_on(Ruling *ruling, int from, int to, int cv);

/* ---- reports.c */

extern const Verb DESPAIR_DECLARE_RECON, DESPAIR_DECLARE_ATTACK, DESPAIR_DECLARE_FIRE;
extern const Verb DESPAIR_REPORT_DEFENCE, DESPAIR_REPORT_BEYOND, DESPAIR_NOTHING_BEYOND;
StepPrompt despair_declare_prompt, despair_defence_prompt, despair_beyond_prompt;

/* The command that would declare the attack now ordered in a hex. */
Command despair_declaration(const Position *at, int hex);

/* ---- shorthand.c */

bool despair_longhand(const Position *at, const struct Request *asked, Line *line, Line *why);

/* The parts of it that take the talk out of an answer, and out of a command. */
bool despair_pare_answer(const struct Request *asked, Line *line, Line *why);
bool despair_pare_sentence(const Position *at, Line *line, Line *why);

/* Whether a hex has been given the name, or the scenario's map has it. */
bool despair_knows_name(const Position *at, const char *name);

#endif
