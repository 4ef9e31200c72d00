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

/* The step runs next, before all that is already on the agenda. */
void push_step(Ruling *ruling, Step step);

/* The steps run next, in the order given:
 *     SCHEDULE(ruling, {STEP_RECON, side}, {STEP_MOVE, side}, {STEP_FIGHT, side, {hex}}); */
#define SCHEDULE(ruling, ...) \
    push_steps((ruling), (const Step[]){__VA_ARGS__}, COUNT(((const Step[]){__VA_ARGS__})))
void push_steps(Ruling *ruling, const Step *steps, int count);

/* Ends the current decision. Call it before pushing what follows. */
void finish_step(Ruling *ruling);

/* Marks the start of a side's part of the turn. A search looks ahead to the end of the enemy's next
 * one. Where the sides act together, call it for each in turn, a game turn apart. */
void begin_phase(Ruling *ruling, int side);

/* Ends the game; emit an event of kind "result" that says why. No further step runs, and the first
 * result declared stands. */
void declare_result(Ruling *ruling, int outcome);

#endif
