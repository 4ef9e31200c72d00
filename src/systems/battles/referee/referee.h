/* The desk: what referee mode adds to the rules. */
#ifndef SALIENT_SYSTEMS_BATTLES_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_BATTLES_REFEREE_REFEREE_H

#include "systems/battles/orders/orders.h"

extern const Verb BATTLES_REPORT, BATTLES_GO, BATTLES_ATTACK_TOLD, BATTLES_FIRE_TOLD,
    BATTLES_MORTAR_TOLD, BATTLES_UNDER, BATTLES_DEFER, BATTLES_SPOT, BATTLES_ADD, BATTLES_REMOVE,
    BATTLES_RENAME, BATTLES_ARRIVE, BATTLES_ARTILLERY, BATTLES_OBJECTIVE, BATTLES_NIGHTFALL;
extern const Deeds BATTLES_DEEDS_TOLD;
extern const struct Clerk BATTLES_CLERK;

/* Notes the cover that a report gives, and asks for what it left out. */
void battles_complete_report(Ruling *ruling, Order *order);

/* G15: takes a hidden battalion off the table, to be in reserve from this day and turn. */
bool battles_check_arrival(const Position *at, int hour, Line *why);
void battles_set_arrival(Ruling *ruling, int unit, int day, int hour);

/* For a verb whose first argument is any battalion or stand, of either side. */
bool battles_check_listed(const Position *at, const Command *command, Line *why);
bool battles_fits_any(const Position *at, int unit);

/* What a doctrine may ask a person to choose among. Both are numbered as "unit" is. */
extern const Domain BATTLES_REVEALED_ENEMY, BATTLES_MOVED_ENEMY;

/* ---- Shorthand. */

#define EVERYONE_WORDS "(?:(?:all )?(?:the )?(?:rest|others)|every(?:one|body)(?: else)?|all)"

bool battles_longhand(const Position *at, const Request *asked, Line *line, Line *why);

/* The one member that these whole words name, or NONE. */
int battles_called(const Position *at, const Domain *domain, const char *name);

/* Makes "Irish Guards (armour b)", which is a stand as replies name it, into its id. */
void battles_write_out_stands(const Position *at, Line *line);

/* Makes "10th and 11th move" a line for each. */
bool battles_share_out(const Position *at, Line *line, Line *why);

/* Makes "the tanks" the one battalion of that arm. False, asking which, if there are several. */
bool battles_write_out_arms(const Position *at, Line *line, Line *why);

/* Makes "activate everything" name each battlegroup, and each battalion outside one. */
void battles_write_out_purchase(const Position *at, Line *line);

#endif
