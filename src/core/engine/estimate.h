/* The estimate of who is winning: a logistic model of a system's gauges, whose weights change as
 * time runs out. It is read from XML, and worked out in integers. See doc/training.md. */
#ifndef SALIENT_CORE_ENGINE_ESTIMATE_H
#define SALIENT_CORE_ENGINE_ESTIMATE_H

#include "core/engine/system.h"

#define GENERAL_ESTIMATE "estimate" /* its id; a scenario's own is "estimate-SCENARIO" */

enum {
    ODDS_CERTAIN = 30000, /* Standing.odds of a game that is won; any other's are nearer 0 */
    KNOTS_LIMIT = 12,
    TIDE_LIMIT = 128,
    WEIGHT_LIMIT = 1000000000,
};

/* Weights are given at a few amounts of time left, the knots, and run straight between them. */
typedef struct Model {
    int knot_count;
    int knot[KNOTS_LIMIT];                 /* rising from 0 */
    int base[KNOTS_LIMIT];                 /* log-odds, in thousandths */
    int weight[GAUGES_LIMIT][KNOTS_LIMIT]; /* in millionths, for each unit of the gauge */
    int tide_count;
    int tide[TIDE_LIMIT]; /* added to the base, for each amount of time left */
} Model;

typedef struct Estimate {
    Model model;
    bool stale;  /* it was fitted to other tables or options than the world's */
    Line notice; /* why it is not to be relied on in this world, or empty */
} Estimate;

/* The scenario's own estimate, or else the system's general one. It is loaded once, and lives as
 * long as the world. One that was fitted to other tables also leaves a notice with the library.
 * NULL, with the reason, if there is none or its XML is bad. */
const Estimate *estimate_load(World *world, Line *why);

/* Reads the model that a document has for this world's side in a mode, and leaves the world's own
 * estimate alone. False, with the reason, if it is bad or (REFUSED_AS_MISSING) not there. */
bool model_load(World *world, const char *id, Mode mode, Model *model, Line *why);

/* As System.standing, with the chance and the odds too. The world's estimate must be loaded. */
void standing_of(const Position *at, Standing *standing);

int gauge_count(const System *system);
GaugeReading reading_of(const Position *at);

/* The log-odds that GaugeReading.side wins, in thousandths; and those as a chance, from 1 to 999.
 */
int model_odds(const Model *model, const GaugeReading *reading);
int chance_of_odds(int odds);

/* A chance in thousandths, as so many "chances in 10". */
static inline int chance_in_tenths(int chance)
{
    return (chance + 50) / 100;
}

/* Stands for all in a document that bears on play: not its layout, comments or descriptions. */
enum { DIGEST_SIZE = 17 };
void document_digest(const Document *document, char digest[DIGEST_SIZE]);

#endif
