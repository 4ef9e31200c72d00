/* The opponent that thinks. It invents states that fit what the decider knows, plays plans for the
 * phase forward in each with the same dice, and compares where they stand after the enemy's next
 * phase. It never sees a secret or a roll of the game. doc/search.md has the method. */
#ifndef SALIENT_AI_SEARCH_H
#define SALIENT_AI_SEARCH_H

#include "core/engine/player.h"

enum {
    SEARCH_ROLLOUTS_LIMIT = 1000000,
    SEARCH_CANDIDATES = 6,
    SEARCH_ORDERS = 96,
    SEARCH_SEQUELS = 24,
};

/* `--ai search:N`, with N rollouts for each step; or with 0, `--ai search`, which shares the
 * system's effort for a phase among its steps. It lives as long as the world, and uses every core
 * only when it is given a Patience, since then someone is waiting. */
const Player *search_player_load(World *world, int side, int rollouts, Line *why);

/* The search that starts from this player's doctrine, or the player itself if it searches. NULL,
 * with the reason, where there is no board to play forward. */
const Player *search_adviser_load(World *world, const Player *player, int side, Line *why);

/* Both sides' doctrines, ready for search_rank. It lives as long as the world, so load it once. */
typedef struct Search Search;
const Search *search_load(World *world, Line *why);

/* All but the seed may be left zero. */
typedef struct Inquiry {
    uint64_t seed;
    int rollouts; /* in all; by default as many as `search` would spend, and half as many again */
    int threads;  /* by default one for each core; the answer does not depend on it */
    const Patience *patience;

    /* Commands to judge as well, such as those that were given from here to the end of the step.
     * The first must be legal. The doctrine finishes the step if they do not. */
    const Command *played;
    int played_count;
    bool played_first; /* rank them first, whatever their worth */
    bool glance;       /* compare them with the doctrine's plan alone, and look for no better */

    struct json_t *memories; /* an array, to own each Candidate.memory */
} Inquiry;

/* A way to play the rest of the step. Figures are thousandths of the decider's chance of winning.
 */
typedef struct Candidate {
    /* Its first orders, in one rollout. Where dice fall within the step, the later ones may be
     * different or illegal in the game. */
    Command order[SEARCH_ORDERS];
    int order_count;
    Command sequel[SEARCH_SEQUELS]; /* what they prepare for, in a later step of the phase */
    int sequel_count;
    Command later[SEARCH_SEQUELS]; /* its first orders of any kind in the phase's later steps */
    int later_count;

    int chance, margin; /* margins are the half-width of a 95% interval */
    int unlucky, lucky; /* the chance after the worst tenth of the rollouts, and the best */
    int gained[SIDES];  /* strength, on average: the decider's first */

    /* How far it falls short of the first candidate, and the margin of that. Both were played with
     * the same dice, so this margin is the one by which to call a plan worse. */
    int gap, gap_margin;
    int lead, lead_margin; /* the same, for how far it is ahead of the doctrine's own */

    int rollouts;
    bool own;      /* what the doctrine would do unaided */
    bool played;   /* Inquiry.played */
    bool distinct; /* much of it is unlike each of the distinct ones before it */
    Line aims;     /* "posture offensive, objective Cambrai"; may be empty */
    Line reason;   /* the doctrine's, for the bulk of its orders; may be empty */

    /* With Inquiry.memories, what a search must recall in order to follow it. */
    struct json_t *memory;
} Candidate;

typedef struct Verdict {
    int count;
    Candidate candidate[SEARCH_CANDIDATES]; /* in order; no two have the same orders */
    bool interrupted;                       /* so it rests on fewer rollouts than were asked for */
} Verdict;

/* Ranks plans at any decision of side 0 or 1 in play mode, from what the decider may know. The
 * first is the plan that `search` would follow with this seed and memory; the rest are in order of
 * their gaps, of which some may be below 0.
 * `mind` is his doctrine or search as it stands, and is not changed; with NULL, or a mind that has
 * no doctrine, his side's own starts afresh. False, with the reason, if there is nothing to rank.
 */
bool search_rank(const Search *search, const Position *at, const Mind *mind, const Inquiry *inquiry,
                 Verdict *verdict, Line *why);

#endif
