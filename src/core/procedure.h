/* A procedure is one ruling, from typed inputs and dice to named results. Play, the referee's desk,
 * `salient resolve` and `salient odds` all run the same code. */
#ifndef SALIENT_CORE_PROCEDURE_H
#define SALIENT_CORE_PROCEDURE_H

#include "core/value.h"

enum { PROCEDURE_INPUTS = 24, PROCEDURE_RESULTS = 12 };

typedef struct Parameter {
    const char *name;
    Type type;
    const char *help;
    bool optional; /* an input that defaults to 0, "no" or the first word */
} Parameter;

typedef struct Procedure {
    const char *id;
    const char *rule; /* "S7, S8" */
    const char *help;
    Parameter inputs[PROCEDURE_INPUTS]; /* as many as have names */
    Parameter results[PROCEDURE_RESULTS];

    /* The results start at 0. The ruling's state is a scratch copy of some position in the world,
     * whose charts and options apply. It should EXPLAIN its working. */
    void (*run)(Ruling *ruling, const int *inputs, int *results);

    /* Optional. Refuses inputs that are each in range but make no sense together. */
    bool (*check)(const World *world, const int *inputs, Line *why);
} Procedure;

/* What a planned command comes down to, as far as the decider knows. */
typedef struct Forecast {
    const Procedure *procedure;
    int inputs[PROCEDURE_INPUTS];
    Line title;  /* "18 CV and 4 artillery against Cambrai" */
    Line advice; /* optional: "One more CV would lift the cap of S9." */
} Forecast;

int procedure_input_count(const Procedure *procedure);
int procedure_result_count(const Procedure *procedure);

/* NULL, with the reason, if the system has no such procedure. */
const Procedure *procedure_find(const System *system, const char *id, Line *why);

/* Reads NAME=VALUE words, fills in defaults, and runs the procedure's check. */
bool procedure_read_inputs(const World *world, const Procedure *procedure, const char *const *words,
                           int count, int inputs[PROCEDURE_INPUTS], Line *why);

/* Runs it; false if the ruling's witness made it wait. */
bool procedure_run(Ruling *ruling, const Procedure *procedure, const int *inputs,
                   int results[PROCEDURE_RESULTS]);

/* A new object from each result's name to its value. */
struct json_t *procedure_results_json(const World *world, const Procedure *procedure,
                                      const int *results);

#endif
