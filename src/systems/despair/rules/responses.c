/* Calls the pool's response tables, and keeps their results within what the pool has. */
#include "systems/despair/rules/combat.h"

#define CV NUMBER(0, ARMY_LIMIT)
#define STOCK NUMBER(0, STOCK_LIMIT)
#define PARAMETERS(...) ((const Parameter[]){__VA_ARGS__, {0}})

static const Parameter *const ARTILLERY_INPUTS =
    PARAMETERS({"available", STOCK}, {"attack", CV}, {"objective", FLAG});
static const Parameter *const ARTILLERY_RESULTS = PARAMETERS({"responds", FLAG}, {"placed", STOCK});
static const Parameter *const HIDDEN_INPUTS =
    PARAMETERS({"hidden", CV}, {"attack", CV}, {"seen-blocks", NUMBER(0, HEX_BLOCKS)});
static const Parameter *const HIDDEN_RESULTS = PARAMETERS(
    {"column-value", CV}, {"table-cv", NUMBER(0, CV_LIMIT)}, {"placed-cv", NUMBER(0, CV_LIMIT)});
static const Parameter *const REINFORCEMENT_INPUTS = PARAMETERS({"ratio", CV}, {"hidden", CV});
static const Parameter *const REINFORCEMENT_RESULTS = PARAMETERS({"added-cv", NUMBER(0, CV_LIMIT)});
static const Parameter *const AIR_INPUTS =
    PARAMETERS({"available", STOCK}, {"flights", STOCK}, {"objective", FLAG});
static const Parameter *const AIR_RESULTS = PARAMETERS({"placed", STOCK});
static const Parameter *const BLOCK_INPUTS = PARAMETERS({"hidden", CV});
static const Parameter *const BLOCK_RESULTS = PARAMETERS({"cv", NUMBER(0, CV_LIMIT / HEX_BLOCKS)});
static const Parameter *const POSTURE_INPUTS =
    PARAMETERS({"army", NAMED(&SIDE_DOMAIN)}, {"game-turn", NUMBER(1, LAST_TURN)},
               {"events", NUMBER(-STOCK_LIMIT, STOCK_LIMIT)}, {"strength", CV}, {"lost", STOCK});
static const Parameter *const POSTURE_RESULTS =
    PARAMETERS({"posture", NAMED(&DESPAIR_POSTURE)}, {"attacks", STOCK});
static const Parameter *const COMMITMENT_INPUTS = PARAMETERS(
    {"posture", NAMED(&DESPAIR_POSTURE)}, {"hidden", CV}, {"available", STOCK}, {"attacks", STOCK});
static const Parameter *const COMMITMENT_RESULTS =
    PARAMETERS({"cv", NUMBER(0, CV_LIMIT)}, {"artillery", STOCK});

void despair_load_responses(Loader *loader, Rules *rules)
{
    rules->artillery_response =
        load_response(loader, "artillery-response", ARTILLERY_INPUTS, ARTILLERY_RESULTS);
    rules->hidden_cv = load_response(loader, "hidden-cv", HIDDEN_INPUTS, HIDDEN_RESULTS);
    rules->reinforcement =
        load_response(loader, "reinforcement", REINFORCEMENT_INPUTS, REINFORCEMENT_RESULTS);
    rules->air_response = load_response(loader, "air-response", AIR_INPUTS, AIR_RESULTS);
    rules->recon_block = load_response(loader, "recon-block", BLOCK_INPUTS, BLOCK_RESULTS);
    rules->posture = load_response(loader, "posture", POSTURE_INPUTS, POSTURE_RESULTS);
    rules->commitment = load_response(loader, "commitment", COMMITMENT_INPUTS, COMMITMENT_RESULTS);

    rules->hidden_chart = response_table(rules->hidden_cv, "hidden-cv-chart");
    if (!rules->hidden_chart)
        load_fail(loader, load_document(loader, NULL, "response", "hidden-cv"),
                  "it must look up a table called \"hidden-cv-chart\", which names the columns");
}

/* S5, SH3 */
int despair_artillery_response(Ruling *ruling, const char *where, int available, int attack,
                               bool objective)
{
    int results[PROCEDURE_RESULTS] = {0};

    if (available == 0) {
        EXPLAIN(ruling, EVERYONE, "SH3", "The pool has no artillery left, so there is no roll.");
        return 0;
    }
    response_run(ruling, rules_of(&ruling->at)->artillery_response, where,
                 (const int[]){available, attack, objective}, results);
    return results[0] ? clamp_int(results[1], 1, available) : 0;
}

/* S7 to S9, SH1, SH5 */
Turnout despair_hidden_cv(Ruling *ruling, const char *where, int hidden, int attack,
                          int seen_blocks)
{
    const Rules *rules = rules_of(&ruling->at);
    int results[PROCEDURE_RESULTS] = {0};

    if (hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH5",
                "Nothing is hidden, so there is no roll: {seen?only what recon saw is there|a "
                "rearguard holds the hex}.",
                seen_blocks);
        return (Turnout){NONE, 0, seen_blocks == 0 ? rules->figures.rearguard : 0};
    }
    response_run(ruling, rules->hidden_cv, where, (const int[]){hidden, attack, seen_blocks},
                 results);

    Turnout turnout = {axis_find(&rules->hidden_chart->columns, results[0]), 0, 0};

    if (seen_blocks < HEX_BLOCKS) {
        turnout.table_cv = results[1];
        turnout.placed_cv = clamp_int(results[2], 1, hidden);
    }
    return turnout;
}

/* S10, SH4 */
int despair_reinforcement(Ruling *ruling, const char *where, int ratio, int logistics, int hidden)
{
    int results[PROCEDURE_RESULTS] = {0};

    if (logistics == 0 || hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "S10",
                "The pool has no {logistics?hidden CV|logistic point}, so it cannot reinforce.",
                logistics);
        return 0;
    }
    response_run(ruling, rules_of(&ruling->at)->reinforcement, where, (const int[]){ratio, hidden},
                 results);
    return min_int(results[0], hidden);
}

/* S15 */
int despair_air_response(Ruling *ruling, const char *where, int available, int flights,
                         bool objective)
{
    int results[PROCEDURE_RESULTS] = {0};

    if (available == 0) {
        EXPLAIN(ruling, EVERYONE, "S15", "The pool has no squadrons left, so there is no roll.");
        return 0;
    }
    response_run(ruling, rules_of(&ruling->at)->air_response, where,
                 (const int[]){available, flights, objective}, results);
    return min_int(results[0], available);
}

/* SH6 */
int despair_recon_block(Ruling *ruling, const char *where, int hidden)
{
    int results[PROCEDURE_RESULTS] = {0};

    if (hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH6", "Nothing is hidden, so there is no block to see.");
        return 0;
    }
    response_run(ruling, rules_of(&ruling->at)->recon_block, where, &hidden, results);
    return clamp_int(results[0], 1, hidden);
}

/* S15, SH11 */
Stance despair_posture(Ruling *ruling, int side, int turn, int zeal, int strength, int lost)
{
    int results[PROCEDURE_RESULTS] = {0};

    response_run(ruling, rules_of(&ruling->at)->posture, NULL,
                 (const int[]){side, turn, zeal, strength, lost}, results);
    return results[0] > HOLD ? (Stance){results[0], results[1]} : (Stance){HOLD, 0};
}

/* SH11 */
Commitment despair_commitment(Ruling *ruling, const char *where, int posture, int hidden,
                              int available, int attacks)
{
    int most = min_int(hidden, HEX_BLOCKS * figures_of(&ruling->at)->block_cv);
    int results[PROCEDURE_RESULTS] = {0};

    if (posture == HOLD || hidden == 0) {
        EXPLAIN(ruling, EVERYONE, "SH11",
                "The pool {hidden?is holding|has nothing hidden}, so it commits nothing.", hidden);
        return (Commitment){0, 0};
    }
    response_run(ruling, rules_of(&ruling->at)->commitment, where,
                 (const int[]){posture, hidden, available, attacks}, results);
    return (Commitment){clamp_int(results[0], 1, most), min_int(results[1], available)};
}
