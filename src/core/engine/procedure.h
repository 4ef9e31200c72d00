/* A procedure is one ruling, from typed inputs and dice to named results. Play, the referee's desk,
 * `salient resolve` and `salient odds` all run the same code. */
#ifndef SALIENT_CORE_ENGINE_PROCEDURE_H
#define SALIENT_CORE_ENGINE_PROCEDURE_H

#include "core/model/value.h"

enum { PROCEDURE_INPUTS = 24, PROCEDURE_RESULTS = 12, BOUND_STRUCT_SIZE = 512 };

/* Where a parameter lies in the struct that the rules use: an int, an enum or a bool. */
typedef struct Binding {
    size_t offset, size;
} Binding;

/* Ends a Parameter: {"range", DISTANCE, "The range in inches.", BIND(Shot, range)}. Parameters that
 * are made at load time have no struct, and lie in an array of ints, in the order declared. */
#define BIND(Struct, member)                                                             \
    .binding = {offsetof(Struct, member) + ZERO_IF(sizeof(Struct) <= BOUND_STRUCT_SIZE), \
                sizeof(((Struct *)0)->member)}

typedef struct Parameter {
    const char *name;
    Type type;
    const char *help;
    bool optional; /* an input that defaults to 0, "no" or the first word */
    Binding binding;
} Parameter;

/* Copy between values in the order declared and the struct that the parameters are bound to. */
void parameters_store(const Parameter *parameters, int count, const int *values, void *bound);
void parameters_fetch(const Parameter *parameters, int count, const void *bound, int *values);

/* Room for any struct that parameters are bound to. */
typedef struct Bound {
    _Alignas(max_align_t) unsigned char bytes[BOUND_STRUCT_SIZE];
} Bound;

typedef struct Upshot Upshot;

typedef struct Procedure {
    const char *id;
    const char *rule; /* "S7, S8" */
    const char *help;
    Parameter inputs[PROCEDURE_INPUTS]; /* as many as have names */
    Parameter results[PROCEDURE_RESULTS];

    /* It is handed the structs that the inputs and the results are bound to, in which all else is
     * 0. The ruling's state is a scratch copy of some position in the world, whose charts and
     * options apply. It should EXPLAIN its working. */
    void (*run)(Ruling *ruling, const void *inputs, void *results);

    /* Optional. Refuses inputs that are each in range but make no sense together. */
    bool (*check)(const World *world, const void *inputs, Line *why);

    /* Optional, for a combat. Says how these results read to a player: see core/engine/upshot.h.
     * Without it, `odds` gives each result by its name. */
    void (*tell)(const void *inputs, const void *results, Upshot *upshot);
} Procedure;

/* What a planned command comes down to, as far as the decider knows. */
typedef struct Forecast {
    const Procedure *procedure;
    int inputs[PROCEDURE_INPUTS];
    Line title;  /* "18 CV and 4 artillery against Cambrai" */
    Line advice; /* optional: "One more CV would lift the cap of S9." Or why there are no odds. */

    /* The rest is optional. First, what a procedure's `tell` calls the two parties. */
    Line own, enemy;
    bool is_attack;  /* so `targets` lists it, as one of the ways to strike `enemy` */
    bool is_defence; /* or as one of the ways to meet his attack */
    Line proviso;    /* what the odds rest on that the command does not say, as a sentence */

    /* If the procedure is only a part of the combat, such as one stand's shot, this is all of it.
     * It declares no inputs, and is handed `terms`. */
    const Procedure *whole;
    Bound terms; /* whatever the system needs for that, or for `tell` */

    State *scratch; /* lent to the verb: a copy of the position, or NULL */
} Forecast;

/* The forecast's terms, as a pointer to the system's own struct. */
#define TERMS(Struct, forecast) \
    ((Struct *)(uintptr_t)((forecast)->terms.bytes + ZERO_IF(sizeof(Struct) <= BOUND_STRUCT_SIZE)))

/* Sets the procedure, and its inputs from the struct that they are bound to. */
void forecast_procedure(Forecast *forecast, const Procedure *procedure, const void *inputs);

int procedure_input_count(const Procedure *procedure);
int procedure_result_count(const Procedure *procedure);

/* NULL, with the reason, if the system has no such procedure. */
const Procedure *procedure_find(const System *system, const char *id, Line *why);

/* Runs its check, if it has one, on inputs in the order declared. */
bool procedure_check(const World *world, const Procedure *procedure, const int *inputs, Line *why);

/* Reads NAME=VALUE words, fills in defaults, and runs the procedure's check. */
bool procedure_read_inputs(const World *world, const Procedure *procedure, const char *const *words,
                           int count, int inputs[PROCEDURE_INPUTS], Line *why);

/* Fills the struct that the inputs are bound to, from values in the order declared. */
void procedure_bind(const Procedure *procedure, const int *inputs, Bound *bound);

/* Runs it; false if the ruling's witness made it wait. */
bool procedure_run(Ruling *ruling, const Procedure *procedure, const int *inputs,
                   int results[PROCEDURE_RESULTS]);
bool procedure_run_bound(Ruling *ruling, const Procedure *procedure, const Bound *inputs,
                         int results[PROCEDURE_RESULTS]);

/* A new object from each result's name to its value. */
struct json_t *procedure_results_json(const World *world, const Procedure *procedure,
                                      const int *results);

#endif
