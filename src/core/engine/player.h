/* A computer player, and the window through which it sees the game. */
#ifndef SALIENT_CORE_ENGINE_PLAYER_H
#define SALIENT_CORE_ENGINE_PLAYER_H

#include "core/data/node.h"
#include "core/engine/feature.h"
#include "core/engine/position.h"
#include "core/engine/ruling.h"
#include "core/grammar/command.h"

/* The decider's side of a position. It shows nothing that he may not know. */
typedef struct Sight Sight;

const World *sight_world(const Sight *sight);
const Step *sight_step(const Sight *sight);
int sight_turn(const Sight *sight);
int sight_phase(const Sight *sight);
int sight_phasing(const Sight *sight);
int sight_verbs(const Sight *sight, const Verb *verbs[OPEN_VERBS_LIMIT]);
int sight_pieces(Sight *sight, const Verb *verb, int pieces[PIECES_LIMIT]);

/* One piece's choices, or with NONE the whole verb's. They last until the next call. */
const Choices *sight_choices(Sight *sight, const Verb *verb, int piece);

/* Hides the commands that `allows` rejects from sight_choices and sight_check, until the decision
 * ends or it is called again. NULL hides none. */
typedef bool Restraint(const void *context, const Command *command);
void sight_restrain(Sight *sight, Restraint *allows, const void *context);

bool sight_check(const Sight *sight, const Command *command, Line *why);
bool sight_knows(const Sight *sight, const Domain *domain, int member);

/* Writes those of the domain's first `count` members that he knows. Returns how many. */
int sight_known_members(Sight *sight, const Domain *domain, int count, int *members);

void sight_show(const Sight *sight, const Type *type, int value, Line *out);

/* False if the feature cannot narrow the field. See Feature.sift. */
bool sight_sift(Sight *sight, const Feature *feature, const Command *choice, int parameter,
                Range wanted, Sifted *sifted);
int sight_measure(Sight *sight, const Feature *feature, int member, const Command *choice,
                  int parameter);

/* Notes which instruction has chosen, so that a doctrine can be told where it went wrong. */
void sight_cite(Sight *sight, const Node *source);

/* Fills `state` with one that fits all that the decider knows. */
void sight_invent(const Sight *sight, State *state, Dice *dice);

/* Lets a long thought show progress and be cut short. `keep_going` may be called from any thread.
 */
typedef struct Patience {
    void *context;
    bool (*keep_going)(void *context, int done, int total);
} Patience;

typedef struct Thought {
    Sight *sight;
    Ruling *mind;             /* its own dice, questions for the table and trace; it has no state */
    int *memory;              /* the player's own, kept with its seat and undone with the game */
    const Patience *patience; /* or NULL */
} Thought;

/* Constant once made, so that threads and seats can share one. It lives as long as its world. */
typedef struct Player Player;
struct Player {
    const char *name;
    int memory_size; /* in ints */

    /* Chooses a command for the current decision. It may be left by longjmp, when it asks or rolls.
     * Whatever it does, it returns a listed or checked command; false only if there is none. */
    bool (*decide)(const Player *self, Thought *thought, Command *command);

    /* These three are optional for a player with no memory. What is saved is an object from names
     * to plain values, without those still as `forget` leaves them. `recall` skips what it does not
     * know, so that a retuned doctrine can take over a saved game. */
    void (*forget)(const Player *self, int *memory);
    struct json_t *(*save)(const Player *self, const int *memory);
    void (*recall)(const Player *self, int *memory, const struct json_t *saved);
};

/* A player at work in one game: its memory, its dice counter and room to think. */
typedef struct Mind {
    const Player *player;
    int *memory;
    int rolls;
    Sight *room;
} Mind;

void mind_init(Mind *mind, const Player *player);
void mind_reset(Mind *mind);
void mind_clear(Mind *mind);

/* The instruction that the mind last chose by; NULL if it has followed none. */
const Node *mind_source(const Mind *mind);

/* How a mind meets the world while it decides. All but the seed may be left zero. */
typedef struct Counsel {
    uint64_t seed;
    Witness witness;
    uint32_t *tallies;
    const Patience *patience;
} Counsel;

typedef enum Decision {
    DECISION_MADE,
    DECISION_WAITING, /* the witness made it wait: restore the mind from a copy, and try again */
    DECISION_NONE,    /* no choice is listed, which is a fault in the rules */
} Decision;

Decision mind_decide(Mind *mind, const Position *at, const Counsel *counsel, Command *command);

#endif
