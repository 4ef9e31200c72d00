/* Where the two modes part. In play the rules read the map and change it. In referee mode the map
 * is on the player's table, so they ask him, or tell him what to do there (SH18). */
#ifndef SALIENT_SYSTEMS_DESPAIR_RULES_FACTS_H
#define SALIENT_SYSTEMS_DESPAIR_RULES_FACTS_H

#include "systems/despair/rules/rules.h"

/* As SCHEDULE, but each decision becomes this mode's own, or is dropped if this mode has none. */
#define SEQUENCE(ruling, ...) \
    despair_sequence((ruling), (const Step[]){__VA_ARGS__}, COUNT(((const Step[]){__VA_ARGS__})))
void despair_sequence(Ruling *ruling, const Step *steps, int count);

/* ---- Facts. */

/* A count from a side's stock. What the player keeps on his own table sets no limit here. */
int despair_stock(const Position *at, int side, int counted);
bool despair_production_due(const Position *at);
bool despair_named_before(const Position *at, int a, int b);
HexTest despair_thin;            /* SH19: so weak that the pool sees it unaided */
HexTest despair_in_contact;      /* the pool is face to face with blocks here */
HexTest despair_pool_may_attack; /* SH11 */
HexTest despair_ground_beyond;   /* the pool may have somewhere to break out to from here */

/* The player's air that meets the pool's flight over a hex, and what that flight sees there. */
int despair_patrol(Ruling *ruling, int hex, int flights_left);
void despair_count_blocks(Ruling *ruling, int hex, int through);

/* SH5: how many hits of the pool's reply to shelling fall on the blocks in a hex. */
int despair_reply_hits(Ruling *ruling, int hex, int hits);

/* SH14: announces who has won after the last turn, and returns that side. */
int despair_verdict(Ruling *ruling);

/* ---- Deeds. */

/* Adds CV to the blocks in a hex, or with a negative number takes it off the map. */
void despair_place(Ruling *ruling, int hex, Arm arm, int cv);
void despair_contest(Ruling *ruling, int hex);
void despair_tell_fog(Ruling *ruling);

/* States the goal, and pays the income, as a turn opens. A table has its own of each, but for
 * the player's tank counters. */
void despair_open_books(Ruling *ruling);

/* True if the event concerns an army on the table, whose player is told to apply it. */
bool despair_hand_over(Ruling *ruling, int side, const Outcome *outcome);

/* The blocks open an attack; either side's combat closes, and its orders are spent. */
void despair_open_combat(Ruling *ruling, int hex);
void despair_close_combat(Ruling *ruling, int hex);

/* Has the pool choose its breakout from a hex, or the player name what lies beyond it. */
void despair_choose_breakout(Ruling *ruling, int hex);

/* Each of these does nothing in play. */
void despair_ask_for_the_front(Ruling *ruling);
void despair_show_blocks(Ruling *ruling, int hex, const int *sizes, int blocks);
void despair_show_cv(Ruling *ruling, int hex, int cv, int blocks);

#endif
