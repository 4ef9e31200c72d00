/* Finding the members of a domain that a typed word could mean. For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_MATCH_H
#define SALIENT_CORE_GRAMMAR_MATCH_H

#include "core/grammar/grammar.h"

typedef enum Closeness { MATCH_NONE, MATCH_WORD, MATCH_START, MATCH_TITLE, MATCH_ID } Closeness;

enum { MATCHES_KEPT = DESCRIBED_LIMIT };

/* The closest members, of which there may be more than are kept. */
typedef struct Matches {
    Closeness closeness;
    bool fit;
    int count;
    int member[MATCHES_KEPT];
    bool together; /* they are all meant */
} Matches;

/* Among the members known to the viewer that match at least so closely. A whole name comes first,
 * then those that fit, then the closest. `fits` may be NULL. */
Matches match_members(const Position *at, const Domain *domain, int viewer, const char *key,
                      Closeness least, bool (*fits)(const Position *at, int member));

/* The same, but a member may also be called by a synonym, a plural or some words of its title. */
Matches match_spoken(const Position *at, const Domain *domain, int viewer, const char *key,
                     Closeness least, bool (*fits)(const Position *at, int member));

/* Each sets the reason, and returns false. */
bool refuse_meanings(const char *text, const char *const *meanings, int count, Line *why);
bool refuse_ambiguous(const Position *at, const Domain *domain, const char *text,
                      const Matches *matches, Line *why);
bool refuse_unknown(const Position *at, const Domain *domain, int viewer, const char *text,
                    Line *why);

void nearest_offer_members(Nearest *nearest, const Position *at, const Domain *domain, int viewer);

/* Reads the start of a line as far as it can, for Tab. Returns the argument whose keyword ends it,
 * or NONE; command->verb is NULL if it names no verb. */
int command_read_partly(const Position *at, const char *line, Command *command);

#endif
