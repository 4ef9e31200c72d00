/* The part of a game's state that every system shares, and the agenda of steps still to run. */
#ifndef SALIENT_CORE_MODEL_STATE_H
#define SALIENT_CORE_MODEL_STATE_H

#include "core/model/value.h"

enum { AGENDA_LIMIT = 32, STEP_ARGS = 3 };

/* Something still to happen. Both sides may know all that a step holds: a secret order of play
 * belongs in a secret field. For a long list of things to do, have one step take the next thing
 * and push itself again. */
typedef struct Step {
    int type; /* index into System.steps */
    int side; /* whose step it is, and for a decision who decides: 0, 1 or REFEREE */
    int arg[STEP_ARGS];
    int serial; /* set by the core: tells one decision step from the next of its type */
} Step;

/* Names the arguments of a verb or a step, in their order:
 *
 *     ARGUMENTS(Move, unit, to);
 *
 *     .args = {[ARG(Move, unit)] = {"unit", ...}, [ARG(Move, to)] = {"to", ...}}
 *
 *     const Move *move = ARGS(Move, command);     to read a Command's or a Step's
 *     ARGS_IN(Move, &command)->to = hex;          to write them
 *
 * The struct lies over the array `arg`, which is why it may alias. */
#define ARGUMENTS(Name, ...)                         \
    typedef struct __attribute__((may_alias)) Name { \
        int __VA_ARGS__;                             \
    } Name
#define ARG(Name, member) ((int)(offsetof(Name, member) / sizeof(int)))
#define ARGS(Name, holder) ((const Name *)ARGS_FITTING(Name, holder))
#define ARGS_IN(Name, holder) ((Name *)ARGS_FITTING(Name, holder))
#define ARGS_FITTING(Name, holder) ((holder)->arg + ZERO_IF(sizeof(Name) <= sizeof((holder)->arg)))

/* A step is automatic, and has `run`; or a decision, and has `verbs`. */
typedef struct StepType {
    const char *name;  /* saved, and named by doctrines: "declare-attacks" */
    const char *title; /* one or two words for the prompt: "attacks" */

    /* Already off the agenda when it runs. */
    void (*run)(Ruling *ruling, const Step *step);

    /* The verbs accepted, ending in NULL. A decision stays on the agenda, under whatever its
     * commands push, until one of them calls finish_step. */
    const Verb *const *verbs;

    /* Optional. A sentence or two for the decider: what is wanted, and what he has to do it with.
     */
    void (*prompt)(const Position *at, const Step *step, Line *out);

    /* What each argument is a member of, if anything, so that a saved step can be checked. */
    const Domain *about[STEP_ARGS];

    /* A decision with one listed choice is taken for the player, unless this is set: because he may
     * want to withdraw an order, or type one that is not listed. */
    bool always_ask;

    /* And it is taken without a word, if this is set: because he has already said as much. */
    bool unannounced;

    /* Optional. The decision exists for the computer's sake, so a person is never asked: this verb,
     * which must be listed, is given for him. */
    const Verb *waived_by;
} StepType;

/* .verbs = VERBS(&despair_move, &despair_done), at file scope. */
#define VERBS(...) ((const Verb *const[]){__VA_ARGS__, NULL})

enum { DRAW = 2 };

/* The two sides, and then "draw". */
extern const Domain OUTCOME_DOMAIN;

/* The first member of every system's state, which is otherwise ints and arrays of structs of ints,
 * each named by a Field. */
struct State {
    int turn;    /* the system's to set */
    int phase;   /* how many times begin_phase has been called */
    int phasing; /* the side it was last called for, or NONE */
    int outcome; /* the winning side, DRAW, or NONE while the game goes on */
    int rolls;   /* the dice counter */
    int serial;
    int depth;
    Step agenda[AGENDA_LIMIT]; /* the next step is the last */
};

/* The decision that the game waits for, or NULL when it is over. While a command is checked or
 * applied, this is the step that it answers. */
static inline const Step *current_step(const Position *at)
{
    const State *state = at->state;

    return state->outcome == NONE && state->depth > 0 ? &state->agenda[state->depth - 1] : NULL;
}

/* The side that must decide: 0, 1 or REFEREE; NONE when the game is over. */
static inline int decider(const Position *at)
{
    const Step *step = current_step(at);

    return step ? step->side : NONE;
}

/* A state with every field at its fallback. Free it with state_free. */
State *state_new(const World *world);
State *state_clone(const Position *at);
void state_copy(State *to, const Position *from);
void state_free(State *state);

/* Copies the state, to another, as the viewer knows it: what he may not see is at its fallback. */
void state_conceal(State *to, const Position *from, int viewer);

/* Whether going from one state to the other shows the viewer a field that was hidden from him and
 * held something. */
bool state_reveals(const Position *before, const State *after, int viewer);

/* The same on every machine, and independent of how the system arranges its structs. */
uint64_t state_hash(const Position *at);

/* A new JSON object from path to value, of the fields that differ from `before`; or, if that is
 * NULL, from their fallbacks. */
struct json_t *state_changes(const Position *after, const State *before);

/* Applies such an object. Paths that this release does not have are skipped and counted in
 * `unknown`, which may be NULL. On a bad value it stops, leaving the state part changed. */
bool state_apply(const World *world, State *state, const struct json_t *changes, int *unknown,
                 Line *why);

/* Whether every field is in range, and the agenda makes sense: the core's part of state_sound. */
bool state_well_formed(const Position *at, Line *why);

#endif
