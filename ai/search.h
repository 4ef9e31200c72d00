/* The opponent that thinks. It invents states that fit what the decider knows, plays a doctrine's
 * alternatives forward in each with the same dice, and compares where they stand after the enemy's
 * next phase. It never sees a secret or a roll of the game. */
#ifndef SALIENT_AI_SEARCH_H
#define SALIENT_AI_SEARCH_H

#include "core/engine/player.h"

enum {
    SEARCH_DEFAULT_ROLLOUTS = 160,
    SEARCH_ROLLOUTS_LIMIT = 1000000,
    SEARCH_CANDIDATES = 12,
};

/* `--ai search:N`: the side's own doctrine, but for key decisions. It lives as long as the world,
 * and uses every core only when it is given a Patience, since then someone is waiting. */
const Player *search_player_load(World *world, int side, int rollouts, Line *why);

/* Both sides' doctrines, ready for search_rank. It lives as long as the world, so load it once. */
typedef struct Search Search;
const Search *search_load(World *world, Line *why);

/* All but the seed may be left zero. */
typedef struct Inquiry {
    uint64_t seed;
    int rollouts; /* in all; by default SEARCH_DEFAULT_ROLLOUTS */
    int threads;  /* by default one for each core; the answer does not depend on it */
    const Patience *patience;
    const Command *played; /* a legal command to judge as well, such as the one that was given */
} Inquiry;

/* Figures are thousandths of the decider's chance of winning, by the system's estimate. */
typedef struct Candidate {
    Command command;
    int chance, margin; /* margins are the half-width of a 95% interval */

    /* How far it falls short of the first candidate, and the margin of that. Both were played with
     * the same dice, so this margin is the one by which to call a command worse. */
    int gap, gap_margin;

    int rollouts;
    bool own;    /* what the doctrine would do unaided */
    bool played; /* Inquiry.played */
    Line reason; /* a sentence or two; never empty */
} Candidate;

typedef struct Verdict {
    int count;
    Candidate candidate[SEARCH_CANDIDATES]; /* in order; no two have the same command */
    bool interrupted;                       /* so it rests on fewer rollouts than were asked for */
} Verdict;

/* Ranks commands at any decision of side 0 or 1 in play mode, from what the decider may know.
 * The first is the doctrine's own, unless another is clearly better.
 * `mind` is his doctrine as it stands, and is not changed; with NULL, or a mind that has no
 * doctrine, his side's own starts afresh. False, with the reason, if there is nothing to rank. */
bool search_rank(const Search *search, const Position *at, const Mind *mind, const Inquiry *inquiry,
                 Verdict *verdict, Line *why);

#endif
