/* The referee's desk: the pieces are on a real table, and the program is told what they do. */
#ifndef SALIENT_SYSTEMS_VERDUN_REFEREE_REFEREE_H
#define SALIENT_SYSTEMS_VERDUN_REFEREE_REFEREE_H

#include "systems/verdun/orders/orders.h"

/* Whether the formation has units on the table and has yet to be reported in this movement step. */
bool verdun_awaits_report(const Position *at, int formation);

/* Refuses more units than any hex could hold. */
bool verdun_check_one_hex(const Position *at, const Party *party, Line *why);

/* Adds the formation's order, as whoever moves the counters is told it. */
void verdun_describe_order(const Position *at, int formation, Line *out);

/* Adds what its batteries do, if the order is for its battalions. */
void verdun_describe_support(const Position *at, int formation, Line *out);

/* Whether the side that is moving was typed in after its first orders had been called for. */
bool verdun_may_consult(const Position *at, Line *why);

/* What a side's orders in words have not yet called on this turn. */
typedef struct Spare {
    int battalions, shells, flames;
    bool phosgene;
} Spare;

Spare verdun_spare(const Position *at, int side);

/* System.longhand; and the part of it that turns ranges, lists and counts into units. */
bool verdun_longhand(const Position *at, const Request *asked, Line *line, Line *why);
bool verdun_name_units(const Position *at, Line *line, Line *why);

/* The part of it that takes the talk out of a sentence. */
bool verdun_pare_sentence(const Position *at, Line *line, Line *why);

/* The part of it that puts a list of troops to be added into figures and arms. */
void verdun_count_troops(Line *line);

/* Marks the forts that the text names. Returns how many, or NONE if it has anything else. */
int verdun_forts_named(const Position *at, const char *text, bool named[HEXES_LIMIT]);

void verdun_trapped(Ruling *ruling, const Step *step);

void verdun_prompt_stray(const Position *at, const Step *step, Line *out);
void verdun_prompt_desk(const Position *at, const Step *step, Line *out);
extern const Verb VERDUN_REPORT_MOVE, VERDUN_DEFER, VERDUN_END_MOVES, VERDUN_REPORT_FIRE,
    VERDUN_REPORT_STRAY, VERDUN_STRAY_MISSED, VERDUN_REPORT_ATTACK, VERDUN_ORDER, VERDUN_CONSULT,
    VERDUN_ADD, VERDUN_REMOVE, VERDUN_RENAME;
extern const Verb VERDUN_DESK_DECIMATE, VERDUN_DESK_RESTORE, VERDUN_DESK_RETREAT,
    VERDUN_DESK_ATTACK, VERDUN_DESK_TEST, VERDUN_DESK_FIRE, VERDUN_DESK_REPLACEMENT,
    VERDUN_DESK_VICTORY;

extern const char VERDUN_TRAPPED_QUESTION[];
extern const struct Clerk VERDUN_CLERK;

#endif
