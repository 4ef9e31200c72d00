/* What a player would reckon from the charts before he moves or fires. Results are in hundredths:
 * of a unit, or of a certainty. They are rough, since the enemy's reply is guessed and not played.
 */
#ifndef SALIENT_SYSTEMS_VERDUN_APPRAISAL_H
#define SALIENT_SYSTEMS_VERDUN_APPRAISAL_H

#include "systems/verdun/rules/rules.h"

/* What an assault is reckoned in: the defenders' loss less the attackers', or the chance that a
 * fort or Verdun changes hands. */
typedef enum Stake { STAKE_UNITS, STAKE_PRIZE } Stake;

typedef struct Garrison {
    short units, guns, demoralized, strength;
    short punch; /* the strength that may assault */
} Garrison;

/* What can be brought against a hex by the side that is not in it; by the enemy, if it is empty. */
typedef struct Menace {
    short strength, factors;
    bool known, encircles, screened;
} Menace;

/* Infantry that may yet move and assault, or a battery that may yet fire. */
typedef struct Source {
    short hex, power, range;
} Source;

typedef struct Sources {
    int count;
    Source each[UNITS_LIMIT];
} Sources;

/* What the units last asked about would add to an assault if they stayed. */
typedef struct Staying {
    const Unit *unit;
    int count, promise;
} Staying;

typedef struct Appraisal {
    const Position *at;
    const Survey *survey;
    int side;
    bool walked;
    int shells; /* that the side has left; NONE until it is needed */
    int enemy_count;
    short enemy_hexes[UNITS_LIMIT];
    Garrison garrison[HEXES_LIMIT];
    Menace menace[HEXES_LIMIT];
    unsigned char walk[HEXES_LIMIT]; /* the points that enemy infantry would spend to get there */
    Sources infantry[SIDES], guns[SIDES];
    Staying staying[STAKE_PRIZE + 1][2]; /* for one unit, and for several */
} Appraisal;

/* Some like units that go from one hex to another. */
typedef struct Shift {
    const Unit *unit;
    int count, to;
} Shift;

void verdun_appraise(const Position *at, const Survey *survey, int side, Appraisal *appraisal);

int verdun_enemies_within(const Appraisal *appraisal, int hex, int range); /* in units */

/* What the side stands to lose in a hex to the enemy's next assaults. */
int verdun_hazard(Appraisal *appraisal, int hex, Stake stake);

/* What a move adds, for each unit that makes it: to that; to the side's own assaults this turn; and
 * to the mark that its stacks offer the enemy's guns. */
int verdun_added_hazard(Appraisal *appraisal, Shift shift, Stake stake);
int verdun_added_promise(Appraisal *appraisal, Shift shift, Stake stake);
int verdun_added_bunching(Appraisal *appraisal, Shift shift);

/* A battery's share in the chance of this result or worse, for each unit in the hex, if the guns
 * that are still free join it as far as that pays. */
int verdun_share_of_fire(Appraisal *appraisal, int hex, int laid, int factors, Shelling least);

typedef struct Expectation {
    int kills, costs, routs, carries;
} Expectation;

Expectation verdun_expect(const Position *at, const Survey *survey, const Engagement *fight);

#endif
