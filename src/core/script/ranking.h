/* Preferences: which candidates an instruction will take, and which of them it likes best. */
#ifndef SALIENT_CORE_SCRIPT_RANKING_H
#define SALIENT_CORE_SCRIPT_RANKING_H

#include "core/script/compiler.h"

#define RANKING_ELEMENTS "most least weigh prefer"
#define RANKING_ATTRIBUTES "where at-least"

typedef struct Preference {
    Clause clause;
    const Operand *of;   /* NULL for a flat bonus */
    OperandReader *read; /* for `of` */
    const Operand *by;   /* in hundredths; NULL but for <weigh> */
    const Operand *max;
    int64_t rate; /* what each unit of `of` is worth, if `by` is a constant; otherwise 0 */
    int sign;
    bool prefers;            /* a <prefer>, whose `of` is its condition */
    const Condition *wanted; /* that condition */
    int key;                 /* which of the score's keys it adds to */
} Preference;

typedef struct Ranking {
    Condition *where;
    int count, key_count, scored_keys;
    Preference *preferences;
    const Operand *at_least; /* in hundredths, or NULL */
    int first_sum;           /* the key that at_least applies to */
    bool by_lot;

    /* For Recall, sets of preferences: those with each bit of Operand.needs, those of each key, and
     * those that are tallied. */
    uint64_t readers[COMMAND_ARGS + 1], keyed[SCRIPT_KEYS_LIMIT], tallied;
    unsigned needs; /* of them all */
} Ranking;

/* What the preferences made of the choice that was scored last. A pick's choices mostly differ from
 * their neighbours in one argument, so the preferences that do not read it need no working out.
 *
 * A known preference holds for any choice that has `arg`'s values where it reads them. That is so
 * only while the position, the memory and the working names stand still: for one pick's ranking. */
enum { RECALLED_LIMIT = 64 };

typedef struct Recall {
    uint64_t known, applied; /* sets of preferences */
    int arg[COMMAND_ARGS];
    int64_t worth[RECALLED_LIMIT];  /* as each was last worked out */
    int64_t sum[SCRIPT_KEYS_LIMIT]; /* of those, for each key */
} Recall;

/* Empties it, for a fresh use of the ranking. */
void script_forget(const Ranking *ranking, Recall *recall);

/* Compared key by key; more is better. */
typedef struct Score {
    int64_t key[SCRIPT_KEYS_LIMIT];
} Score;

/* Reads where, at-least, ties and the preferences inside the node. */
Ranking script_ranking(Compiler *compiler, const Node *node);

/* Scores the machine's present candidate, of which `where` must hold. False if the ranking will not
 * take it; or, given a bar, as soon as it is known to fall below that. */
bool script_score(Machine *machine, const Ranking *ranking, const Score *bar, Score *score);

/* The same, for the machine's present choice. */
bool script_score_choice(Machine *machine, const Ranking *ranking, const Score *bar, Recall *recall,
                         Score *score);

/* Positive if a is the better. */
static inline int script_compare(const Ranking *ranking, const Score *a, const Score *b)
{
    for (int i = 0; i < ranking->scored_keys; i++)
        if (a->key[i] != b->key[i])
            return a->key[i] > b->key[i] ? 1 : -1;
    return 0;
}

/* A score holds the first SCRIPT_KEYS_LIMIT keys. This works out any one for the present candidate.
 */
int64_t script_key(Machine *machine, const Ranking *ranking, int key);

/* Adds what one key makes of the present candidate, after "; " unless `shown` is 0. Returns `shown`
 * with the number of preferences added. */
int script_explain_key(Machine *machine, const Ranking *ranking, int key, int shown, Line *out);

/* Adds what the preferences make of the present candidate: " (most worth: 3; least cv: 2)". */
void script_explain_score(Machine *machine, const Ranking *ranking, Line *out);

/* A chosen candidate and its runner-up. `consider` makes either the machine's present one. */
typedef struct Contenders {
    void (*consider)(Machine *machine, const void *context, bool rival);
    const void *context;
} Contenders;

/* Adds the few things that decided between them, if any did: ", for better cover and a fort,
 * despite a longer march". `remark` gets the reason that the weightiest gives, if it gives one. It
 * leaves the chosen one as the present candidate. */
void script_contrast(Machine *machine, const Ranking *ranking, const Contenders *two, Line *out,
                     Line *remark);

/* Adds what makes a condition hold: ", since posture is attack". */
void script_add_grounds(Machine *machine, const Condition *condition, Line *out);

#endif
