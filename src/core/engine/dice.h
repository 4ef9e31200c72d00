/* Requests for dice and facts, their answers, and the seeded dice. */
#ifndef SALIENT_CORE_ENGINE_DICE_H
#define SALIENT_CORE_ENGINE_DICE_H

#include "core/model/value.h"

enum { DICE_LIMIT = 256 }; /* in one roll */

typedef enum Want {
    WANT_TOTAL,   /* the sum of `count` dice; with one die, its face */
    WANT_HITS,    /* how many of `count` dice show `low` to `high` */
    WANT_OPPOSED, /* two dice, rolled again while first + `lead` equals second */
    WANT_LOT,     /* one of `sides` lots, from 1: never asked of a person */
    WANT_FACT,    /* a value of `type` that only the real table can tell */
} Want;

/* Who rolls: a side for its own units, or CHARTS for the weather and the computer's tables. Add
 * PRIVATE if only that side may see the roll, or SECRET if only the referee may. */
enum { CHARTS = 2, ROLLER_MASK = 3, PRIVATE = 4, SECRET = 8 };

typedef struct Request {
    Want want;
    int side; /* 0, 1 or CHARTS; for a fact, the side that it concerns */
    Audience audience;
    int count, sides;
    int low, high;
    int lead;
    Type type;
    const char *purpose; /* "hidden CV at Cambrai", or the question */
    int handful;         /* for one die of several thrown together: how many are still to be read */
    bool confirmation;   /* a fact that only asks whether to go ahead, so yes is its default */
    bool digits;         /* the dice are not added but read as one number, as a d66 is */
} Request;

typedef struct Answer {
    int value;      /* the total, the hits, the lot, the fact, or an opposed roll's first die */
    int second;     /* an opposed roll's second die */
    int face_count; /* 0 for a fact, or when only a total or the hits were typed */
    unsigned short faces[DICE_LIMIT];
} Answer;

/* Dice that are a function of (seed, stream, counter), so that rewinding the counter brings the
 * same roll again. The counter moves once for each request. */
typedef struct Dice {
    uint64_t seed;
    int stream;
    int *counter;
} Dice;

static inline void dice_advance(Dice *dice)
{
    *dice->counter = (int)(((unsigned)*dice->counter + 1) & INT32_MAX);
}

/* The rules' stream; a computer player's is STREAM_PLAYER + its side (0, 1 or REFEREE). */
enum { STREAM_RULES, STREAM_PLAYER, STREAM_STUDY = STREAM_PLAYER + 3 };

/* Answers the request at the present counter, and leaves the counter alone. A fact is answered at
 * random within its type, which is how referee mode is tested. */
void dice_answer(const Dice *dice, const World *world, const Request *request, Answer *answer);

/* A number from 0 to limit - 1, moving the counter. */
int dice_below(Dice *dice, int limit);

/* A seed of its own, below 2^53, for the nth game or rollout under this seed. */
uint64_t dice_derive_seed(uint64_t seed, uint64_t n);

/* Reads a face as a die is marked. "00" is FACE_DOUBLE_ZERO, which only a d100 has. */
enum { FACE_DOUBLE_ZERO = INT32_MIN };

bool face_read(const char *text, int *face);

/* Answers a roll from the front of `faces`. Returns how many it used; or NONE, with the reason, if
 * there are too few or one is impossible. */
int answer_from_faces(const Request *request, const int *faces, int count, Answer *answer,
                      Line *why);

/* Reads what a person types at a prompt for dice or a fact: "5 5 4", "14", "hits 3", "yes". */
bool answer_read(const World *world, const Request *request, const char *text, Answer *answer,
                 Line *why);

/* Adds the text that answer_read turns back into this answer. */
void answer_write(const World *world, const Request *request, const Answer *answer, Line *out);

/* Adds "3d6"; a d66 is "2d6". */
void request_dice(const Request *request, Line *out);

#endif
