/* The rulings that need no map. Play, the referee's desk and the procedures all make them here. */
#ifndef SALIENT_SYSTEMS_DESPAIR_RULES_COMBAT_H
#define SALIENT_SYSTEMS_DESPAIR_RULES_COMBAT_H

#include "systems/despair/state.h"

/* ---- responses.c: the pool's tables. Whatever a user's tables say, each result stays within
 * what the pool has. `where` names the hex, or is NULL. */

void despair_load_responses(Loader *loader, Rules *rules);

typedef struct Turnout {
    int column; /* of the chart, or NONE when nothing is hidden */
    int table_cv, placed_cv;
} Turnout;

typedef struct Commitment {
    int cv, artillery;
} Commitment;

typedef struct Stance {
    int posture, attacks;
} Stance;

int despair_artillery_response(Ruling *ruling, const char *where, int available, int attack,
                               bool objective);
Turnout despair_hidden_cv(Ruling *ruling, const char *where, int hidden, int attack,
                          int seen_blocks);
int despair_reinforcement(Ruling *ruling, const char *where, int ratio, int logistics, int hidden);
int despair_air_response(Ruling *ruling, const char *where, int available, int flights,
                         bool objective);
int despair_recon_block(Ruling *ruling, const char *where, int hidden);

/* `strength` is the pool's as a percentage of the enemy's. */
Stance despair_posture(Ruling *ruling, int side, int turn, int zeal, int strength, int lost);
Commitment despair_commitment(Ruling *ruling, const char *where, int posture, int hidden,
                              int available, int attacks);

/* ---- combat.c */

typedef struct Force {
    int side;
    int cv, artillery;
    bool gas; /* its gas is ahead of the enemy's masks */
} Force;

/* One hex's fighting. Each function lowers or raises the CV in it, and leaves the map alone. */
typedef struct Combat {
    const char *where;
    Force attacker, defender;
    int fortress; /* the defender's */
    bool rough, open, objective;
} Combat;

/* What the pool can draw on when it defends. */
typedef struct Reserves {
    int hidden, artillery, logistics;
    int seen_blocks;
} Reserves;

/* The combat in a hex as it stands, with the attacker's orders and no defenders yet. */
Combat despair_combat_in(const Position *at, const Hex *hex, const char *where, int attacker);

/* S4's first three steps. Each takes what it uses from the reserves; the last two return the CV
 * that they add to the defenders. */
void despair_answer_guns(Ruling *ruling, Combat *combat, Reserves *reserves);
int despair_turn_out(Ruling *ruling, Combat *combat, Reserves *reserves);
int despair_reinforce(Ruling *ruling, Combat *combat, Reserves *reserves);

typedef struct Hits {
    int on_attacker, on_defender;
} Hits;

/* P3. It lowers nobody's CV, since shelling alone falls by a rule of its own (SH5). */
Hits despair_bombard(Ruling *ruling, const Combat *combat);

/* S4's last two steps. */
void despair_fight(Ruling *ruling, Combat *combat);

static inline bool combat_cleared(const Combat *combat)
{
    return combat->attacker.cv > 0 && combat->defender.cv == 0;
}

typedef struct Squadrons {
    int side;
    int points;
    int aircraft; /* technology */
    int damaged;  /* out */
} Squadrons;

/* P5. Returns how many of the scouts get through. */
int despair_dogfight(Ruling *ruling, const char *where, Squadrons *scouts, Squadrons *patrol);

/* ---- procedures.c */

extern const Procedure *const DESPAIR_PROCEDURES[];
extern const Procedure DESPAIR_FIGHT, DESPAIR_ASSAULT;

enum {
    FIGHT_ATTACK,
    FIGHT_DEFENCE,
    FIGHT_ATTACKER_ARTILLERY,
    FIGHT_DEFENDER_ARTILLERY,
    FIGHT_FORTRESS,
    FIGHT_ROUGH,
    FIGHT_OPEN,
    FIGHT_ATTACKER_GAS,
    FIGHT_DEFENDER_GAS,
};

enum {
    ASSAULT_ATTACK,
    ASSAULT_HIDDEN,
    ASSAULT_ARTILLERY,
    ASSAULT_AVAILABLE,
    ASSAULT_LOGISTICS,
    ASSAULT_SEEN_BLOCKS,
    ASSAULT_SEEN_CV,
    ASSAULT_FORTRESS,
    ASSAULT_ROUGH,
    ASSAULT_OPEN,
    ASSAULT_OBJECTIVE,
    ASSAULT_GAS,
    ASSAULT_POOL_GAS,
};

#endif
