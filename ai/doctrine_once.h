/* <once>, whose body runs once in a step, a phase, a turn or a game. */
#ifndef SALIENT_AI_DOCTRINE_ONCE_H
#define SALIENT_AI_DOCTRINE_ONCE_H

#include "doctrine.h"

typedef enum Period { PER_STEP, PER_PHASE, PER_TURN, PER_GAME } Period;

typedef struct Once {
    Instruction instruction;
    Period period;
    const Operand *member; /* of an enclosing <each>, for each of whom it runs once; or NULL */
    const Progress *progress;
    const Instruction *body;
} Once;

void once_compile(Compiler *compiler, const Node *node, Instruction *self);
Flow once_run(Machine *machine, const Instruction *self);

#endif
