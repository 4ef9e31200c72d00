/* What the chapters of the rules offer one another, and the orders and reports above them. */
#ifndef SALIENT_SYSTEMS_DESPAIR_RULES_RULES_H
#define SALIENT_SYSTEMS_DESPAIR_RULES_RULES_H

#include "systems/despair/rules/combat.h"

/* ---- ground.c: who holds what. */

typedef bool HexTest(const Position *at, int hex);

static inline bool borders(const Position *at, int hex, HexTest *test)
{
    EACH_NEIGHBOUR (next, at, hex)
        if (test(at, next))
            return true;
    return false;
}

/* Adds "Lens, Loos and Arras" between the two phrases if any hex passes; returns how many do. */
int despair_list(const Position *at, HexTest *test, const char *before, const char *after,
                 Line *out);
int despair_count(const Position *at, HexTest *test);

bool despair_adjacent(const Position *at, int a, int b);
static inline int despair_distance(const Position *at, int a, int b)
{
    return max_int(
        0, hex_distance(&rules_of(at)->map.grid, site_of(at, a)->cell, site_of(at, b)->cell));
}

HexTest despair_manned;
HexTest despair_assailable; /* the blocks could attack there, after moving if need be */
HexTest despair_foothold;   /* SH21: the blocks have entered it, and the pool still scores for it */
HexTest despair_sally_port; /* the pool may walk or attack out of it */
HexTest despair_exposed;    /* the blocks' alone, and next to a sally port */
HexTest despair_on_line;    /* contested or exposed */
HexTest despair_gap;        /* SH19: exposed and empty */
HexTest despair_stranded;   /* SH9: blocks out of supply */

/* P2: how much more of this arm the hex's three blocks can hold; and how many blocks CV takes. */
int despair_room(const Position *at, const Hex *hex, Arm arm);
int despair_blocks_for(const Position *at, int cv);
int despair_blocks_at(const Position *at, const Hex *hex);

void despair_blocks_lose(Ruling *ruling, int hex, int hits);
void despair_pool_loses(Ruling *ruling, int hits);

/* Turns the pool's CV in a hex face up, or with a negative number takes it out of view. */
void despair_reveal(Ruling *ruling, int hex, int cv);

/* Makes the hex one side's alone. Call despair_survey once the ground has stopped changing. */
void despair_take(Ruling *ruling, int hex, int side);

/* SH8: gives the pool a contested hex that the last block has left. */
void despair_vacate(Ruling *ruling, int hex);

/* ---- victory.c: supply and the score. */

/* Brings the blocks' supply up to date, and declares a sudden victory. */
void despair_survey(Ruling *ruling);
void despair_check_pool(Ruling *ruling);

/* SH14: the worth that the blocks have gained since set-up, less what they have lost. */
int despair_net_worth(const Position *at);
int despair_worth_needed(const Position *at, int side);
int despair_rounds_left(const Position *at); /* after this one */
void despair_scoring(Ruling *ruling, const Step *step);

/* ---- turn.c and events.c */

void despair_refit(Army *army);
void despair_receive(Ruling *ruling, int side, const Income *income);
HexTest despair_on_the_railway;
int despair_deployable(const Position *at, int hex);
bool despair_can_deploy(const Position *at);
void despair_open_turn(Ruling *ruling, const Step *step);
void despair_arrivals(Ruling *ruling, const Step *step);
void despair_blocks_phase(Ruling *ruling, const Step *step);
void despair_fog(Ruling *ruling, const Step *step);
void despair_event(Ruling *ruling, const Step *step);
const Outcome *despair_roll_event(Ruling *ruling, int index);

/* ---- recon.c */

int despair_air_left(const Position *at, int side);
void despair_fly(Ruling *ruling, const Step *step);

/* ---- movement.c */

typedef struct Reach {
    int count;
    int hex[REACH_LIMIT], distance[REACH_LIMIT]; /* nearest first */
} Reach;

void despair_reach(const Position *at, int origin, Reach *reach);
int despair_route(const Position *at, int from, int to); /* its length, or NONE */
int despair_spare(const Position *at, int hex);
int despair_movable(const Position *at, int from, int to, int distance, bool mounted);
bool despair_check_march(const Position *at, int from, int to, int cv, bool mounted, Line *why);
void despair_march(Ruling *ruling, int from, int to, int cv, bool mounted);

/* The CV that the hex would hold after massing up to `wanted` there. */
int despair_massable(const Position *at, int hex, int wanted);
void despair_mass(Ruling *ruling, int hex, int wanted);

/* ---- attacks.c */

int despair_guns_left(const Position *at, int side);
int despair_attacks_ordered(const Position *at);

/* S3: the hexes with orders, strongest first. Returns how many. */
int despair_order_of_combat(const Position *at, int order[HEX_MAX]);
void despair_next_combat(Ruling *ruling, const Step *step);

/* ---- defence.c */

/* SH12: the most CV that a logistic point can bring to an attacked hex from another. */
int despair_help_from(const Position *at, int hex, int from);
void despair_send_help(Ruling *ruling, int hex, int from, int wanted);
void despair_call_defence(Ruling *ruling, int hex);

/* Ends the decision about an attacked hex, and has it fought with this artillery in answer. */
void despair_defend(Ruling *ruling, int artillery);
void despair_pool_combat(Ruling *ruling, const Step *step);

/* ---- breakout.c */

HexTest despair_may_break_out;
HexTest despair_open_to_breakout; /* the pool's, which goes only into the next hex */
void despair_spend_counter(Ruling *ruling, int side, int hex); /* once for each hex */
void despair_break_out(Ruling *ruling, int from, int to, int cv);
void despair_pool_breaks_out(Ruling *ruling, int from, int to);
void despair_exploit(Ruling *ruling, const Step *step);
void despair_pool_exploit(Ruling *ruling, const Step *step);

/* ---- pool.c */

void despair_pool_phase(Ruling *ruling, const Step *step);
void despair_commit(Ruling *ruling, int hex, Commitment commitment);
void despair_probes(Ruling *ruling, const Step *step);

#endif
