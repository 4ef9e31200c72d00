/* The rulings that need no map. Play, the referee's desk and the procedures all make them here. */
#ifndef SALIENT_SYSTEMS_DESPAIR_RULES_COMBAT_H
#define SALIENT_SYSTEMS_DESPAIR_RULES_COMBAT_H

#include "systems/despair/charts.h"

/* ---- responses.c: the pool's tables. Whatever a user's tables say, each result stays within
 * what the pool has. `where` names the hex, or is NULL. */

Reaction despair_artillery_response(Ruling *ruling, const char *where, Threat threat);
Reaction despair_air_response(Ruling *ruling, const char *where, Threat threat);
Turnout despair_hidden_cv(Ruling *ruling, const char *where, Contact contact);
Turnout despair_recon_block(Ruling *ruling, const char *where, Contact contact);
Relief despair_reinforcement(Ruling *ruling, const char *where, Contact contact);
Stance despair_posture(Ruling *ruling, Outlook outlook);
Commitment despair_commitment(Ruling *ruling, const char *where, Means means);

/* ---- combat.c */

typedef struct Force {
    int side;
    int cv, artillery;
    bool gas; /* its gas is ahead of the enemy's masks */
} Force;

/* What the pool can draw on when it defends. */
typedef struct Reserves {
    int hidden, artillery, logistics;
    int seen_blocks;
} Reserves;

/* One hex's fighting. Each function lowers or raises the CV in it, and leaves the map alone. */
typedef struct Combat {
    const char *where;
    Force attacker, defender;
    int fortress; /* the defender's */
    bool rough, open, objective;
    Reserves reserves;
} Combat;

/* The combat in a hex as it stands, with the attacker's orders. The blocks meet the CV that is face
 * up; against the pool, the caller says what defends. */
Combat despair_combat_in(const Position *at, const Hex *hex, const char *where, int attacker);

/* S4's first three steps. Each takes what it uses from the reserves; the last two return the CV
 * that they add to the defenders. */
void despair_answer_guns(Ruling *ruling, Combat *combat);
int despair_turn_out(Ruling *ruling, Combat *combat);
int despair_reinforce(Ruling *ruling, Combat *combat);

typedef struct Hits {
    int on_attacker, on_defender;
    bool cleared; /* by a whole fight */
} Hits;

/* P3. It lowers nobody's CV, since shelling alone falls by a rule of its own (SH5). */
Hits despair_bombard(Ruling *ruling, const Combat *combat);

/* S4's last two steps. Returns the CV lost. */
Hits despair_fight(Ruling *ruling, Combat *combat);

typedef struct Squadrons {
    int side;
    int points;
    int aircraft; /* technology */
    int damaged;  /* out */
} Squadrons;

typedef struct Dogfight {
    Squadrons scouts, patrol;
    int through; /* out: the scouts that get through */
} Dogfight;

/* P5 */
void despair_dogfight(Ruling *ruling, const char *where, Dogfight *fight);

/* ---- forecast.c */

extern const Procedure DESPAIR_ARTILLERY_FIRE, DESPAIR_FIGHT, DESPAIR_ASSAULT;

/* `ground` is the hex as it would be attacked, with its orders. */
void despair_forecast(const Position *at, const Hex *ground, const char *name, Forecast *forecast);

/* The same for guns with no attack behind them. */
void despair_forecast_shelling(const Position *at, const Hex *ground, const char *name,
                               Forecast *forecast);

/* The pool's attack on the hex in question, met by this much. False if there is nothing to weigh.
 */
bool despair_forecast_defence(const Position *at, int cv, int artillery, Forecast *forecast);

#endif
