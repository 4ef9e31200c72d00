/* What the rules hold while they run: the state, somewhere to ask, and somewhere to tell. */
#ifndef SALIENT_CORE_ENGINE_RULING_H
#define SALIENT_CORE_ENGINE_RULING_H

#include "core/engine/agenda.h"
#include "core/engine/dice.h"
#include "core/engine/event.h"
#include "core/model/field.h"

#include <setjmp.h>

typedef enum Reply {
    REPLY_GIVEN,  /* the answer is filled in */
    REPLY_SEEDED, /* let the seed answer */
    REPLY_WAIT,   /* nobody can answer yet: abandon the run */
} Reply;

struct Table;

/* The outside world, as the rules meet it. Any function may be NULL. Nothing that they are handed
 * outlives the call. */
typedef struct Witness {
    void *context;
    Reply (*answer)(void *context, const Request *request, Answer *answer);
    void (*answered)(void *context, const Request *request, const Answer *answer);
    void (*hear)(void *context, const Event *event);
    void (*read)(void *context, const struct Table *table, int cell); /* counted row by row */

    /* Whether the command may still be refused for this reason, which abandons the run. */
    bool (*refused)(void *context, const Line *why);
} Witness;

struct Ruling {
    Position at;
    State *state; /* at.state, to write to. Both are NULL for a computer player. */
    Dice dice;
    Witness witness;
    uint32_t *tallies; /* optional: uses of each chart cell and doctrine rule; see world_tally */
    jmp_buf *wait;     /* the core's own */
    const char *fault; /* why the core had to end a game that the rules could not go on with */
    const struct Procedure *procedure; /* the last that procedure_run began */

    /* A rule whose rolls' purposes name nothing may set this, while it rolls, to a number for the
     * place or piece concerned. A search can then give that the same luck under every plan. */
    int subject;
};

/* A ruling on the state with seeded dice and no witness. */
Ruling ruling_on(const World *world, State *state, uint64_t seed);

/* Runs `work`. Returns false if the witness replied REPLY_WAIT, which leaves `work` by longjmp:
 * so work holds nothing that must be freed, and the state is then part changed and fit only to be
 * looked at. To go on, run it again from a copy, with one more answer. */
bool ruling_attempt(Ruling *ruling, void (*work)(Ruling *ruling, void *data), void *data);

/* ---- Asking. `by` is a side or CHARTS, perhaps | PRIVATE or | SECRET. The purpose is a printf
 * format, which costs nothing in a simulation. Roll once per statement. */

/* The total of `count` dice. */
int roll(Ruling *ruling, int by, int count, int sides, const char *purpose, ...) PRINTF_LIKE(5, 6);

/* One die of a handful in which every face matters. `left` counts it and those still to be read,
 * so that a person may type them all on one line. */
int roll_one_of(Ruling *ruling, int by, int left, int sides, const char *purpose, ...)
    PRINTF_LIKE(5, 6);

/* `count` dice read as the digits of one number: two d6 make a d66. */
int roll_digits(Ruling *ruling, int by, int count, int sides, const char *purpose, ...)
    PRINTF_LIKE(5, 6);

/* How many of `count` dice show `low` to `high`. With no dice there is no roll. */
int roll_hits(Ruling *ruling, int by, int count, int sides, int low, int high, const char *purpose,
              ...) PRINTF_LIKE(7, 8);

typedef struct Opposed {
    int first, second;
} Opposed;

/* A die each, such that first + lead differs from second. */
Opposed roll_opposed(Ruling *ruling, int by, int sides, int lead, const char *purpose, ...)
    PRINTF_LIKE(5, 6);

/* One of `count` lots, from 0: a call-up order, a card, a tie-break. Nobody is asked to roll it. */
int draw_lot(Ruling *ruling, int by, int count, const char *purpose, ...) PRINTF_LIKE(4, 5);

/* A fact from the real table, of any kind but text; a named fact is never NONE. `side` is the side
 * it concerns, or CHARTS. The same question's last answer is offered as the default. */
int ask(Ruling *ruling, int side, Type type, const char *question, ...) PRINTF_LIKE(4, 5);

/* Refuses the command being applied, because of facts that were asked after it had passed its
 * check. If a person gave it and no die has been rolled, the run is abandoned and nothing is spent.
 * Otherwise this returns, and the rule must go on. */
void refuse_after_all(Ruling *ruling, const Line *why);

/* ---- Telling. See Event for templates. The values are not evaluated unless someone listens. */

static inline bool listening(const Ruling *ruling)
{
    return ruling->witness.hear != NULL;
}

/* EMIT(ruling, EVERYONE, "reveal", "S7", "{cv} CV stand at {hex}.", cv, hex); */
#define EMIT(ruling, audience, kind, rule, ...) \
    EMIT_PADDED(ruling, audience, kind, rule, __VA_ARGS__, 0)
#define EMIT_PADDED(ruling, audience, kind, rule, text, ...)                                    \
    (listening(ruling)                                                                          \
         ? emit_event((ruling), (audience), (kind), (rule), (text), (const int[]){__VA_ARGS__}, \
                      COUNT(((const int[]){__VA_ARGS__})) - 1)                                  \
         : (void)0)

/* The working, for `why`: EXPLAIN(ruling, EVERYONE, "S9", "Capped at {cap}.", cap); */
#define EXPLAIN(ruling, audience, rule, ...) EMIT(ruling, audience, EVENT_WHY, rule, __VA_ARGS__)

/* Tells those at a real table what to do there. In play, where the program does it, it is silent.
 */
#define INSTRUCT(ruling, kind, rule, ...) \
    (refereeing(&(ruling)->at) ? EMIT(ruling, EVERYONE, kind, rule, __VA_ARGS__) : (void)0)

void emit_event(Ruling *ruling, Audience audience, const char *kind, const char *rule,
                const char *text, const int *values, int count);

/* An event whose words are already made, for lists and for text that comes from XML. */
void emit_text(Ruling *ruling, Audience audience, const char *kind, const char *rule,
               const char *format, ...) PRINTF_LIKE(5, 6);

static inline void tally(Ruling *ruling, int counter)
{
    if (ruling->tallies)
        ruling->tallies[counter]++;
}

/* Counts the cell as used, for `simulate`, and returns its place in the table. */
int table_tally(Ruling *ruling, const struct Table *table, int row, int column);

/* As table_cell, and counts it. Those who may see the next event, if that is working, are shown
 * which cell it was. */
int table_read(Ruling *ruling, const struct Table *table, int row, int column);

/* As records_at, to change them. */
static inline void *records_in(Ruling *ruling, int group)
{
    return (char *)ruling->state + ruling->at.world->group_offset[group];
}

#endif
